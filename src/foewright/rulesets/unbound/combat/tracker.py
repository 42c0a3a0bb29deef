"""Unbound Legends at the table: being Winded or Bloodied, and what armor stopped."""

from collections.abc import Iterator
from types import MappingProxyType

from foewright.core.combat.tracker import TrackerRules
from foewright.rulesets.unbound.combat.encounters import COMBAT
from foewright.rulesets.unbound.combat.numbers import UnboundFightOptions, UnboundNumbers
from foewright.rulesets.unbound.combat.rules import UnboundFighter, is_bloodied, is_winded


class UnboundTracker(TrackerRules[UnboundNumbers, UnboundFightOptions, UnboundFighter]):
    combat = COMBAT
    defense = MappingProxyType({"health": 1, "passive_armor": 0, "action_points": 1})
    offense = MappingProxyType({"attack": 0, "damage": 0})
    qualities = ("damage_type",)
    other_dice = ("defense", "save")

    def states(self, fighter: UnboundFighter) -> Iterator[str]:
        if is_winded(fighter):
            yield "Winded"
        if is_bloodied(fighter):
            yield "Bloodied"

    def protection(self, fighter: UnboundFighter, percent: int, less: int) -> str:
        if not (percent and less) or less != fighter.armored_defense:
            return super().protection(fighter, percent, less)
        words = (super().protection(fighter, percent, 0), f"Armored Defense {less}")
        return ", ".join(filter(None, words))


TRACKER = UnboundTracker()
