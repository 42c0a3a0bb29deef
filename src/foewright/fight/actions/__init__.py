"""What can be done in a fight. The commands and the API routes are made from these."""

from foewright.fight.actions.attacks import ATTACK
from foewright.fight.actions.changing import CHANGE
from foewright.fight.actions.conditions import CLEAR, CONDITION, SPEND
from foewright.fight.actions.declaring import FightCommand
from foewright.fight.actions.harm import DAMAGE, HEAL, MARK
from foewright.fight.actions.prompts import ANSWER, MORALE
from foewright.fight.actions.roster import END, JOIN, LEAVE
from foewright.fight.actions.turns import INITIATIVE, MOVE, NEXT, PLAY

ACTIONS: dict[str, FightCommand] = {
    each.name: each
    for each in (
        *(INITIATIVE, NEXT, PLAY, ATTACK, DAMAGE, HEAL, ANSWER, MORALE, CONDITION, CLEAR, SPEND),
        *(MOVE, CHANGE, MARK, JOIN, LEAVE, END),
    )
}
