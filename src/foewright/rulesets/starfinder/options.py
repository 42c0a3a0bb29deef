"""What `foewright new starfinder` can be told. Whatever is left out is rolled."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated

from foewright.core.shapes import About, ListOf, Named, Pick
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


@dataclass(frozen=True, kw_only=True)
class Options:
    """The main keys of a recipe."""

    name: Annotated[str | None, About("What it is called")] = None
    cr: Annotated[str | None, terms.CR, About("Its Challenge Rating", label="CR")] = None
    array: Annotated[ArrayName | None, ARRAY, About("Its role")] = None
    type: Annotated[str | None, TYPE, About("Its creature type")] = None
    subtypes: Annotated[Names, SUBTYPE_LIST, About("Its subtypes", aliases=("subtype",))] = None
    race: Annotated[str | None, Named(RACES, open=True), About("Its race")] = None
    class_: Annotated[str | None, Named(CLASSES), About("Its class graft")] = None
    specialty: Annotated[
        Names, ListOf(Named(SPECIALTIES), most=2), About("Its connection, style or the like")
    ] = None
    templates: Annotated[
        Names, TEMPLATE_LIST, About("Its template grafts", aliases=("template",))
    ] = None
    alignment: Annotated[str | None, terms.ALIGNMENT, About("Its alignment")] = None
    size: Annotated[str | None, terms.SIZE, About("Its size before templates")] = None
    focus: Annotated[AttackKind | None, About("Which attacks get the high bonus")] = None
    abilities: Annotated[
        tuple[Pick, ...] | None, PICKED, About("Its special abilities", aliases=("ability",))
    ] = None
    attacks: Annotated[
        tuple[AttackChoice, ...] | None, ATTACK_LIST, About("Its attacks", aliases=("attack",))
    ] = None
    top_modifiers: Annotated[
        Names, ListOf(terms.SCORE, most=3), About("Its best abilities", advanced=True)
    ] = None
    modifiers: Annotated[
        Mapping[str, int],
        MODIFIERS,
        About("Its other modifiers", advanced=True),
    ] = field(default_factory=dict)
    master_skills: Annotated[Names, terms.SKILL_LIST, About("Its master skills", advanced=True)] = (
        None
    )
    good_skills: Annotated[Names, terms.SKILL_LIST, About("Its good skills", advanced=True)] = None
    spells: Annotated[
        tuple[SpellChoice, ...] | None, SPELL_LIST, About("Its spells", advanced=True)
    ] = None
