"""What the Judge does with NPCs and monsters at the table."""

from foewright.rulesets.oed.procedures.advance import ADVANCE
from foewright.rulesets.oed.procedures.bands import BAND
from foewright.rulesets.oed.procedures.encounters import ENCOUNTER
from foewright.rulesets.oed.procedures.reactions import MORALE_CHECK, OFFER, REACTION
from foewright.rulesets.oed.procedures.recruit import RECRUIT
from foewright.rulesets.oed.procedures.rumor import RUMOR
from foewright.rulesets.oed.procedures.shares import BEQUEATH, SHARES
from foewright.rulesets.oed.procedures.specialists import ALCHEMIST, SAGE, SPECIALIST

PROCEDURES = (
    RECRUIT,
    OFFER,
    REACTION,
    MORALE_CHECK,
    SHARES,
    ADVANCE,
    BEQUEATH,
    SPECIALIST,
    SAGE,
    ALCHEMIST,
    RUMOR,
    ENCOUNTER,
    BAND,
)
