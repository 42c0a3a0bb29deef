"""The machine code that stands in for `engine.access`, and for the generator's 64-bit arithmetic.

A compiled battle is one record that holds the addresses of its tables. So a step passes a single
pointer, and Numba has no arrays to count references to.
"""

from typing import Any

import numba
import numpy as np
from numba import types
from numba.extending import intrinsic

from foewright.engine import access
from foewright.simulation import dice

#: The functions of `access` that give a row, by the `Battle` field that holds their table.
ACCESSORS = {
    "fighters": access.fighter_at,
    "actions": access.action_at,
    "effects": access.effect_at,
    "conditions": access.condition_at,
    "protections": access.protection_at,
    "costs": access.cost_at,
    "chart": access.chart_at,
    "resources": access.resource_at,
    "carried": access.carried_at,
    "sides": access.side_at,
    "active": access.active_at,
    "roster": access.roster_at,
    "targets": access.target_at,
    "stack": access.waiting_at,
    "forecasts": access.forecast_at,
    "columns": dice.column_at,
}


def row_getter(table: str, row: np.dtype[Any]) -> Any:
    """`getter(battle, index)`: the row at that place in one of a battle's tables."""
    record = numba.from_dtype(row)

    def typer(_: Any, battle: Any, index: Any) -> Any:
        def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
            address = builder.load(_field(context, builder, battle, arguments[0], table))
            # No step moves a table, so its address can stay in a register.
            address.set_metadata("invariant.load", builder.module.add_metadata([]))
            offset = builder.mul(arguments[1], address.type(row.itemsize))
            return builder.inttoptr(builder.add(address, offset), context.get_value_type(record))

        return record(battle, types.int64), emit

    return intrinsic(typer)


def _field(context: Any, builder: Any, record: Any, pointer: Any, name: str) -> Any:
    word = context.get_value_type(types.int64)
    address = builder.gep(pointer, [word(0), word(record.offset(name))])
    return builder.bitcast(address, word.as_pointer())


def _scrambled(builder: Any, word: Any) -> Any:
    wide = type(word.type)(128)
    mixed = builder.xor(word, word.type(dice.MIX))
    product = builder.mul(builder.zext(word, wide), builder.zext(mixed, wide))
    return builder.trunc(builder.xor(product, builder.lshr(product, wide(64))), word.type)


def _draw(_: Any, battle: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        place = _field(context, builder, battle, arguments[0], "state")
        before = builder.load(place)
        state = builder.add(before, before.type(dice.STEP))
        builder.store(state, place)
        word = _scrambled(builder, state)
        halves = (builder.lshr(word, word.type(32)), builder.and_(word, word.type(2**32 - 1)))
        return context.make_tuple(builder, signature.return_type, halves)

    return types.UniTuple(types.int64, 2)(battle), emit


def _start_state(_: Any, seed: Any, number: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        step = arguments[0].type(dice.STEP)
        key = _scrambled(builder, builder.add(arguments[0], step))
        return _scrambled(builder, builder.add(key, builder.mul(arguments[1], step)))

    return types.int64(types.int64, types.int64), emit


def _nothing(_: Any, battle: Any, first: Any, second: Any, third: Any, fourth: Any) -> Any:
    """A call that does nothing and gives False."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return context.get_constant(types.boolean, False)

    return types.boolean(battle, first, second, third, fourth), emit


#: What takes the place of each function that is neither a step nor an accessor.
REPLACEMENTS = {
    access.pick: dice.pick,
    access.draw_lot: dice.draw_lot,
    access.die: dice.die,
    access.roll: dice.roll,
    access.roll_damage: dice.roll_damage,
    dice.draw: intrinsic(_draw),
    dice.start_state: intrinsic(_start_state),
    **dict.fromkeys(
        (access.tell, access.tell_morale, access.waits, access.is_read_out), intrinsic(_nothing)
    ),
}
