"""The spells that a 5e creature's traits and actions list."""

import re

from foewright.core.conversion.usual import usual_spells
from foewright.foreign.fifth.blocks import FifthEntry

_BRACKET = re.compile(r"\([^()]*\)")
#: What leads a list, once its brackets are gone: `Cantrips:`, `3rd level:` or `1/day each:`.
_LIST = re.compile(
    r"(?:cantrips|at will|[0-9]\w\w level|[0-9]{1,2}/day(?: each)?) ?:", re.IGNORECASE
)
#: A sentence or a footnote may follow the last spell of a list.
_LIST_END = re.compile(r"\.(?: |$)| \*? ?(?:The|It|He|She|For) [a-z]")
_ONE = re.compile(r"\bcasts? (?:the )?([a-z' ]{3,30}?)(?: spell)?(?: ?[,.]| on | in | as |$)")
_NAME = re.compile(r"[a-z][a-z'/-]*(?: [a-z'/-]+){0,4}")
_MOST_SPELLS = 60


def spells_in(entry: FifthEntry) -> list[str]:
    """None for an entry that it cannot use alone, such as `While within 30 feet of its coven`."""
    text = " ".join(_BRACKET.sub("", entry.text).split())
    words = text.lower()
    if words.startswith("while ") or "cast" not in words:
        return []
    _, *lists = _LIST.split(text)
    items = (item for each in lists for item in _LIST_END.split(each)[0].lower().split(","))
    names = [name for item in items if _NAME.fullmatch(name := item.strip(" *-•"))]
    if not lists:
        is_a_spell = "innately cast" in words
        names = [name for name in _ONE.findall(words)[:1] if is_a_spell or name in usual_spells()]
    return names[:_MOST_SPELLS]
