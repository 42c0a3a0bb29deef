"""A member of an encounter with all its numbers worked out. It is plain data throughout, so a
fight's log can keep it whole, whatever later happens to the rules or to homebrew."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Generic, Literal, NamedTuple, TypeVar

from foewright.core.combat.actions import EACH_FIGHT, Action, Priority, Resource
from foewright.core.combat.conditions import Condition
from foewright.core.combat.fighter import Fighter
from foewright.core.combat.protections import Protection
from foewright.core.dice import Dice
from foewright.core.frozen import Frozen

F_co = TypeVar("F_co", bound=Fighter, covariant=True)
#: The tag of an action whose `uses` no rest brings back, such as a potion.
CONSUMABLE = "consumable"


class Track(NamedTuple):
    """Hit points or the like. The fighter's `field` holds what is left of `full`.

    If `full` is None, the field counts up from 0 instead, as wounds do.
    """

    label: str
    field: str
    full: Dice | None


class Combatant(Frozen, Generic[F_co]):
    """A game fills in the first fields. `Combat.combatant` adds the last three."""

    #: Its numbers before the fight. The engine works on copies of this.
    fighter: F_co
    #: Its numbers in a line, for reports.
    summary: str
    #: In the order in which damage takes them. The last one keeps it standing.
    tracks: tuple[Track, ...]
    actions: tuple[Action, ...] = ()
    protections: tuple[Protection, ...] = ()
    resources: tuple[Resource, ...] = ()
    #: What it is, for effects that work on some creatures only: `humanoid`, `undead`.
    traits: tuple[str, ...] = ()
    #: Conditions that it begins the fight with.
    conditions: tuple[Condition, ...] = ()
    priorities: tuple[Priority, ...] = ()
    #: A table of its own, which the game's rules read with `chart_at` from its `first_cell`.
    chart: tuple[int, ...] = ()
    #: What could change a fight and is not played.
    unmodelled: tuple[str, ...] = ()

    #: `front` or `back`. If empty, it stands at the back when its best attack is at range.
    stands: str = ""
    #: What each effect with a `summon` brings, and how many, in the order of those effects.
    summons: tuple["Summoning", ...] = ()
    #: The conditions that its effects' conditions can worsen to.
    worsenings: tuple[Condition, ...] = ()

    def without(self, names: Iterable[str]) -> "Combatant[F_co]":
        """The same combatant, forbidden to use these actions."""
        never = tuple(Priority(use=name, when="never") for name in names)
        return replace(self, priorities=never + self.priorities)

    def all_resources(self) -> list[Resource]:
        """Its shared resources, then one for each action that has its own uses or recharge."""
        own = [
            Resource(
                name=each.name,
                most=each.uses or 1,
                refills=_refills(each),
                recharge=each.recharge,
            )
            for each in self.actions
            if each.uses or each.recharge
        ]
        return [*self.resources, *own]


def _refills(action: Action) -> Literal["rest", "fight", "never"]:
    if CONSUMABLE in action.tags:
        return "never"
    return "fight" if EACH_FIGHT in action.tags else "rest"


class Summoning(NamedTuple):
    name: str
    number: int
    combatant: Combatant[Fighter]
