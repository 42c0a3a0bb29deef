"""Immunity, resistance, vulnerability and damage reduction, all as one kind of record."""

from typing import Annotated, ClassVar

from foewright.core.frozen import Frozen
from foewright.core.shapes import FieldInfo, Integer

Tags = tuple[str, ...]


class Protection(Frozen):
    """Changes what an effect does to a creature, by the effect's tags.

    Immunity to fire is `fire`. DR 5/silver is `{against: kinetic, unless: silver, less: 5}`.
    Where several apply, their percentages multiply and only the largest `less` counts. So
    "silver and good" is two records, and stays in force until an attack has both tags.
    """

    shorthand: ClassVar[str] = "against"

    against: Annotated[Tags, FieldInfo("It applies to an effect with any of these tags")]
    unless: Annotated[Tags, FieldInfo("An effect with any of these tags gets past it")] = ()
    takes: Annotated[
        int | None,
        Integer(0, 1_000),
        FieldInfo("The percent of damage taken; 0 is immunity, the default if nothing else is set"),
    ] = None
    less: Annotated[int, Integer(0, 1_000), FieldInfo("Taken off the damage")] = 0
    save: Annotated[int, Integer(-100, 100), FieldInfo("Added to saves against it")] = 0

    @property
    def percent(self) -> int:
        if self.takes is not None:
            return self.takes
        return 100 if self.less or self.save else 0
