"""Copies of the steps for one game, in which calls to `hooks` go to that game's rules.

A step is a plain function that calls others by their global names. `Binder` copies it with other
functions behind some of those names. So each step is written once, with no test of which game or
which driver it is running for, and Numba sees ordinary calls that it can inline.
"""

from collections.abc import Callable, Mapping
from functools import cache
from types import FunctionType, ModuleType
from typing import Any, TypeVar, cast

from foewright.engine import hooks

Step = TypeVar("Step", bound=Callable[..., Any])


class Binder:
    """`replacements` are for functions, and `constants` for other globals, by name.

    `copies` has each function that has been copied so far, by its original.
    """

    def __init__(
        self,
        rules: ModuleType,
        replacements: Mapping[Any, Any] | None = None,
        constants: Mapping[str, Any] | None = None,
    ) -> None:
        own = {
            hook: getattr(rules, name)
            for name, hook in vars(hooks).items()
            if getattr(hook, "__module__", "") == hooks.__name__ and hasattr(rules, name)
        }
        self._replacements = own | dict(replacements or {})
        self._constants = constants or {}
        self.copies: dict[FunctionType, FunctionType] = {}

    def __call__(self, step: Step) -> Step:
        """The copy of a step, in which all that it calls, however deep, is a copy too."""
        function = self._replacements.get(step, step)
        if not isinstance(function, FunctionType):
            return cast(Step, function)
        if function not in self.copies:
            original = function.__globals__
            names = {name: original[name] for name in ("__name__", "__builtins__")}
            self.copies[function] = FunctionType(function.__code__, names)
            for name in original.keys() & function.__code__.co_names:
                value = self._constants.get(name, original[name])
                names[name] = self(value) if isinstance(value, FunctionType) else value
        return cast(Step, self.copies[function])


@cache
def plain_steps(rules: ModuleType) -> Binder:
    """The binder for running a game's steps uncompiled."""
    return Binder(rules)
