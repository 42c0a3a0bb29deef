"""Exact odds of dice, counted in whole numbers."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import accumulate
from math import comb
from operator import sub

from foewright.core import limits
from foewright.core.dice import Dice, Pool
from foewright.core.errors import InputError


@dataclass(frozen=True)
class Odds:
    """`ways` maps each total, lowest first, to the number of equally likely rolls that give it."""

    ways: Mapping[int, int]

    @staticmethod
    def of(dice: Dice | str) -> "Odds":
        dice = Dice.parse(dice) if isinstance(dice, str) else dice
        if _work(dice) > limits.ODDS_WORK:
            raise InputError(
                f"the exact odds of {dice} take more than the limit of {limits.ODDS_WORK:,} "
                "steps; use fewer dice or fewer sides"
            )
        plain, others = _split(dice)
        counts = [1]
        for pool in plain:
            for _ in range(pool.count):
                counts = _add_die(counts, pool.sides)
        ways = dict(enumerate(counts, start=Dice(plain, dice.bonus).lowest))
        for pool in others:
            ways = _combine(ways, _pool_ways(pool))
        return Odds(dict(sorted(ways.items())))

    @cached_property
    def rolls(self) -> int:
        return sum(self.ways.values())

    @property
    def mean(self) -> Fraction:
        return Fraction(sum(total * ways for total, ways in self.ways.items()), self.rolls)

    def chance(self, holds: Callable[[int], bool]) -> Fraction:
        return Fraction(sum(ways for total, ways in self.ways.items() if holds(total)), self.rolls)

    def chances(self) -> Iterator[tuple[int, Fraction]]:
        return ((total, Fraction(ways, self.rolls)) for total, ways in self.ways.items())


def _split(dice: Dice) -> tuple[tuple[Pool, ...], list[Pool]]:
    """The plain pools, and those with a multiplier or dropped dice."""
    plain = tuple(pool for pool in dice.pools if abs(pool.times) == 1 and not pool.drop)
    return plain, [pool for pool in dice.pools if pool not in plain]


def _work(dice: Dice) -> int:
    """An upper estimate of the additions that the odds will take, to check the limit first."""
    plain, others = _split(dice)
    span = totals = sum(pool.count * (pool.sides - 1) for pool in plain) + 1
    work = totals * sum(pool.count for pool in plain)
    for pool in others:
        own = pool.kept * (pool.sides - 1) + 1
        work += own * (pool.kept * (pool.sides + pool.count // 8) if pool.drop else pool.count)
        span += (own - 1) * abs(pool.times)
        combined = min(span, totals * own)
        # Storing and sorting a total costs about as much as fifty additions.
        work += 3 * totals * own + 50 * combined
        totals = combined
    return work


def _add_die(counts: list[int], sides: int) -> list[int]:
    """The counts of each total after one more die: each is the sum of `sides` earlier counts."""
    sums = list(accumulate(counts + [0] * (sides - 1)))
    return sums[:sides] + list(map(sub, sums[sides:], sums))


def _pool_ways(pool: Pool) -> dict[int, int]:
    if pool.drop:
        counts = _keep_highest(pool.count, pool.sides, pool.kept)
    else:
        counts = [1]
        for _ in range(pool.count):
            counts = _add_die(counts, pool.sides)
    if pool.keep_low:
        counts.reverse()
    return {total * pool.times: ways for total, ways in enumerate(counts, start=pool.kept)}


def _keep_highest(count: int, sides: int, kept: int) -> list[int]:
    """The number of rolls for each total of the `kept` highest dice, lowest total first.

    Rolls are grouped by the lowest kept face, and by how many dice show more than that face.
    """
    counts = [0] * (kept * (sides - 1) + 1)
    for face in range(1, sides + 1):
        higher = [1]
        for above in range(kept if face < sides else 1):
            if above:
                higher = _add_die(higher, sides - face)
            rest = count - above
            # The other dice show `face` or less, and at least `kept - above` show exactly it.
            too_few = sum(comb(rest, n) * (face - 1) ** (rest - n) for n in range(kept - above))
            ways = comb(count, above) * (face**rest - too_few)
            for index, higher_ways in enumerate(higher, start=kept * (face - 1) + above):
                counts[index] += ways * higher_ways
    return counts


def _combine(first: Mapping[int, int], second: Mapping[int, int]) -> dict[int, int]:
    ways: dict[int, int] = defaultdict(int)
    for total, count in first.items():
        for other, other_count in second.items():
            ways[total + other] += count * other_count
    return ways
