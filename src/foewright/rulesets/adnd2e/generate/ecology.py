"""The ecology lines of a random monster's entry. These are house rulings."""

from random import Random
from typing import Any

from foewright.concepts.rolling import Concept
from foewright.core.chance import one_of

#: From these Hit Dice on: how often it is met, and how many are.
_NUMBERS = {
    0: ("Common", "3-12"),
    2: ("Uncommon", "2-8"),
    4: ("Uncommon", "1-4"),
    7: ("Rare", "1-2"),
    11: ("Very rare", "1"),
}
_DIETS = {"undead": "Nil", "construct": "Nil", "elemental": "Nil", "ooze": "Scavenger"}


def ecology_of(concept: Concept, rng: Random) -> dict[str, Any]:
    body, role = concept.body, concept.role
    frequency, appearing = _NUMBERS[max(each for each in _NUMBERS if each <= concept.power)]
    if role.extra_tricks < 0:
        appearing = "4-16"
    organization = "Solitary" if appearing == "1" else body.group.capitalize()
    if role.titles:
        appearing, organization = "1", f"Leads a {body.group}"
    by_night = body.kind == "undead" or any(t.means == "light sensitivity" for t in concept.tricks)
    by_night = by_night or body.name == "bat"
    never_rests = body.mind == 0 or body.kind in _DIETS or concept.habitat.name == "caves"
    usual_diet = "Omnivore" if body.thinks and body.kind != "dragon" else "Carnivore"
    return {
        "terrain": concept.habitat.summary,
        "frequency": frequency,
        "organization": organization,
        "activity": "Night" if by_night else "Any" if never_rests else one_of(rng, ("Day", "Any")),
        "diet": body.diet.capitalize() or _DIETS.get(body.kind, usual_diet),
        "treasure": _treasure(concept, rng),
        "appearing": appearing,
    }


def _treasure(concept: Concept, rng: Random) -> str:
    """A thinking monster keeps a hoard. Any other has only what its victims dropped."""
    if concept.body.kind == "dragon" and concept.body.thinks:
        return "H" if concept.power >= 9 else "E"
    if not concept.body.thinks:
        return one_of(rng, ("B", "C")) if concept.power >= 7 else one_of(rng, ("J, K", "M", "Q"))
    if concept.power < 4:
        return "K (C)"
    return one_of(rng, ("D", "E") if concept.power < 9 else ("A", "F", "G"))
