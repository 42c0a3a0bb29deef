"""Starfinder at the table: the words for dying, Resolve and regeneration."""

from collections.abc import Iterator
from types import MappingProxyType

from foewright.core.combat.actions import Effect
from foewright.core.combat.conditions import Condition
from foewright.core.combat.fighter import DOWN, UP
from foewright.core.combat.tracker import TrackerRules
from foewright.rulesets.starfinder.combat.encounters import COMBAT
from foewright.rulesets.starfinder.combat.fighter import (
    IMAGES_LEFT,
    IS_STABLE,
    LOSES_RESOLVE,
    NOT_REGENERATING,
    STABILIZE,
    STABILIZES,
    STAND_UP,
    STAY_IN_THE_FIGHT,
    STAYS_IN_THE_FIGHT,
    StarfinderFighter,
)
from foewright.rulesets.starfinder.combat.numbers import StarfinderFightOptions, StarfinderNumbers

_NOTES = {
    STABILIZES: "{name} spends {number} RP, and is stable.",
    LOSES_RESOLVE: "{name} is dying and loses 1 RP, which leaves {number}.",
    STAYS_IN_THE_FIGHT: "{name} spends 1 RP to stay in the fight.",
    NOT_REGENERATING: "{name} does not regenerate this turn.",
    IS_STABLE: "{name} is stable.",
    IMAGES_LEFT: "{name} has {number} of its doubles left.",
}
_PROMPTS = {
    STABILIZE: "{name} is dying, and may spend Resolve to stabilize.",
    STAY_IN_THE_FIGHT: "{name} is stable, and may spend 1 RP to get up with 1 HP.",
    STAND_UP: "{name} is prone, and may stand up with its move action.",
}


class StarfinderTracker(TrackerRules[StarfinderNumbers, StarfinderFightOptions, StarfinderFighter]):
    combat = COMBAT
    defense = MappingProxyType({"hp": 1, "eac": 10, "kac": 10})
    offense = MappingProxyType({"attack": 0, "damage": 0})
    qualities = ("type", "bypasses")
    other_dice = ("save", "recharge")
    coin = "credits"

    def states(self, fighter: StarfinderFighter) -> Iterator[str]:
        if fighter.suppressed:
            yield "regeneration stopped"
        if fighter.status == UP and not fighter.hp:
            yield "fighting on by ferocity"
        if fighter.status == DOWN and fighter.character:
            yield "stable" if fighter.stable else "dying"

    def read_out(
        self, effect: Effect, face: int, bonus: int, options: StarfinderFightOptions
    ) -> tuple[str, int]:
        rolled = f"{face + bonus} against {effect.against or 'KAC'} (natural {face})"
        if face == 20 and options.criticals:
            return f"{rolled}, a critical hit if that total hits", 2
        return rolled, 1

    def protection(self, fighter: StarfinderFighter, percent: int, less: int) -> str:
        if fighter.swarm and not percent:
            return "immune; only damage to an area can hurt a swarm"
        return super().protection(fighter, percent, less)

    def note(self, name: str, code: int, number: int) -> str:
        return _NOTES[code].format(name=name, number=number)

    def due_rule(self, name: str, rule: int) -> tuple[str, str]:
        return _PROMPTS[rule].format(name=name), ""

    def special_dice(self, condition: Condition) -> str:
        if "poison" in condition.special:
            return "1d20"
        return str(condition.ongoing or "")


TRACKER = StarfinderTracker()
