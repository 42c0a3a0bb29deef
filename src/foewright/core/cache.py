"""The user's cache folder, for what is slow to work out and safe to delete."""

import os
import pickle
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import TypeVar
from zlib import crc32

T = TypeVar("T")
_PACKAGE = os.path.dirname(os.path.dirname(__file__))
_WHOLE_PACKAGE = ("",)
_BELOW_THE_GAMES = ("core", "engine", "concepts")


def cache_folder() -> Path:
    if chosen := os.environ.get("FOEWRIGHT_CACHE"):
        return Path(chosen)
    from platformdirs import user_cache_path

    return user_cache_path("foewright")


@cache
def built_in_rules_stamp(folder: str = "") -> int:
    """Changes whenever the package's tables or code do, or those of one of its folders."""
    files = _files(os.path.join(_PACKAGE, folder))
    stamps = [(f.name, f.stat().st_mtime_ns, f.stat().st_size) for f in files]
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


def folders_used_by(path: str) -> tuple[str, ...]:
    """The folders of the package that a file can depend on, as imports point one way."""
    layer, _, rest = os.path.relpath(path, _PACKAGE).partition(os.sep)
    if layer == "rulesets":
        return (*_BELOW_THE_GAMES, os.path.join(layer, rest.partition(os.sep)[0]))
    return _BELOW_THE_GAMES if layer in _BELOW_THE_GAMES else _WHOLE_PACKAGE


def cached_table(name: str, read: Callable[[], T], folders: Iterable[str] = _WHOLE_PACKAGE) -> T:
    """What `read` gives for a built-in table, kept until a file in one of `folders` changes.

    Unpickling a table is about ten times as quick as reading and checking it again.
    """
    path = cache_folder() / "tables" / f"{crc32(os.fsencode(name)):08x}.pickle"
    stamp = (name, *map(built_in_rules_stamp, folders))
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
