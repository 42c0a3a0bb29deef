"""Target 20, critical hits, death saves and morale, on integers."""

from dataclasses import dataclass
from typing import NamedTuple

from foewright.core.combat.dice import DiceSource, RollPurpose, die, roll, roll_damage
from foewright.core.combat.rows import (
    DEAD,
    DOWN,
    UP,
    FighterState,
    Initiative,
    Losses,
    Morale,
    MoraleResult,
    Outcome,
    Rules,
    Scene,
    damage_rolls,
)
from foewright.core.dice import Dice
from foewright.rulesets.oed.combat.morale import (
    FIGHT_TO_DEATH,
    holds,
    left_alone,
    lost_a_third,
    table_row,
)

TARGET = 20
HELMET_IN_6 = 3
#: The rounds in which an attack is made, as bits for the odd and the even ones.
NEVER, EVEN_ROUNDS, ODD_ROUNDS, EVERY_ROUND = range(4)


@dataclass(kw_only=True, slots=True)
class Fighter(FighterState):
    """It rolls its `death_save` at 0 hp if it `saves_at_zero`."""

    hit_dice: Dice
    ac: int
    helmet: bool
    saves_at_zero: bool
    death_save: int
    morale: int
    fearless: bool
    hp: int = 0


class Blow(NamedTuple):
    """It hits on a d20 of `needed` or more."""

    needed: int
    damage: Dice
    criticals: bool
    rounds: int


def number_needed(bonus: int, ac: int, criticals: bool) -> int:
    """A natural 20 always hits. With criticals, a natural 1 always misses."""
    return min(max(TARGET - bonus - ac, 2 if criticals else 1), 20)


def attack_outcome(d20: int, needed: int, criticals: bool) -> Outcome:
    if criticals and d20 == 20:
        return Outcome.CRITICAL
    return Outcome.HIT if d20 >= needed else Outcome.MISS


def helmet_holds(d6: int) -> bool:
    return d6 <= HELMET_IN_6


def after_death_save(d20: int, bonus: int) -> int:
    """Helpless but stable on a success, and dead on a failure."""
    return DOWN if d20 + bonus >= TARGET else DEAD


def morale_due(losses: Losses) -> bool:
    size, before, standing, leader_fell = losses
    a_third = lost_a_third(standing, size) and not lost_a_third(before, size)
    return a_third or leader_fell or left_alone(standing, size)


def nerve(two_d6: int, bonus: int) -> MoraleResult:
    row = table_row(two_d6 + bonus)
    if row == FIGHT_TO_DEATH:
        return MoraleResult.UNSHAKABLE
    return MoraleResult.HOLDS if holds(row) else MoraleResult.BREAKS


def enter(me: Fighter, cup: DiceSource) -> None:
    me.hp = max(1, roll(cup, me.hit_dice, RollPurpose.HIT_POINTS))
    me.status = UP


def health(me: Fighter) -> int:
    return me.hp


def ready(me: Fighter, blow: Blow, foe: Fighter, scene: Scene) -> bool:
    return blow.rounds >> (scene.round & 1) & 1 == 1


def strike(me: Fighter, blow: Blow, foe: Fighter, scene: Scene, cup: DiceSource) -> Outcome:
    outcome = attack_outcome(die(cup, 20, RollPurpose.ATTACK), blow.needed, blow.criticals)
    if outcome == Outcome.CRITICAL and foe.helmet and helmet_holds(die(cup, 6, RollPurpose.HELMET)):
        outcome = Outcome.HIT
    harm(blow, foe, roll_damage(cup, damage_rolls(outcome), blow.damage, 1), cup)
    return outcome


def harm(blow: Blow, foe: Fighter, damage: int, cup: DiceSource) -> None:
    foe.hp = max(0, foe.hp - damage)
    if foe.hp == 0:
        foe.status = DEAD
        if foe.saves_at_zero:
            foe.status = after_death_save(die(cup, 20, RollPurpose.SAVE), foe.death_save)


def check_morale(leader: Fighter, losses: Losses, cup: DiceSource) -> MoraleResult:
    if leader.fearless:
        return MoraleResult.HOLDS
    return nerve(die(cup, 6, RollPurpose.MORALE) + die(cup, 6, RollPurpose.MORALE), leader.morale)


RULES = Rules(
    initiative=Initiative(6, by_side=True, party_takes_ties=True),
    enter=enter,
    health=health,
    strike=strike,
    harm=harm,
    ready=ready,
    morale=Morale(morale_due, check_morale),
)
