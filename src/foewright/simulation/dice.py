"""The simulator's dice: the wyrand generator, and tables that roll any expression in one draw."""

from typing import Any, NamedTuple

import numpy as np
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

from foewright.core.dice import Dice
from foewright.core.odds import Odds

_STEP = np.uint64(0xA0761D6478BD642F)
_MIX = np.uint64(0xE7037ED1A0B428DB)
_32 = np.uint64(32)
_LOW_HALF = np.uint64(0xFFFFFFFF)

#: A column of an alias table gives `own` to a 32-bit draw below `threshold`, and else `alias`.
COLUMN = np.dtype([("threshold", "u8"), ("own", "i4"), ("alias", "i4")], align=True)


class CompiledDice(NamedTuple):
    """`state` points to the generator's one word, and `columns` are all the alias tables."""

    state: Any
    columns: Any


@intrinsic
def new_word(typing_context):  # type: ignore[no-untyped-def]
    """A word on the stack. No array can overlap it, so it may live in a register."""

    def emit(context, builder, signature, arguments):  # type: ignore[no-untyped-def]
        return cgutils.alloca_once(builder, context.get_value_type(types.uint64))

    return types.CPointer(types.uint64)(), emit


@intrinsic
def _folded_product(typing_context, first, second):  # type: ignore[no-untyped-def]
    """The two halves of a 128-bit product, combined by exclusive or."""

    def emit(context, builder, signature, arguments):  # type: ignore[no-untyped-def]
        word, wide = arguments[0].type, type(arguments[0].type)(128)
        product = builder.mul(*(builder.zext(each, wide) for each in arguments))
        return builder.trunc(builder.xor(product, builder.lshr(product, wide(64))), word)

    return types.uint64(types.uint64, types.uint64), emit


def scramble(bits: Any) -> Any:
    return _folded_product(bits, bits ^ _MIX)


def start_fight(cup: CompiledDice, seed: Any, number: int) -> None:
    """A fight's dice depend on the seed and its number alone, so no thread changes them."""
    cup.state[0] = scramble(scramble(seed + _STEP) + np.uint64(number) * _STEP)


def draw(cup: CompiledDice) -> Any:
    cup.state[0] += _STEP
    return scramble(cup.state[0])


def below(cup: CompiledDice, bound: int) -> int:
    """A number from 0 to `bound` - 1."""
    return np.int64(((draw(cup) >> _32) * np.uint64(bound)) >> _32)  # type: ignore[return-value]


def fast_die(cup: CompiledDice, sides: int, purpose: int) -> int:
    return below(cup, sides) + 1


def fast_roll(cup: CompiledDice, dice: Any, purpose: int) -> Any:
    bits = draw(cup)
    column = cup.columns[(dice >> _32) + (((bits >> _32) * (dice & _LOW_HALF)) >> _32)]
    own, alias = np.int64(column.own), np.int64(column.alias)
    return own if (bits & _LOW_HALF) < column.threshold else alias


def fast_damage(cup: CompiledDice, times: int, dice: Any, least: int) -> Any:
    """One roll is made even for a miss: that is quicker than a branch which cannot be foreseen."""
    total = fast_roll(cup, dice, 0)
    for _ in range(times - 1):
        total += fast_roll(cup, dice, 0)
    return max(total, least) * (times > 0)


class AliasTables:
    """Collects the dice of a fight. In a compiled row, dice are the place and size of a table."""

    def __init__(self) -> None:
        self._columns: list[tuple[int, int, int]] = []
        self._codes: dict[Dice, int] = {}

    def code(self, dice: Dice) -> int:
        if dice not in self._codes:
            columns = alias_table(Odds.of(dice))
            self._codes[dice] = len(self._columns) << 32 | len(columns)
            self._columns += columns
        return self._codes[dice]

    def array(self) -> Any:
        return np.array(self._columns, COLUMN)


def alias_table(odds: Odds) -> list[tuple[int, int, int]]:
    """Walker's method: equal columns, each shared by a rare total and a common one."""
    full = odds.rolls
    weights = {total: ways * len(odds.ways) for total, ways in odds.ways.items()}
    rare = [total for total, weight in weights.items() if weight < full]
    common = [total for total, weight in weights.items() if weight >= full]
    columns = []
    while rare:
        own, alias = rare.pop(), common[-1]
        columns.append(((weights[own] << 32) // full, own, alias))
        weights[alias] -= full - weights[own]
        if weights[alias] < full:
            rare.append(common.pop())
    return columns + [(0, total, total) for total in common]
