"""Reads the value of each entry in a block, without applying any rules yet."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from foewright.core.reading.brackets import leading_bracket
from foewright.core.reading.prose import end_of_paragraph, start_of_gm_text, wrapped_width
from foewright.core.words import listed, quoted
from foewright.rulesets.starfinder.reader import paragraphs
from foewright.rulesets.starfinder.reader.attacks import ATTACK_LABELS, PrintedAttack, attacks
from foewright.rulesets.starfinder.reader.blocks import BlockHeader, find_headers, is_block_line
from foewright.rulesets.starfinder.reader.damage_types import usual_wording
from foewright.rulesets.starfinder.reader.entries import LabelledEntry, entries
from foewright.rulesets.starfinder.reader.labels import PROSE
from foewright.rulesets.starfinder.reader.own_actions import PrintedAction, own_actions
from foewright.rulesets.starfinder.reader.paragraphs import PrintedAbility
from foewright.rulesets.starfinder.reader.phrases import (
    SIGNED,
    UnreadText,
    items,
    number,
    prose,
    trimmed,
    unwrapped,
)
from foewright.rulesets.starfinder.reader.spells import SpellList, spell_list
from foewright.rulesets.starfinder.tables.terms import MODES, SAVES, SCORES

_NUMBERS = ("init", "perception", "hp", "rp", "eac", "kac", *SAVES)
_HEADINGS = ("defense", "offense", "statistics", "ecology")
_NOTHING = ("—", "-", "--", "none")
#: Unsigned numbers that average this much are ability scores. Modifiers average far less.
_LEAST_MEAN_SCORE = 7
_NUMBER = re.compile(
    r"(?:[.=] ?|save )?"
    rf"({SIGNED}|[0-9]{{1,3}},[0-9]{{3}}(?![0-9])|[0-9]{{1,6}}(?![0-9]|d[0-9]))"
)
_SCORE = re.compile(
    rf"""[0-9]{{1,2}}\ ?\( (?P<in_brackets>{SIGNED}|0) \)  # after a score, as in 16 (+3)
       | (?P<plain> [-—][0-9]{{1,2}} | \+\ ?[0-9]{{1,2}} | -\ [0-9]$ | 0 ) (?![0-9])
       | (?P<unsigned>[0-9]{{1,2}}) (?![0-9])
       | [-—]+(?![0-9]) | n/a | none""",
    re.IGNORECASE | re.VERBOSE,
)
_RATING = re.compile(r"1/[2-8]|[0-9]{1,3}(?:,[0-9]{3}){1,2}|[0-9]{1,7}")
#: A dash between a label and its words, as in `Gear - rope`.
_DASH_BEFORE_WORD = re.compile(r"^[-—=] ?(?=[A-Za-z])")
_FEET = r" ?(?:ft\b\.?|feet\b|')"
_SPEED = re.compile(rf"(?:({'|'.join(MODES)}) )?([0-9]{{1,4}})(?:{_FEET}|$)", re.IGNORECASE)
_DISTANCE = re.compile(
    rf"(?:(?:([0-9])[- ])?(1/2)|([0-9]{{1,3}}(?:\.5)?))(?:{_FEET})?", re.IGNORECASE
)
_SKILL = re.compile(rf"[ ,;]*([A-Za-z][A-Za-z -]{{0,40}}?(?: ?\([^()]{{1,60}}\))?) ?({SIGNED})")
_TACTIC = re.compile(r" (?=(?:During Combat|Morale|Base Statistics):? [A-Z])")


@dataclass
class PrintedBlock:
    """What one block says.

    `numbers` and `remarks` are keyed by statistic. `phrases` (list items), `texts` and `places`
    (offsets in the paste) are keyed by label. `lacks` are the ability scores printed as a dash,
    and `unsigned` those like `Str 8`, which may be scores or modifiers.
    """

    header: BlockHeader
    end: int = 0
    identity: str = ""
    numbers: dict[str, float] = field(default_factory=dict)
    lacks: list[str] = field(default_factory=list)
    unsigned: dict[str, int] = field(default_factory=dict)
    remarks: dict[str, str] = field(default_factory=dict)
    phrases: defaultdict[str, list[str]] = field(default_factory=lambda: defaultdict(list))
    texts: dict[str, str] = field(default_factory=dict)
    places: dict[str, int] = field(default_factory=dict)
    skills: list[tuple[str, int, str]] = field(default_factory=list)
    attacks: defaultdict[str, list[PrintedAttack]] = field(
        default_factory=lambda: defaultdict(list)
    )
    spell_lists: list[SpellList] = field(default_factory=list)
    abilities: list[PrintedAbility] = field(default_factory=list)
    actions: list[PrintedAction] = field(default_factory=list)
    unread: list[UnreadText] = field(default_factory=list)
    guesses: list[str] = field(default_factory=list)

    def keep_unread(self, at: int, text: str) -> None:
        """Keep text that was not understood, unless it is only punctuation."""
        if trimmed(text).strip(".-—"):
            self.unread.append(UnreadText(at, trimmed(text)))


def printed_blocks(text: str) -> Iterator[PrintedBlock]:
    found = find_headers(text)
    head, done = next(found, None), 0
    while head:
        following = next(found, None)
        block = _read(text, head, following.start if following else len(text))
        line_start = text.rfind("\n", done, head.start) + 1
        block.keep_unread(head.start, text[max(line_start, done) : head.start])
        yield block
        head, done = following, block.end


def printed_entries(values: Iterable[tuple[str, str]]) -> PrintedBlock:
    """What some entries say, each given as its label and its value."""
    block = PrintedBlock(BlockHeader(0, "", "", None, (), True))
    for label, value in values:
        _read_value(block, LabelledEntry(label, label, 0, 0), value)
    return block


def _read(text: str, head: BlockHeader, end: int) -> PrintedBlock:
    block = PrintedBlock(head)
    block.actions, section = own_actions(text, head.start, end)
    if section:  # the other entries are read as if it were not there
        text = text[: section.start] + "\n" * len(section) + text[section.stop : end]
    for (_, start), (stop, _) in zip(head.spans, head.spans[1:], strict=False):
        block.keep_unread(start, unwrapped(text[start:stop]))
    width = wrapped_width(text[head.start : end], is_block_line)
    found = entries(text, min(head.spans[-1][1], end), end, head.mixed_case, width)
    for entry, stop in found:
        last = entry is found[-1][0]
        block.places[entry.label] = entry.at
        if entry.misspelled:
            block.guesses.append(f"{quoted(entry.typed)} was read as the label '{entry.label}'.")
        if entry.label in PROSE:
            block.end = _read_prose(block, text, entry, stop, last, width)
            continue
        if entry.label == "head":
            cut = stop
        elif entry.label in _HEADINGS:
            cut = entry.start
        else:
            cut = paragraphs.end_of_value(text, range(entry.start, stop), entry.label, width, last)
        _read_value(block, entry, trimmed(unwrapped(text[entry.start : cut])))
        block.end = stop
        if last:
            block.end = _end_of_line(text, cut, stop)
        if rest := text[cut : block.end].strip():
            block.keep_unread(text.index(rest[0], cut), prose(rest))
    block.end = max(block.end, section.stop)
    _read_unsigned_scores(block)
    return block


def _end_of_line(text: str, at: int, end: int) -> int:
    """A block ends with a whole line, so that the text after it is on lines of its own."""
    if text[at - 1] == "\n":
        return at
    line_end = text.find("\n", at, end)
    return end if line_end < 0 else line_end


def _read_prose(
    block: PrintedBlock, text: str, entry: LabelledEntry, end: int, last: bool, width: int | None
) -> int:
    """Read a section of prose, and return where it ends."""
    start, mixed_case, limit = entry.start, block.header.mixed_case, end
    # Players see abilities and the description, so prose that follows must not join them.
    if entry.label == "special abilities" and last:
        end = paragraphs.end_of_abilities(text, start, end, mixed_case, width)
    elif entry.label == "description" and last:
        end = end_of_paragraph(text, start, end, width)
    elif entry.label == "description":
        end = start_of_gm_text(text, start, end)
    block_end = _end_of_line(text, end, limit) if last else limit
    block.keep_unread(end, prose(text[end:block_end]))
    if entry.label == "special abilities":
        for each in paragraphs.abilities(text, start, end, mixed_case, width):
            if each.name and each.text.strip(": "):
                block.abilities.append(each._replace(text=each.text.lstrip(": ")))
            else:
                block.keep_unread(each.at, f"{each.name} {each.text}")
    elif entry.label == "unread":
        block.keep_unread(entry.at, text[start:end])
    else:
        words = prose(text[start:end]).lstrip(": ")
        words = _TACTIC.sub("\n", words) if entry.label == "tactics" else words
        block.texts[entry.label] = "\n".join(filter(None, (block.texts.get(entry.label), words)))
    return block_end


def _read_value(block: PrintedBlock, entry: LabelledEntry, value: str) -> None:
    label, rest = entry.label, ""
    value = _DASH_BEFORE_WORD.sub("", value) if label not in SCORES else value
    if label == "head":
        block.identity = value
    elif label == "type":
        block.identity = f"{block.identity} {value}".strip()
    elif label in ("cr", "xp"):
        rest = _read_rating(block, label, value)
    elif label in _NUMBERS:
        rest = _read_number(block, label, value)
    elif label in SCORES:
        rest = _read_score(block, label, value)
    elif label == "modifiers":
        rest = value
        for score in entry.typed.lower().split():
            rest = _read_score(block, score, rest)
    elif label in ("space", "reach"):
        rest = _read_distance(block, label, value)
    elif label in ATTACK_LABELS:
        found, rest = attacks(value)
        block.attacks[label] += found
    elif label == "speed":
        rest = _read_speeds(block, value)
    elif label == "skills":
        rest = _read_skills(block, value)
    elif label == "spells":
        spells, rest = spell_list(unwrapped(entry.typed), value)
        block.spell_lists.append(spells)
    elif label in ("environment", "organization", "connection", "dr", "sr", "languages"):
        block.texts[label] = value
    elif label == "sp":
        rest = value
    else:
        phrases = [each for each in items(value) if each.lower() not in _NOTHING]
        block.phrases[label] += usual_wording(label, phrases)
    if rest and trimmed(rest).strip(".*"):
        block.keep_unread(
            entry.at, f"{unwrapped(entry.typed)} {'' if rest == value else '... '}{trimmed(rest)}"
        )


def _remarked(block: PrintedBlock, name: str, text: str) -> str:
    """Take what is in brackets after a number as the remark on it."""
    remark, rest = leading_bracket(text)
    if not remark and rest.startswith("("):  # a bracket that is never closed
        remark, rest = rest.strip("() "), ""
    if remark:
        block.remarks[name] = remark
    return trimmed(rest)


def _read_number(block: PrintedBlock, name: str, value: str) -> str:
    if not (match := _NUMBER.match(value)):
        return value
    block.numbers[name] = number(match[1])
    rest = _remarked(block, name, value[match.end() :])
    if not rest:
        return ""
    if name in ("init", "perception") and rest[0].isalpha():
        block.phrases["senses"] += items(rest)
    elif name == "will":
        block.phrases["saves"] += items(rest, ";")
    elif name in ("hp", "rp") and rest.lower().startswith(("fast healing", "regeneration")):
        block.phrases["defensive"] += items(rest)
    elif name not in block.remarks and (rest == "each" or re.match(rf"{SIGNED} ", rest)):
        block.remarks[name] = rest
    else:
        return rest
    return ""


def _read_score(block: PrintedBlock, score: str, value: str) -> str:
    if not (match := _SCORE.match(value)):
        return value
    if modifier := match["in_brackets"] or match["plain"]:
        block.numbers[score] = number(modifier)
    elif match["unsigned"]:
        block.unsigned[score] = int(match["unsigned"])
    else:
        block.lacks.append(score)
    return _remarked(block, score, value[match.end() :])


def _read_unsigned_scores(block: PrintedBlock) -> None:
    """`Str 8` is a score, worth -1, if the unsigned numbers are as high as scores are."""
    unsigned = block.unsigned
    if not unsigned:
        return
    beside_modifiers = any(score in block.numbers for score in SCORES)
    least = 10 if beside_modifiers else _LEAST_MEAN_SCORE
    if sum(unsigned.values()) >= least * len(unsigned):
        block.numbers |= {name: (value - 10) // 2 for name, value in unsigned.items()}
        kind = "an ability score"
    else:
        block.numbers |= unsigned
        kind = "a modifier"
    typed = listed([f"{name.title()} {value}" for name, value in unsigned.items()])
    block.guesses.append(f"A number with no sign was read as {kind}: {typed}.")


def _read_rating(block: PrintedBlock, label: str, value: str) -> str:
    """A CR or XP that is among the entries instead of in the header."""
    if not (match := _RATING.match(value)) or getattr(block.header, label):
        return value
    if label == "cr":
        block.header = block.header._replace(cr=match[0].replace(",", ""))
    elif "/" in match[0]:
        return value
    else:
        block.header = block.header._replace(xp=number(match[0]))
    return value[match.end() :]


def _read_distance(block: PrintedBlock, name: str, value: str) -> str:
    match = _DISTANCE.match(value)
    feet = match and (int(match[1] or 0) + 0.5 if match[2] else float(match[3]))
    if not match or feet is None or (name == "reach" and feet % 1):
        return value
    block.numbers[name] = feet if feet % 1 else int(feet)
    return _remarked(block, name, value[match.end() :])


def _read_speeds(block: PrintedBlock, value: str) -> str:
    unread = []
    for phrase in items(value):
        if phrase.lower() in _NOTHING:
            block.numbers.setdefault("speed", 0)
            continue
        match = _SPEED.match(phrase)
        mode = (match[1] or "speed").lower() if match else ""
        if not match or mode in block.numbers:
            block.phrases["speed"].append(phrase)
            continue
        block.numbers[mode] = int(match[2])
        rest = phrase[match.end() :]
        if mode == "fly":
            block.texts["flight"], rest = leading_bracket(rest)
        rest = _remarked(block, mode, rest)
        if rest and mode not in block.remarks and "(" not in rest:
            block.remarks[mode] = rest
        elif rest:
            unread.append(rest)
    return ", ".join(unread)


def _read_skills(block: PrintedBlock, value: str) -> str:
    unread = []
    for phrase in items(value):
        while match := _SKILL.match(phrase):  # there may be no comma between two
            remark, phrase = leading_bracket(phrase[match.end() :])
            block.skills.append((match[1], number(match[2]), remark))
        unread += [phrase] if phrase.strip(" .—-") and phrase != "none" else []
    return ", ".join(unread)
