"""What every stock creature promises."""

import pytest

from foewright.core.combat.fighter import FOES
from foewright.core.combat.members import Member
from foewright.core.combat.protocol import combat_of
from foewright.core.content import BUILT_IN
from foewright.files.disk import file_stem
from foewright.files.stock import stock_creatures
from foewright.rulesets import IDS

KINDS = {"person", "humanoid", "giant", "animal", "vermin", "monster", "ooze", "plant", "undead"}
KINDS |= {"spirit", "fey", "demon", "elemental", "construct", "robot", "dragon"}
HABITATS = {"town", "plains", "forest", "hills", "mountains", "swamp", "desert", "water", "dungeon"}
HABITATS |= {"ruins", "caves", "wilderness", "wasteland", "station", "starship", "space"}
ROLES = {"minion", "soldier", "brute", "skirmisher", "shooter", "ambusher", "controller", "caster"}
ROLES |= {"leader", "boss"}


@pytest.fixture(scope="module", params=IDS)
def creatures(request):
    return stock_creatures(request.param)


def test_a_game_has_about_forty_from_its_lowest_ratings_to_high_ones(creatures):
    ranks = sorted(each.rank for each in creatures)
    assert len(creatures) >= 40
    assert ranks[0] <= 1
    assert ranks[-1] >= 12
    assert {"Bandit", "Guard", "Wolf", "Ogre", "Skeleton", "Dragon"} <= {c.name for c in creatures}


def test_each_is_filed_under_its_game_and_its_name(creatures):
    for each in creatures:
        assert each.stock_id == f"stock/{each.ruleset.id}/{file_stem(each.name)}"


def test_each_builds_with_no_warning(creatures):
    assert [(c.name, f.message) for c in creatures for f in c.findings if f.level != "note"] == []


def test_each_is_played_whole(creatures):
    combat = combat_of(creatures[0].ruleset)
    for each in creatures:
        member = Member(combat.numbers_type(), each)
        combatant = combat.combatant(member, FOES, combat.options_type(), BUILT_IN)
        assert (each.name, combatant.unmodelled) == (each.name, ())
        assert combatant.actions


def test_each_has_notes_of_its_own(creatures):
    for note in ("description", "tactics", "loot"):
        assert len({getattr(each.recipe, note) for each in creatures} - {""}) == len(creatures)


def test_tags_start_with_a_kind_a_habitat_and_a_role(creatures):
    for each in creatures:
        kind, habitat, role, *_ = each.recipe.tags
        assert (kind in KINDS, habitat in HABITATS, role in ROLES) == (True,) * 3, each.name
