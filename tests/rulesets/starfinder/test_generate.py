from dataclasses import replace
from functools import cache
from random import Random

import pytest

from foewright.core.content import BUILT_IN
from foewright.core.shapes import load
from foewright.rulesets.starfinder import RULESET
from foewright.rulesets.starfinder.catalogues.bodies import SIGNATURES
from foewright.rulesets.starfinder.options import GeneratorOptions
from foewright.rulesets.starfinder.tables.terms import CRS, MENTAL, SCORES
from tests.rulesets.starfinder.samples import warnings
from tests.rulesets.starfinder.test_recipes import NAMES, reread


def rolled(seed, **options):
    recipe = RULESET.generate(load(GeneratorOptions, options), Random(seed), BUILT_IN)
    return RULESET.build(recipe, BUILT_IN)


@cache
def thousand():
    return [rolled(seed, cr=CRS[seed % len(CRS)]) for seed in range(1000)]


def test_a_thousand_creatures_break_no_guideline():
    assert [(c, c.findings) for c in thousand() if c.findings] == []
    assert {c.type for c in thousand()} == set(NAMES["types"])
    assert {c.class_ for c in thousand()} == {"", *NAMES["classes"]}
    assert len({c.name for c in thousand()}) > 800


def test_random_creatures_are_coherent():
    for creature in thousand():
        best = max(creature[score] for score in SCORES)
        assert creature.strikes and creature.speeds
        if creature.array == "spellcaster":
            assert creature.spells and best in [creature[score] for score in MENTAL]
        if creature.type in ("animal", "ooze", "vermin"):
            assert not creature.languages and not creature.spells and not creature.armor
            assert not creature.gear or "cybernetic" in creature.recipe.templates
        if "aquatic" in creature.subtypes:
            assert "swim" in creature.speeds
        if creature.feature("trample"):
            assert creature["space"] >= 10
        assert not creature.defenses.vulnerabilities & creature.defenses.immunities
        assert not creature.defenses.vulnerabilities & creature.defenses.resistances.keys()


def test_bodies_have_skills_and_abilities_that_they_could_use():
    for creature in thousand():
        if creature.type == "magical beast" and creature.array != "spellcaster":
            assert not {"Culture", "Physical Science", "Diplomacy"} & creature.skills.keys()
        if "swarm" in creature.subtypes:
            assert not creature.feature("unflankable") and not creature.feature("trample")
        if creature.feature("sonic resonance"):
            assert any("sonic" in each.types for each in creature.strikes)
        if creature.specialties[:1] == ("sharpshoot",):
            assert creature.strikes[0].kind == "ranged"
        if "can't speak" in str(creature):
            assert "bargains" not in creature.recipe.tactics


def test_most_monsters_have_an_ability_of_their_own():
    monsters = [each for each in thousand() if each.type != "humanoid" and not each.class_]
    texts = [str(each) for each in monsters]
    assert sum("SPECIAL ABILITIES" in text for text in texts) > len(monsters) / 2
    assert not any("{" in text for text in texts)
    assert not {*NAMES["signatures"]} & {name.lower() for name in NAMES["abilities"]}


@pytest.mark.parametrize("name", NAMES["signatures"])
def test_a_signature_that_homebrew_lists_can_be_rolled(name):
    signature = replace(SIGNATURES.built_in[name], name="my own", min_cr=0, follows=())
    only = [replace(each, suits=()) for each in SIGNATURES.built_in]
    content = BUILT_IN.adding(SIGNATURES, [*only, replace(signature, suits=("animal",))])
    options = load(GeneratorOptions, {"type": "animal", "cr": 5})
    recipes = (RULESET.generate(options, Random(seed), content) for seed in range(20))
    recipe = next(each for each in recipes if "my own" in [p.name for p in each.abilities])
    assert not warnings(RULESET.build(recipe, content))


def test_signatures_suit_bodies_that_exist():
    for each in SIGNATURES.built_in:
        assert {*each.suits} <= {*NAMES["types"], *NAMES["bodies"]}
        assert {*each.follows} <= {*NAMES["attacks"]}


def test_the_same_seed_gives_the_same_creature_and_it_can_be_saved():
    for seed in range(40):
        assert rolled(seed).recipe == rolled(seed).recipe == reread(rolled(seed)).recipe


@pytest.mark.parametrize(
    ("option", "topic"),
    [
        ("type", "types"),
        ("subtypes", "subtypes"),
        ("race", "races"),
        ("class", "classes"),
        ("specialty", "specialties"),
        ("templates", "templates"),
    ],
)
def test_whatever_is_asked_for_is_kept_and_the_rest_suits_it(option, topic):
    for name in NAMES[topic]:
        for seed in range(4):
            creature = rolled(f"{name}{seed}", **{option: name})
            had = (creature.type, creature.race, creature.class_, *creature.specialties)
            assert name in (*had, *creature.subtypes, *creature.recipe.templates)
            assert warnings(creature) == [], creature.recipe


def test_nothing_big_is_a_swarm():
    for seed in range(40):
        assert "swarm" not in rolled(seed, type="animal", size="Colossal").subtypes


def test_every_type_in_every_array():
    for type_ in NAMES["types"]:
        for array in ("combatant", "expert", "spellcaster"):
            for seed in range(4):
                assert warnings(rolled(seed, type=type_, array=array)) == [], (type_, array)


def test_locking_a_creatures_choices_keeps_them():
    fields = GeneratorOptions.__dataclass_fields__
    for creature in thousand()[:60]:
        locked = {k: v for k, v in RULESET.recipe_data(creature.recipe).items() if k in fields}
        again = rolled("other", **locked, **{"class": creature.class_})
        assert (again.name, again.recipe.attacks) == (creature.name, creature.recipe.attacks)
        assert warnings(again) == []
