"""The recipe of an NPC or a monster: the Judge's choices and every roll."""

import re
from collections.abc import Mapping
from dataclasses import field
from typing import Annotated, Any, ClassVar

from foewright.core import limits
from foewright.core.combat.actions import Actions
from foewright.core.combat.shapes import OwnActions
from foewright.core.content import Content
from foewright.core.dice import Dice
from foewright.core.errors import InputError, Path
from foewright.core.frozen import Frozen
from foewright.core.recipe import Overrides, Recipe, Words
from foewright.core.shapes import (
    Choice,
    FieldInfo,
    Integer,
    Json,
    ListOf,
    MapOf,
    Named,
    Number,
    Parameter,
    Pick,
    PickOf,
    Record,
    Validation,
    record_of,
)
from foewright.core.words import quoted
from foewright.rulesets.oed.catalogues import (
    ACTION,
    ARMOR,
    FEATS,
    GEAR,
    KIND,
    SPECIAL_ABILITIES,
    SPELLS,
    WEAPONS,
)
from foewright.rulesets.oed.notation import HIT_DICE, HitDice
from foewright.rulesets.oed.tables import ABILITIES, ALIGNMENTS, CLASSES, FOLK_XP, RACES

#: Marks a level point that could not be spent, because all six scores were already 18.
UNSPENT = "unspent"
MAX_CARRIED = 100
ENVIRONMENTS = ("dungeon", "wilderness", "underwater", "other planes")
#: The keys that only a monster has, with advice for an NPC that is given one.
MONSTER_KEYS = {
    "hp": "give its 'hit_rolls', or write 'set: {hp: 12}'",
    "ac": "give its 'armor' and 'shield', or write 'set: {ac: 5}'",
    "move": "write 'set: {move: 9}'",
    "morale": "write 'adjust: {morale: 1}'",
    "damage": "give its 'weapons' or 'attacks'",
    "treasure": "give its 'silver' or 'loot'",
    **dict.fromkeys(
        ("kind", "special", "ehd", "age", "number_appearing", "lair", "environment", "source"),
        "give it 'hit_dice' instead of a level",
    ),
}
#: The keys that only an NPC has.
NPC_KEYS = (
    *("race", "class", "level", "second_class", "second_level", "public_alignment", "scores"),
    *("hit_rolls", "second_hit_rolls", "graduated", "xp", "second_xp", "points", "feats"),
    *("spellbook", "armor", "shield", "helmet", "weapons", "gear", "silver", "magic_items"),
    *("trade", "next_of_kin"),
)

_PLUS_FIRST = re.compile(r"(?P<plus>[+-][0-9]+) (?P<name>.+)")
_PLUS_LAST = re.compile(r"(?P<name>.*[^ ]) ?(?P<plus>[+-][0-9]+)")
_NUMBER_LAST = re.compile(r"(.{0,99}?[^ (]) ?\(? ?([+-]?[0-9]{1,3})%? ?\)?")
_WORD_START = re.compile(r"(?<=[a-z])(?=[A-Z])")
_ABILITY_NAMES = ("strength", "intelligence", "wisdom", "dexterity", "constitution", "charisma")
RACE = Choice(RACES, {"hobbit": "halfling", "man": "human"})
CLASS = Choice(CLASSES, {"magic-user": "wizard", "mage": "wizard"})
ALIGNMENT = Choice(ALIGNMENTS, {"law": "lawful", "chaos": "chaotic", "chaotic-hidden": "chaotic"})
LEVEL = Integer(0, limits.LEVEL)
SCORES = MapOf(Choice(ABILITIES, dict(zip(_ABILITY_NAMES, ABILITIES, strict=True))), Integer(1, 30))

HitRolls = Annotated[tuple[int, ...], ListOf(Integer(1, 8), most=limits.LEVEL)]
Points = Annotated[tuple[str, ...], ListOf(Choice((*ABILITIES, UNSPENT)), most=3 * limits.LEVEL)]
Feats = Annotated[tuple[Pick, ...], ListOf(PickOf(FEATS), most=MAX_CARRIED)]
Spells = Annotated[tuple[str, ...], ListOf(Named(SPELLS), most=1000)]
Experience = Annotated[int | None, Integer(FOLK_XP)]


class MagicItem(Frozen):
    """A magic item in a recipe.

    `hits` are the levels at which its d6 showed a 1. Each hit at or below the owner's level gives a
    plus, a dose or the next power.
    """

    shorthand = "name"

    name: Annotated[str, FieldInfo("A weapon, armor, shield, a listed item or one of your own")]
    plus: Annotated[int, Integer(-20, 120), FieldInfo("Its bonus, besides that of any hits")] = 0
    doses: Annotated[
        int, Integer(0, 1000), FieldInfo("A potion's doses, besides those of any hits")
    ] = 0
    powers: Annotated[tuple[str, ...], FieldInfo("Its spells or further powers")] = ()
    charges: Annotated[int | None, Integer(0, 1000), FieldInfo("A wand's charges")] = None
    hits: Annotated[
        tuple[int, ...],
        ListOf(Integer(1, limits.LEVEL), most=limits.LEVEL),
        FieldInfo("The levels whose d6 showed a 1 for it", advanced=True),
    ] = ()


def name_and_plus(text: str) -> tuple[str, str | None]:
    """Split `sword +2` or `+2 sword` into the name and the bonus."""
    found = _PLUS_FIRST.fullmatch(text.strip()) or _PLUS_LAST.fullmatch(text.strip())
    return (found["name"], found["plus"]) if found else (text, None)


class _MagicItemOf(Record):
    comma_separated = True

    def load(self, raw: Any, validation: Validation, path: Path) -> Any:
        if isinstance(raw, str):
            name, plus = name_and_plus(raw)
            raw = {"name": name, "plus": plus}
        return super().load(raw, validation, path)


class _NonMagicalName(Named):
    def load(self, raw: Any, validation: Validation, path: Path) -> str:
        if (
            isinstance(raw, str)
            and name_and_plus(raw)[1]
            and raw not in validation.content[self.catalogue]
        ):
            raise InputError(f"{quoted(raw)} has a plus, so list it under 'magic_items'")
        return super().load(raw, validation, path)


def ability_and_number(text: str) -> tuple[str, str | None]:
    """`MagicToHit (2)` gives `Magic To Hit` and `2`."""
    found = _NUMBER_LAST.fullmatch(text := text.strip())
    name, number = (found[1], found[2]) if found else (text, None)
    return _WORD_START.sub(" ", name), number


class _AbilityOf(PickOf):
    """Also takes an ability as a stat line prints it."""

    def load(self, raw: Any, validation: Validation, path: Path) -> Any:
        if isinstance(raw, str) and raw not in validation.content[self.catalogue]:
            name, number = ability_and_number(raw)
            raw = {name: number}
        return super().load(raw, validation, path)

    def schema(self, content: Content) -> Json:
        return {"anyOf": [super().schema(content), {"type": "string"}]}


_ABILITY = _AbilityOf(
    SPECIAL_ABILITIES,
    shared=(Parameter(name="n", kind="whole", low=-100, high=100, help="The number in brackets"),),
    own=(Parameter(name="text", help="What it does"),),
)
Specials = Annotated[tuple[Pick, ...], ListOf(_ABILITY, most=30)]
EquivalentHitDice = Annotated[float | None, Number(0, 1_000)]


class AttackRecipe(Frozen):
    """An attack that no listed weapon gives, such as a bite. A number alone is its `count`."""

    shorthand = "count"

    name: Annotated[str, FieldInfo("What it is called")] = "attack"
    damage: Annotated[Dice | None, FieldInfo("Its dice; an NPC adds Strength")] = None
    count: Annotated[int, Integer(0, 30), FieldInfo("How many a monster makes each round")] = 1


def _of_monsters(help: str, label: str = "", *aliases: str, advanced: bool = False) -> FieldInfo:
    return FieldInfo(help, label, "Monster", aliases, advanced=advanced)


class LevelSnapshot(Frozen):
    """What an NPC had at a level that it was rescaled from, so that going back restores it."""

    level: Annotated[int, LEVEL]
    second_level: Annotated[int, Integer(1, limits.LEVEL)] = 1
    xp: Experience = None
    second_xp: Experience = None
    armor: Annotated[str, Named(ARMOR)] = "none"
    feats: Annotated[int, Integer(0, MAX_CARRIED), FieldInfo("How many it had")] = 0
    spells: Annotated[
        tuple[int, ...], ListOf(Integer(0, 1000), most=6), FieldInfo("Book sizes")
    ] = ()
    memorized: Spells = ()


class Surplus(Frozen):
    """Rolls that the NPC's present level does not use, in the order that they will be needed."""

    points: Points = ()
    feats: Feats = ()
    spells: Spells = ()
    magic_rolled_to: Annotated[int, LEVEL, FieldInfo("The last level with magic item dice")] = 0
    stages: tuple[LevelSnapshot, ...] = ()
    #: Overrides of numbers that it lacks at this level, such as a magic sword's attack bonus.
    adjust: Overrides = field(default_factory=dict)
    set_: Overrides = field(default_factory=dict)


class OedRecipe(Recipe):
    """A recipe with `hit_dice` is a monster's, and any other an NPC's.

    With two classes, `class_` and `level` are those of the higher.
    """

    actions: Annotated[Actions, OwnActions(ACTION)] = ()
    for_its_hit_dice = ("hp", "ehd")
    misplaced: ClassVar[Mapping[str, str]] = {
        each: f"write 'scores: {{{each}: 13}}'" for each in ABILITIES
    }

    race: Annotated[str, RACE, FieldInfo("Its people", group="Who")] = "human"
    class_: Annotated[
        str | None, CLASS, FieldInfo("Its highest class; normal folk need none", group="Who")
    ] = None
    level: Annotated[
        int,
        LEVEL,
        FieldInfo(
            "0 for normal folk; a monster has 'hit_dice' instead",
            group="Who",
            required=True,
            unless="hit_dice",
        ),
    ] = 1
    second_class: Annotated[
        str | None, CLASS, FieldInfo("Every elf is a wizard and one thing more", group="Who")
    ] = None
    second_level: Annotated[
        int, Integer(1, limits.LEVEL), FieldInfo("Its level in the second class", group="Who")
    ] = 1
    alignment: Annotated[str, ALIGNMENT, FieldInfo("Its true alignment", group="Who")] = "neutral"
    public_alignment: Annotated[
        str | None,
        ALIGNMENT,
        FieldInfo("What players are told; a Chaotic NPC passes for Neutral if unset", group="Who"),
    ] = None
    optional_wizards: Annotated[
        bool,
        FieldInfo("Dwarves and halflings may be wizards, to level 4", group="Who", advanced=True),
    ] = False
    scores: Annotated[
        Mapping[str, int],
        SCORES,
        FieldInfo(
            "Level points included, feats not; 10 where left out",
            group="Rolls",
            aliases=("abilities",),
        ),
    ] = field(default_factory=dict)
    hit_rolls: Annotated[
        HitRolls, FieldInfo("A die a level, before Con; average where left out", group="Rolls")
    ] = ()
    second_hit_rolls: Annotated[
        HitRolls, FieldInfo("The second class's hit dice", group="Rolls", advanced=True)
    ] = ()
    graduated: Annotated[
        bool, FieldInfo("It began at level 0, so its first hit roll is that d6", group="Rolls")
    ] = False
    xp: Annotated[
        Experience, FieldInfo("The least for its level if unset", label="XP", group="Rolls")
    ] = None
    second_xp: Annotated[
        Experience,
        FieldInfo("XP in the second class", label="Second XP", group="Rolls", advanced=True),
    ] = None
    points: Annotated[
        Points,
        FieldInfo("Where its level points went, for rescaling", group="Rolls", advanced=True),
    ] = ()
    feats: Annotated[Feats, FieldInfo("One for every 4 fighter levels", group="Training")] = ()
    spellbook: Annotated[Spells, FieldInfo("The spells it knows", group="Training")] = ()
    memorized: Annotated[
        Spells, FieldInfo("The day's spells", group="Training", aliases=("spells",))
    ] = ()
    armor: Annotated[str, _NonMagicalName(ARMOR), FieldInfo("What it wears", group="Equipment")] = (
        "none"
    )
    shield: Annotated[bool, FieldInfo("AC 1 better", group="Equipment")] = False
    helmet: Annotated[bool, FieldInfo("Stops a critical hit 3 times in 6", group="Equipment")] = (
        False
    )
    weapons: Annotated[
        tuple[str, ...],
        ListOf(_NonMagicalName(WEAPONS), most=MAX_CARRIED),
        FieldInfo("The usual one first", group="Equipment", aliases=("weapon",)),
    ] = ()
    attacks: Annotated[
        tuple[AttackRecipe, ...],
        ListOf(record_of(AttackRecipe), most=MAX_CARRIED),
        FieldInfo("Attacks with dice of their own; these come before weapons", group="Equipment"),
    ] = ()
    gear: Annotated[
        tuple[str, ...],
        ListOf(Named(GEAR, open=True), most=MAX_CARRIED),
        FieldInfo(
            "Anything unlisted weighs nothing", group="Equipment", aliases=("equipment", "pack")
        ),
    ] = ()
    silver: Annotated[int, Integer(0), FieldInfo("Silver pieces carried", group="Equipment")] = 0
    magic_items: Annotated[
        tuple[MagicItem, ...],
        ListOf(_MagicItemOf(MagicItem, record_of(MagicItem).fields, "name"), most=MAX_CARRIED),
        FieldInfo("Such as sword +1, armor +2 or potion of healing", group="Equipment"),
    ] = ()
    trade: Annotated[Words, FieldInfo("Its living", group="Character")] = ""
    personality: Annotated[Words, FieldInfo("What anyone would notice", group="Character")] = ""
    next_of_kin: Annotated[Words, FieldInfo("Who inherits its belongings", group="Character")] = ""
    share: Annotated[
        str, Choice(("half", "full", "none")), FieldInfo("Of treasure and XP", group="Character")
    ] = "half"
    secret: Annotated[Words, FieldInfo("For the Judge's eyes only", group="Character")] = ""
    hit_dice: Annotated[
        HitDice | None, HIT_DICE, _of_monsters("These make it a monster", "Hit Dice", "hd")
    ] = None
    kind: Annotated[str | None, KIND, _of_monsters("A beast if left out", "", "type")] = None
    ac: Annotated[int | None, Integer(-30, 30), _of_monsters("Descending", "AC")] = None
    move: Annotated[int | None, Integer(0, 1_000), _of_monsters("In inches", "", "mv")] = None
    hp: Annotated[
        int | None, Integer(1, 1_000_000), _of_monsters("Rolled for each fight if left out", "HP")
    ] = None
    damage: Annotated[
        Dice | None, _of_monsters("Of each attack that has none of its own", "", "dam")
    ] = None
    special: Annotated[
        Specials, _of_monsters("Its special abilities", "", "specials", "special_abilities", "sa")
    ] = ()
    ehd: Annotated[EquivalentHitDice, _of_monsters("Equivalent Hit Dice, for XP", "EHD")] = None
    morale: Annotated[
        int, Integer(-100, 100), _of_monsters("Added to its Hit Dice for checks", advanced=True)
    ] = 0
    age: Annotated[
        int | None, Integer(1, 6), _of_monsters("A dragon's hit points a Hit Die", advanced=True)
    ] = None
    number_appearing: Annotated[Dice | None, _of_monsters("As in 2d6", "", "number")] = None
    lair: Annotated[
        int, Integer(0, 100), _of_monsters("The percent of times that it is at home", advanced=True)
    ] = 0
    treasure: Annotated[Words, _of_monsters("Its treasure type", advanced=True)] = ""
    environment: Annotated[
        str | None, Choice(ENVIRONMENTS), _of_monsters("Where it is met", advanced=True)
    ] = None
    source: Annotated[Words, _of_monsters("The book that it is from", advanced=True)] = ""
    surplus: Annotated[
        Surplus | None,
        FieldInfo("Rolls that rescaling has set aside", group="Notes", advanced=True),
    ] = None

    @property
    def claimed_alignment(self) -> str:
        """The alignment that players are told."""
        hidden = self.alignment == "chaotic"
        return self.public_alignment or ("neutral" if hidden else self.alignment)

    def levels(self, level: int | None = None) -> dict[str, int]:
        """Its level in each class, the highest class first. Normal folk have none."""
        level = self.level if level is None else level
        if not level:
            return {}
        levels = {self.class_ or "fighter": level}
        if self.second_class:
            levels.setdefault(self.second_class, min(self.second_level, level))
        return levels
