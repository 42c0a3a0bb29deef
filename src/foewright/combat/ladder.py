"""Rates a creature by the plain creature that is as hard for typical parties.

The fights form a ladder, from a horde against four novices up to one creature against a crowd of
heroes. A creature's height is where on it the party wins half the time.
"""

from bisect import bisect_left
from collections.abc import Callable
from functools import cache
from math import ceil, hypot, log, sqrt
from typing import Any, NamedTuple

from foewright.combat.encounter import combat_of
from foewright.combat.lineup import lineup_of
from foewright.combat.trial import Trial
from foewright.core.combat.fighter import FOES, PARTY
from foewright.core.combat.members import Member
from foewright.core.combat.yardstick import PlainScale, yardstick_of
from foewright.core.content import BUILT_IN, Content
from foewright.core.creature import Creature
from foewright.core.ruleset import Ruleset
from foewright.simulation.lineup import Group
from foewright.simulation.tally import FOES_AHEAD, Z_95

#: In the middle of the ladder four of the creature meet four characters.
_PACK = 4
_HORDES = (48, 32, 24, 16, 12, 8, 6, 5)
_CROWDS = (2, 3, 4, 6)


class Rung(NamedTuple):
    """So many `foes` against so many `parties` of a level. The party gains from rung to rung."""

    level: int
    parties: int
    foes: int


class Height(NamedTuple):
    """A place on the ladder, counted in rungs, and its standard error."""

    rung: float
    error: float


def ladder(scale: PlainScale) -> list[Rung]:
    top = scale.top_level
    return [
        *(Rung(1, 1, foes) for foes in _HORDES),
        *(Rung(level, 1, _PACK) for level in range(1, top + 1)),
        *(Rung(top, 1, foes) for foes in range(_PACK - 1, 0, -1)),
        *(Rung(top, parties, 1) for parties in _CROWDS),
    ]


def plain_rating(
    creature: Creature[Any], scale: PlainScale, trial: Trial, content: Content
) -> tuple[float, float, float]:
    """The rating, and the ends of its 95% interval."""
    own = _height(creature, scale, trial, content)
    ratings = scale.ratings

    def plain(place: int) -> Height:
        return _plain_height(creature.ruleset, ratings[place], trial)

    @cache
    def place_at(rung: float, start: int) -> int:
        return crossing(lambda place: plain(place).rung >= rung, start, len(ratings))

    def rating_at(rung: float, start: int) -> float:
        above = place_at(rung, start)
        if above in (0, len(ratings)):
            return float(ratings[min(above, len(ratings) - 1)])
        low, high = plain(above - 1).rung, plain(above).rung
        return ratings[above - 1] + (ratings[above] - ratings[above - 1]) * (rung - low) / (
            high - low
        )

    printed = bisect_left(ratings, creature.rank)
    near = min(place_at(own.rung, printed), len(ratings) - 1)
    reach = Z_95 * hypot(own.error, plain(near).error)
    measured = rating_at(own.rung, printed)
    low, high = rating_at(own.rung - reach, near), rating_at(own.rung + reach, near)
    return measured, min(low, measured), max(high, measured)


def crossing(is_past: Callable[[int], bool], start: int, size: int) -> int:
    """The first of `size` places that `is_past`, or `size`. It takes few steps if near `start`."""
    below, above, step = -1, size, 1
    place = min(max(start, 0), size - 1)
    while above - below > 1:
        if is_past(place):
            above, place = place, place - step
        else:
            below, place = place, place + step
        step *= 2
        if not below < place < above:
            place = (below + above) // 2
    return above


_plain_heights: dict[tuple[str, float, int, int], Height] = {}


def _plain_height(ruleset: Ruleset[Any, Any], rating: float, trial: Trial) -> Height:
    """Homebrew does not change the scale, so these are kept for as long as the program runs."""
    key = (ruleset.id, rating, trial.fights, trial.seed)
    if key not in _plain_heights:
        scale = yardstick_of(ruleset)
        plain = ruleset.build(scale.plain(rating), BUILT_IN)
        _plain_heights[key] = _height(plain, scale, trial, BUILT_IN)
    return _plain_heights[key]


def _height(creature: Creature[Any], scale: PlainScale, trial: Trial, content: Content) -> Height:
    ruleset, rungs = creature.ruleset, ladder(scale)
    combat = combat_of(ruleset)
    member = Member(combat.numbers_type(count=_PACK), creature)
    foe = combat.combatant(member, FOES, scale.options, content)

    @cache
    def wins(place: int) -> tuple[int, int]:
        level, parties, foes = rungs[place]
        party = tuple(
            each._replace(number=each.number * parties) for each in _party(ruleset, level)
        )
        sides = (party, (Group(creature.name, foes, foe),))
        tally = trial.play(
            lineup_of(ruleset, scale.options, sides, content)._replace(every_step=True)
        )
        # A creature that only holds the party to a draw has not beaten it.
        return sum(tally.endings[:FOES_AHEAD]), tally.fights

    start = len(_HORDES) + min(ceil(creature.rank), scale.top_level) - 1
    above = crossing(lambda place: 2 * wins(place)[0] >= wins(place)[1], start, len(rungs))
    if above in (0, len(rungs)):
        return Height(min(above, len(rungs) - 1), 0.0)
    (low, low_error), (high, high_error) = _log_odds(*wins(above - 1)), _log_odds(*wins(above))
    share = -low / (high - low)
    return Height(
        above - 1 + share, hypot((1 - share) * low_error, share * high_error) / (high - low)
    )


def _log_odds(wins: int, fights: int) -> tuple[float, float]:
    """With its standard error. Half a win and half a loss are added, to keep both finite."""
    won, lost = wins + 0.5, fights - wins + 0.5
    return log(won / lost), sqrt(1 / won + 1 / lost)


@cache
def _party(ruleset: Ruleset[Any, Any], level: int) -> tuple[Group, ...]:
    scale, combat = yardstick_of(ruleset), combat_of(ruleset)
    members = map(Member, scale.party(level))
    return tuple(
        Group(each.name, each.count, combat.combatant(each, PARTY, scale.options, BUILT_IN))
        for each in members
    )
