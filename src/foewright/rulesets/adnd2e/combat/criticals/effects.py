"""The charts of effects, as typed values.

A row of `data/effects.csv` is a list of `[condition?]kind[:argument...][@duration]`. Rows that do
nothing are left out, and row 13 stands for every higher severity.
"""

import csv
import re
from enum import StrEnum
from fractions import Fraction
from functools import cache
from pathlib import Path
from typing import NamedTuple

from foewright.core.dice import Dice
from foewright.rulesets.adnd2e.combat.hits import TRIPLING_SEVERITY
from foewright.rulesets.adnd2e.tables.terms import Chart, DamageType, Rows

_TOKEN = re.compile(r"(?:(\w+)\?)?(\w+)(?::([^:@]+))?(?::([^@]+))?(?:@(.+))?")
_DURATION = re.compile(r"(.+?)(r|t|h|d|w|mo)")
_UNITS = {"r": "round", "t": "turn", "h": "hour", "d": "day", "w": "week", "mo": "month"}
#: Five combat rounds make a minute, and fifty a turn.
_ROUNDS = {"round": 1, "turn": 50, "hour": 300, "day": 7200, "week": 50_400, "month": 216_000}


class EffectKind(StrEnum):
    """The kinds of effect. Each comment names the fields of `CriticalEffect` that it uses."""

    WOUND = "wound"  # grade, from grazed to severed; part
    BLEEDING = "bleeding"  # grade: minor, major or severe; part: internal or empty
    MOVEMENT = "movement"  # share of the rate that is left
    ATTACK_PENALTY = "attack_penalty"  # amount; part: limb, tail, bite, or empty for all
    NO_ATTACKS = "no_attacks"  # part, likewise
    STUNNED = "stunned"
    UNCONSCIOUS = "unconscious"
    BLINDED = "blinded"
    RETREAT = "retreat"
    KNOCKDOWN = "knockdown"
    PARALYZED = "paralyzed"
    DEAD = "dead"
    HIT_POINTS = "hit_points"  # share of full hit points that is left
    GEAR = "gear"  # part: armor, shield or helm
    DROP = "drop"  # part: weapon, shield, helm or items
    FLIGHT = "flight"  # grade: land, crash or fall
    ABILITY_LOSS = "ability_loss"  # part: the scores; amount, or else share
    TRIPLE = "triple"
    HELD = "held"
    SWALLOWED = "swallowed"


class Duration(NamedTuple):
    dice: Dice
    unit: str
    rolled: int | None = None

    @property
    def rounds(self) -> int:
        """The rolled duration in combat rounds."""
        return (self.rolled or 0) * _ROUNDS[self.unit]


class CriticalEffect(NamedTuple):
    """One result of a critical hit. One with a `condition` applies only if that holds."""

    kind: EffectKind
    grade: str = ""
    part: str = ""
    amount: int = 0
    share: Fraction | None = None
    duration: Duration | None = None
    condition: str = ""


def chart_row(
    type_: DamageType, chart: Chart, rows: Rows, severity: int
) -> tuple[CriticalEffect, ...]:
    row = _rows().get((type_, chart, rows, str(min(severity, TRIPLING_SEVERITY))), "")
    return tuple(map(_effect, row.split()))


@cache
def wounded_parts() -> list[str]:
    """Every part that a row of the charts can wound."""
    effects = (_effect(token) for row in _rows().values() for token in row.split() if ":" in token)
    return sorted({each.part for each in effects if each.kind is EffectKind.WOUND})


@cache
def _rows() -> dict[tuple[str, ...], str]:
    text = (Path(__file__).parents[2] / "data" / "effects.csv").read_text(encoding="utf-8")
    return {tuple(row[:-1]): row[-1] for row in csv.reader(text.splitlines())}


@cache
def _effect(token: str) -> CriticalEffect:
    match = _TOKEN.fullmatch(token)
    assert match, token
    condition, name, first, second, lasting = match.groups("")
    kind = EffectKind(name)
    effect = CriticalEffect(kind, duration=_duration(lasting), condition=condition)
    match kind:
        case EffectKind.WOUND | EffectKind.BLEEDING | EffectKind.FLIGHT:
            return effect._replace(grade=first, part=second)
        case EffectKind.MOVEMENT | EffectKind.HIT_POINTS:
            return effect._replace(share=Fraction(first))
        case EffectKind.ATTACK_PENALTY:
            return effect._replace(amount=int(first), part=second)
        case EffectKind.ABILITY_LOSS if second == "half":
            return effect._replace(part=first, share=Fraction(1, 2))
        case EffectKind.ABILITY_LOSS:
            return effect._replace(part=first, amount=int(second))
    return effect._replace(part=first)


def _duration(text: str) -> Duration | None:
    match = _DURATION.fullmatch(text)
    return match and Duration(Dice.parse(match[1]), _UNITS[match[2]])
