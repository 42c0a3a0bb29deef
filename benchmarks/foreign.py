"""How well foreign monsters are read and converted.

    python benchmarks/foreign.py [read] [build] [fit] [namesakes] [back] [--sample N]

It needs the reference files of `tests/reference.py`. `fit` simulates every monster in each game,
or a seeded sample of N of each family. `namesakes` fits every 5e monster that has one in OED or
AD&D. `back` takes N generated creatures of each game, or 20, to each other game and home again.
"""

import argparse
import csv
import json
import re
import sys
import time
from collections import Counter
from itertools import product
from pathlib import Path
from random import Random
from statistics import median
from typing import Any

import foewright
from foewright.combat.converting import Conversion, convert, convert_imported
from foewright.core.content import BUILT_IN
from foewright.core.creature import Creature
from foewright.operations import importing
from foewright.rulesets import IDS

sys.path.append(str(Path(__file__).parent.parent))  # the tests say what counts as read rightly
from tests.foreign import corpus
from tests.reference import FOLDER, reference

FAMILIES = ("5e", "osr")


def read(_: int) -> None:
    for family in FAMILIES:
        for form in corpus.FORMS:
            start = time.process_time()
            count, wrong = corpus.misread(family, form)
            seconds = time.process_time() - start
            print(f"{family}, {form}: {count - len(wrong)} of {count} read ({seconds:.1f} s)")


def build(_: int) -> None:
    samples = [each for family in FAMILIES for each in corpus.published(family)]
    for game in IDS:
        built = (importing.read(each["text"], to=game).creatures[0] for each in samples)
        warned = [c.name for c in built if any(f.level == "warning" for f in c.findings)]
        print(f"{game}: {len(samples) - len(warned)} of {len(samples)} with no warning", *warned)


def converted(text: str, game: str) -> Conversion:
    return convert_imported(importing.read(text, to=game).imported[0], game)


def fit(size: int) -> None:
    for game in IDS:
        for family in FAMILIES:
            published = corpus.published(family)
            samples = Random(game).sample(published, size or len(published))
            results = [converted(each["text"], game) for each in samples]
            fitted = [each for each in results if not each.keeps_numbers]
            missed = [each for each in fitted if not each.is_within_a_step]
            warned = sum(any(f.level == "warning" for f in r.creature.findings) for r in results)
            near = f"{len(fitted) - len(missed)} of {len(fitted)} fitted are within a step"
            print(f"{family} to {game}: {near}, and {warned} have a warning", flush=True)
            for each in missed:
                print(f"  {each.creature.name}: {each.measured:.1f} for {each.aimed:.1f}")


def words_of(name: str) -> frozenset[str]:
    """`Giant, Hill` and `Hill Giant` are one name."""
    return frozenset(re.findall(r"[a-z]+", name.lower()))


def namesakes(_: int) -> None:
    oed = csv.DictReader(reference("corpus/oed-monsters.csv").splitlines())
    adnd = map(json.loads, reference("corpus/adnd2e-monsters.jsonl").splitlines())
    published = {
        "oed": {words_of(r["Monster"]): int(r["EHD"]) for r in oed if r["EHD"].isdigit()},
        "adnd2e": {
            words_of(row["name"].rpartition("/")[2]): int(dice[1])
            for row in adnd
            if (dice := re.fullmatch(r"([0-9]+)(?: ?\+ ?[0-9]+)?", row["hit_dice"] or ""))
        },
    }
    for game, ratings in published.items():
        pairs = []
        for sample in corpus.published("5e"):
            if theirs := ratings.get(words_of(sample["name"])):
                result = converted(sample["text"], game)
                ehd = max(1, round(result.measured or 0))  # a person prints none
                pairs.append((ehd if game == "oed" else result.creature.rank, theirs))
        near = sum(abs(ours - theirs) <= max(1, theirs / 5) for ours, theirs in pairs)
        twice = sum(0.5 <= ours / theirs <= 2 for ours, theirs in pairs)
        middle = median(ours / theirs for ours, theirs in pairs)
        print(f"{game}: of {len(pairs)} namesakes, {near} are within 1 or 20%", end="")
        print(f" and {twice} within a factor of 2; the median ratio is {middle:.2f}")


def concept(creature: Creature[Any]) -> dict[str, Any]:
    profile = creature.ruleset.to_profile(creature, BUILT_IN)
    return {
        "size": {profile.size},
        "attacks": {each.name.lower() for each in profile.attacks},
        "traits": {each.means for each in profile.traits} - {None},
    }


def back(size: int) -> None:
    for home in IDS:
        trips, faults = 0, Counter[str]()
        for seed, away in product(range(size or 20), (each for each in IDS if each != home)):
            before = foewright.generate(home, seed=seed)
            after = convert(convert(before, away).creature, home).creature
            was, now = concept(before), concept(after)
            lost = {part: was[part] - now[part] for part in was if was[part] - now[part]}
            if abs(after.rank - before.rank) > max(1, before.rank / 10):
                lost["rating"] = f"{before.rating} to {after.rating}"
            trips, faults = trips + 1, faults + Counter(list(lost))
            if lost:
                print(f"  seed {seed} by way of {away}: {lost}")
        print(f"{home}: of {trips} trips, these changed: {dict(faults) or 'none'}", flush=True)


if __name__ == "__main__":
    jobs = {job.__name__: job for job in (read, build, fit, namesakes, back)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("jobs", nargs="*", default=list(jobs))
    parser.add_argument("--sample", type=int, default=0)
    asked = parser.parse_args()
    if not (FOLDER / "corpus").exists():
        print("Skipped: the published blocks are not distributed with the project.")
        sys.exit()
    for name in asked.jobs:
        jobs[name](asked.sample)
