"""Which of two lines on top of a block is its name.

The upper may be a page's title, as `Bestiary` over `Ogre`. Or the lower may be a remark, as
`Pet of the Mayor` under `Ogre`.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from foewright.core.words import quoted

_SMALL_WORDS = {"of", "the", "and", "a", "an", "in", "to", "for", "by", "from", "with"}
_RATED = re.compile(r"(.{1,60}?)[ ·|,-]{1,3}(?:CR|Level|HD) [0-9][0-9/+-]*", re.IGNORECASE)
_NAME = re.compile(r"[^\W\d](?:[^\W\d]|[ ',-]){1,59}")
#: A page's title has a word of books, or is a plural, or is a place such as `The Sunken Temple`.
_PAGE_TITLE = re.compile(
    r"""\b(?: chapter | part | appendix | page | bestiary | archive | manual | monster | creature
            | npc | encounter | session | stat | block | export | report | list | copy | my | area
            | room | level | starfinder | unbound )\b | [^su]s\Z | \Athe\s | ,""",
    re.IGNORECASE | re.VERBOSE,
)
#: Prose in capitals has a pronoun, an auxiliary verb or an adverb, or starts with an order.
_SENTENCE = re.compile(
    r"""(?:\A|\ )(?: they | he | she | it | we | you | them | him | these | this | here | there
            | is | are | was | were | has | have | must | should | do | don't | not
            | now | only | if | when | unless | until | never | always | aloud )
        (?:'[a-z]+)?(?:\ |\Z)
      | \ (?: will | can | may )\ | \A(?: roll | read | use | add | see | beware | remember )\ """,
    re.IGNORECASE | re.VERBOSE,
)
_EPITHET = re.compile(r"\b(?:who|that|which)\b", re.IGNORECASE)  # `She Who Waits`
#: A remark is a phrase, or else one word for the creature's state or rank.
_STATE = re.compile(r"ed\Z|\A(?:elite|variant|boss|leader|minion|young|adult|unique)\Z", re.I)


class Naming(NamedTuple):
    name: str
    #: Empty unless either line could be the name.
    guess: str = ""


def better_name(name: str, block: Sequence[str], above: Sequence[str]) -> Naming:
    """`name` was read from the first line of `block`. The lines `above` it are in no block."""
    line = next(filter(None, reversed(above)), "")
    rated = _RATED.fullmatch(line)
    other = rated[1] if rated else line
    is_alone = bool(block) and block[0].strip(" :|").lower() == name.lower()
    if _is_sentence(name):
        if is_alone and _is_name(other) and not _is_sentence(other):
            return _guessed(other, name)
        return Naming(name, f"Its name is taken to be {quoted(name)}, which may be prose.")
    if not (is_alone and _is_name(other)) or _main_words(other) & _main_words(name):
        return Naming(name)
    rules = " ".join(block[1:])
    if _is_subject(name, rules):
        return Naming(name)
    if _is_subject(other, rules):
        return Naming(other)
    if not above[-1] and not (rated or name.endswith(".")):
        return Naming(name)
    if _PAGE_TITLE.search(other) or _is_sentence(other) or (other.isupper() and not name.isupper()):
        return Naming(name)
    if " " in other and " " not in name and not _STATE.search(name):  # `Night Raid` over `Orc`
        return _guessed(name, other)
    return _guessed(other, name)


def _guessed(name: str, instead_of: str) -> Naming:
    return Naming(name, f"Its name is taken to be {quoted(name)}, and not {quoted(instead_of)}.")


def _is_sentence(line: str) -> bool:
    return line.count(" ") >= 2 and bool(_SENTENCE.search(line)) and not _EPITHET.search(line)


def _main_words(name: str) -> set[str]:
    return set(re.findall(r"\w+", name.lower())) - _SMALL_WORDS


def _is_subject(name: str, rules: str) -> bool:
    """Whether the rules speak of it, as `the creeper can` and `a duct creeper's` do."""
    noun = re.escape(name.split()[-1])
    subject = rf"\b(?:the|an?) (?:[\w-]{{1,30}} )?{noun}(?:'s| can| [a-z]{{1,20}}s)\b"
    return bool(re.search(subject, rules, re.IGNORECASE))


def _is_name(line: str) -> bool:
    capitals = all(word[0].isupper() or word in _SMALL_WORDS for word in line.split())
    return bool(_NAME.fullmatch(line)) and capitals and line[0].isupper()
