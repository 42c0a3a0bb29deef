"""A character that Hephaistos exported. Every number in it is already a total."""

import re
from collections.abc import Iterator

from foewright.core import limits
from foewright.core.content import Content
from foewright.core.dice import Dice
from foewright.core.errors import InputError
from foewright.core.reading.json_node import Node
from foewright.core.reading.reader import ReadExport
from foewright.core.shapes import Json
from foewright.core.words import normalize
from foewright.rulesets.starfinder.build.phrases.riders import stated_feet
from foewright.rulesets.starfinder.combat.numbers import WEAPON_PROPERTIES
from foewright.rulesets.starfinder.export.foundry.terms import WEAPON_TYPES
from foewright.rulesets.starfinder.reader.exports import characters
from foewright.rulesets.starfinder.tables.terms import DAMAGE_BY_WORD

_TOTALS = {
    "hp": "vitals.health.max",
    "stamina": "vitals.stamina.max",
    "rp": "vitals.resolve.max",
    "eac": "armorClass.eac.total",
    "kac": "armorClass.kac.total",
    "fort": "saves.fortitude.total",
    "ref": "saves.reflex.total",
    "will": "saves.will.total",
    "init": "initiative.total",
}
_SERUM = re.compile(r"serum of healing,? mk ?([123])")
_SERUMS = {"1": "1d8", "2": "3d8", "3": "6d8"}


def read(data: Node, content: Content) -> ReadExport:
    unread: list[str] = []
    if absent := [path for path in _TOTALS.values() if data[path].number is None]:
        raise InputError(f"this Hephaistos export has no number at {absent[0]}")
    _check_size(data)
    levels = {each["name"].text: each["levels"].whole() for each in data["classes"]}
    carried = [each for each in data["inventory"] if each["name"].text]
    weapons = (_weapon(each, data, content) for each in carried if each["type"].text == "Weapon")
    reductions = [(_amount(n), name.strip("-—")) for name, n in data["resistances.dr"].pairs()]
    resistances = {name: _amount(each) for name, each in data["resistances.er"].pairs()}
    flight = data["speed.fly"].whole()
    character = {
        "name": data["name"].text or "Unnamed",
        "imported_as": f"Hephaistos: {data['name'].text}",
        **characters.class_keys(levels, unread),
        **{key: data[path].whole() for key, path in _TOTALS.items()},
        "speed": max(flight, data["speed.land"].whole(30)),
        "flies": flight > 0,
        "sr": data["resistances.sr"].whole(),
        "weapons": characters.merged_weapons(weapons, unread),
        "consumables": characters.merged_consumables(_consumables(carried), unread),
        "protections": characters.protections(
            [each for each in reductions if each[0]], {k: n for k, n in resistances.items() if n}
        ),
        "features": characters.feature_names(_features(data)),
        **_magic(data, unread),
    }
    if data["drone"]:
        unread.append("Its drone: add it to the party as a member of its own")
    for spell in data["additionalSpells"]:
        unread.append(
            f"{spell['name'].text or 'A spell'}: it is from no class, so its uses are unknown"
        )
    if any(data[f"vitals.{each}.damage"].whole() for each in ("health", "stamina", "resolve")):
        unread.append("The damage on its sheet: an import takes only its full totals")
    return ReadExport(character, True, tuple(unread), _stash_guesses(carried))


def _check_size(data: Node) -> None:
    lists = (data["inventory"], data["classes"], data["additionalSpells"])
    most = limits.ITEMS_IN_ACTOR
    if sum(map(len, lists)) > most or sum(len(each["spells"]) for each in data["classes"]) > most:
        raise InputError(f"a character is limited to {most:,} items, and as many spells")


def _count(item: Node) -> int:
    """How many are at hand. What is stashed is not carried: it adds no bulk on the sheet."""
    return 0 if item["stashed"] else item["quantity"].whole(1)


def _stash_guesses(items: list[Node]) -> tuple[str, ...]:
    """A stashed weapon is kept as an unequipped one is, since its owner may fetch it."""
    stashed = (each for each in items if each["stashed"] and each["type"].text == "Weapon")
    names = ", ".join(
        e["name"].text for e in stashed if normalize(e["weaponType"].text) != "grenade"
    )
    return (f"It is taken to have these weapons from its stash: {names}.",) if names else ()


def _amount(resistance: Node) -> int:
    return resistance["value"].whole(resistance.whole())


def _modifier(data: Node, ability: str) -> int:
    return (data["abilityScores"][ability.lower()]["total"].whole(10) - 10) // 2


def _weapon(item: Node, data: Node, content: Content) -> Json:
    name, kind = item["name"].text, normalize(item["weaponType"].text)
    category = next((each for each in WEAPON_TYPES if kind and each.startswith(kind[:5])), None)
    is_melee = kind.endswith("melee") or not item["range"].whole()
    if is_melee and not (category or "").endswith("melee"):
        category = "advanced melee"
    special = {
        normalize(each["name"].text): each["additionalInfo"].text for each in item["special"]
    }
    count, sides = item["damage.dice.count"].whole(), item["damage.dice.sides"].whole()
    bonus = item["damageBonus"].whole()
    types = (DAMAGE_BY_WORD.get(each.text.lower()) for each in item["damage.damage"])
    key = "strength" if is_melee and "operative" not in special else "dexterity"
    weapon = {
        "name": name,
        "attack": item["toHit"].whole(),
        "damage": str(Dice.of(count, sides, bonus)) if count and sides else None,
        "type": list(filter(None, types)),
        "range": 5 if is_melee else item["range"].whole(),
        "category": category,
        "critical": f"{item['critical.name'].text} {item['critical.additionalInfo'].text}".lower(),
        "properties": [each for each in WEAPON_PROPERTIES if each in special],
    }
    if "explode" in special:
        radius = stated_feet(special["explode"].rpartition(";")[2])
        weapon["radius"] = radius or characters.usual_radius(name, content) or 5
    if item["critical"] or "explode" in special:
        weapon["dc"] = max(1, 10 + item["level"].whole() // 2 + _modifier(data, key))
    if category == "grenade":
        weapon["count"] = _count(item)
    return weapon


def _consumables(carried: list[Node]) -> Iterator[Json]:
    for item in carried:
        serum = _SERUM.search(item["name"].text.lower())
        if serum or item["isConsumable"]:
            heal = _SERUMS[serum[1]] if serum else None
            yield {"name": item["name"].text, "count": _count(item), "heal": heal}


def _features(data: Node) -> Iterator[str]:
    """What it chose. A feat with an effect on its sheet is in its totals already."""
    for class_ in data["classes"]:
        for feature in class_["features"]:
            yield from (option["name"].text for option in feature["options"])
    for feat in data["feats.acquiredFeats"]:
        if not (feat["benefitEffect"] or any(each["effect"] for each in feat["selectedOptions"])):
            yield feat["name"].text


def _magic(data: Node, unread: list[str]) -> Json:
    casters = [each for each in data["classes"] if each["spells"]]
    if not casters:
        return {}
    spells, slots = [], [0] * 6
    for class_ in casters:
        for level, count in enumerate(list(class_["spellsPerDay"])[1:7]):
            slots[level] += max(0, count.whole())
        for spell in class_["spells"]:
            own = (e for e in spell["level"] if e["class"].text == class_["name"].text)
            levels = [each["level"].whole() for each in own] or [spell["level"].whole()]
            top = max((n for n, count in enumerate(slots, 1) if count), default=0)
            level = max((each for each in levels if each <= top), default=levels[0])
            spells.append({"name": spell["name"].text.lower() or "unnamed", "level": level})
    key = "intelligence" if casters[0]["name"].text == "Precog" else casters[0]["keyAbility"].text
    return characters.castable(spells, slots, unread) | {
        "caster_level": sum(each["levels"].whole() for each in casters) or None,
        "spell_dc": 10 + _modifier(data, key),
        "spell_attack": data["attackBonuses.ranged.total"].whole(),
    }
