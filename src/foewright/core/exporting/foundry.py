"""Text and dice as Foundry VTT takes them, in any of its systems."""

import re
from html import escape

from foewright.core.dice import Dice
from foewright.core.shapes import Json
from foewright.core.words import WORD_JOINER, printable, without_tags

# Foundry makes a roll of [[1d6]] and a link of @Word[...]; an invisible word joiner stops both.
_ENRICHED = re.compile(r"\[(?=\[)|@(?=\w+\[)")


def safe_text(text: str) -> str:
    """Text for a name or another plain field. Chat titles and tooltips show those as HTML."""
    return _not_enriched(without_tags(text))


def item_name(name: str) -> str:
    return safe_text(name[:1].upper() + name[1:])


def html(text: str) -> str:
    paragraphs = filter(None, escape(_not_enriched(printable(text))).split("\n\n"))
    return "".join(["<p>" + each.replace("\n", "<br>") + "</p>" for each in paragraphs])


def formula(dice: Dice) -> str:
    """In Foundry's formulas `x` makes dice explode, so a multiple is written with `*`."""
    return str(dice).replace("x", "*")


def numbered(items: list[Json]) -> list[Json]:
    """Each item of an actor needs an id of 16 letters and digits."""
    return [{"_id": f"item{number:012}", **item} for number, item in enumerate(items)]


def _not_enriched(text: str) -> str:
    return _ENRICHED.sub("\\g<0>" + WORD_JOINER, text)
