"""Original Edition Delta: NPCs made with dice, monsters, and the Judge's procedures."""

from typing import TYPE_CHECKING, Any

from foewright.core import limits
from foewright.core.combat.actions import Terms
from foewright.core.ruleset import Ruleset

if TYPE_CHECKING:
    from foewright.rulesets.oed.creature import OedCreature
    from foewright.rulesets.oed.creature.monster import OedMonster
    from foewright.rulesets.oed.recipe import OedRecipe


class Oed(Ruleset[Any, Any]):
    id = "oed"
    title = "Original Edition Delta"
    summary = "Dice: NPCs, monsters, hirelings, morale and rumors"
    accent = "#7a4a1e"
    rating_name = "Level"
    rating_field = "level"
    other_rating_fields = ("hit_dice",)
    ratings = tuple(map(str, range(limits.LEVEL + 1)))
    prefers_roster = True
    terms = Terms(
        attacks="on attack rolls",
        extra="as well as its attacks",
        reaction="{when}",
        half="for half",
    )

    def looks_imported(self, keys: set[str]) -> bool:
        """That reader never wrote the `points` that the generator rolled."""
        return keys >= {"scores", "hit_rolls"} and "points" not in keys


RULESET: "Ruleset[OedRecipe, OedCreature | OedMonster]" = Oed()
