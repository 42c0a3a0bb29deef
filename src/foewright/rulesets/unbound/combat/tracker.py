"""Unbound Legends at the table: Action Points, and being Winded or Bloodied."""

from collections.abc import Iterator
from types import MappingProxyType
from typing import Any

from foewright.core.combat.dice import DiceSource
from foewright.core.combat.tracker import Counter, Participant, TrackerRules
from foewright.rulesets.unbound.combat.encounters import COMBAT
from foewright.rulesets.unbound.combat.rules import (
    Blow,
    Fighter,
    cost_against,
    is_bloodied,
    is_winded,
)
from foewright.rulesets.unbound.creature import UnboundCreature


class UnboundTracker(TrackerRules):
    combat = COMBAT
    defence = MappingProxyType({"health": 1, "passive_armor": 0, "action_points": 1})
    offence = MappingProxyType({"attack": 0, "damage": 0})
    other_dice = ("defence",)
    conditions = ("prone", "grappled", "restrained", "blinded", "frightened", "poisoned")

    def enter(self, body: Fighter, cup: DiceSource) -> None:
        """How much to keep for defense is the simulator's tactic. At the table all is at hand."""
        super().enter(body, cup)
        body.action_points = body.max_action_points

    def counters(self, who: Participant) -> Iterator[Counter]:
        prices: tuple[tuple[str, int], ...] = ()
        if isinstance(creature := who.member.creature, UnboundCreature):
            harmless = [(each.name, each.cost) for each in creature.strikes if not each.damage]
            deeds = [(each.name, each.cost) for each in (*creature.actions, *creature.reactions)]
            prices = tuple((name, cost) for name, cost in (*harmless, *deeds) if cost)
        yield Counter("Action Points", who.body.max_action_points, "action_points", prices)

    def states(self, who: Participant) -> Iterator[str]:
        if is_winded(who.body):
            yield "Winded"
        if is_bloodied(who.body):
            yield "Bloodied"

    def hindrance(self, me: Participant, weapon: Any, blow: Blow, foe: Participant) -> str:
        cost = blow.cost if foe is me else cost_against(blow, foe.body)
        left = me.body.action_points
        return f"has {left} of the {cost} Action Points that this costs" if left < cost else ""

    def pay(self, me: Participant, weapon: Any) -> None:
        me.body.action_points = max(0, me.body.action_points - weapon.cost)

    def protection(self, blow: Blow, foe: Participant) -> str:
        armor = foe.body.armored_defense
        return f"Armored Defense {armor}" if armor else ""

    def undefended(self, blow: Blow, who: Participant, amount: int) -> tuple[Blow, int]:
        body: Fighter = who.body
        return blow, amount + body.armored_defense


TRACKER = UnboundTracker()
