"""At the table: dice, and a page and an API route for each procedure that a game declares."""

from typing import Annotated, Any

from fastapi import APIRouter, Response

from foewright import rulesets
from foewright.core.dice import Dice
from foewright.core.procedure import CreatureOf, Procedure, procedures_of
from foewright.core.reports import odds_report, roll_report
from foewright.core.ruleset import Ruleset
from foewright.core.shapes import FieldInfo, Json, record_of
from foewright.core.words import unknown
from foewright.files.versioned_folder import NotFound
from foewright.web.bodies import Body, SeedRequest, takes
from foewright.web.forms import describe
from foewright.web.routes.export import export_choices
from foewright.web.workshop import (
    CurrentGame,
    CurrentWorkshop,
    JsonResponse,
    Workshop,
    page,
    report_response,
)

router = APIRouter(tags=["At the table"])


class DiceRequest(SeedRequest):
    dice: Annotated[Dice, FieldInfo("Such as 2d6+3, 4d6kh3, 1d6x10 or 3-18")]


@router.get("/table", include_in_schema=False)
def dice_page() -> Response:
    return page("dice.html", game=None, procedure=None, procedures_of=procedures_of)


@router.get("/table/{ruleset}/{name}", include_in_schema=False)
def procedure_page(workshop: CurrentWorkshop, game: CurrentGame, name: str) -> Response:
    procedures = {each.name: each for each in procedures_of(game)}
    if name not in procedures:
        raise NotFound(unknown("procedure", name, procedures))
    data = {
        "url": _url(game, procedures[name]),
        "form": describe(record_of(procedures[name].inputs).fields, workshop.bestiary.content),
        "exports": export_choices(),
    }
    return page(
        "procedure.html",
        game=game,
        procedure=procedures[name],
        data=data,
        procedures_of=procedures_of,
    )


@router.post("/api/roll", openapi_extra=takes(DiceRequest))
def roll(workshop: CurrentWorkshop, body: Body) -> JsonResponse:
    """Roll dice."""
    asked = workshop.load(DiceRequest, body)
    return report_response(roll_report(asked.dice, asked.rng()))


@router.post("/api/odds", openapi_extra=takes(DiceRequest))
def odds(workshop: CurrentWorkshop, body: Body) -> JsonResponse:
    """The exact chance of each total."""
    return report_response(odds_report(workshop.load(DiceRequest, body).dice))


def _url(game: Ruleset[Any, Any], procedure: Procedure) -> str:
    return f"/api/rulesets/{game.id}/{procedure.name}"


def _saved_inputs(workshop: Workshop, procedure: Procedure, typed: Json) -> Json:
    """The id and revision of each saved creature among the inputs, keyed by its name.

    The page needs them to save a changed creature over the original.
    """
    shape = record_of(procedure.inputs)
    kept = [
        workshop.bestiary.open(value)
        for name, value in typed.items()
        if (field := shape.field(name)) and isinstance(field.shape, CreatureOf)
        if isinstance(value, str) and value.strip()
        if not workshop.bestiary.find_creature(value, field.shape.ruleset_id).stock_id
    ]
    return {each.creature.name: {"id": each.id, "revision": each.revision} for each in kept}


def _add_route(game: Ruleset[Any, Any], procedure: Procedure) -> None:
    def run(workshop: CurrentWorkshop, body: Body) -> JsonResponse:
        rolling, typed = workshop.load_part(SeedRequest, body)
        inputs: Any = workshop.load(procedure.inputs, typed)
        saved = workshop.bestiary
        report = procedure.run(
            inputs, rolling.rng(), saved.content, lambda: saved.creatures_of(game.id)
        )
        report = report._replace(sheet=report.sheet._replace(accent=game.accent))
        return report_response(report, saved=_saved_inputs(workshop, procedure, typed))

    router.add_api_route(
        _url(game, procedure),
        run,
        methods=["POST"],
        name=f"{game.id} {procedure.name}",
        description=procedure.help,
        openapi_extra=takes(procedure.inputs, SeedRequest),
    )


for _game in rulesets.all_rulesets():
    for _procedure in procedures_of(_game):
        _add_route(_game, _procedure)
