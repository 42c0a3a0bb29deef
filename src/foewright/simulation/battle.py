"""What the simulator adds to a battle."""

from foewright.engine.rows import Battle, Cell
from foewright.simulation.dice import Column


class SimulatedBattle(Battle):
    """It exists only as a record in compiled code."""

    #: The state of its dice, and their alias tables.
    state: int
    columns: list[Column]
    #: The side that wins a fight which reaches the round limit, or `NEITHER`.
    stalemate: int
    #: The counts of fights by ending, by length and by characters down, then the samples; and
    #: where the last three start.
    counts: list[Cell]
    first_round: int
    first_down: int
    first_sample: int
    #: In how many fights a character died.
    deadly: int
    day_cells: int
    #: Whether each fight's sides are drawn from a pool, and only its ending is counted.
    drafts: bool


def count_at(battle: SimulatedBattle, index: int) -> Cell:
    return battle.counts[index]
