"""A creature in no game's terms. Each game is converted to and from this, not to each other."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import field
from typing import Generic, NamedTuple, TypeVar

from foewright.core.combat.actions import Action
from foewright.core.conversion.meanings import (
    BodySize,
    CombatRole,
    CreatureKind,
    Meaning,
    MovementMode,
    ProfileClass,
)
from foewright.core.dice import Dice
from foewright.core.frozen import Frozen
from foewright.core.recipe import Recipe

R = TypeVar("R", bound=Recipe)


class ProfileAttack(Frozen):
    """An attack that rolls to hit. What else a hit does is a trait that names this attack."""

    #: In the singular: `claw`.
    name: str
    #: Of one hit, as its own game prints it. `Profile.share` makes that a share of a round's.
    damage: Dice | None = None
    #: One of `PHYSICAL` or `ENERGIES`. If empty, the name decides: a claw slashes.
    type: str = ""
    count: int = 1
    #: Attacks of one routine are made in the same round. A bow in place of a sword is routine 2.
    routine: int = 1
    #: In feet. Only a ranged attack has a `range`.
    reach: int = 5
    range: int | None = None


class ProfileTrait(Frozen):
    """An ability, a defense or a weakness.

    A game takes its own option with the same meaning. Failing that it plays the `action`, or
    the usual action of that meaning, and failing that it keeps the name and the text.
    """

    #: What its own game calls it.
    name: str
    means: Meaning | None = None
    text: str = ""
    #: The name of the attack whose hit it follows.
    attack: str = ""
    #: What it deals or guards against: `fire`, `slashing`, `poison`, `sleep`, `charm`, `fear`.
    tags: tuple[str, ...] = ()
    #: Of a defense against weapons: any one of these gets past it, as `silver` or `magic` may.
    unless: tuple[str, ...] = ()
    #: As its own game prints it, like an attack's.
    damage: Dice | None = None
    #: Of magic resistance, where its game has it as a chance.
    percent: int | None = None
    #: How it is played, if its meaning does not say all, as for a breath's shape and recharge.
    #: The saves are those of `SAVES`, the conditions have plain names such as `paralyzed`, and
    #: the dice are its own game's. Bonuses and DCs are ignored. With an `attack`, the effects
    #: follow that attack's hit.
    action: Action | None = None

    @property
    def is_gaze(self) -> bool:
        """Whether it works by a look, although its meaning may be one that follows a hit."""
        return not self.attack and bool({"gaze", "glare", "stare"} & {*self.name.lower().split()})


class OldSchoolNumbers(NamedTuple):
    """Numbers that OED and AD&D take as they are, along with the attacks' own dice."""

    #: Such as `4+1`, `1-1` or `1/2`, without asterisks.
    hit_dice: str
    #: Descending.
    ac: int
    #: On 2d6, as in B/X.
    morale: int | None = None
    #: Only if the source fixes them.
    hp: int | None = None


class FirstRating(NamedTuple):
    """The title of the game that a creature was written for, and its rating there."""

    game: str
    rank: float


class Profile(Frozen):
    """All that a creature keeps in another game. Only a name and a power are needed."""

    name: str
    #: How dangerous it is, in Equivalent Hit Dice: an orc is 1, an ogre 4 and a troll about 10.
    power: float
    #: False if the `power` is only its Hit Dice or class level, which say little of its abilities.
    is_rated: bool = True
    first_rating: FirstRating | None = None
    size: BodySize = "medium"
    kind: CreatureKind = "monster"
    role: CombatRole = "fighter"
    #: Of a person. A game that has such a class makes a character of it, unless `as_monster`.
    class_: ProfileClass | None = None
    as_monster: bool = False
    #: Of a person, such as `dwarf`.
    race: str = ""
    #: Armor, weapons and whatever else it carries: `chain mail`, `sword +1`, `rope`.
    gear: tuple[str, ...] = ()

    # Each of these four is a ratio to a plain creature of its power in its own game.
    #: How much damage it takes to fell it.
    toughness: float = 1.0
    #: How many attacks it takes to hit it once. A point of AC on a d20 is worth about 1.1.
    defense: float = 1.0
    #: How often it hits.
    accuracy: float = 1.0
    #: Its `round_damage`.
    damage: float = 1.0
    old_school: OldSchoolNumbers | None = None

    #: Feet a round, where a human walks 30. An old-school move of 12, or 120' (40'), is 30.
    speeds: Mapping[MovementMode, int] = field(default_factory=lambda: {"walk": 30})
    #: Such as `darkvision 60 ft.`
    senses: tuple[str, ...] = ()
    #: The main one first.
    attacks: tuple[ProfileAttack, ...] = ()
    traits: tuple[ProfileTrait, ...] = ()
    #: A score, where a wolf has 2 and a human 10.
    intelligence: int | None = None
    #: In words, such as `chaotic evil`, `lawful` or `neutral`.
    alignment: str = ""
    languages: tuple[str, ...] = ()
    description: str = ""
    tactics: str = ""
    loot: str = ""
    tags: tuple[str, ...] = ()
    #: Pasted text that was not understood, which the new recipe keeps.
    unread: tuple[str, ...] = ()

    @property
    def is_character(self) -> bool:
        is_person = self.kind == "humanoid" and self.size in ("small", "medium")
        return bool(self.class_) and is_person and not self.as_monster

    @property
    def round_damage(self) -> float:
        """What its best routine deals if every attack hits, in its own game's points.

        For a creature with no such attack, it is what its strongest trait deals.
        """
        routines: dict[int, float] = defaultdict(float)
        for attack in self.attacks:
            if attack.damage:
                routines[attack.routine] += attack.damage.mean * attack.count
        if best := max(routines.values(), default=0):
            return max(1.0, best)
        dice = [trait.damage for trait in self.traits]
        dice += [each.damage for t in self.traits if t.action for each in t.action.effects]
        return max([1.0, *(each.mean for each in dice if each)])

    def share(self, dice: Dice) -> float:
        """Dice of its own game as a share of its `round_damage`. A breath may be above 1."""
        return max(0.0, dice.mean) / self.round_damage

    def meaning(self, *meanings: Meaning) -> list[ProfileTrait]:
        """Its traits that have any of these meanings."""
        return [trait for trait in self.traits if trait.means in meanings]


class Counterpart(NamedTuple):
    """What one part of a creature became. `became` is empty if the new game has nothing like it."""

    was: str
    became: str = ""


class Converted(NamedTuple, Generic[R]):
    """A profile as a recipe of one game, with what became of each of its parts."""

    recipe: R
    counterparts: tuple[Counterpart, ...] = ()
    #: It has the profile's `old_school` numbers, which no fitting may change.
    keeps_numbers: bool = False
    #: Its printed rating is Hit Dice or a class level, which rise with the profile's `toughness`.
    rank_is_toughness: bool = False
