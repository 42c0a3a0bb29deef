"""Listing a bestiary, with an index in the cache folder that is safe to delete."""

import json
import os
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple
from zlib import crc32

from foewright.core.cache import cache_folder
from foewright.core.creature import Creature
from foewright.core.errors import Problem
from foewright.core.shapes import Json
from foewright.files.disk import stamp, write_whole
from foewright.files.number_records import Review

_LONGEST_KEYWORD = 60
_KIND_KEYS = ("type", "subtypes", "race", "templates", "variants", "nature")


class Card(NamedTuple):
    """What a listing shows of a saved creature. `line` is its roster entry.

    `moves` and `kept` are those of its `Review`, with each move as a dictionary.
    `base` is the id of the creature that it extends, if any.
    """

    id: str
    name: str
    ruleset: str
    rating_name: str
    rating: str
    rank: float
    tags: list[str]
    line: str
    keywords: list[str]
    moves: list[Json]
    kept: bool
    base: str


class Listing(NamedTuple):
    cards: list[Card]
    broken: list[Problem]


def listing(
    home: Path,
    files: Mapping[str, "os.DirEntry[str]"],
    rules_stamp: Any,
    cards_of: Callable[[list[tuple[str, str]]], Listing],
) -> Listing:
    """A card for each file. `cards_of` makes those whose file or rules have changed."""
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
    # A card with moves is always made again, as accepting them leaves its file as it is.
    rows = {id: row for id, row in known.items() if row[0] == stamps.get(id) and not row[1].moves}
    # So is a variant's, if its base's is. A stock base's id has a slash, and it has no card here.
    while stale := [
        id for id, (_, c) in rows.items() if c.base and "/" not in c.base and c.base not in rows
    ]:
        for id in stale:
            del rows[id]
    made, broken = cards_of([(id, files[id].path) for id in stamps if id not in rows])
    rows |= {card.id: (stamps[card.id], card) for card in made}
    if made or len(rows) != len(known):
        with suppress(OSError):  # without an index a listing is only slower
            path.parent.mkdir(parents=True, exist_ok=True)
            write_whole(path, json.dumps([rules_stamp, rows]).encode())
    cards = (card for _, card in rows.values())
    return Listing(sorted(cards, key=lambda card: (card.name.casefold(), card.id)), broken)


def card_of(id: str, creature: Creature[Any], review: Review | None = None) -> Card:
    game = creature.ruleset
    return Card(
        id=id,
        name=creature.name,
        ruleset=game.id,
        rating_name=creature.rating_name,
        rating=creature.rating,
        rank=creature.rank,
        tags=list(creature.recipe.tags),
        line=game.roster_line(creature),
        keywords=_keywords(creature),
        moves=[move._asdict() for move in review.moves] if review else [],
        kept=review.kept if review else False,
        base=creature.recipe.based_on if creature.base else "",
    )


def _keywords(creature: Creature[Any]) -> list[str]:
    """The words that say what kind of creature it is, which its roster line may leave out."""
    words = [fact for fact in creature.facts.values() if len(fact) <= _LONGEST_KEYWORD]
    for key in _KIND_KEYS:
        value = getattr(creature.recipe, key, None) or ()
        words += map(str, value if isinstance(value, tuple) else [value])
    return list(dict.fromkeys(words))
