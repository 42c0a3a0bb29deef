"""Fights in Original Edition Delta."""

from collections.abc import Sequence

from foewright.core.combat.combatant import Combatant
from foewright.core.combat.fighter import PARTY
from foewright.core.combat.members import Member
from foewright.core.combat.protocol import Assumption, Combat, Estimate, Initiative, ruling
from foewright.core.combat.totals import totals
from foewright.core.content import Content
from foewright.core.dice import Dice
from foewright.rulesets.oed.catalogues import CONDITIONS
from foewright.rulesets.oed.combat import rules
from foewright.rulesets.oed.combat.fighter import DETAILS, RULE_CONDITIONS, TAGS, OedFighter
from foewright.rulesets.oed.combat.numbers import OedFightOptions, OedNumbers
from foewright.rulesets.oed.creature import OedCreature
from foewright.rulesets.oed.creature.monster import OedMonster
from foewright.rulesets.oed.tables import SAVES, SPECIALS, XP_A_HIT_DIE

SURPRISE_IN_6 = 2
Members = Sequence[Member[OedNumbers]]


class OedCombat(Combat[OedNumbers, OedFightOptions, OedFighter]):
    numbers_type = OedNumbers
    options_type = OedFightOptions
    fighter_type = OedFighter
    rules = rules
    initiative = Initiative(6, by_side=True, party_takes_ties=True)
    conditions = CONDITIONS
    saves = tuple(SAVES)
    specials = SPECIALS
    rule_conditions = RULE_CONDITIONS
    tags = TAGS
    details = DETAILS
    # House ruling: the average of the 2d6 × 10 that the rules give outdoors, in feet for yards.
    opening_distance = 70
    morale_dice = Dice.of(2, 6)

    def filled_in(self, numbers: OedNumbers, content: Content) -> OedNumbers:
        return numbers.filled_in()

    def by_rules(
        self, member: Member[OedNumbers], side: int, options: OedFightOptions, content: Content
    ) -> Combatant[OedFighter]:
        from foewright.rulesets.oed.combat.combatants import from_monster, from_npc, from_numbers
        from foewright.rulesets.oed.combat.simplified import simplified, simplified_monster

        creature = member.creature
        if isinstance(creature, OedCreature):
            combatant = from_npc(creature, side == PARTY, options)
        elif isinstance(creature, OedMonster) and options.simplified:
            combatant = simplified_monster(creature, options)
        elif isinstance(creature, OedMonster):
            combatant = from_monster(creature, options)
        else:
            combatant = from_numbers(member.numbers, side == PARTY, options, content)
        own = creature.recipe.actions if creature else member.numbers.actions
        return simplified(combatant, own, content) if options.simplified else combatant

    def needs_every_step(self, fighter: OedFighter, options: OedFightOptions) -> bool:
        return fighter.is_special

    def surprise(self, options: OedFightOptions) -> int:
        return SURPRISE_IN_6 if options.surprise else 0

    def tells_deaths(self, options: OedFightOptions) -> bool:
        return options.death_saves

    def checks_morale(self, options: OedFightOptions) -> bool:
        return options.morale

    def assumptions(self, options: OedFightOptions) -> list[Assumption]:
        found = [
            Assumption("An attack hits when d20 + bonus + AC reaches 20, and deals at least 1."),
        ]
        if options.initiative == "rules":
            text = "Initiative is a d6 a side, once; the party takes ties."
            found.append(Assumption(text, "initiative"))
        found += _RULINGS
        return found + [each for each in _SWITCHED if getattr(options, each.option)]

    def xp(self, member: Member[OedNumbers]) -> int:
        if isinstance(member.creature, OedMonster):
            return member.creature["xp"]
        ehd = member.numbers.ehd
        return round(XP_A_HIT_DIE * (max(member.level, 1) if ehd is None else ehd))

    def estimate(self, party: Members, foes: Members, options: OedFightOptions) -> Estimate:
        xp = sum(self.xp(member) * member.count for member in foes)
        note = (
            f"XP is {XP_A_HIT_DIE} for each Equivalent Hit Die. Without an 'ehd', the level "
            "stands in for it, and counts as at least 1 (house ruling)."
        )
        return totals(party, foes, "Levels", xp, note)


_RULINGS = (
    ruling(
        "Where the rules do not say how a spell or an ability works, it works as listed by "
        "`foewright rules oed abilities` and `powers`. Whoever is paralyzed, asleep, charmed or "
        "poisoned is out of the fight."
    ),
    ruling(
        "Everyone is on foot. An archer with a melee weapon shoots in the first two rounds only, "
        "and no shot strays. A thief backstabs with surprise, or after hiding in round 1."
    ),
)
_SWITCHED = (
    Assumption(
        "The first round is for spells, gazes and what can be done once, and only it is for areas. "
        "A save fails on a 1, and a dragon fights at its listed Hit Dice.",
        "simplified",
    ),
    ruling("After one save against a gaze, a creature looks away and attacks at -4.", "avert_eyes"),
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
