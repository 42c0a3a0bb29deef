"""Attack lines: `claw +8 (1d6+5 S plus grab; critical bleed 1d4) or ...`."""

import re
from functools import lru_cache
from typing import NamedTuple

from foewright.core.dice import Dice
from foewright.core.reading.brackets import closing_bracket
from foewright.rulesets.starfinder.reader.phrases import DICE, SIGNED, number, trimmed
from foewright.rulesets.starfinder.tables.terms import DAMAGE_LETTERS

ATTACK_LABELS = ("melee", "ranged", "multiattack")
_TYPES = {letter.lower(): name for name, letter in DAMAGE_LETTERS.items()} | {
    name: name for name in DAMAGE_LETTERS
}
_TYPE = rf"(?:{'|'.join(sorted(_TYPES, key=len, reverse=True))})(?![\w'-])"
DAMAGE = re.compile(
    rf"(?<![\w+])(?P<dice>{DICE})(?: ?(?P<types>{_TYPE}(?: ?(?:&|and|or) ?{_TYPE}){{0,2}}))?",
    re.IGNORECASE,
)
_NAME = r"(?:[^()\[\];]|[(\[][^()\[\]]{1,60}[)\]](?=(?:\ [a-z]{1,20}){0,3}\ ?\+[0-9]{1,2}\ ?\())"
_DICE_NEXT = r"(?=\ ?\([0-9]{1,2}d[0-9])"
_BONUS = rf"""(?: \+ | (?<=\ )[-—] ) \ ? [0-9]{{1,3}} (?![0-9])
    | (?<=[a-z]\ ) (?<!mk\ ) [0-9]{{1,2}} {_DICE_NEXT}  # its sign left out
"""
_REMARK = rf"""(?: /\+[0-9]{{1,2}} ){{1,5}} | \ (?: touch | melee | ranged | each | vs\.?\ [EK]AC )
    | (?: (?:\ (?!or\b|and\b|to\ hit)[a-z]{{1,12}}){{1,3}} | \ \((?![0-9]+d)[^()]{{1,40}}\) | [,;] )
      {_DICE_NEXT}"""
_ROLLED = re.compile(
    rf"""(?: (?P<name>{_NAME}{{1,120}}?) \ ? (?P<bonus>{_BONUS}) (?P<remark>{_REMARK})?
             (?:\ to\ hit)? (?=\ ?[(\[,;]|\ or\ |\ and\ |\ ?$|\ [0-9]+d[0-9])
           | (?P<first>{SIGNED}) \ (?P<second>[^()\[\];+]{{1,80}}?) (?=\ ?\()
           | (?P<alone>[^()\[\];+]{{1,80}}?) (?=\ ?\() )\ ?""",
    re.VERBOSE | re.IGNORECASE,
)
_BETWEEN = re.compile(r"[ ,;.)]*(?:(?P<other>or )|and )?", re.IGNORECASE)
_ANOTHER = re.compile(
    r"(?: or|(?<=\))[,;]) (?=[^()\[\];,]{1,60}\+[0-9]{1,2} ?\()|\Z", re.IGNORECASE
)
_AFTERTHOUGHT = re.compile(r" plus [^()\[\];,]{1,60}?(?= or |[;,]|\Z)")
_AVERAGE = re.compile(rf"^[0-9]{{1,3}} \(({DICE})\)")
#: Typing and scanning errors: `2 d6`, `ld6`, `(d6`, and a brace for a bracket.
_TYPOS = (
    (re.compile(r"(?<=[0-9])(?: d ?|d )(?=[0-9])"), "d"),
    (re.compile(r"(?<=\()[lI]?d(?=[0-9])"), "1d"),
    (re.compile(r"\{(?=[0-9]+d)"), "("),
)
_LONGEST_EFFECT = 600
_LEADS = (", ", "[", "damage ", "damage: ")
_dice = lru_cache(maxsize=1024)(Dice.parse)
_COUNTED = re.compile(r"([1-9][0-9]?) (.+)")


class PrintedDamage(NamedTuple):
    """Damage dice and types. `either` is true for `B or P`. `span` is its place in the text."""

    dice: Dice
    types: tuple[str, ...]
    either: bool
    span: tuple[int, int]


class PrintedAttack(NamedTuple):
    """One attack. `effect` is the text in its brackets. `bonus` is None if it always hits."""

    name: str
    times: int
    bonus: int | None
    effect: str
    damage: PrintedDamage | None
    remark: str = ""
    after_or: bool = False


def damage_of(match: re.Match[str]) -> PrintedDamage:
    words = re.findall(r"\w+", (match["types"] or "").lower())
    types = tuple(dict.fromkeys([_TYPES[word] for word in words if word in _TYPES]))
    return PrintedDamage(_dice(match["dice"]), types, "or" in words, match.span())


def find_damage(effect: str) -> PrintedDamage | None:
    """The damage in an effect: dice that come first or have a type, not `entangled 2d4 rounds`."""
    for match in DAMAGE.finditer(effect):
        lasting = effect.startswith((" round", " minute", " hour"), match.end())
        before = effect[: match.start()].lower()
        if "critical" in before:
            break
        if match["types"] or (not lasting and (len(before) < 4 or before.endswith(_LEADS))):
            return damage_of(match)
    return None


def attacks(text: str) -> tuple[list[PrintedAttack], str]:
    """The attacks of an entry, and the text that could not be read as an attack."""
    for slip, mended in _TYPOS:
        text = slip.sub(mended, text)
    found, unread, position = list[PrintedAttack](), list[str](), 0
    while (between := _BETWEEN.match(text, position)) and between.end() < len(text):
        match = _ROLLED.match(text, between.end())
        parted = position == 0 or between[0].strip()
        if match and (parted or (match["bonus"] and " or " not in match["name"])):
            attack, position = _attack(match)
            found.append(attack._replace(after_or=bool(between["other"] and found)))
        else:
            position = _next_attack(text, between.end() + 1)
            unread.append(text[between.end() : position])
    return found, "; ".join(map(trimmed, unread))


def _next_attack(text: str, start: int) -> int:
    return match.start() if (match := _ANOTHER.search(text, start)) else len(text)


def _attack(match: re.Match[str]) -> tuple[PrintedAttack, int]:
    """The attack, and where it ends. One of its brackets may be missing."""
    text, start = match.string, match.end()
    effect, end = "", start
    opened = text.startswith(("(", "["), start)
    if opened or text[start : start + 1].isdecimal():
        close = closing_bracket(text[start : start + _LONGEST_EFFECT], 0) if opened else None
        if close:
            effect, end = text[start + 1 : start + close].strip(), start + close + 1
        else:
            end = _next_attack(text, start)
            effect = text[start + 1 if opened else start : end].strip().removesuffix(")")
    if afterthought := _AFTERTHOUGHT.match(text, end):
        effect, end = effect + afterthought[0], afterthought.end()
    effect = _AVERAGE.sub(r"\1", effect)
    name = trimmed(match["name"] or match["second"] or match["alone"]) or "attack"
    bonus, counted = match["bonus"] or match["first"], _COUNTED.fullmatch(name)
    return PrintedAttack(
        counted[2] if counted else name,
        int(counted[1]) if counted else 1,
        number(bonus) if bonus else None,
        effect,
        find_damage(effect),
        (match["remark"] or "").strip(" /(),;"),
    ), end
