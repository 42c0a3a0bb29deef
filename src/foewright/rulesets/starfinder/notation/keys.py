"""A recipe typed with a stat block's own entries: `hp: 40`, `speed: 40 ft., fly 60 ft.`

Each such entry is turned into the recipe's keys. A printed number goes under `set`. What cannot
be read whole is left as it was typed, so that its field gives the error.
"""

import re
from collections.abc import Mapping
from typing import Any

from foewright.core.content import Content
from foewright.core.errors import InputError
from foewright.core.shapes import Record
from foewright.core.words import normalize
from foewright.rulesets.starfinder.notation import abilities, attacks, statistics
from foewright.rulesets.starfinder.notation.entries import LABELS, Entries

#: For each field, what shows that its value may be in a printed form. Without it, the
#: code that reads that form is not loaded.
_SIGNS = {
    "cr": r"(?i)xp",
    "type": r"\(|^\w+ \w",
    "class": r"\(",
    "subtypes": r"\(",
    "flight": r"^\(",
    "speed": r"^[—–-]+$|[(,;]|[a-z]+ [0-9]",
    "speeds": r"\(|^[0-9]",
    "perception": r"[0-9]",
    "modifiers": r"[(—–−]|-(?![0-9])",
    **dict.fromkeys(("skills", "master_skills", "good_skills"), r"[0-9]"),
    **dict.fromkeys(("spells", "innate_spells"), r"(?i)[(—–/]|at will|constant"),
}


_LONGEST_ENTRY, _MOST_ITEMS = 5_000, 200
_ALWAYS = ("abilities", "attacks", "multiattack")


def respelled(raw: Mapping[Any, Any], record: Record, content: Content) -> Mapping[Any, Any]:
    """The recipe's data with each printed entry turned into the keys that mean the same."""
    printed = []
    for key, value in raw.items():
        if _is_too_long(value):
            continue
        if field := record.field(str(key)):
            if value and _may_be_printed(field.name, value):
                printed.append((key, field.name))
        elif value is not None and (label := LABELS.get(normalize(str(key)))):
            printed.append((key, label))
    entries = Entries(raw, record, content)
    # `melee` adds to `attacks`, and a multiattack repeats them all, so they are read in that order.
    printed.sort(key=lambda each: (each[1] == "multiattack", each[1] in LABELS.values()))
    for key, name in printed:
        entries.key = key
        try:
            _read(entries, name, raw[key])
        except InputError as error:
            raise InputError(
                *(p if p.path else p._replace(path=(key,)) for p in error.problems)
            ) from None
    return entries.merged()


def _is_too_long(value: Any) -> bool:
    """Such a value is left to its field, which refuses it without reading it."""
    if isinstance(value, str):
        return len(value) > _LONGEST_ENTRY
    return isinstance(value, list | Mapping) and len(value) > _MOST_ITEMS


def _may_be_printed(field: str, value: Any) -> bool:
    if field not in _SIGNS:
        return field in _ALWAYS
    if isinstance(value, list):
        value = ", ".join([each for each in value if isinstance(each, str)])
    return re.search(_SIGNS[field], str(value)) is not None


def _read(entries: Entries, name: str, value: Any) -> None:
    if name in ("attacks", "multiattack", "melee", "ranged"):
        attacks.read(entries, name, value)
    elif name in ("abilities", "dr", "sr", "drone"):
        abilities.read(entries, name, value)
    elif name in ("spells", "innate_spells", "spells known", "spell-like"):
        from foewright.rulesets.starfinder.notation import spells

        spells.read(entries, name, value)
    else:
        statistics.read(entries, name, value)
