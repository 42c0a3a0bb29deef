"""A creature's recipe as plain data, with the numbers that an import must keep.

An imported creature's saved form ends in `kept_numbers`: its numbers, and under `for` a checksum of
the choices that gave them. They hold for as long as the choices match the checksum. Once the GM
edits a choice, the numbers follow the edit, and the next save notes them afresh.
"""

import json
from collections import Counter
from collections.abc import Mapping
from typing import Any
from zlib import crc32

from foewright.core.creature import Creature
from foewright.core.shapes import Json
from foewright.core.words import normalize, slug

KEPT_NUMBERS = "kept_numbers"
CHECKSUM = "for"
#: Editing one of these keys changes no number.
NOTES = ("description", "tactics", "loot", "tags", "unread")
_NOT_CHOICES = ("format", "ruleset", "name", "based on", *NOTES)

#: A statistic's value, `None` for a dash, or an attack's damage such as `1d6+5`.
Value = float | str | None


def saved_form(creature: Creature[Any]) -> Json:
    data = creature.ruleset.recipe_data(creature.recipe)
    if not creature.recipe.imported:
        return data
    numbers = {key: value for key, value in values_of(creature).items() if value is not None}
    return data | {KEPT_NUMBERS: {CHECKSUM: checksum(data), **numbers}}


def values_of(creature: Creature[Any]) -> dict[str, Value]:
    """Each statistic by its key, and then each attack's damage by a key such as `bite dice`."""
    values: dict[str, Value] = {}
    for key, stat in creature.stats.items():
        whole = stat.value is not None and stat.value % 1 == 0
        values[key] = int(stat.value or 0) if whole else stat.value
    seen = Counter[str]()
    for attack in creature.attacks:
        seen[name := slug(attack.name)] += 1
        if attack.damage:
            values[f"{name} dice" if seen[name] == 1 else f"{name} dice {seen[name]}"] = (
                attack.damage
            )
    return values


def checksum(data: Mapping[str, Any]) -> str:
    """The same for a recipe's choices whether they come from YAML, JSON or a form."""
    choices = {
        name: value
        for name, value in data.items()
        if normalize(name) not in (*_NOT_CHOICES, normalize(KEPT_NUMBERS))
    }
    return f"x{crc32(json.dumps(as_text(choices), sort_keys=True).encode()):08x}"


def as_text(value: Any) -> Any:
    """YAML is read as text, so `3`, `3.0` and `"3"` must all come out the same."""
    if isinstance(value, Mapping):
        return {normalize(str(name)): as_text(item) for name, item in value.items()}
    if isinstance(value, list | tuple):
        return [as_text(item) for item in value]
    try:
        return repr(float(str(value)))
    except ValueError:
        return str(value).casefold()
