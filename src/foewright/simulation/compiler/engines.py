"""A game's engines: its steps with the simulator's dice and no log, compiled and kept on disk."""

import ast
from collections.abc import Callable, Iterable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from threading import Lock
from types import FunctionType

from foewright.core.cache import cache_folder
from foewright.engine import access
from foewright.engine.binding import Binder
from foewright.files.disk import write_whole
from foewright.simulation import dice, drafts, fights
from foewright.simulation.arrays import Arrays, Rows
from foewright.simulation.compiler.expressions import Intrinsic
from foewright.simulation.compiler.instructions import Instructions
from foewright.simulation.compiler.machine import TARGET, Loaded, machine_code
from foewright.simulation.compiler.memory import Memory
from foewright.simulation.compiler.translator import translate
from foewright.simulation.compiler.values import INT, NO_VALUE, Value, Whole, constant
from foewright.simulation.tally import Watch

#: `engine(battle, seed, first, count)` plays those fights into the battle's sums.
Engine = Callable[[Rows, int, int, int], None]
#: The step that an engine is compiled from.
Entry = Callable[[fights.SimulatedBattle, int, int, int], None]
_CHECKSUM_SIZE = sha256().digest_size

_lock = Lock()
_engines: dict[tuple[object, ...], Engine] = {}


def compiled(arrays: Arrays, watch: Watch, entry: Entry = fights.play_fights) -> Engine:
    """The engine that plays these arrays. `watch` is told if it is not in the cache."""
    with _lock:
        key = (arrays.rules, arrays.attacks_only, arrays.tag_bits, entry)
        if key not in _engines:
            _engines[key] = Loaded(_cached_code(arrays, watch, entry))
        return _engines[key]


def _cached_code(arrays: Arrays, watch: Watch, entry: Entry) -> bytes:
    binder = Binder(arrays.rules, _REPLACEMENTS, {"ATTACKS_ONLY": arrays.attacks_only})
    play = binder(entry)
    path = cache_folder() / "engines" / fingerprint(binder.copies.values(), arrays.records.values())
    with suppress(OSError):
        kept = path.read_bytes()
        checksum, code = kept[:_CHECKSUM_SIZE], kept[_CHECKSUM_SIZE:]
        if checksum == sha256(code).digest():  # damaged code would end the process
            return code
    watch.compiling()
    assembly = translate(play, arrays.records, inline_all=arrays.attacks_only)
    watch.progress(1, 3)
    code = machine_code(assembly, arrays.attacks_only, lambda: watch.progress(2, 3))
    with suppress(OSError):  # where nothing can be written, each process compiles anew
        path.parent.mkdir(parents=True, exist_ok=True)
        write_whole(path, [sha256(code).digest(), code])
    return code


def fingerprint(steps: Iterable[FunctionType], records: Iterable[object]) -> str:
    """A digest of the compiler, the steps' files, the constants that they name, and the records."""
    files = set(Path(__file__).parent.glob("*.py"))
    constants = [TARGET, *map(repr, records)]
    for step in steps:
        files.add(Path(step.__code__.co_filename))
        constants.append(step.__name__)
        for name, value in step.__globals__.items():
            if isinstance(value, type):  # an enum's members, or a named tuple's fields
                value = getattr(value, "__members__", None) or getattr(value, "_fields", None)
            if not (callable(value) or isinstance(value, Intrinsic) or name.startswith("__")):
                constants.append(f"{name}={value!r}")
    texts = sorted(each.read_bytes() for each in files)
    return sha256(b"".join(texts) + "\n".join(sorted(constants)).encode()).hexdigest()[:16]


def _folded_product(code: Instructions, _: Memory, first: Value, second: Value) -> Value:
    wide = Whole(128)
    factors = (code.emit(wide, f"zext {each} to {wide}") for each in (first, second))
    product = code.calculate(ast.Mult, *factors)
    high = code.calculate(ast.RShift, product, constant(64))
    return code.convert(code.calculate(ast.BitXor, product, high), INT)


def _copy_row(code: Instructions, memory: Memory, target: Value, source: Value) -> Value:
    memory.copy(code, target, source)
    return NO_VALUE


_NEVER = Intrinsic(lambda *_: constant(False))
#: What takes the place of each function that would call a driver, or that cannot be compiled.
_REPLACEMENTS = {
    access.pick: dice.pick,
    access.draw_lot: dice.draw_lot,
    access.die: dice.die,
    access.roll: dice.roll,
    access.roll_damage: dice.roll_damage,
    **dict.fromkeys((access.tell, access.tell_morale, access.waits, access.is_read_out), _NEVER),
    dice.folded_product: Intrinsic(_folded_product),
    drafts.copy_row: Intrinsic(_copy_row),
}
