"""The same creature at another CR or level, and what that changed."""

import re
from collections.abc import Iterator
from dataclasses import replace
from random import Random
from typing import Any, NamedTuple

from foewright.core.content import BUILT_IN, Content
from foewright.core.creature import Creature
from foewright.core.errors import InputError
from foewright.core.procedure import Report
from foewright.core.recipe import Recipe
from foewright.core.ruleset import Ruleset
from foewright.core.sheet import Paragraph, Table, section, sheet, stats_shown
from foewright.core.words import DASH, counted, format_number, quoted

_RULE_NUMBER = re.compile(r"\b\d{0,4}d\d{1,4}(?:[+-]\d{1,4})?\b|\bDC \d{1,3}\b", re.IGNORECASE)


class Change(NamedTuple):
    label: str
    before: str
    after: str


class Rescaling(NamedTuple):
    """A rescaled creature. `unmoved` has a sentence for each thing that did not scale."""

    before: Creature[Any]
    creature: Creature[Any]
    unmoved: tuple[str, ...]

    @property
    def changes(self) -> list[Change]:
        before, after = _compared_values(self.before), _compared_values(self.creature)
        changes = (Change(n, before.get(n, DASH), after.get(n, DASH)) for n in after | before)
        return [change for change in changes if change.before != change.after]

    def report(self) -> Report:
        game, changes = self.creature.ruleset, self.changes
        old, new = (f"{each.rating_name} {each.rating}" for each in (self.before, self.creature))
        table = Table(("", old, new), tuple(changes), "lrr")
        page = sheet(
            self.creature.name,
            f"{old} to {self.creature.rating}",
            section("Changed", table if changes else Paragraph("No number changed.")),
            section("Not moved", *map(Paragraph, self.unmoved)),
        )
        data = {"changes": [change._asdict() for change in changes], "unmoved": list(self.unmoved)}
        return Report(page._replace(accent=game.accent), data, (self.creature,))


def rescale(
    creature: Creature[Any], to: object, rng: Random, content: Content = BUILT_IN
) -> Rescaling:
    game = creature.ruleset
    recipe, unmoved = game.rescale(creature.recipe, str(to), rng, content)
    recipe, dropped = without_stale_overrides(game, recipe, content)
    rescaled = without_stale_priorities(game.build(recipe, content), content)
    fixed = (
        f"{rescaled.stats[name].label} is set to {format_number(value)}; use adjust to let it move."
        for name, value in recipe.set_.items()
    )
    return Rescaling(creature, rescaled, (*unmoved, *dropped, *fixed, *_numbers_in_notes(recipe)))


def without_stale_priorities(creature: Creature[Any], content: Content) -> Creature[Any]:
    """The creature without priorities for actions that it no longer has, such as a lost spell."""
    recipe, stale = creature.recipe, creature.stale_priorities()
    if not stale:
        return creature
    kept = tuple(each for each in recipe.priorities if each not in stale)
    built: Creature[Any] = creature.ruleset.build(replace(recipe, priorities=kept), content)
    return built


def without_stale_overrides(
    game: Ruleset[Any, Any], recipe: Recipe, content: Content
) -> tuple[Recipe, list[str]]:
    """The recipe without overrides of statistics that it no longer has, and a note for each."""
    if not (recipe.adjust or recipe.set_):
        return recipe, []
    stats = game.build(replace(recipe, adjust={}, set_={}), content).stats
    try:
        game.build(recipe, content)
    except InputError:
        set_ = {name: value for name, value in recipe.set_.items() if name in stats}
        numbers = {name for name, stat in stats.items() if stat.value is not None} | set_.keys()
        adjust = {name: value for name, value in recipe.adjust.items() if name in numbers}
        gone = [name for name in {**recipe.adjust, **recipe.set_} if name not in adjust | set_]
        notes = [f"It no longer has {quoted(name)}, so that override is gone." for name in gone]
        return replace(recipe, adjust=adjust, set_=set_), notes
    return recipe, []


def _compared_values(creature: Creature[Any]) -> dict[str, str]:
    """The numbers that its stat block shows, each attack's damage, and its spells and the like."""
    shown = stats_shown(creature.sheet())
    numbers = {stat.label: stat.text for stat in creature.stats.values() if stat.key in shown}
    for attack in creature.attacks:
        numbers.setdefault(f"{attack.name.capitalize()} damage", attack.damage)
    for action in creature.recipe.actions:
        dice = (d for each in action.effects for d in (each.damage, each.heal, each.ongoing) if d)
        if text := ", ".join(map(str, dice)):
            numbers.setdefault(f"{action.name.capitalize()} dice", text)
    return numbers | creature.comparable()


def _numbers_in_notes(recipe: Recipe) -> Iterator[str]:
    """A note for each free text that has dice or a DC in it, as rescaling cannot change those."""
    notes = {
        "description": recipe.description,
        "tactics": recipe.tactics,
        "loot": recipe.loot,
        "unread text": " ".join(recipe.unread),
    }
    for name, text in notes.items():
        if found := _RULE_NUMBER.findall(text):
            yield f"{counted(len(found), 'number')} in the {name}: {', '.join(found[:8])}."
