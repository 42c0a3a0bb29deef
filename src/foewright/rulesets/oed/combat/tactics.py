"""When a creature that the simulator plays passes over an action. None of this binds the GM."""

from foewright.core.combat.actions import TOUCH
from foewright.core.combat.fighter import NONE
from foewright.engine.access import detail, die, effect_at, side_at
from foewright.engine.codes import ENDLESS, ENEMY, RollPurpose
from foewright.engine.rows import ActionRow, Battle
from foewright.engine.sides import listed_at
from foewright.rulesets.oed.combat.fighter import (
    BACKSTAB,
    BREATH,
    DETECTS,
    DRONING,
    IS_BLINDED,
    IS_HIDDEN,
    MAGIC,
    METAL,
    MISSILE,
    OPENER,
    UNSEEN,
    OedFighter,
)

BREATHES_ON = 7
DRONES_IN_6 = 2
#: House ruling: one that fights better in melee shoots for this many rounds at most.
OPENING_ROUNDS = 2


def declines(battle: Battle, me: OedFighter, action: ActionRow) -> bool:
    if me.ruined:
        weapon = detail(battle, effect_at(battle, action.first_effect), METAL)
        if weapon and me.ruined >> weapon & 1:
            return True
    if (
        me.is_simplified
        and battle.round == 1
        and (action.melee or action.tags & (BREATH | DRONING))
    ):
        return True
    if action.tags & OPENER:
        return battle.round > 1
    if action.tags & BREATH:
        return me.breath_roll < BREATHES_ON
    if action.tags & DRONING:
        return die(battle, 6, RollPurpose.CHANCE) > DRONES_IN_6
    if action.tags & BACKSTAB:
        surprises = battle.round == 1 and battle.surprised == 1 - me.side
        return not (surprises or me.tags & (IS_HIDDEN | UNSEEN))
    if action.priority:
        return False
    if action.tags & MISSILE:
        return _holds_fire(battle, me)
    if action.tags & DETECTS:
        return not _faces_the_unseen(battle, me)
    # House ruling: a ward or a blessing is cast as the fight opens, or not at all.
    is_ward = action.tags & MAGIC and action.who != ENEMY and action.condition != NONE
    return bool(is_ward) and battle.round > 1


def _holds_fire(battle: Battle, me: OedFighter) -> bool:
    if me.tags & IS_BLINDED:
        return True
    if not me.has_melee or battle.nearest == ENDLESS:
        return False
    if not battle.positions:
        return battle.round > 1
    return battle.nearest <= TOUCH or (battle.round > OPENING_ROUNDS and me.speed > 0)


def _faces_the_unseen(battle: Battle, me: OedFighter) -> bool:
    side, unseen = side_at(battle, 1 - me.side), 0
    for slot in range(side.listed):
        unseen |= listed_at(battle, side, slot).tags & UNSEEN
    return unseen != 0
