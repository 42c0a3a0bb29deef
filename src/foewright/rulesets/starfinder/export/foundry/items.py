"""Attacks, abilities and gear as items of the sfrpg system."""

import re
from collections.abc import Iterator

from foewright.core.shapes import Json
from foewright.core.sheet import plain
from foewright.rulesets.starfinder.catalogues.abilities import ABILITIES
from foewright.rulesets.starfinder.catalogues.classes import CLASS_OPTIONS
from foewright.rulesets.starfinder.creature import Feature, StarfinderCreature, Strike
from foewright.rulesets.starfinder.export.foundry import remarks
from foewright.rulesets.starfinder.export.foundry.terms import (
    SAVES,
    WEAPON_TYPES,
    damage,
    item,
    safe_text,
    save,
)

_SAVE = re.compile(rf"\b(?:{'|'.join(SAVES)})\b")
#: The lines of a stat block that go in the actor's own fields, and so need no item.
_ACTOR_LINES = ("senses", "dr", "immunities", "resistances", "sr", "speed", "languages", "none")


def weapons(creature: StarfinderCreature) -> Iterator[Json]:
    for strike in creature.strikes:
        yield _weapon(creature, strike, strike.name)
    for strike in creature.multiattack:
        # The system has no multiattack; this is how its own creatures mark one.
        times = f" ×{strike.count}" if strike.count > 1 else ""
        yield _weapon(creature, strike, f"[MultiATK] {strike.name}{times}")


def _weapon(creature: StarfinderCreature, strike: Strike, name: str) -> Json:
    weapon, melee = strike.weapon, strike.kind == "melee"
    shown = plain(strike.shown)
    on_hit, _, on_critical = shown.partition("critical ")
    is_area = strike.area or remarks.explodes(on_hit)
    action = "mwak" if melee else "rwak"
    usual_type = "basicM" if melee else "special"
    critical = strike.critical
    if critical and (critical_dc := remarks.dc_in(on_critical)) and not remarks.dc_in(critical):
        critical += f" (DC {critical_dc})"
    system: Json = {
        "actionType": "other" if strike.bonus is None else action,
        "actionTarget": "other" if is_area else strike.against,
        "attackBonus": strike.bonus,
        # Without these three, Foundry adds Strength again, takes -4 and hides the attack button.
        "ability": "",
        "proficient": True,
        "equipped": True,
        "weaponType": WEAPON_TYPES[weapon.category] if weapon else usual_type,
        "damage": damage(strike.damage, strike.types),
        "damageNotes": safe_text(strike.plus and f"plus {strike.plus}"),
        "critical": {"effect": safe_text(critical), "parts": []},
    }
    if weapon and weapon.range:
        system["range"] = {"units": "ft", "value": str(weapon.range)}
    parts = system["damage"]["parts"]
    for dice, types in remarks.extra_damage(strike.plus):
        (part,) = damage(dice, types)["parts"]
        parts.append(part | {"isPrimarySection": not parts})
    if is_area:
        system["save"] = save("reflex", remarks.dc_in(on_hit) or creature["ability_dc"], "half")
    return item("weapon", name, shown, system)


def feats(creature: StarfinderCreature) -> Iterator[Json]:
    recipe = creature.recipe
    for feature in creature.features:
        if feature.text or feature.line not in _ACTOR_LINES:
            yield _feat(feature)
    typed = (*recipe.auras, *recipe.defensive_abilities, *recipe.weaknesses)
    for phrase in (*typed, *recipe.offensive_abilities, *recipe.other_abilities):
        yield item("feat", phrase, "", {"details": {"category": "universalCreatureRule"}})
    for phrase in recipe.feats:
        yield item("feat", phrase, "", {"details": {"category": "feat"}})


def _feat(feature: Feature) -> Json:
    shown, text = plain(feature.shown), plain(feature.text) or _summary(feature)
    category = "feat" if feature.line == "feats" else "universalCreatureRule"
    system: Json = {
        "details": {
            "category": "classFeature" if feature.group else category,
            "specialAbilityType": "" if category == "feat" else feature.nature.lower(),
        }
    }
    if feature.damage:
        system |= {"actionType": "other", "damage": damage(feature.damage, feature.types)}
    # If the GM chose no save, use the one that the ability's text names.
    named = _SAVE.search(f"{feature.save} {shown} {text}")
    if named and feature.dc is not None:
        halves = feature.damage and (named[0] == "Reflex" or "half" in shown + text)
        outcome = "half" if halves else "negate"
        system |= {"actionType": "save", "save": save(SAVES[named[0]], feature.dc, outcome)}
    if "actionType" in system:
        # Without an activation, the sheet lists it as passive and offers no roll.
        system["activation"] = {"type": "special"}
    in_brief = "" if shown == feature.name else shown
    return item("feat", feature.name, "\n\n".join(filter(None, (in_brief, text))), system)


def _summary(feature: Feature) -> str:
    entry = ABILITIES.built_in.get(feature.name) or CLASS_OPTIONS.built_in.get(feature.name)
    return entry.summary if entry else ""


def goods(creature: StarfinderCreature) -> Iterator[Json]:
    """What it carries besides its weapons."""
    wielded = [strike.weapon.name for strike in creature.strikes if strike.weapon]
    for name in (*creature.gear, *creature.recipe.augmentations):
        if name not in wielded:
            yield item("goods", name, "", {})
