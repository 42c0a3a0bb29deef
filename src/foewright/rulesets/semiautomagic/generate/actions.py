"""A random monster's actions in the game's own terms: a d6, wounds, and its weapon's dice.

All of this is house ruling.
"""

from dataclasses import replace
from math import ceil, copysign

from foewright.concepts.fitting import for_one_fight, with_reach
from foewright.core.combat.actions import Action, Effect
from foewright.core.combat.conditions import Condition
from foewright.rulesets.semiautomagic.creature import SemiautomagicCreature
from foewright.rulesets.semiautomagic.tables import FEET_A_METRE, damage_dice, damage_steps

#: A d4 cannot reach the Minimum Toughness of anyone in armour, so no harm is less than a d6.
LEAST_STEPS = 1
#: What a run adds to a blow.
_AFTER_A_RUN = 2
#: Toughness hardly grows with level, so what cannot be dodged gains a step only in so many levels.
_LEVELS_A_STEP = 5
#: Will and Fortitude gain 1 in two levels, so the DC to defend would outrun them. These are the
#: DCs against them before half of the monster's level is added.
_DC = {"fortitude": 5, "will": 7}
_MODIFIERS = ("attack", "melee_attack", "ac", "melee_ac", "ranged_ac", "saves")


def on_a_d6(action: Action) -> Action:
    """Half of a blow would rarely wound, so a save stops all of it, as a defence roll does."""

    def own(effect: Effect) -> Effect:
        is_unopposed = effect.damage and action.trigger and not (effect.attack or effect.save)
        return replace(
            effect,
            save="reflex" if is_unopposed else effect.save,
            on_save=None,
            condition=effect.condition and _halved(effect.condition),
        )

    return for_one_fight(replace(action, effects=tuple(map(own, action.effects))))


def _halved(condition: Condition) -> Condition:
    """A trick's modifiers are written for a d20."""
    numbers = {name: getattr(condition, name) for name in _MODIFIERS}
    halves = {name: int(copysign(ceil(abs(n) / 2), n)) for name, n in numbers.items()}
    return replace(condition, **halves)  # type: ignore[arg-type]


def with_weapon_dice(action: Action, monster: SemiautomagicCreature) -> Action:
    """A trick that strikes does so with one of its weapons. Any other is measured by the first."""
    main = monster.weapons[0]
    everyday = (each for each in monster.recipe.actions if not each.is_limited)
    shots = [effect for each in everyday for effect in each.effects if effect.attack == "ranged"]

    def own(effect: Effect) -> Effect:
        if effect.save in _DC:
            effect = replace(effect, dc=_DC[effect.save] + monster["level"] // 2)
        if effect.attack == "melee":
            weapon = next((each for each in monster.weapons if each.name == effect.name), main)
            is_only_a_blow = action.charge and len(action.effects) == 1
            damage = weapon.damage.plus(_AFTER_A_RUN if is_only_a_blow else 0)
            return replace(effect, name=weapon.name, damage=damage, tags=weapon.blow.tags)
        if effect.attack == "ranged" and shots:
            effect = replace(effect, tags=shots[0].tags)
        steps = damage_steps(main.damage)
        if not (action.timing in ("standard", "full") or action.trigger == "falls"):
            steps = LEAST_STEPS
        elif not effect.attack and effect.save != "reflex":
            steps = min(steps, LEAST_STEPS + 1 + monster["level"] // _LEVELS_A_STEP)
        dice = damage_dice(max(LEAST_STEPS, steps - action.target.is_many))
        ongoing = effect.ongoing and damage_dice(LEAST_STEPS)
        return replace(effect, damage=effect.damage and dice, ongoing=ongoing)

    reach = round(monster.square_metres * FEET_A_METRE)
    return with_reach(replace(action, effects=tuple(map(own, action.effects))), reach)
