"""Printed numbers, speeds, skills and the line that gives a creature's type."""

import re
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from foewright.core.errors import InputError
from foewright.core.reading.brackets import name_and_detail, split_items
from foewright.core.words import normalize
from foewright.rulesets.starfinder.catalogues.classes import CLASSES
from foewright.rulesets.starfinder.catalogues.grafts import TYPES
from foewright.rulesets.starfinder.notation import listed_items, plain_text
from foewright.rulesets.starfinder.notation.entries import LABELS, Entries
from foewright.rulesets.starfinder.tables import arrays, terms

if TYPE_CHECKING:
    from foewright.rulesets.starfinder.reader.printed import PrintedBlock

#: These are printed with no sign, so `hp: +5` is no printed value.
_UNSIGNED = ("hp", "rp", "eac", "kac")
_LABELLED = re.compile(r"([A-Za-z]+):? (.+)")
_SEPARATOR = re.compile(r"[;,]")
_CR_AND_XP = re.compile(r"(.{1,10}?)[ ,;(]+XP ([0-9,]{1,10})\)?", re.IGNORECASE)
_IDENTITY = re.compile(
    rf"(?:(?P<alignment>{'|'.join(terms.ALIGNMENTS)}) )?(?:(?P<size>{'|'.join(terms.SIZES)}) )?"
    r"(?P<type>[^()]{1,60}?)(?: ?\((?P<subtypes>[^()]{1,400})\))?",
    re.IGNORECASE,
)


def read(entries: Entries, name: str, value: Any) -> None:
    text = plain_text(value)
    if name in ("skills", "master_skills", "good_skills"):
        _skills(entries, name, value)
    elif name in ("modifiers", "saves", "ac"):
        _several_numbers(entries, name, value)
    elif name in ("speed", "speeds", *terms.MODES):
        _speeds(entries, name, value)
    elif name in ("subtypes", "flight"):
        if text.startswith("(") and text.endswith(")"):
            entries.replace(text[1:-1])
    elif name == "type":
        _identity(entries, text)
    elif name == "class":
        class_, specialties = name_and_detail(text)
        if specialties and class_ in entries.content[CLASSES]:
            entries.replace(class_)
            entries.add("specialty", list(split_items(specialties)))
    elif name == "cr":
        if match := _CR_AND_XP.fullmatch(text):
            entries.replace(match[1])
            _xp(entries, match[2])
    elif name == "xp":
        if re.fullmatch(r"[0-9][0-9,]{0,9}", text):
            entries.replace(None)
            _xp(entries, text)
    elif not (name in _UNSIGNED and text.startswith(("+", "-"))):
        _several_numbers(entries, name, {name: value})


def _entries(pairs: list[tuple[str, str]]) -> "PrintedBlock | None":
    from foewright.rulesets.starfinder.reader.printed import printed_entries

    block = printed_entries(pairs)
    return None if block.unread else block


def _several_numbers(entries: Entries, name: str, value: Any) -> None:
    """`Fort +7; Ref +7; Will +6`, or the same as a mapping."""
    if isinstance(value, Mapping):
        pairs = [(str(label), plain_text(number)) for label, number in value.items()]
    else:
        found = [_LABELLED.fullmatch(each) for each in split_items(plain_text(value), _SEPARATOR)]
        pairs = [(match[1], match[2]) if match else ("", "") for match in found]
    pairs = [(LABELS.get(normalize(label), label), number) for label, number in pairs]
    wanted = {"modifiers": terms.SCORES, "saves": terms.SAVES, "ac": ("eac", "kac")}
    if not all(label in wanted.get(name, (name,)) for label, _ in pairs):
        return
    # A recipe's `str: 4` is a modifier, however high, where a paste's may be a score.
    pairs = [(n, f"+{v}" if n in terms.SCORES and v.isdecimal() else v) for n, v in pairs]
    if not (block := _entries(pairs)) or len(block.numbers) + len(block.lacks) != len(pairs):
        return
    entries.replace(None)
    scores = name == "modifiers" or name in terms.SCORES
    entries.add("modifiers" if scores else "set", dict(block.numbers))
    entries.add("remarks", dict(block.remarks))
    entries.add("lacks", list(block.lacks))
    entries.add("senses", list(block.phrases["senses"]))
    entries.add("save_notes", list(block.phrases["saves"]))
    entries.add("defensive_abilities", list(block.phrases["defensive"]))


def _speeds(entries: Entries, name: str, value: Any) -> None:
    if isinstance(value, Mapping):
        text = ", ".join(f"{mode} {plain_text(feet)}" for mode, feet in value.items())
        text = re.sub(r"\b(?:land|walk|speed) ", "", text)
    else:
        text = f"{name} {plain_text(value)}" if name in terms.MODES else plain_text(value)
    if not (block := _entries([("speed", text)])) or not block.numbers:
        return
    if any(each[:1].isdecimal() or each.startswith(terms.MODES) for each in block.phrases["speed"]):
        return
    speeds = dict(block.numbers)
    entries.replace(None)
    if "speed" in speeds or name == "speed":  # a Speed line with no land speed means none
        entries.put("speed", speeds.pop("speed", 0))
    if flight := block.texts.get("flight"):
        entries.put("flight", flight)
    entries.add("speeds", speeds)
    entries.add("remarks", dict(block.remarks))
    entries.add("abilities", [{n: {"line": "speed", "free": True}} for n in block.phrases["speed"]])


def _skills(entries: Entries, name: str, value: Any) -> None:
    """`Stealth +16, Athletics +11 (+19 to climb), Survival`."""
    if isinstance(value, Mapping):
        value = [f"{skill} {_signed(plain_text(bonus))}" for skill, bonus in value.items()]
    bare, printed = [], []
    for phrase in map(plain_text, listed_items(value)):
        if block := _entries([("skills", phrase)]):
            printed += block.skills
        else:
            bare.append(phrase)
    if name == "skills":
        printed.sort(key=lambda skill: -skill[1])
    entries.replace([*(skill for skill, _, _ in printed), *bare])
    for skill, bonus, remark in printed:
        try:
            key = terms.stat_key(terms.parse_skill(skill))
        except InputError:  # the list of skills reports it
            continue
        entries.add("set", {key: bonus})
        entries.add("remarks", {key: remark} if remark else {})


def _signed(bonus: str) -> str:
    return f"+{bonus}" if bonus[:1].isdecimal() else bonus


def _identity(entries: Entries, text: str) -> None:
    """`CE Large magical beast (fire)`."""
    types = entries.content[TYPES]
    if text in types or not (match := _IDENTITY.fullmatch(text)) or match["type"] not in types:
        return
    entries.replace(match["type"])
    for field in ("alignment", "size"):
        if match[field]:
            entries.put(field, match[field])
    entries.add("subtypes", list(split_items(match["subtypes"] or "")))


def _xp(entries: Entries, text: str) -> None:
    """XP stands for a missing CR. It is fixed under `set` only if it is not that of the CR."""
    xp = int(text.replace(",", ""))
    cr = next((each for each in terms.CRS if arrays.XP[each] == xp), None)
    if cr and not entries.has("cr"):
        entries.put("cr", cr)
    elif cr is None or cr != entries.value("cr"):
        entries.add("set", {"xp": xp})
