"""Weapons, armor, gear, feats, spells, magic items, special abilities and word tables."""

import os
from collections.abc import Iterator, Mapping
from dataclasses import field
from functools import cached_property
from typing import Annotated, Literal

from foewright.core.combat.actions import Action, Effect
from foewright.core.combat.conditions import Condition
from foewright.core.combat.protections import Protection, Tags
from foewright.core.combat.shapes import action_shape, effects_shape
from foewright.core.content import Catalogue
from foewright.core.conversion.meanings import Means
from foewright.core.dice import Dice
from foewright.core.entries import CatalogueEntry, data_file
from foewright.core.errors import InputError
from foewright.core.shapes import Choice, FieldInfo, Integer, ListOf, MapOf, Number, Parameter, Text
from foewright.rulesets.oed.tables import KINDS, SAVES, SPECIALS, STONE

Bonus = Annotated[int, Integer(-20, 20)]
Users = tuple[Literal["fighter", "thief", "wizard"], ...]


CONDITIONS = Catalogue(
    "conditions",
    "condition",
    Condition,
    data_file(__file__, "conditions.yaml"),
    help="What a creature can be under in a fight",
)
ACTION = action_shape(CONDITIONS, Choice(SAVES), SPECIALS)
KIND = Choice(KINDS, {"man": "men", "human": "men", "fairy": "faerie", "monster": "beast"})
_EFFECTS = effects_shape(ACTION)
_NUMBERS = (
    *("attack", "saves", "morale", "regeneration", "magic resistance", "stealth", "from behind"),
    *("flight", "swimming", "wizard level"),
)
_BLANKS = ("save bonus", "amount", "level limit", "dice", "sides", "targets", "plus")
EntryActions = Annotated[tuple[Action, ...], ListOf(ACTION), FieldInfo("What it lets its user do")]


class Power(CatalogueEntry):
    """Anything that may act in a fight. One that says nothing of fights is listed as unplayed.

    The actions of the built-in spells, items and feats are in `POWERS`, loaded only for fights.
    """

    actions: EntryActions = ()
    protections: Annotated[tuple[Protection, ...], FieldInfo("Immunities and the like")] = ()
    level_bonus: Annotated[Bonus, FieldInfo("Added to the level that its effects grow with")] = 0
    not_for_fights: Annotated[bool, FieldInfo("It cannot change a fight")] = False


class Ability(Power):
    """A monster's special ability. `n` is the number in brackets after it, as in `Poison (2)`."""

    means: Means = None
    n: Annotated[int, FieldInfo("Its number, where the monster gives none")] = 0
    n_is: Annotated[
        str | None, Choice((*_NUMBERS, "fixed attack", *_BLANKS)), FieldInfo("What that number is")
    ] = None
    with_n: Annotated[EntryActions, FieldInfo("Its actions instead, if it is given a number")] = ()
    summary_with_n: Annotated[str, FieldInfo("Its summary instead, if it is given a number")] = ""
    adds: Annotated[
        Mapping[str, int],
        MapOf(Choice(_NUMBERS), Integer(-100, 100)),
        FieldInfo("What it adds to the monster's numbers"),
    ] = field(default_factory=dict)
    on_hit: Annotated[tuple[Effect, ...], _EFFECTS, FieldInfo("What follows a melee hit")] = ()
    hits: Annotated[
        Literal["all", "last", "all but last"], FieldInfo("The attacks that have its 'on_hit'")
    ] = "all"
    grip: Annotated[
        int, Integer(0, 100), FieldInfo("The percent of its attacks that hit while it is attached")
    ] = 0
    fights_at: Annotated[
        int,
        Integer(0, 1_000),
        FieldInfo("The percent of its Hit Dice that it attacks and saves at"),
    ] = 100
    uses_its_attack: Annotated[
        bool, FieldInfo("Its action has the damage of the monster's first attack, and its bonus")
    ] = False
    strikes_as: Annotated[Tags, FieldInfo("What its attacks count as, such as silver")] = ()
    strikes_as_plus: Annotated[bool, FieldInfo("Its attacks count as a weapon of +n")] = False
    conditions: Annotated[tuple[Condition, ...], FieldInfo("What it begins a fight under")] = ()
    traits: Annotated[Tags, FieldInfo("What it makes the monster, such as fearless")] = ()
    unrated: Annotated[bool, FieldInfo("Equivalent Hit Dice leave it out")] = False
    unplayed: Annotated[bool, FieldInfo("It matters in a fight, which cannot play it")] = False
    found_in: Annotated[
        tuple[str, ...], ListOf(KIND), FieldInfo("The kinds whose generated monsters may have it")
    ] = ()
    found_from: Annotated[int, Integer(1, 100), FieldInfo("The fewest Hit Dice of those")] = 1

    @property
    def is_played(self) -> bool:
        effects = (self.actions, self.on_hit, self.protections, self.conditions, self.traits)
        numbers = (self.n_is, self.adds, self.fights_at != 100, self.strikes_as)
        return not self.unplayed and (any(effects) or any(numbers))


class Gear(CatalogueEntry):
    """Anything that is bought and carried."""

    price: Annotated[int, Integer(0), FieldInfo("In silver pieces")] = 0
    stone: Annotated[float, Number(0, 100), FieldInfo("Weight, counted to the nearest twelfth")] = 0
    kit: Annotated[Users, FieldInfo("The classes whose generated NPCs may carry it")] = ()

    @cached_property
    def weight(self) -> int:
        """In twelfths of a stone."""
        return round(self.stone * STONE)

    def __hash__(self) -> int:
        return hash(self.name)  # quicker than all its fields, and builds are cached by weapon


class Armor(Gear):
    """A suit of armor. Shields and helmets are not listed."""

    ac: Annotated[int, Integer(-10, 9), FieldInfo("Descending armor class")]
    users: Annotated[Users, FieldInfo("The classes that may wear it")] = ("fighter",)
    casting: Annotated[bool, FieldInfo("A wizard with a second class can cast in it")] = False


class Weapon(Gear):
    """A weapon. Its `type` gives it a special rule, such as a spear's reach."""

    damage: Dice
    size: Literal["light", "medium", "heavy"] = "medium"
    type: Literal["sword", "spear", "axe", "club", "missile", "plain"] = "plain"
    users: Annotated[Users, FieldInfo("The classes that may use it")] = ("fighter",)
    both_hands: Annotated[bool, FieldInfo("A melee weapon that needs both hands")] = False
    range: Annotated[int, Integer(0, 10_000), FieldInfo("Feet, shot or thrown")] = 0
    slow: Annotated[bool, FieldInfo("It shoots every second round")] = False
    ammunition: Annotated[str, FieldInfo("The gear that it shoots")] = ""
    folk: Annotated[bool, FieldInfo("Generated normal folk may carry it")] = False
    tags: Annotated[Tags, FieldInfo("What it counts as: silver, wooden, fire, past shields")] = ()


class Feat(Power):
    """A fighter's feat. Any effect that these fields cannot express is only in its summary."""

    strength: Annotated[Bonus, FieldInfo("Added to Strength")] = 0
    hp_a_level: Annotated[Bonus, FieldInfo("Hit points for each fighter level")] = 0
    save_death: Annotated[Bonus, FieldInfo("Added to saves against death and poison")] = 0
    save_mental: Annotated[Bonus, FieldInfo("Added to saves against mental attacks")] = 0
    weapon_bonus: Annotated[Bonus, FieldInfo("Attack and damage with its `weapon` parameter")] = 0
    extra_strikes: Annotated[float, Number(0, 10), FieldInfo("Further melee attacks a round")] = 0
    extra_shots: Annotated[float, Number(0, 10), FieldInfo("Further missile attacks a round")] = 0
    off_hand: Annotated[bool, FieldInfo("A light second weapon attacks too, at -2")] = False

    @property
    def has_numbers(self) -> bool:
        saves, attacks = (self.save_death, self.save_mental), (self.extra_strikes, self.extra_shots)
        return any(
            (self.strength, self.hp_a_level, self.weapon_bonus, self.off_hand, *saves, *attacks)
        )


class Spell(Power):
    """A wizard's spell. Its `use` sets how likely a generated wizard is to know it."""

    level: Annotated[int, Integer(1, 6)]
    use: Literal["attack", "defense", "utility"] = "utility"


class MagicItemEntry(Power):
    """A magic item other than a weapon or armor.

    An entry of the kind `power` is not an item, but an extra power that an item may gain.
    """

    kind: Literal["wand", "scroll", "potion", "ring", "miscellaneous", "power"] = "miscellaneous"
    ac: Annotated[Bonus, FieldInfo("How much each plus betters AC")] = 0
    saves: Annotated[Bonus, FieldInfo("What each plus adds to saves")] = 0
    works_as: Annotated[str, FieldInfo("The spell that it casts, once for each dose or day")] = ""


class WordTable(CatalogueEntry):
    """A table of words for names, personalities or rumors."""

    rows: Annotated[tuple[str, ...], ListOf(Text(multiline=True)), FieldInfo("Equally likely")]

    def __post_init__(self) -> None:
        if not self.rows:
            raise InputError.at("rows", "a table needs at least one row")


def _word_tables(entry_type: type[WordTable]) -> Iterator[WordTable]:
    """Read `words.txt`. Each table starts with `# name: summary`; `|` or a newline ends a row."""
    with open(
        os.path.join(os.path.dirname(__file__), "data", "words.txt"), encoding="utf-8"
    ) as file:
        tables = file.read().split("# ")[1:]
    for table in tables:
        heading, _, rows = table.strip().partition("\n")
        name, _, summary = heading.partition(": ")
        cells = tuple(rows.replace("\n", "|").split("|"))
        yield entry_type(name=name, summary=summary, rows=cells, house_ruling=True)


#: The twelve fighter feats, in the order of their d12.
_FEATS = (
    Feat(
        name="Berserking",
        summary="Fights as 4 levels higher for one melee; then saves against breath or loses "
        "the rage for the day.",
    ),
    Feat(name="Exceptional Strength", summary="+3 Strength.", strength=3),
    Feat(name="Great Fortitude", summary="+4 against poison, disease and death.", save_death=4),
    Feat(name="Iron Will", summary="+4 against mental attacks.", save_mental=4),
    Feat(
        name="Mounted Combat",
        summary="+2 to hit and +4 damage with a lance on horseback; +4 to keep the saddle.",
        not_for_fights=True,  # which are on foot
    ),
    Feat(name="Rapid Shot", summary="A further missile attack each round.", extra_shots=1),
    Feat(
        name="Rapid Strike", summary="A further melee attack every other round.", extra_strikes=0.5
    ),
    Feat(
        name="Survival",
        summary="+2 to forage, find shelter and hold a course.",
        not_for_fights=True,
    ),
    Feat(name="Toughness", summary="+2 hp a level.", hp_a_level=2),
    Feat(name="Tracking", summary="Follows a trail 4 times in 6.", not_for_fights=True),
    Feat(
        name="Two-Weapon Fighting",
        summary="A light weapon in the off hand gives a further attack at -2, or AC 2 better.",
        off_hand=True,
    ),
    Feat(
        name="Weapon Specialization",
        summary="+2 to hit and to damage with one kind of weapon.",
        parameters=(Parameter(name="weapon", help="A weapon or a type; else the first carried"),),
        weapon_bonus=2,
    ),
)


WEAPONS = Catalogue(
    "weapons",
    "weapon",
    Weapon,
    data_file(__file__, "weapons.csv"),
    help="Melee and missile weapons",
    columns=("damage", "size", "type", "price"),
)
ARMOR = Catalogue(
    "armor",
    "armor",
    Armor,
    data_file(__file__, "armor.csv"),
    help="Suits of armor",
    columns=("ac", "stone", "price"),
)
GEAR = Catalogue(
    "gear",
    "gear",
    Gear,
    data_file(__file__, "gear.csv"),
    help="Mundane gear, and the alchemist's two potions",
    columns=("stone", "price"),
)
FEATS = Catalogue(
    "feats", "feat", Feat, lambda _: _FEATS, help="A fighter gains one every fourth level"
)
SPELLS = Catalogue(
    "spells",
    "spell",
    Spell,
    data_file(__file__, "spells.csv"),
    help="Wizard spells",
    columns=("level", "use"),
)
MAGIC_ITEMS = Catalogue(
    "magic_items",
    "magic item",
    MagicItemEntry,
    data_file(__file__, "magic_items.csv"),
    help="Potions, rings and other magic items, and their further powers",
    columns=("kind",),
)
POWERS = Catalogue(
    "powers",
    "power",
    Power,
    data_file(__file__, "powers.yaml"),
    help="What the built-in spells, potions, rings and feats do in a fight",
    extensible=False,
)
SPECIAL_ABILITIES = Catalogue(
    "abilities",
    "special ability",
    Ability,
    data_file(__file__, "abilities.yaml"),
    help="Monsters' special abilities",
)
WORDS = Catalogue(
    "tables", "table", WordTable, _word_tables, help="Names, personalities, kin and rumors"
)
