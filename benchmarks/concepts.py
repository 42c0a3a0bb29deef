"""How varied random creatures are, and how near they play to their ratings.

    python benchmarks/concepts.py [GAME...] [--count 100] [--fights 200] [--seed 0] [--list]

A step is one place in the game's list of ratings. An OED monster's Equivalent Hit Dice are set
against its Hit Dice. `--list` names the creatures that are more than a step off.
"""

import argparse
from bisect import bisect_left
from random import Random
from statistics import median
from typing import Any

from foewright import rulesets
from foewright.combat.ratings import rate
from foewright.core.creature import Creature
from foewright.operations.rerolling import generated


def different(creatures: list[Creature[Any]], key: str) -> int:
    return len({getattr(each.recipe, key).replace(each.name, "") for each in creatures})


def steps(rating: float, ladder: list[float]) -> float:
    """Where a rating stands in the list of a game's ratings, between two of them if need be."""
    place = min(max(1, bisect_left(ladder, rating)), len(ladder) - 1)
    low, high = ladder[place - 1], ladder[place]
    return place - 1 + (rating - low) / (high - low)


def measure(game_id: str, asked: argparse.Namespace) -> None:
    game = rulesets.ruleset(game_id)
    options = {"ratings": asked.ratings} if asked.ratings else {}
    creatures = list(generated(game, options, Random(asked.seed), count=asked.count))
    rated = rate(creatures, asked.fights, threads=1)
    ladder = [0.25, 0.5, *range(1, 41)] if game_id != "unbound" else list(map(float, range(41)))
    gaps = [steps(e.rating.measured, ladder) - steps(e.creature.rank, ladder) for e in rated]
    print(
        f"{game_id:14}{different(creatures, 'description'):13}{different(creatures, 'tactics'):9}"
        f"{sum(not each.unmodelled for each in rated):14}"
        f"{sum(abs(round(gap)) <= 1 for gap in gaps):15}{sum(abs(gap) <= 1 for gap in gaps):11}"
        f"{median(gaps):+12.1f}",
        flush=True,
    )
    for each, gap in zip(rated, gaps, strict=True):
        if asked.list and (abs(gap) > 1 or each.unmodelled):
            creature = each.creature
            print(f"    {creature.name} ({creature.rating}): {gap:+.1f}", *each.unmodelled)


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("games", nargs="*", default=rulesets.IDS)
    parser.add_argument("--count", type=int, default=100)
    parser.add_argument("--fights", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--ratings", help="a range, as for `foewright new`")
    parser.add_argument("--list", action="store_true")
    asked = parser.parse_args()
    print(
        "game           descriptions  tactics  played whole  nearest step±1  within 1  median gap"
    )
    for each in asked.games:
        measure(each, asked)
