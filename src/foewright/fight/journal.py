"""A fight's file: a JSON object a line, only ever added to.

Each line starts with a checksum of its rest. A last line that was cut short, as by a crash, is
passed over, and the next one written takes its place. Any other that fails it is refused.
"""

import json
import os
import zlib
from collections.abc import Iterable
from itertools import chain, count
from pathlib import Path
from typing import Any, BinaryIO

from foewright.core.errors import InputError, Problem
from foewright.core.shapes import Json
from foewright.files.versioned_folder import NotFound

#: The version of the file's form. A change that old files do not fit raises it.
FORMAT = 2
SUFFIX = ".jsonl"
#: Where in the bestiary deleted logs go, and those of an older format once they are rewritten.
HISTORY = Path(".history", "fights")
_SUM = b'{"sum":"%08x",'
_SUM_LENGTH = len(_SUM % 0)
_TAIL = 1 << 16


def encoded(records: Iterable[Json]) -> bytes:
    rests = (json.dumps(record, separators=(",", ":")).encode()[1:] for record in records)
    return b"".join([_SUM % zlib.crc32(rest) + rest + b"\n" for rest in rests])


def record_in(line: bytes) -> Json:
    record: Json = json.loads(b"{" + line[_SUM_LENGTH:])
    return record


def value_in(line: bytes, key: str) -> Any:
    """What a line has under a key, or `None`. Most lines lack it, and those are not parsed."""
    return record_in(line).get(key) if f'"{key}":'.encode() in line else None


def _is_sound(line: bytes) -> bool:
    return line.startswith(_SUM % zlib.crc32(line[_SUM_LENGTH:].rstrip()))


def _is_cut_short(line: bytes) -> bool:
    """A whole line that fails its checksum was edited or damaged, and must not be written over.

    A crash can also leave zeros where a part of the line never reached the disk.
    """
    if b"\0" in line:
        return True
    if line.endswith(b"\n"):
        return False
    try:
        json.loads(line)
    except ValueError:
        return True
    return False


def unused_path(folder: Path, stem: str) -> Path:
    """The log `stem` in a folder or, if there is one, `stem-2` and so on."""
    names = chain([stem], (f"{stem}-{number}" for number in count(2)))
    return next(path for name in names if not (path := folder / f"{name}{SUFFIX}").exists())


class Journal:
    """Remembers how far it has read, so that each reading costs only what is new."""

    def __init__(self, path: Path) -> None:
        self.path = path
        with self._open("rb") as file:
            self._first = file.readline()
        self.header = self._header()
        self._offset = len(self._first)
        self._line = 1

    def unread(self) -> list[bytes] | None:
        """The lines added since the last call, or `None` if the file is not the same one."""
        with self._open("rb") as file:
            if file.readline() != self._first or file.seek(0, os.SEEK_END) < self._offset:
                return None
            file.seek(self._offset)
            lines = file.readlines()
        sound, offset, number = [], self._offset, self._line
        for place, line in enumerate(lines, 1):
            if _is_sound(line):
                sound.append(line)
            elif line.strip() and not (place == len(lines) and _is_cut_short(line)):
                cause = "this line is damaged; delete it and those after it to resume from there"
                raise InputError(Problem(cause, (), str(self.path), number + 1))
            elif line.strip():
                break
            offset, number = offset + len(line), number + line.endswith(b"\n")
        self._offset, self._line = offset, number
        return sound

    def append(self, record: Json) -> None:
        """Write through to the disk. The caller holds the lock, and has read all there is."""
        with self._open("r+b") as file:
            file.seek(self._offset - 1)
            ended = file.read(1) == b"\n"
            file.truncate(self._offset)
            file.write((b"" if ended else b"\n") + encoded([record]))
            file.flush()
            os.fsync(file.fileno())

    def latest(self) -> Json:
        """The last whole record, if it is a short one."""
        with self._open("rb") as file:
            file.seek(max(0, file.seek(0, os.SEEK_END) - _TAIL))
            return next(map(record_in, filter(_is_sound, reversed(file.readlines()))), {})

    def _open(self, mode: str) -> BinaryIO:
        try:
            return open(self.path, mode)  # type: ignore[return-value]
        except FileNotFoundError:
            raise NotFound(f"the fight '{self.path.stem}' has been deleted") from None

    def _header(self) -> Json:
        header = record_in(self._first) if _is_sound(self._first) else {}
        if "format" not in header:
            cause = "this is not the log of a fight, or its first line is damaged"
        elif header["format"] > FORMAT:
            cause = f"this is format {header['format']}, from a newer foewright; this one reads "
            cause += f"format {FORMAT}"
        else:
            return header
        raise InputError(Problem(cause, (), str(self.path)))
