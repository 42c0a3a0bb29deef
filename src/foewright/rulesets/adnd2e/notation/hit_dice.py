"""Hit Dice: `6+3`, `1-1`, `1/2`, `3-8`, `9 (40 hp)`, `1-4 hp`."""

import re
from dataclasses import dataclass, replace

from foewright.core import limits
from foewright.core.dice import Dice
from foewright.core.shapes import Parsed
from foewright.rulesets.adnd2e.notation.text import (
    Notation,
    check_range,
    clean_text,
    low_end,
    partly_read,
    unreadable,
)

AVERAGE_DIE = 4.5
_EXAMPLES = ("4", "6+3", "1-1", "1/2", "1-4 hp")
_HP = r" ?(?:hps?|hit points?)\b\.?"
_POINTS = re.compile(
    rf"(?:([0-9]*d[0-9]+(?: ?\+ ?[0-9]+)?)|([0-9]+)(?: ?(?:-|to) ?([0-9]+))?){_HP}"
)
_FRACTION = re.compile(r"[1l]/([2-8])(?![0-9])|0?\.(5|25)(?![0-9])")
_DICE = re.compile(
    rf"([0-9]+)(?:d8)?(?![0-9d]|[.,][0-9])(?: ?([+-]) ?([0-9]+)(d[0-9]+)?(?:{_HP})?)?"
)
_LEAD = re.compile(r"^(?!(?:as|per|see|by)\b)(?:[a-z]+[:,]? ){1,2}\(?(?=[0-9])")
_FIXED = re.compile(rf" ?\( ?([0-9]+){_HP} ?\)")
_SPAN = re.compile(r" ?(?:-|to |or |, ?[0-9o])")
_UNIT = re.compile(r" ?(?:hd|hit dic?e)\b")


@dataclass(frozen=True)
class HitDice(Notation):
    """A monster's Hit Dice.

    `count` is the number of dice, or 0 below one die. `points` are the dice rolled for hit points,
    and `fixed` the hit points of an entry such as `9 (40 hp)`. For an entry that gives only hit
    points, `count` is the number of d8 with about that average.
    """

    count: int
    bonus: int
    points: Dice
    label: str
    fixed: int | None = None
    #: Whether an import took them from a level or from hit points.
    guessed: bool = False

    @property
    def in_dice(self) -> bool:
        return self.count > 0 and not self.label.endswith("hp")

    @property
    def is_estimate(self) -> bool:
        """Whether `count` was guessed, or worked out from hit points."""
        return self.guessed or (self.count > 0 and not self.in_dice)

    @property
    def under_one(self) -> bool:
        return self.count == 0 or (self.count == 1 and self.bonus < 0)

    @property
    def rank(self) -> float:
        return self.count + self.bonus / 8 if self.count else self.points.highest / 8

    def plus(self, dice: int) -> "HitDice":
        return _of(max(1, self.count + dice), self.bonus) if dice else self


def _of(count: int, bonus: int) -> HitDice:
    label = f"{count}{bonus:+}" if bonus else str(count)
    return HitDice(label, count, bonus, Dice.of(count, 8, bonus), label)


def hit_dice(typed: str) -> HitDice:
    text = clean_text(typed)
    lower = _LEAD.sub("", text.lower())
    spans = False
    if match := _POINTS.match(lower):
        read, spans = _from_points(match)
    elif match := _FRACTION.match(lower):
        share = int(match[1] or (2 if match[2] == "5" else 4))
        read = HitDice("", 0, 0, Dice.of(1, 8 // share), f"1/{share}")
    elif match := _DICE.match(lower):
        read, spans = _from_dice(match)
    else:
        raise unreadable(typed, "Hit Dice", _EXAMPLES)
    check_range(read.count, 0, limits.LEVEL, "the number of Hit Dice")
    rest = _UNIT.sub("", lower[match.end() :], count=1)
    if fixed := _FIXED.match(rest):
        check_range(int(fixed[1]), 1, 10_000, "the number of hit points")
        read, rest = replace(read, fixed=int(fixed[1])), rest[fixed.end() :]
    caveat = partly_read(text, read.label) if rest or len(lower) < len(text) else ""
    if spans or _SPAN.match(rest):
        caveat = low_end(text, read.label)
    return replace(read, text=text, caveat=caveat)


def _from_points(match: re.Match[str]) -> tuple[HitDice, bool]:
    """Read Hit Dice given as hit points, and say whether they are a span.

    A range that ends at 8 or less, such as `1-4 hp`, is a die to roll. `45-75 hp` is a span.
    """
    rolled, low, high = match.groups()
    spans = bool(high) and not int(low) < int(high) <= 8
    written = rolled.replace(" ", "") if rolled else low if spans or not high else f"{low}-{high}"
    points = Dice.parse(written)
    check_range(points.lowest, 1, 10_000, "the number of hit points")
    return HitDice("", int(points.mean / AVERAGE_DIE), 0, points, f"{written} hp"), spans


def _from_dice(match: re.Match[str]) -> tuple[HitDice, bool]:
    """Read a number of dice, and say whether it is a span.

    `1-1` is one die less one point. `3-8` is a span, since its second number is the larger.
    """
    count, bonus = int(match[1]), int(match[3] or 0)
    check_range(count, 1, limits.LEVEL, "the number of Hit Dice")
    check_range(bonus, 0, 1000, "the bonus to Hit Dice")
    if match[2] == "-":
        return (_of(count, 0), True) if bonus > count else (_of(count, -bonus), False)
    return _of(count, bonus), bool(match[4])


HIT_DICE = Parsed(hit_dice, _EXAMPLES)
