"""Fights in Semiautomagic."""

from collections.abc import Sequence
from dataclasses import replace

from foewright.core.combat.combatant import Combatant
from foewright.core.combat.members import Member, or_default
from foewright.core.combat.protocol import Assumption, Combat, Estimate, Initiative, ruling
from foewright.core.combat.totals import totals
from foewright.core.content import Content
from foewright.core.words import counted, listed
from foewright.rulesets.semiautomagic.catalogues import CONDITIONS
from foewright.rulesets.semiautomagic.combat import rules
from foewright.rulesets.semiautomagic.combat.numbers import (
    SemiautomagicFightOptions,
    SemiautomagicNumbers,
)
from foewright.rulesets.semiautomagic.combat.rules import SemiautomagicFighter
from foewright.rulesets.semiautomagic.creature import SemiautomagicCreature
from foewright.rulesets.semiautomagic.tables import SAVES, SPECIALS

Members = Sequence[Member[SemiautomagicNumbers]]


class SemiautomagicCombat(
    Combat[SemiautomagicNumbers, SemiautomagicFightOptions, SemiautomagicFighter]
):
    numbers_type = SemiautomagicNumbers
    options_type = SemiautomagicFightOptions
    fighter_type = SemiautomagicFighter
    rules = rules
    initiative = Initiative(6)
    conditions = CONDITIONS
    saves = SAVES
    specials = SPECIALS
    rule_conditions = rules.RULE_CONDITIONS
    tags = rules.TAGS
    details = rules.DETAILS
    opening_distance = 30
    harm_per_damage = 0.15
    harm_name = "wounds"

    def filled_in(self, numbers: SemiautomagicNumbers, content: Content) -> SemiautomagicNumbers:
        return replace(numbers.filled_in(), will=or_default(numbers.will, numbers.usual_will))

    def by_rules(
        self,
        member: Member[SemiautomagicNumbers],
        side: int,
        options: SemiautomagicFightOptions,
        content: Content,
    ) -> Combatant[SemiautomagicFighter]:
        from foewright.rulesets.semiautomagic.combat.combatants import from_monster, from_numbers

        if isinstance(member.creature, SemiautomagicCreature):
            return from_monster(member.creature, options, content)
        return from_numbers(member.numbers, options)

    def assumptions(self, options: SemiautomagicFightOptions) -> list[Assumption]:
        found = [
            Assumption(
                "An attack hits when d6 + bonus reaches the Target, unless a defence roll reaches "
                "its DC. Damage that reaches Minimum Toughness is a Wound; Toughness, a Kill."
            ),
            ruling(f"A creature makes {counted(options.attacks, 'attack')} a round.", "attacks"),
            ruling(
                f"It makes {counted(options.defences, 'defence roll')} a round (its best of block, "
                "dodge and parry), against the first hits that could harm it.",
                "defences",
            ),
            ruling(f"A wound lowers Toughness by {options.wound_penalty}.", "wound_penalty"),
            ruling("A creature that takes a Kill is dying, and stays out of the fight."),
            ruling("One that is dominated or possessed counts as beaten until its master falls."),
            ruling(f"A Vulnerability acts throughout if it is {_present(options)}.", "exposed"),
        ]
        if options.initiative == "rules":
            found.append(ruling("Initiative is d6 + Dexterity, each creature, once.", "initiative"))
        return found

    def estimate(
        self, party: Members, foes: Members, options: SemiautomagicFightOptions
    ) -> Estimate:
        return totals(party, foes, "Level or CR")


def _present(options: SemiautomagicFightOptions) -> str:
    if options.exposed is None:
        return "Extremely Common"
    return f"to {listed(options.exposed, 'or')}" if options.exposed else "listed, and none is"


COMBAT = SemiautomagicCombat()
