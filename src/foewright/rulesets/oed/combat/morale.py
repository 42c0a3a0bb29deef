"""The 2d6 table for reactions and morale, as functions of integers that Numba can compile."""

# Outcome codes are the table's rows, worst first.
MAY_ATTACK, HOSTILE, UNCERTAIN, ACCEPTS, ENTHUSIASTIC = range(5)
SURRENDER, FLEE, WITHDRAW, FIGHT_ON, FIGHT_TO_DEATH = range(5)

TOTALS = ("2", "3-5", "6-8", "9-11", "12")
REACTIONS = ("May attack", "Hostile", "Uncertain", "Accepts", "Enthusiastic")
MORALE = ("Surrender", "Flee", "Withdraw", "Fight on", "Fight to the death")
TRIGGERS = (
    "a third of the force is lost",
    "the leader dies",
    "it is left alone",
    "it is ordered into plain and immediate death",
)


def table_row(total: int) -> int:
    """The table row for 2d6 plus modifiers. House ruling: below 2 counts as 2, above 12 as 12."""
    return min(max(total, 2), 12) // 3


def holds(outcome: int) -> bool:
    """Whether the outcome is a success: the NPC keeps fighting, or accepts the offer."""
    return outcome >= FIGHT_ON


def lost_a_third(standing: int, began: int) -> bool:
    """Whether losses call for a morale check."""
    return 3 * (began - standing) >= began


def left_alone(standing: int, began: int) -> bool:
    return standing == 1 and began > 1
