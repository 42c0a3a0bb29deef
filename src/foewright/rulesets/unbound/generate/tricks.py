"""A concept's tricks as traits, effects of attacks, actions and reactions."""

from dataclasses import replace

from foewright.concepts.catalogues import Trick
from foewright.concepts.fitting import for_one_fight, with_one_ending, with_reach
from foewright.concepts.profiles import profile_of
from foewright.concepts.rolling import Concept
from foewright.concepts.tricks import is_played_anywhere
from foewright.core.combat.actions import Action, Effect
from foewright.core.content import Content
from foewright.core.conversion.drafting import Drafter
from foewright.core.conversion.meanings import MEANINGS, Meaning
from foewright.core.conversion.profile import Profile
from foewright.core.dice import Dice
from foewright.core.shapes import Json, Pick, dump
from foewright.rulesets.unbound.build import build
from foewright.rulesets.unbound.convert import DIALECT
from foewright.rulesets.unbound.creature import UnboundCreature
from foewright.rulesets.unbound.recipe import AttackRecipe, UnboundRecipe
from foewright.rulesets.unbound.tables import ATTACK_COST, DEFENSE_COST, Attribute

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
_AFTER_A_RUN = ("Charge", "Pounce")
#: House ruling: the Action Points of a quick trick, and of any other for one foe or several.
_QUICK_COST, _COST, _COST_FOR_SEVERAL = 2, 6, 8
#: Armored Defense comes off all damage, so less than the smallest weapon's would be lost.
_LEAST_DICE = Dice.of(1, 4)
#: The same for damage each turn, which no blow's damage goes with.
_LEAST_ONGOING = Dice.of(1, 6)


def plays(trick: Trick) -> bool:
    return is_played_anywhere(trick) or trick.means in TRAIT_FOR


def with_concept(
    recipe: UnboundRecipe, concept: Concept, hit: float, content: Content
) -> UnboundRecipe:
    """With all of its tricks but the actions. `hit` is the mean damage of its main attack."""
    profile = _profile(concept)
    draft = Drafter(profile, DIALECT, content, hit)
    data: Json = {"level": 1, "resistances": [], "immunities": []}
    riders: dict[str, list[Json]] = {}
    traits = list(recipe.traits)
    for trait in profile.traits:
        if name := TRAIT_FOR.get(trait.means):
            traits += [] if any(each.name == name for each in traits) else [Pick(name)]
        elif trait.means in ("resistance", "immunity"):
            key = "resistances" if trait.means == "resistance" else "immunities"
            data[key] += ["poisoned" if e == "poison" else e for e in DIALECT.own_tags(trait.tags)]
        elif trait.means == "mindless":
            data["immunities"] += ["charm", "fear", "sleep"]
        elif trait.means == "vulnerability":
            draft.play(trait)
        elif trait.attack:
            # A defense roll stops all of what follows a hit, as the hit has done its own damage.
            named = (replace(e, name=trait.name, on_save=None) for e in draft.riders(trait))
            effects = (with_one_ending(_in_its_terms(each)) for each in named)
            riders.setdefault(trait.attack, []).extend(map(dump, effects))
    data["attacks"] = [{"name": name, "effects": effects} for name, effects in riders.items()]
    own = draft.converted(UnboundRecipe, data).recipe
    added = {each.name: each.effects for each in own.attacks}
    attacks = [replace(e, effects=e.effects + added.get(e.name, ())) for e in recipe.attacks]
    for shot in profile.attacks:
        if shot.range and not any(each.name == shot.name for each in attacks):
            attacks.insert(0, _shot(shot.name, shot.type, shot.range, recipe))
    if any(each.range for each in profile.attacks):  # one that shoots does not run in
        traits = [each for each in traits if each.name not in _AFTER_A_RUN]
    return replace(
        recipe,
        traits=tuple(traits),
        attacks=tuple(attacks),
        protections=own.protections,
        resistances=tuple(dict.fromkeys(recipe.resistances + own.resistances)),
        immunities=tuple(sorted({*recipe.immunities, *own.immunities})),
    )


def with_actions(creature: UnboundCreature, concept: Concept) -> UnboundCreature:
    """With the tricks that are actions. A round's damage counts as two of its hardest hits."""
    profile, content = _profile(concept), creature.content
    hit = max([2, *(each.damage.mean for each in creature.strikes if each.damage)])
    draft = Drafter(profile, DIALECT, content, 2 * hit)
    for trait in profile.traits:
        if not (trait.attack or trait.means in (*TRAIT_FOR, *_DEFENSES)):
            draft.play(trait)
    reach = max((each.reach for each in creature.strikes), default=0)
    own = (_with_weapon(with_reach(each, reach), creature) for each in draft.actions)
    data = {"level": 1, "actions": list(map(_priced, own))}
    actions = draft.converted(UnboundRecipe, data).recipe.actions
    return build(replace(creature.recipe, actions=creature.recipe.actions + actions), content)


def _with_weapon(action: Action, creature: UnboundCreature) -> Action:
    """A trick that strikes or shoots does so with the creature's first weapon of that kind."""
    weapons = {"ranged" if each.range else "melee": each for each in reversed(creature.strikes)}

    def own(effect: Effect) -> Effect:
        if weapon := weapons.get(effect.attack or ""):
            tags = (weapon.type,) if weapon.type else ()
            return replace(effect, name=weapon.name, damage=weapon.damage, tags=tags)
        return effect

    return replace(action, effects=tuple(map(own, action.effects)))


def _profile(concept: Concept) -> Profile:
    return profile_of(concept, 0, quick="move", unruled={*MEANINGS} - {*TRAIT_FOR, *_DEFENSES})


def _priced(action: Action) -> Json:
    """The game has no kinds of action, so whatever it chooses to do costs Action Points."""
    action = for_one_fight(replace(action, effects=tuple(map(_in_its_terms, action.effects))))
    data: Json = dump(action)
    if action.timing == "automatic":
        return data
    if action.timing == "reaction":
        return data | {"cost": DEFENSE_COST}
    cost = _COST_FOR_SEVERAL if action.target.is_many else _COST
    cost = ATTACK_COST if any(each.attack for each in action.effects) else cost
    is_quick = action.timing in ("move", "extra")
    return data | {"timing": "standard", "cost": _QUICK_COST if is_quick else cost}


def _in_its_terms(effect: Effect) -> Effect:
    def enough(dice: Dice | None, least: Dice = _LEAST_DICE) -> Dice | None:
        return dice and max(dice, least, key=lambda each: each.mean)

    condition = effect.condition
    if condition and "full actions" in condition.forbids:
        condition = replace(condition, forbids=(), attack=condition.attack - 1)
    damage, heal = map(enough, (effect.damage, effect.heal))
    ongoing = enough(effect.ongoing, _LEAST_ONGOING)
    return replace(effect, damage=damage, ongoing=ongoing, heal=heal, condition=condition)


def _shot(name: str, type_: str, feet: int, recipe: UnboundRecipe) -> AttackRecipe:
    """It aims with the best attribute that could serve, and has the die of its size."""
    aims = (Attribute.DEX, Attribute.CUN, Attribute.STR)
    aim = max(aims, key=lambda each: recipe.attributes.get(each, 0))
    damage = Dice.of(1, recipe.size.die)
    type_ = DIALECT.own_tags([type_])[0]
    return AttackRecipe(name=name, damage=damage, type=type_, range=feet, attribute=aim)
