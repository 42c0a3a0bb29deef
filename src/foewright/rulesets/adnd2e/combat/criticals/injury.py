"""What a row of the chart does to one particular body."""

from collections.abc import Iterator, Mapping
from fractions import Fraction

from foewright.rulesets.adnd2e.combat.criticals.effects import Effect, Kind, chart_row
from foewright.rulesets.adnd2e.combat.criticals.location import Spot
from foewright.rulesets.adnd2e.creature import Anatomy
from foewright.rulesets.adnd2e.tables.terms import Chart, DamageType, Feature, Nature, Rows

_OPPOSITES = {"unarmored": "armored", "no_helm": "helm", "no_shield": "shield"}
_GEAR_NEEDS = {"armor": "armored", "helm": "helm", "shield": "shield"}
_LIGHT = frozenset(("grazed", "struck", "injured"))
_MANGLING = frozenset(("crushed", "shattered", "destroyed"))
_NOT_BODILY = (Kind.GEAR, Kind.TRIPLE)
_LESSER_BLEEDING = {"severe": "major", "major": "minor"}
_WING_CRASH_SEVERITY = 8
_GOLEM_RESILIENCE = 2


def severity_against(target: Anatomy, rolled: int) -> int:
    return rolled - _GOLEM_RESILIENCE if target.nature is Nature.GOLEM else rolled


def effects_on(target: Anatomy, type_: DamageType, spot: Spot, severity: int) -> tuple[Effect, ...]:
    """The row's effects, less those whose condition fails and those that the body ignores."""
    row = chart_row(type_, spot.chart, spot.rows, severity)
    if spot.wing and spot.chart is Chart.HUMANOID and severity >= _WING_CRASH_SEVERITY:
        row += (Effect(Kind.FLIGHT, grade="crash"),)
    settled = list(_settled(row, _known(target, spot)))
    felt = (_felt(effect, _wound_behind(effect, settled), target, spot) for effect in settled)
    return tuple(effect for effect in felt if effect)


def _known(target: Anatomy, spot: Spot) -> dict[str, bool]:
    known = dict(target.known)
    if spot.wing is not None:
        known["wing"] = spot.wing
    weapon_side = "left" if Feature.LEFT_HANDED in target.features else "right"
    holds = spot.part not in ("wing", "idle arm")
    known["weapon_arm"] = holds and spot.side == weapon_side
    known["shield_arm"] = holds and spot.side != weapon_side
    return known | {no: not known[yes] for no, yes in _OPPOSITES.items() if yes in known}


def _settled(row: tuple[Effect, ...], known: Mapping[str, bool]) -> Iterator[Effect]:
    for effect in row:
        condition = effect.condition
        if condition in known:
            if not known[condition]:
                continue
            condition = ""
        # Gear that is not there can be neither damaged nor dropped.
        if effect.kind in (Kind.GEAR, Kind.DROP) and (needs := _GEAR_NEEDS.get(effect.part)):
            if known.get(needs) is False:
                continue
            condition = "" if needs in known else needs
        yield effect._replace(condition=condition)


def _wound_behind(effect: Effect, row: list[Effect]) -> Effect | None:
    wounds = (each for each in row if each.kind is Kind.WOUND)
    return next((wound for wound in wounds if wound.condition in ("", effect.condition)), None)


def _felt(effect: Effect, wound: Effect | None, target: Anatomy, spot: Spot) -> Effect | None:
    """A body that ignores a wound also ignores what follows from it."""
    if effect.kind in _NOT_BODILY:
        return effect
    features, grade = target.features, wound.grade if wound else ""
    if target.nature is not Nature.LIVING:
        only_slowed = grade in _MANGLING and effect.kind not in (Kind.WOUND, Kind.MOVEMENT)
        if grade in _LIGHT or only_slowed or effect.kind is Kind.BLEEDING:
            return None
    if grade == "grazed" and Feature.REGENERATES in features:
        return None
    if grade == "crushed" and Feature.UNCRUSHABLE in features:
        return None
    if effect.kind is Kind.BLEEDING and Feature.BLEEDS_LESS in features:
        lesser = _LESSER_BLEEDING.get(effect.grade)
        return effect._replace(grade=lesser) if lesser else None
    if effect.kind is Kind.MOVEMENT and spot.rows is Rows.LEGS:
        return _lamed(effect, wound.part if wound else "", features, spot)
    return effect


def _lamed(effect: Effect, joint: str, features: frozenset[Feature], spot: Spot) -> Effect | None:
    if Feature.JOINTLESS in features and joint.startswith(("knee", "hip")):
        return None
    if Feature.WALKS_ON_ARMS in features:
        half = Fraction(1, 2)
        effect = effect._replace(share=half if (effect.share or 0) < half else Fraction(3, 4))
    if spot.part == "fin":
        return effect._replace(condition="turning")
    if Feature.MANY_LEGGED in features:
        return effect._replace(condition="few_legs")
    return effect
