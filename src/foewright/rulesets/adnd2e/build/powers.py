"""Works a monster's own numbers into each of its special attacks and defenses."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from foewright.core.combat.actions import Action, Effect, Target
from foewright.core.combat.protections import Protection
from foewright.core.content import Content
from foewright.core.dice import Dice
from foewright.core.errors import InputError
from foewright.core.words import normalize, unknown
from foewright.rulesets.adnd2e.build.specials import Readings
from foewright.rulesets.adnd2e.catalogues import SPECIALS, SpecialKind
from foewright.rulesets.adnd2e.creature import MonsterPower, Strike
from foewright.rulesets.adnd2e.notation.specials import written
from foewright.rulesets.adnd2e.recipe import Adnd2eRecipe, Guess
from foewright.rulesets.adnd2e.recipe.parts import SpecialRecipe
from foewright.rulesets.adnd2e.tables.poisons import POISONS

_WEAPON_TYPES = ("bludgeoning", "piercing", "slashing")
#: The percent of rounds in which one who looks beside a gaze still meets it.
_MEETS_GAZE = 20
_USUAL_RANGE = 30
_BREATH_RECHARGE = Dice(bonus=3)


def specials_in_play(recipe: Adnd2eRecipe, readings: Readings) -> list[tuple[SpecialRecipe, bool]]:
    """Each with whether it is a guess. A kind under `specials` overrules the words for it.

    Words are no guess if they are just those that a stat block prints for that special.
    """
    given, guessed = {each.name for each in recipe.specials}, Guess.SPECIALS in recipe.guessed
    read = [(phrase, each) for phrase, each in readings.read if each.name not in given]
    return [
        *((each, guessed) for each in recipe.specials),
        *((each, guessed or phrase != written(each)) for phrase, each in read),
    ]


def powers_of(
    recipe: Adnd2eRecipe,
    readings: Readings,
    strikes: tuple[Strike, ...],
    level: int,
    content: Content,
) -> Iterator[MonsterPower]:
    for place, (special, is_guess) in enumerate(specials_in_play(recipe, readings)):
        kind = content[SPECIALS][special.name]
        try:
            made_with = _made_with(special, kind, strikes)
        except InputError as error:
            raise error.under("specials", place, "with") from None
        damage = special.damage or (made_with[0].damage if kind.own_damage and made_with else None)
        on_hit = _on_hit(special, kind, damage, level)
        yield MonsterPower(
            given=special,
            kind=kind,
            is_guess=is_guess,
            strikes=made_with,
            on_hit=() if special.with_ in ("gaze", "breath") else on_hit,
            actions=tuple(_actions(special, kind, on_hit, damage, level)),
            protections=tuple(_protections(special, kind)),
        )


def _made_with(
    special: SpecialRecipe, kind: SpecialKind, strikes: tuple[Strike, ...]
) -> tuple[Strike, ...]:
    """The attacks that it names, or else those of its usual form, or else all of them."""
    if special.with_ and special.with_ not in ("gaze", "breath"):
        names = {normalize(special.with_), normalize(special.with_).removesuffix("s")}
        named = [s for s in strikes if names & {normalize(s.name), normalize(s.form)}]
        if not named:
            choices = ("gaze", "breath", *(each.name for each in strikes))
            raise InputError(unknown("attack", special.with_, choices))
        return tuple(named)
    usual = (tuple(each for each in strikes if each.form == form) for form in kind.forms)
    return next(filter(None, usual), strikes)


def _on_hit(
    special: SpecialRecipe, kind: SpecialKind, damage: Dice | None, level: int
) -> tuple[Effect, ...]:
    effects = kind.on_hit
    if special.class_:
        effects = POISONS[special.class_].effects() if special.class_ in POISONS else ()
        return tuple(_with_save_bonus(special, each) for each in effects)
    if damage:  # a poison with a damage deals that, and does not kill outright
        effects = tuple(replace(e, kills=False, damage=damage) if e.kills else e for e in effects)
    return tuple(_effect(special, each, damage, level) for each in effects)


def _with_save_bonus(special: SpecialRecipe, effect: Effect) -> Effect:
    return (
        replace(effect, save_bonus=effect.save_bonus + special.save_bonus)
        if effect.save
        else effect
    )


def _effect(special: SpecialRecipe, effect: Effect, damage: Dice | None, level: int) -> Effect:
    effect = _with_save_bonus(special, effect.at_level(level))
    changes: dict[str, Any] = {"unless": (*effect.unless, *special.unless)}
    if damage and (effect.damage or effect.ongoing):
        changes["damage" if effect.damage else "ongoing"] = damage
    if special.type and effect.damage:
        others = () if effect.attack else effect.tags
        changes["tags"] = (special.type, *others)
    if special.half and effect.save:
        changes["on_save"] = "half"
    if special.rounds and effect.condition:
        changes["rounds"] = special.rounds
    if special.amount and effect.special:
        changes |= {"amount": special.amount, "worth": effect.worth * special.amount}
    if special.chance and special.with_ != "gaze":
        changes["chance"] = special.chance
    return replace(effect, **changes)


def _actions(
    special: SpecialRecipe,
    kind: SpecialKind,
    on_hit: tuple[Effect, ...],
    damage: Dice | None,
    level: int,
) -> Iterator[Action]:
    action = kind.action
    if action:
        effects = tuple(_effect(special, each, damage, level) for each in action.effects)
        action = replace(action, name=action.name or kind.name, effects=effects)
    elif on_hit and special.with_ == "gaze":
        yield from _gaze(special, on_hit)
    elif on_hit and special.with_ == "breath":
        cone = Target(area="cone", range=_USUAL_RANGE)
        name = f"breath ({kind.name})"
        action = Action(name=name, target=cone, effects=on_hit, recharge=_BREATH_RECHARGE)
    if action:
        recharge = special.recharge or (None if special.uses else action.recharge)
        target = _target(special, action.target)
        yield replace(action, target=target, uses=special.uses or action.uses, recharge=recharge)


def _target(special: SpecialRecipe, target: Target) -> Target:
    if target.area == "around":
        return replace(target, radius=special.range or target.radius)
    feet = special.range or target.range
    if special.area == "cloud":
        return Target(area="burst", range=feet, radius=(feet or _USUAL_RANGE) // 2)
    return replace(target, range=feet, area=special.area or target.area)


def _gaze(special: SpecialRecipe, effects: tuple[Effect, ...]) -> Iterator[Action]:
    """House ruling: the first to face it looks. After that, all look just beside it."""
    target = Target(range=special.range or _USUAL_RANGE)
    yield Action(
        name=f"first look ({special.name})",
        timing="automatic",
        trigger="turn end",
        target=target,
        effects=effects,
        uses=1,
    )
    first = replace(effects[0], chance=special.chance or _MEETS_GAZE)
    yield Action(
        name=f"gaze ({special.name})",
        timing="automatic",
        trigger="enemy turn",
        target=target,
        effects=(first, *effects[1:]),
    )


def _protections(special: SpecialRecipe, kind: SpecialKind) -> Iterator[Protection]:
    for protection in kind.protections:
        against, unless = special.against or protection.against, protection.unless + special.unless
        if special.name == "magic to hit":
            unless = (f"plus {special.amount or 1}", *unless)
        if others := tuple(each for each in against if each not in _WEAPON_TYPES):
            yield replace(protection, against=others, unless=unless)
        if types := tuple(each for each in against if each in _WEAPON_TYPES):
            # An attack with two types, such as a bite, pierces what it cannot slash.
            gets_past = (each for each in _WEAPON_TYPES if each not in types)
            yield replace(protection, against=types, unless=(*unless, *gets_past))
