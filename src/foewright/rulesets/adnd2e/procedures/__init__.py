"""What the DM does at the table: critical hits and morale checks."""

from foewright.rulesets.adnd2e.procedures.crit.report import CRIT
from foewright.rulesets.adnd2e.procedures.morale import MORALE

PROCEDURES = (CRIT, MORALE)
