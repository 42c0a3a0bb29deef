"""Matches a phrase such as `trample (2d6+8 B, DC 15)` to a catalogue ability and its values."""

import re
from functools import lru_cache
from typing import Any, NamedTuple

from foewright.core.content import Index
from foewright.core.errors import InputError
from foewright.core.sheet import Rich, spans
from foewright.core.words import normalize, slug
from foewright.rulesets.starfinder.catalogues.abilities import Ability
from foewright.rulesets.starfinder.reader.attacks import DAMAGE, PrintedDamage, damage_of
from foewright.rulesets.starfinder.reader.phrases import DC, DICE

_PIECES = re.compile(r"(\{\w+\}|\[|\])")
_NUMBER, _WORDS = "[0-9]{1,4}", r"[^()\[\]]{1,60}?"
_BY_KIND = {"whole": _NUMBER, "dice": DICE}
_DC_BLANK = re.compile(r"DC \{(\w+)\}")
_LONGEST_FORM = 200
_SPELLED_FEET = re.compile(r"(?<=[0-9]) ?(?:feet\b|ft\b\.?)")


class AbilityMatch(NamedTuple):
    """A matched ability, its `parameters`, and the `numbers` that are statistics, such as `dc`."""

    ability: Ability
    parameters: dict[str, Any]
    numbers: dict[str, int]
    damage: PrintedDamage | None


@lru_cache(maxsize=4)
def _forms(abilities: Index[Ability]) -> list[tuple[str, Ability]]:
    """Each ability with a printed form, paired with a word of that form to look for first."""
    always = {
        each: re.sub(r"\[[^][]*\]|\{\w+\}", " ", each) for each in {a.shows for a in abilities}
    }
    return [
        (max(always[each.shows].lower().split(), key=len, default=""), each)
        for each in abilities
        if each.shows
    ]


@lru_cache(maxsize=256)
def _pattern(shows: str, kinds: tuple[tuple[str, str], ...]) -> re.Pattern[str]:
    parts = list[str]()
    blanks = {"damage": _WORDS} | {n: _BY_KIND.get(kind, _WORDS) for n, kind in kinds}
    for piece in _PIECES.split(shows):
        if piece.startswith("{") and (name := piece[1:-1]).isidentifier():
            # A blank that a form repeats is read the first time.
            opening = "(?:" if f"<{name}>" in "".join(parts) else f"(?P<{name}>"
            parts.append(f"{opening}{blanks.get(name, _NUMBER)})")
        else:
            parts.append({"[": "(?:", "]": ")?"}.get(piece) or re.escape(piece))
    balanced = shows.count("[") == shows.count("]") and not re.search(r"^[^[]*\]", shows)
    return re.compile("".join(parts) if balanced else "(?!)", re.IGNORECASE)


def match_ability(phrase: str, line: str, abilities: Index[Ability]) -> AbilityMatch | None:
    """The catalogue ability that would print exactly this phrase, if there is one."""
    if len(phrase) > _LONGEST_FORM:
        return None
    phrase = _SPELLED_FEET.sub(" ft.", phrase)
    lowered = phrase.lower()
    # `frightful presence (30 ft., DC 15)` is that rule, although any aura could be printed so.
    for word, ability in sorted(_forms(abilities), key=lambda form: form[1].name == "aura"):
        if word in lowered and (
            ability.line == line or normalize(ability.name) in normalize(phrase)
        ):
            kinds = tuple([(slug(each.name), each.kind) for each in ability.parameters])
            if match := _pattern(ability.shows, kinds).fullmatch(phrase):
                try:
                    return _filled(ability, match)
                except InputError:  # a value that the parameter does not take
                    continue
    return None


def _filled(ability: Ability, match: re.Match[str]) -> AbilityMatch:
    parameters = {slug(each.name): each for each in ability.parameters}
    given: dict[str, Any] = {}
    numbers, damage = {}, None
    for name, typed in match.groupdict().items():
        if typed is None:
            continue
        if name == "damage":
            if not (dealt := DAMAGE.fullmatch(typed)) or (damage := damage_of(dealt)).either:
                raise InputError("not plain damage")
        elif name in parameters:
            many = parameters[name].many
            given[name] = ability.read(name, typed.replace(" or ", ", ") if many else typed)
        else:
            numbers[name] = int(typed)
    return AbilityMatch(ability, given, numbers, damage)


def dcs_in_own_text(text: str, ability: Ability) -> dict[str, int]:
    """The DCs, by blank, if the paragraph is the catalogue's own with only those filled in."""
    blanks = _DC_BLANK.findall(ability.text)
    if not blanks or DC.sub("DC", text) != _DC_BLANK.sub("DC", ability.text):
        return {}
    return dict(zip(blanks, map(int, DC.findall(text)), strict=False))


def with_dc_placeholder(text: str, dc: int | None) -> str:
    """The text with `{dc}` in place of that DC, so that it changes with the CR."""
    return DC.sub(lambda match: "DC {dc}" if int(match[1]) == dc else match[0], text)


def first_dc(*texts: str) -> int | None:
    return next((int(match[1]) for text in texts if (match := DC.search(text))), None)


def linked(shown: Rich, numbers: dict[str, int]) -> dict[str, int]:
    """The numbers keyed by the statistics that `shown` prints: `dc` becomes `trample_dc`."""
    stats = {span.stat: span.stat.rstrip("0123456789").rstrip("_") for span in spans(shown)}
    return {
        stat: value
        for name, value in numbers.items()
        for stat, stem in stats.items()
        if stem == name or stem.endswith(f"_{name}")
    }
