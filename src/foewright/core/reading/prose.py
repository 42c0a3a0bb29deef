"""Telling a stat block's own text from the GM's prose that was pasted next to it.

Text counts as an ability's only on good evidence, and the readers keep all the rest as unread text.
The evidence can mislead, so `doubts` then marks what a players' handout must not rely on.
"""

import re
from collections.abc import Callable, Iterator
from itertools import pairwise

from foewright.core.reading.brackets import bracket_balance, outside_brackets

#: In characters. Text with a longer line was not wrapped.
WIDEST_COLUMN = 110
#: In characters. Lines as short as this say nothing by their length.
_NARROWEST_COLUMN = 25
#: In characters: how far back a name is looked for.
_LONGEST_BLOCK = 3000
#: The share of a column's width at which a line counts as full.
_FULL = 0.85
#: Words that address the GM, which the rules of an ability have no use for.
GM_WORDS = re.compile(
    r"""\b(?: secretly | in\ secret | in\ truth | unbeknownst | unknown\ to | spoilers?
            | the\s(?:PCs|players) | [GD]M(?:'s)?\s(?:notes?|only|info)
            | checks?\s(?:reveals|shows|uncovers) )\b
      | \b(?: [GD]M | secrets?|notes?|hooks?|treasure|loot|development|plot|twist|clue|rumou?r
            | tactics|motive|motivation|background|backstory|reward|reminder|to\s?do ):""",
    re.IGNORECASE | re.VERBOSE,
)
#: Words that a rule has and a story hardly ever does.
_RULE_TERMS = re.compile(
    r"""\b(?: [0-9]+d[0-9]+ | [0-9]+[-\s](?:feet|foot|ft|minutes?|hours?) | HP | [EK]?AC | AP | DC
            | (?:hit|action|resolve)\spoints? | saves? | saving | rounds? | actions? | bonus
            | penalty | damage | (?:dis)?advantage | immune | condition | rolls?
            | (?:a|any|each|every|one|that|target)\screature | (?:a|the|each|that|one)\starget
            | creatures?\s(?:that|who|within)
            | (?:melee|ranged|full)\sattacks? | effects? | ability )\b""",
    re.IGNORECASE | re.VERBOSE,
)
#: Words that describe an effect in play, including those that a story may use too.
RULE_WORDS = re.compile(
    rf"{_RULE_TERMS.pattern} | \b(?: targets? | creatures? | attacks? )\b",
    re.IGNORECASE | re.VERBOSE,
)
#: A capitalized word inside a sentence, such as a person's name.
_PROPER_NAME = re.compile(r"(?<=[a-z,]\s)[A-Z][A-Za-z]{2,}")
#: Where a sentence starts inside a list: `rope. It is stolen` or `rope, and it is stolen`.
_REMARK = re.compile(
    r"""(?: (?<!\bft)(?<!\bvs)(?<!\blbs)(?<=[a-z0-9)])\.\s (?=[A-Z][A-Za-z']*(?:\s[A-Za-z']+){2})
          | \n (?=(?:It|He|She|They|His|Her|Its|Their|This)(?:'s)?\s[a-z])
          | [,;]\s (?=(?:and\s|but\s)?(?:it|he|she|they)(?:'s)?\s[a-z]) )""",
    re.VERBOSE,
)
#: The small words of a sentence, which a list of abbreviated abilities does without.
_SENTENCE_WORDS = re.compile(r"\b(?:it|he|she|they|who|is|was|the|his|her)\b|[a-z]'s\b")
#: How a line ends when it cannot be the end of anything.
UNFINISHED = re.compile(r"(?:[,&(\[—-]|\b(?:or|and|plus|with|of|vs\.?|the|to|in))\Z")
#: How a line ends when a sentence surely does. `ft.` may be either.
SENTENCE_END = re.compile(r"(?<!\bft)(?<!\bvs)[.!?][)\"']?\Z")
_BREAK = re.compile(r"\n+|(?<=[.!?]) (?=[A-Z(\[])")
#: How the further lines of a poison or a disease start.
AFFLICTION_LINE = re.compile(r"(?:Type|Save|Track|Frequency|Onset|Effect|Cure|Addiction):? ", re.I)
#: How each line of a 5e list of spells starts.
SPELL_LINE = re.compile(r"(?:- )?(?:Cantrips|At will|[0-9]\w\w.level|[0-9]/day)", re.IGNORECASE)
_SUB_OPTION = re.compile(r"[-•] |[A-Z][\w' -]{0,30}(?: \([^()]{1,30}\))?: ")
_LATER_LINE = re.compile(r"\n(.+)")
#: Two words with no figure, the first of which does not carry a value on, as `or weapon` would.
_PLAIN_WORDS = re.compile(
    r"(?!(?:(?i:or|and|plus|see|special)|per|by|with|when|in|if|as|each|vs)\b)"
    r"[A-Za-z']{2,}[:,]? [A-Za-z]+\b"
)
_NAME_LINKS = ("of", "the", "and")


def column_width(text: str) -> int | None:
    """The width at which the text may have been wrapped, or None if its lines are too long."""
    longest = max(map(len, text.split("\n")))
    return longest if longest <= WIDEST_COLUMN else None


def wrapped_width(text: str, starts_entry: Callable[[str], object]) -> int | None:
    """The column's width, but only if some full line is seen to run on into the next."""
    width, upper_case = column_width(text), text.isupper()
    for line in _LATER_LINE.finditer(text):
        above = text[max(line.start() - 6, 0) : line.start()]
        runs_on = upper_case or not line[1][0].isupper() or UNFINISHED.search(above)
        if runs_on and is_full_line(text, line.start(), width) and not starts_entry(line[1]):
            return width
    return None


def is_full_line(text: str, line_end: int, width: int | None) -> bool:
    """Whether the line that ends at `line_end` was broken because the next word did not fit."""
    following = text[line_end : line_end + WIDEST_COLUMN].split()
    if width is None or not following:
        return False
    start = text.rfind("\n", max(line_end - WIDEST_COLUMN - 1, 0), line_end)
    return line_end - start + len(following[0]) > _FULL * width


def rejoined(text: str, width: int | None) -> str:
    """Prose without the line breaks that wrapping made. `width` is from `wrapped_width`."""
    ends = [each.start() for each in re.finditer(r"(?<!\n)\n(?=[^\n•-])", text)]
    full = [end for end in ends if is_full_line(text, end, width)]
    return " ".join(text[left + 1 : right] for left, right in pairwise([-1, *full, len(text)]))


def is_apart_from_figures(figures: str, line: str) -> bool:
    """Whether a line of words is no part of the value above it, such as `19` or `2 claws (1d4)`."""
    is_open = bracket_balance(figures) > 0 or UNFINISHED.search(figures[-9:])
    return bool(figures and not is_open and _PLAIN_WORDS.match(line))


def is_wrapped_at(text: str, line_end: int) -> bool:
    """Whether the line that ends there is full, judging by the lines around it."""
    around = text[max(line_end - 2 * WIDEST_COLUMN, 0) : line_end + 2 * WIDEST_COLUMN]
    width = column_width(around)
    return width is not None and (width < _NARROWEST_COLUMN or is_full_line(text, line_end, width))


def is_wrapped_name(above: str, below: str, width: int | None) -> bool:
    """Whether two lines are one name, and not a page's title with a name under it."""
    if not (above.split() and below.split()):
        return False
    linked = above.split()[-1].lower() in _NAME_LINKS or below.split()[0] in _NAME_LINKS
    return linked or above[-1] in ",-" or is_full_line(f"{above}\n{below}", len(above), width)


def end_of_ability(text: str, start: int, end: int, title: str, width: int | None) -> int:
    """Where the text of a block's last ability ends, and what may be the GM's prose begins.

    Its first paragraph is its own. Later ones are its own up to the last that plainly is: one that
    names the ability, is a line of a list, or goes on from a full line. All must describe rules.
    """
    spans = _paragraphs(text, start, end, width)
    _, own_end = next(spans, (start, start))
    for first, stop in spans:
        words = " ".join(text[first:stop].split())
        if GM_WORDS.search(words):
            break
        if AFFLICTION_LINE.match(words):
            own_end = stop
            continue
        if not RULE_WORDS.search(words):
            break
        wrapped = text[own_end:first] == "\n" and is_full_line(text, own_end, width)
        names = (title.lower(), "this ability", "this effect")
        is_listed = _SUB_OPTION.match(words) and (
            _RULE_TERMS.search(words) or text.endswith(":", 0, own_end)
        )
        if wrapped and _tells_of_someone_new(words, text[max(start - _LONGEST_BLOCK, 0) : first]):
            break
        if wrapped or is_listed or any(n and n in words.lower() for n in names):
            own_end = stop
    return own_end


def end_of_inner_ability(text: str, start: int, end: int, width: int | None) -> int:
    """The same for an ability that another follows. It ends at a paragraph that has no rules."""
    end = start_of_gm_text(text, start, end)
    for (_, above), (first, stop) in pairwise(_paragraphs(text, start, end, width)):
        wrapped = first - above == 1 and is_full_line(text, above, width)
        listed = AFFLICTION_LINE.match(text, first) or _SUB_OPTION.match(text, first)
        if not (wrapped or listed or _RULE_TERMS.search(text, first, stop)):
            return above
        earlier = text[max(start - _LONGEST_BLOCK, 0) : first]
        if not listed and _tells_of_someone_new(text[first:stop], earlier):
            return above
    return end


def _tells_of_someone_new(words: str, earlier: str) -> bool:
    """Whether text with no rule in it has a proper name that the `earlier` text does not."""
    if _RULE_TERMS.search(words):
        return False
    return any(name not in earlier for name in _PROPER_NAME.findall(words))


def start_of_remark(text: str, start: int, end: int) -> int:
    """Where a sentence that states no rule interrupts a list, or `end` if none does."""
    found = _REMARK.search(outside_brackets(text[start:end]))
    if found is None:
        return end
    sentence = re.split(r"[.\n]", text[start + found.end() : end], maxsplit=1)[0]
    return end if _RULE_TERMS.search(sentence) else start + found.end()


def is_remark(item: str) -> bool:
    """Whether an item of a terse list is a story (`serves the witch`) and not a rule (`poison`)."""
    if _RULE_TERMS.search(item) or any(map(str.isdecimal, item)):
        return False
    return bool(GM_WORDS.search(item) or _SENTENCE_WORDS.search(item) or _PROPER_NAME.search(item))


def end_of_paragraph(text: str, start: int, end: int, width: int | None) -> int:
    """The first place after `start` where a paragraph may end."""
    return next(_paragraphs(text, start, end, width), (start, start))[1]


def start_of_gm_text(text: str, start: int, end: int) -> int:
    """Where the first sentence or line that addresses the GM starts, or `end` if none does."""
    if not (found := GM_WORDS.search(text, start, end)):
        return end
    breaks = (each.end() for each in _BREAK.finditer(text, start, found.start() + 1))
    return max((at for at in breaks if _starts_sentence(text, at)), default=end)


def _starts_sentence(text: str, at: int) -> bool:
    """Whether a line starts a sentence, and is not the wrapped rest of one."""
    before = text[max(at - 7, 0) : at - 1]
    if SENTENCE_END.search(before):
        return True
    return not (text[at : at + 1].islower() or UNFINISHED.search(before))


def _paragraphs(text: str, start: int, end: int, width: int | None) -> Iterator[tuple[int, int]]:
    """The text cut wherever a paragraph may end, and before a sentence that addresses the GM."""
    while start < end and text[start] in ": \n":
        start += 1
    end = start + len(text[start:end].rstrip())
    breaks = [each.span() for each in _BREAK.finditer(text, start, end)]
    for (left, right), (following, _) in pairwise([*breaks, (end, end)]):
        to_gm = _starts_sentence(text, right) and GM_WORDS.search(text, right, following)
        if to_gm or _may_end_paragraph(text, left, right, width):
            yield start, left
            start = right
    if start < end:
        yield start, end


def _may_end_paragraph(text: str, left: int, right: int, width: int | None) -> bool:
    """Whether the white space from `left` to `right` may separate two paragraphs."""
    before = text[max(left - 6, 0) : left]
    if text[left] != "\n" or UNFINISHED.search(before):
        return False
    if SENTENCE_END.search(before):
        return True
    if text[right].islower():
        return False
    if before.endswith("ft."):
        return True
    line = text[max(left - WIDEST_COLUMN, 0) : left].rpartition("\n")[2]
    return right - left > 1 or (" " in line and not is_full_line(text, left, width))
