"""Export creatures and sheets. Each format's module is imported on first use."""

from collections.abc import Iterable, Iterator, Sequence
from importlib import import_module
from importlib.util import find_spec
from typing import Any, NamedTuple

from foewright import rulesets
from foewright.core.creature import Creature
from foewright.core.errors import InputError
from foewright.core.sheet import Sheet
from foewright.core.words import listed, normalize, quoted, unknown
from foewright.files.disk import file_stem


class Exported(NamedTuple):
    """A file's content, and `notes` on what the format could not hold.

    Text ends in a newline, and should be written as UTF-8.
    """

    data: str | bytes
    notes: tuple[str, ...] = ()


class Format(NamedTuple):
    """An export format, and how to call the function that writes it."""

    help: str
    suffix: str
    media_type: str
    #: The function that writes it, as `module:function`.
    writer: str
    #: The writer takes sheets, not creatures, so it can print reports too.
    draws_sheets: bool = False
    #: The writer also takes the paper size, and whether to make cards.
    paged: bool = False
    #: The writer gives bytes, not text.
    binary: bool = False
    #: The writer yields its text one creature at a time, and has no notes.
    streams: bool = False


_JSON, _MARKDOWN, _TEXT = "application/json", "text/markdown", "text/plain"
_NO_TYPST = (
    "a PDF needs the typst package, which is not installed (it is not made for Windows on ARM); "
    "choose the format html and print that from a browser"
)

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
    "foundry": Format(
        "An actor for Foundry VTT's sfrpg or OSE system", ".json", _JSON, "foundry:actors"
    ),
}


def format_named(name: str) -> Format:
    """A format by its name, in any letter case."""
    if (found := FORMATS.get(normalize(name).replace(" ", "-"))) is None:
        raise InputError(unknown("format", name, FORMATS))
    return found


def usable_formats(creatures: Sequence[Creature[Any]], *, players: bool = False) -> list[str]:
    """The names of the formats that work for all these creatures, or for their handouts."""
    return [name for name in FORMATS if not why_unusable(name, creatures, players=players)]


def why_unusable(format: str, creatures: Sequence[Creature[Any]], *, players: bool = False) -> str:
    """The reason that one of `FORMATS` would refuse these creatures, or "" if it takes them."""
    if format == "pdf" and find_spec("typst") is None:
        return _NO_TYPST
    if format == "yaml" and (players or any(each.handout for each in creatures)):
        return "a players' handout has no recipe, as that would give away its secrets"
    if format == "foundry":
        for creature in creatures:
            if format not in creature.ruleset.exporters():
                games = [g.title for g in rulesets.all_rulesets() if format in g.exporters()]
                whose = f"{quoted(creature.name)} is a creature of {creature.ruleset.title}"
                return f"the format {format} is only for {listed(games)}; {whose}"
    return ""


def file_name(title: str, format: str, *, players: bool = False) -> str:
    """A safe name for an export: `ridge-wolf.pdf`, or `ridge-wolf.handout.pdf` for the players.

    A stem never has a dot in it, so no handout can take the name of a GM's file.
    """
    handout = ".handout" if players else ""
    return file_stem(title) + handout + format_named(format).suffix


def render(
    creatures: Iterable[Creature[Any]], format: str, *, paper: str = "a4", cards: bool = False
) -> Exported:
    """Creatures in one of `FORMATS`. `creatures` is read only once, so it may be a generator."""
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
    if chosen is FORMATS["pdf"] and (cause := why_unusable("pdf", ())):
        raise InputError(cause)
    writer = _writer(chosen)
    if chosen.streams:
        return Exported("".join(writer(items)))
    exported: Exported = writer(items, normalize(paper), cards) if chosen.paged else writer(items)
    return exported


def _items(chosen: Format, creatures: Iterable[Creature[Any]]) -> Iterable[Any]:
    if chosen is FORMATS["html"]:  # the one format that can show a line under the pointer
        from foewright.core.glossary import annotated_sheet

        return map(annotated_sheet, creatures)
    return (each.sheet() for each in creatures) if chosen.draws_sheets else creatures


def _writer(chosen: Format) -> Any:
    module, function = chosen.writer.split(":")
    return getattr(import_module(f"{__name__}.{module}"), function)
