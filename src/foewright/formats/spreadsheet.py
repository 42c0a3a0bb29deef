"""CSV with one row per creature, and a column for each statistic that any of them has."""

import csv
import io
from collections.abc import Iterable
from typing import Any

from foewright.core.creature import Creature
from foewright.core.words import printable
from foewright.formats import Exported
from foewright.formats.trackers import attack_text

_FIRST = ("name", "ruleset", "rating")
_LAST = ("attacks", "tags", "description", "tactics", "loot")
# A spreadsheet runs a cell that starts with one of these as a formula.
_FORMULA_STARTS = ("=", "+", "-", "@")
_NOTE = "CSV has the numbers, attacks and notes; abilities, spells and gear are not in it."


def rows(creatures: Iterable[Creature[Any]]) -> Exported:
    table = list(map(_row, creatures))
    middle = {column: None for row in table for column in row if column not in _FIRST + _LAST}
    columns = [*_FIRST, *middle, *_LAST]
    # Without the byte order mark, Excel misreads every accent.
    output = io.StringIO()
    output.write("\ufeff")
    writer = csv.writer(output, lineterminator="\n")
    writer.writerow(map(_cell, columns))
    writer.writerows([_cell(row.get(column)) for column in columns] for row in table)
    return Exported(output.getvalue(), (_NOTE,))


def _row(creature: Creature[Any]) -> dict[str, Any]:
    recipe = creature.recipe
    attacks = "; ".join([f"{each.name} {attack_text(each)}".strip() for each in creature.attacks])
    first = (creature.name, creature.ruleset.id, creature.rating)
    last = (attacks, ", ".join(recipe.tags), recipe.description, recipe.tactics, recipe.loot)
    stats = creature.stats_data(creature.stats.values())
    return stats | dict(zip(_FIRST + _LAST, first + last, strict=True))


def _cell(value: Any) -> Any:
    if not isinstance(value, str):
        return value
    text = printable(value).strip()
    return "'" + text if text.startswith(_FORMULA_STARTS) else text
