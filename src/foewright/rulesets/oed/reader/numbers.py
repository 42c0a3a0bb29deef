"""Reads a field's value, such as `5 [14]` for AC or `120' (40')` for MV."""

import re
from typing import NamedTuple

from foewright.rulesets.oed.notation import HitDice
from foewright.rulesets.oed.reader.labels import pattern
from foewright.rulesets.oed.tables import UNARMORED

NUMBER = r"[+-]?[0-9]{1,3}(?:,[0-9]{3}){1,3}|[+-]?[0-9]{1,10}"
#: A number that is not the start of dice, a range or a fraction.
_WHOLE = rf"({NUMBER})(?![0-9]|d[0-9]|[-.][0-9])"
_VALUES = {
    "ac": pattern(rf"{_WHOLE}(?: ?\[([0-9]{{1,2}})\])?"),
    "hp": pattern(rf"{_WHOLE}(?: each| ea)?"),
    "move": pattern(rf"{_WHOLE}(?:\"|( ?'| ?ft\.?)(?: \([0-9]+'\))?)?"),
    "thac0": pattern(rf"{_WHOLE}(?: ?\[[+-]?[0-9]+\])?"),
    "xp": pattern(rf"{_WHOLE}(?:/({NUMBER}))?"),
    # OED's morale is a bonus to 2d6. With no sign it is another game's number to roll under.
    "morale": pattern(rf"(?=[+-]){_WHOLE}"),
}
_SCORE = pattern(rf"{_WHOLE}(?: \([+-][0-9]+\))?")
_HIT_DICE = pattern(r"(?:1/([2-8])|([0-9]{1,3})(?:d[468])?(?: ?([+-]) ?([0-9]{1,3}))?)(?![0-9/.])")
#: A hit is d20 + attack bonus + AC of 20 or more, so THAC0 is 20 less the bonus.
_TO_HIT = 20
_FEET_A_TURN_PER_INCH = 10
#: A human moves 120 feet a turn, or 40 feet a round, in the games that print feet.
_SLOWEST_FEET_A_TURN = 60


class PrintedNumbers(NamedTuple):
    """The statistics in a value, the text after them, and any guess that reading it took."""

    stats: dict[str, int]
    rest: str
    guess: str = ""


def whole(text: str) -> int:
    return int(text.replace(",", ""))


def read_hit_dice(value: str) -> tuple[HitDice | None, str]:
    if not (found := _HIT_DICE.match(value)):
        return None, value
    bonus = int(found[3] + found[4]) if found[3] else 0
    return HitDice(int(found[2] or 0), bonus, int(found[1] or 0)), value[found.end() :]


def read_numbers(stat: str, value: str) -> PrintedNumbers:
    if not (found := _VALUES.get(stat, _SCORE).match(value)):
        return PrintedNumbers({}, value)
    number, rest = whole(found[1]), value[found.end() :]
    if stat == "thac0":
        return PrintedNumbers({"attack": _TO_HIT - number}, rest)
    if stat == "xp" and found[2]:
        return PrintedNumbers({"xp": number, "second_xp": whole(found[2])}, rest)
    if stat == "ac":
        return _armor_class(found, rest)
    if stat == "move" and found[2]:
        return _move_in_feet(number, "(" in found[0], rest)
    return PrintedNumbers({stat: number}, rest)


def _armor_class(found: re.Match[str], rest: str) -> PrintedNumbers:
    """Of `5 [14]` or `14 [5]`, the descending AC is 5."""
    ac = whole(found[1])
    if ac > UNARMORED + 1 and found[2]:
        ac = min(ac, int(found[2]))
    guess = ""
    if ac > UNARMORED + 3:
        guess = f"AC {ac} is taken as descending, so it is worse than no armor."
    return PrintedNumbers({"ac": ac}, rest, guess)


def _move_in_feet(feet: int, has_round_speed: bool, rest: str) -> PrintedNumbers:
    if has_round_speed:
        return PrintedNumbers({"move": feet // _FEET_A_TURN_PER_INCH}, rest)
    per_turn = feet >= _SLOWEST_FEET_A_TURN
    move = (feet if per_turn else 3 * feet) // _FEET_A_TURN_PER_INCH
    guess = f"{feet} feet is taken as a {'turn' if per_turn else 'round'}'s move: MV {move}."
    return PrintedNumbers({"move": move}, rest, guess)
