"""Attacks, criticals, damage through defenses, Stamina, healing and breath, on integers."""

from dataclasses import dataclass
from typing import NamedTuple

from foewright.core.combat.dice import DiceSource, RollPurpose, die, roll, roll_damage
from foewright.core.combat.rows import (
    DEAD,
    DOWN,
    UP,
    Area,
    FighterState,
    Initiative,
    Outcome,
    Rules,
    Scene,
    damage_rolls,
)
from foewright.core.dice import Dice


@dataclass(kw_only=True, slots=True)
class Fighter(FighterState):
    """A `character` at 0 HP is dying and not dead. `recharge` is the turns until it can breathe.

    Its regeneration is `suppressed` for a turn by the right damage. Standing at 0 HP is ferocity.
    """

    max_hp: int
    max_stamina: int
    eac: int
    kac: int
    reflex: int
    character: bool
    fast_healing: int = 0
    regeneration: int = 0
    ferocity: bool = False
    evasion: bool = False
    hp: int = 0
    stamina: int = 0
    recharge: int = 0
    suppressed: bool = False


class Blow(NamedTuple):
    """The target takes `percent` of the damage, less `reduction`. If it is `split` between two
    types, the second half meets `other_percent` and `other_reduction`.

    An `automatic` one needs no roll. An `area` allows Reflex `dc` for half, and must `recharge`.
    """

    bonus: int
    damage: Dice
    against_eac: bool
    automatic: bool
    criticals: bool
    percent: int
    reduction: int
    split: bool
    other_percent: int
    other_reduction: int
    suppresses: bool
    area: bool
    dc: int
    recharge: Dice


def succeeds(d20: int, bonus: int, number: int) -> bool:
    """An attack or a save: a natural 1 fails and a natural 20 does not."""
    return (d20 == 20) | ((d20 > 1) & (d20 + bonus >= number))


def attack_outcome(d20: int, bonus: int, ac: int) -> Outcome:
    """A natural 20 is critical only if its total reaches the AC as well."""
    if not succeeds(d20, bonus, ac):
        return Outcome.MISS
    return Outcome.CRITICAL if d20 == 20 and d20 + bonus >= ac else Outcome.HIT


def damage_through(blow: Blow, damage: int) -> int:
    """What is left after immunity, vulnerability, DR and resistance."""
    other = damage // 2 if blow.split else 0
    first = max(0, (damage - other) * blow.percent // 100 - blow.reduction)
    return first + max(0, other * blow.other_percent // 100 - blow.other_reduction)


def after_save(damage: int, saved: bool, evasion: bool) -> int:
    if not saved:
        return damage
    return 0 if evasion else damage // 2


def enter(me: Fighter, cup: DiceSource) -> None:
    me.hp, me.stamina, me.recharge = me.max_hp, me.max_stamina, 0
    me.suppressed, me.status = False, UP


def health(me: Fighter) -> int:
    return me.hp + me.stamina


def begin_turn(me: Fighter, cup: DiceSource) -> None:
    if me.hp > 0:
        me.hp = min(me.max_hp, me.hp + me.fast_healing + (0 if me.suppressed else me.regeneration))
    me.suppressed = False
    me.recharge = max(0, me.recharge - 1)


def end_turn(me: Fighter, cup: DiceSource) -> None:
    if me.hp == 0 and me.status == UP:
        me.status = DOWN if me.character else DEAD


def ready(me: Fighter, blow: Blow, foe: Fighter, scene: Scene) -> bool:
    return not (blow.area and me.recharge)


def strike(me: Fighter, blow: Blow, foe: Fighter, scene: Scene, cup: DiceSource) -> Outcome:
    outcome = Outcome.HIT
    if not blow.automatic:
        ac = foe.eac if blow.against_eac else foe.kac
        outcome = attack_outcome(die(cup, 20, RollPurpose.ATTACK), blow.bonus, ac)
    if outcome == Outcome.CRITICAL and not blow.criticals:
        outcome = Outcome.HIT
    harm(blow, foe, roll_damage(cup, damage_rolls(outcome), blow.damage, 1), cup)
    return outcome


def harm(blow: Blow, foe: Fighter, damage: int, cup: DiceSource) -> None:
    """Stamina goes first. A character dies if as much as its full HP is left over at 0."""
    through = damage_through(blow, damage)
    if through == 0:
        return
    foe.suppressed |= blow.suppresses
    absorbed = min(foe.stamina, through)
    foe.stamina -= absorbed
    left_over = through - absorbed - foe.hp
    fights_on = foe.ferocity and foe.hp > 0
    foe.hp = max(0, -left_over)
    if foe.hp == 0 and not fights_on:
        foe.status = DOWN if foe.character and left_over < foe.max_hp else DEAD


def unleash(me: Fighter, blow: Blow, cup: DiceSource) -> int:
    me.recharge = roll(cup, blow.recharge, RollPurpose.RECHARGE)
    return roll_damage(cup, 1, blow.damage, 1)


def catch(blow: Blow, foe: Fighter, damage: int, cup: DiceSource) -> None:
    saved = succeeds(die(cup, 20, RollPurpose.SAVE), foe.reflex, blow.dc)
    harm(blow, foe, after_save(damage, saved, foe.evasion), cup)


RULES = Rules(
    initiative=Initiative(20),
    enter=enter,
    health=health,
    strike=strike,
    harm=harm,
    ready=ready,
    begin_turn=begin_turn,
    end_turn=end_turn,
    area=Area(unleash, catch),
)
