"""The home page, and the API of saved creatures."""

from collections import Counter
from dataclasses import dataclass
from typing import Annotated

from fastapi import APIRouter, Query, Response

from foewright import rulesets
from foewright.core import limits
from foewright.core.errors import InputError
from foewright.core.shapes import FieldInfo, Integer, Json
from foewright.files.bestiary import Bestiary
from foewright.files.history import Version
from foewright.files.index import Card
from foewright.formats.data import creature_data
from foewright.formats.html import sheet_html
from foewright.web.bodies import Body, RecipeRequest, takes
from foewright.web.routes.export import export_choices
from foewright.web.workshop import CurrentWorkshop, JsonResponse, page, problem_data

router = APIRouter(tags=["Bestiary"])

_TAGS_OFFERED = 14


@dataclass(frozen=True, kw_only=True)
class SaveCreatureRequest(RecipeRequest):
    revision: Annotated[str, FieldInfo("The revision that was opened")]


@dataclass(frozen=True, kw_only=True)
class RestoreRequest:
    version: Annotated[
        int | None,
        Integer(1),
        FieldInfo("By default the deleted one, or the one before the present"),
    ] = None


@router.get("/", include_in_schema=False)
def home_page(workshop: CurrentWorkshop) -> Response:
    titles = {game.id: game.title for game in rulesets.all_rulesets()}
    data = {"titles": titles, "exports": export_choices()}
    return page("home.html", folder=workshop.bestiary.home, data=data)


@router.get("/api/bestiary")
def search(
    workshop: CurrentWorkshop,
    q: Annotated[str, Query(max_length=200)] = "",
    ruleset: str = "",
    rating: Annotated[str, Query(max_length=50)] = "",
    tag: Annotated[tuple[str, ...], Query()] = (),
    by_rating: bool = False,
    limit: Annotated[int, Query(ge=0, le=limits.COUNT)] = 100,
) -> JsonResponse:
    """Saved creatures that match, their commonest tags, and files that cannot be read."""
    cards, broken = workshop.bestiary.search(q, ruleset, rating, tag)
    if by_rating:
        cards = sorted(cards, key=lambda card: card.rank)
    tags = Counter(each for card in cards for each in card.tags).most_common(_TAGS_OFFERED)
    return JsonResponse(
        {
            "total": len(cards),
            "creatures": [_card_data(card) for card in cards[:limit]],
            "tags": [name for name, _ in tags],
            "problems": [problem_data(p) for p in (*broken, *workshop.bestiary.homebrew.problems)],
        }
    )


def _card_data(card: Card) -> Json:
    return card._asdict() | {"summary": card.line.removeprefix(card.name).lstrip(" ,:;.—-")}


@router.post("/api/bestiary", status_code=201, openapi_extra=takes(RecipeRequest))
def save_new(workshop: CurrentWorkshop, body: Body) -> Json:
    """Save a new creature. The answer has its `id` and `revision`."""
    return workshop.bestiary.save(
        workshop.build(workshop.load(RecipeRequest, body).recipe)
    )._asdict()


@router.post("/api/examples")
def add_examples(workshop: CurrentWorkshop) -> Json:
    """Copy the example creatures into the bestiary."""
    return {"added": [saved.id for saved in workshop.bestiary.add_examples()]}


@router.get("/api/trash")
def trash(workshop: CurrentWorkshop) -> Json:
    """Deleted creatures, which can be restored."""
    bestiary = workshop.bestiary
    last = {id: _version_data(bestiary, id, bestiary.history(id)[-1]) for id in bestiary.trash()}
    return {"creatures": [{"id": id, **version} for id, version in last.items()]}


@router.get("/api/bestiary/{id}")
def open_saved(workshop: CurrentWorkshop, id: str) -> JsonResponse:
    """A saved creature, built, with the `revision` that saving over it needs."""
    kept = workshop.bestiary.open(id)
    return JsonResponse({"id": kept.id, "revision": kept.revision, **creature_data(kept.creature)})


@router.put("/api/bestiary/{id}", openapi_extra=takes(SaveCreatureRequest))
def save_over(workshop: CurrentWorkshop, id: str, body: Body) -> Json:
    """Save over a creature. If it has changed since `revision`, the answer is 409."""
    asked = workshop.load(SaveCreatureRequest, body)
    return workshop.bestiary.save(workshop.build(asked.recipe), id, asked.revision)._asdict()


@router.delete("/api/bestiary/{id}")
def delete(workshop: CurrentWorkshop, id: str) -> Json:
    """Move a creature to the trash."""
    return {"id": workshop.bestiary.delete(id)}


@router.get("/api/bestiary/{id}/history")
def history(workshop: CurrentWorkshop, id: str) -> Json:
    """Every version of a creature, oldest first."""
    id = workshop.bestiary.id_of(id)
    versions = workshop.bestiary.history(id)
    return {"versions": [_version_data(workshop.bestiary, id, each) for each in versions]}


@router.get("/api/bestiary/{id}/history/{number}")
def version(workshop: CurrentWorkshop, id: str, number: int) -> JsonResponse:
    """A creature as it was in one version, with its stat block as `html`."""
    creature = workshop.bestiary.version(id, number)
    return JsonResponse({**creature_data(creature), "html": sheet_html(creature.sheet())})


@router.post("/api/bestiary/{id}/restore", openapi_extra=takes(RestoreRequest))
def restore(workshop: CurrentWorkshop, id: str, body: Body) -> Json:
    """Bring back a deleted creature, or an earlier version."""
    return workshop.bestiary.restore(id, workshop.load(RestoreRequest, body).version)._asdict()


def _version_data(bestiary: Bestiary, id: str, version: Version) -> Json:
    data = {"number": version.number, "event": version.event, "time": version.time.isoformat()}
    try:
        creature = bestiary.version(id, version.number)
    except InputError as error:
        return data | {"name": id, "summary": f"Cannot be built: {error.problems[0].message}"}
    return data | {"name": creature.name, "summary": creature.ruleset.roster_line(creature)}
