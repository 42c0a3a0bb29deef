"""`foewright fight`."""

import json
import shlex

import pytest
from click.testing import CliRunner

from foewright import Bestiary, combat
from foewright.cli import main
from foewright.cli.fight import command
from foewright.fight.actions import ACTIONS
from tests.fight.encounters import encounter_data


def run(line, status=0):
    result = CliRunner().invoke(main, ["fight", *shlex.split(line)], catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result.stdout + result.stderr


@pytest.fixture
def skirmish(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "skirmish.json").write_text(json.dumps(encounter_data("starfinder")))
    run("start skirmish.json")


@pytest.fixture
def casters(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    party = [{"class": "fighter", "level": 3}, {"class": "wizard", "level": 3}]
    data = {"ruleset": "oed", "party": party, "foes": ["2 bandits"]}
    (tmp_path / "casters.json").write_text(json.dumps(data))
    assert "foewright fight initiative" in run("start casters.json")


def test_the_order_is_printed_once_a_round(casters):
    assert "ORDER" in run("initiative party=6 foes=1 --surprised nobody")
    assert run("damage 1 fighter").count("Fighter") == 1
    assert ["ORDER" in run("next") for _ in range(4)] == [False, False, False, True]


def test_a_reminder_is_not_repeated_under_the_line_that_told_it(casters):
    assert run("initiative party=6 foes=1 --surprised foes").count("the foes cannot act") == 1
    assert "1. Surprise: the foes cannot act" in run("show")


def test_show_describes_each_action_once(casters):
    shown = run("show wizard")
    assert shown.count("2 × automatic hit") == 1
    assert "attack: +1 (1d4 damage)" in shown
    assert "Can use: attack, silver dagger, torch, Sleep" in shown
    assert "Left: Sleep 1 of 1" in shown


def test_an_action_of_another_combatant_says_who_has_it(casters):
    run("initiative party=6 foes=1 --surprised nobody")
    refusal = run("attack 'bandit 1' --with sleep", status=1)
    assert "for Fighter, unknown action 'sleep'" in refusal
    assert "(Wizard has Sleep; 'by' says who acts)" in refusal
    assert " has " not in run("attack 'bandit 1' --with lute", status=1)


def test_carrying_over_does_not_repeat_the_awards(casters, tmp_path):
    (tmp_path / "band.yaml").write_text("{ruleset: oed, name: Band, party: [{name: Ada, hp: 9}]}")
    (tmp_path / "gate.yaml").write_text("{ruleset: oed, party: band, foes: [bandit]}")
    combat.save_encounter(combat.load_encounter(tmp_path / "band.yaml"), Bestiary())
    run("start gate.yaml")
    assert "Awards" in run("end")
    assert "Awards" not in run("carry")
    assert "Awards" in run("show")


def test_every_action_has_a_command():
    assert set(ACTIONS) < set(command.list_commands(None))


def test_a_fight_from_start_to_awards(skirmish):
    assert "It is Hero's turn." in run("initiative hero=40 aria=39")
    assert "hits Brute 1: HP 70 → 58" in run("attack 'brute 1' --roll 15 --damage 12")
    assert "Brute 2 takes 9" in run("damage 9 'brute 2' --using type=fire")
    assert "Undone: Brute 2 takes 9" in run("undo")
    assert "3. (undone) Brute 2 takes 9" in run("log")
    assert "61/70" in run("redo")
    assert "HP 70 → 80" in run("change 'brute 1' adjust.hp=10")
    assert "68/80" in run("show")
    assert "EAC 17" in run("show 'brute 2'")
    run("join --name Drone --side party --numbers hp=5,eac=10,kac=10")
    run("mark 'brute 1' surrendered")
    assert json.loads(run("end --format json"))["awards"]["xp"] == 1600
    assert "(not begun)" in run("undo --to 0")


def test_the_last_played_is_meant_unless_another_is_named(skirmish):
    run("start skirmish.json --name Rematch")
    run("next")
    stages = {each["id"]: each["stage"] for each in json.loads(run("list -f json"))}
    assert stages == {"rematch": "Round 1", "skirmish": "Not begun"}
    assert "(not begun)" in run("show --fight skirmish")
    run("delete rematch")
    assert "unknown fight 'rematch'" in run("show --fight rematch", status=1)


def test_a_rule_can_be_overruled(skirmish):
    breath = "attack hero --by 'brute 1' --with breath"
    run(breath)
    assert "--anyway overrules that" in run(breath, status=1)
    assert "uses breath weapon" in run(f"{breath} --anyway")


def test_with_no_fight_it_says_how_to_start():
    assert "start one from an encounter" in run("next", status=1)


def shown_member(tmp_path, data):
    (tmp_path / "one.json").write_text(json.dumps(data))
    run(f"start {tmp_path / 'one.json'}")
    return json.loads(run("show --format json"))["combatants"][0]


@pytest.mark.parametrize(("given", "most"), [({}, []), ({"action_points": 13}, [13])])
def test_a_player_who_keeps_the_numbers_has_no_made_up_action_points(tmp_path, given, most):
    data = {
        "ruleset": "unbound",
        "party": [{"name": "Ada", "level": 2, "keeps_numbers": True} | given],
    }
    ada = shown_member(tmp_path, data | {"foes": ["cultist"]})
    assert [each["most"] for each in ada["counters"]] == most


def test_two_ways_to_cast_one_spell_are_both_listed_under_spells(tmp_path):
    priest = shown_member(tmp_path, {"ruleset": "adnd2e", "foes": ["cult priest"]})
    groups = [each["group"] for each in priest["attacks"] if "hold person" in each["name"]]
    assert groups == ["Spells", "Spells"]
