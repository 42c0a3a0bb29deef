"""Averages and chances by which a combatant picks its attacks."""

from functools import lru_cache

from foewright.core.dice import Dice
from foewright.core.odds import Odds


def d20_chance(needed: int) -> float:
    """The chance of rolling `needed` or more, where a 1 always fails and a 20 never does."""
    return min(max(21 - needed, 1), 19) / 20


@lru_cache(maxsize=4096)
def mean_past(dice: Dice, reduction: float) -> float:
    """The mean damage that is left when `reduction` comes off each roll."""
    return sum([(total - reduction) * p for total, p in _chances(dice) if total > reduction])


@lru_cache(maxsize=4096)
def chance_of_reaching(dice: Dice, number: int) -> float:
    return sum([chance for total, chance in _chances(dice) if total >= number])


@lru_cache(maxsize=256)
def _chances(dice: Dice) -> list[tuple[int, float]]:
    odds = Odds.of(dice)
    return [(total, ways / odds.rolls) for total, ways in odds.ways.items()]
