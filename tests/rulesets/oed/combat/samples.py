"""Duels with typed dice. The hero saves at +4, and +1 to +4 more by the kind of save."""

from foewright.core.combat.fighter import STATUSES
from tests.engine.samples import Bout

HERO = {"name": "Hero", "level": 4, "ac": 4, "hp": 40, "attack": 4, "damage": "1d8", "plus": 0}
#: The least d20 with which the hero saves.
NEEDS = {"spells": 16, "breath": 15, "stone": 14, "wands": 13, "death": 12}


def against(special, hero=(), options=(), **keys):
    """The hero and `It`, a monster of 6 Hit Dice that hits the hero on a 10."""
    monster = {"name": "It", "hd": 6, "ac": 5, "hp": 30, "special": special} | keys
    return Bout("oed", [HERO | dict(hero)], [{"creature": monster}], **dict(options))


def state(bout, name="Hero"):
    """Its conditions, or its status if it is not up."""
    status = STATUSES[bout[name].status]
    return bout.conditions(name) if status == "up" else [status]


def first_hit(make, user, action, target):
    """The least d20 that hurts the target."""
    for face in range(1, 21):
        bout = make()
        had = bout[target].hp
        bout.use(user, action, target, attack=face, damage=3)
        if bout[target].hp < had:
            return face
    return None
