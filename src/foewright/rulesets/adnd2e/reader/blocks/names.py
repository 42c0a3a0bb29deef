"""Picks the creature's name out of the text in front of a one-line block."""

import re
from typing import NamedTuple

from foewright.rulesets.adnd2e.reader.title import class_levels

_BULLET = re.compile(r"(?:[-•+]|[0-9]{1,3}[.)]) ")
_TITLES = r"(?<!\b[A-Z])(?<!\b[A-Z][a-z])(?<!\bSgt)(?<!\bCapt)"
_SENTENCE_END = re.compile(rf"{_TITLES}[.!?] |: ")
#: Statistics after one of these words are a part of the sentence, and describe no new creature.
_IN_A_SENTENCE = re.compile(r"\b(?:ha[sd]|have|is|are|was|were|with|of|as|to|and|an?|its|their) $")
_NAME_START = re.compile(r"\b(?:(?:an?|the|and) |(?=[0-9]{1,3} ))", re.IGNORECASE)
_LONGEST_LEAD = 300
_MOST_WORDS = 6


class BlockLead(NamedTuple):
    """The `name`, and any `other_text` before the first label, such as a room's description."""

    name: str
    other_text: tuple[str, ...] = ()
    is_guess: bool = False


def split_lead(text: str) -> BlockLead | None:
    """Read `Orcs (6): ` or `The door is ajar. Inside are 6 orcs (`. `None` if it is mere prose."""
    if _IN_A_SENTENCE.search(text[-10:]):
        return None
    if bullet := _BULLET.match(text):
        text = text[bullet.end() :]
    in_brackets = text.endswith("(")
    after = ""
    if text.rstrip().endswith((";", ",")) and ": " in text:  # `Orc: Psionics none; AC 6`
        text, _, after = text.rpartition(": ")
        if class_levels(after):  # `Orla: F5; AC 3`
            text, after = f"{text}, {after}", ""
    text = text.strip(" ,;:.(|-—")
    ends = _SENTENCE_END.finditer(text, max(0, len(text) - _LONGEST_LEAD))
    start = max((end.end() for end in ends), default=0)
    before, name = text[:start].strip(), text[start:]
    words = name.split()
    starts = [found.end() for found in _NAME_START.finditer(name)]
    is_sentence = in_brackets and len(words) > 2 and any(starts) and words[-1].islower()
    if is_sentence:
        before, name = text, name[starts[-1] :]
    if len(name.split()) > _MOST_WORDS and (in_brackets or len(name) > 100):
        before, name, is_sentence = text, " ".join(words[-2:])[-100:], True
    other_text = tuple(each for each in (before, after.strip(" ;,")) if each)
    return BlockLead(name, other_text, is_sentence)
