"""What random creatures are made from: bodies, habitats and signature abilities."""

from dataclasses import field
from typing import Annotated, Literal

from foewright.core.content import Catalogue
from foewright.core.entries import CatalogueEntry
from foewright.core.recipe import Prose
from foewright.core.shapes import Choice, FieldInfo, Integer, ListOf, Named
from foewright.rulesets.starfinder.catalogues.abilities import Deals, FightData, Granted, data_files
from foewright.rulesets.starfinder.catalogues.equipment import NATURAL_ATTACKS
from foewright.rulesets.starfinder.catalogues.grafts import SUBTYPE_LIST, TYPES
from foewright.rulesets.starfinder.tables import terms

Attacks = Annotated[tuple[str, ...], ListOf(Named(NATURAL_ATTACKS))]


class BodyPlan(CatalogueEntry):
    """A template's body, or a homebrew one, for random creatures.

    Its `name` and `aliases` are what such a creature is called, and its `summary` is how it looks.
    """

    types: Annotated[tuple[str, ...], ListOf(Named(TYPES)), FieldInfo("The types that have it")]
    concept: Annotated[str, FieldInfo("The body that gives it looks and tricks, if any")] = ""
    subtypes: Annotated[tuple[str, ...], SUBTYPE_LIST, FieldInfo("The subtypes it brings")] = ()
    templates: Annotated[tuple[str, ...], FieldInfo("The templates that it is only for")] = ()
    attacks: Annotated[Attacks, FieldInfo("Its natural melee attacks")] = ()
    shoots: Annotated[str, FieldInfo("Its ranged attack, or 'energy' for its theme's")] = ""
    focus: Annotated[terms.AttackKind | None, FieldInfo("The attacks it always favors")] = None
    subtle: Annotated[bool, FieldInfo("It may be an expert or a spellcaster")] = False
    armed: Annotated[bool, FieldInfo("It has hands and may carry weapons")] = False
    sizes: Annotated[tuple[str, ...], ListOf(terms.SIZE), FieldInfo("From low CRs to high")] = ()
    shape: Literal["tall", "long"] | None = None
    speed: Annotated[int, Integer(0, 1000)] = 30
    speeds: terms.Speeds = field(default_factory=dict)
    flight: str = ""
    abilities: Granted = ()
    unsuited: Annotated[tuple[str, ...], FieldInfo("Abilities that it never rolls")] = ()


class Habitat(CatalogueEntry):
    """Where a random creature lives. Its `name` is printed as the creature's environment."""

    epithets: Annotated[tuple[str, ...], FieldInfo("First words for the names of what lives there")]
    energy: Annotated[
        str, terms.DAMAGE_TYPE, FieldInfo("The energy that its creatures use or resist")
    ]
    subtypes: Annotated[tuple[str, ...], FieldInfo("The subtypes that belong here")] = ()
    types: Annotated[tuple[str, ...], FieldInfo("The types found here, if not all")] = ()
    submerged: Annotated[bool, FieldInfo("Only what swims lives here")] = False


class Signature(FightData):
    """A special ability of foewright's own, which is copied whole into a random recipe."""

    text: Annotated[Prose, FieldInfo("Its paragraph, with {dc}, {damage} and {attack} as blanks")]
    line: Annotated[terms.LineName, FieldInfo("Where the stat block prints it")] = "offensive"
    nature: Literal["Ex", "Su", "Sp"] = "Ex"
    save: Annotated[str | None, Choice(terms.SAVES.values())] = None
    deals: Annotated[Deals | None, FieldInfo("How much of its habitat's energy it deals")] = None
    suits: Annotated[tuple[str, ...], FieldInfo("The types and bodies that may roll it")] = ()
    follows: Annotated[
        tuple[str, ...], FieldInfo("It needs one of these attacks, and is its rider")
    ] = ()
    opening: Annotated[str, FieldInfo("How a fight starts with it, after 'It'")] = ""
    min_cr: Annotated[int, Integer(0, 25), FieldInfo("The lowest CR that rolls it")] = 0

    def is_worded(self, text: str) -> bool:
        """Whether a recipe's copy still has its text, and so still does what it does."""
        return any(text == self.text.replace("{attack}", each) for each in (*self.follows, ""))


SIGNATURES = Catalogue(
    "signatures",
    "signature ability",
    Signature,
    data_files("signatures.yaml"),
    help="Special abilities that a recipe holds whole. Those of your own are rolled too",
    columns=("suits",),
)
BODIES = Catalogue(
    "bodies",
    "body",
    BodyPlan,
    data_files("bodies.yaml"),
    help="The bodies that templates give random creatures",
    columns=("types", "attacks"),
)
HABITATS = Catalogue(
    "habitats",
    "habitat",
    Habitat,
    lambda _: (),
    help="Habitats of your own for random creatures",
    columns=("energy",),
)
