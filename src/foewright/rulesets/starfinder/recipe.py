"""The GM's choices, in the order of the nine steps. What is left out gets a default."""

from collections.abc import Mapping
from dataclasses import field
from typing import Annotated, ClassVar, Literal, get_args

from foewright.core.combat.actions import Action, Actions
from foewright.core.combat.shapes import OwnActions
from foewright.core.dice import Dice
from foewright.core.frozen import Frozen
from foewright.core.recipe import Overrides, Recipe, Words
from foewright.core.shapes import (
    Choice,
    Distance,
    FieldInfo,
    Integer,
    ListOf,
    MapOf,
    Named,
    Number,
    Pick,
    Text,
    record_of,
)
from foewright.rulesets.starfinder.catalogues.abilities import PICKED
from foewright.rulesets.starfinder.catalogues.classes import CLASSES, OPTION_PICKS, SPECIALTIES
from foewright.rulesets.starfinder.catalogues.conditions import ACTION
from foewright.rulesets.starfinder.catalogues.equipment import NATURAL_ATTACKS, WEAPONS
from foewright.rulesets.starfinder.catalogues.grafts import RACES, SUBTYPE_LIST, TEMPLATES, TYPE
from foewright.rulesets.starfinder.catalogues.spells import SpellChoice
from foewright.rulesets.starfinder.notation import (
    MISPLACED,
    Amounts,
    AttackRecord,
    ByLevel,
    Statistic,
)
from foewright.rulesets.starfinder.notation.keys import respelled
from foewright.rulesets.starfinder.tables import terms
from foewright.rulesets.starfinder.tables.terms import ArrayName, AttackKind, Phrases, Scores

_BORROWED = (
    "eac",
    "kac",
    "hp",
    *terms.SAVES,
    "ability_dc",
    "spell_dc",
    "abilities",
    "skills",
    "attacks",
    "damage",
)
TEMPLATE_LIST = ListOf(Named(TEMPLATES), most=10)


class AttackChoice(Frozen):
    """An attack. Its name is enough where that is a natural attack or a weapon."""

    shorthand: ClassVar[str] = "name"

    name: Annotated[
        str,
        FieldInfo(
            "A natural attack, a weapon, or a family or category of weapon to suit the CR",
            suggested_from=(NATURAL_ATTACKS, WEAPONS),
        ),
    ]
    kind: Annotated[AttackKind | None, FieldInfo("Melee or ranged")] = None
    type: Annotated[
        tuple[str, ...] | None,
        terms.DAMAGE_TYPES,
        FieldInfo("Its damage types", aliases=("types", "damage_type")),
    ] = None
    either: Annotated[bool, FieldInfo("It deals one of its types, not all", advanced=True)] = False
    weapon: Annotated[str, FieldInfo("The weapon whose numbers it has, or none", advanced=True)] = (
        ""
    )
    bonus: Annotated[
        Literal["high", "low", "none"] | None, FieldInfo("Its attack column; none needs no roll")
    ] = None
    count: Annotated[
        int, Integer(1, 100), FieldInfo("How many, in a multiattack", advanced=True)
    ] = 1
    instead: Annotated[
        bool, FieldInfo("In a multiattack, it starts another routine, after 'or'", advanced=True)
    ] = False
    deadly: Annotated[bool, FieldInfo("A ranged attack with the damage of CR + 1")] = False
    dice: Annotated[Dice | None, FieldInfo("Its own dice, to which the CR and Str are added")] = (
        None
    )
    damage: Annotated[
        Dice | None, FieldInfo("Its whole damage, with nothing added", advanced=True)
    ] = None
    plus: Annotated[str, FieldInfo("What follows a hit, such as poison", aliases=("rider",))] = ""
    critical: Annotated[str, FieldInfo("Its critical effect, or none")] = ""
    effect: Annotated[
        str, FieldInfo("All that its brackets say; {damage} and {dc} are filled in", advanced=True)
    ] = ""


ATTACK_LIST = ListOf(AttackRecord(AttackChoice, record_of(AttackChoice).fields, "name"), most=50)
SPELL_LIST = ByLevel(record_of(SpellChoice), most=200)
MODIFIERS = Amounts(terms.SCORE, Integer(-5, 50))
ARRAY = Choice(get_args(ArrayName), {"caster": "spellcaster"})
_OVERRIDES = MapOf(Statistic(), Number())


class RescaledFrom(Frozen):
    """The CR that a recipe was written for, and the keys that rescaling has changed since."""

    shorthand: ClassVar[str] = "cr"

    cr: Annotated[str, terms.CR]
    top_modifiers: Scores | None = None
    modifiers: Annotated[Mapping[str, int] | None, MODIFIERS] = None
    picks: Annotated[tuple[Pick, ...] | None, OPTION_PICKS] = None
    templates: Annotated[tuple[str, ...] | None, TEMPLATE_LIST] = None
    without: Phrases | None = None
    abilities: Annotated[tuple[Pick, ...] | None, PICKED] = None
    attacks: Annotated[tuple[AttackChoice, ...] | None, ATTACK_LIST] = None
    multiattack: Annotated[tuple[AttackChoice, ...] | None, ATTACK_LIST] = None
    focus: AttackKind | None = None
    armor: str | None = None
    gear: Phrases | None = None
    spells: Annotated[tuple[SpellChoice, ...] | None, SPELL_LIST] = None
    innate_spells: Annotated[tuple[SpellChoice, ...] | None, SPELL_LIST] = None
    actions: Annotated[tuple[Action, ...] | None, OwnActions(ACTION)] = None
    remarks: Mapping[str, str] | None = None
    adjust: Overrides | None = None
    set_: Overrides | None = None
    #: The keys that the recipe left out, and that rescaling filled in.
    unset: Annotated[tuple[str, ...], ListOf(Choice(("focus", "spells")))] = ()


def _printed(help: str, *aliases: str) -> FieldInfo:
    return FieldInfo(help, group="As printed", advanced=True, aliases=aliases)


class StarfinderRecipe(Recipe):
    """All that a GM may say of a creature. A name and a CR are enough."""

    misplaced: ClassVar[Mapping[str, str]] = MISPLACED
    respelled = staticmethod(respelled)

    adjust: Annotated[
        Overrides,
        _OVERRIDES,
        FieldInfo("Amounts added to numbers; these survive rescaling", group="Overrides"),
    ] = field(default_factory=dict)
    set_: Annotated[
        Overrides, _OVERRIDES, FieldInfo("Numbers fixed whatever the rules say", group="Overrides")
    ] = field(default_factory=dict)

    cr: Annotated[
        str,
        terms.CR,
        FieldInfo(
            "Its Challenge Rating",
            label="CR",
            group="Array",
            required=True,
            aliases=("challenge_rating", "level"),
        ),
    ] = "1"
    array: Annotated[
        ArrayName | None,
        ARRAY,
        FieldInfo(
            "Its role; by default its class's, or combatant", group="Array", aliases=("role",)
        ),
    ] = None
    top_modifiers: Annotated[
        Scores, FieldInfo("The abilities that get the array's modifiers, best first", group="Array")
    ] = ()
    modifiers: Annotated[
        Mapping[str, int],
        MODIFIERS,
        FieldInfo(
            "Modifiers of your choice; the rest are +0",
            group="Array",
            aliases=("ability_modifiers",),
        ),
    ] = field(default_factory=dict)
    lacks: Annotated[
        Scores, FieldInfo("Modifiers that are a dash", group="Array", advanced=True)
    ] = ()
    swap_saves: Annotated[
        tuple[str, ...],
        ListOf(terms.SAVE, most=2),
        FieldInfo("Two saves that trade their numbers", group="Array", advanced=True),
    ] = ()
    borrow: Annotated[
        Mapping[str, str],
        MapOf(Choice(_BORROWED), ARRAY),
        FieldInfo("Statistics taken from another array", group="Array", advanced=True),
    ] = field(default_factory=dict)
    resolve: Annotated[
        bool | None,
        FieldInfo("Whether it has RP; by default, if it spends them", group="Array", advanced=True),
    ] = None

    type: Annotated[str | None, TYPE, FieldInfo("Its creature type", group="Grafts")] = None
    subtypes: Annotated[
        tuple[str, ...],
        SUBTYPE_LIST,
        FieldInfo("Its subtypes; an unknown one is a label", group="Grafts", aliases=("subtype",)),
    ] = ()
    race: Annotated[
        str | None,
        Named(RACES, open=True),
        FieldInfo("By default a humanoid's subtype; none for a mere relative", group="Grafts"),
    ] = None
    class_: Annotated[str | None, Named(CLASSES), FieldInfo("Its class graft", group="Grafts")] = (
        None
    )
    specialty: Annotated[
        tuple[str, ...],
        ListOf(Named(SPECIALTIES), most=2),
        FieldInfo(
            "Its connection, specialization, fighting styles, AI or solar manifestation",
            group="Grafts",
            aliases=("connection", "specialization", "style", "fighting_style", "manifestation"),
        ),
    ] = ()
    picks: Annotated[
        tuple[Pick, ...] | None,
        OPTION_PICKS,
        FieldInfo(
            "Its class options, such as exploits or hacks",
            group="Grafts",
            aliases=(
                "improvisations",
                "tricks",
                "exploits",
                "revelations",
                "gear_boosts",
                "hacks",
                "magic_hacks",
            ),
        ),
    ] = None
    templates: Annotated[
        tuple[str, ...],
        TEMPLATE_LIST,
        FieldInfo("Its template grafts", group="Grafts", aliases=("template",)),
    ] = ()
    adjustments: Annotated[
        Literal["class", "type", "none"] | None,
        FieldInfo(
            "Whose adjustments it takes; by default its class's", group="Grafts", advanced=True
        ),
    ] = None
    save_bonus: Annotated[
        str | None,
        terms.SAVE,
        FieldInfo("The save that gets a humanoid's or an outsider's +2", group="Grafts"),
    ] = None
    without: Annotated[
        Phrases,
        FieldInfo("Traits and skills of its grafts to leave out", group="Grafts", advanced=True),
    ] = ()

    alignment: Annotated[str | None, terms.ALIGNMENT, FieldInfo("Its alignment", group="Body")] = (
        None
    )
    size: Annotated[
        str | None, terms.SIZE, FieldInfo("Its size before templates", group="Body")
    ] = None
    shape: Annotated[
        Literal["tall", "long"] | None, FieldInfo("A long body has less reach", group="Body")
    ] = None
    speed: Annotated[
        int | None, Distance(0, 10_000), FieldInfo("Its land speed in feet", group="Body")
    ] = None
    speeds: Annotated[
        Mapping[str, int],
        Amounts(Choice(terms.MODES), Distance(0, 10_000)),
        FieldInfo("Its other speeds in feet", group="Body"),
    ] = field(default_factory=dict)
    flight: Annotated[
        str,
        Text(
            suggestions=("Ex, clumsy", "Ex, average", "Ex, perfect", "Su, average", "Su, perfect")
        ),
        FieldInfo("How it flies", group="Body", advanced=True),
    ] = ""
    languages: Annotated[
        tuple[str, ...] | None, terms.PHRASES, FieldInfo("The languages it knows", group="Body")
    ] = None

    abilities: Annotated[
        tuple[Pick, ...],
        PICKED,
        FieldInfo(
            "Special abilities and feats; your own need a text or a line",
            group="Abilities",
            aliases=("special_abilities",),
        ),
    ] = ()

    attacks: Annotated[
        tuple[AttackChoice, ...] | None,
        ATTACK_LIST,
        FieldInfo(
            "Its attacks, the main one first",
            group="Attacks",
            aliases=("attack", "weapons", "weapon"),
        ),
    ] = None
    focus: Annotated[
        AttackKind | None,
        FieldInfo("Which attacks get the high bonus; by default the first's kind", group="Attacks"),
    ] = None
    multiattack: Annotated[
        tuple[AttackChoice, ...],
        ATTACK_LIST,
        FieldInfo("Its full attack, such as [bite, 2 claws]", group="Attacks"),
    ] = ()
    further_penalty: Annotated[
        int,
        Integer(0, 20),
        FieldInfo("The penalty to attacks past the fourth", group="Attacks", advanced=True),
    ] = 2
    armor: Annotated[
        str,
        Text(suggestions=("light", "heavy", "powered", "none")),
        FieldInfo(
            "Its armor by name, family or weight, or none", group="Attacks", aliases=("armour",)
        ),
    ] = ""
    gear: Annotated[
        terms.Names, FieldInfo("What else it carries", group="Attacks", aliases=("equipment",))
    ] = ()

    skills: Annotated[
        tuple[str, ...],
        terms.SKILL_LIST,
        FieldInfo(
            "Its skills, best first, to be made master and good", group="Skills", advanced=True
        ),
    ] = ()
    master_skills: Annotated[
        tuple[str, ...] | None,
        terms.SKILL_LIST,
        FieldInfo("Its master skills, besides its grafts'", group="Skills", aliases=("master",)),
    ] = None
    good_skills: Annotated[
        tuple[str, ...] | None,
        terms.SKILL_LIST,
        FieldInfo("Its good skills, besides its grafts'", group="Skills", aliases=("good",)),
    ] = None
    perception: Annotated[
        Literal["master", "good", "wisdom"] | None,
        FieldInfo("Good unless you say otherwise", group="Skills"),
    ] = None

    casting: Annotated[
        Literal["spell-like", "spellcaster"] | None,
        FieldInfo("Its column of Table 7; a casting class is a spellcaster", group="Spells"),
    ] = None
    spells: Annotated[
        tuple[SpellChoice, ...] | None,
        SPELL_LIST,
        FieldInfo("Its spells by Table 7", group="Spells"),
    ] = None
    innate_spells: Annotated[
        tuple[SpellChoice, ...],
        SPELL_LIST,
        FieldInfo("Spell-like abilities outside Table 7", group="Spells", advanced=True),
    ] = ()

    species: Annotated[Words, _printed("The line under XP, such as 'Human soldier', or none")] = ""
    senses: Annotated[Phrases, _printed("More senses")] = ()
    auras: Annotated[terms.Names, _printed("More auras", "aura")] = ()
    save_notes: Annotated[Phrases, _printed("Conditional bonuses, such as '+2 vs. fear'")] = ()
    defensive_abilities: Annotated[Phrases, _printed("More defensive abilities", "defenses")] = ()
    immunities: Annotated[Phrases, _printed("More immunities")] = ()
    resistances: Annotated[
        Mapping[str, int], Amounts(Text(), Integer(0, 1000)), _printed("More resistances")
    ] = field(default_factory=dict)
    weaknesses: Annotated[Phrases, _printed("More weaknesses")] = ()
    offensive_abilities: Annotated[terms.Names, _printed("More offensive abilities")] = ()
    feats: Annotated[Phrases, _printed("Feats that are already in its numbers")] = ()
    other_abilities: Annotated[terms.Names, _printed("More other abilities")] = ()
    augmentations: Annotated[terms.Names, _printed("Its augmentations")] = ()
    remarks: Annotated[
        Mapping[str, str],
        _printed("Words in brackets after a number, by statistic: {athletics: +19 to swim}"),
    ] = field(default_factory=dict)

    environment: Annotated[Words, FieldInfo("Where it is found", group="Ecology")] = ""
    organization: Annotated[Words, FieldInfo("In what numbers", group="Ecology")] = ""
    actions: Annotated[Actions, OwnActions(ACTION)] = ()
    rescaled_from: Annotated[
        RescaledFrom | None,
        FieldInfo("What rescaling changed, so that it can go back", group="Notes", advanced=True),
    ] = None
