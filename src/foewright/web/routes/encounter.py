"""The encounter page, and the API for budgets, simulation, balancing and suggestions."""

from collections import Counter
from typing import Annotated, Any

from fastapi import APIRouter, Request, Response

from foewright import combat, formats
from foewright.combat import Encounter, Watch, saving
from foewright.combat.assumptions import bulleted
from foewright.combat.inputs import BalanceInput, SimulateInput, SuggestInput
from foewright.combat.odds import SAMPLE_TITLES
from foewright.combat.reasons import sample_section
from foewright.core.combat.protocol import combat_of
from foewright.core.errors import InputError
from foewright.core.frozen import Frozen
from foewright.core.procedure import Report
from foewright.core.shapes import FieldInfo, Json
from foewright.core.sheet import Section, sheet
from foewright.core.words import percent
from foewright.formats.html import sheet_html
from foewright.operations.inputs import PaperInput
from foewright.web.bodies import Body, JsonObject, SeedRequest, takes
from foewright.web.failures import check_not_deleted
from foewright.web.forms import describe
from foewright.web.routes.export import attachment
from foewright.web.routes.mending import to_mending
from foewright.web.runs import THREADS
from foewright.web.workshop import CurrentGame, CurrentWorkshop, JsonResponse, page, report_response

router = APIRouter(tags=["Encounters"])

#: Lower than the command line's limit, since several people may share a workshop.
MOST_FIGHTS = 10_000_000
_PARTY_SIZE = 4
_SECTIONS = {
    "party": "Party",
    "foes": "Foes",
    "name": "Notes",
    "description": "Notes",
    "options": "Rules of the fight",
}


class EncounterRequest(Frozen):
    encounter: Annotated[
        Json, JsonObject(), FieldInfo("An encounter, with the same keys as in a file")
    ]


class SimulateRequest(SimulateInput, EncounterRequest, SeedRequest):
    pass


class BalanceRequest(BalanceInput, EncounterRequest, SeedRequest):
    pass


class SuggestRequest(SuggestInput, EncounterRequest, SeedRequest):
    pass


class EveningRequest(PaperInput, EncounterRequest, SeedRequest):
    pass


@router.get("/encounter", include_in_schema=False)
def encounters_page(workshop: CurrentWorkshop) -> Response:
    return page("encounters.html", saved=saving.listing(workshop.bestiary).data)


@router.get("/encounter/{ruleset}", include_in_schema=False)
def encounter_page(
    workshop: CurrentWorkshop, game: CurrentGame, open: str = "", party: str = ""
) -> Response:
    for kind, id in zip(saving.KINDS, (open, party), strict=True):
        if id:
            check_not_deleted(workshop.bestiary.shelf(kind), id, f"/api/saved/{kind}")
            stored = workshop.bestiary.shelf(kind).read(id)
            try:
                combat.open_encounter(id, workshop.bestiary, kind, keep_missing=True)
            except InputError:
                return to_mending(kind, stored.id)
    shape, rules = combat.encounter_shape(game), combat_of(game)
    fields = [
        field._replace(about=field.about._replace(group=section))
        for name, section in _SECTIONS.items()
        if (field := shape.field(name))
    ]
    form = describe(fields, workshop.bestiary.content)
    members = _starting_party(rules.numbers_type.usual_party)
    data = {"ruleset": game.id, "form": form, "party": members}
    return page("encounter.html", game=game, rules=rules, data=data, chance=BalanceInput.chance)


def _starting_party(usual_classes: tuple[str, ...]) -> list[Json]:
    """Four level 1 characters. They have classes if the game has typical numbers for a class."""
    if not usual_classes:
        return [{"name": "Hero", "count": _PARTY_SIZE, "level": 1}]
    classes = Counter(usual_classes)
    return [{"count": count, "level": 1, "class": name} for name, count in classes.items()]


@router.get("/encounter/progress/{ticket}", include_in_schema=False)
async def progress(workshop: CurrentWorkshop, ticket: str) -> JsonResponse:
    return JsonResponse(workshop.runs.progress.get(ticket))


@router.post("/api/budget", openapi_extra=takes(EncounterRequest))
def budget(workshop: CurrentWorkshop, body: Body) -> JsonResponse:
    """Weigh an encounter by its game's own budget."""
    encounter = combat.load_encounter(
        workshop.load(EncounterRequest, body).encounter, workshop.bestiary
    )
    report = combat.budget(encounter, workshop.bestiary.content)
    extra = {"verdict": report.sheet.badge, "fills": _fills(encounter)}
    return report_response(report._replace(creatures=()), **extra)


def _fills(encounter: Encounter) -> dict[str, float]:
    """How much of each difficulty's budget the foes take."""
    rules, sides = encounter.combat, (encounter.party, encounter.foes, encounter.options)
    return {each: rules.fill(*sides, each) for each in rules.difficulties if encounter.foes}


@router.post("/api/simulate", openapi_extra=takes(SimulateRequest))
async def simulate(request: Request, workshop: CurrentWorkshop, body: Body) -> JsonResponse:
    """Play an encounter many times. Closing the connection cancels it."""

    def work(watch: Watch) -> JsonResponse:
        asked = workshop.load(SimulateRequest, body)
        encounter = combat.load_encounter(asked.encounter, workshop.bestiary)
        settings = _settings(workshop, asked, watch)
        report = combat.simulate(encounter, **settings)
        return report_response(
            report,
            headlines=_headlines(report.data),
            left_out=report.data["caveat"],
            sample_fights=_sample_fights(report),
            all_assumptions=_unfolded(
                report, "Assumptions", bulleted("", report.data["assumptions"])
            ),
        )

    return await workshop.runs.watched(request, work)


def _headlines(odds: Json) -> list[Json]:
    figures = {
        "Party wins": percent(odds["party_wins"]),
        "Someone drops": percent(odds["any_drops"]),
        "Wipe": percent(odds["wipe"]),
        "Rounds": f"{odds['mean_rounds']:.1f}",
    }
    if odds["stalemate"]:
        figures = {"Stalemate": percent(odds["round_limit"]), **figures}
        del figures["Rounds"]
    return [{"label": label, "figure": figure} for label, figure in figures.items()]


def _sample_fights(report: Report) -> list[Json]:
    """Each has a `title`, and its blows as `html`."""
    shown = []
    for name, title in SAMPLE_TITLES.items():
        blows = sample_section("", report.data["samples"][name])
        shown.append({"title": title, "html": _unfolded(report, title, blows)})
    return shown


def _unfolded(report: Report, title: str, part: Section) -> str:
    """A part of a report that the page shows when it is asked for."""
    return sheet_html(sheet(title, "", part)._replace(accent=report.sheet.accent))


@router.post("/api/balance", openapi_extra=takes(BalanceRequest))
async def balance(request: Request, workshop: CurrentWorkshop, body: Body) -> JsonResponse:
    """Find the count or the rating of one foe that gives the party a wanted chance of winning."""

    def work(watch: Watch) -> JsonResponse:
        asked = workshop.load(BalanceRequest, body)
        encounter = combat.load_encounter(asked.encounter, workshop.bestiary)
        settings = _settings(workshop, asked, watch)
        return report_response(
            combat.balance(encounter, asked.chance, vary=asked.vary, foe=asked.foe, **settings)
        )

    return await workshop.runs.watched(request, work)


def _settings(
    workshop: CurrentWorkshop, asked: SimulateRequest | BalanceRequest, watch: Watch
) -> dict[str, Any]:
    """The arguments that `simulate` and `balance` share."""
    if asked.fights > MOST_FIGHTS:
        raise InputError.at("fights", f"the workshop plays at most {MOST_FIGHTS:,} fights")
    return {
        "fights": asked.fights,
        "seed": asked.seed,
        "threads": THREADS,
        "watch": watch,
        "content": workshop.bestiary.content,
    }


@router.post("/api/suggest", openapi_extra=takes(SuggestRequest))
async def suggest(request: Request, workshop: CurrentWorkshop, body: Body) -> JsonResponse:
    """The encounter with foes added, up to a difficulty or a chance of winning."""

    def work(watch: Watch) -> JsonResponse:
        asked = workshop.load(SuggestRequest, body)
        encounter, note = combat.suggest(
            combat.load_encounter(asked.encounter, workshop.bestiary),
            asked.difficulty,
            rng=asked.rng(),
            bestiary=workshop.bestiary,
            source=asked.source,
            tags=asked.tags,
            shape=asked.shape,
            watch=watch,
        )
        return JsonResponse({"encounter": encounter.data(), "note": note})

    return await workshop.runs.watched(request, work)


@router.post("/api/evening", response_class=Response, openapi_extra=takes(EveningRequest))
def evening(workshop: CurrentWorkshop, body: Body) -> Response:
    """A PDF to run the encounter from: the budget, hit point boxes, loot and each stat block."""
    asked = workshop.load(EveningRequest, body)
    encounter = combat.load_encounter(asked.encounter, workshop.bestiary)
    sheets = combat.evening_sheets(encounter, asked.rng(), workshop.bestiary.content)
    exported = formats.render_sheets(sheets, "pdf", paper=asked.paper)
    return attachment(exported, encounter.title, "pdf")
