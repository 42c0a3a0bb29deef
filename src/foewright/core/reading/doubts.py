"""Marking the text of a recipe that its paste does not prove to be the stat block's.

A reader drops the label that starts an entry. So if the first words of a line stand in the recipe,
that line had no label, and the reader only took it to belong where it is. Such text is marked,
whatever it says, unless the layout shows that it goes on from the line above.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import chain
from typing import Any, NamedTuple

from foewright.core.reading.brackets import bracket_balance
from foewright.core.reading.prose import (
    AFFLICTION_LINE,
    SENTENCE_END,
    SPELL_LINE,
    UNFINISHED,
    is_full_line,
    wrapped_width,
)
from foewright.core.recipe import KEPT_HEADING
from foewright.core.shapes import Json
from foewright.core.unconfirmed import MARK, name_and_fields, texts_in

Words = tuple[str, ...]
#: A line is looked for by this many of its first words. With fewer, the word before must fit too.
_OPENING = 6
#: No handout has the text under these keys.
_GM_ONLY = ("tactics", "loot", "tags", "unread")
#: These keys hold the titles and labels that a reader recognised.
_TITLES = ("name", "heading")
#: Numbers and blanks such as `{dc}` are no words, because a reader rewrites them.
_WORD = re.compile(r"(?<![\w{])[^\W\d_]+(?![\w}])")
_CLAUSE_END = re.compile(r"[,;]")
_HEADING = re.compile(r"[^\W\d][^\d.!?,;]{0,40}")
_TITLED = re.compile(r"(?:- )?([A-Z][^.:()]{1,50})[.:] (.+)")
#: A conversion keeps a trait that the game has no place for as a line of the description.
_KEPT_TITLE = re.compile(r"^([^:\n]{1,80}): ", re.MULTILINE)
_KEPT_LABELS = ("Senses: ", "Languages: ", "Gear: ", "Alignment: ", "Size: ")
#: A value on a line of its own, as in a table or `Vesk soldier`.
_VALUE = re.compile(r"[A-Z][^.!?]{0,40}(?:ft\.)?|\S+(?: \S+)?")
_AFTER_LABEL = re.compile(r"(?:\A|[\n:(])\W*\Z")


class _Line(NamedTuple):
    """The `opening` of a doubtful line, the word `before` it, and all its `words`.

    Under a `heading`, it is doubtful only if it was joined to other text.
    """

    opening: Words
    before: Words
    words: str
    heading: bool = False


def with_doubts_marked(
    recipe: Json, lines: Sequence[str], is_valid: Callable[[Json], bool]
) -> Json:
    """The data of a recipe that was read from these lines, with a mark before each doubtful text.

    A value that `is_valid` refuses with a mark is one that the rules know, such as an alignment.
    """
    shown = {key: value for key, value in recipe.items() if key not in _GM_ONLY}
    doubtful = {line.opening: line for line in _doubtful(lines, shown) if line.opening}
    marker = _Marker(doubtful)
    marked = {key: new for key, old in shown.items() if (new := marker.marked(old, key)) != old}
    if not marked or is_valid(recipe | marked):
        return recipe | marked
    return recipe | {key: value for key, value in marked.items() if is_valid(recipe | {key: value})}


def _is_kept_value(description: str, line: str) -> bool:
    """A conversion keeps some values under the very labels that the block gave them."""
    return line.startswith(_KEPT_LABELS) and line in description.partition(KEPT_HEADING)[2]


def _words(text: str) -> Words:
    return tuple(_WORD.findall(text.lower()))


def _line(text: str, above: str, heading: bool = False) -> _Line:
    words = _words(text)
    opening = _words(_CLAUSE_END.split(text, maxsplit=1)[0]) or words
    return _Line(opening[:_OPENING], _words(above[-80:])[-1:], " ".join(words), heading)


def _doubtful(lines: Sequence[str], recipe: Json) -> Iterator[_Line]:
    paragraphs = _paragraphs(lines)
    titled = _titled(paragraphs, recipe)
    for place, (first, *rest) in enumerate(paragraphs):
        above = paragraphs[place - 1][-1] if place else ""
        if AFFLICTION_LINE.match(first) or SPELL_LINE.match(first):
            continue
        if place in titled:
            if text := titled[place]:
                yield _line(text, "")
        else:
            is_headed = place > 1 and _HEADING.fullmatch(above) and titled.get(place - 1) != ""
            is_value = _VALUE.fullmatch(_CLAUSE_END.split(" ".join((first, *rest)), maxsplit=1)[0])
            yield _line(" ".join((first, *rest)), above, bool(is_headed or is_value))


def _paragraphs(lines: Sequence[str]) -> list[list[str]]:
    """The lines in groups. A line is in the group above if that stops in mid-sentence."""
    width = wrapped_width("\n".join(filter(None, lines)), lambda line: False)
    groups: list[list[str]] = []
    above, depth = "", 0
    for line in filter(None, lines):
        is_wrapped = is_full_line(f"{above}\n{line}", len(above), width)
        runs_on = is_wrapped or depth > 0 or UNFINISHED.search(above[-9:])
        if groups and runs_on and not SENTENCE_END.search(above[-9:]):
            groups[-1].append(line)
        else:
            groups.append([line])
            depth = 0
        above, depth = line, depth + bracket_balance(line)
    return groups


def _titled(paragraphs: list[list[str]], recipe: Json) -> dict[int, str | None]:
    """By place, the paragraphs whose titles became names: the text of each, or None if it is sure.

    `Plot. The vault deals...` looks like any trait. It is sure if the block names it again, or if
    more of the block follows. A title on a line of its own has no text, and must be named again.
    """
    entries = (e for value in recipe.values() if isinstance(value, list) for e in value)
    names = {_words(name_and_fields(entry)[0]) for entry in entries}
    names |= set(map(_words, _KEPT_TITLE.findall(recipe.get("description", ""))))
    names.discard(())
    kept = {
        words[at : at + 3] for words in map(_words, texts_in(recipe)) for at in range(len(words))
    }
    texts = [" ".join(each) for each in paragraphs]
    words_of = list(map(_words, texts))
    uses = Counter(chain.from_iterable(map(set, words_of)))
    found, is_at_end = dict[int, str | None](), True
    for place in range(len(texts) - 1, 0, -1):
        titled = _TITLED.fullmatch(texts[place])
        title, text = titled.groups() if titled else (texts[place], "")
        title_words = _words(title) if titled else words_of[place]
        if title_words in names and (not text or _words(text)[:3] in kept):
            is_named_again = all(uses[word] > 1 for word in title_words)
            found[place] = None if is_named_again or (text and not is_at_end) else text
        elif " " in texts[place] and words_of[place][:3] not in kept:
            is_at_end = False
    return found


class _Marker:
    """Puts the mark wherever a doubtful line stands in a recipe's data."""

    def __init__(self, doubtful: dict[Words, _Line]) -> None:
        self.doubtful = doubtful
        self.first_words = {opening[0] for opening in doubtful}
        #: The words of the line that was last found.
        self.last = ""

    def marked(self, data: Any, key: str = "") -> Any:
        if isinstance(data, dict):
            return {name: self.marked(item, name) for name, item in data.items()}
        if isinstance(data, list):
            return self._in_turn(data, self.marked)
        if isinstance(data, str) and key not in _TITLES:
            return "\n".join(self._in_turn(data.split("\n"), partial(self._paragraph, data)))
        return data

    def _in_turn(self, parts: list[Any], mark: Callable[[Any], Any]) -> list[Any]:
        """A reader may have cut one doubtful line into several items or lines. Each is marked."""
        done: list[Any] = []
        for part in parts:
            follows = done and isinstance(done[-1], str) and MARK in done[-1]
            words = " ".join(_words(part)) if follows and isinstance(part, str) else ""
            is_its_rest = words and words in self.last and MARK not in part
            done.append(f"{MARK} {part}" if is_its_rest else mark(part))
        return done

    def _paragraph(self, value: str, text: str) -> str:
        found = list(_WORD.finditer(text.partition(MARK)[0]))
        words = tuple(each[0].lower() for each in found)
        for at, word in enumerate(words):
            if word not in self.first_words or (at == 0 and _is_kept_value(value, text)):
                continue
            start = found[at].start()
            begins = at == 0 or _AFTER_LABEL.search(text, max(start - 3, 0), start)
            for length in range(_OPENING, 0, -1):
                line = self.doubtful.get(words[at : at + length])
                if not line or (line.heading and begins and (at or value.startswith(text))):
                    continue
                if begins or words[at - 1 : at] == line.before or len(line.opening) == _OPENING:
                    self.last, start = line.words, start if at else 0
                    return f"{text[:start]}{MARK} {text[start:]}"
        return text
