"""Damage, which the books print as a range: `3-18`, `2-8 (2d4)`, `2-12+7`."""

import re

from foewright.core.dice import Dice
from foewright.core.shapes import Parsed
from foewright.rulesets.adnd2e.notation.text import check_range, clean_text, unreadable

_EXAMPLES = ("2d4", "3-18", "1d6+1")
_ROLLED = r"[0-9]*d[0-9]+(?: ?[+-] ?[0-9]*d[0-9]+)*(?: ?[+-] ?[0-9]+(?![0-9d]| ?- ?[0-9]))?"
_AMOUNT = re.compile(
    rf"(?:(?P<rolled>{_ROLLED})|(?P<low>[0-9]+)(?: ?- ?(?P<high>[0-9]+))?)"
    r"(?: ?\+ ?(?P<bonus>[0-9]+)(?![0-9d]| ?- ?[0-9]))?"
    rf"(?: ?\((?P<meant>{_ROLLED})\))?",
    re.IGNORECASE,
)


def leading_damage(text: str) -> tuple[Dice, str] | None:
    """The damage at the start of the text, and the text after it.

    Dice in brackets are used in place of the range before them: `5-20 (3d6+2)` is 3d6+2.
    """
    match = _AMOUNT.match(text)
    if match is None or (match["high"] and int(match["high"]) <= int(match["low"])):
        return None
    bonus = int(match["bonus"] or 0)
    if match["meant"]:
        dice = Dice.parse(match["meant"])
        dice = dice.plus(0 if dice.bonus else bonus)
    else:
        span = match["low"] and "-".join(filter(None, match.group("low", "high")))
        dice = Dice.parse(match["rolled"] or span).plus(bonus)
    check_range(dice.highest, 0, 10_000, "damage")
    return dice, text[match.end() :]


def damage(typed: str) -> Dice:
    read = leading_damage(clean_text(typed))
    if read is None or read[1]:
        raise unreadable(typed, "the damage of one attack", _EXAMPLES)
    return read[0]


DAMAGE = Parsed(damage, _EXAMPLES)
