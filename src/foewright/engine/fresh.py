"""A fighter as it is before anything has happened to it."""

from foewright.core.combat.fighter import UP, Fighter
from foewright.engine.access import ATTACKS_ONLY, resource_at
from foewright.engine.hooks import enter
from foewright.engine.rows import Battle


def make_fresh(battle: Battle, who: Fighter) -> None:
    who.status, who.attacked = UP, 0
    if not ATTACKS_ONLY:
        who.position, who.aloft = who.start, who.keeps_aloft and battle.positions
        who.temporary_hp = who.hurt_in = who.leaves_in = 0
        who.may_act = who.may_move = who.may_extra = who.reacted = who.turned = False
        for place in range(who.resources):
            resource = resource_at(battle, who.first_resource + place)
            resource.left, resource.wait = resource.most, 0
    enter(battle, who)
