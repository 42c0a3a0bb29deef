"""Saving new data over a file while changing as little of its text as possible."""

import json
from collections.abc import Callable
from typing import Any

from foewright.core.documents import Document, documents, tidied
from foewright.core.errors import InputError, Problem
from foewright.core.shapes import Json
from foewright.core.words import normalize
from foewright.files.recipes import check_format, to_yaml

#: Turns typed data into its saved form, so that `CR: 05` and `cr: 5` compare as equal.
Normalizer = Callable[[Any], Json]


def written_over(
    text: str, source: str, data: Json, normalizer: Normalizer, layout: str | None = None
) -> str:
    """`data` with the comments, layout and line endings of `text`; JSON if `source` is.

    Given a `layout`, such as the text of an editor, the comments and layout come from that.
    """
    _check_replaceable(text, source)
    if source.lower().endswith(".json"):
        from foewright.files.comments import with_comments_of

        if layout and with_comments_of(layout, ""):
            cause = "a JSON file cannot hold comments; remove them, or save it as a new creature"
            raise InputError(Problem(cause, (), source))
        fresh = json.dumps(data, ensure_ascii=False, indent=2) + "\n"
    else:
        fresh = _in_layout_of(tidied((layout or text).replace("\r\n", "\n")), data, normalizer)
    return fresh.replace("\n", "\r\n") if "\r\n" in text else fresh


def _check_replaceable(text: str, source: str) -> None:
    """Refuse to save over a file of a newer format, or one that holds several documents."""
    try:
        found = documents(text, source)
    except InputError:
        return  # saving over it repairs it, and the history keeps the broken text
    if len(found) > 1:
        raise several_documents(len(found), source)
    for document in found:
        _check_format(document)


def several_documents(count: int, source: str) -> InputError:
    advice = "'foewright save' gives each its own file, and this one can then be deleted"
    return InputError(Problem(f"it holds {count:,} documents; {advice}", (), source))


def _check_format(document: Document) -> None:
    try:
        if isinstance(document.data, dict):
            check_format(
                next((v for k, v in document.data.items() if normalize(k) == "format"), None)
            )
    except InputError as error:
        raise document.locate(error) from None


def _in_layout_of(text: str, data: Json, normalizer: Normalizer) -> str:
    def read_back(text: str) -> Json | None:
        try:
            found = documents(text)
            return normalizer(found[0].data) if len(found) == 1 else None
        except InputError:
            return None

    fresh, before = to_yaml([data]), read_back(text)
    if isinstance(before, dict) and text == to_yaml([before]):
        return fresh  # the file has no layout of its own to keep

    from foewright.files.comments import rewritten, with_comments_of

    edited = rewritten(text, before, data) if isinstance(before, dict) else None
    # Only a text that reads back as the new data is trusted.
    if edited and (after := read_back(edited)) and after == read_back(fresh):
        return edited
    return with_comments_of(text, fresh)
