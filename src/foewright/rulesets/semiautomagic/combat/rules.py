"""Attacks, Wounds, Kills, Possession and Dominate, in place of the steps of `engine.hooks`."""

from foewright.core.combat.fighter import DOWN, NONE, UP, Fighter
from foewright.engine.access import detail, die, fighter_at, resource_at, roll_damage, tell
from foewright.engine.codes import (
    ENDLESS,
    MELEE_TAG,
    NO_REACTIONS,
    RANGED_TAG,
    Event,
    Outcome,
    RollPurpose,
    game_tags,
)
from foewright.engine.conditions import end_conditions, impose, save_modifier
from foewright.engine.damage import deal_damage
from foewright.engine.protections import protection
from foewright.engine.rows import ActiveCondition, Battle, EffectRow
from foewright.engine.sides import settle
from foewright.rulesets.semiautomagic.combat.wounds import (
    DOMINATED,
    KILL,
    MORALE_PENALTY,
    NOTHING,
    domination,
    hit_outcome,
    possesses,
    wound_regenerates,
)
from foewright.rulesets.semiautomagic.tables import (
    BASE_DEFENSE_DC,
    COUNTERED,
    MINIMUM_BELOW,
    PER_SCALE,
    SAVES,
)

TAGS = (
    "against will",
    "dominate",
    "possessed",
    "hostless",
    "no healing",
    *COUNTERED.values(),
)
AT_WILL, DOMINATE, POSSESSED, UNHOSTED, NO_HEALING, NO_REGENERATION, NO_INVULNERABLE, NO_IMMUNE = (
    game_tags(len(TAGS))
)
RULE_CONDITIONS = ("Stunned", "Staggered", "morale penalty", "hostless")
STUNNED, STAGGERED, DEMORALIZED, WITHOUT_A_HOST = range(len(RULE_CONDITIONS))
#: What an attack adds to the DC to defend, besides 4 and its bonus.
DETAILS = ("defence_dc",)
WILL = SAVES.index("will")
#: The places of the rules in `tables.SPECIALS`.
POSSESS, DRAIN_ENDURANCE, DRAIN_SPIRIT, DRAIN_OTHER = range(4)


class SemiautomagicFighter(Fighter):
    """Its first resource is its defense rolls. Its `traits` are the sources of its Pain."""

    toughness: int
    min_toughness: int
    will: int
    min_will: int
    target: int
    defense: int
    #: What each wound takes off both Toughness numbers.
    wound_penalty: int
    reflex: int
    fortitude: int
    own_speed: int
    scale: int = 0
    regeneration: int = 0
    invulnerable: bool = False
    #: The scores that a Vulnerability can drain, and how much each has lost.
    endurance: int = 3
    spirit: int = 3
    other_score: int = 3
    lost_endurance: int = 0
    lost_spirit: int = 0
    lost_other: int = 0
    #: Its wounds, and those of them that Regeneration does not heal.
    wounds: int = 0
    lasting: int = 0
    #: The fighter that it possesses.
    host: int = NONE


def enter(battle: Battle, me: SemiautomagicFighter) -> None:
    me.wounds = me.lasting = me.lost_endurance = me.lost_spirit = me.lost_other = 0
    me.host, me.speed = NONE, me.own_speed


def wounds_of(me: SemiautomagicFighter) -> tuple[int, int, int]:
    """Wounds count up with no limit, so it has no full number."""
    return 0, me.wounds, 0


def set_wounds(me: SemiautomagicFighter, full: int, lost: int, reserve_lost: int) -> None:
    me.wounds = me.lasting = lost


def health(me: SemiautomagicFighter) -> int:
    return me.toughness - me.wounds


def health_lost(me: SemiautomagicFighter, reserve: bool) -> int:
    return 0 if reserve or me.tags & NO_HEALING else me.wounds


def start_of_turn(battle: Battle, me: SemiautomagicFighter) -> None:
    if me.host != NONE and not fighter_at(battle, me.host).tags & POSSESSED:
        _leave_host(battle, me)
    healed = min(me.regeneration, me.wounds - me.lasting)
    if healed > 0 and me.status == UP and not me.tags & (NO_HEALING | NO_REGENERATION):
        me.wounds -= healed


def hit_chance(battle: Battle, effect: EffectRow, foe: SemiautomagicFighter) -> float:
    needed = foe.will + (effect.tags & DOMINATE != 0) if effect.tags & AT_WILL else foe.target
    return _chance_of(needed - effect.bonus)


def _chance_of(face: int) -> float:
    """That a d6 shows this or more."""
    return min(max(7 - face, 0), 6) / 6


def expected_harm(effect: EffectRow, foe: SemiautomagicFighter, share: float, less: float) -> float:
    """In wounds. A Kill is worth all of the target's `health`, as any other defeat is."""
    if not share:
        return 0.0
    faces = effect.highest - effect.lowest + 1
    highest = effect.highest * max(1.0, share) - less
    kills = min(max(highest - foe.toughness + 1, 0.0), faces) / faces
    wounds = min(max(highest - foe.min_toughness + 1, 0.0), faces) / faces
    return kills if share < 1 else wounds + kills * max(1, foe.toughness - 1)


def strike(
    battle: Battle,
    me: SemiautomagicFighter,
    effect: EffectRow,
    foe: SemiautomagicFighter,
    bonus: int,
) -> Outcome:
    d6 = die(battle, 6, RollPurpose.ATTACK)
    if effect.tags & AT_WILL:
        if not _overcomes(battle, effect, foe, d6 + effect.bonus + battle.modifier):
            return Outcome.MISS
    else:
        battle.margin = d6 + bonus - _growth(battle, me) - foe.target + _growth(battle, foe)
        if battle.margin < 0:
            return Outcome.MISS
        dc = BASE_DEFENSE_DC + effect.bonus + me.attack_modifier + detail(battle, effect, 0)
        if _defends(battle, foe, effect.tags, dc):
            return Outcome.STOPPED
    if effect.damages:
        # A cat's damage can be below 0, and so can its Minimum Toughness.
        more = me.damage_modifier + PER_SCALE * _growth(battle, me)
        damage = roll_damage(battle, 1, effect.damage, more, -ENDLESS)
        deal_damage(battle, me, foe, damage, effect.tags, 0)
    return Outcome.HIT


def _defends(battle: Battle, me: SemiautomagicFighter, tags: int, dc: int) -> bool:
    """It spends no roll on an attack that it is Immune to."""
    defenses = resource_at(battle, me.first_resource)
    can_react = me.status == UP and me.loses_turn < 100 and not me.flags & NO_REACTIONS
    if not (defenses.left and can_react and _percent_taken(battle, me, tags)):
        return False
    defenses.left -= 1
    return die(battle, 6, RollPurpose.DEFENSE) + me.defense >= dc


def _overcomes(battle: Battle, effect: EffectRow, foe: SemiautomagicFighter, check: int) -> bool:
    """A check against Will. Dominate gives a morale penalty if it beats only Minimum Will."""
    change = save_modifier(battle, foe, WILL) - foe.lost_spirit
    if not effect.tags & DOMINATE:
        return possesses(check, foe.will + change)
    result = domination(check, foe.will + change, foe.min_will + change)
    if result == MORALE_PENALTY:
        impose(battle, foe, DEMORALIZED, ENDLESS)
    return result == DOMINATED


def _percent_taken(battle: Battle, who: SemiautomagicFighter, tags: int) -> int:
    """0 if it is Immune, and below 100 if it is Invulnerable. Exposure can counter either."""
    return protection(battle, who, tags | who.tags & (NO_INVULNERABLE | NO_IMMUNE))[0]


def protected(battle: Battle, who: SemiautomagicFighter, damage: int, tags: int) -> int:
    """What damage comes to against its Toughness: `NOTHING`, `WOUND` or `KILL`."""
    if not damage and not tags & (MELEE_TAG | RANGED_TAG):  # a save has stopped all of it
        return NOTHING
    percent = _percent_taken(battle, who, tags)
    damage = damage * max(100, percent) // 100 - protection(battle, who, tags)[1]
    body = who if who.host == NONE else fighter_at(battle, who.host)
    wounds = who.wounds if who.host == NONE else who.wounds + body.wounds
    worn = wounds * who.wound_penalty + body.lost_endurance
    return hit_outcome(
        damage, body.toughness - worn, body.min_toughness - worn, percent == 0, percent < 100
    )


def harm(battle: Battle, who: SemiautomagicFighter, damage: int, tags: int) -> None:
    """`damage` is what `protected` made of it. A Kill falls on a possessor's host."""
    if damage != NOTHING:
        resisted = _percent_taken(battle, who, tags) < 100
        who.wounds += 1
        who.lasting += not wound_regenerates(who.regeneration > 0, who.invulnerable, resisted)
    if damage >= KILL and who.host != NONE:
        host = fighter_at(battle, who.host)
        host.wounds, host.status = host.wounds + 1, DOWN
        tell(battle, Event.CHANGED, host.id, 0, 0)
        end_conditions(battle, host, 0, POSSESSED)
        _leave_host(battle, who)
        impose(battle, who, STUNNED, 1)
    elif damage >= KILL and who.status == UP:
        who.status = DOWN
    if tags & who.traits and who.status == UP:
        impose(battle, who, STAGGERED, 1)


def lose(battle: Battle, who: SemiautomagicFighter, amount: int) -> None:
    """Harm that is not weighed against Toughness is counted in wounds."""
    who.wounds += amount


def heal(battle: Battle, who: SemiautomagicFighter, amount: int, reserve: bool) -> None:
    """House ruling: healing any wound stands up one that is dying."""
    healed = min(amount, health_lost(who, reserve))
    who.wounds -= healed
    who.lasting = min(who.lasting, who.wounds)
    if healed:
        who.status = UP


def _save_bonus(who: SemiautomagicFighter, save: int) -> int:
    """House ruling: a roll of Will adds what its Will is above an unskilled 6."""
    return (who.reflex, who.fortitude, who.will - MINIMUM_BELOW)[save]


def saves(battle: Battle, who: SemiautomagicFighter, save: int, dc: int, bonus: int) -> bool:
    return die(battle, 6, RollPurpose.SAVE) + _save_bonus(who, save) + bonus >= dc


def save_chance(who: SemiautomagicFighter, save: int, dc: int, bonus: int) -> float:
    return _chance_of(dc - _save_bonus(who, save) - bonus)


def special(
    battle: Battle, me: SemiautomagicFighter, effect: EffectRow, who: SemiautomagicFighter
) -> None:
    if effect.special != POSSESS:
        _drain(battle, who, effect.special)
    elif who.tags & POSSESSED:
        me.host, me.speed, me.position = who.id, max(me.own_speed, who.speed), who.position
        end_conditions(battle, me, 0, UNHOSTED)


def _growth(battle: Battle, me: SemiautomagicFighter) -> int:
    """The steps of scale that it gains from a larger host."""
    return 0 if me.host == NONE else int(max(0, fighter_at(battle, me.host).scale - me.scale))


def _leave_host(battle: Battle, me: SemiautomagicFighter) -> None:
    me.host, me.speed = NONE, me.own_speed
    impose(battle, me, WITHOUT_A_HOST, ENDLESS)


def special_condition(
    battle: Battle, me: SemiautomagicFighter, rule: int, active: ActiveCondition
) -> int:
    _drain(battle, me, rule)
    return 0


def _drain(battle: Battle, me: SemiautomagicFighter, rule: int) -> None:
    """One point of ability damage. House ruling: with a score at 0 it is out of the fight."""
    if me.status != UP:
        return
    me.lost_endurance += rule == DRAIN_ENDURANCE
    me.lost_spirit += rule == DRAIN_SPIRIT
    me.lost_other += rule == DRAIN_OTHER
    lost = (0, me.lost_endurance, me.lost_spirit, me.lost_other)[rule]
    if lost >= (1, me.endurance, me.spirit, me.other_score)[rule]:
        me.status = DOWN
        settle(battle, me)
