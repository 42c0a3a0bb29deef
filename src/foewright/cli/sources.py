"""What a command reads: files, standard input, the bestiary and the stock."""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

import click

from foewright import rulesets
from foewright.cli.home import bestiary, own_content
from foewright.core.creature import Creature
from foewright.core.errors import InputError, Problem
from foewright.core.words import listed, quoted
from foewright.files.bases import FileBases
from foewright.files.disk import file_stem, read_text
from foewright.files.stock import is_stock_id, stock_id
from foewright.files.versioned_folder import NotFound

_FILES_READ = "foewright.files_read"
#: The first of these keys that a file has tells what it is, and which command reads it.
_KINDS_BY_KEY = {
    "encounters": ("a day", "day"),
    "foes": ("an encounter", "encounter"),
    "party": ("a party", "encounter"),
}


def is_file(source: str) -> bool:
    return source == "-" or (os.path.exists(source) and not os.path.isdir(source))


def text_of(source: str) -> tuple[str, str]:
    """The text of a file or of standard input, and its name for messages."""
    name = "standard input" if source == "-" else source
    note_read(source)
    with click.open_file(source, "rb") as file:
        return read_text(file, name), name  # type: ignore[arg-type]


@contextmanager
def text_for(command: str, source: str) -> Iterator[tuple[str, str]]:
    """As `text_of`. A file that fails because it is for another command is refused as such."""
    text, name = text_of(source)
    try:
        yield text, name
    except InputError:
        from foewright.core.documents import documents

        keys = [key for e in documents(text, name) if isinstance(e.data, dict) for key in e.data]
        for key, (kind, wanted) in _KINDS_BY_KEY.items():
            if key in keys and wanted == command:
                break
            if key in keys:
                cause = f"it is {kind}, which 'foewright {wanted} {source}' reads"
                raise InputError(Problem(cause, (), name)) from None
        raise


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
        bases = FileBases(own_content(), bestiary().bases().find, note_read)
        with text_for("build", source) as (text, called):
            return list(bases.creatures_in(text, called, source))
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
