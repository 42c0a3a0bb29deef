"""Starfinder creatures to and from the neutral profile."""

from foewright.rulesets.starfinder.convert.inward import from_profile
from foewright.rulesets.starfinder.convert.outward import to_profile

__all__ = ["from_profile", "to_profile"]
