"""Random names, personalities and kin. None depends on alignment, so none can reveal it."""

from collections import defaultdict
from collections.abc import Mapping
from functools import lru_cache
from itertools import filterfalse
from random import Random
from typing import NamedTuple

from foewright.core.chance import one_of
from foewright.core.content import Content
from foewright.rulesets.oed.catalogues import WORDS
from foewright.rulesets.oed.tables import AVERAGE_SCORE, modifier

Rows = tuple[str, ...]
#: The concepts' bodies for each class.
CALLINGS = {
    "fighter": ("soldier", "raider", "archer"),
    "thief": ("thief",),
    "wizard": ("mage", "cultist", "priest"),
}


class Person(NamedTuple):
    name: str
    personality: str
    next_of_kin: str


@lru_cache(maxsize=32)
def _tables(race: str, content: Content) -> list[Rows]:
    own = [f"{race} {part}" for part in ("women", "men", "family starts", "family ends")]
    shared = ["kinswomen", "kinsmen", "homes", "virtues", "habits"]
    return [content[WORDS][name].rows for name in own + shared]


@lru_cache(maxsize=8)
def _opposites(content: Content) -> dict[str, set[str]]:
    """The flaws that contradict each virtue."""
    found = defaultdict[str, set[str]](set)
    for row in content[WORDS]["opposites"].rows:
        virtues, _, flaws = row.partition(" / ")
        for virtue in virtues.split():
            found[virtue].update(flaws.split())
    return found


@lru_cache(maxsize=1024)
def _flaws_beside(virtue: str, content: Content) -> Rows:
    flaws = content[WORDS]["flaws"].rows
    return tuple(filterfalse(_opposites(content)[virtue].__contains__, flaws)) or flaws


@lru_cache(maxsize=8)
def _talents(content: Content) -> dict[str, tuple[str, int]]:
    """For a word that speaks of an ability: that, and 1 if it speaks well of it or -1 if ill."""
    found: dict[str, tuple[str, int]] = {}
    for row in content[WORDS]["talents"].rows:
        ability, *sides = map(str.strip, row.split("/"))
        for words, sign in zip(sides, (1, -1), strict=False):
            found |= dict.fromkeys(words.split(), (ability, sign))
    return found


def _trait(rng: Random, words: Rows, scores: Mapping[str, int], content: Content) -> str:
    """One of the words that its scores do not deny: no one of Intelligence 5 is quick-witted."""
    word, talents = one_of(rng, words), _talents(content)
    if word in talents:
        ability, sign = talents[word]
        if sign * modifier(scores.get(ability, AVERAGE_SCORE)) < 0:
            return one_of(rng, [each for each in words if each not in talents] or words)
    return word


def person(
    rng: Random, race: str, name: str | None, scores: Mapping[str, int], content: Content
) -> Person:
    women, men, starts, ends, kinswomen, kinsmen, homes, virtues, habits = _tables(race, content)
    family = one_of(rng, starts) + one_of(rng, ends)
    rolled = f"{one_of(rng, women if rng.random() < 0.5 else men)} {family}"
    names, relations = (women, kinswomen) if rng.random() < 0.5 else (men, kinsmen)
    kin = one_of(rng, names) if name else f"{one_of(rng, names)} {family}"
    if kin == rolled:
        kin += " the Younger"
    virtue = _trait(rng, virtues, scores, content)
    flaw = _trait(rng, _flaws_beside(virtue, content), scores, content)
    return Person(
        name or rolled,
        f"{virtue} but {flaw}, {one_of(rng, habits)}",
        f"{kin}, {one_of(rng, relations)}, {one_of(rng, homes)}",
    )


def trade(rng: Random, content: Content) -> str:
    return one_of(rng, content[WORDS]["trades"].rows)
