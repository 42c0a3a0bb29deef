"""A converted creature is as dangerous as it was."""

from dataclasses import replace

import pytest

import foewright
from foewright.combat.converting import convert_profile
from foewright.combat.rating import measure
from foewright.rulesets import IDS
from tests.rulesets.test_convert import BEAST, warnings_of

OWLBEAR = {
    "ruleset": "adnd2e",
    "name": "Owlbear",
    "hit_dice": "5+2",
    "size": "L",
    "ac": 5,
    "attacks": ["2 claws 1d6", "beak 2d6"],
}


@pytest.mark.parametrize("game", IDS)
def test_another_seed_measures_it_within_a_step_of_the_aim(game):
    creature = convert_profile(BEAST, game).creature
    aim = 4 if game in ("starfinder", "semiautomagic") else 6
    assert measure(creature, seed=7).measured == pytest.approx(aim, abs=1)
    assert warnings_of(creature) == []


def test_a_rating_comes_back_within_a_step():
    original = foewright.build(
        {"ruleset": "starfinder", "name": "Stalker", "cr": 4, "type": "animal"}
    )
    there = foewright.convert(original, "unbound").creature
    assert abs(foewright.convert(there, "starfinder").creature.rank - 4) <= 1


def test_hit_dice_come_back_although_an_ability_makes_it_more_dangerous():
    original = foewright.build(OWLBEAR | {"specials": ["paralysis", "regeneration"]})
    there = foewright.convert(original, "semiautomagic").creature
    back = foewright.convert(there, "adnd2e").creature
    assert back.hit_dice.count == 5
    assert "First rating" not in back.recipe.description


def test_an_old_school_monster_keeps_its_numbers_and_takes_the_measured_ehd():
    result = foewright.convert(foewright.build(OWLBEAR), "oed")
    assert (result.creature.rating, result.creature["ac"]) == ("5+2", 5)
    assert result.creature["ehd"] == round(result.measured)


def test_a_creature_of_that_game_is_left_as_it_is():
    owlbear = foewright.build(OWLBEAR)
    assert foewright.convert(owlbear, "adnd2e").creature is owlbear


def test_the_report_says_when_the_aim_was_missed():
    harmless = replace(BEAST, attacks=(), traits=())
    result = convert_profile(harmless, "adnd2e")
    assert not result.is_within_a_step
    assert "no nearer" in result.verdict
    assert "Hoarder" in convert_profile(BEAST, "adnd2e").report().data["no_counterpart"]
