"""Abilities that its array need not pay for, because they come from a graft that we lack."""

from dataclasses import replace

from foewright.core.shapes import Pick
from foewright.core.words import listed, normalize
from foewright.rulesets.starfinder.build import abilities
from foewright.rulesets.starfinder.build.draft import Draft
from foewright.rulesets.starfinder.catalogues.grafts import SUBTYPES
from foewright.rulesets.starfinder.reader.printed import Printed
from foewright.rulesets.starfinder.recipe import StarfinderRecipe


def with_species_traits(recipe: StarfinderRecipe, block: Printed, draft: Draft) -> StarfinderRecipe:
    """A species' traits are free. If its graft is not at hand, they are what is over the allowance.

    A creature has such a species if it has an unknown subtype, or a class and no known race.
    """
    unknown = any(name not in draft.content[SUBTYPES] for name in recipe.subtypes)
    if not (unknown or (recipe.class_ and not draft.grafts.race)):
        return recipe
    over = sum(abilities.cost(held, draft.level) for held in draft.held) - abilities.allowance(
        draft
    )
    inborn = [
        held
        for held in draft.held
        if abilities.cost(held, draft.level)
        and held.ability.kind != "adjustment"
        and held.line != "feats"
        and any(normalize(pick.name) == normalize(held.name) for pick in recipe.abilities)
    ]
    # What it attacks with is the likeliest to have been picked.
    inborn.sort(key=lambda held: held.line == "offensive")
    traits = {normalize(held.name): held.name for held in inborn[: max(over, 0)]}
    if traits:
        block.guesses.append(
            f"Counted as free traits of its species: {listed([*traits.values()])}."
        )
    return replace(
        recipe,
        abilities=tuple(
            Pick(pick.name, {**pick.given, "free": True})
            if normalize(pick.name) in traits
            else pick
            for pick in recipe.abilities
        ),
    )
