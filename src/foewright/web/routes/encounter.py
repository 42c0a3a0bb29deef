"""The encounter page, and the API for budgets, simulation, balancing and suggestions."""

from collections import Counter
from dataclasses import dataclass
from itertools import cycle, islice
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Request, Response

from foewright import combat, formats, rulesets
from foewright.combat import Encounter, Watch, saving
from foewright.combat.encounter import combat_of
from foewright.combat.odds import FIGHTS
from foewright.core.combat.protocol import combat_rules_of
from foewright.core.shapes import Choice, FieldInfo, Integer, Json, record_of
from foewright.core.words import percent
from foewright.web.bodies import Body, JsonObject, SeedRequest, takes
from foewright.web.forms import describe
from foewright.web.routes.export import attachment
from foewright.web.runs import THREADS
from foewright.web.workshop import CurrentGame, CurrentWorkshop, JsonResponse, page, report_response

router = APIRouter(tags=["Encounters"])

MOST_FIGHTS = 10_000_000
_PARTY_SIZE = 4
_SECTIONS = {
    "party": "Party",
    "foes": "Foes",
    "name": "Notes",
    "description": "Notes",
    "options": "Rules of the fight",
}


@dataclass(frozen=True, kw_only=True)
class Staging:
    encounter: Annotated[
        Json, JsonObject(), FieldInfo("An encounter, with the same keys as in a file")
    ]


@dataclass(frozen=True, kw_only=True)
class Simulating(Staging, SeedRequest):
    fights: Annotated[int, Integer(1, MOST_FIGHTS), FieldInfo("How many to play")] = FIGHTS


@dataclass(frozen=True, kw_only=True)
class Balancing(Staging, SeedRequest):
    chance: Annotated[str, FieldInfo("The party's chance of winning to aim for")] = "75%"
    vary: Annotated[Literal["count", "rating"], FieldInfo("What to change about the foe")] = "count"
    foe: Annotated[str | None, FieldInfo("Its name; by default the first")] = None


@dataclass(frozen=True, kw_only=True)
class Suggesting(Staging, SeedRequest):
    difficulty: Annotated[str | None, FieldInfo("One of the game's, or a win chance: 80%")] = None
    source: Annotated[
        Literal["bestiary", "generated"] | None, FieldInfo("By default the bestiary, if it will do")
    ] = None
    tags: Annotated[tuple[str, ...], FieldInfo("Only saved creatures with these tags")] = ()


@dataclass(frozen=True, kw_only=True)
class Printing(Staging, SeedRequest):
    paper: Annotated[str, Choice(formats.PAPERS), FieldInfo("The paper size")] = "a4"


@router.get("/encounter", include_in_schema=False)
def encounters_page(shop: CurrentWorkshop) -> Response:
    playable = [game for game in rulesets.all_rulesets() if combat_rules_of(game)]
    return page("encounters.html", playable=playable, saved=saving.listing(shop.bestiary).data)


@router.get("/encounter/{ruleset}", include_in_schema=False)
def encounter_page(shop: CurrentWorkshop, game: CurrentGame) -> Response:
    shape, rules = combat.encounter_shape(game), combat_of(game)
    fields = [
        field._replace(about=field.about._replace(group=section))
        for name, section in _SECTIONS.items()
        if (field := shape.field(name))
    ]
    form = describe(fields, shop.bestiary.content)
    data = {"ruleset": game.id, "form": form, "party": _starting_party(rules.numbers_type)}
    return page("encounter.html", game=game, rules=rules, data=data)


def _starting_party(numbers_type: type) -> list[Json]:
    """Four beginners: of several classes, where a class gives a character's typical numbers."""
    field = record_of(numbers_type).field("class")
    if field is None or not isinstance(field.shape, Choice):
        return [{"name": "Hero", "count": _PARTY_SIZE, "level": 1}]
    classes = Counter(islice(cycle(field.shape.choices), _PARTY_SIZE))
    return [{"count": count, "level": 1, "class": name} for name, count in classes.items()]


@router.get("/encounter/progress/{ticket}", include_in_schema=False)
async def progress(shop: CurrentWorkshop, ticket: str) -> JsonResponse:
    return JsonResponse(shop.runs.progress.get(ticket))


@router.post("/api/budget", openapi_extra=takes(Staging))
def budget(shop: CurrentWorkshop, body: Body) -> JsonResponse:
    """What the game's own rule makes of an encounter."""
    encounter = combat.load_encounter(shop.load(Staging, body).encounter, shop.bestiary)
    report = combat.budget(encounter, shop.bestiary.content)
    extra = {"verdict": report.sheet.badge, "fills": _fills(encounter)}
    return report_response(report._replace(creatures=()), **extra)


def _fills(encounter: Encounter) -> dict[str, float]:
    """How much of each difficulty's budget the foes take."""
    rules, sides = encounter.combat, (encounter.party, encounter.foes, encounter.options)
    return {each: rules.fill(*sides, each) for each in rules.difficulties if encounter.foes}


@router.post("/api/simulate", openapi_extra=takes(Simulating))
async def simulate(request: Request, shop: CurrentWorkshop, body: Body) -> JsonResponse:
    """Play an encounter many times. Closing the connection cancels it."""

    def work(watch: Watch) -> JsonResponse:
        asked = shop.load(Simulating, body)
        encounter = combat.load_encounter(asked.encounter, shop.bestiary)
        how = _how(shop, asked, watch)
        report = combat.simulate(encounter, asked.fights, **how)
        return report_response(report, headlines=_headlines(report.data))

    return await shop.runs.watched(request, work)


def _headlines(odds: Json) -> list[Json]:
    figures = {
        "Party wins": percent(odds["party_wins"]),
        "Someone drops": percent(odds["any_drops"]),
        "Wipe": percent(odds["wipe"]),
        "Rounds": f"{odds['mean_rounds']:.1f}",
    }
    return [{"label": label, "figure": figure} for label, figure in figures.items()]


@router.post("/api/balance", openapi_extra=takes(Balancing))
async def balance(request: Request, shop: CurrentWorkshop, body: Body) -> JsonResponse:
    """The number or the rating of one foe that gives the party a wanted chance."""

    def work(watch: Watch) -> JsonResponse:
        asked = shop.load(Balancing, body)
        encounter = combat.load_encounter(asked.encounter, shop.bestiary)
        how = _how(shop, asked, watch)
        return report_response(
            combat.balance(encounter, asked.chance, vary=asked.vary, foe=asked.foe, **how)
        )

    return await shop.runs.watched(request, work)


def _how(shop: CurrentWorkshop, asked: SeedRequest, watch: Watch) -> dict[str, Any]:
    content = shop.bestiary.content
    return {"seed": asked.seed, "threads": THREADS, "watch": watch, "content": content}


@router.post("/api/suggest", openapi_extra=takes(Suggesting))
async def suggest(request: Request, shop: CurrentWorkshop, body: Body) -> JsonResponse:
    """The encounter with foes added, up to a difficulty or a chance of winning."""

    def work(watch: Watch) -> JsonResponse:
        asked = shop.load(Suggesting, body)
        encounter, note = combat.suggest(
            combat.load_encounter(asked.encounter, shop.bestiary),
            asked.difficulty,
            rng=asked.rng(),
            bestiary=shop.bestiary,
            source=asked.source,
            tags=asked.tags,
            watch=watch,
        )
        return JsonResponse({"encounter": encounter.data(), "note": note})

    return await shop.runs.watched(request, work)


@router.post("/api/evening", response_class=Response, openapi_extra=takes(Printing))
def evening(shop: CurrentWorkshop, body: Body) -> Response:
    """A PDF to run the encounter from: the budget, hit point boxes, loot and each stat block."""
    asked = shop.load(Printing, body)
    encounter = combat.load_encounter(asked.encounter, shop.bestiary)
    sheets = combat.evening_sheets(encounter, asked.rng(), shop.bestiary.content)
    exported = formats.render_sheets(sheets, "pdf", paper=asked.paper)
    return attachment(exported, encounter.title, "pdf")
