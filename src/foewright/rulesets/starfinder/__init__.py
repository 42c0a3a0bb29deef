"""Starfinder 1e: an array row, grafts, special abilities, skills and spells."""

from typing import TYPE_CHECKING, Any

from foewright.core.combat.actions import Terms
from foewright.core.ruleset import Ruleset
from foewright.rulesets.starfinder.tables.terms import CRS

if TYPE_CHECKING:
    from foewright.rulesets.starfinder.creature import StarfinderCreature
    from foewright.rulesets.starfinder.recipe import StarfinderRecipe


class Starfinder(Ruleset[Any, Any]):
    id = "starfinder"
    title = "Starfinder 1e"
    summary = "An array row, grafts, special abilities, skills and spells"
    accent = "#1d5c8f"
    setting = "space"
    terms = Terms(ac="AC", extra="swift action")
    rating_name = "CR"
    rating_field = "cr"
    ratings = CRS
    least_for_a_person = 0
    # A plain creature of CR 7 is as hard for its party as an AD&D one of about 10 Hit Dice.
    power_a_rating = 1.5

    def looks_imported(self, keys: set[str]) -> bool:
        """That reader always stated these, and the generator seldom stated languages."""
        return keys >= {"languages", "attacks", "master_skills", "good_skills"}


RULESET: "Ruleset[StarfinderRecipe, StarfinderCreature]" = Starfinder()
