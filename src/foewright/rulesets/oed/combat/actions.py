"""All that an OED creature can do in a fight, as data."""

from collections.abc import Iterator
from dataclasses import replace
from math import ceil

from foewright.core.combat.actions import Action, Effect, Target
from foewright.rulesets.oed.creature import OedCreature, Strike

TWO_WEAPONS = "Two-Weapon Fighting"
_OFF_HAND = -2
SWEEP = "sweep"


def actions_of(npc: OedCreature) -> tuple[Action, ...]:
    melee = [strike for strike in npc.strikes if not strike.missile]
    missiles = [strike for strike in npc.strikes if strike.missile]
    levels = npc.levels.get("fighter", 0)
    bonus = npc["attack"]
    return (
        *(_weapon_action(npc, strike) for strike in (*melee, *missiles)),
        *(sweep for strike in melee for sweep in sweeps(_attack(strike), levels)),
        *(each.filled(level=npc["level"], bonus=bonus) for each in npc.recipe.actions),
    )


def sweeps(attack: Effect, levels: int) -> Iterator[Action]:
    """A fighter attacks foes of 1 Hit Die once for each level."""
    if levels > 1:
        many = replace(attack, times=levels, up_to_level=1)
        yield Action(name=f"{SWEEP} ({attack.name})", effects=(many,), tags=(SWEEP,))


def _attack(strike: Strike) -> Effect:
    return Effect(
        name=strike.name,
        attack="ranged" if strike.missile else "melee",
        bonus=strike.bonus,
        damage=strike.damage,
        tags=(strike.weapon.type,) if strike.weapon.type in ("axe", "club") else (),
        only_in="odd rounds" if strike.weapon.slow else None,
    )


def _weapon_action(npc: OedCreature, strike: Strike) -> Action:
    """A weapon's attack, and those that feats add to it."""
    attack, feats = _attack(strike), [feat for _, feat in npc.feats]
    extra = sum(feat.extra_shots if strike.missile else feat.extra_strikes for feat in feats)
    attacks = [replace(attack, times=1 + int(extra))]
    if ceil(extra) > extra:
        attacks.append(replace(attack, only_in="even rounds"))
    hand_free = not (npc.kit.shield or strike.missile or strike.weapon.both_hands)
    if hand_free and any(feat.name == TWO_WEAPONS for feat in feats):
        light = [s for s in npc.strikes if s.weapon.size == "light" and not s.missile]
        others = [each for each in light if each is not strike]
        attacks += [replace(_attack(each), bonus=each.bonus + _OFF_HAND) for each in others[:1]]
    target = Target(range=strike.weapon.range) if strike.missile else Target()
    return Action(name=strike.name, target=target, effects=tuple(attacks))
