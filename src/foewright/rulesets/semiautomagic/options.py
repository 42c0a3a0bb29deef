"""The generator's options, and the kinds of monster that it draws from."""

from dataclasses import field
from typing import Annotated

from foewright.concepts.steering import Steering
from foewright.core.content import Catalogue
from foewright.core.entries import CatalogueEntry, data_file
from foewright.core.shapes import FieldInfo, Named
from foewright.rulesets.semiautomagic.recipe import (
    Abilities,
    Attacks,
    Drawbacks,
    Level,
    Scale,
    Scores,
    Skills,
    Speeds,
)


class MonsterKind(CatalogueEntry):
    """What some random monsters buy. The game has no creature types, so these are foewright's own.

    A kind with no `concepts` gives its monsters their names, bodies and tactics too.
    """

    concepts: Annotated[
        tuple[str, ...], FieldInfo("The random creatures' bodies that have it")
    ] = ()
    epithets: Annotated[tuple[str, ...], FieldInfo("First words of names")] = ()
    nouns: Annotated[tuple[str, ...], FieldInfo("Last words of names")] = ()
    scales: Annotated[tuple[Scale, ...], FieldInfo("Its scales, from low level to high")] = ()
    scores: Scores = field(default_factory=dict)
    speeds: Speeds = field(default_factory=dict)
    attacks: Annotated[Attacks, FieldInfo("It has the first, and may have the others")] = ()
    signature: Annotated[Abilities, FieldInfo("It has one of these")] = ()
    abilities: Annotated[Abilities, FieldInfo("It may have these; some, several times")] = ()
    drawbacks: Annotated[Drawbacks, FieldInfo("It may have these")] = ()
    skills: Annotated[tuple[str, ...], FieldInfo("What it is best at")] = ()
    lesser_skills: Annotated[tuple[str, ...], FieldInfo("What else it is practised in")] = ()
    tactics: Annotated[str, FieldInfo("How it fights")] = ""


KINDS = Catalogue(
    "kinds",
    "kind",
    MonsterKind,
    data_file(__file__, "kinds.yaml"),
    help="What random monsters buy with their ranks",
)


class GeneratorOptions(Steering):
    name: Annotated[str | None, FieldInfo("What it is called")] = None
    level: Annotated[Level | None, FieldInfo("Its level")] = None
    cr: Annotated[
        Level | None, FieldInfo("Its CR: above its level, it has more abilities", "CR")
    ] = None
    kind: Annotated[str | None, Named(KINDS), FieldInfo("What it buys", aliases=("type",))] = None
    scale: Annotated[
        Scale | None, FieldInfo("-1 is a cat, 0 a human, 1 a horse, 2 a giant", aliases=("size",))
    ] = None
    scores: Annotated[Scores | None, FieldInfo("Base scores")] = None
    speeds: Annotated[Speeds | None, FieldInfo("Base speeds, in squares")] = None
    attacks: Annotated[Attacks | None, FieldInfo("Natural weapons")] = None
    abilities: Annotated[Abilities | None, FieldInfo("All its abilities")] = None
    drawbacks: Annotated[Drawbacks | None, FieldInfo("All its drawbacks")] = None
    skills: Annotated[Skills | None, FieldInfo("Ranks in each skill")] = None
