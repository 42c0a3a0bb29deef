"""What a game measures a creature's threat against."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from foewright.core.combat.members import FightOptions, Numbers
from foewright.core.recipe import Recipe
from foewright.core.ruleset import Ruleset


class PlainScale(NamedTuple):
    """A creature has the rating of the plain creature that is as hard for typical parties."""

    #: The four typical characters of a level, from 1 to `top_level`.
    party: Callable[[int], Sequence[Numbers]]
    top_level: int
    #: The recipe of the plain creature of each of `ratings`, which go from lowest to highest.
    plain: Callable[[float], Recipe]
    ratings: Sequence[float]
    options: FightOptions


def yardstick_of(ruleset: Ruleset[Any, Any]) -> PlainScale:
    module = ruleset.optional_module("combat.yardstick")
    assert module is not None
    yardstick: PlainScale = module.YARDSTICK
    return yardstick
