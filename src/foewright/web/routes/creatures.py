"""The API for making and changing creatures. Nothing here is saved."""

from dataclasses import dataclass
from typing import Annotated, Any

from fastapi import APIRouter

from foewright import rulesets
from foewright.core.procedure import procedures_of
from foewright.core.ruleset import Ruleset
from foewright.core.shapes import FieldInfo, Integer, Json
from foewright.files.schema import recipe_schema
from foewright.formats.data import creature_data
from foewright.operations import auditing, rerolling, rescaling
from foewright.web.bodies import Body, Building, Rolling, takes
from foewright.web.workshop import Answer, Game, Shop, report_answer

router = APIRouter(tags=["Creatures"])

MOST_ROLLED = 1_000


@dataclass(frozen=True, kw_only=True)
class Generating(Rolling):
    count: Annotated[int, Integer(1, MOST_ROLLED), FieldInfo("How many to roll")] = 1


@dataclass(frozen=True, kw_only=True)
class Rerolling(Building, Rolling):
    locked: Annotated[tuple[str, ...], FieldInfo("The recipe's keys to keep")] = ()


@dataclass(frozen=True, kw_only=True)
class Rescaling(Building, Rolling):
    to: Annotated[str, FieldInfo("The new CR, level or Hit Dice")]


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
def schema(shop: Shop, game: Game) -> Answer:
    """The JSON Schema of a game's recipes, homebrew included."""
    return Answer(recipe_schema(game, shop.bestiary.content))


@router.post("/api/build", openapi_extra=takes(Building))
def build(shop: Shop, body: Body) -> Answer:
    """Build a recipe. The answer is a list, as from `foewright build --format json`."""
    return Answer([creature_data(shop.build(shop.load(Building, body).recipe))])


@router.post("/api/reroll", openapi_extra=takes(Rerolling))
def reroll(shop: Shop, body: Body) -> Answer:
    """Another creature that keeps the locked keys of this one."""
    asked = shop.load(Rerolling, body)
    old = shop.build(asked.recipe)
    new = rerolling.rerolled(old, asked.locked, asked.rng(), shop.bestiary.content)
    return Answer(creature_data(new))


@router.post("/api/rescale", openapi_extra=takes(Rescaling))
def rescale(shop: Shop, body: Body) -> Answer:
    """The same creature at another rating, with what changed and what could not."""
    asked = shop.load(Rescaling, body)
    old = shop.build(asked.recipe)
    moved = rescaling.rescale(old, asked.to, asked.rng(), shop.bestiary.content)
    return Answer(creature_data(moved.creature) | moved.report().data)


@router.post("/api/audit", openapi_extra=takes(Building))
def audit(shop: Shop, body: Body) -> Answer:
    """How far each number is from the rules, and the likely reason."""
    creature = shop.build(shop.load(Building, body).recipe)
    return report_answer(auditing.audit(creature, shop.bestiary.content).report())


def _add_route(game: Ruleset[Any, Any]) -> None:
    def new(shop: Shop, body: Body) -> Answer:
        asked, options = shop.load_part(Generating, body)
        made = rerolling.generated(game, options, asked.rng(), shop.bestiary.content, asked.count)
        return Answer([creature_data(each) for each in made])

    router.add_api_route(
        f"/api/rulesets/{game.id}/new",
        new,
        methods=["POST"],
        name=f"new {game.id}",
        description=f"Roll creatures for {game.title}. Whatever is not given is rolled.",
        openapi_extra=takes(game.options_type, Generating),
    )


for _game in rulesets.all_rulesets():
    _add_route(_game)
