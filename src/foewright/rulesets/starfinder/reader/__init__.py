"""Pasted stat blocks: found by their defenses, read by their labels, and fitted to the rules."""

from bisect import bisect_right
from collections.abc import Iterator
from itertools import accumulate

from foewright.core.content import Content
from foewright.core.errors import InputError
from foewright.core.pasted import NoHints, PastedBlock, PastedLine, Reader
from foewright.rulesets.starfinder.reader.blocks import heads


def _count(lines: list[str]) -> int:
    return sum(1 for _ in heads("\n".join(lines)))


def _read(lines: list[str], hints: NoHints, content: Content) -> Iterator[PastedBlock]:
    from foewright.rulesets.starfinder.reader.fit import recipe_of
    from foewright.rulesets.starfinder.reader.lines import mended
    from foewright.rulesets.starfinder.reader.printed import printed_blocks

    kept = mended(lines, content)
    text = "\n".join([line.text for line in kept])
    starts = list(accumulate(len(line.text) + 1 for line in kept))

    def line_at(offset: int) -> int:
        return kept[bisect_right(starts, offset)].number

    for block in printed_blocks(text):
        start = block.head.start
        first = line_at(start)
        last = line_at(start + max(len(text[start : block.end].rstrip()) - 1, 0))
        try:
            recipe = recipe_of(block, content)
        except InputError as error:
            yield PastedBlock(first, last, problems=error.problems)
            continue
        unread = [PastedLine(line_at(at), words) for at, words in sorted(block.unread)]
        yield PastedBlock(first, last, recipe, tuple(unread), tuple(block.guesses))


READER = Reader(_count, _read)
