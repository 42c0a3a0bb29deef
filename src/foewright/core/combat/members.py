"""Who takes part in a fight, and the options that every game's fights have."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Annotated, Any, ClassVar, Generic, Literal, TypeVar

from foewright.core import limits
from foewright.core.creature import Creature
from foewright.core.dice import Dice
from foewright.core.errors import InputError
from foewright.core.shapes import Choice, FieldInfo, Integer, Parsed
from foewright.core.words import listed, quoted

MOST_ROUNDS = 1_000
MOST_ATTACKS = 100


def _hit_points(text: str) -> Dice:
    dice = Dice.parse(text)
    if dice.highest < 1:
        raise InputError(f"{quoted(text)} leaves it no hit points")
    return dice


HitPoints = Annotated[
    Dice | None,
    Parsed(_hit_points, ("12", "3d8")),
    FieldInfo("A number, or dice rolled for each fight", label="HP"),
]
Modifier = Annotated[int, Integer(-1_000, 1_000)]
Points = Annotated[int, Integer(0, 1_000_000)]
Count = Annotated[int, Integer(1, limits.COMBATANTS), FieldInfo("How many of them")]
Level = Annotated[int | None, Integer(0, limits.LEVEL), FieldInfo("Its level")]
Attack = Annotated[Modifier | None, FieldInfo("Its attack bonus")]
Attacks = Annotated[int, Integer(1, MOST_ATTACKS), FieldInfo("Its attacks a round")]
Damage = Annotated[Dice | None, FieldInfo("The damage of one hit, as in 1d8+2")]


@dataclass(frozen=True, kw_only=True)
class Numbers:
    """A member given by its combat numbers. A budget needs few of them, so each may be left out.

    `needed` are those that a fight cannot do without, and `beside` may go with a creature too.
    """

    needed: ClassVar[tuple[str, ...]] = ()
    beside: ClassVar[tuple[str, ...]] = ("name", "count")

    name: Annotated[str, FieldInfo("What it is called")] = ""
    count: Count = 1
    level: Level = None

    def missing(self) -> list[str]:
        return [name for name in self.needed if getattr(self, name) is None]

    def title(self) -> str:
        """What it is called if it has no name."""
        return "Unnamed"

    def rank(self) -> float | None:
        return self.level


N = TypeVar("N", bound=Numbers)
T = TypeVar("T")


@dataclass(frozen=True)
class Member(Generic[N]):
    """A line of an encounter: its numbers, or a creature and what may be said `beside` one.

    `saved_as` is the bestiary name that the creature was found by, if it was not given in place.
    """

    numbers: N
    creature: Creature[Any] | None = None
    saved_as: str = ""

    @property
    def name(self) -> str:
        return self.numbers.name or (self.creature.name if self.creature else self.numbers.title())

    @property
    def count(self) -> int:
        return self.numbers.count

    @property
    def level(self) -> float:
        """Its level, CR or Hit Dice."""
        level = self.creature.rank if self.creature else self.numbers.rank()
        if level is None:
            raise InputError(f"{self.name} needs a 'level' for the encounter's budget")
        return level

    @property
    def label(self) -> str:
        return f"{self.count} × {self.name}" if self.count > 1 else self.name

    @property
    def is_typical(self) -> bool:
        """Whether its game fills in some of its numbers, as from a class and a level."""
        return not self.creature and bool(Numbers.missing(self.numbers))

    def times(self, count: int) -> "Member[N]":
        return replace(self, numbers=replace(self.numbers, count=count))

    def check_complete(self) -> None:
        if not self.creature and (missing := self.numbers.missing()):
            raise InputError(f"{self.name} needs {listed([quoted(n) for n in missing])} to fight")


def heads(members: Iterable[Member[Any]]) -> int:
    return sum(member.count for member in members)


def given(number: T | None) -> T:
    """One of the `needed` numbers of a member that has been checked as complete."""
    assert number is not None
    return number


def either(number: T | None, otherwise: T) -> T:
    return otherwise if number is None else number


Targeting = Literal["random", "focus", "weakest"]
_TARGETING = Choice(
    ("random", "focus", "weakest"), {"focus fire": "focus", "weakest first": "weakest"}
)


@dataclass(frozen=True, kw_only=True)
class FightOptions:
    """The switches of a fight. A game adds its own; the defaults are its written rules."""

    targeting: Annotated[
        Targeting,
        _TARGETING,
        FieldInfo("Whom an attack goes for: anyone, one at a time, the weakest"),
    ] = "random"
    party_targeting: Annotated[
        Targeting | None,
        _TARGETING,
        FieldInfo("The party's targeting, if it differs", advanced=True),
    ] = None
    initiative: Annotated[
        Literal["rules", "coin", "party", "foes"],
        FieldInfo(
            "Who acts first: by the game's dice, by one coin for the fight, or always one side"
        ),
    ] = "rules"
    ambush: Annotated[
        Literal["party", "foes"] | None, FieldInfo("The side that has the first round to itself")
    ] = None
    max_attackers: Annotated[
        int | None, Integer(1, 1_000), FieldInfo("The most attacks on one target in a round")
    ] = None
    max_rounds: Annotated[
        int,
        Integer(1, MOST_ROUNDS),
        FieldInfo("The round after which a fight is called", advanced=True),
    ] = 50
    stalemate: Annotated[
        Literal["share", "party", "foes"],
        FieldInfo("Who wins then: the larger share standing, or always one side", advanced=True),
    ] = "share"
