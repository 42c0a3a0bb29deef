"""Body types, attack forms and special abilities. A GM's homebrew has the same shapes."""

from typing import Annotated, Literal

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
from foewright.core.shapes import FieldInfo, Integer, ListOf, Named
from foewright.rulesets.adnd2e.notation.damage import DAMAGE
from foewright.rulesets.adnd2e.notation.figures import MOVEMENT, NamedNumbers
from foewright.rulesets.adnd2e.tables.casting import WHOLE_ROUND
from foewright.rulesets.adnd2e.tables.effects import OWN_RULES, SAVE
from foewright.rulesets.adnd2e.tables.terms import (
    SIZES,
    BodyFeature,
    Chart,
    DamageType,
    Facing,
    Location,
    Nature,
    Rows,
    SizeName,
    TypeName,
)

CONDITIONS = Catalogue(
    "conditions",
    "condition",
    Condition,
    data_file(__file__, "conditions.yaml"),
    help="What a creature can be under in a fight",
)
ACTION = action_shape(CONDITIONS, SAVE, OWN_RULES)
_EFFECTS = effects_shape(ACTION)
_Time = Annotated[int | None, Integer(1, WHOLE_ROUND)]
_Level = Annotated[int, Integer(0, 9)]


class AttackForm(CatalogueEntry):
    """Something to attack with.

    A natural weapon's size follows the creature's size. A manufactured weapon has its own `size`.
    """

    type: Annotated[TypeName, FieldInfo("The chart that it rolls on")] = DamageType.BLUDGEONING
    other_type: Annotated[
        TypeName | None, FieldInfo("Its type for fangs, and when the target is immune to the first")
    ] = None
    size_change: Annotated[int, Integer(-5, 5), FieldInfo("Its size less the creature's")] = 0
    size: Annotated[SizeName | None, FieldInfo("A size of its own, as a weapon has")] = None
    damage: Annotated[Dice | None, DAMAGE, FieldInfo("Its damage, unless an attack gives one")] = (
        None
    )


class Relocation(Frozen):
    """A rule that moves a hit to another part, such as from a snake's legs to its tail.

    The first relocation that matches is used.
    """

    from_: Annotated[tuple[Location, ...], FieldInfo("What the location die shows")]
    to: Annotated[str, FieldInfo("The part hit instead; leave out to roll again")] = ""
    rows: Annotated[Rows | None, FieldInfo("The rows of effects, if not those of the die")] = None
    chart: Annotated[Chart | None, FieldInfo("The chart of effects, if not the usual one")] = None
    facings: Annotated[tuple[Facing, ...], FieldInfo("Only from these sides")] = tuple(Facing)
    d6: Annotated[
        tuple[int, ...], ListOf(Integer(1, 6)), FieldInfo("Only on these faces of a d6")
    ] = ()
    when: Annotated[BodyFeature | None, FieldInfo("Only with this feature")] = None
    unless: Annotated[BodyFeature | None, FieldInfo("Only without this feature")] = None

    def __post_init__(self) -> None:
        if self.d6 and not self.to:
            raise InputError.at("to", "a relocation with a d6 needs the part that is hit")


class BodyType(CatalogueEntry):
    """A creature type of the critical hit rules, with the generator's tables for that type."""

    front: Annotated[Chart | None, FieldInfo("Its chart from the front; none if it is immune")] = (
        None
    )
    flank: Annotated[Chart | None, FieldInfo("Its chart from the flank, if another")] = None
    rear: Annotated[Chart | None, FieldInfo("Its chart from the rear, if another")] = None
    relocations: tuple[Relocation, ...] = ()
    against_equals: Annotated[
        tuple[Relocation, ...], FieldInfo("Relocations on the monster chart, by the optional rule")
    ] = ()
    features: Annotated[tuple[BodyFeature, ...], FieldInfo("What all of its kind have")] = ()
    nature: Nature = Nature.LIVING
    shrugs_off: Annotated[
        int | None, Integer(1, 5), FieldInfo("Attacks this many sizes smaller cause no injury")
    ] = None
    swallows_from: Annotated[SizeName | None, FieldInfo("From this size, its bite swallows")] = None
    full_size_forms: Annotated[tuple[str, ...], FieldInfo("Forms as large as the creature")] = ()
    kick: Annotated[str, FieldInfo("The form that its kick counts as")] = "hoof"
    equipped: Annotated[bool, FieldInfo("Its kind may wear armor, helm and shield")] = False
    vague: Annotated[bool, FieldInfo("It names a chart and leaves the shape open")] = False
    remark: Annotated[str, FieldInfo("A rule of its kind, for the stat block")] = ""
    remark_for: Annotated[
        tuple[str, ...], FieldInfo("It is printed only for one with such a form or special")
    ] = ()
    sizes: Annotated[tuple[SizeName, ...], FieldInfo("The sizes that it comes in")] = SIZES
    routines: Annotated[
        tuple[str, ...], FieldInfo("Its usual attacks, each list written like claw/claw/bite")
    ] = ()
    movements: Annotated[
        tuple[NamedNumbers, ...], ListOf(MOVEMENT), FieldInfo("Its usual rates")
    ] = ()
    concepts: Annotated[
        tuple[str, ...], FieldInfo("The random creatures' bodies of this type")
    ] = ()
    nouns: Annotated[tuple[str, ...], FieldInfo("Without those, what new ones are called")] = ()
    examples: Annotated[tuple[str, ...], FieldInfo("Words in a name that suggest this type")] = ()

    @property
    def charts(self) -> str:
        """Its charts from the front, flank and rear, or one name if all three are the same."""
        charts = [self.chart(facing) or "none" for facing in Facing]
        return " / ".join(charts if len(set(charts)) > 1 else charts[:1])

    def chart(self, facing: Facing) -> Chart | None:
        return {Facing.FLANK: self.flank, Facing.REAR: self.rear}.get(facing) or self.front


class Ability(CatalogueEntry):
    """A kind of special attack or defense.

    A phrase in a recipe is of this kind if it contains the name or an alias: `venomous spit` is
    poison.
    """

    xp_dice: Annotated[int, Integer(0, 20), FieldInfo("Hit Dice that it adds for experience")] = 1
    only_among: Annotated[
        Literal["attacks", "defenses"] | None, FieldInfo("The one list in which it is looked for")
    ] = None
    replaces: Annotated[str, FieldInfo("A lesser ability that then does not count")] = ""
    feature: Annotated[BodyFeature | None, FieldInfo("What it changes about critical hits")] = None


FORMS = Catalogue(
    "forms",
    "attack form",
    AttackForm,
    data_file(__file__, "forms.csv"),
    help="Natural attacks and weapons, with their damage types and sizes",
    columns=("type", "size_change", "size"),
)
BODIES = Catalogue(
    "bodies",
    "body type",
    BodyType,
    data_file(__file__, "bodies.yaml"),
    help="Creature types, with their critical hit charts by facing",
    columns=("charts",),
)
ABILITIES = Catalogue(
    "abilities",
    "ability",
    Ability,
    data_file(__file__, "abilities.csv"),
    help="Special attacks and defenses, and the Hit Dice that each adds for experience",
    columns=("xp_dice",),
)


class Weapon(CatalogueEntry):
    """A character's weapon. Its `form` has the size and the type that critical hits use."""

    form: Annotated[str, Named(FORMS), FieldInfo("The attack form that it counts as")]
    damage: Annotated[Dice, DAMAGE, FieldInfo("Against size M and smaller")]
    large: Annotated[Dice | None, DAMAGE, FieldInfo("Against size L and larger")] = None
    speed: Annotated[int, Integer(0, 20), FieldInfo("What it adds to initiative")] = 5
    rate: Annotated[int, Integer(0, 20), FieldInfo("For a missile: its shots in two rounds")] = 0
    short_range: Annotated[int, Integer(0, 10_000), FieldInfo("In yards")] = 0
    long_range: Annotated[int, Integer(0, 10_000), FieldInfo("In yards")] = 0
    specialist_rates: Annotated[
        tuple[int, ...], ListOf(Integer(1, 20)), FieldInfo("A specialist's, from level 1, 7 and 13")
    ] = ()


class SpecialKind(CatalogueEntry):
    """A special attack or defense as a fight plays it. One with nothing to do is not for fights.

    A recipe's own numbers replace the damage, rounds and amount of these effects.
    """

    means: Means = None
    counts_as: Annotated[str | None, Named(ABILITIES), FieldInfo("Its ability, for XP")] = None
    is_defense: bool = False
    on_hit: Annotated[
        tuple[Effect, ...], _EFFECTS, FieldInfo("What a hit, gaze or breath does")
    ] = ()
    forms: Annotated[tuple[str, ...], FieldInfo("The attacks that usually have it, in order")] = ()
    own_damage: Annotated[bool, FieldInfo("Its damage is usually that attack's")] = False
    action: Annotated[Action | None, ACTION, FieldInfo("An action of its own")] = None
    protections: tuple[Protection, ...] = ()
    conditions: Annotated[
        tuple[str, ...], ListOf(Named(CONDITIONS)), FieldInfo("What it begins a fight with")
    ] = ()
    regenerates: Annotated[int, Integer(0, 999), FieldInfo("Hit points a round")] = 0


class Spell(CatalogueEntry):
    """A spell. Each of its actions is one way to cast it."""

    wizard: Annotated[_Level, FieldInfo("Its level for wizards, if they have it")] = 0
    priest: Annotated[_Level, FieldInfo("Its level for priests, if they have it")] = 0
    wizard_time: Annotated[_Time, FieldInfo("A wizard's casting time, if not its level")] = None
    priest_time: Annotated[_Time, FieldInfo("A priest's, if not its level + 3")] = None
    actions: Annotated[tuple[Action, ...], ListOf(ACTION, most=10)] = ()
    priest_actions: Annotated[
        tuple[Action, ...], ListOf(ACTION, most=10), FieldInfo("A priest's, if they differ")
    ] = ()
    wording: Annotated[
        str, FieldInfo("Its line in a stat block, with $range, $rounds, $damage and the like")
    ] = ""
    range_per_level: Annotated[int, Integer(0, 500), FieldInfo("Feet added to its range")] = 0
    targets_per_level: Annotated[int, Integer(0, 10), FieldInfo("Added to its count")] = 0
    level_change: Annotated[
        int, Integer(-20, 20), FieldInfo("Added to the level that its effects grow by")
    ] = 0
    improves_every: Annotated[
        int, Integer(0, 20), FieldInfo("Levels for each +1 on its attack, or point of its AC")
    ] = 0
    attacks_as_warrior: Annotated[bool, FieldInfo("It hits as a warrior of its level")] = False


WEAPONS = Catalogue(
    "weapons",
    "weapon",
    Weapon,
    data_file(__file__, "weapons.csv"),
    help="Characters' weapons, with their damage against small and large foes",
    columns=("damage", "large"),
)
SPECIALS = Catalogue(
    "specials",
    "special",
    SpecialKind,
    data_file(__file__, "specials.yaml"),
    help="Special attacks and defenses, as fights play them",
)
SPELLS = Catalogue(
    "spells",
    "spell",
    Spell,
    data_file(__file__, "spells.yaml"),
    help="The spells that fights play, with their levels",
    columns=("wizard", "priest"),
)
SPELL_LIST = ListOf(Named(SPELLS), most=100)
