"""Conditional bonuses to saves, such as `+2 vs. fear, +4 vs. disease and poison`."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from foewright.core.combat.protections import Protection
from foewright.core.words import PLAIN_DASHES
from foewright.rulesets.starfinder.build.written.vocabulary import AND, THREATS
from foewright.rulesets.starfinder.creature import StarfinderCreature

_NEXT_BONUS = re.compile(r"[,;] (?:and )?(?=[-+][0-9])|;")
_BONUS = re.compile(r"([-+][0-9]{1,2}) (?:vs\.?|versus|against) (.+)")
#: A remark on one of these numbers gives another for some cases, as in `Will +7 (+11 vs. fear)`.
_REMARKED = ("eac", "kac", "fort", "ref", "will")


class SaveNotes(NamedTuple):
    protections: tuple[Protection, ...]
    unread: tuple[str, ...]


def read_save_notes(creature: StarfinderCreature) -> SaveNotes:
    """A bonus to only one of the saves is not read, since a protection is for all three."""
    protections, unread = list[Protection](), list(_remarks(creature))
    for note in creature.recipe.save_notes:
        for part in _NEXT_BONUS.split(note.translate(PLAIN_DASHES)):
            if not (bonus := _BONUS.fullmatch(part.strip(" ,.").lower())):
                unread += [part.strip()] if part.strip() else []
                continue
            threats = {each: _tags(each) for each in re.split(AND, bonus[2])}
            if against := tuple(dict.fromkeys(tag for each in threats.values() for tag in each)):
                protections.append(Protection(against=against, takes=100, save=int(bonus[1])))
            unread += [f"{bonus[1]} vs. {each}" for each, tags in threats.items() if not tags]
    return SaveNotes(tuple(protections), tuple(unread))


def _tags(threat: str) -> tuple[str, ...]:
    return THREATS.get(threat.removesuffix(" effects"), ())


def _remarks(creature: StarfinderCreature) -> Iterator[str]:
    for key in _REMARKED:
        if remark := creature.remarks.get(key):
            yield f"{creature.stats[key].label} {remark}"
