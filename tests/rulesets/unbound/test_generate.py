import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from foewright.core.content import BUILT_IN
from foewright.core.errors import InputError
from foewright.core.shapes import load
from foewright.files.recipes import creature_from, recipe_data
from foewright.rulesets.unbound.catalogues import TRAITS
from foewright.rulesets.unbound.options import FORMS, Form
from foewright.rulesets.unbound.tables import Gait, Role, Size
from tests.rulesets.unbound.samples import rolled, warnings


@pytest.mark.parametrize("form", [each.name for each in FORMS.built_in])
def test_every_form_builds_without_findings_at_every_size(form):
    for seed, size in enumerate(list(Size) * 4):
        creature = rolled(seed, form=form, size=size)
        assert creature.findings == ()
        assert creature.attacks


@given(
    st.integers(),
    st.fixed_dictionaries(
        {},
        optional={
            "level": st.integers(0, 100),
            "size": st.sampled_from(Size),
            "type": st.sampled_from(["Beast", "Humanoid", "Monster", "Undead"]),
            "variants": st.sampled_from([["Work"], ["Dire Animal"], ["Work", "Dire Animal"]]),
            "gait": st.sampled_from(Gait),
        },
    ),
)
def test_options_are_kept_and_the_rest_fits_them(seed, options):
    creature = rolled(seed, **options)
    assert warnings(creature) == []
    saved = recipe_data(creature)
    assert creature_from(saved).recipe == creature.recipe
    for name, value in options.items():
        assert getattr(creature.recipe, name) == (tuple(value) if name == "variants" else value)


@pytest.mark.parametrize("trait", [t.name for t in TRAITS.built_in if t.name != "Keen"])
def test_a_creature_is_rolled_to_suit_the_trait_asked_for(trait):
    for seed in range(15):
        assert warnings(rolled(seed, traits=[trait])) == []


def test_a_fish_swims_and_does_not_run():
    for seed in range(50):
        fish = rolled(seed, form="fish")
        assert fish["swim"] > 0 == fish["movement"]
        assert "Strong Runner" not in str(fish)


@pytest.mark.parametrize("role", Role)
def test_a_role_makes_a_humanoid(role):
    assert rolled(1, role=role).role is role


def test_given_attributes_stay_and_a_seed_repeats():
    assert rolled(3, attributes={"str": -4})["str"] == -4
    assert rolled(3).recipe == rolled(3).recipe != rolled(4).recipe


def test_a_homebrew_form_is_rolled():
    ooze = load(Form, {"name": "Ooze", "gait": "crawler", "attacks": "slam"})
    assert " Ooze" in rolled(0, BUILT_IN.adding(FORMS, [ooze]), form="ooze").name


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"form": "wolf"}, "A wolf "),
        ({"name": "Old Grey Wolf"}, "Pack Tactics"),
        ({"type": "dragon"}, "fly"),
        ({"type": "goblin"}, "Humanoid (goblin)"),
        ({"type": "undead"}, "poisoned"),
        ({"type": "Humanoid (goblin)"}, "A goblin"),
    ],
)
def test_the_gms_own_word_picks_the_form(options, words):
    assert all(words in str(rolled(seed, **options)) for seed in range(10))


def test_an_unknown_form_is_refused_with_the_nearest():
    with pytest.raises(InputError, match="wolf"):
        rolled(1, form="wolff")


@pytest.fixture(scope="module")
def many():
    asked = [{}, {}, {"role": "shooter"}, {"ratings": "9-15"}]
    return [rolled(seed, **asked[seed % 4]) for seed in range(240)]


def test_whatever_it_chooses_to_do_costs_action_points_that_it_has(many):
    for creature in many:
        for action in creature.recipe.actions:
            if action.timing != "automatic":
                assert 0 < action.cost <= creature["action_points"], (creature, action.name)
        assert not re.search("free action|full action|/day|it saves", str(creature), re.I)


def test_every_condition_says_what_it_does(many):
    named = 0
    for creature in many:
        text = " ".join(str(creature).lower().split())
        for effect in (e for each in creature.all_actions() for e in each.effects if e.condition):
            named += 1
            assert f"{effect.condition.name} [" in text, text
    assert named > 200


def test_nothing_charges_or_pounces_with_a_shot(many):
    charges = [a for each in many for a in each.all_actions() if a.charge]
    assert charges and all(each.effects[0].attack == "melee" for each in charges)


def test_a_big_body_is_strong_and_its_blows_have_the_die_of_its_size(many):
    least = {Size.LARGE: (2, 5.5), Size.HUGE: (3, 6.5), Size.GARGANTUAN: (4, 10.5)}
    for creature in (each for each in many if each.size in least and not each.role):
        strength, die = least[creature.size]
        assert creature["str"] >= strength and creature["passive_armor"] >= 1
        assert all(each.damage.mean >= die + strength for each in creature.strikes), str(creature)


def test_a_low_level_priest_is_no_strongman():
    assert max(rolled(seed, body="priest", level=5)["str"] for seed in range(20)) <= 3


def test_only_a_beast_has_beastial_defense(many):
    assert {each.recipe.type for each in many if "Beastial Defense" in str(each)} == {"Beast"}


def test_a_reaction_is_printed_among_the_reactions(many):
    reacting = [(e, a) for e in many for a in e.recipe.actions if a.timing == "reaction"]
    assert reacting
    for creature, action in reacting:
        assert f"{action.name}. 2 action points" in str(creature).lower().split("reactions\n")[1]


def own_effects(creature):
    return [effect for action in creature.recipe.actions for effect in action.effects]


def test_every_condition_of_an_action_has_an_ending(many):
    pairs = [(a, e) for c in many for a in c.recipe.actions for e in a.effects if e.condition]
    endless = [a.note for a, e in pairs if not (e.rounds or e.condition.ends_on)]
    assert endless and all("fight" in each for each in endless)


def test_a_grab_has_one_ending(many):
    grabs = [e for c in many for a in c.recipe.attacks for e in a.effects if e.name == "grab"]
    assert grabs and all(each.rounds and not each.condition.ends_on for each in grabs)


def test_a_riposte_is_made_with_the_weapon_that_it_holds(many):
    blows = [(each, e) for each in many for e in own_effects(each) if e.attack == "melee"]
    assert blows
    for creature, blow in blows:
        weapons = [(each.name, each.damage, (each.type,)) for each in creature.strikes]
        assert (blow.name, blow.damage, blow.tags) in weapons


def test_a_sweep_goes_as_far_as_its_blows():
    giants = [rolled(seed, level=18, size="gargantuan") for seed in range(30)]
    sweeps = [a.target for e in giants for a in e.recipe.actions if a.target.area == "around"]
    assert sweeps and min(each.radius for each in sweeps) == 15


def test_the_largest_size_waits_for_the_highest_levels_and_can_still_fly():
    assert Size.GARGANTUAN not in {rolled(seed, body="hawk", level=14).size for seed in range(10)}
    for seed in range(10):
        assert rolled(seed, body="hawk", level=18, size="gargantuan")["fly"] >= 4


def test_a_small_creature_rolls_one_die_of_damage(many):
    small = [each for each in many if each.size is Size.SMALL and each["level"] <= 2]
    assert small and all(e.damage.pools[0].count == 1 for each in small for e in each.strikes)


def test_a_brute_is_strong_and_an_elemental_is_not_fat():
    for seed in range(20):
        assert rolled(seed, body="raider", level=3)["str"] >= 2
        assert "Thick Fat" not in str(rolled(seed, body="elemental"))


def test_tactics_measure_harm_by_vitality_and_health_together(many):
    tactics = " ".join(each.recipe.tactics for each in many)
    assert "half Vitality and Health" in tactics and " health" not in tactics


def test_a_fish_wrestles_no_one_to_the_ground():
    for seed in range(20):
        assert "prone" not in str(rolled(seed, body="shark", theme="wild", level=12))


def test_a_mage_wears_no_heavy_armor():
    assert max(rolled(seed, body="mage", level=16)["armor"] for seed in range(10)) <= 2
