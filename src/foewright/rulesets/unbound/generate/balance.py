"""Moves a random creature's attributes until it is about as dangerous as its level.

The rules tie only Vitality to level, so a creature that is merely legal can play many levels away.
Danger is estimated here and not simulated. `benchmarks/concepts.py` measures how well that works.
"""

from collections.abc import Container
from dataclasses import replace
from itertools import cycle, islice
from math import log

from foewright.concepts.rolling import Concept
from foewright.concepts.threats import Threat, threat_of
from foewright.core.content import Content
from foewright.core.dice import Dice
from foewright.core.shapes import Pick
from foewright.rulesets.unbound.build import build
from foewright.rulesets.unbound.build.skills import COMBAT
from foewright.rulesets.unbound.catalogues import CONDITIONS, VARIANTS, WEAPONS
from foewright.rulesets.unbound.creature import UnboundCreature
from foewright.rulesets.unbound.generate.tricks import with_actions
from foewright.rulesets.unbound.options import Form
from foewright.rulesets.unbound.recipe import Training, UnboundRecipe
from foewright.rulesets.unbound.tables import CASTING_ROLES, USUAL_ATTRIBUTES, Attribute, Role, Size

# House rulings, set from simulated fights. Danger is the logarithm of a round's damage, plus these.
_HEALTH = 0.7
_A_POINT_OF_ARMORED_DEFENSE = 0.12
_A_POINT_ON_A_D20 = 0.03
_RANGE = 0.08
_A_STEP_OF_SIZE = -0.05
_A_POINT_OF_WORTH = 0.025
_WORTH = Threat(blast=0.06, bleeding=0.37, displacement=0.17)
#: Action Points that pay for no whole attack go to defense, where they are worth this share.
_SPARE_POINTS = 0.3
_NEAR_ENOUGH = 0.03
#: What is turned, in this order. Each is an attribute or a key of the recipe.
_DIALS = (
    "traits",
    "end",
    "str",
    "health_boost",
    "dex",
    "armor",
    "skills",
    "attacks",
    "agl",
    "variants",
)
THICK_HIDES = ("Natural Armor", "Chitinous Shell")
_EFFICIENT = Pick("Efficient Attacks")
_MOST_STEPS = 80
#: An attribute may be 1 above what is usual for its body, and 1 more for each so many levels. So
#: may its armor, twice over.
_LEVELS_A_POINT = 4
#: The Combat skill of a veteran, and the level at which one may have it.
_VETERAN, _VETERAN_FROM = Training(rank=2), 5
#: Size comes off these speeds, and only one attribute makes up for it.
_SPEEDS_BY = {"swim": Attribute.END, "fly": Attribute.AGL}
_LEAST_SPEED = 4
#: The damage dice that a natural weapon grows through.
_DICE = (
    *(Dice.of(1, sides) for sides in (4, 6, 8, 10, 12)),
    *(Dice.of(2, sides) for sides in (6, 8, 10, 12)),
    *(Dice.of(count, 10) for count in range(3, 12)),
)


def balanced(
    recipe: UnboundRecipe,
    form: Form,
    concept: Concept,
    fixed: Container[str],
    content: Content,
) -> UnboundCreature:
    """With the concept's actions, whose dice follow its hits. `fixed` dials are not turned."""
    best, idle = build(recipe, content), 0
    threat = threat_of(with_actions(best, concept), concept.tricks, CONDITIONS)
    wanted = _usual_danger(recipe.level) - threat.times(_WORTH)
    wanted -= _A_POINT_OF_WORTH * sum(each.worth for each in concept.tricks)
    while (lacking := _too_slow_for_lack_of(best)) and lacking not in fixed:
        if not (turned := _with_score(best.recipe, lacking, 1, USUAL_ATTRIBUTES, content)):
            break
        best = build(turned, content)
    for dial in islice(cycle(_DIALS), _MOST_STEPS):
        gap = wanted - _danger(best)
        if abs(gap) < _NEAR_ENOUGH or idle == len(_DIALS):
            break
        idle += 1
        if dial not in fixed and (turned := _turned(best, form, dial, gap > 0, fixed)):
            tried = build(turned, content)
            is_sound = tried.findings == best.findings and not _too_slow_for_lack_of(tried)
            if is_sound and abs(wanted - _danger(tried)) < abs(gap):
                best, idle = tried, 0
    return with_actions(best, concept)


def _too_slow_for_lack_of(creature: UnboundCreature) -> Attribute | None:
    slow = (e for e in _SPEEDS_BY if e in creature.stats and creature[e] < _LEAST_SPEED)
    return next(map(_SPEEDS_BY.get, slow), None)


def _usual_danger(level: int) -> float:
    """A curve through the plain creatures that `rate` measures against."""
    return 5.68 + 2.91 * log((max(level, 1) + 6) / 8)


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
        + _A_STEP_OF_SIZE * creature.size.steps
        + _RANGE * any(each.range for each in strikes)
    )


def usual_range(attribute: Attribute, form: Form, recipe: UnboundRecipe) -> range:
    """What suits its body. A step of size adds 1 to Strength, and half as much to Endurance."""
    steps = recipe.size.steps
    by_size = {Attribute.STR: steps, Attribute.END: int(steps / 2)}.get(attribute, 0)
    usual = form.attributes.get(attribute, 0) + by_size
    least = max(0, usual - 2, int(usual > 0), steps + 1 if by_size == steps > 0 else 0)
    if form.role is Role.BRUTE and attribute is Attribute.STR:
        least = usual - 1
    most = max(USUAL_ATTRIBUTES)
    return range(min(least, most), min(max(least, usual + _room(recipe)), most) + 1)


def least_armor(size: Size) -> int:
    """The hide of the largest creatures makes up for their size penalty."""
    return size.steps + 1 if size.steps > 1 else 0


def _room(recipe: UnboundRecipe) -> int:
    return 1 + recipe.level // _LEVELS_A_POINT


def _turned(
    creature: UnboundCreature, form: Form, dial: str, is_up: bool, fixed: Container[str]
) -> UnboundRecipe | None:
    """The recipe one step stronger or weaker, if that dial has room."""
    recipe, step = creature.recipe, 1 if is_up else -1
    match dial:
        case "traits" if is_up:
            # A weapon keeps its dice, and a small body has no room for many, so these get quicker.
            is_light = form.weapons or recipe.size.steps < 0
            is_due = is_light and _is_at_its_strongest(creature, form, fixed)
            is_due = is_due and _EFFICIENT not in recipe.traits
            return replace(recipe, traits=(*recipe.traits, _EFFICIENT)) if is_due else None
        case "traits":
            # Such a trait is worth several levels to a big creature, so a thinner hide may do.
            others = tuple(each for each in recipe.traits if each.name not in THICK_HIDES)
            is_thinned = others != recipe.traits and "armor" not in fixed
            hide = max(creature["armor"] // 2, least_armor(recipe.size))
            return replace(recipe, traits=others, armor=hide) if is_thinned else None
        case "health_boost":
            boost = recipe.health_boost + step
            most = min(3, max(form.health_boost, default=0) + 1) if recipe.level else 0
            return replace(recipe, health_boost=boost) if 0 <= boost <= most else None
        case "armor":
            # It takes 2 to move Armored Defense.
            armor, worn = recipe.armor + 2 * step, form.armor or (0,)
            least = max(min(worn), least_armor(recipe.size) - 1)
            more = min(_room(recipe) - 1, 1) if recipe.role in CASTING_ROLES else _room(recipe) - 1
            has_room = least <= armor <= max(worn) + 2 * more
            return replace(recipe, armor=armor) if has_room else None
        case "variants":
            return replace(recipe, variants=()) if recipe.variants and not is_up else None
        case "agl" if is_up:  # it is as quick as its body
            return None
        case "skills":
            is_due = is_up and recipe.level >= _VETERAN_FROM and COMBAT not in recipe.skills
            return replace(recipe, skills={**recipe.skills, COMBAT: _VETERAN}) if is_due else None
        case "attacks":
            is_due = is_up and _is_at_its_strongest(creature, form, fixed)
            return _with_larger_dice(creature) if is_due else None
    attribute = Attribute(dial)
    usual = usual_range(attribute, form, recipe)
    return _with_score(recipe, attribute, step, usual, creature.content)


def _is_at_its_strongest(creature: UnboundCreature, form: Form, fixed: Container[str]) -> bool:
    most = usual_range(Attribute.STR, form, creature.recipe)[-1]
    return "str" in fixed or creature["str"] >= most


def _with_score(
    recipe: UnboundRecipe, attribute: Attribute, step: int, allowed: range, content: Content
) -> UnboundRecipe | None:
    score = recipe.attributes.get(attribute, 0) + step
    added = sum(content[VARIANTS][name].attributes.get(attribute, 0) for name in recipe.variants)
    if score in allowed and score + added in USUAL_ATTRIBUTES:
        return replace(recipe, attributes={**recipe.attributes, attribute: score})
    return None


def _with_larger_dice(creature: UnboundCreature) -> UnboundRecipe:
    """The rules allow more damage than that of its size. A humanoid's weapon keeps its dice."""
    attacks = []
    for attack, strike in zip(creature.recipe.attacks, creature.strikes, strict=True):
        is_a_weapon = creature.role and attack.name in creature.content[WEAPONS]
        if strike.damage and strike.damage.pools and not is_a_weapon:
            now = Dice(strike.damage.pools)
            attack = replace(attack, damage=next((e for e in _DICE if e.mean > now.mean), now))
        attacks.append(attack)
    return replace(creature.recipe, attacks=tuple(attacks))
