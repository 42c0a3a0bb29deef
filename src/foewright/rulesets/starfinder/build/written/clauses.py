"""The clauses that a written ability is made of: when, how often, who, which save, what happens.

Each pattern takes its words out of a sentence and records what they say. The order matters:
`immune for 24 hours` must be taken before `for 24 hours` could be read as a duration.
"""

import re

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
    facts = Facts(offset=offset)
    for pattern, take in _COMPILED:

        def taken(match: re.Match[str], take: Taker = take) -> str:
            take(facts, match)
            return "\0" * len(match[0])

        sentence = pattern.sub(taken, sentence)
    return facts, sentence
