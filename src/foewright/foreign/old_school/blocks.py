"""Finding old-school stat blocks and one-liners, and cutting each into its labelled values."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import takewhile

from foewright.core import limits
from foewright.core.reading.brackets import bracket_balance, closing_bracket, outside_brackets
from foewright.core.reading.lines import PastedLine
from foewright.core.reading.prose import GM_WORDS, UNFINISHED, is_apart_from_figures
from foewright.foreign.markup import as_name, is_title

#: Each label's spellings, by the key under which its value is kept. A longer one comes first.
_LABELS = {
    "ac": r"Armou?r Class|AC",
    "aac": r"AAC|Ascending AC",
    "challenge": r"(?:HDE|CL|Challenge Level) ?/ ?XP|Challenge Level",
    "hd": r"Hit Dic?e|HD",
    "hp": r"Hit Points|hp",
    "damage": r"Damage ?/ ?Attacks?|Damage|Dmg|Dam|Dg|D(?=:? [0-9b]|$)",
    "attacks": r"(?:No\.?|Number|#) ?(?:of )?Attacks|Attacks?|# ?ATT?|Atks?|Att|AT(?=:? [0-9])",
    "thac0": r"THAC[0O]|Attack Bonus|To.Hit|AB(?=:? \+)",
    "move": r"Movement(?: Rate)?|Move|MV",
    "flying": r"Flying(?=:| [0-9])",
    "swimming": r"Swimming(?=:| [0-9])",
    "save": r"Saving Throws?|Saves? As|Saves?|SV",
    "morale": r"Morale|ML",
    "alignment": r"Alignment|AL",
    "xp": r"(?:Level ?/ ?)?X\.?P\.?(?: Value)?",
    "appearing": r"(?:No\.?|Number) (?:Appearing|Enc\w*\.?)|NA|Wandering Group",
    "lair": r"Lair Group|Lair Probability|% in Lair",
    "treasure": r"Treasure(?: Type)?|Hoard Class|TT",
    "defenses": r"Special Defen[sc]es|SD",
    "special": r"Special(?: Attacks| Abilities)?|SA",
    "resistance": r"Magic Resistance|MR",
    "intelligence": r"Intelligence|Int",
    "size": r"Size|SZ",
    "type": r"(?:Monster )?Type",
    "habitat": r"Habitat|Terrain",
    "frequency": r"Frequency",
    "psionics": r"Psionic Ability|Power Reserve",
}
_LABEL = re.compile(
    rf"(?<![\w/#])(?:({')|('.join(_LABELS.values())}))(?:(?P<colon> ?:)|(?![a-z/]))", re.IGNORECASE
)
_KEYS = tuple(_LABELS)
_ARMOR = re.compile(r"\b(?:Armou?r Class|AC)(?![a-z])", re.IGNORECASE)
_HIT_DICE = re.compile(r"\b(?:Hit Dic?e|HD)(?![a-z])", re.IGNORECASE)
_WORDS_NEXT = re.compile(r",? [a-z-]+[ ,.](?!\()")
_NUMBER_NEXT = re.compile(r" ?[-+]?[0-9]")
#: `3 Orcs` or `Orcs (2d4)`.
_NUMBER_MET = re.compile(
    r"(?:(?P<before>[0-9d]{1,5}) )?(?P<name>.+?)(?: \((?P<after>[0-9d+-]+)\))?"
)
_BULLET = re.compile(r"(?:- )?([A-Z][^:.]{1,40}): (.+)")
#: A line of values is shorter than this. A longer one is prose.
_LONGEST_LINE = 1_000
#: How many lines of description may stand between a name and its numbers.
_DESCRIPTION_LINES = 8
_LINES_AHEAD = 12
#: Stands for a line of another game's block, where an old-school one must end.
TAKEN = "\0"


@dataclass
class OldSchoolBlock:
    """`values` and `labels` have each value and its label as printed, by a key of `_LABELS`."""

    first: int
    last: int
    name: str = ""
    #: Its values are on every second line as far as this one.
    spaced_to: int = 0
    values: dict[str, str] = field(default_factory=dict)
    labels: dict[str, str] = field(default_factory=dict)
    description: str = ""
    #: The name and text of each ability that is listed under the numbers.
    abilities: list[tuple[str, str]] = field(default_factory=list)
    #: The prose after it, which stays outside the block.
    prose: str = ""
    unread: list[PastedLine] = field(default_factory=list)


def old_school_blocks(lines: Sequence[str]) -> list[OldSchoolBlock]:
    """Each run of labelled values that has an Armor Class and Hit Dice, to one past the limit."""
    text = "\n".join(lines)
    if not (_ARMOR.search(text) and _HIT_DICE.search(text)):
        return []
    filled = [PastedLine(number, line) for number, line in enumerate(lines, 1) if line]
    parts = _CutLines(filled)
    blocks: list[OldSchoolBlock] = []
    at = 0
    while at < len(filled) and len(blocks) <= limits.RECIPES_IN_FILE:
        lead, values = parts[at]
        if not values or (lead and len(values) < 2):
            at += 1
            continue
        block = OldSchoolBlock(filled[at].number, filled[at].number, as_name(lead))
        at = _read_values(block, filled, parts, at)
        if "hd" in block.values and block.values.keys() & {"ac", "aac"} and len(block.values) > 2:
            _read_head(block, lines, blocks[-1].last if blocks else 0)
            blocks.append(block)
    for block, following in zip(blocks, [*blocks[1:], None], strict=False):
        _read_tail(block, lines, following.first - 1 if following else len(lines))
    return blocks


#: The text before a line's first label, and each value after it with its key and its label.
_Parts = tuple[str, list[tuple[str, str, str]]]


class _CutLines(dict[int, _Parts]):
    """Each line's parts, by its place. Cutting is slow, so it waits until a line is reached."""

    def __init__(self, lines: Sequence[PastedLine]) -> None:
        self.lines = lines

    def __missing__(self, at: int) -> _Parts:
        return self.setdefault(at, _parts(self.lines[at].text))

    def ahead(self, at: int) -> list[_Parts]:
        return [self[each] for each in range(at, min(at + _LINES_AHEAD, len(self.lines)))]


def _parts(line: str) -> _Parts:
    if len(line) > _LONGEST_LINE:
        return line, []
    line = line.removeprefix("- ")
    first = next((each for each in _LABEL.finditer(line) if _is_label(each, line)), None)
    if first is None:
        return line, []
    outside = line[: first.start()] + outside_brackets(line[first.start() :])
    labels = [each for each in _LABEL.finditer(outside, first.start()) if _is_label(each, line)]
    ends = [*(each.start() for each in labels[1:]), len(line)]
    values = [
        (_key(label), label[0].rstrip(" :"), line[label.end() : end].strip(" ;,"))
        for label, end in zip(labels, ends, strict=False)
    ]
    return line[: first.start()].strip(), values


def _key(label: re.Match[str]) -> str:
    return next(key for key, found in zip(_KEYS, label.groups(), strict=False) if found)


def _is_label(label: re.Match[str], line: str) -> bool:
    """Whether a word such as `move` is a label here, and not a word of a value or a sentence."""
    before = line[max(label.start() - 2, 0) : label.start()].strip()
    word = label[0]
    is_typed_small = line.islower() and line.count(";") + line.count(",") > 1 and "hd " in line
    if word[0].islower() and word[:2] != "hp" and not is_typed_small:
        return bool(not before and label["colon"])
    if label["colon"]:
        return True
    if not before:
        is_sentence = line.endswith((".", ".)")) and _WORDS_NEXT.match(line, label.end())
        return not is_sentence and _key(label) != "type"
    if before[-1] in ";," or (before[-1] in "([" and word.isupper()):
        return True
    return bool(_NUMBER_NEXT.match(line, label.end())) and (len(word) > 1 or before[-1].isdigit())


def _read_values(
    block: OldSchoolBlock, lines: Sequence[PastedLine], parts: _CutLines, start: int
) -> int:
    """Read lines from `start` for as long as they go on with the block. Returns the next place."""
    key, at = "", start
    while at < len(lines):
        lead, values = parts[at]
        if at > start:
            if not _goes_on(block, key, lines[at - 1 : at + 1], parts.ahead(at)):
                break
            if not values and _is_stray(key, lines[at - 1].text, lead):
                block.unread.append(lines[at])
            else:
                block.values[key] = f"{block.values[key]} {lead}".strip(" ;,")[:_LONGEST_LINE]
        for key, label, value in values:
            block.values[key] = f"{block.values.get(key, '')}, {value}".strip(" ,")
            block.labels.setdefault(key, label)
        if at == start or lines[at].number == block.spaced_to + 2:
            block.spaced_to = lines[at].number
        block.last = lines[at].number
        at += 1
    _cut_sentence(block, key)
    return at


def _goes_on(
    block: OldSchoolBlock, key: str, pair: Sequence[PastedLine], parts: Sequence[_Parts]
) -> bool:
    """Whether the second line has more of the block's values, or the wrapped rest of the last."""
    (previous, line), (lead, values) = pair, parts[0]
    if line.text == TAKEN or any(each in block.values for each, _, _ in values):
        return False
    above, adjoins = block.values[key], line.number == block.last + 1
    if values and not lead:
        is_sentence = line.text.endswith(".") and len(values) == 1 and len(line.text) > 40
        return not is_sentence or (adjoins and not line.text.startswith("- "))
    # Where every line has a blank one after it, as when a page is copied, one blank is no gap.
    is_spaced = block.last > block.first and line.number == block.last + 2 == block.spaced_to + 2
    if (
        not (adjoins or is_spaced)
        or len(above) + len(lead) >= _LONGEST_LINE
        or line.text.startswith("- ")
    ):
        return False
    if not above or bracket_balance(above) > 0 or above[-1] in "×x/+":
        return True
    if UNFINISHED.search(previous.text[-9:]) and not above.endswith(("-", "—")):
        return True
    if above.endswith("."):
        return False
    if values:
        return lead[-1] in ";,"
    # It is inside the block if more values follow. If those repeat its own, it is a new name.
    below = takewhile(lambda part: part[1] and not part[0], parts[1:])
    keys = {each for _, found in below for each, _, _ in found}
    is_inside = keys and len(block.values) > 1 and not keys & block.values.keys()
    return bool(is_inside) or _is_fragment(lead)


def _is_stray(key: str, above: str, line: str) -> bool:
    """Whether a line between two values is a remark, and not the wrapped rest of the upper one."""
    may_be_wrapped = _is_fragment(line) or (key in ("special", "defenses") and len(line) < 40)
    is_label_alone = _LABEL.fullmatch(above)
    return not (may_be_wrapped or is_label_alone) and is_apart_from_figures(above, line)


def _is_fragment(line: str) -> bool:
    return line[0].islower() and len(line) < 40


def _cut_sentence(block: OldSchoolBlock, key: str) -> None:
    """A one-liner ends at its closing bracket or its period. What follows is the GM's prose."""
    value = block.values[key]
    end = closing_bracket(f"({value}", 0)
    if end is None and (period := re.search(r"(?<!ft)(?<!vs)\.(?: (?=[A-Z])|$)", value)):
        end = period.end()
    if end is not None:
        block.values[key] = value[: end - 1].strip(" .")
        if rest := value[end:].strip(" ."):
            block.unread.append(PastedLine(block.last, rest))


def _read_head(block: OldSchoolBlock, lines: Sequence[str], floor: int) -> None:
    """Find the name above the numbers, and the description between the two."""
    if block.name:
        if not is_title(block.name) or ". " in block.name:
            block.unread.append(PastedLine(block.first, block.name))
            block.name = re.split(r"[.:!?] ", block.name)[-1][-60:]
        if count := _NUMBER_MET.fullmatch(block.name):
            block.name = count["name"]
            if number_met := count["before"] or count["after"]:
                block.values.setdefault("appearing", number_met)
                block.labels.setdefault("appearing", "Number")
        return
    between: list[PastedLine] = []
    for number in range(block.first - 1, max(floor, block.first - 4 * _DESCRIPTION_LINES), -1):
        if not (line := lines[number - 1]):
            continue
        adjoins = between and between[0].number == number + 1
        wraps = adjoins and (len(line) > 35 or between[0].text[0].islower())
        if is_title(line) and not line[0].islower() and not wraps:
            block.name, block.first = as_name(line), number
            block.description = " ".join(each.text for each in between)
            if GM_WORDS.search(block.description):
                block.description, block.unread = "", between + block.unread
            return
        if len(between) == _DESCRIPTION_LINES or line.startswith(("- ", TAKEN)):
            return
        between.insert(0, PastedLine(number, line))


def _read_tail(block: OldSchoolBlock, lines: Sequence[str], end: int) -> None:
    """Read the abilities that are listed under the numbers, as in `- Poison: Causes death.`"""
    texts: list[tuple[str, list[str]]] = []
    for number in range(block.last + 1, end + 1):
        if not (line := lines[number - 1]):
            continue
        if line == TAKEN or GM_WORDS.search(line):
            break
        adjoins = number == block.last + 1
        if (bullet := _BULLET.match(line)) and (adjoins or line.startswith("- ")):
            texts.append((bullet[1], [bullet[2]]))
        elif texts and adjoins and not texts[-1][1][-1].endswith((".", ".)")):
            texts[-1][1].append(line)
        else:
            break
        block.last = number
    block.abilities = [(name.strip(), " ".join(parts)) for name, parts in texts]
    block.prose = " ".join(filter(None, lines[block.last : end])).partition(TAKEN)[0]
