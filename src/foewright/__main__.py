"""Starts the command line, with Python's garbage collector set for a short life."""

import gc
import os

# Creatures are many small objects with no cycles, so frequent garbage collection only costs time.
_OBJECTS_BETWEEN_COLLECTIONS = 100_000


def run() -> None:
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    # NumPy's threads for matrix algebra would spin as they wait, on cores that the fights need.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    from foewright.cli import main

    try:
        main(prog_name="foewright")
    finally:
        gc.freeze()  # or a last collection at exit takes a tenth of the command's time


if __name__ == "__main__":
    run()
