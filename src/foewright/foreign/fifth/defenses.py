"""A 5e creature's immunities, resistances and vulnerabilities, as the traits of a profile."""

import re
from collections.abc import Iterator, Mapping

from foewright.core.conversion.meanings import PHYSICAL, Meaning
from foewright.core.conversion.profile import ProfileTrait
from foewright.foreign.vocabulary import NONMAGICAL, tags_in

_MATERIALS = ("silver", "adamantine")
#: As in `piercing from magic weapons wielded by good creatures`, which no game of ours can test.
_OTHER_CONDITION = re.compile(r"\b(?:from|while|wielded)\b")


def defenses_of(values: Mapping[str, str]) -> Iterator[ProfileTrait]:
    """A line gives a trait for the weapons that magic gets past, and another for the rest."""
    lines: dict[Meaning, str] = {
        "immunity": f"{values.get('immunities', '')}; {values.get('condition immunities', '')}",
        "resistance": values.get("resistances", ""),
        "vulnerability": values.get("vulnerabilities", ""),
    }
    for means, line in lines.items():
        rest, tags = [], list[str]()
        for clause in filter(None, map(str.strip, line.split(";"))):
            words, own = clause.lower(), tags_in(clause)
            is_nonmagical = NONMAGICAL.search(words)
            if is_nonmagical or _OTHER_CONDITION.search(words):
                own = tuple(each for each in own if each not in PHYSICAL)
            if is_nonmagical:
                yield _against_nonmagical(means, clause)
            if own or not is_nonmagical:
                rest.append(clause)
                tags += own
        if rest:
            text, against = "; ".join(rest), tuple(dict.fromkeys(tags))
            yield ProfileTrait(name=means, means=means if tags else None, text=text, tags=against)


def _against_nonmagical(means: Meaning, clause: str) -> ProfileTrait:
    unless = (*(each for each in _MATERIALS if each in clause.lower()), "magic")
    if means == "immunity":
        needs: Meaning = "silver to hit" if "silver" in unless else "magic to hit"
        return ProfileTrait(name=needs, means=needs, text=clause, unless=unless)
    types = tuple(each for each in tags_in(clause) if each in PHYSICAL) or PHYSICAL
    name = f"{means} to nonmagical weapons"
    return ProfileTrait(name=name, means=means, text=clause, tags=types, unless=unless)
