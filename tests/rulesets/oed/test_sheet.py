from dataclasses import replace

import pytest

from foewright.core.content import BUILT_IN
from foewright.core.errors import InputError
from foewright.files.recipes import recipe_data
from foewright.rulesets.oed import RULESET
from tests.rulesets.oed.samples import assert_odds, build, npc, recipes, rolled


def handout(creature):
    return creature.for_players(BUILT_IN)


def test_the_roster_line():
    maud = npc(
        level=2,
        alignment="chaotic",
        public_alignment="lawful",
        scores={"str": 15, "con": 13},
        hit_rolls=[6, 4],
        armor="chain",
        weapons="sword",
        personality="blunt",
    )
    assert RULESET.roster_line(maud) == (
        "Maud Tanner, Human Fighter 2: AC 5, MV 12, HD 2, hp 12, Atk sword +3 (1d8+1); "
        "Str 15, Int 10, Wis 10, Dex 10, Con 13, Cha 10; Chaotic (passes for Lawful); "
        "Personality: blunt; Gear: chain, sword."
    )


def test_a_handout_has_what_players_need_and_no_secret():
    spy = npc(
        alignment="chaotic",
        secret="informer",
        tactics="betrays",
        tags="cultist",
        personality="blunt",
        weapons="mace",
    )
    shown = handout(spy)
    for wanted in ("Neutral", "Morale +1", "Treasure share: half", "blunt", "mace"):
        assert wanted in str(shown)
    everything = f"{shown} {vars(shown)} {RULESET.roster_line(shown)} {RULESET.vitals(shown)}"
    for secret in ("chao", "passes", "informer", "betrays", "cultist"):
        assert secret not in everything.lower()
    with pytest.raises(InputError):
        recipe_data(shown)


def test_a_chaotic_handout_equals_that_of_an_honest_twin():
    for spy in rolled(100, alignment="chaotic"):
        twin = replace(spy.recipe, alignment=spy.recipe.public_alignment, public_alignment=None)
        assert handout(spy) == handout(build(twin))


def test_nothing_else_that_is_rolled_depends_on_the_true_alignment():
    for seed in range(100):
        (spy,) = recipes(1, seed, alignment="chaotic")
        (honest,) = recipes(1, seed, alignment=spy.public_alignment)
        assert replace(spy, alignment=honest.alignment, public_alignment=None) == honest


@pytest.mark.parametrize("claimed_alignment", ["lawful", "neutral"])
def test_one_in_six_is_chaotic_whatever_it_claims(claimed_alignment):
    made = [each for each in recipes(6000, level=1) if each.claimed_alignment == claimed_alignment]
    assert_odds([each.alignment for each in made], {claimed_alignment: 5, "chaotic": 1})


def test_an_items_further_power_is_explained():
    owner = npc(magic_items=[{"name": "ring of waking", "powers": ["throws its voice"]}])
    assert "Throws its voice. Its bearer can speak from any spot within 30 ft." in str(owner)
