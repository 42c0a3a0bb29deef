"""A concept's tricks as special abilities: the game's own, or written out with their actions."""

from dataclasses import replace
from typing import Any

from foewright.concepts.catalogues import BodyAttack, Trick
from foewright.concepts.profiles import profile_of
from foewright.concepts.rolling import Concept
from foewright.concepts.tricks import is_played_anywhere, is_rider
from foewright.core.combat.actions import Action
from foewright.core.conversion.drafting import Drafter
from foewright.core.conversion.meanings import ENERGIES, MEANINGS, Meaning
from foewright.core.conversion.profile import ProfileTrait
from foewright.core.shapes import Pick, dump, load
from foewright.rulesets.starfinder.build import Outline
from foewright.rulesets.starfinder.catalogues.abilities import ABILITIES
from foewright.rulesets.starfinder.convert.terms import DIALECT, usual_hit
from foewright.rulesets.starfinder.generate.paragraphs import paragraph
from foewright.rulesets.starfinder.recipe import StarfinderRecipe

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
_DAMAGE_TYPES = (*ENERGIES, "bludgeoning", "piercing", "slashing")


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
    if trick.means == "breath weapon" and trick.tags[0] not in _DAMAGE_TYPES:
        return False
    return not draft.has(name) and draft.content[ABILITIES][name].min_cr <= draft.level


def with_attacks_of(concept: Concept, outlined: Outline, attacks_open: bool) -> Concept:
    """The concept with the natural attacks that a trick may follow."""
    natural = [a for a in outlined.attacks if a.natural and a.kind == "melee" and not a.automatic]
    attacks = tuple(BodyAttack(name=each.name) for each in natural if attacks_open)
    return concept._replace(body=replace(concept.body, attacks=attacks))


def with_concept(outlined: Outline, concept: Concept, room: int) -> StarfinderRecipe:
    """The concept comes before the array's allowance, so abilities past the `room` are free."""
    draft, recipe = outlined.draft, outlined.draft.recipe
    profile = profile_of(concept, 0, quick="move", unruled={*MEANINGS} - {*_ABILITY_FOR})
    drafter = Drafter(profile, DIALECT, draft.content, usual_hit(draft.row()))
    picks, actions, attacks = list[Pick](), list[Action](), list(recipe.attacks or ())
    for trick, trait in zip(concept.tricks, profile.traits, strict=True):
        if trick.name in _GRAFTED:
            continue
        if name := _ABILITY_FOR.get(trick.means):
            pick = Pick(name, _arguments(trait))
            is_free = draft.content[ABILITIES][name].free
        else:
            action = _action(trait, drafter)
            pick, is_free = _written(trick, trait, action, outlined), False
            actions.append(action)
        if not name and is_rider(trick):
            attacks = [
                replace(a, plus=" and ".join(filter(None, (a.plus, trick.name))))
                if a.name == trait.attack
                else a
                for a in attacks
            ]
        if not is_free and (room := room - 1) < 0:
            pick = Pick(pick.name, {**pick.given, "free": True})
        picks.append(pick)
    # Loading gives each condition the game's own spelling.
    own = load(
        StarfinderRecipe,
        {"name": "own", "cr": 1, "actions": list(map(dump, actions))},
        draft.content,
    )
    return replace(
        recipe,
        abilities=(*recipe.abilities, *picks),
        actions=own.actions,
        attacks=tuple(attacks) if recipe.attacks else recipe.attacks,
    )


def _arguments(trait: ProfileTrait) -> dict[str, Any]:
    match trait.means:
        case "breath weapon":
            return {"damage": trait.tags, "shape": "cone"}
        case "resistance":
            return {"energy": trait.tags}
        case "immunity":
            return {"to": trait.tags}
        case "vulnerability":
            return {"to": trait.tags[0]}
        case "grab" | "swallow":
            return {"attack": trait.attack}
        case _:
            return {}


def _action(trait: ProfileTrait, drafter: Drafter) -> Action:
    assert trait.action
    action = DIALECT.own_action(trait.action, drafter.dice, drafter.content)
    return replace(action, name=trait.name)


def _written(trick: Trick, trait: ProfileTrait, action: Action, outlined: Outline) -> Pick:
    harm = next((each for each in action.effects if each.damage), None)
    is_typed = harm and harm.tags and harm.tags[0] in _DAMAGE_TYPES
    save = next((each.save for each in action.effects if each.save), None)
    line = "defensive" if action.trigger or action.target.who == "self" else "offensive"
    given = {
        "text": f"{trick.summary} {paragraph(action, trait.attack, bool(is_typed))}",
        "line": "none" if trait.attack else "aura" if action.trigger == "enemy turn" else line,
        "nature": "Su" if trick.magical else None,
        "save": save and save.title(),
        "damage": harm and is_typed and harm.tags[:1],
        "dice": harm and is_typed and harm.damage,
        "follows": (trait.attack,) if trait.attack else None,
        "in_fights": "played",
        "own": trick.name in outlined.draft.content[ABILITIES],
    }
    return Pick(trick.name, {name: value for name, value in given.items() if value})
