"""What the recipe's own actions, and the abilities that were read from words, add to a fight."""

from collections.abc import Iterator
from dataclasses import replace

from foewright.core.combat.actions import Action, Effect, Target
from foewright.core.words import normalize
from foewright.rulesets.starfinder.combat.blanks import with_numbers
from foewright.rulesets.starfinder.combat.repertoire import Repertoire
from foewright.rulesets.starfinder.combat.spells import blessings, with_spell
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
        elif each.casts and not (each.action or each.follows) and each.in_fights in _PLAYED:
            _add_bare_spell(creature, each, repertoire)
        repertoire.protections += each.protections
        if each.in_fights in ("partly played", "left out") or _has_no_attack(creature, each):
            repertoire.unmodelled.append(each.name)
        if each.follows and each.action and each.in_fights in _PLAYED:
            repertoire.mark_played(_names_in_brackets(each.name, each.action))


def _add_bare_spell(
    creature: StarfinderCreature, ability: WrittenAbility, repertoire: Repertoire
) -> None:
    """A spell that helps is always on. Any other is a standard action."""
    action = _filled(creature, ability, Action(name=ability.name))
    if conditions := blessings(action):
        repertoire.conditions += conditions
    elif action.effects:
        repertoire.actions.append(action)
    else:
        repertoire.unmodelled.append(ability.name)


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
    dc = (feature and feature.dc) or creature["ability_dc"]
    if ability.casts:
        is_spell_like = feature is not None and feature.nature == "Sp"
        action = with_spell(action, ability.casts, creature, dc, is_spell_like=is_spell_like)
    if ability.lasts:
        effects = (replace(e, rounds=ability.lasts) if e.condition else e for e in action.effects)
        action = replace(action, effects=tuple(effects))
    return with_numbers(action, creature, dc=dc)


def _following(creature: StarfinderCreature, strike: Strike) -> Iterator[WrittenAbility]:
    return (n for n in creature.written if n.in_fights in _PLAYED and _follows(n, strike))


def written_riders(creature: StarfinderCreature, strike: Strike) -> Iterator[Effect]:
    """The effects that follow a hit with this attack."""
    for ability in _following(creature, strike):
        action = _filled(creature, ability, ability.action or Action())
        for each in action.effects:
            effect = replace(each, tags=(*each.tags, *action.tags))
            # A spell that follows a hit needs no attack roll of its own.
            yield replace(effect, attack=None, bonus=None) if ability.casts else effect


def written_range(creature: StarfinderCreature, strike: Strike) -> Target | None:
    """The range of an attack, where a paragraph gives it."""
    targets = (each.action.target for each in _following(creature, strike) if each.action)
    return next((each for each in targets if each.range), None)
