"""Names as people type them, and numbers and lists as stat blocks print them."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache

DASH = "—"
WORD_JOINER = "\u2060"
_DASHES = "‐‑‒–—―−﹣－"
PLAIN_DASHES = str.maketrans(dict.fromkeys(_DASHES, "-"))
_NAME_PUNCTUATION = str.maketrans(dict.fromkeys("-_" + _DASHES, " ") | dict.fromkeys("’‘", "'"))
# Control characters other than newline, right-to-left overrides, and lone surrogates.
_UNPRINTABLE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_TYPESET_FRACTION = re.compile("[¼-¾⅐-⅞]|[⁰¹²³⁴-⁹]{1,3}[⁄∕/][₀-₉]{1,3}|[⁄∕]")
_STARTS_HTML = re.compile(r"<(?=[A-Za-z/!?])|&(?=#|[A-Za-z]{2})")
_QUOTED_LENGTH = 60
_ALL_CHOICES_UP_TO = 13
SMALL_WORDS = frozenset(("a", "an", "and", "for", "from", "in", "of", "on", "or", "the", "to"))


def plain_fractions(text: str) -> str:
    """Typeset fractions as they are typed: `½` gives `1/2`, and `1¾` gives `1 3/4`."""
    return text if text.isascii() else _TYPESET_FRACTION.sub(_plain_fraction, text)


def _plain_fraction(match: re.Match[str]) -> str:
    fraction = unicodedata.normalize("NFKC", match[0]).replace("⁄", "/").replace("∕", "/")
    follows_digit = match.string[match.start() - 1 : match.start()].isdecimal()
    return f" {fraction}" if follows_digit and fraction != "/" else fraction


def _fold(name: str) -> str:
    folded = unicodedata.normalize("NFKC", plain_fractions(name)).casefold()
    return one_line(folded.translate(_NAME_PUNCTUATION)).rstrip(".")


_fold_cached = lru_cache(maxsize=8192)(_fold)


def normalize(name: str) -> str:
    """The form in which names are compared: `Sense_Motive` and `sense-motive` are equal."""
    return _fold_cached(name) if len(name) < 100 else _fold(name)


def slug(name: str) -> str:
    """A name as the key of a statistic: `Sense Motive` gives `sense_motive`."""
    return normalize(name).replace(" ", "_")


def nearest(name: str, choices: Iterable[str], cutoff: float = 0.6) -> list[str]:
    """Up to three choices that `name` could be a misspelling or a part of, likeliest first."""
    from difflib import get_close_matches

    wanted = normalize(name[:_QUOTED_LENGTH])
    by_key = {normalize(choice): choice for choice in choices}
    close = get_close_matches(wanted, by_key, cutoff=cutoff)
    partial = [each for each in by_key if len(wanted) > 2 and wanted in each and each not in close]
    return [by_key[each] for each in close + partial][:3]


def unknown(noun: str, name: str, choices: Iterable[str]) -> str:
    """The message for a name that is not among the choices."""
    choices = list(choices)
    start = f"unknown {noun} {quoted(name)}"
    if close := nearest(name, choices):
        return f"{start}; did you mean {listed([quoted(each) for each in close], 'or')}?"
    if not choices:
        return f"{start}; there are none to choose from"
    if len(choices) <= _ALL_CHOICES_UP_TO:
        return f"{start}; choose from {listed(choices, 'or')}"
    return f"{start}; the nearest are {listed(nearest(name, choices, cutoff=0))}"


def quoted(value: object) -> str:
    """A typed value as a message repeats it: in quotes, on one line, and cut short."""
    text = str(value)
    short = text if len(text) <= _QUOTED_LENGTH else text[:_QUOTED_LENGTH] + "..."
    return f"'{one_line(short)}'"


def printable(text: str) -> str:
    """The text without control characters, which a terminal would take as commands."""
    if text.isprintable():  # which is quicker to ask than to search
        return text
    return _UNPRINTABLE.sub(lambda match: " " if match[0].isspace() else "\ufffd", text)


def without_tags(text: str) -> str:
    """Printable text that shows the same whether a program treats it as text or as HTML.

    Escaping cannot do that: `&lt;` is wrong where it is shown as text. An invisible word joiner
    after each `<` or `&` that would start a tag or an entity works in both places.
    """
    return _STARTS_HTML.sub("\\g<0>" + WORD_JOINER, printable(text))


def one_line(text: str) -> str:
    return " ".join(text.split())


def heading(name: str) -> str:
    """Capitalize a name for the stat block: `tail sweep` becomes `Tail Sweep`."""
    first, *rest = name.split(" ")
    words = [word if word in SMALL_WORDS else word[:1].upper() + word[1:] for word in rest]
    return " ".join([first[:1].upper() + first[1:], *words])


def listed(items: Sequence[str], conjunction: str = "and") -> str:
    """`a`, `a and b`, `a, b and c`."""
    if len(items) < 2:
        return "".join(items)
    return f"{', '.join(items[:-1])} {conjunction} {items[-1]}"


def counted(count: float, singular: str, plural: str = "") -> str:
    """`1 foe`, `3 foes`."""
    return f"{format_number(count)} {singular if count == 1 else plural or singular + 's'}"


def format_number(value: float) -> str:
    """A number with thousands marked, and no decimal point unless it needs one."""
    return f"{int(value):,}" if value == int(value) else f"{value:,.10g}"


def signed(value: float) -> str:
    return format_number(value) if value < 0 else "+" + format_number(value)


def ordinal(number: int) -> str:
    if number % 100 in (11, 12, 13):
        return f"{number}th"
    return str(number) + {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")


def percent_within(share: float, interval: Iterable[float]) -> str:
    """With its 95% interval, unless both ends would read the same."""
    low, high = map(percent, interval)
    return percent(share) + ("" if low == high else f" (95% interval {low} to {high})")


def percent(share: float) -> str:
    """A chance to one decimal place. It is 0% only if impossible, and 100% only if certain."""
    if 0 < share < 0.0005:
        return "<0.1%"
    if 0.9995 <= share < 1:
        return ">99.9%"
    return f"{float(share):.1%}"
