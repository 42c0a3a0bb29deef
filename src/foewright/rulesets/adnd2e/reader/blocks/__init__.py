"""Finds the stat blocks in a paste, and cuts each into labelled values.

`one_line` reads blocks such as `Orc: AC 6; HD 1`, `entries` those with a label on each line, and
`tables` splits an entry that has several creatures.
"""

from foewright.rulesets.adnd2e.reader.blocks.one_line import one_line_blocks
from foewright.rulesets.adnd2e.reader.blocks.tables import entries_by_creature
from foewright.rulesets.adnd2e.reader.blocks.text import BlockText


def find_blocks(lines: list[str]) -> list[BlockText]:
    """A block for each creature, in the order of the paste."""
    blocks = list(one_line_blocks(lines))
    rest = list(lines)
    for number in {number for block in blocks for number in range(block.first, block.last + 1)}:
        rest[number - 1] = ""
    blocks += entries_by_creature(rest)
    return sorted(blocks, key=lambda block: block.first)
