"""Listing and searching a bestiary, through a disposable index in the cache folder."""

import json
import os
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple
from zlib import crc32

from foewright.core.creature import Creature
from foewright.core.errors import Problem
from foewright.core.words import normalize
from foewright.files.disk import write_whole

_CLOSE_ENOUGH = 72


class Card(NamedTuple):
    """What a listing shows of a saved creature. `line` is its roster entry."""

    id: str
    name: str
    ruleset: str
    rating_name: str
    rating: str
    rank: float
    tags: list[str]
    line: str


class Listing(NamedTuple):
    cards: list[Card]
    broken: list[Problem]


def cache_folder() -> Path:
    if chosen := os.environ.get("FOEWRIGHT_CACHE"):
        return Path(chosen)
    from platformdirs import user_cache_path

    return user_cache_path("foewright")


def stamp(entry: "os.DirEntry[str]") -> list[int]:
    """Changes whenever the file does, even if a sync tool puts its modification time back."""
    status = entry.stat(follow_symlinks=entry.is_symlink() and os.path.exists(entry))
    return [status.st_mtime_ns, status.st_ctime_ns, status.st_size]


def listing(
    home: Path,
    files: Mapping[str, "os.DirEntry[str]"],
    rules_stamp: Any,
    cards_of: Callable[[list[tuple[str, str]]], Listing],
) -> Listing:
    """A card for each file. Only those that changed, or whose rules did, go to `cards_of`."""
    path = cache_folder() / f"index-{crc32(os.fsencode(os.path.realpath(home))):08x}.json"
    known: dict[str, tuple[list[int], Card]] = {}
    with suppress(OSError, ValueError, TypeError, AttributeError):  # missing or damaged
        known_rules, kept = json.loads(path.read_bytes())
        if known_rules == rules_stamp:
            known = {id: (when, Card(*card)) for id, (when, card) in kept.items()}
    stamps = {}
    for id, entry in files.items():
        with suppress(FileNotFoundError):  # deleted just now
            stamps[id] = stamp(entry)
    rows = {id: row for id, row in known.items() if row[0] == stamps.get(id)}
    made, broken = cards_of([(id, files[id].path) for id in stamps if id not in rows])
    rows |= {card.id: (stamps[card.id], card) for card in made}
    if made or len(rows) != len(known):
        with suppress(OSError):  # without an index a listing is only slower
            path.parent.mkdir(parents=True, exist_ok=True)
            write_whole(path, json.dumps([rules_stamp, rows]).encode())
    cards = (card for _, card in rows.values())
    return Listing(sorted(cards, key=lambda card: (card.name.casefold(), card.id)), broken)


def card_of(id: str, creature: Creature[Any]) -> Card:
    game = creature.ruleset
    tags, line = list(creature.recipe.tags), game.roster_line(creature)
    return Card(
        id, creature.name, game.id, game.rating_name, creature.rating, creature.rank, tags, line
    )


def filtered(
    cards: list[Card], ruleset: str | None, rating: str | None, tags: Iterable[str]
) -> list[Card]:
    if ruleset:
        cards = [card for card in cards if card.ruleset == ruleset]
    if rating:
        holds = _rating_test(rating)
        cards = [card for card in cards if holds(card)]
    if wanted := {normalize(tag) for tag in tags}:
        cards = [card for card in cards if wanted <= set(map(normalize, card.tags))]
    return cards


def _rating_test(rating: str) -> Callable[[Card], bool]:
    """`5`, `1/2` or `4+1` is that rating as printed; `3-6` is a span."""
    from fractions import Fraction

    ends = normalize(rating).split()
    try:
        low, high = (float(Fraction(end[:20].replace("e", "?"))) for end in (ends[0], ends[-1]))
    except (ValueError, ZeroDivisionError, IndexError):
        return lambda card: normalize(card.rating) == normalize(rating)
    if len(ends) == 2 and low < high:
        return lambda card: low - 0.01 <= card.rank <= high + 0.01
    return lambda card: (
        normalize(card.rating) == normalize(rating) or (len(ends) == 1 and card.rank == low)
    )


def ranked(cards: list[Card], query: str) -> list[Card]:
    """Those that hold every word of the query, names first; or else the likeliest misspellings."""
    words = query.casefold().replace("-", " ").split()
    texts = [f"{card.line} {' '.join(card.tags)} {card.id}".casefold() for card in cards]
    found = [card for card, text in zip(cards, texts, strict=True) if all(w in text for w in words)]
    if found:
        return sorted(found, key=lambda card: -sum(word in card.name.casefold() for word in words))

    from rapidfuzz import fuzz, process, utils

    matches = process.extract(
        query[:100],
        [card.name for card in cards],
        scorer=fuzz.partial_ratio,
        processor=utils.default_process,
        score_cutoff=_CLOSE_ENOUGH,
        limit=None,
    )
    return [cards[position] for _, _, position in matches]
