"""Finds one-line blocks, such as `Orcs (6): AC 6; HD 1; hp 4 each; D 1-6`.

Values are found by their labels, so the order, the letter case and the separator do not matter.
A block may be wrapped over several lines.
"""

import re
from collections.abc import Iterator
from itertools import groupby, pairwise
from typing import NamedTuple

from foewright.core.reading.brackets import bracket_balance, outside_brackets
from foewright.core.reading.lines import PastedLine, PastedText
from foewright.core.reading.prose import is_remark
from foewright.core.words import one_line
from foewright.rulesets.adnd2e.reader.blocks.labels import LONG, SHORT, VALUE_STARTS, label_pattern
from foewright.rulesets.adnd2e.reader.blocks.names import split_lead
from foewright.rulesets.adnd2e.reader.blocks.text import BlockText, LabelledValue, is_name

#: Labels too short to trust outside a one-line block. `other` only ends the value before it.
_EXTRA = {
    "damage": r"d(?! [0-9]+[,;]? c[a-z]* [0-9])",  # not the Dexterity in `S 17, D 15, C 12`
    "count": "at",
    "other": r"str|dex|con|wis|cha|spells|gear|equipment|s(?= [0-9/]+, [di] [0-9])",
}
_SPELLINGS = (*LONG.items(), *SHORT.items(), *_EXTRA.items())
_LABEL = re.compile(
    rf"""(?<![\w#'])(?=[a-z#])(?:{label_pattern(*(words for _, words in _SPELLINGS))})
         (?![a-z])\.?(?P<colon>\ ?[:=])?\s?
       | (?<=[;,:(]\ )(?=[0-9][0-9+/-]{{0,6}}\ ?(?P<after>hd|hp)\b(?:\ each)?(?:[;,.)]|$))""",
    re.IGNORECASE | re.VERBOSE | re.MULTILINE,
)
#: These are everyday words too, so they count as labels only after a separator or with a capital.
_EVERYDAY = re.compile("d|at|na|level|move|size|special|saves?|damage|attacks?|spells|gear|loot")
_ALWAYS_A_LABEL = re.compile("ac|hd|hp|mv|thac", re.IGNORECASE)
#: `45-49 hp: 11` is a row of a THAC0 table.
_HP_ROW = re.compile(r"[1-9][0-9](?:-[1-9][0-9]|\+) ?$")
_RANGE = re.compile(r"[1-9][0-9]?-[1-9]")
_SEPARATOR = ";,:(.|/-—•\n"
_NEW_SENTENCE = re.compile(r"(?<!\bvs)(?<!\bft)(?<!\blbs)[.!?]\s+(?![(0-9])\S")
_VALUE_END = re.compile(r"[;|)]|(?<!\bvs)(?<!\bft)(?<!\blbs)[.!?](?!\S| \()")
_NEXT_NAME = re.compile(r"[.;)][^.;:()]{1,100}[:(] ?$")
_TITLE_WORDS = re.compile(r"(?:Attack|Special|Treasure|Loot|Gear|Damage)(?: [A-Z][a-z]+)+ ?[,.—-]?")
#: A line that can only be the end of the value above, as in `hp 20` and then `each`.
_REST_OF_VALUE = re.compile(r"\n(?:each\b|or |[(/]|[0-9][0-9d/+-]{0,20}\.?$)", re.MULTILINE)
_EDGES = " \n;,.|/-—•"
#: These values end at a comma, unless it is inside a number such as `1,400`.
_SINGLE = ("hit_dice", "thac0", "morale", "xp", "size", "alignment", "intelligence", "level")
_ENDS_AT = dict.fromkeys(_SINGLE, re.compile(r",(?![0-9]{3})"))
#: These are lists of numbers, and end at a comma that has no number after it.
_ENDS_AT |= dict.fromkeys(("ac", "movement", "hp"), re.compile(r",(?![^,0-9]*[0-9])"))
#: These lists are on a players' handout, so they end at an item that reads like the GM's remark.
_TERSE_LISTS = ("count", "damage", "special_attacks", "special_defenses", "magic_resistance")
_LATER_ITEM = re.compile(r",[^,]*")
_MOST_WRAPPED_LINES = 3


class InlineLabel(NamedTuple):
    """A label from `start` to `end`, where its value begins.

    It is `formal` if it is written as in a full entry, such as `Armor Class:`.
    """

    key: str
    start: int
    end: int
    line: int
    formal: bool


def one_line_blocks(lines: list[str]) -> Iterator[BlockText]:
    paste = PastedText(lines)
    runs = list(_runs(paste))
    floor = 0  # where the block before ends
    for run, following in pairwise([*runs, [InlineLabel("", len(paste.text), 0, 0, False)]]):
        if sum(label.formal for label in run) * 2 >= len(run) or len(run) < 2:
            continue
        end = _end(paste, run, following[0].start)
        block = _block(paste, run, floor, end)
        if block and block.is_monster:
            yield block
            floor = end


def _labels(paste: PastedText) -> Iterator[InlineLabel]:
    text, value_start = paste.text, -1
    for match in _LABEL.finditer(text):
        start, end = match.span()
        # A value may start with a label's word, as in `SA special`. It never starts with `AC`.
        if start == value_start and not _ALWAYS_A_LABEL.match(match[0]):
            continue
        before = text[max(0, start - 3) : start].rstrip(" ")[-1:] or "\n"
        if match["after"]:  # the number comes first, as in `4 hp`
            key, formal = "hp" if match["after"].lower() == "hp" else "hit_dice", False
        else:
            position = next(n for n, group in enumerate(match.groups()) if group)
            key, word, colon = _SPELLINGS[position][0], match[position + 1], bool(match["colon"])
            if not colon and not _is_label(text, match, key, word, before):
                continue
            if key == "hp" and colon and _HP_ROW.search(text, max(0, start - 9), start):
                continue
            long, starts_line = position < len(LONG), before == "\n"
            formal = (long and colon) or (starts_line and (long or colon))
        value_start = end
        yield InlineLabel(key, start, end, paste.line_at(start), formal)


def _is_label(text: str, match: re.Match[str], key: str, word: str, before: str) -> bool:
    """Whether a word with no colon after it is a label. `before` is the mark in front of it."""
    if word == "D" and _RANGE.match(text, match.end()):  # `#AT1 D2-8`
        return True
    if _EVERYDAY.fullmatch(word) and before not in _SEPARATOR:
        return False
    if len(word) == 1 and not match[0][-1].isspace():  # `D12` is a saving throw, `d6` a die
        return False
    if key == "other" or (before == ";" and word.isupper() and key in VALUE_STARTS):
        return True
    if word.lower() in ("d", "at"):
        return text[match.end() : match.end() + 1].isdecimal()
    return key in VALUE_STARTS and bool(VALUE_STARTS[key].match(text, match.end()))


def _runs(paste: PastedText) -> Iterator[list[InlineLabel]]:
    """The labels of each block. A line's labels join those above if the block was wrapped there."""
    run: list[InlineLabel] = []
    keys: set[str] = set()
    for _, on_line in groupby(_labels(paste), key=lambda label: label.line):
        for part in _parts_of_line(paste.text, _without_title(paste.text, list(on_line))):
            own_keys = {label.key for label in part} - {"other"}
            if run and (keys & own_keys or not _is_wrapped(paste, run[-1], part[0])):
                yield run
                run, keys = [], set()
            run += part
            keys |= own_keys
    if run:
        yield run


def _without_title(text: str, labels: list[InlineLabel]) -> list[InlineLabel]:
    """Drop a first label that is a word of the title: `Attack Dog: AC 7`, `Bo, Level 3: AC 5`."""
    if len(labels) < 2:
        return labels
    first, second = labels[:2]
    title = text[first.start : second.start].rstrip()
    if title.endswith((":", "(")) and not title[:-1].count(":"):
        return labels[1:]
    return labels[1:] if _TITLE_WORDS.fullmatch(title) else labels


def _parts_of_line(text: str, labels: list[InlineLabel]) -> Iterator[list[InlineLabel]]:
    """A line's labels, split where a sentence or another block starts.

    A label inside brackets or a repeated one is only a part of a value: `SA swallow (AC 9)`.
    """
    part, keys, depth = [labels[0]], {labels[0].key}, 0
    never_closed = bracket_balance(text[labels[0].start : labels[-1].end]) > 0
    for previous, label in pairwise(labels):
        between = text[previous.end : label.start]
        depth = max(0, depth + bracket_balance(between))
        if never_closed and between.rstrip().endswith(";"):
            depth = 0
        repeated = label.key in keys and label.key != "other"
        if (repeated and _NEXT_NAME.search(between)) or (
            not depth and _NEW_SENTENCE.search(outside_brackets(between))
        ):
            yield part
            part, keys, depth = [label], {label.key}, 0
        elif not depth and not repeated:
            part.append(label)
            keys.add(label.key)
    yield part


def _is_wrapped(paste: PastedText, last: InlineLabel, label: InlineLabel) -> bool:
    if not 0 < label.line - last.line <= _MOST_WRAPPED_LINES:
        return False
    between = paste.text[last.end : label.start]
    starts_with_name = between.rstrip(" ").endswith((":", "("))
    return not ("\n\n" in between or starts_with_name or _NEW_SENTENCE.search(between))


def _end(paste: PastedText, run: list[InlineLabel], limit: int) -> int:
    """Where the block ends: with its last line, unless that stops in the middle of a value."""
    text, start = paste.text, run[-1].end
    if paste.line_at(limit) == paste.line_at(start) and limit < len(text):
        # The text before the next label on this line may be the name of the next block.
        stop = _VALUE_END.search(outside_brackets(text[start:limit]))
        if stop and _NEXT_NAME.search(text, start, limit):
            return start + stop.end()
    end = start
    for _ in range(_MOST_WRAPPED_LINES):
        found = text.find("\n", end + 1)
        end = len(text) if found < 0 else found
        value = text[start:end]
        unfinished = bracket_balance(value) > 0 or value.endswith((",", "/", " or"))
        goes_on = unfinished or _REST_OF_VALUE.match(text, end)
        if not goes_on or text[end : end + 2] in ("", "\n\n"):
            break
        if paste.line_at(end) + 1 >= paste.line_at(limit) and limit < len(text):
            break
    return end


def _block(paste: PastedText, run: list[InlineLabel], floor: int, end: int) -> BlockText | None:
    """`None` if the labels are only a part of a sentence, as in `The young have AC 7, HD 2`."""
    text, first = paste.text, run[0]
    if first.start < floor:
        return None
    line_start = text.rfind("\n", floor, first.start) + 1
    lead = split_lead(text[max(line_start, floor) : first.start])
    if lead is None:
        return None
    block = BlockText(first.line, paste.line_at(end), lead.name)
    block.strays += (PastedLine(first.line, each) for each in lead.other_text)
    if lead.is_guess:
        block.guesses.append(f"its name is {lead.name}, from the words before its statistics")
    above = paste.lines[first.line - 2] if first.line > 1 else ""
    if not lead.name and above and line_start - len(above) > floor and is_name(above):
        block.first, block.name = first.line - 1, above.strip(" :(")
    ends = [label.start for label in run[1:]] + [end]
    for label, value_end in zip(run, ends, strict=True):
        value, rest = _cut(text[label.end : value_end], label.key)
        typed = one_line(text[label.start : label.end]).strip(" :=.")
        if label.key == "other":
            block.strays.append(PastedLine(label.line, f"{typed} {value}"))
        else:
            block.values[label.key] = LabelledValue(typed or label.key, value, label.line)
        if rest:
            block.strays.append(PastedLine(label.line, rest))
    return block


def _cut(text: str, key: str) -> tuple[str, str]:
    """A value, and whatever stands between it and the next label."""
    text = one_line(text)
    outside = outside_brackets(text)
    stop = _VALUE_END.search(outside)
    end = stop.start() if stop else len(text)
    if key in _ENDS_AT and (comma := _ENDS_AT[key].search(outside, 0, end)):
        end = comma.start()
    elif key in _TERSE_LISTS:
        items = _LATER_ITEM.finditer(outside, 0, end)
        end = next((item.start() for item in items if is_remark(item[0])), end)
    rest = text[end:].lstrip(_EDGES + ")").rstrip(_EDGES.replace(".", ""))
    return text[:end].rstrip(_EDGES), rest
