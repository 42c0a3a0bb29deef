import pytest

from foewright.rulesets.unbound.combat.budget import (
    EquipmentQuality,
    FoeGroup,
    by_level_gap,
    by_size_and_numbers,
)
from foewright.rulesets.unbound.tables import Size
from tests.rulesets.unbound.samples import cases, from_case, numbers, speeds


def results(creature):
    (attack,) = creature.attacks
    return numbers(creature) | {
        "movement": speeds(creature),
        "health_plus_vitality": creature["total_health"],
        "to_hit": attack.bonus,
        "damage": attack.damage,
        "average_damage": attack.details["average"],
        "attack_cost": [attack.details["cost"], attack.details["frenzy_cost"]],
    }


@pytest.mark.parametrize("position", range(8))
def test_constructed_creatures(position):
    case = cases("constructed")[position]
    got = results(from_case(case["inputs"]))
    assert {name: got[name] for name in case["expected"]} == case["expected"]


@pytest.mark.parametrize("position", range(6))
def test_published_beasts_but_for_their_three_departures(position):
    case = cases("published")[position]
    got = results(from_case(case["inputs"], size_affects_speeds=False))
    assert {name: got[name] for name in case["printed"]} == case["printed"] | case[
        "formula_differs"
    ]


@pytest.mark.parametrize("position", range(8))
def test_encounters(position):
    case = cases("encounters")[position]
    given, foes = case["inputs"], []
    for number, level, size in given["monsters"]:
        for equipment in EquipmentQuality:
            unusual = given.get("better", 0) + given.get("worse", 0)
            share = number - unusual if equipment == "usual" else given.get(equipment, 0)
            foes.append(FoeGroup("foe", share, level, Size(size.lower()), equipment))
    party = given["party"]
    a = by_size_and_numbers(
        party, foes, gear=given.get("gear", 0), teamwork=given.get("teamwork", 0)
    )
    b = by_level_gap(party, foes)
    assert case["expected"] == {
        "level_sum": a.level_sum,
        "after_size": sum(step.value for step in a.steps if "foe" in step.label),
        "rule_a_raw": a.unrounded,
        "rule_a": a.value,
        "budget_a": a.budget,
        "rule_b": b.value,
        "budget_b": b.budget,
    }
