"""What a game measures a creature's threat against."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from foewright.core.combat.combatant import Combatant, Summoning
from foewright.core.combat.fighter import Fighter
from foewright.core.combat.members import FightOptions, Numbers
from foewright.core.content import Content
from foewright.core.creature import Creature
from foewright.core.recipe import Recipe
from foewright.core.ruleset import Ruleset


class Dial(NamedTuple):
    """Statistics that tuning adjusts together. `stats` are their keys, in which `*` is any text.

    `most` gives the largest adjustment, with the sign that makes the creature stronger.
    """

    label: str
    stats: tuple[str, ...]
    most: Callable[[Creature[Any]], float]


def half_of(key: str) -> Callable[[Creature[Any]], float]:
    return lambda creature: creature[key] / 2


def half_a_blow(creature: Creature[Any]) -> float:
    """Half the mean damage of its weakest attack, so that every attack still does some."""
    effects = (each for action in creature.all_actions() for each in action.effects)
    return min((e.damage.mean for e in effects if e.attack and e.damage), default=0) / 2


def _as_it_is(
    place: int, character: Combatant[Fighter], foe: Combatant[Fighter]
) -> Combatant[Fighter]:
    return character


class PlainScale(NamedTuple):
    """A creature has the rating of the plain creature that is as hard for typical parties."""

    #: The four typical characters of a level, from 1 to `top_level`.
    party: Callable[[int], Sequence[Numbers]]
    top_level: int
    #: The recipe of the plain creature of each of `ratings`, which go from lowest to highest.
    plain: Callable[[float], Recipe]
    ratings: Sequence[float]
    options: FightOptions
    #: The recipe's lists that are taken away to see what they add. One with a label goes as a
    #: whole, and one with "" an item at a time.
    parts: Mapping[str, str]
    #: What tuning may change, in the order that it tries them.
    dials: Sequence[Dial]
    #: Takes a character's place in the party, the character and a foe, and arms it for that foe.
    prepared: Callable[[int, Combatant[Fighter], Combatant[Fighter]], Combatant[Fighter]] = (
        _as_it_is
    )
    #: If given, only these of the ratings are measured, and the rest lie evenly between them.
    anchors: Sequence[float] = ()


class Recruit(NamedTuple):
    """One rolled character. Many share a `combatant`, and differ from it in some `numbers` of
    their fighter and in how much they have of each of its `resources`."""

    combatant: Combatant[Fighter]
    numbers: Mapping[str, Any]
    resources: Mapping[str, int]


class LevelScale(NamedTuple):
    """A creature is worth the sum of the levels of the characters that give it an even fight."""

    name: str
    #: The characters that parties are drawn from, for each level from 1 up.
    recruits: Callable[[], Sequence[Sequence[Recruit]]]
    options: FightOptions
    parts: Mapping[str, str]
    dials: Sequence[Dial]
    #: The forms that a creature is met in, all equally likely. Each has all who enter a fight with
    #: it, itself first. There are several if something is rolled before a fight, such as spells.
    companies: Callable[[Creature[Any], Content], Sequence[Sequence[Summoning]]]
    #: The rating that a creature states, if it states one.
    stated: Callable[[Creature[Any]], float | None]
    #: The recipe's key that states it, and whether a creature's recipe can have that key.
    key: str
    takes_key: Callable[[Creature[Any]], bool]


def yardstick_of(ruleset: Ruleset[Any, Any]) -> PlainScale | LevelScale:
    yardstick: PlainScale | LevelScale = ruleset.module("combat.yardstick").YARDSTICK
    return yardstick
