"""Who acts first: initiative, surprise, and the order of turns."""

from foewright.core.combat.fighter import FOES, NEITHER, NONE, PARTY, Fighter
from foewright.engine.access import ATTACKS_ONLY, die, draw_lot, fighter_at, pick, tell
from foewright.engine.codes import BY_COIN, BY_RULES, Event, RollPurpose
from foewright.engine.hooks import delay, surprise_chance
from foewright.engine.rows import Battle


def first_side(battle: Battle, party_roll: int, foes_roll: int) -> int:
    """The side that acts first, or `NEITHER` if the dice are to be rolled again."""
    if party_roll == foes_roll:
        return PARTY if battle.party_takes_ties else NEITHER
    return PARTY if (party_roll < foes_roll) == battle.low_first else FOES


def roll_initiative(battle: Battle) -> None:
    """Settle which side is first or, if each rolls, roll for those who have no total yet."""
    if battle.who_first == BY_COIN:
        battle.first = pick(battle, 2)
    elif battle.who_first != BY_RULES:
        battle.first = battle.who_first
    elif battle.adds_delays:
        party = die(battle, battle.initiative_sides, RollPurpose.INITIATIVE)
        foes = die(battle, battle.initiative_sides, RollPurpose.INITIATIVE)
        for index in range(battle.size):
            who = fighter_at(battle, index)
            who.initiative_total = (party if who.side == PARTY else foes) + delay(battle, who)
            who.has_initiative = True
    elif battle.by_side:
        battle.first = NEITHER
        while battle.first == NEITHER:
            party = die(battle, battle.initiative_sides, RollPurpose.INITIATIVE)
            foes = die(battle, battle.initiative_sides, RollPurpose.INITIATIVE)
            battle.first = first_side(battle, party, foes)
    else:
        for index in range(battle.size):
            who = fighter_at(battle, index)
            if who.summoner == NONE and not who.has_initiative:
                tell(battle, Event.AIMS, who.id, NONE, 0)
                rolled = die(battle, battle.initiative_sides, RollPurpose.INITIATIVE)
                who.initiative_total, who.lot = rolled + who.initiative, draw_lot(battle)
                who.has_initiative = True
    sort_order(battle)


def sort_order(battle: Battle) -> None:
    """By side if one is first. Otherwise by total, then by lot, then by bonus."""
    battle.opener = last = NONE
    for turn in range(1 if battle.first == NEITHER else 2):
        for index in range(battle.size):
            who = fighter_at(battle, index)
            if battle.first == NEITHER:
                earlier = last
                while earlier != NONE and _goes_before(battle, who, earlier):
                    earlier = fighter_at(battle, earlier).earlier
                _put_after(battle, who, earlier)
                last = index if earlier == last else last
            elif who.side == battle.first ^ turn and (who.listed or not ATTACKS_ONLY):
                _put_after(battle, who, last)
                last = index


def _put_after(battle: Battle, who: Fighter, earlier: int) -> None:
    who.earlier = earlier
    if earlier == NONE:
        who.later, battle.opener = battle.opener, who.id
    else:
        before = fighter_at(battle, earlier)
        who.later, before.later = before.later, who.id
    if who.later != NONE:
        fighter_at(battle, who.later).earlier = who.id


def _goes_before(battle: Battle, who: Fighter, other_id: int) -> bool:
    """A summoned creature acts right after its summoner."""
    other: Fighter = fighter_at(battle, other_id)
    if who.summoner != NONE:
        who = fighter_at(battle, who.summoner)
    if other.summoner != NONE:
        other = fighter_at(battle, other.summoner)
    if who.has_initiative != other.has_initiative:
        return who.has_initiative
    if who.initiative_total != other.initiative_total:
        return (who.initiative_total < other.initiative_total) == battle.low_first
    if who.lot != other.lot:
        return who.lot > other.lot
    if who.initiative != other.initiative:
        return who.initiative > other.initiative
    return who.id < other.id


def roll_surprise(battle: Battle) -> None:
    """Settle which side loses the first round. If both are surprised, neither does."""
    battle.surprised = NEITHER
    if battle.ambush != NEITHER:
        battle.surprised = 1 - battle.ambush
    elif battle.surprise:
        party = die(battle, 6, RollPurpose.SURPRISE) <= surprise_chance(battle, PARTY)
        foes = die(battle, 6, RollPurpose.SURPRISE) <= surprise_chance(battle, FOES)
        if party != foes:
            battle.surprised = PARTY if party else FOES
