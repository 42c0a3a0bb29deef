"""Semiautomagic at the table: worn Toughness, Regeneration, and exposure to a Vulnerability."""

from collections.abc import Iterator, Sequence
from types import MappingProxyType

from foewright.core.combat.actions import Effect
from foewright.core.combat.conditions import Condition
from foewright.core.combat.fighter import NONE
from foewright.core.combat.members import Member
from foewright.core.combat.tracker import TrackerRules
from foewright.core.words import counted
from foewright.rulesets.semiautomagic.combat.encounters import COMBAT
from foewright.rulesets.semiautomagic.combat.exposure import exposure
from foewright.rulesets.semiautomagic.combat.numbers import (
    SemiautomagicFightOptions,
    SemiautomagicNumbers,
)
from foewright.rulesets.semiautomagic.combat.rules import (
    NO_IMMUNE,
    NO_INVULNERABLE,
    SemiautomagicFighter,
)
from foewright.rulesets.semiautomagic.creature import SemiautomagicCreature
from foewright.rulesets.semiautomagic.tables import BASE_DEFENSE_DC


class SemiautomagicTracker(
    TrackerRules[SemiautomagicNumbers, SemiautomagicFightOptions, SemiautomagicFighter]
):
    combat = COMBAT
    attack_die = save_die = 6
    defense = MappingProxyType({"toughness": 1})
    offense = MappingProxyType({"attack": 0, "damage": 0})
    qualities = ("type", "material", "magic", "location", "artifact", "specific", "unique")
    other_dice = ("defense",)

    def states(self, fighter: SemiautomagicFighter) -> Iterator[str]:
        worn = fighter.wounds * fighter.wound_penalty + fighter.lost_endurance
        if fighter.host != NONE:
            yield "with its host's Toughness"
        elif worn:
            yield f"Toughness {fighter.toughness - worn}/{fighter.min_toughness - worn}"
        if fighter.regeneration and fighter.lasting:
            yield f"{counted(fighter.lasting, 'wound')} past regenerating"
        if drained := fighter.lost_endurance + fighter.lost_spirit + fighter.lost_other:
            yield f"{drained} ability damage"

    def conditions_for(self, member: Member[SemiautomagicNumbers]) -> Sequence[Condition]:
        if not isinstance(member.creature, SemiautomagicCreature):
            return ()
        return [exposure(each) for each in member.creature.vulnerabilities]

    def read_out(
        self, effect: Effect, face: int, bonus: int, options: SemiautomagicFightOptions
    ) -> tuple[str, int]:
        if effect.against:
            return f"{face + bonus} against {effect.against} (natural {face})", 1
        dc = BASE_DEFENSE_DC + (effect.bonus or 0) + effect.details.get("defence_dc", 0)
        return f"{face + bonus} to hit (natural {face}), DC {dc} to defend", 1

    def protection(self, fighter: SemiautomagicFighter, percent: int, less: int) -> str:
        if not percent:
            return "" if fighter.tags & NO_IMMUNE else "Immune"
        if percent < 100:
            return "" if fighter.tags & NO_INVULNERABLE else "Invulnerable"
        return super().protection(fighter, percent, less)


TRACKER = SemiautomagicTracker()
