"""The user's cache folder, for what is slow to work out and safe to delete."""

import os
import pickle
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import TypeVar
from zlib import crc32

T = TypeVar("T")
_PACKAGE = os.path.dirname(os.path.dirname(__file__))


def cache_folder() -> Path:
    if chosen := os.environ.get("FOEWRIGHT_CACHE"):
        return Path(chosen)
    from platformdirs import user_cache_path

    return user_cache_path("foewright")


@cache
def built_in_rules_stamp() -> int:
    """Changes whenever the built-in tables or their code do, even within one version."""
    stamps = [(f.name, f.stat().st_mtime_ns, f.stat().st_size) for f in _files(_PACKAGE)]
    return crc32(repr(sorted(stamps)).encode())


def built_in_rules_checksum() -> int:
    """Like the stamp, but made from the files' bytes, so that it is the same on any machine."""
    return cached_table(
        f"checksum of {_PACKAGE}",
        lambda: sum(crc32(Path(f).read_bytes()) for f in _files(_PACKAGE)),
    )


def _files(folder: str) -> Iterator["os.DirEntry[str]"]:
    with os.scandir(folder) as entries:
        for entry in entries:
            if entry.is_file():
                yield entry
            elif entry.name not in ("__pycache__", "web"):
                yield from _files(entry.path)


def cached_table(name: str, read: Callable[[], T]) -> T:
    """What `read` gives for a built-in table, kept until the built-in rules change.

    Unpickling a table is about ten times as quick as reading and checking it again.
    """
    path = cache_folder() / "tables" / f"{crc32(os.fsencode(name)):08x}.pickle"
    stamp = (name, built_in_rules_stamp())
    table: T
    with suppress(Exception), path.open("rb") as file:  # a damaged pickle can raise anything
        if pickle.load(file) == stamp:
            table = pickle.load(file)
            return table
    table = read()
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_suffix(f".{os.urandom(6).hex()}.tmp")
        draft.write_bytes(pickle.dumps(stamp) + pickle.dumps(table))
        draft.replace(path)
    return table
