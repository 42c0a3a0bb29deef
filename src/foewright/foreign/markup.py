"""Removing the marks of Homebrewery, HTML and tables. Every line keeps its number."""

import re

from foewright.core.reading.lines import plain_lines

#: Stands for an asterisk after Hit Dice, which would otherwise be taken for Markdown's emphasis.
STAR = "★"
_STARRED = re.compile(
    r"(?<!\*)(\*\*(?:Hit Dice|HD):?\*\*|\b(?:Hit Dice|HD))([:| \t]{1,9}[0-9½/+ -]{1,9})([\\*]+)",
    re.IGNORECASE,
)
_TAG = re.compile(
    r"</?(?:table|thead|tbody|tr|t[dh]|strong|em|[bip]|hr|div|span)(?: [^<>\n]{0,200})?/?>"
)
_HOMEBREWERY = re.compile(r"^\{\{[\w,:#%-]*|\}\}$|^\\(?:page|column)\w*$|^:+$|(?: |^)::(?= |$)")
_TABLE_RULE = re.compile(r"[-:| ]+")
_BULLET = re.compile(r"^[ >]{0,9}[*•▶►][ \t]", re.MULTILINE)


def foreign_lines(text: str) -> list[str]:
    """The text as `plain_lines` gives it, and without tags, braces and the bars of tables."""
    text = _STARRED.sub(lambda found: found[1] + found[2] + STAR * found[3].count("*"), text)
    text = _BULLET.sub("- ", _TAG.sub(" ", text))
    return [_without_marks(line) for line in plain_lines(text)]


def _without_marks(line: str) -> str:
    if _TABLE_RULE.fullmatch(line):
        return ""
    return " ".join(_HOMEBREWERY.sub("", line).replace("|", " ").split())


def is_title(line: str) -> bool:
    """Whether a line could be a creature's name."""
    is_sentence = line.rstrip(")\"'").endswith((".", "!", "?", ","))
    return 0 < len(line) <= 60 and line[0].isalnum() and not is_sentence


def as_name(title: str) -> str:
    """`OWLBEAR:` gives `Owlbear`."""
    title = title.strip(" :;,.-—([")
    return title.title() if title.isupper() else title
