"""Advertising for hirelings."""

from typing import Annotated

from foewright.core.content import Content
from foewright.core.errors import InputError
from foewright.core.frozen import Frozen
from foewright.core.procedure import Procedure, Report
from foewright.core.roller import Roller
from foewright.core.shapes import Choice, FieldInfo, Integer, ListOf
from foewright.core.sheet import Paragraph, section, sheet
from foewright.core.words import counted, format_number
from foewright.rulesets.oed import RULESET
from foewright.rulesets.oed.options import GeneratorOptions
from foewright.rulesets.oed.procedures.common import EnteredRolls, fact, sp

ADVERTISEMENT_PRICE = 100
PEOPLE_PER_RECRUIT = 100
#: House ruling: the rules multiply the cost and time of a distant inputs, but not by how much.
DISTANT_MULTIPLIER = 2
#: Typical populations, which give each size its published number of hirelings a season.
SETTLEMENTS = {"hamlet": 300, "village": 700, "town": 5000, "city": 40_000}


class RecruitInput(Frozen):
    spend: Annotated[
        int, Integer(0, 100_000), FieldInfo("Silver spent on posts and agents", aliases=("sp",))
    ] = ADVERTISEMENT_PRICE
    settlement: Annotated[str, Choice(SETTLEMENTS), FieldInfo("Where the call goes out")] = "hamlet"
    population: Annotated[int | None, Integer(0), FieldInfo("Or its exact population")] = None
    already: Annotated[int, Integer(0), FieldInfo("Recruited there so far this season")] = 0
    land: Annotated[
        str,
        Choice(("local", "far", "elf", "dwarf")),
        FieldInfo("Elf and dwarf lands send their own"),
    ] = "local"
    multiplier: Annotated[
        int | None,
        Integer(1, 100),
        FieldInfo(f"On cost and time; {DISTANT_MULTIPLIER} for any land but local"),
    ] = None
    recruit_rolls: Annotated[
        tuple[int, ...], ListOf(Integer(1, 3)), FieldInfo("Your own d3 for each advertisement")
    ] = ()
    day_rolls: Annotated[
        tuple[int, ...], ListOf(Integer(1, 6)), FieldInfo("Your own d6 for each advertisement")
    ] = ()


def recruit(inputs: RecruitInput, roller: Roller, content: Content) -> Report:
    multiplier = inputs.multiplier or (1 if inputs.land == "local" else DISTANT_MULTIPLIER)
    price = ADVERTISEMENT_PRICE * multiplier
    posted, change = divmod(inputs.spend, price)
    if not posted:
        raise InputError.at("spend", f"an advertisement costs {sp(price)}")
    population = SETTLEMENTS[inputs.settlement] if inputs.population is None else inputs.population
    cap = population // PEOPLE_PER_RECRUIT
    available = max(0, cap - inputs.already)

    drawn = _arrivals(inputs, posted, roller)
    days = [day * multiplier for day in drawn[:available]]
    options = GeneratorOptions(
        level=1, race=inputs.land if inputs.land in ("elf", "dwarf") else None
    )
    npcs = [RULESET.build(RULESET.generate(options, roller.rng, content), content) for _ in days]
    arrivals = list(zip(days, npcs, strict=True))

    spent = f"{sp(posted * price)} on {counted(posted, 'advertisement')}"
    ruling = "" if inputs.multiplier else " (house ruling)"
    left = available - len(npcs)
    season = f"{format_number(cap)} in a population of {format_number(population)}; "
    season += f"{format_number(left)} left"
    short = f"The dice call for {len(drawn)}, but no more can be found until next season."
    return Report(
        sheet(
            "Recruiting",
            counted(len(npcs), "recruit"),
            section(
                "",
                fact("Spent", f"{spent}, with {sp(change)} over" if change else spent),
                fact("Distance", f"cost and time ×{multiplier}{ruling}" if multiplier > 1 else ""),
                fact("Recruits a season", season),
                Paragraph(short) if len(drawn) > available else None,
            ),
            section("Recruits", *[fact(f"Day {d}", RULESET.roster_line(n)) for d, n in arrivals]),
        ),
        {
            "advertisements": posted,
            "cost": posted * price,
            "change": change,
            "multiplier": multiplier,
            "cap": cap,
            "left_this_season": left,
            "recruits": [{"name": npc.name, "day": day} for day, npc in arrivals],
        },
        tuple(npcs),
    )


def _arrivals(inputs: RecruitInput, posted: int, roller: Roller) -> list[int]:
    """The day on which each recruit would arrive, soonest first, before the population limit."""
    numbers = EnteredRolls(roller, "recruit_rolls", inputs.recruit_rolls)
    waits = EnteredRolls(roller, "day_rolls", inputs.day_rolls)
    days: list[int] = []
    for number in range(1, posted + 1):
        count = numbers.roll(f"Advertisement {number}: recruits", "1d3")
        days += [waits.roll(f"Advertisement {number}: days", "1d6")] * count
    numbers.close()
    waits.close()
    return sorted(days)


RECRUIT = Procedure(
    "recruit", "Advertise for level 1 hirelings", RecruitInput, recruit, makes_creatures=True
)
