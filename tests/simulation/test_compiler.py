"""Compiled engines are kept on disk, and never outlive a change to what they were made from."""

import os
import subprocess
import sys
import tomllib
from fnmatch import fnmatch
from importlib import import_module
from pathlib import Path
from types import FunctionType

import pytest

from foewright import combat
from foewright.engine.binding import Binder
from foewright.rulesets.oed.combat import rules
from foewright.simulation.compiler import fingerprint
from foewright.simulation.fights import play_fights
from tests.combat.samples import GAMES

BANDIT = {"level": 1, "ac": 6, "hp": "1d6", "attack": 1, "damage": "1d6"}
DUEL = {"ruleset": "oed", "party": [BANDIT], "foes": [BANDIT]}


def in_a_process(code, cache):
    environment = os.environ | {"FOEWRIGHT_CACHE": str(cache)}
    return subprocess.check_output([sys.executable, "-c", code], text=True, env=environment)


SIMULATE = f"""
from foewright import combat
fight = combat.load_encounter({DUEL!r})
watch = combat.Watch(compiling=lambda: print("compiling"))
"""
TEN_FIGHTS = SIMULATE + "print(combat.simulate(fight, 10, watch=watch).data['fights'])"


def test_a_later_process_compiles_again_only_if_the_engine_is_damaged(tmp_path):
    assert in_a_process(TEN_FIGHTS, tmp_path) == "compiling\n10\n"
    assert in_a_process(TEN_FIGHTS, tmp_path) == "10\n"
    [engine] = (tmp_path / "engines").rglob("*.nbc")
    engine.write_bytes(engine.read_bytes()[:-100])
    assert in_a_process(TEN_FIGHTS, tmp_path) == "compiling\n10\n"
    assert in_a_process(TEN_FIGHTS, tmp_path) == "10\n"


def test_it_works_where_no_cache_can_be_written(tmp_path):
    (tmp_path / "engines").write_text("a file in the folder's way")
    assert in_a_process(TEN_FIGHTS, tmp_path) == "compiling\n10\n"


def test_a_budget_and_the_rules_need_no_numba(tmp_path):
    run = "combat.budget(fight); import sys; print('numba' in sys.modules)"
    assert in_a_process(SIMULATE + run, tmp_path) == "False\n"


@pytest.mark.parametrize("game", GAMES)
def test_coverage_leaves_every_compiled_file_alone(game, pytestconfig):
    """SlipCover rewrites the bytecode of what it measures, and Numba cannot compile that."""
    settings = tomllib.loads((pytestconfig.rootpath / "pyproject.toml").read_text("utf-8"))
    binder = Binder(import_module(f"foewright.rulesets.{game}.combat.rules"))
    binder(play_fights)
    for file in {step.__code__.co_filename for step in binder.copies}:
        path = Path(file).as_posix().rpartition("/src")[2]
        assert any(fnmatch(path, each) for each in settings["tool"]["slipcover"]["omit"]), file


def digest(constants=None, records=()):
    binder = Binder(rules, constants=constants)
    binder(play_fights)
    return fingerprint(binder.copies.values(), records)


def test_a_changed_constant_or_record_makes_another_engine():
    assert digest() == digest()
    changed = (digest({"HELMET_IN_6": 4}), digest({"ATTACKS_ONLY": True}), digest(records=["x"]))
    assert len({digest(), *changed}) == 4


def test_a_changed_file_makes_another_engine(tmp_path):
    digests = set()
    for text in ("def step(): return 1", "def step(): return 2"):
        (tmp_path / "rules.py").write_text(text)
        code = compile(text, tmp_path / "rules.py", "exec").co_consts[0]
        digests.add(fingerprint([FunctionType(code, {})], ()))
    assert len(digests) == 2


def test_setting_up_vast_dice_stops_when_the_watcher_has_gone():
    foes = [BANDIT | {"name": f"Foe {n}", "damage": f"{60 + n}d100"} for n in range(400)]
    asked = []
    watch = combat.Watch(cancelled=lambda: asked.append(1) or len(asked) > 3)
    with pytest.raises(combat.Cancelled):
        combat.simulate(combat.load_encounter(DUEL | {"foes": foes}), watch=watch)
    assert len(asked) == 4
