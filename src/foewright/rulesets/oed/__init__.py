"""Original Edition Delta: NPCs made with dice, and the procedures for hiring and leading them."""

from foewright.core import limits
from foewright.core.ruleset import Ruleset
from foewright.rulesets.oed.catalogues import ARMOR, FEATS, GEAR, SPELLS, WEAPONS, WONDERS, WORDS
from foewright.rulesets.oed.creature import Npc
from foewright.rulesets.oed.options import Options
from foewright.rulesets.oed.recipe import NpcRecipe


class Oed(Ruleset[NpcRecipe, Npc]):
    id = "oed"
    title = "Original Edition Delta"
    summary = "Dice: NPCs, hirelings, morale and rumors"
    accent = "#7a4a1e"
    recipe_type = NpcRecipe
    options_type = Options
    catalogues = (GEAR, WEAPONS, ARMOR, FEATS, SPELLS, WONDERS, WORDS)
    rating_name = "Level"
    rating_field = "level"
    ratings = tuple(map(str, range(limits.LEVEL + 1)))
    prefers_roster = True


RULESET = Oed()
