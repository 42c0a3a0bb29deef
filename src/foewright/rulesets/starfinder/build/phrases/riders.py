"""One phrase of an attack's brackets as an effect: `2d6 A`, `burn 1d4`, `push 10 ft.`"""

import re
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from foewright.core.combat.actions import Effect
from foewright.core.combat.conditions import Condition
from foewright.core.content import Content
from foewright.core.dice import Dice
from foewright.core.words import normalize
from foewright.rulesets.starfinder.build.phrases.parameters import AMOUNT, DURATION, stated_rounds
from foewright.rulesets.starfinder.catalogues.conditions import CONDITIONS, score_damage
from foewright.rulesets.starfinder.tables.terms import DAMAGE_BY_WORD, SAVES, SCORES

_DC = re.compile(r"[\[(]?\bDC ([0-9]{1,3})\b[\])]?", re.IGNORECASE)
_FEET = re.compile(r"[\[(]?\b([0-9]{1,4})[ -]?(?:ft|feet|foot)\b\.?[\])]?", re.IGNORECASE)
_DICE = re.compile(rf"[\[(]?\b({AMOUNT})\b[\])]?")
_SEPARATOR = re.compile(r"[,;] ?| and | plus ")
_ONE_ROUND = Dice(bonus=1)


class _Imposed(NamedTuple):
    """A critical effect's condition, the save against it, and how long it usually lasts."""

    condition: str
    save: str | None = None
    rounds: Dice | None = None


_RIDERS = {
    "bleed": _Imposed("bleeding"),
    "burn": _Imposed("burning"),
    "corrode": _Imposed("corroding"),
    "frostbite": _Imposed("frostbitten"),
    "knockdown": _Imposed("prone"),
    "entangle": _Imposed("entangled"),
    "bind": _Imposed("entangled"),
    "stunned": _Imposed("stunned", None, _ONE_ROUND),
    "stun": _Imposed("stunned", None, _ONE_ROUND),
    "staggered": _Imposed("staggered", "fortitude", _ONE_ROUND),
    "stagger": _Imposed("staggered", "fortitude", _ONE_ROUND),
    "nauseate": _Imposed("nauseated", "fortitude", _ONE_ROUND),
    "deafen": _Imposed("deafened", "fortitude"),
    "sicken": _Imposed("sickened", "fortitude"),
    "fatigue": _Imposed("fatigued", "fortitude"),
    "leech": _Imposed("off-target", "fortitude"),
    "irradiate": _Imposed("Constitution poison", "fortitude"),
    "blind": _Imposed("blinded", "reflex", Dice.of(1, 3)),
    "confuse": _Imposed("confused", "will", _ONE_ROUND),
}
# Blocks also name a critical effect by its condition: `critical blinded`.
_RIDERS |= {
    _RIDERS[name].condition: _RIDERS[name]
    for name in ("bleed", "burn", "blind", "confuse", "deafen", "fatigue", "nauseate", "sicken")
}
#: `burn 2d4 F` says no more than `burn 2d4`.
_ITS_TYPE = re.compile(r"(?<=burn)  ?(?:f|fire)$|(?<=corrode)  ?(?:a|acid)$")
#: House ruling: a check to demoralize succeeds three times in four.
_DEMORALIZED = Effect(chance=75, condition=Condition(name="shaken"), rounds=Dice(bonus=1))
#: The critical effects that damage an ability score.
_SAPPED = {"electrocute": "dex", "enfeeble": "str"}
_SCORE = re.compile(rf"({'|'.join(map(str.lower, (*SCORES, *SCORES.values())))})( drain)?")
_WOUND_ROLLS = {"wound": 1, "severe wound": 2}


class Rider(NamedTuple):
    """A phrase, and its `effect` if it is one that the rules know. It may name an ability instead.

    A remark, such as `see below` or a DC alone, only says that more is told elsewhere.
    """

    words: str
    effect: Effect | None = None
    is_remark: bool = False


def phrases(notation: str) -> list[str]:
    return [each.strip() for each in _SEPARATOR.split(notation) if each.strip()]


def stated_dc(notation: str) -> int | None:
    found = _DC.search(notation)
    return int(found[1]) if found else None


def stated_feet(notation: str) -> int | None:
    found = _FEET.search(notation)
    return int(found[1]) if found else None


def is_only_numbers(phrase: str) -> bool:
    """Whether it is a DC, a save or a distance, and nothing more."""
    return _FEET.sub("", _DC.sub("", phrase)).strip() in ("", *SAVES.values())


def critical_riders(said: Iterable[str], dc: int, content: Content) -> tuple[Rider, ...]:
    effects = ((each, rider_effect(each, dc, content)) for each in said)
    return tuple(Rider(words, each and replace(each, when="critical")) for words, each in effects)


def rider_effect(phrase: str, dc: int, content: Content) -> Effect | None:
    """What one phrase does, or None if the rules here do not know it. `dc` is the usual DC."""
    dc = stated_dc(phrase) or dc
    phrase = phrase.removeprefix("or ").partition(" or ")[0]  # house ruling: it picks the first
    feet, duration = stated_feet(phrase), stated_rounds(phrase)
    rest = DURATION.sub("", _FEET.sub("", _DC.sub("", phrase)))
    amount = _DICE.search(rest)
    dice = Dice.parse(amount[1]) if amount else None
    words = _DICE.sub("", rest).strip().lower().removesuffix(" damage")
    nonlethal = ("nonlethal",) if words.endswith(" nonlethal") else ()
    types = words.removesuffix(" nonlethal").split(" & ")
    if dice and all(each in DAMAGE_BY_WORD for each in types):
        return Effect(damage=dice, tags=(*(DAMAGE_BY_WORD[each] for each in types), *nonlethal))
    name = normalize(_ITS_TYPE.sub("", words))
    if dice and (drained := _SCORE.fullmatch(name)):
        return score_damage(dice, drained[1], "drain" if drained[2] else "damage")
    if name in _SAPPED:
        return replace(score_damage(Dice.of(1, 4), _SAPPED[name]), save="fortitude", dc=dc)
    if name in _WOUND_ROLLS:
        return Effect(special="wound", amount=_WOUND_ROLLS[name], dc=dc)
    if name == "arc" and dice:
        return Effect(special="arc", ongoing=dice, tags=("electricity",))
    if name == "pulse" and dice:  # house ruling: it catches one creature beside the target
        return Effect(special="arc", ongoing=dice)
    if name == "demoralize":
        return _DEMORALIZED
    if name == "push" and feet:
        return Effect(push=min(feet, 1_000))
    rider = _RIDERS.get(name)
    if rider is None and duration and (listed := content[CONDITIONS].get(name)):
        rider = _Imposed(listed.name)
    if rider is None or (rider.condition == "bleeding" and not dice):
        return None
    rounds = duration or rider.rounds
    effect = Effect(condition=Condition(name=rider.condition), rounds=rounds, ongoing=dice)
    return replace(effect, save=rider.save, dc=dc) if rider.save else effect
