"""The builder's page, and the live preview that it asks for at each change."""

from dataclasses import dataclass
from fractions import Fraction
from random import Random
from typing import Annotated, Any

from fastapi import APIRouter, Response

from foewright.core.creature import Creature
from foewright.core.errors import InputError
from foewright.core.explained import Stat
from foewright.core.recipe import recipe_fields
from foewright.core.ruleset import Ruleset
from foewright.core.shapes import Json, record_of
from foewright.files.recipes import creatures_in, recipe_data, split_header, to_yaml
from foewright.formats.html import sheet_html
from foewright.operations.rerolling import generated
from foewright.web.bodies import Body, Building, Keyed, Verbatim
from foewright.web.forms import describe
from foewright.web.routes.export import export_choices
from foewright.web.workshop import Answer, Game, Shop, Workshop, page

router = APIRouter(include_in_schema=False)


@dataclass(frozen=True, kw_only=True)
class Editing:
    """What one of the two editors holds."""

    recipe: Annotated[Json | None, Keyed()] = None
    yaml: Annotated[str, Verbatim()] = ""


@router.get("/build/{ruleset}")
def new_page(shop: Shop, game: Game, seed: int | None = None) -> Response:
    rolled = next(generated(game, {}, Random(seed), shop.bestiary.content))
    return _page(shop, game, {"values": recipe_data(rolled)})


@router.get("/creature/{id}")
def saved_page(shop: Shop, id: str) -> Response:
    stored = shop.bestiary.creatures.read(shop.bestiary.id_of(id))
    data = stored.document().data
    game, _ = split_header(data)
    saved = {"id": stored.id, "revision": stored.revision}
    try:
        recipe = recipe_data(shop.build(data))
    except InputError:  # a file with a mistake opens as text, to be mended
        return _page(shop, game, {"values": {}, "yaml": stored.text, "saved": saved})
    return _page(shop, game, {"values": recipe, "saved": saved | {"recipe": recipe}})


def _page(shop: Workshop, game: Ruleset[Any, Any], start: Json) -> Response:
    content = shop.bestiary.content
    data = {
        "ruleset": game.id,
        "start": start,
        "form": describe(recipe_fields(game.recipe_type), content),
        "options": describe(record_of(game.options_type).fields, content),
        "exports": export_choices(),
    }
    return page("builder.html", game=game, data=data)


@router.post("/build/{ruleset}/preview")
def preview(shop: Shop, game: Game, body: Body) -> Answer:
    creature = _edited(shop, shop.load(Editing, body))
    if creature.ruleset is not game:
        raise InputError.at("ruleset", f"this builder is for {game.id}; each game has its own")
    lower, higher = _neighbours(creature)
    return Answer(
        {
            "recipe": recipe_data(creature),
            "html": sheet_html(creature.sheet()),
            "rating": f"{game.rating_name} {creature.rating}",
            "lower": lower,
            "higher": higher,
            "stats": {name: _stat_data(stat) for name, stat in creature.stats.items()},
            "budgets": [each._asdict() for each in creature.budgets],
            "findings": [each._asdict() for each in creature.findings],
        }
    )


@router.post("/build/{ruleset}/yaml")
def as_yaml(shop: Shop, game: Game, body: Body) -> Json:
    """The form's recipe as text: in its saved form, or else as typed, mistakes and all."""
    recipe = shop.load(Building, body).recipe
    try:
        return {"yaml": to_yaml([recipe_data(shop.build(recipe))])}
    except InputError:
        return {"yaml": to_yaml([{"ruleset": game.id, **recipe}])}


def _edited(shop: Workshop, editing: Editing) -> Creature[Any]:
    if editing.recipe is not None:
        return shop.build(editing.recipe)
    creature, *others = creatures_in(editing.yaml, "", shop.bestiary.content)
    if others:
        raise InputError("the builder takes one recipe at a time")
    return creature


def _neighbours(creature: Creature[Any]) -> tuple[str | None, str | None]:
    """The ratings one step down and one step up."""
    ratings = list(creature.ruleset.ratings)
    if creature.rating in ratings:
        place = ratings.index(creature.rating)
        below, above = ratings[:place], ratings[place + 1 :]
    else:  # one between the steps, such as 4+1 Hit Dice
        plain = [each for each in ratings if each.replace("/", "").isdecimal()]
        below = [each for each in plain if Fraction(each) < creature.rank]
        above = [each for each in plain if Fraction(each) > creature.rank]
    return below[-1] if below else None, above[0] if above else None


def _stat_data(stat: Stat) -> Json:
    steps = [step._asdict() | {"text": step.text(place)} for place, step in enumerate(stat.steps)]
    overridden = any(step.rule in ("adjust", "set") for step in stat.steps)
    return {"label": stat.label, "text": stat.text, "steps": steps, "overridden": overridden}
