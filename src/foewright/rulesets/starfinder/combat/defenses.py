"""A creature's DR, resistances and immunities as protections, and the tags that say what it is."""

from collections.abc import Iterator
from dataclasses import replace

from foewright.core.combat.protections import Protection
from foewright.rulesets.starfinder.combat.repertoire import Repertoire
from foewright.rulesets.starfinder.creature import Defenses, StarfinderCreature
from foewright.rulesets.starfinder.tables import tags
from foewright.rulesets.starfinder.tables.terms import ALIGNMENTS, DAMAGE_LETTERS


def protections_of(defenses: Defenses) -> Iterator[Protection]:
    if defenses.regeneration:
        # It lessens nothing. The rules read from it which tags stop the regeneration.
        stoppers = tuple(map(tags.tag_of, defenses.regeneration_stopped_by))
        yield Protection(against=("damage",), unless=stoppers, takes=100)
    if defenses.dr:
        yield from damage_reduction(defenses.dr, defenses.dr_needs)
    for energy, amount in defenses.resistances.items():
        yield Protection(against=(tags.tag_of(energy),), less=amount)
    if immunities := {tags.tag_of(each) for each in defenses.immunities} - {tags.CRITICAL_HITS}:
        yield Protection(against=tuple(sorted(immunities)))
    for tag in sorted(map(tags.tag_of, defenses.vulnerabilities)):
        yield Protection(against=(tag,), takes=150, save=0 if tag in DAMAGE_LETTERS else -4)


def damage_reduction(amount: int, needs: tags.Bypass = ((),)) -> list[Protection]:
    return [Protection(against=(tags.KINETIC_TAG,), unless=ways, less=amount) for ways in needs]


def traits_of(creature: StarfinderCreature) -> tuple[str, ...]:
    traits = [creature.type, *creature.subtypes, creature.size.lower()]
    traits += [each for each in ALIGNMENTS[creature.alignment].split() if each != "neutral"]
    traits.append(tags.UNLIVING if creature.feature("unliving") else tags.LIVING)
    traits += [each for each in ("mindless", "sightless", "incorporeal") if creature.feature(each)]
    if creature.feature("darkvision") or creature.feature("see in darkness"):
        traits.append("darkvision")
    traits += [each for trait in creature.species_traits.values() for each in trait.counts_as]
    if "fly" in creature.speeds:
        traits.append(tags.FLYING)
    return tuple(dict.fromkeys(traits))


def add_save_notes(creature: StarfinderCreature, repertoire: Repertoire) -> None:
    """A note that only repeats the bonus of an ability does not add to it."""
    notes = creature.phrases.save_notes
    had = {(tag, each.save) for each in repertoire.protections for tag in each.against}
    for each in notes.protections:
        if against := tuple(tag for tag in each.against if (tag, each.save) not in had):
            repertoire.protections.append(replace(each, against=against))
    repertoire.unmodelled += notes.unread
