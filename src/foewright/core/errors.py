"""The one kind of error that a GM's input can cause."""

from typing import NamedTuple

#: The keys and list positions that lead from the top of a document to one value.
Path = tuple[str | int, ...]


class Problem(NamedTuple):
    """One mistake: its message, the path to the value, and the file and line if known."""

    message: str
    path: Path = ()
    source: str = ""
    line: int | None = None

    def __str__(self) -> str:
        place = (self.source, f"line {self.line}" if self.line else "")
        field = ".".join(str(part + 1) if isinstance(part, int) else part for part in self.path)
        return ": ".join(filter(None, (", ".join(filter(None, place)), field, self.message)))


class InputError(ValueError):
    """Input that cannot be used. It carries every mistake found, not only the first."""

    def __init__(self, *problems: Problem | str) -> None:
        self.problems = tuple(Problem(p) if isinstance(p, str) else p for p in problems)
        super().__init__(*self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))

    @classmethod
    def at(cls, path: Path | str, message: str) -> "InputError":
        """An error about one field, so that a file can give its line and a form can mark it."""
        return cls(Problem(message, (path,) if isinstance(path, str) else path))

    def under(self, *path: str | int) -> "InputError":
        """The same mistakes with `path` put in front of their paths, for a nested value."""
        return InputError(*(p._replace(path=path + p.path) for p in self.problems))
