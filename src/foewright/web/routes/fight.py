"""Running a fight: its pages, and an API route for each action."""

from functools import lru_cache
from typing import Annotated, Any
from urllib.parse import quote

from fastapi import APIRouter, Depends, Query, Response

from foewright.combat.encounter import load_encounter
from foewright.combat.saving import listing, open_encounter
from foewright.core.combat.wording import condition_line
from foewright.core.frozen import Frozen
from foewright.core.procedure import CreatureOf
from foewright.core.recipe import recipe_fields
from foewright.core.shapes import AsTyped, Field, FieldInfo, Integer, Json, Record, record_of
from foewright.fight import Fight, Fights
from foewright.fight.actions import ACTIONS
from foewright.fight.actions.changing import choices_of
from foewright.fight.actions.conditions import conditions_for
from foewright.fight.actions.declaring import FightCommand
from foewright.fight.board import Board
from foewright.fight.fight import STEPS_SHOWN
from foewright.fight.view import stat_block
from foewright.files.bestiary import Bestiary
from foewright.files.versioned_folder import NotFound
from foewright.formats.html import sheet_html
from foewright.web.bodies import Body, SeedRequest, takes
from foewright.web.forms import describe
from foewright.web.workshop import CurrentWorkshop, JsonResponse, page

router = APIRouter(tags=["Fights"])

Revision = Annotated[
    int | None, Integer(0), FieldInfo("Refuse if the fight has moved on from this")
]


class Starting(SeedRequest):
    encounter: Annotated[Any, AsTyped(), FieldInfo("A saved encounter's id, or one as in a file")]
    name: Annotated[str, FieldInfo("What to call the fight, if not as the encounter")] = ""


class Acting(SeedRequest):
    revision: Revision = None


class Stepping(Frozen):
    steps: Annotated[int, Integer(1), FieldInfo("How many")] = 1
    revision: Revision = None


class Going(Frozen):
    step: Annotated[int, Integer(0), FieldInfo("A step of the log; 0 is the start")]
    revision: Revision = None


class Carrying(Frozen):
    revision: Revision = None


@lru_cache(maxsize=4)
def fights_in(bestiary: Bestiary) -> Fights:
    return Fights(bestiary)


def _fight(shop: CurrentWorkshop, id: str) -> Fight:
    return fights_in(shop.bestiary).open(id)


#: A route's parameter of this type is the fight that `{id}` in its path names.
Opened = Annotated[Fight, Depends(_fight)]


@router.get("/fight", include_in_schema=False)
def fights_page(shop: CurrentWorkshop) -> Response:
    fights, problems = fights_in(shop.bestiary).summaries()
    saved = [each for each in listing(shop.bestiary).data["encounters"] if not each["problem"]]
    return page("fights.html", fights=fights, problems=problems, encounters=saved)


@router.get("/fight/{id}", include_in_schema=False)
def fight_page(shop: CurrentWorkshop, fight: Opened) -> Response:
    copies, content = fight.copies, shop.bestiary.content
    numbers = record_of(copies.combat.numbers_type)
    numbers = Record(dict, (each for each in numbers.fields if each.name not in ("name", "count")))
    joining = {each.name: each for each in record_of(ACTIONS["join"].inputs).fields}
    about = FieldInfo("From your bestiary; or give a name, and any numbers")
    joining["creature"] = Field("creature", "creature", CreatureOf(copies.ruleset.id), about, None)
    folded = joining["numbers"].about._replace(advanced=True)
    joining["numbers"] = joining["numbers"]._replace(shape=numbers, about=folded, default=None)
    forms = {
        "join": describe(joining.values(), content),
        "end": describe(record_of(ACTIONS["end"].inputs).fields, content),
        "qualities": describe(copies.weapon_fields(offense=False), content),
    }
    rules = copies.rules
    data = {
        "fight": _shown(fight),
        "forms": forms,
        "die": rules.attack_die,
        "saveDie": rules.save_die,
        "saves": list(copies.combat.saves),
        "morale": str(copies.combat.morale_dice) if copies.combat.morale_dice.pools else "",
        "injures": bool(rules.critical_special),
        "otherDice": rules.other_dice,
    }
    return page("fight.html", game=copies.ruleset, name=fight.name, data=data)


@router.get("/api/fights")
def list_fights(shop: CurrentWorkshop) -> Json:
    """The fights, the last played first."""
    return {"fights": [each._asdict() for each in fights_in(shop.bestiary).summaries()[0]]}


@router.post("/api/fights", status_code=201, openapi_extra=takes(Starting))
def start(shop: CurrentWorkshop, body: Body) -> JsonResponse:
    """Start a fight from an encounter. The answer is the fight, with its `id` and `url`."""
    asked, home = shop.load(Starting, body), shop.bestiary
    if isinstance(asked.encounter, dict):
        encounter = load_encounter(asked.encounter, home)
    else:
        encounter = open_encounter(str(asked.encounter), home)
    return JsonResponse(_shown(fights_in(home).start(encounter, asked.name, asked.rng())), 201)


@router.get("/api/fights/{id}")
def show(
    fight: Opened, unless: int | None = None, steps: Annotated[int, Query(ge=1)] = STEPS_SHOWN
) -> Response:
    """A fight with the nearest `steps` of its log; nothing if its revision is still `unless`."""
    return (
        Response(status_code=204)
        if unless == fight.revision
        else JsonResponse(_shown(fight, steps))
    )


@router.delete("/api/fights/{id}")
def delete(shop: CurrentWorkshop, id: str) -> Json:
    """Put a fight's log away among the bestiary's history."""
    return {"moved_to": str(fights_in(shop.bestiary).delete(id))}


@router.get("/api/fights/{id}/combatants/{number}")
def combatant(shop: CurrentWorkshop, fight: Opened, number: int) -> Json:
    """A combatant's stat block, and the conditions to offer for it."""
    board = fight.board()
    who = _fighter(board, number)
    offered = conditions_for(board, who, shop.bestiary.content)
    return {
        "html": sheet_html(stat_block(board, who)),
        "conditions": [each.name for each in offered],
        "condition_lines": {
            each.name: each.summary or condition_line(each, board.copies.ruleset.terms)
            for each in offered
        },
    }


@router.get("/api/fights/{id}/combatants/{number}/form", include_in_schema=False)
def change_form(shop: CurrentWorkshop, fight: Opened, number: int) -> JsonResponse:
    board = fight.board()
    who = _fighter(board, number)
    shape, values = choices_of(board, who)
    creature = fight.copies.member(board.saved[number]).creature
    fields = recipe_fields(type(creature.recipe)) if creature else shape.fields
    stats = creature.stats.values() if creature else ()
    content = fight.copies.content_for(board.saved[number], shop.bestiary.content)
    return JsonResponse(
        {
            "form": describe((each for each in fields if each.name != "count"), content),
            "values": values,
            "statistics": [{"name": s.key, "label": s.label, "summary": s.text} for s in stats],
        }
    )


@router.post("/api/fights/{id}/undo", openapi_extra=takes(Stepping))
def undo(shop: CurrentWorkshop, fight: Opened, body: Body) -> JsonResponse:
    """Take back the last steps."""
    asked = shop.load(Stepping, body)
    fight.undo(asked.steps, revision=asked.revision)
    return JsonResponse(_shown(fight))


@router.post("/api/fights/{id}/redo", openapi_extra=takes(Stepping))
def redo(shop: CurrentWorkshop, fight: Opened, body: Body) -> JsonResponse:
    """Do again what was undone."""
    asked = shop.load(Stepping, body)
    fight.redo(asked.steps, revision=asked.revision)
    return JsonResponse(_shown(fight))


@router.post("/api/fights/{id}/go", openapi_extra=takes(Going))
def go(shop: CurrentWorkshop, fight: Opened, body: Body) -> JsonResponse:
    """Undo or redo as far as any step."""
    asked = shop.load(Going, body)
    fight.go(asked.step, revision=asked.revision)
    return JsonResponse(_shown(fight))


@router.post("/api/fights/{id}/carry", openapi_extra=takes(Carrying))
def carry(shop: CurrentWorkshop, fight: Opened, body: Body) -> JsonResponse:
    """Carry an ended fight over to the party. Doing so again changes nothing."""
    fight.carry(revision=shop.load(Carrying, body).revision)
    return JsonResponse(_shown(fight))


def _fighter(board: Board, number: int) -> Any:
    if not 0 <= number < board.battle.size:
        raise NotFound(f"this fight has no combatant {number}")
    return board.battle.fighters[number]


def _shown(fight: Fight, steps: int = STEPS_SHOWN) -> Json:
    won = fight.awards()
    url = f"/fight/{quote(fight.id)}"
    return fight.data(steps) | {"url": url, "awards_html": won and sheet_html(won.sheet)}


def _add_route(action: FightCommand) -> None:
    def act(shop: CurrentWorkshop, fight: Opened, body: Body) -> JsonResponse:
        ours = {name: body.pop(name) for name in ("seed", "revision") if name in body}
        asked = shop.load(Acting, ours)
        fight.act(action.name, body, rng=asked.rng(), revision=asked.revision)
        return JsonResponse(_shown(fight))

    router.add_api_route(
        f"/api/fights/{{id}}/{action.name}",
        act,
        methods=["POST"],
        name=f"fight {action.name}",
        description=f"{action.help}.",
        openapi_extra=takes(action.inputs, Acting),
    )


for _action in ACTIONS.values():
    _add_route(_action)
