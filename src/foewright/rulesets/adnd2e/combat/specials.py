"""The rules that an effect or a condition names as its `special`. These steps are compiled."""

from foewright.core.combat.fighter import DEAD, NONE
from foewright.engine.access import active_at, detail, die, effect_at, roll, side_at, tell
from foewright.engine.codes import DAMAGE_TAG, ENDLESS, Event, RollPurpose
from foewright.engine.conditions import impose
from foewright.engine.damage import deal_damage, give_healing, kill, lose_health, make_save
from foewright.engine.rows import ActionRow, ActiveCondition, Battle, EffectRow
from foewright.engine.sides import listed_at
from foewright.engine.targets import suits
from foewright.rulesets.adnd2e.combat.attacks import can_hurt
from foewright.rulesets.adnd2e.combat.hits import TRIPLING_SEVERITY
from foewright.rulesets.adnd2e.combat.injuries import (
    TRIPLES,
    end_if_present,
    impose_for_turns,
    injure,
    injury_at,
    is_charted,
    roll_location,
    roll_severity,
)
from foewright.rulesets.adnd2e.combat.state import (
    ASLEEP,
    BLINDED,
    DEATH,
    DRAINED,
    LEVEL,
    MINOR,
    NO_CHART,
    PARALYZED,
    SPELL,
    STUNNED,
    THIRD_ROLL,
    TURNED,
    UNMOVED,
    Adnd2eFighter,
)
from foewright.rulesets.adnd2e.tables.casting import (
    DESTROYS,
    DESTROYS_MORE,
    NEVER_TURNS,
    turning_lead,
    turning_roll,
)
from foewright.rulesets.adnd2e.tables.effects import OWN_RULES

MINOR_BLEEDING, MAJOR_BLEEDING, SEVERE_BLEEDING = range(3)
DAMAGE_ONSET, DEATH_ONSET, PARALYSIS_ONSET, ESCAPE = range(3, 7)
CRITICAL_HIT, DRAIN, REND, TURN_UNDEAD, GIVE_WARD, IMAGES, SKINS = range(7, 14)
COLOR_SPRAY, DEATH_SPELL, VAMPIRIC_TOUCH, HARM = range(14, len(OWN_RULES))
_BREAKS_FREE = 5
_MOST_IMAGES = 8


def special(battle: Battle, me: Adnd2eFighter, effect: EffectRow, who: Adnd2eFighter) -> None:
    rule, level = effect.special, detail(battle, effect, LEVEL)
    if rule == CRITICAL_HIT:
        _told_critical(battle, me, effect, who)
    elif rule == DRAIN:
        for _ in range(max(1, effect.amount)):
            _drain(battle, me, who)
    elif rule == REND:
        is_second = me.clawed_in == battle.round and me.clawed == who.id
        me.clawed, me.clawed_in = who.id, 0 if is_second else battle.round
        if is_second:
            _harm(battle, me, effect, who)
    elif rule == TURN_UNDEAD:
        _turn(battle, me, who, effect.amount)
    elif rule == GIVE_WARD:
        who.ward_ac, who.ward_points = min(who.ward_ac, effect.amount), 8 + level
    elif rule == IMAGES:
        who.images = min(die(battle, 4, RollPurpose.CHANCE) + level // 3, _MOST_IMAGES)
    elif rule == SKINS:
        who.skins = die(battle, 4, RollPurpose.CHANCE) + level // 2
    elif rule == COLOR_SPRAY:
        _color_spray(battle, me, who, level)
    elif rule == DEATH_SPELL:
        _death_spell(battle, me, who)
    elif rule == VAMPIRIC_TOUCH:
        before = who.hp
        _harm(battle, me, effect, who)
        drained = before - max(0, who.hp)
        me.temporary_hp += max(0, drained - (me.max_hp - me.hp))
        give_healing(battle, me, max(0, drained), False)
    elif rule == HARM:
        lose_health(battle, me, who, max(0, who.hp - die(battle, 4, RollPurpose.DAMAGE)))
    tell(battle, Event.CHANGED, who.id, 0, 0)


def _harm(battle: Battle, me: Adnd2eFighter, effect: EffectRow, who: Adnd2eFighter) -> None:
    """A special's own damage is in the effect's `ongoing`."""
    damage = max(1, roll(battle, effect.ongoing, RollPurpose.DAMAGE))
    deal_damage(battle, me, who, damage, effect.tags | DAMAGE_TAG, 0)


def _told_critical(
    battle: Battle, me: Adnd2eFighter, effect: EffectRow, who: Adnd2eFighter
) -> None:
    """The injury of a critical hit whose damage a player has rolled."""
    if not (who.injuries and can_hurt(battle, effect, who) and is_charted(battle, effect, who)):
        tell(battle, Event.NOTE, who.id, NO_CHART, 0)
        return
    severity = roll_severity(battle, effect, who)
    location = roll_location(battle, effect, who)
    injury = injury_at(battle, effect, who, location, severity)
    if injury & TRIPLES or severity >= TRIPLING_SEVERITY:
        tell(battle, Event.NOTE, who.id, THIRD_ROLL, 0)
    injure(battle, me, who, location, severity, injury)


def _drain(battle: Battle, me: Adnd2eFighter, who: Adnd2eFighter) -> None:
    """House ruling: a level takes its share of the hit points. The last leaves it 1 at least."""
    place = NONE if who.status == DEAD else impose(battle, who, DRAINED, ENDLESS)
    if place == NONE:
        return
    had = int(who.level) + 1 - active_at(battle, who.first_condition + place).stacks
    if had <= 0:
        kill(battle, me, who)
        return
    lost = who.max_hp // max(2, had)
    lose_health(battle, me, who, lost)
    who.max_hp -= lost


def _turn(battle: Battle, me: Adnd2eFighter, who: Adnd2eFighter, level: int) -> None:
    """One d20 serves for all the undead, and 2d6 of them are affected."""
    lead = turning_lead(level, who.turning_rank)
    if me.rolled_in != battle.round:
        me.rolled_in, me.rolled = battle.round, die(battle, 20, RollPurpose.CHANCE)
        me.pool = roll(battle, me.two_d6, RollPurpose.LEVELS)
        if lead >= DESTROYS_MORE:
            me.pool += roll(battle, me.two_d4, RollPurpose.LEVELS)
    if not me.pool or me.rolled < turning_roll(lead):
        tell(battle, Event.NOTE, who.id, UNMOVED, 0)
        return
    me.pool -= 1
    if lead >= DESTROYS:
        kill(battle, me, who)
    else:
        impose(battle, who, TURNED, ENDLESS)


def declines(battle: Battle, me: Adnd2eFighter, action: ActionRow) -> bool:
    """A priest does not try to turn undead that are all too strong for it."""
    effect = effect_at(battle, action.first_effect)
    if effect.special != TURN_UNDEAD:
        return False
    side = side_at(battle, 1 - me.side)
    for slot in range(side.listed):
        who = listed_at(battle, side, slot)
        lead = turning_lead(effect.amount, who.turning_rank)
        if suits(effect, who) and turning_roll(lead) != NEVER_TURNS:
            return False
    return True


def _color_spray(battle: Battle, me: Adnd2eFighter, who: Adnd2eFighter, level: int) -> None:
    if me.rolled_in != battle.round:
        me.rolled_in, me.pool = battle.round, die(battle, 6, RollPurpose.LEVELS)
    me.pool -= 1
    may_save = who.level > level or who.level >= 6
    if me.pool < 0 or (may_save and make_save(battle, who, SPELL, 0, 0, 0)):
        tell(battle, Event.NOTE, who.id, UNMOVED, 0)
    elif who.level <= level:
        impose(battle, who, ASLEEP, roll(battle, me.two_d4, RollPurpose.DURATION))
    elif who.level <= level + 2:
        impose_for_turns(battle, who, BLINDED, die(battle, 4, RollPurpose.DURATION))
    else:
        impose_for_turns(battle, who, STUNNED, 1)


def _death_spell(battle: Battle, me: Adnd2eFighter, who: Adnd2eFighter) -> None:
    if me.rolled_in != battle.round:
        me.rolled_in, me.pool = battle.round, 0
        for _ in range(4):
            me.pool += die(battle, 20, RollPurpose.LEVELS)
    cost = 1 if who.level < 2 else 2 if who.level <= 4 else 10 if who.level <= 6 else 20
    if cost > me.pool:
        tell(battle, Event.NOTE, who.id, UNMOVED, 0)
        return
    me.pool -= cost
    kill(battle, me, who)


def special_condition(battle: Battle, me: Adnd2eFighter, rule: int, active: ActiveCondition) -> int:
    if rule <= SEVERE_BLEEDING:
        return _bleed(battle, me, rule)
    damage = 0
    # A poison or a swallowing takes effect in the last round of its condition.
    is_due = rule == ESCAPE or battle.round == active.until - 1
    if rule == ESCAPE and die(battle, 20, RollPurpose.CHANCE) <= _BREAKS_FREE:
        end_if_present(battle, me, active.condition)
    elif is_due and rule == DEATH_ONSET:
        me.status = DEAD
    elif is_due and rule == PARALYSIS_ONSET:
        impose(battle, me, PARALYZED, ENDLESS)
    elif is_due and active.mean_ongoing > 0:
        damage = roll(battle, active.ongoing, RollPurpose.DAMAGE)
    return damage


def _bleed(battle: Battle, me: Adnd2eFighter, rule: int) -> int:
    """Below 0 hp, all of its bleeding comes to 1 hp a round."""
    if me.hp < 0:
        loss, me.bled_in = int(me.bled_in != battle.round), battle.round
        return loss
    me.bled_in = battle.round
    if rule == SEVERE_BLEEDING:
        return (me.max_hp * die(battle, 6, RollPurpose.DAMAGE) + 9) // 10
    loss = die(battle, 2, RollPurpose.DAMAGE)
    if rule == MINOR_BLEEDING and make_save(battle, me, DEATH, 0, 0, 0):
        end_if_present(battle, me, MINOR)
    return loss
