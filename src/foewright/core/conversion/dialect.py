"""Translates actions and protections between one game's words and a profile's."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple

from foewright.core.combat.actions import Action, Effect
from foewright.core.combat.conditions import Condition
from foewright.core.combat.protections import Protection
from foewright.core.combat.shapes import resolved
from foewright.core.combat.wording import condition_line
from foewright.core.content import Catalogue, Content
from foewright.core.conversion.meanings import ENERGIES, PHYSICAL, Meaning
from foewright.core.conversion.profile import ProfileTrait
from foewright.core.conversion.usual import plain_conditions, usual_traits
from foewright.core.dice import Dice
from foewright.core.words import listed, normalize

_HAZARDS = ("poison", "disease", "paralysis", "petrification", "sleep", "charm", "fear", "death")
_WAYS_PAST = ("magic", "silver", "adamantine")
_TAGS = (*PHYSICAL, *ENERGIES, *_HAZARDS, *_WAYS_PAST, "spell", "undead", "grappled")
#: The words of some games for all three physical types together.
_ANY_WEAPON = {"weapon", "melee", "kinetic"}
#: Other words for a profile's tags, as any game or GM may write them.
_SYNONYMS = {
    **dict.fromkeys(("heat", "flame"), "fire"),
    **dict.fromkeys(("lightning", "electric"), "electricity"),
    **dict.fromkeys(("gas", "poisoned"), "poison"),
    **dict.fromkeys(("mental", "mind affecting", "mind affecting effects"), "charm"),
    **dict.fromkeys(("charmed", "entrancement"), "charm"),
    "thunder": "sonic",
    "frightened": "fear",
    "paralyzed": "paralysis",
    "hold": "paralysis",
    "petrified": "petrification",
    "death effects": "death",
}


def plain_tags(tags: Iterable[str]) -> tuple[str, ...]:
    """Those of a game's tags that other games know, in a profile's words."""
    words = (_SYNONYMS.get(normalize(each), normalize(each)) for each in tags)
    return tuple(dict.fromkeys(each for each in words if each in _TAGS))


def protection_traits(protections: Iterable[Protection]) -> Iterator[ProfileTrait]:
    for each in protections:
        tags, unless = plain_tags(each.against), plain_tags(each.unless)
        means: Meaning = "resistance"
        if {"+1", "plus 1"} & {*each.unless}:
            unless = tuple(dict.fromkeys((*unless, "magic")))
        unless = tuple(way for way in unless if way in _WAYS_PAST)
        if unless and each.percent == 50 and _ANY_WEAPON & {*each.against}:
            tags = PHYSICAL
        elif "silver" in unless:
            means, tags = "silver to hit", ()
        elif "magic" in unless:
            means, tags = "magic to hit", ()
        elif {"magic", "spell"} & {*tags}:
            means, tags = "magic resistance", ()
        elif not tags or (each.percent == 100 and not each.less):
            continue
        elif each.percent == 0 and tags == ("fear",):
            means, tags = "fearless", ()
        elif each.percent == 0 and tags == usual_traits()["mindless"].protections[0].against:
            means, tags = "mindless", ()
        elif each.percent == 0:
            means = "immunity"
        elif each.percent > 100:
            means = "vulnerability"
        name = f"{means} to {listed(tags)}" if tags else means
        yield ProfileTrait(name=name, means=means, tags=tags, unless=unless)


class GameDialect(NamedTuple):
    """One game's words for what actions do."""

    conditions: Catalogue[Condition]
    #: A profile's save for each of the game's. The first of several is the one to go back to.
    saves: Mapping[str, str]
    #: The game's word for each of a profile's tags, where it has another.
    tags: Mapping[str, str]
    #: Tags of which every weapon has one, and the tag of a magic weapon.
    any_weapon: tuple[str, ...] = PHYSICAL
    magic_weapon: str = "magic"

    def plain_action(self, action: Action, content: Content) -> Action | None:
        """Without what only this game can play, or None if nothing is left."""
        effects = [self._plain_effect(each, content) for each in action.effects]
        effects = [each for each in effects if _does_something(each)]
        if not effects:
            return None
        is_repeated = action.timing == "repeatable"
        spends = bool(action.costs) and not is_repeated and action.timing != "reaction"
        return Action(
            name=action.name,
            timing="standard" if is_repeated else action.timing,
            trigger=action.trigger,
            target=replace(action.target, levels=None, share=100),
            effects=tuple(effects),
            uses=action.uses or int(spends and not action.recharge),
            recharge=action.recharge,
            charge=action.charge,
            tags=plain_tags(action.tags),
        )

    def _plain_effect(self, effect: Effect, content: Content) -> Effect:
        condition = effect.condition
        if condition and (plain := plain_conditions().get(condition.name)):
            condition = Condition(name=plain.name)
        elif condition:
            condition = resolved(condition, content[self.conditions])
            condition = replace(condition, special="", worsens_to="", only_saves=(), aliases=())
            if not condition_line(condition):  # a summary is printed in place of its numbers
                condition = replace(condition, summary=condition.summary or condition.name)
        return Effect(
            attack=effect.attack,
            name=effect.name,
            times=effect.times,
            save=self.saves.get(effect.save, "fortitude") if effect.save else None,
            on_save=effect.on_save,
            damage=effect.damage,
            heal=effect.heal,
            tags=plain_tags(effect.tags),
            condition=condition,
            rounds=effect.rounds if condition else None,
            ongoing=effect.ongoing if condition else None,
            when=effect.when,
            margin=effect.margin,
            chance=effect.chance,
            only=effect.only,
            unless=plain_tags(effect.unless),
            on_self=effect.on_self,
            push=effect.push,
            kills=effect.kills,
        )

    def own_tags(self, tags: Iterable[str]) -> tuple[str, ...]:
        words = (_SYNONYMS.get(each, each) for each in tags)
        return tuple(dict.fromkeys(self.tags.get(each, each) for each in words))

    def own_protection(self, protection: Protection) -> Protection:
        is_weapons = protection.unless and {*protection.against} == {*PHYSICAL}
        return replace(
            protection,
            against=self.any_weapon if is_weapons else self.own_tags(protection.against),
            unless=tuple(self.magic_weapon if e == "magic" else e for e in protection.unless),
        )

    def own_action(self, action: Action, dice: Callable[[Dice], Dice], content: Content) -> Action:
        """A profile's action in this game. `dice` gives this game's for those of the profile."""
        saves = {plain: own for own, plain in reversed(list(self.saves.items()))}
        effects = (
            replace(
                each,
                save=saves.get(each.save, saves["fortitude"]) if each.save else None,
                dc=None,
                bonus=None,
                tags=self.own_tags(each.tags),
                condition=each.condition and self._own_condition(each.condition, content),
                damage=each.damage and dice(each.damage),
                ongoing=each.ongoing and dice(each.ongoing),
                heal=each.heal and dice(each.heal),
            )
            for each in action.effects
        )
        return replace(action, effects=tuple(effects), tags=self.own_tags(action.tags))

    def _own_condition(self, condition: Condition, content: Content) -> Condition:
        known = content[self.conditions]
        if plain := plain_conditions().get(condition.name):
            own = (known.get(name) for name in (plain.name, *plain.aliases))
            found = next(filter(None, own), None)
            usual = Condition(name=found.name) if found else replace(plain, aliases=())
            return replace(usual, ends_on=condition.ends_on or usual.ends_on)
        if condition.name not in known and condition == Condition(name=condition.name):
            return replace(condition, summary=condition.name)
        return condition


def _does_something(effect: Effect) -> bool:
    results = (effect.damage, effect.heal, effect.condition, effect.push, effect.kills)
    return bool(effect.attack) or any(results)
