"""Unbound Legends: formulas on size, level and attributes, with traits and variants."""

from foewright.concepts.catalogues import CONCEPT_CATALOGUES
from foewright.core import limits
from foewright.core.combat.actions import Terms
from foewright.core.ruleset import Ruleset
from foewright.rulesets.unbound.catalogues import (
    ADVANCEMENT,
    CONDITIONS,
    RANKS,
    TRAITS,
    TYPES,
    VARIANTS,
    WEAPONS,
)
from foewright.rulesets.unbound.creature import UnboundCreature
from foewright.rulesets.unbound.options import FORMS, GeneratorOptions
from foewright.rulesets.unbound.recipe import UnboundRecipe


class Unbound(Ruleset[UnboundRecipe, UnboundCreature]):
    id = "unbound"
    title = "Unbound Legends"
    summary = "Formulas on size, level and attributes, with traits and variants"
    accent = "#2f6b4f"
    terms = Terms(save="a target {dc} {save} defense roll", saves="to resist effects")
    recipe_type = UnboundRecipe
    options_type = GeneratorOptions
    catalogues = (
        CONDITIONS,
        TYPES,
        RANKS,
        ADVANCEMENT,
        WEAPONS,
        TRAITS,
        VARIANTS,
        FORMS,
        *CONCEPT_CATALOGUES,
    )
    rating_name = "Level"
    rating_field = "level"
    ratings = tuple(map(str, range(limits.LEVEL + 1)))

    def looks_imported(self, keys: set[str]) -> bool:
        """That reader and the generator wrote the same keys, so both keep their numbers."""
        return "skills" in keys


RULESET = Unbound()
