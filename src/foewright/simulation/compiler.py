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
from foewright.core.combat.protocol import Combat
from foewright.engine.binding import Binder
from foewright.simulation import fights, intrinsics
from foewright.simulation.arrays import battle_type, row_types
from foewright.simulation.tally import Watch

#: `engine(battles, seed, first, count)` plays those fights into the battle's sums.
Engine = Callable[[Any, int, int, int], None]

#: The steps that weighing an action calls for each target. Calls to them would take half the time.
_HOT = frozenset(
    (
        *("forecast", "against_enemy", "for_ally", "_would_gain", "place_of", "suits", "can_use"),
        *("is_within", "is_in_area", "move_allowed", "most_caught", "protection", "own_protection"),
        *("_best_enemy", "_best_ally", "_area_score", "_with_tactics", "_has_time_for", "settle"),
    )
)

_lock = Lock()
_engines: dict[tuple[str, bool, str], Engine] = {}


def compiled(
    game: str,
    combat: Combat[Any, Any, Any],
    attacks_only: bool,
    watch: Watch,
    entry: Engine = fights.play_fights,
) -> Engine:
    """One of a game's two engines. `watch` is told if it is not in the cache."""
    with _lock:
        key = (game, attacks_only, entry.__name__)
        if key not in _engines:
            _engines[key] = _compile(game, combat, attacks_only, watch, entry)
        return _engines[key]


def _compile(
    game: str, combat: Combat[Any, Any, Any], attacks_only: bool, watch: Watch, entry: Engine
) -> Engine:
    types = row_types(combat.fighter_type)
    accessors = intrinsics.ACCESSORS | {"counts": fights.count_at}
    getters = {getter: intrinsics.row_getter(n, types[n]) for n, getter in accessors.items()}
    binder = Binder(combat.rules, intrinsics.REPLACEMENTS | getters, {"ATTACKS_ONLY": attacks_only})
    play = binder(entry)
    # Numba sees a change only in the outermost function's file, and tells functions apart by
    # name. So each is named for all that went into it, and each engine has a folder of its own.
    name = f"{game}_{fingerprint(binder.copies.values(), [battle_type(), *types.values()])}"
    for step in binder.copies.values():
        step.__qualname__ = f"{step.__name__}_{name}"
        if step is not play:
            register_jitable(
                error_model="numpy", forceinline=attacks_only or step.__name__ in _HOT
            )(step)
    signature = numba.void(numba.from_dtype(battle_type())[::1], *[numba.int64] * 3)
    folder = cache_folder() / "engines" / name
    with event.install_listener("numba:compile", _Progress(watch, len(binder.copies))):
        try:
            return _jit(play, signature, folder)
        except (EOFError, UnpicklingError):  # cut short, as by a full disk
            rmtree(folder, ignore_errors=True)
        except (OSError, RuntimeError):  # nothing can be written, so each process compiles anew
            pass
        return _jit(play, signature, None)


def _jit(play: Engine, signature: Any, folder: Path | None) -> Engine:
    theirs, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(folder or "")
    # Compiling makes millions of objects, and collecting them would take a sixth of its time.
    was_collecting = gc.isenabled()
    gc.disable()
    try:
        engine: Engine = numba.njit(signature, nogil=True, cache=folder is not None)(play)
    finally:
        numba.config.CACHE_DIR = theirs
        if was_collecting:
            gc.enable()
    return engine


def fingerprint(steps: Iterable[FunctionType], records: Iterable[Any]) -> str:
    """A digest of the steps' files, the constants that they name, and the records' layouts."""
    files, constants = {__file__, intrinsics.__file__}, [repr(each) for each in records]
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
