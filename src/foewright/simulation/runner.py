"""Plays many fights on many threads, and adds up what happened."""

import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from threading import Event, Lock
from time import perf_counter
from typing import Any

import numpy as np

from foewright.simulation.arrays import FightArrays, lay_out
from foewright.simulation.compiler import compiled
from foewright.simulation.lineup import Lineup
from foewright.simulation.tally import Cancelled, Tally, Watch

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
    layout = lay_out(lineup)
    key = np.uint64(seed % 2**64)

    sample = (layout.fresh(), layout.columns, key, 0, 0)
    engine = compiled(lineup.game, lineup.combat.rules, sample, watch.compiling)
    queue = _Queue(fights)

    def work() -> FightArrays:
        field = layout.fresh()
        _drain(queue, lambda each: engine(field, layout.columns, key, each.start, len(each)))
        return field

    workers = threads or os.cpu_count() or 1
    with ThreadPoolExecutor(workers) as pool:
        try:
            futures = [pool.submit(work) for _ in range(workers)]
            while not watch.cancelled():
                if not wait(futures, _POLL_SECONDS).not_done:
                    break
                watch.progress(queue.taken, fights)
            else:
                raise Cancelled
        finally:
            queue.stop.set()
    watch.progress(fights, fights)
    return _tally([future.result() for future in futures])


def _drain(queue: _Queue, play: Callable[[range], None]) -> None:
    chunk = 1
    while numbers := queue.take(chunk):
        started = perf_counter()
        play(numbers)
        if perf_counter() - started < _CHUNK_SECONDS / 2:
            chunk *= 2


def _tally(fields: list[FightArrays]) -> Tally:
    def total(part: Callable[[FightArrays], Any]) -> list[int]:
        sums: list[int] = np.sum([part(field) for field in fields], axis=0).tolist()
        return sums

    return Tally(
        endings=total(lambda field: field.endings),
        rounds=total(lambda field: field.rounds),
        drops=total(lambda field: field.drops),
        deadly=total(lambda field: field.setup["deadly"])[0],
        dealt=total(lambda field: field.seats["dealt"]),
        taken=total(lambda field: field.seats["taken"]),
        dropped=total(lambda field: field.seats["dropped"]),
    )
