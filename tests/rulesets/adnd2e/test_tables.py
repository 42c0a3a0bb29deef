"""The classes' and poisons' tables, whole, against the figures in the rulebooks."""

import pytest

from foewright.rulesets.adnd2e.tables.casting import spell_slots
from foewright.rulesets.adnd2e.tables.poisons import POISONS
from foewright.rulesets.adnd2e.tables.scores import strength_bonuses
from tests.rulesets.adnd2e.samples import monster

SAVES = {
    "cleric": (
        3,
        "10/14/13/16/15 9/13/12/15/14 7/11/10/13/12 6/10/9/12/11 5/9/8/11/10 4/8/7/10/9 2/6/5/8/7",
    ),
    "thief": (4, "13/14/12/16/15 12/12/11/15/13 11/10/10/14/11 10/8/9/13/9 9/6/8/12/7 8/4/7/11/5"),
    "mage": (5, "14/11/13/15/12 13/9/11/13/10 11/7/9/11/8 10/5/7/9/6 8/3/5/7/4"),
}
SLOTS = {
    "mage": "1 2 21 32 421 422 4321 4332 43321 44322 44433 444441 555442 5554421 5555521 55555321 "
    "55555332 555553321 555553331 555554332",
    "priest": "1 2 21 32 331 332 3321 3332 44321 44332 544321 655322 666422 6665321 6666421 "
    "7776431 7777532 8888642 9988642 9998752",
    "bard": "1 2 21 31 32 321 331 332 3321 3331 3332 33321 33331 33332 433321 443331 444332 "
    "444432 444443",
    "paladin": "1 2 21 22 221 321 3211 3321 3331 3331 3332 3333",
    "ranger": "1 2 21 22 221 321 322 332 333 333 333 333 333",
}


@pytest.mark.parametrize("class_", SAVES)
def test_saves_at_the_first_and_last_level_of_each_row(class_):
    levels, rows = SAVES[class_]
    for place, row in enumerate(rows.split()):
        for level in (place * levels + 1, (place + 1) * levels):
            npc = monster(hit_dice=level, **{"class": class_})
            names = ("death", "wand", "petrification", "breath", "spell")
            assert "/".join(str(npc[f"save_{each}"]) for each in names) == row, level


@pytest.mark.parametrize("table", SLOTS)
def test_spells_a_day_up_to_level_20(table):
    rows = ("".join(map(str, spell_slots(table, level))) for level in range(1, 21))
    assert " ".join(rows).strip() == SLOTS[table]


def test_the_poison_classes():
    """Each has its onset in rounds, and what follows a failed save and a successful one."""
    printed = (
        "A 10d3 15, B 2d6 20 1d3, C 1d4+1 25 2d4, D 1d2 30 2d6, E death 20, F death, I 2d6 30 15, "
        "J 1d4 death 20, K 2d4 5, L 2d4 10, M 1d4 20 5, N 1 death 25, O 2d12 paralysis"
    )
    assert ", ".join(" ".join(filter(None, (k, *v))) for k, v in POISONS.items()) == printed


def test_what_strength_adds_to_hit_and_to_damage():
    hit, damage = zip(*(strength_bonuses(score, None) for score in range(3, 26)), strict=True)
    assert hit == (-3, -2, -2, -1, -1, *[0] * 9, 1, 1, 3, 3, 4, 4, 5, 6, 7)
    assert damage == (-1, -1, -1, *[0] * 10, 1, 1, 2, 7, 8, 9, 10, 11, 12, 14)
    exceptional = [strength_bonuses(18, each) for each in (50, 51, 76, 91, 100)]
    assert exceptional == [(1, 3), (2, 3), (2, 4), (2, 5), (3, 6)]
