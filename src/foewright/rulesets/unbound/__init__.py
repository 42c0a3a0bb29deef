"""Unbound Legends: formulas on size, level and attributes, with traits and variants."""

from typing import TYPE_CHECKING, Any

from foewright.core import limits
from foewright.core.combat.actions import Terms
from foewright.core.ruleset import Ruleset

if TYPE_CHECKING:
    from foewright.rulesets.unbound.creature import UnboundCreature
    from foewright.rulesets.unbound.recipe import UnboundRecipe


class Unbound(Ruleset[Any, Any]):
    id = "unbound"
    title = "Unbound Legends"
    summary = "Formulas on size, level and attributes, with traits and variants"
    accent = "#2f6b4f"
    terms = Terms(save="a target {dc} {save} defense roll", saves="to resist effects")
    rating_name = "Level"
    rating_field = "level"
    ratings = tuple(map(str, range(limits.LEVEL + 1)))

    def looks_imported(self, keys: set[str]) -> bool:
        """That reader and the generator wrote the same keys, so both keep their numbers."""
        return "skills" in keys


RULESET: "Ruleset[UnboundRecipe, UnboundCreature]" = Unbound()
