import json

import pytest

from tests.reference import reference
from tests.rulesets.semiautomagic.samples import monster, run, warnings, weak_to

SCORES = ("str", "dex", "end", "int", "spi")
CONDITIONS = {"location": "head", "damage_type": "piercing", "material": "wood", "unique": "a key"}
STATS = {"cost": "ability_cost", "reward": "drawback_reward", "net": "net_cost"} | {
    name: name
    for name in (
        *("cr", "rank_pool", "ranks_paid", "ranks_left", "toughness", "min_toughness", "will"),
        *("min_will", "target", "attack", "defence_dc", "stealth"),
    )
}


def examples():
    return json.loads(reference("rules/semiautomagic/examples.json"))


def repeated(name, blank, counts):
    return [{name: {blank: subject, "times": times}} for subject, times in counts.items()]


def from_inputs(given):
    abilities = [{"invulnerable": {k: CONDITIONS[k]}} for k in given.get("invulnerable", ())]
    abilities += [name for name in ("regeneration", "summonable", "large") if name in given]
    named = {
        "possess": "possession",
        "tough": "tough",
        "immune": "immune",
        "dominate_cost": "dominate",
    }
    abilities += [{name: given[key]} for key, name in named.items() if key in given]
    abilities += repeated("ability boost", "score", given.get("boost", {}))
    abilities += repeated("fast", "mode", given.get("fast", {}))
    weapons = dict(zip(("bite", "tail"), given["weapons"], strict=False))
    for what in ("damage", "reach"):
        steps = {name: w[f"{what}_steps"] for name, w in weapons.items() if f"{what}_steps" in w}
        abilities += repeated(f"{what} increase", "weapon", steps)
    abilities += [{"poison": name} for name, w in weapons.items() if "poison" in w]
    drawbacks = ["small"] * given.get("small", 0) + repeated("slow", "mode", given.get("slow", {}))
    drawbacks += repeated("ability drain", "score", given.get("drain", {}))
    for each in given.get("vulnerabilities", ()):
        counters = "immune" if "ability_countered" in each["effects"] else None
        common = each.get("extremely_common")
        drawbacks.append(
            weak_to(each["source"], *each["effects"], counters=counters, extremely_common=common)
        )
    return monster(
        *abilities,
        level=given["level"],
        scale=given["scale"],
        scores=dict(zip(SCORES, given["base"], strict=True)),
        speeds=given["base_speed"],
        attacks=list(weapons),
        drawbacks=drawbacks,
        armour=given.get("worn_armour"),
        skills={"weapon skill": 2 * given["weapon_skill_bonus"]},
    )


@pytest.mark.parametrize("number", range(9))
def test_creature(number):
    case = examples()["creatures"][number]
    built = from_inputs(case["inputs"])
    assert built["wrestle"] == built["fortitude"]
    assert not warnings(built)
    assert case["expected"] == {name: built[stat] for name, stat in STATS.items()} | {
        "unused_reward": built["net_cost"] - built["ability_cost"] + built["drawback_reward"],
        "scores": [built[score] for score in SCORES],
        "wrestle_fortitude": built["wrestle"],
        "carry_multiplier": built.stats["carrying"].value,
        "weapons": [f"{each.damage} {each.reach}" for each in built.weapons],
        "speed_squares": built.speeds,
        "speed_metres": {mode: n * built.square_metres for mode, n in built.speeds.items()},
    }


def test_hits():
    zombie = from_inputs(examples()["creatures"][0]["inputs"])
    for case in examples()["hits_on_invulnerable_toughness_10"]:
        location = "head" if case["meets_all_conditions"] else "arm"
        report = run("hit", zombie, damage=case["damage"], location=location)
        assert report.data["outcome"] == case["result"]
