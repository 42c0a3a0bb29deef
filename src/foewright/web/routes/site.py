"""The stylesheet with each game's colour, and the page that documents the API."""

from collections import defaultdict

from fastapi import APIRouter, Request, Response

from foewright import rulesets
from foewright.core.shapes import Json
from foewright.core.words import normalize
from foewright.formats.html import stylesheet
from foewright.web.workshop import page

router = APIRouter(include_in_schema=False)

_NAMES_LISTED = 40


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
    return page(
        "api.html", info=described["info"], topics=topics, origin=request.base_url, allowed=_allowed
    )


def _allowed(schema: Json) -> str:
    """The values that a JSON Schema allows, in words, such as `A whole number from 1 to 20`."""
    options = schema.get("anyOf", [schema])
    if array := next((each for each in options if each.get("type") == "array"), None):
        item = _allowed(array.get("items", {}))
        return f"A list. Each item: {item[0].lower()}{item[1:]}" if item else "A list"
    if names := [name for each in options for name in each.get("enum", ()) if name is not None]:
        # A schema lists a name in each of its usual spellings, such as "bite" and "Bite".
        spellings = {normalize(str(name)): str(name) for name in reversed(names)}
        distinct = list(dict.fromkeys(spellings[normalize(str(name))] for name in names))
        more = len(distinct) - _NAMES_LISTED
        rest = f", and {more} more in openapi.json" if more > 0 else ""
        return f"One of {', '.join(distinct[:_NAMES_LISTED])}{rest}"
    for each in options:
        if "minimum" in each:
            kind = "A whole number" if each.get("type") == "integer" else "A number"
            top = f"to {each['maximum']:,.0f}" if "maximum" in each else "up"
            return f"{kind} from {each['minimum']:,.0f} {top}"
        if each.get("type") == "boolean":
            return "Either true or false"
        if each.get("examples"):
            return f"Such as {', '.join(map(str, each['examples']))}"
    return ""
