"""Recognising text that is a file for another program, so that it is refused by name.

Such a file often has a stat block's labels inside its own markup. A reader would find them, and
make a creature with a name like `"desc": "<p>Orc`.
"""

import re

from foewright.core.errors import InputError, Problem

_USE_RECIPE = "use the creature's recipe, or export it with --format text or markdown"
_COPY_TEXT = "open it, then copy the stat block or save it as plain text"
_JSON = r"^[ \t]*(?:\[\s{0,20})?\{\s{0,20}\"[^\"\n]{1,80}\"\s{0,3}:"
#: Each format's name, what to do instead, and a pattern that shows it.
_FORMATS = (
    ("RTF", _COPY_TEXT, r"^\{\\rtf"),
    ("LaTeX", "copy the stat block from the typeset page", r"^\\(?:documentclass|begin\{)"),
    ("a PDF file", _COPY_TEXT, r"\A%PDF-"),
    ("HTML", _COPY_TEXT, r"(?i)<!doctype html|<html[ >]|</(?:p|div|td|section|article)>\s{0,20}<"),
    ("an Obsidian statblock", _USE_RECIPE, r"^(?:> ?)?(?:```|~~~)statblock"),
    ("Homebrewery markup", _USE_RECIPE, r"^\{\{monster"),
    ("a recipe", "give it to `foewright build`", r"^(?:- |  )?ruleset: [\"']?[a-z0-9]+[\"']?\s?$"),
    ("foewright's CSV export", _USE_RECIPE, r"^\"?name\"?[,;\t]\"?ruleset\"?[,;\t]"),
)
_JSON_FORMATS = (
    ("Improved Initiative JSON", r'"Creatures[".]|"InitiativeModifier"'),
    ("Foundry VTT data other than a whole sfrpg actor", r'"system"\s?:|"prototypeToken"'),
    ("foewright's JSON export", r'"ruleset"\s?:'),
)
_ROSTER_LINE = re.compile(r"^[^;\n]{1,200}[,:] (?:CR|[Ll]evel) [0-9][^;\n]{0,200}; ", re.MULTILINE)


def refuse_other_formats(text: str, source: str) -> None:
    """Raise an `InputError` that names the format, if the text is not plain text or Markdown."""
    text = text.lstrip("\ufeff")
    if found := re.search(_JSON, text, re.MULTILINE):
        name = next((name for name, sign in _JSON_FORMATS if re.search(sign, text)), "JSON")
        raise _refusal(name, _USE_RECIPE, found, source)
    for name, advice, sign in _FORMATS:
        if found := re.search(sign, text, re.MULTILINE):
            raise _refusal(name, advice, found, source)


def refuse_roster(text: str, source: str) -> None:
    """For a text with no stat block: say so if it is a roster, whose lines have too few numbers."""
    if found := _ROSTER_LINE.search(text):
        raise _refusal("a roster line", _USE_RECIPE, found, source)


def _refusal(name: str, advice: str, found: re.Match[str], source: str) -> InputError:
    line = found.string.count("\n", 0, found.start()) + 1
    problem = Problem(f"this is {name}, which import does not read; {advice}", (), source)
    return InputError(problem._replace(line=line))
