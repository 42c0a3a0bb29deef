"""Saving many creatures, new and changed, in one request."""

import json
from contextlib import suppress
from typing import Annotated, Any

from fastapi import APIRouter

from foewright.core import limits
from foewright.core.creature import Creature
from foewright.core.errors import InputError, Problem
from foewright.core.frozen import Frozen
from foewright.core.shapes import FieldInfo, Json, ListOf, record_of
from foewright.files.bestiary import Bestiary
from foewright.files.extending import file_data
from foewright.files.versioned_folder import Conflict, Saved
from foewright.web.bodies import BatchBody, RecipeRequest, check_size, takes
from foewright.web.workshop import CurrentWorkshop

router = APIRouter(tags=["Bestiary"])


class CreatureToSave(RecipeRequest):
    id: Annotated[str, FieldInfo("The saved creature to save over, if it is not a new one")] = ""
    revision: Annotated[str, FieldInfo("The revision of `id` that was opened")] = ""


class SaveAllRequest(Frozen):
    creatures: Annotated[
        tuple[CreatureToSave, ...],
        ListOf(record_of(CreatureToSave), most=limits.RECIPES_IN_FILE),
        FieldInfo("Each has a recipe"),
    ] = ()


@router.post("/api/save-all", openapi_extra=takes(SaveAllRequest))
def save_all(workshop: CurrentWorkshop, body: BatchBody) -> Json:
    """Save all of the creatures or none. The answer has each one's `id` and `revision`, in order.

    If any to be saved over has changed or gone, the answer is 409, with a problem for each.
    """
    bestiary, asked = workshop.bestiary, workshop.load(SaveAllRequest, body).creatures
    built = [_built(each.recipe, place, bestiary) for place, each in enumerate(asked)]
    with bestiary.creatures.all_or_none():
        saved, stale = dict[int, Saved](), list[Problem]()
        for place, (each, creature) in enumerate(zip(asked, built, strict=True)):
            if not each.id:
                continue
            if file := _file_to_save_over(each, creature, bestiary):
                saved[place] = file
            else:
                cause = f"{creature.name} has been changed or deleted since it was opened"
                stale.append(Problem(cause, ("creatures", place)))
        if stale:
            raise Conflict(*stale)
        for place, file in saved.items():
            saved[place] = bestiary.save(built[place], *file)
        new = [place for place in range(len(asked)) if place not in saved]
        saved |= zip(new, bestiary.save_all(built[place] for place in new), strict=True)
    return {"saved": [saved[place]._asdict() for place in range(len(asked))]}


def _built(recipe: Json, place: int, bestiary: Bestiary) -> Creature[Any]:
    try:
        check_size(json.dumps(recipe))
        return bestiary.build(recipe)
    except InputError as error:
        raise error.under("creatures", place, "recipe") from None


def _file_to_save_over(
    asked: CreatureToSave, creature: Creature[Any], bestiary: Bestiary
) -> Saved | None:
    """Its file, if that is as it was opened or holds this very creature already."""
    with suppress(InputError):
        id, revision, *_ = bestiary.creatures.read(asked.id)
        if revision == asked.revision or file_data(bestiary.get(id)) == file_data(creature):
            return Saved(id, revision)
    return None
