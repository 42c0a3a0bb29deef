"""A monster's Hit Dice, as in `6+3` or `1/2`."""

import re
from typing import NamedTuple

from foewright.core import limits
from foewright.core.dice import Dice
from foewright.core.errors import InputError
from foewright.core.shapes import Parsed
from foewright.core.words import PLAIN_DASHES, quoted

MONSTER_DIE = 6
_HIT_DICE = re.compile(r"1/([2-8])|([0-9]{1,3})(?:d6)?([+-][0-9]{1,3})?")


class HitDice(NamedTuple):
    """So many d6 and a bonus. `1/2` is no whole die, and a `fraction` of 2."""

    number: int
    bonus: int = 0
    fraction: int = 0

    @staticmethod
    def parse(text: str) -> "HitDice":
        plain = text.translate(PLAIN_DASHES).replace(" ", "").lower()
        found = _HIT_DICE.fullmatch("1/2" if plain in ("0", "0.5", ".5") else plain)
        if not found or not (found[1] or 1 <= int(found[2]) <= limits.LEVEL):
            cause = f"{quoted(text)} is not Hit Dice; write 1/2, 1-1, 4 or 6+3"
            raise InputError(f"{cause}, up to {limits.LEVEL}")
        return HitDice(int(found[2] or 0), int(found[3] or 0), int(found[1] or 0))

    @property
    def rank(self) -> float:
        return 1 / self.fraction if self.fraction else self.number

    @property
    def dice(self) -> Dice:
        """Half a Hit Die is a d3."""
        if self.fraction:
            return Dice.of(1, max(2, MONSTER_DIE // self.fraction))
        return Dice.of(self.number, MONSTER_DIE, self.bonus)

    def __str__(self) -> str:
        if self.fraction:
            return f"1/{self.fraction}"
        return f"{self.number}{self.bonus:+}" if self.bonus else str(self.number)


HIT_DICE = Parsed(HitDice.parse, ("1/2", "1-1", "4", "6+3"))
