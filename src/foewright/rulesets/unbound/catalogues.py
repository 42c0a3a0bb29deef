"""The catalogues of Unbound Legends. Effects are data, so homebrew can do all that built-ins do."""

from dataclasses import field
from typing import Annotated, Literal

from foewright.core import limits
from foewright.core.combat.actions import Action, Effect
from foewright.core.combat.conditions import Condition
from foewright.core.combat.protections import Protection
from foewright.core.combat.shapes import action_shape, effects_shape
from foewright.core.content import Catalogue
from foewright.core.conversion.meanings import Means
from foewright.core.dice import Dice
from foewright.core.entries import CatalogueEntry, data_file
from foewright.core.errors import InputError
from foewright.core.frozen import Frozen
from foewright.core.shapes import Choice, FieldInfo, Integer, ListOf, Parameter, Pick, PickOf
from foewright.core.words import quoted, slug
from foewright.rulesets.unbound.tables import (
    ATTRIBUTE,
    GAIT,
    HAZARDS,
    SAVES,
    SPEEDS,
    Attribute,
    Attributes,
    Gait,
    Mode,
)

Amount = Annotated[int, Integer(-1000, 1000)]
BonusTarget = Literal[
    "armor",
    "shield",
    "passive_armor",
    "armored_defense",
    "dodge",
    "block",
    "health",
    "vitality",
    "action_points",
    "target_number",
    "movement",
    "fly",
    "swim",
    "climb",
    "burrow",
    "attack",
    "damage",
    "attack_cost",
    "frenzy_cost",
]
_SOURCE = Choice((*Attribute, "size", "level"), ATTRIBUTE.aliases)

CONDITIONS = Catalogue(
    "conditions",
    "condition",
    Condition,
    data_file(__file__, "conditions.yaml"),
    help="What a creature can be under in a fight. Their numbers are house rulings",
)
ACTION = action_shape(CONDITIONS, Choice(SAVES, {short: n for n, short in SAVES.items()}), ())
Effects = Annotated[tuple[Effect, ...], effects_shape(ACTION)]


class Bonus(Frozen):
    """What a trait or a variant adds to one number."""

    to: Annotated[BonusTarget, FieldInfo("The number; frenzy_cost applies to hurt targets only")]
    amount: Annotated[Amount, FieldInfo("A fixed amount")] = 0
    of: Annotated[
        str | None, _SOURCE, FieldInfo("An attribute, the size modifier or the level")
    ] = None
    chosen: Annotated[str, FieldInfo("The parameter that names the attribute to add")] = ""
    last: Annotated[bool, FieldInfo("For a speed: added after floors and copied speeds")] = False

    def __post_init__(self) -> None:
        if self.last and self.to not in ("movement", *SPEEDS):
            raise InputError.at("last", "only a bonus to a speed can come last")


class Trait(CatalogueEntry):
    """A trait. Its parameters fill placeholders such as `{sense}` in `title` and `text`."""

    means: Means = None
    title: Annotated[str, FieldInfo("Its heading, if that is not its name")] = ""
    text: Annotated[str, FieldInfo("Its wording in a stat block, if not the summary")] = ""
    adds: Annotated[tuple[Bonus, ...], FieldInfo("The numbers that it changes")] = ()
    needs: Annotated[
        tuple[Literal["movement", "fly", "swim", "climb", "burrow", "blindsight", "attack"], ...],
        FieldInfo("What the creature must have for it to work"),
    ] = ()
    excludes: Annotated[tuple[str, ...], FieldInfo("Traits that it contradicts")] = ()
    dodges_with_passive_armor: Annotated[bool, FieldInfo("Dodge starts from Passive Armor")] = False
    natural_swimmer: Annotated[bool, FieldInfo("Its swim speed is 5 + Endurance")] = False
    copies_movement: Annotated[Mode | None, FieldInfo("A speed that equals its movement")] = None
    target_attribute: Annotated[
        Attribute | None, ATTRIBUTE, FieldInfo("Gives it a {target} number from this attribute")
    ] = None
    advantage_beside_ally: Annotated[bool, FieldInfo("Attacks have advantage beside an ally")] = (
        False
    )
    spikes: Annotated[int, Integer(0, 1000), FieldInfo("Damage to one that hits it in melee")] = 0
    advantage_against: Annotated[
        tuple[str, ...], ListOf(Choice(HAZARDS)), FieldInfo("What it resists with advantage")
    ] = ()
    after_a_run: Annotated[
        bool, FieldInfo("Its {attack} gains its {damage} and 'on_hit' after a run of 20 feet")
    ] = False
    on_hit: Annotated[Effects, FieldInfo("What a hit does besides its damage")] = ()
    actions: Annotated[tuple[Action, ...], ListOf(ACTION), FieldInfo("What it can do with it")] = ()
    protections: Annotated[tuple[Protection, ...], FieldInfo("Immunities and resistances")] = ()
    hears_to_see: Annotated[bool, FieldInfo("Being Deafened takes away its blindsight")] = False
    doubles_speed: Annotated[bool, FieldInfo("It moves twice as far in a fight")] = False
    never_heals: Annotated[bool, FieldInfo("It gains no Health, even temporary")] = False
    not_for_fights: Annotated[bool, FieldInfo("A fight has nothing to play for it")] = False

    def __post_init__(self) -> None:
        choices = {
            slug(each.name)
            for each in self.parameters
            if each.kind == "choice" and not each.many and set(each.choices) <= set(Attribute)
        }
        for bonus in self.adds:
            if bonus.chosen and slug(bonus.chosen) not in choices:
                cause = f"{quoted(bonus.chosen)} is not a parameter whose choices are attributes"
                raise InputError.at("adds", f"{cause}, such as [str, end]")


TRAITS = Catalogue(
    "traits",
    "trait",
    Trait,
    data_file(__file__, "traits.yaml"),
    help="Features of a creature; some change its numbers",
)
_WORDING = (Parameter(name="text", kind="prose", help="Your own wording"),)
TraitPick = Annotated[Pick, PickOf(TRAITS, shared=_WORDING, own=_WORDING)]


class Variant(CatalogueEntry):
    """A template, such as Work, that changes a creature before any formula is applied."""

    attributes: Annotated[Attributes, FieldInfo("Added to its attributes")] = field(
        default_factory=dict
    )
    size: Annotated[int, Integer(-5, 5), FieldInfo("Sizes by which it grows or shrinks")] = 0
    modes: Annotated[tuple[Mode, ...], FieldInfo("Ways of moving that it gains")] = ()
    traits: Annotated[tuple[TraitPick, ...], FieldInfo("Traits that it gains")] = ()
    adds: Annotated[tuple[Bonus, ...], FieldInfo("Other numbers that it changes")] = ()


VARIANTS = Catalogue(
    "variants",
    "variant",
    Variant,
    data_file(__file__, "variants.yaml"),
    help="Templates laid over a creature; they stack",
)


class Weapon(CatalogueEntry):
    """The defaults for an attack of the same name."""

    damage: Annotated[Dice | None, FieldInfo("Its dice; without them, the die of the size")] = None
    type: Annotated[str, FieldInfo("The kind of damage")] = ""
    attribute: Annotated[Attribute | None, ATTRIBUTE, FieldInfo("What it hits with")] = None
    reach: Annotated[int | None, Integer(0, 1000), FieldInfo("Reach in feet")] = None
    range: Annotated[int | None, Integer(1, 10_000), FieldInfo("Range in feet, if ranged")] = None
    cost: Annotated[int | None, Integer(1, 100), FieldInfo("Action Points an attack")] = None


WEAPONS = Catalogue(
    "weapons",
    "weapon",
    Weapon,
    data_file(__file__, "weapons.csv"),
    help="Weapons, made and natural. Their numbers are house rulings",
    columns=("damage", "type", "reach", "range"),
)


class Rank(CatalogueEntry):
    """A skill rank, such as Trained."""

    rank: Annotated[int, Integer(0, 100), FieldInfo("Added to Armored Defense")]
    bonus: Annotated[int, Integer(0, 100), FieldInfo("Added to rolls and to Passive Armor")]


RANKS = Catalogue(
    "ranks",
    "skill rank",
    Rank,
    lambda rank: (
        rank(name="Untrained", summary="No training", rank=0, bonus=0, house_ruling=True),
        rank(name="Trained", summary="As in every published beast", rank=1, bonus=2),
    ),
    help="Degrees of skill. Add those above Trained as homebrew",
    columns=("rank", "bonus"),
)


class Advancement(CatalogueEntry):
    """A row of the NPC advancement table."""

    level: Annotated[int, Integer(0, limits.LEVEL), FieldInfo("The row holds from this level up")]
    ap_dice: Annotated[int, Integer(1, 100), FieldInfo("The d4s averaged into Action Points")]


ADVANCEMENT = Catalogue(
    "advancement",
    "advancement row",
    Advancement,
    lambda row: (
        row(name="Level 0", summary="Fits every published beast", level=0, ap_dice=1),
        row(name="Level 2", summary="Assumed from here up", level=2, ap_dice=1, house_ruling=True),
    ),
    help="Action Point dice by level. From level 2 up they are a house ruling",
    columns=("level", "ap_dice"),
)


class CreatureType(CatalogueEntry):
    """A creature type, and how it changes the formulas."""

    humanoid: Annotated[bool, FieldInfo("Health starts at 5, and Vitality goes by role")] = False
    gait: Annotated[Gait, GAIT, FieldInfo("Its base movement unless a recipe says")] = Gait.GENERAL


TYPES = Catalogue(
    "types",
    "type",
    CreatureType,
    lambda kind: (
        kind(
            name="Beast",
            aliases=("animal",),
            summary="An animal; suits Beastial Defense",
            gait=Gait.BEAST,
        ),
        kind(
            name="Humanoid",
            aliases=("human",),
            summary="A person, with a role and weapons",
            humanoid=True,
        ),
        kind(name="Monster", summary="Anything stranger. Any other type is built as this one"),
    ),
    help="Creature types",
    columns=("gait",),
)
