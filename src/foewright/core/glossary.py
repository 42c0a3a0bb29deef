"""The line that says what each spell, ability and condition of a stat block does.

The lines come from the creature's catalogue entries and its actions. A stat block only names
these things, so each line is attached wherever the block has that name.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import fields, is_dataclass, replace
from typing import Any

from foewright.core.combat.actions import Action
from foewright.core.combat.conditions import Condition
from foewright.core.combat.shapes import resolved
from foewright.core.combat.wording import action_line, condition_line
from foewright.core.creature import Creature
from foewright.core.entries import CatalogueEntry
from foewright.core.sheet import (
    Block,
    Line,
    Paragraph,
    Rich,
    Sheet,
    Span,
    plain,
    spans,
)

#: The GM's own prose, in which "fear" or "command" is only a word.
_NOTES = ("description", "tactics", "loot", "unread", "ecology", "character", "glossary")
#: Its statistics hold no entry, and its game and its homebrew hold all of them.
_NOT_ITS_OWN = ("ruleset", "content", "recipe", "stats")


def lines_of(creature: Creature[Any]) -> dict[str, str]:
    """By name in lower case. An action adds this creature's own dice and DC to the summary."""
    actions = creature.all_actions()
    lines = {
        each.name.lower(): each.summary
        for each in _entries(creature)
        if each.summary and not isinstance(each, Condition)
    }
    for action in actions:
        name = action.name.lower()
        if action.effects and not _is_weapon(action):
            numbers = action_line(action, creature.ruleset.terms)
            lines[name] = f"{lines[name]} In a fight: {numbers}." if name in lines else numbers
    return _condition_lines(creature, actions) | lines


def annotated_sheet(creature: Creature[Any]) -> Sheet:
    """Its stat block, with a `line` on each span that names a spell, an ability or a condition."""
    block = creature.sheet()
    return _annotated(block, _paragraphs(block) | lines_of(creature))


def with_glossary(creature: Creature[Any]) -> Creature[Any]:
    """A copy whose sheet ends with the line of all that it only names, and of what those impose."""
    block, lines = creature.sheet(), lines_of(creature)
    blocks = [each for part in _annotated(block, lines).sections for each in part.blocks]
    named = {span.text.lower() for each in blocks for span in _spans_of(each) if span.line}
    shown = [e for e in creature.all_actions() if e.name.lower() in named or _is_weapon(e)]
    imposed = {e.condition.name.lower() for each in shown for e in each.effects if e.condition}
    # An action's line explains a condition of its own, but only names one of the game's.
    named |= {name for name in imposed & lines.keys() if name in creature.game_conditions()}
    unexplained = sorted(named - _paragraphs(block).keys())
    paragraphs = (Paragraph(lines[name], f"{name[:1].upper()}{name[1:]}.") for name in unexplained)
    return replace(creature, glossary=tuple(paragraphs))


def _entries(part: object) -> Iterator[CatalogueEntry]:
    """Every catalogue entry that a creature holds, wherever its game keeps them."""
    if isinstance(part, CatalogueEntry):
        yield part
    elif is_dataclass(part):
        for each in fields(part):
            if each.name not in _NOT_ITS_OWN:
                yield from _entries(getattr(part, each.name))
    elif isinstance(part, tuple | Mapping):
        for inner in part.values() if isinstance(part, Mapping) else part:
            yield from _entries(inner)


def _is_weapon(action: Action) -> bool:
    """The block gives a weapon's numbers itself."""
    is_attack = any(each.attack for each in action.effects[:1])
    return is_attack and not action.is_limited and "spell" not in action.tags


def _condition_lines(creature: Creature[Any], actions: tuple[Action, ...]) -> dict[str, str]:
    lines = {}
    for each in _entries((creature, actions)):
        if isinstance(each, Condition):
            condition = resolved(each, creature.game_conditions())
            if line := condition.summary or condition_line(condition, creature.ruleset.terms):
                lines[condition.name.lower()] = line
    return lines


def _annotated(block: Sheet, lines: dict[str, str]) -> Sheet:
    if not lines:
        return block
    names = "|".join(map(re.escape, sorted(lines, key=len, reverse=True)))
    pattern = re.compile(rf"(?<![\w-])({names})(?![\w-])", re.IGNORECASE)

    def marked(rich: Rich, lead: str = "") -> Rich:
        pieces: list[Span] = []
        for span in spans(rich):
            # Splitting leaves the names at the odd places.
            for place, text in enumerate([span.text] if span.stat else pattern.split(span.text)):
                is_name = place % 2 and text.lower() != _name_in(lead)
                pieces.append(
                    span._replace(text=text, line=lines.get(text.lower(), "") if is_name else "")
                )
        return tuple([each for each in pieces if each.text])

    def marked_block(each: Block) -> Block:
        if isinstance(each, Line):
            entries = [entry._replace(value=marked(entry.value)) for entry in each.entries]
            return each._replace(entries=tuple(entries))
        if isinstance(each, Paragraph):
            return each._replace(text=marked(each.text, each.lead))
        return each

    sections = [
        part
        if part.title.lower() in _NOTES
        else part._replace(blocks=tuple(map(marked_block, part.blocks)))
        for part in block.sections
    ]
    return block._replace(sections=tuple(sections))


def _paragraphs(block: Sheet) -> dict[str, str]:
    """What the block itself says of the abilities that have a paragraph in it."""
    parts = (part for part in block.sections if part.title.lower() not in _NOTES)
    found = (each for part in parts for each in part.blocks if isinstance(each, Paragraph))
    return {name: plain(each.text) for each in found if (name := _name_in(each.lead))}


def _name_in(lead: str) -> str:
    """`gaze`, for a paragraph that is headed `Gaze (Su)` or `Gaze.`"""
    return lead.partition(" (")[0].rstrip(".:").lower()


def _spans_of(block: Block) -> list[Span]:
    if isinstance(block, Line):
        return spans(tuple([each.value for each in block.entries]))
    return spans(block.text) if isinstance(block, Paragraph) else []
