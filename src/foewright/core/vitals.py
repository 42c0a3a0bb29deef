"""A creature in the terms of trackers that were made for other games."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple


class Vitals(NamedTuple):
    """The few numbers that an initiative tracker made for another game has a place for.

    `scores` are on the 3-18 scale, keyed `str dex con int wis cha`; `hit_dice` is rollable or
    empty; `caveats` say what is lost or bent on the way, such as a second armor class.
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
