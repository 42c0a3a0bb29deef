"""AD&D 2nd edition with Combat & Tactics: a monster's natural attacks and armor."""

from foewright.core.ruleset import Ruleset
from foewright.rulesets.adnd2e.catalogues import ABILITIES, BODIES, FORMS
from foewright.rulesets.adnd2e.creature import Monster
from foewright.rulesets.adnd2e.options import Options
from foewright.rulesets.adnd2e.recipe import MonsterRecipe


class Adnd2e(Ruleset[MonsterRecipe, Monster]):
    id = "adnd2e"
    title = "AD&D 2e, Combat & Tactics"
    summary = "A monster's natural attacks and armor, rated for critical hits"
    accent = "#7a1f1f"
    recipe_type = MonsterRecipe
    options_type = Options
    catalogues = (FORMS, BODIES, ABILITIES)
    rating_name = "HD"
    rating_field = "hit_dice"
    ratings = ("1/4", "1/2", "1-1", *map(str, range(1, 31)))


RULESET = Adnd2e()
