"""The API of saved creatures whose numbers a change of rules or homebrew has moved."""

from typing import Annotated, Literal

from fastapi import APIRouter

from foewright.core.frozen import Frozen
from foewright.core.shapes import FieldInfo, Json
from foewright.web.bodies import Body, takes
from foewright.web.workshop import CurrentWorkshop

router = APIRouter(tags=["Bestiary"])


class NumbersRequest(Frozen):
    answer: Annotated[Literal["keep", "accept"], FieldInfo("Keep the old, or accept the new")]


@router.get("/api/moved")
def moved(workshop: CurrentWorkshop) -> Json:
    """Saved creatures whose numbers have moved. Each move has its `old`, `new` and `cause`."""
    cards = [card for card in workshop.bestiary.search().cards if card.moves]
    rows = [{"id": c.id, "name": c.name, "moves": c.moves, "kept": c.kept} for c in cards]
    return {"creatures": rows}


@router.post("/api/bestiary/{id}/numbers", openapi_extra=takes(NumbersRequest))
def answer(workshop: CurrentWorkshop, id: str, body: Body) -> Json:
    """Keep a creature's old numbers or accept its new ones. `not_kept` could not be undone."""
    if workshop.load(NumbersRequest, body).answer == "accept":
        workshop.bestiary.accept_new_numbers(id)
        return {"not_kept": []}
    return {"not_kept": [move._asdict() for move in workshop.bestiary.keep_old_numbers(id)]}
