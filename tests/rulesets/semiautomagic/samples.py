from random import Random

from foewright.core import shapes
from foewright.core.content import BUILT_IN
from foewright.core.procedure import procedures_of
from foewright.files.recipes import creature_from
from foewright.rulesets.semiautomagic import RULESET


def monster(*abilities, content=BUILT_IN, **fields):
    recipe = {"ruleset": "semiautomagic", "name": "Test", "level": 1, "abilities": list(abilities)}
    return creature_from(recipe | fields, content)


def weak_to(source, *effects, **more):
    return {"vulnerability": {"source": source, "effects": list(effects), **more}}


def warnings(creature):
    return [each.message for each in creature.findings if each.level == "warning"]


def run(name, creature, **inputs):
    procedure = next(each for each in procedures_of(RULESET) if each.name == name)
    loaded = shapes.load(procedure.inputs, {"creature": creature, **inputs})
    return procedure.run(loaded, Random(1), BUILT_IN)


def rolled(seed, content=BUILT_IN, **options):
    loaded = shapes.load(RULESET.options_type, options, content)
    return RULESET.build(RULESET.generate(loaded, Random(seed), content), content)
