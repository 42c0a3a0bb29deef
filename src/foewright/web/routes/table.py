"""At the table: dice, and a page and an API route for each procedure that a game declares."""

from dataclasses import dataclass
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
from foewright.web.bodies import Body, Rolling, takes
from foewright.web.forms import describe
from foewright.web.routes.export import export_choices
from foewright.web.workshop import Answer, Game, Shop, Workshop, page, report_answer

router = APIRouter(tags=["At the table"])


@dataclass(frozen=True, kw_only=True)
class Throwing(Rolling):
    dice: Annotated[Dice, FieldInfo("Such as 2d6+3, 4d6kh3, 1d6x10 or 3-18")]


@router.get("/table", include_in_schema=False)
def dice_page() -> Response:
    return page("dice.html", game=None, procedure=None, procedures_of=procedures_of)


@router.get("/table/{ruleset}/{name}", include_in_schema=False)
def procedure_page(shop: Shop, game: Game, name: str) -> Response:
    procedures = {each.name: each for each in procedures_of(game)}
    if name not in procedures:
        raise NotFound(unknown("procedure", name, procedures))
    data = {
        "url": _url(game, procedures[name]),
        "form": describe(record_of(procedures[name].inputs).fields, shop.bestiary.content),
        "exports": export_choices(),
    }
    return page(
        "procedure.html",
        game=game,
        procedure=procedures[name],
        data=data,
        procedures_of=procedures_of,
    )


@router.post("/api/roll", openapi_extra=takes(Throwing))
def roll(shop: Shop, body: Body) -> Answer:
    """Roll dice."""
    asked = shop.load(Throwing, body)
    return report_answer(roll_report(asked.dice, asked.rng()))


@router.post("/api/odds", openapi_extra=takes(Throwing))
def odds(shop: Shop, body: Body) -> Answer:
    """The exact chance of each total."""
    return report_answer(odds_report(shop.load(Throwing, body).dice))


def _url(game: Ruleset[Any, Any], procedure: Procedure) -> str:
    return f"/api/rulesets/{game.id}/{procedure.name}"


def _saved_inputs(shop: Workshop, procedure: Procedure, typed: Json) -> Json:
    """The files of the saved creatures that were given, by name, to save changes to them over."""
    shape = record_of(procedure.inputs)
    kept = [
        shop.bestiary.open(value)
        for name, value in typed.items()
        if (field := shape.field(name)) and isinstance(field.shape, CreatureOf)
        if isinstance(value, str) and value.strip()
    ]
    return {each.creature.name: {"id": each.id, "revision": each.revision} for each in kept}


def _add_route(game: Ruleset[Any, Any], procedure: Procedure) -> None:
    def run(shop: Shop, body: Body) -> Answer:
        rolling, typed = shop.load_part(Rolling, body)
        inputs: Any = shop.load(procedure.inputs, typed)
        report = procedure.run(inputs, rolling.rng(), shop.bestiary.content)
        report = report._replace(sheet=report.sheet._replace(accent=game.accent))
        return report_answer(report, saved=_saved_inputs(shop, procedure, typed))

    router.add_api_route(
        _url(game, procedure),
        run,
        methods=["POST"],
        name=f"{game.id} {procedure.name}",
        description=procedure.help,
        openapi_extra=takes(procedure.inputs, Rolling),
    )


for _game in rulesets.all_rulesets():
    for _procedure in procedures_of(_game):
        _add_route(_game, _procedure)
