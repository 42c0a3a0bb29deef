"""The bestiary's record of the numbers that each creature had, in `.numbers/<id>.json`.

A record holds a recipe and what it built to. If that recipe builds to something else today, the
rules, the homebrew or its base have changed. So an edit by hand is never taken for such a change.
"""

import json
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from foewright.core.content import Content
from foewright.core.creature import Creature, warning
from foewright.core.errors import InputError
from foewright.core.saved_form import NOTES, Value, as_text, checksum
from foewright.core.shapes import Json
from foewright.core.words import listed, normalize, quoted
from foewright.files.differences import differences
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
from foewright.files.recipes import (
    EXTENDS,
    built_as_written,
    creature_from,
    is_variant,
    unwrapped,
    value_of,
)

if TYPE_CHECKING:
    from foewright.files.extending import BaseFinder

_MOVES_SHOWN = 4
_EDITS_SHOWN = 3


class Review(NamedTuple):
    """A saved creature, its `recipe` as the file has it, and the numbers that today's rules move.

    If `kept`, the creature still has the old numbers: it is a file of format 1 that was taken for
    an import. `if_accepted` is the creature with the new numbers. If its base was edited,
    `on_old_base` is the creature as it would be without that edit.
    """

    creature: Creature[Any]
    recipe: Json
    old: Figures
    moves: list[MovedNumber]
    kept: bool
    if_accepted: Creature[Any]
    on_old_base: Creature[Any] | None = None

    def data(self) -> Json:
        moves = [move._asdict() for move in self.moves]
        return {"name": self.creature.name, "moves": moves, "kept": self.kept}

    def with_old_numbers(self, content: Content) -> Creature[Any]:
        creature = self.creature
        if self.on_old_base:
            notes = {key: getattr(creature.recipe, key) for key in NOTES}
            creature = replace(self.on_old_base, recipe=replace(self.on_old_base.recipe, **notes))
        elif not creature.base and is_format_1(self.recipe) and not creature.recipe.imported:
            with suppress(InputError):  # saying what the keys meant needs fewer adjustments
                creature = built_as_written(with_format_1_numbers(self.recipe, content), content)
        return with_values(creature, _values(self.old), content)


def notice(id: str, moves: Sequence[MovedNumber], kept: bool) -> str:
    """What moved, in a sentence, and how to answer."""
    cause = moves[0].cause if len(moves) > 1 and len({m.cause for m in moves}) == 1 else ""
    shown = [move.change if cause else str(move) for move in moves[:_MOVES_SHOWN]]
    if len(moves) > _MOVES_SHOWN:
        shown.append(f"{len(moves) - _MOVES_SHOWN} more")
    start = "its numbers have moved since it was saved"
    if kept:
        start = "release 0.1.0 may have imported it, so it keeps its old numbers. By the rules"
    told = f"{listed(shown)} ({cause})" if cause else listed(shown)
    command = f"'foewright numbers {id}'"
    return f"{start}: {told}. {command} has --keep for the old and --accept for the new"


def _values(figures: Figures) -> dict[str, Value]:
    return {key: figure.value for key, figure in figures.items()}


class _Base(NamedTuple):
    """A variant's base when its numbers were recorded: the id, and the whole recipe."""

    id: str
    recipe: Json


def _base_of(creature: Creature[Any]) -> _Base | None:
    if creature.base is None:
        return None
    return _Base(creature.recipe.based_on, creature.ruleset.recipe_data(creature.base.recipe))


class _Record(NamedTuple):
    recipe: Json
    figures: Figures
    base: _Base | None = None


class NumberRecords:
    def __init__(self, folder: Path, drafts: Path) -> None:
        self._folder = folder
        self._drafts = drafts

    def review(self, id: str, data: Any, content: Content, find_base: "BaseFinder") -> Review:
        """Build a saved recipe and compare it with its record, which is made if there is none."""
        if is_variant(data):
            return self._review_variant(id, unwrapped(data), content, find_base)
        creature, data = creature_from(data, content), unwrapped(data)
        record, figures = self._read(id), figures_of(creature)
        if record and is_format_1(data) and not is_format_1(record.recipe):
            record = None  # a version from before the upgrade was restored
        if record and _same_recipe(record.recipe, data):
            old = record.figures
        else:
            old = _old_figures(figures, data, record, content)
        self._update(id, record, _Record(data, old))
        if creature.recipe.imported:
            creature = with_values(creature, _values(old), content)
            figures = figures_of(creature)
        moves = moves_between(old, figures)
        if is_format_1_import(data) and not moves:
            with suppress(InputError):
                by_new_rules = built_as_written(data, content)
                if moves := moves_between(old, figures_of(by_new_rules)):
                    return Review(creature, data, old, moves, True, by_new_rules)
        return Review(creature, data, old, moves, False, creature)

    def _review_variant(
        self, id: str, data: Json, content: Content, find_base: "BaseFinder"
    ) -> Review:
        record = self._read(id)
        old_base = record.base if record and _same_reference(record.recipe, data) else None
        try:
            creature = creature_from(data, content, find_base)
        except InputError as error:
            has_base = error.problems[0].path != (EXTENDS,)
            if not (has_base and old_base and (before := _on_base(data, old_base, content))):
                raise
            cause = f"it no longer fits its base {quoted(old_base.id)} ({error.problems[0]})"
            finding = warning(f"{cause}, so it is built on that as it was", "based_on")
            creature = replace(before, findings=(finding, *before.findings))
        figures = figures_of(creature)
        old: Figures = figures
        if record and old_base and _same_recipe(record.recipe, data):
            old = record.figures
        elif record and old_base:
            with suppress(InputError):
                unedited = figures_of(creature_from(record.recipe, content, find_base))
                old = before_the_rules_changed(figures, record.figures, unedited)
        moves, base = moves_between(old, figures), _base_of(creature)
        self._update(id, record, _Record(data, old, old_base if moves else base))
        review = Review(creature, data, old, moves, False, creature)
        if moves and old_base and base and checksum(old_base.recipe) != checksum(base.recipe):
            cause = _edit_of_base(old_base, base)
            moves = [move._replace(cause=cause) for move in moves]
            return review._replace(moves=moves, on_old_base=_on_base(data, old_base, content))
        return review

    def recipe(self, id: str) -> Json | None:
        """A creature's recipe as it was last saved, listed or opened, even if it is gone now."""
        record = self._read(id)
        return record.recipe if record else None

    def base_id(self, id: str, reference: str) -> str:
        """The id of the base that a variant had, if its `extends` still says the same."""
        record = self._read(id)
        if record and record.base and _same_reference(record.recipe, {EXTENDS: reference}):
            return record.base.id
        return ""

    def write(self, id: str, recipe: Json, creature: Creature[Any], card: Any = None) -> None:
        """Record that a file's recipe builds to this creature. `card` is plain data to keep too."""
        self._write(id, _Record(recipe, figures_of(creature), _base_of(creature)), card)

    def card(self, id: str) -> Any:
        """The `card` that was written, or `None` if the record has changed since."""
        with suppress(OSError, ValueError, TypeError, LookupError):  # missing or damaged
            return json.loads((self._folder / f"{id}.json").read_bytes())["card"]
        return None

    def _update(self, id: str, old: _Record | None, new: _Record) -> None:
        if old is None or as_text(old.recipe) != as_text(new.recipe) or old[1:] != new[1:]:
            self._write(id, new)

    def _write(self, id: str, record: _Record, card: Any = None) -> None:
        """A line a number, so that git shows which moved. A read-only bestiary goes without."""
        rows = [f"{json.dumps(key)}: {json.dumps(each)}" for key, each in record.figures.items()]
        text = f'{{"recipe": {json.dumps(record.recipe)},\n'
        if record.base:
            text += f'"base": {json.dumps(record.base)},\n'
        if card:
            text += f'"card": {json.dumps(card)},\n'
        text += '"numbers": {\n' + ",\n".join(rows) + "}}\n"
        with suppress(OSError):
            self._folder.mkdir(exist_ok=True)
            write_whole(self._folder / f"{id}.json", text.encode(), self._drafts, durable=False)

    def ids(self) -> list[str]:
        """Every creature that was ever saved, listed or opened here, even if its file is gone."""
        return [path.stem for path in self._folder.glob("*.json")]

    def _read(self, id: str) -> _Record | None:
        if id != Path(id).name:
            return None
        try:
            stored = json.loads((self._folder / f"{id}.json").read_bytes())
            figures = {key: _figure(*row) for key, row in stored["numbers"].items()}
            base_id, base_recipe = stored.get("base", ("", {}))
            base = _Base(str(base_id), dict(base_recipe)) if base_id else None
            return _Record(dict(stored["recipe"]), figures, base)
        except (OSError, ValueError, TypeError, LookupError, AttributeError):  # missing or damaged
            return None


def _figure(label: str, value: Any, bonus: bool, steps: dict[str, float]) -> Figure:
    if not (value is None or isinstance(value, str)):
        value = float(value)
    return Figure(label, value, bonus, {step: float(amount) for step, amount in steps.items()})


def _same_recipe(one: Json, other: Json) -> bool:
    return checksum(one) == checksum(other) and kept_numbers(one) == kept_numbers(other)


def _same_reference(one: Json, other: Json) -> bool:
    return normalize(str(value_of(one, EXTENDS))) == normalize(str(value_of(other, EXTENDS)))


def _on_base(data: Json, base: _Base, content: Content) -> Creature[Any] | None:
    """A variant built on its base as that was recorded, if it can be."""
    from foewright.files.extending import Base

    try:
        found = Base(built_as_written(base.recipe, content), base.id)
        return creature_from(data, content, lambda reference, game: found)
    except InputError:
        return None


def _edit_of_base(old: _Base, new: _Base) -> str:
    choices = ({k: v for k, v in each.recipe.items() if k not in NOTES} for each in (old, new))
    edits = differences(*choices)
    if len(edits) > _EDITS_SHOWN:
        edits[_EDITS_SHOWN:] = [f"{len(edits) - _EDITS_SHOWN} more"]
    return f"its base {quoted(new.id)} was edited: {'; '.join(edits)}"


def _old_figures(figures: Figures, data: Json, record: _Record | None, content: Content) -> Figures:
    """The numbers to record for a recipe that is seen for the first time, or after an edit."""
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
