"""Attacks, defences, Wounds, Kills and Regeneration, on integers."""

from dataclasses import dataclass
from typing import NamedTuple

from foewright.core.combat.dice import DiceSource, RollPurpose, die, roll
from foewright.core.combat.rows import DOWN, UP, FighterState, Initiative, Outcome, Rules, Scene
from foewright.core.dice import Dice
from foewright.rulesets.semiautomagic.combat.wounds import KILL, NOTHING, hit_outcome


@dataclass(kw_only=True, slots=True)
class Fighter(FighterState):
    """Each wound takes `wound_penalty` off both Toughness numbers. `lasting` ones do not heal."""

    toughness: int
    min_toughness: int
    target: int
    defence: int
    max_defences: int
    regeneration: int
    wound_penalty: int
    wounds: int = 0
    lasting: int = 0
    defences: int = 0


class Blow(NamedTuple):
    """It is `resisted` if it misses a condition of the target's Invulnerable."""

    bonus: int
    damage: Dice
    defence_dc: int
    immune: bool
    resisted: bool
    regenerates: bool


def succeeds(d6: int, bonus: int, number: int) -> bool:
    return d6 + bonus >= number


def enter(me: Fighter, cup: DiceSource) -> None:
    me.wounds = me.lasting = 0
    me.defences, me.status = me.max_defences, UP


def health(me: Fighter) -> int:
    return me.toughness - me.wounds


def begin_turn(me: Fighter, cup: DiceSource) -> None:
    me.defences = me.max_defences
    me.wounds = max(me.lasting, me.wounds - me.regeneration)


def strike(me: Fighter, blow: Blow, foe: Fighter, scene: Scene, cup: DiceSource) -> Outcome:
    if not succeeds(die(cup, 6, RollPurpose.ATTACK), blow.bonus, foe.target):
        return Outcome.MISS
    if foe.defences and not blow.immune:
        foe.defences -= 1
        if succeeds(die(cup, 6, RollPurpose.DEFENCE), foe.defence, blow.defence_dc):
            return Outcome.STOPPED
    harm(blow, foe, roll(cup, blow.damage, RollPurpose.DAMAGE), cup)
    return Outcome.HIT


def harm(blow: Blow, foe: Fighter, damage: int, cup: DiceSource) -> None:
    worn = foe.wounds * foe.wound_penalty
    outcome = hit_outcome(
        damage, foe.toughness - worn, foe.min_toughness - worn, blow.immune, blow.resisted
    )
    if outcome != NOTHING:
        foe.wounds += 1
        foe.lasting += not blow.regenerates
    if outcome == KILL:
        foe.status = DOWN


RULES = Rules(
    initiative=Initiative(6),
    enter=enter,
    health=health,
    strike=strike,
    harm=harm,
    begin_turn=begin_turn,
)
