"""For rescaling: dice that a recipe gives outright keep their proportion to the array's."""

from foewright.core import limits
from foewright.core.dice import Dice
from foewright.core.growing import multiplied
from foewright.rulesets.starfinder.build.damage import LEAST_DICE, MELEE_COLUMNS
from foewright.rulesets.starfinder.build.draft import Draft
from foewright.rulesets.starfinder.convert.terms import action_damage

_SIDES = (4, 6, 8, 10, 12)


def scaled(dice: Dice, column: str, old: Draft, new: Draft) -> Dice:
    """Dice that are twice the old CR's column become twice the new CR's. The bonus stays."""
    before = old.row("damage").dice(column) or LEAST_DICE
    after = new.row("damage").dice(column) or LEAST_DICE
    if dice.pools == before.pools:
        return after._replace(bonus=dice.bonus)
    ratio, most = after.mean / before.mean, limits.DICE // max(len(dice.pools), 1)
    pools = []
    for pool in dice.pools:
        count = pool.count * ratio
        if count < 1 and pool.sides in _SIDES and not pool.drop:  # half of 1d12 is 1d6
            wanted = count * (pool.sides + 1) - 1
            sides = min((abs(each - wanted), each) for each in _SIDES)[1]
            pools.append(pool._replace(count=1, sides=sides))
        else:
            pools.append(pool._replace(count=min(max(round(count), pool.drop + 1), most)))
    return Dice(tuple(pools), dice.bonus)


def scaled_with_bonus(dice: Dice, column: str, old: Draft, new: Draft) -> Dice:
    """Damage that includes its flat bonus. If it has one, that moves with the CR and Strength."""
    moved = scaled(dice, column, old, new)
    if not dice.bonus and old.level:
        return moved
    rise = new.level - old.level
    if column in MELEE_COLUMNS:
        rise += new.modifier("str") - old.modifier("str")
    return moved._replace(bonus=max(dice.bonus + rise, min(dice.bonus, 0)))


def scaled_as_an_action(dice: Dice, old: Draft, new: Draft) -> Dice:
    """House ruling: the dice of an action keep their proportion to `action_damage`.

    The array's dice alone would be too steep, since at low CRs most of a hit is its flat part.
    """
    return multiplied(dice, action_damage(new.row("damage")) / action_damage(old.row("damage")))


def scaled_breath(dice: Dice, old: Draft, new: Draft) -> Dice:
    """A breath weapon has CR + 1 dice, so its own dice keep their proportion to that."""
    pool = dice.pools[0]
    count = round(pool.count * (new.level + 1) / (old.level + 1))
    return Dice.of(min(max(count, 1), limits.DICE), pool.sides, dice.bonus)
