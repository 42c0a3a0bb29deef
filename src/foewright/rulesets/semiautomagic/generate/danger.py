"""Buys or gives up damage and armour until a random monster is as dangerous as its level."""

from foewright.concepts.rolling import Concept
from foewright.concepts.threats import Threat, threat_of
from foewright.core.shapes import Pick
from foewright.rulesets.semiautomagic.catalogues import CONDITIONS
from foewright.rulesets.semiautomagic.creature import SemiautomagicCreature
from foewright.rulesets.semiautomagic.generate.draft import MonsterDraft

# The levels that each part is worth. A hit is weighed against Toughness, so the parts add up.
_WORTH = Threat(aura=0.31, bleeding=1.86, hindrance=0.08, regeneration=0.42)
_STATISTICS = {"toughness": 0.46, "defence": 0.19, "attack": 0.31, "scale": -0.12}
_A_POINT_OF_DAMAGE, _A_POINT_OF_WORTH, _INVULNERABLE = 0.42, 0.1, 0.68
_WITH_NOTHING = -5.32
#: Each of these is worth a point of damage or of Toughness.
_DIALS = ("Damage Increase", "Tough")


def balance(draft: MonsterDraft, monster: SemiautomagicCreature, concept: Concept) -> bool:
    """`monster` is the draft as it stands. Says whether the draft changed."""
    points, before = round((draft.cr - _danger(monster, concept)) / 0.44), draft.net_cost
    for point in range(abs(points)):
        for name in _DIALS[::-1] if point % 2 else _DIALS:
            if draft.offer("abilities", Pick(name)) if points > 0 else draft.withdraw(name):
                break
    return draft.net_cost != before


def _danger(monster: SemiautomagicCreature, concept: Concept) -> float:
    damage = max((each.damage.mean for each in monster.weapons if each.damage), default=0)
    is_invulnerable = any(each.feature.name == "Invulnerable" for each in monster.purchases)
    return (
        _WITH_NOTHING
        + sum(worth * monster[key] for key, worth in _STATISTICS.items())
        + _A_POINT_OF_DAMAGE * damage
        + _A_POINT_OF_WORTH * sum(each.worth for each in concept.tricks)
        + _INVULNERABLE * is_invulnerable
        + threat_of(monster, concept.tricks, CONDITIONS).times(_WORTH)
    )
