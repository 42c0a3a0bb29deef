"""A GM's own catalogue entries, in the shape of the built-in ones."""

from collections.abc import Iterable
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from foewright.core import limits
from foewright.core.content import BUILT_IN, Catalogue, Content
from foewright.core.entries import CatalogueEntry
from foewright.core.errors import InputError, Problem
from foewright.core.shapes import Validation, record_of
from foewright.core.shapes.base import INVALID
from foewright.core.words import normalize, quoted, unknown

if TYPE_CHECKING:
    from foewright.core.documents import Document

# Each mistake costs a search for the nearest valid name, so thousands would slow every command.
_MOST_MISTAKES = 100


class Homebrew(NamedTuple):
    """The content with every valid entry added, and what is wrong with the others."""

    content: Content = BUILT_IN
    problems: tuple[Problem, ...] = ()


class _EntryList(NamedTuple):
    """The entries under one `key` of a homebrew file, such as `templates`."""

    order: tuple[str, int]
    catalogue: Catalogue[Any]
    key: str
    entries: Any
    document: "Document"


def load_homebrew(paths: Iterable[Path]) -> Homebrew:
    from foewright.core.documents import documents
    from foewright.files.conflicted_copies import copy_problem, original_of
    from foewright.files.versioned_folder import read_file

    topics: list[_EntryList] = []
    problems: list[Problem] = []
    by_name = {path.name: path for path in paths}
    for name, path in by_name.items():
        source = f"homebrew/{name}"
        if original := original_of(name, by_name):
            problems.append(copy_problem(source, original))
            continue
        try:
            text = read_file(path, source=source).text
            for document in documents(text, source, limits.VALUES_IN_HOMEBREW):
                topics += _entry_lists(document, problems)
        except InputError as error:
            problems += error.problems
        except OSError as error:
            problems.append(Problem(str(error.strerror), (), source))
    content = BUILT_IN
    # Catalogue by catalogue, so that a graft can name an ability from any file.
    topics.sort(key=lambda each: each.order)
    for catalogue, lists in groupby(topics, lambda each: each.catalogue):
        valid: dict[str, Any] = {}
        for topic in lists:
            _read_entries(topic, content, valid, problems)
        content = content.adding(catalogue, valid.values())
    return Homebrew(content, tuple(problems))


def _entry_lists(document: "Document", problems: list[Problem]) -> list[_EntryList]:
    from foewright.files.recipes import split_header

    try:
        ruleset, rest = split_header(document.data)
    except InputError as error:
        problems += document.locate(error).problems
        return []
    extensible = {normalize(each.topic): each for each in ruleset.catalogues if each.extensible}
    topics = []
    for typed, entries in rest.items():
        if (catalogue := extensible.get(normalize(typed))) is None:
            cause = unknown("topic", typed, (each.topic for each in extensible.values()))
            problems += document.locate(InputError.at(typed, cause)).problems
        elif entries is not None:
            order = (ruleset.id, ruleset.catalogues.index(catalogue))
            topics.append(_EntryList(order, catalogue, typed, entries, document))
    return topics


def _read_entries(
    topic: _EntryList, content: Content, valid: dict[str, Any], problems: list[Problem]
) -> None:
    """An entry with any mistake is left out, because a part of it would give wrong numbers."""
    shape = record_of(topic.catalogue.entry_type)
    items = topic.entries if isinstance(topic.entries, list) else [topic.entries]
    for position, raw in enumerate(items):
        if len(problems) >= _MOST_MISTAKES:
            cause = f"after {_MOST_MISTAKES} mistakes, the rest of this list is not read"
            stop = topic.document.locate(InputError.at((topic.key, position), cause))
            problems[:0] = stop.problems
            return
        validation = Validation(content)
        entry = validation.value(shape, raw, (topic.key, position))
        if entry is not INVALID and normalize(entry.name) in valid:
            validation.note((topic.key, position), f"{quoted(entry.name)} is homebrewed twice")
        if isinstance(entry, CatalogueEntry):
            for mistake in entry.mistakes():
                validation.note((topic.key, position, *mistake.path), mistake.message)
        if validation.problems:
            problems += topic.document.locate(InputError(*validation.problems)).problems
        else:
            valid[normalize(entry.name)] = entry
