"""The plans from which groups are rolled: their ranks, and what is said of them."""

from functools import cache
from typing import Annotated

from foewright.concepts.catalogues import ConceptBody, Lines, Names, Setting
from foewright.core.dice import Dice
from foewright.core.entries import CatalogueEntry, data_file
from foewright.core.frozen import Frozen
from foewright.core.recipe import Prose
from foewright.core.shapes import FieldInfo
from foewright.operations.groups.options import GroupKind

#: A creature with the first tag is one of many. One with the second is the only one of its name.
COMMON, UNIQUE = "common", "unique"
_ONE = Dice(bonus=1)


class RankPlan(Frozen):
    """One kind of creature in a plan. In its `summary`, `{stem}` starts the ranks' names."""

    title: str
    summary: Prose = ""
    bodies: Annotated[Names, FieldInfo("The first that suits the game; else the group's")] = ()
    roles: Annotated[Names, FieldInfo("One that its body has, or else the first")] = ()
    share: Annotated[float, FieldInfo("Its rating, against the leader's")] = 1.0
    count: Dice = _ONE
    extends: Annotated[str, FieldInfo("The title of the rank that it is rescaled from")] = ""
    named: Annotated[bool, FieldInfo("It is one person, with a name")] = False
    typical: Annotated[bool, FieldInfo("It gives the others their name and their look")] = False
    young: Annotated[bool, FieldInfo("It is a size smaller than the typical rank")] = False
    morale: Annotated[Prose, FieldInfo("How it ends a fight, if not as its role does")] = ""
    called: Annotated[str, FieldInfo("Its name, unless it has its own")] = "{stem} {title}"
    other: Annotated[Names, FieldInfo("It is a neighbor, of one of these kinds")] = ()
    place: Annotated[str, FieldInfo("Where in a lair it is found")] = ""


class Plan(CatalogueEntry):
    """The first rank leads. In a note, a title in braces stands for that rank."""

    kind: GroupKind
    setting: Setting | None = None
    bodies: Annotated[Names, FieldInfo("The bodies that it is written for")] = ()
    kinds: Annotated[Names, FieldInfo("The kinds of creature that it is written for")] = ()
    thinks: Annotated[bool | None, FieldInfo("Whether those kinds must have minds")] = None
    wicked: Annotated[bool, FieldInfo("None of its people is good")] = False
    names: Lines
    ranks: tuple[RankPlan, ...]
    places: Annotated[Lines, FieldInfo("Where it is based, if not in a lair")] = ()
    hooks: Annotated[Lines, FieldInfo("What brings it into the story")]
    tactics: Annotated[Lines, FieldInfo("How its ranks work together")]
    weak_points: Annotated[Lines, FieldInfo("What a clever party can use against it")]

    @property
    def is_of_people(self) -> bool:
        return self.ranks[0].named

    def is_for(self, body: ConceptBody) -> bool:
        if body.person != self.is_of_people:
            return False
        by_kind = body.kind in self.kinds and self.thinks in (None, body.thinks)
        return by_kind or body.name in self.bodies


@cache
def plans() -> list[Plan]:
    return data_file(__file__, "plans.yaml")(Plan)


def plans_for(body: ConceptBody, among: list[Plan]) -> list[Plan]:
    """The plans that name this body, or else those for its kind."""
    fitting = [plan for plan in among if plan.is_for(body)]
    named = {plan.kind for plan in fitting if body.name in plan.bodies}
    return [plan for plan in fitting if body.name in plan.bodies or plan.kind not in named]
