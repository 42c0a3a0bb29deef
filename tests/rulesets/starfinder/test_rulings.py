"""Where the rules are silent, the number is sensible and `explain` marks it as a house ruling."""

import pytest

from tests.rulesets.starfinder.samples import line, make, notes

BURST = {"burst": "Those beside it take {damage} fire damage."}


@pytest.mark.parametrize(
    ("keys", "statistic", "ruled"),
    [
        ({"subtypes": "incorporeal"}, "tentacle_damage", True),
        ({"attacks": [{"name": "tentacle", "type": "fire"}]}, "tentacle_damage", False),
        ({"abilities": [BURST]}, "burst_damage", True),
        ({"abilities": ["trample"]}, "trample_damage", False),
        ({"abilities": ["brute"], "attacks": "tactical pike"}, "tactical_pike_damage", True),
        ({"abilities": ["brute"]}, "tentacle_damage", False),
        ({"abilities": ["brute"], "cr": "1/2"}, "tentacle_damage", True),
        ({"subtypes": "inevitable"}, "regeneration", True),
        ({"templates": "red dragon", "cr": 12}, "sr", False),
        ({"race": "no such people"}, "speed", True),
        ({"race": "vesk"}, "speed", False),
        ({"size": "Large"}, "reach", True),
        ({"size": "Large", "shape": "long"}, "reach", False),
        ({"array": "spellcaster", "cr": "1/2"}, "caster_level", True),
        ({}, "str", True),
        ({"class": "soldier"}, "str", False),
        ({}, "profession", True),
    ],
)
def test_a_guess_is_marked_and_a_rule_is_not(keys, statistic, ruled):
    steps = make(**{"cr": 9, **keys}).stats[statistic].steps
    assert any(step.house_ruling for step in steps) == ruled


def test_a_damage_blank_is_never_empty():
    creature = make(1, abilities=[BURST])
    assert "take 1d6+5 fire damage" in str(creature)
    assert "does not say how much damage" in notes(creature)[0]
    net = make(1, attacks=[{"name": "nyfiber net", "effect": "{damage} and entangled"}])
    assert "(1d6+1 and entangled)" in str(net)


def test_a_brutes_weapon_has_the_dice_of_two_crs_higher():
    soldier = {"race": "vesk", "class": "soldier"}
    brute = make(15, abilities=["brute"], **soldier).attacks[0]
    assert (brute.bonus, brute.damage) == (25, "12d8+26")
    own = make(15, abilities=[{"brute": "own"}], **soldier).attacks[0]
    assert own.damage == "8d10+26"


@pytest.mark.parametrize(("cr", "sense"), [(7, "blindsense"), (8, "blindsight")])
def test_cthonic_has_one_sense_of_vibration_at_30_feet(cr, sense):
    creature = make(cr, type="fey", templates="cthonic")
    assert f"Senses {sense} (vibration) 30 ft., low-light vision;" in line(creature, "Init")
