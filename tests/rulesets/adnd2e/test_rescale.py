"""Changing a monster's Hit Dice or attacks, by `rescale` or by editing its recipe."""

from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import foewright
from foewright.core.content import BUILT_IN
from foewright.core.errors import InputError
from foewright.files.migrations import with_format_1_numbers
from foewright.files.recipes import creature_from, recipe_data
from foewright.operations.rescaling import rescale
from tests.rulesets.adnd2e.samples import adult_copper, beholder, bulette, monster, numbers

HIT_DICE = st.sampled_from(["1/4", "1/2", "1-6 hp", "1-1", "1", "3", "7+2", "12", "30", "45 hp"])


def rescaled(creature, rating):
    return creature_from(recipe_data(rescale(creature, rating, Random(0)).creature))


def test_rescaling_moves_what_follows_hit_dice_and_keeps_departures():
    attacks = [{"form": "bite", "damage": "2d6"}, {"form": "long sword"}]
    before = monster(hit_dice=3, hp=18, thac0=16, ac=4, morale="Steady (11-12)", attacks=attacks)
    after = rescaled(before, "9")
    keys = ("hp", "thac0", "save_death", "ac", "morale")
    assert [after[key] for key in keys] == [54, 10, 8, 4, 13]
    assert [str(each.damage) for each in after.strikes] == ["4d6", "1d8+4"]


@given(
    HIT_DICE,
    HIT_DICE,
    st.fixed_dictionaries(
        {},
        optional={
            "hp": st.integers(1, 200),
            "thac0": st.integers(1, 20),
            "xp": st.integers(0, 20_000),
            "morale": st.sampled_from(["Elite (13-14)", "7"]),
            "adjust": st.sampled_from([{"bite_damage": 2}, {"xp_hit_dice": 1, "morale": -1}]),
        },
    ),
)
def test_there_and_back_gives_the_same_stat_block(start, to, printed):
    before = monster(hit_dice=start, attacks=["bite 3d6+1", "mace"], **printed)
    back = rescaled(rescaled(before, to), start)
    assert (numbers(back), str(back)) == (numbers(before), str(before))


@pytest.mark.parametrize("sample", [bulette, beholder, adult_copper])
def test_the_worked_examples_go_there_and_back(sample):
    assert numbers(rescaled(rescaled(sample(), "3"), sample().rating)) == numbers(sample())


def test_a_dragon_is_rescaled_at_its_age():
    assert rescaled(adult_copper(), "10").rating == "10"
    with pytest.raises(InputError, match="at least 3 Hit Dice"):
        rescaled(adult_copper(), "2")


@given(st.integers(0, 999), st.sampled_from(["1/2", "1", "6+3", "17"]), HIT_DICE)
def test_rolled_hit_points_follow_an_edit_of_the_hit_dice(seed, start, to):
    rolled = foewright.generate("adnd2e", seed=seed, hit_dice=start)
    edited = creature_from(recipe_data(rolled) | {"hit_dice": to})
    dice = edited.hit_dice.points
    assert max(1, dice.lowest) <= edited["hp"] <= dice.highest


def test_typed_hit_points_that_the_dice_cannot_give_get_a_warning():
    assert [(f.level, f.field) for f in monster(hit_dice=1, hp=50).findings] == [("warning", "hp")]
    assert monster(hit_dice=5, hp=48).findings == ()


def test_a_format_1_monster_under_one_die_keeps_its_average():
    data = {"ruleset": "adnd2e", "name": "Mite", "hd": "1/2", "hp_per_die": 8}
    assert creature_from(data)["hp"] == 4
    assert creature_from(with_format_1_numbers(data, BUILT_IN))["hp"] == 2


@pytest.mark.parametrize("how", ["adjust", "set"])
@pytest.mark.parametrize("key", ["bite_damage", "claw_no_2_attack", "fly_movement", "ac_of_eyes"])
def test_an_override_of_something_removed_is_a_warning(how, key):
    built = monster(attacks=["claw 1d4"], **{how: {key: 2, "claw_damage": 1}})
    assert [(f.level, f.field) for f in built.findings] == [("warning", how)]
    assert str(built.strikes[0].damage) == "1d4+1"
    assert any(key in text for text in rescale(built, "6", Random(0)).unmoved)
