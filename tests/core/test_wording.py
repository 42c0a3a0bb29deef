"""An action in one line."""

import pytest

from foewright.core.combat.actions import Action, Effect
from foewright.core.combat.conditions import Condition
from foewright.core.combat.wording import action_line
from foewright.core.dice import Dice


@pytest.mark.parametrize(
    ("name", "costs", "line"),
    [
        ("bite", {"Action Points": 4}, "costs 4 Action Points"),
        ("rally", {"Resolve Points": 1}, "costs 1 of its Resolve Points"),
        ("Hold Person", {"hold person": 1}, "costs 1 of its uses"),
        ("fire breath", {"breath": 1}, "costs 1 of its uses"),
        ("quake", {"ki": 2, "mana": 3}, "costs 2 ki and 3 mana"),
    ],
)
def test_a_cost_is_plain_english(name, costs, line):
    assert action_line(Action(name=name, costs=costs)) == line


def test_an_attack_with_no_roll_and_no_name_is_an_automatic_hit():
    dart = Effect(attack="automatic", damage=Dice.parse("1d4+1"), tags=("magic",), times=5)
    assert action_line(Action(effects=(dart,))) == "5 × automatic hit (1d4+1 magic)"


def test_a_rule_that_its_condition_names_is_not_told_twice():
    effect = Effect(condition=Condition(name="possessed"), special="possess")
    assert action_line(Action(effects=(effect,))) == "possessed"
