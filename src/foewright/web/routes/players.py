"""The players' view of a fight, and the GM's routes that give out its link and hide names."""

from io import BytesIO
from pathlib import Path
from typing import Literal

from fastapi import APIRouter, Request, Response
from fastapi.responses import FileResponse, PlainTextResponse

from foewright.core.combat.fighter import FOES
from foewright.core.errors import InputError
from foewright.core.shapes import Json
from foewright.fight import Fight
from foewright.fight.players import HideInput, RevealInput, Screens, players_view, stem_of
from foewright.web.bodies import Body, takes
from foewright.web.routes.fight import Opened, fights_in
from foewright.web.workshop import CurrentWorkshop, JsonResponse, Workshop, page

router = APIRouter(tags=["Fights"])

_STATIC = Path(__file__).parents[1] / "static"
_FILES = {"style.css": "css/players.css", "script.js": "js/pages/players.js"}
Part = Literal["state", "style.css", "script.js"]


def _screens(shop: Workshop) -> Screens:
    return Screens(fights_in(shop.bestiary))


def _view(shop: Workshop, token: str) -> Json | None:
    """An error's message could name a file or a foe, so the players are never sent one."""
    try:
        return _screens(shop).view(token)
    except (InputError, OSError):
        return None


def _no_fight() -> Response:
    return PlainTextResponse("This link shows no fight. Ask your GM for a new one.", 404)


@router.get("/players/{token}", include_in_schema=False)
def players_page(shop: CurrentWorkshop, token: str) -> Response:
    return page("players.html", token=token) if _view(shop, token) else _no_fight()


@router.get("/players/{token}/{part}", include_in_schema=False)
def players_part(shop: CurrentWorkshop, token: str, part: Part) -> Response:
    """The page's own files are here too, as its link does not open `/static`."""
    if (view := _view(shop, token)) is None:
        return _no_fight()
    return JsonResponse(view) if part == "state" else FileResponse(_STATIC / _FILES[part])


@router.get("/api/fights/{id}/players")
def players(request: Request, shop: CurrentWorkshop, fight: Opened) -> Json:
    """The players' `link`, the `view` that it shows, and what is hidden of each of the `foes`."""
    screen = _screens(shop).of(fight)
    board = fight.board()
    names = [board.names[each.id] for each in board.present() if each.side == FOES]
    return {
        "link": _link(request, shop, fight),
        "view": players_view(fight, screen),
        "foes": [
            {"name": n, "called": screen.aliases.get(stem_of(n), ""), "unseen": n in screen.unseen}
            for n in names
        ],
    }


@router.get("/api/fights/{id}/players/code", include_in_schema=False)
def players_code(request: Request, shop: CurrentWorkshop, fight: Opened) -> Response:
    import segno

    drawn = BytesIO()
    segno.make_qr(_link(request, shop, fight)).save(drawn, kind="svg", scale=5, light="white")
    return Response(drawn.getvalue(), media_type="image/svg+xml")


@router.post("/api/fights/{id}/players/renew")
def renew(request: Request, shop: CurrentWorkshop, fight: Opened) -> Json:
    """Make a new link for the players. The old one then opens nothing."""
    _screens(shop).renew_link(fight)
    return players(request, shop, fight)


@router.post("/api/fights/{id}/hide", openapi_extra=takes(HideInput))
def hide(request: Request, shop: CurrentWorkshop, fight: Opened, body: Body) -> Json:
    """Keep a combatant's name from the players, or the combatant itself."""
    _screens(shop).hide(fight, shop.load(HideInput, body))
    return players(request, shop, fight)


@router.post("/api/fights/{id}/reveal", openapi_extra=takes(RevealInput))
def reveal(request: Request, shop: CurrentWorkshop, fight: Opened, body: Body) -> Json:
    """Show the players a combatant that was hidden, under its true name."""
    _screens(shop).reveal(fight, shop.load(RevealInput, body))
    return players(request, shop, fight)


def _link(request: Request, shop: Workshop, fight: Fight) -> str:
    return f"{request.base_url}players/{_screens(shop).of(fight).token}"
