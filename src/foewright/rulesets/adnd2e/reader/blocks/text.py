"""The text of one stat block, cut into labelled values that are not yet interpreted."""

from dataclasses import dataclass, field
from typing import NamedTuple

from foewright.core.reading.lines import PastedLine

_LONGEST_NAME = 100


class LabelledValue(NamedTuple):
    """A label as it was typed and the text after it.

    `rows` are the same text with its line breaks and bars, for cutting it into a table's cells.
    """

    label: str
    text: str
    line: int
    rows: tuple[str, ...] = ()

    @property
    def pasted(self) -> PastedLine:
        return PastedLine(self.line, f"{self.label}: {self.text}")


@dataclass
class BlockText:
    """One block, from its `first` line to its `last`, with its `values` by key.

    `strays` are text inside the block that belongs to no value. `above` are the lines before its
    first label, where a table has its title. `guesses` say how an unclear layout was read.
    """

    first: int
    last: int
    name: str = ""
    values: dict[str, LabelledValue] = field(default_factory=dict)
    strays: list[PastedLine] = field(default_factory=list)
    above: list[PastedLine] = field(default_factory=list)
    guesses: list[str] = field(default_factory=list)

    @property
    def is_monster(self) -> bool:
        """Whether it has enough of the main statistics to be a stat block."""
        main = self.values.keys() & {"ac", "hit_dice", "hp", "level", "thac0", "movement", "damage"}
        return len(main) >= 2 and bool(main & {"ac", "hit_dice"})


def is_name(text: str) -> bool:
    """A name is short, and is not a sentence."""
    return len(text) <= _LONGEST_NAME and not (text[-1] in ".!?" and " " in text)
