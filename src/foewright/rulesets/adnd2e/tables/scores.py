"""What a character's ability scores add. A score that is not listed adds nothing."""

_STRENGTH = {
    3: (-3, -1),
    4: (-2, -1),
    5: (-2, -1),
    6: (-1, 0),
    7: (-1, 0),
    16: (0, 1),
    17: (1, 1),
    18: (1, 2),
    19: (3, 7),
    20: (3, 8),
    21: (4, 9),
    22: (4, 10),
    23: (5, 11),
    24: (6, 12),
    25: (7, 14),
}
#: A warrior's Strength of 18, by the highest d100 of each row.
_EXCEPTIONAL = {50: (1, 3), 75: (2, 3), 90: (2, 4), 99: (2, 5), 100: (3, 6)}
_DEXTERITY = {
    3: (-3, 4),
    4: (-2, 3),
    5: (-1, 2),
    6: (0, 1),
    15: (0, -1),
    16: (1, -2),
    17: (2, -3),
    18: (2, -4),
    19: (3, -4),
}
_CONSTITUTION = {3: -2, 4: -1, 5: -1, 6: -1, 15: 1, 16: 2, 17: 3, 18: 4, 19: 5}
_WISDOM = {3: -3, 4: -2, 5: -1, 6: -1, 7: -1, 15: 1, 16: 2, 17: 3, 18: 4}
#: The level of the spell that a priest gains at each Wisdom.
_EXTRA_SPELLS = {13: 1, 14: 1, 15: 2, 16: 2, 17: 3, 18: 4}


def strength_bonuses(score: int, exceptional: int | None) -> tuple[int, int]:
    """To hit and to damage."""
    if score == 18 and exceptional:
        return next(bonuses for most, bonuses in _EXCEPTIONAL.items() if exceptional <= most)
    return _STRENGTH.get(score, (0, 0))


def dexterity_bonuses(score: int) -> tuple[int, int]:
    """To missiles and reactions, and to Armor Class."""
    return _DEXTERITY.get(min(score, 19), (0, 0))


def hit_points_a_die(constitution: int, is_warrior: bool) -> int:
    return _CONSTITUTION.get(min(constitution, 19 if is_warrior else 16), 0)


def mental_save_bonus(wisdom: int) -> int:
    return _WISDOM.get(min(wisdom, 18), 0)


def extra_spells(wisdom: int, spell_level: int) -> int:
    return sum(wisdom >= least and level == spell_level for least, level in _EXTRA_SPELLS.items())
