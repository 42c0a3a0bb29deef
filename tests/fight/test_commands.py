"""`foewright fight`."""

import json
import shlex

import pytest
from click.testing import CliRunner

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


def test_every_action_has_a_command():
    assert set(ACTIONS) < set(command.list_commands(None))


def test_a_fight_from_start_to_awards(skirmish):
    assert "It is Hero's turn." in run("initiative hero=40 aria=39")
    assert "hits Brute 1: HP 70 → 58" in run("attack 'brute 1' --roll 15 --damage 12")
    assert "Brute 2 takes 9" in run("damage 9 'brute 2' --using type=fire")
    assert "Undone: Brute 2 takes 9" in run("undo")
    assert "3. (undone) Brute 2 takes 9" in run("log")
    assert "61/70" in run("redo")
    assert "68/80" in run("change 'brute 1' adjust.hp=10")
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
