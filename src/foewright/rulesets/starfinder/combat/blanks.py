"""An ability's actions and protections as one creature has them, with their blanks filled in.

A blank is a parameter's name, or one of those in `blanks_of`. A value that is only a blank takes
the blank's own value, and a list in a list is spread out. A key whose blank is empty is left out.
A save with no DC gets the ability's, and an attack with no bonus the creature's best of its kind.
"""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from foewright.core.combat.actions import TOUCH, Action, Effect
from foewright.core.content import Content
from foewright.core.dice import Dice
from foewright.core.errors import InputError
from foewright.core.shapes import Shape, dump
from foewright.core.words import quoted, unknown
from foewright.rulesets.starfinder.catalogues.conditions import ACTION, CONDITIONS
from foewright.rulesets.starfinder.combat.defenses import protections_of, traits_of
from foewright.rulesets.starfinder.creature import Feature, StarfinderCreature, Strike
from foewright.rulesets.starfinder.tables.terms import SCORES, SIZES, whole_cr

_BLANK = re.compile(r"\{(\w+)\}")


def level_of(creature: StarfinderCreature) -> int:
    return max(1, whole_cr(creature.rating))


def main_strike(creature: StarfinderCreature, kind: str) -> Strike | None:
    """Its first attack of that kind that deals damage to one target."""
    aimed = (each for each in creature.strikes if each.damage and not each.area)
    return next((each for each in aimed if each.kind == kind), None)


def attack_bonus(creature: StarfinderCreature, kind: str) -> int:
    """The bonus of its best attack of this kind, or else of its worst attack."""
    rolled = [(each.kind, each.bonus) for each in creature.strikes if each.bonus is not None]
    worst = min((bonus for _, bonus in rolled), default=level_of(creature))
    return max((bonus for its_kind, bonus in rolled if its_kind == kind), default=worst)


def with_numbers(
    action: Action, creature: StarfinderCreature, name: str = "", dc: int | None = None
) -> Action:
    """With the creature's level, attack bonuses and DC wherever the action has none."""
    effects = tuple(
        replace(each, bonus=attack_bonus(creature, each.attack))
        if each.attack in ("melee", "ranged") and each.bonus is None
        else each
        for each in action.effects
    )
    dc = creature["ability_dc"] if dc is None else dc
    return replace(action, effects=effects).filled(name, level=level_of(creature), dc=dc)


def blanks_of(creature: StarfinderCreature, feature: Feature) -> dict[str, Any]:
    level, sizes = level_of(creature), [each.lower() for each in SIZES]
    size = sizes.index(creature.size.lower())
    melee = main_strike(creature, "melee")
    return {
        **{score: creature[score] for score in SCORES},
        "cr": level,
        "half_cr": max(1, level // 2),
        "half_cr_and_one": level // 2 + 1,
        "fifth_cr_and_one": level // 5 + 1,
        # What a playable species adds to the damage of a natural weapon.
        "natural_bonus": level * 3 // 2 if level >= 3 else 0,
        "reach": max(TOUCH, creature["reach"]),
        "speed": max(creature.speeds.values(), default=0),
        "melee_damage": melee.damage if melee else None,
        "melee_type": melee.types if melee else (),
        # For an effect's `unless`: the sizes that are too big for it.
        "larger": sizes[size + 1 :],
        "not_smaller": sizes[size:],
        "not_three_smaller": sizes[max(0, size - 2) :],
        **{each.name.replace(" ", "_"): None for each in feature.entry.parameters},
        **feature.arguments,
        "recharge_rounds": feature.usage.recharge,
        "daily_uses": feature.usage.daily_uses,
        **_affliction(creature, feature),
        "own_kind": _own_kind(creature, feature),
        "name": feature.name,
        "dc": creature["ability_dc"] if feature.dc is None else feature.dc,
        "save": feature.save,
        "damage": feature.damage,
        "type": feature.types,
    }


def _affliction(creature: StarfinderCreature, feature: Feature) -> dict[str, Any]:
    """Its `condition` if that is one of the game's, and its `duration` in rounds."""
    if "duration" not in feature.arguments:
        return {}
    condition = str(feature.arguments.get("condition") or "")
    if condition not in creature.content[CONDITIONS]:
        return {"condition": None, "rounds": None}
    return {"condition": condition, "rounds": feature.usage.rounds}


def _own_kind(creature: StarfinderCreature, feature: Feature) -> dict[str, Any] | None:
    """House ruling: a summoned one of its kind has its defenses and its main attack alone."""
    if feature.arguments.get("creature") != "1 of its kind":
        return None
    strike = main_strike(creature, "melee") or main_strike(creature, "ranged")
    if strike is None:
        return None
    return {
        "name": "ally",
        "cr": creature.rating,
        **{stat: creature[stat] for stat in ("eac", "kac", "fort", "ref", "will")},
        "hp": max(1, creature["hp"]),
        "attack": attack_bonus(creature, strike.kind),
        "damage": str(strike.damage),
        "type": list(strike.types),
        "range": TOUCH if strike.kind == "melee" else None,
        "sr": creature.defenses.sr,
        "traits": list(traits_of(creature)),
        "protections": [dump(each) for each in protections_of(creature.defenses)],
    }


class Blanks:
    """Reads one ability's templates. A mistake in one is an `InputError` that names the ability."""

    def __init__(self, name: str, blanks: dict[str, Any], content: Content) -> None:
        self.name, self.blanks, self.content = name, blanks, content

    def read(self, shape: Shape, template: Any) -> Any:
        try:
            return shape.checked(self.filled(template), self.content)
        except InputError as error:
            raise InputError(f"the ability {quoted(self.name)}: {error}") from None

    def filled(self, template: Any) -> Any:
        if isinstance(template, Mapping):
            pairs = ((key, self.filled(value)) for key, value in template.items())
            return {key: value for key, value in pairs if value not in (None, "", [])}
        if isinstance(template, list | tuple):
            items = []
            for item in map(self.filled, template):
                items += item if isinstance(item, list) else [item]
            return [each for each in items if each not in (None, "")]
        if not isinstance(template, str):
            return template
        if whole := _BLANK.fullmatch(template):
            return self._value(whole[1])
        return _BLANK.sub(lambda blank: self._text(blank[1]), template).strip()

    def _value(self, name: str) -> Any:
        if name not in self.blanks:
            raise InputError(unknown("blank", name, self.blanks))
        value = self.blanks[name]
        if isinstance(value, Dice):
            return str(value)
        return list(value) if isinstance(value, tuple) else value

    def _text(self, name: str) -> str:
        value = self._value(name)
        return "" if value is None else str(value)


class Filler(Blanks):
    """The fight data of a feature's own catalogue entry."""

    def __init__(self, creature: StarfinderCreature, feature: Feature) -> None:
        super().__init__(feature.name, blanks_of(creature, feature), creature.content)
        self.creature, self.feature = creature, feature

    def actions(self) -> list[Action]:
        return [self._action(each) for each in self.feature.entry.actions]

    def on_hit(self) -> tuple[Effect, ...]:
        return self._action({"effects": list(self.feature.entry.on_hit)}).effects

    def records(self, shape: Shape, templates: Iterable[Any]) -> list[Any]:
        return [self.read(shape, each) for each in templates]

    def _action(self, template: Any) -> Action:
        action = self.read(ACTION, template)
        return with_numbers(action, self.creature, self.feature.name, self.feature.dc)
