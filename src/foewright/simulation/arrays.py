"""A battle as NumPy records, which compiled steps read by the same field names."""

import sys
from collections.abc import Sequence
from dataclasses import fields
from functools import cache
from operator import attrgetter
from typing import Any

import numpy as np
from numpy.typing import NDArray

from foewright.core.combat.fighter import FOES, NEITHER, PARTY, TagBits
from foewright.core.dice import Dice
from foewright.engine import rows
from foewright.engine.scores import FORECASTS
from foewright.engine.table import Tabletop
from foewright.simulation.battle import SimulatedBattle
from foewright.simulation.dice import AliasTables, Column
from foewright.simulation.tally import PARTY_DOWN, SAMPLED

Rows = NDArray[np.void]
_FORMATS: dict[object, str] = {int: "i8", float: "f8", bool: "?", Dice: "i8"}
#: The row of each of a battle's tables, but for the game's own fighters.
_ROWS: dict[str, type] = {
    "actions": rows.ActionRow,
    "effects": rows.EffectRow,
    "conditions": rows.ConditionRow,
    "protections": rows.ProtectionRow,
    "costs": rows.CostRow,
    "chart": rows.Cell,
    "resources": rows.ResourceRow,
    "sides": rows.Side,
    "carried": rows.Cell,
    "active": rows.ActiveCondition,
    "roster": rows.Cell,
    "targets": rows.Cell,
    "stack": rows.Waiting,
    "forecasts": rows.Forecast,
    "counts": rows.Cell,
}
_COLUMN = np.dtype([(name, "i8") for name in Column._fields], align=True)
_CACHE_LINES = 128


def _plain_fields(row: type) -> list[tuple[str, object]]:
    return [(each.name, each.type) for each in fields(row) if each.type in (*_FORMATS, TagBits)]


@cache
def _record(row: type, tag_bits: int, more: tuple[str, ...] = ()) -> np.dtype[np.void]:
    formats = _FORMATS | {TagBits: "i8" if tag_bits == 64 else f"V{tag_bits // 8}"}
    columns = [(name, formats[kind]) for name, kind in _plain_fields(row)]
    tight: Any = np.dtype([*columns, *((name, "i8") for name in more)], align=True)
    types, offsets = zip(*tight.fields.values(), strict=True)
    # Padded to a power of two, finding a row takes one shift.
    size = 1 << (tight.itemsize - 1).bit_length()
    layout: Any = {"names": tight.names, "formats": types, "offsets": offsets, "itemsize": size}
    padded: np.dtype[np.void] = np.dtype(layout, align=True)
    return padded


def _records(fighter_type: type, tag_bits: int) -> dict[str, np.dtype[np.void]]:
    """The battle's record, and that of each table by the battle's field that holds its address."""
    tables = {"fighters": fighter_type} | _ROWS
    found = {name: _record(row, tag_bits) for name, row in tables.items()} | {"columns": _COLUMN}
    return found | {"battle": _record(SimulatedBattle, tag_bits, tuple(found))}


class Arrays:
    """A battle that has seen no fight. Each thread plays on a `copy` of it."""

    def __init__(self, table: Tabletop, dice: AliasTables, attacks_only: bool) -> None:
        self.rules, self.attacks_only = table.combat.rules, attacks_only
        # Each width takes an engine of its own, so there are few. A bit is spared for the sign.
        self.tag_bits = 64
        while self.tag_bits <= len(table.layout.bits):
            self.tag_bits *= 4
        self.records = types = _records(table.combat.fighter_type, self.tag_bits)
        battle = table.battle
        size, party = battle.size, battle.sides[PARTY]
        listed = ("fighters", *(name for name in _ROWS if type(getattr(battle, name, 0)) is list))
        self.tables = {name: _rows(getattr(battle, name), types[name], dice) for name in listed}
        self.battle = _rows([battle], types["battle"], dice)
        # A fighter has room for every condition of the fight at once, so none is ever dropped.
        self.tables["fighters"]["first_condition"] = np.arange(size) * len(battle.conditions)
        self.tables["sides"]["first"][FOES] = size
        self.battle["stalemate"] = {"party": PARTY, "foes": FOES}.get(
            table.options.stalemate, NEITHER
        )
        if attacks_only and self._cannot_be_mobbed(table):
            self.battle["max_attackers"] = 0
        self.battle["first_round"] = first_round = PARTY_DOWN + 1
        self.battle["first_down"] = first_down = first_round + battle.max_rounds + 1
        self.battle["first_sample"] = first_sample = first_down + party.size + 1
        triggered = sum(each.last_action - each.first_triggered for each in battle.fighters)
        attacks = max((each.attacks for each in battle.actions), default=0)
        self._blank = {
            "active": size * len(battle.conditions),
            "roster": 2 * size,
            "targets": size,
            # Each of an action's attacks, and each extra one, can set off every reaction.
            "stack": 2 + triggered * (11 * attacks + 4),
            "forecasts": FORECASTS,
            "counts": first_sample + SAMPLED,
        }
        self._columns = np.array(dice.columns, _COLUMN)

    @staticmethod
    def _cannot_be_mobbed(table: Tabletop) -> bool:
        """Whether no side has attacks enough to reach `max_attackers`, so none need be counted."""
        battle = table.battle
        attacks = max((each.attacks for each in battle.actions), default=0)
        return attacks * (battle.size - min(s.size for s in battle.sides)) < battle.max_attackers

    def copy(self) -> tuple[Rows, dict[str, Rows]]:
        """A battle, and the tables that it points to. Keep them for as long as it is used."""
        tables = {name: _private(len(each), each.dtype) for name, each in self.tables.items()}
        for name, each in self.tables.items():
            tables[name][:] = each
        tables |= {name: _private(size, self.records[name]) for name, size in self._blank.items()}
        tables["columns"] = self._columns
        battle = _private(1, self.battle.dtype)
        battle[:] = self.battle
        for name, each in tables.items():
            battle[name] = each.ctypes.data
        return battle, tables


def _private(size: int, dtype: np.dtype[np.void]) -> Rows:
    """Zeroed rows that share no cache line with another thread's."""
    margin = _CACHE_LINES // dtype.itemsize + 1
    return np.zeros(size + 2 * margin, dtype)[margin:-margin]


def _rows(items: Sequence[object], dtype: np.dtype[np.void], dice: AliasTables) -> Rows:
    if not items:
        return np.zeros(0, dtype)
    plain = _plain_fields(type(items[0]))
    values = attrgetter(*(name for name, _ in plain), plain[0][0])
    coded = [place for place, (_, kind) in enumerate(plain) if kind is Dice]
    wide_tags = [place for place in range(len(plain)) if dtype[place].kind == "V"]
    # A battle's own fields come first in its record, and the simulator's start as 0.
    blanks = [0] * (len(dtype.names or ()) - len(plain))
    records = []
    for item in items:
        record = list(values(item)[:-1])
        for place in coded:
            record[place] = dice.code(record[place])
        for place in wide_tags:
            record[place] = record[place].to_bytes(dtype[place].itemsize, sys.byteorder)
        records.append((*record, *blanks))
    return np.array(records, dtype)
