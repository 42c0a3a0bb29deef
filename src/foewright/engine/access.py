"""How a step reaches a battle's tables, its dice and its log.

The simulator has dice of its own and no log (`simulation/intrinsics.py`), so a step must
never touch a battle's tables or its `driver` directly.
"""

from typing import Any

from foewright.core.combat.fighter import Losses
from foewright.core.dice import Dice
from foewright.engine.codes import Due, Event, RollPurpose
from foewright.engine.rows import (
    ActionRow,
    ActiveCondition,
    Battle,
    Cell,
    ConditionRow,
    CostRow,
    EffectRow,
    Forecast,
    ProtectionRow,
    ResourceRow,
    Side,
    Waiting,
)

#: True in the simulator's lean variant, for fights with nothing but attacks: no conditions,
#: protections, resources, distance or reactions. The compiler then drops the code that it guards.
ATTACKS_ONLY = False


def fighter_at(battle: Battle, index: int) -> Any:
    """The game's own subclass of `Fighter`."""
    return battle.fighters[index]


def action_at(battle: Battle, index: int) -> ActionRow:
    return battle.actions[index]


def effect_at(battle: Battle, index: int) -> EffectRow:
    return battle.effects[index]


def condition_at(battle: Battle, index: int) -> ConditionRow:
    return battle.conditions[index]


def protection_at(battle: Battle, index: int) -> ProtectionRow:
    return battle.protections[index]


def cost_at(battle: Battle, index: int) -> CostRow:
    return battle.costs[index]


def chart_at(battle: Battle, index: int) -> Cell:
    return battle.chart[index]


def carried_at(battle: Battle, index: int) -> Cell:
    return battle.carried[index]


def resource_at(battle: Battle, index: int) -> ResourceRow:
    return battle.resources[index]


def side_at(battle: Battle, index: int) -> Side:
    return battle.sides[index]


def active_at(battle: Battle, index: int) -> ActiveCondition:
    return battle.active[index]


def roster_at(battle: Battle, index: int) -> Cell:
    return battle.roster[index]


def target_at(battle: Battle, index: int) -> Cell:
    return battle.targets[index]


def waiting_at(battle: Battle, index: int) -> Waiting:
    return battle.stack[index]


def forecast_at(battle: Battle, index: int) -> Forecast:
    return battle.forecasts[index]


def detail(battle: Battle, effect: EffectRow, which: int) -> int:
    """One of an effect's `details`, by its place in the game's `Combat.details`."""
    return chart_at(battle, effect.first_detail + which).value


def pick(battle: Battle, count: int) -> int:
    """A number from 0 to `count` - 1, for a choice that no die at the table stands for."""
    return battle.driver.dice.pick(count)


def draw_lot(battle: Battle) -> int:
    """Breaks a tie in initiative. At the table a tie stays in the order of the encounter."""
    return battle.driver.dice.draw_lot()


def die(battle: Battle, sides: int, purpose: RollPurpose) -> int:
    return battle.driver.dice.die(sides, purpose)


def roll(battle: Battle, dice: Dice, purpose: RollPurpose) -> int:
    """The total of `dice`, which must be a field of a row."""
    return battle.driver.dice.roll(dice, purpose)


def roll_damage(battle: Battle, times: int, dice: Dice, plus: int, least: int) -> int:
    """The sum of so many rolls, `plus` once, and at least `least`. A miss is 0 times, and 0."""
    return battle.driver.dice.roll_damage(times, dice, plus, least)


def tell(battle: Battle, event: Event, who: int, first: int, second: int) -> None:
    """Report what has happened to the fighter `who`. The simulator compiles this to nothing."""
    battle.driver.tell(event, who, first, second)


def tell_morale(battle: Battle, leader: int, losses: Losses, roll: int, modifier: int) -> None:
    battle.driver.tell_morale(leader, losses, roll, modifier)


def waits(battle: Battle, due: Due, who: int, first: int, second: int) -> bool:
    """Whether the driver will run this step later, once the GM has answered. Never, compiled."""
    return battle.driver.waits(due, who, first, second)


def is_read_out(battle: Battle, me: int, action: int, effect: int, who: int) -> bool:
    """Whether the target's player keeps its numbers, so that the driver has dealt with this part
    of the action by reading it out. Never, compiled."""
    return battle.driver.read_out(me, action, effect, who)
