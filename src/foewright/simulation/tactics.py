"""What a combatant does about a target: whatever does it the most harm."""

from collections.abc import Mapping, Sequence
from typing import Any

from foewright.core import limits
from foewright.core.combat.protocol import CombatWeapon, Routine

NEVER = limits.COMBATANTS + 1


def best_routine(
    routines: Sequence[Routine[Any]], worths: Mapping[CombatWeapon, float]
) -> tuple[int, float]:
    """The place of the routine that is worth the most, the earliest of equals, and its worth."""
    totals = [sum([worths[weapon] for weapon in routine.weapons]) for routine in routines]
    most = max(totals, default=0.0)
    return (totals.index(most) if totals else 0), most


def fewest_for_area(area_worth: float, routine_worth: float) -> int:
    """How many an area attack must catch to be worth more than the routine."""
    return min(NEVER, int(routine_worth / area_worth) + 1) if area_worth > 0 else NEVER
