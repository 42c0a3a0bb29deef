"""Saved encounters whose creatures or party are gone."""

import shutil
from pathlib import Path

import pytest

import foewright
from foewright import combat
from foewright.combat import saving
from foewright.core.errors import InputError
from tests.samples import cli


@pytest.fixture
def bestiary():
    bestiary = foewright.Bestiary()
    bestiary.home.mkdir(parents=True, exist_ok=True)
    return bestiary


def write_creature(bestiary, file, name, cr):
    path = bestiary.home / f"{file}.yaml"
    path.write_text(f"ruleset: starfinder\nname: {name}\ncr: {cr}\n")
    return path


def save(bestiary, **keys):
    data = {"ruleset": "starfinder", **keys}
    return combat.save_encounter(combat.load_encounter(data, bestiary), bestiary).id


@pytest.fixture
def raid(bestiary):
    """An encounter against a saved party, with a saved creature on each side."""
    write_creature(bestiary, "guard", "Guard", 3)
    write_creature(bestiary, "porter", "Porter", 1)
    save(bestiary, name="Tuesday", party=[{"level": 3, "count": 4}, "Porter"])
    return save(bestiary, name="Raid", party="tuesday", foes=[{"creature": "Guard", "count": 2}])


@pytest.mark.parametrize("has_history", [True, False])
@pytest.mark.parametrize(
    ("gone", "other"),
    [("cave-troll", "elder"), ("Cave Troll", "cave-troll"), ("cave-troll", "Cave Troll")],
)
def test_another_creature_never_stands_in_for_a_file_that_is_gone(
    bestiary, gone, other, has_history
):
    path = write_creature(bestiary, gone, "Cave Troll", 3)
    id = save(bestiary, party=[{"level": 3}], foes=["Cave Troll"])
    write_creature(bestiary, other, "Cave Troll", 11)
    assert combat.open_encounter(id, bestiary).foes[0].level == 3
    path.unlink()
    if not has_history:
        shutil.rmtree(bestiary.home / ".history")
    with pytest.raises(InputError, match=f"line 6: foes.1.creature: unknown creature '{gone}'"):
        combat.open_encounter(id, bestiary)
    as_on_a_form = combat.open_encounter(id, bestiary, keep_missing=True).data()
    with pytest.raises(InputError, match="unknown creature"):
        combat.load_encounter(as_on_a_form, bestiary)
    assert saving.used_by("creatures", other, bestiary) == []


def test_a_name_typed_into_a_saved_encounter_is_found(bestiary, raid):
    write_creature(bestiary, "boss", "Captain Orr", 5)
    with (bestiary.home / "encounters" / "raid.yaml").open("a") as file:
        file.write("- {creature: Captain Orr}\n")
    assert [foe.level for foe in combat.open_encounter(raid, bestiary).foes] == [3, 5]


def test_a_recipe_file_is_looked_for_only_beside_its_encounter(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("night").mkdir()
    Path("night/ford.yaml").write_text("ruleset: oed\nparty: [{level: 1}]\nfoes: [maud.yaml]")
    Path("maud.yaml").write_text("{ruleset: oed, name: Maud, level: 9}")
    assert (
        "no such file beside the encounter" in cli("encounter", "night/ford.yaml", status=1).stderr
    )


def test_an_encounter_opens_without_its_creatures_and_keeps_their_places(bestiary, raid):
    bestiary.delete("guard")
    (bestiary.home / "porter.yaml").unlink()
    opened = combat.open_encounter(raid, bestiary, keep_missing=True)
    missing = saving.missing_data(opened, bestiary)
    assert [(each["side"], each["id"], each["restorable"]) for each in missing] == [
        ("party", "porter", False),
        ("foes", "guard", True),
    ]
    assert opened.data()["foes"] == [{"creature": "guard", "count": 2}]
    with pytest.raises(InputError, match="was deleted, and can be restored"):
        combat.budget(opened)
    (entry,) = saving.listing(bestiary).data["encounters"]
    assert (entry["name"], entry["ruleset"], entry["missing"]) == ("Raid", "starfinder", missing)

    save_over = {"ruleset": "starfinder", "party": [{"level": 3}], "foes": [{"cr": 1}]}
    combat.save_encounter(combat.load_encounter(save_over), bestiary, raid)
    assert combat.budget(combat.open_encounter(raid, bestiary)).data["xp"] == 400


def test_a_deleted_party_can_be_restored_or_replaced(bestiary, raid):
    bestiary.shelf("parties").delete("tuesday")
    opened = combat.open_encounter(raid, bestiary, keep_missing=True)
    assert [(each.shelf, each.name) for each in opened.missing] == [("parties", "tuesday")]
    assert saving.deleted(bestiary) == [
        {"kind": "parties", "id": "tuesday", "name": "Tuesday", "ruleset": "starfinder"}
    ]
    bestiary.shelf("parties").restore("tuesday")
    assert len(combat.open_encounter(raid, bestiary).party) == 2

    bestiary.shelf("parties").delete("tuesday")
    save(bestiary, name="Friday", party=[{"level": 9}])
    cli("encounter", raid, "--party", "friday", "--replace", raid)
    assert combat.open_encounter(raid, bestiary).party_name == "friday"


def test_which_encounters_use_a_creature_or_a_party(bestiary, raid):
    def users(shelf, id):
        return [(each["kind"], each["id"]) for each in saving.used_by(shelf, id, bestiary)]

    assert users("creatures", "guard") == [("encounters", "raid")]
    assert users("creatures", "porter") == [("encounters", "raid"), ("parties", "tuesday")]
    assert users("parties", "tuesday") == [("encounters", "raid")]
    assert users("creatures", "tuesday") == []


def test_an_unknown_party_is_not_taken_for_one_of_another_game(bestiary, tmp_path):
    save(bestiary, name="Tuesday Crew", party=[{"level": 3}])
    save(bestiary, name="Tuesday Delvers", party=[{"level": 3}], ruleset="oed")
    fight = tmp_path / "fight.yaml"
    fight.write_text("ruleset: oed\nparty: tuesday\nfoes: [wolf]")
    with pytest.raises(InputError, match=r"party 'tuesday'; did you mean 'tuesday-delvers'\?"):
        combat.load_encounter(fight, bestiary)
    said = cli("encounter", str(fight), "--party", "tuesday", status=1).output
    assert "did you mean 'tuesday-delvers'?" in " ".join(said.split())
