"""Who takes part in a fight, and the options that every game's fights have."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Annotated, Any, ClassVar, Generic, Literal, Self, TypeVar

from foewright.core import limits
from foewright.core.combat.actions import Actions, Priorities, Protections, Resources
from foewright.core.combat.character import Character
from foewright.core.combat.gear import CarriedWeapon, Consumable
from foewright.core.creature import Creature
from foewright.core.dice import Dice
from foewright.core.errors import InputError
from foewright.core.frozen import Frozen
from foewright.core.shapes import Choice, FieldInfo, Integer, ListOf, Parsed, advanced, record_of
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
WEAPONS_INFO = FieldInfo("Its weapons, if it has several", group="Gear")


def weapons_shape(weapon_type: type[CarriedWeapon]) -> ListOf:
    return ListOf(record_of(weapon_type), most=limits.CARRIED)


class Numbers(Frozen):
    """The combat numbers of a member that has no recipe. Each game adds its own fields.

    Any of them may be left out, since a budget needs only a level.
    """

    #: The fields that a simulation cannot do without.
    needed: ClassVar[tuple[str, ...]] = ()
    #: The classes of the four characters that a new encounter starts with, if the game has any.
    usual_party: ClassVar[tuple[str, ...]] = ()
    misplaced: ClassVar[Mapping[str, str]] = {
        "class": "this game's typical characters have no class, so a 'level' is enough"
    }
    #: The fields that a creature may have too, as in `{creature: wolf, count: 3}`.
    with_creature: ClassVar[tuple[str, ...]] = ("name", "count", "stands")
    #: The fields that a character's sheet shows, those that are printed with a sign, and those
    #: that rise with its level.
    stats: ClassVar[tuple[str, ...]] = ()
    bonuses: ClassVar[tuple[str, ...]] = ()
    grows: ClassVar[tuple[str, ...]] = ()

    name: Annotated[str, FieldInfo("What it is called")] = ""
    count: Count = 1
    level: Level = None
    stands: Annotated[
        Literal["front", "back"] | None, advanced("Its rank; at the back if it fights from afar")
    ] = None
    weapons: Annotated[tuple[CarriedWeapon, ...], weapons_shape(CarriedWeapon), WEAPONS_INFO] = ()
    consumables: Annotated[
        tuple[Consumable, ...],
        ListOf(record_of(Consumable), most=limits.CARRIED),
        FieldInfo("Potions and the like, which no rest brings back", group="Gear"),
    ] = ()
    actions: Actions = ()
    protections: Protections = ()
    resources: Resources = ()
    priorities: Priorities = ()

    def missing(self) -> list[str]:
        """The `needed` fields that were left out, and that the game cannot fill in."""
        first = self.weapons[0] if self.weapons else None
        absent = (name for name in self.needed if getattr(self, name) is None)
        return [name for name in absent if getattr(first, name, None) is None]

    def armed(self, weapon: CarriedWeapon) -> Self:
        """With this weapon's numbers as its only attack."""
        own = {
            k: v for k, v in vars(weapon).items() if k not in ("name", "range") and v is not None
        }
        return replace(self, weapons=(), **own)

    def one_level_up(self) -> Self:
        return replace(self, level=(self.level or 0) + 1)

    def title(self) -> str:
        """What to call the member if it has no name."""
        return "Unnamed"

    def rating(self) -> float | None:
        """Its level, CR or Hit Dice, if one was given."""
        return self.level

    def of_its_kind(self, level: int) -> Self:
        """A character like it, at this level and with no numbers of its own."""
        return type(self)(level=level)


class ClasslessNumbers(Numbers):
    """In a game with no classes, a level gives one of the party typical numbers."""

    keeps_numbers: Annotated[
        bool,
        advanced("At the table its player keeps the numbers that it lacks", "Player keeps numbers"),
    ] = False


class ClassedNumbers(Numbers):
    """For a game in which a class and a level are enough to give a character typical numbers."""

    #: The lowest level that the game has typical numbers for.
    first_level: ClassVar[int] = 1

    class_: str | None = None

    def missing(self) -> list[str]:
        is_typical = self.class_ and self.level is not None and self.level >= self.first_level
        return [] if is_typical else super().missing()

    def title(self) -> str:
        return (self.class_ or "unnamed").title()

    def of_its_kind(self, level: int) -> Self:
        return type(self)(level=level, class_=self.class_)


N_co = TypeVar("N_co", bound=Numbers, covariant=True)
T = TypeVar("T")


@dataclass(frozen=True)
class Member(Generic[N_co]):
    """One line of an encounter's `party` or `foes`: a creature, or else its combat numbers.

    For a creature, `numbers` holds only the `with_creature` fields, such as the count.
    `saved_as` is the id or name that it was looked up by, and is empty for a recipe in place.
    For a saved character, `numbers` are that character's, and `character_id` is its id.
    """

    numbers: N_co
    creature: Creature[Any] | None = None
    saved_as: str = ""
    character: Character | None = None
    character_id: str = ""

    @property
    def name(self) -> str:
        if self.creature:
            return self.numbers.name or self.creature.name
        return self.numbers.name or self.saved_as or self.numbers.title()

    @property
    def count(self) -> int:
        return self.numbers.count

    @property
    def level(self) -> float:
        """Its level, CR or Hit Dice."""
        level = self.creature.rank if self.creature else self.numbers.rating()
        if level is None:
            raise InputError(f"{self.name} needs a 'level' for the encounter's budget")
        return level

    @property
    def label(self) -> str:
        return f"{self.count} × {self.name}" if self.count > 1 else self.name

    @property
    def is_typical(self) -> bool:
        """Whether its game fills in some of its numbers, as from a class and a level."""
        if self.creature or self.numbers.missing():
            return False
        return bool(Numbers.missing(self.numbers))

    @property
    def is_typical_in_party(self) -> bool:
        """Whether its level alone completes it, as one of the party."""
        numbers = self.numbers
        if self.creature or not isinstance(numbers, ClasslessNumbers):
            return False
        return numbers.level is not None and bool(numbers.missing())

    @property
    def is_typical_at_table(self) -> bool:
        """The same, unless its player keeps its numbers."""
        is_kept = isinstance(self.numbers, ClasslessNumbers) and self.numbers.keeps_numbers
        return self.is_typical_in_party and not is_kept

    def with_count(self, count: int) -> Self:
        return replace(self, numbers=replace(self.numbers, count=count))

    def check_complete(self) -> None:
        """Raises `InputError` if it lacks a number that a simulation needs."""
        if not self.creature and (missing := self.numbers.missing()):
            by_class = ". A character needs only a 'class' and a 'level'"
            raise InputError(
                f"{self.name} needs {listed([quoted(name) for name in missing])} to fight; "
                "or, to build it by the game's rules, put its recipe or a stock name under "
                f"'creature'{by_class if isinstance(self.numbers, ClassedNumbers) else ''}"
            )


def headcount(members: Iterable[Member[Numbers]]) -> int:
    return sum(member.count for member in members)


def given(number: T | None) -> T:
    """A `needed` number, which `check_complete` has shown is not None."""
    assert number is not None
    return number


def or_default(number: T | None, otherwise: T) -> T:
    return otherwise if number is None else number


Targeting = Literal["random", "focus", "weakest"]
_TARGETING = Choice(
    ("random", "focus", "weakest"), {"focus fire": "focus", "weakest first": "weakest"}
)


class FightOptions(Frozen):
    """The options that every game's fights have. Each game adds its own fields."""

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
    distance: Annotated[
        int | None,
        Integer(0, 10_000),
        FieldInfo("Feet between the sides at the start; 0 puts all in reach of all"),
    ] = None
    area_share: Annotated[
        int, Integer(0, 100), advanced("The most of one side that an area catches, in percent")
    ] = 50
    conserve: Annotated[
        int, Integer(0, 100), advanced("How much less a limited action counts for, in percent")
    ] = 10
    fresh: Annotated[
        bool, advanced("The party starts unhurt, whatever earlier fights left it with")
    ] = False
    prompts: Annotated[
        bool, advanced("At the table, wait for your dice for morale, bleeding and the like")
    ] = True
