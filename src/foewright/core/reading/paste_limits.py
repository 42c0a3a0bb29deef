"""Refuses a paste that is past a limit, in one quick pass that needs no game's reader."""

import re
from collections.abc import Iterable

from foewright.core import limits
from foewright.core.errors import InputError, Problem

#: Every game's stat block has one of these words, so the text between two is of one block at most.
_ARMOR = re.compile(r"armou?r|ac(?![a-z])(?<![a-df-z]ac)")
#: A line that a stat block has only once: its Armor Class comes first, or Hit Dice follow it.
_ONCE_A_BLOCK = re.compile(
    r"^\W{0,9}(?:armou?r class|e?ac)\W{1,6}[0-9]|\bac\W{1,6}[0-9].{0,80}?\bh[dp]\W{1,6}[0-9]"
)


def check_paste(lines: Iterable[str], source: str = "") -> None:
    blocks = length = 0
    for number, line in enumerate(lines, 1):
        if len(line) > limits.PASTED_LINE:
            cause = f"a pasted line is limited to {limits.PASTED_LINE:,} characters"
            raise InputError(Problem(cause, (), source, number))
        length += len(line)
        if _ARMOR.search(words := line.lower()):
            blocks, length = blocks + bool(_ONCE_A_BLOCK.search(words)), 0
            check_count(blocks)
        check_block(length, source, number)


def check_block(length: int, source: str = "", line: int | None = None) -> None:
    if length > limits.PASTED_BLOCK:
        cause = f"a stat block or table is limited to {limits.PASTED_BLOCK:,} characters"
        raise InputError(Problem(cause, (), source, line))


def check_count(blocks: int) -> None:
    if blocks > limits.RECIPES_IN_FILE:
        raise InputError(f"a paste is limited to {limits.RECIPES_IN_FILE:,} stat blocks")
