"""Ledgers that cache the numbers that many NPCs share, such as a level 3 dwarf's saves."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import Any, TypeVar, TypeVarTuple

from foewright.core.explained import Ledger, Stat, Step, total

T = TypeVar("T")
Given = TypeVarTuple("Given")


class NpcLedger(Ledger):
    def shared(self, enter: Callable[[Ledger, *Given], T], *given: *Given) -> T:
        """Call `enter(self, *given)`, or reuse the result of an earlier call with those arguments.

        `enter` must depend only on its arguments. An NPC with overrides never uses the cache.
        """
        if self._overridden:
            return enter(self, *given)
        result: T
        result, stats = _by_the_rules(enter, *given)
        self._stats |= stats
        return result


class RosterLedger(NpcLedger):
    """It adds steps up and keeps none, for a roster of new NPCs, which explains nothing."""

    def __init__(self) -> None:
        super().__init__({}, {})
        self.shared = lru_cache(maxsize=8192)(self._entered)  # type: ignore[method-assign, assignment]

    def whole(self, key: str, label: str, *steps: Step, bonus: bool = False) -> int:
        return int(total(steps))

    def _entered(self, enter: Callable[..., T], *given: Hashable) -> T:
        return enter(self, *given)


@lru_cache(maxsize=8192)
def _by_the_rules(enter: Callable[..., Any], *given: Hashable) -> tuple[Any, dict[str, Stat]]:
    ledger = Ledger({}, {})
    return enter(ledger, *given), ledger.close()
