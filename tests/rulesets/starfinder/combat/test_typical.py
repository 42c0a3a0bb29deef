import pytest

from foewright.core.content import BUILT_IN
from foewright.engine import turns
from foewright.rulesets.starfinder.combat.classes import BUILDS
from foewright.rulesets.starfinder.combat.combatants import from_numbers
from foewright.rulesets.starfinder.combat.numbers import StarfinderFightOptions, StarfinderNumbers
from foewright.rulesets.starfinder.combat.typical import filled_in
from tests.engine.samples import Bout


def combatant(class_, level):
    numbers = StarfinderNumbers(class_=class_, level=level)
    return from_numbers(numbers, True, StarfinderFightOptions(), BUILT_IN)


@pytest.mark.parametrize("class_", BUILDS)
def test_every_class_is_played_whole_to_level_11_and_never_weakens(class_):
    before = (0, 0, 0)
    for level in range(1, 21):
        fighter = (made := combatant(class_, level)).fighter
        assert made.unmodelled == () or level > 11
        now = (fighter.max_hp, fighter.max_resolve, made.actions[0].effects[0].bonus)
        assert all(new >= old for new, old in zip(now, before, strict=True))
        before = now


@pytest.mark.parametrize(
    ("class_", "level", "expected"),
    [
        ("operative", 1, {"hp": 10, "rp": 5, "fort": 1, "ref": 6, "will": 2, "init": 5}),
        ("vanguard", 4, {"hp": 32, "stamina": 44, "fort": 8, "attack": 6, "damage": "1d4+8"}),
        ("solarian", 12, {"attack": 18, "damage": "4d6+18", "rp": 10, "range": 5}),
        ("evolutionist", 6, {"damage": "1d10+14"}),
        ("technomancer", 11, {"spell_dc": 18, "slots": (7, 6, 5, 3)}),
    ],
)
def test_numbers_follow_the_class_tables(class_, level, expected):
    numbers = filled_in(StarfinderNumbers(class_=class_, level=level), BUILT_IN)
    assert {name: str(getattr(numbers, name)) for name in expected} == {
        name: str(value) for name, value in expected.items()
    }


@pytest.mark.parametrize(
    ("class_", "words"),
    [
        ("biohacker", "biohacks"),
        ("envoy", "get 'em"),
        ("evolutionist", "evolved"),
        ("mechanic", "tracking"),
        ("mystic", "mind thrust"),
        ("nanocyte", "defensive dispersal"),
        ("operative", "tricked"),
        ("precog", "chronomatic defense"),
        ("solarian", "fully attuned"),
        ("technomancer", "uses caustic conversion"),
        ("vanguard", "mitigate"),
        ("witchwarper", "disrupt attack"),
    ],
)
def test_a_class_fights_in_its_own_way(class_, words):
    foe = {"name": "Ogre", "cr": 5, "hp": 150, "eac": 17, "kac": 19, "attack": 14, "damage": 9}
    bout = Bout("starfinder", [{"class": class_, "level": 5}], [foe | {"will": 6}], distance=40)
    bout.table.step(turns.play_fight)(bout.battle)
    assert any(words in str(each) for each in bout.lines)
