"""Fits a trick to a game that neither counts days nor ends a condition with a save each turn."""

from dataclasses import replace

from foewright.core.combat.actions import EACH_FIGHT, TOUCH, Action, Effect
from foewright.core.combat.conditions import Condition
from foewright.core.dice import Dice

_BLEEDING_ROUNDS = Dice(bonus=2)


def for_one_fight(action: Action) -> Action:
    """Its uses come back with each fight, and each of its conditions has one ending."""
    tags = (*action.tags, EACH_FIGHT) if action.uses else action.tags
    return replace(action, tags=tags, effects=tuple(map(with_one_ending, action.effects)))


def with_one_ending(effect: Effect) -> Effect:
    """What lasts some rounds ends early only as a sleeper wakes or a wound is dressed."""
    rounds = effect.rounds or (effect.ongoing and _BLEEDING_ROUNDS)
    if not (effect.condition and rounds):
        return effect
    endings = tuple(each for each in effect.condition.ends_on if each in ("damage", "healing"))
    condition = replace(effect.condition, ends_on=endings)
    if effect.condition.ends_on and condition == Condition(name=condition.name):
        condition = replace(condition, ends_on=("healing",))  # a bare name would mean nothing
    return replace(effect, condition=condition, rounds=rounds)


def with_reach(action: Action, feet: int) -> Action:
    """A sweep or a short jump of a large creature goes at least as far as its blows."""
    target = action.target
    if target.area == "around":
        target = replace(target, radius=max(target.radius, feet))
    elif target.range and target.range > TOUCH and not action.trigger:
        target = replace(target, range=max(target.range, feet))
    return replace(action, target=target)
