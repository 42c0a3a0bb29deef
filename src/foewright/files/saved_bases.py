"""Variants in the bestiary: finding their bases, and keeping the link when they are saved.

A base is only ever looked up among the bestiary's own files, so `extends` can name no other path.
"""

import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path
from typing import Any

from foewright import rulesets
from foewright.core import limits
from foewright.core.content import Content
from foewright.core.creature import Creature
from foewright.core.errors import InputError
from foewright.core.saved_form import as_text
from foewright.core.words import listed, normalize, quoted
from foewright.files.bases import stock_base
from foewright.files.disk import SUFFIXES, file_stem
from foewright.files.extending import Base, Chain, ancestors, based_on, in_base
from foewright.files.number_records import NumberRecords, Review
from foewright.files.recipes import name_in
from foewright.files.stock import is_stock_id, with_stock_hint
from foewright.files.versioned_folder import NotFound, Stored, VersionedFolder, read_file


class SavedBases:
    """Each base is built once, so make a new one of these for each job."""

    def __init__(self, folder: VersionedFolder, records: NumberRecords, content: Content) -> None:
        self._folder, self._records, self._content = folder, records, content
        self._chain = Chain()
        self._built: dict[str, Base] = {}
        self._ids_by_name: dict[str, list[str]] = {}

    def review(self, stored: Stored) -> Review:
        """Build a saved creature, and compare it with its record."""
        document = stored.document()
        with self._chain.building(stored.id, stored.id):
            try:
                find = partial(self.find, variant=stored.id)
                return self._records.review(stored.id, document.data, self._content, find)
            except InputError as error:
                raise document.locate(error) from None

    def find(self, reference: str, game: str, variant: str = "") -> Base:
        """`variant` is the id of the saved creature that asks.

        It keeps the base that it first found, even if that is renamed or another takes the name.
        """
        if known := variant and self._records.base_id(variant, reference):
            return self._base(known, game)
        if is_stock_id(reference):
            return self._base(reference, game)
        stock = stock_base(reference, game, self._content)
        try:
            id = self._id_of(reference, variant)
            saved = stock if stock and id == variant else self._base(id, game)
        except NotFound as error:
            if stock is None and ("/" in reference or "\\" in reference):
                cause = "only a recipe file outside the bestiary can extend a path"
                raise NotFound(f"{cause}; save {quoted(reference)}, and give its id") from None
            if stock is None:
                raise with_stock_hint(error, reference, [game] if game else rulesets.IDS) from None
            return stock
        return stock if stock and saved.creature.ruleset.id != game else saved

    def _id_of(self, reference: str, variant: str) -> str:
        if reference != variant and self._folder.holds(reference):
            return reference
        stem, _, suffix = reference.removeprefix("./").rpartition(".")
        if f".{suffix.lower()}" in SUFFIXES:
            return self._folder.known_id(stem)
        if reference == file_stem(reference) and self._records.recipe(reference):
            return reference  # its file is gone, and no other of that name may stand in
        ids = [id for id in self._named(reference) if id != variant]
        if len(ids) > 1:
            choices = listed(ids[:10], "or")
            raise InputError(f"{len(ids)} creatures are called {quoted(reference)}; say {choices}")
        return ids[0] if ids else self._folder.known_id(reference)

    def _named(self, name: str) -> list[str]:
        """The ids of the files that give this name. None is built, as it may be the one asking."""
        if (wanted := normalize(name)) not in self._ids_by_name:
            ids = self._ids_by_name[wanted] = []
            for stored, text in self._texts:
                with suppress(InputError):
                    may_have_it = wanted.partition(" ")[0] in text or "\\u" in text
                    if may_have_it and normalize(name_in(stored.document().data)) == wanted:
                        ids.append(stored.id)
        return self._ids_by_name[wanted]

    @cached_property
    def _texts(self) -> list[tuple[Stored, str]]:
        files, texts = self._folder.files(), []
        for id in sorted(files.keys() - self._folder.conflicted_copies(files).keys()):
            with suppress(InputError, OSError):
                stored = read_file(Path(files[id].path), id)
                texts.append((stored, normalize(stored.text.replace("''", "'"))))
        return texts

    def _base(self, id: str, game: str) -> Base:
        if id not in self._built:
            with in_base():
                stock = stock_base(id, game, self._content) if is_stock_id(id) else None
                self._built[id] = stock or self._saved_base(id)
        return self._built[id]

    def _saved_base(self, id: str) -> Base:
        if self._folder.holds(id) or (last := self._last_recipe(id)) is None:
            return Base(self.review(self._folder.read(id)).creature, id)
        with self._chain.building(id, id):
            review = self._records.review(id, last, self._content, partial(self.find, variant=id))
        advice = "restore that, give 'extends' its new name, or save this one to stand alone"
        message = f"its base {quoted(id)} is gone, so it is built on the last copy; {advice}"
        return Base(review.creature, id, message)

    def _last_recipe(self, id: str) -> Any:
        """The recipe of a creature that is gone: as typed, if the history has that version."""
        recorded = self._records.recipe(id)
        with suppress(InputError, OSError, IndexError):
            versions = [each for each in self._folder.history(id) if each.event != "refused"]
            typed = read_file(versions[-1].path).document().data
            if recorded is None or as_text(typed) == as_text(recorded):
                return typed
        return recorded

    def linked(self, creature: Creature[Any], id: str = "") -> Creature[Any]:
        """A creature as it is to be saved under `id`: a variant if its base is here, or else whole.

        One that holds its numbers (`imported`) follows no base.
        """
        base = None if creature.recipe.imported else self._base_for(creature)
        if base is None or base.id == id:
            return based_on(creature, None)
        line = [base.creature, *ancestors(base.creature)]
        if id and any(each.recipe.based_on == id for each in line):
            cause = f"{quoted(base.id)} is a variant of {quoted(id)}, so this would make a circle"
            raise InputError.at("based_on", cause)
        return based_on(creature, base if len(line) <= limits.BASES else None)

    def _base_for(self, creature: Creature[Any]) -> Base | None:
        """The base that `based_on` names, or else the saved twin of a base that was in a file."""
        game = creature.ruleset.id
        if creature.recipe.based_on:
            with suppress(NotFound):
                base = self.find(creature.recipe.based_on, game)
                return base if base.creature.ruleset.id == game and not base.warning else None
        elif creature.base:
            for id in self._named(creature.base.name):
                with suppress(InputError):
                    if _choices((base := self._base(id, game)).creature) == _choices(creature.base):
                        return base
        return None


def bases_among(creatures: Sequence[Creature[Any]]) -> Mapping[int, int]:
    """By a variant's place among creatures that are saved together, the place of its base.

    A variant comes after its base in the result.
    """
    if not any(each.base for each in creatures):
        return {}
    places = {(_choices(c), len(ancestors(c))): place for place, c in enumerate(creatures)}
    found = {
        place: places.get((_choices(each.base), len(ancestors(each.base))))
        for place, each in sorted(enumerate(creatures), key=lambda pair: len(ancestors(pair[1])))
        if each.base and not (each.recipe.based_on or each.recipe.imported)
    }
    return {place: base for place, base in found.items() if base is not None}


def _choices(creature: Creature[Any]) -> str:
    """The same for two creatures of the same recipe, whatever their bases."""
    recipe = creature.ruleset.recipe_data(replace(creature.recipe, based_on=""))
    return json.dumps(recipe, sort_keys=True)
