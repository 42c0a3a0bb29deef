"""Finds NPCs written in the one-line style, which a paste may have wrapped over several lines."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from foewright.core.reading.brackets import item_spans
from foewright.core.reading.lines import PastedLine, PastedText
from foewright.core.words import one_line
from foewright.rulesets.oed.reader.labels import (
    ALIGNMENT,
    CLASS_LEVELS,
    CLASS_NAME,
    FIELD_START,
    FOREIGN_SAVES,
    LEVEL,
    RACE,
    SEPARATORS,
    STAT_LABELS,
    pattern,
    split_fields,
)

LONGEST_NAME = 200
#: A line that can be a name: a few words, with no label in it and no full stop after it.
_TITLE = re.compile(r"[^:\n]{0,59}[^:.!?\n]")
#: The fields that an NPC has only once, so that a second one starts the next NPC.
_KEY_FIELD = pattern(
    r"(?<![\w/])(?:"
    + "|".join(
        rf"(?P<{k}>{STAT_LABELS[k]})[\s:=]{{0,3}}-?[0-9]" for k in ("ac", "hd", "hp", "move")
    )
    + rf"|{FOREIGN_SAVES}|(?P<class>{CLASS_LEVELS})\b)"
)
#: A line break, or the space after a sentence. `J. Smith`, `St. Odo` and `ft. pole` end none.
_BREAK = re.compile(
    r"""\n | (?<=AL\ [A-Z]\.)\ (?=\S)
        | (?<=[.!?]) (?<!\b[A-Z]\.) (?<!\b(?:St|Dr|Mr|Ms|Lt|Fr|No|ft)\.)
          (?<!^[0-9]\.) (?<!^[0-9]{2}\.) \ (?=\S)""",
    re.VERBOSE | re.MULTILINE,
)
#: `Rock to Mud,` is the end of a spell's name that was wrapped.
_PROSE_START = re.compile(r"[A-Z][a-z']* (?!(?:to|of|from) [A-Z][a-z]+[,.])[a-z]")
_BULLET = re.compile(r"^(?:[-•]|[0-9]+[.)]) ")
_RUNS_ON = tuple(",;:(/|")
_NAME_END = pattern(
    rf"(?<=[,:;(|-])\s?(?:{RACE}|{CLASS_NAME}|{ALIGNMENT})\b|\([0-9]{{1,4}}\)"
    rf"|\b(?:(?:{RACE})\s)?(?:{CLASS_LEVELS}|{LEVEL})\b"
)
_CLAUSE_END = re.compile(
    r"[;|]|\n[-•] |\n(?=[A-Z][A-Za-z. ]{1,18}: )"
    # After a comma the list goes on, even with a spell such as `Move Earth`.
    rf"|(?<!,)\n(?=(?=[A-Z])(?i:{'|'.join(STAT_LABELS.values())}) )"
)
_STATS_IN_BRACKETS = re.compile(r"\((?=[^()]{0,200}\b(?i:ac)\b)")


class NpcText(NamedTuple):
    """One NPC's name and fields. `name_is_guess` is set if the name may start on the wrong line."""

    first: int
    last: int
    name: str
    fields: list[PastedLine]
    name_is_guess: bool = False


class _Sentence(NamedTuple):
    """A line of the paste, or one sentence of a line, with the key fields that it holds."""

    start: int
    end: int
    text: str
    keys: frozenset[str]
    after_blank: bool

    @property
    def starts_with_label(self) -> bool:
        return FIELD_START.match(self.text.removeprefix("- ").removeprefix("• ")) is not None


@dataclass
class _Passage:
    """Sentences that belong together: one NPC, or some prose."""

    sentences: list[_Sentence] = field(default_factory=list)
    keys: set[str] = field(default_factory=set)

    def add(self, sentence: _Sentence) -> None:
        self.sentences.append(sentence)
        self.keys |= sentence.keys

    def is_continued_by(self, sentence: _Sentence) -> bool:
        previous = self.sentences[-1].text
        if sentence.keys & self.keys:
            return False
        if sentence.after_blank:  # only a heading is set apart from its numbers like this
            is_heading = self.keys <= {"class"} and not previous.endswith(".")
            return is_heading and sentence.starts_with_label
        if sentence.starts_with_label:
            return True
        if previous.endswith((".", "!", "?")):
            return False
        is_prose = _PROSE_START.match(sentence.text) and not previous.endswith(_RUNS_ON)
        return not (self.keys and is_prose and not sentence.keys)

    @property
    def is_npc(self) -> bool:
        return len(self.keys) >= 2 and not self.keys.isdisjoint(("ac", "hp", "hd"))


class _Span(NamedTuple):
    """Where an NPC is in the paste's text: its name from `start`, and its fields from `body`."""

    start: int
    name_end: int
    body: int
    end: int
    name_is_guess: bool


def one_line_npcs(paste: PastedText, start: int, end: int) -> Iterator[NpcText]:
    """The NPCs between two positions in the paste's text, with any prose on the same lines."""
    text = paste.text
    spans: list[_Span] = []
    for passage in _passages(text, start, end):
        if passage.is_npc:
            span = _span(text, passage.sentences)
            spans.append(_with_title(text, span, spans[-1].end if spans else start))
    stops = [*(span.start for span in spans), end]
    for span, stop in zip(spans, stops[1:], strict=True):
        first, last = paste.line_at(span.start), paste.line_at(span.end)
        before = text[start : span.start].rpartition("\n")[2].strip()
        after = text[span.end : stop].partition("\n")[0]
        start = span.end + len(after)
        fields = list(_fields(paste, span.body, span.end))
        between = enumerate(text[span.name_end : span.body].split("\n"), first)
        for number, prose in ((first, before), *between, (last, after.strip())):
            if prose:
                fields.append(PastedLine(number, f"Unread: {prose}"))
        name = _BULLET.sub("", one_line(text[span.start : span.name_end])).strip(SEPARATORS + "(•")
        yield NpcText(first, last, name, fields, span.name_is_guess)


def _sentences(text: str, start: int, end: int) -> Iterator[_Sentence]:
    after_blank = False
    for stop in (*(each.start() for each in _BREAK.finditer(text, start, end)), end):
        if stop == start:
            after_blank = True
        else:
            keys = frozenset(
                k.lastgroup for k in _KEY_FIELD.finditer(text, start, stop) if k.lastgroup
            )
            yield _Sentence(start, stop, text[start:stop], keys, after_blank)
            after_blank = False
        start = stop + 1


def _passages(text: str, start: int, end: int) -> Iterator[_Passage]:
    passage = _Passage()
    for sentence in _sentences(text, start, end):
        if passage.sentences and not passage.is_continued_by(sentence):
            following = _Passage()
            if sentence.starts_with_label and _ends_with_name(passage.sentences):
                following.add(passage.sentences.pop())
            yield passage
            passage = following
        passage.add(sentence)
    yield passage


def _ends_with_name(sentences: list[_Sentence]) -> bool:
    """Whether the last line is the next NPC's name, written on a line of its own."""
    if len(sentences) < 2 or sentences[-2].text.endswith(_RUNS_ON):
        return False
    last = sentences[-1]
    return last.text[0].isupper() and not (last.text.endswith(".") or FIELD_START.search(last.text))


def _span(text: str, sentences: list[_Sentence]) -> _Span:
    # Prose may come first, so go back from the first key field only as far as fields continue.
    first = next(place for place, each in enumerate(sentences) if each.keys)
    while first and (
        sentences[first].starts_with_label or _NAME_END.search(sentences[first - 1].text)
    ):
        first -= 1
    end = sentences[-1].end
    body = _name_end(text, sentences[first].start, end)
    before = text[max(sentences[0].start, body - LONGEST_NAME) : body]
    # A monster on one line has all its name there. A person's, or a wrapped one, may be broken.
    may_be_broken = "\n" in text[body:end] or any("class" in each.keys for each in sentences)
    length, is_guess = _name_length(before, may_be_broken)
    return _Span(body - length, body, body, end, is_guess)


def _with_title(text: str, span: _Span, floor: int) -> _Span:
    """If prose or other labels stand where the name should be, take the paragraph's first line."""
    name = text[span.start : span.body].strip()
    if text[span.body - 1 : span.body] != "\n" or _TITLE.fullmatch(name):
        return span
    paragraph = text[floor : span.body].rpartition("\n\n")[2].lstrip()
    title = paragraph.partition("\n")[0]
    if not _TITLE.fullmatch(title):
        return span
    start = span.body - len(paragraph)
    return span._replace(start=start, name_end=start + len(title), name_is_guess=True)


def _name_end(text: str, start: int, end: int) -> int:
    """The name ends at the race, class or level, or else at the first label."""
    ends = [described.start()] if (described := _NAME_END.search(text, start, end)) else []
    for label in FIELD_START.finditer(text, start, end):
        # `Al Smith` and `Chaotic Priest` are names, but `Ogre: AL C` has a field.
        before = text[max(start, label.start() - 2) : label.start()].rstrip()
        if label["number"] or label["text"] or before.endswith(tuple(",.:;(|—")):
            return min([label.start(), *ends])
        if label.start() == start and label[0][:2].isupper() and not label["bare"]:
            return start
    return min([end, *ends])


def _name_length(before: str, may_be_broken: bool) -> tuple[int, bool]:
    """How much of the text before the fields is the name, and whether that took a guess."""
    stripped = before.rstrip(SEPARATORS + "(\n•")
    *earlier, last = stripped.split("\n")
    length = len(before) - len(stripped) + len(last)
    # One word at the start of a line may be the end of a name that was broken in two.
    is_one_word = earlier and " " not in last
    if may_be_broken and is_one_word and earlier[-1].istitle() and earlier[-1].count(" ") < 2:
        return length + len(earlier[-1]) + 1, True
    return length, False


def _fields(paste: PastedText, start: int, end: int) -> Iterator[PastedLine]:
    text = _STATS_IN_BRACKETS.sub(";", paste.text[start:end])  # `Orcs (6) (AC 6, HD 1)`
    for clause_start, clause_end in item_spans(text, _CLAUSE_END):
        clause = text[clause_start:clause_end]
        indent = len(clause) - len(clause.lstrip())
        number = paste.line_at(start + clause_start + indent)
        for each in split_fields(one_line(clause)):
            yield PastedLine(number, each)
