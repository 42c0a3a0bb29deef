"""The recipe of an AD&D monster: the GM's choices, spelled as the books spell them."""

import re
from collections.abc import Mapping
from dataclasses import replace
from enum import StrEnum
from typing import Annotated, Any, ClassVar, Literal

from foewright.core.combat.actions import Actions
from foewright.core.combat.shapes import OwnActions
from foewright.core.content import Content
from foewright.core.dice import Dice
from foewright.core.errors import Path
from foewright.core.frozen import Frozen
from foewright.core.recipe import Recipe, Words
from foewright.core.shapes import (
    Choice,
    FieldInfo,
    Integer,
    Json,
    ListOf,
    Named,
    Number,
    Parsed,
    Record,
    Validation,
    record_of,
)
from foewright.rulesets.adnd2e.catalogues import (
    ACTION,
    BODIES,
    FORMS,
    SPELL_LIST,
    WEAPONS,
    Relocation,
)
from foewright.rulesets.adnd2e.notation import figures, printed
from foewright.rulesets.adnd2e.notation.damage import DAMAGE
from foewright.rulesets.adnd2e.notation.figures import ListedSize, NamedNumbers
from foewright.rulesets.adnd2e.notation.hit_dice import HIT_DICE, HitDice, hit_dice
from foewright.rulesets.adnd2e.notation.printed import PrintedNumber
from foewright.rulesets.adnd2e.notation.text import clean_text
from foewright.rulesets.adnd2e.recipe.parts import (
    SPECIAL_LIST,
    WEAPON_LIST,
    SpecialRecipe,
    WeaponRecipe,
)
from foewright.rulesets.adnd2e.tables.casting import UNDEAD
from foewright.rulesets.adnd2e.tables.classes import ARMOR_NAME, CLASS
from foewright.rulesets.adnd2e.tables.terms import BodyFeature, Nature, SizeName, TypeName

MOST_ROUTINES = 20
_SHORT_ATTACK = re.compile(r"(?:([0-9]+) ?x? )?([^0-9:]+?)(?::? (d?[0-9].*))?")
_ONE_DIE = hit_dice("1")
_MEDIUM = figures.listed_size("M")
_PHRASES = ListOf(
    Parsed(clean_text, ("poison", "regeneration 3", "+1 weapon to hit"), free_text=True), most=100
)
_UNARMORED = replace(figures.armor_class("10"), is_default=True)
_Score = Annotated[int | None, Integer(3, 25)]
_WALKING = replace(figures.movement("6"), is_default=True)


class Guess(StrEnum):
    """A part of the recipe that an import had to guess, because the text left it out."""

    BODY = "body"
    SIZE = "size"
    MOVEMENT = "movement"
    ATTACKS = "attacks"
    HIT_DICE = "hit dice"
    THAC0 = "thac0"
    SPECIALS = "specials"


class AttackRecipe(Frozen):
    shorthand: ClassVar[str] = "form"

    form: Annotated[str, Named(FORMS), FieldInfo("What it strikes with")]
    name: Annotated[Words, FieldInfo("What to call it, if not by its form")] = ""
    count: Annotated[
        int, Integer(1, 100), FieldInfo("How many it makes in a round", aliases=("number",))
    ] = 1
    damage: Annotated[
        Dice | None, DAMAGE, FieldInfo("Dice, or a range such as 3-18", aliases=("dmg",))
    ] = None
    bonus: Annotated[
        int, Integer(-20, 20), FieldInfo("Added to the attack roll", advanced=True)
    ] = 0
    fangs: Annotated[bool | None, FieldInfo("Only the fangs of this bite do harm")] = None
    type: Annotated[TypeName | None, FieldInfo("In place of the form's type", advanced=True)] = None
    size: Annotated[SizeName | None, FieldInfo("In place of the form's size", advanced=True)] = None
    routine: Annotated[
        int,
        Integer(1, MOST_ROUTINES),
        FieldInfo("Attacks of routine 2 replace those of 1", advanced=True),
    ] = 1
    note: Annotated[Words, FieldInfo("What else a hit does")] = ""
    and_a_half: Annotated[
        bool, FieldInfo("One more in every second round, as in 3/2", advanced=True)
    ] = False


class _Attack(Record):
    """Reads an attack from its keys, or from the short form: `2 claws 1d4`, `bite: 2-8`."""

    comma_separated = True

    def load(self, raw: Any, validation: Validation, path: Path) -> Any:
        if isinstance(raw, Mapping) and len(raw) == 1:
            ((name, value),) = raw.items()
            if not self.field(str(name)) and isinstance(value, str | int):
                raw = f"{name} {value}"
        named = isinstance(raw, str) and raw in validation.content[FORMS]
        if isinstance(raw, str) and not named and (short := _SHORT_ATTACK.fullmatch(raw.strip())):
            raw = dict(zip(("count", "form", "damage"), short.groups(), strict=True))
        return super().load(raw, validation, path)

    def schema(self, content: Content) -> Json:
        short = {"type": ["string", "object"], "maxProperties": 1}
        return {"anyOf": [super().schema(content), short]}


ATTACKS = ListOf(_Attack(AttackRecipe, record_of(AttackRecipe).fields, "form"), most=100)


class Adnd2eRecipe(Recipe):
    for_its_hit_dice = ("hp", "thac0", "xp")

    hit_dice: Annotated[
        HitDice,
        HIT_DICE,
        FieldInfo(
            "Such as 4, 6+3, 1-1 or 1/2; with a class, its level",
            "Hit Dice",
            "Body",
            ("hd", "level"),
            required=True,
        ),
    ] = _ONE_DIE
    size: Annotated[
        ListedSize, figures.LISTED_SIZE, FieldInfo("T, S, M, L, H or G", group="Body")
    ] = _MEDIUM
    body: Annotated[
        str,
        Named(BODIES),
        FieldInfo("Its type for critical hits", "Body type", "Body", ("body_type", "type")),
    ] = "monster"
    nature: Annotated[Nature | None, FieldInfo("If undead or a golem", group="Body")] = None
    features: Annotated[
        tuple[BodyFeature, ...], FieldInfo("What sets its body apart from its type", group="Body")
    ] = ()
    relocations: Annotated[
        tuple[Relocation, ...],
        ListOf(record_of(Relocation), most=100),
        FieldInfo("Hits that land on parts of its own", group="Body", advanced=True),
    ] = ()
    age: Annotated[
        int | None,
        Integer(1, 12),
        FieldInfo(
            "A dragon's age category, applied to its base values", group="Body", advanced=True
        ),
    ] = None

    ac: Annotated[
        NamedNumbers,
        figures.ARMOR_CLASS,
        FieldInfo("Such as 5, or shell -2, eyes 4", "Armor Class", "Defense", ("armor_class",)),
    ] = _UNARMORED
    movement: Annotated[
        NamedNumbers,
        figures.MOVEMENT,
        FieldInfo("Such as 6, Fl 36 (C)", "", "Defense", ("mv", "move")),
    ] = _WALKING
    special_defenses: Annotated[
        tuple[str, ...], _PHRASES, FieldInfo("Such as regeneration 3", group="Defense")
    ] = ()
    magic_resistance: Annotated[str, FieldInfo("Such as 25%", group="Defense")] = ""
    turned_as: Annotated[
        str | None,
        Choice(UNDEAD, {"specter": "spectre"}),
        FieldInfo("For undead, if not by name or Hit Dice", group="Defense", advanced=True),
    ] = None
    armored: Annotated[bool | None, FieldInfo("It wears armor", group="Defense", advanced=True)] = (
        None
    )
    helm: Annotated[bool | None, FieldInfo("It wears a helm", group="Defense", advanced=True)] = (
        None
    )
    shield: Annotated[bool | None, FieldInfo("It has a shield", group="Defense", advanced=True)] = (
        None
    )

    attacks: Annotated[
        tuple[AttackRecipe, ...],
        ATTACKS,
        FieldInfo("Its attacks, such as 2 claws 1d4", group="Offense", aliases=("damage",)),
    ] = ()
    special_attacks: Annotated[
        tuple[str, ...], _PHRASES, FieldInfo("Such as poison (2d6, save for half)", group="Offense")
    ] = ()
    specials: Annotated[
        tuple[SpecialRecipe, ...],
        SPECIAL_LIST,
        FieldInfo("Special attacks and defenses, with their numbers", group="Offense"),
    ] = ()
    damage_at: Annotated[
        HitDice | None,
        HIT_DICE,
        FieldInfo("The Hit Dice that its damage was written for", group="Offense", advanced=True),
    ] = None

    class_: Annotated[str | None, CLASS, FieldInfo("For a character", group="Class")] = None
    armor: Annotated[str | None, ARMOR_NAME, FieldInfo("In place of an AC", group="Class")] = None
    weapons: Annotated[
        tuple[WeaponRecipe, ...], WEAPON_LIST, FieldInfo("Such as long sword +1", group="Class")
    ] = ()
    specialty: Annotated[
        str | None, Named(WEAPONS), FieldInfo("A fighter's special weapon", group="Class")
    ] = None
    spells: Annotated[
        tuple[str, ...] | None, SPELL_LIST, FieldInfo("Each one that it has ready", group="Class")
    ] = None
    favored_spells: Annotated[
        tuple[str, ...],
        SPELL_LIST,
        FieldInfo("These come first among its class's usual spells", group="Class", advanced=True),
    ] = ()
    caster_level: Annotated[
        int | None, Integer(1, 100), FieldInfo("If not its level", group="Class", advanced=True)
    ] = None
    strength: Annotated[_Score, FieldInfo("Its score", group="Class", aliases=("str",))] = None
    exceptional_strength: Annotated[
        int | None,
        Integer(1, 100),
        FieldInfo("A warrior's d100, at Strength 18", group="Class", advanced=True),
    ] = None
    dexterity: Annotated[_Score, FieldInfo("Its score", group="Class", aliases=("dex",))] = None
    constitution: Annotated[_Score, FieldInfo("Its score", group="Class", aliases=("con",))] = None
    wisdom: Annotated[_Score, FieldInfo("Its score", group="Class", aliases=("wis",))] = None

    intelligence: Annotated[
        PrintedNumber | None,
        printed.INTELLIGENCE,
        FieldInfo("A score, or a band such as low", group="Mind", aliases=("int",)),
    ] = None
    alignment: Annotated[str, FieldInfo("Such as chaotic evil", group="Mind")] = ""

    thac0: Annotated[
        PrintedNumber | None,
        printed.THAC0,
        FieldInfo("In place of the table's", "THAC0", "As printed"),
    ] = None
    hp: Annotated[
        int | None,
        Integer(1, 10_000),
        FieldInfo("In place of the average", "Hit points", "As printed"),
    ] = None
    hp_per_die: Annotated[
        float | None,
        Number(-1000, 10_000),
        FieldInfo("In place of 4.5; follows the Hit Dice", "Hit points a die", "As printed"),
    ] = None
    morale: Annotated[
        PrintedNumber | None,
        printed.MORALE,
        FieldInfo("Such as Steady (11-12)", group="As printed"),
    ] = None
    morale_dice: Annotated[
        Literal["2d10", "2d6"],
        FieldInfo("2d6 for a Basic D&D morale score", group="As printed", advanced=True),
    ] = "2d10"
    xp: Annotated[
        PrintedNumber | None,
        printed.XP,
        FieldInfo("In place of the table's", "XP value", "As printed", ("xp_value",)),
    ] = None
    xp_extra_dice: Annotated[
        int,
        Integer(-100_000, 100_000),
        FieldInfo(
            "Hit Dice added for XP, for abilities that are not listed",
            "Extra dice for XP",
            "As printed",
            advanced=True,
        ),
    ] = 0

    terrain: Annotated[Words, FieldInfo("Where it lives", group="Ecology", advanced=True)] = ""
    frequency: Annotated[
        Words, FieldInfo("How often it is met", group="Ecology", advanced=True)
    ] = ""
    organization: Annotated[
        Words, FieldInfo("What groups it forms", group="Ecology", advanced=True)
    ] = ""
    activity: Annotated[Words, FieldInfo("When it is about", group="Ecology", advanced=True)] = ""
    diet: Annotated[Words, FieldInfo("What it eats", group="Ecology", advanced=True)] = ""
    treasure: Annotated[Words, FieldInfo("Its treasure types", group="Ecology", advanced=True)] = ""
    appearing: Annotated[str, FieldInfo("How many are met", group="Ecology", advanced=True)] = ""
    guessed: Annotated[
        tuple[Guess, ...],
        FieldInfo("What an import guessed; remove each once checked", group="Notes", advanced=True),
    ] = ()
    actions: Annotated[Actions, OwnActions(ACTION)] = ()
