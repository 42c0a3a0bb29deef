"""A fighter's `Wear` as the cells that `engine/wear.py` reads and writes."""

from collections.abc import Sequence

from foewright.core.combat.combatant import Combatant
from foewright.core.combat.fighter import Fighter
from foewright.core.combat.wear import Wear, outlasts_fight
from foewright.engine.wear import FIRST_SPENT


class Packing:
    """For one combatant. `injuries` names the lasting conditions, in the order of their cells."""

    def __init__(self, combatant: Combatant[Fighter], injuries: Sequence[str]) -> None:
        self.resources, self.injuries = combatant.all_resources(), injuries
        self.width = FIRST_SPENT + len(self.resources) + len(injuries)

    def cells(self, wear: Wear) -> list[int]:
        spent = (wear.spent.get(each.name, 0) for each in self.resources)
        injuries = (wear.injuries.get(name, 0) for name in self.injuries)
        return [wear.status, wear.full, wear.lost, wear.reserve_lost, *spent, *injuries]

    def wear(self, cells: Sequence[int]) -> Wear:
        status, full, lost, reserve_lost = cells[:FIRST_SPENT]
        spent = zip(self.resources, cells[FIRST_SPENT:], strict=False)
        injuries = zip(self.injuries, cells[FIRST_SPENT + len(self.resources) :], strict=True)
        return Wear(
            status=status,
            full=full,
            lost=lost,
            reserve_lost=reserve_lost,
            spent={each.name: used for each, used in spent if used and outlasts_fight(each)},
            injuries={name: stacks for name, stacks in injuries if stacks},
        )
