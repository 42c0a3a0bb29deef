"""What a member that is given by its numbers carries: several weapons, and things it uses up."""

from dataclasses import replace
from typing import Annotated, ClassVar

from foewright.core.combat.actions import TOUCH, Action, Effect, Feet, Resource, Target
from foewright.core.dice import Dice
from foewright.core.frozen import Frozen
from foewright.core.shapes import FieldInfo, Integer


class CarriedWeapon(Frozen):
    """A game adds fields that are named as in its `Numbers`, and take their place."""

    shorthand: ClassVar[str] = "name"

    name: Annotated[str, FieldInfo("What it is called")]
    attack: Annotated[
        int | None, Integer(-1_000, 1_000), FieldInfo("Its bonus, if not its wielder's usual one")
    ] = None
    damage: Annotated[Dice | None, FieldInfo("The damage of one hit, as in 1d8+2")] = None
    range: Annotated[Feet | None, FieldInfo("In feet, if it is shot or thrown")] = None

    def named(self, attack: Action) -> Action:
        """The wielder's plain attack, under this weapon's name and at its range."""
        is_shot = (self.range or 0) > 2 * TOUCH
        effects = (
            replace(each, name=self.name, attack="ranged" if is_shot else each.attack)
            if each.attack
            else each
            for each in attack.effects
        )
        target = Target(range=self.range) if self.range else attack.target
        return replace(attack, name=self.name, target=target, effects=tuple(effects))


class Consumable(Frozen):
    """One that does not heal is spent by an action that names it under `costs`."""

    shorthand: ClassVar[str] = "name"

    name: Annotated[str, FieldInfo("What it is called")]
    count: Annotated[int, Integer(0, 10_000), FieldInfo("How many it carries")] = 1
    heal: Annotated[Dice | None, FieldInfo("What one restores, if it heals")] = None

    def supply(self) -> Resource:
        return Resource(name=self.name, most=self.count, refills="never")

    def use(self) -> Action:
        return Action(
            name=self.name,
            target=Target(who="ally", range=TOUCH),
            effects=(Effect(heal=self.heal),),
            costs={self.name: 1},
        )
