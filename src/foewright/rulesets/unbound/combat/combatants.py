"""Members and creatures as the combat rules see them."""

from collections.abc import Sequence
from dataclasses import dataclass

from foewright.core.combat.members import MOST_ATTACKS, given, or_default
from foewright.core.combat.protocol import Combatant, CombatWeapon, Routine, Track
from foewright.core.dice import Dice
from foewright.core.words import signed
from foewright.rulesets.unbound.combat.numbers import UnboundFightOptions, UnboundNumbers
from foewright.rulesets.unbound.combat.rules import Fighter
from foewright.rulesets.unbound.creature import Strike, UnboundCreature
from foewright.rulesets.unbound.tables import ATTACK_COST

_SPIKES_REACH = 5


@dataclass(frozen=True, kw_only=True)
class UnboundWeapon(CombatWeapon):
    cost: int
    frenzy_cost: int
    advantage_beside_ally: bool = False
    in_reach: bool = True


UnboundCombatant = Combatant[Fighter, UnboundWeapon]


def from_numbers(numbers: UnboundNumbers, options: UnboundFightOptions) -> UnboundCombatant:
    cost = or_default(numbers.cost, options.attack_cost)
    weapon = UnboundWeapon(
        name="attack",
        bonus=given(numbers.attack),
        damage=given(numbers.damage),
        cost=cost,
        frenzy_cost=cost,
    )
    return _combatant(numbers, [weapon], options)


def from_creature(creature: UnboundCreature, options: UnboundFightOptions) -> UnboundCombatant:
    numbers = UnboundNumbers(
        level=creature["level"],
        health=max(1, creature["health"]),
        vitality=max(0, creature["vitality"]),
        passive_armor=creature["passive_armor"],
        armored_defense=creature["armored_defense"],
        dodge=creature["dodge"],
        block=creature["block"] if creature["shield"] > 0 else None,
        action_points=max(0, creature["action_points"]),
        agl=creature["agl"],
    )
    weapons = [_weapon(creature, s, s.damage, options) for s in creature.strikes if s.damage]
    return _combatant(numbers, weapons, options, creature.spikes, _unmodelled(creature))


def _weapon(
    creature: UnboundCreature, strike: Strike, damage: Dice, options: UnboundFightOptions
) -> UnboundWeapon:
    base = creature.stats[f"{strike.action.key}_cost"].steps[0]
    assumed = base.applied and base.house_ruling and base.value == ATTACK_COST
    change = options.attack_cost - ATTACK_COST if assumed else 0
    return UnboundWeapon(
        name=strike.name,
        bonus=strike.bonus,
        damage=damage,
        cost=max(1, strike.cost + change),
        frenzy_cost=max(1, strike.frenzy_cost + change),
        advantage_beside_ally=creature.advantage_beside_ally,
        in_reach=strike.range is None and strike.reach <= _SPIKES_REACH,
    )


def _combatant(
    numbers: UnboundNumbers,
    weapons: Sequence[UnboundWeapon],
    options: UnboundFightOptions,
    spikes: int = 0,
    unmodelled: tuple[str, ...] = (),
) -> UnboundCombatant:
    health, armor = given(numbers.health), given(numbers.passive_armor)
    points, price = given(numbers.action_points), options.defense_cost
    rolls = [each for each in (numbers.dodge, numbers.block) if each is not None]
    defense = Dice.of(1, options.defense_die, max(rolls, default=0))
    defends = bool(rolls and options.reserve) and defense.highest > armor
    most_kept = points * options.reserve // 100 // price * price if defends else 0
    # Its enemies expect of it the attacks that it could both make and meet, as against its twin.
    cheapest = min((weapon.cost for weapon in weapons), default=0)
    attacks = cheapest and max(1, points // (cheapest + price), (points - most_kept) // cheapest)
    body = Fighter(
        max_health=health,
        max_vitality=numbers.vitality,
        max_action_points=points,
        passive_armor=armor,
        armored_defense=numbers.armored_defense,
        defends=defends,
        defense=defense,
        defense_cost=price,
        most_kept=most_kept,
        attacks=attacks,
        spikes=spikes,
        least_damage=options.least_damage,
        vitality_first=options.vitality_first,
    )
    routines = (
        Routine(each.name, (each,) * min(MOST_ATTACKS, max(1, points // each.frenzy_cost)))
        for each in weapons
    )
    facts = [
        f"Health {health}, Vitality {numbers.vitality}, PA {armor}, AD {numbers.armored_defense}",
        *([f"defense {defense}"] if rolls else []),
        f"AP {points}",
        *(f"{w.name} {signed(w.bonus)} ({w.damage}, {w.cost} AP)" for w in weapons),
    ]
    return Combatant(
        body=body,
        routines=tuple(routines),
        summary=", ".join(facts),
        tracks=(
            Track("Vitality", "vitality", Dice(bonus=numbers.vitality)),
            Track("Health", "health", Dice(bonus=health)),
        ),
        rank=numbers.level or 0,
        initiative=numbers.agl,
        unmodelled=unmodelled,
    )


def _unmodelled(creature: UnboundCreature) -> tuple[str, ...]:
    """A trait that only changes numbers is in the fight through them."""
    traits = [
        each.title
        for each in creature.features
        if not (each.trait.adds or each.trait.advantage_beside_ally or each.trait.spikes)
    ]
    effects = [
        f"the effect of {each.name}"
        for each in creature.strikes
        if each.action.text or each.action.defense or not each.damage
    ]
    actions = [each.name for each in (*creature.actions, *creature.reactions)]
    resistances = [f"resistance to {each}" for each in creature.recipe.resistances]
    return (*traits, *effects, *actions, *resistances)
