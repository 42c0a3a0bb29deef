"""All the catalogues. An entry may refer only to those that come before its own."""

from foewright.concepts.catalogues import CONCEPT_CATALOGUES
from foewright.rulesets.unbound.catalogues import (
    ADVANCEMENT,
    CONDITIONS,
    RANKS,
    TRAITS,
    TYPES,
    VARIANTS,
    WEAPONS,
)
from foewright.rulesets.unbound.options import FORMS

CATALOGUES = (
    CONDITIONS,
    TYPES,
    RANKS,
    ADVANCEMENT,
    WEAPONS,
    TRAITS,
    VARIANTS,
    FORMS,
    *CONCEPT_CATALOGUES,
)
