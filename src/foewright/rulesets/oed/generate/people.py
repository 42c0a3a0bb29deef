"""Random names, personalities and kin. None depends on alignment, so none can reveal it."""

from collections import defaultdict
from functools import lru_cache
from itertools import filterfalse
from random import Random
from typing import NamedTuple

from foewright.core.chance import one_of
from foewright.core.content import Content
from foewright.rulesets.oed.catalogues import WORDS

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


def person(rng: Random, race: str, name: str | None, content: Content) -> Person:
    women, men, starts, ends, kinswomen, kinsmen, homes, virtues, habits = _tables(race, content)
    family = one_of(rng, starts) + one_of(rng, ends)
    rolled = f"{one_of(rng, women if rng.random() < 0.5 else men)} {family}"
    names, relations = (women, kinswomen) if rng.random() < 0.5 else (men, kinsmen)
    kin = one_of(rng, names) if name else f"{one_of(rng, names)} {family}"
    if kin == rolled:
        kin += " the Younger"
    virtue = one_of(rng, virtues)
    flaw = one_of(rng, _flaws_beside(virtue, content))
    return Person(
        name or rolled,
        f"{virtue} but {flaw}, {one_of(rng, habits)}",
        f"{kin}, {one_of(rng, relations)}, {one_of(rng, homes)}",
    )


def trade(rng: Random, content: Content) -> str:
    return one_of(rng, content[WORDS]["trades"].rows)
