"""How long an action takes in an ordinary fight, and in one of 50 combatants and 2,000 events.

    python benchmarks/fight.py [GAME...]

Times are medians, as multiples of `python -c pass`. The library and a request to `foewright serve`
are timed by the clock, which includes writing the event through to the disk. Their target is 3, and
the exit status is 1 if either misses it. A command starts Python and opens the log each time; it is
timed by the CPU, beside `python -c pass` timed in the same way.
"""

import json
import os
import re
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from http.client import HTTPConnection
from itertools import product
from pathlib import Path
from random import Random
from statistics import median
from typing import Any, NamedTuple

import foewright
from foewright.combat import load_encounter
from foewright.fight import Fight, Fights
from foewright.rulesets import IDS

PROGRAM = str(Path(sys.executable).with_name("foewright"))
IDLE = (sys.executable, "-c", "pass")
TARGET = 3
Action = tuple[str, dict[str, Any]]


class Size(NamedTuple):
    name: str
    kinds_a_side: int
    copies: int
    events: int


SIZES = (Size("ordinary", 4, 1, 40), Size("great", 5, 5, 2_000))


def actions(fight: Fight, rng: Random) -> Iterator[Action]:
    """Turns, attacks and healing, with the fallen put back on their feet."""
    while True:
        everyone = fight.data(steps=1)["combatants"]
        me, foe = rng.choice([each for each in everyone if each["attacks"]]), rng.choice(everyone)
        if foe["status"] == "up":
            yield "attack", {"targets": [foe["name"]], "by": me["name"], "anyway": True}
        yield "mark", {"who": foe["name"], "status": "up"}
        yield "heal", {"amount": "4d6", "targets": [foe["name"]]}
        yield "next", {}
        yield from [("answer", {})] * any(each.rule for each in fight.state.clock.prompts)


def played(game: str, size: Size) -> Fight:
    made = [foewright.generate(game, seed=seed) for seed in range(2 * size.kinds_a_side)]
    members = [{"creature": c.ruleset.recipe_data(c.recipe), "count": size.copies} for c in made]
    data = {
        "ruleset": game,
        "party": members[: size.kinds_a_side],
        "foes": members[size.kinds_a_side :],
    }
    rng = Random(1)
    fight = Fights().start(load_encounter(data), f"{game} {size.name}", rng)
    for name, values in actions(fight, rng):
        fight.act(name, values, rng=rng)
        if fight.step == size.events:
            break
    return fight


@contextmanager
def workshop() -> Iterator[HTTPConnection]:
    command = [PROGRAM, "serve", "--no-browser", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT) as server:
        try:
            ports = (re.search(rb"http://[\d.]+:(\d+)", line) for line in server.stdout or ())
            yield HTTPConnection("127.0.0.1", int(next(filter(None, ports))[1]))
        finally:
            server.terminate()


def seconds(work: Callable[..., object], *arguments: Any) -> float:
    start = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - start


def run(*command: str) -> None:
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)


def cpu_seconds(*command: str) -> float:
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    run(*command)
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before


def measure(fight: Fight, connection: HTTPConnection) -> list[tuple[float, float]]:
    """The seconds of the library, the web and the command line, each with an idle Python's."""

    def library(name: str, values: dict[str, Any]) -> None:
        fight.act(name, values)
        fight.data()

    def web(name: str, values: dict[str, Any]) -> None:
        headers = {"Content-Type": "application/json"}
        connection.request("POST", f"/api/fights/{fight.id}/{name}", json.dumps(values), headers)
        answer = connection.getresponse()
        assert (body := answer.read()) and answer.status == 200, body

    connection.close()  # the server has dropped it while the fight was being played
    script, times = actions(fight, Random(2)), []
    for _ in range(100):
        timed = [seconds(library, *next(script)), seconds(web, *next(script))]
        times.append([*timed, seconds(run, *IDLE)])
    in_process, served, idle = map(median, zip(*times, strict=True))
    turn = (PROGRAM, "fight", "next", "--fight", fight.id)
    pairs = [(cpu_seconds(*turn), cpu_seconds(*IDLE)) for _ in range(15)]
    command, idle_cpu = map(median, zip(*pairs, strict=True))
    return [(in_process, idle), (served, idle), (command, idle_cpu)]


def main() -> int:
    missed = False
    print(f"{'':24}" + "".join(f"{name:>20}" for name in ("library", "web", "command line")))
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(FOEWRIGHT_HOME=f"{folder}/bestiary", FOEWRIGHT_CACHE=f"{folder}/cache")
        with workshop() as connection:
            for size, game in product(SIZES, sys.argv[1:] or IDS):
                fight = played(game, size)
                times = measure(fight, connection)
                cells = (f"{each * 1000:.1f} ms {each / idle:5.1f}x" for each, idle in times)
                print(f"{fight.name:24}" + "".join(f"{cell:>20}" for cell in cells), flush=True)
                missed |= any(each > TARGET * idle for each, idle in times[:2])
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
