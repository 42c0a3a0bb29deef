"""Rates and tunes in a process of its own.

The builder asks after every edit. In the server's process, that work and the first compiling of an
engine would hold Python's lock, and slow every redraw.
"""

import multiprocessing
import os
import signal
from collections.abc import Callable
from functools import cache
from multiprocessing.pool import Pool
from pathlib import Path
from typing import Any

import anyio
from fastapi import HTTPException

from foewright.core.combat.yardstick import LevelScale, yardstick_of
from foewright.core.shapes import Json
from foewright.files.bestiary import Bestiary
from foewright.formats.data import creature_data
from foewright.formats.html import sheet_html
from foewright.web.runs import Runs

_POLL_SECONDS = 0.01
_NICENESS = 5


class Rater:
    """The process starts when it is first needed, and ends with the server."""

    def __init__(self, runs: Runs) -> None:
        self._runs = runs
        self._pool: Pool | None = None

    async def run(self, job: Callable[..., Json], *given: Any) -> Json:
        self._pool = self._pool or multiprocessing.get_context("spawn").Pool(1, _start)
        result = self._pool.apply_async(job, given)
        while not result.ready():
            if self._runs.closing:
                self.close()
                raise HTTPException(503, "the run was stopped before it was done")
            await anyio.sleep(_POLL_SECONDS)
        return result.get()

    def close(self) -> None:
        if self._pool:
            self._pool.terminate()
            self._pool = None


def _start() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the server, which ends this
    if hasattr(os, "nice"):
        os.nice(_NICENESS)


@cache
def _bestiary(home: Path) -> Bestiary:
    return Bestiary(home)


def rated(home: Path, recipe: Any, fights: int | None, why: bool) -> Json:
    from foewright.combat import ratings
    from foewright.combat.rating import usual_fights

    content = _bestiary(home).content
    creature = _bestiary(home).build(recipe)
    fights = fights or usual_fights(creature, quick=not why)
    (found,) = ratings.rate([creature], fights, why=why, threads=1, content=content)
    scale, kept = yardstick_of(creature.ruleset), ratings.with_rating(found, content)
    name, measured = ratings.scale_name(creature), ratings.figure(found.rating.measured)
    printed = f"{found.printed or 0:g}" if isinstance(scale, LevelScale) else creature.rating
    return {
        "result": found.data(),
        "html": sheet_html(found.report().sheet),
        "scale": name,
        "measured": measured,
        "verdict": found.verdict,
        "printed": None if found.printed is None else printed,
        "with_rating": None if kept is creature else creature_data(kept)["recipe"],
    }


def tuned(home: Path, recipe: Any, to: str | None) -> Json:
    from foewright.combat import tuning

    content = _bestiary(home).content
    found = tuning.tune(_bestiary(home).build(recipe), to, content)
    report = found.report()
    return creature_data(found.creature) | report.data | {"html": sheet_html(report.sheet)}
