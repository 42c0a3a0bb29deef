"""Steps 2, 3 and 5: type, subtype and template grafts, and the races that subtypes speak of."""

from collections.abc import Mapping
from dataclasses import field
from typing import Annotated, Any, Literal

from foewright.core.content import Catalogue
from foewright.core.entries import CatalogueEntry
from foewright.core.errors import InputError, Path
from foewright.core.shapes import FieldInfo, Integer, ListOf, MapOf, Named, Validation
from foewright.core.words import quoted
from foewright.rulesets.starfinder.catalogues.abilities import Granted, data_files
from foewright.rulesets.starfinder.catalogues.spells import Innate
from foewright.rulesets.starfinder.tables import terms
from foewright.rulesets.starfinder.tables.terms import ArrayName, Bonuses, Scores, Skills

Count = Annotated[int, Integer(0, 20)]


class Graft(CatalogueEntry):
    """What any graft may give."""

    abilities: Granted = ()
    bonuses: Annotated[
        Bonuses, FieldInfo("Amounts added to statistics, or to all saves, ac, attacks or skills")
    ] = field(default_factory=dict)
    master_skills: Skills = ()
    good_skills: Skills = ()
    extra_abilities: Annotated[Count, FieldInfo("More special abilities of the GM's choice")] = 0
    extra_good_skills: Annotated[Count, FieldInfo("More good skills of the GM's choice")] = 0
    spells: Innate = ()
    languages: tuple[str, ...] = ()
    top_modifiers: Annotated[Scores, FieldInfo("Its best abilities, highest first")] = ()
    leans: Annotated[
        tuple[Literal["lawful", "chaotic", "good", "evil"], ...], FieldInfo("Its usual alignment")
    ] = ()
    attacks: Annotated[tuple[str, ...], FieldInfo("Its attacks, if the recipe names none")] = ()
    advice: Annotated[str, FieldInfo("A note for the GM")] = ""


class AdjustingGraft(Graft):
    """A type or a class: a creature takes the adjustments of one of them, never of both."""

    adjustments: Annotated[
        Bonuses, FieldInfo("As bonuses; 'one save' is the save of the GM's choice")
    ] = field(default_factory=dict)


class CreatureType(AdjustingGraft):
    """Step 2: one of the creature types, such as animal or undead."""

    intelligence: Annotated[tuple[int, ...], FieldInfo("The Int modifiers it may have")] = ()
    needs_subtype: Annotated[
        tuple[str, ...], FieldInfo("It must have one of these subtypes, or 'any'")
    ] = ()
    shape: Annotated[Literal["tall", "long"], FieldInfo("Which reach it has")] = "tall"
    needs_language: Annotated[bool, FieldInfo("With Int above -4, it knows a language")] = False
    uses_gear: Annotated[bool, FieldInfo("It carries weapons and armor by default")] = False


class Subtype(Graft):
    """Step 3: what every creature of the subtype has, whatever its race."""

    space: Annotated[int | None, Integer(0, 100), FieldInfo("Its space, whatever its size")] = None
    reach: Annotated[int | None, Integer(0, 100), FieldInfo("Its reach, whatever its size")] = None
    of_types: Annotated[tuple[str, ...], FieldInfo("The types that may roll it at random")] = ()


TYPES = Catalogue(
    "types", "type", CreatureType, data_files("types.yaml"), help="Creature type grafts"
)
SUBTYPES = Catalogue(
    "subtypes", "subtype", Subtype, data_files("subtypes.yaml"), help="Creature subtype grafts"
)
SUBTYPE_LIST = ListOf(Named(SUBTYPES, open=True), most=20)


class _TypeName(Named):
    """A type's name. If a subtype is typed here, the error says where it belongs."""

    def load(self, raw: Any, validation: Validation, path: Path) -> str:
        types = validation.content[TYPES]
        name, _, subtypes = str(raw).partition(" (")
        if subtypes and name in types:
            raise InputError(f"write 'type: {name}', and the rest under 'subtypes'")
        if name not in types and name in validation.content[SUBTYPES]:
            raise InputError(f"{quoted(name)} is a subtype; write it under 'subtypes', with a type")
        return super().load(raw, validation, path)


TYPE = _TypeName(TYPES)


class Race(Graft):
    """Step 3: what a subtype gives to one race alone."""

    subtype: Annotated[str, FieldInfo("Its subtype, if that has another name")] = ""
    size: Annotated[str, terms.SIZE] = "Medium"
    speed: Annotated[int, Integer(0, 1000)] = 30
    voice: Annotated[
        Literal["plain", "harsh", "quick", "flowing", "clicking", "serial"],
        FieldInfo("How its random names sound"),
    ] = "plain"
    replaces: Annotated[tuple[str, ...], FieldInfo("Traits of the subtype that it lacks")] = ()


class Template(Graft):
    """Step 5: a template, which transforms a creature."""

    min_cr: Annotated[str, terms.CR, FieldInfo("The lowest CR that may take it")] = "1/3"
    needs_type: Annotated[str | None, Named(TYPES), FieldInfo("The type it is for")] = None
    needs_array: Annotated[ArrayName | None, FieldInfo("The array it is for")] = None
    subtypes: Annotated[tuple[str, ...], SUBTYPE_LIST, FieldInfo("The subtypes it adds")] = ()
    replaces: Annotated[tuple[str, ...], FieldInfo("Traits of its subtypes that it replaces")] = ()
    size_steps: Annotated[int, Integer(-8, 8), FieldInfo("How many sizes larger it makes it")] = 0
    half_energy: Annotated[
        str | None, terms.DAMAGE_TYPE, FieldInfo("Natural attacks deal half their damage as this")
    ] = None
    converts: Annotated[
        Mapping[str, str],
        MapOf(terms.DAMAGE_TYPE, terms.DAMAGE_TYPE),
        FieldInfo("Damage types of natural attacks that become others"),
    ] = field(default_factory=dict)
    planar_dr: Annotated[str, FieldInfo("It gives DR of CR - 10, which this bypasses")] = ""
    planar_energy: Annotated[
        str | None, terms.DAMAGE_TYPE, FieldInfo("What it resists instead, if it has DR already")
    ] = None
    built_in_weapon: Annotated[bool, FieldInfo("It adds a ranged weapon, part of the body")] = False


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
