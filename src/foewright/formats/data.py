"""Creatures as plain data: JSON for programs, and YAML for their recipes."""

import json
import re
from collections.abc import Iterable, Iterator
from typing import Any

from foewright.core.combat.wording import action_line
from foewright.core.creature import Creature
from foewright.core.explained import explanations_data
from foewright.core.shapes import Json
from foewright.files.recipes import recipe_data, to_yaml

# JSON allows these unescaped, but they are terminal commands or cannot be encoded as UTF-8.
_UNSAFE_CHARACTERS = re.compile("[\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def creature_data(creature: Creature[Any]) -> Json:
    """One item of the list that the format `json` prints. A handout has no recipe."""
    stats = creature.stats.values()
    return {
        "ruleset": creature.ruleset.id,
        "name": creature.name,
        **({} if creature.handout else {"recipe": recipe_data(creature)}),
        "stats": creature.stats_data(stats),
        "attacks": [
            {"name": attack.name, "bonus": attack.bonus, "damage": attack.damage, **attack.details}
            for attack in creature.attacks
        ],
        "actions": [
            {"name": each.name, "text": action_line(each, creature.ruleset.terms)}
            for each in creature.all_actions()
        ],
        "explanations": explanations_data(stats),
        "findings": [finding._asdict() for finding in creature.findings],
    }


def json_text(data: Any, indent: int | None = 2) -> str:
    """JSON that keeps accents readable and is safe to print."""
    text = json.dumps(data, ensure_ascii=False, indent=indent)
    return _UNSAFE_CHARACTERS.sub(lambda match: f"\\u{ord(match[0]):04x}", text)


def json_list(items: Iterable[Json]) -> Iterator[str]:
    """A JSON list with one item per line, which is several times faster to write than indented."""
    opened = False
    for item in items:
        yield (",\n " if opened else "[") + json_text(item, indent=None)
        opened = True
    yield "]\n" if opened else "[]\n"


def as_json(creatures: Iterable[Creature[Any]]) -> Iterator[str]:
    return json_list(map(creature_data, creatures))


def as_yaml(creatures: Iterable[Creature[Any]]) -> Iterator[str]:
    for position, creature in enumerate(creatures):
        separator = "---\n" if position else ""
        yield separator + to_yaml([recipe_data(creature)])
