"""A creature as a list of named texts, which is how trackers made for 5e store one."""

from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple

from foewright.core.creature import Attack, Creature
from foewright.core.plaintext import block_text
from foewright.core.sheet import BarChart, Block, Boxes, Line, Paragraph, Rich, Sheet, Table, plain
from foewright.core.vitals import Vitals
from foewright.core.words import normalize, signed

_UNTITLED = "Profile"


class NamedText(NamedTuple):
    name: str
    text: str


def traits(sheet: Sheet) -> list[NamedText]:
    """The whole sheet as traits. Text with no label is named after its section."""
    groups: list[tuple[str, list[str]]] = []
    for section in sheet.sections:
        name = ""
        for block in section.blocks:
            # Under a heading, a line with no label continues the one above, as in a list of spells.
            continued = name if section.title and isinstance(block, Line) else ""
            for label, text in _labelled(block):
                name = label.rstrip(".:") or continued or section.title or _UNTITLED
                if not groups or groups[-1][0] != name:
                    groups.append((name, []))
                groups[-1][1].append(text)
    return [NamedText(name, "\n".join(texts)) for name, texts in groups]


def _labelled(block: Block) -> Iterator[tuple[str, str]]:
    """A block as pairs of a label, which may be empty, and text."""
    match block:
        case Line(((label, value), *rest), between, after_label):
            others = [block_text(Line(tuple(rest), between, after_label))] if rest else []
            yield label, between.join([plain(value), *others])
        case Paragraph(text, lead):
            yield lead, plain(text)
        case Table(headers, rows):
            yield from (("", _row_text(headers, row)) for row in rows)
        case BarChart(bars):
            yield "", ", ".join([f"{bar.label} {bar.figure}" for bar in bars])
        case Boxes(label, total):
            yield label, str(total)


def _row_text(headers: tuple[str, ...], row: tuple[Rich, ...]) -> str:
    cells = zip(headers or [""] * len(row), map(plain, row), strict=True)
    return ", ".join([f"{header} {cell}".strip() for header, cell in cells if cell])


def actions(creature: Creature[Any]) -> list[NamedText]:
    """Each attack on its own, worded so that a tracker offers to roll it."""
    return [NamedText(a.name[:1].upper() + a.name[1:], attack_text(a)) for a in creature.attacks]


def attack_text(attack: Attack) -> str:
    to_hit = "" if attack.bonus is None else f"{signed(attack.bonus)} to hit"
    flags = [name.replace("_", " ") for name, value in attack.details.items() if value is True]
    return ", ".join(filter(None, (to_hit, attack.damage and f"{attack.damage} damage", *flags)))


def numbered(names: list[str]) -> list[str]:
    """The names, with a number added to repeats: `Claw`, `Claw (2)`."""
    taken, counts, distinct = set[str](), Counter[str](), []
    for name in names:
        candidate = name
        while normalize(candidate) in taken:
            counts[normalize(name)] += 1
            candidate = f"{name} ({counts[normalize(name)] + 1})"
        taken.add(normalize(candidate))
        distinct.append(candidate)
    return distinct


def caveats(creature: Creature[Any], vitals: Vitals) -> dict[str, None]:
    """One creature's notes as the keys of a dict, so that merging many drops the repeats."""
    return dict.fromkeys(f"{creature.ruleset.title}: {caveat}" for caveat in vitals.caveats)
