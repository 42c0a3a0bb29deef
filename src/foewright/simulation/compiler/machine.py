"""LLVM: from assembly language to machine code, and from that to a function to call."""

from collections.abc import Callable
from ctypes import CFUNCTYPE, c_int64, c_void_p

import llvmlite
from llvmlite import binding as llvm

from foewright.simulation.arrays import Rows
from foewright.simulation.compiler.translator import ENTRY


def _host() -> dict[str, str]:
    """This very processor. Plain fights take a twentieth longer in code for any of its family."""
    try:
        return {"cpu": llvm.get_host_cpu_name(), "features": llvm.get_host_cpu_features().flatten()}
    except RuntimeError:  # LLVM cannot tell on every system
        return {}


#: What machine code is made for, and by.
TARGET = f"{llvm.get_process_triple()} {_host()} llvmlite {llvmlite.__version__}"


def _processor() -> llvm.TargetMachine:
    llvm.initialize_native_target()
    llvm.initialize_native_asmprinter()
    target = llvm.Target.from_triple(llvm.get_process_triple())
    # On x86, LLVM's loader cannot place code that is independent of its position.
    addresses = "static" if target.name.startswith("x86") else "default"
    return target.create_target_machine(opt=2, reloc=addresses, jit=True, **_host())


def machine_code(assembly: str, thorough: bool, optimized: Callable[[], None]) -> bytes:
    """`thorough` is for short code: it takes twice as long, and gains a twentieth in speed.

    `optimized` is called when the work is about half done.
    """
    processor = _processor()
    module = llvm.parse_assembly(assembly, llvm.create_context())
    module.triple, module.data_layout = processor.triple, str(processor.target_data)
    module.verify()
    for level in (3, 3) if thorough else (2,):
        options = llvm.create_pipeline_tuning_options(speed_level=level)
        options.loop_unrolling, options.loop_vectorization = thorough, False
        passes = llvm.create_pass_builder(processor, options)
        passes.getModulePassManager().run(module, passes)
    optimized()
    code: bytes = processor.emit_object(module)
    return code


class Loaded:
    """Machine code in memory. Other threads run while it is being called."""

    def __init__(self, code: bytes) -> None:
        self._loader = llvm.create_mcjit_compiler(llvm.parse_assembly(""), _processor())
        self._loader.add_object_file(llvm.ObjectFileRef.from_data(code))
        self._loader.finalize_object()
        signature = CFUNCTYPE(None, c_void_p, c_int64, c_int64, c_int64)
        self._function = signature(self._loader.get_function_address(ENTRY))

    def __call__(self, battle: Rows, seed: int, first: int, count: int) -> None:
        """`battle` is an array of one record. Only the low 64 bits of `seed` count."""
        self._function(battle.ctypes.data, seed, first, count)
