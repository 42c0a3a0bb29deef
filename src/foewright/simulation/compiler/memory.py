"""Reads and writes the fields of rows, which lie in memory as NumPy's records.

A compiled battle is one row that holds the addresses of its tables. So a step passes one pointer.
"""

from collections.abc import Mapping
from typing import Any

import numpy as np

from foewright.simulation.compiler.instructions import FLAG, Instructions
from foewright.simulation.compiler.values import (
    FLOAT,
    INT,
    RowAddress,
    TableAddress,
    Type,
    Uncompilable,
    Value,
    Whole,
)

BATTLE = RowAddress("battle")
#: By NumPy's letter for the kind of a field. Any other kind is an integer of the field's size.
_STORED: dict[str, Type] = {"b": FLAG, "f": FLOAT}


class Memory:
    """`records` has the record of each table, and that of the battle itself."""

    def __init__(self, records: Mapping[str, np.dtype[np.void]]) -> None:
        self._records = records
        self._fields: dict[tuple[str, str], int] = {}

    def row(self, code: Instructions, table: Value, index: Value) -> Value:
        assert isinstance(table.type, TableAddress)
        size = self._records[table.type.table].itemsize
        address = f"getelementptr [{size} x i8], {table}, {code.convert(index, INT)}"
        return code.emit(RowAddress(table.type.table), address)

    def load(self, code: Instructions, row: Value, name: str) -> Value:
        stored, place = self._field(code, row, name)
        if row.type == BATTLE and name in self._records:
            # No step moves a table, so its address can stay in a register.
            return code.emit(TableAddress(name), f"load ptr, {place}, !invariant.load !{{}}")
        value = code.emit(stored, f"load {stored}, {place}")
        return code.convert(value, INT) if isinstance(stored, Whole) and stored.bits < 64 else value

    def store(self, code: Instructions, row: Value, name: str, value: Value) -> None:
        stored, place = self._field(code, row, name)
        code.lines.append(f"store {code.convert(value, stored)}, {place}")

    def copy(self, code: Instructions, target: Value, source: Value) -> None:
        for name in self._record(source).names or ():
            self.store(code, target, name, self.load(code, source, name))

    def metadata(self) -> list[str]:
        """Tells LLVM that no two fields overlap, so it can keep one while another is written."""
        lines = ['!0 = !{!"fields"}']
        for (table, name), number in self._fields.items():
            lines.append(f"!{number} = !{{!{number + 1}, !{number + 1}, i64 0}}")
            lines.append(f'!{number + 1} = !{{!"{table}.{name}", !0, i64 0}}')
        return lines

    def _record(self, row: Value) -> np.dtype[np.void]:
        if not isinstance(row.type, RowAddress):
            raise Uncompilable(f"{row.type!r} is not a row")
        return self._records[row.type.table]

    def _field(self, code: Instructions, row: Value, name: str) -> tuple[Type, str]:
        """The type in which a field is stored, and its place as `load` and `store` take it."""
        fields: Any = self._record(row).fields
        assert isinstance(row.type, RowAddress)
        if name not in fields:
            raise Uncompilable(f"a row of {row.type.table} has no number called {name}")
        dtype, offset = fields[name]
        stored = _STORED.get(dtype.kind, Whole(8 * dtype.itemsize))
        address = code.emit(row.type, f"getelementptr i8, {row}, i64 {offset}")
        number = self._fields.setdefault((row.type.table, name), 1 + 2 * len(self._fields))
        return stored, f"{address}, align {dtype.alignment}, !tbaa !{number}"
