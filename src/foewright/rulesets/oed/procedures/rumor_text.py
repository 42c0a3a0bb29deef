"""The wording of a rumor, and the truth behind it."""

import re
from random import Random
from typing import NamedTuple

from foewright.core.chance import one_of
from foewright.core.content import Content
from foewright.rulesets.oed.catalogues import WORDS

TRUE, MOSTLY_TRUE, MOSTLY_FALSE, FALSE = VERACITIES = (
    "true",
    "mostly true",
    "mostly false",
    "false",
)
VERACITY_DIE = (TRUE, TRUE, MOSTLY_TRUE, MOSTLY_TRUE, MOSTLY_FALSE, FALSE)
TOPIC_DIE = ("dungeon", "dungeon", "dungeon", "wilderness", "wilderness", "lore")

#: For each topic, a sentence and the tables that fill its three placeholders.
_TEMPLATES = {
    "dungeon": (
        "On the dungeon's {} there is {}, {}.",
        ("depths", "dungeon finds", "dungeon catches"),
    ),
    "wilderness": (
        "A short way {} stands {}, {}.",
        ("bearings", "wilderness sites", "wilderness tenants"),
    ),
    "lore": ("{} {} {}.", ("lore subjects", "lore claims", "lore conditions")),
}
#: A number or a word, and any `a` or `an` before it.
_WORD = re.compile(r"\b(an? )?([a-z]+|[0-9]{1,3}(?:,[0-9]{3})+|[0-9]{1,9})\b", re.IGNORECASE)


class Rumor(NamedTuple):
    heard: str
    truth: str


def invented(rng: Random, topic: str, veracity: str, content: Content) -> Rumor:
    """Make up a rumor.

    What the players hear is drawn first, and the truth is derived from it. The wording therefore
    reveals nothing about the veracity.
    """
    sentence, names = _TEMPLATES[topic]
    tables = [content[WORDS][name].rows for name in names]
    parts = [one_of(rng, rows) for rows in tables]
    heard = sentence.format(*parts)
    if veracity == FALSE:
        return Rumor(heard, "There is nothing in it.")
    unchanged = [0, 1, 2]
    for _ in range(VERACITIES.index(veracity)):
        place = unchanged.pop(int(rng.random() * len(unchanged)))
        others = [row for row in tables[place] if row != parts[place]]
        parts[place] = one_of(rng, others or tables[place])
    return Rumor(heard, sentence.format(*parts))


def retold(rng: Random, fact: str, veracity: str, content: Content) -> Rumor | None:
    """Turn one of the Judge's facts into a rumor. The fact may end with `|` and a false version.

    A false rumor is the same sentence with details changed, so its style gives nothing away.
    Returns None if the fact has no false version and no detail to change.
    """
    truth, _, lie = (part.strip() for part in fact.partition("|"))
    if veracity == TRUE:
        return Rumor(truth, truth)
    details = _details(truth, content)
    if lie and (veracity != MOSTLY_TRUE or not details):
        return Rumor(lie, truth)
    if not details:
        return None
    wrong = {MOSTLY_TRUE: 1, MOSTLY_FALSE: max(1, len(details) - 1), FALSE: len(details)}[veracity]
    swaps: dict[str, str] = {}
    for word, others in list(details.items())[:wrong]:
        swaps[word] = one_of(rng, [each for each in others if each not in swaps.values()] or others)
    return Rumor(_WORD.sub(lambda found: _swapped(found, swaps), truth), truth)


def _details(text: str, content: Content) -> dict[str, list[str]]:
    """Map each word that can be changed to its replacements, the least important word first."""
    words = dict.fromkeys(word.lower() for _, word in _WORD.findall(text))
    details = {}
    for word in words:
        if word[0].isdigit() and (number := int(word.replace(",", ""))) > 1:
            near = (number * 2, number * 3, number // 2, number // 3)
            details[word] = [f"{each:,}" if "," in word else str(each) for each in near if each > 1]
    for row in content[WORDS]["details"].rows:
        alike = row.lower().split()
        if others := [word for word in alike if word not in words]:
            details |= {word: others for word in alike if word in words}
    return details


def _swapped(found: re.Match[str], swaps: dict[str, str]) -> str:
    article, word = found.groups("")
    if (other := swaps.get(word.lower())) is None:
        return found[0]
    if article:
        article = article[0] + ("n " if other[0] in "aeiou" else " ")
    return article + (other.capitalize() if word[0].isupper() else other)
