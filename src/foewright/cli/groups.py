"""A group whose commands are made only when they are asked for."""

import sys
from collections.abc import Callable, Iterable, Mapping
from typing import Any

import click

from foewright.core.words import normalize, unknown


class LazyGroup(click.Group):
    """`make` builds the command for one of `names`, or returns `None` if there is none.

    The names are given under the headings that the help lists them by.
    """

    def __init__(
        self,
        *args: Any,
        names: Mapping[str, Iterable[str]],
        make: Callable[[str], click.Command | None],
        noun: str = "command",
        **kwargs: Any,
    ) -> None:
        super().__init__(*args, **kwargs)
        self._headings = names
        self._names = {normalize(name): name for each in names.values() for name in each}
        self._make = make
        self._noun = noun

    def list_commands(self, ctx: click.Context) -> list[str]:
        return [name for name in self._names.values() if self._make(name)]

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        """As click's own, but under headings, and with no summary cut short."""
        width = max(map(len, self._names.values()))
        for heading, names in self._headings.items():
            rows = [
                (name.ljust(width), command.get_short_help_str(sys.maxsize))
                for name in names
                if (command := self._make(name))
            ]
            with formatter.section(heading):
                formatter.write_dl(rows)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        name = self._names.get(normalize(cmd_name))
        command = self._make(name) if name else None
        if command is None and not ctx.resilient_parsing and not cmd_name.startswith("-"):
            ctx.fail(unknown(self._noun, cmd_name, self.list_commands(ctx)))
        return command
