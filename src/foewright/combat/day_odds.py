"""Plays a day of encounters many times, and reports how far the party gets."""

from collections.abc import Iterator
from functools import partial
from random import Random
from typing import TYPE_CHECKING, Any

from foewright.combat.assumptions import (
    Assumptions,
    assumptions_of,
    carried_words,
    caveat_of,
    unmodelled_of,
)
from foewright.combat.budgeting import evening_sheets
from foewright.combat.day import Day, Leg
from foewright.combat.day_sheet import day_sheet
from foewright.combat.inputs import DayInput
from foewright.combat.lineup import line_up
from foewright.combat.party import Companion, everyone
from foewright.combat.resting import rest_words
from foewright.combat.trial import Seed, Trial
from foewright.core import limits
from foewright.core.combat.fighter import DEAD
from foewright.core.combat.wear import NO_REST, Resting, Wear, outlasts_fight, resting_of
from foewright.core.content import BUILT_IN, Content
from foewright.core.errors import InputError
from foewright.core.procedure import Report
from foewright.core.shapes import Json
from foewright.core.sheet import Paragraph, Sheet, section
from foewright.engine.wear import FIRST_SPENT, FULL, LOST, RESERVE_LOST, STATUS
from foewright.simulation.lineup import Lineup
from foewright.simulation.packing import Packing
from foewright.simulation.tally import UNWATCHED, Watch, wilson_interval

if TYPE_CHECKING:
    from foewright.simulation.days import StageTally


def simulate_day(
    day: Day,
    days: int = DayInput.days,
    *,
    seed: Seed = None,
    threads: int | None = None,
    watch: Watch = UNWATCHED,
    content: Content = BUILT_IN,
) -> Report:
    """A day ends at the first fight that the party does not win. Raises `Cancelled` if told to."""
    from foewright.simulation.days import Stage, run

    if not 1 <= days <= limits.DAYS:
        raise InputError.at("days", f"{days:,} is outside the limits of 1 to {limits.DAYS:,}")
    trial, resting = Trial.of(days, seed, threads, watch), resting_of(day.ruleset)
    first = day.legs[0].encounter
    party = [e for e in everyone(first) if first.options.fresh or e.faring.wear.status != DEAD]
    lineups = list(_lineups(day, content))
    stages = [
        Stage(
            lineup,
            partial(_rested, resting, leg, party, lineup.packings()),
            _fights_before_renewal(day.legs[place:]) if day.husband else 0,
            resting.resolve,
            day.cures,
        )
        for place, (leg, lineup) in enumerate(zip(day.legs, lineups, strict=True))
    ]
    tallies = run(stages, days, trial.seed, threads, watch)
    fights = [
        _fight_data(*each, party, days) for each in zip(day.legs, lineups, tallies, strict=True)
    ]
    tells_deaths = any(each.combat.tells_deaths(each.options) for each in lineups)
    assumptions = _assumptions(day, resting, lineups)
    data = {
        "ruleset": day.ruleset.id,
        "name": day.title,
        "days": days,
        "seed": trial.seed,
        "gets_through": fights[-1]["gets_through"],
        "interval": list(wilson_interval(fights[-1]["gets_through"], days)),
        "any_dies": sum(each.first_deaths for each in tallies) / days if tells_deaths else None,
        "carried": carried_words(first),
        "encounters": fights,
        "assumptions": assumptions.all,
        "unmodelled": unmodelled_of(*lineups),
        "caveat": caveat_of(*lineups),
    }
    return Report(day_sheet(day, data, assumptions), data)


def booklet(day: Day, odds: Report, rng: Random, content: Content = BUILT_IN) -> list[Sheet]:
    """The day's odds, then each encounter's sheet. A stat block is printed where first needed."""
    pages, printed = [odds.sheet], set[Sheet]()
    for number, leg in enumerate(day.legs, 1):
        page, *blocks = evening_sheets(leg.encounter, rng, content)
        rests = (Paragraph(rest_words(each), f"Rest ({each.name}):") for each in leg.rests)
        sections = (*page.sections, section("Afterwards", *rests)) if leg.rests else page.sections
        pages.append(page._replace(title=f"{number}. {page.title}", sections=sections))
        pages += [each for each in blocks if each not in printed]
        printed.update(blocks)
    return pages


def _lineups(day: Day, content: Content) -> Iterator[Lineup]:
    """Whether the party starts fresh is the first encounter's to say."""
    fresh = {"fresh": day.legs[0].encounter.options.fresh}
    for number, leg in enumerate(day.legs, 1):
        try:
            yield line_up(leg.encounter.with_options(fresh), content, for_day=True)
        except InputError as error:
            named = f"encounter {number}, {leg.encounter.title}"
            raise InputError(*(p._replace(source=named) for p in error.problems)) from None


def _rested(
    resting: Resting,
    leg: Leg,
    party: list[Companion],
    packings: list[Packing],
    place: int,
    wear: Wear,
) -> Wear:
    for rest in leg.rests or (NO_REST,):
        wear = resting.after(rest, wear, party[place].member, packings[place].resources)
    return wear


def _fights_before_renewal(legs: tuple[Leg, ...]) -> int:
    """How many fights follow the first of these before spells come back, or the day ends."""
    renewals = (n for n, leg in enumerate(legs) if any(each.renews for each in leg.rests))
    return next(renewals, len(legs) - 1)


def _fight_data(
    leg: Leg, lineup: Lineup, tally: "StageTally", party: list[Companion], days: int
) -> Json:
    wins = tally.won + tally.even / 2
    return {
        "name": leg.encounter.title,
        "reached": tally.reached / days,
        "party_wins": wins / tally.reached if tally.reached else None,
        "gets_through": wins / days,
        "breaks": (tally.reached - wins) / days,
        "any_dies": tally.deadly / days if lineup.combat.tells_deaths(lineup.options) else None,
        "left": list(_left(lineup, party, tally.sums / tally.went_on)) if tally.went_on else [],
        "rests": [each.name for each in leg.rests],
    }


def _left(lineup: Lineup, party: list[Companion], means: Any) -> Iterator[Json]:
    """What each of the party has after a fight, on an average day on which the party goes on."""
    combatants = [group.combatant for group in lineup.sides[0] for _ in range(group.number)]
    rest = means.tolist()
    for who, combatant, packing in zip(party, combatants, lineup.packings(), strict=True):
        own, rest = rest[: packing.width], rest[packing.width :]
        *reserve, last = combatant.tracks
        tracks = [
            {"label": t.label, "now": t.full.bonus - own[RESERVE_LOST], "full": t.full.bonus}
            for t in reserve
            if t.full
        ]
        if last.full is None:
            tracks.append({"label": last.label, "now": own[LOST], "full": None})
        else:
            tracks.append({"label": last.label, "now": own[FULL] - own[LOST], "full": own[FULL]})
        yield {
            "name": who.name,
            "standing": own[STATUS],
            "tracks": tracks,
            "resources": [
                {"name": each.name, "left": each.most - spent, "most": each.most}
                for each, spent in zip(packing.resources, own[FIRST_SPENT:], strict=False)
                if outlasts_fight(each) and each.most
            ],
        }


def _assumptions(day: Day, resting: Resting, lineups: list[Lineup]) -> Assumptions:
    """The day's own, and those that all its fights share."""
    first, *others = map(assumptions_of, (leg.encounter for leg in day.legs), lineups)
    main, usual = ([text for text in part if all(text in e.all for e in others)] for part in first)
    return Assumptions([*_between_fights(day, resting), *main], usual)


def _between_fights(day: Day, resting: Resting) -> Iterator[str]:
    yield "The day ends at the first fight that the party does not win (house ruling)."
    yield (
        "After a fight, all conditions end but lasting injuries, and the dying are saved. One who "
        "is down stays out of later fights until healed (house ruling)."
    )
    if resting.resolve:
        yield f"One who is down spends one of its {resting.resolve} to get up with 1 HP."
    if day.husband and len(day.legs) > 1:
        yield (
            "Each character shares its spells and items evenly among the fights before its next "
            "night's rest, until one of the party drops (house ruling; key: husband)."
        )
    if day.cures:
        yield (
            "After a fight the party uses its cures: on the fallen first, then on any wound as "
            "large as a cure's average (house ruling; key: cures)."
        )
    for rest in dict.fromkeys(each for leg in day.legs for each in leg.rests):
        yield rest_words(rest)
