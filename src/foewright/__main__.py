"""Starts the command line, with Python's garbage collector set for a short life."""

import gc

# Creatures are many small objects with no cycles, so frequent garbage collection only costs time.
_OBJECTS_BETWEEN_COLLECTIONS = 100_000


def run() -> None:
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    from foewright.cli import main

    try:
        main(prog_name="foewright")
    finally:
        gc.freeze()  # or a last collection at exit takes a tenth of the command's time


if __name__ == "__main__":
    run()
