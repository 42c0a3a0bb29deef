"""Rolls that are recorded, and that the GM can replace with the result of real dice."""

from random import Random
from typing import NamedTuple

from foewright.core.dice import Dice
from foewright.core.errors import InputError


class Rolled(NamedTuple):
    """A roll that was made. If the GM `typed` its total, it has no `faces`."""

    label: str
    dice: Dice
    total: int
    faces: tuple[int, ...]
    typed: bool

    @property
    def detail(self) -> str:
        """`2d6 (3, 5)`: the dice and what they showed."""
        if self.typed:
            return f"{self.dice} (your roll)"
        if self.faces in ((), (self.total,)):
            return str(self.dice)
        return f"{self.dice} ({', '.join(map(str, self.faces))})"


class Roller:
    def __init__(self, rng: Random) -> None:
        self.rng = rng
        self.rolls: list[Rolled] = []

    def roll(self, label: str, dice: Dice | str, typed: int | None = None, field: str = "") -> int:
        """Roll the dice, or use the total that the GM `typed` into the input named `field`."""
        dice = Dice.parse(dice) if isinstance(dice, str) else dice
        if typed is None:
            total, pools = dice.roll(self.rng)
            faces = tuple(face for pool in pools for face in pool)
        elif dice.lowest <= typed <= dice.highest:
            total, faces = typed, ()
        else:
            cause = f"{dice} gives {dice.lowest} to {dice.highest}, not {typed}"
            raise InputError.at((field,) if field else (), cause)
        self.rolls.append(Rolled(label, dice, total, faces, typed is not None))
        return total
