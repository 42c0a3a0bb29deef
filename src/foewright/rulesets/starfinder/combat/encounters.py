"""Fights in Starfinder."""

from foewright.core.combat.combatant import Combatant
from foewright.core.combat.fighter import PARTY
from foewright.core.combat.members import Member
from foewright.core.combat.protocol import Assumption, Combat, Estimate, Initiative, ruling
from foewright.core.content import Content
from foewright.core.explained import total
from foewright.core.words import slug
from foewright.rulesets.starfinder.catalogues.abilities import FIGHTER_RULES
from foewright.rulesets.starfinder.catalogues.conditions import CONDITIONS, SAVES, SPECIALS
from foewright.rulesets.starfinder.combat import budget, rules
from foewright.rulesets.starfinder.combat.budget import Members
from foewright.rulesets.starfinder.combat.fighter import RULE_CONDITIONS, TAGS, StarfinderFighter
from foewright.rulesets.starfinder.combat.numbers import StarfinderFightOptions, StarfinderNumbers
from foewright.rulesets.starfinder.tables.arrays import XP


class StarfinderCombat(Combat[StarfinderNumbers, StarfinderFightOptions, StarfinderFighter]):
    numbers_type = StarfinderNumbers
    options_type = StarfinderFightOptions
    fighter_type = StarfinderFighter
    rules = rules
    initiative = Initiative(20)
    conditions = CONDITIONS
    saves = SAVES
    specials = SPECIALS
    rule_conditions = RULE_CONDITIONS
    tags = TAGS
    difficulties = tuple(budget.DIFFICULTIES)
    usual_difficulty = "average"

    def filled_in(self, numbers: StarfinderNumbers, content: Content) -> StarfinderNumbers:
        from foewright.rulesets.starfinder.combat.typical import filled_in

        return filled_in(numbers, content)

    def by_rules(
        self,
        member: Member[StarfinderNumbers],
        side: int,
        options: StarfinderFightOptions,
        content: Content,
    ) -> Combatant[StarfinderFighter]:
        from foewright.rulesets.starfinder.combat.combatants import from_creature, from_numbers
        from foewright.rulesets.starfinder.creature import StarfinderCreature

        if isinstance(member.creature, StarfinderCreature):
            return from_creature(member.creature, options)
        return from_numbers(member.numbers, side == PARTY, options, content)

    def with_weapons(
        self,
        member: Member[StarfinderNumbers],
        side: int,
        options: StarfinderFightOptions,
        content: Content,
    ) -> Combatant[StarfinderFighter]:
        """Class features change a character's weapons, so `by_rules` has them all."""
        return self.by_rules(member, side, options, content)

    def tells_deaths(self, options: StarfinderFightOptions) -> bool:
        return True

    def needs_every_step(self, fighter: StarfinderFighter, options: StarfinderFightOptions) -> bool:
        has_rule = any(getattr(fighter, slug(name)) for name in FIGHTER_RULES)
        return bool(fighter.tracks_dying or fighter.regeneration or has_rule)

    def assumptions(self, options: StarfinderFightOptions) -> list[Assumption]:
        found = list(_ALWAYS)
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


_ALWAYS = (
    Assumption(
        "Energy damage is aimed at EAC and all else at KAC. Immunity, vulnerability, DR and "
        "resistance apply to each hit. Stamina goes before Hit Points."
    ),
    ruling("The ground is open and lit. Nobody takes cover, flanks, or runs out of ammunition."),
    ruling("A held creature fights on, and does not try to escape. A prone one stands up."),
    ruling(
        "A spell that takes a round to cast works at once. Some spells are simplified: see "
        "the rules topic 'spell effects'."
    ),
    ruling("Some class features are simplified: see the rules topic 'powers'."),
)
_SWITCHED = (
    Assumption(
        "A natural 20 that also reaches the AC rolls damage twice, and has its critical effect.",
        "criticals",
    ),
    Assumption(
        "A creature takes a full attack (two at -4) or its multiattack whenever that deals more "
        "on average to its first target.",
        "full_attacks",
    ),
    ruling(
        "A shot, a spell or closing on a longer reach provokes an attack, whose damage spoils "
        "the spell. A guarded step avoids it, with a move to spare and against a reach of 5 feet.",
        "opportunity",
    ),
    ruling(
        "A dying character with Resolve Points stabilizes, and gets up if that leaves enough to "
        "stabilize again. A creature with a stat block dies at 0 HP.",
        "resolve",
    ),
)

COMBAT = StarfinderCombat()
