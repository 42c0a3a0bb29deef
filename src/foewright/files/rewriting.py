"""The text that takes the place of a file's, as like it as the new data allows."""

import json
from collections.abc import Callable
from typing import Any

from foewright.core.documents import Document, documents, tidied
from foewright.core.errors import InputError, Problem
from foewright.core.shapes import Json
from foewright.core.words import normalize
from foewright.files.recipes import check_format, to_yaml

#: Gives a document's data in its saved form, so that what did not change can be told.
Meaning = Callable[[Any], Json]


def written_over(text: str, source: str, data: Json, meaning: Meaning) -> str:
    """`data` with the comments, layout and line endings of `text`; JSON if `source` is."""
    _check_replaceable(text, source)
    if source.lower().endswith(".json"):
        fresh = json.dumps(data, ensure_ascii=False, indent=2) + "\n"
    else:
        fresh = _in_layout_of(tidied(text.replace("\r\n", "\n")), data, meaning)
    return fresh.replace("\n", "\r\n") if "\r\n" in text else fresh


def _check_replaceable(text: str, source: str) -> None:
    """A file of a newer format, or one that holds others too, is left as it is."""
    try:
        found = documents(text, source)
    except InputError:
        return  # saving is the way to mend it, and the history keeps its text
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


def _in_layout_of(text: str, data: Json, meaning: Meaning) -> str:
    def means(text: str) -> Json | None:
        try:
            found = documents(text)
            return meaning(found[0].data) if len(found) == 1 else None
        except InputError:
            return None

    fresh, before = to_yaml([data]), means(text)
    if isinstance(before, dict) and text == to_yaml([before]):
        return fresh  # it is laid out our way

    from foewright.files.comments import rewritten, with_comments_of

    edited = rewritten(text, before, data) if isinstance(before, dict) else None
    # Only a text that reads back as the new data is trusted.
    if edited and (after := means(edited)) and after == means(fresh):
        return edited
    return with_comments_of(text, fresh)
