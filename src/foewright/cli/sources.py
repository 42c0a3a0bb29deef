"""What a command reads: files, standard input, the bestiary and the stock."""

import os
from collections.abc import Iterable
from typing import Any

import click

from foewright import rulesets
from foewright.cli.options import HOME
from foewright.core import limits
from foewright.core.creature import Creature, Finding
from foewright.core.errors import InputError, Problem
from foewright.core.words import listed, printable, quoted
from foewright.files.bases import FileBases
from foewright.files.bestiary import Bestiary
from foewright.files.disk import file_stem, read_text
from foewright.files.stock import is_stock_id, stock_id
from foewright.files.versioned_folder import NotFound

_BESTIARY = "foewright.bestiary"
_MOVES_TOLD = "foewright.moves_told"
_FILES_READ = "foewright.files_read"


def tell(level: str, message: str) -> None:
    """Print a message on standard error, so that standard output holds only the result."""
    mark = click.style(f"{level}:", fg="yellow" if level == "warning" else "cyan")
    click.echo(f"{mark} {printable(message)}", err=True)


def bestiary() -> Bestiary:
    """The bestiary of this run. The first call prints the mistakes in its homebrew."""
    meta = click.get_current_context().meta
    if _BESTIARY not in meta:
        meta[_BESTIARY] = Bestiary(meta.get(HOME), processes=os.cpu_count() or 1)
        meta[_BESTIARY].on_moved = _tell_moved
        problems = meta[_BESTIARY].homebrew.problems
        for problem in problems[: limits.PROBLEMS_SHOWN]:
            tell("warning", f"{problem} (left out)")
        if (more := len(problems) - limits.PROBLEMS_SHOWN) > 0:
            tell("warning", f"the homebrew has {more:,} more mistakes")
    found: Bestiary = meta[_BESTIARY]
    return found


def _tell_moved(creature: Creature[Any], finding: Finding) -> None:
    told = click.get_current_context().meta.setdefault(_MOVES_TOLD, set())
    if finding not in told:
        told.add(finding)
        tell("warning", f"{creature.name}: {finding.message}")


def is_file(source: str) -> bool:
    return source == "-" or (os.path.exists(source) and not os.path.isdir(source))


def text_of(source: str) -> tuple[str, str]:
    """The text of a file or of standard input, and its name for messages."""
    name = "standard input" if source == "-" else source
    note_read(source)
    with click.open_file(source, "rb") as file:
        return read_text(file, name), name  # type: ignore[arg-type]


def note_read(path: str) -> None:
    click.get_current_context().meta.setdefault(_FILES_READ, set()).add(os.path.realpath(path))


def was_read(path: os.PathLike[str]) -> bool:
    """Whether this run took its input from that file."""
    return os.path.realpath(path) in click.get_current_context().meta.get(_FILES_READ, ())


def creatures_of(*sources: str) -> list[Creature[Any]]:
    """Build every source, and report the mistakes of all of them together."""
    creatures, problems = list[Creature[Any]](), list[Problem]()
    for source in sources:
        try:
            creatures += _built(source)
        except InputError as error:
            problems += error.problems
    if problems:
        raise InputError(*problems)
    return creatures


def find_creature(raw: Any, game: str) -> Creature[Any]:
    """The one creature that an input names: a file, a saved or stock name, or an inline recipe."""
    if not isinstance(raw, str):
        return bestiary().find_creature(raw, game)
    first, *others = _built(raw, game)
    if others:
        raise InputError(f"{raw} holds {len(others) + 1} recipes, and one is wanted here")
    return first


def _built(source: str, game: str = "") -> Iterable[Creature[Any]]:
    if is_file(source):
        bases = FileBases(bestiary().content, bestiary().bases().find, note_read)
        return bases.creatures_in(*text_of(source), source)
    try:
        return [bestiary().find_creature(source, game or _game_of_stock(source))]
    except NotFound as error:
        raise InputError(f"no such file, and an {error}") from None


def _game_of_stock(name: str) -> str:
    """The one game whose stock has this name, if the GM has no creature of that name in any."""
    games = [game for game in rulesets.IDS if stock_id(name, game)]
    if is_stock_id(name) or (games and any(bestiary().has_own(name, id) for id in rulesets.IDS)):
        return ""
    if len(games) > 1:
        choices = listed([f"{game}/{file_stem(name)}" for game in games], "or")
        raise InputError(f"{len(games)} games have a stock {quoted(name)}; say {choices}")
    return games[0] if games else ""
