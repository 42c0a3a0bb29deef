"""Turns a step's expressions from Python into LLVM's assembly language."""

import ast
import builtins
from collections.abc import Callable, Iterator
from types import FunctionType
from typing import Any

from foewright.simulation.compiler.instructions import FLAG, ZERO, Instructions
from foewright.simulation.compiler.memory import Memory
from foewright.simulation.compiler.values import (
    FLOAT,
    INT,
    Bundle,
    TableAddress,
    Type,
    Uncompilable,
    Value,
    common_type,
    constant,
)

#: A variable is a name, or the expression whose result it holds while that is being worked out.
Variable = str | ast.AST
#: Gives the name of a function's translation for arguments of these types, and its result's type.
Callee = Callable[[FunctionType, tuple[Type, ...]], tuple[str, Type]]


class Intrinsic:
    """Stands in for a function that cannot be compiled. `write(code, memory, *arguments)` gives
    the instructions that do its work."""

    def __init__(self, write: Callable[..., Value]) -> None:
        self.write = write


class Expressions:
    """Those of one function. Its variables lie on the stack, and LLVM moves them to registers."""

    def __init__(
        self, step: FunctionType, variables: dict[Variable, Type], memory: Memory, callee: Callee
    ) -> None:
        self.step, self.variables, self.memory, self._callee = step, variables, memory, callee
        self.code = Instructions()
        self.slots: dict[Variable, str] = {}

    def set(self, variable: Variable, value: Value) -> None:
        held = common_type(self.variables.get(variable, value.type), value.type)
        self.variables[variable] = held
        slot = self.slots.setdefault(variable, f"%s{len(self.slots)}")
        self.code.lines.append(f"store {self.code.convert(value, held)}, ptr {slot}")

    def get(self, variable: Variable) -> Value:
        held = self.variables[variable]
        return self.code.emit(held, f"load {held}, ptr {self.slots[variable]}")

    def either(
        self, test: ast.expr, if_true: Callable[[], None], if_false: Callable[[], None]
    ) -> None:
        yes, no, end = self.code.label(), self.code.label(), self.code.label()
        self.code.branch(self.test(test), yes, no, yes)
        if_true()
        self.code.jump(end, no)
        if_false()
        self.code.jump(end, end)

    def test(self, node: ast.expr) -> Value:
        """Whether an expression is true. Here `and` and `or` may join numbers of any types."""
        match node:
            case ast.BoolOp(how, parts):
                return self.first_that_decides(node, type(how), map(self.test, parts))
            case ast.UnaryOp(ast.Not(), operand):
                return self.code.emit(FLAG, f"xor {self.test(operand)}, true")
            case ast.Compare(_, [_]):
                return next(self.comparisons(node))
            case ast.Compare():
                return self.first_that_decides(node, ast.And, self.comparisons(node))
        return self.code.flag(self.value(node))

    def comparisons(self, node: ast.Compare) -> Iterator[Value]:
        left = self.value(node.left)
        for how, operand in zip(node.ops, node.comparators, strict=True):
            right = self.value(operand)
            yield self.code.compare(type(how), left, right)
            left = right

    def first_that_decides(
        self, node: ast.expr, how: type[ast.boolop], parts: Iterator[Value]
    ) -> Value:
        """`and` or `or`. Each of `parts` is written when it is asked for, after the last branch."""
        end = self.code.label()
        for part in parts:
            self.set(node, part)
            more = self.code.label()
            if_true, if_false = (more, end) if how is ast.And else (end, more)
            self.code.branch(part, if_true, if_false, more)
        self.code.jump(end, end)
        return self.get(node)

    def value(self, node: ast.expr) -> Value:
        code = self.code
        match node:
            case ast.Constant(literal):
                return constant(literal)
            case ast.Name(name) if name in self.slots:
                return self.get(name)
            case ast.Name(name):
                return constant(self.named(name))
            case ast.Attribute(ast.Name(owner), name) if owner not in self.slots:
                return constant(getattr(self.named(owner), name))
            case ast.Attribute(owner, name):
                return self.attribute(self.value(owner), name)
            case ast.Subscript(owner, index):
                return self.item(self.value(owner), index)
            case ast.Tuple(items):
                return code.pack([self.value(each) for each in items])
            case ast.BinOp(left, how, right):
                return code.calculate(type(how), self.value(left), self.value(right))
            case ast.UnaryOp(ast.USub(), operand):
                return code.calculate(ast.Sub, ZERO, self.value(operand))
            case ast.UnaryOp(ast.Invert(), operand):
                return code.calculate(ast.BitXor, self.value(operand), constant(-1))
            case ast.UnaryOp(ast.Not()) | ast.Compare():
                return code.convert(self.test(node), INT)
            case ast.Call(ast.Name("bool"), [operand]):
                return code.convert(self.test(operand), INT)
            case ast.BoolOp(joiner, parts):
                return self.first_that_decides(node, type(joiner), map(self.value, parts))
            case ast.IfExp(test, if_true, if_false):
                self.either(
                    test,
                    lambda: self.set(node, self.value(if_true)),
                    lambda: self.set(node, self.value(if_false)),
                )
                return self.get(node)
            case ast.Call(ast.Name(name), arguments, []):
                return self.call(self.named(name), [self.value(each) for each in arguments])
        raise Uncompilable(f"cannot compile `{ast.unparse(node)}`")

    def named(self, name: str) -> Any:
        """A global or a built-in."""
        for names in (self.step.__globals__, vars(builtins)):
            if name in names:
                return names[name]
        raise Uncompilable(f"`{name}` is used before it has a value")

    def attribute(self, owner: Value, name: str) -> Value:
        if isinstance(owner.type, Bundle):
            return self.code.unpack(owner)[owner.type.names.index(name)]
        if owner.type == INT and name == "value":  # of an enum's member
            return owner
        return self.memory.load(self.code, owner, name)

    def item(self, owner: Value, index: ast.expr) -> Value:
        if isinstance(owner.type, TableAddress):
            return self.memory.row(self.code, owner, self.value(index))
        if isinstance(index, ast.Constant) and isinstance(index.value, int):
            return self.code.unpack(owner)[index.value]
        return self.code.item(self.code.unpack(owner), self.value(index))

    def call(self, function: Any, arguments: list[Value]) -> Value:
        code = self.code
        if isinstance(function, FunctionType):
            name, result = self._callee(function, tuple(each.type for each in arguments))
            return code.emit(result, f"call {result} {name}({', '.join(map(str, arguments))})")
        if isinstance(function, Intrinsic):
            return function.write(code, self.memory, *arguments)
        if hasattr(function, "_fields"):
            return code.pack(arguments, function._fields)
        match function, arguments:
            case builtins.max, [_, _, *_]:
                return code.extreme(ast.Gt, arguments)
            case builtins.min, [_, _, *_]:
                return code.extreme(ast.Lt, arguments)
            case builtins.abs, [number]:
                return code.extreme(ast.Gt, [number, code.calculate(ast.Sub, ZERO, number)])
            case builtins.int, [number]:
                return code.whole(number)
            case builtins.float, [number]:
                return code.convert(number, FLOAT)
        raise Uncompilable(f"cannot call {function!r}")
