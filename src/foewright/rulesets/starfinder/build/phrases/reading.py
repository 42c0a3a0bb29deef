"""All of one creature's phrases."""

from typing import NamedTuple

from foewright.rulesets.starfinder.build.phrases.attacks import ReadAttack, read_attack
from foewright.rulesets.starfinder.build.phrases.named import all_features
from foewright.rulesets.starfinder.build.phrases.save_notes import SaveNotes, read_save_notes
from foewright.rulesets.starfinder.creature import Feature, StarfinderCreature


class ReadPhrases(NamedTuple):
    attacks: tuple[ReadAttack, ...]
    #: The alternative routines of its multiattack.
    routines: tuple[tuple[ReadAttack, ...], ...]
    #: Its features, and those that its phrases name.
    features: tuple[Feature, ...]
    save_notes: SaveNotes


def read_phrases(creature: StarfinderCreature) -> ReadPhrases:
    attacks, *routines = (
        tuple(read_attack(each, creature) for each in strikes)
        for strikes in (creature.strikes, *creature.routines)
    )
    riders = dict.fromkeys(each.words for attack in attacks for each in attack.on_hit)
    features = tuple(all_features(creature, riders))
    return ReadPhrases(attacks, tuple(routines), features, read_save_notes(creature))
