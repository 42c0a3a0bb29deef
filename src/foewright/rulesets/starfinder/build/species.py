"""Finds the species traits among the abilities that a creature names and does not explain."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache

from foewright.core.reading.brackets import name_and_detail
from foewright.core.sheet import plain
from foewright.core.words import normalize
from foewright.rulesets.starfinder.catalogues.abilities import ABILITIES
from foewright.rulesets.starfinder.catalogues.classes import CLASS_OPTIONS
from foewright.rulesets.starfinder.catalogues.species import SPECIES_TRAITS, SpeciesTrait
from foewright.rulesets.starfinder.creature import StarfinderCreature


def with_species_traits(creature: StarfinderCreature) -> StarfinderCreature:
    """A paragraph, an action or an entry of another catalogue outranks a trait of its name."""
    content, traits = creature.content, {}
    explained = {_bare(each.name) for each in creature.written}
    explained |= {_bare(each.name) for each in creature.recipe.actions}
    explained |= {_bare(each.name) for each in creature.features if each.text}
    for phrase, is_own in _phrases(creature):
        name = name_and_detail(phrase)[0]
        if _bare(name) in explained or name in content[ABILITIES] or name in content[CLASS_OPTIONS]:
            continue
        trait = _trait(phrase, creature)
        # An ability of the GM's own is a trait only in a creature of that very species.
        if trait and (trait.species or not is_own):
            traits[phrase] = replace(trait, name=name)
    return replace(creature, species_traits=traits) if traits else creature


def _phrases(creature: StarfinderCreature) -> Iterator[tuple[str, bool]]:
    """Each as it is printed, and whether it is among the recipe's `abilities`."""
    for feature in creature.features:
        if feature.entry.kind == "own" and not (feature.damage or feature.entry.has_fight_data):
            yield plain(feature.shown), True
    recipe = creature.recipe
    listed = (recipe.defensive_abilities, recipe.offensive_abilities, recipe.other_abilities)
    for phrases in (*listed, recipe.auras, recipe.weaknesses):
        yield from ((each, False) for each in phrases if not each.startswith("vulnerable to "))


def _trait(phrase: str, creature: StarfinderCreature) -> SpeciesTrait | None:
    """The bracket may choose, as in `symbiote adaption (tentacle krikik)`."""
    name, detail = name_and_detail(phrase)
    found = _by_name().get(_bare(name), [])
    found = found and [*_by_name().get(_bare(detail), []), *found]
    found = [each for each in found if _may_have(creature, each)]
    exact = (each for each in found if detail and normalize(each.name) == normalize(phrase))
    return next(exact, None) or max(found, key=lambda each: bool(each.species), default=None)


def _may_have(creature: StarfinderCreature, trait: SpeciesTrait) -> bool:
    """A block gives the species as a subtype, on the line under XP, or in its name."""
    said = " ".join((creature.name, creature.species, creature.race, *creature.subtypes))
    words = f" {_bare_words(said)} "
    return not trait.species or any(f" {normalize(each)} " in words for each in trait.species)


@cache
def _by_name() -> dict[str, list[SpeciesTrait]]:
    traits: dict[str, list[SpeciesTrait]] = {}
    for trait in SPECIES_TRAITS.built_in:
        for name in (trait.name, *trait.aliases):
            traits.setdefault(_bare(name), []).append(trait)
    return traits


def _bare(phrase: str) -> str:
    return normalize(name_and_detail(phrase)[0])


def _bare_words(text: str) -> str:
    """`Bear, Uplifted (elite)` gives `bear uplifted elite`."""
    return normalize(text.translate(str.maketrans("(),", "   ")))
