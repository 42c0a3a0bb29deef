"""Reads pasted NPCs and monsters: the one-line style, our full sheet, and tables of monsters.

`blocks` and `one_line` find each NPC, and `labels` cuts it into fields. `printed` reads the fields,
with `numbers` and `attacks`, and `fit` makes an NPC's recipe. `monsters` makes a monster's, and
`table` reads rows.
"""

from collections.abc import Iterator
from heapq import merge
from itertools import islice
from typing import Any

from foewright.core import limits
from foewright.core.content import Content
from foewright.core.errors import InputError
from foewright.core.reading.reader import PastedBlock, Reader
from foewright.rulesets.oed.reader import labels
from foewright.rulesets.oed.reader.blocks import find_blocks
from foewright.rulesets.oed.reader.fit import fitted
from foewright.rulesets.oed.reader.monsters import MonsterBlock, is_monster
from foewright.rulesets.oed.reader.one_line import NpcText
from foewright.rulesets.oed.reader.printed import PrintedBlock
from foewright.rulesets.oed.reader.table import Row, read_row, table_rows

_CLASSED = labels.pattern(
    rf"(?:(?:{labels.RACE}|class:?) )?(?:(?:{labels.CLASS_LEVELS}|level 0)\b"
    rf"|(?:{labels.LEVEL}) (?:(?:{labels.RACE}) )?(?:{labels.CLASS_NAME}))"
)
_OTHER_GAMES = labels.pattern(r"thac[0o]|#\s?at|(?:dmg|save|sv)\b")
_MONSTER_FIELDS = tuple(map(labels.pattern, (r"hd\b", r"ac\b", r"(?:atk|dam)\b")))
#: A tab arrives as a bar, which parts two fields unless it follows a label or starts the line.
_BAR_AFTER_LABEL = labels.pattern(
    rf"^(?:\| )+|(?:\b({'|'.join(labels.STAT_LABELS.values())})|(:)) \| "
)


def _looks_like_oed(text: NpcText) -> bool:
    """It has one of OED's classes, or a monster's labels, and none that only other games use.

    Other old-school monster lines are read too, but only when the GM names this game.
    """
    fields = [field.text for field in text.fields]
    has_labels = all(any(map(label.match, fields)) for label in _MONSTER_FIELDS)
    is_ours = has_labels or any(map(_CLASSED.match, fields))
    return is_ours and not any(map(_OTHER_GAMES.match, fields))


def _outside(rows: list[Row], lines: list[str]) -> list[str]:
    """The lines, with those of tables left blank."""
    taken = {number for row in rows for number in range(row.first, row.last + 1)}
    return ["" if n in taken else _without_bars(line) for n, line in enumerate(lines, 1)]


def _without_bars(line: str) -> str:
    return (_BAR_AFTER_LABEL.sub(r"\1\2 ", line) if "|" in line else line).strip(" |")


def _count(lines: list[str]) -> int:
    """It stops just past the most that a paste may have."""
    enough = limits.RECIPES_IN_FILE + 1
    if len(rows := list(islice(table_rows(lines), enough))) == enough:
        return enough
    blocks = filter(_looks_like_oed, find_blocks(_outside(rows, lines)))
    return len(rows) + sum(1 for _ in islice(blocks, enough))


def _read(lines: list[str], hints: Any, content: Content) -> Iterator[PastedBlock]:
    rows = list(table_rows(lines))
    from_rows = (read_row(row, content) for row in rows)
    from_text = (_read_text(text, content) for text in find_blocks(_outside(rows, lines)))
    return merge(from_rows, from_text, key=lambda block: block.first)


def _read_text(text: NpcText, content: Content) -> PastedBlock:
    try:
        printed = PrintedBlock(text, content)
        if is_monster(printed):
            block = MonsterBlock(text, content)
            recipe, printed, guesses = block.recipe(), block.printed, block.guesses
        else:
            recipe, guesses = fitted(printed, content), printed.guesses
    except InputError as error:
        return PastedBlock(text.first, text.last, problems=error.problems)
    return PastedBlock(text.first, text.last, recipe, tuple(printed.unread), tuple(guesses))


READER = Reader(_count, _read, reads_tables=True)
