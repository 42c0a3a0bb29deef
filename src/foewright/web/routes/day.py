"""A day of encounters, and how a party is faring between its fights."""

from collections import Counter
from contextlib import suppress
from random import Random
from typing import Annotated, Any

from fastapi import APIRouter, Request, Response

from foewright import combat, formats
from foewright.combat import Watch, saving
from foewright.combat.inputs import DayInput
from foewright.combat.party import everyone
from foewright.combat.resting import RestInput, rest_words, undo_last
from foewright.core.combat.wear import resting_of
from foewright.core.errors import InputError
from foewright.core.procedure import Report
from foewright.core.shapes import AsTyped, FieldInfo, Json
from foewright.fight import Fights
from foewright.operations.inputs import PaperInput
from foewright.rulesets import ruleset
from foewright.web.bodies import Body, SeedRequest, takes
from foewright.web.routes.export import attachment
from foewright.web.runs import THREADS
from foewright.web.workshop import CurrentWorkshop, JsonResponse, Workshop, page, report_response

router = APIRouter(tags=["Days"])


class DayRequest(DayInput, SeedRequest):
    day: Annotated[Any, AsTyped(), FieldInfo("A day, with the keys of its file or as its text")]


class BookletRequest(PaperInput, DayRequest):
    pass


@router.get("/day", include_in_schema=False)
def day_page(workshop: CurrentWorkshop, fight: str = "") -> Response:
    """With a `fight`, it opens on the party that fought it."""
    listed = saving.listing(workshop.bestiary).data
    saved = {kind: [e for e in entries if e["ruleset"]] for kind, entries in listed.items()}
    games = {each["ruleset"] for entries in saved.values() for each in entries}
    rests = {
        game: [{"name": e.name, "words": rest_words(e)} for e in resting_of(ruleset(game)).rests]
        for game in games
    }
    fought = _party_of(fight, saved["parties"], workshop) if fight else None
    return page("day.html", data=saved | {"rests": rests, "fought": fought})


def _party_of(fight: str, parties: list[Json], workshop: Workshop) -> str | None:
    """The id of the saved party that has the most members in that fight."""
    fighters = {each.key for each in Fights(workshop.bestiary).open(fight).state.fighters}
    present = Counter[str]()
    for each in parties:
        with suppress(InputError):  # a party that cannot be opened is not the one
            party = combat.open_encounter(each["id"], workshop.bestiary, "parties")
            present.update(each["id"] for one in everyone(party) if one.key in fighters - {""})
    return max(present, key=present.__getitem__, default=None)


@router.post("/api/day", openapi_extra=takes(DayRequest))
async def simulate_day(request: Request, workshop: CurrentWorkshop, body: Body) -> JsonResponse:
    """Play a day of encounters many times. Closing the connection cancels it."""

    def work(watch: Watch) -> JsonResponse:
        return report_response(_played(workshop, workshop.load(DayRequest, body), watch)[1])

    return await workshop.runs.watched(request, work)


@router.post("/api/booklet", response_class=Response, openapi_extra=takes(BookletRequest))
async def booklet(request: Request, workshop: CurrentWorkshop, body: Body) -> Response:
    """A PDF to run a day from: its odds, then each encounter's sheet and stat blocks."""

    def work(watch: Watch) -> Response:
        asked = workshop.load(BookletRequest, body)
        day, odds = _played(workshop, asked, watch)
        sheets = combat.booklet(day, odds, Random(odds.data["seed"]), workshop.bestiary.content)
        return attachment(formats.render_sheets(sheets, "pdf", paper=asked.paper), day.title, "pdf")

    return await workshop.runs.watched(request, work)


def _played(workshop: Workshop, asked: DayRequest, watch: Watch) -> tuple[combat.Day, Report]:
    home = workshop.bestiary
    day = combat.load_day(asked.day if isinstance(asked.day, dict) else str(asked.day), home)
    odds = combat.simulate_day(
        day, asked.days, seed=asked.seed, threads=THREADS, watch=watch, content=home.content
    )
    return day, odds


@router.get("/api/parties/{id}/state")
def party_state(workshop: CurrentWorkshop, id: str) -> JsonResponse:
    """A saved party's wounds, spent spells, XP and treasure."""
    return report_response(combat.party_report(_party(workshop, id), workshop.bestiary.content))


@router.post("/api/parties/{id}/rest", openapi_extra=takes(RestInput))
def rest(workshop: CurrentWorkshop, id: str, body: Body) -> JsonResponse:
    """Rest a saved party by its game's rules."""
    asked, party = workshop.load(RestInput, body), _party(workshop, id)
    return report_response(
        combat.rest(party, workshop.bestiary, asked.rest, who=asked.who, heals=asked.heals)
    )


@router.post("/api/parties/{id}/undo")
def undo(workshop: CurrentWorkshop, id: str) -> JsonResponse:
    """Take back a saved party's last rest, or its last fight."""
    return report_response(undo_last(_party(workshop, id), workshop.bestiary))


def _party(workshop: Workshop, id: str) -> combat.Encounter:
    return combat.open_encounter(id, workshop.bestiary, "parties")
