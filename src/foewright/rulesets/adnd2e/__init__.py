"""AD&D 2nd edition with Combat & Tactics: a monster's natural attacks and armor."""

from typing import TYPE_CHECKING, Any

from foewright.core.combat.actions import Terms
from foewright.core.ruleset import Ruleset

if TYPE_CHECKING:
    from foewright.rulesets.adnd2e.creature import Adnd2eCreature
    from foewright.rulesets.adnd2e.recipe import Adnd2eRecipe


class Adnd2e(Ruleset[Any, Any]):
    id = "adnd2e"
    title = "AD&D 2e, Combat & Tactics"
    summary = "A monster's natural attacks and armor, rated for critical hits"
    accent = "#7a1f1f"
    terms = Terms(
        attacks="on attack rolls",
        extra="as well as its attacks",
        full="takes the whole round",
        reaction="{when}",
        half="for half",
    )
    rating_name = "HD"
    rating_field = "hit_dice"
    ratings = ("1/4", "1/2", "1-1", *map(str, range(1, 31)))

    def looks_imported(self, keys: set[str]) -> bool:
        """That reader kept these as printed, and the generator wrote none of them."""
        return not keys.isdisjoint({"thac0", "morale", "xp", "guessed"})


RULESET: "Ruleset[Adnd2eRecipe, Adnd2eCreature]" = Adnd2e()
