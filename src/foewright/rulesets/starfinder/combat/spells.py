"""A creature's spells in a fight."""

from foewright.rulesets.starfinder.combat.repertoire import Repertoire
from foewright.rulesets.starfinder.creature import StarfinderCreature


def add_spells(creature: StarfinderCreature, repertoire: Repertoire) -> None:
    repertoire.unmodelled += [spell.name for spell in creature.spells]
