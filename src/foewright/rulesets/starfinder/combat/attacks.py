"""A creature's attacks as actions: single, full, charging, of opportunity, and its multiattack."""

from collections.abc import Iterator
from dataclasses import replace

from foewright.core import limits
from foewright.core.combat.actions import TOUCH, Action, Effect, Target
from foewright.core.combat.conditions import Condition
from foewright.core.dice import Dice
from foewright.core.words import normalize
from foewright.rulesets.starfinder.catalogues.abilities import ABILITIES
from foewright.rulesets.starfinder.catalogues.conditions import CONDITIONS
from foewright.rulesets.starfinder.combat import riders
from foewright.rulesets.starfinder.combat.blanks import Filler
from foewright.rulesets.starfinder.combat.explosions import SHOT, explosion
from foewright.rulesets.starfinder.combat.repertoire import Repertoire
from foewright.rulesets.starfinder.combat.weapon_properties import automatic_fire, with_properties
from foewright.rulesets.starfinder.combat.written import written_range, written_riders
from foewright.rulesets.starfinder.creature import Feature, StarfinderCreature, Strike
from foewright.rulesets.starfinder.tables import tags

FULL_ATTACK_PENALTY, CHARGE_PENALTY = -4, -2
#: House ruling: a swarm or a troop has this many enemies within its attack.
_OVERRUN = 2
#: House ruling: every target wears the modern armor against which an archaic weapon has this.
_ARCHAIC = -5
_CHARGING = Effect(condition=Condition(name="charging"), rounds=Dice(bonus=1), on_self=True)


def ranged_target(increment: int | None) -> Target:
    """With no increment, an attack reaches any distance (house ruling)."""
    return Target(range=SHOT * increment, increment=increment) if increment else Target()


def is_weapon_attack(action: Action) -> bool:
    """Whether it is one attack roll with a weapon or a natural attack, as a standard action."""
    first = action.effects[0] if action.effects else Effect()
    is_rolled = first.attack in ("melee", "ranged") and tags.WEAPON in first.tags
    is_single = action.timing == "standard" and not action.target.is_many
    return is_rolled and is_single and first.name == action.name


def with_bonus(action: Action, to_hit: int, damage: int = 0) -> Action:
    """The action with these added to each of its attack rolls, and to their damage."""
    effects = (
        replace(each, bonus=each.bonus + to_hit, damage=each.damage and each.damage.plus(damage))
        if each.bonus is not None
        else each
        for each in action.effects
    )
    return replace(action, effects=tuple(effects))


def full_attack(single: Action, times: int = 2, penalty: int = FULL_ATTACK_PENALTY) -> Action:
    attack, *rest = with_bonus(single, penalty).effects
    return replace(
        single,
        name=f"full attack ({single.name})".removesuffix(" (attack)"),
        timing="full",
        effects=(replace(attack, times=times), *rest),
        tags=(*single.tags, tags.FULL_ATTACK),
    )


def charge(attack: Action, name: str, *, penalized: bool = True) -> Action:
    """A charge is -2 to hit, and -2 AC until the charger's next turn."""
    if penalized:
        attack = with_bonus(attack, CHARGE_PENALTY)
        attack = replace(attack, effects=(_CHARGING, *attack.effects))
    return replace(attack, name=name, timing="full", charge=True, tags=(*attack.tags, tags.CHARGE))


def attack_of_opportunity(single: Action) -> Action:
    return replace(
        single,
        name="attack of opportunity",
        timing="reaction",
        trigger="provoked",
        tags=(*single.tags, tags.OPPORTUNITY),
    )


def add_attacks(creature: StarfinderCreature, repertoire: Repertoire) -> None:
    melee: list[Action] = []
    for strike in creature.strikes:
        action = strike_action(creature, strike, repertoire.unmodelled)
        if action is None:
            continue
        repertoire.actions += [action, *automatic_fire(action, strike.weapon)]
        if is_weapon_attack(action) and not _is_unwieldy(strike):
            repertoire.actions.append(full_attack(action))
            melee += [action] if action.is_melee else []
    for strikes in creature.routines:
        repertoire.actions += _multiattack(creature, strikes, repertoire.unmodelled)
    if melee:
        best = max(melee, key=lambda each: (each.effects[0].damage or Dice()).mean)
        repertoire.actions += [charge(best, "charge"), attack_of_opportunity(best)]


def strike_action(
    creature: StarfinderCreature, strike: Strike, unmodelled: list[str]
) -> Action | None:
    """One attack with its riders. Whatever of it is not played is added to `unmodelled`."""
    has_radius = strike.weapon and strike.weapon.radius and strike.damage
    explodes = normalize(strike.effect).startswith("explode") or strike.name.endswith("grenade")
    if strike.area or has_radius or explodes:
        return explosion(creature, strike, unmodelled)
    if strike.damage is None:
        return _attack_without_damage(creature, strike, unmodelled)
    notation = riders.notation_of(strike)
    types = strike.types or notation.types
    attack = Effect(
        name=strike.name,
        attack="automatic" if strike.bonus is None else strike.kind,
        bonus=strike.bonus,
        against="" if strike.bonus is None or notation.types else strike.against.upper(),
        damage=strike.damage.plus(_ARCHAIC) if "archaic" in notation.properties else strike.damage,
        tags=(*(types or [tags.KINETIC_TAG]), tags.WEAPON, *_counts_as(creature, strike)),
    )
    effects = (attack, *_riders(creature, strike, unmodelled), *written_riders(creature, strike))
    if strike.kind == "melee":
        count = _OVERRUN if strike.name in ("swarm attack", "troop attack") else None
        target = Target(range=max(TOUCH, creature["reach"]), count=count)
    else:
        target = ranged_target(strike.weapon.range if strike.weapon else None)
        target = written_range(creature, strike) or target
    is_shot = strike.kind == "ranged"
    action = Action(name=strike.name, target=target, effects=effects, provokes=is_shot)
    return with_properties(action, strike.weapon)


def _attack_without_damage(
    creature: StarfinderCreature, strike: Strike, unmodelled: list[str]
) -> Action | None:
    """An attack that deals no damage, such as a net's: `(entangle)`."""
    dc = strike.dc or creature["ability_dc"]
    effect = riders.rider_effect(strike.effect, dc, creature.content[CONDITIONS])
    results = list(written_riders(creature, strike))
    if effect and effect.condition and not (effect.rounds or effect.special):
        effect = replace(effect, rounds=riders.TO_GET_OUT)
    results += [effect] if effect else []
    if not results or strike.bonus is None:
        unmodelled.append(strike.name)
        return None
    roll = Effect(name=strike.name, attack=strike.kind, bonus=strike.bonus, against="KAC")
    effects = (
        roll,
        *(replace(each, when=None) if each.when == "wound" else each for each in results),
    )
    target = Target(range=max(TOUCH, creature["reach"]))
    if strike.kind == "ranged":
        target = ranged_target(strike.weapon.range if strike.weapon else None)
    return Action(name=strike.name, target=target, effects=effects, provokes=strike.kind != "melee")


def _counts_as(creature: StarfinderCreature, strike: Strike) -> list[str]:
    """A creature's attacks get past DR as its alignment subtypes do."""
    own = [each for each in creature.subtypes if each in ("chaotic", "evil", "good", "lawful")]
    return (
        [*own, tags.NONLETHAL] if tags.NONLETHAL in riders.notation_of(strike).properties else own
    )


def _is_unwieldy(strike: Strike) -> bool:
    is_said = "unwieldy" in riders.notation_of(strike).properties
    return is_said or bool(strike.weapon and strike.weapon.unwieldy)


def _riders(
    creature: StarfinderCreature, strike: Strike, unmodelled: list[str]
) -> Iterator[Effect]:
    conditions = creature.content[CONDITIONS]
    dc = riders.stated_dc(strike.effect) or strike.dc or creature["ability_dc"]
    features = {normalize(each.name): each for each in creature.features}
    plus, critical, *_ = riders.notation_of(strike)
    followed = {normalize(name) for each in creature.strikes for name in riders.phrases(each.plus)}
    for name, each in features.items():
        # An ability that no attack names, such as distraction, follows them all.
        if each.entry.on_hit and not each.entry.rider and name not in followed:
            yield from Filler(creature, each).on_hit()
    for phrase in plus:
        feature = features.get(normalize(phrase)) or _catalogue_rider(creature, phrase)
        if feature and feature.entry.on_hit:
            yield from Filler(creature, feature).on_hit()
        elif feature:  # whether that is played is told with the abilities
            continue
        elif effect := riders.rider_effect(phrase, dc, conditions):
            yield effect
        elif not (phrase.startswith("see ") or riders.is_only_numbers(phrase)):
            unmodelled.append(phrase)
        elif normalize(strike.name) not in features:  # a paragraph of that name answers for itself
            unmodelled.append(f"{strike.name}: {phrase}")
    for phrase in critical:
        if normalize(phrase).startswith("injection") and not plus:  # it has no dose to deliver
            continue
        if effect := riders.rider_effect(phrase, dc, conditions):
            yield replace(effect, when="critical")
        else:
            unmodelled.append(f"critical {phrase}")


def _catalogue_rider(creature: StarfinderCreature, phrase: str) -> Feature | None:
    """`plus: grab` is enough, without grab among the abilities, if it needs no numbers."""
    entry = creature.content[ABILITIES].get(phrase)
    if entry and entry.on_hit and all(each.name == "attack" for each in entry.parameters):
        return Feature(entry.name, "", "none", entry.name, {}, entry=entry)
    return None


def _multiattack(
    creature: StarfinderCreature, strikes: list[Strike], unmodelled: list[str]
) -> Iterator[Action]:
    """It is made from the range of its shortest attack."""
    singles: list[Action] = []
    for strike in strikes:
        single = strike_action(creature, strike, unmodelled)
        if single and single.target.is_many:
            unmodelled.append(f"{strike.name} in a multiattack")
        elif single:
            singles += [single] * strike.count
    effects = [effect for each in singles for effect in each.effects]
    if len(effects) > limits.EFFECTS:
        unmodelled.append("the last attacks of its multiattack")
    if singles:
        shortest = min(singles, key=lambda each: each.target.range or float("inf"))
        yield replace(
            shortest,
            name="multiattack",
            timing="full",
            effects=tuple(effects[: limits.EFFECTS]),
            tags=(tags.FULL_ATTACK,),
        )
