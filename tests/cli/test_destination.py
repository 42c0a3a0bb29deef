"""`-o` replaces exports freely, and never destroys a GM's own file."""

import json
import shutil
from pathlib import Path

import pytest

import foewright
from foewright.formats import FORMATS
from tests.samples import MAUD, WOLF, cli

SAVED = Path(__file__).parents[1] / "files" / "format-1"
FOE = {"ruleset": "unbound", "name": "Wolf", "level": 1}
OWN_FILES = {
    "wolf.yaml": WOLF.encode(),
    "broken.yml": b"name: [Wolf",
    "wolf.txt": f"My wolf\n{WOLF}".encode("utf-16"),
    "wolf.md": f"```yaml\n{WOLF}\n```".encode(),
    "braces": b"{name: Wolf, Ruleset: unbound}",
    "wolf.json": json.dumps([FOE], indent=2).encode(),
    "cut.json": json.dumps(FOE).encode()[:-5],
    "homebrew.yaml": (SAVED / "homebrew" / "vacuum.yaml").read_bytes(),
    "encounter.yaml": (SAVED / "encounters" / "oed.yaml").read_bytes(),
    "party.json": b'{"ruleset": "oed", "name": "Us", "party": []}',
    "fight.log": (SAVED / "fights" / "oed.jsonl").read_bytes(),
}


@pytest.fixture
def folder(tmp_path):
    (path := tmp_path / "work").mkdir()
    return path


@pytest.mark.parametrize("name", OWN_FILES)
@pytest.mark.parametrize("command", ["roll 1d6 -f json", "new oed -f text", "new oed -f json"])
def test_a_gms_file_is_replaced_only_when_told(folder, name, command):
    (path := folder / name).write_bytes(OWN_FILES[name])
    assert "--overwrite" in cli(*command.split(), "-o", path, status=1).stderr
    assert path.read_bytes() == OWN_FILES[name]
    cli(*command.split(), "-o", path, "--overwrite")
    assert path.read_bytes() != OWN_FILES[name]


@pytest.mark.parametrize("name", ["homebrew.yaml", "encounter.yaml", "party.json", "fight.log"])
def test_recipes_do_not_replace_another_kind_of_file(folder, name):
    (path := folder / name).write_bytes(OWN_FILES[name])
    cli("new", "oed", "-f", "yaml", "-o", path, status=1)
    assert path.read_bytes() == OWN_FILES[name]


def test_recipes_over_recipes_keep_every_earlier_file(folder):
    (path := folder / "npc.yaml").write_text(WOLF)
    assert "npc.yaml.1.bak" in cli("build", "-", "-o", path, input=MAUD).stderr
    second = path.read_text()
    cli("build", "-", "-o", path, input=MAUD)  # the same again, so there is nothing to keep
    cli("new", "oed", "--name", "Third", "-o", path)
    assert [each.read_text() for each in sorted(folder.glob("*.bak"))] == [WOLF, second]
    assert foewright.build(path).name == "Third"


@pytest.mark.parametrize("format", [name for name in FORMATS if name != "yaml"])
def test_an_export_replaces_an_earlier_export(folder, format):
    path = folder / f"out{FORMATS[format].suffix}"
    for seed in (1, 2):
        cli("new", "starfinder", "--seed", seed, "-f", format, "-o", path)
    data = foewright.export(foewright.generate("starfinder", seed=2), format).data
    assert path.read_bytes() == (data if isinstance(data, bytes) else data.encode())
    assert list(folder.iterdir()) == [path]


def test_reports_replace_each_other(folder, home):
    shutil.copytree(SAVED, home, dirs_exist_ok=True)
    for command in ("explain thorn-ox", "audit thorn-ox", "encounter oed", "list", "roll 1d6"):
        cli(*command.split(), "-o", folder / "out.json")
    assert [each.name for each in folder.iterdir()] == ["out.json"]


@pytest.mark.parametrize("name", ["thorn-ox.yaml", "fights/oed.jsonl", "homebrew/vacuum.yaml"])
def test_a_bestiary_file_is_refused_even_through_a_link(folder, home, name):
    shutil.copytree(SAVED, home, dirs_exist_ok=True)
    (link := folder / "link.yaml").symlink_to(home / name)
    for path in (home / name, link):
        assert "bestiary" in cli("new", "oed", "-f", "yaml", "-o", path, status=1).stderr
    assert (home / name).read_bytes() == (SAVED / name).read_bytes()


def test_an_encounter_does_not_replace_the_recipe_of_its_foe(folder):
    (foe := folder / "wolf.yaml").write_text(WOLF)
    (fight := folder / "ford.yaml").write_text(
        "ruleset: unbound\nparty: [{creature: wolf.yaml}]\nfoes: [{creature: wolf.yaml}]"
    )
    assert "would write over" in cli("encounter", fight, "-o", foe, status=1).stderr
    assert foe.read_text() == WOLF


def test_an_export_cannot_take_the_place_of_a_record_that_is_not_there_yet(folder, home):
    home.mkdir(exist_ok=True)
    assert "records" in cli("new", "oed", "-o", home / "party-log.json", status=1).stderr
    assert not (home / "party-log.json").exists()
