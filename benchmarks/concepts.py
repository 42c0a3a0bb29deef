"""How varied random creatures are, and how near they play to their ratings.

    python benchmarks/concepts.py [GAME...] [--count 100] [--seed 1] [--ratings 3-5] [--list]

A step is 1 of CR, level or Hit Dice. "Rounded" counts a CR 5 creature that measures 6.4 as one step
off, and "exactly" does not. OED's creatures are monsters of 1 to 10 Hit Dice, against their EHD if
they print one; with `--people` they are what plain `new oed` gives, against their level. `--list`
names the creatures that are more than a step off.
"""

import argparse
from random import Random
from statistics import median
from typing import Any

from foewright import rulesets
from foewright.combat.ratings import rate
from foewright.core.creature import Creature
from foewright.operations.rerolling import generated


def rolled(game_id: str, asked: argparse.Namespace) -> list[Creature[Any]]:
    game, rng = rulesets.ruleset(game_id), Random(asked.seed)
    options = [{"ratings": asked.ratings} if asked.ratings else {}] * asked.count
    if game_id == "oed" and not asked.people:
        options = [{"hit_dice": 1 + place % 10} for place in range(asked.count)]
    return [next(generated(game, each, rng)) for each in options]


def different(creatures: list[Creature[Any]], key: str) -> int:
    return len({getattr(each.recipe, key).replace(each.name, "") for each in creatures})


def measure(game_id: str, asked: argparse.Namespace) -> None:
    creatures = rolled(game_id, asked)
    rated = rate(creatures, None if game_id == "oed" else 200, threads=1)
    gaps = [each.rating.measured - (each.printed or each.creature.rank) for each in rated]
    print(
        f"{game_id:14}{different(creatures, 'description'):13}{different(creatures, 'tactics'):9}"
        f"{sum(abs(gap) < 1.5 for gap in gaps):9}{sum(abs(gap) <= 1 for gap in gaps):9}"
        f"{median(gaps):+12.1f}",
        flush=True,
    )
    for creature, gap in zip(creatures, gaps, strict=True):
        if asked.list and abs(gap) > 1:
            print(f"    {creature.name} ({creature.rating}): {gap:+.1f}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("games", nargs="*", default=rulesets.IDS)
    parser.add_argument("--count", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--ratings", help="a range, as for `foewright new`")
    parser.add_argument("--people", action="store_true")
    parser.add_argument("--list", action="store_true")
    asked = parser.parse_args()
    print("game           descriptions  tactics  rounded  exactly  median gap")
    for each in asked.games:
        measure(each, asked)
