"""The attacks that a combatant can be told to make."""

from itertools import chain, count
from typing import Any, NamedTuple

from foewright.core.combat.tracker import Participant
from foewright.core.words import signed
from foewright.fight.combatants import CombatantCache


class Move(NamedTuple):
    """One attack, a routine of several, or one that strikes an `area`."""

    name: str
    weapons: tuple[Any, ...]
    area: bool = False

    @property
    def detail(self) -> str:
        """`2 × +3 (1d8)`."""
        if self.area:
            return f"{self.weapons[0].damage}, area"
        texts = [f"{signed(each.bonus)} ({each.damage})" for each in self.weapons]
        counts = {text: texts.count(text) for text in texts}
        return ", ".join(text if n == 1 else f"{n} × {text}" for text, n in counts.items())


def moves_of(cast: CombatantCache, who: Participant) -> list[Move]:
    """Each weapon alone, then the routines of several attacks, then the area attacks."""
    if not cast.kind(who.kind, who.side).armed:
        return []
    routines = cast.play.routines(who, cast.options)
    moves: dict[str, Move] = {}
    for weapon in (weapon for routine in routines for weapon in routine.weapons):
        moves.setdefault(weapon.name, Move(weapon.name, (weapon,)))
    singles = set(moves)
    for name, weapons in (each for each in routines if len(each.weapons) > 1):
        label = f"{name} (all)" if name in singles else name
        labels = chain([label], (f"{label} {number}" for number in count(2)))
        label = next(each for each in labels if each not in moves)
        moves[label] = Move(label, weapons)
    for area in cast.play.areas(who):
        moves[area.name] = Move(area.name, (area,), area=True)
    return list(moves.values())
