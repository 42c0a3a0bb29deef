"""The simulator's dice: the wyrand generator, and tables that roll any expression in one draw.

These are plain functions of a battle. The simulator compiles them, and `SeededDice` runs the very
same ones uncompiled, so that a fight can be played again from its seed and its number.
"""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple, Protocol

from foewright.core.dice import Dice
from foewright.core.odds import Odds
from foewright.engine.codes import RollPurpose

STEP = 0xA0761D6478BD642F
MIX = 0xE7037ED1A0B428DB
_WORD = 2**64 - 1
_LOW_HALF = 2**32 - 1
_LOTS = 2**24


class Column(NamedTuple):
    """A column of an alias table gives `own` to a draw below `threshold`, and otherwise `alias`."""

    threshold: int
    own: int
    alias: int


class Seeded(Protocol):
    """The generator's state, and the columns of every alias table."""

    state: int
    columns: list[Column]


def advanced(state: int, steps: int) -> int:
    return (state + steps * STEP) & _WORD


def scrambled(state: int) -> int:
    """The two halves of a 128-bit product, combined by exclusive or."""
    product = state * (state ^ MIX)
    return (product ^ product >> 64) & _WORD


def start_state(seed: int, number: int) -> int:
    """A fight's dice depend on the seed and its number alone, so no thread changes them."""
    return scrambled(advanced(scrambled(advanced(seed, 1)), number))


def draw(battle: Seeded) -> tuple[int, int]:
    """The high and the low half of the generator's next word."""
    battle.state = advanced(battle.state, 1)
    word = scrambled(battle.state)
    return word >> 32 & _LOW_HALF, word & _LOW_HALF


def column_at(battle: Seeded, index: int) -> Column:
    return battle.columns[index]


def pick(battle: Seeded, count: int) -> int:
    return draw(battle)[0] * count >> 32


def draw_lot(battle: Seeded) -> int:
    return pick(battle, _LOTS)


def die(battle: Seeded, sides: int, purpose: RollPurpose) -> int:
    return pick(battle, sides) + 1


def roll(battle: Seeded, code: int, purpose: RollPurpose) -> int:
    """`code` has the place of an alias table in its high half, and its size in the low."""
    high, low = draw(battle)
    column = column_at(battle, (code >> 32) + (high * (code & _LOW_HALF) >> 32))
    own, alias = column.own, column.alias  # read first, so that choosing needs no branch
    return own if low < column.threshold else alias


def roll_damage(battle: Seeded, times: int, code: int, plus: int, least: int) -> int:
    """One roll is made even for a miss: that is quicker than a branch which cannot be foreseen."""
    total = roll(battle, code, RollPurpose.DAMAGE)
    while times > 1:
        total += roll(battle, code, RollPurpose.DAMAGE)
        times -= 1
    return max(total + plus, least) * (times > 0)


class AliasTables:
    """Collects the dice of a fight. `check` is called before each table, and may raise to stop."""

    def __init__(self, check: Callable[[], None] = lambda: None) -> None:
        self.columns: list[Column] = []
        self._codes: dict[Dice, int] = {}
        self._check = check

    def code(self, dice: Dice) -> int:
        if dice not in self._codes:
            self._check()
            columns = alias_table(dice)
            self._codes[dice] = len(self.columns) << 32 | len(columns)
            self.columns += columns
        return self._codes[dice]


@lru_cache(maxsize=512)
def alias_table(dice: Dice) -> tuple[Column, ...]:
    """Walker's method: equal columns, each shared by a rare total and a common one."""
    odds = Odds.of(dice)
    full = odds.rolls
    weights = {total: ways * len(odds.ways) for total, ways in odds.ways.items()}
    rare = [total for total, weight in weights.items() if weight < full]
    common = [total for total, weight in weights.items() if weight >= full]
    columns = []
    while rare:
        own, alias = rare.pop(), common[-1]
        columns.append(Column((weights[own] << 32) // full, own, alias))
        weights[alias] -= full - weights[own]
        if weights[alias] < full:
            rare.append(common.pop())
    return (*columns, *(Column(0, total, total) for total in common))


class SeededDice:
    """The dice that the simulator rolls in fight `number` of a seed, for an uncompiled fight."""

    def __init__(self, seed: int, number: int) -> None:
        self.state = start_state(seed, number)
        self._tables = AliasTables()
        self.columns = self._tables.columns

    def pick(self, count: int) -> int:
        return pick(self, count)

    def draw_lot(self) -> int:
        return draw_lot(self)

    def die(self, sides: int, purpose: RollPurpose) -> int:
        return die(self, sides, purpose)

    def roll(self, dice: Dice, purpose: RollPurpose) -> int:
        return roll(self, self._tables.code(dice), purpose)

    def roll_damage(self, times: int, dice: Dice, plus: int, least: int) -> int:
        return roll_damage(self, times, self._tables.code(dice), plus, least)
