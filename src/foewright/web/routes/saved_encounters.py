"""The API of saved encounters and parties."""

from contextlib import suppress
from dataclasses import replace
from typing import Annotated, Literal

from fastapi import APIRouter

from foewright import combat
from foewright.combat import Encounter, saving
from foewright.combat.saving import Kind
from foewright.core.errors import InputError
from foewright.core.frozen import Frozen
from foewright.core.shapes import FieldInfo, Json
from foewright.web.bodies import Body, UndeleteRequest, takes
from foewright.web.routes.encounter import EncounterRequest
from foewright.web.workshop import CurrentWorkshop, Workshop

router = APIRouter(prefix="/api/saved", tags=["Encounters"])


class SaveEncounterRequest(EncounterRequest):
    revision: Annotated[str, FieldInfo("The revision that was opened")]


class UsesRequest(Frozen):
    kind: Annotated[Literal["creatures", "parties", "characters"], FieldInfo("What the ids are of")]
    ids: Annotated[tuple[str, ...], FieldInfo("Saved creatures or parties")]


@router.get("")
def saved(workshop: CurrentWorkshop) -> Json:
    """The saved encounters and parties."""
    return saving.listing(workshop.bestiary).data


@router.get("/trash")
def trash(workshop: CurrentWorkshop) -> Json:
    """The deleted encounters and parties, which can be restored."""
    return {"deleted": saving.deleted(workshop.bestiary)}


@router.post("/uses", openapi_extra=takes(UsesRequest))
def uses(workshop: CurrentWorkshop, body: Body) -> Json:
    """The saved encounters and parties that use any of these, and creatures that extend them."""
    asked = workshop.load(UsesRequest, body)
    variants = workshop.bestiary.variants_of(set(asked.ids)) if asked.kind == "creatures" else []
    return {
        "used_by": saving.used_by(asked.kind, asked.ids, workshop.bestiary),
        "variants": [{"id": card.id, "name": card.name} for card in variants],
    }


@router.post("/{kind}", status_code=201, openapi_extra=takes(EncounterRequest))
def save_new_encounter(workshop: CurrentWorkshop, kind: Kind, body: Body) -> Json:
    """Save a new encounter or party. `kind` is `encounters` or `parties`."""
    encounter = _of_kind(workshop, kind, workshop.load(EncounterRequest, body))
    return combat.save_encounter(encounter, workshop.bestiary)._asdict()


@router.get("/{kind}/{id}")
def open_encounter(workshop: CurrentWorkshop, kind: Kind, id: str) -> Json:
    """A saved encounter or party. If it uses a saved party, `party_name` is that party's id.

    `missing` lists the creatures and the party that it names and that cannot be opened.
    """
    stored = workshop.bestiary.shelf(kind).read(id)
    encounter = combat.open_encounter(stored.id, workshop.bestiary, kind, keep_missing=True)
    return {
        "id": stored.id,
        "revision": stored.revision,
        "party_name": encounter.party_name if encounter.party else "",
        "missing": saving.missing_data(encounter, workshop.bestiary),
        "encounter": replace(encounter, party_name="").data(),
    }


@router.put("/{kind}/{id}", openapi_extra=takes(SaveEncounterRequest))
def save_over_encounter(workshop: CurrentWorkshop, kind: Kind, id: str, body: Body) -> Json:
    """Save over an encounter or party. If it has changed since `revision`, the answer is 409."""
    asked = workshop.load(SaveEncounterRequest, body)
    encounter = _of_kind(workshop, kind, asked, id)
    return combat.save_encounter(encounter, workshop.bestiary, id, asked.revision)._asdict()


@router.delete("/{kind}/{id}")
def delete_encounter(workshop: CurrentWorkshop, kind: Kind, id: str) -> Json:
    """Delete an encounter or party. It stays in the history."""
    return {"id": workshop.bestiary.shelf(kind).delete(id)}


@router.post("/{kind}/{id}/restore", openapi_extra=takes(UndeleteRequest))
def restore_encounter(workshop: CurrentWorkshop, kind: Kind, id: str, body: Body) -> Json:
    """Restore a deleted encounter or party. One that is not deleted goes back a version."""
    folder = workshop.bestiary.shelf(kind)
    if workshop.load(UndeleteRequest, body).only_if_deleted and folder.holds(id):
        return {"id": id, "revision": folder.read(id).revision}
    return folder.restore(id)._asdict()


def _of_kind(workshop: Workshop, kind: Kind, asked: EncounterRequest, id: str = "") -> Encounter:
    """It may name what is missing, if that is in the trash or the file `id` names it already."""
    encounter = combat.load_encounter(asked.encounter, workshop.bestiary, keep_missing=True)
    named = set()
    if id and encounter.missing:
        with suppress(InputError):
            old = combat.open_encounter(id, workshop.bestiary, kind, keep_missing=True)
            named = {each.name for each in old.missing}
    described = saving.missing_data(encounter, workshop.bestiary)
    for missing, about in zip(encounter.missing, described, strict=True):
        if not (about["restorable"] or missing.name in named):
            raise InputError(*missing.problems)
    if bool(encounter.foes) != (kind == "encounters"):
        cause = "a party has no foes" if encounter.foes else "add a foe, or save just the party"
        raise InputError.at("foes", cause)
    return encounter
