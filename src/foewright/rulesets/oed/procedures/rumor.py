"""Buying a rumor."""

from typing import Annotated

from foewright.core.chance import one_of
from foewright.core.content import Content
from foewright.core.errors import InputError
from foewright.core.frozen import Frozen
from foewright.core.procedure import Procedure, Report
from foewright.core.roller import Roller
from foewright.core.shapes import Choice, FieldInfo, Integer, ListOf, Text
from foewright.core.sheet import Paragraph, section, sheet
from foewright.core.words import quoted
from foewright.rulesets.oed.procedures.common import fact, sp
from foewright.rulesets.oed.procedures.rumor_text import (
    TOPIC_DIE,
    TRUE,
    VERACITY_DIE,
    invented,
    retold,
)

_SP_PER_PIP = 10
_TOPICS = {"dungeon": "Dungeon location", "wilderness": "Wilderness location", "lore": "Rules lore"}
_OFF_TOPIC = "None of your facts is on this topic, so this one is made up."
_NO_FALSE_VERSION = (
    "The fact drawn has no detail to change and no false version, so this one is made up."
)

RealD6 = Annotated[int | None, Integer(1, 6)]


class RumorInput(Frozen):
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


def rumor(inputs: RumorInput, roller: Roller, content: Content) -> Report:
    if inputs.topic and inputs.topic_roll:
        raise InputError.at("topic_roll", "give the topic or its roll, not both")
    cost = roller.roll("Cost, in tens of sp", "1d6", inputs.cost_roll, "cost_roll") * _SP_PER_PIP
    screened = Roller(roller.rng) if inputs.players else roller
    face = screened.roll("Veracity", "1d6", inputs.veracity_roll, "veracity_roll")
    veracity = VERACITY_DIE[face - 1]
    topic = (
        inputs.topic or TOPIC_DIE[roller.roll("Topic", "1d6", inputs.topic_roll, "topic_roll") - 1]
    )
    facts, rng = _facts_on(topic, inputs.facts), roller.rng
    own = retold(rng, one_of(rng, facts), veracity, content) if facts else None
    story = own or invented(rng, topic, veracity, content)

    data = {"cost": cost, "topic": topic, "rumor": story.heard}
    parts = [
        section("", Paragraph(story.heard), fact("Topic", _TOPICS[topic]), fact("Cost", sp(cost)))
    ]
    if not inputs.players:
        data |= {"veracity": veracity, "truth": story.truth}
        parts.append(
            section(
                "For the Judge",
                fact("Veracity", veracity.capitalize()),
                fact("Truth", "" if veracity == TRUE else story.truth),
                Paragraph(_NO_FALSE_VERSION if facts else _OFF_TOPIC)
                if inputs.facts and not own
                else None,
            )
        )
    return Report(sheet("Rumor", "", *parts), data)


def _facts_on(topic: str, facts: tuple[str, ...]) -> list[str]:
    """The Judge's facts about this topic. A fact that names no topic counts for all of them."""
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


RUMOR = Procedure("rumor", "Buy a rumor, true or not", RumorInput, rumor)
