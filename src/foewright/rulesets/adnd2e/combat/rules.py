"""THAC0, critical damage, regeneration and morale, on integers."""

from dataclasses import dataclass
from typing import NamedTuple

from foewright.core.combat.dice import DiceSource, RollPurpose, die, roll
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
)
from foewright.core.dice import Dice
from foewright.rulesets.adnd2e.combat.hits import (
    CRITICAL,
    HIT,
    MISS,
    attack_outcome,
    damage_multiplier,
)

DEATH_AT = -10


@dataclass(kw_only=True, slots=True)
class Fighter(FighterState):
    hit_dice: Dice
    ac: int
    morale: int
    regeneration: int
    max_hp: int = 0
    hp: int = 0


class Blow(NamedTuple):
    """A critical hit multiplies `dice` and not `damage_bonus`, and rolls `severity` if `charted`.

    It is `harmless` to a target that its type or its lack of magic cannot hurt.
    """

    thac0: int
    bonus: int
    dice: Dice
    damage_bonus: int
    criticals: bool
    charted: bool
    severity: Dice
    harmless: bool
    even_rounds_only: bool


def quarters_lost(standing: int, size: int) -> int:
    """0, 1 from a quarter lost, and 2 from half."""
    return min(2, 4 * (size - standing) // size)


def morale_due(losses: Losses) -> bool:
    size, before, standing, leader_fell = losses
    return leader_fell or quarters_lost(standing, size) > quarters_lost(before, size)


def morale_modifier(losses: Losses) -> int:
    """-2 at a quarter lost or -4 at half, and -4 as the strongest ally falls."""
    return -2 * quarters_lost(losses.standing, losses.size) - 4 * losses.leader_fell


def nerve(two_d10: int, rating: int) -> MoraleResult:
    return MoraleResult.HOLDS if two_d10 <= rating else MoraleResult.BREAKS


def enter(me: Fighter, cup: DiceSource) -> None:
    me.hp = me.max_hp = max(1, roll(cup, me.hit_dice, RollPurpose.HIT_POINTS))
    me.status = UP


def health(me: Fighter) -> int:
    return max(0, me.hp)


def begin_turn(me: Fighter, cup: DiceSource) -> None:
    me.hp = min(me.max_hp, me.hp + me.regeneration)


def ready(me: Fighter, blow: Blow, foe: Fighter, scene: Scene) -> bool:
    return not (blow.even_rounds_only and scene.round & 1)


def strike(me: Fighter, blow: Blow, foe: Fighter, scene: Scene, cup: DiceSource) -> Outcome:
    outcome = attack_outcome(die(cup, 20, RollPurpose.ATTACK), blow.bonus, blow.thac0, foe.ac)
    if outcome == MISS:
        return Outcome.MISS
    critical = outcome == CRITICAL and blow.criticals
    severity = roll(cup, blow.severity, RollPurpose.SEVERITY) if critical and blow.charted else 0
    damage = blow.damage_bonus
    for _ in range(damage_multiplier(CRITICAL if critical else HIT, severity, 1)):
        damage += roll(cup, blow.dice, RollPurpose.DAMAGE)
    harm(blow, foe, max(1, damage), cup)
    return Outcome.CRITICAL if critical else Outcome.HIT


def harm(blow: Blow, foe: Fighter, damage: int, cup: DiceSource) -> None:
    if not blow.harmless:
        foe.hp -= damage
    if foe.hp <= 0:
        foe.status = DEAD if foe.hp <= DEATH_AT else DOWN


def check_morale(leader: Fighter, losses: Losses, cup: DiceSource) -> MoraleResult:
    two_d10 = die(cup, 10, RollPurpose.MORALE) + die(cup, 10, RollPurpose.MORALE)
    return nerve(two_d10, leader.morale + morale_modifier(losses))


RULES = Rules(
    initiative=Initiative(10, by_side=True, each_round=True, low_first=True),
    enter=enter,
    health=health,
    strike=strike,
    harm=harm,
    ready=ready,
    begin_turn=begin_turn,
    morale=Morale(morale_due, check_morale),
)
