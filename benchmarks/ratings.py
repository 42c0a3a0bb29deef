"""How near measured ratings come to published ones, and how much of a creature fights play.

    python benchmarks/ratings.py [oed] [starfinder] [intervals] [played] [--seed N]

All but `played` need the reference files of `tests/reference.py`.
"""

import argparse
import csv
import io
import json
import sys
import time
from collections import Counter
from pathlib import Path
from statistics import median
from typing import Any

import foewright
from foewright import rulesets
from foewright.combat.rating import Rating, foe_of, measure_all
from foewright.combat.trial import Trial
from foewright.core.content import BUILT_IN
from foewright.core.creature import Creature
from foewright.simulation.tally import UNWATCHED

sys.path.append(str(Path(__file__).parent.parent))
from tests.reference import FOLDER, reference

#: The fights at each step of a search. An interval should hold the result of many times more.
OED_FIGHTS, QUICK_FIGHTS, TIMES_MORE = 100, 200, 20
GENERATED = 400


def rated(creatures: list[Creature[Any]], fights: int, seed: int) -> list[Rating]:
    trial = Trial(fights, seed, None, UNWATCHED)
    return list(measure_all(creatures[0].ruleset, creatures, trial, BUILT_IN))


def oed_monsters() -> tuple[list[Creature[Any]], list[int]]:
    """With their ratings hidden, and those ratings."""
    rows = list(csv.DictReader(reference("corpus/oed-monsters.csv").splitlines()))
    hidden = io.StringIO()
    writer = csv.DictWriter(hidden, rows[0])
    writer.writeheader()
    writer.writerows(row | {"EHD": "-"} for row in rows)
    return list(foewright.read(hidden.getvalue()).creatures), [int(row["EHD"]) for row in rows]


def oed(seed: int) -> None:
    monsters, published = oed_monsters()
    start = time.process_time()
    measured = [each.measured for each in rated(monsters, OED_FIGHTS, seed)]
    seconds = time.process_time() - start
    gaps = [
        (abs(ours - theirs) / max(1, theirs / 5), monster.name, ours, theirs)
        for monster, ours, theirs in zip(monsters, measured, published, strict=True)
    ]
    near = sum(gap <= 1 for gap, *_ in gaps)
    print(f"OED: {near} of {len(gaps)} within 1 or 20% ({seconds:.1f} CPU seconds). The worst:")
    for _, name, ours, theirs in sorted(gaps, reverse=True)[:10]:
        print(f"  {name}: {ours:.1f} for {theirs}")


def starfinder(seed: int) -> None:
    blocks = map(json.loads, reference("corpus/starfinder-blocks.jsonl").splitlines())
    creatures: list[Any] = [foewright.read(b["text"], "starfinder").creatures[0] for b in blocks]
    ratings = rated(creatures, QUICK_FIGHTS, seed)
    gaps = [(r.measured - c.rank, c) for c, r in zip(creatures, ratings, strict=True)]
    print(f"Starfinder: {sum(abs(gap) <= 2 for gap, _ in gaps)} of {len(gaps)} within 2")
    for array in sorted({each.array for each in creatures}):
        print(f"  {array}: median gap {median(g for g, c in gaps if c.array == array):+.1f}")
    for gap, creature in sorted(gaps, key=lambda pair: -abs(pair[0]))[:10]:
        left_out = ", ".join(foe_of(creature, BUILT_IN).unmodelled) or "nothing"
        print(f"  {creature.name}, CR {creature.rating}: {gap:+.1f}; left out: {left_out}")


def intervals(seed: int) -> None:
    for game in rulesets.IDS:
        creatures = oed_monsters()[0][::2] if game == "oed" else generated(game, 20)
        fights = OED_FIGHTS if game == "oed" else QUICK_FIGHTS
        truths = rated(creatures, TIMES_MORE * fights, seed)
        held = [
            rating.low <= truth.measured <= rating.high
            for other in range(seed + 1, seed + 6)
            for rating, truth in zip(rated(creatures, fights, other), truths, strict=True)
        ]
        print(f"{game}: {sum(held)} of {len(held)} intervals hold the longer run", flush=True)


def generated(game: str, count: int, **options: Any) -> list[Creature[Any]]:
    return [foewright.generate(game, seed=seed, **options) for seed in range(count)]


def played(_: int) -> None:
    for game in rulesets.IDS:
        left_out = [foe_of(each, BUILT_IN).unmodelled for each in generated(game, GENERATED)]
        commonest = Counter(name for names in left_out for name in names).most_common(5)
        print(f"{game}: {left_out.count(())} of {GENERATED} are played whole", *commonest)


if __name__ == "__main__":
    jobs = {job.__name__: job for job in (oed, starfinder, intervals, played)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("jobs", nargs="*", default=list(jobs))
    parser.add_argument("--seed", type=int, default=0)
    asked = parser.parse_args()
    for name in asked.jobs:
        if name == "played" or (FOLDER / "corpus").exists():
            jobs[name](asked.seed)
        else:
            print(f"Skipped {name}: the published blocks are not distributed with the project.")
