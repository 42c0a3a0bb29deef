"""5e monsters as JSON: Open5e's two versions, and the similar records of 5e-bits."""

import json
from collections.abc import Iterator, Mapping
from typing import Any

from foewright.foreign.fifth.blocks import FifthBlock, FifthEntry
from foewright.foreign.markup import foreign_lines

ABILITIES = ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma")
#: The keys of the lists of abilities, by the section of a printed block.
_SECTIONS = {
    "special_abilities": "traits",
    "traits": "traits",
    "actions": "actions",
    "bonus_actions": "bonus actions",
    "reactions": "reactions",
    "legendary_actions": "legendary actions",
}
#: The keys that may hold each of a block's values. The first that has one is used.
_VALUES = {
    "ac": ("armor_class",),
    "hp": ("hit_points",),
    "challenge": ("challenge_rating_text", "challenge_rating", "challenge_rating_decimal", "cr"),
    "skills": ("skills", "skill_bonuses"),
    "saving throws": ("saving_throws",),
    "vulnerabilities": ("damage_vulnerabilities_display", "damage_vulnerabilities"),
    "resistances": ("damage_resistances_display", "damage_resistances"),
    "immunities": ("damage_immunities_display", "damage_immunities"),
    "condition immunities": ("condition_immunities_display", "condition_immunities"),
    "senses": ("senses",),
    "languages": ("languages",),
    "description": ("desc",),
}
_SENSES = ("darkvision", "blindsight", "tremorsense", "truesight")
Record = Mapping[str, Any]


def json_blocks(text: str) -> list[FifthBlock]:
    """The monsters of a JSON text: one, a list, or a page of `results`. Other text has none."""
    text = text.lstrip("\ufeff")
    if not text.lstrip().startswith(("{", "[")) or '"armor_class"' not in text:
        return []
    try:
        data = json.loads(text)
        if isinstance(data, dict):
            data = data.get("results", [data])
        records = [_flat(each) for each in data] if isinstance(data, list) else []
        if not any("armor_class" in each and "hit_points" in each for each in records):
            return []
        last = len(text.splitlines())
        return [_block(each, last) for each in records]
    except (ValueError, RecursionError):
        return []


def _flat(record: Any) -> Record:
    """The record's keys on one level. Open5e's own files hold lists as JSON inside a string."""
    if not isinstance(record, dict):
        return {}
    flat = dict(record)
    for key in ("fields", "ability_scores", "resistances_and_immunities"):
        if isinstance(flat.get(key), dict):
            flat |= flat[key]
    for key, value in list(flat.items()):
        if key.endswith("_json") and isinstance(value, str) and value:
            flat[key.removesuffix("_json")] = json.loads(value)
    return flat


def _block(record: Record, last: int) -> FifthBlock:
    block = FifthBlock(_words(record.get("name")), 1, last, entries=list(_entries(record)))
    values = {
        name: next(filter(None, (_words(record.get(key)) for key in keys)), "")
        for name, keys in _VALUES.items()
    }
    size, kind, alignment = (_words(record.get(key)) for key in ("size", "type", "alignment"))
    values["type"] = f"{size} {kind}, {alignment}"
    values["speed"] = _words(record.get("speed"))
    values["scores"] = " ".join(f"{a[:3]} {_words(record[a])}" for a in ABILITIES if a in record)
    ranges = {sense: _words(record.get(f"{sense}_range")) for sense in _SENSES}
    if not values["senses"]:
        values["senses"] = ", ".join(f"{s} {feet} ft." for s, feet in ranges.items() if feet)
    block.values = {name: value for name, value in values.items() if value}
    return block


def _entries(record: Record) -> Iterator[FifthEntry]:
    for key, section in _SECTIONS.items():
        entries = record.get(key)
        for entry in entries if isinstance(entries, list) else ():
            if isinstance(entry, dict):
                name, _, detail = _words(entry.get("name")).partition(" (")
                kind = _words(entry.get("action_type")).lower().replace("_", " ")
                detail = detail.removesuffix(")") or _usage(entry)
                text = _words(entry.get("desc"))
                yield FifthEntry(f"{kind}s" if kind else section, name, detail, text)


def _usage(entry: Record) -> str:
    """A limit on an ability's use, as a block prints it."""
    usage = entry.get("usage_limits") or entry.get("usage")
    if not isinstance(usage, dict):
        return ""
    kind = _words(usage.get("type")).lower()
    number = _words(usage.get("param") or usage.get("min_value") or usage.get("times"))
    if "day" in kind:
        return f"{number}/Day"
    return "Recharges after a Rest" if "rest" in kind else f"Recharge {number}"


def _words(value: Any) -> str:
    """Any value as a block would print it: `{"fly": 60, "hover": false}` gives `fly 60`."""
    if isinstance(value, list):
        return ", ".join(filter(None, map(_words, value)))
    if isinstance(value, dict):
        for key in ("as_string", "value", "name"):
            if key in value:
                return _words(value[key])
        pairs = ((key.replace("_", " "), _words(each)) for key, each in value.items())
        return ", ".join(f"{key} {words}" for key, words in pairs if words and key != "unit")
    if value is None or isinstance(value, bool):
        return ""
    if isinstance(value, float):
        return f"{value:g}"
    return " ".join(filter(None, foreign_lines(str(value))))
