"""A built Unbound Legends creature, with all that a stat block or a fight needs as typed data."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from foewright.core.combat.actions import Effect
from foewright.core.creature import Creature
from foewright.core.dice import Dice
from foewright.core.sheet import Rich
from foewright.rulesets.unbound.catalogues import Trait
from foewright.rulesets.unbound.recipe import UnboundRecipe
from foewright.rulesets.unbound.tables import Role, Size


class CreatureSkill(NamedTuple):
    """A creature's skill. `training` names its rank, or is empty if the GM gave numbers."""

    name: str
    key: str
    training: str
    rank: int
    bonus: int
    house_ruling: bool


class CreatureTrait(NamedTuple):
    """A trait as one creature has it, with the placeholders in its title and text filled in.

    It `works` unless the creature lacks what it needs.
    """

    trait: Trait
    arguments: Mapping[str, Any]
    title: str
    text: Rich
    works: bool


class CreatureAction(NamedTuple):
    """An action or reaction. `key` is the prefix of its statistics' keys.

    A victim resists it by rolling `defense` against the number `target`, which its `effects` have
    as their DC.
    """

    name: str
    key: str
    text: str
    cost: int | None
    defense: str
    target: int | None
    effects: tuple[Effect, ...]


class Strike(NamedTuple):
    """An attack. `damage` includes Strength, and is `None` for one that only has an effect.

    `frenzy_cost` is its cost against a Bloodied or Winded target.
    """

    action: CreatureAction
    bonus: int
    damage: Dice | None
    type: str
    cost: int
    frenzy_cost: int
    reach: int
    range: int | None

    @property
    def name(self) -> str:
        return self.action.name


def average(damage: Dice) -> int:
    """Damage as stat blocks average it: rounded down, and at least 1."""
    return max(1, int(damage.mean))


class UnboundCreature(Creature[UnboundRecipe]):
    """A built creature. `size` includes its variants. Only a humanoid has a `role`."""

    size: Size
    role: Role | None
    caster: bool
    vitality_dice: Dice
    skills: tuple[CreatureSkill, ...]
    features: tuple[CreatureTrait, ...]
    strikes: tuple[Strike, ...]
    actions: tuple[CreatureAction, ...]
    reactions: tuple[CreatureAction, ...]

    @property
    def usual_bonus(self) -> int:
        """To hit, for an attack among an action's effects that gives no bonus."""
        return self.strikes[0].bonus if self.strikes else self["dex"]

    @property
    def kind(self) -> str:
        """Its size and type, such as `Medium Beast`."""
        return f"{self.size.label} {self.recipe.type[:1].upper()}{self.recipe.type[1:]}"

    @property
    def working_traits(self) -> list[CreatureTrait]:
        return [each for each in self.features if each.works]

    @property
    def spikes(self) -> int:
        """The damage that an attacker takes for hitting it in melee from within 5 feet."""
        return sum(each.trait.spikes for each in self.working_traits)
