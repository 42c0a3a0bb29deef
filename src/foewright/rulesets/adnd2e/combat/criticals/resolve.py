"""Rolls the location, severity, save and durations of a critical hit."""

from collections.abc import Sequence
from typing import NamedTuple

from foewright.core.dice import Dice
from foewright.core.errors import InputError
from foewright.core.roller import Roller
from foewright.rulesets.adnd2e.combat import hits
from foewright.rulesets.adnd2e.combat.criticals.blow import BlowProfile, Style
from foewright.rulesets.adnd2e.combat.criticals.effects import CriticalEffect, Duration, EffectKind
from foewright.rulesets.adnd2e.combat.criticals.injury import effects_on, severity_against
from foewright.rulesets.adnd2e.combat.criticals.location import (
    LOCATION_DICE,
    HitPart,
    called_spot,
    location_chart_for,
    parts_by_face,
)
from foewright.rulesets.adnd2e.creature import Anatomy

_STYLE_EFFECTS = {
    Style.PUMMEL: CriticalEffect(
        EffectKind.UNCONSCIOUS, duration=Duration(Dice.of(3, 10), "round")
    ),
    Style.WRESTLE: CriticalEffect(EffectKind.HELD),
    Style.SWALLOW: CriticalEffect(EffectKind.SWALLOWED),
}
_NO_SAVE = (EffectKind.TRIPLE, EffectKind.HELD, EffectKind.SWALLOWED)


class CriticalRolls(NamedTuple):
    """Dice that the GM rolled at the table. Lists are used in order; the rest is rolled here."""

    location: Sequence[int] = ()
    limb: int | None = None
    severity: int | None = None
    save: int | None = None
    durations: Sequence[int] = ()


class CriticalHit(NamedTuple):
    """A critical hit, resolved.

    `multiplier` is for the damage dice. Without a chart there is no `spot` or `severity`, and
    `no_chart` may say why. `saved` is `None` if no save was rolled. `effects` are what the target
    suffers, and `avoided` what its save spared it.
    """

    multiplier: int
    effects: tuple[CriticalEffect, ...] = ()
    spot: HitPart | None = None
    severity: int | None = None
    saved: bool | None = None
    avoided: tuple[CriticalEffect, ...] = ()
    no_chart: str = ""

    @property
    def allows_save(self) -> bool:
        return any(effect.kind not in _NO_SAVE for effect in self.effects)


_ALL_ROLLED = CriticalRolls()


def resolve(
    blow: BlowProfile,
    target: Anatomy,
    save: int | None,
    roller: Roller,
    real: CriticalRolls = _ALL_ROLLED,
) -> CriticalHit:
    """Resolve a critical hit. `save` is the target's save vs. death, or `None` to roll none."""
    critical = without_chart(blow, target)
    if critical is None:
        spot = _roll_spot(blow, target, roller, real)
        rolled = roller.roll("Severity", blow.severity_dice(target), real.severity, "severity_roll")
        critical = on_chart(blow, target, spot, rolled)
    if save is not None and critical.allows_save:
        saved = roller.roll("Save vs. death", Dice.of(1, 20), real.save, "save_roll") >= save
        critical = after_save(critical, saved)
    return critical._replace(effects=_with_durations(critical.effects, roller, real.durations))


def without_chart(blow: BlowProfile, target: Anatomy) -> CriticalHit | None:
    """The result of a hit that uses no chart, such as a pummel; `None` if it uses one."""
    doubled = hits.damage_multiplier(hits.CRITICAL, 0, blow.multiplier)
    reason = blow.why_no_chart(target)
    if blow.style and not (reason and blow.style is Style.PUMMEL):
        return CriticalHit(doubled, (_STYLE_EFFECTS[blow.style],))
    return CriticalHit(doubled, no_chart=reason) if reason else None


def on_chart(blow: BlowProfile, target: Anatomy, spot: HitPart, rolled: int) -> CriticalHit:
    """The result for a spot and a severity roll, before the save."""
    severity = severity_against(target, rolled)
    effects = effects_on(target, blow.type_against(target), spot, severity)
    triple = CriticalEffect(EffectKind.TRIPLE)
    counts_as = hits.TRIPLING_SEVERITY if triple in effects else severity
    multiplier = hits.damage_multiplier(hits.CRITICAL, counts_as, blow.multiplier)
    return CriticalHit(multiplier, tuple(e for e in effects if e != triple), spot, severity)


def after_save(critical: CriticalHit, saved: bool) -> CriticalHit:
    """A save cancels the injury, but never the extra damage."""
    if not saved:
        return critical._replace(saved=False)
    kept = tuple(effect for effect in critical.effects if effect.kind in _NO_SAVE)
    avoided = tuple(effect for effect in critical.effects if effect.kind not in _NO_SAVE)
    return critical._replace(saved=True, effects=kept, avoided=avoided)


def multiplied(damage: Dice, multiplier: int) -> Dice:
    """Multiply the dice but not the bonus. Damage without dice, such as 1, is multiplied."""
    if not damage.pools:
        return damage.times(multiplier)
    pools = (p._replace(count=p.count * multiplier, drop=p.drop * multiplier) for p in damage.pools)
    return Dice(tuple(pools), damage.bonus)


def _roll_spot(blow: BlowProfile, target: Anatomy, roller: Roller, real: CriticalRolls) -> HitPart:
    locations = location_chart_for(blow, target)
    if blow.called:
        if real.location:
            raise InputError.at("location_roll", "a called shot has no location roll")
        return called_spot(locations, blow.called)
    dice = LOCATION_DICE[blow.height_against(target)]
    faces, typed = parts_by_face(locations, dice), iter(real.location)
    face = roller.roll("Location", dice, next(typed, None), "location_roll")
    while face not in faces:
        face = roller.roll(
            "Location again (no such part)", dice, next(typed, None), "location_roll"
        )
    spots = faces[face]
    if len(spots) == 1:
        return spots[0]
    return spots[roller.roll("Which limb", Dice.of(1, 6), real.limb, "limb_roll") - 1]


def _with_durations(
    effects: tuple[CriticalEffect, ...], roller: Roller, real: Sequence[int]
) -> tuple[CriticalEffect, ...]:
    """Roll each duration. Effects with the same duration dice share a roll and end together."""
    typed = iter(real)
    rolled: dict[Duration | None, Duration] = {}
    for lasting in dict.fromkeys(effect.duration for effect in effects if effect.duration):
        length = lasting.dice.bonus
        if lasting.dice.pools:
            label = f"Duration in {lasting.unit}s"
            length = roller.roll(label, lasting.dice, next(typed, None), "duration_roll")
        rolled[lasting] = lasting._replace(rolled=length)
    return tuple(effect._replace(duration=rolled.get(effect.duration)) for effect in effects)
