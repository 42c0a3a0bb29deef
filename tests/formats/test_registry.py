import csv
import io
import json
import re
import subprocess
import sys
from importlib.resources import files

import pytest

from foewright import rulesets
from foewright.core.content import BUILT_IN
from foewright.core.errors import InputError
from foewright.files.recipes import creatures_in
from foewright.formats import FORMATS, render, render_sheets
from tests.formats.readers import pdf_text
from tests.formats.samples import HOSTILE_NAME, edited, hostile, report, rolled

GAMES_AND_FORMATS = [
    (game, name)
    for game in rulesets.IDS
    for name in FORMATS
    if name != "foundry" or game in ("starfinder", "oed", "adnd2e")
]
MAUD = """
ruleset: oed
name: Maud Tânner
race: human
class: fighter
level: 2
scores: {str: 15, int: 9, wis: 10, dex: 12, con: 13, cha: 8}
hit_rolls: [6, 4]
"""


def readable(exported):
    return pdf_text(exported.data) if isinstance(exported.data, bytes) else exported.data


@pytest.mark.parametrize(("game", "name"), GAMES_AND_FORMATS)
def test_every_creature_is_named_in_every_format(game, name):
    pair = (edited(rolled(game, seed), name=f"Gorse {seed}") for seed in (1, 2))
    exported = render(pair, name)
    assert isinstance(exported.data, bytes) == FORMATS[name].binary
    assert "Gorse 1" in readable(exported) and "Gorse 2" in readable(exported)
    assert FORMATS[name].binary or exported.data.endswith("\n")


@pytest.mark.parametrize(("game", "name"), GAMES_AND_FORMATS)
def test_no_format_lets_a_terminal_escape_through(game, name):
    assert not re.search("[\x00-\x08\x0b-\x1f\x7f-\x9f]", readable(render([hostile(game)], name)))


@pytest.mark.parametrize(("game", "name"), [p for p in GAMES_AND_FORMATS if p[1] != "yaml"])
def test_a_handout_keeps_its_secrets(game, name):
    creature = edited(rolled(game), tactics="Feigns death", loot="A hidden key")
    text = readable(render([creature.for_players(BUILT_IN)], name))
    assert "Feigns" not in text and "hidden key" not in text


def test_a_handout_has_no_recipe():
    creature = rolled("oed")
    handout = creature.for_players(BUILT_IN)
    assert "recipe" not in json.loads(render([handout], "json").data)[0]
    with pytest.raises(InputError, match="no recipe"):
        render([handout], "yaml")


def test_json_has_the_keys_of_the_contract():
    text = render(creatures_in(MAUD + "adjust: {hp: 1}"), "json").data
    (maud,) = json.loads(text)
    assert " ".join(maud) == "ruleset name recipe stats attacks actions explanations findings"
    assert "Tânner" in text
    assert repr(maud["stats"]["hp"]) == "13"  # 6 + 4, +1 a die for Con 13, +1 by the GM
    assert maud["explanations"]["hp"][-1] == {
        "label": "Adjusted by the GM",
        "value": 1,
        "applied": True,
        "rule": "adjust",
        "house_ruling": False,
    }


def test_no_creatures_are_an_empty_list():
    assert json.loads(render([], "json").data) == []


@pytest.mark.parametrize("game", rulesets.IDS)
@pytest.mark.parametrize("name", ["json", "yaml"])
def test_data_builds_the_same_creatures_again(game, name):
    creatures = [edited(rolled(game), name=HOSTILE_NAME, loot="a: b\n# c"), rolled(game, 1)]
    again = creatures_in(render(creatures, name).data)
    assert list(map(str, again)) == list(map(str, creatures))


def test_text_has_a_blank_line_between_creatures_and_a_roster_none():
    pair = [rolled("oed", 1), rolled("unbound", 2)]
    assert render(pair, "text").data == f"{pair[0]}\n\n{pair[1]}\n"
    first, second = render(pair, "roster").data.splitlines()
    assert first.startswith(pair[0].name) and second.startswith(pair[1].name)


def csv_rows(creatures):
    data = render(creatures, "csv").data.encode()
    return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"))))


def test_csv_has_a_column_for_each_statistic_of_any_game():
    maud, other = csv_rows([*creatures_in(MAUD), rolled("starfinder")])
    assert (maud["name"], maud["hp"], maud["str"], maud["eac"]) == ("Maud Tânner", "12", "15", "")
    assert other["eac"] == str(rolled("starfinder")["eac"])


@pytest.mark.parametrize("text", ["=1+1", "+1+1", "-1+1", "@SUM(A1)", "\t=1+1", "\r=1+1"])
def test_csv_holds_no_formula(text):
    (row,) = csv_rows([edited(rolled("oed"), name=text, loot=text, tags=(text,))])
    assert row["name"] == row["loot"] == row["tags"] == "'" + text.strip()


def test_csv_keeps_negative_numbers_as_numbers():
    (row,) = csv_rows(creatures_in(MAUD + "set: {ac: -2}"))
    assert row["ac"] == "-2"


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: render([], "pfd"), "did you mean 'pdf'"),
        (lambda: render([], "pdf"), "nothing to print"),
        (lambda: render([], "pdf", paper="a3"), "unknown paper 'a3'"),
        (lambda: render([], "html", cards=True), "only in the format pdf"),
        (lambda: render_sheets([report()], "csv"), "text, pdf, markdown or html"),
        (lambda: render([rolled("unbound")], "foundry"), "only for Starfinder"),
    ],
)
def test_what_cannot_be_done_is_refused(call, message):
    with pytest.raises(InputError, match=message):
        call()


def test_a_format_is_found_however_it_is_typed():
    assert render([], "Improved_Initiative") == render([], "improved-initiative")


def test_importing_loads_no_format():
    code = "import sys, foewright.formats; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not [name for name in loaded if name.startswith(("typst", "yaml", "foewright.formats."))]


@pytest.mark.parametrize(("game", "name"), GAMES_AND_FORMATS)
def test_the_examples_export(game, name):
    paths = sorted((files("foewright") / "examples" / game).glob("*.yaml"))
    examples = [each for path in paths for each in creatures_in(path.read_text(encoding="utf-8"))]
    exported = render(examples, name)
    assert all(each.name.split()[0] in readable(exported) for each in examples)
    assert not [note for note in exported.notes if "font" in note]
