"""The text below a published entry: a description, then Combat, Habitat/Society and Ecology."""

import re
from typing import NamedTuple

from foewright.core.reading.lines import PastedLine

_HEADING = re.compile(
    r"(?:(?P<combat>combat|tactics)|habitat(?: ?/ ?society)?|society|ecology)(?: ?[:.][ |]*|$)",
    re.IGNORECASE,
)
_SENTENCE_ENDS = (".", "!", "?", '."', ".)")


class EntryProse(NamedTuple):
    """The Combat section as `tactics`, the `other` text, and the number of the `last` line used."""

    tactics: str
    other: list[PastedLine]
    last: int


def read_prose(lines: list[PastedLine]) -> EntryProse | None:
    """Read up to the end of the paragraph under the last heading. `None` if there is no heading.

    The text above the first heading may be a description or the GM's own note, so it is not made
    the recipe's `description`, which players see.
    """
    headings = [n for n, line in enumerate(lines) if _HEADING.match(line.text)]
    if not headings:
        return None
    end = headings[-1]
    while end + 1 < len(lines) and not lines[end].text.endswith(_SENTENCE_ENDS):
        if not lines[end + 1].text and not _HEADING.fullmatch(lines[end].text):
            break
        end += 1
    tactics, other, in_combat = [], [], False
    for line in lines[: end + 1]:
        text = line.text
        if heading := _HEADING.match(text):
            in_combat, text = bool(heading["combat"]), text[heading.end() :]
        if in_combat:
            tactics.append(text)
        elif line.text:
            other.append(line)
    return EntryProse("\n".join(tactics).strip(), other, lines[end].number)
