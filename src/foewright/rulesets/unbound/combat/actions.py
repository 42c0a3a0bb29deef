"""All that an Unbound Legends creature can do in a fight, as data."""

from collections.abc import Iterator
from dataclasses import fields, replace

from foewright.core.combat.actions import TOUCH, Action, Effect, Target
from foewright.core.dice import Dice
from foewright.core.words import normalize
from foewright.rulesets.unbound.creature import (
    CreatureAction,
    CreatureTrait,
    Strike,
    UnboundCreature,
)
from foewright.rulesets.unbound.recipe import ActionRecipe
from foewright.rulesets.unbound.tables import (
    ATTACK_COST,
    DEFENSE_COST,
    FRENZY_TAG,
    LONG_TAG,
    RUN_FEET,
    RUN_TAG,
)

POINTS = "Action Points"


def actions_of(creature: UnboundCreature, attack_cost: int = ATTACK_COST) -> tuple[Action, ...]:
    """`attack_cost` is the Action Points of whatever has no stated cost."""
    recipe = creature.recipe
    found = [a for each in creature.strikes for a in _attacks(creature, each, attack_cost)]
    own = [_own(*each) for each in zip(recipe.actions, creature.actions, strict=True)]
    for given, built in zip(recipe.reactions, creature.reactions, strict=True):
        own.append(_own(given, built, is_reaction=True))
    for each in creature.working_traits:
        own += [(action.filled(each.title), None) for action in each.trait.actions]
    bonus = creature.usual_bonus
    for action, cost in own:
        filled = action.filled(level=creature["level"], dc=creature["target_number"], bonus=bonus)
        found.append(with_points(filled, cost, attack_cost))
    return tuple(found)


def with_points(action: Action, cost: int | None, attack_cost: int) -> Action:
    """An action that is paid for in Action Points, and so can be used for as long as they last.

    House ruling: with no `cost`, an action costs as an attack does and a reaction as a Dodge does.
    """
    others = {n: k for n, k in action.costs.items() if normalize(n) != normalize(POINTS)}
    if cost is None:
        cost = next((k for n, k in action.costs.items() if n not in others), None)
    timing = action.timing
    if timing in ("standard", "repeatable"):
        cost = attack_cost if cost is None else cost
        timing = "repeatable" if cost else "extra"
    elif timing == "reaction" and cost is None:
        cost = DEFENSE_COST
    return replace(action, timing=timing, costs={POINTS: cost, **others} if cost else others)


def _own(
    given: ActionRecipe, built: CreatureAction, is_reaction: bool = False
) -> tuple[Action, int | None]:
    """An action and its cost. One that is only words can be paid for at the table."""
    parts = {each.name: getattr(given, each.name) for each in fields(Action)}
    parts |= {"effects": built.effects or (Effect(),), "note": given.note or given.text}
    if given.timing == "standard":
        parts["timing"] = "reaction" if given.trigger else "standard"
        if is_reaction and built.effects:
            parts |= {"timing": "reaction", "trigger": given.trigger or "hit"}
    if not built.effects and given.target == Target():
        parts["target"] = Target(who="self")
    if built.cost is None and not (built.effects or given.costs):
        return Action(**parts), 0
    return Action(**parts), built.cost


def _attacks(creature: UnboundCreature, strike: Strike, attack_cost: int) -> Iterator[Action]:
    """The attack, and the same attack after a run if a trait such as Charge adds to it."""
    base = creature.stats[f"{strike.action.key}_cost"].steps[0]
    is_assumed = base.applied and base.house_ruling and base.value == ATTACK_COST
    cost = strike.cost + (attack_cost - ATTACK_COST if is_assumed else 0)
    tags = [FRENZY_TAG] if strike.frenzy_cost != strike.cost else []
    if not strike.range and strike.reach > TOUCH:
        tags.append(LONG_TAG)
    attack = Effect(
        name=strike.name,
        attack="ranged" if strike.range else "melee",
        bonus=strike.bonus,
        damage=strike.damage,
        tags=(strike.type,) if strike.type else (),
    )
    traits = [each for each in creature.working_traits if _is_for(each, strike)]
    always = [each for each in traits if not each.trait.after_a_run]
    action = Action(
        name=strike.name,
        timing="repeatable",
        target=Target(range=strike.range or strike.reach),
        effects=(attack, *strike.action.effects, *_riders(creature, always)),
        costs={POINTS: max(1, cost)},
        tags=tuple(tags),
        note=strike.action.text,
    )
    yield action
    if running := [each for each in traits if each.trait.after_a_run]:
        yield _after_a_run(creature, action, running)


def _is_for(feature: CreatureTrait, strike: Strike) -> bool:
    """A trait with no `attack` parameter adds to every attack."""
    return normalize(feature.arguments.get("attack", strike.name)) == normalize(strike.name)


def _riders(creature: UnboundCreature, traits: list[CreatureTrait]) -> Iterator[Effect]:
    for each in traits:
        dc = each.arguments.get("target") or creature["target_number"]
        yield from Action(effects=each.trait.on_hit).filled(level=creature["level"], dc=dc).effects


def _after_a_run(creature: UnboundCreature, plain: Action, traits: list[CreatureTrait]) -> Action:
    """Extra dice of the attack's own type join its damage, so armor comes off them only once."""
    attack, *riders = plain.effects
    for each in traits:
        if not isinstance(dice := each.arguments.get("damage"), Dice):
            continue
        kind = each.arguments.get("type")
        if attack.damage and (not kind or attack.tags == (kind,)):
            both = Dice(attack.damage.pools + dice.pools, attack.damage.bonus + dice.bonus)
            attack = replace(attack, damage=both)
        else:
            riders.append(Effect(damage=dice, tags=(kind,) if kind else ()))
    name = " and ".join(each.title.lower() for each in traits)
    return replace(
        plain,
        name=name if all("attack" in each.arguments for each in traits) else f"{plain.name} {name}",
        effects=(replace(attack, name=name), *riders, *_riders(creature, traits)),
        tags=(*plain.tags, RUN_TAG),
        charge=True,
        note=f"It needs a run of {RUN_FEET} ft.",
    )
