"""Where `extends` finds its base, and what becomes of a variant when the base changes."""

import json
import shutil

import pytest

import foewright
from foewright import Bestiary, combat
from foewright.core import limits
from foewright.core.errors import InputError
from foewright.files.recipes import recipe_data
from tests.samples import cli

RUNNER = "ruleset: starfinder\nname: Cinder Runner\ncr: 1\ntype: fey\ntactics: Runs.\n"
VETERAN = "extends: cinder-runner\nname: Veteran\ncr: 4\n"
#: Table 1's hit points for a combatant.
HP_AT_CR_1, HP_AT_CR_4 = 20, 50


@pytest.fixture
def bestiary(home):
    bestiary = Bestiary(home)
    bestiary.save(foewright.build(RUNNER))
    bestiary.save(foewright.build(VETERAN, bestiary=bestiary))
    return bestiary


@pytest.fixture
def write(tmp_path):
    def write(name, text):
        (path := tmp_path / name).parent.mkdir(exist_ok=True)
        path.write_text(text)
        return path

    return write


def toughen(home, text="adjust: {hp: 5}\n"):
    with (home / "cinder-runner.yaml").open("a") as file:
        file.write(text)


def messages(creature):
    return " ".join(finding.message for finding in creature.findings)


def test_a_base_file_is_found_from_the_file_that_extends_it(write):
    write("bases/runner.yaml", RUNNER)
    write("bases/tough.yaml", "extends: runner.yaml\nadjust: {hp: 5}")
    top = write("gang/top.yaml", "ruleset: starfinder\nextends: ../bases/tough.yaml\ncr: 4")
    assert foewright.build(top)["hp"] == HP_AT_CR_4 + 5
    printed = cli("build", top, "--format", "json").stdout
    (again,) = json.loads(cli("build", "-", "--format", "json", input=printed).stdout)
    assert again["stats"]["hp"] == HP_AT_CR_4 + 5


@pytest.mark.parametrize(
    ("base", "error"),
    [
        (
            "extends: top.yaml",
            "'top.yaml' extends 'base.yaml' extends 'top.yaml', which is a circle",
        ),
        ("extends: gone.yaml", "in its base, .*base.yaml, line 1: extends: there is no file"),
        ("ruleset: oed\nname: Maud\nlevel: 1\nclass: thief", "Maud is a creature of oed, not star"),
        (RUNNER + "sizee: 1", "in its base, .*base.yaml, line 6: sizee"),
        (f"{RUNNER}---\n{RUNNER}", "holds 2 recipes"),
        ("extends: [a, b]", "one file or name"),
        ("", "no recipe in it"),
    ],
)
def test_a_base_that_cannot_be_used_is_refused_with_the_cause(write, base, error):
    write("base.yaml", base)
    top = write("top.yaml", "ruleset: starfinder\nextends: base.yaml")
    with pytest.raises(InputError, match=f"top.yaml, line 2: extends: .*{error}"):
        foewright.build(top)


def test_a_chain_of_bases_has_a_limit(write):
    paths = [write("0.yaml", RUNNER)]
    paths += [write(f"{n + 1}.yaml", f"extends: {n}.yaml") for n in range(limits.BASES + 30)]
    assert foewright.build(paths[limits.BASES])["hp"] == HP_AT_CR_1
    in_one_file = "".join(f"---\nextends: n{n}\nname: n{n + 1}\n" for n in range(40))
    for source in (
        paths[limits.BASES + 1],
        paths[-1],
        RUNNER.replace("Cinder Runner", "n0") + in_one_file,
    ):
        with pytest.raises(InputError, match="limited to 32 bases"):
            foewright.build_all(source)


def test_a_recipe_extends_only_an_earlier_one_of_its_file():
    assert foewright.build_all(f"{RUNNER}---\n{VETERAN}")[1].recipe.tactics == "Runs."
    with pytest.raises(InputError, match="comes later, at line 5"):
        foewright.build_all(f"{VETERAN}---\n{RUNNER}")
    with pytest.raises(InputError, match="the recipes at lines 1 and 7 are called"):
        foewright.build_all(f"{RUNNER}---\n{RUNNER}---\n{VETERAN}")


def test_text_and_mappings_open_no_file(write, bestiary):
    path = write("outside.yaml", RUNNER)
    for reference in (str(path), "../outside.yaml", "../outside"):
        with pytest.raises(
            InputError, match=r"extends: (unknown creature|only a recipe file outside)"
        ):
            foewright.build({"extends": reference}, bestiary=bestiary)


def test_a_saved_variant_holds_only_its_differences_and_follows_its_base(bestiary, home):
    text = (home / "veteran.yaml").read_text()
    assert text.split("\n")[2:4] == ["extends: cinder-runner", "name: Veteran"]
    assert "fey" not in text
    assert [card.base for card in bestiary.search("veteran").cards] == ["cinder-runner"]
    toughen(home, "tags: [cinder]\n")
    assert [card.id for card in bestiary.search(tags=["cinder"]).cards] == [
        "cinder-runner",
        "veteran",
    ]
    assert bestiary.review("veteran").moves == []


def test_an_edited_base_is_named_as_the_cause_of_moved_numbers(bestiary, home):
    toughen(home)
    veteran = bestiary.get("veteran")
    assert veteran["hp"] == HP_AT_CR_4 + 5
    cause = "HP was 50 and is now 55 (its base 'cinder-runner' was edited: adjust hp: 5)"
    assert cause in messages(veteran) and cause in cli("list").stderr
    bestiary.accept_new_numbers("veteran")
    assert bestiary.review("veteran").moves == []


def test_keeping_the_old_numbers_undoes_the_bases_edit_for_the_variant_alone(bestiary, home):
    before = bestiary.get("veteran")
    toughen(home, "array: expert\nattacks: [bite]\nloot: Ash.\n")
    assert bestiary.keep_old_numbers("veteran") == []
    kept = bestiary.get("veteran")
    assert (kept.attacks, kept["hp"], kept.recipe.loot) == (before.attacks, HP_AT_CR_4, "Ash.")
    assert kept.base.recipe.array == "expert"


def test_a_variant_that_no_longer_fits_its_base_is_built_on_the_old_one(bestiary, home):
    toughen(home, "class: soldier\n")
    blitzer = "extends: cinder-runner\nname: Blitzer\nspecialty: blitz"
    bestiary.save(foewright.build(blitzer, bestiary=bestiary))
    (home / "cinder-runner.yaml").write_text(RUNNER + "class: mystic")
    blitzer = bestiary.get("blitzer")
    assert blitzer.recipe.class_ == "soldier" and "no longer fits its base" in messages(blitzer)


@pytest.mark.parametrize("how", ["deleted", "renamed", "deleted in a clone"])
def test_a_variant_outlives_its_base(bestiary, home, how):
    toughen(home, "loot: Ash.\n")
    if how == "deleted":
        assert "veteran extends cinder-runner" in cli("delete", "cinder-runner").stderr
    else:
        bestiary.search()
        (home / "cinder-runner.yaml").rename(home / ("runner.yaml" if how == "renamed" else "x"))
    if how == "deleted in a clone":
        shutil.rmtree(home / ".history")
    veteran = bestiary.get("veteran")
    assert (veteran["hp"], veteran.recipe.loot) == (HP_AT_CR_4, "Ash.")
    assert "its base 'cinder-runner' is gone" in messages(veteran)
    assert bestiary.search().broken == []
    bestiary.save(veteran, "veteran")
    assert "extends" not in (home / "veteran.yaml").read_text()
    assert bestiary.get("veteran").recipe.loot == "Ash."


def test_a_restored_base_is_followed_again(bestiary, home):
    bestiary.delete("cinder-runner")
    bestiary.restore("cinder-runner")
    toughen(home)
    assert bestiary.get("veteran")["hp"] == HP_AT_CR_4 + 5


def test_a_name_must_mean_one_creature_and_then_goes_on_meaning_it(bestiary, home):
    (home / "mine.yaml").write_text("extends: Cinder Runner  # by name\nname: Mine\n")
    assert bestiary.get("mine").base.name == "Cinder Runner"
    bestiary.save(foewright.build(RUNNER.replace("cr: 1", "cr: 9")))
    with pytest.raises(InputError, match="say cinder-runner or cinder-runner-2"):
        foewright.build("extends: Cinder Runner", bestiary=bestiary)
    bestiary.save(foewright.build(RUNNER.replace("Cinder", "Ash")), "cinder-runner")
    assert bestiary.get("mine")["hp"] == HP_AT_CR_1
    cli("rescale", "mine", "--to", "4", "--replace", "mine")
    assert "extends: Cinder Runner  # by name" in (home / "mine.yaml").read_text()
    assert bestiary.get("mine")["hp"] == HP_AT_CR_4


def test_a_circle_in_the_bestiary_is_refused_on_saving_and_reported_if_typed(bestiary, home):
    circular = foewright.build("extends: veteran", bestiary=bestiary)
    with pytest.raises(InputError, match="would make a circle"):
        bestiary.save(circular, "cinder-runner")
    (home / "cinder-runner.yaml").write_text("extends: veteran\nname: Cinder Runner")
    cards, broken = bestiary.search()
    assert cards == [] and all("which is a circle" in each.message for each in broken)


def test_a_variant_saved_over_its_own_base_stands_alone(bestiary):
    bestiary.save(bestiary.get("veteran"), "cinder-runner")
    assert (bestiary.get("cinder-runner")["hp"], bestiary.get("cinder-runner").base) == (50, None)


def test_bases_and_variants_saved_together_stay_tied(write):
    gang = write("gang.yaml", f"{RUNNER}---\n{VETERAN}")
    cli("build", gang, "--save")
    cli("save", gang)
    assert Bestiary().get("veteran-2").recipe.based_on == "cinder-runner-2"
    boss = "extends: Cinder Runner\nname: Boss\n"
    gang.write_text(f"{RUNNER}adjust: {{hp: 5}}\n---\n{VETERAN}---\n{boss}")
    cli("save", gang)
    cards = {card.id: (card.base, card.moves) for card in Bestiary().search().cards}
    assert cards["veteran-2"] == cards["boss"] == ("cinder-runner-2", [])


def test_a_variant_of_a_file_follows_it_only_if_that_is_saved(write):
    base, top = write("b.yaml", RUNNER), write("a.yaml", "extends: b.yaml\nname: Top\ncr: 4")
    assert "top is saved whole" in cli("save", top).stderr
    assert Bestiary().get("top").recipe.tactics == "Runs."
    cli("save", top, base)
    assert Bestiary().get("top").recipe.based_on == "cinder-runner"


def test_history_shows_and_restores_a_variants_own_changes(bestiary):
    cli("rescale", "veteran", "--to", "5", "--replace", "veteran")
    assert "cr: 4 to 5" in bestiary.changes("veteran")[2]
    assert bestiary.version("veteran", 1)["hp"] == HP_AT_CR_4
    bestiary.restore("veteran")
    assert bestiary.get("veteran").base.name == "Cinder Runner"


def test_an_export_needs_no_base_and_a_handout_hides_it(bestiary):
    veteran = bestiary.get("veteran")
    assert foewright.build(foewright.export(veteran, "yaml").data).recipe == veteran.recipe
    assert veteran.for_players(bestiary.content).base is None


def test_the_variant_command_rescales_changes_and_saves(bestiary, home):
    cli(
        "variant",
        "Cinder Runner",
        "--name",
        "Boss",
        "--to",
        "4",
        "tags={add: a}",
        "tactics=",
        "--save",
    )
    boss = bestiary.get("boss")
    assert (boss["hp"], boss.recipe.tags, boss.recipe.tactics) == (HP_AT_CR_4, ("a",), "")
    assert "extends: cinder-runner" in (home / "boss.yaml").read_text()


def test_a_stock_creature_can_be_a_base(bestiary, home):
    for game, reference in (("ruleset: oed\n", "wolf"), ("", "oed/wolf")):
        dire = foewright.build(f"{game}extends: {reference}\nname: Dire\nhit_dice: 4")
        assert (dire.rating, dire.recipe.based_on) == ("4", "stock/oed/wolf")
    bestiary.save(dire)
    assert "extends: stock/oed/wolf" in (home / "dire.yaml").read_text()
    assert recipe_data(bestiary.get("dire")) == recipe_data(dire)


def test_a_variant_in_a_saved_encounter_follows_its_base(bestiary, home):
    foes = [{"extends": "cinder-runner", "cr": 4, "count": 2}]
    loaded = combat.load_encounter(
        {"ruleset": "starfinder", "name": "Raid", "foes": foes}, bestiary
    )
    combat.save_encounter(loaded, bestiary)
    toughen(home)
    (foe,) = combat.open_encounter("raid", bestiary).foes
    assert (foe.count, foe.creature["hp"]) == (2, HP_AT_CR_4 + 5)
    assert combat.saving.used_by("creatures", "cinder-runner", bestiary)[0]["id"] == "raid"


def test_a_fight_keeps_the_numbers_that_a_variant_began_with(bestiary, home, write):
    party = "party: [{class: soldier, level: 3}]"
    cli("fight", "start", write("raid.yaml", f"ruleset: starfinder\n{party}\nfoes: [veteran]"))
    toughen(home)
    cli("fight", "change", "veteran", "tags=hurt")
    assert "50/50" in cli("fight", "show").stdout


def test_a_file_of_several_recipes_can_be_the_foes(write):
    gang = write("gang.yaml", f"{RUNNER}---\n{VETERAN}")
    write("runner.yaml", RUNNER)
    foes = "[{creature: gang.yaml, count: 2}, {extends: runner.yaml, name: Spy}]"
    raid = combat.load_encounter(write("raid.yaml", f"ruleset: starfinder\nfoes: {foes}"))
    assert [foe.label for foe in raid.foes] == ["2 × Cinder Runner", "2 × Veteran", "Spy"]
    party = write("party.yaml", "ruleset: starfinder\nparty: [{level: 3, count: 4}]")
    cli("encounter", gang, "--party", party, "--name", "Gang", "--save")
    gang.unlink()
    assert [f.name for f in combat.open_encounter("gang", Bestiary()).foes] == [
        "Cinder Runner",
        "Veteran",
    ]


def test_a_variant_of_a_variant_is_told_that_the_first_base_is_gone(bestiary):
    bestiary.save(bestiary.build({"extends": "veteran", "name": "Boss", "cr": 6}))
    bestiary.delete("cinder-runner")
    assert "in its base, Veteran: its base 'cinder-runner' is gone" in messages(
        bestiary.get("boss")
    )
    bestiary.restore("cinder-runner")
    assert "gone" not in messages(bestiary.get("boss"))


@pytest.mark.parametrize(
    ("game", "stated"),
    [("oed", {"hp": 9, "ehd": 1}), ("adnd2e", {"hp": 9, "thac0": 19, "xp": 65})],
)
def test_numbers_stated_for_a_bases_hit_dice_do_not_pass_to_other_dice(bestiary, game, stated):
    wolf = {"ruleset": game, "name": "Wolf", "hit_dice": 2}
    bestiary.save(foewright.build(wolf | stated))
    same = bestiary.build({"extends": "wolf", "Hit Dice": "2"})
    dire = bestiary.build({"extends": "wolf", "Hit Dice": 6})
    assert same["hp"] == 9
    assert str(dire) == str(foewright.build(wolf | {"hit_dice": 6}))
    kept = bestiary.save(bestiary.build({"extends": "wolf", "hit_dice": 6, "hp": 9}))
    assert bestiary.get(kept.id)["hp"] == 9


def test_a_saved_variant_that_names_a_path_is_told_why_it_cannot(bestiary, home, write):
    write("runner.yaml", RUNNER)
    (home / "spy.yaml").write_text("extends: ../runner.yaml\nname: Spy\n")
    with pytest.raises(
        InputError, match="only a recipe file outside the bestiary can extend a path"
    ):
        bestiary.get("spy")


def test_the_variant_command_takes_no_second_base(bestiary):
    refused = cli("variant", "veteran", "extends=cinder-runner", status=1)
    assert "this variant extends Veteran, and no other" in refused.stderr
