"""Moves a random creature's attributes until it is about as dangerous as its level.

The rules tie only Vitality to level, so a creature that is merely legal can play many levels away.
Danger is estimated here and not simulated. `benchmarks/concepts.py` measures how well that works.
"""

from collections.abc import Container, Sequence
from dataclasses import replace
from itertools import cycle, islice
from math import log

from foewright.concepts.catalogues import Trick
from foewright.concepts.threats import Threat, threat_of
from foewright.core.content import Content
from foewright.core.dice import Dice
from foewright.rulesets.unbound.build import build
from foewright.rulesets.unbound.catalogues import CONDITIONS, VARIANTS, WEAPONS
from foewright.rulesets.unbound.creature import UnboundCreature
from foewright.rulesets.unbound.recipe import UnboundRecipe
from foewright.rulesets.unbound.tables import USUAL_ATTRIBUTES, Attribute

# House rulings, set from simulated fights. Danger is the logarithm of a round's damage, plus these.
_HEALTH = 0.7
_A_POINT_OF_ARMORED_DEFENSE = 0.17
_A_POINT_ON_A_D20 = 0.03
_RANGE = 0.08
_A_POINT_OF_WORTH = 0.025
_WORTH = Threat(bleeding=0.41, displacement=0.13)
#: Action Points that pay for no whole attack go to defense, where they are worth this share.
_SPARE_POINTS = 0.3
_NEAR_ENOUGH = 0.03
#: What is turned, in this order. Each is an attribute or a key of the recipe.
_DIALS = ("traits", "end", "str", "health_boost", "dex", "attacks")
_MOST_STEPS = 60
_LEAST_SWIM = 4


def balanced(
    recipe: UnboundRecipe, tricks: Sequence[Trick], fixed: Container[str], content: Content
) -> UnboundCreature:
    """`fixed` names the dials that are left as they are."""
    best, idle = build(recipe, content), 0
    wanted = _usual_danger(recipe.level) - threat_of(best, tricks, CONDITIONS).times(_WORTH)
    wanted -= _A_POINT_OF_WORTH * sum(each.worth for each in tricks)
    while _swims_badly(best) and "end" not in fixed:
        if not (turned := _turned(best, "end", True, fixed, content)):
            break
        best = build(turned, content)
    for dial in islice(cycle(_DIALS), _MOST_STEPS):
        gap = wanted - _danger(best)
        if abs(gap) < _NEAR_ENOUGH or idle == len(_DIALS):
            break
        idle += 1
        if dial not in fixed and (turned := _turned(best, dial, gap > 0, fixed, content)):
            tried = build(turned, content)
            is_sound = tried.findings == best.findings and not _swims_badly(tried)
            if is_sound and abs(wanted - _danger(tried)) < abs(gap):
                best, idle = tried, 0
    return best


def _swims_badly(creature: UnboundCreature) -> bool:
    """Size comes off a swim speed, and only Endurance makes up for it."""
    return "swim" in creature.stats and creature["swim"] < _LEAST_SWIM


def _usual_danger(level: int) -> float:
    """A curve through the plain creatures that `rate` measures against."""
    return 5.77 + 2.91 * log((max(level, 1) + 6) / 8)


def _danger(creature: UnboundCreature) -> float:
    strikes = [each for each in creature.strikes if each.damage and each.cost]
    paid = (
        (each.damage, *divmod(creature["action_points"], each.cost), each.cost) for each in strikes
    )
    a_round = (
        dice.mean * (n + _SPARE_POINTS * spare / cost) for dice, n, spare, cost in paid if dice
    )
    on_a_d20 = max((each.bonus for each in strikes), default=0)
    on_a_d20 += max(creature["dodge"] + 3, creature["block"])
    return (
        log(max([1, *a_round]))
        + _HEALTH * log(max(1, creature["total_health"]))
        + _A_POINT_OF_ARMORED_DEFENSE * creature["armored_defense"]
        + _A_POINT_ON_A_D20 * on_a_d20
        + _RANGE * any(each.range for each in strikes)
    )


def _turned(
    creature: UnboundCreature, dial: str, is_up: bool, fixed: Container[str], content: Content
) -> UnboundRecipe | None:
    """The recipe one step stronger or weaker, if that dial has room."""
    recipe, step, most = creature.recipe, 1 if is_up else -1, max(USUAL_ATTRIBUTES)
    match dial:
        case "traits":
            # Natural Armor is worth several levels to a big creature, so a thinner hide may do.
            others = tuple(each for each in recipe.traits if each.name != "Natural Armor")
            is_thinned = not is_up and others != recipe.traits and "armor" not in fixed
            hide = recipe.size.modifier // 2
            return replace(recipe, traits=others, armor=hide) if is_thinned else None
        case "health_boost":
            boost = recipe.health_boost + step
            return replace(recipe, health_boost=boost) if recipe.level and 0 <= boost <= 3 else None
        case "attacks":
            is_due = is_up and ("str" in fixed or creature["str"] >= most)
            return _with_another_die(creature, content) if is_due else None
    attribute = Attribute(dial)
    score = recipe.attributes.get(attribute, 0) + step
    added = sum(content[VARIANTS][name].attributes.get(attribute, 0) for name in recipe.variants)
    least = {"str": max(1, recipe.size.steps), "end": min(1, recipe.size.steps)}.get(dial, 0)
    has_room = max(score, score + added) <= most if is_up else score >= max(0, least)
    return replace(recipe, attributes={**recipe.attributes, attribute: score}) if has_room else None


def _with_another_die(creature: UnboundCreature, content: Content) -> UnboundRecipe:
    """The rules allow more damage than that of its size. A listed weapon keeps its dice."""
    attacks = []
    for attack, strike in zip(creature.recipe.attacks, creature.strikes, strict=True):
        if strike.damage and strike.damage.pools and attack.name not in content[WEAPONS]:
            pool = strike.damage.pools[0]
            attack = replace(attack, damage=Dice.of(pool.count + 1, pool.sides))
        attacks.append(attack)
    return replace(creature.recipe, attacks=tuple(attacks))
