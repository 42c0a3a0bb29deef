"""Dividing a paste that holds stat blocks of several games among their readers."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from foewright.core.content import Content
from foewright.core.reading.reader import PastedBlock, Reader
from foewright.core.recipe import Recipe

#: A reader recognises its block within this many lines of the block's start.
_LINES_TO_RECOGNISE = 100
#: Two readings of a block are as good if their unread text differs by fewer characters than this.
_CLEAR_DIFFERENCE = 30


class ReaderJob(NamedTuple):
    """A reader, the paste's lines as that reader wants them, and its hints."""

    reader: Reader
    lines: list[str]
    hints: Any

    def blocks(self, content: Content) -> Iterable[PastedBlock]:
        return self.reader.read(self.lines, self.hints, content)

    def has_block(self, first: int, last: int) -> bool:
        """Whether the reader finds a block in these lines alone."""
        last = min(last, first + _LINES_TO_RECOGNISE)
        return self.reader.count(self.lines[first - 1 : last]) > 0


def divided(jobs: Sequence[ReaderJob], content: Content) -> list[ReaderJob]:
    """The same jobs, each with the lines of the other games' blocks made blank.

    Each reader first reads the whole paste, to show where its blocks start. A game then has the
    lines from there to the next block. If two games claim one block, the better reading has it.
    """
    if len(jobs) < 2:
        return list(jobs)
    claims = [
        (place, block)
        for place, job in enumerate(jobs)
        for block in job.blocks(content)
        if job.has_block(block.first, block.last)
    ]
    kept: list[tuple[int, PastedBlock]] = []
    for place, block in sorted(claims, key=lambda claim: claim[1].first):
        if not kept or kept[-1][0] == place or _comes_after(block, kept[-1][1], jobs[kept[-1][0]]):
            kept.append((place, block))
        elif _reads_better((place, block), kept[-1]):
            kept[-1] = (place, block)

    starts = {block.first: place for place, block in kept}
    owner, owners = kept[0][0] if kept else 0, []
    for number in range(1, len(jobs[0].lines) + 1):
        owner = starts.get(number, owner)
        owners.append(owner)
    return [
        job._replace(
            lines=[t if o == place else "" for t, o in zip(job.lines, owners, strict=True)]
        )
        for place, job in enumerate(jobs)
    ]


def _reads_better(claim: tuple[int, PastedBlock], rival: tuple[int, PastedBlock]) -> bool:
    """Whether a claim to a block leaves clearly less unread. If it is close, the first job wins."""
    (place, block), (rival_place, rival_block) = claim, rival
    if (block.recipe is None) != (rival_block.recipe is None):
        return block.recipe is not None
    first, last = max(block.first, rival_block.first), min(block.last, rival_block.last)
    unread, rival_unread = (
        sum(len(line.text) for line in each.unread if first <= line.number <= last)
        for each in (block, rival_block)
    )
    if abs(unread - rival_unread) >= _CLEAR_DIFFERENCE:
        return unread < rival_unread
    return place < rival_place


def _comes_after(block: PastedBlock, above: PastedBlock, job_above: ReaderJob) -> bool:
    """Whether a block is a new one, and not another game's reading of the block `above`.

    The block above may seem to run over it, since its reader takes unknown lines for prose.
    """
    if block.first > above.last:
        return True
    if block.recipe and above.recipe and above.recipe.name.endswith(f" {block.recipe.name}"):
        return block.last != above.last  # the other reading starts its name a line earlier
    named = block.recipe is not None and block.recipe.name != Recipe.name
    starts_paragraph = not job_above.lines[block.first - 2]
    return (named or starts_paragraph) and job_above.has_block(above.first, block.first - 1)
