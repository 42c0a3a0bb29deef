"""Finding 5e stat blocks in lines of text, and cutting each into its labelled parts."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from foewright.core.reading import prose
from foewright.core.reading.lines import PastedLine, PastedText
from foewright.foreign.markup import as_name, is_title

SIZE = r"(?:Tiny|Small|Medium|Large|Huge|Gargantuan)"
_SIZE_LINE = re.compile(rf"{SIZE},? [^.]{{3,120}}$", re.IGNORECASE)
_ARMOR = re.compile(r"(?:- )?(?:Armou?r Class|AC):? ?[0-9]", re.IGNORECASE)
_HIT_POINTS = re.compile(r"\b(?:Hit Points|HP):? ?[0-9]", re.IGNORECASE)
_SPEED = re.compile(r"\bSpeed:? [a-z ]{0,9}[0-9]+ ?(?:ft|feet)", re.IGNORECASE)
_CHALLENGE = re.compile(r"(?:- )?(?:Challenge|CR)\b", re.IGNORECASE)
#: Each label, by the key under which its value is kept.
_LABELS = {
    "ac": r"Armou?r Class|AC",
    "initiative": r"Initiative",
    "hp": r"Hit Points|HP",
    "speed": r"Speed",
    "saving throws": r"Saving Throws|Saves",
    "skills": r"Skills",
    "vulnerabilities": r"(?:Damage )?Vulnerabilit(?:y|ies)",
    "resistances": r"(?:Damage )?Resistances?",
    "immunities": r"(?:Damage )?Immunit(?:y|ies)",
    "condition immunities": r"Condition Immunit(?:y|ies)",
    "gear": r"Gear",
    "senses": r"Senses",
    "languages": r"Languages?",
    "challenge": r"Challenge(?: Rating)?|CR",
    "proficiency bonus": r"Proficiency Bonus",
}
_LABEL = re.compile(rf"(?:- )?(?:({')|('.join(_LABELS.values())}))(?![a-z.]):? ?", re.IGNORECASE)
#: A label that may follow another's value on the same line.
_LATER_LABEL = re.compile(r" (?=(?:Initiative|Hit Points|HP|Speed|Proficiency Bonus):? [-+0-9])")
_SCORES = re.compile(
    r"(?:(?:STR|DEX|CON|INT|WIS|CHA|MOD|SAVE|Ability|Score)\b|[-+0-9():, ])+", re.IGNORECASE
)
_SECTION = re.compile(
    r"(traits|(?:bonus |legendary |mythic |lair |re)?actions|regional effects):?", re.IGNORECASE
)
_TITLE = re.compile(
    r"(?:- )?((?:\+[1-3] )?[A-Z][\w'/:,+ -]{1,50}?)(?: ?\(([^()]{1,80})\))?([.:]) (?=\S)"
)
_SMALL_WORDS = {"of", "the", "and", "or", "a", "an", "in", "to", "with", "from", "on", "for", "by"}
_ATTACK_START = re.compile(r"(?:Melee|Ranged) [\w ]{0,30}Attack", re.IGNORECASE)
#: An entry may end in a bracket with no period, as a list of spells does.
_ENTRY_END = re.compile(r"[.!)]$")
_DAMAGE_TYPE = re.compile(r"[A-Z][a-z]+ damage\b")


class FifthEntry(NamedTuple):
    """A trait or an action. `Web (Recharge 5-6). Ranged...` has the `detail` `Recharge 5-6`."""

    section: str
    name: str
    detail: str
    text: str

    @property
    def printed(self) -> str:
        title = f"{self.name} ({self.detail})" if self.detail else self.name
        return f"{title}: {self.text}".lstrip(": ")


@dataclass
class FifthBlock:
    """A stat block in parts. `values` has each labelled line, and `scores` and `type` besides."""

    name: str
    first: int
    last: int
    values: dict[str, str] = field(default_factory=dict)
    entries: list[FifthEntry] = field(default_factory=list)
    unread: list[PastedLine] = field(default_factory=list)


class BlockStart(NamedTuple):
    """The places of a block's first line and of its Armor Class, counted from 0."""

    top: int
    armor: int


def with_values_joined(lines: Sequence[str]) -> list[str]:
    """A web page is often copied with each value on the line under its label. This moves it up."""
    joined = list(lines)
    for above, below in pairwise(place for place, line in enumerate(lines) if line):
        is_section = _SECTION.fullmatch(lines[below])
        if _LABEL.fullmatch(lines[above]) and not (is_section or _LABEL.match(lines[below])):
            joined[above], joined[below] = f"{lines[above]} {lines[below]}", ""
    return joined


def fifth_starts(lines: Sequence[str]) -> list[BlockStart]:
    """A block has AC, Hit Points and Speed together, and a size above or a challenge below."""
    filled = [place for place, line in enumerate(lines) if line]
    starts: list[BlockStart] = []
    for at, place in enumerate(filled):
        if not _ARMOR.match(lines[place]):
            continue
        top_lines = " ".join(lines[each] for each in filled[at : at + 5])
        if not (_HIT_POINTS.search(top_lines) and _SPEED.search(top_lines)):
            continue
        floor = starts[-1].armor if starts else -1
        above = [each for each in filled[max(at - 3, 0) : at] if each > floor]
        sizes = [each for each in above[-2:] if _SIZE_LINE.match(lines[each])]
        if not sizes and not any(_CHALLENGE.match(lines[each]) for each in filled[at : at + 45]):
            continue
        top = sizes[-1] if sizes else place
        names = [each for each in above if each < top]
        if names and is_title(lines[names[-1]]):
            top = names[-1]
        starts.append(BlockStart(top, place))
    return starts


def fifth_block(lines: Sequence[str], start: BlockStart, end: int) -> FifthBlock:
    """The block that begins at `start`. It ends with its last ability, and before `end`."""
    block = FifthBlock("", start.top + 1, start.armor + 1)
    head = [line for line in lines[start.top : start.armor] if line]
    if head and (not _SIZE_LINE.match(head[0]) or (head[1:] and _SIZE_LINE.match(head[1]))):
        block.name = as_name(head.pop(0))
    block.values["type"] = " ".join(head)
    body = _read_values(block, lines, start.armor, end)
    _read_entries(block, lines[body:end], body)
    return block


def _read_values(block: FifthBlock, lines: Sequence[str], first: int, end: int) -> int:
    """Read the labelled lines and the scores. Returns the place of the first line after them."""
    values: dict[str, list[str]] = {}
    key = ""
    for place in range(first, end):
        if not (line := lines[place]):
            continue
        if _SECTION.fullmatch(line):
            break
        if _LABEL.match(line) and not ("challenge" in values and _title(line)):
            for part in _LATER_LABEL.split(line):
                if label := _LABEL.match(part):
                    key, part = list(_LABELS)[(label.lastindex or 1) - 1], part[label.end() :]
                values.setdefault(key, []).append(part)
        elif "challenge" in values:
            break
        elif _SCORES.fullmatch(line) and "speed" in values and not values[key][-1].endswith("ion"):
            values.setdefault(key := "scores", []).append(line)
        elif _title(line) and not prose.UNFINISHED.search(values[key][-1][-9:]):
            break
        elif lines[place - 1] and key != "scores":
            values[key].append(line)
        else:
            block.unread.append(PastedLine(place + 1, line))
        block.last = place + 1
    block.values |= {name: " ".join(parts).strip() for name, parts in values.items()}
    return block.last


def _title(line: str) -> re.Match[str] | None:
    """The name that starts an ability: a few capitalized words and a period."""
    if not (title := _TITLE.match(line)):
        return None
    if _ATTACK_START.match(line, title.end()):
        return title
    words = title[1].split()
    if title[3] == ":":
        return _stopped_title(line, title)
    capitalized = all(word[0].isupper() or word in _SMALL_WORDS for word in words)
    is_short = len(words) <= 3 and words[-1] not in ("damage", "condition")
    if capitalized or (is_short and line.startswith("The ", title.end())):
        return None if title[1].endswith(" ft") else title
    return None


def _stopped_title(line: str, title: re.Match[str]) -> re.Match[str] | None:
    """A colon ends a name only if a sentence about the creature follows, unlike in `Hit: 5`."""
    is_outcome = title[1].endswith(("Hit", "Miss", "Failure", "Success", "Trigger", "Response"))
    if title[1] == "Variant":
        return re.match(r"(Variant: [^.(]{1,50}?)(?: \(([^()]{1,80})\))?(\.) ", line)
    return title if line.startswith("The ", title.end()) and not is_outcome else None


def _read_entries(block: FifthBlock, lines: Sequence[str], above: int) -> None:
    """Read the traits and actions. `above` lines of the paste come before these."""
    pasted = PastedText(lines)
    text = pasted.text
    width = prose.wrapped_width(text, _title)
    starts = list(_entry_starts(pasted, width))
    section, read_to = "traits", 0
    stops = [*(start for start, _ in starts[1:]), len(text)]
    for (start, title), stop in zip(starts, stops, strict=False):
        _keep_unread(block, pasted, read_to, start, above)
        if title.re is _SECTION:
            section = title[1].lower()
            name, detail, own = "", "", start + title.end()
            has_preamble = section.startswith(("legendary", "lair", "mythic"))
            read_to = stop if has_preamble and stop < len(text) else own
        else:
            name, detail, own = title[1], title[2] or "", start + title.end()
            read_to = _end_of_entry(text, own, stop, name, width)
        if words := " ".join(text[own:read_to].split()):
            block.entries.append(FifthEntry(section, as_name(name), detail, words))
        block.last = above + pasted.line_at(_last(text, read_to))
    if starts:
        rest_of_line = text[read_to:].partition("\n")[0]
        _keep_unread(block, pasted, read_to, read_to + len(rest_of_line), above)


def _last(text: str, end: int) -> int:
    """The position of the last character before `end` that is not white space."""
    while text[end - 1].isspace():
        end -= 1
    return end - 1


def _entry_starts(pasted: PastedText, width: int | None) -> Iterator[tuple[int, re.Match[str]]]:
    position, above = 0, ""
    for line in pasted.lines:
        if title := _SECTION.fullmatch(line):
            yield position, title
        elif title := _title(line):
            finished = not above or _ENTRY_END.search(above[-3:]) or prose.SPELL_LINE.match(above)
            finished = finished or _SECTION.fullmatch(above)
            runs_on = not finished and prose.is_full_line(pasted.text, position - 1, width)
            if not runs_on or _ATTACK_START.match(line, title.end()):
                yield position, title
        position, above = position + len(line) + 1, line


def _end_of_entry(text: str, start: int, stop: int, name: str, width: int | None) -> int:
    """Where an ability's own text ends. A list of spells is its own; the GM's prose is not."""
    if stop < len(text):
        end = prose.end_of_inner_ability(text, start, stop, width)
    else:
        end = prose.end_of_ability(text, start, stop, name, width)
    position = end
    for line in text[end:stop].split("\n"):
        goes_on = position == end + 1 and (line[:1].islower() or _DAMAGE_TYPE.match(line))
        position += len(line) + 1
        if prose.SPELL_LINE.match(line) or goes_on:
            end = position - 1
        elif line:
            break
    return end


def _keep_unread(block: FifthBlock, pasted: PastedText, start: int, stop: int, above: int) -> None:
    first = above + pasted.line_at(start)
    for number, line in enumerate(pasted.text[start:stop].split("\n"), first):
        if line.strip():
            block.unread.append(PastedLine(number, line.strip()))
