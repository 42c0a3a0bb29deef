"""Dice expressions: reading them, writing them and rolling them."""

import re
from collections.abc import Iterator
from functools import lru_cache
from math import comb
from random import Random
from typing import NamedTuple, NoReturn

from foewright.core import limits
from foewright.core.errors import InputError
from foewright.core.words import PLAIN_DASHES, quoted

_RANGE = re.compile(r"([0-9]{1,9})\s*-\s*([0-9]{1,9})")
_TOKEN = re.compile(
    r"""(?P<count>[0-9]*)d(?P<sides>[0-9]+|%)
        (?:\s*(?P<keep>keep\s*highest|keep\s*lowest|kh|kl|k)\s*(?P<kept>[0-9]*))?
      | (?P<number>[0-9]+)
      | \S""",
    re.VERBOSE,
)
_COMMON_SIDES = (4, 6, 8, 10, 12, 20, 100)


class Pool(NamedTuple):
    """Dice with the same number of sides, whose total is multiplied by `times`.

    The lowest `drop` dice do not count, or the highest if `keep_low`. `4d6kh3` has a `drop` of 1.
    """

    count: int  # type: ignore[assignment]
    sides: int
    times: int = 1
    drop: int = 0
    keep_low: bool = False

    @property
    def kept(self) -> int:
        return self.count - self.drop

    @property
    def mean(self) -> float:
        if not self.drop:
            return self.count * (self.sides + 1) / 2 * self.times
        # A die that shows 4 reaches the faces 1, 2, 3 and 4. So the total of the highest dice is
        # the sum, over the faces, of how many kept dice reach each. Start from all of them, and
        # take off the shortfall for each way that fewer than `kept` dice can reach a face.
        highest = float(self.kept * self.sides)
        for reaching in range(self.kept):
            ways = float(comb(self.count, reaching))
            for miss in (face / self.sides for face in range(self.sides)):
                chance = ways * (1 - miss) ** reaching * miss ** (self.count - reaching)
                highest -= (self.kept - reaching) * chance
        mean = self.kept * (self.sides + 1) - highest if self.keep_low else highest
        return round(mean, 9) * self.times  # without rounding noise, so that a half stays a half

    def total(self, faces: list[int]) -> int:
        if self.drop:
            faces = sorted(faces, reverse=not self.keep_low)[: self.kept]
        return sum(faces) * self.times

    def __str__(self) -> str:
        keep = f"k{'l' if self.keep_low else 'h'}{self.kept}" if self.drop else ""
        times = f"x{abs(self.times)}" if abs(self.times) != 1 else ""
        return f"{'-' if self.times < 0 else ''}{self.count}d{self.sides}{keep}{times}"


class Roll(NamedTuple):
    """The total of a roll, and the faces that each pool showed."""

    total: int
    faces: tuple[list[int], ...]


class Dice(NamedTuple):
    """A sum of pools and a flat bonus. `(1d4+1)x10` is stored as `1d4x10+10`."""

    pools: tuple[Pool, ...] = ()
    bonus: int = 0

    @staticmethod
    def of(count: int, sides: int, bonus: int = 0) -> "Dice":
        return Dice((Pool(count, sides),), bonus)

    @staticmethod
    @lru_cache(maxsize=1024)
    def parse(text: str) -> "Dice":
        """Read `2D6+1`, `4d6kh3`, `(1d4+1) x 10`, `d%`, or an old-style range such as `3-18`."""
        if len(text) > limits.DICE_TEXT:
            raise InputError(f"dice are limited to {limits.DICE_TEXT:,} characters")
        plain = text.strip().lower().translate(PLAIN_DASHES)
        if (span := _RANGE.fullmatch(plain)) and int(span[1]) < int(span[2]):
            dice = Dice.spanning(int(span[1]), int(span[2]))
        else:
            dice = _Parser(text, plain).expression()
        if sum(pool.count for pool in dice.pools) > limits.DICE:
            raise InputError(f"{quoted(text)} is over the limit of {limits.DICE:,} dice")
        if any(pool.sides > limits.SIDES for pool in dice.pools):
            raise InputError(f"{quoted(text)} is over the limit of {limits.SIDES:,} sides")
        if max(-dice.lowest, dice.highest) > limits.NUMBER:
            raise InputError(f"{quoted(text)} can total more than the limit of {limits.NUMBER:,}")
        return dice

    @staticmethod
    def spanning(low: int, high: int) -> "Dice":
        """The dice that a printed range stands for: 3-18 is 3d6, and 5-8 is 1d4+4."""
        if low and high % low == 0 and high // low in _COMMON_SIDES:
            return Dice.of(low, high // low)
        for sides in (*reversed(_COMMON_SIDES), 3):
            count, rest = divmod(high - low, sides - 1)
            if not rest and 0 < count <= low:
                return Dice.of(count, sides, low - count)
        return Dice.of(1, high - low + 1, low - 1)

    @property
    def lowest(self) -> int:
        return self.bonus + sum(p.kept * min(p.times, p.times * p.sides) for p in self.pools)

    @property
    def highest(self) -> int:
        return self.bonus + sum(p.kept * max(p.times, p.times * p.sides) for p in self.pools)

    @property
    def mean(self) -> float:
        return self.bonus + sum((pool.mean for pool in self.pools), 0.0)

    def plus(self, bonus: int) -> "Dice":
        return Dice(self.pools, self.bonus + bonus)

    def times(self, factor: int) -> "Dice":
        pools = tuple(pool._replace(times=pool.times * factor) for pool in self.pools if factor)
        return Dice(pools, self.bonus * factor)

    def roll(self, rng: Random) -> Roll:
        faces = tuple([die(rng, pool.sides) for _ in range(pool.count)] for pool in self.pools)
        return Roll(self.bonus + sum(map(Pool.total, self.pools, faces)), faces)

    def __str__(self) -> str:
        terms = [*self.pools, self.bonus] if self.bonus or not self.pools else self.pools
        return "+".join(map(str, terms)).replace("+-", "-")


def die(rng: Random, sides: int) -> int:
    """Roll one die. It uses `random()` because Python promises that sequence in every version."""
    return int(rng.random() * sides) + 1


class _Parser:
    """A recursive descent parser for this grammar.

    sum     := product (('+' | '-') product)*
    product := factor ('x' factor)*
    factor  := dice | number | '(' sum ')'
    """

    def __init__(self, typed: str, plain: str) -> None:
        self.typed = typed
        self.tokens: Iterator[re.Match[str]] = _TOKEN.finditer(plain)
        self.next = next(self.tokens, None)

    def expression(self) -> Dice:
        dice = self.sum(depth=0)
        if self.next:
            self.fail(f"{quoted(self.next[0])} is out of place")
        return dice

    def sum(self, depth: int) -> Dice:
        dice = Dice()
        sign = self.take("+", "-") or "+"
        while sign:
            term = self.product(depth).times(-1 if sign == "-" else 1)
            dice = Dice(dice.pools + term.pools, dice.bonus + term.bonus)
            sign = self.take("+", "-")
        return dice

    def product(self, depth: int) -> Dice:
        dice = self.factor(depth)
        while self.take("x", "*", "×"):
            other = self.factor(depth)
            if dice.pools and other.pools:
                self.fail("dice can be multiplied only by a number")
            dice = other.times(dice.bonus) if other.pools else dice.times(other.bonus)
        return dice

    def factor(self, depth: int) -> Dice:
        if self.take("("):
            if depth >= limits.NESTING:
                self.fail(f"brackets are limited to {limits.NESTING} deep")
            inner = self.sum(depth + 1)
            if not self.take(")"):
                self.fail("a bracket is not closed")
            return inner
        token = self.next
        if token is None:
            self.fail("it ends too soon")
        if not (token["number"] or token["sides"]):
            self.fail(f"{quoted(token[0])} is out of place")
        self.next = next(self.tokens, None)
        return Dice(bonus=int(token["number"])) if token["number"] else Dice((self.pool(token),))

    def pool(self, token: re.Match[str]) -> Pool:
        count = int(token["count"] or 1)
        sides = 100 if token["sides"] == "%" else int(token["sides"])
        if not count or not sides:
            self.fail("it needs at least one die with at least one side")
        if not token["keep"]:
            return Pool(count, sides)
        kept = int(token["kept"] or 1)
        if not 0 < kept <= count:
            self.fail(f"it can keep from 1 to {count} dice")
        keep_low = kept < count and token["keep"].endswith(("l", "lowest"))
        return Pool(count, sides, drop=count - kept, keep_low=keep_low)

    def take(self, *symbols: str) -> str:
        if self.next is None or self.next[0] not in symbols:
            return ""
        taken, self.next = self.next[0], next(self.tokens, None)
        return taken

    def fail(self, cause: str) -> NoReturn:
        raise InputError(
            f"cannot read the dice {quoted(self.typed)}: {cause}; "
            "write them like 2d6+3, 4d6kh3 or 1d6x10"
        )
