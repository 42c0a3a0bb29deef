"""The log: undo, redo, replay, crashes, and more than one writer."""

import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import foewright
from foewright import rulesets
from foewright.core.combat.fighter import FOES
from foewright.core.combat.members import Member
from foewright.core.combat.protocol import combat_of
from foewright.core.content import BUILT_IN
from foewright.core.errors import InputError
from foewright.core.plaintext import plain_text
from foewright.core.shapes import dump, load
from foewright.fight import Fight, Fights
from foewright.fight.journal import encoded, record_in
from foewright.fight.sheets import fight_sheet
from foewright.fight.snapshots import combatant_data, combatant_from
from foewright.fight.state import State, applied
from foewright.fight.view import stat_block
from foewright.files.bestiary import Bestiary
from foewright.files.versioned_folder import Conflict, NotFound
from tests.fight.encounters import HERO, begun, encounter_data, levels, started, who

CHANGES = {
    "starfinder": [{"cr": 1}, {"cr": 9}, {"hp": 3}, {"stamina": 0}],
    "oed": [{"level": 6}, {"con": 3}, {"hp": "2d6"}, {"hp": 2}],
    "unbound": [{"end": 4}, {"agl": -1}, {"armor": 6}, {"health": 1}],
    "semiautomagic": [{"level": 5}, {"toughness": 4}],
    "adnd2e": [{"hit_dice": 2}, {"ac": -2}, {"hp": 3}, {"hp": "9d8"}],
}


def any_action(fight, rng):
    """Something that a GM might do now, which the rules may refuse."""
    game, everyone = fight.copies.ruleset.id, fight.data(steps=1)["combatants"]
    conditions = BUILT_IN[fight.copies.combat.conditions]
    one, other = rng.choice(everyone), rng.choice(everyone)["name"]
    name, move = one["name"], rng.choice(one["attacks"] or [{"name": None}])["name"]
    attack = {"targets": [other], "by": name, "with": move, "anyway": rng.random() < 0.5}
    actions = [
        *[("next", {})] * 5,
        *[("attack", attack), ("answer", {})] * 2,
        ("attack", attack | {"roll": [fight.copies.rules.attack_die]}),
        ("attack", attack | {"using": dict.fromkeys(fight.copies.rules.offense, 5)}),
        *[("play", {})] * 3,
        ("next", {"to": name}),
        ("move", {"who": name, "feet": rng.randint(-30, 30)}),
        ("condition", {"who": name, "name": rng.choice(list(conditions)).name, "rounds": 2}),
        ("initiative", {"rolls": {rng.choice([name, "party"]): rng.randint(1, 6)}}),
        ("damage", {"amount": "3d6", "targets": [name], "direct": rng.random() < 0.5}),
        ("damage", {"amount": 2, "targets": [name], "critical": True, "by": other}),
        ("heal", {"amount": "2d6", "targets": [name]}),
        ("condition", {"who": name, "name": "major bleeding", "until": other, "at": "end"}),
        ("condition", {"who": name, "name": "alight", "rounds": 2, "damage": "1d4"}),
        ("clear", {"who": name, "name": "a"}),
        ("spend", {"who": name, "counter": rng.choice(one["counters"] or [one])["name"]}),
        ("change", {"who": name, "to": rng.choice([*CHANGES[game], HERO[game]])}),
        ("change", {"who": name, "to": {"name": name + "!"}, "whole": rng.random() < 0.5}),
        ("mark", {"who": name, "status": rng.choice(["up", "up", "down", "dead", "fled"])}),
        ("join", {"numbers": HERO[game], "name": "Late", "side": one["side"]}),
        ("leave", {"who": [name]}),
        ("morale", {"side": one["side"]}),
    ]
    return rng.choice(actions)


def play(fight, rng, length):
    """Gives the state after each step that still stands."""
    states = [fight.state]
    for _ in range(length):
        if rng.random() < 0.1:
            fight.go(rng.randint(max(0, fight.step - 3), len(states) - 1))
            assert fight.state == states[fight.step]
            continue
        before = fight.state
        try:
            fight.act(*any_action(fight, rng), rng=rng)
        except InputError:
            assert fight.state == before
        else:
            states[fight.step :] = [fight.state]
    return states


@pytest.mark.parametrize("game", rulesets.IDS)
@settings(max_examples=8)
@given(seed=st.integers(0, 2**32), length=st.integers(1, 80))
def test_any_events_undone_give_the_start_and_replay_gives_the_same_state(game, seed, length):
    fight = started(encounter_data(game, count=3))
    start, shown = fight.state, fight.data()["combatants"]
    states = play(fight, Random(seed), length)
    reopened = Fight(fight.path, Bestiary())
    assert (reopened.state, reopened.data()) == (fight.state, fight.data())
    while fight.step:
        fight.undo()
        assert fight.state == states[fight.step]
    assert (fight.state, fight.data()["combatants"]) == (start, shown)
    with suppress(InputError):
        fight.redo(length)
    assert fight.state == states[-1]


def records_of(fight):
    return [record_in(line) for line in fight.path.read_bytes().splitlines()]


def replayed(fight):
    """The state after each step that stands, from every event's changes and from nothing else."""
    states, step = [State()], 0
    for record in records_of(fight)[1:]:
        if "go" in record:
            step = record["go"] + 1
        else:
            states[step + 1 :] = [applied(states[step], record["clock"], record["fighters"])]
            step += 1
    return states[1:]


@pytest.mark.parametrize("game", rulesets.IDS)
def test_whole_states_give_what_a_full_replay_does_at_every_step(game, monkeypatch):
    monkeypatch.setattr("foewright.fight.steps.STEPS_BETWEEN_WHOLE_STATES", 4)
    fight = started(encounter_data(game, count=3))
    play(fight, Random(3), 120)
    assert sum("whole_state" in each for each in records_of(fight)) > 5
    for step, state in enumerate(replayed(fight)):
        Fights().open().go(step)
        assert Fights().open().state == state


def test_a_whole_state_that_was_undone_and_played_over_is_not_used():
    fight = begun("oed", hero={"hp": 500})
    for _ in range(50):
        hurt(fight)
    fight.undo(5)
    for _ in range(6):
        hurt(Fights().open(), 10)
    assert sum("whole_state" in each for each in records_of(fight)) == 2
    assert levels(Fights().open(), "Hero") == [500 - 45 - 60]


def test_a_long_log_with_no_whole_state_opens_and_then_gets_one():
    fight = begun("oed", hero={"hp": 500})
    for _ in range(60):
        hurt(fight)
    records = records_of(fight)
    assert [each.pop("whole_state") for each in records if "whole_state" in each]
    fight.path.write_bytes(encoded(records))
    hurt(Fights().open())
    assert "whole_state" in records_of(fight)[-1]
    assert levels(Fights().open(), "Hero") == [439]


@pytest.mark.parametrize("text", [b"has the init", b'"whole_state"'])
def test_damage_before_a_whole_state_or_in_it_is_refused(text):
    fight = begun("oed", hero={"hp": 500})
    for _ in range(55):
        hurt(fight)
    fight.path.write_bytes(fight.path.read_bytes().replace(text, text.upper()))
    with pytest.raises(InputError, match="this line is damaged"):
        Fights().open()


@pytest.mark.parametrize("name", ['"go":0', '"whole_state":[{},{}]', "copies"])
def test_a_name_is_not_taken_for_a_key_of_the_log(name):
    fight = begun("oed")
    fight.act("join", {"name": name})
    assert Fights().open().state.fighters[-1].name == name


@pytest.mark.parametrize("game", rulesets.IDS)
def test_rolled_creatures_fight_to_an_end_with_every_number_in_bounds(game):
    for seed in range(4):
        foes = [foewright.generate(game, seed=seed * 9 + n) for n in range(3)]
        data = encounter_data(game, **({"distance": 60} if seed % 2 else {}))
        data["foes"] = [{"creature": each.ruleset.recipe_data(each.recipe)} for each in foes]
        fight = started(data)
        play(fight, Random(seed), 60)
        fight.act("end", {"treasure": 7})
        shown = fight.data()
        assert "(over)" in plain_text(fight_sheet(shown, "#000000", [], order=True))
        board = fight.board()
        assert all(stat_block(board, each).title == board.names[each.id] for each in board.order())
        for each in shown["combatants"]:
            assert all(t["full"] is None or t["now"] <= t["full"] for t in each["tracks"])
            assert all(0 <= c["left"] <= c["most"] for c in each["counters"])


def hurt(fight, amount=1):
    fight.act("damage", {"amount": amount, "targets": ["Hero"]})


def test_a_crash_at_any_byte_loses_only_the_step_being_written():
    fight = begun("oed")
    whole = fight.path.read_bytes()
    hurt(fight, 5)
    line = fight.path.read_bytes()[len(whole) :]
    for torn in [*(line[:n] for n in range(0, len(line) - 1, 7)), b"\0" * 99, b"\0" * 9 + line[9:]]:
        fight.path.write_bytes(whole + torn)
        resumed = Fights().open()
        assert levels(resumed, "Hero") == [18]
        hurt(resumed, 2)
        assert levels(Fights().open(), "Hero") == [16]
        assert len([json.loads(each) for each in fight.path.read_bytes().splitlines()]) == 4


def test_a_crash_while_a_whole_state_is_written_loses_only_that_step():
    fight = begun("oed", hero={"hp": 500})
    while "whole_state" not in records_of(fight)[-1]:
        before, (hp,) = fight.path.read_bytes(), levels(fight, "Hero")
        hurt(fight)
    line = fight.path.read_bytes()[len(before) :]
    for end in range(line.index(b"whole_state"), len(line) - 1, 41):
        fight.path.write_bytes(before + line[:end])
        hurt(Fights().open(), 7)
        assert "whole_state" in records_of(fight)[-1]
        assert levels(Fights().open(), "Hero") == [hp - 7]
        Fights().open().undo()
        assert levels(Fights().open(), "Hero") == [hp]


def test_a_last_line_without_its_line_end_counts():
    fight = begun("oed")
    hurt(fight, 5)
    fight.path.write_bytes(fight.path.read_bytes().rstrip())
    hurt(Fights().open(), 2)
    assert levels(Fights().open(), "Hero") == [11]


def test_damage_in_the_middle_is_refused_with_its_line():
    fight = begun("oed")
    hurt(fight)
    fight.path.write_bytes(fight.path.read_bytes().replace(b"has the init", b"had the init"))
    with pytest.raises(InputError, match="line 3: this line is damaged"):
        Fights().open()


def test_a_newer_format_is_refused_and_the_others_are_still_listed():
    fight = begun("oed")
    fight.path.with_stem("later").write_bytes(encoded([{"format": 3}]))
    fights, problems = Fights().summaries()
    assert [(each.id, each.stage) for each in fights] == [("skirmish", "Round 1")]
    assert "format 3, from a newer foewright" in str(problems[0])


def test_it_resumes_after_its_creature_and_homebrew_are_gone(home):
    (home / "homebrew").mkdir(parents=True)
    brew = home / "homebrew" / "arms.yaml"
    brew.write_text("ruleset: oed\nweapons:\n  - {name: eel spear, damage: 3d4}\n")
    recipe = home / "eeler.yaml"
    recipe.write_text("ruleset: oed\nname: Eeler\nclass: fighter\nlevel: 1\nweapons: [eel spear]\n")
    saved = recipe.read_bytes()
    fight = started(encounter_data("oed") | {"foes": ["eeler"]})
    fight.act("damage", {"amount": 1, "targets": ["Eeler"]})
    before = fight.data()
    assert recipe.read_bytes() == saved
    recipe.unlink()
    brew.write_text("ruleset: oed\nweapons:\n  - {name: eel spear, damage: 1d2}\n")
    assert Fights().open().data() == before
    brew.unlink()
    resumed = Fights().open()
    resumed.act("change", {"who": "Eeler", "to": {"str": 13}})
    assert "+2 (3d4+1" in resumed.data()["combatants"][-1]["attacks"][0]["detail"]


@pytest.mark.parametrize("game", rulesets.IDS)
def test_any_catalogue_entry_can_be_copied_into_a_log(game):
    for catalogue in (each for each in rulesets.ruleset(game).catalogues if each.extensible):
        for entry in catalogue.built_in:
            assert load(catalogue.entry_type, json.loads(json.dumps(dump(entry)))) == entry


@pytest.mark.parametrize("game", rulesets.IDS)
def test_a_combatant_is_whole_in_the_log(game):
    for seed in range(20):
        creature = foewright.generate(game, seed=seed)
        combat = combat_of(creature.ruleset)
        member = Member(combat.numbers_type(), creature)
        combatant = combat.combatant(member, FOES, combat.options_type(), BUILT_IN)
        data = json.loads(json.dumps(combatant_data(combatant)))
        assert combatant_from(data, combat.fighter_type) == combatant


def test_threads_and_processes_at_once_lose_no_event():
    fight = begun("oed", hero={"hp": 500})
    script = (
        "from foewright.fight import Fights\nfight = Fights().open()\nprint(flush=True)\n"
        "for _ in range(40): fight.act('damage', {'amount': 1, 'targets': ['Hero']})"
    )
    command = [sys.executable, "-c", script]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as other, ThreadPoolExecutor(4) as pool:
        other.stdout.readline()
        list(pool.map(hurt, [fight, Fights().open()] * 30))
    assert levels(fight, "Hero") == [400]
    assert fight.step == 101


def test_a_stale_window_cannot_undo_what_it_has_not_seen():
    fight = begun("oed")
    seen = fight.revision
    hurt(Fights().open())
    with pytest.raises(Conflict):
        fight.undo(revision=seen)
    assert levels(fight, "Hero") == [17]


def test_a_deleted_fight_is_gone_and_its_successor_is_not_mistaken_for_it():
    fight = begun("oed")
    assert Fights().delete("skirmish").is_file()
    with pytest.raises(NotFound):
        hurt(fight)
    started(encounter_data("unbound"))
    assert fight.data()["ruleset"] == "unbound"


def test_an_id_is_never_a_path(home):
    fight = begun("oed")
    fight.path.rename(home / "outside.jsonl")
    with pytest.raises(NotFound):
        Fights().open("../outside")


@pytest.mark.parametrize("ending", [b"\n", b""])
def test_a_whole_but_damaged_last_line_is_never_written_over(ending):
    fight = begun("oed")
    hurt(fight, 5)
    damaged = fight.path.read_bytes().replace(b"Hero takes 5", b"Hero takes 6").rstrip() + ending
    fight.path.write_bytes(damaged)
    with pytest.raises(InputError, match="line 4: this line is damaged"):
        hurt(Fights().open())
    assert fight.path.read_bytes() == damaged


@pytest.mark.parametrize(
    "name",
    [
        "skirmish (Sam's conflicted copy 2025-03-01)",
        "skirmish.sync-conflict-20250301-1-A",
        "skirmish (1)",
        "skirmish 2",
        "skirmish-Kims-MacBook",
    ],
)
def test_a_conflicted_copy_does_not_take_over_the_fight(name):
    fight = begun("oed")
    stale = fight.path.read_bytes()
    hurt(fight, 5)
    fight.path.with_name(f"{name}.jsonl").write_bytes(stale)
    hurt(Fights().open(), 2)
    fights, problems = Fights().summaries()
    assert (levels(fight, "Hero"), len(fights), len(problems)) == ([11], 1, 1)


def test_it_keeps_its_numbers_when_a_table_changes_even_through_a_change(monkeypatch):
    fight = begun("unbound", count=1)
    hurt_brute = {"amount": 3, "targets": ["Brute"], "direct": True}
    fight.act("damage", hurt_brute)
    before = who(fight, "Brute")
    game, recipe = fight.copies.ruleset, encounter_data("unbound")["foes"][0]["creature"]
    build = game.build

    def with_more_vitality(recipe, content):
        adjust = {**recipe.adjust, "vitality": recipe.adjust.get("vitality", 0) + 10}
        return replace(build(replace(recipe, adjust=adjust), content), recipe=recipe)

    monkeypatch.setattr(type(game), "build", staticmethod(with_more_vitality))
    assert (
        foewright.build(recipe | {"ruleset": "unbound"})["vitality"] > before["tracks"][0]["full"]
    )
    resumed = Fights().open()
    assert who(resumed, "Brute") == before
    resumed.act("change", {"who": "Brute", "to": {"armor": 4}})
    assert who(resumed, "Brute")["tracks"] == before["tracks"]
