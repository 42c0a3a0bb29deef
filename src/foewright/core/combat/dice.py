"""Where a combat rule gets its dice.

A rule calls `die` or `roll`. At the table these ask a `DiceSource`, which records each roll and
lets a real die stand in for it. The simulator compiles the same calls to its own generator.
"""

from collections.abc import Mapping, Sequence
from enum import IntEnum
from random import Random
from typing import Protocol

from foewright.core.dice import Dice
from foewright.core.roller import Roller


class RollPurpose(IntEnum):
    """What a roll decides."""

    HIT_POINTS = 0
    SURPRISE = 1
    INITIATIVE = 2
    TARGET = 3
    ATTACK = 4
    DEFENCE = 5
    DAMAGE = 6
    HELMET = 7
    SEVERITY = 8
    SAVE = 9
    RECHARGE = 10
    MORALE = 11

    @property
    def label(self) -> str:
        return self.name.replace("_", " ").capitalize()


class DiceSource(Protocol):
    def roll(self, dice: Dice, purpose: RollPurpose) -> int: ...


class OpenCup:
    """Rolls in the open. Totals `typed` for a purpose are used first, in their order."""

    def __init__(
        self, rng: Random, typed: Mapping[RollPurpose, Sequence[int]] | None = None
    ) -> None:
        self.roller = Roller(rng)
        self._typed = {purpose: iter(totals) for purpose, totals in (typed or {}).items()}

    def roll(self, dice: Dice, purpose: RollPurpose) -> int:
        typed = next(self._typed.get(purpose, iter(())), None)
        return self.roller.roll(purpose.label, dice, typed, purpose.name.lower())


def die(cup: DiceSource, sides: int, purpose: RollPurpose) -> int:
    return cup.roll(Dice.of(1, sides), purpose)


def roll(cup: DiceSource, dice: Dice, purpose: RollPurpose) -> int:
    """The total of `dice`, which must be a field of a row."""
    return cup.roll(dice, purpose)


def roll_damage(cup: DiceSource, times: int, dice: Dice, least: int) -> int:
    """The sum of so many rolls, and at least `least`. For a miss, `times` is 0 and so is this."""
    return max(least, sum(cup.roll(dice, RollPurpose.DAMAGE) for _ in range(times))) if times else 0
