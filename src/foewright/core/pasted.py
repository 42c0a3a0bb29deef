"""What the readers of pasted stat blocks share."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, TypeVar

from foewright.core.content import Content
from foewright.core.creature import Creature
from foewright.core.errors import Problem
from foewright.core.recipe import Recipe
from foewright.core.ruleset import Ruleset

R = TypeVar("R", bound=Recipe)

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
_ARTIFACTS = (
    (re.compile(r"([ﬁﬂﬃﬄ]) (?=[a-z])"), r"\1"),  # a PDF copies `fly` as `ﬂ y`
    (re.compile(r"\u00ad(?=\r?\n)"), "-"),  # a soft hyphen shows at the end of a line
    (re.compile(r"\*\*(?<=[A-Za-z]\*\*)(?=[A-Za-z])"), " "),  # `**Melee**claw`
    (re.compile(r"<br ?/?>|&nbsp;"), " "),
    (re.compile(r"\x1b\[[0-9;]{0,30}m"), ""),  # a terminal's colours
)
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


class PastedBlock(NamedTuple):
    """One stat block of a paste, from its `first` line to its `last`.

    It has a `recipe`, or else `problems` that say why not. `unread` is what the recipe keeps only
    as text, and `guesses` say what was assumed because the block does not tell.
    """

    first: int
    last: int
    recipe: Recipe | None = None
    unread: tuple[PastedLine, ...] = ()
    guesses: tuple[str, ...] = ()
    problems: tuple[Problem, ...] = ()


@dataclass(frozen=True)
class NoHints:
    """For a game whose stat blocks say all that its recipes need."""


class Reader(NamedTuple):
    """A game's reader. Both functions take the result of `plain_lines`, and time linear in it.

    `count` says how many of this game's stat blocks the lines seem to hold. `read` also takes an
    instance of the dataclass `hints`: what the GM can tell that such blocks leave out.
    """

    count: Callable[[list[str]], int]
    read: Callable[[list[str], Any, Content], Iterable[PastedBlock]]
    hints: type = NoHints
    #: Whether they want a bar for each tab, to tell the cells of a copied table apart.
    reads_tables: bool = False


def plain_lines(text: str) -> list[str]:
    """The same lines, without Markdown, ligatures, typeset dashes and runs of spaces."""
    for mark, meant in _ARTIFACTS:
        text = mark.sub(meant, text)
    text = _FRACTION.sub(_spelled_fraction, text.translate(_TYPOGRAPHY))
    return [_MARKDOWN.sub(_kept, " ".join(line.split())).strip() for line in text.splitlines()]


def _spelled_fraction(match: re.Match[str]) -> str:
    return (match[1] + "-" if match[1] else "") + _FRACTIONS[match[2]]


def _kept(match: re.Match[str]) -> str:
    return match[match.lastgroup] if match.lastgroup else ""


def matching(recipe: R, printed: Mapping[str, float], build: Callable[[R], Creature[Any]]) -> R:
    """The recipe with just the `adjust` that makes it build to the printed numbers.

    Building with all of them set shows what the rules give for each, once the numbers it
    depends on are as printed.
    """
    stats = build(replace(recipe, adjust={}, set_=printed)).stats
    adjust, fixed = {}, {}
    for name, value in printed.items():
        if (by_rules := stats[name].by_rules) is None:
            fixed[name] = value
        elif value != by_rules:
            adjust[name] = value - by_rules
    return replace(recipe, adjust=adjust, set_=fixed)


def reader_of(ruleset: Ruleset[Any, Any]) -> Reader | None:
    module = ruleset.optional_module("reader")
    return module.READER if module else None
