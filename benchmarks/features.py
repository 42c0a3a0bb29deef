"""Every feature through the library, the command line and the web, at two sizes.

    python benchmarks/features.py [WORD]

A WORD selects the features whose names hold it. Times are medians of three, by the clock. The
command line is a whole process, with its peak memory; the library and the server are warm.
`python -c pass` is timed again beside each command, as a shared machine's speed drifts.
"""

import json
import os
import re
import shutil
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
from typing import Any, NamedTuple

import foewright
from foewright import combat
from foewright.files.stock import stock_creatures
from foewright.rulesets import IDS

PROGRAM = str(Path(sys.executable).with_name("foewright"))
Request = tuple[str, dict[str, Any] | None]


class Job(NamedTuple):
    """One piece of work, three ways. `before` runs ahead of each timing."""

    library: Callable[[], object]
    arguments: list[str]
    requests: list[Request]
    before: Callable[[], object] = lambda: None


def mixed(count: int, games: tuple[str, ...] = IDS) -> list[Any]:
    return [foewright.generate(games[n % len(games)], seed=n) for n in range(count)]


def written(text: str | bytes) -> str:
    Path("input").write_text(str(text), "utf-8")
    return "input"


def recipes(creatures: list[Any]) -> list[dict[str, Any]]:
    return [each.ruleset.recipe_data(each.recipe) for each in creatures]


def recipe_file(creatures: list[Any]) -> str:
    return written(foewright.export(creatures, "yaml").data)


def forget_index() -> None:
    for path in Path("cache").glob("index-*"):
        path.unlink()


def stocked(creatures: list[Any]) -> list[str]:
    shutil.rmtree("bestiary", ignore_errors=True)
    forget_index()
    return [saved.id for saved in foewright.Bestiary().save_all(creatures)]


def new(game: str, **options: Any) -> Callable[[int], Job]:
    flags = [f"--{name}={value}" for name, value in options.items()]
    return lambda size: Job(
        lambda: [foewright.generate(game, seed=n, **options) for n in range(size)],
        ["new", game, f"--count={size}", "--seed=1", *flags],
        [(f"/api/rulesets/{game}/new", {"count": size, "seed": 1, **options})] * (size <= 1000),
    )


def build(size: int) -> Job:
    file = recipe_file(creatures := mixed(size))
    requests = [("/api/build", {"recipe": each}) for each in recipes(creatures)]
    return Job(lambda: foewright.build_all(Path(file)), ["build", file], requests)


def audit(size: int) -> Job:
    file = recipe_file(creatures := mixed(size))
    requests = [("/api/audit", {"recipe": each}) for each in recipes(creatures)]
    return Job(lambda: list(map(foewright.audit, creatures)), ["audit", file], requests)


def rescale(size: int) -> Job:
    file = recipe_file(creatures := mixed(size))
    requests = [("/api/rescale", {"recipe": each, "to": 4}) for each in recipes(creatures)]
    library = lambda: [foewright.rescale(each, 4) for each in creatures]  # noqa: E731
    return Job(library, ["rescale", file, "--to=4"], requests)


def convert(size: int) -> Job:
    file = recipe_file(creatures := mixed(size))
    requests = [("/api/convert", {"recipe": each, "to": "unbound"}) for each in recipes(creatures)]
    library = lambda: [foewright.convert(each, "unbound") for each in creatures]  # noqa: E731
    return Job(library, ["convert", file, "--to=unbound"], requests)


def rate(game: str, **options: Any) -> Callable[[int], Job]:
    def job(size: int) -> Job:
        creatures = [foewright.generate(game, seed=n, **options) for n in range(size)]
        requests = [("/api/rate", {"recipe": each}) for each in recipes(creatures)]
        library = lambda: list(map(foewright.rate, creatures))  # noqa: E731
        return Job(library, ["rate", recipe_file(creatures), "--format=json"], requests)

    return job


def tune(size: int) -> Job:
    file = recipe_file(creatures := mixed(size, ("starfinder",)))
    requests = [("/api/tune", {"recipe": each, "to": 7}) for each in recipes(creatures)]
    library = lambda: [foewright.tune(each, 7) for each in creatures]  # noqa: E731
    return Job(library, ["tune", file, "--to=7"], requests)


def foreign_paste(size: int) -> Job:
    text = "\n".join(
        f"Lurker {n}: AC 5 [14], HD {n % 9 + 1}, Att 2 × claw (1d4), 1 × bite (1d8), ML 8"
        for n in range(size)
    )
    requests = [("/api/import", {"text": text, "to": "unbound"})]
    library = lambda: foewright.read(text, to="unbound")  # noqa: E731
    return Job(library, ["import", written(text), "--to=unbound"], requests)


def paste(size: int) -> Job:
    text = str(foewright.export(mixed(size, ("starfinder",)), "text").data)
    return Job(
        lambda: foewright.read(text), ["import", written(text)], [("/api/import", {"text": text})]
    )


def actors(size: int) -> Job:
    text = str(foewright.export(mixed(size, ("starfinder",)), "foundry").data)
    text = text.replace('"foewright": {"recipe"', '"other": {"recipe"')  # so that each is fitted
    return Job(
        lambda: foewright.read(text), ["import", written(text)], [("/api/import", {"text": text})]
    )


def characters(size: int) -> Job:
    from foewright.combat.characters import character_report
    from foewright.files.characters import character_from

    soldier = {"ruleset": "starfinder", "class": "soldier", "weapons": ["azimuth laser rifle"]}
    party = [soldier | {"name": f"Soldier {n}", "level": n % 20 + 1} for n in range(size)]
    return Job(
        lambda: [character_report(character_from(each)) for each in party],
        ["character", written(json.dumps(party))],
        [("/api/characters/build", {"character": each}) for each in party],
    )


def export(format: str, cards: bool = False, games: tuple[str, ...] = IDS) -> Callable[[int], Job]:
    def job(size: int) -> Job:
        file = recipe_file(creatures := mixed(size, games))
        return Job(
            lambda: foewright.export(creatures, format, cards=cards),
            ["build", file, f"--format={format}", *["--cards"] * cards],
            [("/api/export", {"ids": stocked(creatures), "format": format, "cards": cards})],
        )

    return job


def save(size: int) -> Job:
    file = recipe_file(creatures := mixed(size))
    requests = [("/api/save-all", {"creatures": [{"recipe": each} for each in recipes(creatures)]})]
    library = lambda: foewright.Bestiary().save_all(creatures)  # noqa: E731
    return Job(library, ["save", file], requests, before=lambda: stocked([]))


_WOLF_SEARCH = Job(
    lambda: foewright.Bestiary().search("wolf"), ["list", "wolf"], [("/api/bestiary?q=wolf", None)]
)


def search(indexed: bool) -> Callable[[int], Job]:
    def job(size: int) -> Job:
        stocked(mixed(size))
        return _WOLF_SEARCH if indexed else _WOLF_SEARCH._replace(before=forget_index)

    return job


def search_unsaved(size: int) -> Job:
    """Files that were put in the folder by hand, so each is built and has its numbers recorded."""
    texts = [str(foewright.export([each], "yaml").data) for each in mixed(size)]

    def put_in_the_folder() -> None:
        stocked([])
        Path("bestiary").mkdir(exist_ok=True)
        for number, text in enumerate(texts):
            Path("bestiary", f"{number}.yaml").write_text(text, "utf-8")

    return _WOLF_SEARCH._replace(before=put_in_the_folder)


def odds(size: int) -> Job:
    dice = f"{size}d6"
    return Job(
        lambda: foewright.Odds.of(dice), ["roll", dice, "--odds"], [("/api/odds", {"dice": dice})]
    )


def recruit(size: int) -> Job:
    inputs = {"spend": 100 * size, "population": 60_000, "seed": 1}
    return Job(
        lambda: foewright.run("oed", "recruit", **inputs),
        ["oed", "recruit", *(f"--{name}={value}" for name, value in inputs.items())],
        [("/api/rulesets/oed/recruit", inputs)],
    )


def skirmish(size: int) -> dict[str, Any]:
    foes = [foewright.generate("starfinder", cr=2, seed=n) for n in range(size)]
    party = [{"class": "soldier", "level": 4, "count": size}]
    return {"ruleset": "starfinder", "party": party, "foes": recipes(foes)}


def budget(size: int) -> Job:
    file = written(json.dumps(encounter := skirmish(size)))
    requests: list[Request] = [("/api/budget", {"encounter": encounter})]
    return Job(lambda: foewright.budget(encounter), ["encounter", file], requests)


def stock_budget(size: int) -> Job:
    foes = [each.stock_id for each in stock_creatures("starfinder")[:size]]
    file = written(json.dumps(encounter := skirmish(4) | {"foes": foes}))
    requests: list[Request] = [("/api/budget", {"encounter": encounter})]
    return Job(lambda: foewright.budget(encounter), ["encounter", file], requests)


def groups(size: int) -> Job:
    """The command rolls one group, so its size is the leader's level."""
    return Job(
        lambda: foewright.group("oed", "gang", rating=size, seed=1),
        ["group", "oed", "gang", f"--rating={size}", "--seed=1"],
        [("/api/groups/oed", {"words": "gang", "rating": size, "seed": 1})],
    )


def suggest(size: int) -> Job:
    party = {"ruleset": "oed", "party": [{"class": "fighter", "level": 4, "count": size}]}
    return Job(
        lambda: combat.suggest(combat.load_encounter(party), rng=Random(1), source="stock"),
        ["encounter", written(json.dumps(party)), "--suggest", "--from=stock", "--seed=1"],
        [("/api/suggest", {"encounter": party, "source": "stock", "seed": 1})],
    )


def simulate(size: int) -> Job:
    file = written(json.dumps(encounter := skirmish(4)))
    return Job(
        lambda: foewright.simulate(encounter, size),
        ["simulate", file, f"--fights={size}"],
        [("/api/simulate", {"encounter": encounter, "fights": size})],
    )


def day(size: int) -> Job:
    fight = skirmish(4)
    plan = {"ruleset": fight["ruleset"], "encounters": [fight, fight, {"rest": "night"}, fight]}
    return Job(
        lambda: combat.simulate_day(combat.load_day(plan), size),
        ["day", written(json.dumps(plan)), f"--days={size}"],
        [("/api/day", {"day": plan, "days": size})],
    )


FEATURES: list[tuple[str, int, Callable[[int], Job]]] = [
    *((f"New {game} creatures", 1, new(game)) for game in IDS),
    ("New level 9 OED NPCs", 1000, new("oed", level=9)),
    ("Build recipes", 20, build),
    ("Audit", 20, audit),
    ("Rescale", 20, rescale),
    ("Convert", 5, convert),
    ("Rate Starfinder creatures", 2, rate("starfinder")),
    ("Rate OED monsters", 2, rate("oed", hit_dice=6)),
    ("Tune to CR 7", 1, tune),
    ("Import foreign monsters", 3, foreign_paste),
    ("Import Starfinder blocks", 20, paste),
    ("Import Foundry NPCs", 20, actors),
    ("Player characters", 4, characters),
    ("PDF cards", 20, export("pdf", cards=True)),
    ("Export as HTML", 20, export("html")),
    ("Export as JSON", 20, export("json")),
    ("Export for Foundry's OSE system", 20, export("foundry", games=("oed", "adnd2e"))),
    ("Save", 20, save),
    ("Search a bestiary", 500, search(indexed=True)),
    ("Search it the first time", 500, search(indexed=False)),
    ("Search files that were written by hand", 500, search_unsaved),
    ("Exact odds of d6s", 20, odds),
    ("Recruit, by 100 sp", 5, recruit),
    ("Encounter budget, by foes", 4, budget),
    ("Budget of stock foes, by kinds", 4, stock_budget),
    ("Roll a gang, by its leader's level", 4, groups),
    ("Suggest foes to a win chance, by characters", 2, suggest),
    ("Simulated fights, 4 against 4", 100_000, simulate),
    ("Simulated days of three such fights", 20_000, day),
]


def timed(
    work: Callable[[], object], before: Callable[[], object] = lambda: None, runs: int = 3
) -> float:
    times = []
    for _ in range(runs):
        before()
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return median(times)


def run(*command: str) -> None:
    subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=True)


def peak_megabytes(*command: str) -> float:
    """Measured from a small process, since a child starts with its parent's peak."""
    script = (
        "import resource, subprocess, sys;"
        "subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL);"
        "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
    )
    return int(subprocess.check_output([sys.executable, "-c", script, *command])) / 1024


@contextmanager
def workshop() -> Iterator[Callable[[list[Request]], None]]:
    command = [PROGRAM, "serve", "--port=0", "--no-browser"]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as server:
        port = int(re.findall(r":(\d+)/", server.stdout.readline())[0])

        def ask(requests: list[Request]) -> None:
            connection = HTTPConnection("127.0.0.1", port)
            for path, body in requests:
                connection.request("POST" if body else "GET", path, body and json.dumps(body))
                answer = connection.getresponse()
                text = answer.read()
                assert answer.status < 300, text
            connection.close()

        try:
            yield ask
        finally:
            server.terminate()


def row(name: str, size: int, job: Job, ask: Callable[[list[Request]], None]) -> str:
    library = timed(job.library, job.before)
    process = timed(lambda: run(PROGRAM, *job.arguments), job.before)
    bare = timed(lambda: run(sys.executable, "-c", "pass"), runs=15)
    web = f"{timed(lambda: ask(job.requests), job.before) * 1000:,.1f}" if job.requests else ""
    job.before()
    memory = peak_megabytes(PROGRAM, *job.arguments)
    times = f"{library * 1000:,.1f} | {process * 1000:,.0f} | {process / bare:.0f} | {web}"
    return f"| {name} | {size:,} | {times} | {memory:.0f} |"


def main(word: str = "") -> None:
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        os.environ.update(FOEWRIGHT_HOME=f"{folder}/bestiary", FOEWRIGHT_CACHE=f"{folder}/cache")
        print(
            "| Feature | Size | Library, ms | Command, ms | × bare Python | Web, ms | Command, MB |"
        )
        print("|---|--:|--:|--:|--:|--:|--:|")
        with workshop() as ask:
            for name, usual, job in FEATURES:
                for size in (usual, 10 * usual) if word.lower() in name.lower() else ():
                    print(row(name, size, job(size), ask), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
