"""The builder's page, and the live preview that it asks for at each change."""

import re
from contextlib import suppress
from fractions import Fraction
from random import Random
from typing import Annotated, Any

from fastapi import APIRouter, Response

from foewright import rulesets
from foewright.core.creature import Creature
from foewright.core.errors import InputError
from foewright.core.explained import Stat
from foewright.core.frozen import Frozen
from foewright.core.glossary import annotated_sheet
from foewright.core.recipe import recipe_fields
from foewright.core.ruleset import Ruleset
from foewright.core.shapes import Json, record_of
from foewright.files.extending import file_data
from foewright.files.merging import changes_from
from foewright.files.recipes import creatures_in, recipe_data, to_yaml
from foewright.files.stock import stock_creature
from foewright.formats.html import sheet_html
from foewright.operations.rerolling import generated
from foewright.web.bodies import Body, JsonObject, LayoutRequest, RawText
from foewright.web.failures import check_not_deleted
from foewright.web.forms import describe
from foewright.web.routes.bestiary import editable_text
from foewright.web.routes.export import export_choices
from foewright.web.routes.mending import to_mending
from foewright.web.workshop import CurrentGame, CurrentWorkshop, JsonResponse, Workshop, page

router = APIRouter(include_in_schema=False)

_RULESET_KEY = re.compile(r"""\bruleset["']?[ \t]*:[ \t]*["']?([\w&. -]+)""", re.IGNORECASE)


class PreviewRequest(Frozen):
    """The form sends a `recipe`, and the YAML tab sends `yaml`."""

    recipe: Annotated[Json | None, JsonObject()] = None
    yaml: Annotated[str, RawText()] = ""


@router.get("/build/{ruleset}")
def new_page(workshop: CurrentWorkshop, game: CurrentGame, seed: int | None = None) -> Response:
    rolled = next(generated(game, {}, Random(seed), workshop.bestiary.content))
    return _page(workshop, game, {"values": recipe_data(rolled)})


@router.get("/stock/{ruleset}/{name}")
def stock_page(workshop: CurrentWorkshop, game: CurrentGame, name: str) -> Response:
    """A stock creature as a new one, so that saving it makes the GM's own copy."""
    creature = stock_creature(f"{game.id}/{name}", workshop.bestiary.content)
    return _page(workshop, game, {"values": recipe_data(creature)})


@router.get("/creature/{id}")
def saved_page(workshop: CurrentWorkshop, id: str) -> Response:
    bestiary = workshop.bestiary
    id = bestiary.id_of(id)
    check_not_deleted(bestiary.creatures, id, "/api/bestiary")
    stored = bestiary.creatures.read(id)
    saved: Json = {"id": stored.id, "revision": stored.revision}
    try:
        creature = bestiary.open(id).creature
    except InputError:  # a file with a mistake opens as text, to be mended
        if (game := _game_named_in(stored.text)) is None:
            return to_mending("creatures", stored.id)
        return _page(workshop, game, {"values": {}, "yaml": stored.text, "saved": saved})
    recipe, text = recipe_data(creature), editable_text(stored)
    saved["data"] = {"recipe": recipe, "yaml": text}
    return _page(workshop, creature.ruleset, {"values": recipe, "layout": text, "saved": saved})


def _game_named_in(text: str) -> Ruleset[Any, Any] | None:
    """The game that a recipe is for, even if its text is not valid YAML."""
    if line := _RULESET_KEY.search(text):
        with suppress(InputError):
            return rulesets.ruleset(line[1])
    return None


def _page(workshop: Workshop, game: Ruleset[Any, Any], start: Json) -> Response:
    content = workshop.bestiary.content
    data = {
        "ruleset": game.id,
        "start": start,
        "form": describe(recipe_fields(game.recipe_type), content),
        "options": describe(record_of(game.options_type).fields, content),
        "exports": export_choices(),
    }
    return page("builder.html", game=game, data=data)


@router.post("/build/{ruleset}/preview")
def preview(workshop: CurrentWorkshop, game: CurrentGame, body: Body) -> JsonResponse:
    creature = _edited(workshop, workshop.load(PreviewRequest, body))
    if creature.ruleset is not game:
        raise InputError.at("ruleset", f"this builder is for {game.id}; each game has its own")
    lower, higher = _neighbours(creature)
    return JsonResponse(
        {
            "recipe": recipe_data(creature),
            "base": _base_data(workshop, creature),
            "html": sheet_html(annotated_sheet(creature)),
            "rating": f"{creature.rating_name} {creature.rating}",
            "lower": lower,
            "higher": higher,
            "stats": {name: _stat_data(stat) for name, stat in creature.stats.items()},
            "budgets": [each._asdict() for each in creature.budgets],
            "findings": [each._asdict() for each in creature.findings],
        }
    )


@router.post("/build/{ruleset}/yaml")
def as_yaml(workshop: CurrentWorkshop, game: CurrentGame, body: Body) -> Json:
    """The form's recipe as text, with the comments that its text last had."""
    asked = workshop.load(LayoutRequest, body)
    try:
        recipe = file_data(workshop.bestiary.bases().linked(workshop.build(asked.recipe)))
    except InputError:  # it is shown as typed, mistakes and all
        recipe = {"ruleset": game.id, **asked.recipe}
    if asked.yaml:
        return {"yaml": workshop.bestiary.in_layout(recipe, asked.yaml)}
    return {"yaml": to_yaml([recipe])}


def _edited(workshop: Workshop, asked: PreviewRequest) -> Creature[Any]:
    if asked.recipe is not None:
        return workshop.build(asked.recipe)
    bestiary = workshop.bestiary
    creature, *others = creatures_in(asked.yaml, "", bestiary.content, bestiary.bases().find)
    if others:
        raise InputError("the builder takes one recipe at a time")
    return creature


def _base_data(workshop: Workshop, creature: Creature[Any]) -> Json | None:
    """What a save would make it a variant of: the base's `id` and `name`, and the changed `keys`.

    The `name` is empty if there is no such base.
    """
    if not (id := creature.recipe.based_on):
        return None
    linked = workshop.bestiary.bases().linked(creature)
    if linked.base is None:
        return {"id": id, "name": "", "keys": []}
    keys = list(changes_from(linked.base.recipe, creature.recipe))
    return {"id": linked.recipe.based_on, "name": linked.base.name, "keys": keys[1:]}


def _neighbours(creature: Creature[Any]) -> tuple[str | None, str | None]:
    """The ratings one step down and one step up."""
    ratings = list(creature.ruleset.ratings)
    if creature.rating in ratings:
        place = ratings.index(creature.rating)
        below, above = ratings[:place], ratings[place + 1 :]
    else:  # a rating that is not in the list, such as 4+1 Hit Dice
        plain = [each for each in ratings if each.replace("/", "").isdecimal()]
        below = [each for each in plain if Fraction(each) < creature.rank]
        above = [each for each in plain if Fraction(each) > creature.rank]
    return below[-1] if below else None, above[0] if above else None


def _stat_data(stat: Stat) -> Json:
    steps = [step._asdict() | {"text": step.text(place)} for place, step in enumerate(stat.steps)]
    overridden = any(step.rule in ("adjust", "set") for step in stat.steps)
    return {"label": stat.label, "text": stat.text, "steps": steps, "overridden": overridden}
