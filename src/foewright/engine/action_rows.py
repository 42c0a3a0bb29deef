"""An action and its effects as rows. `layout` fills in the places in other tables."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from foewright.core.combat.actions import TOUCH, Action, Effect, Target
from foewright.core.combat.fighter import NONE
from foewright.core.dice import Dice
from foewright.engine import codes
from foewright.engine.codes import ENDLESS
from foewright.engine.rows import NO_DICE, ActionRow, EffectRow

Tags = Callable[[Iterable[str]], int]

_ATTACKS = {None: codes.NO_ATTACK, "melee": codes.MELEE, "ranged": codes.RANGED}
_WHEN = {
    "hit": codes.ON_HIT,
    "miss": codes.ON_MISS,
    "critical": codes.ON_CRITICAL,
    "wound": codes.ON_WOUND,
    "saved": codes.ON_SAVE,
}
_AREAS = {"burst": codes.BURST, "cone": codes.CONE, "line": codes.LINE, "around": codes.AROUND}
_WHO = {"enemy": codes.ENEMY, "ally": codes.ALLY, "self": codes.SELF}
_ROUNDS = {None: 0b11, "even rounds": 0b01, "odd rounds": 0b10}
_SAVED_PERCENT = {None: 0, "none": 0, "half": 50, "full": 100}
#: A tag that nothing has, for an `only` whose own tags nothing in the fight has either.
NOTHING = "nothing at all"


def parts_of(action: Action) -> Iterator[list[Effect]]:
    """Each attack with its riders, once each time. What comes before any leads the first."""
    parts: list[list[Effect]] = [[]]
    for effect in action.effects:
        if effect.attack and any(each.attack for each in parts[-1]):
            parts.append([])
        parts[-1].append(effect)
    for part in parts:
        yield from [part] * max((each.times for each in part if each.attack), default=1)


def effect_row(
    action: Action, effect: Effect, part: Sequence[Effect], tags: Tags, saves: Sequence[str]
) -> EffectRow:
    is_rider = not effect.attack and any(each.attack for each in _before(effect, part))
    damage = effect.damage or NO_DICE
    shared = tags(action.tags) | _engine_tags(action, effect)
    shared |= tags([f"against {effect.against}"] if effect.against else [])
    return EffectRow(
        id=NONE,
        next_part=NONE,
        attack=_ATTACKS.get(effect.attack, codes.UNERRING),
        bonus=effect.bonus or 0,
        damages=effect.damage is not None,
        damage=damage,
        least=int(effect.damage is not None),
        mean=max(1.0, damage.mean) if effect.damage else 0.0,
        lowest=float(max(1, damage.lowest)),
        highest=float(max(1, damage.highest)),
        tags=shared | tags(effect.tags),
        half_tags=shared | tags(effect.half_as) if effect.half_as else 0,
        when=_WHEN.get(effect.when or "", codes.ON_HIT if is_rider else codes.ANYHOW),
        margin=effect.margin,
        chance=effect.chance,
        only=_required(effect.only, tags),
        unless=tags(effect.unless),
        up_to_level=float(ENDLESS if effect.up_to_level is None else effect.up_to_level),
        rounds_mask=_ROUNDS[effect.only_in],
        is_restricted=bool(effect.only_in) or effect.up_to_level is not None,
        on_self=effect.on_self,
        save=saves.index(effect.save) if effect.save else NONE,
        dc=effect.dc or 0,
        save_bonus=effect.save_bonus,
        uses_save=bool(effect.save or effect.on_save),
        saved_percent=_SAVED_PERCENT[effect.on_save],
        heals=effect.heal is not None,
        heal=effect.heal or NO_DICE,
        mean_heal=_mean(effect.heal or effect.temporary_hp),
        heals_reserve=effect.heals_reserve,
        shields=effect.temporary_hp is not None,
        temporary_hp=effect.temporary_hp or NO_DICE,
        condition=NONE,
        timed=effect.rounds is not None,
        rounds=effect.rounds or NO_DICE,
        mean_rounds=_mean(effect.rounds) or float(ENDLESS),
        ongoing=effect.ongoing or NO_DICE,
        mean_ongoing=_mean(effect.ongoing),
        remove=tags(effect.remove),
        push=effect.push,
        kills=effect.kills,
        summoning=NONE,
        restore=NONE,
        special=NONE,
        amount=effect.amount,
        worth=float(effect.worth),
        first_detail=0,
    )


def action_row(action: Action, effects: Sequence[EffectRow], tags: Tags) -> ActionRow:
    target = action.target
    attacks = sum(1 for each in effects if each.attack)
    own_tags = tags(action.tags)
    forbidden_by = (
        (codes.NO_ATTACKS if target.who == "enemy" else 0)
        | (codes.NO_SPELLS if own_tags & codes.SPELL_TAG else 0)
        | (codes.NO_FULL_ACTIONS if action.timing == "full" else 0)
        | (codes.NO_REACTIONS if action.timing == "reaction" else 0)
        | (codes.NO_MOVING if action.charge else 0)
    )
    conditions = (each.condition for each in effects if not each.on_self)
    return ActionRow(
        first_effect=effects[0].id,
        last_effect=effects[-1].id + 1,
        first_cost=0,
        last_cost=0,
        timing=codes.TIMINGS.index(action.timing),
        trigger=codes.TRIGGERS.index(action.trigger) if action.trigger else NONE,
        who=_WHO[target.who],
        range=_range(action),
        increment=target.increment,
        penalty=target.penalty,
        area=_AREAS.get(target.area or "", codes.NO_AREA),
        many=target.is_many,
        most=target.count or _fits_in(target),
        share=target.share,
        size=_size(target),
        spares_allies=target.spares_allies,
        counts_levels=target.levels is not None,
        levels=target.levels or NO_DICE,
        mean_levels=_mean(target.levels) or float(ENDLESS),
        melee=action.is_melee,
        charge=action.charge,
        provokes=action.provokes,
        caster_level=action.caster_level,
        tags=own_tags,
        requires=_required(action.requires, tags),
        forbidden_by=forbidden_by,
        attacks=attacks,
        routine=bool(attacks and not action.is_limited and not target.is_many),
        limited=action.is_limited,
        condition=next((each for each in conditions if each != NONE), NONE),
        priority=0,
        situation=codes.ALWAYS,
    )


def _before(effect: Effect, part: Sequence[Effect]) -> Iterator[Effect]:
    for each in part:
        if each is effect:
            return
        yield each


def _engine_tags(action: Action, effect: Effect) -> int:
    return (
        (codes.DAMAGE_TAG if effect.damage else 0)
        | (codes.AREA_TAG if action.target.area else 0)
        | (codes.MELEE_TAG if effect.attack == "melee" else 0)
        | (codes.RANGED_TAG if effect.attack == "ranged" else 0)
    )


def _required(names: Sequence[str], tags: Tags) -> int:
    return (tags(names) or tags([NOTHING])) if names else 0


def _mean(dice: Dice | None) -> float:
    return max(0.0, float(dice.mean)) if dice else 0.0


def _range(action: Action) -> int:
    target = action.target
    if target.area == "around":
        return target.radius or ENDLESS
    if target.range is None:
        return TOUCH if action.is_melee else ENDLESS
    return max(TOUCH, target.range)


def _size(target: Target) -> int:
    if target.area in ("cone", "line"):
        return target.range or ENDLESS
    return target.radius or (ENDLESS if target.area == "around" else TOUCH)


def _fits_in(target: Target) -> int:
    """House ruling: how many a shape can catch, with about 100 square feet for each creature."""
    size = min(_size(target), 1_000)
    if target.area == "line":
        return max(2, min(4, size // 30 + 1))
    if target.area == "cone":
        return max(2, size * size // 130)
    if target.area and target.who == "enemy":
        return max(2, size * size // 32)
    return ENDLESS if target.is_many else 1
