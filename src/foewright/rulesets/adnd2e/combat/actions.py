"""All that an AD&D creature can do in a fight, as data."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from foewright.core.combat.actions import Action, Effect
from foewright.core.combat.members import MOST_ATTACKS
from foewright.rulesets.adnd2e.combat.criticals.blow import swallows
from foewright.rulesets.adnd2e.combat.state import LIMBS
from foewright.rulesets.adnd2e.creature import Adnd2eCreature, Strike
from foewright.rulesets.adnd2e.tables.effects import ENERGY_TYPES
from foewright.rulesets.adnd2e.tables.terms import DamageType, Size

#: A monster's natural attacks count as magic weapons from these Hit Dice, and a point more.
_MAGIC_FROM = (4, 6, 8, 10)
_MOST_PLUS = 9
_LIMB_OF_FORM = {"tail": "tail", "sting": "tail", "bite": "jaw", "fangs": "jaw"}
_NO_LIMB = ("butt", "horn", "touch")


def actions_of(monster: Adnd2eCreature) -> tuple[Action, ...]:
    routines = (_routine(monster, strikes) for strikes in monster.routines)
    level, thac0 = max(1, monster.hit_dice.count), monster["thac0"]
    own = (rated(each, level, thac0, monster.size) for each in monster.recipe.actions)
    return (*(each for each in routines if each.effects), *own)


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
    name = "/".join(each.name for each in strikes)
    return Action(name=name, effects=tuple(effects[:MOST_ATTACKS]))


def _attacks(monster: Adnd2eCreature, strike: Strike) -> Iterator[Effect]:
    """Of several alike, the first is made with the right limb and the second with the left."""
    if strike.damage.highest <= 0:
        return
    plus = sum(monster.rank > least for least in _MAGIC_FROM)
    types = [each for each in (strike.type, strike.other_type) if each]
    for number in range(strike.count):
        limb = _LIMB_OF_FORM.get(strike.form, LIMBS[number % 2])
        has_limb = strike.form not in _NO_LIMB and number < 2
        attack = Effect(
            name=strike.name,
            attack="melee",
            bonus=strike.bonus or None,
            damage=strike.damage,
            tags=weapon_tags(types, plus),
            details={
                "size": strike.size.step,
                "limb": LIMBS.index(limb) + 1 if has_limb else 0,
                "swallows": int(swallows(monster, strike)),
            },
        )
        yield rated_effect(attack, monster.hit_dice.count, monster["thac0"], monster.size)
