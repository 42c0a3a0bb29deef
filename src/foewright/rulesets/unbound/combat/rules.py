"""Action Points, active defenses, Vitality and Health, in place of the steps of `engine.hooks`.

The rules for creating creatures leave most of a fight open, so these are house rulings.
"""

from foewright.core.combat.actions import TOUCH
from foewright.core.combat.fighter import DOWN, UP, Fighter
from foewright.core.dice import Dice
from foewright.engine.access import cost_at, die, resource_at, roll, side_at
from foewright.engine.codes import DAMAGE_TAG, MELEE, NO_REACTIONS, Outcome, RollPurpose, game_tags
from foewright.engine.damage import deal_damage, hit_damage
from foewright.engine.distance import gap
from foewright.engine.protections import protection
from foewright.engine.rows import ActionRow, Battle, EffectRow
from foewright.engine.sides import listed_at
from foewright.rulesets.unbound.tables import FRENZY_TAG, HAZARDS, LONG_TAG, RUN_FEET, RUN_TAG

TAGS = (FRENZY_TAG, RUN_TAG, LONG_TAG, "piercing", "out of reach", *HAZARDS)
BITS = dict(zip(TAGS, game_tags(len(TAGS)), strict=True))
FRENZY, RUN, LONG, PIERCING, OUT_OF_REACH = game_tags(5)
BLINDED, DEAFENED = BITS["blinded"], BITS["deafened"]


class UnboundFighter(Fighter):
    """Its first resource is its Action Points."""

    max_health: int
    max_vitality: int
    passive_armor: int
    armored_defense: int
    #: Its better roll of Dodge and Block, which it makes only if it `defends`.
    defense: Dice
    defends: bool
    defense_cost: int
    #: The most Action Points that it keeps for that.
    most_kept: int
    #: How many attacks its enemies expect of it in a turn.
    attacks: int
    least_damage: int
    vitality_first: bool
    # What it adds to a defense roll with each attribute.
    save_str: int = 0
    save_end: int = 0
    save_dex: int = 0
    save_agl: int = 0
    save_int: int = 0
    save_cun: int = 0
    save_acu: int = 0
    save_wil: int = 0
    #: The tags of what it resists with advantage.
    advantage_against: int = 0
    advantage_beside_ally: bool = False
    #: What a Bloodied or Winded target takes off the cost of its attacks.
    frenzy_saving: int = 0
    spikes: int = 0
    blindsight: bool = False
    hears_to_see: bool = False
    never_heals: bool = False
    health: int = 0
    vitality: int = 0
    has_had_turn: bool = False


def enter(battle: Battle, me: UnboundFighter) -> None:
    me.health, me.vitality, me.has_had_turn = me.max_health, me.max_vitality, False


def start_of_turn(battle: Battle, me: UnboundFighter) -> None:
    me.has_had_turn = True


def wounds_of(me: UnboundFighter) -> tuple[int, int, int]:
    return me.max_health, me.max_health - me.health, me.max_vitality - me.vitality


def set_wounds(me: UnboundFighter, full: int, lost: int, reserve_lost: int) -> None:
    me.health = max(1, me.max_health - lost) if me.status == UP else 0
    me.vitality = max(0, me.max_vitality - reserve_lost)


def health(me: UnboundFighter) -> int:
    return me.health + me.vitality


def health_lost(me: UnboundFighter, reserve: bool) -> int:
    if reserve:
        return me.max_vitality - me.vitality
    return 0 if me.never_heals else me.max_health - me.health


def is_winded(me: UnboundFighter) -> bool:
    """A creature with no Vitality to lose is never Winded."""
    return me.vitality == 0 and me.max_vitality > 0


def is_bloodied(me: UnboundFighter) -> bool:
    return 2 * me.health <= me.max_health


def price(me: UnboundFighter, action: ActionRow, foe: UnboundFighter, amount: int) -> int:
    if action.tags & FRENZY and foe.id != me.id and (is_winded(foe) or is_bloodied(foe)):
        return max(1, amount - me.frenzy_saving)
    return amount


def holds_back(battle: Battle, me: UnboundFighter, action: ActionRow, foe: UnboundFighter) -> bool:
    """After its first action, it keeps enough to meet its share of attacks like this foe's."""
    points = resource_at(battle, me.first_resource)
    is_first = points.left == points.most
    if action.melee and foe.tags & OUT_OF_REACH and not me.flies:
        return True
    if action.tags & RUN:
        if battle.positions:
            return not is_first or gap(battle, me, foe) - action.range < RUN_FEET
        return not is_first or battle.round > 1
    cost = cost_at(battle, action.first_cost)
    if is_first or cost.resource != 0:
        return False
    allies = max(1, side_at(battle, me.side).listed)
    expected = (foe.attacks * side_at(battle, foe.side).listed + allies - 1) // allies
    kept = min(me.most_kept, expected * me.defense_cost)
    return points.left - price(me, action, foe, cost.amount) < kept


def hit_chance(battle: Battle, effect: EffectRow, foe: UnboundFighter) -> float:
    """Against Passive Armor. A Dodge or Block lowers the chance of all its attacks alike."""
    return min(max(21 + effect.bonus - foe.passive_armor, 0), 20) / 20


def strike(
    battle: Battle, me: UnboundFighter, effect: EffectRow, foe: UnboundFighter, bonus: int
) -> Outcome:
    """A Dodge or Block takes the place of Passive Armor if it is higher."""
    total = _attack_roll(battle, me, foe) + bonus
    defense = _active_defense(battle, foe)
    if total < foe.passive_armor:
        return Outcome.MISS
    if total < defense:
        return Outcome.STOPPED
    battle.margin = total - max(defense, foe.passive_armor)
    deal_damage(battle, me, foe, hit_damage(battle, me, effect, 1), effect.tags, effect.half_tags)
    if foe.spikes and effect.attack == MELEE and not effect.tags & LONG:
        deal_damage(battle, foe, me, foe.spikes, DAMAGE_TAG | PIERCING, 0)
    return Outcome.HIT


def _attack_roll(battle: Battle, me: UnboundFighter, foe: UnboundFighter) -> int:
    """Advantage is the better of two d20, and disadvantage the worse. Together they cancel."""
    d20 = die(battle, 20, RollPurpose.ATTACK)
    senses = me.blindsight and not (me.hears_to_see and me.tags & DEAFENED != 0)
    is_blind = me.tags & BLINDED != 0 and not senses
    has_help = me.advantage_beside_ally and _is_ally_beside(battle, me, foe)
    if is_blind == has_help:
        return d20
    other = die(battle, 20, RollPurpose.ATTACK)
    return max(d20, other) if has_help else min(d20, other)


def _is_ally_beside(battle: Battle, me: UnboundFighter, foe: UnboundFighter) -> bool:
    side = side_at(battle, me.side)
    for slot in range(side.listed):
        ally = listed_at(battle, side, slot)
        can_help = ally.id != me.id and ally.id != foe.id and ally.loses_turn < 100
        if can_help and gap(battle, ally, foe) <= TOUCH:
            return True
    return False


def _active_defense(battle: Battle, me: UnboundFighter) -> int:
    """Its Dodge or Block, paid for, or else its Passive Armor.

    Before its first turn it spends only what it would have kept, unless the GM made the attack.
    """
    points = resource_at(battle, me.first_resource)
    spare = points.left
    if not (me.has_had_turn or battle.named):
        spare -= points.most - me.most_kept
    can_react = me.status == UP and me.loses_turn < 100 and not me.flags & NO_REACTIONS
    if not (me.defends and can_react) or spare < me.defense_cost:
        return me.passive_armor
    points.left -= me.defense_cost
    return roll(battle, me.defense, RollPurpose.DEFENSE)


def protected(battle: Battle, who: UnboundFighter, damage: int, tags: int) -> int:
    """Armored Defense is one of its protections, and leaves at least `least_damage`."""
    if who.never_heals:
        who.temporary_hp = 0
    percent, less, _ = protection(battle, who, tags)
    if not (percent and damage):
        return 0
    return max(who.least_damage, damage * percent // 100 - less)


def harm(battle: Battle, who: UnboundFighter, damage: int, tags: int) -> None:
    absorbed = min(who.vitality, damage) if who.vitality_first else 0
    who.vitality -= absorbed
    who.health = max(0, who.health - (damage - absorbed))
    if who.health == 0 and who.status == UP:
        who.status = DOWN


def heal(battle: Battle, who: UnboundFighter, amount: int, reserve: bool) -> None:
    restored = min(amount, health_lost(who, reserve))
    if reserve:
        who.vitality += restored
    else:
        who.health += restored
    if who.health > 0:
        who.status = UP


def _save_bonus(who: UnboundFighter, save: int) -> int:
    """`save` is the attribute's place in `tables.SAVES`."""
    body = (who.save_str, who.save_end, who.save_dex, who.save_agl)
    mind = (who.save_int, who.save_cun, who.save_acu, who.save_wil)
    return (body + mind)[save]


def saves(battle: Battle, who: UnboundFighter, save: int, dc: int, bonus: int) -> bool:
    return die(battle, 20, RollPurpose.SAVE) + _save_bonus(who, save) + bonus >= dc


def has_advantage(who: UnboundFighter, tags: int) -> bool:
    return who.advantage_against & tags != 0


def save_chance(who: UnboundFighter, save: int, dc: int, bonus: int) -> float:
    return min(max(21 - dc + _save_bonus(who, save) + bonus, 0), 20) / 20
