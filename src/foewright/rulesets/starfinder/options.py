"""What `foewright new starfinder` can be told. Whatever is left out is rolled."""

from collections.abc import Mapping
from dataclasses import field
from typing import Annotated

from foewright.concepts.steering import Steering
from foewright.core.shapes import FieldInfo, ListOf, Named, Pick
from foewright.rulesets.starfinder.catalogues.abilities import PICKED
from foewright.rulesets.starfinder.catalogues.classes import CLASSES, SPECIALTIES
from foewright.rulesets.starfinder.catalogues.grafts import RACES, SUBTYPE_LIST, TYPE
from foewright.rulesets.starfinder.catalogues.spells import SpellChoice
from foewright.rulesets.starfinder.recipe import (
    ARRAY,
    ATTACK_LIST,
    MODIFIERS,
    SPELL_LIST,
    TEMPLATE_LIST,
    AttackChoice,
)
from foewright.rulesets.starfinder.tables import terms
from foewright.rulesets.starfinder.tables.terms import ArrayName, AttackKind

Names = tuple[str, ...] | None


class GeneratorOptions(Steering):
    """The recipe's main keys, for the GM to fix before the rest is rolled."""

    name: Annotated[str | None, FieldInfo("What it is called")] = None
    cr: Annotated[str | None, terms.CR, FieldInfo("Its Challenge Rating", label="CR")] = None
    array: Annotated[ArrayName | None, ARRAY, FieldInfo("Its role")] = None
    type: Annotated[str | None, TYPE, FieldInfo("Its creature type")] = None
    subtypes: Annotated[Names, SUBTYPE_LIST, FieldInfo("Its subtypes", aliases=("subtype",))] = None
    race: Annotated[str | None, Named(RACES, open=True), FieldInfo("Its race")] = None
    class_: Annotated[str | None, Named(CLASSES), FieldInfo("Its class graft")] = None
    specialty: Annotated[
        Names, ListOf(Named(SPECIALTIES), most=2), FieldInfo("Its connection, style or the like")
    ] = None
    templates: Annotated[
        Names, TEMPLATE_LIST, FieldInfo("Its template grafts", aliases=("template",))
    ] = None
    alignment: Annotated[str | None, terms.ALIGNMENT, FieldInfo("Its alignment")] = None
    size: Annotated[str | None, terms.SIZE, FieldInfo("Its size before templates")] = None
    focus: Annotated[AttackKind | None, FieldInfo("Which attacks get the high bonus")] = None
    abilities: Annotated[
        tuple[Pick, ...] | None, PICKED, FieldInfo("Its special abilities", aliases=("ability",))
    ] = None
    attacks: Annotated[
        tuple[AttackChoice, ...] | None, ATTACK_LIST, FieldInfo("Its attacks", aliases=("attack",))
    ] = None
    top_modifiers: Annotated[
        Names, ListOf(terms.SCORE, most=3), FieldInfo("Its best abilities", advanced=True)
    ] = None
    modifiers: Annotated[
        Mapping[str, int],
        MODIFIERS,
        FieldInfo("Its other modifiers", advanced=True),
    ] = field(default_factory=dict)
    master_skills: Annotated[
        Names, terms.SKILL_LIST, FieldInfo("Its master skills", advanced=True)
    ] = None
    good_skills: Annotated[Names, terms.SKILL_LIST, FieldInfo("Its good skills", advanced=True)] = (
        None
    )
    spells: Annotated[
        tuple[SpellChoice, ...] | None, SPELL_LIST, FieldInfo("Its spells", advanced=True)
    ] = None
