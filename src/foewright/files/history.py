"""The earlier versions of a folder's files, each kept as `<id>/<number>.<event>.yaml`."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from foewright.files.conflicted_copies import original_of
from foewright.files.disk import rename, write_new, yaml_files


class Version(NamedTuple):
    """`event` is `saved`, `edited` (by hand), `refused` (it lost a conflict) or `restored`."""

    number: int
    event: str
    path: Path

    @property
    def time(self) -> datetime:
        return datetime.fromtimestamp(self.path.stat().st_mtime).astimezone()

    @property
    def restored_from(self) -> int | None:
        """The version that this one brought back, as in `0004.restored.2.yaml`."""
        source = self.path.name.split(".")[2]
        return int(source) if source.isdecimal() else None


class History:
    """The caller holds the folder's lock for every method that writes."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.drafts = folder / ".drafts"

    def ids(self) -> list[str]:
        if not self.folder.is_dir():
            return []
        folders = (e for e in os.scandir(self.folder) if e.is_dir() and e.name[0] != ".")
        return [entry.name for entry in folders if yaml_files(Path(entry.path))]

    def versions(self, id: str) -> list[Version]:
        names = {entry.name for entry in yaml_files(self.folder / id)}
        found = []
        for name in names:
            number, event, *ending = name.split(".")
            if number.isdecimal() and ending and not original_of(name, names):
                found.append(Version(int(number), event, self.folder / id / name))
        return sorted(found)

    def accepted(self, id: str) -> list[Version]:
        """The versions that the file has really been."""
        return [version for version in self.versions(id) if version.event != "refused"]

    def previous(self, id: str) -> Version | None:
        """The version before the last. If the last is a restored one, the one before its source."""
        *earlier, last = self.accepted(id)
        text = last.path.read_bytes()
        position = last.number
        for version in reversed(self.versions(id)):
            if version.number == position:
                position = version.restored_from or position
        candidates = (each for each in reversed(earlier) if each.number < position)
        return next((each for each in candidates if each.path.read_bytes() != text), None)

    def add(self, id: str, data: bytes, event: str) -> int:
        """Keep `data` as the next version, and return its number."""
        with self.adding(id, data, event) as number:
            return number

    @contextmanager
    def adding(self, id: str, data: bytes, event: str) -> Iterator[int]:
        """Keep `data` as the next version, unless the body of the `with` fails.

        The bytes are written first, so a full disk is found before the body changes anything.
        """
        number = max((version.number for version in self.versions(id)), default=0) + 1
        draft = self.drafts / os.urandom(6).hex()
        try:
            write_new(draft, [data])
            yield number
            (self.folder / id).mkdir(exist_ok=True)
            rename(draft, self.folder / id / f"{number:04}.{event}.yaml")
        finally:
            draft.unlink(missing_ok=True)

    def forget(self, id: str) -> None:
        """Remove what a failed first save left, so that the id is free again."""
        for version in self.versions(id):
            version.path.unlink()
        with suppress(OSError):
            (self.folder / id).rmdir()
