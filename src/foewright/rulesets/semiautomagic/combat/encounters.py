"""Fights in Semiautomagic."""

from collections.abc import Sequence

from foewright.core.combat.averages import chance_of_reaching
from foewright.core.combat.members import Member
from foewright.core.combat.protocol import Assumption, Combat, Estimate, ruling
from foewright.core.combat.totals import totals
from foewright.core.content import Content
from foewright.core.words import counted
from foewright.rulesets.semiautomagic.combat.combatants import (
    SemiautomagicCombatant,
    SemiautomagicWeapon,
    from_monster,
    from_numbers,
)
from foewright.rulesets.semiautomagic.combat.numbers import (
    SemiautomagicFightOptions,
    SemiautomagicNumbers,
)
from foewright.rulesets.semiautomagic.combat.rules import RULES, Blow
from foewright.rulesets.semiautomagic.combat.wounds import wound_regenerates
from foewright.rulesets.semiautomagic.creature import SemiautomagicCreature
from foewright.rulesets.semiautomagic.tables import CHECK_DIE

Members = Sequence[Member[SemiautomagicNumbers]]


class SemiautomagicCombat(
    Combat[SemiautomagicNumbers, SemiautomagicFightOptions, SemiautomagicCombatant]
):
    numbers_type = SemiautomagicNumbers
    options_type = SemiautomagicFightOptions
    rules = RULES
    harm_name = "wounds"

    def combatant(
        self,
        member: Member[SemiautomagicNumbers],
        side: int,
        options: SemiautomagicFightOptions,
        content: Content,
    ) -> SemiautomagicCombatant:
        if isinstance(member.creature, SemiautomagicCreature):
            return from_monster(member.creature, options)
        return from_numbers(member.numbers, options)

    def aim(
        self,
        weapon: SemiautomagicWeapon,
        target: SemiautomagicCombatant,
        options: SemiautomagicFightOptions,
    ) -> Blow:
        monster = target.monster
        resisted = monster is not None and monster.resists(weapon.brings)
        invulnerable = monster is not None and bool(monster.conditions)
        return Blow(
            bonus=weapon.bonus,
            damage=weapon.damage,
            defence_dc=weapon.defence_dc,
            immune=monster is not None and monster.is_immune(weapon.brings),
            resisted=resisted,
            regenerates=wound_regenerates(target.body.regeneration > 0, invulnerable, resisted),
        )

    def worth(self, blow: Blow, target: SemiautomagicCombatant) -> float:
        """A Wound counts 1, and a Kill 2."""
        foe = target.body
        numbers = (foe.toughness,) if blow.resisted else (foe.toughness, foe.min_toughness)
        harm = 0 if blow.immune else sum(chance_of_reaching(blow.damage, n) for n in numbers)
        return chance_of_reaching(CHECK_DIE, foe.target - blow.bonus) * harm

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
        ]
        if options.initiative == "rules":
            found.append(ruling("Initiative is d6 + Dexterity, each creature, once.", "initiative"))
        return found

    def estimate(
        self, party: Members, foes: Members, options: SemiautomagicFightOptions
    ) -> Estimate:
        return totals(party, foes, "Level or CR")


COMBAT = SemiautomagicCombat()
