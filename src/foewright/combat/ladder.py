"""Rates a creature by the plain creature that is as hard for typical parties.

The fights form a ladder, from a horde against four novices up to four against a crowd of
heroes. A creature's height is where on it the party wins half the time.
"""

from bisect import bisect_left
from functools import cache
from math import ceil, hypot, log, sqrt
from typing import Any, NamedTuple

from foewright.combat.lineup import lineup_of
from foewright.combat.search import Rating, crossing, foe_of
from foewright.combat.trial import Trial
from foewright.core.combat.combatant import Combatant
from foewright.core.combat.fighter import PARTY, Fighter
from foewright.core.combat.members import Member
from foewright.core.combat.protocol import combat_of
from foewright.core.combat.yardstick import PlainScale, yardstick_of
from foewright.core.content import BUILT_IN, Content
from foewright.core.ruleset import Ruleset
from foewright.simulation.lineup import Group
from foewright.simulation.tally import FOES_AHEAD, Z_95

#: In the middle of the ladder four of the creature meet four characters.
_PACK = 4
#: Below that there are more of the creature, and above it more characters.
_CROWDS = (5, 6, 7, 8, 10, 12, 14, 16, 20, 24, 28, 32, 40, 48)


class Rung(NamedTuple):
    """So many `foes` against so many `characters` of a level."""

    level: int
    characters: int
    foes: int


class _Height(NamedTuple):
    """A place on the ladder, counted in rungs, and its standard error."""

    rung: float
    error: float


def ladder(scale: PlainScale) -> list[Rung]:
    top = scale.top_level
    return [
        *(Rung(1, _PACK, foes) for foes in reversed(_CROWDS)),
        *(Rung(level, _PACK, _PACK) for level in range(1, top + 1)),
        *(Rung(top, characters, _PACK) for characters in _CROWDS),
    ]


def plain_rating(
    ruleset: Ruleset[Any, Any],
    scale: PlainScale,
    foe: Combatant[Fighter],
    trial: Trial,
    content: Content,
) -> Rating:
    own = _height(ruleset, scale, foe, trial, content)
    ratings = scale.anchors or scale.ratings

    def plain(place: int) -> _Height:
        return _plain_height(ruleset, scale, ratings[place], trial)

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

    printed = bisect_left(ratings, foe.fighter.level)
    near = min(place_at(own.rung, printed), len(ratings) - 1)
    # It is read off between two plain creatures, and either may be the less sure.
    reach = Z_95 * hypot(own.error, max(plain(near).error, plain(max(near - 1, 0)).error))
    measured = rating_at(own.rung, printed)
    low, high = rating_at(own.rung - reach, near), rating_at(own.rung + reach, near)
    return Rating(measured, min(low, measured), max(high, measured))


_plain_heights: dict[tuple[str, float, int, int], _Height] = {}


def _plain_height(
    ruleset: Ruleset[Any, Any], scale: PlainScale, rating: float, trial: Trial
) -> _Height:
    """Homebrew does not change the scale, so these are kept for as long as the program runs."""
    key = (ruleset.id, rating, trial.fights, trial.seed)
    if key not in _plain_heights:
        plain = foe_of(ruleset.build(scale.plain(rating), BUILT_IN), BUILT_IN)
        _plain_heights[key] = _height(ruleset, scale, plain, trial, BUILT_IN)
    return _plain_heights[key]


def _height(
    ruleset: Ruleset[Any, Any],
    scale: PlainScale,
    foe: Combatant[Fighter],
    trial: Trial,
    content: Content,
) -> _Height:
    rungs = ladder(scale)

    @cache
    def wins(place: int) -> tuple[int, int]:
        level, characters, foes = rungs[place]
        party = tuple(
            Group("", len(range(seat, characters, _PACK)), scale.prepared(seat, each, foe))
            for seat, each in enumerate(_party(ruleset, level))
        )
        sides = (party, (Group("", foes, foe),))
        tally = trial.play(
            lineup_of(ruleset, scale.options, sides, content)._replace(every_step=True)
        )
        # A creature that only holds the party to a draw has not beaten it.
        return sum(tally.endings[:FOES_AHEAD]), tally.fights

    start = len(_CROWDS) + min(ceil(foe.fighter.level), scale.top_level) - 1
    above = crossing(lambda place: 2 * wins(place)[0] >= wins(place)[1], start, len(rungs))
    if above in (0, len(rungs)):
        return _Height(min(above, len(rungs) - 1), 0.0)
    (low, low_error), (high, high_error) = _log_odds(*wins(above - 1)), _log_odds(*wins(above))
    share = -low / (high - low)
    return _Height(
        above - 1 + share, hypot((1 - share) * low_error, share * high_error) / (high - low)
    )


def _log_odds(wins: int, fights: int) -> tuple[float, float]:
    """With its standard error. Half a win and half a loss are added, to keep both finite."""
    won, lost = wins + 0.5, fights - wins + 0.5
    return log(won / lost), sqrt(1 / won + 1 / lost)


@cache
def _party(ruleset: Ruleset[Any, Any], level: int) -> tuple[Combatant[Fighter], ...]:
    scale, combat = yardstick_of(ruleset), combat_of(ruleset)
    assert isinstance(scale, PlainScale)
    members = map(Member, scale.party(level))
    return tuple(combat.combatant(each, PARTY, scale.options, BUILT_IN) for each in members)
