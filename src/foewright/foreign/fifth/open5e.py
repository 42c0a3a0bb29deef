"""5e monsters as JSON: Open5e's two versions, and the similar records of 5e-bits."""

import json
from collections.abc import Iterator, Mapping
from typing import Any

from foewright.core import limits
from foewright.core.errors import InputError
from foewright.core.reading.json_node import Node, without_fence
from foewright.core.reading.paste_limits import check_block, check_count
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
_DATABASE_ROW = (
    "this is a table of Open5e's database, which keeps a creature's actions in another file; "
    "use the JSON that its API gives"
)
Record = Mapping[str, Any]


def json_blocks(text: str) -> list[FifthBlock]:
    """The monsters of a JSON text: one, a list, or a page of `results`. Other text has none."""
    if '"armor_class"' not in text:
        return []
    try:
        records = _records(json.loads(without_fence(text.lstrip("\ufeff"))))
        last = len(text.splitlines())
        return [_block(each, last) for each in records]
    except InputError:
        raise
    except (ValueError, RecursionError):
        return []


def _records(data: Any) -> list[Record]:
    if isinstance(data, dict):
        data = data.get("results", [data])
    records = list(map(_flat, data[: limits.RECIPES_IN_FILE + 1])) if isinstance(data, list) else []
    if not any("armor_class" in each and "hit_points" in each for each in records):
        return []
    if any("ability_score_strength" in each for each in records):
        raise InputError(_DATABASE_ROW)
    check_count(len(records))
    for record in records:
        check_block(len(json.dumps(record)))
    return records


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
    values["type"] = f"{size} {kind}{_bracketed(record, 'subtype')}, {alignment}"
    values["ac"] += _bracketed(record, "armor_desc", "armor_detail")
    values["hp"] += _bracketed(record, "hit_dice")
    if not values["saving throws"]:
        values["saving throws"] = _words({each: record.get(f"{each}_save") for each in ABILITIES})
    values["speed"] = _words(record.get("speed"))
    values["scores"] = " ".join(f"{a[:3]} {_words(record[a])}" for a in ABILITIES if a in record)
    ranges = {sense: _words(record.get(f"{sense}_range")) for sense in _SENSES}
    if not values["senses"]:
        values["senses"] = ", ".join(f"{s} {feet} ft." for s, feet in ranges.items() if feet)
    block.values = {name: value for name, value in values.items() if value}
    return block


def _bracketed(record: Record, *keys: str) -> str:
    """The remark that a block prints after a value, as in `14 (natural armor)`."""
    return next((f" ({words})" for key in keys if (words := _words(record.get(key)))), "")


def _entries(record: Record) -> Iterator[FifthEntry]:
    for key, section in _SECTIONS.items():
        stored = record.get(key)
        entries = [e for e in stored if isinstance(e, dict)] if isinstance(stored, list) else []
        del entries[limits.ACTIONS + 1 :]  # one past the limit has the block refused
        # Open5e 2 sends actions in no set order, and one may refer to those that follow it.
        for entry in sorted(entries, key=lambda each: Node(each)["order_in_statblock"].whole()):
            name, _, detail = (_words(entry.get("name")) or "Unnamed").partition(" (")
            kind = _words(entry.get("action_type")).lower().replace("_", " ")
            detail = detail.removesuffix(")") or _detail(entry)
            yield FifthEntry(
                f"{kind}s" if kind else section, name, detail, _words(entry.get("desc"))
            )


def _detail(entry: Record) -> str:
    """What a block prints in brackets after an ability's name."""
    cost = Node(entry)["legendary_action_cost"].whole()
    costs = f"Costs {cost} Actions" if cost > 1 else ""
    return "; ".join(filter(None, (_words(entry.get("limited_to_form")), _usage(entry), costs)))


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
