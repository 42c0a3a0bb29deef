"""A creature's attacks as actions: single, full, charging, of opportunity, and its multiattack."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from foewright.core import limits
from foewright.core.combat.actions import TOUCH, Action, Effect, Target
from foewright.core.combat.conditions import Condition
from foewright.core.dice import Dice
from foewright.core.words import normalize
from foewright.rulesets.starfinder.build.phrases.attacks import ReadAttack
from foewright.rulesets.starfinder.build.phrases.riders import Rider
from foewright.rulesets.starfinder.catalogues.abilities import ABILITIES
from foewright.rulesets.starfinder.catalogues.equipment import Weapon
from foewright.rulesets.starfinder.combat.blanks import Filler
from foewright.rulesets.starfinder.combat.explosions import SHOT, explosion_action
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


def hardest(melee: Sequence[Action]) -> Action:
    return max(melee, key=lambda each: (each.effects[0].damage or Dice()).mean)


def ways_to_use(single: Action, weapon: Weapon | None, *, is_unwieldy: bool) -> list[Action]:
    """The attack itself, automatic fire if its weapon has that, and its full attack."""
    is_quick = is_weapon_attack(single) and not is_unwieldy
    return [single, *automatic_fire(single, weapon), *([full_attack(single)] if is_quick else [])]


def closing_in(singles: Sequence[Action]) -> list[Action]:
    """A charge and an attack of opportunity, with the hardest of these that is a melee attack."""
    usable = [each for each in singles if is_weapon_attack(each) and each.is_melee]
    if not usable:
        return []
    return [charge(hardest(usable), "charge"), attack_of_opportunity(hardest(usable))]


def add_attacks(creature: StarfinderCreature, repertoire: Repertoire) -> None:
    wieldy: list[Action] = []
    for attack in creature.phrases.attacks:
        if single := attack_action(creature, attack, repertoire.unmodelled):
            weapon = attack.strike.weapon
            is_unwieldy = "unwieldy" in attack.properties or bool(weapon and weapon.unwieldy)
            repertoire.actions += ways_to_use(single, weapon, is_unwieldy=is_unwieldy)
            wieldy += [] if is_unwieldy else [single]
    for routine in creature.phrases.routines:
        repertoire.actions += _multiattack(creature, routine, repertoire.unmodelled)
    repertoire.actions += closing_in(wieldy)


def attack_action(
    creature: StarfinderCreature, attack: ReadAttack, unmodelled: list[str]
) -> Action | None:
    """One attack with its riders. Whatever of it is not played is added to `unmodelled`."""
    strike = attack.strike
    if attack.explosion:
        return explosion_action(strike, attack.explosion, unmodelled)
    if strike.damage is None:
        return _attack_without_damage(creature, attack, unmodelled)
    types = strike.types or attack.types
    roll = Effect(
        name=strike.name,
        attack="automatic" if strike.bonus is None else strike.kind,
        bonus=strike.bonus,
        against="" if strike.bonus is None or attack.types else strike.against.upper(),
        damage=strike.damage.plus(_ARCHAIC) if "archaic" in attack.properties else strike.damage,
        tags=(*(types or [tags.KINETIC_TAG]), tags.WEAPON, *_counts_as(creature, attack)),
    )
    effects = (
        roll,
        *_on_hit(creature, attack, unmodelled),
        *critical_effects(attack.critical, unmodelled),
        *written_riders(creature, strike),
    )
    target = _target(creature, strike)
    if strike.kind == "ranged":
        target = written_range(creature, strike) or target
    elif strike.name in ("swarm attack", "troop attack"):
        target = replace(target, count=_OVERRUN)
    is_shot = strike.kind == "ranged"
    action = Action(name=strike.name, target=target, effects=effects, provokes=is_shot)
    return with_properties(action, strike.weapon)


def _target(creature: StarfinderCreature, strike: Strike) -> Target:
    if strike.kind == "ranged":
        return ranged_target(strike.weapon.range if strike.weapon else None)
    return Target(range=max(TOUCH, creature["reach"]))


def _attack_without_damage(
    creature: StarfinderCreature, attack: ReadAttack, unmodelled: list[str]
) -> Action | None:
    """An attack that deals no damage, such as a net's: `(entangle)`."""
    strike = attack.strike
    results = [*written_riders(creature, strike), *filter(None, [attack.instead])]
    if not results or strike.bonus is None:
        unmodelled.append(strike.name)
        return None
    roll = Effect(name=strike.name, attack=strike.kind, bonus=strike.bonus, against="KAC")
    effects = (
        roll,
        *(replace(each, when=None) if each.when == "wound" else each for each in results),
    )
    target = _target(creature, strike)
    return Action(name=strike.name, target=target, effects=effects, provokes=strike.kind != "melee")


def _counts_as(creature: StarfinderCreature, attack: ReadAttack) -> list[str]:
    """A creature's attacks get past DR as its alignment subtypes do."""
    own = [each for each in creature.subtypes if each in ("chaotic", "evil", "good", "lawful")]
    return [*own, tags.NONLETHAL] if tags.NONLETHAL in attack.properties else own


def _on_hit(
    creature: StarfinderCreature, attack: ReadAttack, unmodelled: list[str]
) -> Iterator[Effect]:
    features = {normalize(each.name): each for each in creature.features}
    followed = {normalize(r.words) for each in creature.phrases.attacks for r in each.on_hit}
    for name, each in features.items():
        # An ability that no attack names, such as distraction, follows them all.
        if each.entry.on_hit and not each.entry.rider and name not in followed:
            yield from Filler(creature, each).on_hit()
    for words, effect, is_remark in attack.on_hit:
        feature = features.get(normalize(words)) or _catalogue_rider(creature, words)
        if feature:  # if it has no effects, whether it is played is told with the abilities
            yield from Filler(creature, feature).on_hit() if feature.entry.on_hit else ()
        elif effect:
            yield effect
        elif not is_remark:
            unmodelled.append(words)
        elif normalize(attack.strike.name) not in features:  # such a paragraph answers for itself
            unmodelled.append(f"{attack.strike.name}: {words}")


def critical_effects(riders: Sequence[Rider], unmodelled: list[str]) -> list[Effect]:
    unmodelled += [f"critical {each.words}" for each in riders if not each.effect]
    return [each.effect for each in riders if each.effect]


def _catalogue_rider(creature: StarfinderCreature, phrase: str) -> Feature | None:
    """`plus: grab` is enough, without grab among the abilities, if it needs no numbers."""
    entry = creature.content[ABILITIES].get(phrase)
    if entry and entry.on_hit and all(each.name == "attack" for each in entry.parameters):
        return Feature(entry.name, "", "none", entry.name, {}, entry=entry)
    return None


def _multiattack(
    creature: StarfinderCreature, routine: Sequence[ReadAttack], unmodelled: list[str]
) -> Iterator[Action]:
    """It is made from the range of its shortest attack."""
    singles: list[Action] = []
    for attack in routine:
        strike, single = attack.strike, attack_action(creature, attack, unmodelled)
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
