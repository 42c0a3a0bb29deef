"""Reading text within the limit, and writing so that a file is always whole."""

import errno
import os
import re
import stat
import time
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from foewright.core import limits
from foewright.core.errors import InputError, Problem

SUFFIXES = (".yaml", ".yml", ".json")

_RESERVED_ON_WINDOWS = re.compile(r"con|prn|aux|nul|(com|lpt)\d")
_NAME_LENGTH = 48
_USUAL_BYTES = 64 * 1024
_DRAFT_NAME = re.compile(r"\.[0-9a-f]{12}\.tmp")
#: A draft that has not grown for this many seconds belongs to no running command.
_ABANDONED_AFTER = 600
#: The Windows errors for a file that another program has open: access denied, sharing and lock.
_FILE_IN_USE = (5, 32, 33)
_RENAME_WAITS = (0.02, 0.05, 0.1, 0.2, 0.5, 1, 1, 2)


def yaml_files(folder: Path) -> list["os.DirEntry[str]"]:
    if not folder.is_dir():
        return []
    with os.scandir(folder) as entries:
        found = [e for e in entries if e.name.lower().endswith(SUFFIXES) and e.name[0] != "."]
    # A link that leads nowhere stays in, so that it is reported and not just missed.
    files = (e for e in found if (e.is_symlink() and not os.path.exists(e)) or e.is_file())
    return sorted(files, key=lambda entry: entry.name)


def stamp(entry: "os.DirEntry[str]") -> list[int]:
    """Changes whenever the file does, even if a sync tool puts its modification time back."""
    status = entry.stat(follow_symlinks=entry.is_symlink() and os.path.exists(entry))
    return [status.st_mtime_ns, status.st_ctime_ns, status.st_size]


def read_text(file: BinaryIO, source: str) -> str:
    return decode(read_bytes(file, source), source)


def read_bytes(file: BinaryIO, source: str) -> bytes:
    data = file.read(_USUAL_BYTES)  # asking for the limit at once would allocate all of it
    if len(data) == _USUAL_BYTES:
        data += file.read(limits.FILE_BYTES)
    check_size(data, source)
    return data


def check_size(data: bytes, source: str) -> None:
    if len(data) > limits.FILE_BYTES:
        raise InputError(Problem(f"a file is limited to {limits.FILE_BYTES >> 20} MB", (), source))


def decode(data: bytes, source: str) -> str:
    from charset_normalizer import from_bytes

    # Stat blocks and names look odd enough to mislead its ranking, so valid UTF-8 always wins,
    # and it need rank only a short sample. It still decodes the whole.
    encodings = ["utf_8", "utf_16", "cp1252"]
    readings = from_bytes(data, steps=1, chunk_size=16, threshold=100, cp_isolation=encodings)
    if not readings:
        raise InputError(Problem("this is not a text file; save it as UTF-8", (), source))
    return str(max(readings, key=lambda reading: "utf_8" in reading.could_be_from_charset))


def write_whole(
    path: Path, data: bytes | Iterable[bytes], drafts: Path | None = None, durable: bool = True
) -> None:
    """Replace a file in one step: after a crash it is the old one or the new, never a part.

    The data is first written as a draft: in the folder `drafts` if a rename can reach the file
    from there, and otherwise beside the file. See `write_new` for `durable`.
    """
    pieces = [data] if isinstance(data, bytes) else data
    target = Path(os.path.realpath(path))
    draft = _draft_folder(target, drafts) / f".{os.urandom(6).hex()}.tmp"
    try:
        if path.exists() and not path.is_file():
            with path.open("wb") as device:  # a pipe or a device cannot be replaced
                device.writelines(pieces)
            return
        if target.exists() and not os.access(target, os.W_OK):  # a rename would ignore this
            raise OSError(errno.EACCES, os.strerror(errno.EACCES))
        write_new(draft, pieces, durable)
        if target.exists():
            draft.chmod(stat.S_IMODE(target.stat().st_mode))
        rename(draft, target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None
    finally:
        if os.path.exists(draft):
            draft.unlink()


def write_new(path: Path, pieces: Iterable[bytes], durable: bool = True) -> None:
    """Create a file and, if `durable`, wait until it is on the disk."""
    with path.open("xb") as file:
        file.writelines(pieces)
        if durable:
            file.flush()
            os.fsync(file.fileno())


def _draft_folder(target: Path, drafts: Path | None) -> Path:
    with suppress(OSError):
        if drafts and drafts.stat().st_dev == target.parent.stat().st_dev:
            return drafts
    return target.parent


def rename(source: Path, target: Path) -> None:
    """Rename over `target`. Windows refuses while a sync tool has either open, so wait for it."""
    for wait in _RENAME_WAITS:
        try:
            os.replace(source, target)
            return
        except PermissionError as error:
            if getattr(error, "winerror", None) not in _FILE_IN_USE:
                raise
        time.sleep(wait)
    os.replace(source, target)


def remove_drafts(drafts: Path, folder: Path) -> None:
    """Remove what killed processes left: all of `drafts`, and the old drafts in `folder`."""
    with suppress(OSError):
        for path in drafts.iterdir():
            path.unlink()
        for name in filter(_DRAFT_NAME.fullmatch, os.listdir(folder)):
            if (folder / name).stat().st_mtime < time.time() - _ABANDONED_AFTER:
                (folder / name).unlink()


def digest(data: bytes) -> str:
    """A short text that changes whenever the data does."""
    from hashlib import blake2b

    return blake2b(data, digest_size=8).hexdigest()


def file_stem(name: str) -> str:
    """A name that is safe on Linux, macOS and Windows: lower case, no accents, no punctuation."""
    letters = unicodedata.normalize("NFKD", name).casefold()
    bare = "".join(c for c in letters if not unicodedata.combining(c) and c not in "'’")
    words = re.findall(r"[^\W_]+", unicodedata.normalize("NFC", bare))
    stem = "-".join(words)[:_NAME_LENGTH].strip("-") or "unnamed"
    return f"{stem}-1" if _RESERVED_ON_WINDOWS.fullmatch(stem) else stem
