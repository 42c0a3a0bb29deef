"""Plays many days, each a row of fights in which the party starts as the last one left it."""

import os
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from operator import add
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from foewright.core.combat.fighter import DEAD, UP
from foewright.core.combat.wear import Wear, outlasts_fight
from foewright.engine.wear import FULL, LOST, STATUS
from foewright.simulation.arrays import Arrays
from foewright.simulation.compiler import compiled
from foewright.simulation.dice import AliasTables, SeededDice
from foewright.simulation.lineup import Lineup
from foewright.simulation.tally import EVEN, Watch

Cells = NDArray[np.int64]
#: A thread takes about this many fighters' days at a time, so memory does not grow with the days.
_BATCH = 20_000
_STATES_KEPT = 50_000


class Stage(NamedTuple):
    """One fight of a day. The first stage's lineup has the wear that the day starts with."""

    lineup: Lineup
    #: `rested(place, wear)` is what the rests after this fight make of one of the party.
    rested: Callable[[int, Wear], Wear]
    #: The party shares out its resources over this fight and so many more, but for `unshared`.
    fights_ahead: int
    unshared: str
    tends: bool


class StageTally(NamedTuple):
    """Counts of days: those that came to this fight, won it, had it called even, went on from it,
    had a death in it, and had their first death in it.

    `sums` adds up the party's cells as the fight left them, over the days that went on. There
    `STATUS` counts those on their feet, and one who is not has lost all its hit points.
    """

    reached: int
    won: int
    even: int
    went_on: int
    deadly: int
    first_deaths: int
    sums: Cells


def run(
    stages: Sequence[Stage], days: int, seed: int, threads: int | None, watch: Watch
) -> list[StageTally]:
    """The sums are the same for a seed on any number of threads. Raises `Cancelled`."""
    player = _Player(stages, seed, watch)
    size = max(1, _BATCH // max(len(each.tables["fighters"]) for each in player.arrays))
    batches = (range(start, min(days, start + size)) for start in range(0, days, size))
    totals = [StageTally(0, 0, 0, 0, 0, 0, np.zeros(1, np.int64))] * len(stages)
    pool = ThreadPoolExecutor(threads or os.cpu_count() or 1)
    try:
        for tallies in pool.map(player.play, batches):
            totals = [StageTally(*map(add, a, b)) for a, b in zip(totals, tallies, strict=True)]
            watch.progress(totals[0].reached, days)
            watch.check()
    finally:
        pool.shutdown(cancel_futures=True)
    return totals


class _Player:
    """A day is a row of an array: a cell for how its last fight ended, then the party's cells."""

    def __init__(self, stages: Sequence[Stage], seed: int, watch: Watch) -> None:
        self.stages, self.seed = stages, seed
        self.arrays = [_arrays(each, watch) for each in stages]
        self.engines = [compiled(each, watch) for each in self.arrays]
        self.packings = [each.lineup.packings() for each in stages]
        # Most days leave a character in one of a few states, so each is rested only once.
        self._rested = lru_cache(_STATES_KEPT)(self._rest_one)

    def play(self, numbers: range) -> list[StageTally]:
        """The first fight has the dice that a simulation of it alone has, with the same seed."""
        start = [0, *self.arrays[0].tables["carried"]["value"]]
        rows = np.tile(np.array(start, np.int64), (len(numbers), 1))
        had_death = np.zeros(len(rows), bool)
        tallies = []
        for stage, arrays in enumerate(self.arrays):
            rows = self._after_rests(stage - 1, rows) if stage else rows
            firsts = self._edges(stage)[:-1]
            was_dead = rows[:, firsts + STATUS] == DEAD
            battle, _tables = arrays.copy()
            battle["carried"], battle["day_cells"] = rows.ctypes.data, rows.shape[1]
            self.engines[stage](battle, self.seed + stage, numbers.start, len(rows))
            has_death = ((rows[:, firsts + STATUS] == DEAD) & ~was_dead).any(axis=1)
            won, even = rows[:, 0] < EVEN, rows[:, 0] == EVEN
            # A fight that is called even counts half, so every other such day goes on.
            goes_on = won | even & (np.arange(len(rows)) % 2 == 0)
            flags = (won, even, goes_on, has_death, has_death & ~had_death)
            counts = [len(rows), *(int(each.sum()) for each in flags)]
            rows, had_death = rows[goes_on], (had_death | has_death)[goes_on]
            tallies.append(StageTally._make((*counts, _sums(rows, firsts))))
        return tallies

    def _edges(self, stage: int) -> Cells:
        """The column at which each of the party starts, and the one after the last."""
        return np.cumsum([1, *(each.width for each in self.packings[stage])])

    def _after_rests(self, stage: int, rows: Cells) -> Cells:
        old, new = self._edges(stage), self._edges(stage + 1)
        rested = np.zeros((len(rows), new[-1]), np.int64)
        for place in range(len(old) - 1 if len(rows) else 0):
            states = map(tuple, rows[:, old[place] : old[place + 1]].tolist())
            rested[:, new[place] : new[place + 1]] = [self._rested(stage, place, s) for s in states]
        return rested

    def _rest_one(self, stage: int, place: int, cells: tuple[int, ...]) -> list[int]:
        wear = self.stages[stage].rested(place, self.packings[stage][place].wear(cells))
        return self.packings[stage + 1][place].cells(wear)


def _arrays(stage: Stage, watch: Watch) -> Arrays:
    table = stage.lineup.table(SeededDice(0, 0))
    battle = table.battle
    battle.fights_ahead, battle.tends = stage.fights_ahead, stage.tends
    for who in battle.fighters[: battle.carriers]:
        for place, resource in enumerate(table.kinds[who.id].resources, who.first_resource):
            is_shared = outlasts_fight(resource) and resource.name != stage.unshared
            battle.resources[place].husbanded = is_shared
    return Arrays(table, AliasTables(watch.check), attacks_only=False)


def _sums(rows: Cells, firsts: Cells) -> Cells:
    counted = rows.copy()
    is_up, full = rows[:, firsts + STATUS] == UP, rows[:, firsts + FULL]
    counted[:, firsts + STATUS] = is_up
    counted[:, firsts + LOST] = np.where(is_up | (full == 0), rows[:, firsts + LOST], full)
    sums: Cells = counted.sum(axis=0)
    return sums[1:]
