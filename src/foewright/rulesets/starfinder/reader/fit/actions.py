"""Puts what was read from a block's paragraphs into its recipe, where the GM can correct it."""

from dataclasses import replace

from foewright.core.combat.actions import Action
from foewright.core.shapes import Pick
from foewright.rulesets.starfinder.build.written import explained, rules_as_typed
from foewright.rulesets.starfinder.creature import StarfinderCreature, WrittenAbility
from foewright.rulesets.starfinder.reader.printed import PrintedBlock
from foewright.rulesets.starfinder.recipe import StarfinderRecipe


def with_actions(
    recipe: StarfinderRecipe, built: StarfinderCreature, block: PrintedBlock
) -> StarfinderRecipe:
    names = [pick.name for pick in recipe.abilities]
    # An ability that is taken twice, as an aura may be, has no name to tell its actions apart.
    read = {each.name: each for each in built.written if names.count(each.name) == 1}
    block.guesses += explained(list(read.values()))
    return replace(
        recipe,
        abilities=tuple([_marked(pick, read.get(pick.name)) for pick in recipe.abilities]),
        actions=tuple([_without_dc(each.action, built) for each in read.values() if each.action]),
        protections=tuple([p for each in read.values() for p in each.protections]),
    )


def with_own_actions(
    recipe: StarfinderRecipe, block: PrintedBlock, built: StarfinderCreature
) -> StarfinderRecipe:
    """With the actions of the block's `Actions` section. A line that is not understood is kept."""
    from foewright.core.reading.action_lines import read_action
    from foewright.rulesets.starfinder.generate.own_abilities import as_loaded

    actions = []
    for at, name, text in block.actions:
        called = name[0].lower() + name[1:]
        if action := read_action(called, text, built.ruleset.terms, built.game_conditions()):
            actions.append(_without_dc(action, built))
        else:
            block.keep_unread(at, f"{name}: {text}")
    return replace(recipe, actions=(*recipe.actions, *as_loaded(actions, built.content)))


def _marked(pick: Pick, read: WrittenAbility | None) -> Pick:
    if read is None:
        return pick
    follows = {"follows": read.follows} if read.follows else {}
    rules = {"fight_rules": rules_as_typed(read)} if read.fight_rules else {}
    casts = {name: value for name in ("casts", "lasts") if (value := getattr(read, name))}
    return Pick(pick.name, {**pick.given, "in_fights": read.in_fights, **follows, **rules, **casts})


def _without_dc(action: Action, built: StarfinderCreature) -> Action:
    """The ability's own DC is left out, so that the action follows it to another CR."""
    feature = built.feature(action.name)
    dc = (feature and feature.dc) or built["ability_dc"]
    effects = [replace(each, dc=None) if each.dc == dc else each for each in action.effects]
    return replace(action, effects=tuple(effects))
