"""The home page, and the API of saved creatures."""

from collections import Counter
from typing import Annotated

from fastapi import APIRouter, Query, Response

from foewright import rulesets
from foewright.core import limits
from foewright.core.errors import InputError, Problem
from foewright.core.glossary import annotated_sheet
from foewright.core.shapes import FieldInfo, Integer, Json
from foewright.files.bestiary import Bestiary
from foewright.files.history import Version
from foewright.files.index import Card
from foewright.files.stock import search_stock
from foewright.files.versioned_folder import Stored, read_file
from foewright.formats.data import creature_data
from foewright.formats.html import sheet_html
from foewright.web.bodies import Body, LayoutRequest, UndeleteRequest, takes
from foewright.web.routes.export import export_choices
from foewright.web.workshop import CurrentWorkshop, JsonResponse, page, problem_data

router = APIRouter(tags=["Bestiary"])

_TAGS_OFFERED = 14


class SaveCreatureRequest(LayoutRequest):
    revision: Annotated[str, FieldInfo("The revision that was opened")]


class RestoreRequest(UndeleteRequest):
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
    stock: bool = False,
    limit: Annotated[int, Query(ge=0, le=limits.COUNT)] = 100,
) -> JsonResponse:
    """Saved or `stock` creatures that match, their commonest tags, and unreadable files."""
    wanted = (q, ruleset, rating, tag)
    cards, broken = search_stock(*wanted) if stock else workshop.bestiary.search(*wanted)
    if by_rating:
        cards = sorted(cards, key=lambda card: card.rank)
    tags = Counter(each for card in cards for each in card.tags).most_common(_TAGS_OFFERED)
    return JsonResponse(
        {
            "total": len(cards),
            "creatures": [_card_data(card) for card in cards[:limit]],
            "tags": [name for name, _ in tags],
            "problems": [
                *_file_problems(workshop.bestiary, broken),
                *map(problem_data, workshop.bestiary.homebrew.problems),
            ],
        }
    )


def _file_problems(bestiary: Bestiary, problems: list[Problem]) -> list[Json]:
    """Each problem with the `id` of its file, so that the page can link to it."""
    if not problems:
        return []
    ids = {entry.name: id for id, entry in bestiary.creatures.files().items()}
    return [problem_data(each) | {"id": ids.get(each.source)} for each in problems]


def _card_data(card: Card) -> Json:
    return card._asdict() | {"summary": card.line.removeprefix(card.name).lstrip(" ,:;.—-")}


@router.post("/api/bestiary", status_code=201, openapi_extra=takes(LayoutRequest))
def save_new(workshop: CurrentWorkshop, body: Body) -> Json:
    """Save a new creature. The answer has its `id` and `revision`."""
    asked = workshop.load(LayoutRequest, body)
    return workshop.bestiary.save(workshop.build(asked.recipe), layout=asked.yaml)._asdict()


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
    text = editable_text(workshop.bestiary.creatures.read(kept.id))
    file = {"id": kept.id, "revision": kept.revision, "yaml": text}
    return JsonResponse(file | creature_data(kept.creature))


def editable_text(stored: Stored) -> str:
    """What the builder's YAML tab starts from. A JSON file has no comments to carry over."""
    return "" if stored.text.lstrip().startswith("{") else stored.text


@router.put("/api/bestiary/{id}", openapi_extra=takes(SaveCreatureRequest))
def save_over(workshop: CurrentWorkshop, id: str, body: Body) -> Json:
    """Save over a creature. If it has changed since `revision`, the answer is 409."""
    asked = workshop.load(SaveCreatureRequest, body)
    creature = workshop.build(asked.recipe)
    return workshop.bestiary.save(creature, id, asked.revision, layout=asked.yaml)._asdict()


@router.delete("/api/bestiary/{id}")
def delete(workshop: CurrentWorkshop, id: str) -> Json:
    """Move a creature to the trash."""
    return {"id": workshop.bestiary.delete(id)}


@router.get("/api/bestiary/{id}/history")
def history(workshop: CurrentWorkshop, id: str) -> Json:
    """Every version of a creature, oldest first, each with the `changes` that it made."""
    id = workshop.bestiary.id_of(id)
    changes = workshop.bestiary.changes(id)
    versions = [
        _version_data(workshop.bestiary, id, each) | {"changes": changes.get(each.number, [])}
        for each in workshop.bestiary.history(id)
    ]
    return {"versions": versions}


@router.get("/api/bestiary/{id}/history/{number}")
def version(workshop: CurrentWorkshop, id: str, number: int) -> JsonResponse:
    """A creature as it was in one version, with its stat block as `html`."""
    creature = workshop.bestiary.version(id, number)
    stored = read_file(
        workshop.bestiary.creatures.version(workshop.bestiary.id_of(id), number).path
    )
    shown = {"html": sheet_html(annotated_sheet(creature)), "yaml": editable_text(stored)}
    return JsonResponse(creature_data(creature) | shown)


@router.post("/api/bestiary/{id}/restore", openapi_extra=takes(RestoreRequest))
def restore(workshop: CurrentWorkshop, id: str, body: Body) -> Json:
    """Bring back a deleted creature, or an earlier version."""
    asked, creatures = workshop.load(RestoreRequest, body), workshop.bestiary.creatures
    if asked.only_if_deleted and creatures.holds(id):
        return {"id": id, "revision": creatures.read(id).revision}
    return workshop.bestiary.restore(id, asked.version)._asdict()


def _version_data(bestiary: Bestiary, id: str, version: Version) -> Json:
    data = {"number": version.number, "event": version.event, "time": version.time.isoformat()}
    try:
        creature = bestiary.version(id, version.number)
    except InputError as error:
        return data | {"name": id, "summary": f"Cannot be built: {error.problems[0].message}"}
    return data | {"name": creature.name, "summary": creature.ruleset.roster_line(creature)}
