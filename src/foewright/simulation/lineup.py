"""The two sides of a fight, as the simulator takes them."""

from typing import Any, NamedTuple

from foewright.core.combat.members import FightOptions
from foewright.core.combat.protocol import Combat, Combatant


class Group(NamedTuple):
    name: str
    count: int  # type: ignore[assignment]
    combatant: Combatant[Any, Any]


class Lineup(NamedTuple):
    """`sides` are the party's groups and the foes'."""

    game: str
    combat: Combat[Any, Any, Any]
    options: FightOptions
    sides: tuple[tuple[Group, ...], ...]
