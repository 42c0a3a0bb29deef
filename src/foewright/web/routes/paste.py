"""The Paste page, and the API that imports stat blocks."""

from collections import Counter
from typing import Annotated

from fastapi import APIRouter, Response

from foewright import rulesets
from foewright.combat import converting
from foewright.core.combat.character import Character
from foewright.core.content import Content
from foewright.core.errors import InputError, Problem
from foewright.core.frozen import Frozen
from foewright.core.glossary import annotated_sheet
from foewright.core.shapes import FieldInfo, Json, ListOf, record_of
from foewright.files.bestiary import EXAMPLES
from foewright.files.recipes import creatures_in
from foewright.formats.data import creature_data
from foewright.formats.html import sheet_html
from foewright.operations import auditing, confirming, importing
from foewright.operations.inputs import ImportInput
from foewright.web.bodies import Body, JsonObject, RawText, takes
from foewright.web.forms import describe
from foewright.web.routes.characters import shown
from foewright.web.routes.creatures import conversion_data
from foewright.web.workshop import CurrentGame, CurrentWorkshop, JsonResponse, page, problem_data

router = APIRouter(tags=["Creatures"])


#: The paste is read once more for each answer.
MOST_ANSWERS = 30


class HintsForOne(Frozen):
    key: Annotated[str, RawText(), FieldInfo("The creature's `key` in an earlier response")]
    hints: Annotated[Json, JsonObject(), FieldInfo("Its own hints")]
    confirm: Annotated[bool, FieldInfo("Let players see its unconfirmed text")] = False


class ImportRequest(ImportInput):
    text: Annotated[
        str, RawText(), FieldInfo("One or more stat blocks, with any prose around them")
    ]
    hints: Annotated[
        Json | None, JsonObject(), FieldInfo("Facts that the game's stat blocks leave out")
    ] = None
    answers: Annotated[
        tuple[HintsForOne, ...],
        ListOf(record_of(HintsForOne), most=MOST_ANSWERS),
        FieldInfo("Hints for single creatures, each as `{key, hints}`"),
    ] = ()


@router.get("/paste", include_in_schema=False)
def paste_page(workshop: CurrentWorkshop) -> Response:
    content, readers = workshop.bestiary.content, importing.readers()
    hints = {game.id: describe(record_of(r.hints).fields, content) for game, r in readers.items()}
    data = {"hints": hints, "shown": MOST_ANSWERS}
    return page("paste.html", readable=list(readers), targets=rulesets.all_rulesets(), data=data)


@router.get("/paste/sample/{ruleset}", include_in_schema=False)
def sample(game: CurrentGame) -> Json:
    """Something to try the page on: an example creature's stat block, as plain text."""
    example = min((EXAMPLES / game.id).glob("*.yaml"))
    (creature,) = creatures_in(example.read_text("utf-8"))
    return {"text": str(creature)}


@router.post("/api/import", name="import", openapi_extra=takes(ImportRequest))
def read(workshop: CurrentWorkshop, body: Body) -> JsonResponse:
    """Stat blocks to creatures, each with its audit, its guesses and the lines left unread."""
    asked, content = workshop.load(ImportRequest, body), workshop.bestiary.content
    paste = importing.read(asked.text, asked.ruleset, asked.hints, content, to=asked.to)
    if asked.to and len(paste.imported) > MOST_ANSWERS:
        cause = f"the workshop converts up to {MOST_ANSWERS} stat blocks at a time"
        raise InputError.at("to", f"{cause}; 'foewright import --to' takes more")
    answers = {each.key: each.hints for each in asked.answers}
    confirmed = {each.key for each in asked.answers if each.confirm}
    creatures = []
    for read_key, imported in _by_key(paste).items():
        problems, key = [], f"{asked.to}:{read_key}" if asked.to else read_key
        if answers.get(key):
            try:
                imported = _with_hints(imported, read_key, answers[key], asked, content)
            except InputError as error:
                problems = [problem_data(each) for each in error.problems]
        read_as = imported.foreign.game if imported.foreign else imported.creature.ruleset.id
        more: Json = {"key": key, "problems": problems, "read_as": read_as}
        if asked.to:
            result = converting.convert_imported(imported, asked.to, content)
            imported = imported._replace(creature=result.creature)
            more |= conversion_data(result)
        more["unconfirmed"] = confirming.unconfirmed(imported.creature)
        if asked.confirm or key in confirmed:
            imported = imported._replace(creature=confirming.confirmed(imported.creature, content))
        creatures.append(_imported_data(imported, content) | more)
    return JsonResponse(
        {
            "creatures": creatures,
            "characters": [
                shown(each.made, content) | {"guesses": each.guesses}
                for each in paste.from_export
                if isinstance(each.made, Character)
            ],
            "from_export": bool(paste.from_export),
            "problems": [problem_data(each) for each in paste.problems],
            "outside": [line._asdict() for line in paste.outside],
        }
    )


def _by_key(paste: importing.Paste) -> dict[str, importing.Imported]:
    """A key such as `adnd2e/Troll/2`, the second troll, stays the same as lines are added."""
    seen = Counter[str]()
    keyed = {}
    for imported in paste.imported:
        name = f"{imported.creature.ruleset.id}/{imported.creature.name}"
        seen[name] += 1
        keyed[f"{name}/{seen[name]}"] = imported
    return keyed


def _with_hints(
    imported: importing.Imported, key: str, hints: Json, asked: ImportRequest, content: Content
) -> importing.Imported:
    """One creature of the paste, read again with hints of its own."""
    hints = {**(asked.hints or {}), **hints}
    paste = importing.read(asked.text, asked.ruleset, hints, content, to=asked.to)
    in_place = [each for each in paste.imported if each.first == imported.first]
    if len(in_place) == 1:
        return in_place[0]
    # A table has several creatures on the same lines, one in each column.
    if (column := _by_key(paste).get(key)) and column.first == imported.first:
        return column
    problems = [p for p in paste.problems if imported.first <= (p.line or 0) <= imported.last]
    raise InputError(*problems or [Problem("it cannot be read with these answers")])


def _imported_data(imported: importing.Imported, content: Content) -> Json:
    audit = auditing.audit(imported.creature, content).report()
    return creature_data(imported.creature) | {
        "first": imported.first,
        "last": imported.last,
        "unread": [line._asdict() for line in imported.unread],
        "guesses": imported.guesses,
        "audit": audit.data,
        "html": sheet_html(annotated_sheet(imported.creature)),
        "audit_html": sheet_html(audit.sheet),
    }
