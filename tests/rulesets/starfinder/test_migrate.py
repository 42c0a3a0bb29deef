"""The expected numbers are those that release 0.1.0 gave for each recipe."""

import pytest

from foewright.core.content import BUILT_IN
from foewright.files.recipes import creature_from
from foewright.rulesets.starfinder.migrate import from_format_1
from tests.rulesets.starfinder.samples import numbers


def saved(**keys):
    return {"format": 1, "ruleset": "starfinder", "name": "Old", **keys}


def migrated(**keys):
    return creature_from(from_format_1(saved(**keys), BUILT_IN))


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ({"cr": 3, "type": "animal", "modifiers": {"wis": 1}}, (2, 1, 0, -4, 1, 0)),
        ({"cr": 5, "type": "fey", "modifiers": "int 2, wis 2, cha 2"}, (0, 0, 0, 2, 2, 2)),
        ({"cr": 5, "type": "undead", "modifiers": {"dex": 3}}, (3, 3, None, 0, 2, 0)),
    ],
)
def test_modifiers_stay(keys, expected):
    assert numbers(migrated(**keys), "str dex con int wis cha") == expected


def test_a_brutes_weapon_keeps_its_dice():
    brute = migrated(cr=15, race="vesk", abilities=["brute"], **{"class": "soldier"})
    assert brute.attacks[0].damage == "8d10+26"


def test_cthonic_keeps_its_blindsense():
    delver = migrated(cr=12, type="fey", templates=["cthonic"])
    assert "blindsense (vibration) 60 ft., blindsight (vibration) 30 ft." in str(delver)


def test_a_recipe_whose_numbers_did_not_move_is_left_as_typed():
    data = saved(CR="5", type="fey", modifiers="Cha -1")
    assert from_format_1(data, BUILT_IN) == data
