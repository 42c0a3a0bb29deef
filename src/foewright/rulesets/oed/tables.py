"""The races, the classes and what each gains by level."""

from collections.abc import Mapping
from typing import NamedTuple

from foewright.core import limits

ABILITIES = ("str", "int", "wis", "dex", "con", "cha")
ALIGNMENTS = ("lawful", "neutral", "chaotic")
WORST_SCORE, AVERAGE_SCORE, BEST_SCORE = 3, 10, 18
#: The lowest score with no penalty.
SOUND_SCORE = 9
FOLK_DIE = 6
FOLK_XP = -1000
FOLK_WEAPONS = 3
UNARMORED = 9
LEVELS_PER_FEAT = 4
#: What each kind of save adds to d20 + level.
SAVES = {"spells": 0, "breath": 1, "stone": 2, "wands": 3, "death": 4}
FEET_AN_INCH = 5
#: Loads are counted in twelfths of a stone, the weight of a dagger, so that sums are exact.
STONE = 12
XP_A_HIT_DIE = 100
DRAGON_HP_A_HIT_DIE = 3
HP_A_BREATH_DIE = 6
#: A monster's attacks count as one more plus for every so many Hit Dice.
HIT_DICE_A_PLUS = 4
#: The kinds of monster, and the tags of the effects that each ignores.
KINDS: Mapping[str, tuple[str, ...]] = {
    **dict.fromkeys(("animal", "beast", "faerie", "humanoid", "men", "extraplanar"), ()),
    **dict.fromkeys(("dragon", "giant"), ()),
    **dict.fromkeys(("slime", "plant"), ("mental",)),
    **dict.fromkeys(("undead", "golem"), ("mental", "death")),
}
#: The game's own rules that an effect or a condition can name. `combat/specials.py` has them.
SPECIALS = (
    *("level drain", "strength drain", "sapping", "grapple", "attach", "ruin metal"),
    *("draws breath", "morale check", "mind blast", "drone", "venom", "squeeze"),
)

# The six faces of each die.
RACE_DIE = ("human", "human", "human", "halfling", "dwarf", "elf")
CLASS_DIE = ("fighter", "fighter", "fighter", "thief", "thief", "wizard")
# House ruling: the rules give no alignment for a 2, and no level for an NPC met by chance.
ALIGNMENT_DIE = ("lawful", "neutral", "neutral", "neutral", "neutral", "chaotic")
LEVEL_DIE = (1, 1, 1, 2, 2, 3)


class CharacterRace(NamedTuple):
    """A race. `limits` gives its highest level in each class. A `small` race has fewer weapons."""

    name: str
    limits: Mapping[str, int]
    traits: tuple[str, ...] = ()
    magic_save: int = 0
    ranged_attack: int = 0
    small: bool = False
    dodges_giants: bool = False
    #: Whether this race can be a wizard only under the optional rule.
    wizards_optional: bool = False

    def limit(self, class_name: str, optional_wizards: bool = False) -> int:
        if class_name == "wizard" and self.wizards_optional and not optional_wizards:
            return 0
        return self.limits.get(class_name, limits.LEVEL)

    def restriction(self, class_name: str, level: int, optional_wizards: bool) -> str:
        """Why this race cannot reach the level in the class, or "" if it can."""
        limit = self.limit(class_name, optional_wizards)
        if level <= limit:
            return ""
        if not limit:
            return f"{self.name} wizards are off limits without the rule 'optional wizards'"
        return f"{self.name} {class_name}s stop at their limit of level {limit}"


#: House ruling: the original game's title for each level, from the first.
LEVEL_TITLES = {
    "fighter": (
        *("veteran", "warrior", "swordsman", "hero", "swashbuckler", "myrmidon", "champion"),
        *("superhero", "lord"),
    ),
    "thief": (
        *("apprentice", "footpad", "robber", "burglar", "cutpurse", "sharper", "pilferer"),
        *("master pilferer", "thief", "master thief"),
    ),
    "wizard": (
        *("medium", "seer", "conjurer", "theurgist", "thaumaturgist", "magician", "enchanter"),
        *("warlock", "sorcerer", "necromancer", "wizard"),
    ),
}
RACES = {
    "human": CharacterRace("human", {}),
    "halfling": CharacterRace(
        "halfling",
        {"fighter": 4, "wizard": 4},
        ("hides in woods 4 in 6", "+4 to saves against magic", "+4 to ranged attacks"),
        magic_save=4,
        ranged_attack=4,
        small=True,
        wizards_optional=True,
    ),
    "dwarf": CharacterRace(
        "dwarf",
        {"fighter": 6, "wizard": 4},
        (
            "infravision 60 ft",
            "+4 to saves against magic",
            "AC 4 better against giants",
            "+1 in 6 to search stonework",
        ),
        dodges_giants=True,
        magic_save=4,
        wizards_optional=True,
    ),
    "elf": CharacterRace(
        "elf",
        {"fighter": 4, "wizard": 8},
        ("infravision 60 ft", "hides in woods 4 in 6", "+1 in 6 to search woodland"),
    ),
}


class CharacterClass(NamedTuple):
    """A class. It gains a hit die a level up to `name_level`, then `hp_after` hit points a level.

    `xp` lists the XP needed from level 1 on, and each later level takes `xp_after` more. `favored`
    is a d6 table of the scores that level points go to. Normal folk enter the class by doing its
    `deed`, which changes their hit points by `entry_hp`.
    """

    name: str
    hit_die: int
    name_level: int
    hp_after: int
    attack_sixths: int
    xp: tuple[int, ...]
    xp_after: int
    favored: tuple[str, ...]
    deed: str
    entry_hp: int

    def attack(self, level: int) -> int:
        return level * self.attack_sixths // 6

    def xp_for(self, level: int) -> int:
        if level < 1:
            return FOLK_XP
        beyond = level - len(self.xp)
        return self.xp[-1] + beyond * self.xp_after if beyond > 0 else self.xp[level - 1]


CLASSES = {
    "fighter": CharacterClass(
        "fighter",
        hit_die=8,
        name_level=9,
        hp_after=3,
        attack_sixths=6,
        xp=(0, 2000, 4000, 8000, 16_000, 32_000, 64_000, 120_000, 240_000),
        xp_after=240_000,
        favored=("str", "str", "str", "dex", "dex", "con"),
        deed="combat",
        entry_hp=1,
    ),
    "thief": CharacterClass(
        "thief",
        hit_die=6,
        name_level=10,
        hp_after=2,
        attack_sixths=4,
        xp=(0, 1200, 2400, 4800, 9600, 20_000, 40_000, 60_000, 85_000, 115_000),
        xp_after=125_000,
        favored=("dex", "dex", "dex", "str", "str", "int"),
        deed="larceny",
        entry_hp=0,
    ),
    "wizard": CharacterClass(
        "wizard",
        hit_die=4,
        name_level=11,
        hp_after=1,
        attack_sixths=3,
        xp=(0, 2500, 5000, 10_000, 20_000, 35_000, 50_000, 75_000, 100_000, 200_000, 300_000),
        xp_after=300_000,
        favored=("int", "int", "int", "dex", "dex", "con"),
        deed="read magic",
        entry_hp=-1,
    ),
}

_SPELLS_PER_DAY: tuple[tuple[int, ...], ...] = (
    (),
    (1,),
    (2,),
    (3, 1),
    (4, 2),
    (4, 2, 1),
    (4, 2, 2),
    (4, 3, 2, 1),
    (4, 3, 3, 2),
    (4, 3, 3, 2, 1),
    (4, 4, 3, 3, 2),
    (4, 4, 4, 3, 3),
    (4, 4, 4, 4, 4, 1),
    (5, 5, 5, 4, 4, 2),
    (5, 5, 5, 4, 4, 3),
    (5, 5, 5, 4, 4, 4),
)


def spells_per_day(level: int) -> tuple[int, ...]:
    """A wizard's slots by spell level. From level 16, slots 4-6 and 1-3 gain one in turn."""
    if level < len(_SPELLS_PER_DAY):
        return _SPELLS_PER_DAY[level]
    return (5 + (level - 15) // 2,) * 3 + (5 + (level - 16) // 2,) * 3


# House ruling: what a wizard who has not chosen memorizes, by spell level, the first first.
_USUAL_SPELLS = (
    ("Sleep", "Magic Missile", "Charm Person", "Shield", "Protection from Evil"),
    ("Web", "Phantasmal Force", "Darkness", "Mirror Image"),
    ("Fireball", "Lightning Bolt", "Hold Person", "Suggestion", "Dispel Magic"),
    ("Ice Storm", "Confusion", "Charm Monster", "Fear", "Polymorph Other"),
    ("Cloudkill", "Hold Monster", "Conjure Elemental", "Feeblemind"),
    ("Death Spell", "Disintegrate"),
)


def usual_spells(level: int) -> tuple[str, ...]:
    by_level = zip(_USUAL_SPELLS, spells_per_day(max(0, level)), strict=False)
    return tuple(name for names, slots in by_level for name in names[:slots])


def backstab_multiplier(level: int) -> int:
    return 2 + level // 4


def modifier(score: int) -> int:
    """A score's modifier: 0 for 9 to 12, and 1 more or less for each 3 points beyond that."""
    return (score - 10) // 3 if score > 12 else min(0, score // 3 - 3)


def score_points(level: int) -> int:
    """Points added to 3d6 in order for an NPC who starts at this level."""
    return level + 2 if level else 0
