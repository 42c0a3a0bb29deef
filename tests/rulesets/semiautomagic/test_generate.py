from importlib.resources import files
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from foewright.core import shapes
from foewright.core.content import BUILT_IN
from foewright.core.errors import InputError
from foewright.files.recipes import creature_from, creatures_in, recipe_data
from foewright.rulesets.semiautomagic import RULESET
from foewright.rulesets.semiautomagic.options import KINDS
from tests.rulesets.semiautomagic.samples import monster, rolled, warnings, weak_to

seeds = st.integers(0, 10**6)
levels = st.integers(1, 100)


def rescaled(built, level):
    recipe = RULESET.rescale(built.recipe, str(level), Random(0), BUILT_IN).recipe
    return RULESET.build(recipe, BUILT_IN)


@given(seeds, st.none() | levels)
def test_random_monsters_are_lawful_and_can_be_saved(seed, level):
    built = rolled(seed, level=level)
    assert (built.findings, built["ranks_unspent"]) == ((), 0)
    assert built["cr"] == built["level"] == (level or built["level"])
    owned = {each.feature.name for each in built.purchases if each.is_ability}
    assert {each.counters for each in built.vulnerabilities} <= owned | {""}
    assert str(creature_from(recipe_data(built))) == str(built) == str(rolled(seed, level=level))


@given(seeds, st.integers(1, 20), st.integers(0, 10))
def test_cr_is_reached(seed, level, more):
    built = rolled(seed, level=level, cr=level + more)
    assert (built["level"], built["cr"], warnings(built)) == (level, level + more, [])


@given(seeds, st.sets(st.sampled_from(["scale", "scores", "abilities", "drawbacks", "skills"])))
def test_locked_fields_are_kept(seed, locked):
    first = rolled(seed)
    data = recipe_data(first)
    again = rolled(seed + 1, **{name: data[name] for name in locked if name in data})
    assert all(recipe_data(again)[name] == data[name] for name in locked if name in data)


def test_nothing_is_drained_or_slowed_to_nothing():
    for seed in range(30):
        built = rolled(seed, kind="brute", scores={"int": 1}, speeds={"walk": 0.5})
        assert (built["int"], built.speeds["walk"]) == (1, 0.5)


def test_the_examples_spend_every_rank():
    for path in (files("foewright") / "examples" / "semiautomagic").iterdir():
        assert creatures_in(path.read_text())[0]["ranks_unspent"] == 0, path.name


def test_a_swimmer_only_swims():
    assert list(rolled(1, kind="aquatic").speeds) == ["swim"]


def test_a_given_weakness_brings_the_ability_that_it_counters():
    weakness = weak_to("salt", "ability countered", counters="invulnerable")
    assert rolled(1, kind="beast", drawbacks=[weakness]).conditions


def test_a_homebrew_kind_needs_only_a_name():
    content = BUILT_IN.adding(KINDS, [shapes.load(KINDS.entry_type, {"name": "blob"})])
    assert rolled(1, content, kind="blob").name == "Blob"


def test_cr_below_level_is_refused():
    with pytest.raises(InputError, match="never below"):
        rolled(1, level=3, cr=2)


@given(seeds, st.integers(8, 100))
def test_rescaling_up_and_back_restores_the_numbers(seed, level):
    built = rolled(seed)
    higher = rescaled(built, level)
    assert (higher["rank_pool"], higher["ranks_unspent"], warnings(higher)) == (15 * level, 0, [])
    assert rescaled(higher, built["level"]).stats == built.stats


def test_rescaling_moves_skills_and_possession_and_keeps_adjust():
    built = monster({"possession": 2}, level=2, skills={"weapon skill": 2}, adjust={"attack": 1})
    higher = rescaled(built, 6)
    assert (higher["cr"], higher["possess"], higher["attack"]) == (6, 6, 4)


def test_rescaling_down_does_not_overspend():
    built = monster({"tough": 10}, level=4, skills={"reflex": 30, "stealth": 20})
    lower = rescaled(built, 1)
    assert (lower["ranks_unspent"], lower["toughness"]) == (0, built["toughness"])


@pytest.mark.parametrize("level", ["0", "101", "1/2", "high"])
def test_no_such_level(level):
    with pytest.raises(InputError):
        rescaled(monster(), level)


def test_a_monster_told_to_be_slow_is_not_made_fast():
    assert not any(warnings(rolled(seed, kind="beast", drawbacks="slow")) for seed in range(20))
