"""A concept's tricks as traits, effects of attacks and actions."""

from dataclasses import replace

from foewright.concepts.catalogues import Trick
from foewright.concepts.profiles import profile_of
from foewright.concepts.rolling import Concept
from foewright.concepts.tricks import is_played_anywhere
from foewright.core.content import Content
from foewright.core.conversion.drafting import Drafter
from foewright.core.conversion.meanings import MEANINGS, Meaning
from foewright.core.dice import Dice
from foewright.core.shapes import Json, Pick, dump
from foewright.rulesets.unbound.convert import DIALECT
from foewright.rulesets.unbound.recipe import AttackRecipe, UnboundRecipe
from foewright.rulesets.unbound.tables import Attribute

#: The game's own trait for each of these meanings.
TRAIT_FOR: dict[Meaning | None, str] = {
    "charge": "Charge",
    "pounce": "Pounce",
    "pack tactics": "Pack Tactics",
    "spider climb": "Spider Climb",
    "amphibious": "Amphibious",
    "water breathing": "Water Breathing",
    "swarm": "Swarm",
}
_DEFENSES: tuple[Meaning, ...] = ("resistance", "immunity", "vulnerability", "mindless")
#: House ruling: in Action Points, a quick trick costs half an attack, and any other two attacks.
_QUICK_COST, _COST = 2, 8


def plays(trick: Trick) -> bool:
    return is_played_anywhere(trick) or trick.means in TRAIT_FOR


def with_concept(
    recipe: UnboundRecipe, concept: Concept, hit: float, content: Content
) -> UnboundRecipe:
    """`hit` is the mean damage of its main attack. A round's damage counts as two such hits."""
    profile = profile_of(concept, 0, quick="move", unruled={*MEANINGS} - {*TRAIT_FOR, *_DEFENSES})
    draft = Drafter(profile, DIALECT, content, 2 * hit)
    on_hit = Drafter(profile, DIALECT, content, hit)
    data: Json = {"level": 1, "resistances": [], "immunities": []}
    riders: dict[str, list[Json]] = {}
    traits = list(recipe.traits)
    for trait in profile.traits:
        if name := TRAIT_FOR.get(trait.means):
            traits += [] if any(each.name == name for each in traits) else [Pick(name)]
        elif trait.means in ("resistance", "immunity"):
            key = "resistances" if trait.means == "resistance" else "immunities"
            data[key] += ["poisoned" if e == "poison" else e for e in DIALECT.own_tags(trait.tags)]
        elif trait.attack:
            riders.setdefault(trait.attack, []).extend(map(dump, on_hit.riders(trait)))
        else:
            draft.play(trait)
    data["attacks"] = [{"name": name, "effects": effects} for name, effects in riders.items()]
    data["actions"] = [_priced(dump(each)) for each in draft.actions]
    own = draft.converted(UnboundRecipe, data).recipe
    effects = {each.name: each.effects for each in own.attacks}
    attacks = [replace(e, effects=e.effects + effects.get(e.name, ())) for e in recipe.attacks]
    for shot in profile.attacks:
        if shot.range and not any(each.name == shot.name for each in attacks):
            attacks.insert(0, _shot(shot.name, shot.type, shot.range, recipe))
    return replace(
        recipe,
        traits=tuple(traits),
        attacks=tuple(attacks),
        actions=recipe.actions + own.actions,
        protections=own.protections,
        resistances=tuple(dict.fromkeys(recipe.resistances + own.resistances)),
        immunities=tuple(dict.fromkeys(recipe.immunities + own.immunities)),
    )


def _priced(action: Json) -> Json:
    timing = action.get("timing", "standard")
    if timing in ("standard", "full", "move"):
        return action | {"timing": "standard", "cost": _QUICK_COST if timing == "move" else _COST}
    return action


def _shot(name: str, type_: str, feet: int, recipe: UnboundRecipe) -> AttackRecipe:
    """It aims with the better of its Dexterity and its Cunning, and has the die of its size."""
    aim = max((Attribute.DEX, Attribute.CUN), key=lambda each: recipe.attributes.get(each, 0))
    damage = Dice.of(1, recipe.size.die)
    type_ = DIALECT.own_tags([type_])[0]
    return AttackRecipe(name=name, damage=damage, type=type_, range=feet, attribute=aim)
