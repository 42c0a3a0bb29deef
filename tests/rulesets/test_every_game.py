"""What the protocol promises, checked for each game alike."""

import json
from dataclasses import replace
from random import Random

import pytest
import yaml
from hypothesis import assume, given, reject
from hypothesis import strategies as st
from jsonschema import Draft202012Validator

import foewright
from foewright.core.content import BUILT_IN
from foewright.core.reports import rules_report
from foewright.core.shapes import dump, load, record_of
from foewright.files.bestiary import EXAMPLES
from foewright.files.recipes import recipe_data
from foewright.files.schema import homebrew_schema, recipe_schema
from foewright.operations.rerolling import generated, rerolled
from foewright.rulesets import IDS, ruleset
from tests.samples import ALL

every_game = pytest.mark.parametrize("game", IDS)
seeds = st.integers(0, 10**6)


@every_game
@given(seed=seeds, data=st.data())
def test_each_number_is_the_sum_of_its_steps_whatever_is_overridden(game, seed, data):
    creature = foewright.generate(game, seed=seed)
    name = data.draw(st.sampled_from([k for k, s in creature.stats.items() if s.value is not None]))
    recipe = replace(creature.recipe, adjust={name: 1})
    adjusted = creature.ruleset.build(recipe, BUILT_IN)
    (printed,) = json.loads(foewright.export(adjusted, "json").data)
    assert printed["stats"][name] == creature.stats[name].value + 1
    for key, steps in printed["explanations"].items():
        assert (printed["stats"][key] or 0) == sum(s["value"] for s in steps if s["applied"])


@every_game
@given(seed=seeds, words=st.text(max_size=30))
def test_recipe_to_yaml_to_recipe_loses_nothing(game, seed, words):
    rolled = foewright.generate(game, seed=seed)
    assert foewright.build(foewright.export(rolled, "yaml").data).recipe == rolled.recipe
    named = foewright.build(recipe_data(rolled) | {"tactics": words, "tags": ["x" + words]})
    for format in ("yaml", "json"):
        assert foewright.build(foewright.export(named, format).data).recipe == named.recipe


@every_game
def test_the_schemas_accept_what_is_typed_and_saved_and_refuse_a_stray_key(game):
    schema = recipe_schema(ruleset(game), BUILT_IN)
    Draft202012Validator.check_schema(schema)
    validator = Draft202012Validator(schema)
    typed = [ALL[IDS.index(game)], *(p.read_text("utf-8") for p in EXAMPLES.glob(f"{game}/*.yaml"))]
    saved = [recipe_data(foewright.generate(game, seed=seed)) for seed in range(15)]
    for recipe in [*map(yaml.safe_load, typed), *saved]:
        validator.validate(recipe)
    assert not validator.is_valid(saved[0] | {"colour": "red"})
    assert homebrew_schema(ruleset(game), BUILT_IN)["properties"]["ruleset"] == {"const": game}


@every_game
def test_built_in_entries_have_the_shape_of_homebrew(game):
    for catalogue in ruleset(game).catalogues:
        assert rules_report(ruleset(game), BUILT_IN, catalogue.topic).sheet.badge == catalogue.topic
        for entry in BUILT_IN[catalogue] if catalogue.extensible else ():
            assert load(catalogue.entry_type, dump(entry)) == entry


@every_game
def test_a_reroll_keeps_what_is_locked(game):
    first = foewright.generate(game, seed=3)
    locked = ["name", first.ruleset.rating_field]
    others = [rerolled(first, locked, Random(seed)) for seed in range(5)]
    assert {(each.name, each.rating) for each in others} == {(first.name, first.rating)}
    assert any(each.recipe != first.recipe for each in others)


@every_game
@given(seed=seeds)
def test_rescaling_up_and_back_restores_the_numbers(game, seed):
    creature = foewright.generate(game, seed=seed)
    ratings = list(creature.ruleset.ratings)
    assume(creature.rating in ratings[1:-1])
    try:
        up = foewright.rescale(creature, ratings[ratings.index(creature.rating) + 1], seed=1)
    except foewright.InputError as error:
        assert "limit" in str(error)  # a race that cannot reach the level
        reject()
    back = foewright.rescale(up.creature, creature.rating, seed=1).creature
    assert {k: s.value for k, s in back.stats.items()} == {
        k: s.value for k, s in creature.stats.items()
    }


@every_game
def test_the_examples_build_with_no_warning(game):
    examples = [foewright.build(path) for path in EXAMPLES.glob(f"{game}/*.yaml")]
    assert len(examples) >= 5
    assert not [f for each in examples for f in each.findings if f.level == "warning"]


@every_game
def test_rolling_survives_homebrew_that_empties_a_whole_catalogue(game):
    outcomes = set()
    for catalogue in filter(lambda each: each.extensible, ruleset(game).catalogues):
        needed = [field.name for field in record_of(catalogue.entry_type).fields if field.required]
        try:
            bare = [
                load(catalogue.entry_type, {name: dump(entry)[name] for name in needed})
                for entry in BUILT_IN[catalogue]
            ]
        except foewright.InputError:
            continue  # such homebrew is refused when it is read
        content = BUILT_IN.adding(catalogue, bare)
        for seed in range(40):
            try:
                outcomes.add(next(generated(ruleset(game), {}, Random(seed), content)).ruleset.id)
            except foewright.InputError as error:
                # A refusal blames the homebrew, or names the key that could not be filled.
                assert "homebrew" in str(error) or error.problems[0].path
    assert outcomes == {game}
