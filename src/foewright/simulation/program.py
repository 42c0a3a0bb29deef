"""Has Numba compile all the steps of an engine as one program.

Left to itself, Numba makes machine code of each function, and optimizes it again with every caller
above it. Here it only types each step and writes it into one LLVM module, which is optimized once.
That takes a third of the time, and LLVM can see every call when it chooses what to inline.
"""

from collections.abc import Callable, Collection
from functools import cache
from inspect import Parameter, Signature, signature
from types import FunctionType
from typing import Any

import llvmlite.binding as llvm
from numba.core import compiler, typed_passes, untyped_passes
from numba.core.codegen import JITCodeLibrary
from numba.core.compiler_machinery import PassManager
from numba.core.registry import cpu_target
from numba.extending import intrinsic

#: The rest of Numba's passes are for arrays, closures and exceptions, which no step uses.
_PASSES = (
    untyped_passes.TranslateByteCode,
    untyped_passes.FixupArgs,
    untyped_passes.IRProcessing,
    untyped_passes.DeadBranchPrune,
    untyped_passes.GenericRewrites,
    untyped_passes.ReconstructSSA,
    typed_passes.NopythonTypeInference,
    typed_passes.PreLowerStripPhis,
    typed_passes.NativeLowering,
    typed_passes.NoPythonBackend,
)


class _Pipeline(compiler.CompilerBase):  # type: ignore[misc]
    def define_pipelines(self) -> list[Any]:
        passes = PassManager("steps")
        for each in _PASSES:
            passes.add_pass(each)
        passes.finalize()
        return [passes]


class _OptimizedOnce(JITCodeLibrary):  # type: ignore[misc]
    """Numba makes three rounds of optimizations, to prune reference counts. The steps have none."""

    def _optimize_functions(self, ll_module: Any) -> None:
        """The round for the whole module does this too."""

    def _optimize_final_module(self) -> None:
        # The steps' loops are short, so to unroll or vectorize them only makes more code.
        options = llvm.create_pipeline_tuning_options(speed_level=3)
        options.loop_unrolling = options.loop_vectorization = options.slp_vectorization = False
        passes = llvm.create_pass_builder(self.codegen._tm, options)
        passes.getModulePassManager().run(self._final_module, passes)


class Outermost(compiler.Compiler):  # type: ignore[misc]
    """The `pipeline_class` for the outermost step."""

    def define_pipelines(self) -> Any:
        self.state.library = _OptimizedOnce(self.state.targetctx.codegen(), "engine")
        self.state.library.enable_object_caching()
        return super().define_pipelines()


class _OneModule(JITCodeLibrary):  # type: ignore[misc]
    """A library that only collects: the code of every step, and the libraries that they call."""

    def __init__(self) -> None:
        super().__init__(cpu_target.target_context.codegen(), "steps")
        self.module = super().create_ir_module("steps")
        self.called: list[Any] = []

    def create_ir_module(self, name: str) -> Any:
        return self.module

    def add_ir_module(self, module: Any) -> None:
        """The code is in `module` already."""

    def add_linking_library(self, library: Any) -> None:
        self.called.append(library)


def join(steps: Collection[FunctionType], inline_all: bool, on_step: Callable[[], None]) -> None:
    """Redirect the steps' calls to each other, so that compiling the outermost compiles them all.

    The outermost must make just one call. `on_step` is called as work starts on each of the others.
    """
    library = _OneModule()
    flags = compiler.Flags()
    flags.no_compile = flags.no_cpython_wrapper = flags.no_cfunc_wrapper = True
    flags.error_model, flags.forceinline = "numpy", inline_all

    @cache
    def lowered(step: FunctionType, types: tuple[Any, ...]) -> Any:
        on_step()
        contexts = cpu_target.typing_context, cpu_target.target_context
        return compiler.compile_extra(*contexts, step, types, None, flags, {}, library, _Pipeline)

    calls = {step: _call_to(step, lowered, library) for step in steps}
    for step in steps:
        names = step.__globals__
        names |= {name: calls[each] for name, each in names.items() if type(each) is FunctionType}


def _call_to(step: FunctionType, lowered: Callable[..., Any], library: _OneModule) -> Any:
    def typer(_: Any, *types: Any) -> Any:
        result = lowered(step, types)

        def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
            if builder.module is library.module:
                # LLVM may then change how it is called, and drop it once it is inlined.
                library.module.get_global(result.fndesc.mangled_name).linkage = "internal"
            else:  # the outermost step's call, which is the last to be written
                context.active_code_library.add_ir_module(library.module)
                context.add_linking_libs(library.called)
            return context.call_internal(builder, result.fndesc, signature, arguments)

        return result.signature, emit

    # Numba would gather `*types` into one tuple, so the typer claims the step's own parameters.
    own = signature(step).parameters.values()
    vars(typer)["__signature__"] = Signature([Parameter("_", Parameter.POSITIONAL_ONLY), *own])
    typer.__name__ = step.__name__
    return intrinsic(typer)
