"""All the catalogues. An entry may refer only to those that come before its own."""

from foewright.concepts.catalogues import CONCEPT_CATALOGUES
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

CATALOGUES = (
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
