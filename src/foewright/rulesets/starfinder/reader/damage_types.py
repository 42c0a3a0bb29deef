"""Rewording immunities, resistances and weaknesses into the forms that fights act on."""

import re

from foewright.rulesets.starfinder.tables.terms import DAMAGE_LETTERS

_TYPE = rf"(?:{'|'.join(DAMAGE_LETTERS)})"
_TYPES = rf"(?P<types>{_TYPE}(?:(?: and | ?[&/] ?){_TYPE}){{0,8}})(?: damage)?"
_AMOUNT = r"(?P<amount>[0-9]{1,3})"
#: For each line: the usual wording, and the ways in which people write it.
_WORDINGS = {
    "immunities": ("{type}", [rf"(?:immune |immunity )?(?:to )?{_TYPES}"]),
    "resistances": (
        "{type} {amount}",
        [rf"(?:to )?{_TYPES}:? \(?{_AMOUNT}\)?", rf"{_AMOUNT} (?:to |vs\.? )?{_TYPES}"],
    ),
    "weaknesses": (
        "vulnerable to {type}",
        [rf"(?:vulnerab(?:le|ility) )?(?:to )?\(?{_TYPES}\)?", rf"{_TYPES} vulnerability"],
    ),
}


def usual_wording(label: str, phrases: list[str]) -> list[str]:
    """`Vulnerability to Fire and cold` gives `vulnerable to fire` and `vulnerable to cold`."""
    if label not in _WORDINGS:
        return phrases
    usual, patterns = _WORDINGS[label]
    reworded = []
    for phrase in phrases:
        words = phrase.lower().removeprefix("and ").removesuffix(".")
        match = next(filter(None, (re.fullmatch(each, words) for each in patterns)), None)
        if match is None:
            reworded.append(phrase)
            continue
        for name in re.findall(_TYPE, match["types"]):
            reworded.append(usual.format(type=name, amount=match.groupdict().get("amount")))
    return reworded
