"""A note for Obsidian's plugin Fantasy Statblocks, with one block per creature.

It uses the plugin's built-in 5e layout, so there is nothing to set up. That layout would apply 5e's
tables to `cr` and `stats`, so both are left out. The game's own lines become traits.
"""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from foewright.core.creature import Creature
from foewright.core.vitals import Vitals
from foewright.core.words import WORD_JOINER, printable, without_tags
from foewright.formats import Exported
from foewright.formats.data import json_text
from foewright.formats.markdown import COMMON, entity
from foewright.formats.trackers import NamedText, actions, caveats, numbered, traits

_MARKDOWN = COMMON._replace(escape=entity)
# The plugin turns brackets into links before it parses the YAML. The others are invalid in YAML.
_YAML_ESCAPED = re.compile("[][\u2028\u2029\ufeff\ufffe\uffff]")
_STARTS_LINK = re.compile(r"\[(?=\[)|\](?=\()")
_FRONT_MATTER = "---\nstatblock: inline\n---\n"
_LAYOUT_NOTE = (
    "The plugin's 5e layout shows a dash for Challenge and Proficiency Bonus; "
    "the game's own rating is under the name, and its lines are traits."
)
_BESTIARY_NOTE = (
    "The plugin's bestiary takes only the first creature of a note; "
    "export one creature a note to have them all in it."
)


def note(creatures: Iterable[Creature[Any]]) -> Exported:
    blocks, notes = [], {_LAYOUT_NOTE: None}
    for creature in creatures:
        vitals = creature.ruleset.vitals(creature)
        blocks.append("\n".join(["```statblock", *_lines(creature, vitals), "```\n"]))
        notes |= caveats(creature, vitals)
    if len(blocks) > 1:
        notes[_BESTIARY_NOTE] = None
    return Exported("\n".join([_FRONT_MATTER, *blocks]), tuple(notes))


def _lines(creature: Creature[Any], vitals: Vitals) -> Iterator[str]:
    sheet = creature.sheet()
    fields = {
        "layout": "Basic 5e Layout",
        "name": _heading(creature.name),
        "type": _heading(vitals.kind),
        "subtype": _heading(sheet.badge),
        "ac": vitals.ac,
        "ac_class": _MARKDOWN.text(vitals.ac_note),
        "hp": vitals.hp,
        "hit_dice": vitals.hit_dice,
        "modifier": vitals.initiative,
        "speed": _MARKDOWN.text(vitals.speed),
    }
    yield from (f"{name}: {_scalar(value)}" for name, value in fields.items() if value != "")
    yield from _list("traits", traits(sheet))
    yield from _list("actions", actions(creature))


def _list(field: str, entries: list[NamedText]) -> Iterator[str]:
    """The plugin keeps one entry of each name, so the names are made distinct."""
    if entries:
        yield f"{field}:"
    for name, entry in zip(numbered([each.name for each in entries]), entries, strict=True):
        yield f"  - name: {_scalar(_markdown(name))}"
        yield f"    desc: {_scalar(_markdown(entry.text))}"


def _heading(text: str) -> str:
    """Headings are not Markdown, but the plugin still makes links of `[[a]]` and `[a](b)`."""
    return _STARTS_LINK.sub("\\g<0>" + WORD_JOINER, without_tags(text))


def _markdown(text: str) -> str:
    return _MARKDOWN.prose(_MARKDOWN.text(text))


def _scalar(value: object) -> str:
    """A YAML value written as JSON, which keeps any text quoted and on one line."""
    text = json_text(printable(value) if isinstance(value, str) else value)
    return _YAML_ESCAPED.sub(lambda match: f"\\u{ord(match[0]):04x}", text)
