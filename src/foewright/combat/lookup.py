"""Finds the saved creature that an encounter names, and never another in its place."""

from collections.abc import Callable, Mapping
from typing import Any

from foewright.core.creature import Creature
from foewright.core.words import unknown
from foewright.files.bestiary import Bestiary
from foewright.files.disk import file_stem
from foewright.files.versioned_folder import NotFound, Stored, VersionedFolder

#: Turns a member's `creature`, a name or a recipe, into a built creature.
CreatureFinder = Callable[[Any], Creature[Any]]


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

    def find(raw: Any) -> Creature[Any]:
        if isinstance(raw, Mapping):
            return bestiary.find_creature(raw)
        reference, folder = str(raw).strip(), bestiary.creatures
        has_file = folder.holds(reference) or reference in folder.trash()
        if not has_file and is_exact and is_exact(reference):
            raise NotFound(unknown("creature", reference, folder.files()))
        return bestiary.get(creature_id(reference, bestiary))

    return find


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

    return finder(bestiary, was_written_by_a_save)


def _names(text: str, reference: str) -> bool:
    """Whether a saved encounter has a member whose `creature` is `reference`."""
    from foewright.core.documents import documents

    data = documents(text, "")[0].data
    sides = (data.get(side) for side in ("party", "foes"))
    members = (member for side in sides if isinstance(side, list) for member in side)
    return any(isinstance(each, Mapping) and each.get("creature") == reference for each in members)
