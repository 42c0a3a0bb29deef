"""Spell lists: `(CL 4th; ranged +7) 1/day—fear (DC 15) At will—daze`."""

import re
from typing import NamedTuple

from foewright.core.reading.brackets import leading_bracket, name_and_detail
from foewright.rulesets.starfinder.reader.phrases import (
    DC,
    items,
    trimmed,
)

_USES = r"at will|constant|[0-9]{1,2} ?/ ?[a-z]{3,9}(?: each)?"
ROW = re.compile(
    rf"""(?<![\w/])(?: (?P<level>[0-9])(?:st|nd|rd|th)?(?:\ level)?\ ?\((?P<slots>[^()]{{1,30}})\)
                  | (?P<uses>{_USES.replace(" ", "[ ]")}) )\ ?[-—:]{{1,2}}\ ?""",
    re.IGNORECASE | re.VERBOSE,
)
CASTER_LEVEL = re.compile(r"(?<=\bCL )([0-9]{1,2})(?:st|nd|rd|th)?", re.IGNORECASE)


class PrintedSpell(NamedTuple):
    """One spell. Only a list of spells known gives its `level`. `note` leaves out the DC."""

    name: str
    level: int | None
    uses: str
    note: str
    dc: int | None


class SpellList(NamedTuple):
    """`detail` is what the brackets after its title say."""

    title: str
    detail: str
    spells: tuple[PrintedSpell, ...]


def spell_list(title: str, text: str) -> tuple[SpellList, str]:
    """The list, and any text before its first row, which is not understood."""
    detail, text = leading_bracket(text)
    rows = list(ROW.finditer(text))
    spells = []
    for row, end in zip(rows, [*(each.start() for each in rows[1:]), len(text)], strict=False):
        level = int(row["level"]) if row["level"] else None
        uses = (row["slots"] or row["uses"]).lower().replace(" /", "/").replace("/ ", "/")
        spells += [printed_spell(each, level, uses) for each in items(text[row.end() : end])]
    unread = trimmed(text[: rows[0].start()]) if rows else f"({detail}) {text}"
    return SpellList(title, detail, tuple(spells)), unread


def printed_spell(phrase: str, level: int | None, uses: str) -> PrintedSpell:
    name, note = name_and_detail(phrase)
    parts = items(note)
    if len(dcs := [dc for part in parts if (dc := DC.fullmatch(part))]) != 1:
        return PrintedSpell(name, level, uses, note, None)
    rest = ", ".join(part for part in parts if part != dcs[0][0])
    return PrintedSpell(name, level, uses, rest, int(dcs[0][1]))
