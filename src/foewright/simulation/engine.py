"""The one fight loop. It knows rounds, turns and targets; a game's `Rules` supply the rest.

All of this is compiled (see `compiler`), so it keeps to integers, records and arrays.
"""

from collections.abc import Callable
from typing import Any

from foewright.core.combat.rows import (
    FOES,
    NEITHER,
    PARTY,
    UP,
    Area,
    Losses,
    Morale,
    MoraleResult,
    Rules,
    Scene,
    caught_in_area,
)
from foewright.simulation.arrays import BY_COIN, BY_RULES, FOCUS, RANDOM, FightArrays
from foewright.simulation.dice import CompiledDice, below, new_word, start_fight
from foewright.simulation.ranks import (
    Cup,
    clear_fallen,
    close,
    count_fight,
    ending_at_limit,
    fell,
    focused_slot,
    highest_standing,
    order_by_rolls,
    order_by_sides,
    reopen,
    roll_sides,
    seat_in,
    surprised_side,
)
from foewright.simulation.tally import FOES_DOWN, FOES_FLED, PARTY_DOWN

#: `fights(field, columns, seed, first, count)` plays those fights into the field's sums.
Engine = Callable[[FightArrays, Any, Any, int, int], None]


def make_engine(rules: Rules) -> Engine:
    initiative, enter = rules.initiative, rules.enter
    take_turn = _turns(rules)
    breaks = _morale_checks(rules.morale) if rules.morale else _never_breaks

    def line_up(field: FightArrays, cup: Cup) -> None:
        """Make all fresh for a fight, and put them in order."""
        setup = field.setup[0]
        for who in range(len(field.targets)):
            enter(field.seats[who], cup)
            field.seats[who].attacked, field.targets[who] = 0, who
        for side in (field.sides[PARTY], field.sides[FOES]):
            side.standing = side.size
            side.alarm = side.size if side.nervous else 1
            side.led, side.marked = side.leader >= 0, -1
        first = setup.first
        if first == BY_RULES and not initiative.by_side:
            order_by_rolls(field, initiative.sides, cup)
            return
        if first == BY_RULES:
            first = roll_sides(initiative, cup)
        elif first == BY_COIN:
            first = below(cup, 2)
        order_by_sides(field, first)

    def fight(field: FightArrays, cup: Cup) -> tuple[int, int]:
        """How it ended, and in which round."""
        setup, party, foes = field.setup[0], field.sides[PARTY], field.sides[FOES]
        head = len(field.targets)
        line_up(field, cup)
        surprised = surprised_side(setup, cup)
        for round_ in range(1, setup.max_rounds + 1):
            reopen(party, round_, setup.max_attackers)
            reopen(foes, round_, setup.max_attackers)
            if initiative.each_round and round_ > 1 and setup.first == BY_RULES:
                order_by_sides(field, roll_sides(initiative, cup))
            me = field.seats[head]
            while me.next != head:
                me = field.seats[me.next]
                if me.side == surprised or not take_turn(field, me, round_, cup):
                    continue
                if not party.standing:
                    return PARTY_DOWN, round_
                if not foes.standing:
                    return FOES_DOWN, round_
                if foes.standing < foes.alarm and breaks(field, foes, cup):
                    return FOES_FLED, round_
            surprised = NEITHER
        return ending_at_limit(field), setup.max_rounds

    def fights(field: FightArrays, columns: Any, seed: Any, first: int, count: int) -> None:
        cup = CompiledDice(new_word(), columns)
        for number in range(first, first + count):
            start_fight(cup, seed, number)
            ending, rounds = fight(field, cup)
            count_fight(field, ending, rounds)

    return fights


def _turns(rules: Rules) -> Callable[[FightArrays, Any, int, Cup], bool]:
    health, ready, strike = rules.health, rules.ready, rules.strike
    begin_turn, end_turn = rules.begin_turn, rules.end_turn
    blast = _blasts(rules.area, rules) if rules.area else _never_blasts

    def choose(field: FightArrays, theirs: Any, cup: Cup) -> int:
        """The slot in `targets` that the next attack goes for. Chance settles a tie."""
        chosen: int = theirs.first + (below(cup, theirs.open) if theirs.open > 1 else 0)
        if theirs.targeted == RANDOM:
            return chosen
        if theirs.targeted == FOCUS:
            return focused_slot(field, theirs, chosen)
        least = health(seat_in(field, chosen))
        for slot in range(theirs.first, theirs.first + theirs.open):
            left = health(seat_in(field, slot))
            if left < least:
                chosen, least = slot, left
        return chosen

    def willing(
        field: FightArrays, me: Any, blows: int, slot: int, theirs: Any, scene: Scene
    ) -> int:
        """The next open slot whose target it is ready to attack, or -1."""
        for step in range(1, theirs.open):
            other: int = theirs.first + (slot - theirs.first + step) % theirs.open
            foe = seat_in(field, other)
            if ready(me, field.blows[blows + foe.kind], foe, scene):
                return other
        return -1

    def attack(
        field: FightArrays, me: Any, blows: int, slot: int, theirs: Any, scene: Scene, cup: Cup
    ) -> None:
        foe = seat_in(field, slot)
        blow = field.blows[blows + foe.kind]
        if not ready(me, blow, foe, scene):
            slot = willing(field, me, blows, slot, theirs, scene)
            if slot < 0:
                return
            foe = seat_in(field, slot)
            blow = field.blows[blows + foe.kind]
        had = health(foe)
        strike(me, blow, foe, scene, cup)
        lost = had - health(foe)
        me.dealt += lost
        foe.taken += lost
        foe.attacked = max(foe.attacked, theirs.floor) + 1
        if foe.status != UP:
            fell(field, theirs, close(field, theirs, slot))
        elif foe.attacked == theirs.ceiling:
            close(field, theirs, slot)

    def take_turn(field: FightArrays, me: Any, round_: int, cup: Cup) -> bool:
        """Whether the fight may be over."""
        ours, theirs = field.sides[me.side], field.sides[me.other_side]
        scene = Scene(round_, ours.standing, theirs.standing)
        begin_turn(me, cup)
        if theirs.open:
            # The first target settles the routine; each later attack looks for its own.
            slot = choose(field, theirs, cup)
            plan = field.plans[me.plans + seat_in(field, slot).kind]
            step = plan.last if blast(field, me, plan, theirs, scene, cup) else plan.first
            while step < plan.last:
                attack(field, me, field.steps[step], slot, theirs, scene, cup)
                step += 1
                if step == plan.last or not theirs.open or me.status != UP:
                    break
                slot = choose(field, theirs, cup)
        end_turn(me, cup)
        if me.status != UP:
            clear_fallen(field, ours)
            return True
        return bool(theirs.standing < theirs.alarm)

    return take_turn


def _blasts(area: Area, rules: Rules) -> Callable[..., bool]:
    (unleash, catch), health, ready = area, rules.health, rules.ready

    def blast(field: FightArrays, me: Any, plan: Any, theirs: Any, scene: Scene, cup: Cup) -> bool:
        """Use its area attack, if that is ready and would catch enough."""
        if plan.fewest_for_area > scene.enemies:
            return False
        wanted = caught_in_area(scene.enemies, field.setup[0].area_percent)
        if wanted < plan.fewest_for_area or not ready(me, field.blows[plan.area], me, scene):
            return False
        damage = unleash(me, field.blows[plan.area], cup)
        for passed in range(scene.enemies):
            # Catching each with the chance wanted / left makes all such sets equally likely.
            if below(cup, scene.enemies - passed) < wanted:
                foe = seat_in(field, theirs.first + passed)
                had = health(foe)
                catch(field.blows[plan.area + foe.kind], foe, damage, cup)
                me.dealt += had - health(foe)
                foe.taken += had - health(foe)
                wanted -= 1
        clear_fallen(field, theirs)
        return True

    return blast


def _morale_checks(morale: Morale) -> Callable[[FightArrays, Any, Cup], bool]:
    due, check = morale

    def breaks(field: FightArrays, side: Any, cup: Cup) -> bool:
        """Whether a side that has just had losses gives up the fight."""
        leader_fell = side.led != 0 and field.seats[side.leader].status != UP
        losses = Losses(side.size, side.alarm, side.standing, leader_fell)
        side.alarm = side.standing
        side.led &= not leader_fell
        if not due(losses):
            return False
        nerve = check(highest_standing(field, side), losses, cup)
        if nerve == MoraleResult.UNSHAKABLE:
            side.alarm = 1
        return nerve == MoraleResult.BREAKS

    return breaks


def _never_blasts(
    field: FightArrays, me: Any, plan: Any, theirs: Any, scene: Scene, cup: Cup
) -> bool:
    return False


def _never_breaks(field: FightArrays, side: Any, cup: Cup) -> bool:
    return False
