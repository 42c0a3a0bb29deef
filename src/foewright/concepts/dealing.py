"""Choices that do not repeat within a batch of creatures, as cards from one deck do not."""

from collections.abc import Callable, Sequence
from random import Random
from typing import TypeVar
from weakref import WeakKeyDictionary

from foewright.core.chance import one_of

T = TypeVar("T")

#: A batch is all that is rolled with one `Random`. For each, what it has been dealt.
_DEALT = WeakKeyDictionary[Random, set[str]]()


def dealt(rng: Random, choices: Sequence[T], key: Callable[[T], str] = str) -> T:
    """One that this `rng` has not had yet. Once it has had them all, they are shuffled back in."""
    seen = _DEALT.setdefault(rng, set())
    if not (fresh := [each for each in choices if key(each) not in seen]):
        seen.difference_update(map(key, choices))
    choice = one_of(rng, fresh or choices)
    seen.add(key(choice))
    return choice


def in_the_same_batch(rng: Random, seed: int) -> Random:
    """Other dice, which are dealt from the same deck."""
    other = Random(seed)
    _DEALT[other] = _DEALT.setdefault(rng, set())
    return other


def any_line(lines: Sequence[str], rng: Random) -> str:
    """A line of a table, or nothing if a homebrew entry has none."""
    return dealt(rng, lines) if lines else ""
