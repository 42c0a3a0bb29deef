"""Imports another program's JSON: one actor or character, a list of them, or one on each line."""

import json
import re
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import Any, NamedTuple

from foewright.core import limits
from foewright.core.combat.character import Character
from foewright.core.content import Content
from foewright.core.creature import Creature
from foewright.core.errors import InputError, Problem
from foewright.core.reading.json_node import Node, without_fence
from foewright.core.reading.reader import ReadExport
from foewright.core.ruleset import Ruleset
from foewright.core.words import listed
from foewright.files.characters import character_from, combatant_of
from foewright.files.recipes import creature_from

ExportReader = Callable[[Node, Content], ReadExport | None]
_START = re.compile(r"[\s\ufeff]*(?=(?:\[\s*)?\{\s*\")")
_BETWEEN = re.compile(r"\s*")


class FromExport(NamedTuple):
    """What one entry of the JSON gave. `number` counts the entries from 1."""

    number: int
    made: Creature[Any] | Character
    unread: tuple[str, ...]
    guesses: tuple[str, ...]


def read_exports(
    text: str,
    readers: Sequence[tuple[Ruleset[Any, Any], ExportReader]],
    content: Content,
    source: str,
) -> tuple[list[FromExport], list[Problem]] | None:
    """None if the text is not JSON, or no game knows any entry in it."""
    text = without_fence(text)
    if not (start := _START.match(text)):
        return None
    entries = list(islice(_entries(text, start.end(), source), limits.RECIPES_IN_FILE + 1))
    if len(entries) > limits.RECIPES_IN_FILE:
        raise InputError(f"an import is limited to {limits.RECIPES_IN_FILE:,} creatures")
    found, problems, is_known = [], [], False
    for number, entry in enumerate(entries, 1):
        called = entry["name"].text[:80] or f"entry {number}"
        try:
            made = _read(number, entry, readers, content)
        except InputError as error:
            is_known = True
            problems += [Problem(f"{called}: {each}", (), source) for each in error.problems]
            continue
        if made:
            is_known = True
            found.append(made)
        else:
            games = listed([game.title for game, _ in readers], "or")
            problems.append(Problem(f"{called} is no actor or character of {games}", (), source))
    return (found, problems) if is_known else None


def _entries(text: str, position: int, source: str) -> Iterator[Node]:
    decoder = json.JSONDecoder()
    while position < len(text):
        try:
            value, position = decoder.raw_decode(text, position)
        except json.JSONDecodeError as error:
            cause = f"this JSON is damaged or cut short ({error.msg.lower()}); export it again"
            raise InputError(Problem(cause, (), source)._replace(line=error.lineno)) from None
        except (RecursionError, ValueError):
            cause = "this JSON is nested too deeply, or has a number of thousands of digits"
            raise InputError(Problem(cause, (), source)) from None
        yield from map(Node, value if isinstance(value, list) else [value])
        position = _BETWEEN.match(text, position).end()  # type: ignore[union-attr]


def _read(
    number: int,
    entry: Node,
    readers: Sequence[tuple[Ruleset[Any, Any], ExportReader]],
    content: Content,
) -> FromExport | None:
    for game, reader in readers:
        if (read := reader(entry, content)) is None:
            continue
        data = read.data | {"ruleset": game.id}
        if not read.is_character:
            return FromExport(number, creature_from(data, content), read.unread, read.guesses)
        character = character_from(data | {"unread": list(read.unread)}, content)
        combatant_of(character, content)  # which refuses numbers that do not fit together
        return FromExport(number, character, read.unread, read.guesses)
    return None
