"""The inputs of `simulate`, `rate` and the like. Flags and request bodies are made from them.

Each field has the name of the function's parameter.
"""

from typing import Annotated, Literal

from foewright.core import limits
from foewright.core.frozen import Frozen
from foewright.core.shapes import Choice, FieldInfo, Integer, ListOf, Text

Fights = Annotated[int, Integer(1, limits.FIGHTS)]
Varied = Literal["count", "rating"]
FoeSource = Literal["bestiary", "stock", "generated"]
EncounterShape = Literal["boss", "line", "band"]


class SimulateInput(Frozen):
    fights: Annotated[Fights, FieldInfo("How many fights to play")] = 100_000


class DayInput(Frozen):
    days: Annotated[int, Integer(1, limits.DAYS), FieldInfo("How many days to play")] = 20_000


class BalanceInput(Frozen):
    chance: Annotated[str, FieldInfo("The party's chance of winning to aim for")] = "50%"
    vary: Annotated[
        Varied,
        Choice(("count", "rating"), {"cr": "rating", "level": "rating"}),
        FieldInfo("What to change: the foe's count (the default), or its CR, level or Hit Dice"),
    ] = "count"
    foe: Annotated[
        str | None,
        FieldInfo("The foe that balancing changes, by name or position; by default the first"),
    ] = None
    fights: Annotated[Fights, FieldInfo("How many fights to play at each step")] = 20_000


class SuggestInput(Frozen):
    difficulty: Annotated[
        str | None,
        FieldInfo("Add foes up to one of the game's difficulties, or a win chance such as 80%"),
    ] = None
    source: Annotated[
        FoeSource | None,
        FieldInfo(
            "Where suggested foes come from; by default the bestiary, if it has any that fit"
        ),
    ] = None
    tags: Annotated[
        tuple[str, ...],
        ListOf(Text(), most=limits.GROUP_TAGS),
        FieldInfo("Suggest only creatures with this tag"),
    ] = ()
    shape: Annotated[
        EncounterShape | None,
        FieldInfo("A boss and minions, a front line and shooters, or a band of equals"),
    ] = None


class GroupInput(Frozen):
    difficulty: Annotated[
        str | None,
        FieldInfo("For its party: one of the game's difficulties, or a win chance such as 80%"),
    ] = None


class RateInput(Frozen):
    fights: Annotated[
        int | None,
        Integer(1, limits.RATING_FIGHTS),
        FieldInfo("How many to play at each step: 1,000, or 100 for Equivalent Hit Dice"),
    ] = None


class TuneInput(Frozen):
    to: Annotated[str | None, FieldInfo("The rating to reach; by default its printed one")] = None
