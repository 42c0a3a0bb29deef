"""Special abilities that suit the type, the body and its attacks."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import islice
from random import Random
from typing import Any

from foewright.concepts.rolling import Concept
from foewright.concepts.tricks import with_tricks
from foewright.core.chance import chance, one_of
from foewright.core.shapes import Pick
from foewright.core.words import normalize
from foewright.rulesets.starfinder.build import Outline, outline
from foewright.rulesets.starfinder.build.draft import Draft
from foewright.rulesets.starfinder.catalogues.abilities import ABILITIES, Ability
from foewright.rulesets.starfinder.catalogues.bodies import SIGNATURES, Signature
from foewright.rulesets.starfinder.generate.chassis import Chassis
from foewright.rulesets.starfinder.generate.tricks import plays, with_attacks_of, with_concept
from foewright.rulesets.starfinder.recipe import StarfinderRecipe
from foewright.rulesets.starfinder.tables.terms import SAVES, SIZES

#: The size that it takes to use an ability on a Medium foe.
_LEAST_SIZE = {
    "trample": "Large",
    "engulf": "Large",
    "swallow whole": "Large",
    "crush": "Gargantuan",
}
_SLOW, _USUAL_SPEED, _FAST = 20, 30, 50
_HEADS = 3
_TOUGH = "extra hit points"
_BYPASSES = {"construct": "adamantine", "dragon": "magic", "fey": "cold iron", "undead": "magic"}
#: A creature rolls at most one ability of each of these groups.
_EXCLUSIVE = (
    {"fast healing", "regeneration"},
    {"immunity", "resistance"},
    {"brute", "multiattack"},
    {"blindsense", "blindsight"},
)


def roll_abilities(
    outlined: Outline, chassis: Chassis, attacks_open: bool, rng: Random
) -> tuple[StarfinderRecipe, Concept]:
    """Its concept's tricks, and then other abilities if its array has room for more.

    If `attacks_open`, an attack may gain a rider. A person's class stands in for tricks.
    """
    concept, content = chassis.concept, outlined.draft.content
    is_fast = _top_speed(outlined.draft) >= _FAST
    if chassis.body:
        outlined = _with_its_bodys(outlined, concept, attacks_open)
        concept = with_attacks_of(concept, outlined, attacks_open)
        # A very fast speed counts as an ability, and so does a graft's breath or a hydra's heads.
        fewer = is_fast + any(map(outlined.draft.has, ("breath weapon", "multiattack")))
        playable = partial(plays, outlined=outlined)
        concept = with_tricks(concept, rng, content, playable, fewer=fewer)
        outlined = outline(with_concept(outlined, concept, _room(outlined)), content)
    recipe, own = outlined.draft.recipe, list[Pick]()
    melee = [each.name for each in recipe.attacks or () if attacks_open and not each.plus]
    if signature := _signature(outlined.draft, chassis, melee, rng):
        carrier = next((name for name in melee if name in signature.follows), "")
        pick = _as_own(signature, carrier, chassis)
        own.append(pick if _room(outlined) > 0 else Pick(pick.name, {**pick.given, "free": True}))
        if carrier:
            attacks = [
                replace(a, plus=signature.name) if a.name == carrier else a
                for a in recipe.attacks or ()
            ]
            recipe = replace(recipe, attacks=tuple(attacks))
    if _is_frail(outlined.draft):
        own.append(Pick(_TOUGH, {} if _room(outlined) > len(own) else {"free": True}))
    rest = islice(
        _from_the_rules(outlined, chassis, rng), max(_room(outlined) - len(own) - is_fast, 0)
    )
    return replace(recipe, abilities=(*recipe.abilities, *own, *rest)), concept


def _with_its_bodys(outlined: Outline, concept: Concept, attacks_open: bool) -> Outline:
    """With a multiattack for three heads, and a paragraph for each trait that only a graft has."""
    draft = outlined.draft
    traits = (held.ability for held in draft.held if held.ability.kind == "trait")
    picks = [
        Pick(each.name, {"text": each.summary})
        for each in traits
        if draft.recipe.templates and each.line in ("offensive", "aura") and not each.text
    ]
    has_heads = attacks_open and any(each.count >= _HEADS for each in concept.body.attacks)
    if has_heads and draft.level >= draft.content[ABILITIES]["multiattack"].min_cr:
        picks.append(Pick("multiattack"))
    if not picks:
        return outlined
    recipe = replace(draft.recipe, abilities=(*draft.recipe.abilities, *picks))
    return outline(recipe, draft.content)


def _is_frail(draft: Draft) -> bool:
    """Experts, spellcasters and the slow play below their CR, and gain most from Hit Points."""
    is_weak = draft.grafts.array != "combatant" or _top_speed(draft) < _SLOW
    return is_weak and not any(map(draft.has, ("incorporeal", _TOUGH)))


def _top_speed(draft: Draft) -> int:
    recipe = draft.recipe
    return max([_USUAL_SPEED if recipe.speed is None else recipe.speed, *recipe.speeds.values()])


def _room(outlined: Outline) -> int:
    budget = next(each for each in outlined.draft.budgets if each.field == "abilities")
    return int(budget.allowed - budget.used)


def _signature(draft: Draft, chassis: Chassis, attacks: list[str], rng: Random) -> Signature | None:
    """Half of the time, a homebrew signature ability that suits it."""
    if chassis.body is None or SIGNATURES not in draft.content.homebrew:
        return None
    fitting = [
        each
        for each in draft.content[SIGNATURES]
        if {chassis.type.name, chassis.body.name, *chassis.concept.body.names} & {*each.suits}
        and each.min_cr <= draft.level
        and not draft.has(each.name)
        and (not each.follows or {*each.follows} & {*attacks})
    ]
    return one_of(rng, fitting) if fitting and chance(rng, 0.5) else None


def _as_own(signature: Signature, attack: str, chassis: Chassis) -> Pick:
    """A signature ability as the GM's own, so that the recipe does not depend on its table."""
    given = {
        "text": signature.text.replace("{attack}", attack),
        "save": signature.save,
        "damage": signature.deals and (chassis.energy or "bludgeoning",),
        "deals": signature.deals,
        "line": signature.line,
        "nature": None if signature.nature == "Ex" else signature.nature,
    }
    return Pick(signature.name, {name: value for name, value in given.items() if value})


def _from_the_rules(outlined: Outline, chassis: Chassis, rng: Random) -> Iterator[Pick]:
    """Catalogue abilities in random order, favoring those for its type over its array's."""
    draft = outlined.draft
    armed = any(each.weapon for each in outlined.attacks)
    own = {chassis.type.name, *([f"{outlined.focus} weapons"] if armed else [])}
    pool = [a for a in draft.content[ABILITIES] if {*a.suits} & {*own, chassis.array}]

    def place(ability: Ability) -> float:
        for_type = 0.35 if own & {*ability.suits} else 0
        return rng.random() - for_type - (0.2 if ability.deals else 0)

    pool.sort(key=place)
    pool.sort(key=_is_unplayed_feat)
    have = {held.name for held in draft.held}
    have.update([_TOUGH] if _is_frail(draft) or draft.has("incorporeal") else [])
    have.update(chassis.body.unsuited if chassis.body else ())
    for ability in pool:
        excluded = {name for group in _EXCLUSIVE if ability.name in group for name in group}
        taken = have & {ability.name, *excluded}
        if not taken and not ability.free and _suits(ability, outlined, chassis):
            have.add(ability.name)
            yield Pick(ability.name, _parameters(ability, chassis, rng))


def _is_unplayed_feat(ability: Ability) -> bool:
    is_played = ability.has_fight_data or ability.changes_numbers or ability.in_fights == "played"
    return ability.line == "feats" and not (is_played or ability.in_fights == "no effect")


def _suits(ability: Ability, outlined: Outline, chassis: Chassis) -> bool:
    draft = outlined.draft
    natural = [
        normalize(a.name)
        for a in outlined.attacks
        if a.natural and a.kind == "melee" and not a.automatic
    ]
    solid = not draft.has("incorporeal")
    walks = draft.recipe.speed != 0
    if draft.level < ability.min_cr or (ability.rider and not natural):
        return False
    if SIZES[draft.grafts.size] < SIZES[_LEAST_SIZE.get(ability.name, "Fine")]:
        return False
    match ability.name:
        case "brute" | "multiattack" | "pounce" | "ferocious charge":
            return outlined.focus == "melee" and bool(natural)
        case "swallow whole":
            return natural[:1] == ["bite"]
        case "grab":
            return natural[0] not in ("sting", "gore")
        case "trample" | "tracking":
            return walks and "swarm" not in chassis.subtypes
        case "spider climb":
            return "climb" in draft.recipe.speeds
        case "ferocity" | "unflankable" | "amorphous":
            return "swarm" not in chassis.subtypes
        case "breath weapon" | "immunity" | "resistance":
            return bool(chassis.energy) and not draft.has("vulnerability")
        case "damage reduction":
            return solid
        case "secondary magic":
            return chassis.array != "spellcaster" and not draft.bestial
        case "skillful" | "frightful presence" | "create darkness":
            return not draft.bestial
        case _:
            return not any(each.required for each in ability.parameters)


def _parameters(ability: Ability, chassis: Chassis, rng: Random) -> dict[str, Any]:
    energy = chassis.energy
    match ability.name:
        case "breath weapon":
            return {"damage": (energy,), "shape": one_of(rng, ("cone", "line"))}
        case "immunity":
            return {"to": (energy,)}
        case "resistance":
            return {"energy": (energy,)}
        case "damage reduction" if chassis.type.name in _BYPASSES:
            return {"bypass": _BYPASSES[chassis.type.name]}
        case "regeneration":
            return {"stopped_by": ("cold",) if energy in ("fire", "acid") else ("acid", "fire")}
        case "save boost":
            return {"to": one_of(rng, ("all", *SAVES))}
        case "secondary magic":
            return {"spells": one_of(rng, ("once per day", "one of each"))}
        case "blindsense":
            return {"sense": one_of(rng, ("heat", "sound"))}
        case _:
            return {}
