"""Fights in Original Edition Delta."""

from collections.abc import Sequence

from foewright.core.combat.averages import d20_chance
from foewright.core.combat.members import Member
from foewright.core.combat.protocol import Assumption, Combat, Estimate, ruling
from foewright.core.combat.rows import PARTY
from foewright.core.combat.totals import totals
from foewright.core.content import Content
from foewright.rulesets.oed.combat.combatants import (
    OedCombatant,
    OedWeapon,
    from_npc,
    from_numbers,
)
from foewright.rulesets.oed.combat.numbers import OedFightOptions, OedNumbers
from foewright.rulesets.oed.combat.rules import NEVER, RULES, Blow, number_needed
from foewright.rulesets.oed.creature import OedCreature

XP_A_HIT_DIE = 100
SURPRISE_IN_6 = 2
#: A type of weapon's bonus, and the armor class from which on it has it.
_AGAINST_ARMOR = {"axe": (2, 5), "club": (4, 3)}

Members = Sequence[Member[OedNumbers]]


class OedCombat(Combat[OedNumbers, OedFightOptions, OedCombatant]):
    numbers_type = OedNumbers
    options_type = OedFightOptions
    rules = RULES

    def combatant(
        self, member: Member[OedNumbers], side: int, options: OedFightOptions, content: Content
    ) -> OedCombatant:
        if isinstance(member.creature, OedCreature):
            return from_npc(member.creature, side == PARTY, options)
        return from_numbers(member.numbers, side == PARTY, options)

    def aim(self, weapon: OedWeapon, target: OedCombatant, options: OedFightOptions) -> Blow:
        extra, armor = _AGAINST_ARMOR.get(weapon.type, (0, 0))
        bonus = weapon.bonus + (extra if target.armor <= armor else 0)
        return Blow(
            needed=number_needed(bonus, target.body.ac, options.criticals),
            damage=weapon.damage,
            criticals=options.criticals,
            rounds=NEVER if weapon.sweeps and not target.one_hit_die else weapon.rounds,
        )

    def worth(self, blow: Blow, target: OedCombatant) -> float:
        chance = d20_chance(blow.needed)
        return chance * max(1, blow.damage.mean) * blow.rounds.bit_count() / 2

    def surprise(self, options: OedFightOptions) -> int:
        return SURPRISE_IN_6 if options.surprise else 0

    def tells_deaths(self, options: OedFightOptions) -> bool:
        return options.death_saves

    def checks_morale(self, options: OedFightOptions) -> bool:
        return options.morale

    def assumptions(self, options: OedFightOptions) -> list[Assumption]:
        found = [
            Assumption("An attack hits when d20 + bonus + AC reaches 20, and deals at least 1."),
            ruling("All fight in melee with their best weapon; missiles are a last resort."),
        ]
        if options.initiative == "rules":
            text = "Initiative is a d6 a side, once; the party takes ties."
            found.append(Assumption(text, "initiative"))
        return found + [each for each in _SWITCHED if getattr(options, each.option)]

    def xp(self, member: Member[OedNumbers]) -> int:
        ehd = member.numbers.ehd
        return round(XP_A_HIT_DIE * (max(member.level, 1) if ehd is None else ehd))

    def estimate(self, party: Members, foes: Members, options: OedFightOptions) -> Estimate:
        xp = sum(self.xp(member) * member.count for member in foes)
        note = (
            f"XP is {XP_A_HIT_DIE} for each Equivalent Hit Die. Without an 'ehd', the level "
            "stands in for it, and counts as at least 1 (house ruling)."
        )
        return totals(party, foes, "Levels", xp, note)


_SWITCHED = (
    Assumption("Each side is surprised 2 times in 6, and then loses the first round.", "surprise"),
    Assumption(
        "A natural 1 misses. A natural 20 rolls damage twice, unless a helmet holds (3 in 6).",
        "criticals",
    ),
    Assumption("A fighter attacks foes of 1 Hit Die once for each level.", "sweep"),
    ruling("A character with no class is a fighter if its attack is its level or more.", "sweep"),
    ruling(
        "The foes check morale together, on 2d6 + their best level, at a third lost, when their "
        "leader falls and when one is left. Under 9 they are out of the fight; from 12 they "
        "check no more.",
        "morale",
    ),
    Assumption("A character at 0 hp saves against death, and is out either way.", "death_saves"),
)

COMBAT = OedCombat()
