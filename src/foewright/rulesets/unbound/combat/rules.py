"""Attacks by Action Points, active defenses, and Vitality and Health, on integers.

The game's combat chapter is not at hand, so these are house rulings that its options can change.
"""

from dataclasses import dataclass
from typing import NamedTuple

from foewright.core.combat.dice import DiceSource, RollPurpose, die, roll
from foewright.core.combat.rows import DOWN, UP, FighterState, Initiative, Outcome, Rules, Scene
from foewright.core.dice import Dice


@dataclass(kw_only=True, slots=True)
class Fighter(FighterState):
    """`defense` is its better roll of Dodge and Block, which it makes only if it `defends`.

    It keeps at most `most_kept` Action Points for that. Its enemies expect `attacks` of it a turn.
    """

    max_health: int
    max_vitality: int
    max_action_points: int
    passive_armor: int
    armored_defense: int
    defends: bool
    defense: Dice
    defense_cost: int
    most_kept: int
    attacks: int
    spikes: int
    least_damage: int
    vitality_first: bool
    health: int = 0
    vitality: int = 0
    action_points: int = 0


class Blow(NamedTuple):
    """`frenzy_cost` is its cost against a target that is Bloodied or Winded."""

    bonus: int
    damage: Dice
    cost: int
    frenzy_cost: int
    advantage_beside_ally: bool
    in_reach: bool


def attack_outcome(total: int, passive_armor: int, defense_roll: int) -> Outcome:
    """A Dodge or Block takes the place of Passive Armor if it is higher."""
    if total < passive_armor:
        return Outcome.MISS
    return Outcome.STOPPED if total < defense_roll else Outcome.HIT


def is_winded(me: Fighter) -> bool:
    """A creature with no Vitality to lose is never Winded."""
    return me.vitality == 0 and me.max_vitality > 0


def is_bloodied(me: Fighter) -> bool:
    return 2 * me.health <= me.max_health


def cost_against(blow: Blow, foe: Fighter) -> int:
    return blow.frenzy_cost if is_winded(foe) or is_bloodied(foe) else blow.cost


def kept_for_defense(me: Fighter, foe: Fighter, scene: Scene) -> int:
    """Enough for its share of the attacks of enemies like this one, up to its limit."""
    expected = (foe.attacks * scene.enemies + scene.allies - 1) // scene.allies
    return min(me.most_kept, expected * me.defense_cost)


def take_damage(me: Fighter, damage: int) -> None:
    through = max(me.least_damage, damage - me.armored_defense)
    absorbed = min(me.vitality, through) if me.vitality_first else 0
    me.vitality -= absorbed
    me.health = max(0, me.health - (through - absorbed))
    if me.health == 0:
        me.status = DOWN


def enter(me: Fighter, cup: DiceSource) -> None:
    me.health, me.vitality, me.action_points = me.max_health, me.max_vitality, me.most_kept
    me.status = UP


def health(me: Fighter) -> int:
    return me.health + me.vitality


def begin_turn(me: Fighter, cup: DiceSource) -> None:
    me.action_points = me.max_action_points


def ready(me: Fighter, blow: Blow, foe: Fighter, scene: Scene) -> bool:
    """It keeps nothing back from its first attack of a turn."""
    first = me.action_points == me.max_action_points
    kept = 0 if first else kept_for_defense(me, foe, scene)
    return me.action_points - cost_against(blow, foe) >= kept


def strike(me: Fighter, blow: Blow, foe: Fighter, scene: Scene, cup: DiceSource) -> Outcome:
    me.action_points = max(0, me.action_points - cost_against(blow, foe))
    d20 = die(cup, 20, RollPurpose.ATTACK)
    if blow.advantage_beside_ally and scene.allies > 1:
        d20 = max(d20, die(cup, 20, RollPurpose.ATTACK))
    defense = foe.passive_armor
    if foe.defends and foe.action_points >= foe.defense_cost:
        foe.action_points -= foe.defense_cost
        defense = roll(cup, foe.defense, RollPurpose.DEFENCE)
    outcome = attack_outcome(d20 + blow.bonus, foe.passive_armor, defense)
    if outcome == Outcome.HIT:
        harm(blow, foe, roll(cup, blow.damage, RollPurpose.DAMAGE), cup)
        if blow.in_reach and foe.spikes:
            take_damage(me, foe.spikes)
    return outcome


def harm(blow: Blow, foe: Fighter, damage: int, cup: DiceSource) -> None:
    take_damage(foe, damage)


RULES = Rules(
    initiative=Initiative(20),
    enter=enter,
    health=health,
    strike=strike,
    harm=harm,
    ready=ready,
    begin_turn=begin_turn,
)
