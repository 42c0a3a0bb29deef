"""Abilities typed as they are printed, such as `trample (2d8+13 B, DC 16)`, and afflictions."""

import re
from collections.abc import Mapping
from typing import Any

from foewright.core.reading.brackets import name_and_detail
from foewright.core.words import nearest, normalize
from foewright.rulesets.starfinder.catalogues.abilities import ABILITIES
from foewright.rulesets.starfinder.catalogues.grafts import TEMPLATES
from foewright.rulesets.starfinder.notation import (
    listed_items,
    name_splits,
    plain_text,
    printed_arguments,
)
from foewright.rulesets.starfinder.notation.entries import Entries
from foewright.rulesets.starfinder.tables.terms import stat_key

#: How alike a name must be to a listed one, to be taken for a misspelling of it.
_MISSPELLING = 0.8
_TITLED = re.compile(r"(?P<name>[^()]{1,70}?) \((?P<nature>Ex|Su|Sp)\):?(?: (?P<text>.+))?", re.I)
#: What an affliction of each kind is like, where the recipe does not say.
_AFFLICTIONS = {
    "poison": {"track": "Constitution", "frequency": "1/round for 6 rounds", "cure": "1 save"},
    "disease": {"track": "physical", "frequency": "1/day", "cure": "2 consecutive saves"},
}
_AFFLICTION_KEYS = ("name", "type", "save", "dc", "track", "onset", "frequency", "effect", "cure")


def read(entries: Entries, name: str, value: Any) -> None:
    if name == "abilities":
        items = listed_items(value)
        spelled = [_ability(entries, each) for each in items]
        if spelled != items:
            entries.replace(spelled)
    elif name == "drone":
        _drone(entries, normalize(plain_text(value)).removesuffix(" drone"))
    elif re.match("[0-9]", text := plain_text(value)):
        entries.replace(None)
        entries.add("abilities", [f"{name} {text}"])


def _drone(entries: Entries, chassis: str) -> None:
    """`drone: combat` is a mechanic's choice of a drone, whose chassis is printed."""
    has_chassis = f"{chassis} drone" in entries.content[TEMPLATES]
    if entries.value("class") != "mechanic" or not (has_chassis or chassis in ("yes", "true")):
        return
    entries.replace(None)
    entries.put("specialty", ["drone"])
    if has_chassis:
        entries.add("abilities", [{"drone": {"line": "other", "detail": chassis}}])


def _ability(entries: Entries, item: Any) -> Any:
    known = entries.content[ABILITIES]
    if isinstance(item, str):
        return item if item in known else _phrase(entries, item)
    if not isinstance(item, Mapping) or len(item) != 1:
        return item
    ((name, given),) = item.items()
    if isinstance(given, Mapping):
        return _affliction(entries, str(name), given) or item
    if isinstance(given, str) and (titled := _TITLED.fullmatch(str(name))):
        return {titled["name"]: {"nature": titled["nature"], "text": given}}
    return item


def _phrase(entries: Entries, typed: str) -> Any:
    known, phrase = entries.content[ABILITIES], plain_text(typed)
    if (titled := _TITLED.fullmatch(phrase)) and titled["text"]:
        return {titled["name"]: {"nature": titled["nature"], "text": titled["text"]}}
    begun = [(known[name], rest) for name, rest in name_splits(phrase) if name in known]
    if any(printed_arguments(rest, ability.parameters) for ability, rest in begun):
        return typed
    name, detail = name_and_detail(phrase)
    if form := _catalogue_form(entries, phrase):
        return form
    if name in known:
        return {name: _bracket(entries, name, detail)}
    listed = (each.name for each in known)
    if (begun and re.search("[0-9]", name)) or nearest(name, listed, _MISSPELLING):
        return typed
    given = _bracket(entries, name, detail)
    return {name: {"line": "offensive" if "{dc}" in given.get("detail", "") else "other", **given}}


def _catalogue_form(entries: Entries, phrase: str) -> dict[str, Any] | None:
    from foewright.rulesets.starfinder.reader.fit.forms import match_ability

    known = entries.content[ABILITIES]
    lines = ("offensive", "aura") if "DC" in phrase else ("offensive",)
    form = next(filter(None, (match_ability(phrase, line, known) for line in lines)), None)
    if form is None:
        return None
    given, key = dict(form.parameters), stat_key(form.ability.name)
    if form.damage:
        if not any(each.name == "dice" for each in form.ability.parameters):
            return None
        given |= {"dice": str(form.damage.dice), "damage": form.damage.types or None}
    for name, number in form.numbers.items():
        entries.add("set", {entries.numbered(f"{key}_dc" if name == "dc" else name): number})
    return {form.ability.name: given}


def _bracket(entries: Entries, name: str, detail: str) -> dict[str, str]:
    from foewright.rulesets.starfinder.reader.fit.forms import first_dc, with_dc_placeholder

    if (dc := first_dc(detail)) is not None:
        entry = entries.content[ABILITIES].get(name)
        entries.add("set", {entries.numbered(f"{stat_key(entry.name if entry else name)}_dc"): dc})
    return {"detail": with_dc_placeholder(detail, dc)} if detail else {}


def _affliction(entries: Entries, name: str, given: Mapping[Any, Any]) -> dict[str, Any] | None:
    """`poison: {name: spore fever, track: Wisdom}` as an ability with its printed block."""
    parts = {normalize(str(key)): plain_text(value) for key, value in given.items()}
    if not parts.keys() <= {*_AFFLICTION_KEYS} or name in entries.content[ABILITIES]:
        return None
    kinds = [each for each in _AFFLICTIONS if each in normalize(f"{name} {parts.get('type')}")]
    if not kinds and "track" not in parts:
        return None
    bodily = normalize(parts.get("track", "")) in ("physical", "mental")
    kind = kinds[0] if kinds else "disease" if bodily else "poison"
    title, delivery = parts.get("name", name), parts.get("type", kind)
    save = parts.get("save", "Fortitude")
    if dc := re.search("[0-9]{1,3}", parts.get("dc", save)):
        entries.add("set", {f"{stat_key(title)}_dc": int(dc[0])})
    parts = _AFFLICTIONS[kind] | parts
    parts["type"] = delivery if kind in delivery else f"{kind} ({delivery})"
    parts["save"] = f"{re.sub(r'DC|[0-9]', '', save).strip() or 'Fortitude'} DC {{dc}}"
    labels = (each for each in _AFFLICTION_KEYS if each in parts and each not in ("name", "dc"))
    text = "; ".join(f"{label.title()} {parts[label]}" for label in labels)
    return {title: {"text": text, "line": "none", "nature": "none", "free": True}}
