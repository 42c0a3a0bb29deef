"""Cuts the body of a block into its statistics, lists, traits, actions and notes."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from foewright.core.content import Content
from foewright.core.reading.prose import (
    GM_WORDS,
    RULE_WORDS,
    end_of_ability,
    end_of_inner_ability,
    end_of_paragraph,
    is_wrapped_at,
    start_of_gm_text,
    wrapped_width,
)
from foewright.core.words import SMALL_WORDS, normalize, one_line
from foewright.rulesets.unbound.catalogues import TRAITS
from foewright.rulesets.unbound.reader.labels import (
    ATTACK,
    BARE_LIST_LABEL,
    COST,
    FIXED_FORMS,
    LIST_LABEL,
    PROTECTIONS,
    SENSE,
    pattern,
)

LONGEST_NAME = 60
_WORD = re.compile(r"\S+")
HEADING = pattern(r"(traits|actions|reactions|description|tactics|loot|unread)(?=\s|$)")
NOTES = ("description", "tactics", "loot", "unread")
_LISTS = ("senses", "resistances", "immunities")
_FEET = pattern(r"[0-9]|ft\b|feet\b")
_NAMED = re.compile(rf"([^\s.:!?][^.:!?]{{0,{LONGEST_NAME}}})\.(?=\s|$)")
_ACTION_START = pattern(rf"~(?:{COST}|{ATTACK})")


class Cut(NamedTuple):
    """Where a part starts, and where its value does."""

    start: int
    value_at: int
    kind: str
    name: str = ""


def cuts_of(body: str, content: Content) -> list[Cut]:
    """Where each part of the body starts, in order."""
    return list(_with_prose_cut_off(list(_cuts(body, content)), body, content))


def _cuts(body: str, content: Content) -> Iterator[Cut]:
    """Where each part starts, found word by word. `inside` is the kind of the current part."""
    inside, skip_to, previous_end = "", 0, 0
    seen: set[str] = set()
    for word in _WORD.finditer(body):
        at, gap = word.start(), body[previous_end : word.start()]
        before, previous_end = body[previous_end - 1], word.end()
        if at < skip_to:
            continue
        fresh = not inside or before in ".!?" or gap.count("\n") > 1
        cut, skip_to = _cut_at(body, at, inside, "\n" in gap, fresh, seen, content)
        # A list continues on the next line only after a comma or colon, or within a distance.
        list_ends = (
            inside in _LISTS and "\n" in gap and before not in ",:" and not _FEET.match(body, at)
        )
        if cut is None and inside not in NOTES and (not inside or list_ends or gap.count("\n") > 1):
            cut = Cut(at, at, "other")
        if cut:
            yield cut
            closed = cut.kind in FIXED_FORMS or cut.kind in ("heading", "sense", "protections")
            inside = "" if closed else cut.kind
            seen.add(cut.kind)


def _cut_at(
    body: str, at: int, inside: str, new_line: bool, fresh: bool, seen: set[str], content: Content
) -> tuple[Cut | None, int]:
    """The part that starts at a word, if one does, and where to look for the next.

    `fresh` is true if the word cannot be in the middle of a sentence.
    """
    if (match := HEADING.match(body, at)) and _is_heading(body, match, inside, new_line, fresh):
        title = match[1].lower()
        return Cut(at, match.end(), title if title in NOTES else "heading", title), match.end()
    if inside in NOTES:
        return None, at
    if match := PROTECTIONS.match(body, at):
        return Cut(at, at, "protections"), match.end()
    bare = BARE_LIST_LABEL.match(body, at) if new_line and inside != "entry" else None
    if match := LIST_LABEL.match(body, at) or bare:
        return Cut(at, match.end(), (match[1] or "other").lower()), match.end()
    if inside != "entry" or (new_line and fresh):
        for kind, closed in FIXED_FORMS.items():
            if kind not in seen and (match := closed.match(body, at)):
                return Cut(at, at, kind), match.end()
    if inside in ("", "skills") and (match := SENSE.match(body, at)):
        return Cut(at, at, "sense"), match.end()
    in_list = inside not in ("", "entry", "other")
    if (fresh or new_line or in_list) and (match := _NAMED.match(body, at)):
        name = one_line(match[1])
        first_line, broken, _ = match[1].partition("\n")
        is_wrapped = fresh and is_wrapped_at(body, at + len(first_line))
        unbroken = not broken or (is_wrapped and (len(first_line.split()) <= 3 or _is_title(name)))
        if (
            ((fresh or in_list) and _is_trait(name, content))
            or ((fresh or new_line) and unbroken and _ACTION_START.match(body, match.end()))
            or ((not inside or new_line) and (fresh or in_list) and unbroken and _is_title(name))
        ) and not _hides_heading(match[1]):
            return Cut(at, match.end(), "entry", name), match.end()
    return None, at


def _is_heading(body: str, match: re.Match[str], inside: str, new_line: bool, fresh: bool) -> bool:
    alone = new_line and body[match.end() : match.end() + 1] in ("", "\n")
    if inside in NOTES:
        return alone and match[1].lower() in NOTES
    if (
        match[1].isupper()
        and not body[max(0, match.start() - LONGEST_NAME) : match.start()].isupper()
    ):
        return True
    if alone:
        return fresh or inside != "entry" or match[1].istitle()
    named = _NAMED.match(body, match.end() + 1)
    return bool(named and _ACTION_START.match(body, named.end()))


def _hides_heading(name: str) -> bool:
    return any(word.lower() in ("actions", "reactions") for word in name.split()[1:-1])


def _is_trait(name: str, content: Content) -> bool:
    return name in content[TRAITS] or (
        normalize(name).startswith("keen ") and len(name.split()) <= 4
    )


def _is_title(name: str) -> bool:
    words = name.partition("(")[0].split()
    return (
        0 < len(words) <= 5
        and words[0][0].isupper()
        and all(not word[0].islower() or word in SMALL_WORDS for word in words)
    )


def _with_prose_cut_off(cuts: list[Cut], body: str, content: Content) -> Iterator[Cut]:
    """The cuts, and one more wherever the GM's prose may have joined text that players see."""
    width = wrapped_width(body, SENSE.match)
    for cut, end in zip(cuts, [*(each.start for each in cuts[1:]), len(body)], strict=True):
        last, text = end == len(body), body[cut.start : end]
        if cut.kind == "entry" and cut.name not in content[TRAITS]:
            apart = last and body.endswith("\n\n", 0, cut.start) and not RULE_WORDS.search(text)
            if apart or GM_WORDS.match(text):
                yield Cut(cut.start, cut.start, "other")
                continue
        yield cut
        if cut.kind == "entry" and last:
            end_of_own = end_of_ability(body, cut.value_at, end, cut.name, width)
        elif cut.kind == "description" and last:
            end_of_own = end_of_paragraph(body, cut.value_at, end, width)
        elif cut.kind == "entry":
            end_of_own = end_of_inner_ability(body, cut.value_at, end, width)
        elif cut.kind == "description":
            end_of_own = end
        else:
            continue
        end_of_own = min(end_of_own, start_of_gm_text(body, cut.value_at, end))
        if rest := body[end_of_own:end].lstrip():
            yield Cut(end - len(rest), end - len(rest), "other")
