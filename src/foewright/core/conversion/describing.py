"""What the games share in making a profile of a creature."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from foewright.core.combat.actions import Action, Effect
from foewright.core.content import Content
from foewright.core.conversion.dialect import GameDialect, plain_tags, protection_traits
from foewright.core.conversion.kept import taken_up
from foewright.core.conversion.meanings import (
    ENERGIES,
    PHYSICAL,
    POINT_OF_A_D20,
    WAYS_PAST,
    Meaning,
)
from foewright.core.conversion.profile import Profile, ProfileAttack, ProfileTrait
from foewright.core.conversion.usual import meaning_in, without_meaning
from foewright.core.creature import Creature
from foewright.core.words import normalize


class Describer:
    """Collects a creature's attacks and traits."""

    def __init__(self, creature: Creature[Any], dialect: GameDialect, content: Content) -> None:
        self.creature, self.dialect, self.content = creature, dialect, content
        self.attacks: list[ProfileAttack] = []
        self.traits: list[ProfileTrait] = []

    def add_trait(
        self,
        name: str,
        means: Meaning | None,
        text: str = "",
        *,
        actions: Sequence[Action] = (),
        on_hit: Sequence[Effect] = (),
        attack: str = "",
        unless: tuple[str, ...] | None = None,
    ) -> None:
        """An ability, with its `on_hit` or the first of its `actions` that any game can play."""
        actions = [Action(effects=tuple(on_hit))] if on_hit and attack else actions
        plain = (self.dialect.plain_action(each, self.content) for each in actions)
        action = next(filter(None, plain), None)
        effects = action.effects if action else ()
        is_plain = not (attack or means) and all(each.is_plain_attack for each in effects)
        if action and is_plain and action.timing != "extra":
            self._add_routine(name, action)
            return
        if attack and effects and all(e == Effect(damage=e.damage, tags=e.tags) for e in effects):
            means = "extra damage"
        trait = ProfileTrait(
            name=without_meaning(name),
            means=means,
            text=text,
            attack=attack,
            tags=plain_tags(tag for each in effects for tag in each.tags),
            unless=WAYS_PAST.get(means, ()) if unless is None else unless,
            damage=next(filter(None, (each.damage or each.ongoing for each in effects)), None),
            action=action,
        )
        self.traits.append(trait)

    def add_own(self, actions: Iterable[Action]) -> None:
        """Actions that the GM wrote. What follows a hit of a named attack is a trait of it."""
        for action in actions:
            means = meaning_in(action.name)
            if self._has_riders(action):
                self._add_with_riders(action)
                continue
            is_plain = all(each.is_plain_attack for each in action.effects) and not action.charge
            if is_plain and means != "spells":
                means = None  # it is named for its attacks, as `poison dart` may be
            self.add_trait(action.name, means, action.note, actions=[action])

    def _has_riders(self, action: Action) -> bool:
        """Whether it is one of its attacks with more effects, or attacks with named effects."""
        first, *rest = action.effects or (Effect(),)
        riders = [each for each in rest if not each.attack]
        if not (first.attack and first.name and riders):
            return False
        return bool(self._attack_named(first.name)) or all(each.name for each in riders)

    def _attack_named(self, name: str) -> str:
        return next((e.name for e in self.attacks if normalize(e.name) == normalize(name)), "")

    def _add_with_riders(self, action: Action) -> None:
        blows = (each for each in action.effects if each.attack)
        new = tuple(each for each in blows if not self._attack_named(each.name))
        self._add_routine(action.name, replace(action, effects=new))
        attack, riders = "", dict[tuple[str, str], list[Effect]]()
        for effect in action.effects:
            if effect.attack:
                attack = self._attack_named(effect.name or action.name)
            else:
                key = (effect.name or action.name, attack)
                riders.setdefault(key, []).append(replace(effect, name=""))
        for (name, attack), effects in riders.items():
            self.add_trait(name, meaning_in(name), action.note, on_hit=effects, attack=attack)

    def add_spells(self, names: Iterable[str]) -> None:
        """Each spell is a trait, played by the first action that starts with its name."""
        actions = self.creature.all_actions()
        for name in dict.fromkeys(names):
            own = [each for each in actions if normalize(each.name).startswith(normalize(name))]
            self.add_trait(name, "spells", f"It casts {name}.", actions=own)

    def _add_routine(self, name: str, action: Action) -> None:
        routine = 1 + max((each.routine for each in self.attacks), default=0)
        for effect in action.effects:
            feet = action.target.range or 60
            attack = ProfileAttack(
                name=effect.name or name,
                damage=effect.damage,
                type=damage_type_in(effect.tags),
                count=effect.times,
                routine=routine,
                range=feet if effect.attack == "ranged" else None,
            )
            self.attacks.append(attack)

    def profile(self, **parts: Any) -> Profile:
        """`parts` are the fields of `Profile` that only the game knows."""
        recipe = self.creature.recipe
        profile = Profile(
            name=recipe.name,
            attacks=tuple(self.attacks),
            traits=(*self.traits, *protection_traits(recipe.protections)),
            description=recipe.description,
            tactics=recipe.tactics,
            loot=recipe.loot,
            tags=recipe.tags,
            unread=recipe.unread,
            **parts,
        )
        profile = taken_up(profile)
        return replace(profile, traits=tuple(_each_once(profile.traits)))


def _each_once(traits: Iterable[ProfileTrait]) -> Iterator[ProfileTrait]:
    seen = set()
    for trait in traits:
        if (key := (normalize(trait.name), trait.attack)) not in seen:
            seen.add(key)
            yield trait


def damage_type_in(tags: Iterable[str]) -> str:
    return next((each for each in plain_tags(tags) if each in (*PHYSICAL, *ENERGIES)), "")


def ratio_of(points: float) -> float:
    """A lead of so many points on a d20, as a profile's `defense` or `accuracy`."""
    return float(POINT_OF_A_D20**points)
