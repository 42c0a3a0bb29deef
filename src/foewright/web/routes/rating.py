"""The API for measuring a creature's threat, and for tuning it. Nothing here is saved."""

from typing import Annotated

from fastapi import APIRouter

from foewright.combat.inputs import RateInput, TuneInput
from foewright.core.shapes import FieldInfo
from foewright.web import rater
from foewright.web.bodies import Body, RecipeRequest, takes
from foewright.web.workshop import CurrentWorkshop, JsonResponse

router = APIRouter(tags=["Creatures"])


class RateRequest(RateInput, RecipeRequest):
    why: Annotated[bool, FieldInfo("Also find what moves the rating")] = False


class TuneRequest(TuneInput, RecipeRequest):
    pass


@router.post("/api/rate", openapi_extra=takes(RateRequest))
async def rate(workshop: CurrentWorkshop, body: Body) -> JsonResponse:
    """How dangerous a creature is. Its `result` is as from `foewright rate --format json`.

    With neither `fights` nor `why` it is a quick measurement, whose interval is wider.
    """
    asked, home = workshop.load(RateRequest, body), workshop.bestiary.home
    answer = await workshop.rater.run(rater.rated, home, asked.recipe, asked.fights, asked.why)
    return JsonResponse(answer)


@router.post("/api/tune", openapi_extra=takes(TuneRequest))
async def tune(workshop: CurrentWorkshop, body: Body) -> JsonResponse:
    """The creature with the fewest `changes` that make it as dangerous as a rating says."""
    asked, home = workshop.load(TuneRequest, body), workshop.bestiary.home
    return JsonResponse(await workshop.rater.run(rater.tuned, home, asked.recipe, asked.to))
