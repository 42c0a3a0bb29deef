"""Which abilities get the array's three modifiers."""

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from foewright.rulesets.starfinder.tables.arrays import row
from foewright.rulesets.starfinder.tables.terms import SCORES
from tests.rulesets.starfinder.samples import line, make, notes, numbers, warnings
from tests.rulesets.starfinder.test_recipes import RECIPES

ALL = "str dex con int wis cha"


def test_a_minor_modifier_leaves_the_top_three_alone():
    hound = make(3, type="animal", modifiers={"wis": 1})
    assert numbers(hound, ALL + " init") == (4, 2, 1, -4, 1, 0, 2)
    assert line(hound, "Melee") == "bite +11 (1d6+7 P)"


@pytest.mark.parametrize(
    ("typed", "expected"),  # the array has +5, +3 and +2
    [
        ({"int": 2, "wis": 2, "cha": 2}, (5, 3, 2, 2, 2, 2)),
        ({"dex": 3}, (5, 3, 2, 0, 0, 0)),
        ({"con": 2}, (5, 3, 2, 0, 0, 0)),
        ({"str": 4}, (4, 3, 2, 0, 0, 0)),
        ({"wis": 3}, (5, 2, 0, 0, 3, 0)),
        ({"dex": 5}, (3, 5, 2, 0, 0, 0)),
        ({"str": -1}, (-1, 5, 3, 0, 2, 0)),
    ],
)
def test_a_typed_modifier_takes_the_place_that_its_value_earns(typed, expected):
    assert numbers(make(5, modifiers=typed), ALL) == expected


@given(RECIPES, st.sampled_from(list(SCORES)), st.integers(0, 5))
def test_setting_one_minor_modifier_changes_no_other(recipe, score, below):
    recipe = {name: value for name, value in recipe.items() if name != "modifiers"}
    before = make(**recipe)
    assume("array" not in before.stats[score].steps[0].label)  # not one of its top three
    assume(before.stats[score].value is not None)
    after = make(**recipe, modifiers={score: row(before.array, before.rating).third - below})
    others = " ".join(each for each in SCORES if each != score)
    assert numbers(after, others) == numbers(before, others)


@pytest.mark.parametrize(("type_", "score"), [("undead", "con"), ("vermin", "int")])
def test_a_modifier_that_should_be_a_dash_is_warned_of(type_, score):
    (warning,) = warnings(make(type=type_, modifiers={score: 1}))
    assert f"{score.title()} should be a dash" in warning


@pytest.mark.parametrize(("intelligence", "noted"), [(-3, True), (-4, False)])
def test_a_clever_magical_beast_needs_a_language(intelligence, noted):
    beast = make(type="magical beast", modifiers={"int": intelligence}, languages=[])
    assert any("knows a language" in each for each in notes(beast)) == noted
