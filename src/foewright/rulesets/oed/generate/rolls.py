"""Rolls for an NPC's scores, hit dice and feats."""

from collections.abc import Iterable, Sequence
from math import floor
from random import Random

from foewright.core.chance import one_of
from foewright.core.content import Content
from foewright.core.shapes import Pick
from foewright.rulesets.oed.catalogues import FEATS, Feat
from foewright.rulesets.oed.recipe import UNSPENT
from foewright.rulesets.oed.tables import ABILITIES, BEST_SCORE, SOUND_SCORE, CharacterClass

LOWEST_KEPT = 3
_3D6 = [a + b + c + 3 for a in range(6) for b in range(6) for c in range(6)]


def three_d6(rng: Random) -> int:
    return _3D6[floor(rng.random() * 216)]


def starting_points(
    rng: Random, scores: dict[str, int], class_: CharacterClass, count: int
) -> list[str]:
    """The rules spend these as desired. House ruling: the first go to lift a Strength penalty."""
    needed = min(count, max(0, SOUND_SCORE - scores["str"]))
    scores["str"] += needed
    return ["str"] * needed + spend_points(rng, scores, class_, count - needed)


def spend_points(
    rng: Random, scores: dict[str, int], class_: CharacterClass, count: int
) -> list[str]:
    """Add `count` points to `scores`, favoring the class's abilities. Returns where each went."""
    spent, favored = [], class_.favored
    for _ in range(count):
        ability = favored[floor(rng.random() * 6)]
        if scores[ability] >= BEST_SCORE:
            room = [each for each in favored if scores[each] < BEST_SCORE]
            room = room or [each for each in ABILITIES if scores[each] < BEST_SCORE]
            ability = one_of(rng, room or [UNSPENT])
        if ability != UNSPENT:
            scores[ability] += 1
        spent.append(ability)
    return spent


def starting_hit_rolls(
    rng: Random, class_: CharacterClass, level: int, have: int = 0
) -> tuple[int, ...]:
    """Roll the hit dice after the first `have`. A 1 or a 2 is re-rolled."""
    faces = class_.hit_die - LOWEST_KEPT + 1
    dice = range(have, min(level, class_.name_level))
    return tuple([LOWEST_KEPT + floor(rng.random() * faces) for _ in dice])


def more_feats(
    rng: Random, feats: Sequence[Pick], count: int, weapons: Sequence[str], content: Content
) -> tuple[Pick, ...]:
    """Add random feats to `feats` until there are `count`, or until the table runs out."""
    taken = {pick.name for pick in feats}
    left = [feat for feat in content[FEATS] if feat.name not in taken]
    return (*feats, *[pick_of(each, weapons) for each in some_feats(rng, left, count - len(feats))])


def some_feats(rng: Random, table: Iterable[Feat], count: int) -> list[Feat]:
    left = list(table)
    return [left.pop(floor(rng.random() * len(left))) for _ in range(min(count, len(left)))]


def pick_of(feat: Feat, weapons: Sequence[str]) -> Pick:
    """The feat as a recipe lists it. Weapon Specialization takes the first weapon carried."""
    return Pick(feat.name, {"weapon": weapons[0]} if feat.weapon_bonus and weapons else {})
