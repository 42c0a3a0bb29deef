"""The API for making and changing creatures. Nothing here is saved."""

from typing import Annotated, Any

from fastapi import APIRouter

from foewright import rulesets
from foewright.combat import converting
from foewright.core.procedure import procedures_of
from foewright.core.ruleset import Ruleset
from foewright.core.shapes import FieldInfo, Integer, Json
from foewright.files.schema import recipe_schema
from foewright.formats.data import creature_data
from foewright.formats.html import sheet_html
from foewright.operations import auditing, rerolling, rescaling
from foewright.operations.inputs import ConvertInput, RescaleInput
from foewright.web.bodies import Body, RecipeRequest, SeedRequest, takes
from foewright.web.workshop import CurrentGame, CurrentWorkshop, JsonResponse, report_response

router = APIRouter(tags=["Creatures"])

MOST_ROLLED = 1_000


class NewRequest(SeedRequest):
    count: Annotated[int, Integer(1, MOST_ROLLED), FieldInfo("How many to roll")] = 1


class RerollRequest(RecipeRequest, SeedRequest):
    locked: Annotated[tuple[str, ...], FieldInfo("The recipe's keys to keep")] = ()


class RescaleRequest(RescaleInput, RecipeRequest, SeedRequest):
    pass


class ConvertRequest(ConvertInput, RecipeRequest):
    pass


@router.get("/api/rulesets")
def games() -> list[Json]:
    """The games, with their ratings and procedures."""
    return [
        {
            "id": game.id,
            "title": game.title,
            "rating_name": game.rating_name,
            "ratings": list(game.ratings),
            "procedures": [each.name for each in procedures_of(game)],
        }
        for game in rulesets.all_rulesets()
    ]


@router.get("/api/rulesets/{ruleset}/schema")
def schema(workshop: CurrentWorkshop, game: CurrentGame) -> JsonResponse:
    """The JSON Schema of a game's recipes, homebrew included."""
    return JsonResponse(recipe_schema(game, workshop.bestiary.content))


@router.post("/api/build", openapi_extra=takes(RecipeRequest))
def build(workshop: CurrentWorkshop, body: Body) -> JsonResponse:
    """Build a recipe. The answer is a list, as from `foewright build --format json`."""
    return JsonResponse([creature_data(workshop.build(workshop.load(RecipeRequest, body).recipe))])


@router.post("/api/reroll", openapi_extra=takes(RerollRequest))
def reroll(workshop: CurrentWorkshop, body: Body) -> JsonResponse:
    """Another creature that keeps the locked keys of this one."""
    asked = workshop.load(RerollRequest, body)
    old = workshop.build(asked.recipe)
    new = rerolling.rerolled(old, asked.locked, asked.rng(), workshop.bestiary.content)
    return JsonResponse(creature_data(new))


@router.post("/api/rescale", openapi_extra=takes(RescaleRequest))
def rescale(workshop: CurrentWorkshop, body: Body) -> JsonResponse:
    """The same creature at another rating, with what changed and what could not."""
    asked = workshop.load(RescaleRequest, body)
    old = workshop.build(asked.recipe)
    rescaled = rescaling.rescale(old, asked.to, asked.rng(), workshop.bestiary.content)
    return JsonResponse(creature_data(rescaled.creature) | rescaled.report().data)


@router.post("/api/convert", openapi_extra=takes(ConvertRequest))
def convert(workshop: CurrentWorkshop, body: Body) -> JsonResponse:
    """The same creature in another game, with what became what and how dangerous it is there."""
    asked = workshop.load(ConvertRequest, body)
    result = converting.convert(workshop.build(asked.recipe), asked.to, workshop.bestiary.content)
    html = {"html": sheet_html(result.creature.sheet())}
    return JsonResponse(creature_data(result.creature) | html | conversion_data(result))


def conversion_data(result: converting.Conversion) -> Json:
    report = result.report()
    return {"conversion": report.data, "conversion_html": sheet_html(report.sheet)}


@router.post("/api/audit", openapi_extra=takes(RecipeRequest))
def audit(workshop: CurrentWorkshop, body: Body) -> JsonResponse:
    """How far each number is from the rules, and the likely reason."""
    creature = workshop.build(workshop.load(RecipeRequest, body).recipe)
    return report_response(auditing.audit(creature, workshop.bestiary.content).report())


def _add_new_route(game: Ruleset[Any, Any]) -> None:
    def new(workshop: CurrentWorkshop, body: Body) -> JsonResponse:
        asked, options = workshop.load_part(NewRequest, body)
        made = rerolling.generated(
            game, options, asked.rng(), workshop.bestiary.content, asked.count
        )
        return JsonResponse([creature_data(each) for each in made])

    router.add_api_route(
        f"/api/rulesets/{game.id}/new",
        new,
        methods=["POST"],
        name=f"new {game.id}",
        description=f"Roll creatures for {game.title}. Whatever is not given is rolled.",
        openapi_extra=takes(game.options_type, NewRequest),
    )


for _game in rulesets.all_rulesets():
    _add_new_route(_game)
