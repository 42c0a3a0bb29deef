"""What the recipe's own actions, and the abilities that were read from words, add to a fight."""

from collections.abc import Iterator
from dataclasses import replace

from foewright.core.combat.actions import Action, Effect, Target
from foewright.core.words import normalize
from foewright.rulesets.starfinder.combat.blanks import with_numbers
from foewright.rulesets.starfinder.combat.repertoire import Repertoire
from foewright.rulesets.starfinder.creature import StarfinderCreature, Strike, WrittenAbility

_PLAYED = ("played", "partly played")


def add_written(creature: StarfinderCreature, repertoire: Repertoire) -> None:
    named = {normalize(each.name) for each in creature.written}
    for action in creature.recipe.actions:
        if normalize(action.name) not in named:
            repertoire.actions.append(with_numbers(action, creature))
    for each in creature.written:
        if each.action and not each.follows and each.in_fights in _PLAYED:
            repertoire.actions.append(_filled(creature, each, each.action))
        repertoire.protections += each.protections
        if each.in_fights in ("partly played", "left out") or _has_no_attack(creature, each):
            repertoire.unmodelled.append(each.name)
        if each.follows and each.action and each.in_fights in _PLAYED:
            repertoire.mark_played(_names_in_brackets(each.name, each.action))


def _names_in_brackets(name: str, action: Action) -> Iterator[str]:
    """How an attack may refer to it, as in `critical barb` or `plus poison`."""
    if any(each.when == "critical" for each in action.effects):
        yield f"critical {name.lower()}"
    if any("poison" in each.tags for each in action.effects):
        yield from ("poison", "venom")


def _has_no_attack(creature: StarfinderCreature, ability: WrittenAbility) -> bool:
    return bool(ability.follows) and not any(_follows(ability, s) for s in creature.strikes)


def _follows(ability: WrittenAbility, strike: Strike) -> bool:
    return normalize(strike.name) in map(normalize, ability.follows)


def _filled(creature: StarfinderCreature, ability: WrittenAbility, action: Action) -> Action:
    """A save with no DC has the one that the stat block prints for the ability."""
    feature = creature.feature(ability.name)
    return with_numbers(action, creature, dc=feature.dc if feature else None)


def _following(creature: StarfinderCreature, strike: Strike) -> Iterator[Action]:
    for each in creature.written:
        if each.action and each.in_fights in _PLAYED and _follows(each, strike):
            yield _filled(creature, each, each.action)


def written_riders(creature: StarfinderCreature, strike: Strike) -> Iterator[Effect]:
    """The effects that follow a hit with this attack."""
    for action in _following(creature, strike):
        yield from (replace(each, tags=(*each.tags, *action.tags)) for each in action.effects)


def written_range(creature: StarfinderCreature, strike: Strike) -> Target | None:
    """The range of an attack, where a paragraph gives it."""
    targets = (action.target for action in _following(creature, strike))
    return next((each for each in targets if each.range), None)
