"""Whether an action can be used now, and what using it spends."""

from foewright.core.combat.fighter import UP, Fighter
from foewright.engine.access import cost_at, resource_at, roll, tell
from foewright.engine.codes import AUTOMATIC, FALLS, REACTION, Event, RollPurpose
from foewright.engine.hooks import price
from foewright.engine.rows import ActionRow, Battle

#: What `can_use` gives.
USABLE, OUT, DISABLED, FORBIDDEN, REQUIRES, SPENT, REACTED = range(7)


def can_use(battle: Battle, me: Fighter, action: ActionRow, foe: Fighter) -> int:
    """`USABLE`, or the reason why not. Whether the turn has room for it is the chooser's matter."""
    if me.status != UP and action.trigger != FALLS:
        return OUT
    if action.timing != AUTOMATIC:
        if me.loses_turn >= 100:
            return DISABLED
        if me.flags & action.forbidden_by:
            return FORBIDDEN
    if action.timing == REACTION and me.reacted:
        return REACTED
    if action.requires and not me.tags & action.requires:
        return REQUIRES
    for index in range(action.first_cost, action.last_cost):
        cost = cost_at(battle, index)
        resource = resource_at(battle, me.first_resource + cost.resource)
        if resource.wait or resource.left < price(me, action, foe, cost.amount):
            return SPENT
    return USABLE


def pay(battle: Battle, me: Fighter, action: ActionRow, foe: Fighter) -> None:
    if action.timing == REACTION:
        me.reacted = True
    for index in range(action.first_cost, action.last_cost):
        cost = cost_at(battle, index)
        resource = resource_at(battle, me.first_resource + cost.resource)
        resource.left = max(0, resource.left - price(me, action, foe, cost.amount))
        if resource.recharges:
            resource.wait = max(1, roll(battle, resource.recharge, RollPurpose.RECHARGE))


def refill(battle: Battle, me: Fighter) -> None:
    """As its turn starts. Something that both recharges and has daily uses regains none of them."""
    for place in range(me.resources):
        resource = resource_at(battle, me.first_resource + place)
        if resource.each_turn:
            resource.left = resource.most
        if resource.wait:
            resource.wait -= 1
            if not resource.wait:
                resource.left = max(resource.left, int(resource.most == 1))
                tell(battle, Event.RECHARGED, me.id, place, 0)
