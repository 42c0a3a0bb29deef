"""A ledger that caches the numbers that many NPCs share, such as a level 3 dwarf's saves."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import Any, TypeVar, TypeVarTuple

from foewright.core.explained import Ledger, Stat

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


@lru_cache(maxsize=8192)
def _by_the_rules(enter: Callable[..., Any], *given: Hashable) -> tuple[Any, dict[str, Stat]]:
    ledger = Ledger({}, {})
    return enter(ledger, *given), ledger.close()
