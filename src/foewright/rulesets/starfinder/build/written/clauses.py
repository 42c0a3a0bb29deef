"""The clauses that a written ability is made of: when, how often, who, which save, what happens.

Each pattern takes its words out of a sentence and records what they say. The order matters:
`immune for 24 hours` must be taken before `for 24 hours` could be read as a duration.
"""

import re
from functools import lru_cache

from foewright.rulesets.starfinder.build.written import passives, record, spells
from foewright.rulesets.starfinder.build.written.occasions import OCCASIONS
from foewright.rulesets.starfinder.build.written.outcomes import OUTCOMES
from foewright.rulesets.starfinder.build.written.record import Facts, Taker
from foewright.rulesets.starfinder.build.written.remarks import REMARKS
from foewright.rulesets.starfinder.build.written.targets import SAVES, TARGETS

_CLAUSES: list[tuple[str, Taker]] = [
    *passives.RULES,
    *passives.ELSEWHERE,
    *passives.TAKEN_AS_READ,
    *REMARKS,
    (spells.MENTION, spells.take),
    *OCCASIONS,
    *TARGETS,
    *SAVES,
    *OUTCOMES,
    (
        r"\bas a reaction\b|\b(?:use|spend)s? (?:a|its|their) reaction to\b",
        record.said(reacts=True),
    ),
]
_COMPILED = [(re.compile(pattern), take) for pattern, take in _CLAUSES]


def read_clauses(sentence: str, offset: int = 0) -> tuple[Facts, str]:
    """What a simplified sentence says, and the sentence with the words of its clauses blanked."""
    found, rest = _found(sentence)
    facts = Facts(offset=offset)
    for take, match in found:
        take(facts, match)
    return facts, rest


@lru_cache(maxsize=128)
def _found(sentence: str) -> tuple[list[tuple[Taker, re.Match[str]]], str]:
    """A sentence is asked about several times as its paragraph is read, and searched only once."""
    found = []
    for pattern, take in _COMPILED:
        if pattern.search(sentence):
            found += [(take, match) for match in pattern.finditer(sentence)]
            sentence = pattern.sub(lambda match: "\0" * len(match[0]), sentence)
    return found, sentence
