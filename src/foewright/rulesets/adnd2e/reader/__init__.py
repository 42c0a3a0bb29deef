"""Reads pasted AD&D entries, and old-school one-line blocks that name no game."""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import replace

from foewright.core.content import Content
from foewright.core.errors import InputError
from foewright.core.reading.lines import PastedLine
from foewright.core.reading.reader import PastedBlock, Reader
from foewright.rulesets.adnd2e.reader import own_output
from foewright.rulesets.adnd2e.reader.blocks import find_blocks
from foewright.rulesets.adnd2e.reader.blocks.text import BlockText
from foewright.rulesets.adnd2e.reader.fit import fitted
from foewright.rulesets.adnd2e.reader.hints import ReaderHints
from foewright.rulesets.adnd2e.reader.printed import PrintedBlock
from foewright.rulesets.adnd2e.reader.prose import read_prose
from foewright.rulesets.adnd2e.reader.title import class_levels


def _count(lines: list[str]) -> int:
    return sum(map(_is_ours, find_blocks(lines)))


def _is_ours(block: BlockText) -> bool:
    """Without a THAC0 or a damage label, a block with a class in its title is another game's."""
    keys = block.values.keys()
    if "thac0" in keys:
        return True
    if "ac" not in keys or not keys & {"hit_dice", "hp", "level"}:
        return False
    return "damage" in keys or not class_levels(block.name)


def _read(lines: list[str], hints: ReaderHints, content: Content) -> Iterator[PastedBlock]:
    blocks = find_blocks(lines)
    starts = [block.first for block in blocks] + [len(lines) + 1]
    for position, block in enumerate(blocks):
        # The creatures of one table share their lines, and so share the text below the table.
        following = bisect_right(starts, block.last, position)
        shares_a_line = block.first == block.last == starts[position + 1]
        end = block.last if shares_a_line else starts[following] - 1
        below = [PastedLine(n + 1, lines[n]) for n in range(block.last, end)]
        try:
            yield _pasted_block(block, below, hints, content)
        except InputError as error:
            yield PastedBlock(block.first, block.last, problems=error.problems)


def _pasted_block(
    block: BlockText, below: list[PastedLine], hints: ReaderHints, content: Content
) -> PastedBlock:
    printed = PrintedBlock(block, content)
    recipe, last = fitted(printed, hints, content), block.last
    if "ac_ignoring_armor" in printed.own_lines:
        recipe, lines_used = own_output.with_sections(recipe, below, printed.unread, content)
        last += lines_used
    elif prose := read_prose(below):
        recipe, last = replace(recipe, tactics=prose.tactics), prose.last
        printed.unread += prose.other
    guesses = (*block.guesses, *(text for _, text in printed.guesses))
    unread = tuple(sorted(printed.unread, key=lambda line: line.number))
    return PastedBlock(block.first, last, recipe, unread, guesses)


READER = Reader(_count, _read, ReaderHints, reads_tables=True)
