"""The class features that data alone cannot say. They come last, and may change any action."""

from foewright.core.content import Content
from foewright.rulesets.starfinder.combat.numbers import StarfinderNumbers
from foewright.rulesets.starfinder.combat.repertoire import Repertoire
from foewright.rulesets.starfinder.creature import StarfinderCreature


def add_class_features(creature: StarfinderCreature, repertoire: Repertoire) -> None:
    """A feature that is neither played here nor has data is already listed as left out."""


def add_typical_features(
    numbers: StarfinderNumbers, repertoire: Repertoire, content: Content
) -> None:
    """For a member that is given by its class."""
    left_out = "class features" if numbers.spells else "class features and any spells"
    repertoire.unmodelled.append(left_out)
