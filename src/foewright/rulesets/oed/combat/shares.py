"""Dividing treasure and XP into shares, and passing on a dead NPC's belongings."""

from collections.abc import Sequence
from typing import NamedTuple

from foewright.rulesets.oed.creature import OedCreature

#: Each kind of share, counted in halves.
HALVES = {"full": 2, "half": 1, "none": 0}


def split(amount: int, halves: Sequence[int]) -> list[int]:
    """Divide `amount` into whole numbers in proportion to `halves`, which must not all be 0.

    House ruling: leftover coins go to those who lost most by rounding, and on a tie to the first
    listed.
    """
    whole = sum(halves)
    parts = [amount * each // whole for each in halves]
    shorted = sorted(range(len(halves)), key=lambda place: -(amount * halves[place] % whole))
    for place in shorted[: amount - sum(parts)]:
        parts[place] += 1
    return parts


class Bequest(NamedTuple):
    """What a dead NPC leaves. `heir` is empty if no next of kin is recorded."""

    heir: str
    belongings: tuple[str, ...]
    silver: int


def bequest(npc: OedCreature, owed: int = 0) -> Bequest:
    """All that a dead NPC carried, and any silver it was `owed`, goes to its next of kin."""
    recipe = npc.recipe
    things = (*npc.kit.arms(), *map(str, npc.kit.magic), *recipe.gear, recipe.loot)
    return Bequest(recipe.next_of_kin, tuple(filter(None, things)), recipe.silver + owed)
