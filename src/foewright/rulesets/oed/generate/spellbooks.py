"""A wizard's spellbook, by Intelligence, and the day's spells."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random

from foewright.core.content import Content
from foewright.rulesets.oed.catalogues import SPELLS
from foewright.rulesets.oed.tables import spells_per_day

SPELL_LEVELS = 6
READ_MAGIC = "Read Magic"
_ALL = 1000
#: The highest Intelligence of each row, and the fewest and most spells known of each level.
_KNOWN = ((4, 2, 3), (7, 2, 4), (9, 3, 5), (12, 4, 6), (14, 5, 8), (16, 6, 10), (17, 7, _ALL))
_KNOWN_AT_18 = (8, _ALL)
_WEIGHT_BY_USE = {"attack": 3, "defense": 2, "utility": 1}

#: A list of spell names for each spell level. Spells are memorized from the start of each list.
Book = list[list[str]]


@lru_cache(maxsize=8)
def _spells_by_level(content: Content) -> list[list[tuple[str, float]]]:
    """Each level's spells, with an exponent of 1 / weight for each.

    Taking the highest values of `random() ** exponent` is a weighted draw without repeats.
    """
    return [
        [
            (spell.name, 1 / _WEIGHT_BY_USE[spell.use])
            for spell in content[SPELLS]
            if spell.level == level
        ]
        for level in range(1, SPELL_LEVELS + 1)
    ]


@lru_cache(maxsize=256)
def book_sizes(level: int, intelligence: int, content: Content) -> tuple[int, ...]:
    """How many spells of each spell level the book holds.

    It has the most that Intelligence allows at spell level 1, the fewest at the highest level, and
    a straight line between. It always has enough to fill the day's slots, because no spell can be
    memorized twice.
    """
    fewest, most = next((row[1:] for row in _KNOWN if intelligence <= row[0]), _KNOWN_AT_18)
    slots = spells_per_day(level)
    steps = max(len(slots) - 1, 1)
    sizes = []
    for step, (daily, spells) in enumerate(zip(slots, _spells_by_level(content), strict=False)):
        top = min(most, len(spells))
        on_line = int(top - (top - fewest) * step / steps + 0.5)
        sizes.append(min(max(on_line, daily), len(spells)))
    return tuple(sizes)


def begun(favored: Sequence[str], sizes: Sequence[int], content: Content) -> Book:
    """A book with those of the favored spells that the game has, and that there is room for."""
    book = by_level([s.name for s in map(content[SPELLS].get, favored) if s], content)
    book[0].insert(0, READ_MAGIC)
    return [known[:size] for known, size in zip(book, sizes, strict=False)]


def filled(rng: Random, book: Book, sizes: Sequence[int], content: Content) -> Book:
    """A copy of the book, with random spells added until each level reaches its size."""
    book = [*map(list, book), *[[] for _ in range(len(sizes) - len(book))]]
    random = rng.random
    for known, size, spells in zip(book, sizes, _spells_by_level(content), strict=False):
        if len(known) < size:
            if not known and known is book[0]:
                known.append(READ_MAGIC)  # every wizard starts with this spell
            drawn = sorted(
                [(random() ** power, name) for name, power in spells if name not in known]
            )
            drawn.reverse()
            known += [name for _, name in drawn[: size - len(known)]]
    return book


def memorized_spells(book: Book, level: int, kept: Sequence[str] = ()) -> tuple[str, ...]:
    """Fill the day's slots from the book. Spells in `kept` come first, and Read Magic last."""
    chosen = []
    for known, daily in zip(book, spells_per_day(level), strict=False):
        if known[:1] == [READ_MAGIC]:
            known = [*known[1:], READ_MAGIC]
        if kept:
            known = sorted(known, key=lambda name: name not in kept)
        chosen += known[:daily]
    return tuple(chosen)


def by_level(names: Sequence[str], content: Content) -> Book:
    book: Book = [[] for _ in range(SPELL_LEVELS)]
    for name in dict.fromkeys(names):
        book[content[SPELLS][name].level - 1].append(name)
    return book


def flat(book: Book) -> tuple[str, ...]:
    return tuple([name for known in book for name in known])
