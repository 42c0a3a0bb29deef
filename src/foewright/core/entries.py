"""Catalogue entries, and the data files that the built-in ones are read from."""

import os
from collections.abc import Callable, Iterable, Iterator
from typing import Annotated, TypeVar

from foewright.core.cache import cached_table, folders_used_by
from foewright.core.errors import InputError, Problem
from foewright.core.frozen import Frozen
from foewright.core.shapes import FieldInfo, Parameter, load

T = TypeVar("T")


class CatalogueEntry(Frozen):
    """What every named thing has. A game adds its own fields in a subclass."""

    name: str
    summary: Annotated[str, FieldInfo("What it does, in a line")] = ""
    aliases: Annotated[tuple[str, ...], FieldInfo("Other names that mean the same")] = ()
    house_ruling: Annotated[bool, FieldInfo("It is a ruling, not a published rule")] = False
    parameters: Annotated[tuple[Parameter, ...], FieldInfo("Blanks that a recipe fills")] = ()

    def mistakes(self) -> Iterable[Problem]:
        """Further checks of a homebrew entry, which would slow the loading of built-in ones."""
        return ()


def data_file(beside: str, name: str) -> Callable[[type[T]], list[T]]:
    """A loader for the file `data/<name>` next to the module whose `__file__` is `beside`.

    A `.yaml` file is a list of entries, as in a homebrew file. A `.csv` file has one entry per row.
    """
    path = os.path.join(os.path.dirname(beside), "data", name)

    def read(entry_type: type[T]) -> Iterator[T]:
        with open(path, encoding="utf-8", newline="") as file:
            if name.endswith(".csv"):
                from csv import reader

                names, *rows = reader(file)
                for row in rows:
                    cells = zip(names, row, strict=False)
                    yield load(entry_type, {name: cell for name, cell in cells if cell})
                return
            from foewright.core.documents import documents

            for document in documents(file.read(), name):
                try:
                    yield load(entry_type, document.data)
                except InputError as error:
                    raise document.locate(error) from None

    def entries(entry_type: type[T]) -> list[T]:
        table = f"{path} {entry_type.__name__}"
        return cached_table(table, lambda: list(read(entry_type)), folders_used_by(path))

    return entries
