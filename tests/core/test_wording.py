"""An action in one line."""

import pytest

import foewright
from foewright import rulesets
from foewright.core.combat.actions import Action, Effect, Target, Terms
from foewright.core.combat.conditions import Condition
from foewright.core.combat.wording import action_line, action_text, effect_line
from foewright.core.dice import Dice
from foewright.core.words import percent_within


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


HEX = Action(
    timing="extra",
    target=Target(range=60),
    effects=(Effect(condition=Condition(name="hexed", ac=-2), push=15),),
    note="a cold stare",
)


@pytest.mark.parametrize(
    ("game", "text"),
    [
        ("starfinder", "Swift action; range 60 ft.; hexed [-2 AC] and pushed 15 ft."),
        (
            "adnd2e",
            "As well as its attacks; range 60 ft.; hexed [2 easier to hit] and pushed 15 ft.",
        ),
        ("semiautomagic", "Minor action; range 18 m; hexed [-2 Target] and pushed 5 m."),
    ],
)
def test_an_action_is_told_in_the_games_own_unit_and_words(game, text):
    assert action_text(HEX, rulesets.ruleset(game).terms) == f"{text} A cold stare."


def test_an_aura_gives_its_reach():
    chill = Effect(damage=Dice.parse("1d4"), tags=("cold",))
    aura = Action(
        timing="automatic", trigger="enemy turn", target=Target(range=5), effects=(chill,)
    )
    assert action_line(aura) == "as an enemy starts its turn within 5 ft.; 1d4 cold"


def test_a_metric_block_has_no_feet_and_tells_each_trick_once():
    for seed in range(10):
        block = str(foewright.generate("semiautomagic", seed=seed, words="wild spider web"))
        assert " ft." not in block and " AC" not in block
        assert block.count("Web: ") == 1
        assert "; every 3 rounds. A flung sheet of sticky silk." in block


def test_a_conditions_duration_and_its_ending_are_told_together():
    asleep = Condition(name="asleep", loses_turn=100, ends_on=("damage",))
    line = effect_line(Effect(condition=asleep, rounds=Dice(bonus=2)))
    assert line == "asleep [no actions] for 2 rounds or until hurt"
    assert effect_line(Effect(condition=asleep)) == "asleep [no actions, until hurt]"


def test_healing_is_counted_in_the_games_own_unit():
    assert effect_line(Effect(heal=Dice(bonus=1)), Terms(healed="wound")) == "heals 1 wound"


def test_an_interval_is_left_out_when_its_ends_read_the_same():
    assert percent_within(0.5, (0.497, 0.503)) == "50.0% (95% interval 49.7% to 50.3%)"
    assert percent_within(0.9998, (0.9997, 0.9999)) == ">99.9%"
