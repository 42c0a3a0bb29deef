"""Pasted stat blocks: found by their defenses, read by their labels, and fitted to the rules."""

from collections.abc import Iterator

from foewright.core.content import Content
from foewright.core.errors import InputError
from foewright.core.reading.lines import PastedLine, PastedText
from foewright.core.reading.reader import NoHints, PastedBlock, Reader
from foewright.rulesets.starfinder.reader.blocks import heads


def _count(lines: list[str]) -> int:
    return sum(1 for _ in heads("\n".join(lines)))


def _read(lines: list[str], hints: NoHints, content: Content) -> Iterator[PastedBlock]:
    from foewright.rulesets.starfinder.reader.fit import recipe_of
    from foewright.rulesets.starfinder.reader.lines import mended
    from foewright.rulesets.starfinder.reader.printed import printed_blocks

    kept = mended(lines, content)
    paste = PastedText([line.text for line in kept])
    text = paste.text

    def line_at(offset: int) -> int:
        return kept[paste.line_at(offset) - 1].number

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
