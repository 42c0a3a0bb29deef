"""All the catalogues. An entry may refer only to those that come before its own."""

from foewright.concepts.catalogues import CONCEPT_CATALOGUES
from foewright.rulesets.adnd2e.catalogues import (
    ABILITIES,
    BODIES,
    CONDITIONS,
    FORMS,
    SPECIALS,
    SPELLS,
    WEAPONS,
)

CATALOGUES = (
    CONDITIONS,
    FORMS,
    BODIES,
    ABILITIES,
    WEAPONS,
    SPECIALS,
    SPELLS,
    *CONCEPT_CATALOGUES,
)
