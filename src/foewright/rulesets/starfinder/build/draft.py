"""A creature while it is being built."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from foewright.core.content import Content
from foewright.core.creature import Budget, Finding, note, warning
from foewright.core.errors import InputError
from foewright.core.explained import Ledger, Step
from foewright.core.sheet import Span
from foewright.core.words import listed, nearest, normalize, quoted, signed
from foewright.rulesets.starfinder.build.grafts import grafts_of
from foewright.rulesets.starfinder.catalogues.abilities import Ability
from foewright.rulesets.starfinder.recipe import StarfinderRecipe
from foewright.rulesets.starfinder.tables import arrays
from foewright.rulesets.starfinder.tables.terms import LineName, stat_key, whole_cr

#: What a bonus or an `adjust` may be given to, besides a single statistic.
GROUPS = frozenset(
    (
        "saves",
        "ac",
        "skills",
        "attacks",
        "melee_attacks",
        "ranged_attacks",
        "damage",
        "melee_damage",
        "ranged_damage",
        "spells_known",
        "critical_dc",
    )
)


class HeldAbility(NamedTuple):
    """An ability that the creature has, before its numbers are worked out.

    `source` is the graft that gives it, and empty if the GM chose it. `given` has the parameters
    that the recipe or the graft states, and `arguments` has those and the defaults.
    """

    ability: Ability
    given: Mapping[str, Any]
    arguments: Mapping[str, Any]
    source: str = ""
    group: str = ""

    @property
    def name(self) -> str:
        return self.ability.name

    @property
    def line(self) -> LineName:
        line: LineName = self.given.get("line") or self.ability.line
        return line

    @property
    def label(self) -> str:
        return self.name.title().replace("'S", "'s") if self.name.islower() else self.name


class EnteredNumber(NamedTuple):
    """A number that is in the ledger, under the key `stat`."""

    value: int
    stat: str
    bonus: bool

    @property
    def span(self) -> Span:
        return Span(signed(self.value) if self.bonus else str(self.value), self.stat)


def did_you_mean(name: str, choices: Iterable[str], cutoff: float = 0.6) -> str:
    """A sentence to end a finding with, or nothing if no choice is close."""
    close = [quoted(each) for each in nearest(name, choices, cutoff)]
    return f" Did you mean {listed(close, 'or')}?" if close else ""


class Draft:
    """The state that the build's steps share.

    Grafts and abilities add to `bonuses`, by statistic or by group (`saves`, `attacks`). Each
    number picks up its bonuses when `number` enters it in the ledger.
    """

    def __init__(self, recipe: StarfinderRecipe, content: Content) -> None:
        self.recipe = recipe
        self.content = content
        self.level = whole_cr(recipe.cr)
        self.grafts = grafts_of(recipe, content)
        self.without = frozenset(map(normalize, recipe.without))
        single = {name: by for name, by in recipe.adjust.items() if name not in GROUPS}
        self.ledger = Ledger(single, recipe.set_)
        self.held: list[HeldAbility] = []
        self.bonuses: dict[str, list[Step]] = defaultdict(list)
        self.modifiers: dict[str, int | None] = {}
        self.findings: list[Finding] = []
        self.budgets: list[Budget] = []
        self.keys: set[str] = set()
        self._entered: dict[str, int] = {}
        for name, by in recipe.adjust.items():
            if name in GROUPS:
                if by % 1:
                    raise InputError.at(("adjust", name), "this must be a whole number")
                self.bonuses[name].append(Step("Adjusted by the GM", by, "adjust"))

    def row(self, statistic: str = "") -> arrays.ArrayRow:
        """The array row that a statistic comes from, which may be a borrowed one."""
        return arrays.row(self.recipe.borrow.get(statistic, self.grafts.array), self.recipe.cr)

    def has(self, name: str) -> HeldAbility | None:
        for each in self.held:
            if each.ability.name == name:
                return each
        return None

    def modifier(self, score: str) -> int:
        """An ability modifier, where a dash counts as 0."""
        return self.modifiers[score] or 0

    @property
    def bestial(self) -> bool:
        """Whether the creature is mindless, or has an animal's Int of -4 or less."""
        return self.modifiers["int"] is None or self.modifier("int") <= -4

    def add_bonus(self, statistic: str, step: Step) -> None:
        self.bonuses[stat_key(statistic)].append(step)

    def number(
        self, name: str, label: str, *steps: Step, groups: Iterable[str] = (), bonus: bool = False
    ) -> EnteredNumber:
        """Enter a number with its bonuses. A second of the same name is keyed `name_2`."""
        count = self._entered[name] = self._entered.get(name, 0) + 1
        if count > 1:
            name = f"{name}_{count}"
        self.keys.add(name)
        for each in (*groups, name):
            if each in self.bonuses:
                steps = (*steps, *self.bonuses[each])
        return EnteredNumber(self.ledger.whole(name, label, *steps, bonus=bonus), name, bonus)

    def warn(self, field: str, message: str) -> None:
        self.findings.append(warning(message, field))

    def note(self, field: str, message: str) -> None:
        self.findings.append(note(message, field))

    def budget(self, field: str, noun: str, used: int, allowed: int) -> None:
        self.budgets.append(Budget(field, f"{used} of {allowed} {noun}", used, allowed))
