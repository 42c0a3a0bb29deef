"""Starfinder 1e: an array row, grafts, special abilities, skills and spells."""

from foewright.concepts.catalogues import CONCEPT_CATALOGUES
from foewright.core.combat.actions import Terms
from foewright.core.ruleset import Ruleset
from foewright.rulesets.starfinder.catalogues.abilities import ABILITIES
from foewright.rulesets.starfinder.catalogues.bodies import BODIES, HABITATS, SIGNATURES
from foewright.rulesets.starfinder.catalogues.classes import CLASS_OPTIONS, CLASSES, SPECIALTIES
from foewright.rulesets.starfinder.catalogues.conditions import CONDITIONS
from foewright.rulesets.starfinder.catalogues.equipment import ARMOR, NATURAL_ATTACKS, WEAPONS
from foewright.rulesets.starfinder.catalogues.grafts import RACES, SUBTYPES, TEMPLATES, TYPES
from foewright.rulesets.starfinder.catalogues.powers import POWERS
from foewright.rulesets.starfinder.catalogues.species import SPECIES_TRAITS
from foewright.rulesets.starfinder.catalogues.spells import LATER_SPELLS, SPELL_EFFECTS, SPELLS
from foewright.rulesets.starfinder.creature import StarfinderCreature
from foewright.rulesets.starfinder.options import GeneratorOptions
from foewright.rulesets.starfinder.recipe import StarfinderRecipe
from foewright.rulesets.starfinder.tables.terms import CRS


class Starfinder(Ruleset[StarfinderRecipe, StarfinderCreature]):
    id = "starfinder"
    title = "Starfinder 1e"
    summary = "An array row, grafts, special abilities, skills and spells"
    accent = "#1d5c8f"
    setting = "space"
    terms = Terms(ac="AC", extra="swift action")
    recipe_type = StarfinderRecipe
    options_type = GeneratorOptions
    catalogues = (
        ABILITIES,
        SPELLS,
        SPELL_EFFECTS,
        LATER_SPELLS,
        WEAPONS,
        ARMOR,
        NATURAL_ATTACKS,
        TYPES,
        SUBTYPES,
        RACES,
        SPECIES_TRAITS,
        TEMPLATES,
        CLASS_OPTIONS,
        POWERS,
        CLASSES,
        SPECIALTIES,
        BODIES,
        HABITATS,
        SIGNATURES,
        CONDITIONS,
        *CONCEPT_CATALOGUES,
    )
    rating_name = "CR"
    rating_field = "cr"
    ratings = CRS
    least_for_a_person = 0
    # A plain creature of CR 7 is as hard for its party as an AD&D one of about 10 Hit Dice.
    power_a_rating = 1.5

    def looks_imported(self, keys: set[str]) -> bool:
        """That reader always stated these, and the generator seldom stated languages."""
        return keys >= {"languages", "attacks", "master_skills", "good_skills"}


RULESET = Starfinder()
