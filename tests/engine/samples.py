"""A fight run uncompiled, with typed dice: the quick way to test one rule."""

from random import Random

from foewright import combat
from foewright.combat.lineup import line_up
from foewright.core.content import BUILT_IN
from foewright.engine import turns
from foewright.engine.codes import RollPurpose
from foewright.engine.dice import TableDice


class Bout:
    """The sides of an encounter, fresh. `bout["Orc"]` is a fighter, and `lines` what was said."""

    def __init__(self, game, party, foes, content=BUILT_IN, seed=1, **options):
        data = {"ruleset": game, "party": party, "foes": foes, "options": {"distance": 0} | options}
        self.table = line_up(combat.load_encounter(data), content).table(TableDice(Random(seed)))
        self.battle, self.lines = self.table.battle, self.table.narrator.lines
        self.table.step(turns.begin_fight)(self.battle)
        for who in self.battle.fighters:
            self.table.narrator.look(who)

    def __getitem__(self, name):
        return self.battle.fighters[self.table.names.index(name)]

    def typing(self, **dice):
        """Real dice by their purpose, in order: `attack=15, damage=[3, 4], save=2`."""
        self.table.dice.typed.clear()
        for purpose, totals in dice.items():
            typed = totals if isinstance(totals, list) else [totals]
            self.table.dice.typed[RollPurpose[purpose.upper()]] += typed

    def use(self, user, action, *targets, **dice):
        self.typing(**dice)
        me = self[user]
        self.table.use(me, self.table.actions_of(me)[action], [self[each] for each in targets])

    def turn(self, name, *, plays=False, **dice):
        """A fighter's whole turn, in which it chooses an action only if it `plays`."""
        self.typing(**dice)
        step, me = self.table.step, self[name]
        step(turns.begin_turn)(self.battle, me)
        step(turns.carry_on)(self.battle, me, plays)
        step(turns.close_turn)(self.battle, me)
        step(turns.carry_on)(self.battle, me, False)
        step(turns.end_turn)(self.battle, me)

    def next_round(self):
        self.table.step(turns.begin_round)(self.battle)

    def conditions(self, name):
        who = self[name]
        active = (self.battle.active[who.first_condition + n] for n in range(who.conditions))
        return [self.table.layout.conditions[each.condition].name for each in active]
