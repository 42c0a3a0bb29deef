"""Steps 2, 3 and 5: type, subtype and template grafts, and the races that subtypes speak of."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal

from foewright.core.content import Catalogue
from foewright.core.entries import CatalogueEntry
from foewright.core.errors import InputError, Path
from foewright.core.shapes import About, ListOf, MapOf, Named, Reading, Whole
from foewright.core.words import quoted
from foewright.rulesets.starfinder.catalogues.abilities import Granted, data_files
from foewright.rulesets.starfinder.catalogues.spells import Innate
from foewright.rulesets.starfinder.tables import terms
from foewright.rulesets.starfinder.tables.terms import ArrayName, Bonuses, Scores, Skills

Count = Annotated[int, Whole(0, 20)]


@dataclass(frozen=True, kw_only=True)
class Graft(CatalogueEntry):
    """What any graft may give."""

    abilities: Granted = ()
    bonuses: Annotated[
        Bonuses, About("Amounts added to statistics, or to all saves, ac, attacks or skills")
    ] = field(default_factory=dict)
    master_skills: Skills = ()
    good_skills: Skills = ()
    extra_abilities: Annotated[Count, About("More special abilities of the GM's choice")] = 0
    extra_good_skills: Annotated[Count, About("More good skills of the GM's choice")] = 0
    spells: Innate = ()
    languages: tuple[str, ...] = ()
    top_modifiers: Annotated[Scores, About("Its best abilities, highest first")] = ()
    leans: Annotated[
        tuple[Literal["lawful", "chaotic", "good", "evil"], ...], About("Its usual alignment")
    ] = ()
    attacks: Annotated[tuple[str, ...], About("Its attacks, if the recipe names none")] = ()
    advice: Annotated[str, About("A note for the GM")] = ""


@dataclass(frozen=True, kw_only=True)
class AdjustingGraft(Graft):
    """A type or a class: a creature takes the adjustments of one of them, never of both."""

    adjustments: Annotated[
        Bonuses, About("As bonuses; 'one save' is the save of the GM's choice")
    ] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class CreatureType(AdjustingGraft):
    """Step 2."""

    intelligence: Annotated[tuple[int, ...], About("The Int modifiers it may have")] = ()
    needs_subtype: Annotated[
        tuple[str, ...], About("It must have one of these subtypes, or 'any'")
    ] = ()
    shape: Annotated[Literal["tall", "long"], About("Which reach it has")] = "tall"
    uses_gear: Annotated[bool, About("It carries weapons and armor by default")] = False


@dataclass(frozen=True, kw_only=True)
class Subtype(Graft):
    """Step 3: what every creature of the subtype has, whatever its race."""

    space: Annotated[int | None, Whole(0, 100), About("Its space, whatever its size")] = None
    reach: Annotated[int | None, Whole(0, 100), About("Its reach, whatever its size")] = None
    of_types: Annotated[tuple[str, ...], About("The types that may roll it at random")] = ()


TYPES = Catalogue(
    "types", "type", CreatureType, data_files("types.yaml"), help="Creature type grafts"
)
SUBTYPES = Catalogue(
    "subtypes", "subtype", Subtype, data_files("subtypes.yaml"), help="Creature subtype grafts"
)
SUBTYPE_LIST = ListOf(Named(SUBTYPES, open=True), most=20)


class _TypeName(Named):
    """Says where a subtype goes, if one is given for the type or in brackets after it."""

    def load(self, raw: Any, reading: Reading, path: Path) -> str:
        types = reading.content[TYPES]
        name, _, subtypes = str(raw).partition(" (")
        if subtypes and name in types:
            raise InputError(f"write 'type: {name}', and the rest under 'subtypes'")
        if name not in types and name in reading.content[SUBTYPES]:
            raise InputError(f"{quoted(name)} is a subtype; write it under 'subtypes', with a type")
        return super().load(raw, reading, path)


TYPE = _TypeName(TYPES)


@dataclass(frozen=True, kw_only=True)
class Race(Graft):
    """Step 3: what a subtype gives to one race alone."""

    subtype: Annotated[str, About("Its subtype, if that has another name")] = ""
    size: Annotated[str, terms.SIZE] = "Medium"
    speed: Annotated[int, Whole(0, 1000)] = 30
    voice: Annotated[
        Literal["plain", "harsh", "quick", "flowing", "clicking", "serial"],
        About("How its random names sound"),
    ] = "plain"
    replaces: Annotated[tuple[str, ...], About("Traits of the subtype that it lacks")] = ()


@dataclass(frozen=True, kw_only=True)
class Template(Graft):
    """Step 5."""

    min_cr: Annotated[str, terms.CR, About("The lowest CR that may take it")] = "1/3"
    needs_type: Annotated[str | None, Named(TYPES), About("The type it is for")] = None
    needs_array: Annotated[ArrayName | None, About("The array it is for")] = None
    subtypes: Annotated[tuple[str, ...], SUBTYPE_LIST, About("The subtypes it adds")] = ()
    size_steps: Annotated[int, Whole(-8, 8), About("How many sizes larger it makes it")] = 0
    half_energy: Annotated[
        str | None, terms.DAMAGE_TYPE, About("Natural attacks deal half their damage as this")
    ] = None
    converts: Annotated[
        Mapping[str, str],
        MapOf(terms.DAMAGE_TYPE, terms.DAMAGE_TYPE),
        About("Damage types of natural attacks that become others"),
    ] = field(default_factory=dict)
    planar_dr: Annotated[str, About("It gives DR of CR - 10, which this bypasses")] = ""
    planar_energy: Annotated[
        str | None, terms.DAMAGE_TYPE, About("What it resists instead, if it has DR already")
    ] = None
    built_in_weapon: Annotated[bool, About("It adds a ranged weapon, part of the body")] = False


RACES = Catalogue(
    "races",
    "race",
    Race,
    data_files("races.yaml"),
    help="The races that get more from a subtype than their relatives do",
    columns=("size", "speed"),
)
TEMPLATES = Catalogue(
    "templates",
    "template",
    Template,
    data_files("templates.yaml"),
    help="Template grafts",
    columns=("min_cr", "needs_type"),
)
