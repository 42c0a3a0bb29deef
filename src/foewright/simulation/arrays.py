"""A fight laid out in arrays, as the compiled engine takes it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple, get_type_hints

import numpy as np

from foewright.core import limits
from foewright.core.combat.members import MOST_ROUNDS
from foewright.core.combat.protocol import CombatWeapon
from foewright.core.combat.rows import FOES, NEITHER, PARTY
from foewright.core.dice import Dice
from foewright.simulation.dice import AliasTables
from foewright.simulation.lineup import Group, Lineup
from foewright.simulation.tactics import best_routine, fewest_for_area
from foewright.simulation.tally import PARTY_DOWN

RANDOM, FOCUS, WEAKEST = range(3)
BY_COIN, BY_RULES = 3, 4

_TARGETING = {"random": RANDOM, "focus": FOCUS, "weakest": WEAKEST}
_SIDES = {"party": PARTY, "foes": FOES, "coin": BY_COIN, "rules": BY_RULES}
_FORMATS = {int: "i8", bool: "?", Dice: "u8"}
_CACHE_LINES = 128


def _columns(places: str, numbers: str) -> list[tuple[str, str]]:
    """Places in arrays are unsigned, which spares the check for a negative index."""
    return [(name, "u4") for name in places.split()] + [(name, "i8") for name in numbers.split()]


def _record(columns: list[tuple[str, str]]) -> np.dtype[Any]:
    """Padded to a power of two, so that finding a row takes one shift."""
    tight: Any = np.dtype(columns, align=True)
    formats, offsets = zip(*tight.fields.values(), strict=True)
    size = 1 << (tight.itemsize - 1).bit_length()
    layout = {"names": tight.names, "formats": formats, "offsets": offsets, "itemsize": size}
    return np.dtype(layout, align=True)  # type: ignore[call-overload, no-any-return]


#: What the engine adds to a body. `kind` is its group's number on its side, and its plans, one
#: for each enemy kind, begin at `plans`.
_SEAT = _columns(
    "side other_side kind plans next previous",
    "rank initiative rolled attacked dealt taken dropped",
)
#: A side's seats and targets begin at `first`. It is `targeted` in one of three ways, under focus
#: fire at the seat `marked`. Fewer standing than `alarm` is a defeat or, if it is `nervous`, a
#: matter for morale. It is `led` until the fall of its `leader` has been weighed.
_SIDE = _record(
    _columns(
        "first end", "size open standing floor ceiling targeted marked nervous alarm leader led"
    )
)
#: What one kind does about another: the `steps` of a routine, or its area attack.
_PLAN = _record(_columns("first last area fewest_for_area", ""))
_SETUP = _record(
    _columns("", "max_rounds max_attackers first stalemate ambush surprise area_percent deadly")
)


class FightArrays(NamedTuple):
    """`steps` has, for each attack of each routine, where in `blows` that weapon's row for the
    first enemy kind is. `ranks` describes `seats` and `targets`. The last three, and some fields
    of a seat and the setup, are sums over all fights.
    """

    setup: Any
    sides: Any
    seats: Any
    targets: Any
    plans: Any
    steps: Any
    blows: Any
    endings: Any
    rounds: Any
    drops: Any


@dataclass(frozen=True)
class FightLayout:
    """A field that has seen no fight, and the alias tables of its dice."""

    field: FightArrays
    columns: Any

    def fresh(self) -> FightArrays:
        """A thread's own copy of all that a fight changes."""
        shared = ("plans", "steps", "blows")
        parts = self.field._asdict().items()
        return FightArrays(*(array if name in shared else _private(array) for name, array in parts))


def _private(array: Any) -> Any:
    """A copy that shares no cache line with another thread's."""
    margin = _CACHE_LINES // array.itemsize + 1
    copy = np.zeros(len(array) + 2 * margin, array.dtype)[margin:-margin]
    copy[:] = array
    return copy


def lay_out(lineup: Lineup) -> FightLayout:
    tables = AliasTables()
    plans, steps, blows, starts = _plans(lineup, tables)
    ranks = sorted({group.combatant.rank for groups in lineup.sides for group in groups})
    places, bodies = [], []
    for side, groups in enumerate(lineup.sides):
        for kind, (_, count, me) in enumerate(groups):
            place = (side, 1 - side, kind, starts[side][kind], ranks.index(me.rank), me.initiative)
            places += [place] * count
            bodies += [me.body] * count
    seats = _rows([*bodies, bodies[0]], tables, _SEAT)  # one more, as the head of the ring
    seats[["side", "other_side", "kind", "plans", "rank", "initiative"]][:-1] = places
    sides = _sides(lineup, seats[:-1])
    field = FightArrays(
        setup=_setup(lineup),
        sides=sides,
        seats=seats,
        targets=np.zeros(len(bodies), "u4"),
        plans=plans,
        steps=steps,
        blows=blows,
        endings=np.zeros(PARTY_DOWN + 1, "i8"),
        rounds=np.zeros(MOST_ROUNDS + 1, "i8"),
        drops=np.zeros(sides[PARTY]["size"] + 1, "i8"),
    )
    return FightLayout(field, tables.array())


def _setup(lineup: Lineup) -> Any:
    combat, options = lineup.combat, lineup.options
    setup = np.zeros(1, _SETUP)
    setup["max_rounds"] = options.max_rounds
    setup["max_attackers"] = options.max_attackers or limits.NUMBER
    setup["first"] = _SIDES[options.initiative]
    setup["stalemate"] = _SIDES.get(options.stalemate, NEITHER)
    setup["ambush"] = _SIDES.get(options.ambush or "", NEITHER)
    setup["surprise"] = combat.surprise(options)
    setup["area_percent"] = combat.area_percent(options)
    return setup


def _sides(lineup: Lineup, seats: Any) -> Any:
    options = lineup.options
    sides = np.zeros(2, _SIDE)
    sides[PARTY]["targeted"] = _TARGETING[options.targeting]
    sides[FOES]["targeted"] = _TARGETING[options.party_targeting or options.targeting]
    sides[FOES]["nervous"] = lineup.combat.checks_morale(options)
    for number, side in enumerate(sides):
        (places,) = np.nonzero(seats["side"] == number)
        ranks = seats["rank"][places]
        highest = places[ranks == ranks.max()]
        side["first"], side["end"], side["size"] = places[0], places[-1] + 1, len(places)
        side["leader"] = highest[0] if len(highest) == 1 else -1
    return sides


def _plans(lineup: Lineup, tables: AliasTables) -> tuple[Any, Any, Any, list[list[int]]]:
    """Every weapon aimed at every enemy kind, and what each kind does about each."""
    plans: list[tuple[int, ...]] = []
    steps: list[int] = []
    blows: list[Any] = []
    starts: list[list[int]] = [[], []]
    laid = 0
    for side, groups in enumerate(lineup.sides):
        enemies = lineup.sides[1 - side]
        for group in groups:
            aimed = _aimed(lineup, group, enemies)
            places = {weapon: laid + n * len(enemies) for n, weapon in enumerate(aimed)}
            if aimed:
                blows.append(_rows([blow for row in aimed.values() for blow in row], tables))
                laid += len(blows[-1])
            spans = []
            for routine in group.combatant.routines:
                spans.append((len(steps), len(steps) + len(routine.weapons)))
                steps += [places[weapon] for weapon in routine.weapons]
            starts[side].append(len(plans))
            area = group.combatant.area
            for kind, enemy in enumerate(enemies):
                worths = {
                    weapon: lineup.combat.worth(row[kind], enemy.combatant)
                    for weapon, row in aimed.items()
                }
                best, worth = best_routine(group.combatant.routines, worths)
                span = spans[best] if spans else (0, 0)
                fewest = fewest_for_area(worths[area] if area else 0, worth)
                plans.append((*span, places[area] if area else 0, fewest))
    return np.array(plans, _PLAN), np.array(steps, "u4"), _joined(blows), starts


def _aimed(lineup: Lineup, group: Group, enemies: Sequence[Group]) -> dict[CombatWeapon, list[Any]]:
    me = group.combatant
    weapons = [weapon for routine in me.routines for weapon in routine.weapons]
    return {
        weapon: [lineup.combat.aim(weapon, each.combatant, lineup.options) for each in enemies]
        for weapon in dict.fromkeys([*weapons, me.area] if me.area else weapons)
    }


def _joined(parts: list[Any]) -> Any:
    return np.concatenate(parts, dtype=parts[0].dtype)


def _rows(rows: Sequence[Any], tables: AliasTables, more: Sequence[tuple[str, str]] = ()) -> Any:
    """Bodies or blows as records, whose fields compiled code reads by the same names."""
    names, dtype = _row_type(rows[0].__class__, tuple(more))
    values = ([getattr(row, name) for name in names] + [0] * len(more) for row in rows)
    coded = [tuple([tables.code(v) if isinstance(v, Dice) else v for v in row]) for row in values]
    return np.array(coded, dtype)


@cache
def _row_type(kind: Any, more: tuple[tuple[str, str], ...]) -> tuple[list[str], np.dtype[Any]]:
    hints = get_type_hints(kind)
    return list(hints), _record([*((n, _FORMATS[hint]) for n, hint in hints.items()), *more])
