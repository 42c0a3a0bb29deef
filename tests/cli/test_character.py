import json

from tests.exports import npc, soldier
from tests.samples import cli


def test_a_list_is_imported_in_order_and_saved_once(home, tmp_path):
    path = tmp_path / "actors.json"
    for levels in (5, 6):
        path.write_text(json.dumps([soldier(levels=levels), npc()]), "utf-16")
        made = json.loads(cli("import", path, "--save", "-f", "json").stdout)
    assert [(each["name"], each["stats"]["hp"]) for each in made] == [
        ("Vash", 46),
        ("Duct Hound", 41),
    ]
    assert set(made[1]) <= set(made[0])
    (listed,) = json.loads(cli("character", "-f", "json").stdout)["characters"]
    assert listed["line"] == "Soldier 6"


def test_a_level_can_be_taken_back(home, tmp_path):
    path = tmp_path / "ann.yaml"
    path.write_text("ruleset: oed\nname: Ann\nclass: thief\nlevel: 2\n")
    cli("character", path, "--save")
    assert "Thief 3" in cli("character", "ann", "--level-up").stdout
    cli("restore", "ann", "--shelf", "characters")
    assert "Thief 2" in cli("character", "ann").stdout
