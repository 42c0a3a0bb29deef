"""A random monster's actions in the game's own terms: a d6, wounds, and its weapon's dice.

All of this is house ruling.
"""

from dataclasses import replace
from math import ceil, copysign

from foewright.concepts.durations import for_one_fight
from foewright.core.combat.actions import Action, Effect
from foewright.core.combat.conditions import Condition
from foewright.core.dice import Dice
from foewright.rulesets.semiautomagic.creature import SemiautomagicCreature
from foewright.rulesets.semiautomagic.tables import damage_dice, damage_steps

#: A d4 cannot reach the Minimum Toughness of anyone in armour, so no harm is less than a d6.
LEAST_STEPS = 1
#: Steps of damage against its main weapon's: after a run, to several foes, and taking no turn.
_AFTER_A_RUN, _TO_SEVERAL, _UNBIDDEN = 2, -1, -3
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

    def like_main(more: int) -> Dice:
        return damage_dice(max(LEAST_STEPS, damage_steps(main.damage) + more))

    def own(effect: Effect) -> Effect:
        if effect.attack == "melee":
            weapon = next((each for each in monster.weapons if each.name == effect.name), main)
            is_only_a_blow = action.charge and len(action.effects) == 1
            damage = weapon.damage.plus(_AFTER_A_RUN if is_only_a_blow else 0)
            return replace(effect, name=weapon.name, damage=damage, tags=weapon.blow.tags)
        is_unbidden = action.timing != "standard" and action.trigger != "falls"
        more = _UNBIDDEN if is_unbidden else _TO_SEVERAL if action.target.is_many else 0
        return replace(
            effect,
            damage=effect.damage and like_main(more),
            ongoing=effect.ongoing and like_main(_UNBIDDEN),
        )

    return replace(action, effects=tuple(map(own, action.effects)))
