"""Actors for Foundry VTT. Each game has its own system there, so the game makes the actor."""

from collections.abc import Iterable
from typing import Any

from foewright import rulesets
from foewright.core.creature import Creature
from foewright.core.errors import InputError
from foewright.core.ruleset import ExportData
from foewright.core.words import listed, quoted
from foewright.formats import Exported
from foewright.formats.data import json_list, json_text

_FORMAT = "foundry"
_LIST_NOTE = (
    "Foundry's Import Data takes one actor a file, and this is a list. Export them one at a time, "
    "or run Actor.createDocuments(LIST) as a script macro, with this list in place of LIST."
)


def actors(creatures: Iterable[Creature[Any]]) -> Exported:
    """One actor, or a list of them."""
    documents = list(map(_actor, creatures))
    notes = tuple(dict.fromkeys(note for each in documents for note in each.notes))
    if len(documents) == 1:
        return Exported(json_text(documents[0].data) + "\n", notes)
    return Exported("".join(json_list(each.data for each in documents)), (_LIST_NOTE, *notes))


def _actor(creature: Creature[Any]) -> ExportData:
    if (export := creature.ruleset.exporters().get(_FORMAT)) is None:
        games = listed(
            [each.title for each in rulesets.all_rulesets() if _FORMAT in each.exporters()]
        )
        whose = f"{quoted(creature.name)} is a creature of {creature.ruleset.title}"
        raise InputError(f"the format {_FORMAT} is only for {games}; {whose}")
    return export(creature)
