"""The GM's folder for this run, and the messages that go beside a command's result."""

import os
from typing import TYPE_CHECKING, Any

import click

from foewright.cli.options import HOME
from foewright.core import limits
from foewright.core.content import Content
from foewright.core.creature import Creature, Finding
from foewright.core.words import printable
from foewright.files.home import Home

if TYPE_CHECKING:
    from foewright.files.bestiary import Bestiary

_OPENED = "foewright.opened_home"
_BESTIARY = "foewright.bestiary"
_MOVES_TOLD = "foewright.moves_told"


def tell(level: str, message: str) -> None:
    """Print a message on standard error, so that standard output holds only the result."""
    mark = click.style(f"{level}:", fg="yellow" if level == "warning" else "cyan")
    click.echo(f"{mark} {printable(message)}", err=True)


def own_content() -> Content:
    """The rules with the GM's homebrew, without loading the rest of the bestiary."""
    return _home().homebrew.content


def bestiary() -> "Bestiary":
    from foewright.files.bestiary import Bestiary

    meta = click.get_current_context().meta
    if _BESTIARY not in meta:
        meta[_BESTIARY] = Bestiary(_home(), processes=os.cpu_count() or 1)
        meta[_BESTIARY].on_moved = _tell_moved
    found: Bestiary = meta[_BESTIARY]
    return found


def _home() -> Home:
    """The first call prints the mistakes in its homebrew."""
    meta = click.get_current_context().meta
    if _OPENED not in meta:
        meta[_OPENED] = Home(meta.get(HOME))
        problems = meta[_OPENED].homebrew.problems
        for problem in problems[: limits.PROBLEMS_SHOWN]:
            tell("warning", f"{problem} (left out)")
        if (more := len(problems) - limits.PROBLEMS_SHOWN) > 0:
            tell("warning", f"the homebrew has {more:,} more mistakes")
    found: Home = meta[_OPENED]
    return found


def _tell_moved(creature: Creature[Any], finding: Finding) -> None:
    told = click.get_current_context().meta.setdefault(_MOVES_TOLD, set())
    if finding not in told:
        told.add(finding)
        tell("warning", f"{creature.name}: {finding.message}")
