"""A row's type in compiled code, which tells LLVM that no two fields are ever the same memory.

Without that, writing any field of any row makes it read every other field again.
"""

from typing import Any

import numba
import numpy as np
from llvmlite.ir import IntType
from numba import types
from numba.core.cgutils import get_record_member
from numba.extending import lower_getattr_generic, lower_setattr_generic, models, register_model

from foewright.simulation.wide_tags import WideTags


class RowType(types.Record):  # type: ignore[misc]
    """A pointer to a record, in which a field of raw bytes is wide tags."""

    def __init__(self, dtype: np.dtype[np.void]) -> None:
        fields = []
        for name, (field, offset, *_) in (dtype.fields or {}).items():
            own = WideTags(8 * field.itemsize) if field.kind == "V" else numba.from_dtype(field)
            fields.append((name, {"type": own, "offset": offset}))
        super().__init__(fields, dtype.itemsize, aligned=False)

    def __repr__(self) -> str:
        """Numba asks for this at every use of a row, so it must be quick."""
        return f"RowType({next(iter(self.fields))}, ...)"

    __str__ = __repr__

    @property
    def dtype(self) -> np.dtype[Any]:
        return np.dtype(f"V{self.size}")


register_model(RowType)(models.RecordModel)


def _address(context: Any, builder: Any, row: RowType, pointer: Any, field: str) -> Any:
    stored = context.get_data_type(row.typeof(field))
    return get_record_member(builder, pointer, row.offset(field), stored)


def _mark(access: Any, field: str) -> Any:
    """Give a load or a store LLVM's type-based alias tag, with a type for each field's name."""
    node, start = access.module.add_metadata, IntType(64)(0)
    own = node([field, node(["rows"]), start])
    access.set_metadata("tbaa", node([own, own, start]))
    return access


@lower_getattr_generic(RowType)  # type: ignore[untyped-decorator]
def _read(context: Any, builder: Any, row: RowType, pointer: Any, field: str) -> Any:
    stored = builder.load(_address(context, builder, row, pointer, field), align=1)
    return context.get_data_as_value(builder, row.typeof(field), _mark(stored, field))


@lower_setattr_generic(RowType)  # type: ignore[untyped-decorator]
def _write(context: Any, builder: Any, signature: Any, arguments: Any, field: str) -> None:
    (row, given), (pointer, value) = signature.args, arguments
    value = context.cast(builder, value, given, row.typeof(field))
    stored = context.get_value_as_data(builder, row.typeof(field), value)
    _mark(builder.store(stored, _address(context, builder, row, pointer, field), align=1), field)
