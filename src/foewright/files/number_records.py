"""The bestiary's record of the numbers that each creature had, in `.numbers/<id>.json`.

A record holds a recipe and what it built to. If that recipe builds to something else today, the
rules or the homebrew have changed. So an edit by hand is never taken for such a change.
"""

import json
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from foewright.core.content import Content
from foewright.core.creature import Creature
from foewright.core.errors import InputError
from foewright.core.saved_form import Value, checksum
from foewright.core.shapes import Json
from foewright.core.words import listed
from foewright.files.disk import write_whole
from foewright.files.keeping import kept_numbers, with_values
from foewright.files.migrations import is_format_1, is_format_1_import, with_format_1_numbers
from foewright.files.moves import (
    Figure,
    Figures,
    MovedNumber,
    before_the_rules_changed,
    figures_of,
    moves_between,
)
from foewright.files.recipes import built_as_written, creature_from, unwrapped

#: The `field` of the finding that tells of moved numbers.
MOVED = "numbers"
_MOVES_SHOWN = 4


class Review(NamedTuple):
    """A saved creature, its `recipe` as the file has it, and the numbers that today's rules move.

    If `kept`, the creature still has the old numbers: it is a file of format 1 that was taken for
    an import. `if_accepted` is the creature with the new numbers.
    """

    creature: Creature[Any]
    recipe: Json
    old: Figures
    moves: list[MovedNumber]
    kept: bool
    if_accepted: Creature[Any]

    def data(self) -> Json:
        moves = [move._asdict() for move in self.moves]
        return {"name": self.creature.name, "moves": moves, "kept": self.kept}

    def with_old_numbers(self, content: Content) -> Creature[Any]:
        creature = self.creature
        if is_format_1(self.recipe) and not creature.recipe.imported:
            with suppress(InputError):  # saying what the keys meant needs fewer adjustments
                creature = built_as_written(with_format_1_numbers(self.recipe, content), content)
        return with_values(creature, _values(self.old), content)


def notice(id: str, moves: Sequence[MovedNumber], kept: bool) -> str:
    """What moved, in a sentence, and how to answer."""
    shown = [str(move) for move in moves[:_MOVES_SHOWN]]
    if len(moves) > _MOVES_SHOWN:
        shown.append(f"{len(moves) - _MOVES_SHOWN} more")
    start = "its numbers have moved since it was saved"
    if kept:
        start = "release 0.1.0 may have imported it, so it keeps its old numbers. By the rules"
    command = f"'foewright numbers {id}'"
    return f"{start}: {listed(shown)}. {command} has --keep for the old and --accept for the new"


def _values(figures: Figures) -> dict[str, Value]:
    return {key: figure.value for key, figure in figures.items()}


class _Record(NamedTuple):
    recipe: Json
    figures: Figures


class NumberRecords:
    def __init__(self, folder: Path, drafts: Path) -> None:
        self._folder = folder
        self._drafts = drafts

    def review(self, id: str, data: Any, content: Content) -> Review:
        """Build a saved recipe and compare it with its record, which is made if there is none."""
        creature, data = creature_from(data, content), unwrapped(data)
        record = self._read(id)
        if record and is_format_1(data) and not is_format_1(record.recipe):
            record = None  # a version from before the upgrade was restored
        if record and _same_recipe(record.recipe, data):
            old = record.figures
        else:
            old = _old_figures(creature, data, record, content)
            self.write(id, data, old)
        if creature.recipe.imported:
            creature = with_values(creature, _values(old), content)
        moves = moves_between(old, figures_of(creature))
        if is_format_1_import(data) and not moves:
            with suppress(InputError):
                by_new_rules = built_as_written(data, content)
                if moves := moves_between(old, figures_of(by_new_rules)):
                    return Review(creature, data, old, moves, True, by_new_rules)
        return Review(creature, data, old, moves, False, creature)

    def write(self, id: str, recipe: Json, figures: Figures) -> None:
        """A line a number, so that git shows which moved. A read-only bestiary goes without."""
        rows = [f"{json.dumps(key)}: {json.dumps(figure)}" for key, figure in figures.items()]
        text = f'{{"recipe": {json.dumps(recipe)},\n"numbers": {{\n' + ",\n".join(rows) + "}}\n"
        with suppress(OSError):
            self._folder.mkdir(exist_ok=True)
            write_whole(self._folder / f"{id}.json", text.encode(), self._drafts, durable=False)

    def ids(self) -> list[str]:
        """Every creature that was ever saved, listed or opened here, even if its file is gone."""
        return [path.stem for path in self._folder.glob("*.json")]

    def _read(self, id: str) -> _Record | None:
        try:
            stored = json.loads((self._folder / f"{id}.json").read_bytes())
            figures = {key: _figure(*row) for key, row in stored["numbers"].items()}
            return _Record(dict(stored["recipe"]), figures)
        except (OSError, ValueError, TypeError, LookupError, AttributeError):  # missing or damaged
            return None


def _figure(label: str, value: Any, bonus: bool, steps: dict[str, float]) -> Figure:
    if not (value is None or isinstance(value, str)):
        value = float(value)
    return Figure(label, value, bonus, {step: float(amount) for step, amount in steps.items()})


def _same_recipe(one: Json, other: Json) -> bool:
    return checksum(one) == checksum(other) and kept_numbers(one) == kept_numbers(other)


def _old_figures(
    creature: Creature[Any], data: Json, record: _Record | None, content: Content
) -> Figures:
    """The numbers to record for a recipe that is seen for the first time, or after an edit."""
    figures = figures_of(creature)
    if kept_numbers(data):
        return figures
    with suppress(InputError):  # the old recipe may name homebrew that is gone
        if record:
            recipe = record.recipe
            if is_format_1_import(recipe) and is_format_1_import(data):
                recipe = with_format_1_numbers(recipe, content)
            unedited = figures_of(built_as_written(recipe, content))
            return before_the_rules_changed(figures, record.figures, unedited)
        if is_format_1(data):
            return figures_of(built_as_written(with_format_1_numbers(data, content), content))
    return figures
