"""A folder of YAML files in which nothing is ever lost.

Each version that is saved, replaced, refused or deleted is copied into its history.
Writers take turns through a lock; readers need none.
"""

import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from foewright.core.errors import InputError, Problem
from foewright.core.shapes import Json
from foewright.core.words import counted, listed, normalize, quoted, unknown
from foewright.files.conflicted_copies import copy_problem, original_of
from foewright.files.disk import (
    SUFFIXES,
    check_size,
    decode,
    digest,
    file_stem,
    read_bytes,
    remove_drafts,
    write_whole,
    yaml_files,
)
from foewright.files.history import History, Version
from foewright.files.recipes import to_yaml

if TYPE_CHECKING:
    from filelock import BaseFileLock

    from foewright.core.documents import Document

_WRITERS = 16


class Saved(NamedTuple):
    """`id` is the file's name without its ending. `revision` changes whenever the file does."""

    id: str
    revision: str


class Stored(NamedTuple):
    """A file as it was read. `source` is what messages call it."""

    id: str
    revision: str
    text: str
    source: str

    def document(self) -> "Document":
        from foewright.core.documents import documents

        found = documents(self.text, self.source)
        if not found:
            raise InputError(Problem("it is empty", (), self.source))
        if len(found) > 1:
            from foewright.files.rewriting import several_documents

            raise several_documents(len(found), self.source)
        return found[0]


class NotFound(InputError):
    """No file in the folder has that name."""


class Conflict(InputError):
    """A save was refused because the file changed meanwhile. The history holds what was refused."""


def read_file(path: Path, id: str = "", source: str = "") -> Stored:
    source = source or path.name
    with path.open("rb") as file:
        data = read_bytes(file, source)
    return Stored(id, digest(data), decode(data, source), source)


def revision_of(path: str) -> str:
    with open(path, "rb") as file:
        return digest(read_bytes(file, path))


class VersionedFolder:
    """`records` are the names of files that lie in the folder, and are not of its kind."""

    def __init__(
        self, folder: Path, history: Path, noun: str, records: tuple[str, ...] = ()
    ) -> None:
        self.folder = folder
        self.noun = noun
        self._records = records
        self._history = History(history)
        #: Where files are written before they are renamed into place.
        self.drafts = self._history.drafts
        #: During `all_or_none`, each file that was written and what it held before, by id.
        self._replaced: dict[str, tuple[Path, bytes | None]] | None = None

    def files(self) -> dict[str, "os.DirEntry[str]"]:
        """The files by id. Where two differ only in their ending, one keeps it in its id."""
        found: dict[str, os.DirEntry[str]] = {}
        own = (each for each in yaml_files(self.folder) if each.name not in self._records)
        for entry in sorted(own, key=lambda each: not each.name.endswith(".yaml")):
            stem = entry.name.rpartition(".")[0]
            found[entry.name if stem in found else stem] = entry
        return found

    def conflicted_copies(self, files: Mapping[str, "os.DirEntry[str]"]) -> dict[str, Problem]:
        """By id, a warning for each of `files` that a sync tool made as a copy of another."""
        names = {name.rpartition(".")[0]: name for name in self._records}
        names |= {id: entry.name for id, entry in files.items()}
        return {
            id: copy_problem(entry.name, names[original])
            for id, entry in files.items()
            if (original := original_of(id, names))
        }

    def holds(self, id: str) -> bool:
        """Whether a file has exactly this id."""
        return self._usual_path(id) is not None or id in self.files()

    def read(self, name: str) -> Stored:
        id, path = self._find(name)
        try:
            return read_file(path, id)
        except OSError as error:
            raise InputError(Problem(str(error.strerror), (), path.name)) from None

    def add(self, name: str, data: Json) -> Saved:
        return self.add_all([(name, to_yaml([data]))])[0]

    def add_all(
        self,
        named_texts: Iterable[tuple[str, str]],
        on_planned: Callable[[list[Saved]], None] | None = None,
        texts_for: Callable[[list[str]], list[str]] | None = None,
        then: Callable[[list[Saved]], None] | None = None,
    ) -> list[Saved]:
        """Save each text under a new id, made from its name. If one fails, none is saved.

        A killed process cannot undo its work, so the ids are noted first: the same texts, saved
        again, go into the same files. `on_planned` is told the ids before any file is written.
        Texts that name one another come from `texts_for`, which is given the ids.
        `then` is the last step of the save: if it fails, the files are taken away again.
        """
        pairs = [(name, text.encode()) for name, text in named_texts]
        names, contents = [name for name, _ in pairs], [data for _, data in pairs]
        plan = self._history.folder / f".adding-{digest(b''.join(contents))}"

        def contents_for(ids: list[str]) -> list[bytes]:
            return [text.encode() for text in texts_for(ids)] if texts_for else contents

        with self.locked():
            ids = self._unfinished(plan, len(names), contents_for) or self._free_ids(names)
            contents = contents_for(ids)
            saved = [Saved(id, digest(data)) for id, data in zip(ids, contents, strict=True)]
            if on_planned:
                on_planned(saved)
            if len(ids) > 1:
                write_whole(plan, "\n".join(ids).encode(), self.drafts)
            with self._undone_on_failure(ids):
                self._write_new(dict(zip(ids, contents, strict=True)))
                if then:
                    then(saved)
            plan.unlink(missing_ok=True)
            return saved

    def _unfinished(
        self, plan: Path, count: int, contents_for: Callable[[list[str]], list[bytes]]
    ) -> list[str]:
        """The ids that an interrupted save gave these texts, unless one has other uses by now."""
        ids = plan.read_bytes().decode(errors="replace").split() if plan.exists() else []
        if len(ids) != count or any(id != Path(id).name for id in ids):
            return []
        for id, data in zip(ids, contents_for(ids), strict=True):
            paths = [self._new_path(id), *(each.path for each in self._history.versions(id))]
            if any(path.exists() and path.read_bytes() != data for path in paths):
                return []
        return ids

    def _free_ids(self, names: list[str]) -> list[str]:
        """An unused id for each name: `wolf`, then `wolf-2`. Deleted files keep theirs."""
        stems = (name.rpartition(".")[0] for name in os.listdir(self.folder))
        taken = {each.casefold() for each in (*stems, *os.listdir(self._history.folder))}
        taken |= {file_stem(each) for each in taken if not each.isascii()}
        last_number: dict[str, int] = {}
        ids = []
        for stem in map(file_stem, names):
            id = stem
            while id in taken:
                last_number[stem] = last_number.get(stem, 1) + 1
                id = f"{stem}-{last_number[stem]}"
            taken.add(id)
            ids.append(id)
        return ids

    def _write_new(self, files: dict[str, bytes]) -> None:
        from concurrent.futures import ThreadPoolExecutor

        def write(id: str) -> None:
            self._write(id, self._new_path(id), files[id], "saved")

        # Nearly all the time goes in waiting for the disk, which can confirm many at once.
        with ThreadPoolExecutor(_WRITERS) as writers:
            list(writers.map(write, files))

    @contextmanager
    def _undone_on_failure(self, ids: list[str]) -> Iterator[None]:
        absent = [id for id in ids if not self._new_path(id).exists()]
        try:
            yield
        except BaseException as error:
            for id in absent:
                with suppress(OSError):
                    self._new_path(id).unlink(missing_ok=True)
                    self._history.forget(id)
            left = [id for id in ids if self._new_path(id).is_file()]
            if left and isinstance(error, OSError):
                raise OSError(
                    error.errno, f"{error.strerror}; only {listed(left)} got saved"
                ) from error
            raise

    def replace(
        self,
        name: str,
        data: Json,
        revision: str | None = None,
        normalizer: Callable[[Any], Json] | None = None,
        layout: str | None = None,
    ) -> Saved:
        """Save over a file, unless it is no longer at `revision`.

        `normalizer` turns typed data into its saved form, so that unchanged lines stay as typed.
        `layout` is YAML text whose comments and layout are used in place of the file's own.
        """
        from foewright.files.rewriting import written_over

        with self.locked():
            id, path = self._find(name)
            current = read_file(path, id)
            if revision not in (None, current.revision) and current.text != to_yaml([data]):
                self._keep_edits(id, path)
                number = self._history.add(id, to_yaml([data]).encode(), "refused")
                raise Conflict(
                    f"{path.name} has changed since it was opened, so it was left as it is. "
                    f"Yours is kept as version {number} in the history of {quoted(id)}"
                )
            text = written_over(
                current.text, current.source, data, normalizer or (lambda raw: raw), layout
            )
            return self._write(id, path, text.encode(), "saved")

    def replace_text(self, name: str, text: str, revision: str) -> Saved:
        """Save text over a file just as it is, unless the file is no longer at `revision`."""
        with self.locked():
            id, path = self._find(name)
            if read_file(path, id).revision != revision:
                raise Conflict(f"{path.name} has changed since it was opened")
            return self._write(id, path, text.encode(errors="replace"), "saved")

    def delete(self, name: str) -> str:
        with self.locked():
            id, path = self._find(name)
            for twin in (self.folder / f"{id}{suffix}" for suffix in SUFFIXES):
                is_own = twin.exists() and twin.name not in self._records
                if is_own and not twin.samefile(path):  # it would take over the history
                    raise InputError(f"{twin.name} has the name of {path.name}; rename one first")
            self._keep_edits(id, path)
            path.unlink()
            return id

    def trash(self) -> list[str]:
        """The ids that were deleted and can be restored."""
        return sorted(set(self._history.ids()) - self.files().keys())

    def known_id(self, name: str) -> str:
        """The id of a file that is here or in the trash."""
        return name if self.holds(name) else self._match(name, [*self.files(), *self.trash()])

    def history(self, name: str) -> list[Version]:
        return self._history.versions(self.known_id(name))

    def changes(self, name: str) -> dict[int, list[str]]:
        """By version number, a phrase for each key that differs from the version before."""
        from foewright.files.differences import differences

        found: dict[int, list[str]] = {}
        before = None
        for version in self.history(name):
            try:
                data = read_file(version.path).document().data
            except InputError:
                found[version.number] = ["cannot be read"]
                continue
            if before is None:
                found[version.number] = []
            else:
                found[version.number] = differences(before, data) or ["no choice changed"]
            if version.event != "refused":
                before = data
        return found

    def version(self, name: str, number: int) -> Version:
        versions = self.history(name)
        if (found := next((each for each in versions if each.number == number), None)) is None:
            raise NotFound(
                f"{quoted(name)} has {counted(len(versions), 'version')}, and no {number}"
            )
        return found

    def restore(self, name: str, number: int | None = None) -> Saved:
        """Bring back a version. By default, undo a deletion or else go one further back."""
        with self.locked():
            id = self.known_id(name)
            present = self.files().get(id)
            path = Path(present.path) if present else self._new_path(id)
            self._keep_edits(id, path)
            version: Version | None = None
            if number is not None:
                version = self.version(id, number)
            elif accepted := self._history.accepted(id):
                version = self._history.previous(id) if present else accepted[-1]
            if version is None:
                raise InputError(f"{quoted(id)} has no earlier version")
            return self._write(id, path, version.path.read_bytes(), f"restored.{version.number}")

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Keep other writers out. The thread that holds the lock may take it again."""
        self.folder.mkdir(parents=True, exist_ok=True)
        self.drafts.mkdir(parents=True, exist_ok=True)
        with self._lock:
            if self._lock.lock_counter == 1:
                remove_drafts(self.drafts, self.folder)
            yield

    @contextmanager
    def all_or_none(self) -> Iterator[None]:
        """Keep other writers out and, if the block fails, undo the saves that it made."""
        with self.locked():
            self._replaced = {}
            try:
                yield
            except BaseException:
                for id, (path, before) in list(self._replaced.items()):
                    if before is None:
                        path.unlink(missing_ok=True)
                        self._history.forget(id)
                    else:
                        self._write(id, path, before, "saved")
                raise
            finally:
                self._replaced = None

    @cached_property
    def _lock(self) -> "BaseFileLock":
        from filelock import FileLock

        return FileLock(self._history.folder / ".lock")

    def _new_path(self, id: str) -> Path:
        return self.folder / f"{id}.yaml"

    def _usual_path(self, id: str) -> Path | None:
        """The file that `add` would have made for this id, found without listing the folder."""
        path = self._new_path(id)
        return path if id == file_stem(id) and path.is_file() else None

    def _find(self, name: str) -> tuple[str, Path]:
        if path := self._usual_path(name):
            return name, path
        files = self.files()
        if name not in files and name in self.trash():
            raise NotFound(
                f"unknown {self.noun} {quoted(name)}; it was deleted, and can be restored"
            )
        id = self._match(name, list(files))
        return id, Path(files[id].path)

    def _match(self, name: str, ids: list[str]) -> str:
        """The id that a typed name means. The name is never made into a path, so `../x` is safe."""
        if name in ids:
            return name
        if "/" not in name and any(map(str.isalnum, name)):
            for simplified in (normalize, file_stem):
                wanted = simplified(name)
                if len(matches := [id for id in ids if simplified(id) == wanted]) == 1:
                    return matches[0]
        raise NotFound(unknown(self.noun, name, ids))

    def _write(self, id: str, path: Path, data: bytes, event: str) -> Saved:
        check_size(data, path.name)  # or it could not be read again
        if (before := self._keep_edits(id, path)) != data:
            with self._history.adding(id, data, event):
                write_whole(path, data, self.drafts)
            if self._replaced is not None:
                self._replaced.setdefault(id, (path, before))
        return Saved(id, digest(data))

    def _keep_edits(self, id: str, path: Path) -> bytes | None:
        """Put the file in the history if it is not the last version there. Returns its bytes."""
        if not path.exists():
            return None
        data = path.read_bytes()
        accepted = self._history.accepted(id)
        if not accepted or accepted[-1].path.read_bytes() != data:
            self._history.add(id, data, "edited")
        return data
