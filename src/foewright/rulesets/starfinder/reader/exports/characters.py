"""What the readers of player characters share: their keys, made to fit the rules here."""

import re
from collections.abc import Iterable

from foewright.core import limits
from foewright.core.content import Content
from foewright.core.shapes import Json
from foewright.core.words import normalize
from foewright.rulesets.starfinder.catalogues.equipment import WEAPONS
from foewright.rulesets.starfinder.combat.classes import BUILDS
from foewright.rulesets.starfinder.combat.defenses import damage_reduction
from foewright.rulesets.starfinder.tables.tags import bypass_of

_BRACKETS = re.compile(r" ?[(\[][^()\[\]]*[)\]]")
_MOST_FEATURES = 200


def plain_name(name: str) -> str:
    """`Evasion (Ex) (Operative)` is `evasion`."""
    return _BRACKETS.sub("", name).strip().lower()


def class_keys(levels: dict[str, int], unread: list[str]) -> Json:
    """From its levels by class. Fights play the features of the class that it has most of."""
    total = sum(levels.values())
    known = {normalize(name): n for name, n in levels.items() if normalize(name) in BUILDS and n}
    main = max(known, key=lambda name: known[name], default=None)
    for name, count in levels.items():
        if normalize(name) != main:
            unread.append(f"{name} {count}: its numbers are counted, but not its class features")
    class_level = known[main] if main and known[main] != total else None
    return {"class": main, "level": total, "class_level": class_level}


def feature_names(names: Iterable[str]) -> list[str]:
    """Without Skill Focus and the like, which change no fight."""
    plain = (each for each in map(plain_name, names) if each and not each.startswith("skill "))
    return list(dict.fromkeys(plain))[:_MOST_FEATURES]


def merged_weapons(weapons: Iterable[Json], unread: list[str]) -> list[Json]:
    """One of each name, with the grenades counted up. Those that deal no damage come last."""
    merged: dict[str, Json] = {}
    for weapon in sorted(weapons, key=lambda each: not each["damage"]):
        first = merged.setdefault(normalize(weapon["name"]), weapon)
        if first is not weapon and "count" in first:
            first["count"] += weapon.get("count", 1)
    return _within_limit(list(merged.values()), unread)


def merged_consumables(items: Iterable[Json], unread: list[str]) -> list[Json]:
    merged: dict[str, Json] = {}
    for item in items:
        first = merged.setdefault(normalize(item["name"]), item)
        if first is not item:
            first["count"] += item["count"]
    return _within_limit(list(merged.values()), unread)


def _within_limit(carried: list[Json], unread: list[str]) -> list[Json]:
    for each in carried[limits.CARRIED :]:
        unread.append(f"{each['name']}: a character is limited to {limits.CARRIED} of its kind")
    return carried[: limits.CARRIED]


def usual_radius(name: str, content: Content) -> int:
    listed = content[WEAPONS].get(name)
    return (listed.radius or 0) if listed else 0


def protections(reductions: Iterable[tuple[int, str]], resistances: dict[str, int]) -> list[Json]:
    found = [
        {"against": list(each.against), "unless": list(each.unless), "less": each.less}
        for amount, bypass in reductions
        for each in damage_reduction(amount, bypass_of(bypass))
    ]
    return found + [{"against": [name], "less": less} for name, less in resistances.items()]


def castable(spells: Iterable[Json], slots: list[int], unread: list[str]) -> Json:
    """The keys `spells` and `slots`. A spell that it has no slot for is noted and left out."""
    while slots and not slots[-1]:
        slots = slots[:-1]
    kept: dict[tuple[str, int], Json] = {}
    for spell in spells:
        if spell.get("uses") or spell["level"] <= len(slots):
            kept.setdefault((spell["name"], spell["level"]), spell)
        else:
            unread.append(f"{spell['name']}: it has no slot of level {spell['level']} to cast it")
    return {"spells": list(kept.values()), "slots": slots}
