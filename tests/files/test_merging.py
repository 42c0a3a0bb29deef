"""How a variant's keys are laid over its base's."""

from contextlib import suppress
from dataclasses import replace
from itertools import pairwise

import pytest
from jsonschema import Draft202012Validator

import foewright
from foewright.core.content import BUILT_IN
from foewright.core.errors import InputError
from foewright.files.merging import changes_from
from foewright.files.recipes import recipe_data, to_yaml
from foewright.files.schema import recipe_schema
from foewright.rulesets import IDS, ruleset

BASE = """\
ruleset: starfinder
name: Runner
cr: 1
type: aberration
attacks: [survival knife, {name: claw, type: slashing}, flame pistol]
armor: second skin
resistances: {fire: 5, cold: 5}
set: {hp: 33}
tags: [cinder, gang]
---
extends: runner
"""


def variant(changes):
    return foewright.build_all(BASE + changes)[1]


@pytest.mark.parametrize(
    ("changes", "key", "value"),
    [
        ("cr: 4", "armor", "second skin"),
        ("cr: 4", "name", "Runner"),
        ("Challenge Rating: 4", "cr", 4),
        ("armor:", "armor", None),
        ("Armour: null", "armor", None),
        ("tags: [boss]", "tags", ["boss"]),
        ("tags: []", "tags", None),
        ("tags: {add: boss}", "tags", ["cinder", "gang", "boss"]),
        ("tags: {Add: [a, b], remove: GANG}", "tags", ["cinder", "a", "b"]),
        ("weapons: {remove: [claw, flame pistol]}", "attacks", ["survival knife"]),
        (
            "attacks: {add: {name: Claw, type: fire}, remove: flame pistol}",
            "attacks",
            ["survival knife", {"name": "Claw", "type": ["fire"]}],
        ),
        ("resistances: {Fire: 10, acid: 5}", "resistances", {"Fire": 10, "cold": 5, "acid": 5}),
        ("resistances: acid 5", "resistances", {"fire": 5, "cold": 5, "acid": 5}),
        ("resistances: {fire: null}", "resistances", {"cold": 5}),
        ("resistances:", "resistances", None),
        ("hp: 50", "set", {"hp": 50}),
    ],
)
def test_each_kind_of_key_merges_as_the_manual_says(changes, key, value):
    assert recipe_data(variant(changes)).get(key) == value


def test_a_printed_attack_joins_those_of_the_base():
    names = [attack.name for attack in variant("melee: bite +9 (1d6+4 P)").attacks]
    assert sorted(names) == ["bite", "claw", "flame pistol", "survival knife"]


def test_removing_what_the_base_lacks_is_a_warning():
    findings = variant("tags: {remove: gnag}\nset: {eac: null}").findings
    assert [each.message for each in findings if each.level == "warning"][:2] == [
        "its base has no 'gnag' under tags to remove",
        "its base has no 'eac' under set to remove",
    ]


def test_a_number_set_for_the_bases_rating_is_pointed_out():
    assert any("its base sets HP" in each.message for each in variant("cr: 4").findings)
    freed = variant("cr: 4\nset: {hp: null}")
    assert freed["hp"] == 50  # Table 1, for a combatant
    assert not any("its base sets" in each.message for each in freed.findings)


def test_all_of_a_variants_mistakes_are_given_with_its_own_lines():
    with pytest.raises(InputError) as refusal:
        variant("sizee: large\ntemplates: {add: [nonesuch]}\nadjust: {hp: many}")
    assert [problem.line for problem in refusal.value.problems] == [12, 13, 14]


@pytest.mark.parametrize("game", IDS)
def test_the_differences_from_any_base_give_the_variant_back(game):
    creatures = [foewright.generate(game, seed=seed) for seed in range(12)]
    pairs = list(pairwise(creatures))
    for seed, base in enumerate(creatures):
        rating = base.ruleset.ratings[4 + seed % 5]
        with suppress(InputError):  # a dwarf has a level limit
            pairs.append((base, foewright.rescale(base, rating, seed=seed).creature))
    for base, other in [*pairs, *((b, a) for a, b in pairs)]:
        changes = {"extends": base.name, **changes_from(base.recipe, other.recipe)}
        _, rebuilt = foewright.build_all(to_yaml([recipe_data(base), changes]))
        assert rebuilt.recipe == other.recipe


def test_only_the_differences_are_kept():
    base = variant("").recipe
    changed = replace(base, tags=("gang", "boss"), armor="", resistances={"fire": 9})
    assert changes_from(base, changed) == {
        "name": "Runner",
        "armor": None,
        "resistances": {"fire": 9, "cold": None},
        "tags": {"add": ["boss"], "remove": ["cinder"]},
    }


def test_the_schema_takes_a_variant_without_its_bases_keys():
    validator = Draft202012Validator(recipe_schema(ruleset("oed"), BUILT_IN))
    assert validator.is_valid({"ruleset": "oed", "extends": "maud", "tags": {"add": ["x"]}})
    assert not validator.is_valid({"ruleset": "oed", "tags": ["x"]})
