"""What random creatures are made from: bodies and callings whose parts belong together."""

import re
from dataclasses import dataclass, field
from typing import Annotated

from foewright.core.content import Catalogue
from foewright.core.entries import CatalogueEntry, data_file
from foewright.core.shapes import About, Named
from foewright.core.words import key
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


@dataclass(frozen=True, kw_only=True)
class Form(CatalogueEntry):
    """A body or a calling. A value listed twice is twice as likely."""

    type: Annotated[TypeName, About("Its creature type")] = "Beast"
    nouns: Annotated[tuple[str, ...], About("What such creatures are called")] = ()
    sizes: Annotated[tuple[Size, ...], About("The sizes it comes in")] = (Size.MEDIUM,)
    role: Annotated[Role | None, ROLE, About("A humanoid's role")] = None
    caster: Annotated[bool | None, About("Whether it casts, if not as its role")] = None
    attributes: Annotated[Attributes, About("Typical, at Medium size")] = field(
        default_factory=dict
    )
    skills: Annotated[Skills, About("Its skills")] = field(default_factory=dict)
    armor: Annotated[tuple[Armor, ...], About("Worn armor; one is drawn")] = ()
    shield: Annotated[tuple[Armor, ...], About("Shield values; one is drawn")] = ()
    health_boost: Annotated[tuple[HealthBoost, ...], About("Health Boosts; one is drawn")] = ()
    gait: Annotated[Gait | None, GAIT, About("Its base movement")] = None
    modes: Annotated[tuple[Mode, ...], About("Its other ways of moving")] = ()
    senses: Annotated[tuple[str, ...], About("Its senses")] = ()
    resistances: Annotated[tuple[str, ...], About("Damage it resists")] = ()
    immunities: Annotated[tuple[str, ...], About("Statuses it ignores")] = ()
    traits: Annotated[tuple[TraitPick, ...], About("Traits it always has")] = ()
    maybe: Annotated[tuple[TraitPick, ...], About("Traits it may have")] = ()
    variants: Annotated[Variants, About("Variants it sometimes comes in")] = ()
    attacks: Annotated[Attacks, About("Attacks it always has")] = ()
    weapons: Annotated[Attacks, About("Attacks of which it has one")] = ()
    actions: Annotated[Actions, About("Its other actions")] = ()

    def noun_in(self, text: str | None) -> str | None:
        """What such a creature is called, if a word of the text says so."""
        words = " ".join(re.findall(r"\w+", key(text or "")))
        return next((n for n in (*self.nouns, self.name) if f" {key(n)} " in f" {words} "), None)


FORMS = Catalogue(
    "forms",
    "form",
    Form,
    data_file(__file__, "forms.yaml"),
    help="What random creatures are made from. These are foewright's own, not the game's",
    columns=("type",),
)


@dataclass(frozen=True, kw_only=True)
class UnboundOptions:
    """Whatever is left out is rolled."""

    name: Annotated[str | None, About("What it is called")] = None
    level: Annotated[Level | None, About("Its level")] = None
    size: Annotated[Size | None, About("Its size")] = None
    type: Annotated[TypeName | None, About("Humanoid, Beast, Monster or any other")] = None
    form: Annotated[
        str | None,
        Named(FORMS, open=True),
        About("Its body or calling, such as fish, wolf or guard"),
    ] = None
    role: Annotated[Role | None, ROLE, About("A humanoid's role")] = None
    caster: Annotated[bool | None, About("Whether it casts spells")] = None
    variants: Annotated[Variants | None, About("Templates laid over it", aliases=("variant",))] = (
        None
    )
    attributes: Annotated[Attributes | None, About("Attributes to keep as given")] = None
    skills: Annotated[Skills | None, About("Its skills", aliases=("skill",))] = None
    armor: Annotated[Armor | None, About("The armor it wears")] = None
    shield: Annotated[Armor | None, About("Its Shield value")] = None
    health_boost: Annotated[HealthBoost | None, About("Its Health Boost, 0 to 3")] = None
    gait: Annotated[Gait | None, GAIT, About("Its base movement")] = None
    modes: Annotated[tuple[Mode, ...] | None, About("Its other ways of moving")] = None
    traits: Annotated[tuple[TraitPick, ...] | None, About("Its traits", aliases=("trait",))] = None
    attacks: Annotated[Attacks | None, About("Its attacks", aliases=("attack",))] = None
