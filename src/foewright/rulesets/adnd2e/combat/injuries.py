"""A critical hit's injury in a fight. These steps are compiled.

Each creature brings its own chart, which `criticals/chart.py` works out by the rules of the `crit`
procedure. It starts with a cell for each face of the location die and of the d6 that picks a limb.
Such a cell has the part in its low bits, and above them the place of that part's injuries: one for
each damage type and severity. An injury has a bit for each condition that it imposes, then these.
"""

from foewright.core.combat.fighter import DOWN, NONE
from foewright.engine.access import active_at, chart_at, detail, die, roll, tell
from foewright.engine.codes import ENDLESS, Event, RollPurpose
from foewright.engine.conditions import end_condition, impose, place_of, set_ending
from foewright.engine.damage import kill, lose_health, make_save
from foewright.engine.rows import Battle, EffectRow
from foewright.rulesets.adnd2e.combat.hits import TRIPLING_SEVERITY, severity_dice
from foewright.rulesets.adnd2e.combat.state import (
    ATTACKER_SIZE,
    BLINDED,
    BLUDGEONING,
    DEATH,
    DISARMED,
    HURT_LIMB,
    INJURY,
    LANDS,
    MAJOR,
    MINOR,
    NO_INJURY,
    PIERCING,
    PRONE,
    RETREATING,
    SAVES_AGAINST_INJURY,
    SEVERE,
    SIZE,
    SLASHING,
    STUNNED,
    SWALLOWED,
    SWALLOWS,
    USELESS_LIMB,
    Adnd2eFighter,
)

KILLED, TO_ZERO, TO_A_QUARTER, TRIPLES, ALLOWS_SAVE, LIMB_TWICE, GEAR, SCORES = (
    1 << bit for bit in range(RETREATING + 1, RETREATING + 9)
)
#: Where an injury has the sides of the die for a stun or a retreat, and then the part wounded.
SIDES_AT = RETREATING + 9
PART_AT = SIDES_AT + 4
#: The bits of a location's cell that name the part. A cell of 0 is rolled again.
PART_BITS = 8
LEAST_SEVERITY = 4
SEVERITIES = TRIPLING_SEVERITY - LEAST_SEVERITY + 1
#: A swallowed creature dies in the sixth round after this one, which is its condition's last.
SWALLOWED_ROUNDS = 7
#: The hit points of magical healing that ease bleeding by a step.
A_CURE = 5


def chart_type(effect: EffectRow, foe: Adnd2eFighter) -> int:
    """0, 1 or 2 for the bludgeoning, piercing or slashing chart, or `NONE` for no chart."""
    if effect.tags & SLASHING and not foe.immune_to_slashing:
        return 2
    if effect.tags & BLUDGEONING:
        return 0
    return 1 if effect.tags & PIERCING else NONE


def is_gulped(battle: Battle, effect: EffectRow, foe: Adnd2eFighter) -> bool:
    """A great worm's critical bite swallows a smaller target, with no roll on the charts."""
    return detail(battle, effect, SWALLOWS) > 0 and foe.size < detail(battle, effect, ATTACKER_SIZE)


def is_charted(battle: Battle, effect: EffectRow, foe: Adnd2eFighter) -> bool:
    if not foe.has_chart or detail(battle, effect, SIZE) <= foe.shrugs_off:
        return False
    return chart_type(effect, foe) != NONE and not is_gulped(battle, effect, foe)


def roll_severity(battle: Battle, effect: EffectRow, foe: Adnd2eFighter) -> int:
    count, sides = severity_dice(detail(battle, effect, SIZE), foe.size)
    if count == 1:
        return die(battle, sides, RollPurpose.SEVERITY) - foe.resilience
    dice = foe.two_d4 if sides == 4 else foe.two_d6 if sides == 6 else foe.two_d8
    return roll(battle, dice, RollPurpose.SEVERITY) - foe.resilience


def roll_location(battle: Battle, effect: EffectRow, foe: Adnd2eFighter) -> int:
    """The cell of the part that is hit: on 1d10, or 1d6 from below and 1d6+4 from above."""
    taller_by = detail(battle, effect, ATTACKER_SIZE) - foe.size
    first = 0
    # The limit is for a creature whose own relocations have every face rolled again.
    for _ in range(100):
        if taller_by >= 2:
            face = roll(battle, foe.d6_plus_4, RollPurpose.LOCATION)
        else:
            face = die(battle, 6 if taller_by <= -2 else 10, RollPurpose.LOCATION)
        first = foe.first_cell + 6 * (face - 1)
        if chart_at(battle, first).value:
            break
    for other in range(first + 1, first + 6):
        if chart_at(battle, other).value != chart_at(battle, first).value:
            return chart_at(battle, first + die(battle, 6, RollPurpose.LOCATION) - 1).value
    return chart_at(battle, first).value


def injury_at(
    battle: Battle, effect: EffectRow, foe: Adnd2eFighter, location: int, severity: int
) -> int:
    if not location or severity < LEAST_SEVERITY:
        return 0
    row = chart_type(effect, foe) * SEVERITIES + min(severity, TRIPLING_SEVERITY) - LEAST_SEVERITY
    return chart_at(battle, foe.first_cell + (location >> PART_BITS) + row).value


def injure(
    battle: Battle, me: Adnd2eFighter, foe: Adnd2eFighter, location: int, severity: int, injury: int
) -> None:
    """Roll the save against death and, if it fails, apply the injury."""
    if foe.status > DOWN:
        return
    tell(battle, Event.NOTE, foe.id, LANDS, max(0, severity) << PART_BITS | location % 256)
    if not injury & ALLOWS_SAVE:
        tell(battle, Event.NOTE, foe.id, NO_INJURY, 0)
        return
    if make_save(battle, foe, DEATH, 0, 0, 0):
        tell(battle, Event.NOTE, foe.id, SAVES_AGAINST_INJURY, 0)
        return
    tell(battle, Event.NOTE, foe.id, INJURY, injury)
    if injury & (KILLED | TO_ZERO | TO_A_QUARTER):
        left = (foe.max_hp + 3) // 4 if injury & TO_A_QUARTER else 0
        lose_health(battle, me, foe, max(0, foe.hp - left))
    if injury & KILLED:
        kill(battle, me, foe)
        return
    for condition in range(STUNNED):
        if injury >> condition & 1:
            is_doubled = injury & LIMB_TWICE != 0 and HURT_LIMB <= condition < USELESS_LIMB
            for _ in range(2 if is_doubled else 1):
                place = impose(battle, foe, condition, ENDLESS)
                if place != NONE:  # what it bleeds counts as dealt by its attacker
                    active_at(battle, foe.first_condition + place).source = me.id
    for condition in range(STUNNED, RETREATING + 1):
        if injury >> condition & 1:
            impose_for_turns(battle, foe, condition, _turns(battle, foe, condition, injury))


def _turns(battle: Battle, who: Adnd2eFighter, condition: int, injury: int) -> int:
    """How long a passing injury lasts. A further save avoids a knockdown or a retreat."""
    if condition >= PRONE and make_save(battle, who, DEATH, 0, 0, 0):
        return 0
    if condition == BLINDED:
        return roll(battle, who.two_d4, RollPurpose.DURATION)
    sides = injury >> SIDES_AT & 15
    if DISARMED <= condition <= PRONE or sides <= 1:
        return 1
    return die(battle, sides, RollPurpose.DURATION)


def impose_for_turns(battle: Battle, who: Adnd2eFighter, condition: int, turns: int) -> None:
    """It lasts for so many of the bearer's own turns, whichever side wins initiative."""
    if not turns:
        return
    before = place_of(battle, who, condition)
    until = battle.round + turns - (who.acted_in < battle.round)
    if before != NONE and active_at(battle, who.first_condition + before).until >= until:
        return
    place = impose(battle, who, condition, turns)
    if place != NONE:
        active = active_at(battle, who.first_condition + place)
        set_ending(battle, active, until, who.id)
        active.at_end = True


def swallow(battle: Battle, me: Adnd2eFighter, foe: Adnd2eFighter) -> None:
    if foe.status <= DOWN and place_of(battle, foe, SWALLOWED) == NONE:
        place = impose(battle, foe, SWALLOWED, SWALLOWED_ROUNDS)
        if place != NONE:
            active_at(battle, foe.first_condition + place).source = me.id


def end_if_present(battle: Battle, who: Adnd2eFighter, condition: int) -> bool:
    place = place_of(battle, who, condition)
    if place != NONE:
        end_condition(battle, who, place)
    return place != NONE


def ease_bleeding(battle: Battle, who: Adnd2eFighter, healed: int) -> None:
    """Any magic ends minor bleeding. 5 hp end major and make severe major; 10 make it minor."""
    if healed > 0:
        end_if_present(battle, who, MINOR)
    if healed >= A_CURE:
        end_if_present(battle, who, MAJOR)
        if end_if_present(battle, who, SEVERE):
            impose(battle, who, MINOR if healed >= 2 * A_CURE else MAJOR, ENDLESS)
