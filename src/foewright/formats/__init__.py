"""Creatures and sheets in each format. A format's module is loaded when it is asked for."""

from collections.abc import Iterable, Iterator
from importlib import import_module
from typing import Any, NamedTuple

from foewright.core.creature import Creature
from foewright.core.errors import InputError
from foewright.core.sheet import Sheet
from foewright.core.words import listed, normalize, unknown


class Exported(NamedTuple):
    """A file's content, and a sentence for each thing that the format could not carry.

    Text ends in a newline, and is to be written as UTF-8.
    """

    data: str | bytes
    notes: tuple[str, ...] = ()


class Format(NamedTuple):
    """`writer` is `module:function`. One that `draws_sheets` takes sheets, the rest creatures.

    A `paged` one is also told the paper, and whether to make cards. A `binary` one gives bytes.
    One that `streams` yields its text a creature at a time, and has no notes.
    """

    help: str
    suffix: str
    media_type: str
    writer: str
    draws_sheets: bool = False
    paged: bool = False
    binary: bool = False
    streams: bool = False


_JSON, _MARKDOWN, _TEXT = "application/json", "text/markdown", "text/plain"

PAPERS = ("a4", "letter")
FORMATS = {
    "text": Format(
        "Stat blocks as plain text", ".txt", _TEXT, "text:blocks", draws_sheets=True, streams=True
    ),
    "roster": Format("A line a creature", ".txt", _TEXT, "text:roster", streams=True),
    "json": Format(
        "Every number with its steps, for programs", ".json", _JSON, "data:as_json", streams=True
    ),
    "yaml": Format(
        "The recipes, to edit and build again",
        ".yaml",
        "application/yaml",
        "data:as_yaml",
        streams=True,
    ),
    "pdf": Format(
        "Pages or cut-out cards, to print",
        ".pdf",
        "application/pdf",
        "pdf:document",
        draws_sheets=True,
        paged=True,
        binary=True,
    ),
    "markdown": Format(
        "Markdown, for notes",
        ".md",
        _MARKDOWN,
        "markdown:document",
        draws_sheets=True,
        streams=True,
    ),
    "html": Format(
        "One self-contained web page", ".html", "text/html", "html:page", draws_sheets=True
    ),
    "csv": Format("A row a creature, for a spreadsheet", ".csv", "text/csv", "spreadsheet:rows"),
    "homebrewery": Format("Monster blocks for the Homebrewery", ".txt", _TEXT, "homebrewery:brew"),
    "obsidian": Format(
        "A note for Obsidian's Fantasy Statblocks", ".md", _MARKDOWN, "obsidian:note"
    ),
    "improved-initiative": Format(
        "Creatures for the Improved Initiative tracker",
        ".json",
        _JSON,
        "improved_initiative:library",
    ),
    "foundry": Format("An actor for Foundry VTT", ".json", _JSON, "foundry:actors"),
}


def format_named(name: str) -> Format:
    """A format by its name, however that is typed."""
    if (found := FORMATS.get(normalize(name).replace(" ", "-"))) is None:
        raise InputError(unknown("format", name, FORMATS))
    return found


def render(
    creatures: Iterable[Creature[Any]], format: str, *, paper: str = "a4", cards: bool = False
) -> Exported:
    """Creatures in one of `FORMATS`. They are read once, so a generator keeps memory small."""
    chosen = format_named(format)
    return _write(chosen, _items(chosen, creatures), paper, cards)


def stream(creatures: Iterable[Creature[Any]], chosen: Format) -> Iterator[str]:
    """The text of a format that `streams`, so that any number of creatures fits in memory."""
    pieces: Iterator[str] = _writer(chosen)(_items(chosen, creatures))
    return pieces


def render_sheets(
    sheets: Iterable[Sheet], format: str, *, paper: str = "a4", cards: bool = False
) -> Exported:
    """Any sheets, such as a procedure's report, in a format that draws sheets."""
    chosen = format_named(format)
    if not chosen.draws_sheets:
        others = listed([name for name, each in FORMATS.items() if each.draws_sheets], "or")
        raise InputError(f"the format {format} is for creatures only; choose {others}")
    return _write(chosen, sheets, paper, cards)


def _write(chosen: Format, items: Iterable[Any], paper: str, cards: bool) -> Exported:
    if normalize(paper) not in PAPERS:
        raise InputError(unknown("paper", paper, PAPERS))
    if cards and not chosen.paged:
        raise InputError("cards are made only in the format pdf")
    writer = _writer(chosen)
    if chosen.streams:
        return Exported("".join(writer(items)))
    exported: Exported = writer(items, normalize(paper), cards) if chosen.paged else writer(items)
    return exported


def _items(chosen: Format, creatures: Iterable[Creature[Any]]) -> Iterable[Any]:
    return (each.sheet() for each in creatures) if chosen.draws_sheets else creatures


def _writer(chosen: Format) -> Any:
    module, function = chosen.writer.split(":")
    return getattr(import_module(f"{__name__}.{module}"), function)
