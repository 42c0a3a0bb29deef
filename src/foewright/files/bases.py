"""Where a recipe that is not in the bestiary finds its base: in its own file, or in another."""

import os
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from foewright.core.content import Content
from foewright.core.creature import Creature
from foewright.core.errors import InputError
from foewright.core.words import listed, normalize, quoted
from foewright.files.disk import SUFFIXES
from foewright.files.extending import Base, BaseFinder, Chain, in_base
from foewright.files.recipes import creatures_in, name_in
from foewright.files.stock import is_stock_id, stock_creature, stock_id, with_stock_hint
from foewright.files.versioned_folder import NotFound, read_file

if TYPE_CHECKING:
    from foewright.core.documents import Document


def stock_base(reference: str, game: str, content: Content) -> Base | None:
    if not ((id := stock_id(reference, game)) or is_stock_id(reference)):
        return None
    creature = stock_creature(id or reference, content)
    return Base(creature, creature.stock_id)


def bases_without_bestiary(content: Content) -> BaseFinder:
    def find(reference: str, game: str) -> Base:
        if base := stock_base(reference, game, content):
            return base
        error = NotFound(f"unknown creature {quoted(reference)}, and no bestiary was given")
        raise with_stock_hint(error, reference, [game] if game else ())

    return find


class EarlierBases:
    """Finds a base among the recipes of one file, by name, and else asks `otherwise`.

    `built` has the creatures so far, by their place in the file. `place` is the variant's.
    """

    def __init__(
        self,
        documents: Sequence["Document"],
        built: Mapping[int, Creature[Any]],
        otherwise: BaseFinder,
    ) -> None:
        self._documents, self._built, self._otherwise = documents, built, otherwise
        self._places: dict[str, list[int]] = {}
        for place, document in enumerate(documents):
            self._places.setdefault(normalize(name_in(document.data)), []).append(place)

    def find(self, place: int, reference: str, game: str) -> Base:
        places = self._places.get(normalize(reference), [])
        # A variant may have its base's name, so only those above it count.
        earlier = [each for each in places[:3] if each < place]
        if len(earlier) > 1:
            lines = listed([str(self._documents[each].line) for each in earlier])
            raise InputError(f"the recipes at lines {lines} are called {quoted(reference)}")
        if earlier and earlier[0] in self._built:
            return Base(self._built[earlier[0]])
        if earlier:
            raise InputError(f"its base, at line {self._documents[earlier[0]].line}, has a mistake")
        if places and places[0] > place:
            line = self._documents[places[0]].line
            raise InputError(f"{quoted(reference)} comes later, at line {line}; move it above")
        return self._otherwise(reference, game)


class FileBases:
    """Finds a base in a file, by its path from the file that extends it, and else asks `otherwise`.

    Only this class opens a path that a recipe gives. The web never uses it.
    `on_read` is told each path that it reads.
    """

    def __init__(
        self, content: Content, otherwise: BaseFinder, on_read: Callable[[str], None] | None = None
    ) -> None:
        self._content, self._otherwise, self._on_read = content, otherwise, on_read
        self._chain = Chain()
        self._built: dict[str, list[Creature[Any]]] = {}

    def creatures_in(self, text: str, source: str, path: str) -> list[Creature[Any]]:
        """Build the recipes in `text`, which was read from `path`."""
        with self._chain.building(os.path.realpath(path), os.path.basename(path)):
            return creatures_in(text, source, self._content, self.beside(path))

    def beside(self, path: str) -> BaseFinder:
        def find(reference: str, game: str) -> Base:
            named = os.path.join(os.path.dirname(path), reference.replace("\\", "/"))
            if os.path.isfile(named):
                return self._base_in(named)
            if not reference.lower().endswith(SUFFIXES):
                return self._otherwise(reference, game)
            raise NotFound(f"there is no file {quoted(named)}")

        return find

    def creatures_at(self, path: str) -> list[Creature[Any]]:
        if (real := os.path.realpath(path)) not in self._built:
            try:
                text = read_file(Path(path), source=path).text
            except OSError as error:
                raise InputError(f"{path}: {error.strerror}") from None
            if self._on_read:
                self._on_read(path)
            self._built[real] = self.creatures_in(text, path, path)
        return self._built[real]

    def _base_in(self, path: str) -> Base:
        with in_base():
            first, *others = self.creatures_at(path)
        if others:
            raise InputError(f"{path} holds {len(others) + 1} recipes, and a base is one")
        return Base(first)
