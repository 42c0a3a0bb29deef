"""One attack, from its d20 to its injury. These steps are compiled."""

from foewright.core.combat.fighter import NONE
from foewright.engine.access import ATTACKS_ONLY, active_at, detail, die, roll_damage, tell
from foewright.engine.codes import HELPLESS, MELEE, Event, Outcome, RollPurpose
from foewright.engine.conditions import place_of
from foewright.engine.damage import deal_damage
from foewright.engine.protections import protection
from foewright.engine.rows import Battle, EffectRow
from foewright.rulesets.adnd2e.combat.hits import (
    CRITICAL,
    HIT,
    MISS,
    TRIPLING_SEVERITY,
    attack_outcome,
    damage_multiplier,
)
from foewright.rulesets.adnd2e.combat.injuries import (
    TRIPLES,
    end_if_present,
    injure,
    injury_at,
    is_charted,
    is_gulped,
    roll_location,
    roll_severity,
    swallow,
)
from foewright.rulesets.adnd2e.combat.state import (
    CANNOT_USE_LIMB,
    EXTRA_DICE,
    FLAT,
    HITS_AN_IMAGE,
    HURT_LIMB,
    LARGE_BONUS,
    LARGE_DICE,
    LARGE_SIDES,
    LIMB,
    MIRRORED,
    STONESKIN,
    SWALLOWED,
    THAC0,
    USELESS_LIMB,
    WARD,
    Adnd2eFighter,
)

_LARGE = 3
_AC_INSIDE = 9


def hit_chance(battle: Battle, effect: EffectRow, foe: Adnd2eFighter) -> float:
    needed = detail(battle, effect, THAC0) - foe.ac - effect.bonus
    return (21 - min(max(needed, 2), 20)) / 20


def strike(
    battle: Battle, me: Adnd2eFighter, effect: EffectRow, foe: Adnd2eFighter, bonus: int
) -> Outcome:
    ac, plus = foe.ac, 0
    if not ATTACKS_ONLY:
        plus = me.damage_modifier
        if foe.tags & WARD:
            ac = min(ac, foe.ward_ac)
        if me.conditions:
            limb = detail(battle, effect, LIMB) - 1
            if limb != NONE and place_of(battle, me, USELESS_LIMB + limb) != NONE:
                tell(battle, Event.NOTE, me.id, CANNOT_USE_LIMB, limb)
                return Outcome.MISS
            place = NONE if limb == NONE else place_of(battle, me, HURT_LIMB + limb)
            if place != NONE:
                bonus -= 2 * active_at(battle, me.first_condition + place).stacks
            place = place_of(battle, me, SWALLOWED)
            if place != NONE:
                inside = active_at(battle, me.first_condition + place)
                if inside.source != foe.id and inside.source != NONE:
                    return Outcome.MISS
                ac, plus = _AC_INSIDE, plus - (battle.round - inside.since)
    d20, thac0 = die(battle, 20, RollPurpose.ATTACK), detail(battle, effect, THAC0)
    outcome = attack_outcome(d20, bonus, thac0, ac)
    if not ATTACKS_ONLY:
        battle.margin = d20 + bonus - (thac0 - ac)
        if foe.flags & HELPLESS and effect.attack == MELEE:
            outcome = max(outcome, HIT)
        if foe.conditions and _is_absorbed(battle, foe, outcome != MISS):
            return Outcome.STOPPED
    if outcome == MISS:
        return Outcome.MISS
    foe.jolted_in = battle.round
    if outcome == CRITICAL and foe.criticals and effect.damages and can_hurt(battle, effect, foe):
        _critical_hit(battle, me, effect, foe, plus)
        return Outcome.CRITICAL
    _deal(battle, me, effect, foe, 1 + detail(battle, effect, EXTRA_DICE), plus)
    return Outcome.HIT


def can_hurt(battle: Battle, effect: EffectRow, foe: Adnd2eFighter) -> bool:
    return ATTACKS_ONLY or protection(battle, foe, effect.tags)[0] > 0


def _is_absorbed(battle: Battle, foe: Adnd2eFighter, hits: bool) -> bool:
    """A hit may strike a mirror image instead. Any other attack, even a miss, uses up a skin."""
    has_images = foe.images > 0 and place_of(battle, foe, MIRRORED) != NONE
    if hits and has_images and die(battle, foe.images + 1, RollPurpose.CHANCE) > 1:
        foe.images -= 1
        tell(battle, Event.NOTE, foe.id, HITS_AN_IMAGE, foe.images)
        if not foe.images:
            end_if_present(battle, foe, MIRRORED)
        return True
    return use_skin(battle, foe) and hits


def use_skin(battle: Battle, who: Adnd2eFighter) -> bool:
    if not who.skins or place_of(battle, who, STONESKIN) == NONE:
        return False
    who.skins -= 1
    if not who.skins:
        end_if_present(battle, who, STONESKIN)
    return True


def _critical_hit(
    battle: Battle, me: Adnd2eFighter, effect: EffectRow, foe: Adnd2eFighter, plus: int
) -> None:
    charted = is_charted(battle, effect, foe)
    severity = roll_severity(battle, effect, foe) if charted else 0
    injures = not ATTACKS_ONLY and foe.injuries
    location = injury = 0
    if not ATTACKS_ONLY and injures and charted:
        location = roll_location(battle, effect, foe)
        injury = injury_at(battle, effect, foe, location, severity)
    counts_as = TRIPLING_SEVERITY if injury & TRIPLES else severity
    times = damage_multiplier(CRITICAL, counts_as, 1 + detail(battle, effect, EXTRA_DICE))
    _deal(battle, me, effect, foe, times, plus)
    if ATTACKS_ONLY or not injures:
        return
    if charted:
        injure(battle, me, foe, location, severity, injury)
    elif is_gulped(battle, effect, foe):
        swallow(battle, me, foe)


def _deal(
    battle: Battle, me: Adnd2eFighter, effect: EffectRow, foe: Adnd2eFighter, times: int, plus: int
) -> None:
    """The dice count `times`, and flat bonuses once. Many weapons have other dice for the large."""
    count = detail(battle, effect, LARGE_DICE) if foe.size >= _LARGE else 0
    if count:
        plus += detail(battle, effect, LARGE_BONUS)
        for _ in range(count * times):
            plus += die(battle, detail(battle, effect, LARGE_SIDES), RollPurpose.DAMAGE)
        damage = roll_damage(battle, 1, me.no_dice, plus, 1)
    else:
        plus -= (times - 1) * detail(battle, effect, FLAT)
        damage = roll_damage(battle, times, effect.damage, plus * effect.least, effect.least)
    deal_damage(battle, me, foe, damage, effect.tags, effect.half_tags)
