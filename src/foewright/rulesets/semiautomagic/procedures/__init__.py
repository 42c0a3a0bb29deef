"""What the GM does at the table: hits on a monster, Possession and Dominate."""

from foewright.rulesets.semiautomagic.procedures.control import DOMINATE, POSSESS
from foewright.rulesets.semiautomagic.procedures.hit import HIT

PROCEDURES = (HIT, POSSESS, DOMINATE)
