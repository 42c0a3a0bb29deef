"""A creature as an `npc2` actor of Foundry VTT's sfrpg system, version 0.30."""

import json
from base64 import b64encode

from foewright.core.exporting.foundry import html, numbered, safe_text
from foewright.core.plaintext import plain_text
from foewright.core.ruleset import ExportData
from foewright.core.saved_form import saved_form
from foewright.core.shapes import Json
from foewright.core.sheet import joined, plain
from foewright.core.words import format_number, listed, normalize
from foewright.rulesets.starfinder.creature import StarfinderCreature
from foewright.rulesets.starfinder.export.foundry import items, spells
from foewright.rulesets.starfinder.export.foundry.modifiers import Modifiers
from foewright.rulesets.starfinder.export.foundry.terms import (
    CONDITIONS,
    DAMAGE_TYPES,
    MANEUVERABILITY,
    MOVEMENT,
    SKILL_KEYS,
)
from foewright.rulesets.starfinder.tables.terms import SCORES, SKILLS, stat_key

_VERSIONS = {"coreVersion": "13.351", "systemId": "sfrpg", "systemVersion": "0.30.0"}
_SQUARE = 5
#: The lowest ability modifier or save that the system accepts.
_LOWEST = -5


def actor(creature: StarfinderCreature) -> ExportData:
    modifiers = Modifiers()
    modifiers.add_defenses(creature.defenses)
    system = {
        "abilities": {score: {"base": max(creature[score], _LOWEST)} for score in SCORES},
        "attributes": _attributes(creature, modifiers),
        "details": _details(creature),
        "skills": _skills(creature, modifiers),
        "spells": spells.slots(creature),
        "traits": _traits(creature),
        "modifiers": modifiers.entries,
    }
    owned = [*items.weapons(creature), *items.feats(creature), *spells.spells(creature)]
    name, squares = safe_text(creature.name), max(1, creature["space"] // _SQUARE)
    data = {
        "name": name,
        "type": "npc2",
        "system": system,
        "items": numbered([*owned, *items.goods(creature)]),
        "prototypeToken": {
            "name": name,
            "width": squares,
            "height": squares,
            "bar1": {"attribute": "attributes.hp"},
        },
        "_stats": _VERSIONS,
    }
    if not creature.handout:
        # In Base64, because Foundry takes a dot in a key for a path, and no markup may be live.
        recipe = b64encode(json.dumps(saved_form(creature)).encode()).decode()
        data["flags"] = {"foewright": {"recipe": recipe}}
    return ExportData(data, _export_notes(creature))


def _attributes(creature: StarfinderCreature, modifiers: Modifiers) -> Json:
    def full(stat: str) -> Json:
        return dict.fromkeys(("value", "max"), max(creature[stat], 0))

    def base(stat: str) -> Json:
        return {"base": max(creature[stat], 0)}

    def save(stat: str, name: str) -> Json:
        return {"base": modifiers.floored(creature[stat], _LOWEST, "save", name)}

    return {
        "hp": full("hp"),
        "rp": full("rp"),
        "eac": base("eac"),
        "kac": base("kac"),
        "fort": save("fort", "fort"),
        "reflex": save("ref", "reflex"),
        "will": save("will", "will"),
        "init": {"value": modifiers.floored(creature["init"], 0, "initiative")},
        "abilityDC": base("ability_dc"),
        "baseSpellDC": base("spell_dc"),
        "speed": _speed(creature),
        "space": format_number(creature.stats["space"].value or 0),
        "reach": str(creature["reach"]),
    }


def _speed(creature: StarfinderCreature) -> Json:
    speed: Json = {
        name: {"base": max(creature.speeds.get(mode, 0), 0)} for mode, name in MOVEMENT.items()
    }
    flight = normalize(creature.flight)
    speed["flying"]["baseManeuverability"] = next(
        (grade for word, grade in MANEUVERABILITY.items() if word in flight), 0
    )
    main = next((name for name in MOVEMENT.values() if speed[name]["base"]), "land")
    return speed | {"special": _line(creature, "speed"), "mainMovement": main}


def _details(creature: StarfinderCreature) -> Json:
    recipe = creature.recipe
    return {
        "cr": creature.rank,
        "type": safe_text(creature.type),
        "subtype": safe_text(", ".join(creature.subtypes)),
        "alignment": creature.alignment,
        "raceAndGrafts": safe_text(creature.species),
        "combatRole": creature.array,
        "environment": safe_text(recipe.environment),
        "organization": safe_text(recipe.organization),
        "source": "foewright",
        "biography": {
            "value": html(recipe.description),
            # The whole stat block, so that the GM still has what Foundry has no field for.
            "gmNotes": html(plain_text(creature.sheet())),
        },
    }


def _skills(creature: StarfinderCreature, modifiers: Modifiers) -> Json:
    """All twenty skills, then each Profession. The system adds no skill that is left out."""

    def skill(short: str, name: str, stat: str) -> Json:
        return {
            "ability": SKILLS[name],
            "enabled": name == "Perception" or stat in creature.skills.values(),
            "ranks": modifiers.floored(creature[stat], 0, "skill", short),
        }

    skills = {short: skill(short, name, stat_key(name)) for name, short in SKILL_KEYS.items()}
    trades = [(name, stat) for name, stat in creature.skills.items() if name not in SKILL_KEYS]
    for number, (name, stat) in enumerate(trades, start=1):
        trade = safe_text(name.removeprefix("Profession (").removesuffix(")"))
        skills[f"pro{number}"] = skill(f"pro{number}", "Profession", stat) | {"subname": trade}
    return skills


def _traits(creature: StarfinderCreature) -> Json:
    def trait(known: set[str], custom: set[str]) -> Json:
        return {"value": sorted(known), "custom": safe_text("; ".join(sorted(custom)))}

    defenses = creature.defenses
    immunities, vulnerabilities = set(defenses.immunities), set(defenses.vulnerabilities)
    conditions = {CONDITIONS[each] for each in immunities if each in CONDITIONS}
    languages = {*creature.languages, *map(plain, creature.lines.get("languages", ()))}
    return {
        "size": creature.size.lower(),
        "senses": _line(creature, "senses"),
        "sr": defenses.sr,
        "di": trait(immunities & DAMAGE_TYPES, set()),
        "ci": trait(conditions, immunities - DAMAGE_TYPES - CONDITIONS.keys()),
        "dv": trait(vulnerabilities & DAMAGE_TYPES, vulnerabilities - DAMAGE_TYPES),
        "languages": trait(set(), languages),
    }


def _line(creature: StarfinderCreature, name: str) -> str:
    return safe_text(plain(joined(creature.lines.get(name, ()))))


def _export_notes(creature: StarfinderCreature) -> tuple[str, ...]:
    stats = creature.stats
    dashes = [score.title() for score in SCORES if stats[score].value is None]
    too_low = [score.title() for score in SCORES if creature[score] < _LOWEST]
    too_low += [stats[stat].label for stat in ("hp", "rp", "eac", "kac") if creature[stat] < 0]
    losses = {
        "Foundry gets the numbers, attacks, abilities and spells; saves against particular "
        "effects and remarks on numbers are only in the GM notes, with the whole stat block.": True,
        f"Foundry has no dash for a modifier, so {listed(dashes)} will show +0.": dashes,
        f"Foundry's lowest value stands in for {listed(too_low)}.": too_low,
        f"sfrpg 0.30 rounds CR {creature.rating} to a whole number.": creature.rank < 1,
        "Spells have their uses, DCs, saves and usual damage, but not their text.": creature.spells,
        "Gear is listed by name, without prices, bulk or ammunition.": creature.gear,
    }
    return tuple(note for note, applies in losses.items() if applies)
