"""A game master's workshop for monsters and NPCs.

The public names load when they are first used, so that the command line starts quickly.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from foewright.api import (
        audit,
        budget,
        build,
        build_all,
        convert,
        export,
        generate,
        group,
        rate,
        read,
        rescale,
        run,
        simulate,
        tune,
    )
    from foewright.core.creature import Creature
    from foewright.core.dice import Dice
    from foewright.core.errors import InputError
    from foewright.core.odds import Odds
    from foewright.files.bestiary import Bestiary
    from foewright.files.versioned_folder import Conflict

__version__ = "0.1.0"
__all__ = [
    "Bestiary",
    "Conflict",
    "Creature",
    "Dice",
    "InputError",
    "Odds",
    "audit",
    "budget",
    "build",
    "build_all",
    "convert",
    "export",
    "generate",
    "group",
    "rate",
    "read",
    "rescale",
    "run",
    "simulate",
    "tune",
]
_MODULES = {"Conflict": "files.versioned_folder", "Dice": "core.dice", "Odds": "core.odds"}

if not TYPE_CHECKING:

    def __getattr__(name):
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_MODULES.get(name, 'api')}"), name)
