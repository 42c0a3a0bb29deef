"""A group whose commands are made only when they are asked for."""

from collections.abc import Callable, Sequence
from typing import Any

import click

from foewright.core.words import normalize, unknown


class LazyGroup(click.Group):
    """`make` builds the command for one of `names`, or returns `None` if there is none."""

    def __init__(
        self,
        *args: Any,
        names: Sequence[str],
        make: Callable[[str], click.Command | None],
        noun: str = "command",
        **kwargs: Any,
    ) -> None:
        super().__init__(*args, **kwargs)
        self._names = {normalize(name): name for name in names}
        self._make = make
        self._noun = noun

    def list_commands(self, ctx: click.Context) -> list[str]:
        return [name for name in self._names.values() if self._make(name)]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        name = self._names.get(normalize(cmd_name))
        command = self._make(name) if name else None
        if command is None and not ctx.resilient_parsing and not cmd_name.startswith("-"):
            ctx.fail(unknown(self._noun, cmd_name, self.list_commands(ctx)))
        return command
