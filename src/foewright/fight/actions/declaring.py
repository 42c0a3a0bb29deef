"""An action, and the kinds of input that several of them take."""

from collections.abc import Callable, Mapping
from typing import Annotated, Any, NamedTuple

from foewright.core import limits
from foewright.core.shapes import FieldInfo, Integer, ListOf, MapOf, Text
from foewright.fight.context import ActionContext


class FightCommand(NamedTuple):
    """`inputs` is a dataclass, and `run` carries it out on a stage or raises `InputError`."""

    name: str
    help: str
    inputs: type
    run: Callable[[Any, ActionContext], None]


class Name(Text):
    """A combatant's name, which may have a comma in it."""

    def __init__(self) -> None:
        super().__init__()
        self.comma_separated = False


Amount = Annotated[int, Integer(0, 1_000_000)]
Modifier = Annotated[int, Integer(-1_000, 1_000)]
Who = Annotated[str, Name(), FieldInfo("A combatant's name, or the start of it", positional=True)]
Names = Annotated[tuple[str, ...], ListOf(Name(), most=limits.COMBATANTS)]
Keyed = Annotated[Mapping[str, Any], MapOf(Text(), AsTyped())]
OtherDice = Annotated[
    Mapping[str, tuple[int, ...]],
    MapOf(Text(), ListOf(Integer(), most=limits.COMBATANTS)),
    FieldInfo("Other real dice, as in save=12 or defence=4"),
]
