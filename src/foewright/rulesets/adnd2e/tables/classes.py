"""The eight classes: their Hit Dice, THAC0, saving throws and attacks, and armor."""

from typing import NamedTuple

from foewright.core.shapes import Choice
from foewright.rulesets.adnd2e.tables.by_hit_dice import SAVES

ARMOR = {
    "none": 10,
    "leather": 8,
    "padded": 8,
    "studded leather": 7,
    "ring mail": 7,
    "scale mail": 6,
    "hide": 6,
    "brigandine": 6,
    "chain mail": 5,
    "splint mail": 4,
    "banded mail": 4,
    "plate mail": 3,
    "field plate": 2,
    "full plate": 1,
}
ARMOR_NAME = Choice(
    ARMOR,
    {name.split()[0]: name for name in ARMOR if name.endswith(("mail", " leather"))}
    | {"chainmail": "chain mail"},
)


class CharacterClass(NamedTuple):
    """`slots` is its table of spells a day, and it casts as a level `casts_after` lower.

    What a typical one has is a house ruling: its `armors` to level 2 and after, `shield`,
    `weapons`, `off_hand` weapon, list of `spells`, and `prime` ability.
    """

    group: str
    prime: str
    armors: tuple[str, str]
    weapons: tuple[str, ...]
    shield: bool = False
    off_hand: str = ""
    slots: str = ""
    spells: str = "priest"
    casts_after: int = 0
    best_armor: int = 1
    only_weapons: tuple[str, ...] = ()


_HEAVY, _SWORD = ("chain mail", "plate mail"), ("long sword",)
CLASSES = {
    "fighter": CharacterClass("warrior", "strength", _HEAVY, _SWORD, shield=True),
    "paladin": CharacterClass(
        "warrior", "strength", _HEAVY, _SWORD, shield=True, slots="paladin", casts_after=8
    ),
    "ranger": CharacterClass(
        "warrior", "dexterity", ("studded leather",) * 2, _SWORD,
        off_hand="short sword", slots="ranger", spells="nature", casts_after=7,
    ),
    "cleric": CharacterClass("priest", "wisdom", _HEAVY, ("mace",), shield=True, slots="priest"),
    "druid": CharacterClass(
        "priest", "wisdom", ("leather", "hide"), ("scimitar",),
        shield=True, slots="priest", spells="nature", best_armor=6,
        only_weapons=("club", "dart", "spear", "dagger", "scimitar", "sling", "quarterstaff"),
    ),
    "mage": CharacterClass(
        "wizard", "dexterity", ("none",) * 2, ("quarterstaff",),
        slots="mage", spells="wizard", best_armor=10,
        only_weapons=("dagger", "quarterstaff", "dart", "sling"),
    ),
    "thief": CharacterClass("rogue", "dexterity", ("leather",) * 2, _SWORD),
    "bard": CharacterClass(
        "rogue", "dexterity", ("none",) * 2, _SWORD, slots="bard", spells="wizard", best_armor=5
    ),
}  # fmt: skip
#: The other names and the abbreviations of each class.
CLASS_WORDS = {
    "fighter": ("warrior", "ftr", "f"),
    "paladin": ("pal",),
    "ranger": ("rgr", "r"),
    "cleric": ("priest", "shaman", "clr", "pr", "c", "p"),
    "druid": ("drd", "d"),
    "mage": ("wizard", "magic-user", "illusionist", "wiz", "m-u", "mu", "m", "w"),
    "thief": ("rogue", "assassin", "thf", "t"),
    "bard": ("b",),
}
CLASS = Choice(
    CLASSES, {w: name for name, words in CLASS_WORDS.items() for w in words if len(w) > 3}
)
#: Each group's die, the last level that rolls it, and the hit points of each level after that.
GROUP_DICE = {
    "warrior": (10, 9, 3),
    "priest": (8, 9, 2),
    "rogue": (6, 10, 2),
    "wizard": (4, 10, 1),
}
#: By the lowest level of each row: death, wand, petrification, breath and spell.
_SAVES: dict[str, dict[int, tuple[int, ...]]] = {
    "warrior": dict(zip((0, *range(1, 18, 2)), zip(*SAVES.values(), strict=True), strict=True)),
    "priest": {
        0: (10, 14, 13, 16, 15),
        4: (9, 13, 12, 15, 14),
        7: (7, 11, 10, 13, 12),
        10: (6, 10, 9, 12, 11),
        13: (5, 9, 8, 11, 10),
        16: (4, 8, 7, 10, 9),
        19: (2, 6, 5, 8, 7),
    },
    "rogue": {
        0: (13, 14, 12, 16, 15),
        5: (12, 12, 11, 15, 13),
        9: (11, 10, 10, 14, 11),
        13: (10, 8, 9, 13, 9),
        17: (9, 6, 8, 12, 7),
        21: (8, 4, 7, 11, 5),
    },
    "wizard": {
        0: (14, 11, 13, 15, 12),
        6: (13, 9, 11, 13, 10),
        11: (11, 7, 9, 11, 8),
        16: (10, 5, 7, 9, 6),
        21: (8, 3, 5, 7, 4),
    },
}
#: THAC0 improves by so many points every so many levels.
_THAC0_RATES = {"warrior": (1, 1), "priest": (2, 3), "rogue": (1, 2), "wizard": (1, 3)}


def class_thac0(group: str, level: int) -> int:
    points, levels = _THAC0_RATES[group]
    return 20 - points * ((max(1, min(level, 20)) - 1) // levels)


def class_saves(group: str, level: int) -> tuple[int, ...]:
    rows = _SAVES[group]
    return rows[max(lowest for lowest in rows if lowest <= level)]


def attacks_in_two_rounds(group: str, level: int) -> int:
    """A warrior makes 3 from level 7, and 4 from level 13."""
    return 2 + (level >= 7) + (level >= 13) if group == "warrior" else 2
