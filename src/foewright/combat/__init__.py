"""Encounters: reading and saving them, their budgets, and their odds.

Numba is loaded only when a fight is simulated.
"""

from typing import TYPE_CHECKING

from foewright.combat.balancing import balance
from foewright.combat.budgeting import budget, evening_sheets
from foewright.combat.day import Day, load_day
from foewright.combat.day_odds import booklet, simulate_day
from foewright.combat.encounter import Encounter, encounter_shape, load_encounter
from foewright.combat.odds import simulate
from foewright.combat.party import party_report
from foewright.combat.resting import rest
from foewright.combat.saving import open_encounter, save_encounter
from foewright.simulation.tally import Cancelled, Watch

if TYPE_CHECKING:
    from foewright.combat.suggesting import suggest
else:

    def __getattr__(name):
        """Suggesting needs the generators, which most uses of an encounter do not."""
        if name != "suggest":
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from foewright.combat.suggesting import suggest

        return suggest


__all__ = [
    "Cancelled",
    "Day",
    "Encounter",
    "Watch",
    "balance",
    "booklet",
    "budget",
    "encounter_shape",
    "evening_sheets",
    "load_day",
    "load_encounter",
    "open_encounter",
    "party_report",
    "rest",
    "save_encounter",
    "simulate",
    "simulate_day",
    "suggest",
]
