"""Compiles a game's steps to machine code, through LLVM.

- `engines`: which steps make up an engine, and the cache of those that have been compiled.
- `translator` and `expressions`: from the Python of those steps to LLVM's assembly language.
- `instructions`, `memory` and `values`: that language's arithmetic, its rows, and its types.
- `machine`: LLVM itself, which optimizes the assembly and loads the result.
"""
