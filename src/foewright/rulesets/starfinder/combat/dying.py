"""Hit Points, Stamina and Resolve: taking damage, dying, stabilizing and getting up."""

from foewright.core.combat.fighter import DEAD, DOWN, NONE, UP
from foewright.engine.access import ATTACKS_ONLY, protection_at, resource_at, tell
from foewright.engine.codes import Event
from foewright.engine.rows import Battle
from foewright.rulesets.starfinder.combat.fighter import (
    LOSES_RESOLVE,
    NONLETHAL,
    STABILIZES,
    STAYS_IN_THE_FIGHT,
    StarfinderFighter,
)


def harm(battle: Battle, who: StarfinderFighter, damage: int, tags: int) -> None:
    """Stamina goes first. A character dies if as much as its full HP is left over at 0.

    Nonlethal damage leaves any creature at 0 HP stable.
    """
    if damage <= 0:
        return
    if not ATTACKS_ONLY and who.regeneration:
        who.suppressed |= tags & protection_at(battle, who.first_protection).unless != 0
    absorbed = min(who.stamina, damage)
    who.stamina -= absorbed
    had, left_over = who.hp, damage - absorbed - who.hp
    who.hp = max(0, -left_over)
    if who.hp > 0 or damage == absorbed or (who.ferocity and had > 0):
        return
    if who.regeneration and not who.suppressed:
        who.status = DOWN
    elif tags & NONLETHAL and who.status == UP:
        who.status, who.stable, who.stable_in = DOWN, True, 0
    elif not who.character or who.summoner != NONE or left_over >= who.max_hp:
        who.status = DEAD
    elif who.status == UP:
        who.status, who.stable = DOWN, False
        who.fell_in = battle.round if battle.turn == who.id else 0
    elif not ATTACKS_ONLY:
        # The first damage of a round costs a Resolve Point, and so does any later heavy hit.
        who.stable = False
        if who.hurt_dying_in != battle.round or 2 * left_over > who.max_hp:
            lose_resolve(battle, who)
        who.hurt_dying_in = battle.round


def heal(battle: Battle, who: StarfinderFighter, amount: int, reserve: bool) -> None:
    if reserve:
        who.stamina = min(who.max_stamina, who.stamina + amount)
        return
    who.hp = min(who.max_hp, who.hp + amount)
    if who.hp > 0:
        who.status, who.stable = UP, False


def resolve_left(battle: Battle, who: StarfinderFighter) -> int:
    return resource_at(battle, who.first_resource).left if who.max_resolve else 0


def stabilizing_cost(who: StarfinderFighter) -> int:
    """A quarter of its Resolve Points, from 1 to 3."""
    return min(max(who.max_resolve // 4, 1), 3)


def lose_resolve(battle: Battle, who: StarfinderFighter) -> None:
    """A dying character that owes a Resolve Point and has none dies."""
    if not who.tracks_dying:
        return
    if resolve_left(battle, who) == 0:
        who.status = DEAD
        return
    resource_at(battle, who.first_resource).left -= 1
    tell(battle, Event.NOTE, who.id, LOSES_RESOLVE, resolve_left(battle, who))


def can_stabilize(battle: Battle, who: StarfinderFighter) -> bool:
    is_dying = who.status == DOWN and not who.stable
    return is_dying and resolve_left(battle, who) >= stabilizing_cost(who)


def stabilize(battle: Battle, who: StarfinderFighter) -> None:
    resource_at(battle, who.first_resource).left -= stabilizing_cost(who)
    who.stable, who.stable_in = True, battle.round
    tell(battle, Event.NOTE, who.id, STABILIZES, stabilizing_cost(who))


def can_stay_in_the_fight(battle: Battle, who: StarfinderFighter) -> bool:
    is_stable = who.status == DOWN and who.stable and who.stable_in < battle.round
    return is_stable and resolve_left(battle, who) > 0


def stay_in_the_fight(battle: Battle, who: StarfinderFighter) -> None:
    resource_at(battle, who.first_resource).left -= 1
    who.hp, who.status, who.stable = 1, UP, False
    who.may_act = who.may_move = who.may_extra = True
    tell(battle, Event.NOTE, who.id, STAYS_IN_THE_FIGHT, 0)
