"""Measures every stock creature, and lists those that are far from their rating.

python benchmarks/stock.py [GAME...]
"""

import sys
from typing import Any

from foewright.combat.rating import measure
from foewright.core.creature import Creature
from foewright.files.stock import stock_creatures
from foewright.rulesets import IDS


def rating_of(creature: Creature[Any]) -> float:
    """An OED monster's is its Equivalent Hit Dice."""
    return creature["ehd"] if "ehd" in creature.stats else creature.rank


def main(games: list[str]) -> None:
    for game in games or IDS:
        creatures, near = stock_creatures(game), 0
        for creature in creatures:
            rating, measured = rating_of(creature), measure(creature).measured
            if abs(measured - rating) <= max(1, 0.15 * rating):
                near += 1
            else:
                print(f"  {creature.stock_id}: {rating:g}, and measures {measured:.1f}")
        print(f"{game}: {near} of {len(creatures)} are within 1 or 15%")


if __name__ == "__main__":
    main(sys.argv[1:])
