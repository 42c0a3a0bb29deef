"""The dice of a fight that is run uncompiled."""

from collections import defaultdict
from random import Random
from typing import Protocol

from foewright.core.dice import Dice
from foewright.core.errors import InputError
from foewright.core.roller import Roller
from foewright.engine.codes import RollPurpose


class DiceSource(Protocol):
    """`engine.access` says what each of these gives."""

    def pick(self, count: int) -> int: ...

    def draw_lot(self) -> int: ...

    def die(self, sides: int, purpose: RollPurpose) -> int: ...

    def roll(self, dice: Dice, purpose: RollPurpose) -> int: ...

    def roll_damage(self, times: int, dice: Dice, plus: int, least: int) -> int: ...


class TableDice:
    """Rolls in the open, and records each roll. Real dice that were `typed` are used first."""

    def __init__(self, rng: Random) -> None:
        self.roller = Roller(rng)
        #: Totals in the order in which they will be needed. `None` is left to be rolled.
        self.typed: defaultdict[RollPurpose, list[int | None]] = defaultdict(list)
        #: Real saves by the name of who made them.
        self.saves: dict[str, list[int]] = {}
        #: A total for the very next roll, whatever it is for.
        self.next: int | None = None
        #: The whole damage of each hit as a player gave it, to which a critical hit adds nothing.
        self.whole_damage: list[int] = []
        #: The name of the fighter that the rolls are about.
        self.subject = ""

    def pick(self, count: int) -> int:
        return int(self.roller.rng.random() * count)

    def draw_lot(self) -> int:
        return 0

    def die(self, sides: int, purpose: RollPurpose) -> int:
        return self.roll(Dice.of(1, sides), purpose)

    def roll(self, dice: Dice, purpose: RollPurpose) -> int:
        if not dice.pools:
            return dice.bonus
        label = purpose.name.replace("_", " ").capitalize()
        is_own = purpose in (RollPurpose.SAVE, RollPurpose.INITIATIVE, RollPurpose.HIT_POINTS)
        try:
            whose = f" of {self.subject}" if is_own and self.subject else ""
            return self.roller.roll(label + whose, dice, self._typed_for(purpose))
        except InputError as error:
            raise InputError(f"{label.lower()}: {error}") from None

    def roll_damage(self, times: int, dice: Dice, plus: int, least: int) -> int:
        if not times:
            return 0
        if self.whole_damage:
            told = self.whole_damage.pop(0)
            return self.roller.roll("Damage", Dice(bonus=told), told)
        total = sum(self.roll(dice, RollPurpose.DAMAGE) for _ in range(times))
        if plus and dice.pools:  # recorded, so that the rolls in a log add up to the damage
            self.roller.roll("Damage", Dice(bonus=plus))
        return max(least, total + plus)

    def has_typed(self, purpose: RollPurpose) -> bool:
        return bool(
            self.typed[purpose] or (purpose == RollPurpose.SAVE and self.saves.get(self.subject))
        )

    def _typed_for(self, purpose: RollPurpose) -> int | None:
        if self.next is not None:
            typed, self.next = self.next, None
            return typed
        if purpose == RollPurpose.SAVE and self.saves.get(self.subject):
            return self.saves[self.subject].pop(0)
        return self.typed[purpose].pop(0) if self.typed[purpose] else None


class FixedDice:
    """For making a fighter fresh again with hit points that have been rolled already."""

    def __init__(self, total: int) -> None:
        self.total = total

    def roll(self, dice: Dice, purpose: RollPurpose) -> int:
        return self.total if dice.pools else dice.bonus
