"""Original Edition Delta: NPCs made with dice, monsters, and the Judge's procedures."""

from foewright.concepts.catalogues import CONCEPT_CATALOGUES
from foewright.core import limits
from foewright.core.combat.actions import Terms
from foewright.core.ruleset import Ruleset
from foewright.rulesets.oed.catalogues import (
    ARMOR,
    CONDITIONS,
    FEATS,
    GEAR,
    MAGIC_ITEMS,
    POWERS,
    SPECIAL_ABILITIES,
    SPELLS,
    WEAPONS,
    WORDS,
)
from foewright.rulesets.oed.creature import OedCreature
from foewright.rulesets.oed.creature.monster import OedMonster
from foewright.rulesets.oed.options import GeneratorOptions
from foewright.rulesets.oed.recipe import OedRecipe


class Oed(Ruleset[OedRecipe, OedCreature | OedMonster]):
    id = "oed"
    title = "Original Edition Delta"
    summary = "Dice: NPCs, monsters, hirelings, morale and rumors"
    accent = "#7a4a1e"
    recipe_type = OedRecipe
    options_type = GeneratorOptions
    catalogues = (
        CONDITIONS,
        GEAR,
        WEAPONS,
        ARMOR,
        FEATS,
        SPELLS,
        MAGIC_ITEMS,
        POWERS,
        SPECIAL_ABILITIES,
        WORDS,
        *CONCEPT_CATALOGUES,
    )
    rating_name = "Level"
    rating_field = "level"
    other_rating_fields = ("hit_dice",)
    ratings = tuple(map(str, range(limits.LEVEL + 1)))
    prefers_roster = True
    terms = Terms(extra="as well as its attacks")

    def looks_imported(self, keys: set[str]) -> bool:
        """That reader never wrote the `points` that the generator rolled."""
        return keys >= {"scores", "hit_rolls"} and "points" not in keys


RULESET = Oed()
