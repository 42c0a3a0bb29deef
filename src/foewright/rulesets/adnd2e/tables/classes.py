"""THAC0 and saving throws by class and level, for imported NPCs."""

from foewright.rulesets.adnd2e.tables.by_hit_dice import SAVES

#: The names and abbreviations of the classes in each of the four groups.
CLASS_GROUPS = {
    "warrior": ("fighter", "warrior", "paladin", "ranger", "ftr", "pal", "rgr", "f", "r"),
    "priest": ("cleric", "priest", "druid", "shaman", "clr", "drd", "pr", "c", "p", "d"),
    "rogue": ("thief", "rogue", "bard", "assassin", "thf", "t", "b"),
    "wizard": ("wizard", "mage", "magic-user", "illusionist", "wiz", "m-u", "mu", "m", "w"),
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
