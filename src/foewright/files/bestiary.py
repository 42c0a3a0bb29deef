"""The GM's folder: creatures at the top, then `homebrew/` and a folder for each shelf."""

import os
from collections.abc import Callable, Container, Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, Literal, NamedTuple

from foewright import __version__, rulesets
from foewright.core.cache import built_in_rules_stamp
from foewright.core.content import BUILT_IN, Content
from foewright.core.creature import Creature, Finding, warning
from foewright.core.errors import InputError, Problem
from foewright.core.shapes import Json
from foewright.core.words import listed, normalize, quoted
from foewright.files import index, search
from foewright.files.bases import bases_without_bestiary
from foewright.files.disk import file_stem
from foewright.files.extending import Base, BaseFinder, based_on, file_data
from foewright.files.history import Version
from foewright.files.home import PARTY_LOG, Home
from foewright.files.homebrew import Homebrew
from foewright.files.moves import MOVED, MovedNumber, figures_of, moves_between
from foewright.files.number_records import NumberRecords, Review, notice
from foewright.files.recipes import creature_from, is_variant, normalized, to_yaml
from foewright.files.saved_bases import SavedBases, bases_among
from foewright.files.saved_cards import SavedCards
from foewright.files.stock import (
    is_stock_id,
    stock_creature,
    stock_creatures,
    stock_id,
    with_stock_hint,
)
from foewright.files.versioned_folder import (
    NotFound,
    Saved,
    VersionedFolder,
    read_file,
    revision_of,
)

EXAMPLES = Path(__file__).parent.parent / "examples"
_FILES_PER_PROCESS = 300
_NOUNS = {"encounters": "encounter", "parties": "party", "characters": "character"}


class SavedCreature(NamedTuple):
    """A saved creature. Give `id` and `revision` back to `save` to change it safely."""

    id: str
    revision: str
    creature: Creature[Any]


class Bestiary:
    """`home` defaults to `FOEWRIGHT_HOME`, and then to `foewright` in the documents folder.

    A listing that has many new files to read shares them among up to `processes` processes.
    """

    def __init__(
        self, home: str | os.PathLike[str] | Home | None = None, processes: int = 1
    ) -> None:
        self.processes = processes
        #: Called whenever a creature is opened whose numbers have moved, with the finding.
        self.on_moved: Callable[[Creature[Any], Finding], None] | None = None
        self._home = home if isinstance(home, Home) else Home(home)
        self.home = self._home.path
        self.creatures = VersionedFolder(
            self.home, self.home / ".history" / "creatures", "creature", (PARTY_LOG,)
        )
        self._shelves: dict[str, VersionedFolder] = {}
        self._numbers = NumberRecords(self.home / ".numbers", self.creatures.drafts)

    def shelf(self, kind: Literal["encounters", "parties", "characters"]) -> VersionedFolder:
        """The same object each time, so that a thread that holds its lock can take it again."""
        if kind not in self._shelves:
            folder = VersionedFolder(self.home / kind, self.home / ".history" / kind, _NOUNS[kind])
            self._shelves.setdefault(kind, folder)
        return self._shelves[kind]

    @property
    def homebrew(self) -> Homebrew:
        return self._home.homebrew

    @property
    def content(self) -> Content:
        return self.homebrew.content

    def open(self, name: str) -> SavedCreature:
        """A creature by its id or, if only one has it, by its name.

        If its numbers have moved since it was saved, its findings say so.
        """
        stored = self.creatures.read(self.id_of(name))
        review = self.bases().review(stored)
        creature = review.creature
        if review.moves:
            finding = warning(notice(stored.id, review.moves, review.kept), MOVED)
            creature = replace(creature, findings=(finding, *creature.findings))
            if self.on_moved:
                self.on_moved(creature, finding)
        return SavedCreature(stored.id, stored.revision, creature)

    def review(self, name: str) -> Review:
        """Which of a creature's numbers have moved since it was saved, and why."""
        return self.bases().review(self.creatures.read(self.id_of(name)))

    def keep_old_numbers(self, name: str) -> list[MovedNumber]:
        """Save a version that has the numbers from before they moved.

        Returns the moves that no recipe can undo, such as an attack that is gone.
        """
        stored, content = self.creatures.read(self.id_of(name)), self.content
        review = self.bases().review(stored)
        creature = review.with_old_numbers(content)
        if review.moves:
            self.save(creature, stored.id, stored.revision)
        return moves_between(review.old, figures_of(creature))

    def accept_new_numbers(self, name: str) -> None:
        """Take the numbers that the rules give today, which ends the notice."""
        stored = self.creatures.read(self.id_of(name))
        review = self.bases().review(stored)
        if review.kept or (review.moves and review.creature.recipe.imported):
            self.save(review.if_accepted, stored.id, stored.revision)
        elif review.moves:
            self._numbers.write(stored.id, review.recipe, review.creature)

    def get(self, name: str) -> Creature[Any]:
        return self.open(name).creature

    def bases(self) -> SavedBases:
        """What finds the saved and stock creatures that recipes extend."""
        return SavedBases(self.creatures, self._numbers, self.content)

    def build(self, recipe: Any, id: str = "") -> Creature[Any]:
        """Build a recipe that may use the homebrew and extend a saved creature, but no file.

        `id` is the saved creature of which the recipe is a version, if any.
        """
        find = partial(self.bases().find, variant=id) if is_variant(recipe) else None
        return creature_from(recipe, self.content, find)

    def variants_of(self, ids: Container[str]) -> list[index.Card]:
        """The saved creatures that extend any of these, and are not among them."""
        return [card for card in self.search().cards if card.base in ids and card.id not in ids]

    def find_creature(
        self, raw: Any, game: str, get_saved: Callable[[str], Creature[Any]] | None = None
    ) -> Creature[Any]:
        """A creature that an input names: a recipe in place, a saved creature or a stock one.

        A plain name means one of `game`'s stock only if it is not one of the GM's own.
        """
        if isinstance(raw, Mapping):
            return self.build(raw)
        name = str(raw).strip()
        id = stock_id(name, game)
        if is_stock_id(name) or (id and not self.has_own(name, game)):
            return stock_creature(id or name, self.content)
        try:
            return (get_saved or self.get)(name)
        except NotFound as error:
            raise with_stock_hint(error, name, [game]) from None

    def has_own(self, name: str, game: str) -> bool:
        """Whether the GM has, or once had, a creature of this name that may be of this game.

        A file that is gone or cannot be read counts, whatever its game.
        """
        stem, cards = file_stem(name), self.search().cards
        if any(c.ruleset == game and stem in (file_stem(c.id), file_stem(c.name)) for c in cards):
            return True
        known = {*self.creatures.files(), *self.trash(), *self._numbers.ids()}
        return stem in map(file_stem, known - {card.id for card in cards})

    def id_of(self, name: str) -> str:
        if self.creatures.holds(name) or name in self.creatures.trash():
            return name
        ids = [card.id for card in self.search().cards if normalize(card.name) == normalize(name)]
        if len(ids) > 1:
            choices = listed(ids[:10], "or")
            raise InputError(f"{len(ids)} creatures are called {quoted(name)}; say {choices}")
        return ids[0] if ids else self.creatures.known_id(name)

    def save(
        self,
        creature: Creature[Any],
        id: str | None = None,
        revision: str | None = None,
        *,
        layout: str | None = None,
    ) -> Saved:
        """Save a new creature or, given an `id`, save over that one.

        `layout` is YAML text whose comments and layout the file is to have.
        Raises `Conflict` if the file is no longer at `revision`. Both versions are then kept.
        """
        if id is None and not layout:
            return self.save_all([creature])[0]
        with self.creatures.locked():
            id = "" if id is None else self.id_of(id)
            creature = self.bases().linked(creature, id)
            data = file_data(creature)
            if id:
                normalizer = partial(self._normalized, id=id)
                saved = self.creatures.replace(id, data, revision, normalizer, layout)
            else:
                (saved,) = self.creatures.add_all([(creature.name, self.in_layout(data, layout))])
            self._record([saved], [data], [creature])
        return saved

    def in_layout(self, recipe: Json, layout: str | None) -> str:
        """A recipe as YAML, with the comments and layout of the text `layout`."""
        from foewright.files.rewriting import written_over

        return written_over("", "", recipe, self._normalized, layout)

    def _normalized(self, recipe: Any, id: str = "") -> Json:
        if is_variant(recipe):
            return file_data(self.build(recipe, id))
        return normalized(recipe, self.content)

    def save_all(
        self,
        creatures: Iterable[Creature[Any]],
        on_planned: Callable[[list[Saved]], None] | None = None,
        then: Callable[[list[Saved]], None] | None = None,
    ) -> list[Saved]:
        """Save each as a new creature, whatever its name. If one or `then` fails, none is."""
        creatures, saved_bases = list(creatures), self.bases()
        bases = bases_among(creatures)
        linked = [c if n in bases else saved_bases.linked(c) for n, c in enumerate(creatures)]
        recipes = [file_data(each) for each in linked]
        texts = [to_yaml([recipe]) for recipe in recipes]
        named_texts = [(each.name, text) for each, text in zip(linked, texts, strict=True)]

        def with_ids_of_bases(ids: list[str]) -> list[str]:
            for place, base in bases.items():
                linked[place] = based_on(linked[place], Base(linked[base], ids[base]))
                recipes[place] = file_data(linked[place])
                texts[place] = to_yaml([recipes[place]])
            return texts

        def record_numbers(planned: list[Saved]) -> None:
            self._record(planned, recipes, linked)
            if on_planned:
                on_planned(planned)

        return self.creatures.add_all(named_texts, record_numbers, with_ids_of_bases, then)

    def _record(
        self, files: list[Saved], recipes: list[Json], creatures: list[Creature[Any]]
    ) -> None:
        cards = SavedCards(self.content, self.home / "homebrew")
        for (id, revision), recipe, creature in zip(files, recipes, creatures, strict=True):
            self._numbers.write(id, recipe, creature, cards.to_save(id, revision, creature))

    def save_from(
        self, path: Path, creatures: list[Creature[Any]], over: str | None = None
    ) -> list[Saved]:
        """Save a recipe file's creatures; those saved from it before get a new version.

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
        rules_stamp = [__version__, built_in_rules_stamp(), self._home.homebrew_stamps()]
        files = self.creatures.files()
        copies = self.creatures.conflicted_copies(files)
        originals = {id: entry for id, entry in files.items() if id not in copies}
        cards, broken = index.listing(self.home, originals, rules_stamp, self._cards)
        broken += copies.values()
        cards = search.filtered(
            search.with_uniform_tags(cards), ruleset and rulesets.ruleset_id(ruleset), rating, tags
        )
        return index.Listing(search.ranked(cards, query) if query.strip() else cards, broken)

    def creatures_of(self, ruleset: str) -> list[Creature[Any]]:
        """All of one game's saved creatures that can be built, and then its stock."""
        saved = [self.get(card.id) for card in self.search(ruleset=ruleset).cards]
        return saved + stock_creatures(rulesets.ruleset_id(ruleset), self.content)

    def history(self, name: str) -> list[Version]:
        return self.creatures.history(self.id_of(name))

    def changes(self, name: str) -> dict[int, list[str]]:
        """What each version in a creature's history changed, by version number."""
        return self.creatures.changes(self.id_of(name))

    def version(self, name: str, number: int) -> Creature[Any]:
        """A creature as it was in one version of its history."""
        id = self.id_of(name)
        document = read_file(self.creatures.version(id, number).path).document()
        try:
            return self.build(document.data, id)
        except InputError as error:
            raise document.locate(error) from None

    def restore(self, name: str, number: int | None = None) -> Saved:
        """Undo a deletion or go back a version. A name means the deleted creature first."""
        deleted = not self.creatures.holds(name) and file_stem(name) in self.trash()
        id = self.creatures.known_id(name) if deleted and number is None else self.id_of(name)
        return self.creatures.restore(id, number)

    def delete(self, name: str) -> str:
        """Move a creature to the trash. Its variants go on being built on its last version."""
        with suppress(InputError):
            self.review(name)  # which records that version
        return self.creatures.delete(self.id_of(name))

    def trash(self) -> list[str]:
        return self.creatures.trash()

    def add_examples(self) -> list[Saved]:
        """Copy in those of the example creatures that are not here yet."""
        here = self.creatures.files()
        paths = [path for path in sorted(EXAMPLES.glob("*/*.yaml")) if path.stem not in here]
        saved = self.creatures.add_all((path.stem, path.read_text("utf-8")) for path in paths)
        for each in saved:
            self.review(each.id)  # which records its numbers
        return saved

    def _cards(self, files: list[tuple[str, str]]) -> index.Listing:
        """The cards that were saved with these files and still hold, and new ones for the rest."""
        if not files:
            return index.Listing([], [])
        saved_cards, held = SavedCards(self.content, self.home / "homebrew"), {}
        for id, path in files:
            with suppress(InputError, OSError):  # building it will report the cause
                saved = self._numbers.card(id)
                if saved and (card := saved_cards.if_current(id, revision_of(path), saved)):
                    held[id] = card
        made, broken = self._new_cards([(id, path) for id, path in files if id not in held])
        return index.Listing([*held.values(), *made], broken)

    def _new_cards(self, files: list[tuple[str, str]]) -> index.Listing:
        workers = min(self.processes, len(files) // _FILES_PER_PROCESS)
        found = index.Listing([], [])
        if workers > 1:
            from concurrent.futures import ProcessPoolExecutor

            shares = [files[n::workers] for n in range(workers)]
            with ProcessPoolExecutor(workers) as pool:
                for part in pool.map(_cards_in_worker, [self.home] * workers, shares):
                    found.cards.extend(part.cards)
                    found.broken.extend(part.broken)
            return found
        bases = self.bases()
        for id, path in files:
            try:
                review = bases.review(read_file(Path(path), id))
                found.cards.append(index.card_of(id, review.creature, review))
            except InputError as error:
                found.broken.extend(error.problems)
            except OSError as error:
                found.broken.append(Problem(str(error.strerror), (), Path(path).name))
        return found


def bases_of(bestiary: Bestiary | None) -> BaseFinder:
    """Finds the creatures that a recipe can extend besides files: saved ones, and the stock."""
    return bestiary.bases().find if bestiary else bases_without_bestiary(BUILT_IN)


def _cards_in_worker(home: Path, files: list[tuple[str, str]]) -> index.Listing:
    return Bestiary(home)._new_cards(files)
