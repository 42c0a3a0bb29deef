"""Rolled groups: what holds of all of them, and what the words ask for."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import foewright
from foewright import rulesets
from foewright.concepts.catalogues import BODIES, ROLES, THEMES
from foewright.core.content import BUILT_IN
from foewright.core.conversion.meanings import SIZES
from foewright.core.errors import InputError
from foewright.files.recipes import to_yaml
from foewright.operations.groups.options import KINDS
from foewright.operations.groups.plans import plans
from foewright.operations.groups.ranks import can_shoot

SEEDS = st.integers(0, 10**6)


def group(game, words=None, **options):
    return foewright.group(game, words, **{"seed": 1} | options).group


@pytest.mark.parametrize("game", rulesets.IDS)
@settings(max_examples=20)
@given(kind=st.sampled_from(KINDS), rating=st.sampled_from((1, 2, 3, 5, 8, 14, 20)), seed=SEEDS)
def test_every_group_is_sound(game, kind, rating, seed):
    rolled = group(game, kind, rating=rating, seed=seed)
    leader, *others = rolled.creatures
    assert (rolled.kind, leader.rating) == (kind, str(rating))
    assert others
    assert all(each.rank < leader.rank for each in others) or kind == "rivals" or rating == 1
    assert len({each.name for each in rolled.creatures}) == len(rolled.ranks)
    assert all(rank.count >= 1 for rank in rolled.ranks)
    assert not [f for each in rolled.creatures for f in each.findings if f.level == "warning"]
    assert set.intersection(*({*each.recipe.tags} for each in rolled.creatures))
    words = " ".join([rolled.name, rolled.description, *map(str, rolled.creatures)])
    assert not re.search(r"\{\w+\}", words)
    again = foewright.build_all(to_yaml(rolled.recipes()))
    assert {c.name: str(c) for c in again} == {c.name: str(c) for c in rolled.creatures}


@pytest.mark.parametrize("game", rulesets.IDS)
@settings(max_examples=10)
@given(kind=st.sampled_from(("faction", "pack")), seed=SEEDS)
def test_ranks_share_a_theme_and_a_veteran_extends_a_weaker_rank(game, kind, seed):
    creatures = group(game, kind, rating=8, seed=seed).creatures
    themes = {each.name for each in BUILT_IN[THEMES]}
    assert themes.intersection(*(each.recipe.tags for each in creatures))
    for veteran in (each for each in creatures if each.base):
        assert veteran.base in creatures
        assert veteran.base.rank < veteran.rank


@pytest.mark.parametrize("plan", plans(), ids=lambda plan: plan.name)
def test_a_plan_names_only_what_exists_and_is_asked_for_by_its_name(plan):
    titles = [rank.title for rank in plan.ranks]
    lines = " ".join((*plan.hooks, *plan.tactics, *plan.weak_points))
    assert {*re.findall(r"\{(\w+)\}", lines)} <= {*titles}
    for rank in plan.ranks:
        assert all(name in BUILT_IN[BODIES] for name in (*plan.bodies, *rank.bodies))
        assert all(name in BUILT_IN[ROLES] for name in rank.roles)
    rolled = group("starfinder" if plan.setting == "space" else "unbound", plan.name, rating=10)
    assert [rank.title for rank in rolled.ranks] == titles


@pytest.mark.parametrize("game", rulesets.IDS)
def test_a_gangs_lookout_can_shoot_and_its_people_have_one_emblem(game):
    ranks = {rank.title: rank.creature for rank in group(game, "gang", rating=6).ranks}
    assert can_shoot(ranks["Lookout"])
    emblems = [re.findall("Known by [^.]*", each.recipe.description) for each in ranks.values()]
    assert len(emblems[0]) == 1
    assert all(each == emblems[0] for each in emblems)


@pytest.mark.parametrize("game", rulesets.IDS)
def test_words_steer_a_group(game):
    rolled = group(game, "Frost wolf PACK", rating=6, tags=["north"])
    assert rolled.name == "The Frost Wolf Pack"
    assert rolled.creatures[0].name == "Frost Wolf Alpha"
    assert all({"frost", "wolf", "north"} <= {*each.recipe.tags} for each in rolled.creatures)


def test_a_sort_of_group_that_a_body_cannot_make_gives_way_to_its_kind():
    assert group("oed", "goblin gang").ranks[0].title == "Chief"


def test_a_given_name_starts_the_names_of_the_ranks():
    rolled = group("oed", "gang", name="The {Salt} Dogs")
    assert (rolled.name, rolled.creatures[-1].name) == ("The {Salt} Dogs", "{Salt} Dogs Thug")


def test_the_same_seed_rolls_the_same_group():
    assert group("unbound", seed=5) == group("unbound", seed=5) != group("unbound", seed=6)


@pytest.mark.parametrize(
    ("options", "error"),
    [
        (
            {"words": "wolf faction"},
            "'wolf' cannot be made into a faction; ask for a pack or a lair",
        ),
        ({"words": "bandit pack"}, "cannot be made into a pack; ask for a faction or rivals"),
        ({"words": "unit"}, "'unit' is a sort of group of another game"),
        ({"words": "wolf pakc"}, "unknown word 'pakc'"),
        ({"rating": 0}, "goes from 1 to 100, and cannot be '0'"),
        ({"words": "pack " * 101}, "limited to 500 characters"),
        ({"name": "x" * 501}, "limited to 500 characters"),
        ({"tags": ["x" * 501]}, "limited to 500 characters"),
        ({"tags": [f"t{n}" for n in range(51)]}, "50"),
        ({"difficulty": "80%"}, "a difficulty needs a party"),
    ],
)
def test_what_cannot_be_rolled_is_refused_with_the_cause(options, error):
    with pytest.raises(InputError, match=error):
        group("oed", **options)


@pytest.mark.parametrize("seed", range(4))
def test_a_breed_has_one_size_and_its_young_are_smaller(seed):
    sizes = {
        rank.title: SIZES.index(rank.creature.ruleset.to_profile(rank.creature, BUILT_IN).size)
        for rank in group("unbound", "beetle pack", rating=6, seed=seed).ranks
    }
    assert sizes["Spawn"] + 1 == sizes["Adult"] == sizes["Keeper"] <= sizes["Queen"]


@pytest.mark.parametrize("seed", range(3))
def test_the_fiends_of_one_court_are_of_one_kind(seed):
    court = group("starfinder", "fiend faction", seed=seed)
    assert len({each.recipe.subtypes for each in court.creatures}) == 1


def test_a_habit_is_the_leaders_alone_in_space_too():
    _, *others = group("starfinder", "wolf pack").creatures
    habits = BODIES.built_in["wolf"].space_habits
    assert not any(habit in each.recipe.description for each in others for habit in habits)


def test_zealots_do_not_yield():
    (zealots,) = (each for each in group("unbound", "cult").ranks if each.title == "Zealot")
    assert zealots.creature.recipe.tactics.endswith("while the prophet is watching.")
    assert not any(e in zealots.creature.recipe.tactics for e in ROLES.built_in["bruiser"].escapes)
