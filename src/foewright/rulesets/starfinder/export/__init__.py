"""The export formats that need Starfinder's rules."""

from foewright.rulesets.starfinder.export.foundry import actor

EXPORTERS = {"foundry": actor}
