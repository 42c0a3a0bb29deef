"""The stylesheet with each game's colour, and the page that documents the API."""

from collections import defaultdict

from fastapi import APIRouter, Request, Response

from foewright import rulesets
from foewright.formats.html import stylesheet
from foewright.web.workshop import page

router = APIRouter(include_in_schema=False)


@router.get("/sheets.css")
def sheets_css() -> Response:
    games = rulesets.all_rulesets()
    colours = [f'[data-game="{game.id}"] {{ --game: {game.accent}; }}\n' for game in games]
    css = stylesheet(game.accent for game in games) + "".join(colours)
    return Response(css, media_type="text/css")


@router.get("/api")
def api_page(request: Request) -> Response:
    described = request.app.openapi()
    topics = defaultdict(list)
    for path, methods in described["paths"].items():
        for method, operation in methods.items():
            body = operation.get("requestBody", {}).get("content", {}).get("application/json", {})
            keys = body.get("schema", {}).get("properties", {})
            topics[operation.get("tags", ["Other"])[0]].append((method, path, operation, keys))
    return page("api.html", info=described["info"], topics=topics, origin=request.base_url)
