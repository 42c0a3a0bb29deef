"""Values typed as a stat block prints them: `50 ft.`, `fire 10`, `DR 5/magic`."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from foewright.core.errors import Path
from foewright.core.recipe import StatKey
from foewright.core.shapes import ListOf, MapOf, Parameter, Record, Validation
from foewright.core.shapes.scalars import FEET, TEXT
from foewright.core.typed import TypedList, rejoined, split_at_commas
from foewright.core.words import normalize, slug
from foewright.rulesets.starfinder.tables.terms import DAMAGE_LETTERS, MODES, SAVES, SCORES

_AMOUNT = re.compile(r"([^0-9]{1,60}) ([+-]?[0-9].*)")
_WORD = re.compile(r"[^\s,()/]+")
_FILLER = ("and", "or", "to")
_TYPE = "|".join([*DAMAGE_LETTERS, *DAMAGE_LETTERS.values()])
_DAMAGE = re.compile(
    rf"(?P<damage>[0-9][-+0-9d ]{{0,40}}?)? ?(?P<type>(?:{_TYPE})(?: (?:&|and) (?:{_TYPE}))?)"
    r"(?: plus (?P<plus>[^;]+))?(?:; critical (?P<critical>.+))?",
    re.IGNORECASE,
)
_STATISTICS = {slug(long): short for short, long in (SAVES | SCORES).items()} | {
    "hit_points": "hp",
    "resolve_points": "rp",
    "initiative": "init",
    "attack": "attacks",
}
#: An attack bonus, or brackets that start with damage or an explosion.
PRINTED_ATTACK = re.compile(r" [-+][0-9]{1,3}(?: ?\(|$| [a-z])|\((?:[0-9]{1,2}d[0-9]|explode)")
_NUMBERS = (
    "hp",
    "rp",
    "eac",
    "kac",
    "init",
    "reach",
    "space",
    "hit points",
    "resolve points",
    "initiative",
)
#: Advice for a stat block's entries, where their value is not as a block prints it.
MISPLACED = {
    **{
        name: f"write it as printed, as in '{name}: 20', or add to it with 'adjust: {{{name}: +1}}'"
        for name in (*_NUMBERS, *SAVES, *map(normalize, SAVES.values()))
    },
    "xp": "write it as printed, as in 'xp: 1,600'",
    "ac": "write 'ac: EAC 17; KAC 19', or add to both with 'adjust: {ac: +1}'",
    "saves": "write 'saves: Fort +7; Ref +7; Will +4', or 'adjust: {saves: +1}'",
    **{n: f"write '{n}: +4'" for n in (*SCORES, *map(normalize, SCORES.values()))},
    **{n: f"write '{n}: 30 ft.'" for n in MODES},
    **dict.fromkeys(("melee", "ranged"), "list its attacks as printed, 50 at most"),
    "drone": "a mechanic may have 'drone: combat', 'hover' or 'stealth'",
    "dr": "write 'dr: 5/magic'",
    "sr": "write 'sr: 20'",
    "spell like abilities": "write rows such as '1/day—fear (DC 15), hold person'",
    "spells known": "write rows such as '1st (3/day)—fear (DC 15), magic missile'",
}


def listed_items(raw: Any) -> list[Any]:
    """The items of a list, typed with or without its brackets."""
    if isinstance(raw, TypedList):
        return rejoined(raw, raw.commas)
    if isinstance(raw, str):
        return split_at_commas(TEXT.uncut(raw))
    return list(raw) if type(raw) is tuple or isinstance(raw, list) else [raw]


def plain_text(raw: Any) -> str:
    """A value or a list as one line, with a book's dashes and ligatures made plain."""
    text = ", ".join(map(str, raw)) if isinstance(raw, list) else str(TEXT.uncut(raw))
    if text.isascii():
        return " ".join(text.split())
    from foewright.core.reading.lines import plain_lines

    return " ".join(plain_lines(text))


class Amounts(MapOf):
    """`{fire: 10, cold: 5}`, or `fire 10, cold 5` with or without brackets."""

    def load(self, raw: Any, validation: Validation, path: Path) -> dict[Any, Any]:
        phrases = raw.replace(";", ",").split(",") if isinstance(raw, str) else raw
        if isinstance(phrases, list):
            found = [m for each in phrases if (m := _AMOUNT.fullmatch(str(each).strip()))]
            if len(amounts := {match[1]: match[2] for match in found}) == len(phrases):
                raw = amounts
        return super().load(raw, validation, path)


class Statistic(StatKey):
    """A statistic by its key, or spelled out as `Fortitude`."""

    def load(self, raw: Any, validation: Validation, path: Path) -> str:
        name = super().load(raw, validation, path)
        return _STATISTICS.get(name, name)


class AttackRecord(Record):
    """An attack, which may be typed `bite plus poison` or have a `damage` of `1d6+10 B`."""

    def load(self, raw: Any, validation: Validation, path: Path) -> Any:
        if isinstance(raw, str) and " plus " in raw:
            raw = dict(zip(("name", "plus"), raw.split(" plus ", 1), strict=True))
        if isinstance(raw, Mapping) and (match := _DAMAGE.fullmatch(str(raw.get("damage")))):
            parts = {name: part for name, part in match.groupdict().items() if part}
            rest = {name: value for name, value in raw.items() if name != "damage"}
            if not parts.keys() & map(normalize, map(str, rest)):
                raw = rest | parts
        return super().load(raw, validation, path)

    def dump(self, value: Any) -> Any:
        name = value.name
        misread = " plus " in name or " or " in name or PRINTED_ATTACK.search(name)
        return self.dump_fields(value) if misread else super().dump(value)


class ByLevel(ListOf):
    """A list of spells, or one under each level: `{1: [magic missile], 0: [daze]}`."""

    def load(self, raw: Any, validation: Validation, path: Path) -> tuple[Any, ...]:
        if isinstance(raw, Mapping) and all(str(level)[:1].isdecimal() for level in raw):
            raw = [
                {"level": re.sub("(st|nd|rd|th)$", "", str(level))}
                | (spell if isinstance(spell, dict) else {"name": spell})
                for level, spells in raw.items()
                for spell in (spells if isinstance(spells, list) else str(spells).split(","))
            ]
        return super().load(raw, validation, path)


def name_splits(text: str) -> Iterator[tuple[str, str]]:
    """Each way to cut a phrase into a name and a rest, the longest name first."""
    for word in reversed(list(_WORD.finditer(text[:60]))):
        yield text[: word.end()], text[word.end() :]


def printed_arguments(text: str, parameters: Sequence[Parameter]) -> dict[str, Any] | None:
    """Read parameters from text such as `(scent) 30 ft.` or `5/magic`; None if a word fits none.

    Each word goes to the first parameter that is still empty and accepts it. What follows a slash
    is the `bypass`.
    """
    text, slash, bypass = FEET.sub("", text).partition("/")
    given: dict[str, Any] = {}
    if slash:
        if not any(each.name == "bypass" for each in parameters):
            return None
        given["bypass"] = bypass.strip()
    for word in (each for each in _WORD.findall(text) if normalize(each) not in _FILLER):
        unfilled = (each for each in parameters if each.many or slug(each.name) not in given)
        if (parameter := next((each for each in unfilled if _takes(each, word)), None)) is None:
            return None
        name = slug(parameter.name)
        given[name] = [*given.get(name, ()), word] if parameter.many else word
    return given if all(slug(each.name) in given for each in parameters if each.required) else None


def _takes(parameter: Parameter, word: str) -> bool:
    if parameter.kind == "whole":
        return word.isdecimal()
    if parameter.kind == "dice":
        return bool(re.match(r"[0-9]+d[0-9]", word))
    return normalize(word) in map(normalize, parameter.choices)
