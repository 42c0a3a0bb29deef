"""The two sides of a fight, and the engine's tables for them."""

from collections.abc import Iterator
from typing import NamedTuple

from foewright.core.combat.combatant import Combatant
from foewright.core.combat.conditions import Condition
from foewright.core.combat.fighter import PARTY, Fighter
from foewright.core.combat.members import FightOptions
from foewright.core.combat.protocol import SomeCombat
from foewright.core.combat.tracker import SomeTracker
from foewright.core.combat.wear import Wear
from foewright.core.words import normalize
from foewright.engine.action_rows import NOTHING
from foewright.engine.dice import DiceSource
from foewright.engine.layout import Layout, count_sides
from foewright.engine.rows import Cell
from foewright.engine.table import Tabletop
from foewright.simulation.packing import Packing


class Group(NamedTuple):
    name: str
    number: int
    combatant: Combatant[Fighter]


class Lineup(NamedTuple):
    """`sides` are the party's groups and the foes'. They start `distance` feet apart."""

    game: str
    combat: SomeCombat
    words: SomeTracker
    options: FightOptions
    rule_conditions: tuple[Condition, ...]
    distance: int
    sides: tuple[tuple[Group, ...], ...]
    #: Play it on the full engine even if the lean one could, which spares compiling that too.
    every_step: bool = False
    #: What each of the party's fighters starts with, unless all are fresh; and the conditions
    #: that such wear can hold.
    wear: tuple[Wear, ...] = ()
    injuries: tuple[Condition, ...] = ()

    def groups(self) -> Iterator[Group]:
        return (group for side in self.sides for group in side)

    def table(self, dice: DiceSource) -> Tabletop:
        """Everyone in place: the members in their order, then all that they can summon."""
        layout = Layout(self.combat, self.options, self.rule_conditions, _wanted_tags(self))
        table = Tabletop(layout, self.words, dice, self.distance)
        for side, groups in enumerate(self.sides):
            for name, count, combatant in groups:
                kind = layout.add(combatant)
                for number in range(1, count + 1):
                    table.seat(f"{name} {number}" if count > 1 else name, kind, side)
        for who in list(table.battle.fighters):
            table.seat_summons(who)
        count_sides(table.battle, table.battle.fighters)
        if self.wear:
            self._add_wear(table)
        return table

    def packings(self) -> list[Packing]:
        """One for each of the party's fighters."""
        names = [each.name for each in self.injuries]
        return [Packing(g.combatant, names) for g in self.sides[PARTY] for _ in range(g.number)]

    def _add_wear(self, table: Tabletop) -> None:
        battle = table.battle
        battle.carriers, battle.injuries = len(self.wear), len(self.injuries)
        battle.first_injury = len(battle.chart)
        battle.chart += [Cell(value=table.layout.condition(each)) for each in self.injuries]
        for packing, wear in zip(self.packings(), self.wear, strict=True):
            battle.carried += [Cell(value=each) for each in packing.cells(wear)]

    def is_attacks_only(self) -> bool:
        """Whether the lean variant of the engine can play it."""
        return not (self.distance or self.every_step or self.wear) and all(
            _only_attacks(group.combatant)
            and not self.combat.needs_every_step(group.combatant.fighter, self.options)
            for group in self.groups()
        )


def _only_attacks(combatant: Combatant[Fighter]) -> bool:
    if combatant.protections or combatant.resources or combatant.conditions:
        return False
    if any(each.when != "never" for each in combatant.priorities):
        return False
    for action in combatant.actions:
        is_plain = action.timing in ("standard", "full") and action.target.who == "enemy"
        if not is_plain or action.is_limited or action.target.is_many:
            return False
        if action.trigger or action.requires or action.caster_level:
            return False
        if not all(each.is_plain_attack for each in action.effects):
            return False
    return True


def _wanted_tags(lineup: Lineup) -> set[str]:
    """The tags that something has, and that something else asks about."""
    had: list[str] = []
    asked: list[str] = []
    conditions = [*lineup.rule_conditions, *lineup.injuries]
    combatants = [group.combatant for group in lineup.groups()]
    combatants += [each.combatant for summoner in combatants for each in summoner.summons]
    protections = [each for combatant in combatants for each in combatant.protections]
    for combatant in combatants:
        had += combatant.traits
        conditions += (*combatant.conditions, *combatant.worsenings)
        for action in combatant.actions:
            had += action.tags
            asked += action.requires
            for effect in action.effects:
                had += (*effect.tags, *effect.half_as)
                asked += (*effect.only, *effect.unless, *effect.remove)
                conditions += [effect.condition] if effect.condition else []
    for condition in conditions:
        had += (condition.name, *condition.tags, *condition.damage_tags)
        protections += condition.protections
    for protection in protections:
        asked += (*protection.against, *protection.unless)
    return set(map(normalize, had)) & set(map(normalize, asked)) | {NOTHING}
