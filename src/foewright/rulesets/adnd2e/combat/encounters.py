"""Fights in AD&D 2e, with the critical hits of Combat & Tactics."""

from collections.abc import Sequence

from foewright.core.combat.combatant import Combatant
from foewright.core.combat.members import Member
from foewright.core.combat.protocol import Assumption, Combat, Estimate, Initiative, ruling
from foewright.core.combat.totals import totals
from foewright.core.content import Content
from foewright.core.dice import Dice
from foewright.rulesets.adnd2e.catalogues import CONDITIONS
from foewright.rulesets.adnd2e.combat import rules, state
from foewright.rulesets.adnd2e.combat.numbers import Adnd2eFightOptions, Adnd2eNumbers
from foewright.rulesets.adnd2e.combat.state import Adnd2eFighter
from foewright.rulesets.adnd2e.tables.effects import OWN_RULES, SAVE_NAMES

Members = Sequence[Member[Adnd2eNumbers]]


class Adnd2eCombat(Combat[Adnd2eNumbers, Adnd2eFightOptions, Adnd2eFighter]):
    numbers_type = Adnd2eNumbers
    options_type = Adnd2eFightOptions
    fighter_type = Adnd2eFighter
    rules = rules
    initiative = Initiative(10, by_side=True, each_round=True, low_first=True)
    conditions = CONDITIONS
    saves = SAVE_NAMES
    specials = OWN_RULES
    rule_conditions = state.RULE_CONDITIONS
    tags = state.TAGS
    details = state.DETAILS
    morale_dice = Dice.of(2, 10)

    def filled_in(self, numbers: Adnd2eNumbers, content: Content) -> Adnd2eNumbers:
        from foewright.rulesets.adnd2e.combat.typical import filled_in

        return filled_in(numbers, content)

    def by_rules(
        self,
        member: Member[Adnd2eNumbers],
        side: int,
        options: Adnd2eFightOptions,
        content: Content,
    ) -> Combatant[Adnd2eFighter]:
        from foewright.rulesets.adnd2e.combat.combatants import (
            from_class,
            from_monster,
            from_numbers,
            unrolled,
        )
        from foewright.rulesets.adnd2e.creature import Adnd2eCreature

        if isinstance(member.creature, Adnd2eCreature):
            monster = member.creature
            monster = unrolled(monster, options, content) if member.count > 1 else monster
            return from_monster(monster, options, content)
        if member.numbers.class_ and member.numbers.level:
            return from_class(member.numbers, options, content)
        return from_numbers(member.numbers, options, content)

    def needs_every_step(self, fighter: Adnd2eFighter, options: Adnd2eFightOptions) -> bool:
        injures = options.criticals and options.injuries
        return injures or options.casting_times or fighter.regeneration > 0

    def adds_delays(self, options: Adnd2eFightOptions) -> bool:
        return options.casting_times

    def tells_deaths(self, options: Adnd2eFightOptions) -> bool:
        return True

    def checks_morale(self, options: Adnd2eFightOptions) -> bool:
        return options.morale

    def assumptions(self, options: Adnd2eFightOptions) -> list[Assumption]:
        found = [
            Assumption(
                "An attack hits on THAC0 - AC and deals at least 1; a natural 20 always hits and "
                "a 1 never does. A melee attack always hits the helpless."
            ),
            ruling(
                "A creature is down at 0 hp and dead at -10. One that regenerates gets up "
                "again, and dies only of fire or acid."
            ),
            ruling("A monster's attacks count as +1 from 4+1 Hit Dice, to +4 from 10+1."),
            ruling("A spell is lost if its caster was hit or failed a save earlier in the round."),
            ruling(
                "A thief backstabs once in a fight. The first to face a gaze meets it, and after "
                "that each foe does in 1 round of 5."
            ),
        ]
        if options.initiative == "rules" and options.casting_times:
            text = (
                "Initiative is a d10 a side each round, low first. Each creature adds the casting "
                "time of its highest spell, or else its weapon's speed. The party takes ties."
            )
            found.append(ruling(text, "casting_times"))
        elif options.initiative == "rules":
            text = "Initiative is a d10 a side each round, low first; ties are rolled again."
            found.append(ruling(text, "initiative"))
        return found + [each for each in _SWITCHED if getattr(options, each.option)]

    def xp(self, member: Member[Adnd2eNumbers]) -> int:
        from foewright.rulesets.adnd2e.build.experience import xp_for

        if member.creature:
            return member.creature["xp"]
        return xp_for(int(member.level)) if member.numbers.xp is None else member.numbers.xp

    def estimate(self, party: Members, foes: Members, options: Adnd2eFightOptions) -> Estimate:
        xp = sum(self.xp(member) * member.count for member in foes)
        return totals(party, foes, "Levels or Hit Dice", xp)


_SWITCHED = (
    Assumption(
        "A natural 18 or more that hits by 5 doubles the damage dice, or triples them at severity "
        "13.",
        "criticals",
    ),
    ruling(
        "A critical hit injures as its chart says, from the front. Unless told otherwise, a "
        "humanoid has armor from AC 8 and a helm from AC 5. The stunned lose their turns.",
        "injuries",
    ),
    Assumption("50 damage at once kills, unless a save against death is made.", "massive_damage"),
    ruling(
        "The foes check morale together, on 2d10 against their strongest one's rating: at a "
        "quarter lost (-2), at half (-4) and as their leader falls (-4). If they fail they are "
        "out of the fight.",
        "morale",
    ),
    Assumption("Monsters roll their hit points for each fight, unless those were set.", "roll_hp"),
)

COMBAT = Adnd2eCombat()
