"""Ways to get an NPC or a procedure's report, and a test of frequencies."""

from collections import Counter
from functools import cache
from math import sqrt
from random import Random

from foewright.core.content import BUILT_IN
from foewright.core.procedure import procedures_of
from foewright.core.shapes import load
from foewright.files.recipes import creature_from
from foewright.rulesets.oed import RULESET
from foewright.rulesets.oed.options import GeneratorOptions


def npc(content=BUILT_IN, **fields):
    plain = {"ruleset": "oed", "name": "Maud Tanner", "class": "fighter", "level": 1}
    return creature_from(plain | {key.rstrip("_"): value for key, value in fields.items()}, content)


def build(recipe):
    return RULESET.build(recipe, BUILT_IN)


@cache
def recipes(count, seed=1, **options):
    rng, given = Random(seed), load(GeneratorOptions, options)
    return [RULESET.generate(given, rng, BUILT_IN) for _ in range(count)]


def rolled(count, seed=1, **options):
    return [build(recipe) for recipe in recipes(count, seed, **options)]


def run(name, seed=1, **inputs):
    procedure = next(each for each in procedures_of(RULESET) if each.name == name)
    return procedure.run(load(procedure.inputs, inputs), Random(seed), BUILT_IN)


def numbers(creature):
    return {key: stat.value for key, stat in creature.stats.items()}


def warnings(creature):
    return [finding.message for finding in creature.findings if finding.level == "warning"]


def assert_odds(results, weights):
    """Each result comes up within four standard errors of its weight, and no other at all."""
    counts, whole = Counter(results), sum(weights.values())
    total = counts.total()
    assert counts.keys() <= weights.keys()
    for result, weight in weights.items():
        chance = weight / whole
        error = sqrt(total * chance * (1 - chance))
        assert abs(counts[result] - total * chance) <= 4 * error + 1, (result, counts)
