"""A combatant as plain data, which is how a fight keeps the numbers that it began with."""

import json
from dataclasses import MISSING, Field, fields
from functools import lru_cache
from typing import Any

from foewright.core.combat.actions import Action, Priority, Resource
from foewright.core.combat.combatant import Combatant, Summoning, Track
from foewright.core.combat.conditions import Condition
from foewright.core.combat.fighter import Bookkeeping, Fighter
from foewright.core.combat.protections import Protection
from foewright.core.dice import Dice
from foewright.core.shapes import Json, dump, load

_RECORDS: dict[str, type] = {
    "actions": Action,
    "protections": Protection,
    "resources": Resource,
    "conditions": Condition,
    "priorities": Priority,
    "worsenings": Condition,
}
_LISTS = ("traits", "chart", "unmodelled")


def saved_fields(fighter_type: type[Fighter]) -> tuple[Field[Any], ...]:
    """A fighter's fields, but for those that the engine works out afresh."""
    return fields(fighter_type)[len(fields(Bookkeeping)) :]


def combatant_data(combatant: Combatant[Any]) -> Json:
    fighter = {}
    for each in saved_fields(type(combatant.fighter)):
        value = getattr(combatant.fighter, each.name)
        if each.default is MISSING or value != each.default:
            fighter[each.name] = str(value) if each.type is Dice else value
    data = {
        "fighter": fighter,
        "summary": combatant.summary,
        "tracks": [
            [t.label, t.field, None if t.full is None else str(t.full)] for t in combatant.tracks
        ],
        **{name: [dump(each) for each in getattr(combatant, name)] for name in _RECORDS},
        **{name: getattr(combatant, name) for name in _LISTS},
        "stands": combatant.stands,
        "summons": [[s.name, s.number, combatant_data(s.combatant)] for s in combatant.summons],
    }
    return {name: value for name, value in data.items() if value}


def combatant_from(data: Json, fighter_type: type) -> Combatant[Any]:
    dice = {each.name for each in saved_fields(fighter_type) if each.type is Dice}
    numbers = data.get("fighter", {})
    fighter = {name: Dice.parse(each) if name in dice else each for name, each in numbers.items()}
    records: dict[str, Any] = {
        name: tuple([_loaded(record, json.dumps(each)) for each in data.get(name, ())])
        for name, record in _RECORDS.items()
    }
    lists: dict[str, Any] = {name: tuple(data.get(name, ())) for name in _LISTS}
    return Combatant(
        fighter=fighter_type(**fighter),
        summary=data.get("summary", ""),
        tracks=tuple(
            Track(label, field, None if full is None else Dice.parse(full))
            for label, field, full in data.get("tracks", ())
        ),
        stands=data.get("stands", ""),
        summons=tuple(
            Summoning(name, number, combatant_from(each, fighter_type))
            for name, number, each in data.get("summons", ())
        ),
        **records,
        **lists,
    )


@lru_cache(maxsize=1024)
def _loaded(record: type, text: str) -> Any:
    """Copies of a creature that differ only in their hit points have the same actions."""
    return load(record, json.loads(text))
