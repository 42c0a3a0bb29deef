"""Brings a random monster to the danger of its Hit Dice."""

from collections.abc import Callable
from dataclasses import replace
from math import exp
from typing import NamedTuple

from foewright.concepts.catalogues import Trick
from foewright.concepts.profiles import profile_of
from foewright.concepts.rolling import Concept
from foewright.core.conversion.profile import Profile
from foewright.rulesets.adnd2e.build.attacks import HEAD_START
from foewright.rulesets.adnd2e.creature import Adnd2eCreature
from foewright.rulesets.adnd2e.generate.danger import MOST_MEASURED, excess

Builder = Callable[[Concept, Profile], Adnd2eCreature]
#: What a `turn` of 1 adds to its danger, as a share of its Hit Dice + 3.
_A_TURN = 0.22
_TRIES = 4
#: A greater `turn` changes nothing more.
_MOST_TURN = 0.9
#: In Hit Dice: so near is near enough, and so far above costs it a trick.
_NEAR_ENOUGH, _TOO_MUCH = 0.25, 0.7


class Attempt(NamedTuple):
    """`over` is about how many Hit Dice more dangerous the monster is than it should be."""

    concept: Concept
    monster: Adnd2eCreature
    over: float


def fitted(concept: Concept, made: Builder) -> Attempt:
    """Damage, hit points and saves move first, within the usual. Then it gives up tricks."""
    fit = _turned(concept, made)
    while fit.over > _TOO_MUCH:
        fewer = [_without(each, fit.concept) for each in _spare_tricks(fit.concept)]
        weakest = [_fit(each, made, -_MOST_TURN) for each in fewer]
        # The first is the least missed. One whose loss changes little is worth keeping.
        enough = (each for each in weakest if each.over <= _TOO_MUCH)
        best = next(enough, None) or min(weakest, key=lambda each: each.over, default=fit)
        if best.over > max(_TOO_MUCH, fit.over - _NEAR_ENOUGH):
            break
        fit = _turned(best.concept, made)
    return fit


def _turned(concept: Concept, made: Builder) -> Attempt:
    tried, turn = list[Attempt](), 0.0
    for _ in range(_TRIES):
        tried.append(fit := _fit(concept, made, turn))
        is_at_an_end = not abs(turn) < _MOST_TURN
        if abs(fit.over) < _NEAR_ENOUGH or (is_at_an_end and fit.over * turn < 0):
            break
        turn -= fit.over / (min(concept.power, MOST_MEASURED) + HEAD_START) / _A_TURN
        turn = max(-_MOST_TURN, min(turn, _MOST_TURN))
    return min(tried, key=lambda each: abs(each.over))


def _fit(concept: Concept, made: Builder, turn: float) -> Attempt:
    """`turn` is the logarithm of what its damage is multiplied by."""
    profile = profile_of(concept, 0)
    monster = made(concept, replace(profile, damage=profile.damage * exp(turn)))
    return Attempt(concept, monster, excess(monster, concept.tricks))


def _spare_tricks(concept: Concept) -> list[Trick]:
    """Those that neither its name, its body nor the GM's words call for, the last taken first."""
    theme = concept.theme
    marks = [each for each in concept.tricks if each.name in (*theme.marks, theme.breath)]
    needed = {each.name for each in (*marks[:1], *concept.wishes.tricks)}
    needed |= {*concept.body.always, *concept.role.marks}
    with_worth = [each for each in concept.tricks if each.worth]
    spare = [each for each in reversed(with_worth) if each.name not in needed]
    return spare if len(with_worth) > 1 else []


def _without(trick: Trick, concept: Concept) -> Concept:
    return concept._replace(tricks=tuple(each for each in concept.tricks if each is not trick))
