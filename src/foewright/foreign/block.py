"""What the readers of foreign games return."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from foewright.core.errors import Problem
from foewright.core.reading.lines import PastedLine

if TYPE_CHECKING:
    from foewright.core.conversion.profile import Profile

#: How far from a plain creature's a number is taken to be, at the most, either way.
_WIDEST_RATIO = 3.0


class ForeignBlock(NamedTuple):
    """Like a `PastedBlock`, with a profile in place of a recipe."""

    #: Such as `D&D 5e`.
    game: str
    first: int
    last: int
    profile: "Profile | None" = None
    unread: tuple[PastedLine, ...] = ()
    guesses: tuple[str, ...] = ()
    problems: tuple[Problem, ...] = ()
    #: False if one of our own games prints blocks like it, so that game's reader comes first.
    distinct: bool = True
    #: The text of its lines, against which each recipe that is made of it is checked.
    lines: Sequence[str] = ()


def ratio(own: float, plain: float = 1.0) -> float:
    """A number against a plain creature's, as a profile has it."""
    return round(min(_WIDEST_RATIO, max(1 / _WIDEST_RATIO, own / plain)), 2)
