"""Fights in AD&D 2e, with the critical hits of Combat & Tactics."""

from collections.abc import Sequence

from foewright.core.combat.averages import d20_chance
from foewright.core.combat.members import Member
from foewright.core.combat.protocol import Assumption, Combat, Estimate, ruling
from foewright.core.combat.totals import totals
from foewright.core.content import Content
from foewright.core.dice import Dice
from foewright.rulesets.adnd2e.build.experience import xp_for
from foewright.rulesets.adnd2e.combat.combatants import (
    Adnd2eCombatant,
    Adnd2eWeapon,
    from_monster,
    from_numbers,
    unrolled,
)
from foewright.rulesets.adnd2e.combat.criticals.injury import severity_against
from foewright.rulesets.adnd2e.combat.numbers import Adnd2eFightOptions, Adnd2eNumbers
from foewright.rulesets.adnd2e.combat.rules import RULES, Blow
from foewright.rulesets.adnd2e.creature import Adnd2eCreature

Members = Sequence[Member[Adnd2eNumbers]]


class Adnd2eCombat(Combat[Adnd2eNumbers, Adnd2eFightOptions, Adnd2eCombatant]):
    numbers_type = Adnd2eNumbers
    options_type = Adnd2eFightOptions
    rules = RULES
    death_name = "is struck to -10"

    def combatant(
        self,
        member: Member[Adnd2eNumbers],
        side: int,
        options: Adnd2eFightOptions,
        content: Content,
    ) -> Adnd2eCombatant:
        if isinstance(member.creature, Adnd2eCreature):
            monster = member.creature
            monster = unrolled(monster, options, content) if member.count > 1 else monster
            return from_monster(monster, options, content)
        return from_numbers(member.numbers, content)

    def aim(
        self, weapon: Adnd2eWeapon, target: Adnd2eCombatant, options: Adnd2eFightOptions
    ) -> Blow:
        rated, anatomy = weapon.rated, target.anatomy
        immune = {rated.type, rated.other_type or rated.type} <= target.immune_to
        harmless = immune or weapon.plus < target.hit_only_by
        # A flat amount of damage has no dice, and is itself what a critical hit multiplies.
        bonus = weapon.damage.bonus if weapon.damage.pools else 0
        return Blow(
            thac0=weapon.thac0,
            bonus=weapon.bonus,
            dice=Dice(weapon.damage.pools, weapon.damage.bonus - bonus),
            damage_bonus=bonus,
            criticals=options.criticals and not harmless,
            charted=not rated.why_no_chart(anatomy),
            severity=rated.severity_dice(anatomy).plus(severity_against(anatomy, 0)),
            harmless=harmless,
            even_rounds_only=weapon.even_rounds_only,
        )

    def worth(self, blow: Blow, target: Adnd2eCombatant) -> float:
        chance = 0 if blow.harmless else d20_chance(blow.thac0 - target.body.ac - blow.bonus)
        return chance * max(1, blow.dice.mean + blow.damage_bonus)

    def tells_deaths(self, options: Adnd2eFightOptions) -> bool:
        return True

    def checks_morale(self, options: Adnd2eFightOptions) -> bool:
        return options.morale

    def assumptions(self, options: Adnd2eFightOptions) -> list[Assumption]:
        found = [
            Assumption(
                "An attack hits on THAC0 - AC and deals at least 1; a natural 20 always hits and "
                "a 1 never does. Each creature uses its best attack routine."
            ),
            ruling("A creature is out at 0 hp, and does not regenerate from there."),
            ruling("A monster's attacks count as +1 from 4+1 Hit Dice, to +4 from 10+1."),
        ]
        if options.initiative == "rules":
            text = "Initiative is a d10 a side each round, low first; ties are rolled again."
            found.append(ruling(text, "initiative"))
        return found + [each for each in _SWITCHED if getattr(options, each.option)]

    def xp(self, member: Member[Adnd2eNumbers]) -> int:
        if member.creature:
            return member.creature["xp"]
        return xp_for(int(member.level)) if member.numbers.xp is None else member.numbers.xp

    def estimate(self, party: Members, foes: Members, options: Adnd2eFightOptions) -> Estimate:
        xp = sum(self.xp(member) * member.count for member in foes)
        return totals(party, foes, "Levels or Hit Dice", xp)


_SWITCHED = (
    Assumption(
        "A natural 18 or more that hits by 5 doubles the damage dice, or triples them at severity "
        "13. Its injuries and bleeding are left out.",
        "criticals",
    ),
    ruling(
        "The foes check morale together, on 2d10 against their strongest one's rating: at a "
        "quarter lost (-2), at half (-4) and as their leader falls (-4). If they fail they are "
        "out of the fight.",
        "morale",
    ),
    Assumption("Monsters roll their hit points for each fight, unless those were set.", "roll_hp"),
)

COMBAT = Adnd2eCombat()
