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
from foewright.rulesets.semiautomagic.catalogues import DRAWBACKS
from foewright.rulesets.semiautomagic.options import KINDS
from tests.rulesets.semiautomagic.samples import rolled, warnings, weak_to

seeds = st.integers(0, 10**6)
levels = st.integers(1, 100)


@given(seeds, st.none() | levels)
def test_random_monsters_are_legal_and_can_be_saved(seed, level):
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


def test_a_monster_told_to_be_slow_is_not_made_fast():
    assert not any(warnings(rolled(seed, kind="beast", drawbacks="slow")) for seed in range(20))


class OnlyRandom:
    """Has only `random()`, the one method whose sequence Python promises to keep."""

    def __init__(self, seed):
        self.random = Random(seed).random


def test_a_seed_gives_the_same_monster_in_every_python_version():
    options = RULESET.options_type()
    for seed in range(40):
        expected = RULESET.generate(options, Random(seed), BUILT_IN)
        assert RULESET.generate(options, OnlyRandom(seed), BUILT_IN) == expected


def test_large_still_excludes_a_homebrew_small_that_excludes_nothing():
    small = shapes.load(DRAWBACKS.entry_type, {"name": "Small", "reward": 1})
    content = BUILT_IN.adding(DRAWBACKS, [small])
    for seed in range(40):
        taken = {each.feature.name for each in rolled(seed, content, kind="beast").purchases}
        assert not {"Large", "Small"} <= taken


@pytest.fixture(scope="module")
def many():
    asked = [{}, {}, {"kind": "person"}, {"ratings": "9-15"}]
    return [rolled(seed, **asked[seed % 4]) for seed in range(240)]


def own_effects(monster):
    return [effect for action in monster.recipe.actions for effect in action.effects]


def test_harm_is_told_in_wounds(many):
    heals = {str(e.heal) for each in many for e in own_effects(each) if e.heal}
    assert heals == {"1"}
    assert [each.recipe.tactics for each in many if "health" in each.recipe.tactics] == []


def test_whatever_deals_damage_can_wound_a_character(many):
    """A typical character has Minimum Toughness 5, and a save leaves no half of a blow."""
    for monster in many:
        assert monster.weapons[0].damage.highest >= 5, str(monster)
        for effect in own_effects(monster):
            assert all(dice.highest >= 5 for dice in (effect.damage, effect.ongoing) if dice)
            assert effect.on_save is None


def test_a_trick_that_strikes_is_no_weaker_than_the_weapon_it_names(many):
    blows = [(each, e) for each in many for e in own_effects(each) if e.attack == "melee"]
    assert len(blows) > 40
    for monster, blow in blows:
        (weapon,) = (each for each in monster.weapons if each.name == blow.name)
        assert blow.damage.mean >= weapon.damage.mean


def test_a_condition_suits_a_d6_and_a_hold_has_one_ending(many):
    effects = [e for each in many for e in own_effects(each) if e.condition]
    assert max(abs(n) for e in effects for n in (e.condition.attack, e.condition.ac)) == 2
    assert not any(e.rounds and "source" in e.condition.ends_on for e in effects)


def test_a_spear_is_carried_and_not_grown():
    for seed in range(20):
        goblin = rolled(seed, body="goblin")
        assert [each.name for each in goblin.recipe.wielded] == ["spear"]
        assert not {"Tough", "Damage Increase"} & {each.feature.name for each in goblin.purchases}


def test_a_small_monster_is_no_stronger_than_a_person(many):
    small = [each for each in many if "Small" in (p.feature.name for p in each.purchases)]
    assert small and all(each["str"] <= 3 for each in small)


def test_the_block_says_what_the_conditions_of_its_weaknesses_do():
    text = str(rolled(1, kind="beast", drawbacks=[weak_to("iron", "pain")]))
    assert "Stunned: No actions" in text and "Staggered: It loses half" in text


def test_a_monster_of_fire_is_immune_to_heat():
    for seed in range(5):
        assert rolled(seed, body="wolf", theme="fire", level=4).immunities == ("heat",)


def test_a_person_has_no_bane_and_a_weapon_keeps_its_die():
    dice = {"dagger": 6, "staff": 6, "club": 6}
    for seed in range(40):
        person = rolled(seed, kind="person", level=1 + seed % 12)
        assert not person.vulnerabilities
        for weapon in person.recipe.wielded:
            assert weapon.damage.pools[0].sides == dice.get(weapon.name, 8)


def test_a_character_of_its_level_can_pass_or_fail_each_save(many):
    """A typical one has Will 9, and adds half of its level to that and to Fortitude."""
    rolls = set()
    for monster in many:
        bonuses = {"fortitude": monster["level"] // 2, "will": 3 + monster["level"] // 2}
        rolls |= {e.dc - bonuses[e.save] for e in own_effects(monster) if e.save in bonuses}
    assert rolls and rolls <= {2, 3, 4, 5, 6}


def test_nothing_below_level_five_needs_its_bane_to_be_killed():
    for seed, kind in enumerate(("undead", "fey", "demon", "vampire") * 3):
        assert not rolled(seed, kind=kind, level=4).conditions
        assert rolled(seed, kind=kind, level=6).conditions


def test_a_trample_is_more_than_the_least_blow(many):
    tramples = [a for each in many for a in each.recipe.actions if a.name.lower() == "trample"]
    assert tramples and all(each.effects[0].damage.highest > 6 for each in tramples)


def test_a_bear_is_not_nimble():
    assert max(rolled(seed, body="bear", level=6)["dex"] for seed in range(10)) <= 3


def test_a_trick_shot_deals_the_same_kind_of_damage_as_its_other_shots():
    shooters = [rolled(seed, theme="fire", role="shooter", level=11) for seed in range(30)]
    kinds = [[e.tags for e in own_effects(each) if e.attack == "ranged"] for each in shooters]
    assert any(len(each) > 1 for each in kinds)
    assert all(len(set(each)) <= 1 for each in kinds)


def test_many_tricks_leave_a_rank_for_its_main_weapon():
    for seed in range(20):
        monster = rolled(seed, body="elemental", theme="frost", level=16)
        assert monster.weapons[0].damage.pools[0].sides >= 6
