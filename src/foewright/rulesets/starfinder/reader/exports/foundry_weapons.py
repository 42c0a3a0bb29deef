"""The weapons of an sfrpg character or drone, with the bonuses that Foundry would roll."""

from collections.abc import Iterator

from foewright.core.content import Content
from foewright.core.dice import Dice
from foewright.core.shapes import Json
from foewright.rulesets.starfinder.combat.numbers import WEAPON_PROPERTIES
from foewright.rulesets.starfinder.export.foundry.terms import WEAPON_TYPES
from foewright.rulesets.starfinder.reader.exports.characters import usual_radius
from foewright.rulesets.starfinder.reader.exports.foundry_actor import (
    Actor,
    Modifier,
    OwnedItem,
    added,
    damage_parts,
    damage_types,
)

_CATEGORIES = {key: name for name, key in WEAPON_TYPES.items()}
_TRAINING = {
    "basicM": "bmelee",
    "advancedM": "amelee",
    "smallA": "sarms",
    "longA": "larms",
    "heavy": "hweap",
    "sniper": "snipe",
    "grenade": "gren",
}
_UNTRAINED = -4
_CRYSTAL = "solarian"


def weapons_of(actor: Actor, content: Content) -> Iterator[Json]:
    """Those that are equipped come first."""
    training = {each.text for each in actor.system["traits.weaponProf.value"]}
    training |= {each.system["weaponProficiency"].text for each in actor.of_kind("mod")}
    for class_ in actor.of_kind("class"):
        training |= {name for name, has in class_.system["proficiencies.weapon"].pairs() if has}
    items = sorted(actor.of_kind("weapon"), key=lambda each: not each.system["equipped"])
    crystals = [each for each in items if _is_crystal(each)]
    used = crystals[:1] if any(map(_is_solar_weapon, items)) else []
    actor.unread += (f"{each.name}: it is in no solar weapon" for each in crystals[len(used) :])
    seen = set()
    for item in items:
        if _is_crystal(item):
            continue
        if item.system["actionType"].text not in ("mwak", "rwak"):
            actor.unread.append(f"{item.name}: it makes no melee or ranged attack")
        elif item.name not in seen or item.system["weaponType"].text == "grenade":
            yield _weapon(actor, item, training, used, content)
        seen.add(item.name)


def _is_crystal(item: OwnedItem) -> bool:
    return item.system["weaponType"].text == _CRYSTAL and not _is_solar_weapon(item)


def _is_solar_weapon(item: OwnedItem) -> bool:
    return "solar" in item.name.lower() and "crystal" not in item.name.lower()


def _weapon(
    actor: Actor, item: OwnedItem, training: set[str], crystals: list[OwnedItem], content: Content
) -> Json:
    system, kind = item.system, item.system["weaponType"].text
    is_melee = system["actionType"].text == "mwak"
    ability = system["ability"].text or ("str" if is_melee else "dex")
    scores = {each: actor.known.get(f"abilities.{each}.value", 10) for each in ("str", "dex")}
    if item.has("operative") and scores["dex"] > scores["str"]:
        ability = "dex"
    modifier = int(actor.known.get(f"abilities.{ability}.mod", 0))
    attack = int(actor.known["attributes.baseAttackBonus.value"]) + modifier
    attack += (
        system["attackBonus"].whole() + actor.stacked(_for(actor, item, "attacks"), item).bonus
    )
    if not (system["proficient"] or _TRAINING.get(kind) in training):
        attack += _UNTRAINED
    parts, category = damage_parts(item), _CATEGORIES.get(kind)
    if is_melee != (category or "").endswith("melee"):
        category = "advanced melee" if is_melee else "special"
    damage = _damage(actor, item, crystals if _is_solar_weapon(item) else [])
    weapon = {
        "name": item.name,
        "attack": attack,
        "damage": damage and str(damage),
        "type": damage_types(parts[0]) if parts else [],
        "range": 5 if is_melee else system["range.value"].whole() or None,
        "category": category,
        "critical": system["critical.effect"].text.lower(),
        "properties": [each for each in WEAPON_PROPERTIES if item.has(each)],
        "against": {"eac": "EAC", "kac": "KAC"}.get(system["actionTarget"].text),
    }
    if item.has("explode") or kind == "grenade":
        weapon["radius"] = system["area.value"].whole() or usual_radius(item.name, content) or 5
    if weapon["critical"] or "radius" in weapon:
        stated = actor.dice(system["save.dc"], item.name, item)
        weapon["dc"] = max(
            1, stated.bonus if stated else 10 + system["level"].whole() // 2 + modifier
        )
    if kind == "grenade":
        weapon["count"] = max(0, system["quantity"].whole(1))
    return weapon


def _damage(actor: Actor, item: OwnedItem, crystals: list[OwnedItem]) -> Dice | None:
    """Its primary part, with its modifiers. A solar weapon adds its crystal's dice."""
    parts = damage_parts(item)
    if not (parts and (own := actor.dice(parts[0]["formula"], item.name, item))):
        return None
    for part in parts[1:]:
        actor.unread.append(
            f"{item.name}: its further damage, {part['name'].text or part['formula'].text}"
        )
    amounts = [own, actor.stacked(_for(actor, item, "damage"), item)]
    sections = (m for m in actor.enabled if m.data["modifierType"].text == "damageSection")
    built_in = [m for m in sections if m.data["limitTo"] and _applies(actor, m, item, "damage")]
    amounts += (actor.amount(each, item) for each in built_in)
    for crystal in crystals:
        dice = (actor.dice(p["formula"], crystal.name, crystal) for p in damage_parts(crystal)[:1])
        amounts += (Dice(each.pools) if each.pools else each for each in dice if each)
    return added(amounts)


def _for(actor: Actor, item: OwnedItem, roll: str) -> list[Modifier]:
    return [each for each in actor.constant if _applies(actor, each, item, roll)]


def _applies(actor: Actor, modifier: Modifier, item: OwnedItem, roll: str) -> bool:
    """Whether a modifier is to this weapon's `attacks` or `damage`."""
    effect, _, its_roll = modifier.effect.rpartition("-")
    limit = modifier.data["limitTo"].text
    if its_roll != roll or (limit == "parent" and modifier.item is not item):
        return False
    if limit == "container" and actor.container_of(modifier.item) is not item:
        return False
    match effect:
        case "weapon":
            return modifier.affects == item.system["weaponType"].text
        case "weapon-property":
            return item.has(modifier.affects)
        case "weapon-category":
            return modifier.affects == item.system["weaponCategory"].text
    return effect in ("all", "melee" if item.system["actionType"].text == "mwak" else "ranged")
