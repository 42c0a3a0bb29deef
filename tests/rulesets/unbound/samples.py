"""Short ways to make creatures, and the worked cases of the reference files as recipes."""

import json
from random import Random

from foewright.core.content import BUILT_IN
from foewright.core.shapes import load
from foewright.files.recipes import creature_from
from foewright.rulesets.unbound import RULESET
from foewright.rulesets.unbound.options import GeneratorOptions
from tests.reference import reference

SPEEDS = ("fly", "swim", "climb", "burrow")


def make(content=BUILT_IN, **fields):
    return creature_from({"ruleset": "unbound", "name": "Test", "level": 1, **fields}, content)


def rolled(seed, content=BUILT_IN, **options):
    recipe = RULESET.generate(load(GeneratorOptions, options, content), Random(seed), content)
    return RULESET.build(recipe, content)


def numbers(creature):
    return {name: stat.value for name, stat in creature.stats.items()}


def speeds(creature):
    return {"ground": creature["movement"]} | {
        s: creature[s] for s in SPEEDS if s in creature.stats
    }


def warnings(creature):
    return [each.message for each in creature.findings if each.level == "warning"]


def cases(kind):
    return json.loads(reference("rules/unbound/examples.json"))[kind]


def from_case(given, **more):
    rank, bonus = given.get("armor_skill", (1, 2))
    skills = {"armor" if given.get("armor") else "unarmored": {"rank": rank, "bonus": bonus}}
    for skill, name in (("combat", "attack_skill"), ("mobility", "mobility"), ("body", "body")):
        if f"{name}_bonus" in given:
            skills[skill] = {"rank": given[f"{name}_bonus"] // 2}
    swims = "swimmer" if "swim" in given.get("extra", ()) else "flier"
    attack = {
        "name": "hit",
        "attribute": given.get("attack_with"),
        "cost": given.get("attack_cost"),
    }
    if "damage_die" in given:
        attack["damage"] = f"1d{given['damage_die']}"
    scores = dict(zip(("str", "end", "dex", "agl"), given["str_end_dex_agl"], strict=True))
    return make(
        level=given["level"],
        size=given["size"],
        type="humanoid" if "role_die" in given else "beast",
        role={4: "caster", 10: "brute"}.get(given.get("role_die")),
        caster=bool(given.get("caster")),
        variants=["work"] * given.get("work_variant", 0),
        attributes=scores | {"cun": given.get("cun", 0)},
        skills=skills,
        armor=given.get("armor"),
        shield=given.get("shield"),
        health_boost=given.get("hb"),
        ap_dice=given.get("ap_dice"),
        gait=given["ground"].replace("flier_swimmer", swims),
        modes=given.get("extra"),
        traits=[{"thick fat": "end"} if "Fat" in t else t for t in given.get("traits", ())],
        attacks=[attack],
        target_attribute=given.get("target_with"),
        **more,
    )
