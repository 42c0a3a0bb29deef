"""What came of many fights, and how a caller watches them being played."""

from collections.abc import Callable
from math import sqrt
from typing import NamedTuple

#: The ways a fight ends. The three in the middle are called at the round limit.
FOES_DOWN, FOES_FLED, PARTY_AHEAD, EVEN, FOES_AHEAD, PARTY_DOWN = range(6)
ENDINGS = (
    "the party wins",
    "the foes give up",
    "called for the party",
    "called even",
    "called for the foes",
    "the party falls",
)
#: So many of the first fights are remembered one by one, for picking those to replay.
SAMPLED = 1_000
Z_95 = 1.959964


class Cancelled(Exception):
    """The watcher asked for a simulation to stop."""


class Watch(NamedTuple):
    """`progress(done, total)` and `cancelled()` are called about ten times a second, and
    `compiling()` once if the engine is not in the cache; `progress` then counts the steps compiled
    before it counts fights. All are called on the caller's thread."""

    progress: Callable[[int, int], None] = lambda done, total: None
    cancelled: Callable[[], bool] = lambda: False
    compiling: Callable[[], None] = lambda: None

    def quiet(self) -> "Watch":
        """The same, but told of no progress: for a short run within a longer job."""
        return Watch(cancelled=self.cancelled, compiling=self.compiling)

    def check(self) -> None:
        if self.cancelled():
            raise Cancelled


UNWATCHED = Watch()


class Sample(NamedTuple):
    """How one fight ended. Of two samples, the greater went worse for the party."""

    ending: int
    characters_down: int
    rounds: int


class Tally(NamedTuple):
    """Counts of fights by ending, by length and by characters down; then sums for each combatant.

    In `deadly` fights a character died.
    """

    endings: list[int]
    rounds: list[int]
    drops: list[int]
    deadly: int
    dealt: list[int]
    taken: list[int]
    dropped: list[int]
    #: Each fighter's summoner, if any, and how often all of its kind used each action.
    summoners: list[int]
    uses: list[dict[str, int]]
    samples: list[Sample]

    @property
    def fights(self) -> int:
        return sum(self.endings)

    @property
    def party_wins(self) -> float:
        """A share, in which a fight that is called even counts half."""
        return (sum(self.endings[:EVEN]) + self.endings[EVEN] / 2) / self.fights

    @property
    def called(self) -> float:
        """The share of fights that lasted to the round limit."""
        return sum(self.endings[PARTY_AHEAD:PARTY_DOWN]) / self.fights

    @property
    def is_stalemate(self) -> bool:
        return self.called > 0.5

    @property
    def interval(self) -> tuple[float, float]:
        return wilson_interval(self.party_wins, self.fights)


def wilson_interval(share: float, trials: int) -> tuple[float, float]:
    """Wilson's 95% interval, which stays honest near certainty."""
    weight = Z_95**2 / trials
    middle = (share + weight / 2) / (1 + weight)
    reach = sqrt(weight * share * (1 - share) + weight**2 / 4) / (1 + weight)
    return max(0.0, min(share, middle - reach)), min(1.0, max(share, middle + reach))
