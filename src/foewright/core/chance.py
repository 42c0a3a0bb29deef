"""Random choices from tables.

They use only `Random.random`, because Python promises its sequence in every version. A seed then
gives the same creature everywhere.
"""

from collections.abc import Iterable, Mapping
from math import floor
from random import Random
from typing import TypeVar

from foewright.core.errors import InputError

T = TypeVar("T")
_INDEXED = (tuple, list)
NOTHING_TO_ROLL = "there is nothing to roll: homebrew has replaced every entry that would fit"


def one_of(rng: Random, choices: Iterable[T]) -> T:
    listed = choices if isinstance(choices, _INDEXED) else list(choices)
    if not listed:
        raise InputError(NOTHING_TO_ROLL)
    choice: T = listed[floor(rng.random() * len(listed))]
    return choice


def weighted(rng: Random, weights: Mapping[T, int]) -> T:
    """One of the keys. A key with weight 3 is three times as likely as one with weight 1."""
    return one_of(rng, (choice for choice, weight in weights.items() for _ in range(weight)))


def shuffled(rng: Random, items: Iterable[T]) -> list[T]:
    return sorted(items, key=lambda _: rng.random())


def chance(rng: Random, share: float) -> bool:
    """True with the probability `share`, from 0 to 1."""
    return rng.random() < share
