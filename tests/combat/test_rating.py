"""Measured ratings, what moves them, and tuning."""

import json
from random import Random
from statistics import harmonic_mean

import pytest
import yaml

import foewright
from foewright.combat import ratings
from foewright.combat.equivalence import _rating
from foewright.combat.rating import measure
from foewright.combat.search import crossing
from foewright.combat.trial import Trial
from foewright.core.combat.yardstick import yardstick_of
from foewright.core.content import BUILT_IN
from foewright.rulesets import ruleset
from foewright.simulation.tally import UNWATCHED
from tests.samples import cli

OGRE = {"ruleset": "oed", "name": "Brute", "hit_dice": "4+1", "ac": 5, "damage": "1d6+2"}
TROOPER = {"ruleset": "starfinder", "name": "Trooper", "cr": 5}


def test_a_crossing_is_found_from_any_start():
    rng = Random(1)
    for _ in range(200):
        size = rng.randint(1, 60)
        first, start = rng.randint(0, size), rng.randint(-3, size + 3)
        assert crossing(first.__le__, start, size) == first


def test_the_interval_holds_the_exact_rating_19_times_in_20():
    """The fights are coins here, with odds that make `worth / level` characters an even match."""
    rng, held = Random(1), 0

    def chance(level, ratio):
        return 1 / (1 + (worth / level / ratio) ** 3.5)

    def play(recruits, characters, foes, copies, seed, fights):
        return sum(rng.random() < chance(recruits.start, characters / copies) for _ in fights)

    levels = [range(level, level + 1) for level in range(1, 13)]
    ratios = [*range(1, 13), *(1 / each for each in range(2, 13))]
    for _ in range(300):
        worth = rng.uniform(1.5, 11)
        nearest = [
            level * min(ratios, key=lambda each: abs(chance(level, each) - 0.5))
            for level in range(1, 13)
        ]
        found = _rating(play, levels, range(1), 4, Trial(100, 0, 1, UNWATCHED))
        held += found.low - 1e-9 <= harmonic_mean(nearest) <= found.high + 1e-9
    assert 0.93 <= held / 300 <= 0.99


def test_unbounds_scale_follows_threat_and_not_the_plain_creatures_size():
    """The plain beast grows a size at level 7, and hardly changes from level 12 to 15."""
    rules = ruleset("unbound")
    plain = (rules.build(yardstick_of(rules).plain(each), BUILT_IN) for each in (6, 7, 12, 15))
    six, seven, twelve, fifteen = (measure(each, quick=True).measured for each in plain)
    assert seven - six > 2 > 1 > fifteen - twelve


@pytest.mark.parametrize("game", ["starfinder", "adnd2e", "unbound", "semiautomagic"])
def test_a_plain_creature_measures_as_printed_and_is_stronger_with_more_damage(game):
    rules = ruleset(game)
    plain = rules.build(yardstick_of(rules).plain(5), BUILT_IN)
    assert measure(plain, quick=True).measured == pytest.approx(5)
    more = {key: 5 for key in plain.stats if key.endswith("_damage")}
    stronger = foewright.build(rules.recipe_data(plain.recipe) | {"adjust": more})
    rating = measure(stronger, quick=True)
    assert 5 < rating.low <= rating.measured <= rating.high


def test_the_printed_rating_does_not_enter_the_measured_one():
    """A CR 2 creature that has been given every number of a CR 5 one."""
    body = {"attacks": [{"name": "bite", "damage": "1d8+10"}]}
    real = foewright.build(TROOPER | body)
    keys = ("hp", "eac", "kac", "fort", "ref", "will", "init", "bite_attack")
    disguised = foewright.build(TROOPER | body | {"cr": 2, "set": {k: real[k] for k in keys}})
    assert measure(disguised).measured == pytest.approx(measure(real).measured, abs=0.5)


@pytest.mark.parametrize(
    ("numbers", "reference"),
    [
        ({"hit_dice": 1, "kind": "men", "ac": 6, "damage": "1d6"}, 0.92),
        ({}, 2.99),
        ({"hit_dice": 8, "ac": 2, "attacks": 2, "damage": "2d6"}, 10.5),
    ],
)
def test_equivalent_hit_dice_agree_with_the_published_procedure(numbers, reference):
    """The references were measured with the procedure's own program, at 1,000 fights a step."""
    data = foewright.rate(foewright.build(OGRE | numbers), 1000).data
    assert data["measured"] == pytest.approx(reference, rel=0.1)
    assert data["printed"] is None


def test_a_rating_is_the_same_alone_or_among_others_and_on_any_threads():
    others = [OGRE | {"special": [each]} for each in ("summon vermin", "spells", "death gaze")]
    creatures = [foewright.build(each) for each in (*others, OGRE)]
    together = ratings.rate(creatures, threads=2)
    assert [each.rating for each in together] == [measure(each) for each in creatures]
    assert all(each.rating.low > together[-1].rating.high for each in together[:-1])


def test_a_monster_with_no_attack_is_worth_next_to_nothing():
    assert measure(foewright.build(OGRE | {"attacks": 0})).high < 0.5


def test_the_reasons_name_what_matters_and_nothing_else():
    monster = foewright.build(OGRE | {"ehd": 3, "special": ["paralysis", "flight", "charge"]})
    report = foewright.rate(monster, why=True)
    (reason,) = report.data["reasons"]
    assert reason["part"] == "Paralysis"
    assert reason["adds"] > 1


def test_the_command_gives_a_list_and_fills_in_a_missing_ehd(tmp_path):
    path = tmp_path / "monsters.yaml"
    path.write_text(yaml.safe_dump_all([OGRE, TROOPER, OGRE | {"ehd": 9}]))
    listed = json.loads(cli("rate", path, "-f", "json").stdout)
    assert [list(each) for each in listed] == [["name", "printed", "measured", "low", "high"]] * 3
    assert [each["printed"] for each in listed] == [None, 5, 9]
    assert "weaker than printed" in cli("rate", path).stdout
    brute, _, stated = foewright.build_all(cli("rate", path, "-f", "yaml").stdout)
    assert (brute["xp"], stated["xp"]) == (300, 900)


def test_tuning_changes_nothing_that_is_right_and_one_thing_where_one_will_do():
    assert foewright.tune(foewright.build(TROOPER)).changes == ()
    tuned = foewright.tune(foewright.build(TROOPER | {"adjust": {"hp": 50}}))
    assert tuned.before.measured > 5.5
    assert list(tuned.creature.recipe.adjust) in ([], ["hp"])
    assert len(tuned.changes) == 1
    assert measure(tuned.creature, seed=1).measured == pytest.approx(5, abs=0.6)


@pytest.mark.parametrize("recipe", [TROOPER, OGRE])
def test_tuning_to_another_rating_prints_and_measures_as_that(recipe):
    tuned = foewright.tune(foewright.build(recipe), 7)
    assert ratings.printed_rating(tuned.creature) == 7
    assert measure(tuned.creature, seed=1).measured == pytest.approx(7, abs=0.8)


@pytest.mark.parametrize("to", ["26", "0", "1/0", "seven", "1e999999", ""])
def test_a_rating_that_the_game_lacks_is_refused(to):
    with pytest.raises(foewright.InputError, match="is no CR from 1/3 to 25"):
        foewright.tune(foewright.build(TROOPER), to)
