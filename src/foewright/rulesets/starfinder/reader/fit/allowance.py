"""Marks abilities as free when they probably come from a species that has no graft here."""

from dataclasses import replace

from foewright.core.shapes import Pick
from foewright.core.words import listed, normalize
from foewright.rulesets.starfinder.build import abilities
from foewright.rulesets.starfinder.build.draft import Draft
from foewright.rulesets.starfinder.catalogues.grafts import SUBTYPES
from foewright.rulesets.starfinder.reader.printed import PrintedBlock
from foewright.rulesets.starfinder.recipe import StarfinderRecipe


def with_species_traits(
    recipe: StarfinderRecipe, block: PrintedBlock, draft: Draft
) -> StarfinderRecipe:
    """Treat the abilities beyond the array's allowance as free traits of an unknown species.

    The species is unknown if the creature has an unknown subtype, or a class and no known race.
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
    # Offensive abilities go last, since they are the least likely to be species traits.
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
