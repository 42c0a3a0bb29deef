"""All that an OED creature can do in a fight, as data."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from math import ceil

from foewright.core.combat.actions import EACH_FIGHT, Action, Effect, Target
from foewright.core.combat.conditions import Condition
from foewright.core.dice import Dice
from foewright.rulesets.oed.combat.abilities import Body, body_actions, body_of, plus_tags
from foewright.rulesets.oed.combat.fighter import FIRST_WEAPON, LAST_WEAPON
from foewright.rulesets.oed.combat.magic import Magic, magic_of
from foewright.rulesets.oed.creature import OedCreature, Strike
from foewright.rulesets.oed.creature.monster import OedMonster, class_and_level, has_trait
from foewright.rulesets.oed.tables import backstab_multiplier, modifier

SWEEP = "sweep"
_OFF_HAND = -2
_FROM_BEHIND = 2
_TORCHES = "6 torches"
#: House ruling: the shots that an archer has for one fight.
_SHOTS = 20


def actions_of(creature: OedCreature | OedMonster) -> tuple[Action, ...]:
    level, bonus = int(creature.rank), creature["attack"]
    own = (each.filled(level=level, bonus=bonus) for each in creature.recipe.actions)
    if isinstance(creature, OedMonster):
        body = body_of(creature)
        classed = _of_its_class(creature.name, body) if has_trait(body.specials, "classed") else ()
        return (*body_actions(body), *classed, *spells_of(creature).actions, *own)
    return (*_with_weapons(creature), *magic_of(creature).actions, *own)


def _of_its_class(name: str, body: Body) -> Iterator[Action]:
    class_name, level = class_and_level(name, body.hit_dice)
    if body.attacks and class_name == "fighter":
        yield from sweeps(body.attacks[0], level)
    elif body.attacks and class_name == "thief":
        yield from backstabs(body.attacks[0], backstab_multiplier(level), level + 1)


def spells_of(monster: OedMonster) -> Magic:
    magic = Magic(monster.content)
    magic.add_spells(monster.memorized, monster.hit_dice.number)
    return magic


def sweeps(attack: Effect, levels: int) -> Iterator[Action]:
    """A fighter attacks foes of 1 Hit Die once for each level."""
    if levels > 1:
        many = replace(attack, times=levels, up_to_level=1)
        yield Action(name=f"{SWEEP} ({attack.name})", effects=(many,), tags=(SWEEP,))


def backstabs(attack: Effect, multiplier: int, skill: int) -> Iterator[Action]:
    """A blow from behind. House ruling: a thief tries once to hide, as the fight starts."""
    stab = replace(
        attack,
        name="backstab",
        bonus=(attack.bonus or 0) + _FROM_BEHIND,
        damage=attack.damage.times(max(1, multiplier)) if attack.damage else None,
        tags=(*(attack.tags or ("physical",)), "past shields"),
        unless=("undead",),
    )
    note = "needs a foe who is unaware of it"
    yield Action(name="backstab", effects=(stab,), tags=("backstab",), note=note)
    yield _hiding(skill)


@lru_cache(maxsize=128)
def _hiding(skill: int) -> Action:
    hide = Effect(chance=min(max(5 * (skill + 1), 5), 100), condition=Condition(name="hidden"))
    return Action(
        name="hide in shadows",
        timing="automatic",
        trigger="turn start",
        target=Target(who="self"),
        effects=(hide,),
        uses=1,
        tags=(EACH_FIGHT,),
    )


def torch(bonus: int, strength: int) -> Action:
    """House ruling: a torch deals 1d4 fire, for foes that no weapon hurts."""
    blow = Effect(attack="melee", bonus=bonus, damage=Dice.of(1, 4, strength), tags=("fire",))
    return Action(name="torch", effects=(blow,))


def metal_weapons(npc: OedCreature) -> list[Strike]:
    carried = {weapon.name for weapon, _ in npc.kit.weapons if "wooden" not in weapon.tags}
    metal = [each for each in npc.strikes if each.weapon.name in carried and not each.missile]
    return metal[: LAST_WEAPON - FIRST_WEAPON]


def _with_weapons(npc: OedCreature) -> Iterator[Action]:
    melee = [strike for strike in npc.strikes if not strike.missile]
    missiles = [strike for strike in npc.strikes if strike.missile]
    yield from (_weapon_action(npc, strike) for strike in (*melee, *missiles))
    for strike in melee:
        yield from sweeps(_attack(npc, strike), npc.levels.get("fighter", 0))
    yield from (_throw(npc, strike) for strike in melee[1:] if strike.weapon.range)
    if melee and "thief" in npc.levels:
        yield from backstabs(_attack(npc, melee[0]), npc["backstab"], npc["thief_skills"])
    if _TORCHES in npc.recipe.gear:
        strength = modifier(npc["str"])
        yield torch(npc["attack"] + strength, max(0, strength))  # it burns however weak the arm


def _attack(npc: OedCreature, strike: Strike) -> Effect:
    metal = metal_weapons(npc)
    return _blow(strike, FIRST_WEAPON + metal.index(strike) if strike in metal else 0)


@lru_cache(maxsize=1024)
def _blow(strike: Strike, number: int) -> Effect:
    """A metal weapon has a `number`, by which a fight knows that it is ruined."""
    kind = "physical" if strike.weapon.type in ("plain", "missile") else strike.weapon.type
    return Effect(
        name=strike.name,
        attack="ranged" if strike.missile else "melee",
        bonus=strike.bonus,
        damage=strike.damage,
        tags=(kind, *strike.weapon.tags, *plus_tags(strike.plus)),
        details={"metal": number, "plus": strike.plus} if number else {},
    )


def _throw(npc: OedCreature, strike: Strike) -> Action:
    """It throws any weapon but its usual one, and aims by Dexterity."""
    strength = modifier(npc["str"])
    aim = modifier(npc["dex"]) + npc.race.ranged_attack - strength
    attack = _attack(npc, strike)
    thrown = replace(
        attack, attack="ranged", bonus=strike.bonus + aim, damage=strike.damage.plus(-strength)
    )
    return Action(
        name=f"thrown {strike.name}",
        target=Target(range=strike.weapon.range),
        effects=(thrown,),
        uses=1,
        tags=("missile", EACH_FIGHT),
        note=_RANGE_NOTE,
    )


def _weapon_action(npc: OedCreature, strike: Strike) -> Action:
    """A weapon's attack, and those that feats add to it."""
    attack, feats = _attack(npc, strike), [feat for _, feat in npc.feats]
    extra = sum(feat.extra_shots if strike.missile else feat.extra_strikes for feat in feats)
    attacks = [replace(attack, times=1 + int(extra)) if extra else attack]
    if ceil(extra) > extra:
        attacks.append(replace(attack, only_in="even rounds"))
    if strike.missile:
        return Action(
            name=strike.name,
            timing="full",
            target=Target(range=strike.weapon.range),
            effects=tuple(attacks),
            uses=_SHOTS,
            recharge=Dice(bonus=2) if strike.weapon.slow else None,
            tags=("missile", EACH_FIGHT),
            note=_RANGE_NOTE,
        )
    hand_free = not (npc.kit.shield or strike.weapon.both_hands)
    if hand_free and any(feat.off_hand for feat in feats):
        light = [s for s in npc.strikes if s.weapon.size == "light" and not s.missile]
        others = [each for each in light if each is not strike]
        attacks += [
            replace(_attack(npc, each), bonus=each.bonus + _OFF_HAND) for each in others[:1]
        ]
    return Action(name=strike.name, effects=tuple(attacks))


_RANGE_NOTE = "-1 for each 10 ft."
