"""A concept's tricks as special abilities: the game's own, or written out with their actions."""

from dataclasses import replace
from typing import Any

from foewright.concepts.catalogues import BodyAttack, Trick
from foewright.concepts.rolling import Concept
from foewright.concepts.tricks import carrier_of, is_played_anywhere, is_rider
from foewright.core.combat.actions import Action
from foewright.core.conversion.drafting import dice_for
from foewright.core.conversion.meanings import ENERGIES, Meaning
from foewright.core.shapes import Pick
from foewright.rulesets.starfinder.build import Outline
from foewright.rulesets.starfinder.catalogues.abilities import ABILITIES
from foewright.rulesets.starfinder.convert.terms import action_damage
from foewright.rulesets.starfinder.generate import own_abilities
from foewright.rulesets.starfinder.recipe import AttackChoice, StarfinderRecipe

#: The game's own ability for each of these meanings.
_ABILITY_FOR: dict[Meaning | None, str] = {
    "grab": "grab",
    "swallow": "swallow whole",
    "pounce": "pounce",
    "charge": "ferocious charge",
    "trample": "trample",
    "fear": "frightful presence",
    "breath weapon": "breath weapon",
    "regeneration": "fast healing",
    "resistance": "resistance",
    "immunity": "immunity",
    "vulnerability": "vulnerability",
    "light sensitivity": "light blindness",
    "spider climb": "spider climb",
    "amphibious": "amphibious",
    "water breathing": "water breathing",
}
#: The tricks that a body's subtypes or its type already give it.
_GRAFTED = ("swarm", "ghostly", "bloodless", "mindless")


def plays(trick: Trick, outlined: Outline) -> bool:
    draft, name = outlined.draft, _ABILITY_FOR.get(trick.means)
    if trick.name in _GRAFTED:
        return trick.name == "ghostly" and bool(draft.has("incorporeal"))
    if trick.magical and draft.grafts.type.name == "animal":
        return False
    if not name:
        return is_played_anywhere(trick) and not any(
            map(draft.has, (trick.name, trick.means or ""))
        )
    if trick.means in ("resistance", "immunity", "vulnerability"):
        # A graft's own defenses could contradict these.
        is_open = not any(map(draft.has, ("resistance", "immunity", "vulnerability")))
        return is_open and trick.tags[0] in (*ENERGIES, "poison")
    if trick.means == "breath weapon" and trick.tags[0] not in own_abilities.DAMAGE_TYPES:
        return False
    return not draft.has(name) and draft.content[ABILITIES][name].min_cr <= draft.level


def with_attacks_of(concept: Concept, outlined: Outline, attacks_open: bool) -> Concept:
    """The concept with the natural attacks that a trick may follow."""
    natural = [a for a in outlined.attacks if a.natural and a.kind == "melee" and not a.automatic]
    attacks = tuple(BodyAttack(name=each.name) for each in natural if attacks_open)
    return concept._replace(body=replace(concept.body, attacks=attacks))


def with_concept(outlined: Outline, concept: Concept, room: int) -> StarfinderRecipe:
    """The concept comes before the array's allowance, so abilities past the `room` are free."""
    draft, recipe, content = outlined.draft, outlined.draft.recipe, outlined.draft.content
    picks, actions, attacks = list[Pick](), list[Action](), list(recipe.attacks or ())
    for trick in (each for each in concept.tricks if each.name not in _GRAFTED):
        carrier = carrier_of(trick, concept) if is_rider(trick) else None
        attack = carrier.name if carrier else ""
        if name := _ABILITY_FOR.get(trick.means):
            pick, is_free = Pick(name, _arguments(trick, attack)), content[ABILITIES][name].free
        else:
            dice = dice_for(trick.share * action_damage(draft.row()))
            own = own_abilities.of_trick(trick, attack, dice, content)
            assert own, "`plays` has checked that it does something"
            pick, is_free = own.pick, False
            actions.append(own.action)
            attacks = [_with_rider(a, trick) if a.name == attack else a for a in attacks]
        if not is_free and (room := room - 1) < 0:
            pick = Pick(pick.name, {**pick.given, "free": True})
        picks.append(pick)
    for shot in outlined.attacks:
        if shot.kind == "ranged" and shot.natural and recipe.attacks:
            is_the_themes = concept.theme.shot and concept.theme.shot.name == shot.name
            is_magical = bool(is_the_themes) and any(each.magical for each in concept.tricks)
            pick, action = own_abilities.of_range(shot.name, is_magical, content)
            picks.append(pick)
            actions.append(action)
    return replace(
        recipe,
        abilities=(*recipe.abilities, *picks),
        actions=own_abilities.as_loaded(actions, content),
        attacks=tuple(attacks) if recipe.attacks else recipe.attacks,
    )


def _with_rider(attack: AttackChoice, trick: Trick) -> AttackChoice:
    return replace(attack, plus=" and ".join(filter(None, (attack.plus, trick.name))))


def _arguments(trick: Trick, attack: str) -> dict[str, Any]:
    match trick.means:
        case "breath weapon":
            return {"damage": trick.tags, "shape": "cone"}
        case "resistance":
            return {"energy": trick.tags}
        case "immunity":
            return {"to": trick.tags}
        case "vulnerability":
            return {"to": trick.tags[0]}
        case "grab" | "swallow":
            return {"attack": attack}
        case _:
            return {}
