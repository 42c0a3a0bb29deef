"""Applies a row of a critical hit chart to one target's body."""

from collections.abc import Iterator, Mapping
from fractions import Fraction

from foewright.rulesets.adnd2e.combat.criticals.effects import CriticalEffect, EffectKind, chart_row
from foewright.rulesets.adnd2e.combat.criticals.location import HitPart
from foewright.rulesets.adnd2e.creature import Anatomy
from foewright.rulesets.adnd2e.tables.terms import BodyFeature, Chart, DamageType, Nature, Rows

_OPPOSITES = {"unarmored": "armored", "no_helm": "helm", "no_shield": "shield"}
_GEAR_NEEDS = {"armor": "armored", "helm": "helm", "shield": "shield"}
_LIGHT = frozenset(("grazed", "struck", "injured"))
_MANGLING = frozenset(("crushed", "shattered", "destroyed"))
_NOT_INJURIES = (EffectKind.GEAR, EffectKind.TRIPLE)
_LESSER_BLEEDING = {"severe": "major", "major": "minor"}
_WING_CRASH_SEVERITY = 8
_GOLEM_RESILIENCE = 2


def severity_against(target: Anatomy, rolled: int) -> int:
    return rolled - _GOLEM_RESILIENCE if target.nature is Nature.GOLEM else rolled


def effects_on(
    target: Anatomy, type_: DamageType, spot: HitPart, severity: int
) -> tuple[CriticalEffect, ...]:
    """The row's effects, without those whose condition is false or that the body ignores."""
    row = chart_row(type_, spot.chart, spot.rows, severity)
    if spot.wing and spot.chart is Chart.HUMANOID and severity >= _WING_CRASH_SEVERITY:
        row += (CriticalEffect(EffectKind.FLIGHT, grade="crash"),)
    settled = list(_with_conditions_resolved(row, _known(target, spot)))
    felt = (
        _effect_on_body(effect, _causing_wound(effect, settled), target, spot) for effect in settled
    )
    return tuple(effect for effect in felt if effect)


def _known(target: Anatomy, spot: HitPart) -> dict[str, bool]:
    """The answer to each of the chart's conditions that is known for a hit on this part."""
    known = dict(target.known)
    if spot.wing is not None:
        known["wing"] = spot.wing
    weapon_side = "left" if BodyFeature.LEFT_HANDED in target.features else "right"
    holds = spot.part not in ("wing", "idle arm")
    known["weapon_arm"] = holds and spot.side == weapon_side
    known["shield_arm"] = holds and spot.side != weapon_side
    return known | {no: not known[yes] for no, yes in _OPPOSITES.items() if yes in known}


def _with_conditions_resolved(
    row: tuple[CriticalEffect, ...], known: Mapping[str, bool]
) -> Iterator[CriticalEffect]:
    """Drop effects whose condition is known to be false, and clear those known to be true."""
    for effect in row:
        condition = effect.condition
        if condition in known:
            if not known[condition]:
                continue
            condition = ""
        # Gear that is not there can be neither damaged nor dropped.
        if effect.kind in (EffectKind.GEAR, EffectKind.DROP) and (
            needs := _GEAR_NEEDS.get(effect.part)
        ):
            if known.get(needs) is False:
                continue
            condition = "" if needs in known else needs
        yield effect._replace(condition=condition)


def _causing_wound(effect: CriticalEffect, row: list[CriticalEffect]) -> CriticalEffect | None:
    wounds = (each for each in row if each.kind is EffectKind.WOUND)
    return next((wound for wound in wounds if wound.condition in ("", effect.condition)), None)


def _effect_on_body(
    effect: CriticalEffect, wound: CriticalEffect | None, target: Anatomy, spot: HitPart
) -> CriticalEffect | None:
    """The effect as this body suffers it, or `None` if the body ignores it.

    A body that ignores a wound also ignores the bleeding and penalties that the wound causes.
    """
    if effect.kind in _NOT_INJURIES:
        return effect
    features, grade = target.features, wound.grade if wound else ""
    if target.nature is not Nature.LIVING:
        only_slowed = grade in _MANGLING and effect.kind not in (
            EffectKind.WOUND,
            EffectKind.MOVEMENT,
        )
        if grade in _LIGHT or only_slowed or effect.kind is EffectKind.BLEEDING:
            return None
    if grade == "grazed" and BodyFeature.REGENERATES in features:
        return None
    if grade == "crushed" and BodyFeature.UNCRUSHABLE in features:
        return None
    if effect.kind is EffectKind.BLEEDING and BodyFeature.BLEEDS_LESS in features:
        lesser = _LESSER_BLEEDING.get(effect.grade)
        return effect._replace(grade=lesser) if lesser else None
    if effect.kind is EffectKind.MOVEMENT and spot.rows is Rows.LEGS:
        return _leg_penalty(effect, wound.part if wound else "", features, spot)
    return effect


def _leg_penalty(
    effect: CriticalEffect, joint: str, features: frozenset[BodyFeature], spot: HitPart
) -> CriticalEffect | None:
    if BodyFeature.JOINTLESS in features and joint.startswith(("knee", "hip")):
        return None
    if BodyFeature.WALKS_ON_ARMS in features:
        half = Fraction(1, 2)
        effect = effect._replace(share=half if (effect.share or 0) < half else Fraction(3, 4))
    if spot.part == "fin":
        return effect._replace(condition="turning")
    if BodyFeature.MANY_LEGGED in features:
        return effect._replace(condition="few_legs")
    return effect
