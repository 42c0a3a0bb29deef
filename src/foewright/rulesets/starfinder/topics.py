"""All the catalogues. An entry may refer only to those that come before its own."""

from foewright.concepts.catalogues import CONCEPT_CATALOGUES
from foewright.rulesets.starfinder.catalogues.abilities import ABILITIES
from foewright.rulesets.starfinder.catalogues.bodies import BODIES, HABITATS, SIGNATURES
from foewright.rulesets.starfinder.catalogues.classes import CLASS_OPTIONS, CLASSES, SPECIALTIES
from foewright.rulesets.starfinder.catalogues.conditions import CONDITIONS
from foewright.rulesets.starfinder.catalogues.equipment import ARMOR, NATURAL_ATTACKS, WEAPONS
from foewright.rulesets.starfinder.catalogues.grafts import RACES, SUBTYPES, TEMPLATES, TYPES
from foewright.rulesets.starfinder.catalogues.powers import POWERS
from foewright.rulesets.starfinder.catalogues.species import SPECIES_TRAITS
from foewright.rulesets.starfinder.catalogues.spells import LATER_SPELLS, SPELL_EFFECTS, SPELLS

CATALOGUES = (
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
