"""Buying a rumor."""

from dataclasses import dataclass
from typing import Annotated

from foewright.core.chance import one_of
from foewright.core.content import Content
from foewright.core.errors import InputError
from foewright.core.procedure import Procedure, Report
from foewright.core.roller import Roller
from foewright.core.shapes import Choice, FieldInfo, Integer, ListOf, Text
from foewright.core.sheet import Paragraph, section, sheet
from foewright.core.words import quoted
from foewright.rulesets.oed.procedures.common import fact, sp
from foewright.rulesets.oed.procedures.tales import TOPIC_DIE, TRUE, VERACITY_DIE, invented, retold

_SP_A_PIP = 10
_TOPICS = {"dungeon": "Dungeon location", "wilderness": "Wilderness location", "lore": "Rules lore"}
_OFF_TOPIC = "None of your facts is on this topic, so this one is made up."
_UNBENDING = "The fact drawn has no detail to change and no false version, so this one is made up."

RealD6 = Annotated[int | None, Integer(1, 6)]


@dataclass(frozen=True, kw_only=True)
class Gossip:
    facts: Annotated[
        tuple[str, ...],
        ListOf(Text(multiline=True)),
        FieldInfo(
            "Your own true facts, one a line. Each may start with dungeon:, wilderness: or lore:, "
            "and end with | and a false version",
            aliases=("fact",),
        ),
    ] = ()
    topic: Annotated[str | None, Choice(_TOPICS), FieldInfo("What it is about; else rolled")] = None
    players: Annotated[bool, FieldInfo("Leave out the veracity, its die and the truth")] = False
    cost_roll: Annotated[RealD6, FieldInfo("Your own d6 for the cost")] = None
    veracity_roll: Annotated[RealD6, FieldInfo("Your own d6 for the veracity")] = None
    topic_roll: Annotated[RealD6, FieldInfo("Your own d6 for the topic")] = None


def rumor(gossip: Gossip, roller: Roller, content: Content) -> Report:
    if gossip.topic and gossip.topic_roll:
        raise InputError.at("topic_roll", "give the topic or its roll, not both")
    cost = roller.roll("Cost, in tens of sp", "1d6", gossip.cost_roll, "cost_roll") * _SP_A_PIP
    screened = Roller(roller.rng) if gossip.players else roller
    face = screened.roll("Veracity", "1d6", gossip.veracity_roll, "veracity_roll")
    veracity = VERACITY_DIE[face - 1]
    topic = (
        gossip.topic or TOPIC_DIE[roller.roll("Topic", "1d6", gossip.topic_roll, "topic_roll") - 1]
    )
    facts, rng = _facts_on(topic, gossip.facts), roller.rng
    own = retold(rng, one_of(rng, facts), veracity, content) if facts else None
    tale = own or invented(rng, topic, veracity, content)

    data = {"cost": cost, "topic": topic, "rumor": tale.heard}
    parts = [
        section("", Paragraph(tale.heard), fact("Topic", _TOPICS[topic]), fact("Cost", sp(cost)))
    ]
    if not gossip.players:
        data |= {"veracity": veracity, "truth": tale.truth}
        parts.append(
            section(
                "For the Judge",
                fact("Veracity", veracity.capitalize()),
                fact("Truth", "" if veracity == TRUE else tale.truth),
                Paragraph(_UNBENDING if facts else _OFF_TOPIC)
                if gossip.facts and not own
                else None,
            )
        )
    return Report(sheet("Rumor", "", *parts), data)


def _facts_on(topic: str, facts: tuple[str, ...]) -> list[str]:
    """A fact that names no topic serves for any."""
    found = []
    for text in (line.strip() for each in facts for line in each.splitlines()):
        if len(text.split()) == 1 and not text.endswith((":", ".")):
            cause = f"{quoted(text)} is not a sentence; give the facts themselves, one a line"
            raise InputError.at("facts", cause)
        label, _, rest = text.partition(":")
        if (named := label.strip().lower()) not in _TOPICS:
            found.append(text)
        elif named == topic:
            found.append(rest.strip())
    return list(filter(None, found))


RUMOR = Procedure("rumor", "Buy a rumor, true or not", Gossip, rumor)
