"""A GM's own files, however they were typed, named or linked, are never lost or changed unasked."""

import errno
import json
import os
import shutil

import pytest

import foewright
from foewright import Bestiary, InputError
from tests.samples import MAUD, WOLF, cli

TYPED = """\
---
# By hand
format: 2
Ruleset: unbound
name:   Ridge Wolf
level: 1
attributes: {str: +1,   end: 01}

traits:
- pack tactics   # always
tags: a, b
"""


@pytest.fixture
def bestiary(home):
    home.mkdir()
    return Bestiary()


def levelled(bestiary, id, level):
    old = bestiary.get(id)
    return foewright.build(old.ruleset.recipe_data(old.recipe) | {"level": level})


@pytest.mark.parametrize(
    "text",
    [
        TYPED,
        TYPED.replace("\n", "\r\n"),
        TYPED.replace("# By hand\n", "").replace("   # always", ""),
    ],
)
def test_a_save_changes_only_the_line_that_differs(bestiary, home, text):
    (path := home / "wolf.yml").write_bytes(text.encode())
    bestiary.save(levelled(bestiary, "wolf", 2), "wolf")
    assert path.read_bytes().decode() == text.replace("level: 1", "level: 2")


@pytest.mark.parametrize(
    "text",
    [
        TYPED.replace("- pack", "\t- pack"),
        f"```yaml\n{TYPED[4:]}```\n",
        TYPED.replace("traits:", "traits: ["),
        TYPED.replace("pack tactics", "a trait of lost homebrew"),
    ],
)
def test_comments_outlive_a_save_over_any_file(bestiary, home, text):
    (path := home / "wolf.yaml").write_text(text)
    bestiary.save(wolf := foewright.build(WOLF), "wolf")
    assert bestiary.get("wolf").recipe == wolf.recipe
    assert "# By hand" in path.read_text() and "# always" in path.read_text()


def test_a_title_is_kept_as_a_comment(bestiary, home):
    (path := home / "wolf.yaml").write_text("For Friday\n" + WOLF)
    bestiary.save(levelled(bestiary, "wolf", 2), "wolf")
    assert "# For Friday" in path.read_text()


def test_a_json_file_stays_json(bestiary, home):
    (path := home / "wolf.json").write_text('{"ruleset": "unbound", "name": "W #1", "level": 1}')
    bestiary.save(levelled(bestiary, "wolf", 2), "wolf")
    assert json.loads(path.read_text())["level"] == 2


def test_a_file_of_several_is_never_saved_over_and_is_split_once(bestiary, home):
    (path := home / "pack.yaml").write_text(f"{WOLF}---\n{MAUD}")
    with pytest.raises(InputError, match="2 documents"):
        bestiary.save(foewright.build(WOLF), "pack")
    cli("save", path)
    cli("save", path)
    assert sorted(bestiary.creatures.files()) == ["maud-tanner", "pack", "ridge-wolf"]
    assert path.read_text() == f"{WOLF}---\n{MAUD}"


@pytest.mark.parametrize("name", ["wolf.yml", "wolf.txt"])
def test_saving_a_file_of_the_folder_leaves_its_namesake_alone(bestiary, home, name):
    (home / "wolf.yaml").write_text(WOLF)
    (home / name).write_text(MAUD)
    cli("save", home / name)
    assert (home / "wolf.yaml").read_text() == WOLF


def test_a_deletion_never_hands_a_history_to_another_file(bestiary, home):
    (home / "wolf.yaml").write_text(WOLF)
    (home / "wolf.yml").write_text(MAUD)
    with pytest.raises(InputError, match="rename one first"):
        bestiary.delete("wolf")
    assert [bestiary.delete(id) for id in ("wolf.yml", "wolf")] == bestiary.trash()[::-1]


def test_a_linked_file_is_saved_in_place(bestiary, home, tmp_path):
    (real := tmp_path / "real.yaml").write_text(TYPED)
    (home / "wolf.yaml").symlink_to(real)
    cli("save", real)
    cli("rescale", "wolf", "--to", "2", "--replace", "wolf")
    assert list(bestiary.creatures.files()) == ["wolf"]
    assert (home / "wolf.yaml").is_symlink() and "level: 2" in real.read_text()


def test_a_link_that_leads_nowhere_is_reported_and_not_written_through(bestiary, home, tmp_path):
    (home / "homebrew").mkdir()
    for name in ("ridge-wolf.yaml", "homebrew/mine.yaml"):
        (home / name).symlink_to(tmp_path / "unplugged.yaml")
    assert bestiary.save(foewright.build(WOLF)).id == "ridge-wolf-2"
    assert [problem.source for problem in bestiary.search().broken] == ["ridge-wolf.yaml"]
    with pytest.raises(InputError, match=r"ridge-wolf\.yaml: No such file"):
        bestiary.get("ridge-wolf")
    assert [problem.source for problem in bestiary.homebrew.problems] == ["homebrew/mine.yaml"]


def test_a_new_file_differs_from_the_others_by_more_than_case(bestiary, home):
    (home / "Ridge-Wolf.YAML").write_text(WOLF)
    assert bestiary.save(foewright.build(WOLF)).id == "ridge-wolf-2"


def test_namesakes_in_a_file_are_never_saved_over_each_other(bestiary, tmp_path):
    path, wolves = tmp_path / "pack.yaml", [WOLF.replace("level: 1", f"level: {n}") for n in "123"]
    for kept in (wolves, wolves[1:]):
        path.write_text("---\n".join(kept))
        cli("save", path)
    assert [card.rating for card in bestiary.search().cards] == ["1", "2", "3"]


@pytest.mark.parametrize("damage", ["<<<<<<< HEAD", "", "[1]", '{"a": 1}', "null"])
def test_a_damaged_record_of_origins_makes_a_new_creature(bestiary, home, tmp_path, damage):
    (path := tmp_path / "wolf.yaml").write_text(WOLF)
    cli("save", path)
    (record,) = (home / ".history" / "origins").iterdir()
    record.write_text(damage)
    assert "ridge-wolf-2" in cli("save", path).stderr


def test_one_conflict_does_not_stop_the_rest_of_a_file(bestiary, home, tmp_path):
    (path := tmp_path / "two.yaml").write_text(f"{WOLF}---\n{MAUD}")
    bestiary.save_from(path, foewright.build_all(path))
    (home / "ridge-wolf.yaml").write_text(TYPED)
    path.write_text(f"{WOLF}---\n{MAUD}loot: a ring\n")
    with pytest.raises(foewright.Conflict, match="the rest were saved"):
        bestiary.save_from(path, foewright.build_all(path))
    assert bestiary.get("maud-tanner").recipe.loot == "a ring"
    assert (home / "ridge-wolf.yaml").read_text() == TYPED


def test_a_checkout_with_no_history_loses_nothing(bestiary, home):
    bestiary.save(foewright.build(WOLF))
    shutil.rmtree(home / ".history")
    bestiary.save(levelled(bestiary, "ridge-wolf", 2), "ridge-wolf")
    bestiary.restore("ridge-wolf")
    assert bestiary.get("ridge-wolf").rank == 1


def test_restoring_by_name_brings_back_the_deleted_namesake(bestiary):
    first, second = bestiary.save_all([foewright.build(WOLF)] * 2)
    bestiary.delete(first.id)
    with pytest.raises(InputError, match="was deleted"):
        bestiary.get(first.id)
    assert bestiary.restore("Ridge Wolf").id == first.id != second.id


def test_an_empty_name_is_no_creature(bestiary):
    assert bestiary.save(foewright.build(WOLF.replace("Ridge Wolf", "'???'"))).id == "unnamed"
    with pytest.raises(InputError, match="unknown creature"):
        bestiary.delete("")


def test_a_write_protected_file_is_left_and_gains_no_version(bestiary, home, monkeypatch):
    id = bestiary.save(foewright.build(WOLF)).id
    monkeypatch.setattr(os, "access", lambda path, mode: False)  # the superuser may write anything
    with pytest.raises(PermissionError):
        bestiary.save(levelled(bestiary, id, 2), id)
    assert (bestiary.get(id).rank, len(bestiary.history(id))) == (1, 1)


def test_a_full_disk_leaves_the_file_and_no_litter(bestiary, home, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    id = bestiary.save(foewright.build(WOLF)).id
    before = {path: path.is_file() and path.read_bytes() for path in home.rglob("*")}
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(OSError, match="No space"):
        bestiary.save(levelled(bestiary, id, 2), id)
    assert before == {path: path.is_file() and path.read_bytes() for path in home.rglob("*")}


@pytest.mark.parametrize("rows", [[], {"ridge-wolf": 1}, {"ridge-wolf": [[1], [2]]}])
def test_a_damaged_index_is_made_again(bestiary, cache_folder, rows):
    bestiary.save(foewright.build(WOLF))
    listing = bestiary.search()
    (index,) = (path for path in cache_folder.iterdir() if path.is_file())
    index.write_text(json.dumps([json.loads(index.read_text())[0], rows]))
    assert bestiary.search() == listing


def test_a_homebrew_mistake_hides_no_later_part_and_a_file_may_be_long(bestiary, home):
    entries = "".join(f"- {{name: t{n}, summary: s, bonuses: {{hp: 1}}}}\n" for n in range(5000))
    (home / "homebrew").mkdir()
    (home / "homebrew" / "mine.yaml").write_text(
        f"ruleset: chess\n---\nruleset: starfinder\ntemplates:\n{entries}"
    )
    recipe = {"ruleset": "starfinder", "name": "x", "cr": 5, "templates": "t4999"}
    assert foewright.build(recipe, bestiary=bestiary)["hp"] == 70 + 1
    assert [problem.line for problem in bestiary.homebrew.problems] == [1]


def test_homebrew_that_is_all_mistakes_is_given_up_and_says_so(bestiary, home):
    (home / "homebrew").mkdir()
    entries = "- {name: t, bonuses: 1}\n" * 500
    (home / "homebrew" / "mine.yaml").write_text(f"ruleset: starfinder\ntemplates:\n{entries}")
    first, *others = bestiary.homebrew.problems
    assert "the rest of this list is not read" in first.message and len(others) == 100
