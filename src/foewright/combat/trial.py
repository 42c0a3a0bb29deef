"""How many fights are played, from what seed, and who watches."""

from random import Random
from typing import NamedTuple

from foewright.core import limits
from foewright.core.errors import InputError
from foewright.simulation.lineup import Lineup
from foewright.simulation.tally import Tally, Watch

MOST_THREADS = 256

Seed = int | str | None


class Trial(NamedTuple):
    """How fights are played: how many, from what seed, on how many threads, and who watches."""

    fights: int
    seed: int
    threads: int | None
    watch: Watch

    @staticmethod
    def of(fights: int, seed: Seed, threads: int | None, watch: Watch) -> "Trial":
        """Without a seed one is drawn, so that a report can say how to repeat it."""
        for name, value, most in (
            ("fights", fights, limits.FIGHTS),
            ("threads", threads, MOST_THREADS),
        ):
            if value is not None and not 1 <= value <= most:
                raise InputError.at(name, f"{value:,} is outside the limits of 1 to {most:,}")
        if isinstance(seed, str) and len(seed) < 100 and seed.removeprefix("-").isdecimal():
            seed = int(seed)
        number = seed if isinstance(seed, int) else int(Random(seed).random() * 2**32)
        return Trial(fights, number, threads, watch)

    def play(self, lineup: Lineup) -> Tally:
        from foewright.simulation.runner import run

        return run(lineup, *self)
