"""Many characters and monsters, laid out once, from which any fight can then be drawn."""

from collections.abc import Callable
from itertools import accumulate

import numpy as np

from foewright.core.combat.fighter import FOES, NONE
from foewright.engine.table import Tabletop
from foewright.simulation import drafts
from foewright.simulation.arrays import Arrays
from foewright.simulation.compiler import compiled
from foewright.simulation.dice import AliasTables
from foewright.simulation.tally import EVEN, Watch

#: `play(recruits, characters, foes, copies, seed, fights)` gives the party's wins, with half a win
#: for a draw. The party is so many `characters` drawn from the fighters numbered `recruits`, and
#: it meets so many `copies`, each drawn from the companies numbered `foes`.
Play = Callable[[range, int, range, int, int, range], float]


class DraftPool(Arrays):
    """The fighters of a table. No fight has more than `most` characters or copies of its foes, and
    then only one of the other. A company is foes that enter together, and `companies` follow
    each other with no gap."""

    def __init__(self, table: Tabletop, companies: list[range], most: int, watch: Watch) -> None:
        super().__init__(table, AliasTables(watch.check), attacks_only=False)
        fighters = table.battle.fighters
        members = [each for each in fighters if each.summoner == NONE]
        seats, resources = [1] * len(members), [each.resources for each in members]
        for each in fighters[len(members) :]:
            seats[each.summoner] += 1
            resources[each.summoner] += each.resources
        self._summons = list(accumulate((each - 1 for each in seats), initial=len(members)))
        self._companies = [*(each.start for each in companies), companies[-1].stop]

        def room(needs: list[int]) -> int:
            largest = max(max(needs), *(sum(needs[each.start : each.stop]) for each in companies))
            return (most + 1) * largest

        self._seats, self._resources = room(seats), room(resources)
        for name, size in (("fighters", self._seats), ("resources", self._resources)):
            pooled = self.tables[name]
            self.tables[name] = np.zeros(size + len(pooled), pooled.dtype)
            self.tables[name][size:] = pooled
        conditions = len(table.battle.conditions)
        self.tables["fighters"]["first_condition"][: self._seats] = (
            np.arange(self._seats) * conditions
        )
        self.tables["sides"]["first"][FOES] = self._seats
        self.tables["sides"]["leader"] = NONE
        self._blank |= {
            "active": self._seats * conditions,
            "roster": 2 * self._seats,
            "targets": self._seats,
            "stack": self._blank["stack"] * most,
            "counts": drafts.SUMMONS + len(self._summons) + len(self._companies),
        }
        self.battle["drafts"] = True
        self._engine = compiled(self, watch)

    def player(self) -> Play:
        """Each thread needs its own."""
        battle, tables = self.copy()
        counts = tables["counts"]["value"]
        counts[drafts.SEATS], counts[drafts.RESOURCE_ROOM] = self._seats, self._resources
        counts[drafts.SUMMONS :] = self._summons + self._companies

        def play(
            recruits: range, characters: int, foes: range, copies: int, seed: int, fights: range
        ) -> float:
            company = drafts.SUMMONS + len(self._summons) + foes.start
            orders = (recruits.start, len(recruits), characters, company, len(foes), copies)
            # Naming `tables` here keeps them alive, as the battle holds only their addresses.
            tables["counts"]["value"][: drafts.SEATS] = (0,) * drafts.FIRST_RECRUIT + orders
            self._engine(battle, seed, fights.start, len(fights))
            endings = counts[: EVEN + 1].tolist()
            return float(sum(endings[:EVEN]) + endings[EVEN] / 2)

        return play
