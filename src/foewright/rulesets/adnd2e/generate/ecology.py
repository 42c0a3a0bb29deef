"""The ecology lines of a random monster's entry. These are house rulings."""

from random import Random
from typing import Any

from foewright.concepts.rolling import Concept
from foewright.core.chance import one_of

#: From these Hit Dice on: how often it is met, and how many are.
_NUMBERS = {
    0: ("Common", "3-12"),
    2: ("Uncommon", "2-8"),
    4: ("Uncommon", "2-5"),
    7: ("Rare", "1-2"),
    11: ("Very rare", "1"),
}
_FEW = {"1": "Solitary", "1-2": "Solitary or pair"}
#: By body, or else by kind.
_DIETS = dict.fromkeys(("undead", "construct", "elemental", "herald"), "Nil")
_DIETS |= dict.fromkeys(("dragon", "fiend", "harpy", "hag", "siren", "werewolf"), "Carnivore")
_DIETS |= {"ooze": "Scavenger", "fungus": "Scavenger", "tree": "Photosynthesis"}
_FEEDS_ON = {"draining bite": "Blood", "drink life": "Life energy", "stolen memory": "Memories"}
_BY_NIGHT = ("bat", "cat", "scorpion", "werewolf")


def ecology_of(concept: Concept, rng: Random) -> dict[str, Any]:
    body, role = concept.body, concept.role
    frequency, appearing = _NUMBERS[max(each for each in _NUMBERS if each <= concept.power)]
    if role.extra_tricks < 0 and concept.power < 4:
        appearing = "4-16"
    elif concept.power >= 7 and any(each.means == "pack tactics" for each in concept.tricks):
        appearing = "2-4"
    organization = _FEW.get(appearing) or body.group.capitalize()
    if role.titles:
        appearing, organization = "1, with 2-8 followers", body.group.capitalize()
    return {
        "terrain": concept.habitat.summary,
        "frequency": frequency,
        "organization": organization,
        "activity": _activity(concept),
        "diet": _diet(concept),
        "treasure": _treasure(concept, rng),
        "appearing": appearing,
    }


def _diet(concept: Concept) -> str:
    """That of its body, and whatever a trick draws from its victims."""
    body = concept.body
    by_kind = _DIETS.get(body.kind, "Omnivore" if body.thinks else "Carnivore")
    usual = body.diet or _DIETS.get(body.name, by_kind)
    drawn = [_FEEDS_ON[each.name] for each in concept.tricks if each.name in _FEEDS_ON]
    return "; also ".join(drawn if drawn and usual == "Nil" else [usual, *drawn]).capitalize()


def _activity(concept: Concept) -> str:
    """Most are about at any hour, since a habit in the description may name one."""
    body = concept.body
    shuns_light = any(each.means == "light sensitivity" for each in concept.tricks)
    return "Night" if shuns_light or body.kind == "undead" or body.name in _BY_NIGHT else "Any"


def _treasure(concept: Concept, rng: Random) -> str:
    """A thinking monster keeps a hoard. Any other has only what its victims dropped."""
    if concept.body.kind == "dragon" and concept.body.thinks:
        return "H" if concept.power >= 9 else "E"
    if not (concept.body.thinks or concept.body.kind == "giant") or concept.body.kind == "plant":
        return "Incidental"
    if concept.power < 4:
        return "K (C)"
    return one_of(rng, ("C", "D") if concept.power < 9 else ("D", "E", "F"))
