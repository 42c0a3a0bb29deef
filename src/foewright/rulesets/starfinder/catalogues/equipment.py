"""Weapons, armor and natural attacks, and which item suits a CR."""

from collections.abc import Iterable
from typing import Annotated, Literal, TypeVar, get_args

from foewright.core.content import Catalogue, Content
from foewright.core.dice import Dice
from foewright.core.entries import CatalogueEntry
from foewright.core.shapes import FieldInfo, Integer
from foewright.core.words import normalize
from foewright.rulesets.starfinder.catalogues.abilities import data_files
from foewright.rulesets.starfinder.tables.terms import AttackKind, DamageTypes

TOP_LEVEL = 20
Category = Literal[
    "basic melee",
    "advanced melee",
    "small arm",
    "longarm",
    "heavy weapon",
    "sniper",
    "grenade",
    "special",
    "solarian crystal",
]


class Item(CatalogueEntry):
    """One model of a weapon or of armor."""

    family: Annotated[str, FieldInfo("The name that its models of other levels share")] = ""
    level: Annotated[int, Integer(0, 25), FieldInfo("Its item level")] = 1


class Weapon(Item):
    """A weapon. Its `dice` are without the CR, which the wielder adds."""

    category: Category
    dice: Dice | None = None
    type: DamageTypes = ()
    critical: str = ""
    range: Annotated[int | None, Integer(0, 10_000), FieldInfo("Its range increment in feet")] = (
        None
    )
    radius: Annotated[int | None, Integer(0, 1000), FieldInfo("A grenade's radius in feet")] = None
    unwieldy: bool = False
    operative: bool = False
    properties: Annotated[
        tuple[Literal["automatic", "blast", "line", "reach"], ...],
        FieldInfo("Those that change whom it attacks; built-in ones go by family (house ruling)"),
    ] = ()
    effect: Annotated[str, FieldInfo("What a grenade does besides damage")] = ""

    @property
    def kind(self) -> AttackKind:
        return "melee" if self.category.endswith("melee") else "ranged"

    @property
    def ordinary(self) -> bool:
        """Whether it is a fit default: it deals real damage and needs no special rule to use."""
        if self.category == "grenade":
            return bool(self.dice and self.radius)
        aimed = self.kind == "melee" or self.range is not None
        handy = self.category == "sniper" or not self.unwieldy
        harmful = self.dice and self.dice.highest > 3 and "injection" not in self.critical
        return bool(harmful and self.level and aimed and handy)


class Armor(Item):
    """A suit of armor. Its bonuses are for whoever loots it; an NPC's AC is the array's."""

    weight: Literal["light", "heavy", "powered"] = "light"
    eac: int = 0
    kac: int = 0
    max_dex: int = 0


class NaturalAttack(CatalogueEntry):
    """An attack whose damage comes from the array."""

    kind: AttackKind = "melee"
    type: DamageTypes = ("bludgeoning",)
    single: Annotated[bool, FieldInfo("A body has only one, so a multiattack repeats another")] = (
        False
    )
    automatic: Annotated[bool, FieldInfo("It needs no attack roll, as a swarm's")] = False


WEAPONS = Catalogue(
    "weapons",
    "weapon",
    Weapon,
    data_files("weapons.csv"),
    help="Weapons, grenades and solarian crystals",
    columns=("category", "level", "dice", "type", "critical"),
)
ARMOR = Catalogue(
    "armor",
    "armor",
    Armor,
    data_files("armor.csv"),
    help="Armor, which is loot: the array's AC already counts it",
    columns=("weight", "level", "eac", "kac"),
)
NATURAL_ATTACKS = Catalogue(
    "attacks",
    "natural attack",
    NaturalAttack,
    data_files("attacks.csv"),
    help="Natural attacks, with the kind and damage type that each has unless told otherwise",
    columns=("kind", "type"),
)

ItemT = TypeVar("ItemT", bound=Item)


def suitable_levels(level: int) -> range:
    """The item levels from CR - 3 to CR + 1. No item is above level 20."""
    return range(min(level, TOP_LEVEL) - 3, level + 2)


def closest(items: Iterable[ItemT], level: int, offset: int = 0) -> ItemT | None:
    """The item nearest to the CR plus `offset`, if possible of a level that suits the CR."""
    suitable, wanted = suitable_levels(level), max(level + offset, 1)
    return min(
        items,
        key=lambda item: (item.level not in suitable, abs(item.level - wanted), item.level),
        default=None,
    )


def weapons_like(name: str, content: Content) -> list[Weapon]:
    """The weapons of a family (`laser pistol`), or the ordinary ones of a category (`longarm`)."""
    wanted, weapons = normalize(name), content[WEAPONS]
    if wanted == "operative melee":
        return [each for each in weapons if each.operative]
    of_category = [each for each in weapons if each.category == wanted]
    if of_category:
        return [each for each in of_category if each.ordinary] or of_category
    return [each for each in weapons if normalize(each.family) == wanted]


def weapons_called(name: str, content: Content) -> list[Weapon]:
    """The ordinary weapons that a loose word covers: `pistol`, `sword`, `sniper rifle`."""
    wanted = normalize(name)
    if category := next((c for c in get_args(Category) if wanted.startswith(c)), None):
        return weapons_like(category, content)
    return [
        each
        for each in content[WEAPONS]
        if each.ordinary and f" {normalize(each.family)}".endswith(f" {wanted}")
    ]


def armor_like(name: str, content: Content) -> list[Armor]:
    """The armor of a family (`second skin`) or a weight (`light`)."""
    wanted = normalize(name)
    return [each for each in content[ARMOR] if wanted in (each.weight, normalize(each.family))]
