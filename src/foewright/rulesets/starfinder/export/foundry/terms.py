"""The sfrpg system's keys for the game's terms."""

from foewright.core.dice import Dice
from foewright.core.exporting.foundry import formula, html, item_name
from foewright.core.shapes import Json
from foewright.rulesets.starfinder.tables.terms import ENERGY, KINETIC, SKILLS

DAMAGE_TYPES = frozenset({*KINETIC, *ENERGY, "radiation", "nonlethal"})
SAVES = {"Fortitude": "fort", "Reflex": "reflex", "Will": "will"}
SKILL_KEYS = {name: name[:3].lower() for name in sorted(SKILLS)} | {
    "Life Science": "lsc",
    "Physical Science": "phs",
}
MOVEMENT = {
    "speed": "land",
    "fly": "flying",
    "swim": "swimming",
    "burrow": "burrowing",
    "climb": "climbing",
}
MANEUVERABILITY = {"clumsy": -1, "perfect": 1}
WEAPON_TYPES = {
    "basic melee": "basicM",
    "advanced melee": "advancedM",
    "small arm": "smallA",
    "longarm": "longA",
    "heavy weapon": "heavy",
    "sniper": "sniper",
    "grenade": "grenade",
    "special": "special",
    "solarian crystal": "solarian",
}
SCHOOLS = {
    "abjuration": "abj",
    "conjuration": "con",
    "divination": "div",
    "enchantment": "enc",
    "evocation": "evo",
    "illusion": "ill",
    "necromancy": "nec",
    "transmutation": "trs",
}
#: For each immunity, the system's name of the condition that it prevents.
CONDITIONS = {
    "bleed": "bleeding",
    "exhaustion": "exhausted",
    "fatigue": "fatigued",
    "paralysis": "paralyzed",
    "sleep": "asleep",
    "stunning": "stunned",
}


def damage(dice: Dice | None, types: tuple[str, ...]) -> Json:
    part = {
        "formula": formula(dice or Dice()),
        "types": {each: True for each in types if each in DAMAGE_TYPES},
        "isPrimarySection": True,
    }
    return {"parts": [part] if dice else []}


def save(kind: str, dc: int, outcome: str) -> Json:
    return {"type": kind, "dc": str(dc), "descriptor": outcome}


def item(kind: str, name: str, description: str, system: Json) -> Json:
    return {
        "name": item_name(name),
        "type": kind,
        "system": {"description": {"value": html(description)}} | system,
    }
