"""Starting a fight with the wounds of earlier ones, and noting what this one leaves.

The first `battle.carriers` fighters each have a run of cells in the table `carried`: the four named
below, then what it has spent of each resource, then how many times it has each lasting condition.
"""

from foewright.core.combat.fighter import DEAD, DOWN, LEFT, NONE, PARTY, UP, Fighter
from foewright.engine.access import (
    action_at,
    active_at,
    carried_at,
    chart_at,
    effect_at,
    fighter_at,
    resource_at,
    roll,
    side_at,
)
from foewright.engine.codes import ALLY, DEFEATED, ENDLESS, ENEMY, RollPurpose
from foewright.engine.conditions import impose, place_of
from foewright.engine.costs import USABLE, can_use, pay, refill
from foewright.engine.hooks import heal, health_lost, set_wounds, wounds_of
from foewright.engine.rows import Battle
from foewright.engine.sides import delist

STATUS, FULL, LOST, RESERVE_LOST, FIRST_SPENT = range(5)
#: One cure is used at most so often after a fight, in case it costs nothing and heals nothing.
_MOST_CURES = 50


def resume(battle: Battle) -> None:
    """Give fresh fighters what they carry. One that is down or dead stays out of the fight."""
    cell = battle.first_carried
    for index in range(battle.carriers):
        who = fighter_at(battle, index)
        status, full = (
            carried_at(battle, cell + STATUS).value,
            carried_at(battle, cell + FULL).value,
        )
        lost = carried_at(battle, cell + LOST).value
        who.status = status
        set_wounds(who, full, lost, carried_at(battle, cell + RESERVE_LOST).value)
        if status != UP:
            who.status = LEFT
            if who.listed:
                delist(battle, who)
        cell += FIRST_SPENT
        for place in range(who.resources):
            resource = resource_at(battle, who.first_resource + place)
            left = max(0, resource.most - carried_at(battle, cell + place).value)
            share = (left + battle.fights_ahead) // (battle.fights_ahead + 1)
            resource.left = share if resource.husbanded else left
            resource.kept = left - resource.left
        cell += who.resources
        for place in range(battle.injuries):
            for _ in range(carried_at(battle, cell + place).value):
                impose(battle, who, chart_at(battle, battle.first_injury + place).value, ENDLESS)
        cell += battle.injuries
    battle.sparing = side_at(battle, PARTY).standing if battle.fights_ahead else 0


def stop_sparing(battle: Battle) -> None:
    """The party may now spend what it was keeping for later fights."""
    battle.sparing = 0
    for index in range(battle.carriers):
        who = fighter_at(battle, index)
        for place in range(who.resources):
            resource = resource_at(battle, who.first_resource + place)
            resource.left, resource.kept = min(resource.most, resource.left + resource.kept), 0


def wind_down(battle: Battle) -> None:
    """After a fight: note the injuries, let the party use its cures, and note all the rest."""
    stop_sparing(battle)
    cell = battle.first_carried
    for index in range(battle.carriers):
        who = fighter_at(battle, index)
        if who.status == LEFT:
            who.status = carried_at(battle, cell + STATUS).value
        elif who.status > DEAD:
            who.status = UP
        cell += FIRST_SPENT + who.resources
        for place in range(battle.injuries):
            found = place_of(battle, who, chart_at(battle, battle.first_injury + place).value)
            stacks = 0 if found == NONE else active_at(battle, who.first_condition + found).stacks
            carried_at(battle, cell + place).value = stacks
        cell += battle.injuries
    if battle.tends and side_at(battle, PARTY).standing:
        for index in range(battle.carriers):
            _use_cures(battle, fighter_at(battle, index))
    cell = battle.first_carried
    for index in range(battle.carriers):
        who = fighter_at(battle, index)
        full, lost, reserve_lost = wounds_of(who)
        carried_at(battle, cell + STATUS).value = who.status
        carried_at(battle, cell + FULL).value = full
        carried_at(battle, cell + LOST).value = lost
        carried_at(battle, cell + RESERVE_LOST).value = reserve_lost
        for place in range(who.resources):
            resource = resource_at(battle, who.first_resource + place)
            carried_at(battle, cell + FIRST_SPENT + place).value = resource.most - resource.left
        cell += FIRST_SPENT + who.resources + battle.injuries


def _use_cures(battle: Battle, me: Fighter) -> None:
    """House ruling: a cure goes to the fallen first, then to whoever has lost most."""
    for index in range(me.first_action, me.first_triggered):
        action = action_at(battle, index)
        effect = effect_at(battle, action.first_effect)
        if action.who == ENEMY or not effect.heals or me.flags & DEFEATED:
            continue
        for _ in range(_MOST_CURES):
            patient, most = NONE, 0
            for other in range(battle.carriers):
                who = fighter_at(battle, other)
                need = health_lost(who, effect.heals_reserve)
                if who.status == DOWN and not effect.heals_reserve:
                    need += ENDLESS
                can_have_it = who.status <= DOWN and (action.who == ALLY or other == me.id)
                if can_have_it and need >= effect.mean_heal and need > most:
                    patient, most = other, need
            if patient == NONE:
                break
            who = fighter_at(battle, patient)
            refill(battle, me)
            if not action.limited or can_use(battle, me, action, who) != USABLE:
                break
            pay(battle, me, action, who)
            heal(battle, who, roll(battle, effect.heal, RollPurpose.HEALING), effect.heals_reserve)
