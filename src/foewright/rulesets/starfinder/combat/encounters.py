"""Fights in Starfinder."""

from foewright.core.combat.averages import d20_chance, mean_past
from foewright.core.combat.members import Member
from foewright.core.combat.protocol import Assumption, Combat, Estimate, ruling
from foewright.core.combat.rows import PARTY
from foewright.core.content import Content
from foewright.core.explained import total
from foewright.rulesets.starfinder.combat import budget
from foewright.rulesets.starfinder.combat.aiming import aim
from foewright.rulesets.starfinder.combat.budget import Members
from foewright.rulesets.starfinder.combat.combatants import (
    StarfinderCombatant,
    StarfinderWeapon,
    from_creature,
    from_numbers,
)
from foewright.rulesets.starfinder.combat.numbers import StarfinderFightOptions, StarfinderNumbers
from foewright.rulesets.starfinder.combat.rules import RULES, Blow
from foewright.rulesets.starfinder.creature import StarfinderCreature
from foewright.rulesets.starfinder.tables.arrays import XP


class StarfinderCombat(Combat[StarfinderNumbers, StarfinderFightOptions, StarfinderCombatant]):
    numbers_type = StarfinderNumbers
    options_type = StarfinderFightOptions
    rules = RULES
    death_name = "is killed outright"
    difficulties = tuple(budget.DIFFICULTIES)
    usual_difficulty = "average"

    def combatant(
        self,
        member: Member[StarfinderNumbers],
        side: int,
        options: StarfinderFightOptions,
        content: Content,
    ) -> StarfinderCombatant:
        if isinstance(member.creature, StarfinderCreature):
            return from_creature(member.creature, options, content)
        return from_numbers(member.numbers, side == PARTY, options, content)

    def aim(
        self, weapon: StarfinderWeapon, target: StarfinderCombatant, options: StarfinderFightOptions
    ) -> Blow:
        return aim(weapon, target, options.criticals)

    def worth(self, blow: Blow, target: StarfinderCombatant) -> float:
        foe = target.body
        if blow.area:
            saves = d20_chance(blow.dc - foe.reflex)
            halved = 0 if foe.evasion else _mean_through(blow, 0.5)
            return (1 - saves) * _mean_through(blow, 1) + saves * halved
        if blow.automatic:
            return _mean_through(blow, 1)
        needed = (foe.eac if blow.against_eac else foe.kac) - blow.bonus
        critical = 0.05 if blow.criticals and needed <= 20 else 0
        plain = d20_chance(needed) - critical
        return plain * _mean_through(blow, 1) + critical * _mean_through(blow, 2)

    def tells_deaths(self, options: StarfinderFightOptions) -> bool:
        return True

    def area_percent(self, options: StarfinderFightOptions) -> int:
        return options.area_share

    def assumptions(self, options: StarfinderFightOptions) -> list[Assumption]:
        found = [
            Assumption(
                "Energy damage is aimed at EAC and all else at KAC. Immunity, vulnerability, DR "
                "and resistance apply to each hit. Stamina goes before Hit Points."
            ),
            ruling(
                f"A breath weapon catches {options.area_share}% of the other side, rounded up, "
                "and is used whenever it is charged and deals more than attacking would.",
                "area_share",
            ),
            ruling("A creature at 0 HP stays down: none spends Resolve or regenerates from there."),
        ]
        if options.initiative == "rules":
            found.append(ruling("Initiative is d20 + bonus, each creature, once.", "initiative"))
        return found + [each for each in _SWITCHED if getattr(options, each.option)]

    def xp(self, member: Member[StarfinderNumbers]) -> int:
        return budget.xp_of(member)

    def estimate(self, party: Members, foes: Members, options: StarfinderFightOptions) -> Estimate:
        return budget.estimate(party, foes)

    def fill(
        self, party: Members, foes: Members, options: StarfinderFightOptions, difficulty: str
    ) -> float:
        allowed = XP[budget.cr_at(int(total(budget.apl_steps(party))), difficulty)]
        return sum(self.xp(member) * member.count for member in foes) / allowed


def _mean_through(blow: Blow, times: float) -> float:
    """The mean that gets through when a roll of the damage counts this many times."""
    halves = [(blow.percent, blow.reduction), (blow.other_percent, blow.other_reduction)]
    parts = halves[: 1 + blow.split]
    scaled = [(times * percent / 100 / len(parts), reduction) for percent, reduction in parts]
    return sum([by * mean_past(blow.damage, reduction / by) for by, reduction in scaled if by])


_SWITCHED = (
    Assumption(
        "A natural 20 that also reaches the AC rolls damage twice. Critical effects are left out.",
        "criticals",
    ),
    Assumption(
        "A creature takes a full attack (two at -4) or its multiattack whenever that deals more "
        "on average to its first target.",
        "full_attacks",
    ),
)

COMBAT = StarfinderCombat()
