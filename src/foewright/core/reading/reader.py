"""What a game's reader takes and returns."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple

from foewright.core.content import Content
from foewright.core.errors import Problem
from foewright.core.reading.json_node import Node
from foewright.core.reading.lines import PastedLine
from foewright.core.recipe import Recipe
from foewright.core.ruleset import Ruleset


class PastedBlock(NamedTuple):
    """One stat block of a paste, from its `first` line to its `last`.

    It has a `recipe`, or else `problems` that say why not. `guesses` say what was assumed because
    the block does not tell.

    `unread` is the text on those lines that the reader did not understand, or that may be the GM's
    own prose. The importer saves it in `Recipe.unread`, together with the lines around the block,
    so a reader need not. There the GM sees it marked, and a players' handout never has it.
    """

    first: int
    last: int
    recipe: Recipe | None = None
    unread: tuple[PastedLine, ...] = ()
    guesses: tuple[str, ...] = ()
    problems: tuple[Problem, ...] = ()


class ReadExport(NamedTuple):
    """Another program's actor or character, as the `data` of a recipe or of a character's file."""

    data: dict[str, Any]
    is_character: bool = False
    unread: tuple[str, ...] = ()
    guesses: tuple[str, ...] = ()


@dataclass(frozen=True)
class NoHints:
    """For a game whose stat blocks say all that its recipes need."""


class Reader(NamedTuple):
    """A game's reader. Both functions take the result of `plain_lines`, and run in linear time.

    `count` says how many of this game's stat blocks the lines hold. It should leave out blocks
    that look more like another game's, since the importer asks it whose each block is. `read` also
    takes an instance of the dataclass `hints`: what the GM can tell that such blocks leave out.
    """

    count: Callable[[list[str]], int]
    read: Callable[[list[str], Any, Content], Iterable[PastedBlock]]
    hints: type = NoHints
    #: Whether each tab is turned into a bar first, to tell the cells of a copied table apart.
    reads_tables: bool = False
    #: Reads one entry of another program's JSON. It gives None for one that is not this game's.
    read_export: Callable[[Node, Content], ReadExport | None] | None = None


def reader_of(ruleset: Ruleset[Any, Any]) -> Reader | None:
    module = ruleset.optional_module("reader")
    return module.READER if module else None
