"""Decides which of a creature's traits apply, and fills in the placeholders in their text."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from foewright.core.creature import note
from foewright.core.dice import Dice
from foewright.core.errors import InputError
from foewright.core.explained import Step
from foewright.core.shapes import Pick
from foewright.core.sheet import Rich, Span, plain
from foewright.core.words import heading, listed, normalize, quoted, slug
from foewright.rulesets.unbound.build.attacks import target_steps
from foewright.rulesets.unbound.build.draft import ChosenTrait, Draft
from foewright.rulesets.unbound.build.skills import SkillSet
from foewright.rulesets.unbound.catalogues import TRAITS, Trait
from foewright.rulesets.unbound.creature import CreatureTrait, Strike, average
from foewright.rulesets.unbound.tables import Attribute, Gait

_PLACEHOLDER = re.compile(r"\{([\w -]{1,40})\}")
_REQUIREMENT_WORDS = {
    "movement": "base movement",
    "blindsight": "blindsight",
    "attack": "an attack",
}


def take_traits(draft: Draft) -> list[ChosenTrait]:
    """Return the traits of the recipe and of its variants, without repeats.

    Those whose requirements are met are added to the draft. The others get a warning.
    """
    taken: dict[str, ChosenTrait] = {}
    for position, pick in enumerate(draft.recipe.traits):
        each = _chosen_trait(draft, pick, position)
        if taken.setdefault(normalize(_title(each)), each) is not each:
            draft.findings.append(note(f"{_title(each)} is listed twice and counts once", "traits"))
    for variant in draft.variants:
        for pick in variant.traits:
            each = _chosen_trait(draft, pick, None)._replace(house_ruling=variant.house_ruling)
            taken.setdefault(normalize(_title(each)), each)

    has = _capabilities(draft, [each.trait for each in taken.values()])
    for each in taken.values():
        name = each.trait.name
        if lacking := [
            _REQUIREMENT_WORDS.get(n, f"a {n} speed") for n in each.trait.needs if n not in has
        ]:
            draft.warn(f"{name} does nothing without {listed(lacking)}", "traits")
        else:
            draft.take(each)
        for other in each.trait.excludes:
            if normalize(other) in taken:
                draft.warn(f"{name} contradicts {other}; keep one of them", "traits")
    return list(taken.values())


def _chosen_trait(draft: Draft, pick: Pick, position: int | None) -> ChosenTrait:
    trait = draft.content[TRAITS].get(pick.name)
    text = pick.given.get("text", "")
    if trait and text and " " not in text and position is not None:
        # `natural armor: 3` would make "3" the trait's text, which is surely a mistake.
        cause = f"{trait.name} takes only a sentence of your own wording, not {quoted(text)}"
        raise InputError.at(("traits", position), f"{cause}; change numbers with adjust")
    trait = trait or Trait(name=pick.name)
    return ChosenTrait(trait, pick.arguments(trait.parameters))


def _capabilities(draft: Draft, traits: list[Trait]) -> set[str]:
    has = {mode.speed for mode in draft.modes}
    if draft.gait is not Gait.NONE:
        has |= {"movement", *(t.copies_movement.speed for t in traits if t.copies_movement)}
    if any("blindsight" in normalize(sense) for sense in draft.recipe.senses):
        has.add("blindsight")
    return has | {"attack"} if draft.recipe.attacks else has


def feature(
    draft: Draft, skills: SkillSet, taken: ChosenTrait, strikes: Sequence[Strike]
) -> CreatureTrait:
    """Fill in a trait's text. `attack`, `damage`, `type` and `target` default to the creature's."""
    trait, arguments = taken.trait, dict(taken.arguments)
    if "attack" in arguments:
        _fill_attack(draft, trait, arguments, strikes)
    if "damage" in arguments:
        arguments["damage"] = arguments["damage"] or Dice.of(1, draft.size.die)
    shown = dict(arguments)
    if trait.target_attribute:
        steps = target_steps(draft, skills, trait.target_attribute)
        if isinstance(chosen := arguments.get("target"), int):
            steps = (*(step._replace(applied=False) for step in steps), Step("Chosen", chosen))
        stat = f"{draft.stem(trait.name)}_target"
        arguments["target"] = draft.ledger.whole(stat, f"{trait.name} target", *steps)
        shown["target"] = Span(str(arguments["target"]), stat)
    text = arguments.get("text") or _filled(trait.text or trait.summary, shown)
    return CreatureTrait(trait, arguments, _title(taken), text, trait in draft.traits)


def _fill_attack(
    draft: Draft, trait: Trait, arguments: dict[str, Any], strikes: Sequence[Strike]
) -> None:
    named = str(arguments["attack"] or "")
    used = next(
        (each for each in strikes if not named or normalize(each.name) == normalize(named)), None
    )
    if named and not used:
        draft.warn(f"{trait.name} uses {quoted(named)}, which is not among its attacks", "traits")
    arguments["attack"] = used.name.lower() if used else named or "attack"
    if used and "type" in arguments:
        arguments["type"] = arguments["type"] or used.type


def _title(taken: ChosenTrait) -> str:
    trait = taken.trait
    return heading(plain(_filled(trait.title, taken.arguments)) if trait.title else trait.name)


def _filled(template: str, arguments: Mapping[str, Any]) -> Rich:
    text, *rest = _PLACEHOLDER.split(template)
    parts: list[Rich] = [text]
    for name, after in zip(rest[::2], rest[1::2], strict=True):
        value = _argument_text(arguments[slug(name)]) if slug(name) in arguments else f"{{{name}}}"
        parts += (value, after if value else after.lstrip())
    return tuple(parts)


def _argument_text(value: Any) -> Rich:
    if isinstance(value, Span):
        return value
    if isinstance(value, Dice):
        return f"{average(value)} ({value})" if value.pools else str(value)
    if isinstance(value, tuple):
        return listed([plain(_argument_text(each)) for each in value])
    if value in tuple(Attribute):
        return Attribute(value).label
    return "" if value is None else str(value)
