"""Finds the saved or stock creature that an encounter names, and never another in its place."""

import os
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from typing import Any

from foewright.core.content import BUILT_IN
from foewright.core.creature import Creature
from foewright.core.errors import InputError
from foewright.core.ruleset import Ruleset
from foewright.core.shapes.base import CreatureFinder
from foewright.core.words import quoted, unknown
from foewright.files.bases import FileBases
from foewright.files.bestiary import Bestiary, bases_of
from foewright.files.disk import file_stem
from foewright.files.recipes import creature_from, split_header
from foewright.files.stock import is_stock_id, stock_creature, stock_id, with_stock_hint
from foewright.files.versioned_folder import NotFound, Stored, VersionedFolder


def creature_id(reference: str, bestiary: Bestiary) -> str:
    """The id of the creature, saved or deleted, that an encounter means. Raises `NotFound`.

    What is spelled like an id (`cave-troll`) is only ever a file's name. If that file is gone,
    another creature called Cave Troll must not take its place.
    """
    if reference == file_stem(reference):
        return bestiary.creatures.known_id(reference)
    return bestiary.id_of(reference)


def finder(bestiary: Bestiary, is_exact: Callable[[str], bool] | None = None) -> CreatureFinder:
    """A reference for which `is_exact` holds must be a file's name, letter for letter."""

    def get_saved(reference: str) -> Creature[Any]:
        folder = bestiary.creatures
        has_file = folder.holds(reference) or reference in folder.trash()
        if not has_file and is_exact and is_exact(reference):
            raise NotFound(unknown("creature", reference, folder.files()))
        return bestiary.get(creature_id(reference, bestiary))

    return partial(bestiary.find_creature, get_saved=get_saved)


def find_without_bestiary(raw: Any, game: str) -> Creature[Any]:
    """A recipe in place, or a stock creature."""
    if isinstance(raw, Mapping):
        return creature_from(raw)
    name = str(raw)
    if (id := stock_id(name, game)) or is_stock_id(name):
        return stock_creature(id or name)
    error = NotFound(f"{quoted(raw)} is a saved creature's name, and no bestiary was given")
    raise with_stock_hint(error, name, [game])


class FinderBeside:
    """Finds a recipe file beside the file `source`, or else a saved or stock creature.

    `on_read` is told each path that it reads.
    """

    def __init__(
        self, source: str, bestiary: Bestiary | None, on_read: Callable[[str], None] | None = None
    ) -> None:
        self._source = source
        self._content = bestiary.content if bestiary else BUILT_IN
        self._otherwise = finder(bestiary) if bestiary else find_without_bestiary
        self._files = FileBases(self._content, bases_of(bestiary), on_read)
        self.find_base = self._files.beside(source)

    def in_file(self, name: str) -> list[Creature[Any]]:
        """All the creatures in the file of this name, or none if there is no such file."""
        path = os.path.join(os.path.dirname(self._source), name)
        return self._files.creatures_at(path) if os.path.isfile(path) else []

    def __call__(self, raw: Any, game: str) -> Any:
        if isinstance(raw, Mapping):
            return creature_from(raw, self._content, self.find_base)
        if creatures := self.in_file(str(raw)):
            if len(creatures) > 1:
                raise InputError(f"{raw} holds {len(creatures)} recipes, and one is wanted here")
            return creatures[0]
        try:
            return self._otherwise(raw, game)
        except NotFound as error:
            joint = "an " if str(error).startswith("unknown") else ""
            raise InputError(f"no such file beside the encounter, and {joint}{error}") from None


def with_stock_by_id_only(find: CreatureFinder) -> CreatureFinder:
    """A finder for which a plain name is never a stock creature's.

    foewright writes a stock creature as its id. So in what it wrote, `bandit` was the GM's own.
    """

    def find_strictly(raw: Any, game: str) -> Creature[Any]:
        creature: Creature[Any] = find(raw, game)
        if creature.stock_id and not is_stock_id(str(raw)):
            hint = f"for the stock one, write {quoted(creature.stock_id)}"
            raise NotFound(f"unknown creature {quoted(raw)}; {hint}")
        return creature

    return find_strictly


def saved_finder(bestiary: Bestiary, shelf: VersionedFolder, stored: Stored) -> CreatureFinder:
    """The finder for a saved encounter or party.

    A save writes exact ids, which can look like names if the GM named the file: `Cave Troll.yaml`.
    The history tells those apart from names that were typed into the encounter by hand.
    """

    def was_written_by_a_save(reference: str) -> bool:
        versions = shelf.history(stored.id)
        if not versions:
            return stored.text.startswith("format:")
        saves = (version for version in versions if version.event == "saved")
        return any(_names(save.path.read_text("utf-8"), reference) for save in saves)

    return with_stock_by_id_only(finder(bestiary, was_written_by_a_save))


def _names(text: str, reference: str) -> bool:
    """Whether a saved encounter has a member whose `creature` is `reference`."""
    from foewright.core.documents import documents

    data = documents(text, "")[0].data
    sides = (data.get(side) for side in ("party", "foes"))
    members = (member for side in sides if isinstance(side, list) for member in side)
    return any(isinstance(each, Mapping) and each.get("creature") == reference for each in members)


def unknown_party(name: str, game: Ruleset[Any, Any], bestiary: Bestiary) -> NotFound:
    """The error for a party that is not saved. It suggests only parties of this game."""
    shelf, ids = bestiary.shelf("parties"), []
    for id in shelf.files():
        with suppress(InputError):
            if split_header(shelf.read(id).document().data)[0] is game:
                ids.append(id)
    return NotFound(unknown("party", name, ids))
