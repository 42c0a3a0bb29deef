"""A command of the tracker, and the kinds of input that several of them take."""

from collections.abc import Callable, Mapping
from typing import Annotated, Any, NamedTuple

from foewright.core import limits
from foewright.core.combat.fighter import DOWN, STATUSES, Fighter
from foewright.core.errors import InputError
from foewright.core.shapes import AsTyped, FieldInfo, Integer, ListOf, MapOf, Text
from foewright.core.words import normalize, unknown
from foewright.engine.codes import RollPurpose
from foewright.fight.context import ActionContext


class FightCommand(NamedTuple):
    """`inputs` is a dataclass, and `run` carries it out or raises `InputError`."""

    name: str
    help: str
    inputs: type
    run: Callable[[Any, ActionContext], None]


class Name(Text):
    """A combatant's name, which may have a comma in it."""

    def __init__(self) -> None:
        super().__init__()
        self.comma_separated = False


Modifier = Annotated[int, Integer(-1_000, 1_000)]
Who = Annotated[str, Name(), FieldInfo("A combatant's name, or the start of it", positional=True)]
Names = Annotated[tuple[str, ...], ListOf(Name(), most=limits.COMBATANTS)]
Keyed = Annotated[Mapping[str, Any], MapOf(Text(), AsTyped())]
OtherDice = Annotated[
    Mapping[str, tuple[int, ...]],
    MapOf(Text(), ListOf(Integer(), most=limits.COMBATANTS)),
    FieldInfo("Other real dice, as in save=12 or defense=4"),
]
_PURPOSES = {normalize(each.name): each for each in RollPurpose}


def targets_of(names: tuple[str, ...], context: ActionContext) -> list[Fighter]:
    targets = {(who := context.find(name, "targets")).id: who for name in names}
    if not targets:
        raise InputError.at("targets", "name a target")
    for who in targets.values():
        if who.status > DOWN:
            cause = f"{context.names[who.id]} is out of the fight ({STATUSES[who.status]})"
            raise InputError.at("targets", f"{cause}; 'mark' it up or down if that is wrong")
    return list(targets.values())


def take_dice(dice: Mapping[str, tuple[int, ...]], context: ActionContext) -> None:
    """Have real dice used before any are rolled."""
    for name, totals in dice.items():
        purpose = _PURPOSES.get(normalize(name).replace("defence", "defense"))
        if purpose is None:
            raise InputError.at("dice", unknown("roll", name, _PURPOSES))
        context.real.typed[purpose] += totals
