"""Compiles the engine for a game with Numba, and keeps the result on disk."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from pickle import UnpicklingError
from threading import Lock
from types import FunctionType
from typing import Any

import numba
from numba.core import event
from numba.core.caching import FunctionCache
from numba.extending import overload, register_jitable

from foewright.core.combat import dice
from foewright.core.combat.rows import Rules
from foewright.files.index import cache_folder
from foewright.simulation.dice import fast_damage, fast_die, fast_roll
from foewright.simulation.engine import Engine, make_engine

# Nothing is allocated in a fight, so arrays need no reference counts (`_nrt`).
_FLAGS = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}
_STAND_INS: dict[Any, Any] = {
    dice.die: fast_die,
    dice.roll: fast_roll,
    dice.roll_damage: fast_damage,
}

_lock = Lock()
_engines: dict[str, Any] = {}
_known: set[Callable[..., Any]] = set()


def compiled(
    game: str, rules: Rules, arguments: tuple[Any, ...], on_compile: Callable[[], None]
) -> Engine:
    """The game's engine, ready for such arguments. `on_compile` is told if that takes a while."""
    with _lock:
        if game not in _engines:
            engine = _dispatcher(game, make_engine(rules))
            # A cache that cannot be saved fails only after the engine is made and in place.
            with event.install_listener("numba:compile", _Announcer(on_compile)), suppress(OSError):
                engine.compile(tuple(map(numba.typeof, arguments)))
            _engines[game] = engine
        found: Engine = _engines[game]
        return found


def _dispatcher(game: str, fights: Engine) -> Any:
    functions = list(_reached(fights, set()))
    # Numba's cache sees a change only in the outermost function's file, and tells functions
    # apart by name. So each closure is named for its game and for the source of all it reaches.
    digest = _fingerprint(functions)
    for function in functions:
        if function.__closure__:
            function.__qualname__ = f"{function.__name__}_{game}_{digest}"
        if function not in _known and function is not fights:
            _known.add(function)
            _teach(function)
    engine = numba.njit(nogil=True, **_FLAGS)(fights)
    theirs, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(cache_folder() / "engines")
    with suppress(RuntimeError):  # no folder can be written, so each process compiles anew
        engine._cache = _QuickCache(fights)
    numba.config.CACHE_DIR = theirs
    return engine


def _fingerprint(functions: list[FunctionType]) -> str:
    """Of the functions' files, and of the constants that they name from other files."""
    sources = sorted({function.__code__.co_filename for function in functions})
    constants = [each for function in functions for each in _named(function) if type(each) is int]
    texts = [Path(source).read_bytes() for source in sources]
    return sha256(b"".join(texts) + repr(constants).encode()).hexdigest()[:16]


def _teach(function: Callable[..., Any]) -> None:
    """Let compiled code call a plain function."""
    flags = {**_FLAGS, "forceinline": True}
    if function in _STAND_INS:
        overload(function, jit_options=flags, strict=False)(lambda *_: _STAND_INS[function])
    else:
        register_jitable(**flags)(function)


def _reached(function: Any, seen: set[Any]) -> Iterator[FunctionType]:
    """A function and all those that it calls by name, however deep."""
    if not isinstance(function, FunctionType) or function in seen:
        return
    seen.add(function)
    yield function
    enclosed = [cell.cell_contents for cell in function.__closure__ or ()]
    for each in (*_named(function), *enclosed, _STAND_INS.get(function)):
        yield from _reached(each, seen)


def _named(function: FunctionType) -> list[Any]:
    return [function.__globals__.get(name) for name in function.__code__.co_names]


class _QuickCache(FunctionCache):  # type: ignore[misc]
    """Before it reads a cache, Numba imports all that it can compile, which is a third of a
    simulation's start-up. Machine code that allocates nothing needs none of it."""

    def load_overload(self, signature: Any, target_context: Any) -> Any:
        try:
            return self._load_overload(signature, target_context)
        except (EOFError, UnpicklingError):  # cut short, as by a full disk: compile anew
            self.flush()
            return None


class _Announcer(event.Listener):  # type: ignore[misc]
    def __init__(self, announce: Callable[[], None]) -> None:
        self._pending = [announce]

    def on_start(self, _: Any) -> None:
        if self._pending:
            self._pending.pop()()

    def on_end(self, _: Any) -> None:
        pass
