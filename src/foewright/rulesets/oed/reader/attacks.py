"""Reads attacks and damage, such as `sword +1 +5 (1d8+2)`, `2 claws (1-3)` or `1-6/1-6`."""

import re
from typing import NamedTuple

from foewright.core.dice import Dice
from foewright.core.errors import InputError
from foewright.core.reading.brackets import outside_brackets, split_items
from foewright.rulesets.oed.reader.labels import pattern

_DAMAGE = r"[0-9]{0,3}d[0-9]{1,3}(?: ?[+-] ?[0-9]{1,9})?|[0-9]{1,3}-[0-9]{1,3}"
_ATTACK = pattern(
    r"(?:(?P<count>[0-9]{1,2}) ?(?:[×x] )?)??(?P<name>[a-z](?:[a-z' -]{0,40}[a-z])?)"
    r"(?: (?P<plus>[+-][0-9]{1,3}))??(?: ?(?P<bonus>[+-][0-9]{1,9}))?"
    rf"(?: ?\((?P<detail>[^()]*)\)| (?P<damage>{_DAMAGE}))?"
)
_LEADING_DAMAGE = pattern(rf"(?:{_DAMAGE}|[0-9]{{1,3}}$)")
_RANGE = re.compile(r"([0-9]+)-([0-9]+)")
_BETWEEN_ATTACKS = pattern(r",|/| or | and |(?<=\)) (?=[a-z])")
_SIDES = (2, 3, 4, 6, 8, 10, 12, 20)


class PrintedAttack(NamedTuple):
    """One attack. `plus` is the weapon's magic bonus, and `bonus` the total bonus to hit."""

    name: str
    plus: int = 0
    bonus: int | None = None
    damage: Dice | None = None
    times: int = 1
    #: Whether it comes after an "or", and so is made instead of those before it.
    is_other_choice: bool = False


def read_attacks(text: str, with_counts: bool = False) -> tuple[list[PrintedAttack], bool]:
    """The attacks in a list, and whether they hold all that the text says.

    The 2 of `2 claws` is lost on an NPC, and so counts as understood only `with_counts`.
    """
    attacks, complete = [], True
    before_or = text[: len(outside_brackets(text).lower().partition(" or ")[0])]
    first_choice = len(split_items(before_or, _BETWEEN_ATTACKS))
    for place, item in enumerate(split_items(text, _BETWEEN_ATTACKS)):
        if not (found := _ATTACK.fullmatch(item)):
            complete = complete and item == "1"  # `#AT 1` says only what every NPC has
            continue
        detail = found["detail"] or found["damage"] or ""
        damage, rest = _leading_damage(detail)
        bonus = int(found["bonus"]) if found["bonus"] else None
        name, plus, times = found["name"].lower(), int(found["plus"] or 0), int(found["count"] or 1)
        attacks.append(PrintedAttack(name, plus, bonus, damage, times, place >= first_choice))
        complete = complete and not rest and (with_counts or times == 1)
    return attacks, complete


def read_damage(text: str) -> tuple[list[Dice], bool]:
    """The dice of each attack in `1-3/1-3/1d6`, and whether they hold all that the text says."""
    read = [_leading_damage(item) for item in split_items(text, _BETWEEN_ATTACKS)]
    return [dice for dice, _ in read if dice], not any(rest for _, rest in read)


def _leading_damage(text: str) -> tuple[Dice | None, str]:
    """`1d6 + poison` gives the dice and ` + poison`."""
    if not (found := _LEADING_DAMAGE.match(text)):
        return None, text
    try:
        ends = _RANGE.fullmatch(found[0])
        dice = _dice_for_range(int(ends[1]), int(ends[2])) if ends else Dice.parse(found[0])
    except InputError:
        return None, text
    return dice, text[found.end() :].removeprefix(", min 1") if dice else text


def _dice_for_range(low: int, high: int) -> Dice | None:
    """The most dice that give the range: 2-8 is 2d4, and 2-7 is 1d6+1."""
    for count in range(max(low, 1), 0, -1):
        steps, remainder = divmod(high - low, count)
        if not remainder and steps + 1 in _SIDES:
            return Dice.of(count, steps + 1, low - count)
    return None
