"""The three rolls on the 2d6 table: a reaction, an offer of hire and a morale check."""

from collections.abc import Sequence
from typing import Annotated, Any, NamedTuple

from foewright.core import limits
from foewright.core.content import Content
from foewright.core.creature import Creature
from foewright.core.errors import InputError
from foewright.core.frozen import Frozen
from foewright.core.odds import Odds
from foewright.core.procedure import Procedure, Report
from foewright.core.roller import Roller
from foewright.core.shapes import Choice, FieldInfo, Integer, Json
from foewright.core.sheet import Block, Paragraph, Table, section, sheet
from foewright.core.words import listed, percent, signed
from foewright.rulesets.oed.combat import morale
from foewright.rulesets.oed.combat.shares import HALVES
from foewright.rulesets.oed.procedures.common import CREATURE, fact, sp
from foewright.rulesets.oed.tables import modifier

USUAL_FEE = 100
_ANSWERS = (
    "Takes it as an insult, and may attack.",
    "Refuses, with ill will.",
    "Is undecided; the offer can be made again.",
    "Takes the job.",
    "Takes the job eagerly.",
)

Modifier = Annotated[int, Integer(-20, 20)]
Real2d6 = Annotated[int | None, Integer(2, 12), FieldInfo("The total of your own 2d6")]
Charisma = Annotated[
    int | None, Integer(1, 30), FieldInfo("The speaker's Charisma score", aliases=("cha",))
]
ChaMod = Annotated[
    int | None,
    Integer(-20, 20),
    FieldInfo("Or the speaker's Charisma modifier", label="Cha modifier"),
]


class TableRoll(NamedTuple):
    """A roll on the 2d6 table. `outcomes` is the column to read: reactions or morale."""

    outcomes: Sequence[str]
    roll: int
    modifiers: dict[str, int]

    @property
    def bonus(self) -> int:
        return sum(self.modifiers.values())

    @property
    def row(self) -> int:
        return morale.table_row(self.roll + self.bonus)

    def report(self, title: str, success: str, data: Json, *blocks: Block | None) -> Report:
        ways = [0] * len(self.outcomes)
        dice = Odds.of("2d6")
        for total, count in dice.ways.items():
            ways[morale.table_row(total + self.bonus)] += count
        chance = sum(count for row, count in enumerate(ways) if morale.holds(row)) / dice.rolls
        rows = tuple(
            (totals, outcome, f"{count}/{dice.rolls}", percent(count / dice.rolls))
            for totals, outcome, count in zip(morale.TOTALS, self.outcomes, ways, strict=True)
        )
        terms = [f"{self.roll} rolled"]
        terms += [f"{signed(value)} {name}" for name, value in self.modifiers.items() if value]
        total, result = self.roll + self.bonus, self.outcomes[self.row]
        return Report(
            sheet(
                title,
                result,
                section("", fact("Total", f"{total} ({', '.join(terms)})"), *blocks),
                section(
                    f"Odds at {signed(self.bonus)}",
                    Table(("Total", "Result", "Ways", "Chance"), rows, "llrr"),
                    fact(f"Chance to {success}", percent(chance)),
                ),
            ),
            {
                "roll": self.roll,
                "modifier": self.bonus,
                "total": total,
                "result": result.lower(),
                **data,
                "chance": chance,
                "odds": {
                    o.lower(): n / dice.rolls for o, n in zip(self.outcomes, ways, strict=True)
                },
            },
        )


def _charisma(score: int | None, bonus: int | None) -> int:
    if score is None:
        return bonus or 0
    if bonus is not None:
        raise InputError.at("cha_mod", "give the Charisma score or its modifier, not both")
    return modifier(score)


class ReactionInput(Frozen):
    charisma: Charisma = None
    cha_mod: ChaMod = None
    modifier: Annotated[Modifier, FieldInfo("Anything else that sways it")] = 0
    roll: Real2d6 = None


def reaction(meeting: ReactionInput, roller: Roller, content: Content) -> Report:
    modifiers = {
        "Charisma": _charisma(meeting.charisma, meeting.cha_mod),
        "other": meeting.modifier,
    }
    check = TableRoll(
        morale.REACTIONS, roller.roll("Reaction", "2d6", meeting.roll, "roll"), modifiers
    )
    again = Paragraph("The party can try again.") if check.row == morale.UNCERTAIN else None
    return check.report("Reaction", "accept", {"accepted": morale.holds(check.row)}, again)


class OfferInput(Frozen):
    npc: Annotated[
        Creature[Any] | None, CREATURE, FieldInfo("Who is asked", label="NPC", positional=True)
    ] = None
    charisma: Charisma = None
    cha_mod: ChaMod = None
    quality: Annotated[Modifier, FieldInfo("How much better or worse than usual the offer is")] = 0
    fee: Annotated[int, Integer(0), FieldInfo("Silver paid on hiring")] = USUAL_FEE
    share: Annotated[str, Choice(HALVES), FieldInfo("Of treasure and XP")] = "half"
    roll: Real2d6 = None


def offer(terms: OfferInput, roller: Roller, content: Content) -> Report:
    modifiers = {"Charisma": _charisma(terms.charisma, terms.cha_mod), "quality": terms.quality}
    check = TableRoll(
        morale.REACTIONS, roller.roll("Reaction", "2d6", terms.roll, "roll"), modifiers
    )
    share = "no share" if terms.share == "none" else f"a {terms.share} share"
    return check.report(
        f"Offer to {terms.npc.name}" if terms.npc else "Offer",
        "accept",
        {"accepted": morale.holds(check.row), "fee": terms.fee, "share": terms.share},
        fact("Answer", _ANSWERS[check.row]),
        fact("Terms", f"{sp(terms.fee)} and {share} of treasure and XP"),
    )


class MoraleCheckInput(Frozen):
    npc: Annotated[
        Creature[Any] | None,
        CREATURE,
        FieldInfo("Who checks; its level is added", label="NPC", positional=True),
    ] = None
    level: Annotated[
        int | None,
        Integer(0, limits.LEVEL),
        FieldInfo("Level or Hit Dice to add; 0 leaves out an NPC's", aliases=("hd",)),
    ] = None
    modifier: Annotated[Modifier, FieldInfo("Such as -1 in darkness or a storm")] = 0
    force: Annotated[
        int | None, Integer(1), FieldInfo("How many began the fight", group="Triggers")
    ] = None
    lost: Annotated[int, Integer(0), FieldInfo("How many of them are down", group="Triggers")] = 0
    leader_dead: Annotated[bool, FieldInfo("Their leader has died", group="Triggers")] = False
    alone: Annotated[bool, FieldInfo("It has been left alone", group="Triggers")] = False
    deadly_order: Annotated[bool, FieldInfo("It is ordered into plain death", group="Triggers")] = (
        False
    )
    roll: Real2d6 = None


def morale_check(inputs: MoraleCheckInput, roller: Roller, content: Content) -> Report:
    own = inputs.npc["morale"] if inputs.npc else 0
    modifiers = {"level": own if inputs.level is None else inputs.level, "other": inputs.modifier}
    met = _triggers(inputs)
    check = TableRoll(morale.MORALE, roller.roll("Morale", "2d6", inputs.roll, "roll"), modifiers)
    is_due = bool(met) or not inputs.force  # with no force given, the Judge has called for it
    reason: Block | None = fact("Due because", listed(met)) if met else None
    if not is_due:
        reason = Paragraph(
            f"Only {inputs.lost} of {inputs.force} are lost, so they fight on. "
            "The roll counts only if the Judge calls for a check anyway."
        )
    report = check.report(
        f"Morale of {inputs.npc.name}" if inputs.npc else "Morale",
        "keep fighting",
        {
            "holds": morale.holds(check.row) or not is_due,
            "due": is_due,
            "triggered_by": met,
            "triggers": list(morale.TRIGGERS),
        },
        reason,
        fact("Check when", listed(morale.TRIGGERS, "or")),
    )
    if is_due:
        return report
    return report._replace(
        sheet=report.sheet._replace(badge="No check is due"),
        data=report.data | {"result": "no check is due"},
    )


def _triggers(inputs: MoraleCheckInput) -> list[str]:
    losses, alone = False, inputs.alone
    if inputs.lost > (inputs.force or 0):
        raise InputError.at("lost", "give the 'force' that began the fight, no smaller than this")
    if inputs.force:
        standing = inputs.force - inputs.lost
        losses = morale.lost_a_third(standing, inputs.force)
        alone |= morale.left_alone(standing, inputs.force)
    met = (losses, inputs.leader_dead, alone, inputs.deadly_order)
    return [trigger for trigger, holds in zip(morale.TRIGGERS, met, strict=True) if holds]


REACTION = Procedure("reaction", "Roll how someone takes to the party", ReactionInput, reaction)
OFFER = Procedure("offer", "Make an offer of hire", OfferInput, offer)
MORALE_CHECK = Procedure(
    "morale", "Check whether someone keeps fighting", MoraleCheckInput, morale_check
)
