"""Filtering and searching the cards of a bestiary."""

import math
import re
from collections import Counter
from collections.abc import Iterable

from foewright.core.errors import InputError
from foewright.core.words import normalize, quoted
from foewright.files.index import Card

_LEAST_FUZZY_SCORE = 72
#: Lets `0.33` match CR 1/3.
_RANK_TOLERANCE = 0.01
_RATING_NAMES = re.compile(r"(?<![a-z])(?:cr|levels?|lvl?|l|e?hd|hit dice)(?![a-z])[.:]?")
_NUMBER = r"(\d{1,4}/[1-9]\d{0,3}|\d{0,4}\.\d{1,4}|\d{1,4})"
# These match normalized text, in which a dash has become a space.
_BETWEEN = rf"(?:from |between )?{_NUMBER}(?: | ?(?:to|and|\.\.\.?) ?){_NUMBER}"
_AT_LEAST = rf"{_NUMBER} ?(?:\+|(?:or|and) (?:more|up|higher|above))|(?:>=|≥|at least) ?{_NUMBER}"
_AT_MOST = rf"{_NUMBER} (?:or|and) (?:less|lower|below|under)|(?:<=|≤|up to|at most) ?{_NUMBER}"
_ABOVE = rf"(?:>|over|above) ?{_NUMBER}"
_BELOW = rf"(?:<|under|below) ?{_NUMBER}"
_HIT_DICE = r"\d+ ?\+ ?\d+"


def filtered(
    cards: list[Card], ruleset: str | None, rating: str | None, tags: Iterable[str]
) -> list[Card]:
    if rating and rating.strip():
        cards = _with_rating(cards, rating)
    if ruleset:
        cards = [card for card in cards if card.ruleset == ruleset]
    if wanted := {normalize(tag) for tag in tags}:
        cards = [card for card in cards if wanted <= set(map(normalize, card.tags))]
    return cards


def _with_rating(cards: list[Card], typed: str) -> list[Card]:
    """The cards whose rating is printed as `typed`, or lies in the range that it names."""
    text = normalize(_RATING_NAMES.sub(" ", normalize(typed))).replace("⁄", "/")
    printed = {text, text.replace(" + ", "+"), normalize(typed)}
    bounds = _rank_bounds(text)
    low, high = bounds or (math.inf, -math.inf)
    found = [c for c in cards if normalize(c.rating) in printed or low <= c.rank <= high]
    if not (found or bounds or re.fullmatch(_HIT_DICE, text)):
        raise InputError.at("rating", f"{quoted(typed)} is not a rating; try 5, 1/2, 3 to 6 or 5+")
    return found


def _rank_bounds(text: str) -> tuple[float, float] | None:
    """The lowest and highest rank that the text asks for, or `None` if it names no range."""
    from fractions import Fraction

    def numbers(pattern: str) -> list[float]:
        match = re.fullmatch(pattern, text)
        return [float(Fraction(each)) for each in match.groups() if each] if match else []

    if ends := numbers(_BETWEEN):
        if re.fullmatch(r"\d+ \d+", text) and ends[0] >= ends[1]:
            return math.inf, -math.inf  # Hit Dice such as 1-1, which only match as printed
        return min(ends) - _RANK_TOLERANCE, max(ends) + _RANK_TOLERANCE
    if ends := numbers(_NUMBER):
        return ends[0] - _RANK_TOLERANCE, ends[0] + _RANK_TOLERANCE
    if ends := numbers(_AT_LEAST):
        return ends[0] - _RANK_TOLERANCE, math.inf
    if ends := numbers(_AT_MOST):
        return -math.inf, ends[0] + _RANK_TOLERANCE
    if ends := numbers(_ABOVE):
        return ends[0] + _RANK_TOLERANCE, math.inf
    if ends := numbers(_BELOW):
        return -math.inf, ends[0] - _RANK_TOLERANCE
    return None


def with_uniform_tags(cards: list[Card]) -> list[Card]:
    """The cards with one spelling of each tag, the commonest: `Undead` and `undead` are one."""
    spelling: dict[str, str] = {}
    for tag, _ in Counter(tag for card in cards for tag in card.tags).most_common():
        spelling.setdefault(normalize(tag), tag)
    return [
        card._replace(tags=list(dict.fromkeys(spelling[normalize(tag)] for tag in card.tags)))
        if card.tags
        else card
        for card in cards
    ]


def ranked(cards: list[Card], query: str) -> list[Card]:
    """The cards that have every word of the query, with matches in the name first.

    If there are none, the cards whose names the query could be a misspelling of.
    """
    words = query.casefold().replace("-", " ").split()
    texts = [" ".join([c.line, *c.tags, *c.keywords, c.id]).casefold() for c in cards]
    found = [card for card, text in zip(cards, texts, strict=True) if all(w in text for w in words)]
    if found:
        return sorted(found, key=lambda card: -sum(word in card.name.casefold() for word in words))

    from rapidfuzz import fuzz, process, utils

    matches = process.extract(
        query[:100],
        [card.name for card in cards],
        scorer=fuzz.partial_ratio,
        processor=utils.default_process,
        score_cutoff=_LEAST_FUZZY_SCORE,
        limit=None,
    )
    return [cards[position] for _, _, position in matches]
