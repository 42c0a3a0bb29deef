"""A random monster while its abilities and drawbacks are being chosen."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Literal

from foewright.core.content import Content
from foewright.core.errors import InputError
from foewright.core.explained import total
from foewright.core.shapes import Pick
from foewright.core.words import normalize
from foewright.rulesets.semiautomagic.build.ranks import cr_increases, ranks_per_level
from foewright.rulesets.semiautomagic.catalogues import MAX_TIMES
from foewright.rulesets.semiautomagic.creature.purchases import (
    Purchase,
    conflicts,
    purchases_for_pick,
    purchases_of,
    steps_for,
    with_subject,
)
from foewright.rulesets.semiautomagic.recipe import SemiautomagicRecipe
from foewright.rulesets.semiautomagic.tables import SCORES


class MonsterDraft:
    """Collects abilities and drawbacks, without going above the CR that was asked for."""

    def __init__(self, recipe: SemiautomagicRecipe, content: Content, cr: int) -> None:
        self.recipe = recipe
        self.content = content
        self.level = recipe.level
        self.per_level = ranks_per_level(recipe)
        self.picks = {"abilities": list(recipe.abilities), "drawbacks": list(recipe.drawbacks)}
        self.weapons = {normalize(each.name): each.name for each in recipe.natural_weapons}
        self.purchases = list(purchases_of(recipe, content))
        self.net_cost = _net_cost(self.purchases)
        self.most_increases = max(cr, self.cr) - self.level
        #: How far its Weapon Skill bonus is above its CR.
        self.accuracy = 0

    @property
    def cr(self) -> int:
        return self.level + cr_increases(self.net_cost, self.per_level)

    @property
    def ranks_left(self) -> int:
        """The ranks left for skills. Each CR above its level waives one level's worth of cost."""
        return self.cr * self.per_level - max(0, self.net_cost)

    def offer(self, field: Literal["abilities", "drawbacks"], pick: Pick) -> bool:
        """Add the pick if it is legal, useful and affordable, and say whether it was added."""
        try:
            new = [
                with_subject(p, self.recipe, self.weapons)
                for p in purchases_for_pick(pick, (field,), self.content)
            ]
        except InputError:  # it is for a weapon or a speed that this monster lacks
            return False
        net_cost = self.net_cost + _net_cost(new)
        affordable = cr_increases(net_cost, self.per_level) <= self.most_increases
        wasted = field == "drawbacks" and net_cost < 0
        if wasted or not (affordable and all(map(self._suits, new))):
            return False
        self.purchases += new
        self.net_cost = net_cost
        _add(self.picks[field], pick, new[0].feature.repeatable)
        return True

    def withdraw(self, name: str, least: int = 0) -> bool:
        """Give up a repeatable ability once, unless that leaves it under `least` times or wastes
        its drawbacks."""
        picks = self.picks["abilities"]
        pick = next((each for each in picks if each.name == name), None)
        if pick is None or pick.given.get("times", 1) <= least:
            return False
        place, times = picks.index(pick), pick.given.get("times", 1) - 1
        fewer = [Pick(name, {"times": times} if times > 1 else {})] if times else []
        kept = [*picks[:place], *fewer, *picks[place + 1 :]]
        recipe = replace(self.finished({}), abilities=tuple(kept))
        bought = list(purchases_of(recipe, self.content))
        if _net_cost(bought) < 0:
            return False
        self.picks["abilities"], self.purchases, self.net_cost = kept, bought, _net_cost(bought)
        return True

    def finished(self, skills: Mapping[str, int]) -> SemiautomagicRecipe:
        abilities, drawbacks = map(tuple, self.picks.values())
        return replace(
            self.recipe, level=self.level, abilities=abilities, drawbacks=drawbacks, skills=skills
        )

    def _suits(self, new: Purchase) -> bool:
        feature, after = new.feature, [*self.purchases, new]
        if not feature.repeatable:
            same = (each for each in self.purchases if each.feature is feature)
            if any(each.identity == new.identity for each in same):
                return False
        may_conflict = new.vulnerability or any(each.feature.excludes for each in after)
        if may_conflict and any(conflicts(after)):
            return False
        if feature.speed:
            return _is_sensible_change(
                self.recipe.base_speeds[new.subject], after, "speed", new.subject
            )
        if feature.score:
            bases = {SCORES[short]: base for short, base in self.recipe.base_scores.items()}
            return _is_sensible_change(bases[new.subject], after, "score", new.subject)
        return True


def _is_sensible_change(base: float, purchases: list[Purchase], number: str, subject: str) -> bool:
    """Whether a speed or score stays above 0, and is not both raised and lowered."""
    steps = steps_for(purchases, number, subject)
    return len({step.value > 0 for step in steps}) == 1 and base + total(steps) > 0


def _net_cost(purchases: list[Purchase]) -> int:
    return sum(each.ranks if each.is_ability else -each.ranks for each in purchases)


def _add(picks: list[Pick], new: Pick, repeatable: bool) -> None:
    """Append the pick, or raise `times` on an identical pick that is already there."""
    for position, pick in enumerate(picks):
        if repeatable and pick.name == new.name:
            times = {"times": pick.given.get("times", 1) + new.given.get("times", 1)}
            if {**pick.given, **times} == {**new.given, **times} and times["times"] <= MAX_TIMES:
                picks[position] = Pick(pick.name, {**pick.given, **times})
                return
    picks.append(new)
