"""Steering a random creature by options and by a few words."""

import json
from pathlib import Path

import pytest

import foewright
from foewright.core.errors import InputError
from foewright.rulesets import IDS
from tests.samples import cli

every_game = pytest.mark.parametrize("game", IDS)


def rolled(game, count=6, **options):
    return [foewright.generate(game, seed=seed, **options) for seed in range(count)]


@every_game
def test_a_few_words_give_the_theme_the_body_and_the_role(game):
    for creature in rolled(game, words="A frost spider ambusher"):
        assert "Frost Spider" in creature.name
        assert {"frost", "spider", "ambusher"} <= {*creature.recipe.tags}


@every_game
def test_options_steer_as_words_do_and_tags_are_kept(game):
    options = {"theme": "plague", "habitat": "swamp", "role": "boss", "tags": ["act two"]}
    for creature in rolled(game, **options):
        assert {"plague", "marsh", "leader", "act two"} <= {*creature.recipe.tags}


@every_game
@pytest.mark.parametrize("typed", ["3-5", "5 to 3", "3–5", "3..5"])
def test_a_range_of_ratings_is_kept(game, typed):
    assert {int(each.rank) for each in rolled(game, 12, ratings=typed)} == {3, 4, 5}


@pytest.mark.parametrize("typed", ["three", "3-", "1-2-3-4", "0-900"])
def test_a_bad_range_is_refused(typed):
    with pytest.raises(InputError, match="not a range of ratings"):
        rolled("starfinder", ratings=typed)


def test_of_two_bodies_the_last_is_the_body():
    assert "Spider" in rolled("adnd2e", 1, words="giant spiders")[0].name
    assert "Frost Giant" in rolled("adnd2e", 1, words="frost giant")[0].name


@every_game
def test_a_monster_with_a_calling_is_that_monster_in_the_callings_role(game):
    for creature in rolled(game, 3, words="skeleton archer"):
        assert {"skeleton", "shooter"} <= {*creature.recipe.tags}


def test_an_undead_beast_is_undead_and_one_of_the_sea_swims():
    assert rolled("starfinder", 1, words="undead wolf")[0].type == "undead"
    assert rolled("unbound", 1, words="zombie bear")[0].recipe.type == "Undead"
    assert rolled("unbound", 1, words="sea wolf")[0]["swim"] >= 3


def test_the_gms_own_words_make_the_name():
    assert rolled("adnd2e", 1, words="Ice-Kraken guardian")[0].name == "Ice Kraken"


def test_each_unknown_word_is_named():
    output = cli("new", "unbound", "frost spidr xyzzy", status=1).output
    assert "'spidr'; did you mean 'spider'" in output
    assert "'xyzzy'" in output
    assert "'frost'" not in output


def test_words_need_no_quotes_on_the_command_line():
    (data,) = json.loads(cli("new", "unbound", "frost", "spider", "-f", "json").output)
    assert "Frost Spider" in data["name"]


def test_a_homebrew_theme_is_a_word_like_any_other(home):
    manual = (Path(__file__).parents[2] / "docs" / "random.md").read_text("utf-8")
    (home / "homebrew").mkdir(parents=True)
    (home / "homebrew" / "amber.yaml").write_text(manual.split("```yaml")[1].strip("`\n"), "utf-8")
    block = cli("new", "unbound", "amber beetle guardian", "--level", "3").output
    assert block.startswith("Amber Beetle")
    assert "glaze on its shell" in block
    assert "Resin Spray. 6 Action Points" in block


@pytest.mark.parametrize("game", ["starfinder", "oed", "adnd2e"])
def test_the_stock_tag_caster_is_a_word_for_one_with_spells(game):
    assert "Spells" in cli("new", game, "caster", "--seed", 1).stdout


def test_the_word_monster_asks_for_any_kind_but_a_person():
    kinds = {foewright.generate("oed", seed=n, words="monster").kind for n in range(40)}
    assert kinds >= {"animal", "beast", "undead"} and "men" not in kinds
    assert foewright.generate("oed", seed=1, words="undead monster").kind == "undead"
