"""A `Frozen` record behaves as the frozen dataclass that it stands in for."""

import pickle
from dataclasses import FrozenInstanceError, dataclass, field, replace

import pytest

from foewright.core.frozen import Frozen, Mutable


class Thing(Frozen):
    name: str
    tags: tuple = field(default_factory=tuple)
    note: str = field(default="", compare=False, repr=False)


class Weapon(Thing):
    hands: int = 1


@dataclass(frozen=True, kw_only=True)
class StandardWeapon:
    name: str
    tags: tuple = field(default_factory=tuple)
    note: str = field(default="", compare=False, repr=False)
    hands: int = 1


BOTH = pytest.mark.parametrize("kind", [Weapon, StandardWeapon])


@BOTH
def test_it_has_its_defaults_and_shows_its_fields(kind):
    axe = kind(hands=2, name="axe")
    assert list(vars(axe).items()) == [("name", "axe"), ("tags", ()), ("note", ""), ("hands", 2)]
    assert repr(axe) == f"{kind.__name__}(name='axe', tags=(), hands=2)"


@BOTH
def test_it_is_compared_and_hashed_by_its_class_and_fields(kind):
    axe = kind(name="axe")
    same = [axe, kind(name="axe", note="old"), pickle.loads(pickle.dumps(axe))]
    assert len(set(same)) == 1
    assert axe != replace(axe, hands=2) == kind(name="axe", hands=2)
    assert axe != Thing(name="axe")


@BOTH
@pytest.mark.parametrize("given", [{}, {"name": "axe", "weight": 3}, {"weight": 3}])
def test_a_missing_or_unknown_field_is_refused(kind, given):
    with pytest.raises(TypeError):
        kind(**given)


@BOTH
def test_it_cannot_be_changed(kind):
    with pytest.raises(FrozenInstanceError):
        kind(name="axe").name = "club"


def test_a_mutable_record_is_changed_apart_from_others_of_its_class():
    class Pack(Mutable):
        load: int = 0
        things: list = field(default_factory=list)
        bearer: str = field(init=False)

    one, other = Pack(), Pack()
    assert one == other
    one.load, one.bearer = 3, "Kim"
    one.things.append("rope")
    assert vars(one) == {"load": 3, "things": ["rope"], "bearer": "Kim"}
    assert vars(other) == {"load": 0, "things": []}
    assert one != other
