"""The working copy of a fight on which one command is carried out."""

from collections.abc import Callable, Collection, Sequence
from random import Random

from foewright.core.combat.fighter import NONE, Fighter, Losses
from foewright.core.content import Content
from foewright.core.errors import InputError
from foewright.core.roller import Rolled
from foewright.core.shapes.base import CreatureFinder
from foewright.core.words import listed, normalize, quoted, unknown
from foewright.engine.codes import ENEMY, Due, Event
from foewright.engine.dice import DiceSource, TableDice
from foewright.engine.turns import carry_on
from foewright.fight import prompting
from foewright.fight.board import Board
from foewright.fight.copies import Copies
from foewright.fight.reading_out import read_out
from foewright.fight.state import LogEntry, Prompt, State, changes

_MOST_NAMED = 8
_ENDINGS = ("Nobody in the party is standing.", "No foe is left standing.")


class ActionContext(Board):
    """`homebrew` gives the bestiary's content as it is now, for those who join or change.

    `real` takes the real dice that the GM typed. Other `dice` may be given in its place, as when
    a simulated fight is played again.
    """

    def __init__(
        self,
        copies: Copies,
        state: State,
        dice: Random | DiceSource,
        homebrew: Callable[[], Content],
        find_creature: CreatureFinder,
    ) -> None:
        self.real = TableDice(dice if isinstance(dice, Random) else Random(0))
        super().__init__(copies, state, self.real if isinstance(dice, Random) else dice)
        self.homebrew, self.find_creature = homebrew, find_creature
        self._before = state
        self._stood = [side.standing for side in self.battle.sides]
        for who in self.battle.fighters:
            self.narrator.look(who)

    def say(self, text: str) -> None:
        self.narrator.say(text)

    def finish(self, command: str) -> LogEntry:
        """Carry out whatever the command has set off, and give its entry for the log."""
        if self.battle.fighters and not self.ending:
            self.step(carry_on)(self.battle, self.battle.fighters[0], False)
        self._remind_of_the_end()
        reminders = [Prompt(text) for text in self.narrator.reminders]
        self.prompts = [each for each in self.prompts if prompting.is_still_due(each, self)]
        self.prompts += reminders
        rolls = [
            {"label": each.label, "dice": _dice_of(each), "total": each.total}
            for each in self.real.roller.rolls
        ]
        return LogEntry(command, self.narrator.lines, rolls, *changes(self._before, self.state()))

    def find(self, name: str, field: str = "who") -> Fighter:
        """A fighter by its name, or by the start of it."""
        present = {self.names[each.id]: each for each in self.present()}
        return present[name if name in present else pick("combatant", name, list(present), field)]

    def whose_turn(self) -> Fighter | None:
        return None if self.battle.turn == NONE else self.battle.fighters[self.battle.turn]

    def use(self, me: Fighter, action: int, targets: Sequence[Fighter], modifier: int = 0) -> None:
        """An action on enemies that comes to nothing says so, as Hold Person on a troll does."""
        row, start = self.battle.actions[action], len(self.narrator.lines)
        super().use(me, action, targets, modifier)
        is_only_announced = not row.routine and len(self.narrator.lines) == start + 1
        if row.who == ENEMY and is_only_announced:
            self.say(f"It has no effect on {listed([self.names[each.id] for each in targets])}.")

    def tell(self, event: Event, who: int, first: int, second: int) -> None:
        if event == Event.APPEARS:  # it has rolled its hit points afresh
            rolled = self.rolled_hit_points(self.battle.fighters[who])
            self.saved[who] = self.saved[who]._replace(hit_points=rolled)
        super().tell(event, who, first, second)

    def waits(self, due: Due, who: int, first: int, second: int) -> bool:
        return prompting.waits(self, due, who, first, second)

    def read_out(self, me: int, action: int, effect: int, who: int) -> bool:
        fighters = self.battle.fighters
        return not self.has_numbers(fighters[who]) and read_out(
            self, fighters[me], action, effect, who
        )

    def losses(self, side: int) -> Losses:
        """A side's losses as they stand, with nobody just fallen."""
        row = self.battle.sides[side]
        return Losses(row.size, row.standing, row.standing, False)

    def _remind_of_the_end(self) -> None:
        for text, stood, side in zip(_ENDINGS, self._stood, self.battle.sides, strict=True):
            if side.standing:  # as when one has been healed, or has joined
                self.prompts = [each for each in self.prompts if each != Prompt(text)]
            elif stood and side.size:
                self.narrator.remind(text)


def matching(typed: str, names: Collection[str]) -> list[str]:
    """The name that was typed, or else those that start so, or else those with such a word."""
    wanted = normalize(typed)
    found = [name for name in names if normalize(name) == wanted]
    found = found or [name for name in names if normalize(name).startswith(wanted)]
    return found or [name for name in names if f" {wanted}" in normalize(name)]


def pick(noun: str, typed: str, names: list[str], field: str) -> str:
    """The only one of `names` that matches what was typed."""
    found = matching(typed, names)
    if len(found) > 1:
        raise InputError.at(field, f"{quoted(typed)} could be {listed(found[:_MOST_NAMED], 'or')}")
    if not found:
        raise InputError.at(field, unknown(noun, typed, names))
    return found[0]


def _dice_of(rolled: Rolled) -> str:
    if rolled.dice.pools:
        return rolled.detail
    return "(yours)" if rolled.typed else "(adjustment)"
