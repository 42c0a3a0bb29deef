"""The words of a random creature: its name, its languages and its ecology."""

from dataclasses import replace
from random import Random

from foewright.concepts.rolling import Concept
from foewright.concepts.telling import name_of
from foewright.core.chance import one_of
from foewright.core.conversion.meanings import SIZES
from foewright.rulesets.starfinder.build.draft import Draft
from foewright.rulesets.starfinder.generate.chassis import Chassis
from foewright.rulesets.starfinder.tables.terms import at_cr

#: For each voice, the lists from which one part of a name is drawn in turn. `_` is a space.
_NAMES = {
    "plain": (
        "Ad Bren Cal Dax Esh Fen Gor Hal Is Jor Kes Mar Nyl Or Quin Rusk Sel Tam Ul Vey Yar Zeph",
        "a_ an_ ara_ ek_ en_ eth_ ia_ ik_ in_ is_ o_ on_ ora_ u_ us_ yn_",
        "Achterberg Brask Corrow Dunmere Eskel Farrago Ghent Halloran Ixley Jurado Kettering Lume "
        "Marrak Nakashe Okoro Pell Quarrel Rennick Sarto Tessaly Umber Voss Wexler Yarrow Zabel",
    ),
    "harsh": (
        "Brak Dorv Gath Grul Harn Kord Mazg Rhuk Skar Thod Urz Vorg",
        "a_ ak_ ash_ eg_ ok_ un_ ura_",
        "Bol Dra Gor Kha Mur Tor Vak Zu",
        "dan gat kesh mak nor roth",
    ),
    "quick": (
        "Bix Chit Dib Fizz Gim Jin Kip Mott Nib Pim Quib Snick Tiz Wik Zap",
        "a_ et_ ick_ le_ o_ y_",
        "Bright Cold Half Loose Quick Spare Tin Two",
        "bolt fuse latch pocket spark whistle wire",
    ),
    "flowing": (
        "Ael Cy Elu Ith Lia Mael Nae Ori Sael Thia Vae Yse",
        "len_ lis_ mira_ ndra_ nor_ riel_ ssa_ van_",
        "Ama Eno Ilu Ora Selu Tave Vela",
        "dris lune mar neth rian sha",
    ),
    "clicking": (
        "Chk Ix Kez Kri Qit Tch Tsi Vrr Xa Zik",
        "ak et ich ik iss ot",
        "-ka -kit -shi -tek -tza -xa -zo",
    ),
    "serial": (
        "Amber Cadence Cipher Delta Ember Halcyon Index Lumen Meridian Quill Sable Tally Vesper",
        "- -1 -2 -3 -4 -5 -6 -7 -8",
        "1 2 3 4 5 6 7 8 9",
    ),
}
#: The subtypes that a creature is named after, as in "Ash Devil".
_KINDS = (
    "aeon",
    "agathion",
    "angel",
    "archon",
    "azata",
    "daemon",
    "demon",
    "devil",
    "inevitable",
    "protean",
)
_DRAGON_AGES = {0: "Wyrmling", 5: "Young", 10: "Adult", 15: "Old", 19: "Ancient"}


def name(draft: Draft, chassis: Chassis, rng: Random) -> str:
    body = chassis.body
    if chassis.type.uses_gear:
        parts = _NAMES[draft.grafts.race.voice if draft.grafts.race else "harsh"]
        return "".join([one_of(rng, part.split()) for part in parts]).replace("_", " ")
    for template in (each for each in chassis.templates if body and each.name in body.templates):
        if chassis.type.name == "dragon":
            return f"{at_cr(_DRAGON_AGES, draft.level)} {template.name}".title()
        if chassis.type.name == "outsider":
            return f"{draft.grafts.size} {template.name}".title()
        if chassis.type.name == "construct":
            return template.name.title()
    concept = chassis.concept
    noun = concept.noun
    variants = [each.name.title() for each in chassis.templates if not each.needs_type]
    swarm = ["Swarm"] if "swarm" in chassis.subtypes and not noun.endswith("swarm") else []
    return " ".join([*variants, name_of(concept, rng), *swarm])


def as_built(concept: Concept, draft: Draft) -> Concept:
    """The concept with the size, the mind and the noun that its grafts have left it."""
    size = next((each for each in SIZES if each == draft.grafts.size.lower()), None)
    size = size or ("gargantuan" if draft.grafts.size == "Colossal" else "tiny")
    mind = 0 if draft.modifiers["int"] is None else max(1, concept.body.mind)
    body = replace(concept.body, mind=mind)
    if mind > 2 and draft.bestial:
        body = replace(body, mind=2)
    subtypes = [each.name for each in draft.grafts.subtypes]
    if "air" in subtypes:  # it has no weight to throw
        body = replace(body, speeds={"fly": max(body.speeds.values())})
    noun = next((kind for kind in _KINDS if kind in subtypes), concept.noun)
    return concept._replace(size=size, body=body, noun=noun)


def _mute(chassis: Chassis) -> bool:
    return chassis.type.name in ("magical beast", "plant") and not chassis.concept.body.thinks


def languages(draft: Draft, chassis: Chassis) -> tuple[str, ...] | None:
    """Common for a clever beast that cannot speak; None, meaning the default, for all others."""
    return ("Common (can't speak)",) if _mute(chassis) and not draft.bestial else None


def environment(chassis: Chassis) -> str:
    habitat = chassis.concept.habitat
    return (habitat.summary or habitat.name).lower() if chassis.body else "any"


def organization(draft: Draft, chassis: Chassis, rng: Random) -> str:
    group = chassis.concept.body.group
    role, size = chassis.concept.role, one_of(rng, ("3–5", "3–8", "4–12"))
    if role.titles:
        return f"{group} (with {size} followers of lower CR)"
    if role.extra_tricks < 0:  # a minion's tactics count on numbers
        return f"{group} ({size})"
    if draft.level >= 7 and chassis.type.uses_gear:  # many of a class's features are for allies
        return f"solitary or {group} (with {size} followers of lower CR)"
    if draft.level >= 13 or chassis.type.name == "dragon":
        return "solitary"
    if draft.level >= 7:
        return "solitary or pair"
    return f"solitary, pair, or {group} ({size})"
