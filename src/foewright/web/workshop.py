"""What every route uses: the GM's bestiary, and helpers that make pages and JSON responses."""

import json
from pathlib import Path
from typing import Annotated, Any, TypeVar

from fastapi import Depends, Request
from fastapi.responses import HTMLResponse, JSONResponse
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from foewright import __version__, rulesets
from foewright.core import shapes
from foewright.core.creature import Creature
from foewright.core.errors import InputError, Problem
from foewright.core.glossary import annotated_sheet
from foewright.core.plaintext import plain_text
from foewright.core.procedure import Report
from foewright.core.ruleset import Ruleset
from foewright.core.shapes import Json
from foewright.files.bestiary import Bestiary
from foewright.files.versioned_folder import NotFound
from foewright.formats.data import creature_data
from foewright.formats.html import sheet_html
from foewright.web.rater import Rater
from foewright.web.runs import Runs

T = TypeVar("T")

_TEMPLATES = Environment(
    loader=FileSystemLoader(Path(__file__).with_name("templates")),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_TEMPLATES.policies["json.dumps_kwargs"] = {}  # a recipe's keys keep their order


class Workshop:
    def __init__(self, bestiary: Bestiary) -> None:
        self.bestiary = bestiary
        self.runs = Runs()
        self.rater = Rater(self.runs)

    def load(self, cls: type[T], body: Any) -> T:
        """A request's body as the dataclass `cls`. It may name homebrew and saved creatures."""
        return shapes.load(cls, body, self.bestiary.content, self.bestiary.find_creature)

    def load_part(self, cls: type[T], body: Json) -> tuple[T, Json]:
        """Load the keys that `cls` declares, such as `seed`, and return the others unread."""
        own = {name: v for name, v in body.items() if shapes.record_of(cls).field(name)}
        return self.load(cls, own), {name: v for name, v in body.items() if name not in own}

    def build(self, recipe: Any) -> Creature[Any]:
        return self.bestiary.build(recipe)


async def _workshop(request: Request) -> Workshop:
    workshop: Workshop = request.app.state.workshop
    return workshop


async def _game(ruleset: str) -> Ruleset[Any, Any]:
    try:
        return rulesets.ruleset(ruleset)
    except InputError as error:
        raise NotFound(*error.problems) from None


#: A route's parameter of this type is the workshop.
CurrentWorkshop = Annotated[Workshop, Depends(_workshop)]
#: A route's parameter of this type is the game that `{ruleset}` in its path names.
CurrentGame = Annotated[Ruleset[Any, Any], Depends(_game)]


class JsonResponse(JSONResponse):
    """Plain data as JSON. A route that returns this skips FastAPI's slow conversion of a dict."""

    def render(self, content: Any) -> bytes:
        return json.dumps(content, default=str).encode()


def page(template: str, status: int = 200, **context: Any) -> HTMLResponse:
    """A template that extends `base.html`. Its script reads `data` with `pageData()`."""
    shared = {"games": rulesets.all_rulesets(), "version": __version__, "data": None}
    html = _TEMPLATES.get_template(template).render(shared | context)
    # Without no-store, the Back button would show a page as it was before the latest save.
    return HTMLResponse(html.encode(errors="replace"), status, {"Cache-Control": "no-store"})


def report_response(report: Report, **more: Any) -> JsonResponse:
    """A report's data, with its sheet as `html` and as `text`, and the creatures it made."""
    made = [
        creature_data(each)
        | {"html": sheet_html(annotated_sheet(each)), "summary": each.ruleset.roster_line(each)}
        for each in report.creatures
    ]
    shown = {"html": sheet_html(report.sheet), "text": plain_text(report.sheet)}
    return JsonResponse({"result": report.data, "creatures": made, **shown, **more})


def problem_data(problem: Problem) -> Json:
    """`message` is for showing beside the field at `path`. `text` also names the file or field."""
    return {
        "message": problem.message,
        "path": problem.path,
        "line": problem.line,
        "text": str(problem),
    }
