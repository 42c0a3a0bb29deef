"""What a random creature's actions add up to, so that a game can judge it without a fight.

What each part is worth is a house ruling, set by least squares from simulated fights of random
creatures. `benchmarks/concepts.py` measures how well that works for others.
"""

from collections.abc import Callable, Iterable
from dataclasses import replace
from math import exp, log
from typing import Any, NamedTuple, TypeVar

from foewright.concepts.catalogues import Trick
from foewright.core.combat.actions import Action
from foewright.core.combat.conditions import Condition
from foewright.core.combat.shapes import resolved
from foewright.core.content import Catalogue
from foewright.core.conversion.profile import Profile
from foewright.core.creature import Creature

C = TypeVar("C")
#: The share of hits whose rider lands too, and the rounds for which a condition matters.
_RIDER, _ROUNDS = 0.7, 3
#: The share of a foe's blows that each point off its attack rolls takes away.
_A_POINT = 0.1
_TRIES = 3
#: So much excess is less than a creature's dice can be turned by.
_NEAR_ENOUGH = 0.025
#: To stay true to its role, a creature's damage and armor move by at most these factors.
_MOST_DAMAGE, _MOST_DEFENSE = 1.8, 1.3


class Threat(NamedTuple):
    """A creature's parts. A game has another of these with what each is worth by its rules."""

    #: The logarithm of the mean damage of its best repeatable action.
    blow: float = 0
    #: The logarithms of what is added to that by its best action against several foes, by damage
    #: that leaves it time to attack, and by ongoing damage.
    blast: float = 0
    aura: float = 0
    bleeding: float = 0
    #: The logarithm of the turns that it takes from its foes.
    hindrance: float = 0
    #: The rest are 1 or 0: whether one failed save takes a foe out, or puts it to flight, and
    #: whether it has each defense.
    knockout: float = 0
    rout: float = 0
    regeneration: float = 0
    incorporeal: float = 0
    displacement: float = 0

    def times(self, worth: "Threat") -> float:
        return sum(part * each for part, each in zip(self, worth, strict=True))


def threat_of(
    creature: Creature[Any], tricks: Iterable[Trick], conditions: Catalogue[Condition]
) -> Threat:
    actions, meanings = creature.all_actions(), {each.means for each in tricks}
    turns = [each for each in actions if each.timing in ("standard", "full", "repeatable")]
    plain = (each for each in turns if not (each.is_limited or each.target.is_many))
    blow = max([1, *map(damage_of, plain)])
    blast = max([0, *(damage_of(each) for each in turns if each.target.is_many)])
    aura = sum(damage_of(each) for each in actions if each not in turns and each.trigger != "falls")
    bleeding = hindrance = knockout = rout = 0.0
    for action in (each for each in actions if each.target.who == "enemy"):
        foes = 2 if action.target.is_many else 1
        for effect in action.effects:
            if not effect.condition:
                continue
            condition = resolved(effect.condition, creature.content[conditions])
            rounds = min(_ROUNDS, effect.rounds.mean) if effect.rounds else _ROUNDS
            bleeding = max(bleeding, effect.ongoing.mean if effect.ongoing else 0)
            if condition.flees:
                rout = 1
            elif condition.helpless or condition.defeats or condition.betrays == 100:
                knockout = 1
            else:
                hindrance = max(hindrance, foes * rounds * _lost_turns(condition))
    return Threat(
        blow=log(blow),
        blast=log(1 + blast / blow),
        aura=log(1 + aura / blow),
        bleeding=log(1 + bleeding / blow),
        hindrance=log(1 + hindrance),
        knockout=knockout,
        rout=rout,
        regeneration="regeneration" in meanings,
        incorporeal="incorporeal" in meanings,
        displacement="displacement" in meanings,
    )


def balanced(
    profile: Profile, made: Callable[[Profile], C], excess: Callable[[C], float], worth: Threat
) -> C:
    """The creature of the profile, with its damage and armor turned until it suits its rating.

    `excess` is the logarithm of how much more dangerous a creature is than its rating.
    """
    tried, turn = list[tuple[float, C]](), 0.0
    for _ in range(_TRIES):
        damage = profile.damage * _within(exp(turn), _MOST_DAMAGE)
        defense = profile.defense * _within(exp(turn / 2), _MOST_DEFENSE)
        creature = made(replace(profile, damage=damage, defense=defense))
        over = excess(creature)
        tried.append((abs(over), creature))
        if abs(over) < _NEAR_ENOUGH:
            break
        turn -= 0.8 * over / worth.blow  # armor does the rest
    return min(tried, key=lambda each: each[0])[1]


def _within(factor: float, most: float) -> float:
    return max(1 / most, min(factor, most))


def damage_of(action: Action) -> float:
    share = _RIDER if any(each.attack for each in action.effects) else 1
    return sum(
        each.damage.mean * each.times * (1 if each.attack else share)
        for each in action.effects
        if each.damage
    )


def _lost_turns(condition: Condition) -> float:
    lost = (condition.loses_turn + condition.misses + condition.betrays) / 100
    return min(1, lost - _A_POINT * min(0, condition.attack + condition.melee_attack))
