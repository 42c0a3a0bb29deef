"""Plays many fights on many threads, and adds up what happened."""

import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from threading import Event, Lock
from time import perf_counter

import numpy as np

from foewright.engine.table import Tabletop
from foewright.simulation.arrays import Arrays, Rows
from foewright.simulation.compiler import compiled
from foewright.simulation.dice import AliasTables, SeededDice
from foewright.simulation.lineup import Lineup
from foewright.simulation.tally import Sample, Tally, Watch

#: A thread is away in compiled code for about this long, so that it can be stopped.
_CHUNK_SECONDS = 0.02
_POLL_SECONDS = 0.1


class _Queue:
    """Hands out the numbers of the fights."""

    def __init__(self, fights: int) -> None:
        self.fights = fights
        self.taken = 0
        self.stop = Event()
        self._lock = Lock()

    def take(self, wanted: int) -> range:
        with self._lock:
            first = self.taken
            if not self.stop.is_set():
                self.taken = min(self.fights, first + wanted)
            return range(first, self.taken)


def run(lineup: Lineup, fights: int, seed: int, threads: int | None, watch: Watch) -> Tally:
    """The sums are the same for a seed however the fights are shared out. Raises `Cancelled`."""
    table = lineup.table(SeededDice(seed, 0))
    arrays = Arrays(table, AliasTables(watch.check), lineup.is_attacks_only())
    engine = compiled(arrays, watch)
    queue = _Queue(fights)

    def work() -> tuple[Rows, dict[str, Rows]]:
        battle, tables = arrays.copy()
        _drain(queue, lambda each: engine(battle, seed, each.start, len(each)))
        return battle, tables

    workers = threads or os.cpu_count() or 1
    with ThreadPoolExecutor(workers) as pool:
        try:
            futures = [pool.submit(work) for _ in range(workers)]
            watch.check()
            while wait(futures, _POLL_SECONDS).not_done:
                watch.progress(queue.taken, fights)
                watch.check()
        finally:
            queue.stop.set()
    watch.progress(fights, fights)
    return _tally(table, [future.result() for future in futures], fights)


def _drain(queue: _Queue, play: Callable[[range], None]) -> None:
    chunk = 1
    while numbers := queue.take(chunk):
        started = perf_counter()
        play(numbers)
        if perf_counter() - started < _CHUNK_SECONDS / 2:
            chunk *= 2


def _tally(table: Tabletop, played: list[tuple[Rows, dict[str, Rows]]], fights: int) -> Tally:
    def total(name: str, field: str) -> list[int]:
        sums: list[int] = np.sum([tables[name][field] for _, tables in played], axis=0).tolist()
        return sums

    battle, counts, uses = played[0][0][0], total("counts", "value"), total("actions", "uses")
    first_round, first_down = battle["first_round"], battle["first_down"]
    samples = counts[battle["first_sample"] :][:fights]
    return Tally(
        endings=counts[:first_round],
        rounds=counts[first_round:first_down],
        drops=counts[first_down : battle["first_sample"]],
        deadly=sum(int(each["deadly"][0]) for each, _ in played),
        dealt=total("fighters", "dealt"),
        taken=total("fighters", "taken"),
        dropped=total("fighters", "dropped"),
        summoners=[each.summoner for each in table.battle.fighters],
        uses=[
            {
                table.layout.actions[n].name: uses[n]
                for n in range(each.first_action, each.last_action)
            }
            for each in table.battle.fighters
        ],
        samples=[Sample(each >> 32, each >> 16 & 0xFFFF, each & 0xFFFF) for each in samples],
    )
