"""What a fighter's protections, and those of its conditions, make of an effect's tags."""

from foewright.core.combat.fighter import Fighter
from foewright.engine.access import ATTACKS_ONLY, active_at, condition_at, protection_at
from foewright.engine.codes import PROTECTS
from foewright.engine.rows import Battle


def own_protection(battle: Battle, first: int, last: int, tags: int) -> tuple[int, int, int]:
    """The percent taken, what then comes off, and the bonus to saves, by these protection rows."""
    percent, less, save = 100, 0, 0
    for index in range(first, last):
        row = protection_at(battle, index)
        if tags & row.against and not tags & row.unless:
            percent = percent * row.percent // 100
            less = max(less, row.less)
            save += row.save
    return percent, less, save


def protection(battle: Battle, who: Fighter, tags: int) -> tuple[int, int, int]:
    """The same three numbers for a fighter, with what its conditions add."""
    percent, less, save = own_protection(battle, who.first_protection, who.last_protection, tags)
    if not ATTACKS_ONLY and who.flags & PROTECTS:
        for place in range(who.conditions):
            row = condition_at(battle, active_at(battle, who.first_condition + place).condition)
            more = own_protection(battle, row.first_protection, row.last_protection, tags)
            percent, less, save = percent * more[0] // 100, max(less, more[1]), save + more[2]
    return percent, less, save


def after_protections(battle: Battle, who: Fighter, damage: int, tags: int) -> int:
    percent, less, _ = protection(battle, who, tags)
    return max(0, damage * percent // 100 - less)
