"""Pasted stat blocks to creatures, with every line accounted for."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from foewright import rulesets
from foewright.core import limits
from foewright.core.content import BUILT_IN, Content
from foewright.core.creature import Creature
from foewright.core.errors import InputError, Problem
from foewright.core.reading.lines import PastedLine, plain_lines
from foewright.core.reading.reader import PastedBlock, Reader, reader_of
from foewright.core.ruleset import Ruleset
from foewright.core.shapes import load, record_of
from foewright.core.words import listed, quoted
from foewright.files.recipes import creature_from


class Imported(NamedTuple):
    """A creature, the lines it came from, those kept only as text, and what had to be guessed."""

    creature: Creature[Any]
    first: int
    last: int
    unread: tuple[PastedLine, ...]
    guesses: tuple[str, ...]


class Paste(NamedTuple):
    """Each line of a paste is in a block that was `imported`, one with `problems`, or `outside`."""

    imported: tuple[Imported, ...]
    problems: tuple[Problem, ...]
    outside: tuple[PastedLine, ...]

    @property
    def creatures(self) -> list[Creature[Any]]:
        return [each.creature for each in self.imported]


def readers() -> dict[Ruleset[Any, Any], Reader]:
    return {game: reader for game in rulesets.all_rulesets() if (reader := reader_of(game))}


def read(
    text: str,
    ruleset: str | None = None,
    hints: Mapping[str, Any] | None = None,
    content: Content = BUILT_IN,
    source: str = "",
) -> Paste:
    """Read every stat block in the text. Raises `InputError` if not one can be read."""
    if len(text) > limits.FILE_BYTES:
        raise InputError(f"a paste is limited to {limits.FILE_BYTES >> 20} MB")
    spaced = plain_lines(text)
    barred = plain_lines(text.replace("\t", " | ")) if "\t" in text else spaced

    def lines_for(reader: Reader) -> list[str]:
        return barred if reader.reads_tables else spaced

    game, reader = _named(ruleset) if ruleset else _recognised(lines_for, source)
    lines = lines_for(reader)
    for name in hints or {}:
        if record_of(reader.hints).field(name) is None:
            raise InputError.at(name, f"{quoted(name)} does not apply to {game.title} stat blocks")
    imported, problems, covered = [], list[Problem](), set[int]()
    blocks = reader.read(lines, load(reader.hints, hints or {}, content), content)
    for number, block in enumerate(blocks):
        if number == limits.RECIPES_IN_FILE:
            raise InputError(f"a paste is limited to {limits.RECIPES_IN_FILE:,} stat blocks")
        covered.update(range(block.first, block.last + 1))
        try:
            imported.append(_imported(block, game, content))
        except InputError as error:
            problems += (
                p._replace(source=source, line=p.line or block.first) for p in error.problems
            )
    if not imported:
        nothing = Problem(f"no {game.title} stat block was found", (), source)
        raise InputError(*problems[: limits.PROBLEMS_SHOWN] or [nothing])
    outside = (PastedLine(n, line) for n, line in enumerate(lines, 1) if line and n not in covered)
    return Paste(tuple(imported), tuple(problems), tuple(outside))


def _imported(block: PastedBlock, game: Ruleset[Any, Any], content: Content) -> Imported:
    if block.recipe is None:
        raise InputError(*block.problems)
    saved = set(block.recipe.unread)
    unsaved = [line.text for line in block.unread if line.text not in saved]
    recipe = replace(block.recipe, unread=(*block.recipe.unread, *unsaved), imported=True)
    # By way of its saved form, so that what is imported is sure to open again.
    creature = creature_from(game.recipe_data(recipe), content)
    return Imported(creature, block.first, block.last, block.unread, block.guesses)


def _named(name: str) -> tuple[Ruleset[Any, Any], Reader]:
    game = rulesets.ruleset(name)
    if (reader := reader_of(game)) is None:
        raise InputError.at("ruleset", f"{game.title} has no published stat block form to read")
    return game, reader


def _recognised(
    lines_for: Callable[[Reader], list[str]], source: str
) -> tuple[Ruleset[Any, Any], Reader]:
    known = readers()
    counts = {game: reader.count(lines_for(reader)) for game, reader in known.items()}
    game = max(counts, key=counts.__getitem__)
    if not counts[game]:
        games = listed([each.title for each in known], "or")
        raise InputError(Problem(f"no stat block of {games} was found", (), source))
    return game, known[game]
