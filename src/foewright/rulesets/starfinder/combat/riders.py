"""Riders, critical effects and explosions, from the notation in which recipes and weapons give
them: `plus: 2d6 A`, `critical: burn 1d4`, `effect: explode [15 ft., 2d6 P, DC 11]`."""

import re
from dataclasses import replace
from typing import NamedTuple

from foewright.core.combat.actions import Effect
from foewright.core.combat.conditions import Condition
from foewright.core.content import Index
from foewright.core.dice import Dice
from foewright.core.words import normalize
from foewright.rulesets.starfinder.catalogues.conditions import score_damage
from foewright.rulesets.starfinder.creature import Strike
from foewright.rulesets.starfinder.tables.terms import DAMAGE_LETTERS, SAVES, SCORES

_DICE = r"[1-9][0-9]?(?:d[1-9][0-9]?)?(?:[+-][0-9]{1,3})?"
_DC = re.compile(r"[\[(]?\bDC ([0-9]{1,3})\b[\])]?", re.IGNORECASE)
_DURATION = re.compile(rf"(?:for )?({_DICE}) (round|minute)s?\b", re.IGNORECASE)
_FEET = re.compile(r"[\[(]?\b([0-9]{1,4})[ -]?(?:ft|feet|foot)\b\.?[\])]?", re.IGNORECASE)
_AMOUNT = re.compile(rf"[\[(]?\b({_DICE})\b[\])]?")
_SEPARATOR = re.compile(r"[,;] ?| and | plus ")
_TYPES = {word.lower(): name for name, letter in DAMAGE_LETTERS.items() for word in (name, letter)}
_TYPE = "|".join(_TYPES)
_ROUNDS_A_MINUTE = 10
_ONE_ROUND = Dice(bonus=1)


class Rider(NamedTuple):
    """A critical effect's condition, the save against it, and how long it usually lasts."""

    condition: str
    save: str | None = None
    rounds: Dice | None = None


_RIDERS = {
    "bleed": Rider("bleeding"),
    "burn": Rider("burning"),
    "corrode": Rider("corroding"),
    "frostbite": Rider("frostbitten"),
    "knockdown": Rider("prone"),
    "entangle": Rider("entangled"),
    "bind": Rider("entangled"),
    "stunned": Rider("stunned", None, _ONE_ROUND),
    "stun": Rider("stunned", None, _ONE_ROUND),
    "staggered": Rider("staggered", "fortitude", _ONE_ROUND),
    "stagger": Rider("staggered", "fortitude", _ONE_ROUND),
    "nauseate": Rider("nauseated", "fortitude", _ONE_ROUND),
    "deafen": Rider("deafened", "fortitude"),
    "sicken": Rider("sickened", "fortitude"),
    "fatigue": Rider("fatigued", "fortitude"),
    "leech": Rider("off-target", "fortitude"),
    "irradiate": Rider("Constitution poison", "fortitude"),
    "blind": Rider("blinded", "reflex", Dice.of(1, 3)),
    "confuse": Rider("confused", "will", _ONE_ROUND),
}
# Blocks also name a critical effect by its condition: `critical blinded`.
_RIDERS |= {
    _RIDERS[name].condition: _RIDERS[name]
    for name in ("bleed", "burn", "blind", "confuse", "deafen", "fatigue", "nauseate", "sicken")
}
_PROPERTIES = (
    *("archaic", "nonlethal", "unwieldy"),
    # These change nothing against a creature at the usual distances.
    *("analog", "operative", "penetrating", "powered", "sniper"),
)
#: The rest of a choice of damage types, as in `3d6 A, C or F`. The attack has the first.
_OTHER_TYPES = re.compile(rf"(?:or )?(?:{_TYPE})(?: or (?:{_TYPE}))?", re.IGNORECASE)
#: `burn 2d4 F` says no more than `burn 2d4`.
_ITS_TYPE = re.compile(r"(?<=burn)  ?(?:f|fire)$|(?<=corrode)  ?(?:a|acid)$")
_NONLETHAL_TYPE = re.compile(rf"\bnonlethal ({_TYPE})\b", re.IGNORECASE)
#: House ruling: a check to demoralize succeeds three times in four.
DEMORALIZED = Effect(chance=75, condition=Condition(name="shaken"), rounds=Dice(bonus=1))
#: House ruling: those in smoke, or in a net, take two rounds to get out.
TO_GET_OUT = Dice(bonus=2)
#: The critical effects that damage an ability score.
_SAPPED = {"electrocute": "dex", "enfeeble": "str"}
_SCORE = re.compile(rf"({'|'.join(map(str.lower, (*SCORES, *SCORES.values())))})( drain)?")
_WOUND_ROLLS = {"wound": 1, "severe wound": 2}


class DamagePhrases(NamedTuple):
    """The phrases that follow an attack's damage."""

    on_hit: list[str]
    critical: list[str]
    #: Those that describe the weapon, such as `nonlethal` and `unwieldy`.
    properties: list[str]
    #: Its damage type, where a word comes between that and the dice: `1d3 nonlethal C`.
    types: tuple[str, ...]


def notation_of(strike: Strike) -> DamagePhrases:
    """From its `plus` and `critical`, or else from what its own `effect` says after `{damage}`."""
    after = strike.effect.partition("{damage}")[2].replace("{dc}", str(strike.dc))
    types = tuple(_TYPES[each.lower()] for each in _NONLETHAL_TYPE.findall(after))
    before, _, critical = _NONLETHAL_TYPE.sub("nonlethal", after).partition("critical ")
    said = map(_without_bracket, (*phrases(before), *phrases(critical)))
    on_hit = _effects(strike.plus or before)
    critical_effects = _effects(critical or strike.critical)
    properties = [each for each in said if each in _PROPERTIES]
    return DamagePhrases(on_hit, critical_effects, properties, types)


def _without_bracket(phrase: str) -> str:
    return phrase.partition(" [")[0]


def _effects(notation: str) -> list[str]:
    said = (each for each in phrases(notation) if _without_bracket(each) not in _PROPERTIES)
    return [each for each in said if not _OTHER_TYPES.fullmatch(each)]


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


def rider_effect(phrase: str, dc: int, conditions: Index[Condition]) -> Effect | None:
    """What one phrase does, or None if the rules here do not know it. `dc` is the usual DC."""
    dc = stated_dc(phrase) or dc
    phrase = phrase.removeprefix("or ").partition(" or ")[0]  # house ruling: it picks the first
    feet, duration = stated_feet(phrase), _DURATION.search(phrase)
    rest = _DURATION.sub("", _FEET.sub("", _DC.sub("", phrase)))
    amount = _AMOUNT.search(rest)
    dice = Dice.parse(amount[1]) if amount else None
    words = _AMOUNT.sub("", rest).strip().lower().removesuffix(" damage")
    nonlethal = ("nonlethal",) if words.endswith(" nonlethal") else ()
    types = words.removesuffix(" nonlethal").split(" & ")
    if dice and all(each in _TYPES for each in types):
        return Effect(damage=dice, tags=(*(_TYPES[each] for each in types), *nonlethal))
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
        return DEMORALIZED
    if name == "push" and feet:
        return Effect(push=min(feet, 1_000))
    rider = _RIDERS.get(name)
    if rider is None and duration and name in conditions:
        rider = Rider(conditions[name].name)
    if rider is None or (rider.condition == "bleeding" and not dice):
        return None
    rounds = _rounds(duration) if duration else rider.rounds
    effect = Effect(condition=Condition(name=rider.condition), rounds=rounds, ongoing=dice)
    return replace(effect, save=rider.save, dc=dc) if rider.save else effect


def stated_rounds(notation: str) -> Dice | None:
    """`1d4 rounds` gives 1d4. Minutes count as their mean."""
    duration = _DURATION.search(notation)
    return _rounds(duration) if duration else None


def _rounds(duration: re.Match[str]) -> Dice:
    dice = Dice.parse(duration[1])
    if duration[2].lower() == "minute":
        return Dice(bonus=int(dice.mean * _ROUNDS_A_MINUTE))
    return dice
