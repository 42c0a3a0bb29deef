"""Reads pasted NPCs: the one-line style, as published or as we print it, and our full sheet.

`blocks` and `one_line` find each NPC, and `labels` cuts it into fields. `printed` reads the fields,
with `numbers` and `attacks`, and `fit` makes the recipe.
"""

from collections.abc import Iterator
from typing import Any

from foewright.core.content import Content
from foewright.core.errors import InputError
from foewright.core.reading.reader import PastedBlock, Reader
from foewright.rulesets.oed.reader import labels
from foewright.rulesets.oed.reader.blocks import find_blocks
from foewright.rulesets.oed.reader.fit import fitted
from foewright.rulesets.oed.reader.one_line import NpcText
from foewright.rulesets.oed.reader.printed import PrintedBlock

_CLASSED = labels.pattern(
    rf"(?:(?:{labels.RACE}|class:?) )?(?:(?:{labels.CLASS_LEVELS}|level 0)\b"
    rf"|(?:{labels.LEVEL}) (?:(?:{labels.RACE}) )?(?:{labels.CLASS_NAME}))"
)
_OTHER_GAMES = labels.pattern(r"thac[0o]|#\s?at|(?:dmg|save|sv)\b")


def _looks_like_oed(text: NpcText) -> bool:
    """An NPC with one of OED's classes and no label that only other games use.

    Old-school monster lines are read too, but only when the GM names this game.
    """
    fields = [field.text for field in text.fields]
    return any(map(_CLASSED.match, fields)) and not any(map(_OTHER_GAMES.match, fields))


def _count(lines: list[str]) -> int:
    return sum(1 for text in find_blocks(lines) if _looks_like_oed(text))


def _read(lines: list[str], hints: Any, content: Content) -> Iterator[PastedBlock]:
    for text in find_blocks(lines):
        try:
            printed = PrintedBlock(text, content)
            recipe = fitted(printed, content)
        except InputError as error:
            yield PastedBlock(text.first, text.last, problems=error.problems)
        else:
            unread, guesses = tuple(printed.unread), tuple(printed.guesses)
            yield PastedBlock(text.first, text.last, recipe, unread, guesses)


READER = Reader(_count, _read)
