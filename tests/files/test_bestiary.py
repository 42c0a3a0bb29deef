import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

import foewright
from foewright import Bestiary, Conflict, InputError
from foewright.files.disk import file_stem
from tests.samples import ALL, MAUD, SHARK, STALKER, WOLF


@pytest.fixture
def bestiary(home):
    home.mkdir()
    return Bestiary()


def wolf(level=1, name="Ridge Wolf"):
    text = WOLF.replace("level: 1", f"level: {level}").replace("Ridge Wolf", name)
    return foewright.build(text)


def names(listing):
    return [card.name for card in listing.cards]


def test_two_of_one_name_never_overwrite_each_other(bestiary):
    saved = [
        bestiary.save(wolf(level, name)) for level, name in [(1, "Wolf"), (2, "WOLF"), (3, "Wölf")]
    ]
    assert [each.id for each in saved] == ["wolf", "wolf-2", "wolf-3"]
    assert [bestiary.get(each.id).rank for each in saved] == [1, 2, 3]
    with pytest.raises(InputError, match="2 creatures are called 'Wolf'; say wolf or wolf-2"):
        bestiary.get("Wolf")


def test_every_version_can_be_restored_even_one_edited_by_hand(bestiary, home):
    id = bestiary.save(wolf(1)).id
    (home / f"{id}.yaml").write_text(WOLF.replace("level: 1", "level: 2"))
    bestiary.save(wolf(3), id)
    assert [v.event for v in bestiary.history(id)] == ["saved", "edited", "saved"]
    bestiary.restore(id)
    assert bestiary.get(id).rank == 2
    bestiary.restore(id, 3)
    assert bestiary.get(id).rank == 3


def test_a_deletion_can_be_undone_after_the_name_was_used_again(bestiary):
    bestiary.delete(bestiary.save(wolf(1)).id)
    assert (bestiary.trash(), names(bestiary.search())) == (["ridge-wolf"], [])
    second = bestiary.save(wolf(2))
    bestiary.restore("ridge-wolf")
    assert (bestiary.get("ridge-wolf").rank, bestiary.get(second.id).rank) == (1, 2)


def test_a_stale_save_is_refused_and_both_versions_are_kept(bestiary):
    id, revision = bestiary.save(wolf(1))
    bestiary.save(wolf(2), id, revision)
    with pytest.raises(Conflict, match="version 3"):
        bestiary.save(wolf(3), id, revision)
    assert (bestiary.get(id).rank, bestiary.version(id, 3).rank) == (2, 3)


COMMENTED = """\
# Seen in the coolant tunnels
ruleset: starfinder
name: Vent Stalker   # the crew's name
CR: 5  # was 4
array: combatant
type: aberration
abilities:
  - extra hit points  # it is fat
  # the big moment
  - breath weapon: {shape: cone, damage: acid}  # twice a fight
tactics: "Number #1 goes first"
# the end
"""


@pytest.mark.parametrize(
    "change",
    [{"cr": 7}, {"abilities": ["grab"]}, {"abilities": None}, {"loot": "a\nb", "name": "no"}],
)
def test_saving_over_an_edited_file_keeps_its_comments(bestiary, home, change):
    path = home / "stalker.yaml"
    path.write_text(COMMENTED)
    old = bestiary.get("stalker")
    changed = foewright.build(old.ruleset.recipe_data(old.recipe) | change)
    bestiary.save(changed, "stalker")
    assert bestiary.get("stalker").recipe == changed.recipe
    assert sorted(re.findall("# .*", path.read_text())) == sorted(re.findall("# .*", COMMENTED))
    assert re.search(r"CR: \d +# was 4", path.read_text())


def test_a_newer_format_is_refused_and_left_as_it_is(bestiary, home):
    path = home / "later.yaml"
    path.write_text("format: 3\n" + WOLF)
    for attempt in (lambda: bestiary.get("later"), lambda: bestiary.save(wolf(), "later")):
        with pytest.raises(InputError, match=r"later\.yaml, line 1: format: .*newer foewright"):
            attempt()
    assert path.read_text() == "format: 3\n" + WOLF


def test_a_broken_file_is_reported_and_hides_no_others(bestiary, home):
    bestiary.save(wolf())
    (home / "bad.yaml").write_text("name: [")
    (home / "junk.yaml").write_bytes(bytes(range(256)))
    listing = bestiary.search()
    assert names(listing) == ["Ridge Wolf"]
    assert {problem.source for problem in listing.broken} == {"bad.yaml", "junk.yaml"}


def test_search_and_filters(bestiary):
    bestiary.save_all(
        map(foewright.build, [*ALL, MAUD.replace("Maud", "Odo") + "tags: [Keep Roster]"])
    )
    assert names(bestiary.search("stalk")) == ["Vent Stalker"]
    assert names(bestiary.search("tunel shrak")) == ["Tunnel Shark"]
    assert names(bestiary.search(ruleset="OED")) == ["Maud Tanner", "Odo Tanner"]
    assert names(bestiary.search(tags=["keep-roster"])) == ["Odo Tanner"]
    assert names(bestiary.search(rating="5-7")) == ["Tunnel Shark", "Vent Stalker"]
    assert names(bestiary.search("zzzz")) == []


def test_the_index_follows_the_files_and_can_be_thrown_away(bestiary, home, cache_folder):
    (home / "one.yaml").write_text(STALKER)
    assert names(bestiary.search()) == ["Vent Stalker"]
    (home / "one.yaml").write_text(SHARK)
    assert names(bestiary.search()) == ["Tunnel Shark"]
    (index,) = (path for path in cache_folder.iterdir() if path.is_file())
    index.write_text("{")
    assert names(bestiary.search()) == ["Tunnel Shark"]


def test_several_processes_make_the_same_listing_as_one(home, tmp_path, monkeypatch):
    home.mkdir()
    for number in range(620):
        (home / f"wolf-{number}.yaml").write_text(WOLF if number else "name: [")
    together = Bestiary(processes=2).search()
    monkeypatch.setenv("FOEWRIGHT_CACHE", str(tmp_path / "another"))
    assert together == Bestiary().search()
    assert (len(together.cards), len(together.broken)) == (619, 1)


@given(st.text() | st.sampled_from(["../x", "CON", "nul", "com1", "a" * 999, ".", "Ünï", "龍"]))
def test_any_name_is_a_safe_file_name(name):
    stem = file_stem(name)
    assert re.fullmatch(r"[\w-]+", stem) and stem == stem.casefold() and len(stem.encode()) < 200
    assert stem not in ("con", "nul", "com1")


def test_a_name_cannot_reach_outside_the_folder(bestiary, tmp_path):
    (tmp_path / "secret.yaml").write_text(WOLF)
    with pytest.raises(InputError, match="unknown creature"):
        bestiary.get("../secret")


def test_the_examples_are_copied_once(bestiary):
    assert len(bestiary.add_examples()) >= 25
    assert bestiary.add_examples() == []
    assert bestiary.search().broken == []
