"""What a member of the party carries from one fight to the next, and what a rest takes off."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import field, replace
from typing import Any, NamedTuple

from foewright.core.combat.actions import Resource
from foewright.core.combat.fighter import DEAD, DOWN, UP
from foewright.core.combat.members import Member, Numbers
from foewright.core.errors import InputError
from foewright.core.frozen import Frozen
from foewright.core.ruleset import Ruleset
from foewright.core.words import normalize, unknown

#: The GM's word that someone is whole again, whatever the rules say.
FRESH = "fresh"


class Wear(Frozen):
    """It counts what is gone and not what is left, so it still holds after a level is gained."""

    status: int = UP
    #: Its hit points when whole, as they were in its last fight, or 0 if that is not known.
    full: int = 0
    #: The hit points that it has lost, or its wounds; and the same for Stamina or Vitality.
    lost: int = 0
    reserve_lost: int = 0
    spent: Mapping[str, int] = field(default_factory=dict)
    #: Its lasting conditions, and how many times it has each.
    injuries: Mapping[str, int] = field(default_factory=dict)

    @property
    def is_fresh(self) -> bool:
        return self == Wear(full=self.full)


class Rest(NamedTuple):
    """It heals `hit_points`, `per_level` for each level, and `percent` of the whole."""

    name: str
    summary: str
    hit_points: int = 0
    per_level: int = 0
    percent: int = 0
    #: More hit points for a particular member, as for its Constitution.
    bonus: Callable[[Member[Numbers]], int] | None = None
    #: Whether Stamina or Vitality comes back, and whether spells and daily uses do.
    restores_reserve: bool = False
    renews: bool = False
    house_ruling: bool = False

    def healing(self, amount: int) -> "Rest":
        """The same rest, but healing what the GM says."""
        summary = f"{self.summary}; but it heals {amount:,}"
        return self._replace(summary=summary, hit_points=amount, per_level=0, percent=0, bonus=None)


#: What passes between two fights that have no rest between them.
NO_REST = Rest("none", "No rest")


class Resting(NamedTuple):
    """A game's rules for the time between fights."""

    rests: tuple[Rest, ...]
    #: The conditions that outlast a fight. No rest ends them.
    injuries: tuple[str, ...] = ()
    #: A resource of which a point gets a fallen character up, or buys a short rest's reserve.
    resolve: str = ""

    def named(self, name: str) -> Rest:
        found = {normalize(each.name): each for each in self.rests}
        if normalize(name) not in found:
            raise InputError(unknown("rest", name, [each.name for each in self.rests]))
        return found[normalize(name)]

    def after(
        self, rest: Rest, wear: Wear, member: Member[Numbers], resources: Sequence[Resource]
    ) -> Wear:
        """What is left of a member's wear once it has rested. The table and a day both use this."""
        if wear.status == DEAD:
            return wear
        most = sum(each.most for each in resources if each.name == self.resolve)

        def has_resolve() -> bool:
            return wear.spent.get(self.resolve, 0) < most

        if wear.status == DOWN and has_resolve() and not rest.renews:
            lost = max(0, min(wear.lost, wear.full - 1))
            wear = self._paid(replace(wear, status=UP, lost=lost))
        if rest.restores_reserve and wear.reserve_lost:
            if rest.renews or not self.resolve:
                wear = replace(wear, reserve_lost=0)
            elif has_resolve():
                wear = self._paid(replace(wear, reserve_lost=0))
        if healed := _healing(rest, wear, member):
            lost = max(0, wear.lost - healed)
            is_up = lost < wear.full or not wear.full
            wear = replace(wear, lost=lost, status=UP if is_up else wear.status)
        if rest.renews:
            gone = {each.name for each in resources if each.refills == "never"}
            wear = replace(wear, spent={n: used for n, used in wear.spent.items() if n in gone})
        return wear

    def _paid(self, wear: Wear) -> Wear:
        return replace(
            wear, spent={**wear.spent, self.resolve: wear.spent.get(self.resolve, 0) + 1}
        )


def _healing(rest: Rest, wear: Wear, member: Member[Numbers]) -> int:
    """A rest that heals by level heals at least 1, even at level 0 (house ruling)."""
    level = member.creature.rank if member.creature else member.numbers.rating()
    amount = rest.hit_points + rest.per_level * max(1, int(level or 0))
    amount += -(-rest.percent * max(1, wear.full) // 100)
    if amount and rest.bonus:
        return max(1, amount + rest.bonus(member))
    return amount


def outlasts_fight(resource: Resource) -> bool:
    """Whether it stays spent. One that comes back each turn, or in a few rounds, does not."""
    comes_back = resource.recharge is not None and resource.most == 1
    return resource.refills in ("rest", "never") and not comes_back


def resting_of(ruleset: Ruleset[Any, Any]) -> Resting:
    resting: Resting = ruleset.module("combat.resting").RESTING
    return resting
