"""What several procedures share."""

from collections.abc import Sequence
from typing import Any

from foewright.core.creature import Creature
from foewright.core.errors import InputError, Path
from foewright.core.procedure import CreatureOf
from foewright.core.roller import Roller
from foewright.core.shapes import Validation
from foewright.core.sheet import Line, Rich, line
from foewright.core.words import counted, format_number


class _NpcOf(CreatureOf):
    def load(self, raw: Any, validation: Validation, path: Path) -> Creature[Any]:
        creature = super().load(raw, validation, path)
        if creature.recipe.hit_dice:
            raise InputError(f"{creature.name} is a monster, and this is for NPCs")
        return creature


CREATURE, NPC = CreatureOf("oed"), _NpcOf("oed")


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
