"""The class through which everything outside `rulesets/` budgets and runs a game's fights."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

from foewright.core.combat.members import FightOptions, Member, Numbers
from foewright.core.combat.rows import FighterState, Rules
from foewright.core.content import Content
from foewright.core.dice import Dice
from foewright.core.ruleset import Ruleset
from foewright.core.shapes import Json
from foewright.core.sheet import Section


@dataclass(frozen=True, kw_only=True)
class CombatWeapon:
    """One attack, whoever it is aimed at. A game adds what its defences ask about."""

    name: str
    bonus: int
    damage: Dice


W_co = TypeVar("W_co", bound=CombatWeapon, covariant=True)
B_co = TypeVar("B_co", bound=FighterState, covariant=True)


class Routine(NamedTuple, Generic[W_co]):
    """The attacks of one turn, in order."""

    name: str
    weapons: tuple[W_co, ...]


class Track(NamedTuple):
    """The body's `field` has what harm has left of `full` or, without that, counts the harm."""

    label: str
    field: str
    full: Dice | None


@dataclass(frozen=True, kw_only=True)
class Combatant(Generic[B_co, W_co]):
    """A member as a fight sees it. Copy `body` (`dataclasses.replace`) before a rule changes it.

    `summary` is its numbers in a line. The highest `rank` leads a side. `unmodelled` names the
    abilities that the rules here take no account of.
    """

    body: B_co
    routines: tuple[Routine[W_co], ...]
    summary: str
    tracks: tuple[Track, ...]
    rank: float = 0
    initiative: int = 0
    area: W_co | None = None
    unmodelled: tuple[str, ...] = ()


class Assumption(NamedTuple):
    """Something that a simulation takes for granted, and the option that changes it."""

    text: str
    option: str = ""
    house_ruling: bool = False


def ruling(text: str, option: str = "") -> Assumption:
    return Assumption(text, option, house_ruling=True)


class Estimate(NamedTuple):
    """What a game's own rule makes of an encounter: a few words, the working, the same as data."""

    verdict: str
    sections: tuple[Section, ...]
    data: Json


N = TypeVar("N", bound=Numbers)
O = TypeVar("O", bound=FightOptions)  # noqa: E741
C = TypeVar("C", bound=Combatant[Any, Any])


class Combat(ABC, Generic[N, O, C]):
    """A game's fights."""

    numbers_type: type[N]
    options_type: type[O]
    rules: Rules
    #: What `health` counts, as a report calls it.
    harm_name = "damage"
    #: What it means here for a character to be `DEAD`, if `tells_deaths`.
    death_name = "dies"
    #: The difficulties that the game's own budget has names for, and the usual one.
    difficulties: Sequence[str] = ()
    usual_difficulty = ""

    @abstractmethod
    def combatant(self, member: Member[N], side: int, options: O, content: Content) -> C:
        """A member whose numbers are complete, on the side `PARTY` or `FOES`."""

    @abstractmethod
    def aim(self, weapon: Any, target: C, options: O) -> Any:
        """The blow that a weapon is against this target: all that the two settle between them."""

    @abstractmethod
    def worth(self, blow: Any, target: C) -> float:
        """About how much harm a blow does, for choosing among routines."""

    @abstractmethod
    def assumptions(self, options: O) -> list[Assumption]: ...

    @abstractmethod
    def estimate(
        self, party: Sequence[Member[N]], foes: Sequence[Member[N]], options: O
    ) -> Estimate: ...

    def xp(self, member: Member[N]) -> int | None:
        """What one of them is worth, if the game gives XP by the creature."""
        return None

    def fill(
        self, party: Sequence[Member[N]], foes: Sequence[Member[N]], options: O, difficulty: str
    ) -> float:
        """How much of the budget for one of `difficulties` the foes take; 1 is all of it."""
        raise NotImplementedError

    def surprise(self, options: O) -> int:
        """Each side's chance in 6 of being surprised."""
        return 0

    def tells_deaths(self, options: O) -> bool:
        """Whether the rules tell a dead character from one that is only down."""
        return False

    def checks_morale(self, options: O) -> bool:
        return False

    def area_percent(self, options: O) -> int:
        """The share of the other side that an area effect catches."""
        return 0


def combat_rules_of(ruleset: Ruleset[Any, Any]) -> Combat[Any, Any, Any] | None:
    module = ruleset.optional_module("combat.encounters")
    return module.COMBAT if module else None
