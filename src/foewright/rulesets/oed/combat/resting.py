"""Recovering between fights."""

from typing import Any

from foewright.core.combat.members import Member
from foewright.core.combat.wear import Rest, Resting
from foewright.rulesets.oed.creature import OedCreature
from foewright.rulesets.oed.tables import modifier


def _constitution(member: Member[Any]) -> int:
    """Only an NPC that was built from a recipe has a score."""
    npc = member.creature
    return modifier(npc["con"]) if isinstance(npc, OedCreature) else 0


RESTING = Resting(
    rests=(
        Rest("short", "A short rest: nothing comes back"),
        Rest("night", "A night: spells and daily uses", renews=True, house_ruling=True),
        Rest(
            "week",
            "A week of full rest: spells, and 1 hp a level plus the Constitution bonus",
            per_level=1,
            bonus=_constitution,
            renews=True,
        ),
    ),
    injuries=("drained", "armor ruined", "petrified"),
)
