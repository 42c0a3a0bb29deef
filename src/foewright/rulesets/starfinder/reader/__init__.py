"""Reads pasted Starfinder stat blocks.

`blocks` finds each block by its HP and armor class, `entries` cuts it into entries, `printed` reads
their values, and `fit` makes the recipe. `exports` reads the JSON of other programs.
"""

from collections.abc import Iterator

from foewright.core.content import Content
from foewright.core.errors import InputError
from foewright.core.reading.json_node import Node
from foewright.core.reading.lines import PastedLine, PastedText
from foewright.core.reading.reader import NoHints, PastedBlock, Reader, ReadExport
from foewright.rulesets.starfinder.reader.blocks import find_headers
from foewright.rulesets.starfinder.reader.lines import repaired_lines, respelled


def _count(lines: list[str]) -> int:
    return sum(1 for _ in find_headers("\n".join(respelled(lines))))


def _read(lines: list[str], hints: NoHints, content: Content) -> Iterator[PastedBlock]:
    from foewright.rulesets.starfinder.reader.fit import fit_recipe
    from foewright.rulesets.starfinder.reader.printed import printed_blocks

    kept = repaired_lines(lines, content)
    paste = PastedText([line.text for line in kept])
    text = paste.text

    def line_at(offset: int) -> int:
        return kept[paste.line_at(offset) - 1].number

    for block in printed_blocks(text):
        start = block.header.start
        first = line_at(start)
        last = line_at(start + max(len(text[start : block.end].rstrip()) - 1, 0))
        try:
            recipe = fit_recipe(block, content)
        except InputError as error:
            yield PastedBlock(first, last, problems=error.problems)
            continue
        unread = [PastedLine(line_at(at), words) for at, words in sorted(block.unread)]
        yield PastedBlock(first, last, recipe, tuple(unread), tuple(block.guesses))


def _read_export(data: Node, content: Content) -> ReadExport | None:
    from foewright.rulesets.starfinder.reader.exports import read_export

    return read_export(data, content)


READER = Reader(_count, _read, read_export=_read_export)
