"""Rates creatures by the levels of the characters that give each an even fight.

For each level of character it finds the number that comes nearest to winning half the time. That
number times the level is what the creature is worth there, and its rating is their harmonic mean.
"""

import os
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from itertools import accumulate, chain, pairwise
from math import log, sqrt
from queue import SimpleQueue
from typing import Any

import numpy as np
from numpy.typing import NDArray

from foewright.combat.lineup import lineup_of
from foewright.combat.search import Rating, crossing
from foewright.combat.trial import Trial
from foewright.core.combat.yardstick import LevelScale, Recruit
from foewright.core.content import Content
from foewright.core.creature import Creature
from foewright.core.errors import InputError
from foewright.core.ruleset import Ruleset
from foewright.simulation.dice import SeededDice
from foewright.simulation.lineup import Group
from foewright.simulation.pool import DraftPool, Play

_MOST = 256
#: The numbers that are tried: each up to 12, and then steps of about a seventh.
_NUMBERS = (*range(1, 12), *(round(12 * (_MOST / 12) ** (step / 22)) for step in range(23)))
#: Characters for each creature. Below 1, several creatures meet one character.
_RATIOS = (*(1 / each for each in reversed(_NUMBERS[1:])), *_NUMBERS)
#: Near an even fight, 10% more characters usually win about 8% more of the fights.
_USUAL_SLOPE = 0.8
#: A crowd of more than this many is slow to play and counts for little, so it fights less often.
_CROWD = 8
_FIRST_FIGHTS, _FEWEST_FIGHTS = 12, 24
#: So many creatures share one pool.
_BATCH = 250

#: The interval comes from so many draws of what each level's worth may really be.
_DRAWS = 2_000


def level_ratings(
    ruleset: Ruleset[Any, Any],
    scale: LevelScale,
    foes: Sequence[Creature[Any]],
    trial: Trial,
    content: Content,
) -> Iterator[Rating]:
    """A rating does not depend on which other creatures are rated with it."""
    for start in range(0, len(foes), _BATCH):
        yield from _batch(ruleset, scale, foes[start : start + _BATCH], trial, content)


def _batch(
    ruleset: Ruleset[Any, Any],
    scale: LevelScale,
    foes: Sequence[Creature[Any]],
    trial: Trial,
    content: Content,
) -> Iterator[Rating]:
    by_level = scale.recruits()
    kinds: dict[int, list[Recruit]] = {}
    for recruit in chain(*by_level):
        kinds.setdefault(id(recruit.combatant), []).append(recruit)
    recruits = list(chain(*kinds.values()))
    party = tuple(Group("", len(same), same[0].combatant) for same in kinds.values())
    by_foe = [scale.companies(each, content) for each in foes]
    companies = list(chain(*by_foe))
    groups = tuple(Group(*each) for company in companies for each in company)
    lineup = lineup_of(ruleset, scale.options, (party, groups), content)
    try:
        table = lineup.table(SeededDice(0, 0))
    except InputError:  # together they have more tags than a simulation can hold
        if len(foes) == 1:
            raise
        for half in (foes[: len(foes) // 2], foes[len(foes) // 2 :]):
            yield from _batch(ruleset, scale, half, trial, content)
        return
    for who, kind, recruit in zip(table.battle.fighters, table.kinds, recruits, strict=False):
        for name, value in recruit.numbers.items():
            setattr(who, name, value)
        for place, resource in enumerate(kind.resources, who.first_resource):
            table.battle.resources[place].most = recruit.resources.get(resource.name, 0)
    levels = _ranges(0, map(len, by_level))
    places = _ranges(len(recruits), (sum(each.number for each in one) for one in companies))
    pool = DraftPool(table, places, _MOST, trial.watch)
    workers = min(len(foes), trial.threads or os.cpu_count() or 1)
    players: SimpleQueue[Play] = SimpleQueue()
    for _ in range(workers):
        players.put(pool.player())

    def rate(foe: Creature[Any], own: range) -> Rating:
        play = players.get()
        try:
            return _rating(play, levels, own, max(1.0, foe.rank), trial)
        finally:
            players.put(play)

    with ThreadPoolExecutor(workers) as threads:
        for rating in threads.map(rate, foes, _ranges(0, map(len, by_foe))):
            trial.watch.check()
            yield rating


def _ranges(start: int, sizes: Iterator[int]) -> list[range]:
    return [range(*each) for each in pairwise(accumulate(sizes, initial=start))]


def _rating(play: Play, levels: list[range], foes: range, guess: float, trial: Trial) -> Rating:
    """Each level's search starts from the worth that was found at the level above.

    A worth moves in whole steps, so one doubtful step can put a rating far off on one side. The
    interval is therefore read from draws of all the worths, and not from a standard error.
    """
    reciprocals = np.zeros(_DRAWS)
    for level in range(len(levels), 0, -1):
        search = _Search(play, levels[level - 1], foes, trial)
        place, error = search.even_place(bisect_left(_RATIOS, guess / level))
        nearest = np.rint(place + error * _lots(level)).astype(int)
        drawn = 1 / (level * np.take(_RATIOS, nearest, mode="clip"))
        guess, reciprocals = 1 / drawn.mean(), reciprocals + drawn
    low, high = np.quantile(len(levels) / reciprocals, (0.025, 0.975)).tolist()
    measured = len(levels) / float(reciprocals.mean())
    return Rating(measured, min(low, measured), max(high, measured))


@cache
def _lots(level: int) -> NDArray[np.float64]:
    return np.random.default_rng(level).standard_normal(_DRAWS)


class _Search:
    """The fights of one creature against one level. A place is an index of `_RATIOS`."""

    def __init__(self, play: Play, recruits: range, foes: range, trial: Trial) -> None:
        self.play, self.recruits, self.foes, self.trial = play, recruits, foes, trial
        self.wins, self.fights = [0.0] * len(_RATIOS), [0] * len(_RATIOS)

    def even_place(self, start: int) -> tuple[float, float]:
        """Where between two places the fight is even, and the standard error of that."""
        above = crossing(self._party_leads, start, len(_RATIOS))
        if above in (0, len(_RATIOS)):
            return min(above, len(_RATIOS) - 1), 0.0
        below = above - 1
        # The nearer of the two to an even fight is the upper if their shares add up to under 1.
        while abs(self._excess(below)) < 3 * self._error(below):
            if not self._play_more(below) | self._play_more(above):
                break
        # The two were picked for lying either side of a half, so they often overstate the slope.
        usual = _USUAL_SLOPE * log(_RATIOS[above] / _RATIOS[below])
        slope = min(usual, max(self._share(above) - self._share(below), self._error(below)))
        return below + 0.5 - self._excess(below) / 2 / slope, self._error(below) / 2 / slope

    def _party_leads(self, place: int) -> bool:
        """It stops as soon as one side is two standard errors ahead."""
        while abs(2 * self.wins[place] - self.fights[place]) <= 2 * sqrt(self.fights[place] + 2):
            if not self._play_more(place):
                break
        return self._share(place) >= 0.5

    def _play_more(self, place: int) -> bool:
        ratio, played = _RATIOS[place], self.fights[place]
        characters, copies = max(1, round(ratio)), max(1, round(1 / ratio))
        share = min(1.0, _CROWD / max(characters, copies))
        most = max(round(self.trial.fights * share), min(self.trial.fights, _FEWEST_FIGHTS))
        more = min(most - played, max(_FIRST_FIGHTS, played // 2))
        if more:
            first = (self.recruits.start * len(_RATIOS) + place) * self.trial.fights + played
            numbers, seed = range(first, first + more), self.trial.seed % 2**63
            self.wins[place] += self.play(
                self.recruits, characters, self.foes, copies, seed, numbers
            )
            self.fights[place] += more
        return more > 0

    def _share(self, place: int) -> float:
        return self.wins[place] / self.fights[place]

    def _excess(self, below: int) -> float:
        return self._share(below) + self._share(below + 1) - 1

    def _error(self, below: int) -> float:
        """Of the sum of two neighbors' shares. A win and a loss are added, to keep it above 0."""
        variance = 0.0
        for place in (below, below + 1):
            share = (self.wins[place] + 1) / (self.fights[place] + 2)
            variance += share * (1 - share) / self.fights[place]
        return sqrt(variance)
