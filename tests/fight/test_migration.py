"""Fights that release 0.1.0 saved resume, undo and go on.

`format-1/` has a log for each game that the release wrote, and beside it what the release itself
showed after each step. Each ends on Hero's turn, with prompts waiting and two steps undone.
"""

import json
import shutil
from pathlib import Path
from random import Random

import pytest

from foewright.core.words import normalize
from foewright.fight import Fights
from tests.fight.encounters import due, levels, pass_to, who
from tests.samples import RELEASED_GAMES

SAVED = Path(__file__).parent / "format-1"


@pytest.fixture
def resume(home):
    def resumed(game):
        (home / "fights").mkdir(parents=True)
        shutil.copy(SAVED / f"{game}.jsonl", home / "fights")
        return Fights().open(game)

    return resumed


def assert_shows(fight, old):
    now = fight.data()
    assert (now["round"], now["turn"], due(fight)) == (old["round"], old["turn"], old["prompts"])
    assert [each["name"] for each in now["combatants"]] == [each[0] for each in old["combatants"]]
    for name, status, tracks, conditions, spent in old["combatants"]:
        shown = who(fight, name)
        assert shown["status"] == status
        assert [[each["now"], each["full"]] for each in shown["tracks"]] == tracks
        # A bleeding's loss was once a part of its name.
        assert [each["name"] for each in shown["conditions"]] == [
            each.split(" (1d")[0] for each in conditions
        ]
        left = {normalize(each["name"]): each["left"] for each in shown["counters"]}
        assert {counter: left.get(normalize(counter)) for counter in spent} == spent


@pytest.mark.parametrize("game", RELEASED_GAMES)
def test_every_step_shows_what_the_release_showed(resume, home, game):
    fight, shown = resume(game), json.loads((SAVED / f"{game}.json").read_text("utf-8"))
    assert_shows(fight, shown[-3])
    assert fight.path.read_bytes() == (SAVED / f"{game}.jsonl").read_bytes()
    fight.redo(2)
    for step in reversed(range(len(shown))):
        assert_shows(Fights().open(game), shown[step])
        fight.go(max(0, step - 1))
    (kept,) = (home / ".history" / "fights").iterdir()
    assert kept.read_bytes() == (SAVED / f"{game}.jsonl").read_bytes()


@pytest.mark.parametrize("game", RELEASED_GAMES)
def test_a_waiting_prompt_is_answered_and_its_condition_comes_due_again(resume, game):
    fight = resume(game)
    before = levels(fight, "Hero")
    fight.act("answer", {"number": due(fight).index("Hero takes 1d6 from alight.") + 1, "roll": 1})
    assert sum(abs(a - b) for a, b in zip(before, levels(fight, "Hero"), strict=True)) == 1
    pass_to(fight, "Hero")
    assert "Hero takes 1d6 from alight." in due(fight)
    assert who(fight, "Aria")["conditions"][0]["lasts"].endswith("Hero's turn in round 4")


@pytest.mark.parametrize("game", RELEASED_GAMES)
def test_the_turn_under_way_can_be_played(resume, game):
    lines = resume(game).act("play", {"stay": True}, rng=Random(1)).lines
    assert any(line.startswith("Hero (") for line in lines)


def test_a_breath_goes_on_recharging_and_a_creature_keeps_its_damage(resume):
    fight = resume("starfinder")
    assert "1d6+5" in who(fight, "Gnasher")["attacks"][0]["detail"]
    fight.act("change", {"who": "Gnasher", "to": {"name": "Biter"}})
    assert "1d6+5" in who(fight, "Biter")["attacks"][0]["detail"]
    for turns in ("3 turns", "2 turns", "1 turn"):
        assert who(fight, "Brute 2")["states"] == [f"breath weapon ready in {turns}"]
        pass_to(fight, "Brute 2")
    assert "Brute 2 has its breath weapon again." in due(fight)


def test_bleeding_still_harms_and_healing_still_ends_it(resume):
    fight = resume("adnd2e")
    fight.act("answer", {"number": 1, "roll": 2})
    assert levels(fight, "Late") == [28]
    fight.act("answer", {"number": 2, "roll": 1})
    assert levels(fight, "Hero")[0] in (30, 31)  # a tenth of 34
    fight.act("heal", {"amount": 5, "targets": ["Late"]})
    assert "major bleeding" not in [each["name"] for each in who(fight, "Late")["conditions"]]


def test_a_waiting_morale_check_is_made(resume):
    fight = resume("oed")
    fight.act("answer", {"roll": 2})
    assert who(fight, "Brute 1")["status"] in ("fled", "surrendered")
