"""The types that a value can have in compiled code. Each gives its name in LLVM's language."""

import struct
from dataclasses import dataclass
from typing import NamedTuple


class Uncompilable(Exception):
    """A step uses more of Python than can be compiled."""


@dataclass(frozen=True)
class Whole:
    """An integer, which wraps round if it outgrows its bits. True and False are 1 and 0."""

    bits: int

    def __str__(self) -> str:
        return f"i{self.bits}"


@dataclass(frozen=True)
class Real:
    def __str__(self) -> str:
        return "double"


@dataclass(frozen=True)
class RowAddress:
    table: str

    def __str__(self) -> str:
        return "ptr"


@dataclass(frozen=True)
class TableAddress:
    table: str

    def __str__(self) -> str:
        return "ptr"


@dataclass(frozen=True)
class Bundle:
    """A tuple. A named tuple has `names` as well."""

    items: tuple["Type", ...]
    names: tuple[str, ...] = ()

    def __str__(self) -> str:
        return f"{{{', '.join(map(str, self.items))}}}"


Type = Whole | Real | RowAddress | TableAddress | Bundle
INT, FLOAT = Whole(64), Real()


class Value(NamedTuple):
    """`operand` is a register such as `%v7`, or a constant."""

    type: Type
    operand: str

    def __str__(self) -> str:
        return f"{self.type} {self.operand}"


NO_VALUE = Value(Bundle(()), "zeroinitializer")


def constant(value: object) -> Value:
    if isinstance(value, int) and -(2**63) <= value < 2**64:
        return Value(INT, str((value + 2**63) % 2**64 - 2**63))
    if isinstance(value, float):
        return Value(FLOAT, f"0x{struct.pack('>d', value).hex()}")
    if isinstance(value, tuple):
        items = [constant(each) for each in value]
        bundle = Bundle(tuple(each.type for each in items), getattr(value, "_fields", ()))
        return Value(bundle, f"{{{', '.join(map(str, items))}}}")
    if value is None:
        return NO_VALUE
    raise Uncompilable(f"{value!r} is neither a number of 64 bits nor a tuple of them")


def common_type(first: Type, second: Type) -> Type:
    """The type that holds both: the wider of two integers, or a float if either is one."""
    if first == second:
        return first
    if isinstance(first, Whole) and isinstance(second, Whole):
        return Whole(max(first.bits, second.bits))
    if {first, second} == {INT, FLOAT}:
        return FLOAT
    match first, second:
        case Bundle(items, names), Bundle(others) if len(items) == len(others):
            return Bundle(tuple(map(common_type, items, others)), names)
    raise Uncompilable(f"no type holds both {first!r} and {second!r}")
