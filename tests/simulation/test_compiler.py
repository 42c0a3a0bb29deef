"""Compiled engines are kept on disk, and never outlive a change to what they were made from."""

import subprocess
import sys
from types import FunctionType

import pytest

from foewright import combat
from foewright.engine.binding import Binder
from foewright.rulesets.oed.combat import rules
from foewright.simulation.compiler import fingerprint
from foewright.simulation.fights import play_fights

BANDIT = {"level": 1, "ac": 6, "hp": "1d6", "attack": 1, "damage": "1d6"}
DUEL = {"ruleset": "oed", "party": [BANDIT], "foes": [BANDIT]}


def in_a_process(code):
    return subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)


SIMULATE = f"""
from foewright import combat
fight = combat.load_encounter({DUEL!r})
watch = combat.Watch(compiling=lambda: print("compiling"))
"""


def test_a_later_process_does_not_compile_again():
    run = SIMULATE + "print(combat.simulate(fight, 10, watch=watch).data['fights'])"
    in_a_process(run)
    assert in_a_process(run).stdout == "10\n"


def test_it_works_where_no_cache_can_be_written():
    refuse = """
from numba.core import caching
def refuse(locator): raise PermissionError
caching._CacheLocator.ensure_cache_path = refuse
"""
    run = refuse + SIMULATE + "print(combat.simulate(fight, 10, watch=watch).data['fights'])"
    assert in_a_process(run).stdout == "compiling\n10\n"


def test_a_budget_and_the_rules_need_no_numba():
    run = "combat.budget(fight); import sys; print('numba' in sys.modules)"
    assert in_a_process(SIMULATE + run).stdout == "False\n"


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
