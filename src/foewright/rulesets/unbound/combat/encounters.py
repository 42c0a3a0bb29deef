"""Fights in Unbound Legends."""

from collections.abc import Sequence

from foewright.core.combat.combatant import Combatant
from foewright.core.combat.fighter import FOES, PARTY
from foewright.core.combat.members import Member
from foewright.core.combat.protocol import Assumption, Combat, Estimate, Initiative, ruling
from foewright.core.content import Content
from foewright.core.errors import InputError
from foewright.core.reports import steps_table
from foewright.core.shapes import Json
from foewright.core.sheet import Paragraph, Section, line, section
from foewright.core.words import format_number
from foewright.rulesets.unbound.catalogues import CONDITIONS
from foewright.rulesets.unbound.combat import rules
from foewright.rulesets.unbound.combat.budget import (
    EncounterValue,
    FoeGroup,
    by_level_gap,
    by_size_and_numbers,
)
from foewright.rulesets.unbound.combat.numbers import UnboundFightOptions, UnboundNumbers
from foewright.rulesets.unbound.combat.rules import UnboundFighter
from foewright.rulesets.unbound.tables import SAVES

Members = Sequence[Member[UnboundNumbers]]
_HAS_A_CHANCE = {"under": (PARTY,), "at": (PARTY, FOES), "over": (FOES,)}


class UnboundCombat(Combat[UnboundNumbers, UnboundFightOptions, UnboundFighter]):
    numbers_type = UnboundNumbers
    options_type = UnboundFightOptions
    fighter_type = UnboundFighter
    rules = rules
    initiative = Initiative(20)
    conditions = CONDITIONS
    saves = tuple(SAVES)
    tags = rules.TAGS
    harm_per_damage = 0.4
    difficulties = ("even",)
    budget_caveat = (
        "At its budget a fight has equal sides, so the party may lose half the time, and far more "
        "often against a crowd."
    )

    def filled_in(self, numbers: UnboundNumbers, content: Content) -> UnboundNumbers:
        from foewright.rulesets.unbound.combat.typical import filled_in

        return filled_in(numbers)

    def by_rules(
        self,
        member: Member[UnboundNumbers],
        side: int,
        options: UnboundFightOptions,
        content: Content,
    ) -> Combatant[UnboundFighter]:
        from foewright.rulesets.unbound.combat.combatants import from_creature, from_numbers
        from foewright.rulesets.unbound.combat.typical import filled_in
        from foewright.rulesets.unbound.creature import UnboundCreature

        if isinstance(member.creature, UnboundCreature):
            return from_creature(member.creature, options)
        return from_numbers(filled_in(member.numbers), options)

    def assumptions(self, options: UnboundFightOptions) -> list[Assumption]:
        price, die = options.defense_cost, options.defense_die
        first = "Vitality first, then Health" if options.vitality_first else "Health alone"
        found = [
            ruling(
                f"An attack costs {options.attack_cost} Action Points unless its cost is given, "
                "and hits when d20 + bonus reaches the defense. There are no critical hits.",
                "attack_cost",
            ),
            ruling(
                f"A Dodge or Block costs {price} and is declared before the attack roll. Its "
                f"1d{die} + modifier takes the place of Passive Armor if higher.",
                "defense_cost",
            ),
            ruling(
                f"After its first attack, a creature keeps {price} Action Points for each attack "
                f"it expects, up to {options.reserve}% of them. They return on its turn.",
                "reserve",
            ),
            ruling(
                f"Armored Defense comes off all damage, to {options.least_damage} at least.",
                "least_damage",
            ),
            ruling(
                f"Damage takes {first}; a creature is down at 0 Health. It is Winded on losing "
                "all its Vitality, and Bloodied at half Health or less.",
                "vitality_first",
            ),
            ruling(
                "A defense roll is d20 + attribute + skill bonus. A resistance halves damage, "
                "before Armored Defense."
            ),
            ruling(
                f"A point of Movement is {options.feet_a_move} ft. a turn. Where distance is not "
                "counted, Charge and Pounce work once, in the first round.",
                "feet_a_move",
            ),
        ]
        if options.initiative == "rules":
            found.append(ruling("Initiative is d20 + Agility, each creature, once.", "initiative"))
        return found

    def estimate(self, party: Members, foes: Members, options: UnboundFightOptions) -> Estimate:
        both = _weighings(party, foes, options)
        chosen = both[options.rule]
        names = sorted(both, key=lambda name: name != options.rule)
        data = {
            "rule": options.rule,
            **_data(chosen),
            "rules": {name: _data(both[name]) for name in names},
        }
        sections = tuple(_working(name, both[name], name == options.rule, foes) for name in names)
        if chosen.verdict == "at":
            sections = (section("", Paragraph(self.budget_caveat)), *sections)
        verdict = f"{chosen.value} against a budget of {chosen.budget}"
        if not foes:
            verdict = f"Budget {chosen.budget}"
        return Estimate(verdict, sections, data, _HAS_A_CHANCE[chosen.verdict])

    def fill(
        self, party: Members, foes: Members, options: UnboundFightOptions, difficulty: str
    ) -> float:
        weighing = _weighings(party, foes, options)[options.rule]
        return (weighing.value + 1) / (weighing.budget + 1)


def _weighings(
    party: Members, foes: Members, options: UnboundFightOptions
) -> dict[str, EncounterValue]:
    from foewright.rulesets.unbound.creature import UnboundCreature

    levels = [int(member.level) for member in party for _ in range(member.count)]
    groups = [
        FoeGroup(
            each.name,
            each.count,
            int(each.level),
            each.creature.size if isinstance(each.creature, UnboundCreature) else each.numbers.size,
            each.numbers.equipment,
        )
        for each in foes
    ]
    gap = by_level_gap(levels, groups)
    try:
        sizes = by_size_and_numbers(
            levels,
            groups,
            gear=options.gear,
            teamwork=options.teamwork,
            extra_per_ten=options.extra_per_ten,
        )
    except InputError as error:
        raise error.under("options") from None
    return {"size and numbers": sizes, "level gap": gap}


def _working(name: str, weighing: EncounterValue, chosen: bool, foes: Members) -> Section:
    of_foes = (
        line(
            ("Foes", f"{weighing.value}, which is {weighing.verdict} the budget"),
            ("Levels alone", format_number(weighing.level_sum)),
        ),
        steps_table(weighing.steps) if weighing.steps else None,
    )
    return section(
        f"By {name}" + ("" if chosen else " (the other rule)"),
        line(("Budget", str(weighing.budget))),
        steps_table(weighing.budget_steps),
        *(of_foes if foes else ()),
    )


def _data(weighing: EncounterValue) -> Json:
    return {
        "value": weighing.value,
        "budget": weighing.budget,
        "verdict": weighing.verdict,
        "level_sum": weighing.level_sum,
        "unrounded": weighing.unrounded,
        "steps": [step._asdict() for step in weighing.steps],
        "budget_steps": [step._asdict() for step in weighing.budget_steps],
    }


COMBAT = UnboundCombat()
