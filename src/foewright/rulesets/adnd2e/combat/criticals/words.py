"""The effects of a critical hit, in plain words."""

from collections.abc import Iterable, Iterator
from math import ceil

from foewright.core.words import counted, listed
from foewright.rulesets.adnd2e.combat.criticals.aftermath import (
    BLEEDING,
    WOUND_HEALING,
    hit_point_ceiling,
)
from foewright.rulesets.adnd2e.combat.criticals.effects import CriticalEffect, Duration, EffectKind
from foewright.rulesets.adnd2e.combat.criticals.location import WHOLE_PARTS, HitPart
from foewright.rulesets.adnd2e.tables.terms import Location

CONDITIONS = {
    "armored": "if armored there",
    "unarmored": "if not armored there",
    "helm": "if wearing a helm",
    "no_helm": "if wearing no helm",
    "shield": "if it has a shield",
    "no_shield": "if it has no shield",
    "wing": "if the limb is a wing",
    "prehensile": "if the tail can grasp",
    "tail_mover": "if it moves by its tail",
    "normal_animal": "if it is a normal animal",
    "turning": "in any round that it turns or attacks in melee",
    "few_legs": "if fewer than two sound legs are left on that side",
}
_FIXED = {
    EffectKind.STUNNED: "stunned",
    EffectKind.UNCONSCIOUS: "unconscious",
    EffectKind.BLINDED: "blinded",
    EffectKind.RETREAT: "must save vs. death or back off",
    EffectKind.KNOCKDOWN: "knocked down, unless it makes a further save vs. death",
    EffectKind.PARALYZED: "paralyzed",
    EffectKind.DEAD: "killed outright",
    EffectKind.TRIPLE: "the damage dice count once more",
    EffectKind.HELD: "caught in a wrestling hold",
    EffectKind.SWALLOWED: "swallowed whole",
}
_FLIGHT = {"land": "must land", "crash": "crash-lands if flying", "fall": "falls if flying"}
_ATTACKS = {"": "attacks", "limb": "attacks with that limb"}
_DROPPED = {
    "weapon": "drops any weapon held",
    "shield": "drops its shield",
    "helm": "loses its helm",
    "items": "drops what its tail holds",
}
_PARTS = {"tail_tip": "tail tip", "lower_limb": "lower limb", "upper_limb": "upper limb"}
_CHART_PARTS = frozenset(Location)


def phrase(effect: CriticalEffect, spot: HitPart | None = None) -> str:
    """An effect without its condition, such as `left leg broken` or `stunned for 3 rounds`."""
    return _what(effect, spot) + _how_long(effect.duration)


def sentence(effect: CriticalEffect, spot: HitPart | None = None) -> str:
    return sentences((effect,), spot)[0]


def sentences(effects: Iterable[CriticalEffect], spot: HitPart | None = None) -> list[str]:
    """A sentence for what is certain, then one for each condition."""
    by_condition: dict[str, list[str]] = {"": []}
    for effect in effects:
        by_condition.setdefault(effect.condition, []).append(phrase(effect, spot))
    texts = (
        (f"{CONDITIONS[condition]}: " if condition else "") + "; ".join(phrases)
        for condition, phrases in by_condition.items()
        if phrases
    )
    return [f"{text[0].upper()}{text[1:]}." for text in texts]


def aftercare(
    effects: tuple[CriticalEffect, ...], spot: HitPart, hp: int | None
) -> Iterator[tuple[str, str]]:
    """A heading and advice on healing for each wound and bleeding, and on damaged gear.

    There is none if the hit kills.
    """
    if CriticalEffect(EffectKind.DEAD) in effects:
        return
    for effect in effects:
        if effect.kind is EffectKind.WOUND:
            rest, magic = WOUND_HEALING[effect.grade]
            share = hit_point_ceiling(effect, spot.rows)
            most = f"{ceil(hp * share)} hp" if hp else f"{share} of its hit points"
            ceiling = f" After the fight it has at most {most} until then." if share < 1 else ""
            yield f"{effect.grade.capitalize()}:", f"It {rest}. By magic: {magic}.{ceiling}"
        elif effect.kind is EffectKind.BLEEDING:
            yield f"{effect.grade.capitalize()} bleeding:", BLEEDING[effect.grade].treatment
        elif effect.kind is EffectKind.GEAR:
            yield "Gear:", _GEAR_SAVE


_GEAR_SAVE = (
    "Its item save is against a normal blow, or a crushing one from a weapon that outsizes the "
    "target. Take the undoubled damage off the roll."
)


def _what(effect: CriticalEffect, spot: HitPart | None) -> str:
    attacks = _ATTACKS.get(effect.part, f"{effect.part} attacks")
    match effect.kind:
        case EffectKind.WOUND:
            return f"{_part(effect.part, spot)} {effect.grade}"
        case EffectKind.BLEEDING:
            words = filter(None, (effect.grade, effect.part, "bleeding"))
            return f"{' '.join(words)} ({BLEEDING[effect.grade].loss})"
        case EffectKind.MOVEMENT:
            return (
                f"{effect.share} move, no running or charging" if effect.share else "can only crawl"
            )
        case EffectKind.ATTACK_PENALTY:
            return f"{effect.amount} on {attacks}"
        case EffectKind.NO_ATTACKS:
            return f"no {attacks}" if effect.part else "cannot attack or cast spells"
        case EffectKind.HIT_POINTS:
            return f"down to {effect.share}{' of full' if effect.share else ''} hit points"
        case EffectKind.GEAR:
            return f"{effect.part} must save or be damaged"
        case EffectKind.DROP:
            return _DROPPED[effect.part]
        case EffectKind.FLIGHT:
            return _FLIGHT[effect.grade]
        case EffectKind.ABILITY_LOSS:
            scores = listed([score.capitalize() for score in effect.part.split("_")])
            return f"{scores} {effect.amount or 'halved'} for good"
    return _FIXED[effect.kind]


def _part(part: str, spot: HitPart | None) -> str:
    """The name of the wounded part.

    The chart's parts are human or animal ones, so a knee result on a wing reads `wing (as knee)`.
    """
    name = _PARTS.get(part) or part.replace("_", " or ")
    if spot is None:
        return name
    if part in WHOLE_PARTS:
        return spot.name
    return name if spot.part in _CHART_PARTS else f"{spot.name} (as {name})"


def _how_long(duration: Duration | None) -> str:
    if duration is None:
        return ""
    if duration.rolled is None and duration.dice.pools:
        return f" for {duration.dice} {duration.unit}s"
    return f" for {counted(duration.rolled or duration.dice.bonus, duration.unit)}"
