"""Writes the body of one function in LLVM's assembly language, with Python's arithmetic."""

import ast
from collections.abc import Sequence
from functools import reduce
from itertools import count

from foewright.simulation.compiler.values import (
    FLOAT,
    INT,
    Bundle,
    Type,
    Uncompilable,
    Value,
    Whole,
    common_type,
    constant,
)

#: The result of a comparison, which is what a branch takes.
FLAG = Whole(1)
_OF_INTEGERS = {
    ast.Add: "add",
    ast.Sub: "sub",
    ast.Mult: "mul",
    ast.BitAnd: "and",
    ast.BitOr: "or",
    ast.BitXor: "xor",
    ast.LShift: "shl",
    ast.RShift: "ashr",
}
_OF_FLOATS = {ast.Add: "fadd", ast.Sub: "fsub", ast.Mult: "fmul", ast.Div: "fdiv"}
#: Each comparison of integers, and of floats.
_COMPARISONS = {
    ast.Eq: ("icmp eq", "fcmp oeq"),
    ast.NotEq: ("icmp ne", "fcmp une"),
    ast.Lt: ("icmp slt", "fcmp olt"),
    ast.LtE: ("icmp sle", "fcmp ole"),
    ast.Gt: ("icmp sgt", "fcmp ogt"),
    ast.GtE: ("icmp sge", "fcmp oge"),
}
ZERO, ONE = constant(0), constant(1)


class Instructions:
    def __init__(self) -> None:
        self.lines: list[str] = []
        self._numbers = count()

    def emit(self, result: Type, instruction: str) -> Value:
        register = f"%v{next(self._numbers)}"
        self.lines.append(f"{register} = {instruction}")
        return Value(result, register)

    def label(self) -> str:
        return f"b{next(self._numbers)}"

    def jump(self, label: str, then: str) -> None:
        """End this block with a jump to `label`, and start the block `then`."""
        self.lines += (f"br label %{label}", f"{then}:")

    def branch(self, test: Value, if_true: str, if_false: str, then: str) -> None:
        self.lines += (f"br {self.flag(test)}, label %{if_true}, label %{if_false}", f"{then}:")

    def flag(self, value: Value) -> Value:
        """Whether a number counts as true."""
        return value if value.type == FLAG else self.compare(ast.NotEq, value, ZERO)

    def convert(self, value: Value, wanted: Type) -> Value:
        """As a variable or a field of another type holds it. A float is never cut short."""
        given = value.type
        if given == wanted:
            return value
        if wanted == FLAG:
            return self.flag(value)
        if isinstance(given, Whole) and isinstance(wanted, Whole):
            longer = "zext" if given == FLAG else "sext"
            how = longer if given.bits < wanted.bits else "trunc"
            return self.emit(wanted, f"{how} {value} to {wanted}")
        if given in (FLAG, INT) and wanted == FLOAT:
            return self.emit(FLOAT, f"sitofp {self.convert(value, INT)} to double")
        if isinstance(given, Bundle) and isinstance(wanted, Bundle):
            return self.pack(
                list(map(self.convert, self.unpack(value), wanted.items)), wanted.names
            )
        raise Uncompilable(f"{given!r} is used as {wanted!r}")

    def alike(self, first: Value, second: Value) -> tuple[Value, Value]:
        both = common_type(first.type, second.type)
        return self.convert(first, both), self.convert(second, both)

    def select(self, flag: Value, if_true: Value, if_false: Value) -> Value:
        if_true, if_false = self.alike(if_true, if_false)
        return self.emit(if_true.type, f"select {flag}, {if_true}, {if_false}")

    def compare(self, how: type[ast.cmpop], left: Value, right: Value) -> Value:
        left, right = self.alike(left, right)
        if how not in _COMPARISONS or not (left.type == FLOAT or isinstance(left.type, Whole)):
            raise Uncompilable(f"{how.__name__} cannot compare {left.type!r}")
        of_integers, of_floats = _COMPARISONS[how]
        name = of_floats if left.type == FLOAT else of_integers
        return self.emit(FLAG, f"{name} {left}, {right.operand}")

    def calculate(self, how: type[ast.operator], left: Value, right: Value) -> Value:
        if how is ast.Add and isinstance(left.type, Bundle):
            return self.pack([*self.unpack(left), *self.unpack(right)])
        left, right = self.alike(self.convert(left, FLOAT) if how is ast.Div else left, right)
        if left.type == FLOAT and how in _OF_FLOATS:
            return self.emit(FLOAT, f"{_OF_FLOATS[how]} {left}, {right.operand}")
        if left.type == INT and how in (ast.FloorDiv, ast.Mod):
            quotient, remainder = self._divide(left, right)
            return quotient if how is ast.FloorDiv else remainder
        if not isinstance(left.type, Whole) or how not in _OF_INTEGERS:
            raise Uncompilable(f"{how.__name__} cannot be done to {left.type!r}")
        if how in (ast.LShift, ast.RShift):  # LLVM leaves a longer shift undefined
            right = self.calculate(ast.BitAnd, right, constant(left.type.bits - 1))
        return self.emit(left.type, f"{_OF_INTEGERS[how]} {left}, {right.operand}")

    def _divide(self, left: Value, right: Value) -> tuple[Value, Value]:
        """Python rounds down, and a processor toward 0. Dividing by 0 would end the process."""
        right = self.select(self.flag(right), right, ONE)
        quotient = self.emit(INT, f"sdiv {left}, {right.operand}")
        remainder = self.emit(INT, f"srem {left}, {right.operand}")
        signs_differ = self.compare(ast.Lt, self.calculate(ast.BitXor, left, right), ZERO)
        rounded_up = self.calculate(ast.BitAnd, signs_differ, self.flag(remainder))
        return (
            self.select(rounded_up, self.calculate(ast.Sub, quotient, ONE), quotient),
            self.select(rounded_up, self.calculate(ast.Add, remainder, right), remainder),
        )

    def extreme(self, how: type[ast.cmpop], values: Sequence[Value]) -> Value:
        """`max` for `ast.Gt`, and `min` for `ast.Lt`."""
        return reduce(
            lambda best, each: self.select(self.compare(how, each, best), each, best), values
        )

    def whole(self, value: Value) -> Value:
        return self.emit(INT, f"fptosi {value} to i64") if value.type == FLOAT else value

    def pack(self, items: Sequence[Value], names: tuple[str, ...] = ()) -> Value:
        packed = Value(Bundle(tuple(each.type for each in items), names), "zeroinitializer")
        for place, each in enumerate(items):
            packed = self.emit(packed.type, f"insertvalue {packed}, {each}, {place}")
        return packed

    def unpack(self, value: Value) -> list[Value]:
        if not isinstance(value.type, Bundle):
            raise Uncompilable(f"{value.type!r} is not a tuple")
        items = enumerate(value.type.items)
        return [self.emit(each, f"extractvalue {value}, {place}") for place, each in items]

    def item(self, items: Sequence[Value], index: Value) -> Value:
        """`items[index]`, for an index that is known only as the code runs."""
        found = items[-1]
        for place, each in enumerate(items[:-1]):
            found = self.select(self.compare(ast.Eq, index, constant(place)), each, found)
        return found
