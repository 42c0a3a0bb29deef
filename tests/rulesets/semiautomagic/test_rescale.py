from dataclasses import replace
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from foewright.core.content import BUILT_IN
from foewright.core.errors import InputError
from foewright.files.recipes import creature_from
from foewright.rulesets.semiautomagic import RULESET
from tests.rulesets.semiautomagic.samples import monster, rolled, warnings

seeds = st.integers(0, 10**6)
levels = st.integers(1, 12) | st.integers(1, 100)
written = st.builds(
    lambda bonus, tough, **fields: monster({"possession": bonus}, {"tough": tough}, **fields),
    st.integers(1, 12),
    st.integers(1, 40),
    level=levels,
    skills=st.dictionaries(st.sampled_from(["reflex", "lore", "juggling"]), st.integers(0, 60)),
    adjust=st.sampled_from([{}, {"strike_attack": 1, "possess": -1}]),
)


def rescaled(built, level):
    """Rescale, then save and reopen, since the way back must survive a save."""
    recipe = RULESET.rescale(built.recipe, str(level), Random(0), BUILT_IN).recipe
    return creature_from(RULESET.recipe_data(recipe))


@given(st.builds(rolled, seeds, level=levels) | written, st.lists(levels, min_size=1, max_size=3))
def test_any_route_back_restores_the_monster(start, stops):
    current = start
    for stop in stops:
        current = rescaled(current, stop)
    assert current.stats == rescaled(start, stops[-1]).stats
    back = rescaled(current, start["level"])
    assert (back.stats, str(back), back.recipe.origin) == (start.stats, str(start), None)


@given(seeds, st.integers(8, 100))
def test_a_monster_that_spent_every_rank_still_does(seed, level):
    higher = rescaled(rolled(seed), level)
    assert (higher["rank_pool"], higher["ranks_unspent"], warnings(higher)) == (15 * level, 0, [])


def test_down_to_level_1_and_back():
    skills = {"weapon skill": 6, "reflex": 2, "stealth": 2, "discipline": 2}
    back = rescaled(rescaled(monster({"possession": 3}, level=4, skills=skills), 1), 4)
    keys = ("attack", "will", "reflex", "possess", "ranks_unspent")
    assert [back[key] for key in keys] == [3, 10, 1, 3, 45]


def test_skills_edited_after_rescaling_are_scaled_from_the_edit():
    lower = rescaled(monster(level=4, skills={"reflex": 6}), 1)
    edited = RULESET.build(replace(lower.recipe, skills={"Reflex": 5}), BUILT_IN)
    assert rescaled(edited, 4).recipe.skills == {"Reflex": 20}
    assert rescaled(rescaled(edited, 4), 1).recipe.skills == {"Reflex": 5}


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


def test_the_dc_of_its_own_action_follows_half_of_its_level():
    action = {"name": "Wail", "effects": [{"save": "will", "dc": 9, "condition": "Stunned"}]}
    recipe = monster(level=4, actions=[action]).recipe
    (wail,) = RULESET.rescale(recipe, "12", Random(0), BUILT_IN).recipe.actions
    assert wail.effects[0].dc == 13
