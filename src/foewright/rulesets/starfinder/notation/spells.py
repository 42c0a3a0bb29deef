"""Spells typed as they are printed: `1st (3/day)—fear (DC 14), magic missile`."""

import re
from collections.abc import Mapping
from typing import Any

from foewright.core.words import normalize
from foewright.rulesets.starfinder.catalogues.classes import CLASSES
from foewright.rulesets.starfinder.catalogues.spells import SPELLS
from foewright.rulesets.starfinder.notation import listed_items, plain_text
from foewright.rulesets.starfinder.notation.entries import Entries
from foewright.rulesets.starfinder.reader.spells import (
    CASTER_LEVEL,
    ROW,
    PrintedSpell,
    printed_spell,
    spell_list,
)
from foewright.rulesets.starfinder.tables.arrays import spell_tiers

_LEVEL = re.compile(r"([0-9])(?:st|nd|rd|th)?(?:[ -]level)?")


def read(entries: Entries, name: str, value: Any) -> None:
    spells = _spells(entries, value)
    if spells is None:
        return
    class_ = entries.content[CLASSES].get(entries.value("class") or "")
    class_list = (class_ and class_.spell_list) or ""
    field = "innate_spells" if name in ("innate_spells", "spell-like") else "spells"
    rows = [each for each in spells if isinstance(each, PrintedSpell)]
    if field == "spells" and not class_list and any(s.uses and s.level is not None for s in rows):
        entries.put("casting", "spellcaster")
    if name == "spell-like" and entries.value("array") == "spellcaster" and not class_list:
        field = "innate_spells" if entries.has("spells") else "spells"
    casting = entries.value("casting") or ("spellcaster" if class_list else "")
    stem = "innate" if field == "innate_spells" and casting == "spellcaster" else "spell"
    choices = [
        _choice(entries, each, class_list, stem) if isinstance(each, PrintedSpell) else each
        for each in spells
    ]
    if name == field:
        entries.replace(choices)
    else:
        entries.replace(None)
        entries.add(field, choices)


def _spells(entries: Entries, value: Any) -> list[Any] | None:
    """Each spell as printed, or as it was typed if it is in no printed form."""
    if isinstance(value, Mapping):
        rows = [_row(plain_text(label), spells) for label, spells in value.items()]
        return None if None in rows else [spell for row in rows for spell in row or ()]
    items = listed_items(value)
    if all(isinstance(each, str) for each in items) and ROW.search(text := plain_text(value)):
        printed, unread = spell_list("", text)
        if not unread and (level := CASTER_LEVEL.search(printed.detail)):
            entries.add("set", {"caster_level": int(level[1])})
        return None if unread else list(printed.spells)
    return [_alone(entries, each) for each in items]


def _alone(entries: Entries, item: Any) -> Any:
    if not isinstance(item, str) or item in entries.content[SPELLS]:
        return item
    return printed_spell(plain_text(item), None, "")


def _row(label: str, spells: Any) -> list[PrintedSpell] | None:
    row, level = ROW.fullmatch(f"{label}:"), _LEVEL.fullmatch(label)
    if not (row or level) or not all(isinstance(each, str) for each in listed_items(spells)):
        return None
    if row:
        return list(spell_list("", f"{label}: {plain_text(spells)}")[0].spells)
    return [printed_spell(plain_text(n), int(label[0]), "") for n in listed_items(spells)]


def _choice(entries: Entries, spell: PrintedSpell, class_list: str, stem: str) -> dict[str, Any]:
    noted = _LEVEL.fullmatch(normalize(spell.note))
    level = int(noted[1]) if noted and spell.level is None else spell.level
    choice = {"name": spell.name, "level": level, "uses": spell.uses}
    choice["note"] = "" if noted else spell.note
    if spell.dc is None:
        return choice
    entry, cr = entries.content[SPELLS].get(spell.name), entries.value("cr")
    if level is None and entry and cr:
        levels, top = entry.levels(class_list) or entry.levels(), spell_tiers(cr)[0].level
        level = max((each for each in levels if each <= top), default=min(levels, default=None))
    if level is not None:
        entries.add("set", {f"{stem}_dc_{level}": spell.dc})
    return choice | {"dc": True}
