"""Finding the foreign stat blocks of a paste, whichever games they are of."""

from collections.abc import Callable
from itertools import pairwise
from typing import TypeVar

from foewright.core.errors import InputError
from foewright.core.reading.paste_limits import check_count
from foewright.foreign.block import ForeignBlock
from foewright.foreign.fifth.blocks import FifthBlock, fifth_block, fifth_starts, with_values_joined
from foewright.foreign.fifth.open5e import json_blocks
from foewright.foreign.fifth.profile import GAME, read_fifth
from foewright.foreign.markup import foreign_lines
from foewright.foreign.old_school.blocks import TAKEN, OldSchoolBlock, old_school_blocks
from foewright.foreign.old_school.profile import ANY_GAME, game_of, read_old_school

B = TypeVar("B", FifthBlock, OldSchoolBlock)


def foreign_blocks(text: str) -> list[ForeignBlock]:
    """The blocks in the order of the text. One that cannot be read has `problems`."""
    fifth, old_school = printed_blocks(text)
    check_count(len(fifth) + len(old_school))
    blocks = [_read(read_fifth, each, GAME) for each in fifth]
    blocks += [_read(read_old_school, each, game_of(each)) for each in old_school]
    return sorted(blocks, key=lambda each: each.first)


def foreign_json(text: str) -> list[ForeignBlock]:
    """The blocks of a text that is all JSON. Any other text has none."""
    return [_read(read_fifth, each, GAME) for each in json_blocks(text)]


def printed_blocks(text: str) -> tuple[list[FifthBlock], list[OldSchoolBlock]]:
    """The 5e blocks and the old-school ones, cut into their parts."""
    if from_json := json_blocks(text):
        return from_json, []
    lines = foreign_lines(text)
    joined = with_values_joined(lines)
    starts = fifth_starts(joined)
    heads = {place for each in starts for place in range(each.top, each.armor + 1)}
    old_school = old_school_blocks([TAKEN if n in heads else line for n, line in enumerate(lines)])
    edges = sorted({len(lines), *(s.top for s in starts), *(b.first - 1 for b in old_school)})
    next_edge = dict(pairwise(edges))
    fifth = [fifth_block(joined, each, next_edge[each.top]) for each in starts]
    return fifth, old_school


def _read(reader: Callable[[B], ForeignBlock], block: B, game: str) -> ForeignBlock:
    try:
        found = reader(block)
    except InputError as error:
        found = ForeignBlock(game, block.first, block.last, problems=tuple(error.problems))
    return found._replace(distinct=game != ANY_GAME)
