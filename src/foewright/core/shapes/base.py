"""What every shape does, and the state of one validation."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any

from foewright.core import limits
from foewright.core.content import BUILT_IN, Content
from foewright.core.errors import InputError, Path, Problem
from foewright.core.typed import CutAtHash

Json = dict[str, Any]
#: Builds a creature from its name or its recipe, given the id of the game that it is wanted for.
CreatureFinder = Callable[[Any, str], Any]
#: Returned in place of a value that could not be read. Its mistake is already noted.
INVALID: Any = object()


class Validation:
    """Collects mistakes and carries on, so that one pass finds them all.

    `find_character` turns a saved character's name into its id, its revision and the character.
    `find_file` gives the creatures in the recipe file of a name, if files may be named.
    """

    def __init__(
        self, content: Content = BUILT_IN, find_creature: CreatureFinder | None = None
    ) -> None:
        self.content = content
        self.find_creature = find_creature
        self.find_character: Callable[[str], Any] | None = None
        self.find_file: Callable[[str], list[Any]] | None = None
        self.problems: list[Problem] = []

    def value(self, shape: "Shape", raw: Any, path: Path) -> Any:
        """Load `raw` with a shape. On a mistake, note it and return `INVALID`."""
        if self.problems and self.full:
            return INVALID
        try:
            return shape.load(raw, self, path)
        except InputError as error:
            self.problems += (
                p if p.source else p._replace(path=path + p.path) for p in error.problems
            )
            return INVALID

    def note(self, path: Path, message: str) -> None:
        self.problems.append(Problem(message, path))

    @property
    def full(self) -> bool:
        return len(self.problems) >= limits.PROBLEMS_SHOWN

    def close(self) -> None:
        """Raise `InputError` if any mistake was noted."""
        if self.problems:
            raise InputError(*self.problems)


class Shape(ABC):
    """One type of value: how it is read, written back and described in a JSON Schema."""

    #: Whether `a, b` means two values where a list of these is wanted.
    comma_separated = True

    def uncut(self, raw: Any) -> Any:
        """`raw` with the text that YAML cut off at a `#`, if this shape takes such text."""
        return raw

    def is_absent(self, raw: Any) -> bool:
        """Whether nothing was typed, or nothing but a comment, as in `level: #later`."""
        return raw is None or (isinstance(raw, CutAtHash) and not raw and not self.uncut(raw))

    @abstractmethod
    def load(self, raw: Any, validation: Validation, path: Path) -> Any:
        """Read text from a file or a flag, or a value from JSON. Raises `InputError`."""

    @abstractmethod
    def schema(self, content: Content) -> Json:
        """The JSON Schema of what `load` takes."""

    def dump(self, value: Any) -> Any:
        """Plain data that `load` reads back as the same value."""
        return value

    def checked(
        self,
        raw: Any,
        content: Content = BUILT_IN,
        find_creature: CreatureFinder | None = None,
        path: Path = (),
    ) -> Any:
        """Load one value by itself. Raises `InputError` with every mistake in it."""
        validation = Validation(content, find_creature)
        value = validation.value(self, raw, path)
        validation.close()
        return value

    def accepts(self, raw: Any, content: Content = BUILT_IN) -> bool:
        validation = Validation(content)
        validation.value(self, raw, ())
        return not validation.problems


class AsTyped(Shape):
    """A value that is kept as it was typed, for a game's own shapes to read later."""

    def load(self, raw: Any, validation: Validation, path: Path) -> Any:
        return raw

    def schema(self, content: Content) -> Json:
        return {}
