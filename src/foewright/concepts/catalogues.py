"""The tables that concepts are rolled from. Homebrew for any game can add to them."""

import re
from collections.abc import Mapping
from dataclasses import field
from typing import Annotated, Any, Literal

from foewright.core.combat.actions import Action, Effect, Situation
from foewright.core.content import Catalogue
from foewright.core.conversion.meanings import BodySize, CreatureKind, Meaning, MovementMode
from foewright.core.entries import CatalogueEntry, data_file
from foewright.core.errors import InputError
from foewright.core.frozen import Frozen
from foewright.core.recipe import Prose
from foewright.core.shapes import FieldInfo, Integer, ListOf, Named, Number

Setting = Literal["fantasy", "space"]
Names = tuple[str, ...]
Lines = tuple[Prose, ...]
Ratio = Annotated[float, Number(0.1, 10)]
_COUNT_AND_NAME = re.compile(r"([0-9]{1,2}) (.+)")


class Trick(CatalogueEntry):
    """An ability, a defense or a weakness. Its `summary` is what the table sees when it is used."""

    tell: Annotated[Prose, FieldInfo("A sentence for the description of what has it")] = ""
    ending: Annotated[Prose, FieldInfo("How it ends a fight, if this rules out a retreat")] = ""
    means: Annotated[Meaning | None, FieldInfo("The rule to use, in a game that has one")] = None
    tags: Annotated[Names, FieldInfo("What it deals or guards against")] = ()
    on_hit: Annotated[tuple[Effect, ...], FieldInfo("What it adds to a hit")] = ()
    action: Annotated[Action | None, FieldInfo("What it does as an action")] = None
    share: Annotated[Ratio, FieldInfo("Its damage or healing, against a round's damage")] = 0.5
    when: Annotated[Situation | None, FieldInfo("When to use it, if that is not plain")] = None
    follows: Annotated[Names, FieldInfo("It needs one of these attacks")] = ()
    moves: Annotated[MovementMode | None, FieldInfo("It needs this way of moving")] = None
    size: Annotated[BodySize, FieldInfo("The smallest size that has it")] = "tiny"
    least: Annotated[int, Integer(0, 100), FieldInfo("The fewest Hit Dice that have it")] = 0
    mind: Annotated[int, Integer(0, 25), FieldInfo("The least Intelligence that has it")] = 0
    worth: Annotated[int, Integer(0, 10), FieldInfo("How much it adds to the danger")] = 1
    magical: Annotated[bool, FieldInfo("It is supernatural")] = False
    living: Annotated[bool, FieldInfo("Only what breathes and feels pain has it")] = False


TRICKS = Catalogue(
    "concept_tricks",
    "trick",
    Trick,
    data_file(__file__, "tricks.yaml"),
    help="The abilities that random creatures are given, in every game",
)
TrickNames = Annotated[Names, ListOf(Named(TRICKS))]
TrickName = Annotated[str | None, Named(TRICKS)]


class ConceptHabitat(CatalogueEntry):
    """Where a creature lives. Its `summary` is printed as the terrain."""

    setting: Annotated[Setting | None, FieldInfo("The only setting that has it")] = None
    wet: Annotated[bool, FieldInfo("Only what swims lives there")] = False
    epithets: Annotated[Names, FieldInfo("First words of names")] = ()
    lairs: Annotated[Lines, FieldInfo("Places, as in 'a dry cistern'")] = ()
    great_lairs: Annotated[Lines, FieldInfo("The lairs of what is huge, if others")] = ()
    signs: Annotated[Lines, FieldInfo("What gives a creature away there")] = ()
    finds: Annotated[Lines, FieldInfo("What a lair there may hold")] = ()
    space_lairs: Annotated[Lines, FieldInfo("Its lairs in space, if others")] = ()
    space_signs: Annotated[Lines, FieldInfo("Its signs in space, if others")] = ()


HABITATS = Catalogue(
    "concept_habitats",
    "habitat",
    ConceptHabitat,
    data_file(__file__, "habitats.yaml"),
    help="Where random creatures live, in every game",
)
HabitatNames = Annotated[Names, ListOf(Named(HABITATS))]


class ConceptRole(CatalogueEntry):
    """A creature's part in a fight. The three ratios are to a plain creature of its rating."""

    damage: Ratio = 1.0
    defense: Ratio = 1.0
    toughness: Ratio = 1.0
    shoots: Annotated[bool, FieldInfo("Its main attack is at range")] = False
    closes: Annotated[bool, FieldInfo("Its advice is for what fights in melee")] = False
    marks: Annotated[TrickNames, FieldInfo("It has one of these")] = ()
    tricks: Annotated[TrickNames, FieldInfo("It may have these")] = ()
    extra_tricks: Annotated[int, Integer(-5, 5), FieldInfo("Beyond those of its rating")] = 0
    titles: Annotated[Names, FieldInfo("Last words of names")] = ()
    instincts: Annotated[Lines, FieldInfo("How what has no mind starts a fight")] = ()
    approaches: Annotated[Lines, FieldInfo("How a beast starts a fight")] = ()
    retreats: Annotated[Lines, FieldInfo("How a beast ends one")] = ()
    schemes: Annotated[Lines, FieldInfo("How whatever thinks starts a fight")] = ()
    escapes: Annotated[Lines, FieldInfo("How whatever thinks ends one")] = ()


ROLES = Catalogue(
    "concept_roles",
    "role",
    ConceptRole,
    data_file(__file__, "roles.yaml"),
    help="The parts that random creatures play in a fight, in every game",
)


class BodyAttack(Frozen):
    """An attack, which may be typed as `2 claw`."""

    shorthand = "name"

    name: str
    count: Annotated[int, Integer(1, 20)] = 1
    type: Annotated[str, FieldInfo("Its damage type, if its name does not say")] = ""
    range: Annotated[int | None, Integer(1, 1000), FieldInfo("In feet, if ranged")] = None

    @staticmethod
    def respelled(raw: Mapping[str, Any], *_: Any) -> Mapping[str, Any]:
        found = _COUNT_AND_NAME.fullmatch(str(raw.get("name")))
        return {**raw, "count": found[1], "name": found[2]} if found else raw


class Theme(CatalogueEntry):
    """What sets a creature apart from others of its body, such as frost."""

    epithets: Annotated[Names, FieldInfo("First words of names")] = ()
    marks: Annotated[TrickNames, FieldInfo("It has one of these, which earns it the name")] = ()
    tricks: Annotated[TrickNames, FieldInfo("It may have these")] = ()
    greater: Annotated[TrickNames, FieldInfo("If it is mighty, it has one of these")] = ()
    breath: Annotated[TrickName, FieldInfo("The mark of a dragon")] = None
    ward: Annotated[TrickName, FieldInfo("The defense that it always has")] = None
    weakness: Annotated[TrickName, FieldInfo("The weakness that it always has")] = None
    shot: Annotated[BodyAttack | None, FieldInfo("A shooter's attack")] = None
    spells: Annotated[Names, FieldInfo("A caster favors those of these that its game has")] = ()
    energy: Annotated[str, FieldInfo("The damage type that belongs to it")] = ""
    kinds: Annotated[tuple[CreatureKind, ...], FieldInfo("What it suits, if not all")] = ()
    habitats: Annotated[HabitatNames, FieldInfo("Where it is found, if not anywhere")] = ()
    alignment: str = ""
    odds: Annotated[int, Integer(1, 100), FieldInfo("How often it is rolled")] = 1
    banes: Annotated[Names, FieldInfo("What it cannot bear, in a game with such rules")] = ()
    looks: Annotated[Lines, FieldInfo("Sentences; {hide} is its fur or scales")] = ()
    flesh_looks: Annotated[Lines, FieldInfo("Further looks, for living flesh alone")] = ()
    signs: Annotated[Lines, FieldInfo("What gives it away")] = ()
    emblems: Annotated[Lines, FieldInfo("What a person of this theme is known by")] = ()
    virtue: Annotated[Prose, FieldInfo("What a trophy does, as in 'stays cold'")] = ""

    def favors(self, spell: str) -> bool:
        return spell.lower() in map(str.lower, self.spells)

    def __post_init__(self) -> None:
        if (self.epithets or self.looks) and not self.marks:
            raise InputError.at("marks", "a theme needs a trick that backs its epithets and looks")


THEMES = Catalogue(
    "concept_themes",
    "theme",
    Theme,
    data_file(__file__, "themes.yaml"),
    help="The themes of random creatures, in every game",
)


class ConceptBody(CatalogueEntry):
    """A body such as a wolf's, or a person's calling such as soldier."""

    kind: CreatureKind = "monster"
    setting: Annotated[Setting | None, FieldInfo("The only setting that has it")] = None
    person: Annotated[bool, FieldInfo("It is a calling, and has a personal name")] = False
    caster: Annotated[bool, FieldInfo("It is a person who fights with a theme's magic")] = False
    nouns: Annotated[Names, FieldInfo("What it is called")] = ()
    space_nouns: Annotated[Names, FieldInfo("What it is called in space, if otherwise")] = ()
    sizes: Annotated[tuple[BodySize, ...], FieldInfo("Those it comes in")] = ("medium",)
    least: Annotated[int, Integer(0, 100), FieldInfo("The fewest Hit Dice that it has")] = 0
    upright: Annotated[bool, FieldInfo("It is measured by height")] = False
    armed: Annotated[bool, FieldInfo("It can hold a weapon")] = False
    hide: Annotated[str, FieldInfo("What covers it")] = "hide"
    mind: Annotated[int, Integer(0, 25), FieldInfo("Its Intelligence; a human has 10")] = 2
    alignment: str = ""
    speeds: Annotated[Mapping[MovementMode, int], FieldInfo("Feet a round; a human walks 30")] = (
        field(default_factory=lambda: {"walk": 30})
    )
    attacks: Annotated[tuple[BodyAttack, ...], FieldInfo("The main one first")] = ()
    breathes: Annotated[bool, FieldInfo("It has its theme's breath")] = False
    always: Annotated[TrickNames, FieldInfo("It has all of these")] = ()
    tricks: Annotated[TrickNames, FieldInfo("It may have these")] = ()
    habitats: Annotated[HabitatNames, FieldInfo("Where it lives, if not anywhere")] = ()
    roles: Annotated[Names, ListOf(Named(ROLES)), FieldInfo("Its roles, if not all")] = ()
    shuns: Annotated[Names, ListOf(Named(THEMES)), FieldInfo("Themes that do not suit it")] = ()
    group: Annotated[str, FieldInfo("What several are called")] = "group"
    diet: Annotated[str, FieldInfo("What it eats, if its kind does not say")] = ""
    trophy: Annotated[str, FieldInfo("The part that is worth taking")] = "hide"
    looks: Annotated[Lines, FieldInfo("Each follows 'A wolf the size of a cart,'")] = ()
    space_looks: Annotated[Lines, FieldInfo("Its looks in space, if others")] = ()
    habits: Annotated[Lines, FieldInfo("Sentences on what it does or wants")] = ()
    space_habits: Annotated[Lines, FieldInfo("Its habits in space, if others")] = ()

    @property
    def names(self) -> Names:
        """Every word that means this body."""
        return (self.name, *self.aliases, *self.nouns, *self.space_nouns)

    @property
    def thinks(self) -> bool:
        return self.person or self.mind >= 7

    @property
    def is_flesh(self) -> bool:
        """Whether it breathes, bleeds and feels pain."""
        return self.kind not in ("undead", "construct", "ooze", "plant", "elemental")

    @property
    def is_mindless(self) -> bool:
        """Whether it acts by instinct or by orders alone, as an insect or a golem does."""
        by_instinct = self.kind in ("vermin", "plant", "ooze", "construct") and self.mind <= 1
        return not self.person and (self.mind == 0 or by_instinct)


BODIES = Catalogue(
    "concept_bodies",
    "body",
    ConceptBody,
    data_file(__file__, "bodies.yaml"),
    help="The bodies and callings of random creatures, in every game",
    columns=("kind",),
)

#: For each game's own list, in which an entry may refer only to those before it.
CONCEPT_CATALOGUES: tuple[Catalogue[Any], ...] = (TRICKS, HABITATS, ROLES, THEMES, BODIES)
