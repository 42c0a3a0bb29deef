"""Random names, personalities and kin. None depends on alignment, so none can reveal it."""

from functools import lru_cache
from random import Random
from typing import NamedTuple

from foewright.core.chance import one_of
from foewright.core.content import Content
from foewright.rulesets.oed.catalogues import WORDS

Rows = tuple[str, ...]


class Person(NamedTuple):
    name: str
    personality: str
    next_of_kin: str


@lru_cache(maxsize=32)
def _tables(race: str, content: Content) -> list[Rows]:
    own = [f"{race} {part}" for part in ("women", "men", "family starts", "family ends")]
    shared = ["kinswomen", "kinsmen", "homes", "virtues", "habits"]
    return [content[WORDS][name].rows for name in own + shared]


@lru_cache(maxsize=1024)
def _flaws_beside(virtue: str, content: Content) -> Rows:
    """Those that do not contradict it."""
    flaws, ruled_out = content[WORDS]["flaws"].rows, set[str]()
    for row in content[WORDS]["opposites"].rows:
        virtues, _, opposites = row.partition(" / ")
        if virtue in virtues.split():
            ruled_out.update(opposites.split())
    return tuple([each for each in flaws if each not in ruled_out]) or flaws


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
