"""Foundry's formulas, such as `(floor(@level / 2))d6 + @abilities.str.mod`, read as data.

Nothing is executed: the grammar has numbers, dice, `@` references, arithmetic and a fixed list of
functions. Length, nesting and the size of every result are limited.
"""

import math
import operator
import re
from collections.abc import Callable
from typing import NamedTuple

from foewright.core import limits
from foewright.core.dice import Dice, Pool
from foewright.core.errors import InputError
from foewright.core.words import quoted

#: Gives the number that a reference such as `abilities.str.mod` stands for, if it knows it.
Lookup = Callable[[str], float | None]
_TOKEN = re.compile(
    r"""\s+ | \[[^\[\]]{0,200}\]  # spaces, and a label such as [fire]
      | (?P<token> @\w+(?:[.-](?=[A-Za-z_])\w+)* | [0-9]+(?:\.[0-9]+)? | \.[0-9]+
                 | [dD](?![A-Za-z]) | (?:Math\.)?[A-Za-z]+ | . )""",
    re.VERBOSE | re.ASCII | re.DOTALL,
)


def _lookup(value: float, *pairs: float) -> float:
    found = (result for key, result in zip(pairs[::2], pairs[1::2], strict=False) if key == value)
    return next(found, 0)


def _lookup_range(value: float, result: float, *pairs: float) -> float:
    for start, from_there in zip(pairs[::2], pairs[1::2], strict=False):
        if start > value:
            break
        result = from_there
    return result


_FUNCTIONS: dict[str, Callable[..., float]] = {
    "floor": math.floor,
    "ceil": math.ceil,
    "trunc": math.trunc,
    "round": lambda value: math.floor(value + 0.5),
    "abs": abs,
    "sign": lambda value: (value > 0) - (value < 0),
    "min": lambda *values: min(values),
    "max": lambda *values: max(values),
    "clamp": lambda value, low, high: min(max(value, low), high),
    "eq": operator.eq,
    "ne": operator.ne,
    "gt": operator.gt,
    "gte": operator.ge,
    "lt": operator.lt,
    "lte": operator.le,
    "ternary": lambda test, if_so, if_not: if_so if test else if_not,
    "lookup": _lookup,
    "lookupRange": _lookup_range,
}


class _Value(NamedTuple):
    number: float = 0
    pools: tuple[Pool, ...] = ()


def evaluate(formula: str, lookup: Lookup) -> Dice:
    """The formula as dice and a bonus, rounded down. Raises `InputError`."""
    if len(formula) > limits.FORMULA_TEXT:
        raise InputError(f"a formula is limited to {limits.FORMULA_TEXT:,} characters")
    parser = _Parser(formula, lookup)
    value = parser.sum(0)
    if parser.tokens:
        raise InputError(f"{quoted(parser.tokens[-1])} is not expected there")
    if not value.pools:
        return Dice(bonus=math.floor(value.number))
    text = "+".join(map(str, value.pools)) + f"{math.floor(value.number):+}"
    return Dice.parse(text.replace("+-", "-"))  # which checks the limits on dice


class _Parser:
    def __init__(self, formula: str, lookup: Lookup) -> None:
        self.lookup = lookup
        #: The next one is last.
        self.tokens = [each["token"] for each in _TOKEN.finditer(formula) if each["token"]][::-1]

    def take(self, *wanted: str) -> str:
        return self.tokens.pop() if self.tokens and self.tokens[-1] in wanted else ""

    def sum(self, depth: int) -> _Value:
        if depth > limits.NESTING:
            raise InputError(f"brackets are limited to {limits.NESTING} deep")
        total = self.product(depth)
        while self.tokens and self.tokens[-1] in ("+", "-"):
            term = self.product(depth)  # which takes the sign
            total = _checked(total.number + term.number, total.pools + term.pools)
        return total

    def product(self, depth: int) -> _Value:
        value = self.signed(depth)
        while sign := self.take("*", "/", "%"):
            other = self.signed(depth)
            if sign == "*":
                value, other = (other, value) if other.pools else (value, other)
                value = _scaled(value, _plain(other))
            elif not _plain(other):
                raise InputError("it divides by zero")
            else:
                divide = operator.truediv if sign == "/" else math.fmod
                value = _checked(divide(_plain(value), other.number))
        return value

    def signed(self, depth: int) -> _Value:
        factor = 1
        while sign := self.take("+", "-"):
            factor = -factor if sign == "-" else factor
        is_one_die = bool(self.tokens) and self.tokens[-1] in ("d", "D")
        value = _Value(1) if is_one_die else self.atom(depth)
        if self.take("d", "D"):
            count, sides = int(_plain(value)), int(_plain(self.atom(depth)))
            value = _Value(0, (Pool(count, sides),) if count > 0 and sides > 0 else ())
        return _scaled(value, factor)

    def atom(self, depth: int) -> _Value:
        if not self.tokens:
            raise InputError("it ends too soon")
        token = self.tokens.pop()
        if token == "(":
            value = self.sum(depth + 1)
            self.close()
            return value
        if token.startswith("@"):
            if (number := self.lookup(token[1:])) is None:
                raise InputError(f"{quoted(token)} is not known here")
            return _checked(number)
        if token.isascii() and token[-1].isdigit():
            return _checked(float(token))
        function = _FUNCTIONS.get(token.removeprefix("Math."))
        if not (function and self.take("(")):
            raise InputError(f"{quoted(token)} is not expected there")
        arguments = [_plain(self.sum(depth + 1))]
        while self.take(","):
            arguments.append(_plain(self.sum(depth + 1)))
        self.close()
        try:
            return _checked(function(*arguments))
        except TypeError:
            raise InputError(f"{quoted(token)} has the wrong number of arguments") from None

    def close(self) -> None:
        if not self.take(")"):
            raise InputError("a bracket is not closed")


def _checked(number: float, pools: tuple[Pool, ...] = ()) -> _Value:
    if any(abs(each) > limits.NUMBER for each in (number, *(pool.times for pool in pools))):
        raise InputError(f"numbers are limited to {limits.NUMBER:,}")
    return _Value(float(number), pools)


def _plain(value: _Value) -> float:
    if value.pools:
        raise InputError("it has dice where a number is needed")
    return value.number


def _scaled(value: _Value, factor: float) -> _Value:
    if value.pools and factor % 1:
        raise InputError("it takes a fraction of dice")
    pools = tuple(pool._replace(times=pool.times * int(factor)) for pool in value.pools if factor)
    return _checked(value.number * factor, pools)
