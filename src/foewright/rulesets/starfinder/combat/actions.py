"""All that a Starfinder creature can do in a fight, as data."""

from foewright.core.combat.actions import Action
from foewright.rulesets.starfinder.combat.abilities import add_abilities
from foewright.rulesets.starfinder.combat.attacks import add_attacks
from foewright.rulesets.starfinder.combat.blanks import level_of
from foewright.rulesets.starfinder.combat.completion import completed
from foewright.rulesets.starfinder.combat.defenses import add_save_notes, protections_of
from foewright.rulesets.starfinder.combat.feats import add_feats
from foewright.rulesets.starfinder.combat.features import add_class_features
from foewright.rulesets.starfinder.combat.repertoire import Repertoire
from foewright.rulesets.starfinder.combat.spells import add_spells
from foewright.rulesets.starfinder.combat.written import add_written
from foewright.rulesets.starfinder.creature import StarfinderCreature
from foewright.rulesets.starfinder.tables.tags import FROM_EVIL
from foewright.rulesets.starfinder.tables.terms import ALIGNMENTS


def repertoire_of(creature: StarfinderCreature) -> Repertoire:
    repertoire = Repertoire(protections=list(protections_of(creature.defenses)))
    add_attacks(creature, repertoire)
    add_abilities(creature, repertoire)
    add_spells(creature, repertoire)
    add_class_features(creature, repertoire)
    for ability in creature.written:
        repertoire.add_rules(ability.fight_rules)
    add_feats(repertoire, level_of(creature), creature.speeds.get("speed", 0))
    add_written(creature, repertoire)
    add_save_notes(creature, repertoire)
    own = (FROM_EVIL,) if "evil" in ALIGNMENTS[creature.alignment] else ()
    repertoire.actions = [completed(each, own) for each in repertoire.actions]
    return repertoire


def actions_of(creature: StarfinderCreature) -> tuple[Action, ...]:
    return tuple(repertoire_of(creature).actions)
