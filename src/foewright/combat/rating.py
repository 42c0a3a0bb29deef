"""Measures how dangerous one creature is, on its game's own scale."""

from typing import Any, NamedTuple

from foewright.combat.ladder import plain_rating
from foewright.combat.trial import Trial
from foewright.core.combat.yardstick import yardstick_of
from foewright.core.content import BUILT_IN, Content
from foewright.core.creature import Creature
from foewright.simulation.tally import UNWATCHED, Watch

#: The fights at each step of a search.
FIGHTS, QUICK_FIGHTS = 1_000, 200


class Rating(NamedTuple):
    """A CR, a level or Hit Dice as a number, with its 95% interval."""

    measured: float
    low: float
    high: float


def measure(
    creature: Creature[Any],
    content: Content = BUILT_IN,
    *,
    quick: bool = False,
    seed: int = 0,
    watch: Watch = UNWATCHED,
) -> Rating:
    """The same creature and seed give the same rating. `quick` has an interval about twice as wide.

    A creature beyond either end of its game's scale has the rating of that end.
    """
    trial = Trial(QUICK_FIGHTS if quick else FIGHTS, seed, 1, watch.quiet())
    return Rating(*plain_rating(creature, yardstick_of(creature.ruleset), trial, content))
