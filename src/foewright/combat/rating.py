"""Measures how dangerous a creature is, on its game's own scale."""

from collections.abc import Iterator, Sequence
from typing import Any

from foewright.combat.search import Rating, foe_of
from foewright.combat.trial import Trial
from foewright.core.combat.yardstick import LevelScale, yardstick_of
from foewright.core.content import BUILT_IN, Content
from foewright.core.creature import Creature
from foewright.core.ruleset import Ruleset
from foewright.simulation.tally import UNWATCHED, Watch

__all__ = ["Rating", "foe_of", "measure", "measure_all", "usual_fights"]

#: The fights at each step of a search. A rating by levels has twelve searches, and so needs fewer.
_FIGHTS, _QUICK_FIGHTS = 1_000, 200
_FIGHTS_A_LEVEL = 100


def usual_fights(creature: Creature[Any], quick: bool = False) -> int:
    if isinstance(yardstick_of(creature.ruleset), LevelScale):
        return _FIGHTS_A_LEVEL
    return _QUICK_FIGHTS if quick else _FIGHTS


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
    trial = Trial(usual_fights(creature, quick), seed, 1, watch.quiet())
    return next(measure_all(creature.ruleset, [creature], trial, content))


def measure_all(
    ruleset: Ruleset[Any, Any], creatures: Sequence[Creature[Any]], trial: Trial, content: Content
) -> Iterator[Rating]:
    """Several creatures of one game."""
    from foewright.combat.equivalence import level_ratings
    from foewright.combat.ladder import plain_rating

    scale = yardstick_of(ruleset)
    if isinstance(scale, LevelScale):
        return level_ratings(ruleset, scale, creatures, trial, content)
    return (plain_rating(ruleset, scale, foe_of(c, content), trial, content) for c in creatures)
