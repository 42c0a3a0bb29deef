"""The words of a random creature: its name, its look, its tactics and its ecology."""

from random import Random

from foewright.core.chance import one_of
from foewright.rulesets.starfinder.build.draft import Draft
from foewright.rulesets.starfinder.build.equipment import PlannedAttack
from foewright.rulesets.starfinder.build.magic import allowance
from foewright.rulesets.starfinder.catalogues.bodies import SIGNATURES
from foewright.rulesets.starfinder.generate.concept import Concept
from foewright.rulesets.starfinder.tables.terms import AttackKind, at_cr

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
_OCCUPATIONS = {
    "combatant": ("bounty hunter", "dock enforcer", "mercenary", "bodyguard", "pirate boarder"),
    "expert": ("smuggler", "fixer", "salvager", "corporate agent", "survey scout"),
    "spellcaster": ("cult adviser", "ship's seer", "relic hunter", "wandering scholar"),
}
_QUIRKS = (
    "never takes off a cracked visor",
    "hums while working",
    "owes money in three systems",
    "keeps a tally scratched on one sleeve",
    "speaks softly and never repeats anything",
    "is polite to machines and to no one else",
    "wears the badge of a ship that was lost with all hands",
    "is always eating something",
)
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
_GROUPS = {
    "animal": "pack",
    "humanoid": "crew",
    "magical beast": "pack",
    "plant": "patch",
    "vermin": "nest",
    "construct": "unit",
}
#: Ways to fight. A mindless creature always takes the first.
_FIGHTING_STYLES = {
    "melee": (
        "rushes the nearest foe",
        "goes for whoever strays from the group",
        "turns on whoever last dealt damage",
    ),
    "ranged": ("keeps at a distance", "attacks from cover", "picks off the most wounded foe"),
}
_OPENINGS = {
    "breath weapon": "opens with its breath weapon",
    "trample": "tramples any foes who stand together",
    "engulf": "engulfs whoever is nearest",
    "pounce": "pounces from hiding",
    "create darkness": "puts out the lights first",
    "summon allies": "calls for help at once",
    "trick attack": "tries a trick attack",
}


def name(draft: Draft, concept: Concept, rng: Random) -> str:
    body = concept.body
    if concept.type.uses_gear:
        parts = _NAMES[draft.grafts.race.voice if draft.grafts.race else "harsh"]
        return "".join([one_of(rng, part.split()) for part in parts]).replace("_", " ")
    epithet = one_of(rng, concept.habitat.epithets)
    for template in (each for each in concept.templates if body and each.name in body.templates):
        if concept.type.name == "dragon":
            return f"{at_cr(_DRAGON_AGES, draft.level)} {template.name}".title()
        if concept.type.name == "outsider":
            return f"{draft.grafts.size} {template.name}".title()
    noun = one_of(rng, (body.name, *body.aliases)) if body else concept.type.name
    noun = next((kind for kind in _KINDS if kind in concept.subtypes), noun)
    variants = [each.name for each in concept.templates if not each.needs_type]
    swarm = ["swarm"] if "swarm" in concept.subtypes and not noun.endswith("swarm") else []
    return " ".join([*variants, epithet, noun, *swarm]).title()


def description(concept: Concept, rng: Random) -> str:
    if not concept.type.uses_gear:
        return concept.body.summary if concept.body else ""
    return f"A {one_of(rng, _OCCUPATIONS[concept.array])} who {one_of(rng, _QUIRKS)}."


def tactics(
    subject: str,
    draft: Draft,
    concept: Concept,
    attacks: list[PlannedAttack],
    focus: AttackKind,
    rng: Random,
) -> str:
    """A sentence of tactics. It names no weapon or number, so it stays true at another CR."""
    signatures = draft.content[SIGNATURES] if concept.body else ()
    openings = {each.name: each.opening for each in signatures if each.opening} | _OPENINGS
    moves = [words for ability, words in openings.items() if draft.has(ability)][:1]
    if draft.grafts.array == "spellcaster":
        moves = ["leads with the strongest spells"]
    elif not moves and allowance(draft):
        moves = ["opens with a spell"]
    mindless = draft.modifiers["int"] is None
    if attacks and attacks[0].automatic:
        moves.append("spreads over as many foes as it can")
    elif focus == "melee" and (draft.has("grab") or draft.has("swallow whole")):
        moves.append("seizes one foe and stays on it")
    else:
        styles = _FIGHTING_STYLES[focus]
        moves.append(one_of(rng, styles[:1] if mindless else styles))
    if mindless or draft.has("unliving"):
        morale = "fights until destroyed"
    else:
        silent = draft.bestial or _mute(concept)
        way_out = "flees" if silent else one_of(rng, ("flees", "bargains", "withdraws"))
        morale = f"{way_out} below {one_of(rng, ('half', 'one-quarter'))} Hit Points"
    return f"{subject} {', then '.join(moves)}, and {morale}."


def _mute(concept: Concept) -> bool:
    return concept.type.name in ("magical beast", "plant") and not concept.learned


def languages(draft: Draft, concept: Concept) -> tuple[str, ...] | None:
    """Common for a clever beast that cannot speak; None, meaning the default, for all others."""
    return ("Common (can't speak)",) if _mute(concept) and not draft.bestial else None


def environment(concept: Concept) -> str:
    if concept.body is None or concept.type.name == "outsider":
        return "any"
    return concept.habitat.name


def organization(draft: Draft, concept: Concept, rng: Random) -> str:
    if draft.level >= 13 or concept.type.name == "dragon":
        return "solitary"
    if draft.level >= 7:
        return "solitary or pair"
    group = _GROUPS.get(concept.type.name, "group")
    return f"solitary, pair, or {group} ({one_of(rng, ('3–5', '3–8', '4–12'))})"
