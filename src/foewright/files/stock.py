"""The stock creatures: ordinary foes that come with foewright, and are used without copying.

Each is a recipe in `stock/GAME/`. Its id, such as `stock/oed/bandit`, has slashes in it, so no
file of a bestiary can have the same one. Saved encounters hold these ids, so none is ever removed.
"""

import os
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any

from foewright import __version__, rulesets
from foewright.core.cache import built_in_rules_stamp
from foewright.core.content import BUILT_IN, Content
from foewright.core.creature import Creature
from foewright.core.words import listed, nearest, quoted, unknown
from foewright.files import index, search
from foewright.files.disk import file_stem, yaml_files
from foewright.files.recipes import creatures_in
from foewright.files.versioned_folder import NotFound

FOLDER = Path(__file__).parent.parent / "stock"


def stock_id(name: str, game: str = "") -> str:
    """The id of the stock creature that a name stands for, or an empty string.

    `stock/oed/bandit` and `oed/bandit` name their own game. `Bandit` is looked for in `game`.
    """
    game, name = _split(name) or (game, name)
    stem = file_stem(name)
    return f"stock/{game}/{stem}" if game and stem in _stems(game) else ""


def stock_names() -> list[str]:
    """The last part of every stock creature's id, in all games."""
    return [stem for game in rulesets.IDS for stem in _stems(game)]


def is_stock_id(name: str) -> bool:
    """Whether a name is written as a stock creature's id, so that it can mean nothing else."""
    return _split(name) is not None


def stock_creature(id: str, content: Content = BUILT_IN) -> Creature[Any]:
    """Build the stock creature with this id. Raises `NotFound`."""
    game, name = _split(id) or ("", id)
    if not (found := stock_id(name, game)):
        raise NotFound(unknown("stock creature", name, _stems(game) if game else ()))
    path = FOLDER / game / f"{file_stem(name)}.yaml"
    (creature,) = creatures_in(path.read_text("utf-8"), found, content)
    return replace(creature, stock_id=found)


def stock_creatures(game: str, content: Content = BUILT_IN) -> list[Creature[Any]]:
    return [stock_creature(f"{game}/{stem}", content) for stem in _stems(game)]


def search_stock(
    query: str = "", ruleset: str | None = None, rating: str | None = None, tags: Iterable[str] = ()
) -> index.Listing:
    """The stock creatures that match. It takes what `Bestiary.search` does."""
    games = [rulesets.ruleset_id(ruleset)] if ruleset else rulesets.IDS
    rules_stamp = [__version__, built_in_rules_stamp()]
    cards = []
    for game in games:
        files = {f"stock/{game}/{stem}": entry for stem, entry in _stems(game).items()}
        cards += index.listing(FOLDER / game, files, rules_stamp, _cards).cards
    cards = search.filtered(sorted(cards, key=lambda card: card.name), None, rating, tags)
    return index.Listing(search.ranked(cards, query) if query.strip() else cards, [])


def with_stock_hint(error: NotFound, name: str, games: Iterable[str]) -> NotFound:
    """The error for an unknown creature, with the stock creatures that the name may have meant."""
    ids = [
        quoted(f"stock/{game}/{stem}")
        for game in games
        for stem in nearest(name, _stems(game), cutoff=0.8)[:1]
    ]
    return NotFound(f"{error} (the stock has {listed(ids)})") if ids else error


def _split(name: str) -> tuple[str, str] | None:
    """The game and the creature in an id, with or without its `stock/`."""
    game, slash, rest = name.strip().casefold().removeprefix("stock/").partition("/")
    return (game, rest) if slash and game in rulesets.IDS else None


def _stems(game: str) -> dict[str, "os.DirEntry[str]"]:
    return {entry.name.removesuffix(".yaml"): entry for entry in yaml_files(FOLDER / game)}


def _cards(files: list[tuple[str, str]]) -> index.Listing:
    return index.Listing([index.card_of(id, stock_creature(id)) for id, _ in files], [])
