"""Rolling a group of creatures, and saving it with its encounter."""

from typing import Annotated

from fastapi import APIRouter, Request, Response

from foewright import combat
from foewright.combat import Watch, saving
from foewright.combat.groups import group_encounter
from foewright.combat.inputs import GroupInput
from foewright.core import limits
from foewright.core.combat.protocol import combat_of
from foewright.core.glossary import annotated_sheet
from foewright.core.shapes import FieldInfo, Json, ListOf, record_of
from foewright.files.recipes import creatures_in, to_yaml
from foewright.formats.html import sheet_html
from foewright.operations.groups.options import GroupOptions
from foewright.web.bodies import Body, JsonObject, SeedRequest, takes
from foewright.web.forms import describe
from foewright.web.routes.encounter import EncounterRequest
from foewright.web.routes.export import export_choices
from foewright.web.workshop import CurrentGame, CurrentWorkshop, JsonResponse, page

router = APIRouter(tags=["Encounters"])


class GroupRequest(GroupInput, GroupOptions, SeedRequest):
    party: Annotated[str | None, FieldInfo("A saved party to size it to")] = None


class SaveGroupRequest(EncounterRequest):
    recipes: Annotated[
        tuple[Json, ...],
        ListOf(JsonObject(), most=limits.COMBATANTS),
        FieldInfo("Its creatures. One may extend an earlier one"),
    ]


@router.get("/group/{ruleset}", include_in_schema=False)
def group_page(workshop: CurrentWorkshop, game: CurrentGame) -> Response:
    bestiary = workshop.bestiary
    parties = [
        each for each in saving.listing(bestiary).data["parties"] if each["ruleset"] == game.id
    ]
    form = describe(record_of(GroupOptions).fields, bestiary.content)
    data = {"ruleset": game.id, "form": form, "exports": export_choices()}
    return page("group.html", game=game, rules=combat_of(game), parties=parties, data=data)


@router.post("/api/groups/{ruleset}", openapi_extra=takes(GroupRequest))
async def roll(
    request: Request, workshop: CurrentWorkshop, game: CurrentGame, body: Body
) -> JsonResponse:
    """Roll a faction, a pack, a lair or a rival party. Nothing is saved."""

    def work(watch: Watch) -> JsonResponse:
        asked, bestiary = workshop.load(GroupRequest, body), workshop.bestiary
        party = combat.open_encounter(asked.party, bestiary, "parties") if asked.party else None
        rolled = group_encounter(
            game, asked, asked.rng(), bestiary.content, party, asked.difficulty, watch
        )
        report = rolled.report(bestiary.content)
        sheets = (report.sheet, *map(annotated_sheet, report.creatures))
        more = {"recipes": rolled.group.recipes(), "html": [sheet_html(each) for each in sheets]}
        return JsonResponse(report.data | more)

    return await workshop.runs.watched(request, work)


@router.post("/api/groups", status_code=201, openapi_extra=takes(SaveGroupRequest))
def save(workshop: CurrentWorkshop, body: Body) -> Json:
    """Save a rolled group's `recipes`, and its `encounter`, which then names them."""
    asked, bestiary = workshop.load(SaveGroupRequest, body), workshop.bestiary
    encounter = combat.load_encounter(asked.encounter, bestiary)
    creatures = creatures_in(to_yaml(asked.recipes), "", bestiary.content, bestiary.bases().find)
    *saved, last = saving.save_with_creatures(encounter, creatures, bestiary)
    return {"creatures": [each.id for each in saved], "encounter": last.id}
