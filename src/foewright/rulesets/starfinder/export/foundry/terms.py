"""The sfrpg system's keys for the game's terms, and text that Foundry shows as typed."""

import re
from html import escape

from foewright.core.dice import Dice
from foewright.core.shapes import Json
from foewright.core.words import WORD_JOINER, printable, without_tags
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

# Foundry makes a roll of [[1d6]] and a link of @Word[...]; an invisible word joiner stops both.
_ENRICHED = re.compile(r"\[(?=\[)|@(?=\w+\[)")


def safe_text(text: str) -> str:
    """Text for a name or another plain field. Chat titles and tooltips show those as HTML."""
    return _not_enriched(without_tags(text))


def _not_enriched(text: str) -> str:
    return _ENRICHED.sub("\\g<0>" + WORD_JOINER, text)


def html(text: str) -> str:
    paragraphs = filter(None, escape(_not_enriched(printable(text))).split("\n\n"))
    return "".join(["<p>" + each.replace("\n", "<br>") + "</p>" for each in paragraphs])


def damage(dice: Dice | None, types: tuple[str, ...]) -> Json:
    # In Foundry's formulas `x` makes dice explode.
    part = {
        "formula": str(dice).replace("x", "*"),
        "types": {each: True for each in types if each in DAMAGE_TYPES},
        "isPrimarySection": True,
    }
    return {"parts": [part] if dice else []}


def save(kind: str, dc: int, outcome: str) -> Json:
    return {"type": kind, "dc": str(dc), "descriptor": outcome}


def item(kind: str, name: str, description: str, system: Json) -> Json:
    shown = safe_text(name[:1].upper() + name[1:])
    return {
        "name": shown,
        "type": kind,
        "system": {"description": {"value": html(description)}} | system,
    }
