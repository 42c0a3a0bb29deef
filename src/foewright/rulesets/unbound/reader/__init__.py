"""Reads pasted blocks: `blocks` finds and cuts them, `printed` reads them, `fit` makes recipes."""

from collections.abc import Iterator
from typing import Annotated

from foewright.core.content import Content
from foewright.core.errors import InputError
from foewright.core.frozen import Frozen
from foewright.core.reading.reader import PastedBlock, Reader
from foewright.core.shapes import FieldInfo
from foewright.rulesets.unbound.build import build
from foewright.rulesets.unbound.reader.blocks import count_blocks, find_blocks
from foewright.rulesets.unbound.reader.fit import fit_recipe
from foewright.rulesets.unbound.reader.printed import PrintedBlock
from foewright.rulesets.unbound.recipe import Level


class ReaderHints(Frozen):
    level: Annotated[Level | None, FieldInfo("The level of blocks that do not print one")] = None


def _read(lines: list[str], hints: ReaderHints, content: Content) -> Iterator[PastedBlock]:
    for found in find_blocks(lines, content):
        try:
            printed = PrintedBlock(found, hints.level, content)
            recipe = fit_recipe(printed, lambda recipe: build(recipe, content))
        except InputError as error:
            problems = tuple(each._replace(line=found.first) for each in error.problems)
            yield PastedBlock(found.first, found.last, problems=problems)
        else:
            unread, guesses = tuple(printed.unread), tuple(printed.guesses)
            yield PastedBlock(found.first, found.last, recipe, unread, guesses)


READER = Reader(count_blocks, _read, ReaderHints)
