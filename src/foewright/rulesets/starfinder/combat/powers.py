"""Plays the entries of `catalogues/powers.py` for one creature or character."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from foewright.core.combat.actions import Action, Effect, Resource
from foewright.core.combat.conditions import Condition
from foewright.core.combat.protections import Protection
from foewright.core.content import Content
from foewright.core.shapes import Integer, Shape, record_of
from foewright.core.words import normalize
from foewright.rulesets.starfinder.catalogues.conditions import ACTION
from foewright.rulesets.starfinder.catalogues.powers import POWERS, Power
from foewright.rulesets.starfinder.combat.blanks import Blanks
from foewright.rulesets.starfinder.combat.changes import (
    AttackChange,
    SpellChange,
    Wielder,
    change_attacks,
    change_spells,
)
from foewright.rulesets.starfinder.combat.repertoire import Repertoire
from foewright.rulesets.starfinder.creature import Feature
from foewright.rulesets.starfinder.tables import tags
from foewright.rulesets.starfinder.tables.terms import at_cr


class Holder(NamedTuple):
    """The numbers of whoever has the powers. `key` is the modifier of its class's key ability."""

    wielder: Wielder
    dc: int
    key: int
    strength: int
    dexterity: int
    ranged_bonus: int
    has_stamina: bool


def _blanks(holder: Holder, feature: Feature) -> dict[str, Any]:
    level, key = holder.wielder.level, max(1, holder.key)
    return {
        "cr": level,
        "double_cr": 2 * level,
        "half_cr": max(1, level // 2),
        "third_cr": max(1, level // 3),
        "quarter_cr": level // 4,
        "key": key,
        "half_key": key // 2,
        "str": max(1, holder.strength),
        "has_stamina": holder.has_stamina,
        "biohacks": 1 + key,
        "surges": level // 2 + key,
        "paradoxes": max(2, 1 + holder.dexterity // 2),
        # A character's exocortex makes up its base attack bonus to its level.
        "tracking": level - level * 3 // 4 if holder.has_stamina else 2,
        **feature.arguments,
        "damage": feature.damage,
        "type": feature.types,
    }


class _Reader:
    """Reads one power's templates as one holder has them."""

    def __init__(self, holder: Holder, feature: Feature, power: Power, content: Content) -> None:
        self.level = holder.wielder.level
        self.blanks = Blanks(feature.name, _blanks(holder, feature), content)
        for name, rows in power.by_level.items():
            self.blanks.blanks[name] = self.blanks.filled(at_cr(rows, self.level))

    def records(self, shape: Shape, templates: Iterable[Any]) -> list[Any]:
        return [self.blanks.read(shape, each) for each in self._reached(list(templates))]

    def _reached(self, template: Any) -> Any:
        """Without the items whose `from` or `until` leaves this level out."""
        if isinstance(template, Mapping):
            return {k: self._reached(v) for k, v in template.items() if k not in ("from", "until")}
        if isinstance(template, list | tuple):
            return [self._reached(each) for each in template if self._counts(each)]
        return template

    def _counts(self, item: Any) -> bool:
        if not isinstance(item, Mapping):
            return True
        first: int = self.blanks.read(Integer(), item.get("from", 0))
        until: int = self.blanks.read(Integer(), item.get("until", self.level + 1))
        return first <= self.level < until


def add_powers(
    features: Iterable[Feature], holder: Holder, repertoire: Repertoire, content: Content
) -> None:
    powers = content[POWERS]
    held = [(each, power) for each in features if (power := powers.get(each.name))]
    replaced = {normalize(name) for _, power in held for name in power.replaces}
    readers = [_Reader(holder, feature, power, content) for feature, power in held]
    for reader, (_, power) in zip(readers, held, strict=True):
        repertoire.resources += reader.records(record_of(Resource), power.resources)
    pools = {tags.RESOLVE, *(each.name for each in repertoire.resources)}
    changes: list[tuple[str, AttackChange]] = []
    for reader, (feature, power) in zip(readers, held, strict=True):
        actions = reader.records(ACTION, power.actions)
        on_hit = [{"riders": power.on_hit}] if power.on_hit else []
        attacks = reader.records(record_of(AttackChange), [*power.attacks, *on_hit])
        if not all(pools.issuperset(each.costs) for each in (*actions, *attacks)):
            continue  # it spends the pool of a class that its holder lacks
        repertoire.mark_played([feature.name])
        if normalize(power.name) in replaced:
            continue
        level, dc = reader.level, feature.dc or holder.dc
        for action in actions:
            action = action.filled(power.name, level=level, dc=dc, bonus=holder.ranged_bonus)
            repertoire.actions.append(replace(action, effects=_limited(action.effects, power)))
        for change in attacks:
            riders = _limited(
                Action(effects=change.riders).filled(level=level, dc=dc).effects, power
            )
            changes.append((power.name, replace(change, riders=riders)))
        if power.spells:
            change_spells(reader.records(record_of(SpellChange), [power.spells])[0], repertoire)
        repertoire.protections += reader.records(record_of(Protection), power.protections)
        repertoire.conditions += reader.records(record_of(Condition), power.conditions)
        amounts = ((n, reader.blanks.read(Integer(), a)) for n, a in power.fight_rules.items())
        repertoire.add_rules((name, amount) for name, amount in amounts if amount)
        repertoire.initiative += power.initiative
    change_attacks(changes, repertoire, holder.wielder)


def _limited(effects: tuple[Effect, ...], power: Power) -> tuple[Effect, ...]:
    """A power that works once on each creature leaves a mark, and skips those that have it."""
    if not (power.once_each and effects):
        return effects
    first, *rest = effects
    mark = Condition(name=f"used to {power.name}", summary="That does not affect it again.")
    unless = (*first.unless, mark.name)
    marking = Effect(condition=mark, only=first.only, unless=unless)
    return (replace(first, unless=unless), *rest, marking)
