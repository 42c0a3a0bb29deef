"""Compiles a game's copy of the steps with Numba, which keeps the result on disk."""

import gc
from collections.abc import Callable, Iterable
from hashlib import sha256
from pathlib import Path
from pickle import UnpicklingError
from shutil import rmtree
from threading import Lock
from types import FunctionType
from typing import Any

import numba
from numba.core import event
from numba.extending import register_jitable

from foewright.core.cache import cache_folder
from foewright.engine.binding import Binder
from foewright.simulation import intrinsics, wide_tags
from foewright.simulation.arrays import Arrays, Rows
from foewright.simulation.fights import play_fights
from foewright.simulation.tally import Watch

#: `engine(battle, seed, first, count)` plays those fights into the battle's sums. `battle` is an
#: array of one record, and only the low 64 bits of `seed` count.
Engine = Callable[[Rows, int, int, int], None]

#: Numba optimizes a step along with all that it calls, so each level of calls does that work again.
#: These have much below them and one caller in an engine, so they are compiled only as part of it.
_MERGED = frozenset(
    (
        *("play_fight", "take_turn", "carry_on", "perform", "_resolve", "_trade_blows"),
        *("tick_conditions", "suffer", "save_again", "resume", "_use_cures"),
        *("_best_enemy", "_best_ally", "_area_score"),
    )
)
#: These run many times in a turn, and are inlined since a call would take as long as their work.
_HOT = frozenset(
    (
        *("forecast", "against_enemy", "for_ally", "_would_gain", "place_of", "suits", "can_use"),
        *("is_within", "is_in_area", "move_allowed", "most_caught", "protection", "own_protection"),
        *("_with_tactics", "_has_time_for", "settle", "set_off", "refill", "roll_damage"),
    )
)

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
        getter: intrinsics.row_getter(table, wide_tags.record_type(arrays.records[table]))
        for table, getter in intrinsics.ACCESSORS.items()
    }
    constants = {"ATTACKS_ONLY": arrays.attacks_only}
    binder = Binder(arrays.rules, intrinsics.REPLACEMENTS | getters, constants)
    entry, steps = binder(play_fights), binder.copies.values()
    # Numba sees a change only in the outermost function's file, and tells functions apart by
    # name. So each is named for all that went into it, and each engine has a folder of its own.
    digest = fingerprint(steps, arrays.records.values())
    for step in steps:
        step.__qualname__ = f"{step.__name__}_{digest}"
        is_inlined = arrays.attacks_only or step.__name__ in _HOT
        register_jitable(error_model="numpy", forceinline=is_inlined)(step)
        for name in _MERGED & step.__globals__.keys():
            step.__globals__[name] = numba.njit(inline="always")(step.__globals__[name])
    signature = numba.void(numba.from_dtype(arrays.records["battle"]), *[numba.int64] * 3)
    with event.install_listener("numba:compile", _Progress(watch, len(steps))):
        play = _cached(entry, signature, cache_folder() / "engines" / digest)

    def engine(battle: Rows, seed: int, first: int, count: int) -> None:
        play(battle[0], (seed + 2**63) % 2**64 - 2**63, first, count)

    return engine


def _cached(entry: Callable[..., None], signature: Any, folder: Path) -> Any:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        try:
            return _jit(entry, signature, folder)
        except (EOFError, UnpicklingError):  # cut short, as by a full disk
            rmtree(folder)
            return _jit(entry, signature, folder)
    except (OSError, RuntimeError):  # nothing can be written, so each process compiles anew
        return _jit(entry, signature, None)


def _jit(entry: Callable[..., None], signature: Any, folder: Path | None) -> Any:
    theirs, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(folder or "")
    # Compiling makes millions of objects, and collecting them would take a sixth of its time.
    was_collecting = gc.isenabled()
    gc.disable()
    try:
        jit = numba.njit(signature, nogil=True, error_model="numpy", cache=folder is not None)
        return jit(entry)
    finally:
        numba.config.CACHE_DIR = theirs
        if was_collecting:
            gc.enable()


def fingerprint(steps: Iterable[FunctionType], records: Iterable[object]) -> str:
    """A digest of the steps' files, the constants that they name, and the records' layouts."""
    files = {__file__, intrinsics.__file__, wide_tags.__file__}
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


class _Progress(event.Listener):  # type: ignore[misc]
    """Counts the steps as Numba finishes them."""

    def __init__(self, watch: Watch, steps: int) -> None:
        self._watch, self._steps, self._done = watch, steps, -1

    def on_start(self, _: Any) -> None:
        if self._done < 0:
            self._done = 0
            self._watch.compiling()

    def on_end(self, _: Any) -> None:
        self._done = min(self._done + 1, self._steps - 1)
        self._watch.progress(self._done, self._steps)
