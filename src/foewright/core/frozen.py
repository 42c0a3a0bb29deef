"""The base classes of records: `Frozen` for recipes, creatures and actions, `Mutable` for fighters.

`@dataclass` compiles up to six methods for each class, which is a quarter to a half of a
command's time. Here they are written once. A subclass is still a dataclass, so `field`, `fields`
and `replace` of `dataclasses` work with it.
"""

from collections.abc import Callable
from dataclasses import MISSING, Field, FrozenInstanceError, dataclass, field, fields
from typing import Any, ClassVar, dataclass_transform


class _Fields:
    """Fields are given by keyword. Two records are equal if their classes and fields are."""

    __dataclass_fields__: ClassVar[dict[str, Field[Any]]]
    #: Every field in order, with `MISSING` for those that have no plain default.
    _defaults: ClassVar[dict[str, Any]]
    _factories: ClassVar[dict[str, Callable[[], Any]]]
    _required: ClassVar[set[str]]
    _compared: ClassVar[list[str]]

    def __init_subclass__(cls, **keywords: Any) -> None:
        super().__init_subclass__(**keywords)
        cls.__doc__ = cls.__doc__ or cls.__name__  # or `dataclass` is slow to make one up
        declared = fields(dataclass(init=False, repr=False, eq=False, kw_only=True)(cls))
        declared = tuple(each for each in declared if each.init)
        cls._defaults = {each.name: each.default for each in declared}
        cls._factories = {
            each.name: each.default_factory
            for each in declared
            if each.default_factory is not MISSING
        }
        cls._required = {each.name for each in declared if each.default is MISSING}
        cls._required -= cls._factories.keys()
        cls._compared = [each.name for each in declared if each.compare]

    def __init__(self, /, **given: Any) -> None:
        values = self._defaults | given
        if len(values) > len(self._defaults) or not given.keys() >= self._required:
            wrong = (given.keys() - self._defaults.keys()) | (self._required - given.keys())
            raise TypeError(f"{type(self).__name__}: unknown or missing fields {sorted(wrong)}")
        for name, factory in self._factories.items():
            if name not in given:
                values[name] = factory()
        object.__setattr__(self, "__dict__", values)
        self.__post_init__()

    def __post_init__(self) -> None:
        """A subclass may check or complete its fields here."""

    def __eq__(self, other: Any) -> bool:
        if type(other) is not type(self):
            return NotImplemented
        return self is other or self._compared_values() == other._compared_values()

    def __repr__(self) -> str:
        shown = (f"{each.name}={getattr(self, each.name)!r}" for each in fields(self) if each.repr)
        return f"{type(self).__name__}({', '.join(shown)})"

    def _compared_values(self) -> tuple[Any, ...]:
        return tuple(map(self.__dict__.__getitem__, self._compared))


@dataclass_transform(kw_only_default=True, frozen_default=True, field_specifiers=(field,))
class Frozen(_Fields):
    """A record that never changes, and so can be a key."""

    def __setattr__(self, name: str, value: Any) -> None:
        raise FrozenInstanceError(f"cannot assign to field {name!r}")

    def __hash__(self) -> int:
        return hash(self._compared_values())


@dataclass_transform(kw_only_default=True, field_specifiers=(field,))
class Mutable(_Fields):
    """A record whose fields are assigned to."""
