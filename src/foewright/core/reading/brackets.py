"""Round and square brackets in a stat block. They may nest, and may never be closed."""

import re

BRACKETS = re.compile(r"[][()]")
ROUND_BRACKETS = re.compile(r"[()]")
_OPENING = "(["
#: A comma separates the items of a list, unless it is inside a number such as `1,500`.
COMMA = re.compile(r"(?<![0-9]),|,(?![0-9]{3})")


def closing_bracket(text: str, opening: int, brackets: re.Pattern[str] = BRACKETS) -> int | None:
    """The position of the bracket that closes the one at `opening`, if there is one."""
    depth = 0
    for bracket in brackets.finditer(text, opening):
        depth += 1 if bracket[0] in _OPENING else -1
        if not depth:
            return bracket.start()
    return None


def bracket_balance(text: str) -> int:
    """How many more brackets the text opens than it closes. Negative if it closes more."""
    return text.count("(") + text.count("[") - text.count(")") - text.count("]")


def outside_brackets(text: str, brackets: re.Pattern[str] = BRACKETS) -> str:
    """The text with its brackets and their contents blanked out, so positions stay the same."""
    kept, position = [], 0
    for bracket in brackets.finditer(text):
        start = bracket.start()
        if start < position or bracket[0] not in _OPENING:
            continue
        closing = closing_bracket(text, start, brackets)
        end = len(text) if closing is None else closing + 1
        kept += [text[position:start], "\0" * (end - start)]
        position = end
    return "".join(kept) + text[position:]


def item_spans(
    text: str, separator: re.Pattern[str], brackets: re.Pattern[str] = BRACKETS
) -> list[tuple[int, int]]:
    """Where each item of a list starts and ends. A separator inside brackets does not count."""
    outside = outside_brackets(text, brackets)
    edges = [edge for match in separator.finditer(outside) for edge in match.span()]
    return list(zip([0, *edges[1::2]], [*edges[::2], len(text)], strict=True))


def split_items(text: str, separator: re.Pattern[str] = COMMA) -> list[str]:
    """`bow (20 arrows, quiver), rope` gives two items. Empty items are left out."""
    items = (text[start:end].strip() for start, end in item_spans(text, separator))
    return [item for item in items if item]


def leading_bracket(text: str) -> tuple[str, str]:
    """`(in armor), fly` gives `in armor` and `, fly`."""
    text = text.lstrip()
    if text.startswith(tuple(_OPENING)) and (end := closing_bracket(text, 0)):
        return text[1:end].strip(), text[end + 1 :]
    return "", text


def name_and_detail(phrase: str) -> tuple[str, str]:
    """`trample (2d6 B)` gives `trample` and `2d6 B`. A phrase of any other form has no detail."""
    if (bracket := BRACKETS.search(phrase)) and bracket.start():
        detail, rest = leading_bracket(phrase[bracket.start() :])
        if detail and not rest:
            return phrase[: bracket.start()].strip(), detail
    return phrase, ""
