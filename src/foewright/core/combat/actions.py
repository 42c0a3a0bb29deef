"""What a creature can do in a fight. A stat block, an export, the tracker and the simulator all
read these same records."""

from collections.abc import Mapping
from dataclasses import field, replace
from typing import Annotated, Any, ClassVar, Literal, NamedTuple

from foewright.core import limits
from foewright.core.combat.conditions import Condition
from foewright.core.combat.protections import Protection, Tags
from foewright.core.dice import Dice
from foewright.core.errors import InputError
from foewright.core.frozen import Frozen
from foewright.core.shapes import AsTyped, Distance, FieldInfo, Integer, MapOf, Text, advanced

Feet = Annotated[int, Distance(0, 100_000)]
Amount = Annotated[int, Integer(0, 1_000_000)]
#: `standard` leaves time to move and `full` does not. `move` takes the place of moving, `extra`
#: is free once a turn, and `repeatable` may be used for as long as its costs can be paid.
Timing = Literal["standard", "full", "move", "extra", "repeatable", "reaction", "automatic"]
#: `enemy turn` is for auras and gazes. `provoked` is an enemy's shot or spell within its reach.
Trigger = Literal[
    "turn start", "turn end", "enemy turn", "hit", "hit in melee", "missed", "provoked", "falls"
]
Situation = Literal[
    "always",
    "never",
    "first round",
    "self below half",
    "ally below half",
    "ally down",
    "enemy in reach",
    "no enemy in reach",
    "several enemies",
]
#: The reach of a touch, in feet.
TOUCH = 5
#: The tag of an action that has its `uses` anew in every fight, such as a backstab.
EACH_FIGHT = "each fight"
_OF_AN_ATTACK = (
    *("name", "bonus", "against", "damage", "tags"),
    *("times", "only_in", "up_to_level", "details"),
)


class Terms(NamedTuple):
    """A game's words for what actions do, wherever one is printed."""

    unit: str = "ft."
    feet_a_unit: float = 1
    #: Its word for a defense that is better when higher. With none, `2 harder to hit` is printed.
    ac: str = ""
    #: A save against a number, and what changes to saves are added to.
    save: str = "{save} DC {dc}"
    saves: str = "saves"
    #: What changes to attack rolls are added to.
    attacks: str = "attacks"
    #: What an action with the timing `extra` is called.
    extra: str = "free action"
    #: The same for `full`, and for `reaction`, whose trigger is `{when}`.
    full: str = "full action"
    reaction: str = "reaction {when}"
    #: What follows the name of a save that halves damage.
    half: str = "half"
    #: What a flat amount of healing counts, if not points.
    healed: str = ""


class Target(Frozen):
    """Whom an action is for. A cone or a line is `range` long; a burst is thrown that far."""

    shorthand: ClassVar[str] = "who"

    who: Annotated[
        Literal["enemy", "ally", "self"], FieldInfo("An ally may be the user itself")
    ] = "enemy"
    range: Annotated[Feet | None, FieldInfo("In feet; any distance if left out")] = None
    area: Annotated[
        Literal["burst", "cone", "line", "around"] | None, FieldInfo("Its shape, if an area")
    ] = None
    radius: Annotated[Feet, FieldInfo("Of a burst, or of an area around the user")] = 0
    count: Annotated[
        int | None, Integer(1, limits.COMBATANTS), FieldInfo("The most that it affects")
    ] = None
    levels: Annotated[Dice | None, advanced("The most levels or Hit Dice affected in all")] = None
    spares_allies: Annotated[bool, advanced("An area that harms only enemies")] = False
    share: Annotated[
        int, Integer(1, 100), advanced("The most of one side that its area catches, in percent")
    ] = 100
    increment: Annotated[Feet, advanced("Each such distance past the first is a penalty")] = 0
    penalty: Annotated[int, Integer(0, 100), advanced("The penalty for each increment")] = 2

    @staticmethod
    def respelled(raw: Mapping[str, Any], *_: Any) -> Mapping[str, Any]:
        """A radius with no area is a burst."""
        keys = {str(key).lower() for key, value in raw.items() if value}
        return {**raw, "area": "burst"} if "radius" in keys and "area" not in keys else raw

    @property
    def is_many(self) -> bool:
        return bool(self.area or self.levels or (self.count or 1) > 1)


class Scaling(Frozen):
    """What an effect gains for each `every` levels of its user, up to level `up_to`."""

    damage: Dice | None = None
    heal: Dice | None = None
    rounds: Amount = 0
    times: Amount = 0
    every: Annotated[int, Integer(1, limits.LEVEL)] = 1
    up_to: Annotated[int, Integer(1, limits.LEVEL)] = limits.LEVEL


class Effect(Frozen):
    """One step of an action. Its parts happen in this order: attack, save, damage, the rest.

    An effect with no `attack` that follows one is a rider: it happens on a hit, unless `when`
    says otherwise. One with `on_save` and no `save` uses the save before it.
    """

    attack: Annotated[
        Literal["melee", "ranged", "automatic"] | None, FieldInfo("The kind of attack, if any")
    ] = None
    bonus: Annotated[int | None, FieldInfo("To hit; the creature's own if left out")] = None
    save: Annotated[str | None, FieldInfo("The save that the target makes")] = None
    dc: Annotated[int | None, FieldInfo("The save's DC; the creature's own if left out", "DC")] = (
        None
    )
    on_save: Annotated[
        Literal["none", "half", "full"] | None,
        FieldInfo("The damage left after a save, which always stops the rest"),
    ] = None
    damage: Annotated[Dice | None, FieldInfo("As in 4d6")] = None
    tags: Annotated[Tags, FieldInfo("What it counts as: fire, silver, poison")] = ()
    condition: Annotated[Condition | None, FieldInfo("What the target becomes")] = None
    rounds: Annotated[Dice | None, FieldInfo("How long; the whole fight if left out")] = None
    heal: Annotated[Dice | None, FieldInfo("What it restores")] = None
    when: Annotated[
        Literal["hit", "miss", "critical", "wound", "saved"] | None,
        advanced("What must have come of the last attack or save"),
    ] = None
    margin: Annotated[Amount, advanced("By how much the last attack must have hit")] = 0
    chance: Annotated[int, Integer(1, 100), advanced("The percent of times that it happens")] = 100
    only: Annotated[Tags, advanced("The target must be one of these: undead, grappled")] = ()
    unless: Annotated[Tags, advanced("The target must be none of these")] = ()
    up_to_level: Annotated[Amount | None, advanced("The highest level that it affects")] = None
    on_self: Annotated[bool, advanced("It affects the user, whoever the target is")] = False
    times: Annotated[
        int, Integer(1, limits.ATTACKS), advanced("How often the attack and its riders are made")
    ] = 1
    only_in: Annotated[
        Literal["odd rounds", "even rounds"] | None, advanced("For three attacks in two rounds")
    ] = None
    name: Annotated[str, advanced("The weapon's name, among the attacks of one action")] = ""
    against: Annotated[str, advanced("The defense that it is aimed at, such as EAC")] = ""
    save_bonus: Annotated[int, advanced("Added to the target's save")] = 0
    half_as: Annotated[Tags, advanced("Half of the damage has these tags instead")] = ()
    ongoing: Annotated[Dice | None, advanced("The condition's damage each turn")] = None
    heals_reserve: Annotated[bool, advanced("It restores Stamina or Vitality instead")] = False
    temporary_hp: Annotated[Dice | None, advanced("Lost before the rest", "Temporary HP")] = None
    remove: Annotated[Tags, advanced("Conditions that it ends, by name or tag")] = ()
    push: Annotated[int, Integer(-1_000, 1_000), advanced("Feet away from the user")] = 0
    kills: Annotated[bool, advanced("The target dies")] = False
    summon: Annotated[
        Mapping[str, Any],
        MapOf(Text(), AsTyped()),
        advanced("The combat numbers and count of what appears, as in an encounter"),
    ] = field(default_factory=dict)
    restore: Annotated[str, advanced("A resource of the user's, which regains 'amount'")] = ""
    special: Annotated[str, advanced("A rule of the game's own, which is given 'amount'")] = ""
    amount: Annotated[int, advanced("For 'restore' or 'special'")] = 0
    worth: Annotated[Amount, advanced("The damage that the simulator values a 'special' at")] = 0
    details: Annotated[
        Mapping[str, int], advanced("Further numbers that the game's rules read")
    ] = field(default_factory=dict)
    per_level: Annotated[Scaling | None, advanced("What grows with its user's level")] = None

    def __post_init__(self) -> None:
        if (self.rounds or self.ongoing) and not (self.condition or self.summon or self.special):
            raise InputError("'rounds' and 'ongoing' need the 'condition' that lasts so long")

    @property
    def is_plain_attack(self) -> bool:
        """Whether it is an attack roll for damage, and nothing more."""
        plain = Effect(attack=self.attack, **{name: getattr(self, name) for name in _OF_AN_ATTACK})
        return self.attack in ("melee", "ranged") and self == plain

    def at_level(self, level: int) -> "Effect":
        """With what `per_level` adds worked into its dice."""
        if (gain := self.per_level) is None:
            return self
        steps = max(1, min(level, gain.up_to) // gain.every)
        rounds = Dice(bonus=gain.rounds) if gain.rounds else None
        return replace(
            self,
            damage=_grown(self.damage, gain.damage, steps),
            heal=_grown(self.heal, gain.heal, steps),
            rounds=_grown(self.rounds, rounds, steps),
            times=min(limits.ATTACKS, self.times + gain.times * (steps - 1)),
            per_level=None,
        )


def _grown(base: Dice | None, step: Dice | None, steps: int) -> Dice | None:
    if step is None:
        return base
    base = base or Dice()
    pools = tuple(pool._replace(count=pool.count * steps) for pool in step.pools)
    return Dice(base.pools + pools, base.bonus + step.bonus * steps)


class Resource(Frozen):
    """Something that several actions spend, such as spell slots or Action Points."""

    name: str
    most: Annotated[Amount, FieldInfo("How much it has when fresh")]
    refills: Annotated[
        Literal["rest", "turn", "fight", "never"], FieldInfo("When all of it comes back")
    ] = "rest"
    recharge: Annotated[Dice | None, FieldInfo("Rounds until it comes back, once spent")] = None


class Action(Frozen):
    """In a catalogue entry the `name` may be left out, and is then the entry's."""

    misplaced: ClassVar[Mapping[str, str]] = dict.fromkeys(
        ("attack", "bonus", "save", "dc", "damage", "condition", "rounds", "heal"),
        "it goes under 'effects', as in effects: [{attack: melee, damage: 2d6}]",
    ) | dict.fromkeys(
        ("range", "area", "radius"), "it goes under 'target', as in target: {area: cone, range: 30}"
    )

    name: Annotated[str, FieldInfo("What it is called")] = ""
    timing: Annotated[Timing, FieldInfo("What part of a turn it takes")] = "standard"
    target: Annotated[Target, FieldInfo("Whom it is for")] = Target()
    effects: Annotated[tuple[Effect, ...], FieldInfo("What it does, in order")] = ()
    uses: Annotated[Amount, FieldInfo("Times a day, if limited")] = 0
    recharge: Annotated[Dice | None, FieldInfo("Rounds until it can be used again")] = None
    trigger: Annotated[Trigger | None, advanced("What sets off a reaction or an aura")] = None
    costs: Annotated[
        Mapping[str, int], MapOf(Text(), Integer(0, 1_000), bare=1), advanced("Resources spent")
    ] = field(default_factory=dict)
    tags: Annotated[Tags, advanced("Tags that all its effects have, such as spell")] = ()
    caster_level: Annotated[Amount, advanced("If given, spell or magic resistance applies")] = 0
    provokes: Annotated[bool, advanced("Enemies in reach may react first")] = False
    charge: Annotated[bool, advanced("The user first moves, up to twice its speed")] = False
    requires: Annotated[Tags, advanced("The user must be one of these, such as invisible")] = ()
    note: Annotated[str, advanced("What else to know in running it")] = ""

    def __post_init__(self) -> None:
        if self.timing in ("reaction", "automatic") and not self.trigger:
            raise InputError.at("trigger", f"a {self.timing} action needs its trigger")
        if self.timing == "repeatable" and not (any(self.costs.values()) or self.uses):
            raise InputError.at("costs", "a repeatable action needs a cost, or it would never end")
        if sum(each.times for each in self.effects) > limits.EFFECTS:
            raise InputError.at("effects", f"an action is limited to {limits.EFFECTS} effects")

    @property
    def is_melee(self) -> bool:
        if any(each.attack == "melee" for each in self.effects):
            return True
        return self.target.range is not None and self.target.range <= TOUCH

    @property
    def is_limited(self) -> bool:
        """Whether using it now may leave it out of reach later in the fight."""
        return bool(self.uses or self.recharge or (self.costs and self.timing != "repeatable"))

    @property
    def mean_damage(self) -> float:
        """On one target, if every attack hits and every save fails."""
        return sum(each.damage.mean * each.times for each in self.effects if each.damage)

    def filled(
        self, name: str = "", *, level: int = 1, dc: int | None = None, bonus: int | None = None
    ) -> "Action":
        """As one creature has it: with its level, DC and attack bonus in the blanks."""
        effects = []
        for effect in self.effects:
            effect = effect.at_level(level)
            if effect.save and effect.dc is None and dc is not None:
                effect = replace(effect, dc=dc)
            if effect.attack in ("melee", "ranged") and effect.bonus is None and bonus is not None:
                effect = replace(effect, bonus=bonus)
            effects.append(effect)
        return replace(self, name=self.name or name, effects=tuple(effects))


class Priority(Frozen):
    """Tells the simulator to prefer an action. Earlier priorities outrank later ones."""

    shorthand: ClassVar[str] = "use"

    use: Annotated[str, FieldInfo("The action's name")]
    when: Annotated[Situation, FieldInfo("When to use it; 'never' forbids it")] = "always"


# The fields that a recipe and a member's numbers share. A game gives `Actions` its own shape.
Actions = Annotated[
    tuple[Action, ...], FieldInfo("Actions of your own, which fights play", group="In a fight")
]
Protections = Annotated[
    tuple[Protection, ...],
    FieldInfo("Further immunities and resistances", group="In a fight", advanced=True),
]
Resources = Annotated[
    tuple[Resource, ...], FieldInfo("What its actions spend", group="In a fight", advanced=True)
]
Priorities = Annotated[
    tuple[Priority, ...],
    FieldInfo("Which actions to prefer, and when", group="In a fight", advanced=True),
]
