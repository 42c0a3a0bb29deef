"""Imposing and ending conditions. A fighter's modifiers are summed when one starts or ends."""

from foewright.core.combat.fighter import DEAD, NONE, Fighter
from foewright.engine.access import active_at, condition_at, fighter_at, tell
from foewright.engine.codes import ADDS, ENDLESS, KILLS, STACKS, Event
from foewright.engine.protections import protection
from foewright.engine.rows import ActiveCondition, Battle
from foewright.engine.sides import settle


def place_of(battle: Battle, who: Fighter, condition: int) -> int:
    """Where a condition is among those on a fighter, or `NONE`."""
    for place in range(who.conditions):
        if active_at(battle, who.first_condition + place).condition == condition:
            return place
    return NONE


def sum_conditions(battle: Battle, who: Fighter) -> None:
    who.attack_modifier = who.melee_modifier = who.damage_modifier = 0
    who.melee_ac_modifier = who.ranged_ac_modifier = who.extra_attacks = 0
    who.misses = who.concealed = who.loses_turn = who.betrays = who.flags = 0
    who.speed_percent, who.tags = 100, who.traits
    for place in range(who.conditions):
        active = active_at(battle, who.first_condition + place)
        row = condition_at(battle, active.condition)
        who.attack_modifier += row.attack * active.stacks
        who.melee_modifier += row.melee_attack * active.stacks
        who.damage_modifier += row.damage * active.stacks
        who.melee_ac_modifier += row.melee_ac * active.stacks
        who.ranged_ac_modifier += row.ranged_ac * active.stacks
        who.extra_attacks = max(who.extra_attacks, row.extra_attacks)
        who.misses = max(who.misses, row.misses)
        who.concealed = max(who.concealed, row.concealed)
        who.loses_turn = max(who.loses_turn, row.loses_turn)
        who.betrays = max(who.betrays, row.betrays)
        who.speed_percent = min(who.speed_percent * row.speed // 100, 1_000)
        who.flags |= row.flags
        who.tags |= row.tags


def save_modifier(battle: Battle, who: Fighter, save: int) -> int:
    """What its conditions add to one of the game's saves."""
    total = 0
    for place in range(who.conditions):
        active = active_at(battle, who.first_condition + place)
        row = condition_at(battle, active.condition)
        total += row.saves * active.stacks * (row.saves_mask >> save & 1)
    return total


def set_ending(battle: Battle, active: ActiveCondition, until: int, whose: int) -> None:
    """Each fighter knows when the next condition ends on its turn, so most turns look for none."""
    if whose != NONE:
        timer = fighter_at(battle, whose)
        timer.next_ending = min(timer.next_ending, until)
    active.until, active.whose = until, whose


def impose(battle: Battle, who: Fighter, condition: int, rounds: int) -> int:
    """Give it a condition for so many rounds from this turn, or `ENDLESS`.

    It gives the condition's place among the fighter's, or `NONE` if the fighter is immune.
    """
    if protection(battle, who, condition_at(battle, condition).tags)[0] == 0:
        return NONE
    return force(battle, who, condition, rounds)


def force(battle: Battle, who: Fighter, condition: int, rounds: int) -> int:
    """`impose`, whatever its immunities."""
    # A second dose moves it one step along from the worst step that it has reached.
    step, place = condition, place_of(battle, who, condition)
    while place == NONE and condition_at(battle, step).worsens_to != NONE:
        step = condition_at(battle, step).worsens_to
        place = place_of(battle, who, step)
    row = condition_at(battle, step)
    is_new = place == NONE
    if is_new:
        place = who.conditions
        who.conditions += 1
    active = active_at(battle, who.first_condition + place)
    until = ENDLESS if rounds == ENDLESS else battle.round + rounds
    if is_new:
        active.condition, active.since, active.stacks = condition, battle.round, 1
        active.until, active.whose, active.at_end, active.ticked = 0, NONE, False, 0
        active.source = active.save = NONE
        active.mean_ongoing = 0.0
    elif row.worsens_to != NONE:
        active.condition, active.mean_ongoing = row.worsens_to, 0.0
    elif row.again == STACKS:
        active.stacks += 1
    elif row.again == ADDS:
        until = min(active.until + rounds, ENDLESS)
    row = condition_at(battle, active.condition)
    if row.mean_ongoing > active.mean_ongoing:
        active.ongoing, active.mean_ongoing = row.ongoing, row.mean_ongoing
    if until > active.until:
        timer = who.id if battle.turn == NONE else battle.turn
        set_ending(battle, active, until, NONE if until == ENDLESS else timer)
        active.at_end = False
    if row.flags & KILLS:
        who.status = DEAD
    sum_conditions(battle, who)
    tell(battle, Event.GAINS, who.id, active.condition, place)
    settle(battle, who)
    return place


def end_condition(battle: Battle, who: Fighter, place: int) -> None:
    """The later conditions move up, so that they stay in the order in which they came."""
    condition = active_at(battle, who.first_condition + place).condition
    who.conditions -= 1
    for index in range(who.first_condition + place, who.first_condition + who.conditions):
        here, later = active_at(battle, index), active_at(battle, index + 1)
        here.condition, here.since, here.stacks = later.condition, later.since, later.stacks
        here.until, here.whose, here.at_end = later.until, later.whose, later.at_end
        here.source, here.save, here.dc = later.source, later.save, later.dc
        here.ongoing, here.mean_ongoing = later.ongoing, later.mean_ongoing
        here.ticked = later.ticked
    sum_conditions(battle, who)
    tell(battle, Event.LOSES, who.id, condition, 0)
    settle(battle, who)


def end_conditions(battle: Battle, who: Fighter, flags: int, tags: int) -> None:
    """End each of its conditions that has any of these flags or tags."""
    for place in range(who.conditions - 1, -1, -1):
        row = condition_at(battle, active_at(battle, who.first_condition + place).condition)
        if row.flags & flags or row.tags & tags:
            end_condition(battle, who, place)


def expire(battle: Battle, whose: Fighter, at_end: bool) -> None:
    """End the conditions, on anyone, that last until this start or end of a fighter's turn."""
    if battle.round < whose.next_ending:
        return
    whose.next_ending = ENDLESS
    for index in range(battle.size):
        who = fighter_at(battle, index)
        for place in range(who.conditions - 1, -1, -1):
            active = active_at(battle, who.first_condition + place)
            if active.whose != whose.id:
                continue
            if active.at_end == at_end and active.until <= battle.round:
                end_condition(battle, who, place)
            else:
                whose.next_ending = min(whose.next_ending, active.until)
