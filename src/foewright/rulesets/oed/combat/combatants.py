"""Members and NPCs as the combat rules see them."""

from dataclasses import dataclass, replace
from math import ceil

from foewright.core.combat.members import given, or_default
from foewright.core.combat.protocol import Combatant, CombatWeapon, Routine, Track
from foewright.core.dice import Dice
from foewright.core.words import signed
from foewright.rulesets.oed.combat.numbers import OedFightOptions, OedNumbers
from foewright.rulesets.oed.combat.rules import EVEN_ROUNDS, EVERY_ROUND, ODD_ROUNDS, Fighter
from foewright.rulesets.oed.creature import OedCreature, Strike
from foewright.rulesets.oed.tables import SAVES

_TWO_WEAPONS = "Two-Weapon Fighting"
_OFF_HAND = -2


@dataclass(frozen=True, kw_only=True)
class OedWeapon(CombatWeapon):
    """`type` is `axe`, `club` and so on. One that `sweeps` is only for foes of 1 Hit Die."""

    type: str = ""
    rounds: int = EVERY_ROUND
    sweeps: bool = False


@dataclass(frozen=True, kw_only=True)
class OedCombatant(Combatant[Fighter, OedWeapon]):
    """`armor` is the AC that it has from armor or hide, which axes and clubs ask about."""

    armor: int
    one_hit_die: bool


def from_numbers(typed: OedNumbers, in_party: bool, options: OedFightOptions) -> OedCombatant:
    numbers = typed.filled_in()
    level, ac, hp = numbers.rating(), given(numbers.ac), given(numbers.hp)
    weapon = OedWeapon(name="attack", bonus=given(numbers.attack), damage=given(numbers.damage))
    # House ruling: a character of no stated class is a fighter if it attacks as well as one.
    fights_well = in_party and not numbers.class_ and weapon.bonus >= (level or 0)
    sweeps = options.sweep and or_default(numbers.sweep, numbers.class_ == "fighter" or fights_well)
    body = Fighter(
        hit_dice=hp,
        ac=ac,
        helmet=bool(numbers.helmet),
        saves_at_zero=in_party and options.death_saves,
        death_save=(level or 0) + SAVES["death"],
        morale=or_default(numbers.morale, level or 0),
        fearless=numbers.fearless,
    )
    usual = Routine("attack", (weapon,) * numbers.attacks)
    attacks = f"{numbers.attacks} attacks" if numbers.attacks > 1 else "attack"
    return OedCombatant(
        body=body,
        routines=(usual, *_sweep(weapon, (level or 0) if sweeps else 0)),
        summary=f"AC {ac}, hp {hp}, {attacks} {signed(weapon.bonus)} ({weapon.damage})",
        tracks=(Track("HP", "hp", hp),),
        rank=level or 0,
        armor=ac,
        one_hit_die=level is not None and level <= 1,
        unmodelled={"wizard": ("spells",), "thief": ("backstab",)}.get(numbers.class_ or "", ()),
    )


def from_npc(npc: OedCreature, in_party: bool, options: OedFightOptions) -> OedCombatant:
    hp = Dice(bonus=npc["hp"])
    body = Fighter(
        hit_dice=hp,
        ac=npc["ac"],
        helmet=npc.kit.helmet,
        saves_at_zero=in_party and options.death_saves,
        death_save=npc["save_death"],
        morale=npc["morale"],
        fearless=False,
    )
    melee = [strike for strike in npc.strikes if not strike.missile]
    routines = [_routine(npc, strike) for strike in melee or npc.strikes]
    levels = npc.levels.get("fighter", 0) if options.sweep else 0
    routines += [each for strike in melee for each in _sweep(_weapon(strike), levels)]
    usual = (melee or npc.strikes)[:1]
    attacks = [f"attack {signed(each.bonus)} ({each.name}, {each.damage})" for each in usual]
    return OedCombatant(
        body=body,
        routines=tuple(routines),
        summary=", ".join([f"AC {body.ac}", f"hp {hp}", *attacks]),
        tracks=(Track("HP", "hp", hp),),
        rank=npc["level"],
        armor=npc.kit.armor.ac,
        one_hit_die=npc["level"] <= 1,
        unmodelled=_unmodelled(npc, bool(melee)),
    )


def _weapon(strike: Strike) -> OedWeapon:
    return OedWeapon(
        name=strike.name,
        bonus=strike.bonus,
        damage=strike.damage,
        type=strike.weapon.type,
        rounds=ODD_ROUNDS if strike.weapon.slow else EVERY_ROUND,
    )


def _routine(npc: OedCreature, strike: Strike) -> Routine[OedWeapon]:
    """A weapon's attack, and those that feats add to it."""
    weapon, feats = _weapon(strike), [feat for _, feat in npc.feats]
    extra = sum(feat.extra_shots if strike.missile else feat.extra_strikes for feat in feats)
    weapons = [weapon] * (1 + int(extra))
    if ceil(extra) > extra:
        weapons.append(replace(weapon, rounds=EVEN_ROUNDS))
    hand_free = not (npc.kit.shield or strike.missile or strike.weapon.both_hands)
    if hand_free and any(feat.name == _TWO_WEAPONS for feat in feats):
        light = [s for s in npc.strikes if s.weapon.size == "light" and not s.missile]
        others = [_weapon(each) for each in light if each is not strike]
        weapons += [replace(each, bonus=each.bonus + _OFF_HAND) for each in others[:1]]
    return Routine(strike.name, tuple(weapons))


def _sweep(weapon: OedWeapon, levels: int) -> list[Routine[OedWeapon]]:
    sweeping = replace(weapon, sweeps=True)
    return [Routine(f"sweep ({weapon.name})", (sweeping,) * levels)] if levels > 1 else []


def _unmodelled(npc: OedCreature, in_melee: bool) -> tuple[str, ...]:
    feats = [
        name
        for name, feat in npc.feats
        if not (feat.strength or feat.hp_a_level or feat.save_death or feat.weapon_bonus)
        and not (feat.extra_strikes or feat.extra_shots or feat.name == _TWO_WEAPONS)
    ]
    magic = [
        str(item)
        for item in npc.kit.magic
        if item.powers or (item.entry and not (item.entry.ac or item.entry.saves))
    ]
    missiles = [strike.name for strike in npc.strikes if strike.missile and in_melee]
    backstab = ["backstab"] if "thief" in npc.levels else []
    return (*feats, *backstab, *(spell.name for spell in npc.memorized), *magic, *missiles)
