import json
import os
import re
import subprocess
import sys

import pytest

import foewright
from foewright.rulesets import IDS
from tests.samples import ALL, MAUD, STALKER, WOLF, cli


@pytest.fixture
def stalker(tmp_path):
    path = tmp_path / "stalker.yaml"
    path.write_text(STALKER)
    return path


def printed(*arguments, **keywords):
    return json.loads(cli(*arguments, "--format", "json", **keywords).stdout)


def test_build_gives_the_documented_json(stalker):
    (creature,) = printed("build", stalker)
    assert [creature["stats"][key] for key in ("cr", "hp", "eac")] == ["5", 70 * 1.2, 17 + 1]
    assert [step["value"] for step in creature["explanations"]["hp"]] == [70, 14]
    claw = creature["attacks"][0]
    assert (claw["name"], claw["bonus"], claw["damage"]) == ("claw", 14, "1d6+10")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_several_recipes_as_people_save_them(encoding):
    text = (
        "---\n".join(ALL).replace("Maud", "Zoë").replace("ac: -1", "AC: –1").replace("\n", "\r\n")
    )
    creatures = printed("build", "-", input=text.encode(encoding))
    assert [each["ruleset"] for each in creatures] == list(IDS)
    assert (creatures[1]["name"], creatures[4]["stats"]["ac"]) == ("Zoë Tanner", -1)


@pytest.mark.parametrize(
    "typed",
    [
        f"```yaml\n{STALKER}```\n",
        f"Monsters for Friday\n===================\n\n{STALKER}",
        f"\n\nVents\n{STALKER}".replace("\n", "\r\n"),
        STALKER.replace(" ", "\u00a0"),
        STALKER.replace("\n  ", "\n\t"),
        STALKER.replace("aberration", "Ａｂｅｒｒａｔｉｏｎ."),
    ],
)
def test_a_recipe_from_a_chat_or_a_notepad_is_the_same_recipe(typed):
    assert printed("build", "-", input=typed) == printed("build", "-", input=STALKER)


def test_utf_8_is_never_taken_for_another_encoding():
    name = "澈抖炒铬" * 3
    assert printed("build", "-", input=STALKER.replace("Vent Stalker", name))[0]["name"] == name


def test_three_mistakes_are_all_reported(stalker):
    text = STALKER.replace("cr: 5", "cr: 99").replace("aberration", "abberation")
    stalker.write_text(text.replace("{eac:", "{eacc:"))
    result = cli("build", stalker, status=1)
    first, second, third = result.stderr.splitlines()
    assert "line 3" in first and "25" in first
    assert "line 5" in second and "'aberration'" in second.lower()
    assert "line 12" in third and "'eac'" in third
    assert result.stdout == ""


@pytest.mark.parametrize("game", IDS)
def test_a_seed_repeats_and_agrees_with_the_library(game):
    first = cli("new", game, "--seed", 7).stdout
    assert first == cli("new", game, "--seed", 7).stdout != cli("new", game, "--seed", 8).stdout
    assert first == f"{foewright.generate(game, seed=7)}\n"


def test_explain(stalker):
    text = cli("explain", stalker, "HP").stdout
    assert "HP 84" in text and "+14" in text and "EAC" not in text
    assert "did you mean 'hp'" in cli("explain", stalker, "hpp", status=1).stderr


def test_explain_and_build_give_the_same_steps(stalker):
    (built,) = json.loads(cli("build", stalker, "-f", "json").stdout)
    (explained,) = json.loads(cli("explain", stalker, "-f", "json").stdout)
    for key in ("stats", "explanations"):
        assert json.dumps(explained[key]) == json.dumps(built[key])


def test_roll_and_odds():
    roll = printed("roll", "3d6", "+", "2", "--seed", 1)
    assert roll["total"] == sum(roll["faces"][0]) + 2
    assert printed("roll", "2d6", "--odds")["odds"]["7"] == 6 / 36
    assert "1,000 dice" in cli("roll", "1001d6", status=1).stderr


def test_rules_lists_topics_entries_and_one_entry():
    topics = {each["topic"]: each["entries"] for each in printed("rules", "starfinder")["topics"]}
    assert topics["types"] == 13
    assert "ooze" in cli("rules", "starfinder", "types").stdout.lower()
    assert "did you mean" in cli("rules", "unbound", "pack", "tactic", status=1).stderr


def test_audit_and_rescale(stalker):
    (audit,) = printed("audit", stalker)
    assert [(d["stat"], d["distance"]) for d in audit["departures"]] == [("eac", 1)]
    stalker.write_text(STALKER + "set: {will: 2}\ntactics: Spits for 2d6, DC 14.")
    result = cli("rescale", stalker, "--to", 7, "--format", "json")
    stats = json.loads(result.stdout)[0]["stats"]
    assert (stats["hp"], stats["eac"], stats["will"]) == (105 * 1.2, 19 + 1, 2)
    assert "Will is set to 2" in result.stderr and "2d6, DC 14" in result.stderr


@pytest.mark.parametrize("recipe", [STALKER, WOLF, ALL[4]], ids=["starfinder", "unbound", "adnd2e"])
def test_import_recognises_the_game_and_accounts_for_prose(recipe):
    (built,) = printed("build", "-", input=recipe)
    text = "The party hears it first.\n\n" + cli("build", "-", input=recipe).stdout
    result = cli("import", "-", "--format", "json", input=text)
    (read,) = json.loads(result.stdout)
    assert (read["name"], read["stats"]) == (built["name"], built["stats"])
    assert "The party hears it first." in result.stderr + result.stdout


def test_the_life_of_a_saved_creature(stalker):
    cli("save", stalker)
    stalker.write_text(STALKER.replace("cr: 5", "cr: 6"))
    cli("save", stalker)
    assert [(each["id"], each["rating"]) for each in printed("list")] == [("vent-stalker", "6")]
    assert [each["version"] for each in printed("history", "Vent Stalker")] == [1, 2]
    cli("restore", "vent-stalker", 1)
    assert "changed since" in cli("save", stalker, status=1).stderr
    cli("save", stalker, "--replace", "vent-stalker")
    cli("save", stalker)
    cli("restore", "vent-stalker", 1)
    cli("delete", "vent-stalker")
    assert printed("list", "--trash") == [{"id": "vent-stalker"}]
    cli("restore", "vent-stalker")
    assert printed("build", "vent stalker")[0]["stats"]["cr"] == "5"


def test_home_may_stand_before_or_after_the_command(tmp_path):
    cli("--home", tmp_path / "other", "save", "-", input=MAUD)
    assert len(printed("list", "--home", tmp_path / "other")) == 1
    assert printed("list") == []


def test_homebrew_is_used_and_a_bad_entry_hides_no_other(home):
    (home / "homebrew").mkdir(parents=True)
    (home / "homebrew" / "mine.yaml").write_text(
        "ruleset: unbound\ntraits:\n"
        "  - {name: Glow, summary: It shines.}\n  - {name: Bad, colour: 1}\n"
    )
    result = cli("build", "-", input=WOLF.replace("pack tactics", "glow"))
    assert "Glow" in result.stdout
    assert "homebrew/mine.yaml, line 4" in result.stderr
    assert "(homebrew)" in cli("rules", "unbound", "glow").stdout


def test_a_failed_command_leaves_the_output_file_alone(tmp_path):
    target = tmp_path / "keep.md"
    target.write_text("precious")
    cli("build", "-", "-o", target, input="ruleset: nope", status=1)
    assert target.read_text() == "precious"
    cli("build", "-", "-o", target, input=MAUD)
    assert target.read_text().startswith("#")


def test_bad_usage_is_status_2():
    assert "'build'" in cli("biuld", status=2).stderr
    assert "'starfinder'" in cli("new", "starfnder", status=2).stderr
    assert "100,000" in cli("new", "oed", "--count", 100_001, status=1).stderr


def process(*arguments, **keywords):
    command = [sys.executable, "-m", "foewright", *map(str, arguments)]
    return subprocess.Popen(command, stderr=subprocess.PIPE, **keywords)


def test_a_closed_pipe_is_quiet():
    with process("new", "oed", "--count", 2000, stdout=subprocess.PIPE) as running:
        running.stdout.close()
        assert running.stderr.read() == b""


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full")
def test_a_full_disk_is_a_message():
    with open("/dev/full", "wb") as full, process("new", "oed", stdout=full) as running:
        assert running.stderr.read() == b"error: No space left on device\n"
        assert running.wait() == 1


@pytest.mark.skipif(os.name == "nt", reason="needs a pseudo-terminal")
@pytest.mark.parametrize("encoding", ["utf-8", "ascii"])
def test_a_terminal_gets_colour_but_no_escape_from_a_name(stalker, encoding):
    stalker.write_text(STALKER.replace("Vent Stalker", r'"Zoë \e]0;x\a [red]"'), "utf-8")
    screen, terminal = os.openpty()
    environment = {**os.environ, "TERM": "xterm", "PYTHONIOENCODING": encoding, "NO_COLOR": ""}
    with process("build", stalker, stdout=terminal, env=environment) as running:
        assert running.wait() == 0, running.stderr.read()
    shown = os.read(screen, 65536)
    assert b"\x1b[1m" in shown and b"[red]" in shown and b"\x1b]" not in shown


def test_shell_completion():
    words = {"COMP_WORDS": "foewright new starfinder --type ab", "COMP_CWORD": "4"}
    environment = {**os.environ, **words, "_FOEWRIGHT_COMPLETE": "bash_complete"}
    with process(stdout=subprocess.PIPE, env=environment) as running:
        assert running.stdout.read().lower() == b"plain,aberration\n"


def test_rolling_a_creature_loads_nothing_heavy():
    script = (
        "import sys; from foewright.cli import main; "
        "main(['new', 'oed', '--seed', '1'], standalone_mode=False);"
        "heavy = {'rich', 'yaml', 'numba', 'pydantic', 'foewright.rulesets.starfinder'};"
        "sys.exit(', '.join(heavy & set(sys.modules)) or None)"
    )
    command = [sys.executable, "-c", script]
    subprocess.run(command, capture_output=True)  # the first run fills the cache of tables
    assert subprocess.run(command, capture_output=True).stderr == b""


@pytest.mark.parametrize(
    "arguments", ["build - --paper", "simulate - --vary", "encounter - --from"]
)
def test_an_unknown_choice_for_a_flag_is_bad_usage(arguments):
    assert "unknown choice 'x'" in cli(*arguments.split(), "x", status=2).output


@pytest.mark.parametrize("group", [[], ["fight"], ["new"]])
def test_help_has_headings_and_whole_summaries(group):
    listing = cli(*group, "--help").stdout.partition("Options:")[2]
    assert "Commands:" not in listing
    assert "..." not in listing


def test_the_examples_in_the_first_help_work():
    examples = re.findall(r"^ +foewright (.*?)  ", cli("--help").stdout, re.MULTILINE)
    assert [each.split()[0] for each in examples] == ["serve", "new", "group"]
    for each in examples[1:]:
        assert cli(*each.split()).stdout
