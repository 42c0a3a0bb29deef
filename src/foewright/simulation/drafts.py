"""The steps that draw both sides from a pool afresh for each fight. These are compiled.

The battle's first fighters are seats, and the pool lies behind them. The `counts` hold the
orders, at the places named here, then where each pooled fighter's summoned creatures start, and
then where each company of foes starts.
"""

from foewright.core.combat.fighter import FOES, NONE, PARTY
from foewright.engine.access import fighter_at, pick, resource_at, side_at
from foewright.engine.codes import ENEMY_TURN
from foewright.simulation.battle import SimulatedBattle, count_at
from foewright.simulation.tally import PARTY_DOWN

#: The counts of endings come first.
FIRST_RECRUIT, RECRUITS, CHARACTERS, FIRST_COMPANY, COMPANIES, COPIES = range(PARTY_DOWN + 1, 12)
#: How many seats there are, how many resources they have room for, and how many are in use.
SEATS, RESOURCE_ROOM, RESOURCES_USED, SUMMONS = range(12, 16)


def copy_row(target: object, source: object) -> None:
    vars(target).update(vars(source))


def order(battle: SimulatedBattle, place: int) -> int:
    return count_at(battle, place).value


def draft_sides(battle: SimulatedBattle) -> None:
    battle.size = side_at(battle, PARTY).size = side_at(battle, FOES).size = 0
    battle.has_auras = False
    count_at(battle, RESOURCES_USED).value = 0
    for _ in range(order(battle, COPIES)):
        company = order(battle, FIRST_COMPANY) + pick(battle, order(battle, COMPANIES))
        for member in range(order(battle, company), order(battle, company + 1)):
            draft(battle, member)
    for _ in range(order(battle, CHARACTERS)):
        draft(battle, order(battle, FIRST_RECRUIT) + pick(battle, order(battle, RECRUITS)))


def draft(battle: SimulatedBattle, member: int) -> None:
    """Seat a member of the pool, and all that it can summon."""
    summoner = battle.size
    seat(battle, member, NONE)
    side_at(battle, fighter_at(battle, summoner).side).size += 1
    for each in range(order(battle, SUMMONS + member), order(battle, SUMMONS + member + 1)):
        seat(battle, each, summoner)


def seat(battle: SimulatedBattle, pooled: int, summoner: int) -> None:
    source = fighter_at(battle, order(battle, SEATS) + pooled)
    who, used = fighter_at(battle, battle.size), order(battle, RESOURCES_USED)
    first_condition = who.first_condition
    copy_row(who, source)
    who.id, who.summoner = battle.size, summoner
    who.first_condition, who.first_resource = first_condition, used
    for place in range(source.resources):
        kept = order(battle, RESOURCE_ROOM) + source.first_resource + place
        copy_row(resource_at(battle, used + place), resource_at(battle, kept))
    count_at(battle, RESOURCES_USED).value += source.resources
    battle.has_auras |= who.triggers >> ENEMY_TURN & 1 == 1
    battle.size += 1
