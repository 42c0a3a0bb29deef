"""All the catalogues. An entry may refer only to those that come before its own."""

from foewright.concepts.catalogues import CONCEPT_CATALOGUES
from foewright.rulesets.semiautomagic.catalogues import (
    ABILITIES,
    CONDITIONS,
    DRAWBACKS,
    EFFECTS,
    SKILLS,
)
from foewright.rulesets.semiautomagic.options import KINDS

CATALOGUES = (CONDITIONS, SKILLS, EFFECTS, ABILITIES, DRAWBACKS, KINDS, *CONCEPT_CATALOGUES)
