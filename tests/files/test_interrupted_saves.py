"""Saves that fail or are killed partway, and folders that a sync tool also writes to."""

import errno
import os
import time
from itertools import count

import pytest

import foewright
from foewright import Bestiary, InputError
from tests.samples import WOLF, cli

NAMES = ("Ash", "Birch", "Cedar")


def pack(level=1):
    return "---\n".join(
        WOLF.replace("Ridge Wolf", name).replace("level: 1", f"level: {level}") for name in NAMES
    )


def levels():
    return {card.id: card.rank for card in Bestiary().search().cards}


def fail_on(monkeypatch, name, error, times=1):
    """Make the next renames onto the file of this name raise the error."""
    real, calls = os.replace, count()

    def replace(source, target):
        if os.path.basename(target) == name and next(calls) < times:
            raise error
        real(source, target)

    monkeypatch.setattr(os, "replace", replace)


def killed_at_rename(number, action):
    """Run the action in a process that dies just before that rename. False if it got through."""
    if process := os.fork():
        return os.waitpid(process, 0)[1] != 0
    real, calls = os.replace, count()
    os.replace = lambda *paths: os._exit(9) if next(calls) == number else real(*paths)
    try:
        action()
    finally:
        os._exit(0)


@pytest.mark.parametrize("name", ["ash.yaml", "birch.yaml", "cedar.yaml", "0001.saved.yaml"])
def test_a_failed_save_of_several_saves_none(monkeypatch, name):
    fail_on(monkeypatch, name, OSError(errno.ENOSPC, "No space left on device"))
    with pytest.raises(OSError, match="No space"):
        Bestiary().save_all(foewright.build_all(pack()))
    assert (levels(), Bestiary().trash()) == ({}, [])
    Bestiary().save_all(foewright.build_all(pack()))
    assert list(levels()) == ["ash", "birch", "cedar"]


def test_a_failed_update_of_several_names_those_that_were_saved(monkeypatch, tmp_path):
    (path := tmp_path / "pack.yaml").write_text(pack())
    cli("save", path)
    path.write_text(pack(2))
    fail_on(monkeypatch, "birch.yaml", OSError(errno.EIO, "Input/output error"))
    with pytest.raises(InputError, match=r"(?s)birch\.yaml.*the rest were saved, as ash and cedar"):
        Bestiary().save_from(path, foewright.build_all(path))
    cli("save", path)
    assert levels() == {"ash": 2, "birch": 2, "cedar": 2}


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
@pytest.mark.filterwarnings("ignore:.*multi-threaded.*:DeprecationWarning")
@pytest.mark.parametrize("kind", ["new", "from a file", "from a file again"])
def test_a_save_killed_at_any_step_can_be_repeated(tmp_path, monkeypatch, kind):
    path = tmp_path / "pack.yaml"

    def save():
        creatures = foewright.build_all(path)
        Bestiary().save_all(creatures) if kind == "new" else Bestiary().save_from(path, creatures)

    for step in count():
        monkeypatch.setenv("FOEWRIGHT_HOME", str(home := tmp_path / f"home-{step}"))
        path.write_text(pack())
        if kind == "from a file again":
            save()
            path.write_text(pack(2))
        if not killed_at_rename(step, save):
            break
        assert list(home.glob(".*.tmp")) == []
        level = 1 if kind == "new" else 3
        path.write_text(pack(level))
        save()
        assert levels() == {"ash": level, "birch": level, "cedar": level}
        assert (list(home.rglob("*.tmp")), Bestiary().trash()) == ([], [])
    assert step > len(NAMES)


def test_an_abandoned_draft_of_an_older_release_is_removed(home):
    home.mkdir()
    for name in (".0123456789ab.tmp", "notes.tmp"):
        (home / name).touch()
        os.utime(home / name, (0, 0))
    Bestiary().save(foewright.build(WOLF))
    assert [path.name for path in home.glob("*.tmp")] == ["notes.tmp"]


def test_each_restore_goes_one_version_further_back():
    bestiary = Bestiary()
    wolves = [foewright.build(WOLF.replace("level: 1", f"level: {n}")) for n in (1, 2, 1, 3)]
    id = bestiary.save(wolves[0]).id
    for wolf in wolves[1:]:
        bestiary.save(wolf, id)
    bestiary.delete(id)
    assert [bestiary.get(bestiary.restore(id).id).rank for _ in range(4)] == [3, 1, 2, 1]
    with pytest.raises(InputError, match="no earlier version"):
        bestiary.restore(id)


@pytest.mark.parametrize(("times", "saves"), [(3, True), (99, False)])
def test_a_rename_waits_while_windows_says_the_file_is_in_use(monkeypatch, times, saves):
    in_use = PermissionError(errno.EACCES, "The file is being used by another process")
    in_use.winerror = 32
    monkeypatch.setattr(time, "sleep", lambda seconds: None)
    fail_on(monkeypatch, "ridge-wolf.yaml", in_use, times)
    if saves:
        assert Bestiary().save(foewright.build(WOLF)).id == "ridge-wolf"
    else:
        with pytest.raises(PermissionError, match="another process"):
            Bestiary().save(foewright.build(WOLF))


MARKS = [
    " (conflicted copy 2027-01-04 101500)",
    " (Sam's conflicted copy 2027-01-04)",
    ".sync-conflict-20270104-101500-ABCDEF1",
    "_conflict-20270104-101500",
    "-DESKTOP-4F7K2QD",
]


@pytest.mark.parametrize("mark", MARKS)
def test_a_conflicted_copy_is_reported_and_never_taken_for_the_original(home, mark):
    (home / "homebrew").mkdir(parents=True)
    recipe = "ruleset: starfinder\nname: Vex\ncr: {}\ntemplates: [tough]\n"
    homebrew = "ruleset: starfinder\ntemplates: [{{name: tough, summary: s, bonuses: {{hp: {}}}}}]"
    for suffix, number in (("", 5), (mark, 9)):
        (home / f"vex{suffix}.yaml").write_text(recipe.format(number))
        (home / "homebrew" / f"mine{suffix}.yaml").write_text(homebrew.format(number))
    bestiary = Bestiary()
    assert bestiary.get("Vex")["hp"] == 70 + 5
    assert [problem.source for problem in bestiary.search().broken] == [f"vex{mark}.yaml"]
    assert "conflicted copy of mine.yaml" in bestiary.homebrew.problems[0].message
    bestiary.delete("vex")
    assert levels() == {f"vex{mark}": 9}
