"""An ability's parameters that are typed in words: `every 1d4 rounds`, `3/day`, `2 imps`."""

import re
from collections.abc import Mapping
from typing import Any

from foewright.core.dice import Dice
from foewright.core.words import normalize
from foewright.rulesets.starfinder.creature import Usage

AMOUNT = r"[1-9][0-9]?(?:d[1-9][0-9]?)?(?:[+-][0-9]{1,3})?"
DURATION = re.compile(rf"(?:for )?({AMOUNT}) (round|minute)s?\b", re.IGNORECASE)
_EVERY = re.compile(rf"\b({AMOUNT}) rounds?")
_TIMES = re.compile(r"\b([0-9]{1,3})(?: ?(?:/|per |a )|$)")
_COUNT = re.compile(r"[0-9]{1,2}\b")
_ROUNDS_A_MINUTE = 10


def usage_of(arguments: Mapping[str, Any]) -> Usage:
    """Any other limit, such as `once an hour`, is once a fight."""
    typed = str(arguments.get("recharge") or arguments.get("uses") or "")
    every = _EVERY.search(typed.replace("every round", "every 1 round"))
    times = _TIMES.search(typed)
    is_free = every or normalize(typed) in ("", "at will", "constant")
    count = _COUNT.match(str(arguments.get("creature") or ""))
    return Usage(
        recharge=Dice.parse(every[1]) if every else None,
        daily_uses=int(times[1]) if times else None if is_free else 1,
        rounds=stated_rounds(str(arguments.get("duration") or "")),
        summoned=int(count[0]) if count else 1,
    )


def stated_rounds(notation: str) -> Dice | None:
    """`1d4 rounds` gives 1d4. Minutes count as their mean."""
    if not (duration := DURATION.search(notation)):
        return None
    dice = Dice.parse(duration[1])
    return (
        Dice(bonus=int(dice.mean * _ROUNDS_A_MINUTE)) if duration[2].lower() == "minute" else dice
    )
