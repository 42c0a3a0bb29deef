"""A small encounter for each game, and ways to look at its fight."""

from random import Random

from foewright.combat.encounter import load_encounter
from foewright.fight import Fights

HERO = {
    "starfinder": {"hp": 39, "stamina": 45, "eac": 18, "kac": 20, "attack": 9, "damage": "1d10+5"},
    "oed": {"ac": 4, "hp": 18, "attack": 3, "damage": "1d8"},
    "unbound": {
        "health": 9,
        "vitality": 11,
        "passive_armor": 6,
        "action_points": 12,
        "attack": 4,
        "damage": "1d8+2",
    },
    "semiautomagic": {"toughness": 11, "attack": 2, "damage": "1d8"},
    "adnd2e": {"ac": 3, "hp": 34, "thac0": 16, "damage": "1d8+1"},
}
FOE = {
    "starfinder": {
        "cr": 5,
        "array": "combatant",
        "type": "aberration",
        "abilities": [{"breath weapon": {"shape": "cone", "damage": "acid"}}],
        "attacks": [{"name": "claw", "kind": "melee", "type": "slashing"}],
    },
    "oed": {"class": "fighter", "level": 2, "hit_rolls": [6, 4], "weapons": ["sword"]},
    "unbound": {
        "level": 3,
        "type": "beast",
        "attributes": {"str": 1, "end": 1, "dex": 1, "agl": 2},
        "attacks": [{"name": "bite", "type": "piercing"}],
    },
    "semiautomagic": {
        "level": 2,
        "abilities": [{"invulnerable": {"material": "silver"}}, "regeneration"],
        "drawbacks": [{"vulnerability": {"source": "sunlight", "effects": ["can't heal"]}}],
    },
    "adnd2e": {
        "size": "M",
        "body": "quadruped",
        "hit_dice": 7,
        "ac": 5,
        "attacks": [
            {"form": "bite", "damage": "1d8"},
            {"form": "claw", "count": 2, "damage": "1d4"},
        ],
    },
}
#: Makes Starfinder's foe a spellcaster.
CASTER = {"cr": 9, "array": "spellcaster", "class": "mystic", "type": "humanoid"}


def encounter_data(game, count=2, foe=(), hero=(), **options):
    """Hero, and Aria who has only a name, against `count` of Brute."""
    recipe = {"name": "Brute", **FOE[game], **dict(foe)}
    return {
        "ruleset": game,
        "name": "Skirmish",
        "party": [{"name": "Hero", "level": 3, **HERO[game], **dict(hero)}, {"name": "Aria"}],
        "foes": [{"creature": recipe, "count": count}],
        "options": options,
    }


def started(data):
    fights = Fights()
    return fights.start(load_encounter(data, fights.bestiary), rng=Random(1))


def begun(game, count=2, **changes):
    """A fight in which it is Hero's turn, and then Aria's, and then the foes'."""
    fight = started(encounter_data(game, count, initiative="party", **changes))
    fight.act("initiative", {"surprised": "nobody"})
    return fight


def who(fight, name):
    return next(each for each in fight.data()["combatants"] if each["name"] == name)


def levels(fight, name):
    return [track["now"] for track in who(fight, name)["tracks"]]


def due(fight):
    return [each["text"] for each in fight.data()["prompts"]]


def pass_to(fight, name):
    for _ in range(2 * len(fight.state.fighters)):
        fight.act("next")
        if fight.data()["turn"] == name:
            return
    raise AssertionError(f"{name} has no turn")
