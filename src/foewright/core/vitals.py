"""A creature's main numbers, for initiative trackers that were made for other games."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple


class Vitals(NamedTuple):
    """The few numbers that such a tracker can hold.

    `scores` are on the 3-18 scale, with the keys `str dex con int wis cha`. `hit_dice` is a dice
    expression or empty. `caveats` say what is lost or approximated, such as a second armor class.
    """

    kind: str
    hp: int
    ac: int
    initiative: int = 0
    ac_note: str = ""
    hit_dice: str = ""
    speed: str = ""
    scores: Mapping[str, int] = MappingProxyType({})
    caveats: tuple[str, ...] = ()
