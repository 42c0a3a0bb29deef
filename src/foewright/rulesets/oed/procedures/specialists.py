"""Hiring specialists, sages and alchemists."""

from dataclasses import replace
from typing import Annotated, Literal

from foewright.core.content import Content
from foewright.core.errors import InputError
from foewright.core.frozen import Frozen
from foewright.core.procedure import Procedure, Report
from foewright.core.roller import Roller
from foewright.core.shapes import FieldInfo, Integer, Text
from foewright.core.sheet import Paragraph, section, sheet
from foewright.core.words import counted, normalize, quoted
from foewright.rulesets.oed import RULESET
from foewright.rulesets.oed.build import build_npc
from foewright.rulesets.oed.catalogues import GEAR
from foewright.rulesets.oed.options import GeneratorOptions
from foewright.rulesets.oed.procedures.common import fact, sp

DAILY_WAGE = 10
WEEK = 7
#: Research takes 1d6 of these units, by topic and answer.
_RESEARCH_UNITS = {
    ("general", "known"): "hour",
    ("general", "invented"): "day",
    ("specific", "known"): "day",
    ("specific", "invented"): "week",
}
#: The gear entry for each name of a potion that an alchemist always sells.
_STOCK = {
    "healing": "healing potion",
    "healing potion": "healing potion",
    "potion of healing": "healing potion",
    "mithridate": "mithridate",
    "neutralize poison": "mithridate",
}

Wage = Annotated[int, Integer(0, 1_000_000), FieldInfo("Silver a day")]


class SpecialistInput(Frozen):
    trade: Annotated[
        str | None,
        Text(suggestions=("sage", "alchemist", "armorer", "guide", "scribe")),
        FieldInfo("The work wanted", positional=True),
    ] = None
    days: Annotated[int, Integer(1, 100_000), FieldInfo("For how long")] = 1
    wage: Wage = DAILY_WAGE


def specialist(job: SpecialistInput, roller: Roller, content: Content) -> Report:
    recipe = RULESET.generate(GeneratorOptions(level=0), roller.rng, content)
    npc = build_npc(replace(recipe, trade=job.trade or recipe.trade, share="none"), content)
    cost = job.days * job.wage
    return Report(
        sheet(
            f"Specialist: {npc.recipe.trade}",
            sp(cost),
            section(
                "",
                Paragraph(RULESET.roster_line(npc)),
                fact("Wage", f"{sp(job.wage)} a day for {counted(job.days, 'day')}"),
                Paragraph("A specialist will not enter a dungeon or any other dangerous place."),
            ),
        ),
        {"name": npc.name, "trade": npc.recipe.trade, "days": job.days, "cost": cost},
        (npc,),
    )


class SageInput(Frozen):
    task: Annotated[
        Literal["research", "identify"],
        FieldInfo("Study a topic, or a magic item", positional=True),
    ] = "research"
    topic: Annotated[Literal["general", "specific"], FieldInfo("How narrow the question is")] = (
        "general"
    )
    answer: Annotated[
        Literal["known", "invented"], FieldInfo("Whether the Judge has it or must make it up")
    ] = "known"
    properties: Annotated[
        int, Integer(1, 100), FieldInfo("Properties or command words to identify")
    ] = 1
    wage: Wage = DAILY_WAGE
    roll: Annotated[int | None, Integer(1, 6), FieldInfo("Your own d6 for research")] = None


def sage(question: SageInput, roller: Roller, content: Content) -> Report:
    if question.task == "identify":
        if question.roll:
            raise InputError.at("roll", "identifying takes no roll")
        time, unit = question.properties, "day"
        work = "Each day reveals one property or command word."
    else:
        if question.properties > 1:
            raise InputError.at("properties", "this is for the task 'identify'")
        unit = _RESEARCH_UNITS[question.topic, question.answer]
        time = roller.roll(f"{unit.title()}s of research", "1d6", question.roll, "roll")
        work = f"A {question.topic} topic whose answer is {question.answer} takes 1d6 {unit}s."
    days = {"hour": 1, "day": time, "week": time * WEEK}[unit]
    cost = days * question.wage
    ruling = " (house ruling: part of a day is paid in full)" if unit == "hour" else ""
    return Report(
        sheet(
            f"Sage: {question.task}",
            counted(time, unit),
            section(
                "",
                Paragraph(work),
                fact("Cost", f"{sp(cost)} for {counted(days, 'day')}{ruling}"),
            ),
        ),
        {"task": question.task, "time": time, "unit": unit + "s", "days": days, "cost": cost},
    )


class AlchemistInput(Frozen):
    potion: Annotated[
        str, Text(suggestions=("healing", "mithridate")), FieldInfo("What to brew", positional=True)
    ] = "healing"
    doses: Annotated[int, Integer(1, 1000), FieldInfo("How many")] = 1
    sample: Annotated[bool, FieldInfo("The party has a sample of an unlisted potion")] = False
    price: Annotated[
        int | None, Integer(0), FieldInfo("Silver a dose, if not the listed price")
    ] = None


def alchemist(order: AlchemistInput, roller: Roller, content: Content) -> Report:
    name, price, effect = order.potion, order.price, "The Judge decides whether the copy works"
    if stock := _STOCK.get(normalize(order.potion)):
        listed = content[GEAR][stock]
        name, price, effect = listed.name, listed.price if price is None else price, listed.summary
    elif not order.sample:
        cause = f"only healing and mithridate are listed; {quoted(name)} needs a 'sample' to copy"
        raise InputError.at("potion", cause)
    cost = None if price is None else price * order.doses
    return Report(
        sheet(
            f"Alchemist: {name}",
            counted(order.doses, "dose"),
            section(
                "",
                fact("Time", f"{counted(order.doses, 'week')}, at a week a dose"),
                fact("Cost", "none is listed, so the Judge names it" if cost is None else sp(cost)),
                fact("Effect", effect),
            ),
        ),
        {"potion": name, "doses": order.doses, "days": order.doses * WEEK, "cost": cost},
    )


SPECIALIST = Procedure(
    "specialist",
    "Hire a level 0 specialist by the day",
    SpecialistInput,
    specialist,
    makes_creatures=True,
)
SAGE = Procedure("sage", "Have a sage research a topic or identify an item", SageInput, sage)
ALCHEMIST = Procedure("alchemist", "Order potions from an alchemist", AlchemistInput, alchemist)
