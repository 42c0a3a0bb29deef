"""The page on which a saved file that cannot be read is corrected as text."""

from typing import Annotated, Literal
from urllib.parse import quote

from fastapi import APIRouter, Response
from fastapi.responses import RedirectResponse

from foewright.combat import load_encounter
from foewright.core.errors import InputError
from foewright.core.frozen import Frozen
from foewright.core.shapes import Json
from foewright.files.bestiary import Bestiary
from foewright.files.characters import stored_character
from foewright.files.recipes import creatures_in
from foewright.files.versioned_folder import Stored, VersionedFolder
from foewright.web.bodies import Body, RawText
from foewright.web.workshop import CurrentWorkshop, page

router = APIRouter(include_in_schema=False)

Kind = Literal["creatures", "encounters", "parties", "characters"]


class FileText(Frozen):
    text: Annotated[str, RawText()]
    revision: str = ""


def to_mending(kind: Kind, id: str) -> Response:
    return RedirectResponse(f"/mend/{kind}/{quote(id, safe='')}")


@router.get("/mend/{kind}/{id}")
def mending_page(workshop: CurrentWorkshop, kind: Kind, id: str) -> Response:
    stored = _folder(kind, workshop.bestiary).read(id)
    return page("mend.html", source=stored.source, data=stored._asdict())


@router.post("/mend/{kind}/{id}")
def check(workshop: CurrentWorkshop, kind: Kind, id: str, body: Body) -> Json:
    """Refuses the text with its mistakes, or gives the revision that the file has now."""
    stored = _folder(kind, workshop.bestiary).read(id)
    _own_page(kind, stored._replace(text=workshop.load(FileText, body).text), workshop.bestiary)
    return {"revision": stored.revision}


@router.put("/mend/{kind}/{id}")
def save(workshop: CurrentWorkshop, kind: Kind, id: str, body: Body) -> Json:
    asked, folder = workshop.load(FileText, body), _folder(kind, workshop.bestiary)
    url = _own_page(kind, folder.read(id)._replace(text=asked.text), workshop.bestiary)
    return {"url": url, "revision": folder.replace_text(id, asked.text, asked.revision).revision}


def _folder(kind: Kind, bestiary: Bestiary) -> VersionedFolder:
    return bestiary.creatures if kind == "creatures" else bestiary.shelf(kind)


def _own_page(kind: Kind, stored: Stored, bestiary: Bestiary) -> str:
    """The address at which a file with this text opens. Raises `InputError` if it would not."""
    id = quote(stored.id, safe="")
    stored.document()  # a file holds just one
    if kind == "creatures":
        creatures_in(stored.text, stored.source, bestiary.content)
        return f"/creature/{id}"
    if kind == "characters":
        game = stored_character(stored, bestiary.content).character.ruleset
        return f"/character/{game.id}?open={id}"
    encounter = load_encounter(stored.text, bestiary, called=stored.source, keep_missing=True)
    if kind == "parties" and encounter.foes:
        raise encounter.locate(InputError.at("foes", "a party has no foes"))
    return f"/encounter/{encounter.ruleset.id}?{'party' if kind == 'parties' else 'open'}={id}"
