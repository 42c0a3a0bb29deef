import json
import subprocess
import sys

import pytest
from jsonschema import Draft202012Validator

import foewright
from foewright import rulesets
from foewright.files.disk import decode
from foewright.formats import FORMATS
from tests.samples import ALL, MAUD, WOLF, cli

RECIPE = {"ruleset": "starfinder", "name": "Grin \U0001f600 \\ud83d\\ude00", "cr": 5.0}


@pytest.mark.parametrize(
    "text",
    [
        json.dumps([RECIPE] * 2, indent="\t"),
        json.dumps([RECIPE] * 2, separators=(",", ":")),
        f"{json.dumps(RECIPE)}\r\n" * 2,
        f"{json.dumps(RECIPE, indent=2)}\n" * 2,
    ],
)
def test_json_as_other_programs_write_it(text):
    built = [(each.name, each.rating) for each in foewright.build_all(text)]
    assert built == [(RECIPE["name"], "5")] * 2


def test_output_replaces_its_source_only_with_recipes_and_keeps_the_comments(tmp_path):
    (path := tmp_path / "wolf.yaml").write_text(f"# mine\n{WOLF}")
    assert "would write over" in cli("build", path, "-f", "text", "-o", path, status=1).stderr
    assert path.read_text() == f"# mine\n{WOLF}"
    cli("rescale", path, "--to", "3", "-o", path)
    assert foewright.build(path).rank == 3 and "# mine" in path.read_text()


def test_output_that_fails_midway_leaves_the_file(tmp_path):
    (path := tmp_path / "out.yaml").write_text("precious")
    cli("build", "-", "--players", "-o", path, input=MAUD, status=1)
    assert [each.read_text() for each in tmp_path.glob("*.*")] == ["precious"]


@pytest.mark.parametrize("format", ["text", "roster", "markdown", "json", "yaml"])
def test_a_streamed_format_is_what_the_library_exports(format):
    text = "---\n".join(ALL)
    exported = foewright.export(foewright.build_all(text), format).data
    assert cli("build", "-", "-f", format, input=text).stdout == exported


@pytest.mark.parametrize("format", sorted(set(FORMATS) - {"yaml", "pdf"}))
def test_no_format_gives_players_a_secret(format):
    notes = "tactics: hush\nloot: hush\ntags: hush\nunread: hush\n"
    recipes = ALL[:1] if format == "foundry" else [*ALL, f"{MAUD}secret: hush\n"]
    creatures = [foewright.build(each + notes) for each in recipes]
    assert "hush" not in str(foewright.export(creatures, format, players=True))


def test_a_reader_that_stops_early_ends_the_work_quietly():
    command = [sys.executable, "-m", "foewright", "new", "oed", "-n", "100000", "-f", "json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert process.stdout.read(1) == b"["
        process.stdout.close()
        assert process.stderr.read() == b""


def test_a_file_name_given_as_text_says_what_to_do():
    with pytest.raises(foewright.InputError, match=r"give Path\('wolf\.yaml'\)"):
        foewright.build("wolf.yaml")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
@pytest.mark.parametrize("padding", [0, 1, 11_000_000])
def test_an_accent_is_read_however_far_into_the_file(encoding, padding):
    text = f"{WOLF}#{' ' * (padding // 2 if encoding == 'utf-16' else padding)}\nloot: “é”\n"
    assert decode(text.encode(encoding), "") == text


def test_a_refused_format_saves_nothing():
    cli("new", "unbound", "--save", "-f", "foundry", status=1)
    assert foewright.Bestiary().search().cards == []


def test_a_key_given_twice_in_a_flag_is_refused():
    flags = ["--attributes", "str=1,str=2"]
    assert "given twice" in cli("new", "unbound", *flags, status=1).stderr


def test_a_repeated_flag_may_hold_a_list():
    flags = ["--subtypes", "aquatic,fire", "--subtypes", "cold", "--seed", 1]
    (creature,) = json.loads(cli("new", "starfinder", *flags, "-f", "json").stdout)
    assert {"aquatic", "fire", "cold"} <= set(creature["recipe"]["subtypes"])


@pytest.mark.parametrize(
    "redirection", ["- <&-", "--help >/dev/full", "w.yaml >/dev/full", "w.yaml >&-"]
)
@pytest.mark.skipif(sys.platform != "linux", reason="it needs /dev/full")
def test_a_closed_or_full_stream_gives_no_traceback(redirection, tmp_path, monkeypatch):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    (tmp_path / "w.yaml").write_text(WOLF)
    command = f"'{sys.executable}' -m foewright build {redirection}"
    said = subprocess.run(command, shell=True, cwd=tmp_path, capture_output=True, text=True).stderr
    assert all(line.startswith(("error: ", "warning: ", "note: ")) for line in said.splitlines())


def test_the_largest_schema_is_small_enough_for_an_editor_and_still_checks():
    text = cli("schema", "starfinder").stdout
    validator = Draft202012Validator(json.loads(text))
    assert len(text) < 1_000_000
    assert validator.is_valid(RECIPE | {"abilities": [{"breath weapon": {"shape": "cone"}}]})
    assert not validator.is_valid(RECIPE | {"abilities": [{"breath weapon": {"shap": "cone"}}]})


@pytest.mark.parametrize("flag", ["--level", "--rating"])
@pytest.mark.parametrize("game", rulesets.IDS)
def test_every_game_rolls_a_wizard_of_a_level(game, flag):
    heading = cli("new", game, "wizard", flag, 3, "--seed", 1).stdout.splitlines()[0]
    assert heading.endswith(("Level 3", "CR 3", "HD 3"))


def test_a_target_before_the_damage_is_told_the_order():
    cli("fight", "start", "-", input="{ruleset: oed, foes: [wolf]}")
    assert "comes first" in cli("fight", "damage", "wolf", 5, status=1).stderr


def test_rules_shows_where_an_inner_list_ends():
    assert "tags: [sleep, mental], condition: asleep" in cli("rules", "oed", "sleep").stdout


def test_a_party_alone_is_not_weighed_against_no_foes():
    told = cli("encounter", "-", input="{ruleset: unbound, party: [{level: 3, count: 4}]}").stdout
    assert told.splitlines()[0].endswith("Budget 13")  # 12 levels, and one for each full ten
    assert "Foes" not in told


@pytest.mark.parametrize(
    ("command", "keys", "advice"),
    [
        ("save", "party: [{class: thief, level: 1}]", "a party, which 'foewright encounter -'"),
        ("character", "party: [{class: thief, level: 1}]", "a party, which"),
        ("build", "foes: [wolf]", "an encounter, which 'foewright encounter -'"),
        ("simulate", "party: crew, encounters: [den]", "a day, which 'foewright day -'"),
        ("encounter", "foes: [wolff]", "unknown creature 'wolff'"),
    ],
)
def test_a_file_for_another_command_is_refused_with_that_command(command, keys, advice):
    (error,) = cli(command, "-", input=f"{{ruleset: oed, {keys}}}", status=1).stderr.splitlines()
    assert advice in error


def built_with(keys, status=0):
    recipe = f"{{ruleset: oed, name: Hag, hit_dice: 3, ac: 5, actions: [{{name: zap, {keys}}}]}}"
    return cli("build", "-", input=recipe, status=status)


def test_an_actions_distances_may_have_their_unit():
    built = built_with("target: {area: burst, range: 60 feet, radius: 20 ft.}, effects: {heal: 3}")
    assert "20-ft. burst within 60 ft." in built.stdout
    assert not built.stderr


def test_a_radius_alone_is_a_burst():
    assert "20-ft. burst" in built_with("target: {radius: 20}, effects: {damage: 3}").stdout


@pytest.mark.parametrize(("keys", "place"), [("damage: 2d6", "effects"), ("range: 30", "target")])
def test_a_key_beside_an_actions_name_is_told_where_it_goes(keys, place):
    assert f"it goes under '{place}'" in built_with(keys, status=1).stderr
