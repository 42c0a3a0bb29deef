"""The lines of a paste: removing their formatting, and finding which line a position is on."""

import html
import re
import unicodedata
from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

# En dashes and the like are minus signs. An em dash stays: it means "none".
_TYPOGRAPHY = str.maketrans(
    {"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl", "ﬅ": "st", "ﬆ": "st", "⁄": "/"}
    | dict.fromkeys("‐‑‒–−", "-")
    | dict.fromkeys("‘’′", "'")
    | dict.fromkeys("“”″", '"')
    | dict.fromkeys("\u00ad\u200b\ufeff", "")
)
_FRACTIONS = {"½": "1/2", "⅓": "1/3", "¼": "1/4", "¾": "3/4", "⅙": "1/6", "⅛": "1/8"}
_FRACTION = re.compile(rf"([0-9]?)([{''.join(_FRACTIONS)}])")
_BBCODE = "b|i|u|size|color|center|quote|spoiler"
_ARTIFACTS = (
    (re.compile(r"([ﬁﬂﬃﬄ]) (?=[a-z])"), r"\1"),  # a PDF copies `fly` as `ﬂ y`
    (re.compile(r"\u00ad(?=\r?\n)"), "-"),  # a soft hyphen shows at the end of a line
    (re.compile(r"\*\*(?<=[A-Za-z]\*\*)(?=[A-Za-z])"), " "),  # `**Melee**claw`
    (re.compile(r"<br ?/?>|&nbsp;"), " "),
    (re.compile(rf"\[/?(?:{_BBCODE})(?:=[^][\n]{{1,200}})?\](?!\()"), ""),  # a forum's `[b]HP[/b]`
    (re.compile(r"'''(?<=\w''')|'''(?=\w)"), ""),  # a wiki's bold
    (re.compile(r"^(={2,6}) ?([^=\n]{1,200}?) ?\1", re.MULTILINE), r"\2"),  # a wiki's heading
    (re.compile(r"\x1b\[[0-9;]{0,30}m"), ""),  # a terminal's colours
    (re.compile(r"^(#{1,6} [^·\n]{1,200})· ", re.MULTILINE), r"\1"),  # `## Orc · CR 1`
    (re.compile(r"^(?:> ?)?(?:```+|~~~+)[\w-]*[ \r]*$", re.MULTILINE), ""),  # a code fence
)
_ENTITY = re.compile(r"&(?:#[0-9]{2,5}|[a-z]{2,6});")
_MARKDOWN = re.compile(
    r"""(?=[-*_\\\[>\#])(?:                               # only at a mark, which is quicker
        ^(?:>\ ?)*(?:\#{1,6}\ )?                         # a quotation or a heading
      | ^[-*_]{3,}$                                      # a rule
      | \\(?P<escaped>[^\w\s])
      | \[\[(?:[^][|]*\|)?(?P<wiki>[^][|]*)\]\]
      | \[(?P<link>[^][]*)\]\((?:https?:|[./\#])[^()\s]*\)
      | (?<![0-9*])\*+ | (?<=[0-9])\*+(?![0-9*]) | (?<![^\W_])_+ | _{1,3}(?!\w)  # emphasis
    )""",
    re.VERBOSE,
)


class PastedLine(NamedTuple):
    """Text from a paste, and the number of the line it starts on, counted from 1."""

    number: int
    text: str


class PastedText:
    """Lines joined into one `text`, so that a pattern can match across a line break."""

    def __init__(self, lines: Sequence[str]) -> None:
        self.lines = lines
        self.text = "\n".join(lines)
        self._starts = [0, *accumulate(len(line) + 1 for line in lines)]

    def line_at(self, offset: int) -> int:
        """The number of the line that holds `text[offset]`, counted from 1."""
        return bisect_right(self._starts, offset)


def plain_lines(text: str) -> list[str]:
    """The paste's lines without Markdown, ligatures, typeset dashes and runs of spaces."""
    text = unicodedata.normalize("NFC", text)
    for mark, meant in _ARTIFACTS:
        text = mark.sub(meant, text)
    text = _FRACTION.sub(_spelled_fraction, text.translate(_TYPOGRAPHY))
    return [_plain_line(line) for line in text.splitlines()]


def _plain_line(line: str) -> str:
    line = _MARKDOWN.sub(_kept, " ".join(line.split()))
    if "&" in line:
        line = " ".join(_ENTITY.sub(lambda entity: html.unescape(entity[0]), line).split())
    return line.strip()


def _spelled_fraction(match: re.Match[str]) -> str:
    return (match[1] + "-" if match[1] else "") + _FRACTIONS[match[2]]


def _kept(match: re.Match[str]) -> str:
    return match[match.lastgroup] if match.lastgroup else ""
