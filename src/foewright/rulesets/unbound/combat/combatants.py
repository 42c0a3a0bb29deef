"""Members and creatures as the engine takes them."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from foewright.core.combat.actions import Action, Effect, Resource
from foewright.core.combat.combatant import Combatant, Track
from foewright.core.combat.members import given, or_default
from foewright.core.combat.protections import Protection
from foewright.core.dice import Dice
from foewright.core.words import normalize, signed
from foewright.rulesets.unbound.catalogues import Trait
from foewright.rulesets.unbound.combat.actions import POINTS, actions_of, with_points
from foewright.rulesets.unbound.combat.numbers import UnboundFightOptions, UnboundNumbers
from foewright.rulesets.unbound.combat.rules import BITS, UnboundFighter
from foewright.rulesets.unbound.creature import UnboundCreature
from foewright.rulesets.unbound.tables import DEFENSE_SKILLS, GAITS, RUN_TAG, SPEEDS, Gait

#: House ruling: the percent that is left of damage which a creature resists.
_RESISTED = 50
#: A stat block lists resistance to poison damage as `poisoned`.
_DAMAGE_TYPES = {"poisoned": "poison"}


def from_numbers(
    numbers: UnboundNumbers, options: UnboundFightOptions
) -> Combatant[UnboundFighter]:
    bonus = given(numbers.attack)
    tags = (numbers.damage_type,) if numbers.damage_type else ()
    blow = Effect(name="attack", attack="melee", bonus=bonus, damage=numbers.damage, tags=tags)
    attack = with_points(Action(name="attack", effects=(blow,)), numbers.cost, options.attack_cost)
    own = (
        each.filled(level=numbers.level or 1, dc=8 + bonus, bonus=bonus) for each in numbers.actions
    )
    actions = (attack, *(with_points(each, None, options.attack_cost) for each in own))
    speed = max(1, GAITS[Gait.GENERAL].base + numbers.agl) * options.feet_a_move
    return _combatant(numbers, actions, options, speed=speed)


def numbers_of(creature: UnboundCreature) -> UnboundNumbers:
    """All but its attacks."""
    skills = {each.name: each.bonus for each in creature.skills}
    return UnboundNumbers(
        level=creature["level"],
        health=max(1, creature["health"]),
        vitality=max(0, creature["vitality"]),
        passive_armor=creature["passive_armor"],
        armored_defense=max(0, creature["armored_defense"]),
        dodge=creature["dodge"],
        block=creature["block"],
        action_points=max(0, creature["action_points"]),
        agl=creature["agl"],
        saves={each: creature[each] + skills.get(name, 0) for each, name in DEFENSE_SKILLS.items()},
    )


def from_creature(
    creature: UnboundCreature, options: UnboundFightOptions
) -> Combatant[UnboundFighter]:
    recipe, traits = creature.recipe, [each.trait for each in creature.working_traits]
    speed = max(creature[each] for each in ("movement", *SPEEDS) if each in creature.stats)
    if any(each.doubles_speed for each in traits):
        speed *= 2
    combatant = _combatant(
        numbers_of(creature),
        actions_of(creature, options.attack_cost),
        options,
        speed=speed * options.feet_a_move,
        flies="fly" in creature.stats,
        advantage_against=sum({BITS[name] for each in traits for name in each.advantage_against}),
        advantage_beside_ally=any(each.advantage_beside_ally for each in traits),
        frenzy_saving=max((s.cost - s.frenzy_cost for s in creature.strikes), key=abs, default=0),
        spikes=creature.spikes,
        blindsight=any("blindsight" in normalize(each) for each in recipe.senses),
        hears_to_see=any(each.hears_to_see for each in traits),
        never_heals=any(each.never_heals for each in traits),
    )
    resisted = tuple(_DAMAGE_TYPES.get(normalize(each), each) for each in recipe.resistances)
    protections = [*combatant.protections, *(p for each in traits for p in each.protections)]
    protections += [Protection(against=resisted, takes=_RESISTED)] if resisted else []
    protections += [Protection(against=recipe.immunities)] if recipe.immunities else []
    return replace(
        combatant,
        protections=tuple(protections),
        traits=(recipe.type.partition("(")[0].strip(), creature.size.value),
        unmodelled=_unmodelled(creature),
    )


def _combatant(
    numbers: UnboundNumbers,
    actions: Sequence[Action],
    options: UnboundFightOptions,
    **more: Any,
) -> Combatant[UnboundFighter]:
    """`more` are further fields of its fighter."""
    health, armor = given(numbers.health), given(numbers.passive_armor)
    points, price = given(numbers.action_points), options.defense_cost
    rolls = [each for each in (numbers.dodge, numbers.block) if each is not None]
    defense = Dice.of(1, options.defense_die, max(rolls, default=0))
    defends = bool(rolls and options.reserve) and defense.highest > armor
    most_kept = points * options.reserve // 100 // price * price if defends else 0
    weapons = [each for each in actions if _is_weapon(each)]
    # Its enemies expect of it the attacks that it could both make and meet, as against its twin.
    cheapest = min((each.costs[POINTS] for each in weapons), default=0)
    attacks = cheapest and max(1, points // (cheapest + price), (points - most_kept) // cheapest)
    saves: dict[str, Any] = {f"save_{name}": bonus for name, bonus in numbers.saves.items()}
    fighter = UnboundFighter(
        level=or_default(numbers.level, 0),
        initiative=numbers.agl,
        max_health=health,
        max_vitality=numbers.vitality,
        passive_armor=armor,
        armored_defense=numbers.armored_defense,
        defense=defense,
        defends=defends,
        defense_cost=price,
        most_kept=most_kept,
        attacks=attacks,
        least_damage=options.least_damage,
        vitality_first=options.vitality_first,
        **saves,
        **more,
    )
    facts = [
        f"Health {health}, Vitality {numbers.vitality}, PA {armor}, AD {numbers.armored_defense}",
        *([f"defense {defense}"] if rolls else []),
        f"AP {points}",
        *map(_weapon_text, weapons),
    ]
    armored = Protection(against=("damage",), takes=100, less=numbers.armored_defense)
    return Combatant(
        fighter=fighter,
        summary=", ".join(facts),
        tracks=(
            Track("Vitality", "vitality", Dice(bonus=numbers.vitality)),
            Track("Health", "health", Dice(bonus=health)),
        ),
        actions=tuple(actions),
        protections=(armored,) if armored.less else (),
        resources=(Resource(name=POINTS, most=points, refills="turn"),),
    )


def _is_weapon(action: Action) -> bool:
    deals_damage = any(each.attack and each.damage for each in action.effects[:1])
    return deals_damage and action.timing == "repeatable" and RUN_TAG not in action.tags


def _weapon_text(action: Action) -> str:
    attack = action.effects[0]
    return f"{action.name} {signed(attack.bonus or 0)} ({attack.damage}, {action.costs[POINTS]} AP)"


def is_played(trait: Trait) -> bool:
    """A trait that only changes numbers is in the fight through them."""
    in_numbers = trait.adds or trait.dodges_with_passive_armor
    in_actions = trait.after_a_run or trait.on_hit or trait.actions or trait.protections
    in_rolls = trait.advantage_against or trait.advantage_beside_ally or trait.hears_to_see
    others = trait.spikes or trait.doubles_speed or trait.never_heals
    return bool(in_numbers or in_actions or in_rolls or others)


def _unmodelled(creature: UnboundCreature) -> tuple[str, ...]:
    """What the GM wrote in words alone."""
    traits = [
        each.title
        for each in creature.working_traits
        if not (is_played(each.trait) or each.trait.not_for_fights)
    ]
    riders = [
        f"the effect of {each.name}"
        for each in creature.strikes
        if not each.action.effects and (each.action.text or each.action.defense or not each.damage)
    ]
    actions = [each.name for each in (*creature.actions, *creature.reactions) if not each.effects]
    return (*traits, *riders, *actions)
