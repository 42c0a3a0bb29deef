"""Compiles a game's copy of the steps with Numba, which keeps the result on disk."""

import gc
from collections.abc import Callable, Iterable
from hashlib import sha256
from itertools import count
from pathlib import Path
from pickle import UnpicklingError
from shutil import rmtree
from threading import Lock
from types import FunctionType
from typing import Any

import numba

from foewright.core.cache import cache_folder
from foewright.engine.binding import Binder
from foewright.simulation import intrinsics, program, row_types, wide_tags
from foewright.simulation.arrays import Arrays, Rows
from foewright.simulation.battle import SimulatedBattle
from foewright.simulation.fights import play_fights
from foewright.simulation.tally import Watch

#: `engine(battle, seed, first, fights)` plays those fights into the battle's sums. `battle` is an
#: array of one record, and only the low 64 bits of `seed` count.
Engine = Callable[[Rows, int, int, int], None]

_SIGNATURE = numba.void(*[numba.int64] * 4)
_lock = Lock()
_engines: dict[tuple[object, ...], Engine] = {}


def compiled(arrays: Arrays, watch: Watch) -> Engine:
    """The engine that plays these arrays. `watch` is told if it is not in the cache."""
    with _lock:
        key = (arrays.rules, arrays.attacks_only, arrays.tag_bits)
        if key not in _engines:
            _engines[key] = _compile(arrays, watch)
        return _engines[key]


def _compile(arrays: Arrays, watch: Watch) -> Engine:
    getters = {
        getter: intrinsics.row_getter(table, row_types.RowType(arrays.records[table]))
        for table, getter in intrinsics.ACCESSORS.items()
    } | {_battle_at: intrinsics.row_at_address(row_types.RowType(arrays.records["battle"]))}
    constants = {"ATTACKS_ONLY": arrays.attacks_only}
    binder = Binder(arrays.rules, intrinsics.REPLACEMENTS | getters, constants)
    entry, steps = binder(_play), binder.copies.values()
    # Numba sees a change only in the outermost function's file, and tells functions apart by
    # name. So each is named for all that went into it, and each engine has a folder of its own.
    digest = fingerprint(steps, arrays.records.values())
    for step in steps:
        step.__qualname__ = f"{step.__name__}_{digest}"
    begun = count()

    def on_step() -> None:
        if not (done := next(begun)):
            watch.compiling()
        # The last third of the time goes on optimizing, after every step has been typed.
        watch.progress(done, len(steps) * 3 // 2)

    program.join(steps, arrays.attacks_only, on_step)
    play = _cached(entry, cache_folder() / "engines" / digest)

    def engine(battle: Rows, seed: int, first: int, fights: int) -> None:
        play(battle.ctypes.data, (seed + 2**63) % 2**64 - 2**63, first, fights)

    return engine


def _battle_at(address: int) -> SimulatedBattle:
    raise NotImplementedError  # it exists only in compiled code


def _play(address: int, seed: int, first: int, fights: int) -> None:
    play_fights(_battle_at(address), seed, first, fights)


def _cached(entry: Callable[..., None], folder: Path) -> Any:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        try:
            return _jit(entry, folder)
        except (EOFError, UnpicklingError):  # cut short, as by a full disk
            rmtree(folder)
            return _jit(entry, folder)
    except (OSError, RuntimeError):  # nothing can be written, so each process compiles anew
        return _jit(entry, None)


def _jit(entry: Callable[..., None], folder: Path | None) -> Any:
    theirs, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(folder or "")
    # Compiling makes millions of objects, and collecting them would take a sixth of its time.
    was_collecting = gc.isenabled()
    gc.disable()
    try:
        jit = numba.njit(
            _SIGNATURE,
            nogil=True,
            error_model="numpy",
            cache=folder is not None,
            pipeline_class=program.Outermost,
        )
        return jit(entry)
    finally:
        numba.config.CACHE_DIR = theirs
        if was_collecting:
            gc.enable()


def fingerprint(steps: Iterable[FunctionType], records: Iterable[object]) -> str:
    """A digest of the steps' files, the constants that they name, and the records' layouts."""
    files = {
        __file__,
        *(str(each.__file__) for each in (intrinsics, program, row_types, wide_tags)),
    }
    constants = [repr(each) for each in records]
    for step in steps:
        files.add(step.__code__.co_filename)
        for name, value in sorted(step.__globals__.items()):
            if isinstance(value, type):  # an enum's members, or a named tuple's fields
                value = getattr(value, "__members__", None) or getattr(value, "_fields", None)
            if not callable(value) and not name.startswith("__"):
                constants.append(f"{name}={value!r}")
    texts = sorted(Path(each).read_bytes() for each in files)
    return sha256(b"".join(texts) + "\n".join(sorted(constants)).encode()).hexdigest()[:16]
