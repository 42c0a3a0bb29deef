"""The attacks, damage and armor that suit an invented monster's body. All are house rulings."""

from dataclasses import replace
from math import sqrt

from foewright.concepts.catalogues import ConceptBody
from foewright.concepts.rolling import Concept
from foewright.core.conversion.meanings import POINT_OF_A_D20, BodySize
from foewright.core.conversion.profile import Profile
from foewright.core.dice import Dice
from foewright.rulesets.oed.convert import usual_damage

#: For each size, the least and the most that a single attack deals on average. A sword deals 4.5.
_BLOWS: dict[BodySize, tuple[float, float]] = {
    "tiny": (1.5, 2.5),
    "small": (2.5, 3.5),
    "medium": (3.5, 4.5),
    "large": (5, 5.5),
    "huge": (8, 10.5),
    "gargantuan": (11, 17.5),
}
#: Whatever its size, it deals at least the first of these shares of the usual damage for its Hit
#: Dice, and may deal the second.
_LEAST_SHARE, _FREE_SHARE = 0.8, 1.1
#: It has a further kind of attack only if a d6 for each fits in this share of the usual damage.
_ROOM = 1.3
_A_D6 = 3.5
#: Its armor is at most so many points worse than is usual for its Hit Dice, and no worse at all if
#: it has a hard hide or was built.
_MOST_EXPOSED = 2
_HARD_HIDES = ("scales", "scutes", "shell", "bark")


def with_fitting_attacks(concept: Concept) -> Concept:
    """A weak bear does not split 1d6 among three attacks. A wyvern keeps its prized sting."""
    body, size = concept.body, concept.size
    melee = [each for each in body.attacks if not each.range]
    room = 0 if size in ("tiny", "small") else _ROOM * usual_damage(concept.power)
    for attack in reversed(melee[1:]):
        count = sum(each.count for each in melee)
        is_crowded = max(_least_round(size, count), count * _A_D6) > room
        if is_crowded and attack.name not in body.trophy:
            melee.remove(attack)
    attacks = tuple(each for each in body.attacks if each.range or each in melee)
    return concept._replace(body=replace(body, attacks=attacks))


def suited_to(body: ConceptBody, profile: Profile) -> Profile:
    """However deadly its tricks are, a monster the size of a house hits like one."""
    melee = [each for each in profile.attacks if not each.range] or profile.attacks
    count, usual = max(1, sum(each.count for each in melee)), usual_damage(profile.power)
    # A shooter's blows suit its size too, and are no reason to make its shot any heavier.
    share = sum(each.count * profile.share(each.damage) for each in melee if each.damage)
    attacks = tuple(
        replace(each, damage=Dice(bonus=round(each.damage.mean / share)))
        if each.damage and each in melee
        else each
        for each in profile.attacks
    )
    least = max(_LEAST_SHARE, _least_round(profile.size, count) / usual)
    most = max(_FREE_SHARE, count * _BLOWS[profile.size][1] / usual)
    exposed = 0 if body.hide in _HARD_HIDES or body.kind == "construct" else _MOST_EXPOSED
    return replace(
        profile,
        attacks=attacks,
        damage=max(least, min(profile.damage, most)),
        defense=max(profile.defense, POINT_OF_A_D20**-exposed),
    )


def _least_round(size: BodySize, attacks: int) -> float:
    """Each of several attacks is lighter than a single one, and together they are heavier."""
    return _BLOWS[size][0] * sqrt(attacks)
