"""Actors for Foundry VTT. Each game has its own system there, so the game makes the actor."""

from collections.abc import Iterable
from typing import Any

from foewright.core.creature import Creature
from foewright.core.errors import InputError
from foewright.core.ruleset import ExportData
from foewright.formats import Exported, why_unusable
from foewright.formats.data import json_list, json_text

_FORMAT = "foundry"
_LIST_NOTE = (
    "Foundry's Import Data takes one actor a file, and this is a list. Export them one at a time, "
    "or run Actor.createDocuments(LIST) as a script macro, with this list in place of LIST."
)
_SYSTEMS_NOTE = "These are actors of several systems, and a Foundry world takes only its own."


def actors(creatures: Iterable[Creature[Any]]) -> Exported:
    """One actor, or a list of them."""
    documents = list(map(_actor, creatures))
    notes = tuple(dict.fromkeys(note for each in documents for note in each.notes))
    if len(documents) == 1:
        return Exported(json_text(documents[0].data) + "\n", notes)
    if len({each.data["_stats"]["systemId"] for each in documents}) > 1:
        notes = (_SYSTEMS_NOTE, *notes)
    return Exported("".join(json_list(each.data for each in documents)), (_LIST_NOTE, *notes))


def _actor(creature: Creature[Any]) -> ExportData:
    if cause := why_unusable(_FORMAT, [creature]):
        raise InputError(cause)
    return creature.ruleset.exporters()[_FORMAT](creature)
