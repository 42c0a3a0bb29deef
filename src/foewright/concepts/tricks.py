"""Chooses a concept's tricks. Their number and their power grow with its rating."""

from bisect import bisect
from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import zip_longest
from random import Random

from foewright.concepts.catalogues import TRICKS, BodyAttack, Trick
from foewright.concepts.rolling import Concept
from foewright.core.chance import shuffled
from foewright.core.content import Content
from foewright.core.conversion.meanings import DEFENSES, SIZES
from foewright.core.conversion.usual import usual_traits

#: A creature has one trick, and one more from each of these powers on.
_MORE_TRICKS_FROM = (2, 6, 12)
#: From each of these powers on, a trick that hinders one foe hinders one more.
_MORE_TARGETS_FROM = (10, 18)
#: The least speed, in feet, of a creature that charges.
_A_RUN = 30


def with_tricks(
    concept: Concept,
    rng: Random,
    content: Content,
    plays: Callable[[Trick], bool],
    most_riders: int = 2,
    fewer: int = 0,
) -> Concept:
    """`plays` says whether the game can build a trick, so that none is claimed and then missing.

    A rider is a trick that follows a hit. `fewer` is for a creature that has others already.
    """
    body, theme, role = concept.body, concept.theme, concept.role
    taken = list[Trick]()

    def offered(names: Iterable[str | None]) -> list[Trick]:
        return [content[TRICKS][name] for name in shuffled(rng, filter(None, names))]

    def take_one(tricks: Iterable[Trick]) -> bool:
        suitable = (each for each in tricks if plays(each) and _suits(each, concept, taken))
        has_room = sum(map(is_rider, taken)) < most_riders
        found = next((each for each in suitable if has_room or not is_rider(each)), None)
        taken.extend([found] if found else [])
        return bool(found)

    for trick in concept.wishes.tricks:
        take_one([trick])
    marks = sorted(offered(theme.marks), key=lambda each: role.shoots and is_rider(each))
    take_one([*offered([theme.breath] if body.breathes else []), *marks])
    take_one(offered(role.marks))
    take_one(offered([] if body.breathes else theme.greater))
    wanted = 1 + bisect(_MORE_TRICKS_FROM, concept.power) + role.extra_tricks - fewer
    # The body's tricks come first, then the theme's and the role's, each in turn.
    of_theme = offered((*theme.tricks, *theme.marks))
    of_theme.sort(key=lambda each: each.least < concept.power / 3)
    rounds = zip_longest(offered(body.tricks), of_theme, offered(role.tricks))
    for trick in (each for turn in rounds for each in turn if each):
        is_a_second_blast = _is_a_blast(trick) and any(map(_is_a_blast, taken))
        is_wasted = is_a_second_blast or (role.shoots and is_rider(trick))  # riders follow melee
        if len(taken) < max(1, wanted) and not is_wasted:
            take_one([trick])
    for name in filter(None, (*body.always, theme.ward, theme.weakness)):
        trick = content[TRICKS][name]
        is_given = not body.person and (name in body.always or concept.theme.marks)
        if is_given and plays(trick) and not any(_repeats(trick, each) for each in taken):
            taken.append(trick)
    tricks = (_grown(_with_energy(each, concept), concept.power) for each in taken)
    return concept._replace(tricks=tuple(tricks))


def _is_a_blast(trick: Trick) -> bool:
    """Whether it takes a turn to harm several foes. A second such trick would add nothing."""
    action = trick.action
    is_harmful = action and action.timing == "standard" and any(e.damage for e in action.effects)
    return trick.means == "breath weapon" or bool(action and is_harmful and action.target.is_many)


def _grown(trick: Trick, power: float) -> Trick:
    """Dice grow with a creature by themselves. What has none reaches more foes instead."""
    action, more = trick.action, bisect(_MORE_TARGETS_FROM, power)
    more -= trick.worth > 1  # what costs a foe its turn would take a whole party out
    if not action or more < 1 or action.trigger or action.target.who != "enemy":
        return trick
    if action.target.is_many or any(each.damage or each.ongoing for each in action.effects):
        return trick
    return replace(trick, action=replace(action, target=replace(action.target, count=1 + more)))


def _with_energy(trick: Trick, concept: Concept) -> Trick:
    """A creature that bursts does so with its theme's energy."""
    if trick.means != "explosion" or trick.tags:
        return trick
    return replace(trick, tags=(concept.theme.energy or "bludgeoning",))


def is_played_anywhere(trick: Trick) -> bool:
    """Whether even a game with no rule for its meaning can play it."""
    usual = usual_traits()[trick.means] if trick.means else None
    is_usual = usual and (usual.on_hit or usual.action or usual.protections)
    return bool(trick.action or trick.on_hit or is_usual)


def is_weakness(trick: Trick) -> bool:
    return trick.means in ("vulnerability", "light sensitivity")


def is_rider(trick: Trick) -> bool:
    return bool(trick.on_hit or (trick.means and usual_traits()[trick.means].on_hit))


def carrier_of(trick: Trick, concept: Concept) -> BodyAttack | None:
    """The melee attack that a trick follows, if the body has a fitting one."""
    melee = [each for each in concept.body.attacks if not each.range]
    if not trick.follows:
        return melee[0] if melee else None
    return next((each for name in trick.follows for each in melee if each.name == name), None)


def _suits(trick: Trick, concept: Concept, taken: list[Trick]) -> bool:
    if any(_repeats(trick, each) for each in taken):
        return False
    if is_rider(trick) and not carrier_of(trick, concept):
        return False
    if trick in concept.wishes.tricks:
        return True
    speeds = concept.body.speeds
    has_melee = any(not each.range for each in concept.body.attacks)
    if (concept.role.shoots or not has_melee) and _closes_in(trick):
        return False
    if concept.role.shoots and trick.action and any(e.push < 0 for e in trick.action.effects):
        return False
    if trick.follows and not carrier_of(trick, concept):
        return False
    if trick.living and not concept.body.is_flesh:
        return False
    if trick.mind > concept.body.mind and not concept.body.person:
        return False
    if trick.means == "charge" and max(speeds.values(), default=0) < _A_RUN:
        return False
    is_a_fish = "swim" in speeds and "walk" not in speeds
    if is_a_fish and "prone" in _conditions(trick) and not trick.magical:
        return False
    needs_legs = trick.means in ("pounce", "trample")
    return (
        trick.least <= concept.power
        and SIZES.index(trick.size) <= SIZES.index(concept.size)
        and (not trick.moves or trick.moves in speeds)
        and (not needs_legs or speeds.get("walk", 0) >= 20)
        and bool(concept.body.attacks or not trick.means)
    )


def _closes_in(trick: Trick) -> bool:
    """Whether it is a way into melee, or an attack made there."""
    is_an_attack = trick.action and any(each.attack == "melee" for each in trick.action.effects)
    return trick.means in ("charge", "pounce", "trample") or bool(is_an_attack)


def _repeats(trick: Trick, other: Trick) -> bool:
    """Two tricks repeat each other if they have one meaning or condition, or are both stances."""
    if trick.means in DEFENSES or other.means in DEFENSES:
        return trick.means in DEFENSES and other.means in DEFENSES and trick.tags == other.tags
    if trick is other or (trick.means and trick.means == other.means):
        return True
    if _is_a_stance(trick) and _is_a_stance(other):
        return True
    return bool(_conditions(trick) & _conditions(other))


def _is_a_stance(trick: Trick) -> bool:
    """What it takes up when hurt. It cannot both rage and cower."""
    is_own = trick.action and trick.action.target.who == "self"
    return bool(is_own and trick.when == "self below half" and _conditions(trick))


def _conditions(trick: Trick) -> set[str]:
    usual = usual_traits()[trick.means] if trick.means else trick
    action = trick.action or usual.action
    effects = (*trick.on_hit, *usual.on_hit, *(action.effects if action else ()))
    return {each.condition.name for each in effects if each.condition}
