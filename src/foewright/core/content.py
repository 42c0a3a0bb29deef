"""A game's named things (grafts, traits, weapons, spells), built in or homebrewed."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cached_property
from typing import Any, Generic, Protocol, TypeVar

from foewright.core.errors import InputError
from foewright.core.words import normalize, unknown


class HasNames(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def aliases(self) -> tuple[str, ...]: ...


E = TypeVar("E", bound=HasNames)


class Index(Generic[E]):
    """Entries in order, looked up by name or alias. Letter case and dashes do not matter."""

    def __init__(self, noun: str, entries: Iterable[E]) -> None:
        self.noun = noun
        named = {normalize(entry.name): entry for entry in entries}
        self.entries = tuple(named.values())
        self._by_name = {normalize(alias): e for e in self.entries for alias in e.aliases} | named
        # Most lookups are by the entry's own spelling, which then need not be normalized.
        self._by_name |= {entry.name: entry for entry in self.entries}

    def get(self, name: str) -> E | None:
        return self._by_name.get(name) or self._by_name.get(normalize(name))

    def __getitem__(self, name: str) -> E:
        if (entry := self._by_name.get(name) or self.get(name)) is None:
            raise InputError(unknown(self.noun, name, (each.name for each in self.entries)))
        return entry

    def __contains__(self, name: str) -> bool:
        return normalize(name) in self._by_name

    def __iter__(self) -> Iterator[E]:
        return iter(self.entries)

    def __len__(self) -> int:
        return len(self.entries)


class Catalogue(Generic[E]):
    """One kind of named thing, such as weapons or spells.

    `topic` is its name in `foewright rules` and in homebrew files, and `noun` is its name in
    messages. `load` reads the built-in entries on first use. `columns` are the attributes that a
    listing shows besides name and summary. Homebrew can add to it only if it is `extensible`.
    """

    def __init__(
        self,
        topic: str,
        noun: str,
        entry_type: type[E],
        load: Callable[[type[E]], Iterable[E]],
        *,
        help: str,
        columns: tuple[str, ...] = (),
        extensible: bool = True,
    ) -> None:
        self.topic = topic
        self.noun = noun
        self.entry_type = entry_type
        self.help = help
        self.columns = columns
        self.extensible = extensible
        self._load = load

    @cached_property
    def built_in(self) -> Index[E]:
        return Index(self.noun, self._load(self.entry_type))


class Content:
    """The built-in entries plus homebrew. A homebrew entry replaces one of the same name."""

    def __init__(self, homebrew: Mapping[Catalogue[Any], tuple[Any, ...]] | None = None) -> None:
        self.homebrew = dict(homebrew or {})
        self._indexes: dict[Catalogue[Any], Index[Any]] = {}

    def __getitem__(self, catalogue: Catalogue[E]) -> Index[E]:
        if catalogue not in self.homebrew:
            return catalogue.built_in
        if catalogue not in self._indexes:
            entries = (*catalogue.built_in, *self.homebrew[catalogue])
            self._indexes[catalogue] = Index(catalogue.noun, entries)
        return self._indexes[catalogue]

    def adding(self, catalogue: Catalogue[E], entries: Iterable[E]) -> "Content":
        """A copy with more homebrew entries."""
        return Content({**self.homebrew, catalogue: (*self.homebrew.get(catalogue, ()), *entries)})

    def is_homebrew(self, catalogue: Catalogue[E], entry: E) -> bool:
        return catalogue in self.homebrew and entry is not catalogue.built_in.get(entry.name)


BUILT_IN = Content()
