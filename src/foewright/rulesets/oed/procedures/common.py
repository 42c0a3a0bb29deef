"""What several procedures share."""

from collections.abc import Sequence

from foewright.core.errors import InputError
from foewright.core.procedure import CreatureOf
from foewright.core.roller import Roller
from foewright.core.sheet import Line, Rich, line
from foewright.core.words import counted, format_number

NPC = CreatureOf("oed")


def sp(amount: int) -> str:
    return f"{format_number(amount)} sp"


def fact(label: str, value: Rich | None) -> Line:
    return line((label, value), after_label=": ")


class EnteredRolls:
    """Dice that the Judge rolled at the table, used in order before any random roll."""

    def __init__(self, roller: Roller, field: str, typed: Sequence[int]) -> None:
        self.roller = roller
        self.field = field
        self.left = list(typed)

    def roll(self, label: str, dice: str) -> int:
        return self.roller.roll(label, dice, self.left.pop(0) if self.left else None, self.field)

    def close(self) -> None:
        if self.left:
            extra = counted(len(self.left), "more roll")
            raise InputError.at(self.field, f"this has {extra} than there are dice to roll")
