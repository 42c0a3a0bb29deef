"""A folder of YAML files in which nothing is ever lost.

Each version that is saved, replaced, refused or deleted is first copied into the history folder,
as `<id>/<number>.<event>.yaml`. Writers take turns through a lock; readers need none.
"""

import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from datetime import datetime
from itertools import chain, count
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from foewright.core.errors import InputError, Problem
from foewright.core.shapes import Json
from foewright.core.words import counted, normalize, quoted, unknown
from foewright.files.disk import check_size, decode, file_stem, read_bytes, write_whole
from foewright.files.recipes import to_yaml

if TYPE_CHECKING:
    from foewright.core.documents import Document

SUFFIXES = (".yaml", ".yml", ".json")
_WRITERS = 16


class Saved(NamedTuple):
    """`id` is the file's name without its ending. `revision` changes whenever the file does."""

    id: str
    revision: str


class Stored(NamedTuple):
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


class Version(NamedTuple):
    """`event` is `saved`, `edited` (by hand), `refused` (it lost a conflict) or `restored`."""

    number: int
    event: str
    path: Path

    @property
    def time(self) -> datetime:
        return datetime.fromtimestamp(self.path.stat().st_mtime).astimezone()


class NotFound(InputError):
    """Nothing on the shelf has that name."""


class Conflict(InputError):
    """A save was refused because the file changed meanwhile. The history holds what was refused."""


def yaml_files(folder: Path) -> list["os.DirEntry[str]"]:
    if not folder.is_dir():
        return []
    with os.scandir(folder) as entries:
        found = [e for e in entries if e.name.lower().endswith(SUFFIXES) and e.name[0] != "."]
    # A link that leads nowhere stays in, so that it is reported and not just missed.
    files = (e for e in found if (e.is_symlink() and not os.path.exists(e)) or e.is_file())
    return sorted(files, key=lambda entry: entry.name)


def read_file(path: Path, id: str = "", source: str = "") -> Stored:
    source = source or path.name
    with path.open("rb") as file:
        data = read_bytes(file, source)
    return Stored(id, _revision(data), decode(data, source), source)


class VersionedFolder:
    def __init__(self, folder: Path, history: Path, noun: str) -> None:
        self.folder = folder
        self.noun = noun
        self._history = history

    def files(self) -> dict[str, "os.DirEntry[str]"]:
        """The files by id. Where two differ only in their ending, one keeps it in its id."""
        found: dict[str, os.DirEntry[str]] = {}
        for entry in sorted(yaml_files(self.folder), key=lambda e: not e.name.endswith(".yaml")):
            stem = entry.name.rpartition(".")[0]
            found[entry.name if stem in found else stem] = entry
        return found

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

    def add_all(self, named_texts: Iterable[tuple[str, str]]) -> list[Saved]:
        """File each text under a new id, made from its name."""
        from concurrent.futures import ThreadPoolExecutor

        with self._locked():
            stems = (name.rpartition(".")[0] for name in os.listdir(self.folder))
            taken = {each.casefold() for each in (*stems, *os.listdir(self._history))}
            taken |= {file_stem(each) for each in taken if not each.isascii()}
            free: dict[str, Iterator[str]] = {}
            files = []
            for name, text in named_texts:
                stem = file_stem(name)
                ids = free.setdefault(stem, chain([stem], map(f"{stem}-{{}}".format, count(2))))
                id = next(each for each in ids if each not in taken)
                taken.add(id)
                files.append((id, self.folder / f"{id}.yaml", text.encode(), "saved"))
            # Nearly all the time goes in waiting for the disk, which can confirm many at once.
            with ThreadPoolExecutor(_WRITERS) as writers:
                return list(writers.map(lambda file: self._write(*file), files))

    def replace(
        self,
        name: str,
        data: Json,
        revision: str | None = None,
        meaning: Callable[[Any], Json] | None = None,
    ) -> Saved:
        """Save over a file, unless it is no longer at `revision`.

        `meaning` gives a document's data in its saved form, so unchanged lines stay as typed.
        """
        from foewright.files.rewriting import written_over

        with self._locked():
            id, path = self._find(name)
            current = read_file(path, id)
            if revision not in (None, current.revision) and current.text != to_yaml([data]):
                self._keep_edits(id, path)
                number = self._archive(id, to_yaml([data]).encode(), "refused").number
                raise Conflict(
                    f"{path.name} has changed since it was opened, so it was left as it is. "
                    f"Yours is kept as version {number} in the history of {quoted(id)}"
                )
            text = written_over(current.text, current.source, data, meaning or (lambda raw: raw))
            return self._write(id, path, text.encode(), "saved")

    def delete(self, name: str) -> str:
        with self._locked():
            id, path = self._find(name)
            for twin in (self.folder / f"{id}{suffix}" for suffix in SUFFIXES):
                if twin.exists() and not twin.samefile(path):  # it would take over the history
                    raise InputError(f"{twin.name} has the name of {path.name}; rename one first")
            self._keep_edits(id, path)
            path.unlink()
            return id

    def trash(self) -> list[str]:
        """The ids that were deleted and can be restored."""
        return sorted(set(self._ids_with_history()) - self.files().keys())

    def known_id(self, name: str) -> str:
        """The id of a file that is here or in the trash."""
        return name if self.holds(name) else self._match(name, [*self.files(), *self.trash()])

    def history(self, name: str) -> list[Version]:
        return self._versions(self.known_id(name))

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
        """Bring back a version: by default the deleted one, or else the one before the present."""
        with self._locked():
            id = self.known_id(name)
            present = self.files().get(id)
            path = Path(present.path) if present else self.folder / f"{id}.yaml"
            self._keep_edits(id, path)
            if number is None:
                numbers = [each.number for each in self._versions(id) if each.event != "refused"]
                if not (earlier := numbers[:-1] if present else numbers):
                    raise InputError(f"{quoted(id)} has no earlier version")
                number = earlier[-1]
            return self._write(id, path, self.version(id, number).path.read_bytes(), "restored")

    def _usual_path(self, id: str) -> Path | None:
        """A file that was named here is found without a look at all the others."""
        path = self.folder / f"{id}.yaml"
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
        """A typed name only ever selects among the files; it is never made into a path."""
        if name in ids:
            return name
        for form in (
            (normalize, file_stem) if "/" not in name and any(map(str.isalnum, name)) else ()
        ):
            wanted = form(name)
            if len(matches := [id for id in ids if form(id) == wanted]) == 1:
                return matches[0]
        raise NotFound(unknown(self.noun, name, ids))

    def _write(self, id: str, path: Path, data: bytes, event: str) -> Saved:
        check_size(data, path.name)  # or it could not be read again
        if self._keep_edits(id, path) != data:
            version = self._archive(id, data, event)
            try:
                write_whole(path, data)
            except OSError:
                version.path.unlink()  # it never was a version
                raise
        return Saved(id, _revision(data))

    def _keep_edits(self, id: str, path: Path) -> bytes | None:
        """Put the file in the history if it is not the last version there. Returns its bytes."""
        if not path.exists():
            return None
        data = path.read_bytes()
        kept = [version for version in self._versions(id) if version.event != "refused"]
        if not kept or kept[-1].path.read_bytes() != data:
            self._archive(id, data, "edited")
        return data

    def _archive(self, id: str, data: bytes, event: str) -> Version:
        number = max((version.number for version in self._versions(id)), default=0) + 1
        path = self._history / id / f"{number:04}.{event}.yaml"
        path.parent.mkdir(exist_ok=True)
        write_whole(path, data)
        return Version(number, event, path)

    def _versions(self, id: str) -> list[Version]:
        parts = ((e.name.split("."), Path(e.path)) for e in yaml_files(self._history / id))
        return sorted(
            Version(int(name[0]), name[1], path) for name, path in parts if name[0].isdecimal()
        )

    def _ids_with_history(self) -> list[str]:
        if not self._history.is_dir():
            return []
        return [
            e.name for e in os.scandir(self._history) if e.is_dir() and yaml_files(Path(e.path))
        ]

    @contextmanager
    def _locked(self) -> Iterator[None]:
        from filelock import FileLock

        self.folder.mkdir(parents=True, exist_ok=True)
        self._history.mkdir(parents=True, exist_ok=True)
        with FileLock(self._history / ".lock"):
            yield


def _revision(data: bytes) -> str:
    from hashlib import blake2b

    return blake2b(data, digest_size=8).hexdigest()
