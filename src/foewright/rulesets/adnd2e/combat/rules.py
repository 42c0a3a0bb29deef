"""Hit points, regeneration, saves, spells and morale. Each replaces a function of `engine.hooks`,
as do those that come from `attacks` and `specials`."""

from foewright.core.combat.fighter import DEAD, DOWN, FLED, NONE, UP, WITHDREW, Losses
from foewright.engine.access import (
    ATTACKS_ONLY,
    action_at,
    detail,
    die,
    effect_at,
    roll,
    tell,
    waits,
)
from foewright.engine.codes import SPELL_TAG, Due, Event, RollPurpose
from foewright.engine.conditions import place_of
from foewright.engine.costs import USABLE, can_use
from foewright.engine.rows import ActionRow, Battle
from foewright.rulesets.adnd2e.combat.attacks import hit_chance, strike, use_skin
from foewright.rulesets.adnd2e.combat.injuries import A_CURE, ease_bleeding, end_if_present
from foewright.rulesets.adnd2e.combat.specials import declines, special, special_condition
from foewright.rulesets.adnd2e.combat.state import (
    ACID,
    CASTING_TIME,
    FIRE,
    GROUNDED,
    MAGIC_ARMOR,
    MASSIVE_DAMAGE,
    MINOR,
    SHOCK,
    WARD,
    Adnd2eFighter,
)
from foewright.rulesets.adnd2e.tables.casting import WHOLE_ROUND

__all__ = ["declines", "hit_chance", "special", "special_condition", "strike"]

DEATH_AT = -10
MASSIVE_FROM = 50
#: A side that fails its morale by no more than this withdraws in good order.
NARROW_FAILURE = 2
#: A delay that is later than the slowest weapon on the worst roll.
_AFTER_ALL = 30


def enter(battle: Battle, me: Adnd2eFighter) -> None:
    me.hp = me.max_hp = max(1, roll(battle, me.hit_dice, RollPurpose.HIT_POINTS))
    if not ATTACKS_ONLY:
        me.lasting = me.regained = me.wounded_in = me.acted_in = me.bled_in = me.jolted_in = 0
        me.images = me.skins = me.clawed_in = me.rolled_in = 0
        me.ward_ac = 10


def health(me: Adnd2eFighter) -> int:
    return max(0, me.hp)


def health_lost(me: Adnd2eFighter, reserve: bool) -> int:
    return 0 if reserve else me.max_hp - me.hp


def harm(battle: Battle, who: Adnd2eFighter, damage: int, tags: int) -> None:
    """It is down at 0 hp and dead at -10. Only fire or acid kills a creature that regenerates."""
    if damage <= 0:
        return
    who.hp -= damage
    burns = tags & (FIRE | ACID) != 0
    if not ATTACKS_ONLY:
        _note_wound(battle, who, damage, tags, burns)
    if who.hp <= 0:
        who.status = DEAD if who.hp <= DEATH_AT and (burns or not who.regeneration) else DOWN
    is_massive = damage >= MASSIVE_FROM and tags != 0 and who.massive_damage and who.status <= DOWN
    if is_massive and not waits(battle, Due.RULE, who.id, MASSIVE_DAMAGE, 1):
        due_rule(battle, who, MASSIVE_DAMAGE)


def _note_wound(battle: Battle, who: Adnd2eFighter, damage: int, tags: int, burns: bool) -> None:
    who.wounded_in = who.wounded_in or battle.round
    if burns and who.regeneration:
        who.lasting += damage
    if tags:  # bleeding has none, and spoils no spell
        who.jolted_in = battle.round
    if tags & SPELL_TAG:
        use_skin(battle, who)
    if who.tags & WARD:
        who.ward_points -= damage
        if who.ward_points < 0:
            end_if_present(battle, who, MAGIC_ARMOR)


def due_rule(battle: Battle, who: Adnd2eFighter, rule: int) -> None:
    """The save against death for 50 damage or more at once."""
    if who.status <= DOWN and die(battle, 20, RollPurpose.SAVE) < who.save_death:
        who.status = DEAD
        tell(battle, Event.NOTE, who.id, SHOCK, 0)


def heal(battle: Battle, who: Adnd2eFighter, amount: int, reserve: bool) -> None:
    """Healing in a fight is magic, which eases bleeding as well."""
    if reserve:
        return
    who.hp = min(who.max_hp, who.hp + amount)
    who.lasting = min(who.lasting, who.max_hp - who.hp)
    if who.hp > 0:
        who.status = UP
    if who.conditions:
        ease_bleeding(battle, who, amount)


def start_of_turn(battle: Battle, me: Adnd2eFighter) -> None:
    if ATTACKS_ONLY:
        return
    me.acted_in = battle.round
    if me.regeneration:
        _regenerate(battle, me)
    # Minor bleeding is due only once in 50 rounds, but below 0 hp it costs 1 in each.
    if me.hp < 0 and me.conditions and place_of(battle, me, MINOR) != NONE:
        me.bled_in = battle.round
        harm(battle, me, 1, 0)


def _regenerate(battle: Battle, me: Adnd2eFighter) -> None:
    """Each 5 points that it regains ease its bleeding by a step."""
    if battle.round < me.wounded_in + me.regeneration_delay:
        return
    points = max(0, min(me.regeneration, me.max_hp - me.lasting - me.hp))
    me.hp += points
    me.regained = me.regained + points if me.conditions else 0
    if me.regained >= A_CURE:
        ease_bleeding(battle, me, me.regained - me.regained % A_CURE)
        me.regained %= A_CURE


def end_of_turn(battle: Battle, me: Adnd2eFighter) -> None:
    """House ruling: one that has regenerated past 0 hp spends that turn getting up."""
    if me.regeneration and me.status == DOWN and me.hp > 0:
        me.status = UP
    if not ATTACKS_ONLY and me.aloft and place_of(battle, me, GROUNDED) != NONE:
        me.aloft = False


def save_number(who: Adnd2eFighter, save: int) -> int:
    return (who.save_death, who.save_wand, who.save_petrification, who.save_breath, who.save_spell)[
        save
    ]


def saves(battle: Battle, who: Adnd2eFighter, save: int, dc: int, bonus: int) -> bool:
    saved = die(battle, 20, RollPurpose.SAVE) + bonus >= save_number(who, save)
    if not saved:
        who.jolted_in = battle.round
    return saved


def save_chance(who: Adnd2eFighter, save: int, dc: int, bonus: int) -> float:
    return min(max(21 - save_number(who, save) + bonus, 0), 20) / 20


def resists_magic(battle: Battle, action: ActionRow, foe: Adnd2eFighter) -> bool:
    return die(battle, 100, RollPurpose.RESISTANCE) <= foe.magic_resistance


def resist_chance(action: ActionRow, foe: Adnd2eFighter) -> float:
    return min(foe.magic_resistance, 100) / 100


def is_spoiled(battle: Battle, me: Adnd2eFighter, action: ActionRow, hurt_just_now: bool) -> bool:
    """A spell is lost if its caster was hit, or failed a save, earlier in the round."""
    return action.tags & SPELL_TAG != 0 and me.jolted_in == battle.round


def delay(battle: Battle, me: Adnd2eFighter) -> int:
    """House ruling: a caster goes at the time of the highest spell that it could cast.

    Its spells are listed from the lowest level up.
    """
    time = me.weapon_speed
    for index in range(me.first_action, me.first_triggered):
        action = action_at(battle, index)
        if action.tags & SPELL_TAG and can_use(battle, me, action, me) == USABLE:
            time = detail(battle, effect_at(battle, action.first_effect), CASTING_TIME)
            time = _AFTER_ALL if time >= WHOLE_ROUND else time
    return time


def quarters_lost(standing: int, size: int) -> int:
    """0, 1 from a quarter lost, and 2 from half."""
    return min(2, 4 * (size - standing) // size)


def morale_due(losses: Losses) -> bool:
    size, before, standing, leader_fell = losses
    return leader_fell or quarters_lost(standing, size) > quarters_lost(before, size)


def morale_needed(leader: Adnd2eFighter, losses: Losses, modifier: int) -> int:
    """-2 at a quarter lost or -4 at half, and -4 as the strongest ally falls."""
    lost = quarters_lost(losses.standing, losses.size)
    return leader.morale + modifier - 2 * lost - 4 * losses.leader_fell


def morale_result(leader: Adnd2eFighter, losses: Losses, roll: int, modifier: int) -> int:
    over = roll - morale_needed(leader, losses, modifier)
    if over <= 0:
        return UP
    return WITHDREW if over <= NARROW_FAILURE else FLED
