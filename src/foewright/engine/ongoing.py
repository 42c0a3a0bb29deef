"""What conditions do on their bearer's turn: damage as it starts, and a save as it ends."""

from foewright.core.combat.fighter import DOWN, NONE, Fighter
from foewright.engine.access import active_at, condition_at, fighter_at, roll, tell, waits
from foewright.engine.codes import ENDS_ON_SAVE, ENDS_WITH_SOURCE, Due, Event, RollPurpose
from foewright.engine.conditions import end_condition, impose
from foewright.engine.damage import deal_damage, give_healing, lose_health, make_save
from foewright.engine.hooks import special_condition
from foewright.engine.rows import Battle
from foewright.engine.sides import settle


def tick_conditions(battle: Battle, me: Fighter) -> None:
    """One condition's damage can end another, so each is marked as it is dealt with."""
    place = 0
    while place < me.conditions and me.status <= DOWN:
        active = active_at(battle, me.first_condition + place)
        if active.ticked == battle.round:
            place += 1
            continue
        active.ticked = battle.round
        row = condition_at(battle, active.condition)
        has_source = active.source == NONE or fighter_at(battle, active.source).listed
        if row.flags & ENDS_WITH_SOURCE and not has_source:
            end_condition(battle, me, place)
            continue
        rounds = battle.round - active.since
        is_due = row.every == 1 or (rounds > 0 and rounds % row.every == 0)
        harms = active.mean_ongoing > 0 or row.special != NONE
        if is_due and harms and not waits(battle, Due.ONGOING, me.id, active.condition, 0):
            suffer(battle, me, place)
        if row.heals:
            give_healing(battle, me, row.heals, False)
        place = 0


def suffer(battle: Battle, me: Fighter, place: int) -> None:
    """Damage with tags, such as burning, meets protections. Damage with none meets no defense."""
    active = active_at(battle, me.first_condition + place)
    condition = active.condition
    row = condition_at(battle, condition)
    source = me if active.source == NONE else fighter_at(battle, active.source)
    damage = 0
    if row.special != NONE:
        damage = special_condition(battle, me, row.special, active)
    else:
        for _ in range(active.stacks):
            damage += max(0, roll(battle, active.ongoing, RollPurpose.DAMAGE))
    if row.damage_tags:
        deal_damage(battle, source, me, damage, row.damage_tags, 0)
    elif damage:
        lose_health(battle, source, me, damage)
    settle(battle, me)
    tell(battle, Event.SUFFERS, me.id, condition, damage)


def save_against_conditions(battle: Battle, me: Fighter) -> None:
    for place in range(me.conditions - 1, -1, -1):
        active = active_at(battle, me.first_condition + place)
        can_end = condition_at(battle, active.condition).flags & ENDS_ON_SAVE
        if not can_end or active.save == NONE or me.status > DOWN:
            continue
        if not waits(battle, Due.SAVE, me.id, active.condition, 0):
            save_again(battle, me, place)


def save_again(battle: Battle, me: Fighter, place: int) -> None:
    """A success ends the condition. A failure moves it along its track, if it has one."""
    active = active_at(battle, me.first_condition + place)
    row = condition_at(battle, active.condition)
    saved = make_save(battle, me, active.save, active.dc, 0, row.tags)
    tell(battle, Event.SAVED, me.id, NONE, saved)
    if saved:
        end_condition(battle, me, place)
    elif row.worsens_to != NONE:
        impose(battle, me, active.condition, 0)
