"""What an action is worth, in points of health. These are tactics, and so house rulings."""

from foewright.core.combat.fighter import DOWN, NONE, Fighter
from foewright.engine.access import (
    ATTACKS_ONLY,
    action_at,
    active_at,
    condition_at,
    effect_at,
    fighter_at,
    forecast_at,
    side_at,
)
from foewright.engine.codes import (
    DAMAGE_TAG,
    DEFEATED,
    ENDS_ON_ATTACKING,
    ENDS_ON_DAMAGE,
    ENDS_WITH_LAST_ALLY,
    KILLS,
    ON_CRITICAL,
    ON_MISS,
    ON_SAVE,
    STACKS,
    UNERRING,
)
from foewright.engine.conditions import place_of
from foewright.engine.hooks import (
    expected_harm,
    health,
    health_lost,
    hit_chance,
    resist_chance,
    save_chance,
)
from foewright.engine.protections import own_protection
from foewright.engine.rows import ActionRow, Battle, EffectRow, Forecast
from foewright.engine.targets import suits

#: A creature plans for this many rounds, since few fights leave it more.
HORIZON = 3.0
#: Added to a score, these put an action ahead of every one that lacks them.
PRIORITY, COSTS_NO_ACTION = 1e9, 1e7
#: Hindering a foe is worth at most this share of felling it.
_HINDERING = 0.75
#: Forecasts are kept in a table of this size, so memory does not grow with pairs of creatures.
FORECASTS = 4096
_MOST_KINDS = 4099


def forecast(battle: Battle, index: int, foe: Fighter) -> Forecast:
    """From numbers that no fight changes, so it is the same whenever it is first asked for."""
    key = index * _MOST_KINDS + foe.kind + 1
    found = forecast_at(battle, (index * 61 + foe.kind) % FORECASTS)
    if found.key != key:
        found.key = key
        _work_out(battle, index, foe, found)
    return found


def _work_out(battle: Battle, index: int, foe: Fighter, found: Forecast) -> None:
    action = action_at(battle, index)
    found.damage = found.control = found.removal = 0.0
    passes = 1.0
    if action.caster_level and foe.magic_resistance:
        passes -= resist_chance(action, foe)
    hits, saves = 1.0, 0.0
    for place in range(action.first_effect, action.last_effect):
        effect = effect_at(battle, place)
        tags = effect.tags & ~DAMAGE_TAG
        percent, _, bonus = own_protection(battle, foe.first_protection, foe.last_protection, tags)
        if effect.attack:
            hits = 1.0 if effect.attack == UNERRING else hit_chance(battle, effect, foe)
            hits *= (foe.level <= effect.up_to_level) * (1.0 if effect.rounds_mask == 3 else 0.5)
        # Whether the first effect suits the target is asked each turn, as conditions can change it.
        is_unsuited = foe.traits & effect.unless or (effect.only and not foe.traits & effect.only)
        if effect.on_self or (place > action.first_effect and is_unsuited):
            continue
        chance = passes * effect.chance / 100 * _chance_due(effect, hits, saves)
        if not ATTACKS_ONLY and effect.save != NONE:
            saves = save_chance(foe, effect.save, effect.dc, effect.save_bonus + bonus)
        fails = 1.0 - saves * effect.uses_save
        if effect.damages:
            share = 1.0 if effect.attack else fails + (1 - fails) * effect.saved_percent / 100
            found.damage += chance * share * _mean_harm(battle, effect, foe)
        if not ATTACKS_ONLY and percent and foe.level <= effect.up_to_level:
            _forecast_rest(battle, effect, foe, chance * fails, found)


def _chance_due(effect: EffectRow, hits: float, saves: float) -> float:
    if effect.when == ON_MISS:
        return 1 - hits
    if effect.when == ON_CRITICAL:
        return min(hits, 0.05)
    if effect.when == ON_SAVE:
        return hits * saves
    return max(0.0, hits - effect.margin / 20)


def _mean_harm(battle: Battle, effect: EffectRow, foe: Fighter) -> float:
    first, last = foe.first_protection, foe.last_protection
    percent, less, _ = own_protection(battle, first, last, effect.tags)
    if not effect.half_tags:
        return expected_harm(effect, foe, percent / 100, float(less))
    other, other_less, _ = own_protection(battle, first, last, effect.half_tags)
    harm = expected_harm(effect, foe, percent / 200, float(less))
    return harm + expected_harm(effect, foe, other / 200, float(other_less))


def _forecast_rest(
    battle: Battle, effect: EffectRow, foe: Fighter, chance: float, found: Forecast
) -> None:
    """A condition is worth the target's own harm that it prevents, and any damage that it deals."""
    found.damage += chance * effect.worth
    removes = effect.kills
    if effect.condition != NONE:
        row = condition_at(battle, effect.condition)
        if own_protection(battle, foe.first_protection, foe.last_protection, row.tags)[0]:
            rounds = min(effect.mean_rounds, 1.5 if row.flags & ENDS_ON_DAMAGE else HORIZON)
            ongoing = max(effect.mean_ongoing, row.mean_ongoing) / row.every
            is_lasting = row.flags & DEFEATED != 0 and effect.mean_rounds >= HORIZON
            removes = removes or is_lasting or row.flags & KILLS != 0
            if not removes:
                found.control += chance * rounds * (row.burden * foe.threat + ongoing)
    if removes:
        found.removal += (1 - found.removal) * chance


def against_enemy(battle: Battle, index: int, foe: Fighter) -> float:
    action = action_at(battle, index)
    expected = forecast(battle, index, foe)
    if ATTACKS_ONLY:
        return expected.damage
    if not suits(effect_at(battle, action.first_effect), foe):
        return 0.0
    left = float(health(foe))
    # Damage past what the target has left is wasted, but a routine's later attacks move on.
    score = (
        expected.damage if action.routine else min(expected.damage, left * max(1, action.attacks))
    )
    harm_spared = HORIZON * foe.threat / 2
    if not action.routine and expected.damage >= left:
        score = max(score, harm_spared)
    if expected.removal and _would_last(battle, foe, action.condition):
        score += expected.removal * max(left - min(score, left), harm_spared)
    if expected.control and foe.loses_turn < 100 and _would_gain(battle, foe, action.condition):
        score += min(expected.control, _HINDERING * max(left, harm_spared))
    return score


def _would_last(battle: Battle, who: Fighter, condition: int) -> bool:
    if condition == NONE or side_at(battle, who.side).standing > 1:
        return True
    return not condition_at(battle, condition).flags & ENDS_WITH_LAST_ALLY


def _would_gain(battle: Battle, who: Fighter, condition: int) -> bool:
    if condition == NONE or not who.conditions:
        return True
    row = condition_at(battle, condition)
    return row.again == STACKS or row.worsens_to != NONE or place_of(battle, who, condition) == NONE


def for_ally(battle: Battle, me: Fighter, action: ActionRow, who: Fighter) -> float:
    """What healing restores, and what a blessing or a summoning adds over the rounds to come."""
    score = 0.0
    is_down = who.status == DOWN
    for index in range(action.first_effect, action.last_effect):
        effect = effect_at(battle, index)
        if not suits(effect, who):
            continue
        rounds, chance = min(effect.mean_rounds, HORIZON), effect.chance / 100
        if effect.heals:
            lost = health_lost(who, effect.heals_reserve)
            restored = min(effect.mean_heal, float(lost))
            if is_down:
                score += 0.0 if effect.heals_reserve else restored + 2 * who.threat
            else:
                score += restored if lost >= health(who) else restored / 4
        if is_down:
            continue
        if effect.shields and not who.temporary_hp:
            score += effect.mean_heal / 2
        if effect.condition != NONE and place_of(battle, who, effect.condition) == NONE:
            score += blessing(battle, effect, who)
        if effect.remove & who.tags:
            score += chance * _relief(battle, who, effect.remove)
        if effect.summoning != NONE:
            score += chance * _reinforcement(battle, me, effect.summoning) * max(1.0, rounds - 1)
        score += effect.worth
    return score


def blessing(battle: Battle, effect: EffectRow, who: Fighter) -> float:
    """What the effect's condition is worth to an ally that does not have it yet."""
    row, rounds = condition_at(battle, effect.condition), min(effect.mean_rounds, HORIZON)
    # The round spent on it is part of its time, and some blessings end at the next attack.
    useful = 0.5 if row.flags & ENDS_ON_ATTACKING else max(rounds - 0.5, min(rounds, 1.0))
    return useful * (row.heals - row.burden * who.threat)


def _relief(battle: Battle, who: Fighter, tags: int) -> float:
    score = 0.0
    for place in range(who.conditions):
        active = active_at(battle, who.first_condition + place)
        row = condition_at(battle, active.condition)
        if row.tags & tags:
            rounds = min(float(active.until - battle.round), HORIZON)
            score += rounds * (row.burden * who.threat + active.mean_ongoing / row.every)
    return score


def _reinforcement(battle: Battle, me: Fighter, summoning: int) -> float:
    threat = 0.0
    for index in range(battle.size):
        who = fighter_at(battle, index)
        if who.summoner == me.id and who.summoning == summoning and not who.listed:
            threat += who.threat
    return threat
