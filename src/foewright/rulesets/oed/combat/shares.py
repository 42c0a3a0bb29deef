"""Dividing what a party wins, and what its dead leave."""

from collections.abc import Sequence
from typing import NamedTuple

from foewright.rulesets.oed.creature import OedCreature

#: Each kind of share, counted in halves.
HALVES = {"full": 2, "half": 1, "none": 0}


def split(amount: int, halves: Sequence[int]) -> list[int]:
    """Whole parts in proportion to `halves`, of which at least one is above 0.

    House ruling: the odd coins go to those rounded down the most, and among equals to the first.
    """
    whole = sum(halves)
    parts = [amount * each // whole for each in halves]
    shorted = sorted(range(len(halves)), key=lambda place: -(amount * halves[place] % whole))
    for place in shorted[: amount - sum(parts)]:
        parts[place] += 1
    return parts


class Bequest(NamedTuple):
    """`heir` is empty if no next of kin is recorded."""

    heir: str
    belongings: tuple[str, ...]
    silver: int


def bequest(npc: OedCreature, owed: int = 0) -> Bequest:
    """All that a dead NPC carried, and any silver it was `owed`, goes to its next of kin."""
    recipe = npc.recipe
    things = (*npc.kit.arms(), *map(str, npc.kit.magic), *recipe.gear, recipe.loot)
    return Bequest(recipe.next_of_kin, tuple(filter(None, things)), recipe.silver + owed)
