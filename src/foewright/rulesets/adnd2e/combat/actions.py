"""All that an AD&D creature can do in a fight, as data."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from foewright.core import limits
from foewright.core.combat.actions import Action, Effect, Target
from foewright.rulesets.adnd2e.combat.class_actions import class_actions
from foewright.rulesets.adnd2e.combat.criticals.blow import swallows
from foewright.rulesets.adnd2e.creature import Adnd2eCreature, MonsterPower, Strike
from foewright.rulesets.adnd2e.tables.effects import ENERGY_TYPES, LIMBS
from foewright.rulesets.adnd2e.tables.terms import DamageType, Size

#: A monster's natural attacks count as magic weapons from these Hit Dice, and a point more.
_MAGIC_FROM = (4, 6, 8, 10)
_MOST_PLUS = 9
_FEET_A_YARD = 3
_LIMB_OF_FORM = {"tail": "tail", "sting": "tail", "bite": "jaw", "fangs": "jaw"}
_NO_LIMB = ("butt", "horn", "touch")


def actions_of(monster: Adnd2eCreature) -> tuple[Action, ...]:
    routines = (_routine(monster, strikes) for strikes in monster.routines)
    return (*(each for each in routines if each.effects), *other_actions(monster))


def other_actions(monster: Adnd2eCreature) -> list[Action]:
    """Its special attacks, what its class can do, its spells and the GM's own actions."""
    actions = [each for power in monster.powers for each in power_actions(monster, power)]
    actions += class_actions_of(monster)
    actions += (each for spell in monster.spells for each in spell.actions)
    level, thac0 = max(1, monster.hit_dice.count), monster["thac0"]
    return [rated(each, level, thac0, monster.size) for each in (*actions, *monster.recipe.actions)]


def class_actions_of(monster: Adnd2eCreature) -> Iterator[Action]:
    attacks = (_attack(monster, strike, 0) for strike in monster.strikes)
    first = next((each for each in attacks if each.attack == "melee"), None)
    return class_actions(monster.recipe.class_, monster.hit_dice.count, first)


def power_actions(monster: Adnd2eCreature, power: MonsterPower) -> Iterator[Action]:
    """A melee attack with no tags of its own, such as a charge, is made with one of its strikes."""
    for action in power.actions:
        first = action.effects[0] if action.effects else None
        if first and first.attack == "melee" and not first.tags and power.strikes:
            own = _attack(monster, power.strikes[0], 0)
            details = {**own.details, **first.details}
            details.pop("flat")
            first = replace(first, name=own.name, bonus=own.bonus, tags=own.tags, details=details)
            action = replace(action, effects=(first, *action.effects[1:]))
        yield action


def weapon_tags(types: Sequence[str], plus: int, silver: bool = False) -> tuple[str, ...]:
    """The damage types, then what a creature that only magic can hurt asks about."""
    if types[0] in ENERGY_TYPES:
        return tuple(types)
    magic = (f"plus {each}" for each in range(1, min(plus, _MOST_PLUS) + 1))
    typed = (str(each) for each in types if each != DamageType.UNTYPED)
    return (*typed, "weapon", *magic, *(["silver"] if silver else []))


def rated(action: Action, level: int, thac0: int, size: Size) -> Action:
    """With its user's numbers in each effect's `details`, unless the effect has its own."""
    action = action.filled(level=level)
    effects = tuple(rated_effect(each, level, thac0, size) for each in action.effects)
    return replace(action, effects=effects)


def rated_effect(effect: Effect, level: int, thac0: int, size: Size) -> Effect:
    details = {"level": level} if effect.special else {}
    if effect.attack:
        # A flat amount of damage has no dice, and is itself what a critical hit multiplies.
        flat = effect.damage.bonus if effect.damage and effect.damage.pools else 0
        details |= {"thac0": thac0, "size": size.step, "attacker_size": size.step, "flat": flat}
    return replace(effect, details={**details, **effect.details})


def _routine(monster: Adnd2eCreature, strikes: tuple[Strike, ...]) -> Action:
    effects = [effect for strike in strikes for effect in _attacks(monster, strike)]
    target, weapon = Target(), strikes[0].weapon
    if weapon and weapon.rate:
        far, near = weapon.long_range * _FEET_A_YARD, weapon.short_range * _FEET_A_YARD
        target = Target(range=far or None, increment=near)
    name = "/".join(each.name for each in strikes)
    return Action(name=name, target=target, effects=tuple(effects[: limits.EFFECTS]))


def _attacks(monster: Adnd2eCreature, strike: Strike) -> Iterator[Effect]:
    """Each attack, then what its hit does. Of 3 attacks in 2 rounds, the even round has two."""
    level, thac0 = max(1, monster.hit_dice.count), monster["thac0"]
    riders = [each for power in monster.powers if strike in power.strikes for each in power.on_hit]
    if strike.damage.highest <= 0 and not riders:
        return
    whole, half = divmod(strike.in_two_rounds, 2)
    for number in range(whole + half):
        attack = _attack(monster, strike, number)
        if number == whole:
            attack = replace(attack, only_in="even rounds" if whole else "odd rounds")
        yield attack
        yield from (rated_effect(each, level, thac0, monster.size) for each in riders)


def _attack(monster: Adnd2eCreature, strike: Strike, number: int) -> Effect:
    """Of several limbs alike, the first is the right and the second the left."""
    is_natural = not (strike.weapon or monster.recipe.class_)
    plus = sum(monster.rank > least for least in _MAGIC_FROM) if is_natural else strike.plus
    side = int(strike.off_hand) if not is_natural else number
    limb = _LIMB_OF_FORM.get(strike.form, LIMBS[side % 2])
    has_limb = strike.form not in _NO_LIMB and side < 2
    details = {
        "size": strike.size.step,
        "limb": LIMBS.index(limb) + 1 if has_limb else 0,
        "swallows": int(swallows(monster, strike)),
    }
    if (large := strike.against_large) and large.pools:
        pool = large.pools[0]
        details |= {"large_dice": pool.count, "large_sides": pool.sides, "large_bonus": large.bonus}
    gulps = details["swallows"] or any(each.kind.name == "swallowing" for each in monster.powers)
    types = [each for each in (strike.type, strike.other_type) if each]
    attack = Effect(
        name=strike.name,
        attack="ranged" if strike.weapon and strike.weapon.rate else "melee",
        bonus=strike.bonus or None,
        damage=strike.damage if strike.damage.highest > 0 else None,
        tags=weapon_tags(types, plus, strike.silver),
        unless=("swallowed",) if gulps else (),
        details=details,
    )
    return rated_effect(attack, monster.hit_dice.count, monster["thac0"], monster.size)
