"""A ledger that works out only once the numbers that many NPCs have in common."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import Any, TypeVar, TypeVarTuple

from foewright.core.explained import Ledger, Stat

T = TypeVar("T")
Given = TypeVarTuple("Given")


class NpcLedger(Ledger):
    def shared(self, enter: Callable[[Ledger, *Given], T], *given: *Given) -> T:
        """`enter(self, *given)`, which must depend on nothing else. Overrides make it run anew."""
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
