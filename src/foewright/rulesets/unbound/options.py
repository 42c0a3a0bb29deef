"""The generator's options, and the forms that it starts from."""

import re
from dataclasses import field
from typing import Annotated

from foewright.concepts.catalogues import ROLES
from foewright.concepts.steering import Steering
from foewright.core.content import Catalogue
from foewright.core.entries import CatalogueEntry, data_file
from foewright.core.shapes import FieldInfo, Named
from foewright.core.words import normalize
from foewright.rulesets.unbound.catalogues import TraitPick
from foewright.rulesets.unbound.recipe import (
    Actions,
    Armor,
    Attacks,
    HealthBoost,
    Level,
    Skills,
    TypeName,
    Variants,
)
from foewright.rulesets.unbound.tables import GAIT, ROLE, Attributes, Gait, Mode, Role, Size


class Form(CatalogueEntry):
    """A body plan or profession, such as fish or guard. A value listed twice is twice as likely."""

    type: Annotated[TypeName, FieldInfo("Its creature type")] = "Beast"
    concepts: Annotated[
        tuple[str, ...], FieldInfo("The random creatures' bodies that have it")
    ] = ()
    nouns: Annotated[tuple[str, ...], FieldInfo("Without those, what it is called")] = ()
    sizes: Annotated[tuple[Size, ...], FieldInfo("The sizes it comes in")] = (Size.MEDIUM,)
    role: Annotated[Role | None, ROLE, FieldInfo("A humanoid's role")] = None
    caster: Annotated[bool | None, FieldInfo("Whether it casts, if not as its role")] = None
    attributes: Annotated[Attributes, FieldInfo("Typical, at Medium size")] = field(
        default_factory=dict
    )
    skills: Annotated[Skills, FieldInfo("Its skills")] = field(default_factory=dict)
    armor: Annotated[tuple[Armor, ...], FieldInfo("Worn armor; one is drawn")] = ()
    shield: Annotated[tuple[Armor, ...], FieldInfo("Shield values; one is drawn")] = ()
    health_boost: Annotated[tuple[HealthBoost, ...], FieldInfo("Health Boosts; one is drawn")] = ()
    gait: Annotated[Gait | None, GAIT, FieldInfo("Its base movement")] = None
    modes: Annotated[tuple[Mode, ...], FieldInfo("Its other ways of moving")] = ()
    senses: Annotated[tuple[str, ...], FieldInfo("Its senses")] = ()
    resistances: Annotated[tuple[str, ...], FieldInfo("Damage it resists")] = ()
    immunities: Annotated[tuple[str, ...], FieldInfo("Statuses it ignores")] = ()
    traits: Annotated[tuple[TraitPick, ...], FieldInfo("Traits it always has")] = ()
    maybe: Annotated[tuple[TraitPick, ...], FieldInfo("Traits it may have")] = ()
    variants: Annotated[Variants, FieldInfo("Variants it sometimes comes in")] = ()
    attacks: Annotated[Attacks, FieldInfo("Attacks it always has")] = ()
    weapons: Annotated[Attacks, FieldInfo("Attacks of which it has one")] = ()
    actions: Annotated[Actions, FieldInfo("Its other actions")] = ()

    def noun_in(self, text: str | None) -> str | None:
        """The first of this form's nouns that appears in the text, such as "wolf" in "Old Wolf"."""
        words = " ".join(re.findall(r"\w+", normalize(text or "")))
        return next(
            (n for n in (*self.nouns, self.name) if f" {normalize(n)} " in f" {words} "), None
        )


FORMS = Catalogue(
    "forms",
    "form",
    Form,
    data_file(__file__, "forms.yaml"),
    help="What random creatures are made from. These are foewright's own, not the game's",
    columns=("type",),
)


class GeneratorOptions(Steering):
    """The generator's options. Whatever is left out is rolled."""

    name: Annotated[str | None, FieldInfo("What it is called")] = None
    level: Annotated[Level | None, FieldInfo("Its level")] = None
    size: Annotated[Size | None, FieldInfo("Its size")] = None
    type: Annotated[TypeName | None, FieldInfo("Humanoid, Beast, Monster or any other")] = None
    form: Annotated[
        str | None,
        Named(FORMS, open=True),
        FieldInfo("Its body or calling, such as fish, wolf or guard"),
    ] = None
    role: Annotated[
        str | None,
        FieldInfo(
            "Such as ambusher or leader, or a humanoid's: caster, specialist, martial, brute",
            suggested_from=(ROLES,),
        ),
    ] = None
    caster: Annotated[bool | None, FieldInfo("Whether it casts spells")] = None
    variants: Annotated[
        Variants | None, FieldInfo("Templates laid over it", aliases=("variant",))
    ] = None
    attributes: Annotated[Attributes | None, FieldInfo("Attributes to keep as given")] = None
    skills: Annotated[Skills | None, FieldInfo("Its skills", aliases=("skill",))] = None
    armor: Annotated[Armor | None, FieldInfo("The armor it wears")] = None
    shield: Annotated[Armor | None, FieldInfo("Its Shield value")] = None
    health_boost: Annotated[HealthBoost | None, FieldInfo("Its Health Boost, 0 to 3")] = None
    gait: Annotated[Gait | None, GAIT, FieldInfo("Its base movement")] = None
    modes: Annotated[tuple[Mode, ...] | None, FieldInfo("Its other ways of moving")] = None
    traits: Annotated[tuple[TraitPick, ...] | None, FieldInfo("Its traits", aliases=("trait",))] = (
        None
    )
    attacks: Annotated[Attacks | None, FieldInfo("Its attacks", aliases=("attack",))] = None
