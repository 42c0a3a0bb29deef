"""Turns steps from Python into LLVM's assembly language.

It takes what steps are written in, and no more: numbers, tuples and rows; assignments, `if`,
`while` and `for` over a `range`; and calls with plain arguments. A function is translated once for
each list of types that it is called with, so nothing depends on its annotations.
"""

import ast
import inspect
from collections.abc import Callable, Iterable, Mapping
from textwrap import dedent
from types import FunctionType
from typing import Any

import numpy as np

from foewright.simulation.compiler.expressions import Expressions, Variable
from foewright.simulation.compiler.instructions import ONE, ZERO
from foewright.simulation.compiler.memory import BATTLE, Memory
from foewright.simulation.compiler.values import (
    INT,
    NO_VALUE,
    Type,
    Uncompilable,
    Value,
)

ENTRY = "play"
_RESULT = "return"


def translate(
    entry: Callable[..., Any], records: Mapping[str, np.dtype[np.void]], inline_all: bool
) -> str:
    """A module in which `ENTRY` calls `entry`, with a battle and an integer for each other."""
    assert isinstance(entry, FunctionType)
    module = _Module(Memory(records), inline_all)
    types: tuple[Type, ...] = (BATTLE, *[INT] * (entry.__code__.co_argcount - 1))
    name, result = module.function(entry, types)
    arguments = ", ".join(map(str, _arguments(types)))
    outside = f"define void @{ENTRY}({arguments}) {{\ncall {result} {name}({arguments})\nret void}}"
    return "\n".join([*module.definitions, outside, *module.memory.metadata()])


def _arguments(types: Iterable[Type]) -> list[Value]:
    return [Value(each, f"%a{place}") for place, each in enumerate(types)]


class _Module:
    def __init__(self, memory: Memory, inline_all: bool) -> None:
        self.memory = memory
        self.definitions: list[str] = []
        self._attributes = "nounwind alwaysinline" if inline_all else "nounwind"
        self._functions: dict[tuple[FunctionType, tuple[Type, ...]], tuple[str, Type]] = {}

    def function(self, step: FunctionType, types: tuple[Type, ...]) -> tuple[str, Type]:
        """The name of its translation for arguments of these types, and the type of its result."""
        if (step, types) not in self._functions:
            self._functions[step, types] = self._define(step, types)
        return self._functions[step, types]

    def _define(self, step: FunctionType, types: tuple[Type, ...]) -> tuple[str, Type]:
        if len(types) != step.__code__.co_argcount:
            raise Uncompilable(f"{step.__name__} must be given every argument")
        tree = ast.parse(dedent(inspect.getsource(step))).body[0]
        assert isinstance(tree, ast.FunctionDef)
        # A variable has one type, which a late assignment can widen: `total = 0`, `total += 0.5`.
        # So the body is written again until that has stopped happening.
        variables: dict[Variable, Type] = {}
        while True:
            known, body = dict(variables), _Body(self, step, variables)
            lines = body.write(tree, _arguments(types))
            if variables == known:
                break
        name, result = f"@{step.__name__}.{len(self.definitions)}", body.result
        arguments = ", ".join(map(str, _arguments(types)))
        head = f"define internal {result} {name}({arguments}) {self._attributes} {{"
        self.definitions.append("\n".join([head, *lines, "}"]))
        return name, result


class _Body(Expressions):
    """One pass over the statements of a function."""

    def __init__(
        self, module: _Module, step: FunctionType, variables: dict[Variable, Type]
    ) -> None:
        super().__init__(step, variables, module.memory, module.function)
        self.result = variables.get(_RESULT, NO_VALUE.type)
        #: Where `continue` and `break` go, for each loop that this is inside.
        self._loops: list[tuple[str, str]] = []

    def write(self, tree: ast.FunctionDef, arguments: list[Value]) -> list[str]:
        for parameter, value in zip(tree.args.args, arguments, strict=True):
            self.set(parameter.arg, value)
        self.block(tree.body[1:] if ast.get_docstring(tree) else tree.body)
        self.code.jump("end", "end")
        result = self.get(_RESULT) if _RESULT in self.variables else NO_VALUE
        slots = [f"{slot} = alloca {self.variables[each]}" for each, slot in self.slots.items()]
        return [*slots, *self.code.lines, f"ret {result}"]

    def block(self, statements: list[ast.stmt]) -> None:
        for each in statements:
            try:
                self.statement(each)
            except Uncompilable as error:
                source = self.step.__code__
                line = source.co_firstlineno + each.lineno - 1
                error.add_note(f"in {self.step.__name__}, {source.co_filename}:{line}")
                raise

    def statement(self, node: ast.stmt) -> None:
        code = self.code
        match node:
            case ast.Expr(value):
                self.value(value)
            case ast.Assign(targets, expression):
                result = self.value(expression)
                for target in targets:
                    self.assign(target, result)
            case ast.AnnAssign(target, _, ast.expr() as expression):
                self.assign(target, self.value(expression))
            case ast.AugAssign(ast.Attribute(owner, name), how, expression):
                row = self.value(owner)
                before = self.memory.load(code, row, name)
                after = code.calculate(type(how), before, self.value(expression))
                self.memory.store(code, row, name, after)
            case ast.AugAssign(target, how, expression):
                self.assign(target, self.value(ast.BinOp(target, how, expression)))
            case ast.If(test, if_true, if_false):
                self.either(test, lambda: self.block(if_true), lambda: self.block(if_false))
            case ast.While(test, body, []):
                self.loop(lambda: self.test(test), lambda: self.block(body))
            case ast.For(target, ast.Call(ast.Name("range"), bounds), body, []):
                self.count(node, target, [self.value(each) for each in bounds], body)
            case ast.Return(returned):
                self.set(_RESULT, self.value(returned) if returned else NO_VALUE)
                code.jump("end", code.label())
            case ast.Continue():
                code.jump(self._loops[-1][0], code.label())
            case ast.Break():
                code.jump(self._loops[-1][1], code.label())
            case ast.Pass():
                pass
            case _:
                raise Uncompilable(f"cannot compile `{ast.unparse(node)}`")

    def assign(self, target: ast.expr, value: Value) -> None:
        match target:
            case ast.Name("_"):
                pass
            case ast.Name(name):
                self.set(name, value)
            case ast.Attribute(owner, name):
                self.memory.store(self.code, self.value(owner), name, value)
            case ast.Tuple(targets):
                for each, item in zip(targets, self.code.unpack(value), strict=True):
                    self.assign(each, item)
            case _:
                raise Uncompilable(f"cannot assign to `{ast.unparse(target)}`")

    def loop(self, test: Callable[[], Value], body: Callable[[], None]) -> None:
        top, inside, end = self.code.label(), self.code.label(), self.code.label()
        self.code.jump(top, top)
        self.code.branch(test(), inside, end, inside)
        self._loops.append((top, end))
        body()
        self._loops.pop()
        self.code.jump(top, end)

    def count(
        self, counter: Variable, target: ast.expr, bounds: list[Value], body: list[ast.stmt]
    ) -> None:
        code = self.code
        start, stop, step, *_ = [ZERO, *bounds, ONE] if len(bounds) == 1 else [*bounds, ONE]
        self.set(counter, start)

        def is_in_range() -> Value:
            now = self.get(counter)
            below, above = code.compare(ast.Lt, now, stop), code.compare(ast.Gt, now, stop)
            return code.select(code.compare(ast.Gt, step, ZERO), below, above)

        def go_round() -> None:
            now = self.get(counter)
            self.set(counter, code.emit(INT, f"add nsw {now}, {step.operand}"))
            self.assign(target, now)
            self.block(body)

        self.loop(is_in_range, go_round)
