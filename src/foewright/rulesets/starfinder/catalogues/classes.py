"""Step 4: class grafts, their specialties, and the options they pick by CR."""

from collections.abc import Mapping
from dataclasses import field
from typing import Annotated

from foewright.core.content import Catalogue
from foewright.core.frozen import Frozen
from foewright.core.shapes import Choice, FieldInfo, Integer, ListOf, MapOf, Named
from foewright.rulesets.starfinder.catalogues.abilities import (
    SHARED,
    Ability,
    AbilityPick,
    Granted,
    data_files,
)
from foewright.rulesets.starfinder.catalogues.grafts import AdjustingGraft, Graft
from foewright.rulesets.starfinder.catalogues.spells import SPELL_LISTS, SPELLS
from foewright.rulesets.starfinder.tables.terms import (
    ArrayName,
    AttackKind,
    LineName,
    Scores,
    at_cr,
)

SpellNames = Annotated[tuple[str, ...], ListOf(Named(SPELLS, open=True), most=6)]


class ClassOption(Ability):
    """An ability that a class picks, or that comes with a specialty."""

    class_: str = ""
    level: Annotated[int, Integer(1, 25), FieldInfo("The lowest CR that may pick it")] = 1
    wields: Annotated[
        str, FieldInfo("It is rolled only with a weapon of this family, category or damage type")
    ] = ""
    mode: Annotated[str, FieldInfo("Photon or graviton, for a revelation")] = ""
    abilities: Granted = ()
    needs_specialty: Annotated[
        Mapping[str, str], FieldInfo("Bonuses, by statistic, that only one specialty gets")
    ] = field(default_factory=dict)
    has_dc: Annotated[bool, FieldInfo("It allows a save, so its DC is printed", "Has DC")] = False

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.has_dc and not self.shows:
            object.__setattr__(self, "shows", "{name} (DC {dc})")

    @property
    def changes_numbers(self) -> bool:
        return super().changes_numbers or bool(self.abilities)


CLASS_OPTIONS = Catalogue(
    "options",
    "class option",
    ClassOption,
    data_files("class_options.csv", "class_options.yaml"),
    help="Improvisations, tricks, exploits, revelations, gear boosts, hacks and other powers",
    columns=("class_", "kind", "level"),
)
OPTION_PICKS = ListOf(AbilityPick(CLASS_OPTIONS, shared=SHARED, own=SHARED[:1]), most=50)


class PickTable(Frozen):
    """One kind of class option, and the level of each pick from each CR on."""

    kind: str
    heading: Annotated[str, FieldInfo("What the stat block calls them")]
    line: LineName = "other"
    levels: Mapping[int, tuple[int, ...]]

    def slots(self, level: int) -> tuple[int, ...]:
        return at_cr(self.levels, level) or ()


class ClassKit(Frozen):
    """What a class carries when it favors one kind of attack."""

    weapons: Annotated[Mapping[str, int], FieldInfo("Each category, with its level less the CR")]
    armor: str = "light"
    top_modifiers: Scores = ()


class ClassGraft(AdjustingGraft):
    """A class. Each table by CR gives the row for the creature's CR, or the next lower one."""

    array: ArrayName
    kits: Annotated[
        Mapping[AttackKind, ClassKit],
        FieldInfo("Its gear for each focus; the first is the default"),
    ] = field(default_factory=dict)
    special_abilities: Annotated[
        Mapping[int, int], FieldInfo("How many special abilities the GM picks, from each CR on")
    ] = field(default_factory=dict)
    one_master_of: Annotated[tuple[str, ...], FieldInfo("It masters one of these skills")] = ()
    picks: tuple[PickTable, ...] = ()
    specialty: Annotated[str, FieldInfo("Its specialty unless another is named")] = ""
    specialty_shows: Annotated[str, FieldInfo("What the stat block calls its specialty")] = ""
    specialty_line: LineName = "other"
    second_specialty: Annotated[int | None, Integer(1, 25), FieldInfo("The CR that brings one")] = (
        None
    )
    spell_list: Annotated[str | None, Choice(SPELL_LISTS)] = None
    melee: Annotated[str, FieldInfo("The attack that replaces its kit's melee weapon")] = ""


class Specialty(Graft):
    """A class's one lasting choice, such as a connection or a fighting style."""

    class_: str
    powers: Annotated[
        Mapping[int, str],
        MapOf(Integer(1, 25), Named(CLASS_OPTIONS)),
        FieldInfo("Class options by CR"),
    ] = field(default_factory=dict)
    granted_spells: Annotated[SpellNames, FieldInfo("Its spell of each level, from 1st")] = ()
    lower_spells: Annotated[SpellNames, FieldInfo("What replaces those below the top level")] = ()
    focus: Annotated[AttackKind | None, FieldInfo("The attacks that a random one favors")] = None
    melee: Annotated[str, FieldInfo("The attack that replaces the class's melee weapon")] = ""
    carries: Annotated[str, FieldInfo("A category of weapon that is only listed as gear")] = ""
    unlisted: Annotated[str, FieldInfo("What it gives that the catalogue lacks")] = ""


CLASSES = Catalogue(
    "classes",
    "class",
    ClassGraft,
    data_files("classes.yaml"),
    help="Class grafts",
    columns=("array",),
)
SPECIALTIES = Catalogue(
    "specialties",
    "specialty",
    Specialty,
    data_files("specialties.yaml"),
    help="Connections, specializations, fighting styles, AIs and solar manifestations",
    columns=("class_",),
)
