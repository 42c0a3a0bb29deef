"""The GM's folder: creatures at the top, then `homebrew/`, `encounters/` and `parties/`."""

import os
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any, Literal, NamedTuple

from foewright import __version__, rulesets
from foewright.core.content import Content
from foewright.core.creature import Creature
from foewright.core.errors import InputError, Problem
from foewright.core.words import listed, normalize, quoted
from foewright.files import index, search
from foewright.files.disk import file_stem, yaml_files
from foewright.files.history import Version
from foewright.files.homebrew import Homebrew, load_homebrew
from foewright.files.recipes import creature_from, recipe_data, to_yaml
from foewright.files.versioned_folder import (
    Saved,
    Stored,
    VersionedFolder,
    read_file,
)

EXAMPLES = Path(__file__).parent.parent / "examples"
_FILES_WORTH_A_PROCESS = 300
_NOUNS = {"encounters": "encounter", "parties": "party"}


class SavedCreature(NamedTuple):
    """A saved creature. Give `id` and `revision` back to `save` to change it safely."""

    id: str
    revision: str
    creature: Creature[Any]


class Bestiary:
    """`home` defaults to `FOEWRIGHT_HOME`, and then to `foewright` in the documents folder.

    Many new files are indexed by as many as `processes` at once.
    """

    def __init__(self, home: str | os.PathLike[str] | None = None, processes: int = 1) -> None:
        self.processes = processes
        home = home or os.environ.get("FOEWRIGHT_HOME")
        if not home:
            from platformdirs import user_documents_path

            home = user_documents_path() / "foewright"
        self.home = Path(os.path.expanduser(home))
        self.creatures = VersionedFolder(
            self.home, self.home / ".history" / "creatures", "creature"
        )
        self._homebrew: tuple[list[Any], Homebrew] = ([], Homebrew())

    def shelf(self, kind: Literal["encounters", "parties"]) -> VersionedFolder:
        return VersionedFolder(self.home / kind, self.home / ".history" / kind, _NOUNS[kind])

    @property
    def homebrew(self) -> Homebrew:
        """Read again whenever one of its files has changed."""
        if (stamps := self._homebrew_stamps()) != self._homebrew[0]:
            paths = (self.home / "homebrew" / name for name, *_ in stamps)
            self._homebrew = (stamps, load_homebrew(paths))
        return self._homebrew[1]

    @property
    def content(self) -> Content:
        return self.homebrew.content

    def open(self, name: str) -> SavedCreature:
        """A creature by its id or, if only one has it, by its name."""
        stored = self.creatures.read(self.id_of(name))
        return SavedCreature(stored.id, stored.revision, _built(stored, self.content))

    def get(self, name: str) -> Creature[Any]:
        return self.open(name).creature

    def find_creature(self, raw: Any) -> Creature[Any]:
        """A creature that an encounter or a procedure names: a saved one, or a recipe in place."""
        return creature_from(raw, self.content) if isinstance(raw, Mapping) else self.get(str(raw))

    def id_of(self, name: str) -> str:
        if self.creatures.holds(name) or name in self.creatures.trash():
            return name
        ids = [card.id for card in self.search().cards if normalize(card.name) == normalize(name)]
        if len(ids) > 1:
            choices = listed(ids[:10], "or")
            raise InputError(f"{len(ids)} creatures are called {quoted(name)}; say {choices}")
        return ids[0] if ids else self.creatures.known_id(name)

    def save(
        self, creature: Creature[Any], id: str | None = None, revision: str | None = None
    ) -> Saved:
        """File a new creature or, given an `id`, save over that one.

        Raises `Conflict` if the file is no longer at `revision`. Both versions are then kept.
        """
        if id is None:
            return self.save_all([creature])[0]
        content = self.content
        return self.creatures.replace(
            self.id_of(id),
            recipe_data(creature),
            revision,
            meaning=lambda data: recipe_data(creature_from(data, content)),
        )

    def save_all(
        self,
        creatures: Iterable[Creature[Any]],
        on_planned: Callable[[list[Saved]], None] | None = None,
    ) -> list[Saved]:
        """Save each as a new creature, whatever its name. If one fails, none is saved."""
        return self.creatures.add_all(
            [(each.name, to_yaml([recipe_data(each)])) for each in creatures], on_planned
        )

    def save_from(
        self, path: Path, creatures: list[Creature[Any]], over: str | None = None
    ) -> list[Saved]:
        """File a recipe file's creatures; those saved from it before get a new version.

        Given `over`, the file's one creature is from now on a version of that saved one.
        """
        from foewright.files.origins import save_from

        return save_from(self, path, creatures, over)

    def search(
        self,
        query: str = "",
        ruleset: str | None = None,
        rating: str | None = None,
        tags: Iterable[str] = (),
    ) -> index.Listing:
        """The creatures that match, and the files that could not be read."""
        rules_stamp = [__version__, self._homebrew_stamps()]
        files = self.creatures.files()
        copies = self.creatures.conflicted_copies(files)
        originals = {id: entry for id, entry in files.items() if id not in copies}
        cards, broken = index.listing(self.home, originals, rules_stamp, self._cards)
        broken += copies.values()
        cards = search.filtered(
            search.with_uniform_tags(cards), ruleset and rulesets.ruleset_id(ruleset), rating, tags
        )
        return index.Listing(search.ranked(cards, query) if query.strip() else cards, broken)

    def history(self, name: str) -> list[Version]:
        return self.creatures.history(self.id_of(name))

    def changes(self, name: str) -> dict[int, list[str]]:
        """What each version in a creature's history changed, by version number."""
        return self.creatures.changes(self.id_of(name))

    def version(self, name: str, number: int) -> Creature[Any]:
        """A creature as it was in one version of its history."""
        path = self.creatures.version(self.id_of(name), number).path
        return _built(read_file(path), self.content)

    def restore(self, name: str, number: int | None = None) -> Saved:
        """A deleted creature's name means that one, even if another bears it now."""
        deleted = not self.creatures.holds(name) and file_stem(name) in self.trash()
        id = self.creatures.known_id(name) if deleted and number is None else self.id_of(name)
        return self.creatures.restore(id, number)

    def delete(self, name: str) -> str:
        return self.creatures.delete(self.id_of(name))

    def trash(self) -> list[str]:
        return self.creatures.trash()

    def add_examples(self) -> list[Saved]:
        """Copy in those of the example creatures that are not here yet."""
        here = self.creatures.files()
        paths = [path for path in sorted(EXAMPLES.glob("*/*.yaml")) if path.stem not in here]
        return self.creatures.add_all((path.stem, path.read_text("utf-8")) for path in paths)

    def _homebrew_stamps(self) -> list[Any]:
        return [[each.name, *index.stamp(each)] for each in yaml_files(self.home / "homebrew")]

    def _cards(self, files: list[tuple[str, str]]) -> index.Listing:
        workers = min(self.processes, len(files) // _FILES_WORTH_A_PROCESS)
        if workers < 2:
            return _listed(files, self.content)

        from concurrent.futures import ProcessPoolExecutor

        with ProcessPoolExecutor(workers) as pool:
            shares = [files[n::workers] for n in range(workers)]
            parts = list(pool.map(_listed_elsewhere, [self.home] * workers, shares))
        cards, broken = (
            [item for part in side for item in part] for side in zip(*parts, strict=True)
        )
        return index.Listing(cards, broken)


def _listed_elsewhere(home: Path, files: list[tuple[str, str]]) -> index.Listing:
    return _listed(files, Bestiary(home).content)


def _listed(files: list[tuple[str, str]], content: Content) -> index.Listing:
    found = index.Listing([], [])
    for id, path in files:
        try:
            found.cards.append(index.card_of(id, _built(read_file(Path(path)), content)))
        except InputError as error:
            found.broken.extend(error.problems)
        except OSError as error:
            found.broken.append(Problem(str(error.strerror), (), Path(path).name))
    return found


def _built(stored: Stored, content: Content) -> Creature[Any]:
    document = stored.document()
    try:
        return creature_from(document.data, content)
    except InputError as error:
        raise document.locate(error) from None
