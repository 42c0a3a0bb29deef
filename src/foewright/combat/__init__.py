"""Encounters: reading and saving them, their budgets, and their odds.

Numba is loaded only when a fight is simulated.
"""

from foewright.combat.balancing import balance
from foewright.combat.budgeting import budget, evening_sheets
from foewright.combat.encounter import Encounter, encounter_shape, load_encounter
from foewright.combat.odds import simulate
from foewright.combat.saving import open_encounter, save_encounter
from foewright.combat.suggesting import suggest
from foewright.simulation.tally import Cancelled, Watch

__all__ = [
    "Cancelled",
    "Encounter",
    "Watch",
    "balance",
    "budget",
    "encounter_shape",
    "evening_sheets",
    "load_encounter",
    "open_encounter",
    "save_encounter",
    "simulate",
    "suggest",
]
