"""How fast fights are simulated, and in how much memory.

    python benchmarks/simulator.py [--arena A_RATE B_RATE] [--beside CHECKOUT]

Workloads A and B are fights that Arena (github.com/danielrcollins1/Arena) also plays. Measure its
fights per CPU second on the same machine, and give them with --arena to see the ratios.
--beside plays them in another checkout of foewright too, turn and turn about.
"""

import argparse
import json
import os
import resource
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

import foewright
from foewright import combat, rulesets

OPTIONS = {
    **dict.fromkeys(("surprise", "criticals", "morale", "sweep", "death_saves"), False),
    "initiative": "coin",
    "max_attackers": 6,
    "max_rounds": 20,
}
#: The fighters, their foes, the fighters' true chance, and how many fights make a batch.
WORKLOADS = {
    "A": (
        {"level": 4, "ac": 4, "hp": "4d8", "attack": 4, "damage": "1d8"},
        {"level": 4, "ac": 5, "hp": "4d6+1", "attack": 4, "damage": "1d6+2"},
        0.5437,
        5_000_000,
    ),
    "B": (
        {"count": 4, "level": 3, "ac": 4, "hp": "3d8", "attack": 3, "damage": "1d8"},
        {"count": 12, "level": 1, "ac": 6, "hp": "1d6", "attack": 1, "damage": "1d6"},
        0.3079,
        1_000_000,
    ),
}
BATCHES = 5
TIMED = """
import time
from foewright import combat
encounter = combat.load_encounter({data!r})
combat.simulate(encounter, 1)
times = []
for _ in range(3):
    started = time.process_time()
    combat.simulate(encounter, {fights}, threads=1)
    times.append(time.process_time() - started)
print(min(times))
"""


def seconds(work: Callable[[], Any], clock: Callable[[], float] = time.perf_counter) -> float:
    """The median of several runs."""
    times = []
    for _ in range(BATCHES):
        started = clock()
        work()
        times.append(clock() - started)
    return median(times)


def workloads(arena: list[float] | None) -> None:
    cores = os.cpu_count()
    for place, (name, (party, foes, chance, fights)) in enumerate(WORKLOADS.items()):
        data = {"ruleset": "oed", "party": [party], "foes": [foes], "options": OPTIONS}
        play = partial(combat.simulate, combat.load_encounter(data), fights, seed=1)
        wins = play().data["party_wins"]
        one = fights / seconds(partial(play, threads=1), time.process_time)
        every = fights / seconds(play)
        print(f"Workload {name}: the party wins {wins:.4f} (expected {chance})")
        for rate, what in ((one, "a CPU second"), (every, f"a second on {cores} cores")):
            ratio = f", {rate / arena[place]:.1f} times Arena" if arena else ""
            print(f"  {rate:12,.0f} fights {what}{ratio}")


def beside(checkout: str) -> None:
    """The best of several runs of each, in processes that take turns."""
    sources = (str(Path(foewright.__file__).parents[1]), str(Path(checkout, "src")))
    for name, (party, foes, _, fights) in WORKLOADS.items():
        data = {"ruleset": "oed", "party": [party], "foes": [foes], "options": OPTIONS}
        times: list[list[float]] = [[], []]
        for _ in range(3):
            for source, own in zip(sources, times, strict=True):
                code = TIMED.format(data=data, fights=fights)
                own.append(float(run("-c", code, PYTHONPATH=source)))
        ours, theirs = map(min, times)
        print(f"Workload {name} takes {ours / theirs:.2f} times as long as in {checkout}")


def run(*arguments: str, text: str = "", **environment: str) -> bytes:
    command = [sys.executable, *arguments]
    return subprocess.run(
        command, input=text.encode(), env=os.environ | environment, capture_output=True, check=True
    ).stdout


def four_against_four(game: str, **options: Any) -> str:
    creatures = [foewright.generate(game, seed=seed, **options) for seed in range(8)]
    members = [{"creature": each.ruleset.recipe_data(each.recipe)} for each in creatures]
    return json.dumps({"ruleset": game, "party": members[:4], "foes": members[4:]})


def whole_processes() -> None:
    """100,000 fights of four generated creatures against four, from the command line."""
    bare = seconds(partial(run, "-c", "pass"))
    fights = {g.id: four_against_four(g.id, **{g.rating_field: 3}) for g in rulesets.all_rulesets()}
    fights["oed wizards"] = four_against_four("oed", level=7, class_="wizard")
    fights["starfinder casters"] = four_against_four("starfinder", cr=7, array="spellcaster")
    for name, text in fights.items():
        simulate = partial(run, "-m", "foewright", "simulate", "-", text=text)
        simulate()  # so that the engine is compiled
        took = seconds(simulate)
        print(f"{name:20} {took:.2f} s, {took / bare:.0f} times python -c pass")
    peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
    print(f"Peak memory {peak / 1024:.0f} MB")


def first_runs() -> None:
    """One fight with an empty cache, which is nearly all compiling."""
    party, foes, *_ = WORKLOADS["A"]
    fights = {
        "Attacks only": json.dumps({"ruleset": "oed", "party": [party], "foes": [foes]}),
        "Every step": four_against_four("starfinder", cr=7, array="spellcaster"),
    }
    for name, text in fights.items():
        with TemporaryDirectory() as cache:
            started = time.perf_counter()
            run("-m", "foewright", "simulate", "-", "-n", "1", text=text, FOEWRIGHT_CACHE=cache)
            print(f"{name}: the first simulation takes {time.perf_counter() - started:.1f} s")


def setting_up() -> None:
    """One fight of members that all differ."""
    party, foes, *_ = WORKLOADS["A"]
    for members in (50, 500):
        sides = [
            [s | {"hp": 9 + n, "attack": n % 9} for n in range(members // 2)] for s in (party, foes)
        ]
        encounter = combat.load_encounter({"ruleset": "oed", "party": sides[0], "foes": sides[1]})
        took = seconds(partial(combat.simulate, encounter, 1))
        print(f"Setting up {members} distinct members takes {took * 1000:.0f} ms")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--arena", nargs=2, type=float, metavar=("A_RATE", "B_RATE"))
    parser.add_argument("--beside", metavar="CHECKOUT")
    given = parser.parse_args()
    whole_processes()
    workloads(given.arena)
    if given.beside:
        beside(given.beside)
    setting_up()
    first_runs()
