"""A saved state set out as a battle that the engine can work on, and saved again afterwards."""

from foewright.core.combat.fighter import ABSENT, LEFT, NONE, PARTY, Fighter
from foewright.core.dice import Dice
from foewright.engine.codes import ENDLESS
from foewright.engine.conditions import sum_conditions
from foewright.engine.dice import DiceSource
from foewright.engine.initiative import sort_order
from foewright.engine.layout import count_sides
from foewright.engine.rows import ActiveCondition, ResourceRow
from foewright.engine.sides import enlist, is_standing
from foewright.engine.table import Tabletop
from foewright.fight.copies import Copies
from foewright.fight.state import Clock, SavedCondition, SavedFighter, State


class Board(Tabletop):
    """`saved` has what the battle does not hold of each fighter, such as when it last acted.

    There are positions only if the encounter gives a `distance`: most GMs have their own map.
    """

    def __init__(self, copies: Copies, state: State, dice: DiceSource) -> None:
        self.copies = copies
        super().__init__(copies.layout, copies.rules, dice, copies.options.distance or 0)
        self.saved: list[SavedFighter] = []
        self.prompts, self.ending = list(state.clock.prompts), state.clock.ending
        self.set_out(state)

    def set_out(self, state: State) -> None:
        """Replace all the fighters with those of a state."""
        battle, clock = self.battle, state.clock
        for each in (battle.fighters, battle.resources, self.names, self.kinds, self.saved):
            each.clear()
        battle.size, battle.round = 0, clock.round
        battle.most_attacked = clock.round * battle.max_attackers
        battle.turn = NONE if clock.turn is None else clock.turn
        battle.first, battle.surprised = clock.first, clock.surprised
        for saved in state.fighters:
            self.add(saved)
        self._list_sides(clock)
        self.sort()

    def add(self, saved: SavedFighter) -> Fighter:
        """Put a fighter on the board, but not yet among its side's targets."""
        kind = self.copies.kind(saved)
        who = self.seat(saved.name, kind, saved.side, saved.summoner, saved.summoning)
        self.saved.append(saved)
        fresh = self.copies.fresh(saved)
        vars(who).update(fresh)
        for name, change in saved.marks.items():
            value = fresh[name] + change
            setattr(who, name, bool(value) if isinstance(fresh[name], bool) else value)
        who.has_initiative, who.initiative_total = (
            saved.initiative is not None,
            saved.initiative or 0,
        )
        for resource, row in zip(kind.resources, self.resources_of(who), strict=True):
            row.left = max(0, row.most - saved.spent.get(resource.name, 0))
            row.wait = saved.waits.get(resource.name, 0)
        for place, condition in enumerate(saved.conditions):
            self.battle.active[who.first_condition + place] = self._active(condition)
        if saved.conditions:
            who.conditions = len(saved.conditions)
            self.step(sum_conditions)(self.battle, who)
        return who

    def state(self) -> State:
        battle = self.battle
        clock = Clock(
            round=battle.round,
            turn=None if battle.turn == NONE else battle.turn,
            first=battle.first,
            surprised=battle.surprised,
            steady=tuple(number for number, side in enumerate(battle.sides) if side.steady),
            marked=tuple(side.marked for side in battle.sides),
            prompts=tuple(self.prompts),
            ending=self.ending,
        )
        return State(clock, tuple(map(self.save, battle.fighters)))

    def save(self, who: Fighter) -> SavedFighter:
        saved: SavedFighter = self.saved[who.id]
        now = vars(who)
        fresh = self.copies.fresh(saved)
        resources = list(zip(self.kinds[who.id].resources, self.resources_of(who), strict=True))
        return saved._replace(
            initiative=who.initiative_total if who.has_initiative else None,
            marks={name: now[name] - was for name, was in fresh.items() if now[name] != was},
            spent={
                each.name: row.most - row.left for each, row in resources if row.left < row.most
            },
            waits={each.name: row.wait for each, row in resources if row.wait},
            conditions=tuple([self._saved_condition(each) for each in self.conditions_of(who)]),
        )

    def resources_of(self, who: Fighter) -> list[ResourceRow]:
        return self.battle.resources[who.first_resource : who.first_resource + who.resources]

    def conditions_of(self, who: Fighter) -> list[ActiveCondition]:
        return [self.battle.active[who.first_condition + n] for n in range(who.conditions)]

    def has_numbers(self, who: Fighter) -> bool:
        """False for a character whose player keeps its numbers."""
        return bool(self.kinds[who.id].combatant.tracks)

    def rolled_hit_points(self, who: Fighter) -> int:
        """What a fresh fighter has rolled for them, or 0 if they are not dice."""
        rolled = [t for t in self.kinds[who.id].combatant.tracks[-1:] if t.full and t.full.pools]
        return int(getattr(who, rolled[0].field)) if rolled else 0

    def present(self) -> list[Fighter]:
        """All but those who are yet to be summoned, or have vanished."""
        return [each for each in self.battle.fighters if each.status != ABSENT]

    def order(self) -> list[Fighter]:
        order, index = [], self.battle.opener
        while index != NONE:
            order.append(self.battle.fighters[index])
            index = order[-1].later
        return order

    def sort(self) -> None:
        self.step(sort_order)(self.battle)

    def count_sides(self) -> None:
        """Take the sides as they now are, so that only later losses call for a morale check."""
        battle = self.battle
        count_sides(battle, [each for each in battle.fighters if each.status != LEFT])
        for side in battle.sides:
            side.counted = side.standing
            side.led = side.leader != NONE and battle.fighters[side.leader].listed

    def _list_sides(self, clock: Clock) -> None:
        battle = self.battle
        for number, side in enumerate(battle.sides):
            side.open = side.listed = side.standing = 0
            side.steady, side.marked = number in clock.steady, clock.marked[number]
        standing = sorted(filter(is_standing, battle.fighters), key=lambda each: each.slot)
        for who in standing:
            self.step(enlist)(battle, who)
        for who in standing if battle.max_attackers else ():
            battle.sides[who.side].open -= who.attacked >= battle.most_attacked
        battle.sides[PARTY].checks_morale = self.combat.checks_morale(self.options)
        self.count_sides()

    def _active(self, saved: SavedCondition) -> ActiveCondition:
        ongoing = Dice.parse(saved.ongoing) if saved.ongoing else Dice()
        return ActiveCondition(
            condition=self.copies.condition_number(saved.kind),
            since=saved.since,
            until=ENDLESS if saved.until is None else saved.until,
            whose=saved.whose,
            at_end=saved.at_end,
            stacks=saved.stacks,
            source=saved.source,
            ongoing=ongoing,
            mean_ongoing=max(0.0, float(ongoing.mean)),
            save=self.combat.saves.index(saved.save) if saved.save else NONE,
            dc=saved.dc,
        )

    def _saved_condition(self, active: ActiveCondition) -> SavedCondition:
        has_save = active.save != NONE
        return SavedCondition(
            kind=self.copies.keep_condition(active.condition),
            since=active.since,
            until=None if active.until == ENDLESS else active.until,
            whose=active.whose,
            at_end=active.at_end,
            stacks=active.stacks,
            source=active.source,
            ongoing=str(active.ongoing) if active.mean_ongoing else "",
            save=self.combat.saves[active.save] if has_save else "",
            dc=active.dc,
        )
