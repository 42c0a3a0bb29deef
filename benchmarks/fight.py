"""How long an action takes in a fight of 50 combatants and 2,000 events.

    python benchmarks/fight.py [GAME...]

Times are medians by the clock, and include writing the event through to the disk. The target is
3 times `python -c pass`, for the library and for a request to `foewright serve`; the exit status
is 1 if either misses it. The command line, which starts Python and opens the log for each
action, is shown beside them.
"""

import json
import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from http.client import HTTPConnection
from pathlib import Path
from random import Random
from statistics import median
from typing import Any

import foewright
from foewright.combat import load_encounter
from foewright.fight import Fight, Fights
from foewright.rulesets import IDS

PROGRAM = str(Path(sys.executable).with_name("foewright"))
KINDS_A_SIDE, COPIES, EVENTS, TARGET = 5, 5, 2_000, 3
Action = tuple[str, dict[str, Any]]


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


def long_fight(game: str) -> Fight:
    made = [foewright.generate(game, seed=seed) for seed in range(2 * KINDS_A_SIDE)]
    members = [{"creature": c.ruleset.recipe_data(c.recipe), "count": COPIES} for c in made]
    data = {"ruleset": game, "party": members[:KINDS_A_SIDE], "foes": members[KINDS_A_SIDE:]}
    rng = Random(1)
    fight = Fights().start(load_encounter(data), game, rng)
    for name, values in actions(fight, rng):
        fight.act(name, values, rng=rng)
        if fight.step == EVENTS:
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


def measure(game: str, connection: HTTPConnection) -> list[float]:
    """The medians of the library, the web, the command line and an idle Python, taken in turn."""
    fight = long_fight(game)

    def library(name: str, values: dict[str, Any]) -> None:
        fight.act(name, values)
        fight.data()

    def web(name: str, values: dict[str, Any]) -> None:
        headers = {"Content-Type": "application/json"}
        connection.request("POST", f"/api/fights/{game}/{name}", json.dumps(values), headers)
        answer = connection.getresponse()
        assert (body := answer.read()) and answer.status == 200, body

    connection.close()  # the server has dropped it while the fight was being played
    script, times = actions(fight, Random(2)), []
    for _ in range(100):
        timed = [seconds(library, *next(script)), seconds(web, *next(script))]
        times.append([*timed, seconds(run, sys.executable, "-c", "pass")])
    in_process, served, idle = map(median, zip(*times, strict=True))
    command = median(seconds(run, PROGRAM, "fight", "next", "--fight", game) for _ in range(5))
    return [in_process, served, command, idle]


def main() -> int:
    missed = False
    print(
        f"{'':14}" + "".join(f"{name:>20}" for name in ("library", "web", "command line", "idle"))
    )
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(FOEWRIGHT_HOME=f"{folder}/bestiary", FOEWRIGHT_CACHE=f"{folder}/cache")
        with workshop() as connection:
            for game in sys.argv[1:] or IDS:
                times = measure(game, connection)
                cells = (f"{each * 1000:.1f} ms {each / times[-1]:5.1f}x" for each in times)
                print(f"{game:14}" + "".join(f"{cell:>20}" for cell in cells), flush=True)
                missed |= max(times[:2]) > TARGET * times[-1]
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
