"""Grenades, and other weapons that explode."""

from foewright.core.combat.actions import TOUCH, Action, Target
from foewright.core.combat.combatant import CONSUMABLE
from foewright.rulesets.starfinder.build.phrases.attacks import Explosion
from foewright.rulesets.starfinder.creature import Strike

#: How many range increments a shot and a throw can cover.
SHOT, _THROWN = 10, 5
_GRENADE_INCREMENT, _GRENADES_ISSUED = 20, 2


def explosion_action(strike: Strike, blast: Explosion, unmodelled: list[str]) -> Action | None:
    """House ruling: it lands where it is aimed."""
    if not blast.effects:
        unmodelled.append(strike.name)
        return None
    unmodelled += [f"{strike.name}: {each}" for each in blast.unread]
    weapon = strike.weapon
    radius = blast.radius or (weapon.radius if weapon else None) or TOUCH
    increment = (weapon.range if weapon else None) or _GRENADE_INCREMENT
    reach = increment * (_THROWN if blast.is_thrown else SHOT)
    return Action(
        name=strike.name,
        target=Target(area="burst", radius=radius, range=reach),
        effects=blast.effects,
        uses=(blast.carried or _GRENADES_ISSUED) if blast.is_thrown else 0,
        tags=(CONSUMABLE,) if blast.is_thrown else (),
        provokes=True,
    )
