"""The few functions that cannot be compiled as they are written, as Numba intrinsics.

A compiled battle is one record that holds the addresses of its tables. So a step passes a single
pointer, and Numba has no arrays to count references to.
"""

from typing import Any

from numba import types
from numba.extending import intrinsic

from foewright.engine import access
from foewright.simulation import dice, drafts
from foewright.simulation.battle import count_at

#: The functions that give a row, by the battle's field that holds their table.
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
    "counts": count_at,
}


def row_getter(table: str, row: Any) -> Any:
    """`getter(battle, index)`: the row at that place in one of a battle's tables."""

    def typer(_: Any, battle: Any, index: Any) -> Any:
        def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
            word = context.get_value_type(types.int64)
            field = builder.gep(arguments[0], [word(0), word(battle.offset(table))])
            address = builder.load(builder.bitcast(field, word.as_pointer()))
            # No step moves a table, so its address can stay in a register.
            address.set_metadata("invariant.load", builder.module.add_metadata([]))
            offset = builder.mul(arguments[1], word(row.size))
            return builder.inttoptr(builder.add(address, offset), context.get_value_type(row))

        return row(battle, types.int64), emit

    return intrinsic(typer)


def row_at_address(row: Any) -> Any:
    """`getter(address)`: the row that is there."""

    def typer(_: Any, address: Any) -> Any:
        def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
            return builder.inttoptr(arguments[0], context.get_value_type(row))

        return row(types.int64), emit

    return intrinsic(typer)


def _copy_row(_: Any, target: Any, source: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        pointer = context.get_value_type(types.voidptr)
        rows = [builder.bitcast(each, pointer) for each in arguments]
        size = context.get_constant(types.intp, source.size)
        copy = builder.module.declare_intrinsic("llvm.memcpy", [pointer, pointer, size.type])
        builder.call(copy, [*rows, size, context.get_constant(types.boolean, False)])
        return context.get_dummy_value()

    return types.void(target, source), emit


def _advanced(_: Any, state: Any, steps: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.add(arguments[0], builder.mul(arguments[1], arguments[1].type(dice.STEP)))

    return types.int64(types.int64, types.int64), emit


def _scrambled(_: Any, state: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        [word] = arguments
        wide = type(word.type)(128)
        mixed = builder.xor(word, word.type(dice.MIX))
        product = builder.mul(builder.zext(word, wide), builder.zext(mixed, wide))
        return builder.trunc(builder.xor(product, builder.lshr(product, wide(64))), word.type)

    return types.int64(types.int64), emit


def _nothing(_: Any, battle: Any, first: Any, second: Any, third: Any, fourth: Any) -> Any:
    """A call that does nothing and gives False."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return context.get_constant(types.boolean, False)

    return types.boolean(battle, first, second, third, fourth), emit


#: What takes the place of each function that would call a driver, or that cannot be compiled.
REPLACEMENTS = {
    access.pick: dice.pick,
    access.draw_lot: dice.draw_lot,
    access.die: dice.die,
    access.roll: dice.roll,
    access.roll_damage: dice.roll_damage,
    **dict.fromkeys(
        (access.tell, access.tell_morale, access.waits, access.is_read_out), intrinsic(_nothing)
    ),
    dice.advanced: intrinsic(_advanced),
    dice.scrambled: intrinsic(_scrambled),
    drafts.copy_row: intrinsic(_copy_row),
}
