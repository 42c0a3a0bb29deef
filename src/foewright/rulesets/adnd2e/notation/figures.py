"""Armor Class (`-2/4/6`, `Overall 2, underside 4`), movement (`6, Fl 36 (C)`) and size."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from foewright.core.reading.brackets import ROUND_BRACKETS, item_spans, outside_brackets
from foewright.core.shapes import Parsed
from foewright.core.words import format_number, normalize, slug
from foewright.rulesets.adnd2e.notation.text import (
    NOTHING,
    Notation,
    check_range,
    clean_text,
    low_end,
    partly_read,
    unreadable,
)
from foewright.rulesets.adnd2e.tables.terms import SIZE_WORDS, Size

_AC_EXAMPLES = ("5", "-2/4/6", "shell 2, belly 7")
_BETWEEN_PARTS = re.compile(r"[/,;]")
_PART = re.compile(
    r" ?(?:(?!(?:as|per|see|by|or) )(?P<before>[a-z][a-z' ]*?):? ?)?(?P<ac>(?:- ?)?[0-9]+)"
    r"(?![0-9]|\.[0-9])(?: ?\((?P<bracketed>[a-z][a-z' ]*)\)| (?P<after>[a-z][a-z' ]*)$)?",
    re.IGNORECASE,
)

_MOVEMENT_EXAMPLES = ("12", "6, Fl 36 (C)", "Sw 18")
_RATE = re.compile(
    r"(?:(?<![a-z])(?P<mode>[a-z]+)[.:]? ?)?"
    r"(?P<rate>(?:(?P<whole>[0-9]+)-)?1/(?P<share>[2-4])(?![0-9])|[0-9]+(?:\.[0-9]+)?)\"?"
)
_FLIGHT_CLASS = re.compile(r" ?\((?:mc:? ?)?[a-e]\)")
_MODES = {
    "land": ("mv", "move", "walk", "ground"),
    "fly": ("fl", "flying", "flight", "flies"),
    "swim": ("sw", "swimming", "swims"),
    "burrow": ("br", "bu", "burrowing"),
    "climb": ("cl", "climbing"),
    "web": ("wb",),
    "jump": ("jp",),
}
_MODE_OF = {word: mode for mode, words in _MODES.items() for word in (mode, *words)}
_NOT_MODES = frozenset(("or", "to", "and", "as", "per", "see", "page", "of", "in", "at", "x"))

_SIZE_EXAMPLES = ("M", "L (9' tall)", "Huge")
_CLASS = re.compile(rf"(?<![\w'])(?:[TSMLHG]|^[tsmlhg]|(?i:{'|'.join(SIZE_WORDS)}))(?![a-zA-Z'])")


class NamedNumber(NamedTuple):
    """A number with its name, such as `fly` 36, and its position in the text."""

    name: str
    value: float
    start: int
    end: int


@dataclass(frozen=True)
class NamedNumbers(Notation):
    """Armor Classes by body part (the usual one first), or movement rates by mode."""

    figures: tuple[NamedNumber, ...]
    #: Whether the recipe left the value out.
    is_default: bool = False


@dataclass(frozen=True)
class ListedSize(Notation):
    size: Size


def armor_class(typed: str) -> NamedNumbers:
    text = clean_text(typed)
    places = item_spans(text, _BETWEEN_PARTS, ROUND_BRACKETS)
    parts: dict[str, NamedNumber] = {}
    whole = True
    for start, end in places:
        match = _PART.match(text, start, end)
        if match is None and not parts:
            raise unreadable(typed, "an Armor Class", _AC_EXAMPLES)
        if match is None:
            whole = False
            continue
        value = int(match["ac"].replace(" ", ""))
        check_range(value, -30, 20, "Armor Class")
        name = normalize(match["before"] or match["bracketed"] or match["after"] or "")
        whole &= not text[match.end() : end].strip() and (len(places) > 1 or not name)
        if not name or name in parts or len(places) == 1:
            name = f"part {len(parts) + 1}"
        parts[name] = NamedNumber(name, value, *match.span("ac"))
    reading = "/".join(str(part.value) for part in parts.values())
    return NamedNumbers(
        text, tuple(parts.values()), caveat="" if whole else partly_read(text, reading)
    )


def movement(typed: str) -> NamedNumbers:
    text = clean_text(typed)
    if text.lower() in NOTHING - {"0"}:
        return NamedNumbers(text, ())
    # Replace non-ASCII letters first: some become two letters in lower case, shifting positions.
    lower = text.encode("ascii", "replace").decode().lower()
    rates: dict[str, NamedNumber] = {}
    rest, position = "", 0
    for match in _RATE.finditer(outside_brackets(lower, ROUND_BRACKETS)):
        mode = _MODE_OF.get(match["mode"] or "land", match["mode"])
        alternative = lower[: match.start()].rstrip().endswith(("-", "/")) and not match["mode"]
        if mode in rates or mode in _NOT_MODES or alternative:
            continue
        rate = int(match["whole"] or 0) + 1 / int(match["share"]) if match["share"] else None
        value = float(match["rate"]) if rate is None else rate
        check_range(value, 0, 1000, "a movement rate")
        rates[mode] = NamedNumber(slug(mode), value, *match.span("rate"))
        rest += lower[position : match.start()]
        flight_class = _FLIGHT_CLASS.match(lower, match.end()) if mode == "fly" else None
        position = (flight_class or match).end()
    if not rates:
        raise unreadable(typed, "a movement rate", _MOVEMENT_EXAMPLES)
    reading = ", ".join(f"{mode} {format_number(rate.value)}" for mode, rate in rates.items())
    whole = not (rest + lower[position:]).strip(" ,;/.")
    return NamedNumbers(
        text, tuple(rates.values()), caveat="" if whole else partly_read(text, reading)
    )


def listed_size(typed: str) -> ListedSize:
    """Read the size from its letter or word. The measurement may be a wing span, so is ignored."""
    text = clean_text(typed)
    words = _CLASS.findall(outside_brackets(text, ROUND_BRACKETS))
    sizes = [SIZE_WORDS.get(word.lower()) or Size(word.upper()) for word in words]
    if not sizes:
        raise unreadable(typed, "a size (T, S, M, L, H or G)", _SIZE_EXAMPLES)
    smallest = min(sizes, key=lambda size: size.step)
    return ListedSize(text, smallest, caveat=low_end(text, smallest) if len(set(sizes)) > 1 else "")


ARMOR_CLASS = Parsed(armor_class, _AC_EXAMPLES)
MOVEMENT = Parsed(movement, _MOVEMENT_EXAMPLES)
LISTED_SIZE = Parsed(listed_size, ("T", "S", "M", "L", "H", "G"))
