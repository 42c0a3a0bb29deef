from collections.abc import Mapping
from dataclasses import field
from typing import Annotated, Literal

import pytest

from foewright import Dice, InputError
from foewright.core.content import BUILT_IN, Catalogue
from foewright.core.documents import documents
from foewright.core.entries import CatalogueEntry
from foewright.core.explained import Ledger, Step, at_least
from foewright.core.frozen import Frozen
from foewright.core.shapes import FieldInfo, Integer, Parameter, Pick, PickOf, dump, load

REACH = Parameter(name="feet", kind="whole", default="10")
KNACKS = Catalogue(
    "knacks",
    "knack",
    CatalogueEntry,
    lambda make: [make(name="Long Arms", parameters=(REACH,)), make(name="Swift")],
    help="",
)


class Imp(Frozen):
    level: Annotated[int, Integer(0, 9), FieldInfo("How old")]
    class_: Literal["fire imp", "ice imp"] = "fire imp"
    motto: str = ""
    flies: bool = False
    bite: Dice | None = None
    tags: tuple[str, ...] = ()
    scores: Mapping[str, int] = field(default_factory=dict)
    knacks: tuple[Annotated[Pick, PickOf(KNACKS, own=(Parameter(name="text"),))], ...] = ()


def imp(text, content=BUILT_IN):
    (document,) = documents(text, "imp.yaml")
    try:
        return load(Imp, document.data, content)
    except InputError as error:
        raise document.locate(error) from None


def test_keys_and_names_ignore_case_and_separators():
    assert imp("LEVEL: +2\nClass: ICE_Imp") == Imp(level=2, class_="ice imp")


@pytest.mark.parametrize("motto", ["no", "010", "1:30", "1e3", "2027-01-02"])
def test_the_field_and_not_yaml_picks_the_type(motto):
    assert imp(f"level: 08\nmotto: {motto}\nflies: Yes") == Imp(level=8, motto=motto, flies=True)


def test_short_forms():
    found = imp("level: 1\ntags: a, b\nscores: {str: –1}\nknacks: [swift, long-arms: 15]\nbite:")
    assert (found.tags, found.scores, found.bite) == (("a", "b"), {"str": -1}, None)
    assert found.knacks == (Pick("Swift"), Pick("Long Arms", {"feet": 15}))
    assert Pick("Long Arms").arguments((REACH,)) == {"feet": 10}
    assert load(Imp, dump(found)) == found


def test_an_own_pick_needs_its_text():
    own = imp("level: 1\nknacks: [{name: Glow, text: Bright}]")
    assert own.knacks == (Pick("Glow", {"text": "Bright"}),)
    with pytest.raises(InputError, match="did you mean 'Swift'"):
        imp("level: 1\nknacks: [swfit]")


def test_homebrew_extends_a_catalogue_without_changing_it():
    content = BUILT_IN.adding(KNACKS, [CatalogueEntry(name="Glow")])
    assert imp("level: 1\nknacks: glow", content).knacks == (Pick("Glow"),)
    assert "glow" not in BUILT_IN[KNACKS]


def test_every_mistake_is_reported_with_its_line():
    with pytest.raises(InputError) as caught:
        imp("level: 12\nclas: x\nknacks:\n  - swift\n  - long arms: {feet: far}\nflies: 2")
    assert [(p.line, p.message) for p in caught.value.problems] == [
        (1, "12 is outside the limits of 0 to 9"),
        (2, "unknown key 'clas'; did you mean 'class'?"),
        (5, "'far' is not a whole number"),
        (6, "'2' is neither yes nor no"),
    ]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("level: 1\nlevel: 2", "line 2: 'level' was already given on line 1"),
        ("level: 1\nLevel: 2", "given twice"),
        ("motto: x", "'level' is missing"),
        ("level: true", "not a whole number"),
        ("level: 1.5", "not a whole number"),
        ("level: 1\ntags: [a, b\nmotto: x", "line 2: not valid YAML"),
        ("level: &a 1\nmotto: *a", "aliases"),
        ("tags: " + "[" * 33 + "]" * 33, "32 deep"),
        ("[" * 200, "32 deep"),
        ("tags: [" + "a," * 20_000 + "]", "20,000 values"),
        ("---\na: 1\n" * 10_001, "10,000 recipes"),
        ("level: 1\nmotto: é\x0b", "line 2: there is a control character"),
        ("level: 1\nmotto: \ud800", "line 2: there is a control character"),
        ("level: 1\nmotto: !Kung hunter", "line 2: .*quote text"),
        ("level: 1\nmotto: &c and so on", "line 2: .*quote text"),
    ],
    ids=lambda value: value[:20],
)
def test_refusals_name_the_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        imp(text)


def test_adjust_adds_a_step_and_set_outranks_the_rest():
    ledger = Ledger({"hp": 3, "ac": 1}, {"AC": 20})
    assert (
        ledger.whole("hp", "HP", *at_least(1, Step("Die", -2), Step("Lost", 9, applied=False))) == 4
    )
    assert ledger.whole("ac", "AC", Step("Hide", 12)) == 20
    stats = ledger.close()
    assert [step.applied for step in stats["ac"].steps] == [False, False, True]
    assert (stats["hp"].by_rules, stats["ac"].by_rules) == (1, 12)


def test_an_override_must_fit_a_number():
    ledger = Ledger({"hpp": 1, "hp": 0.5, "con": 1}, {})
    ledger.whole("hp", "HP", Step("Die", 4))
    ledger.absent("con", "Con", Step("Unliving", 0))
    with pytest.raises(InputError) as caught:
        ledger.close()
    assert {p.path[1] for p in caught.value.problems} == {"hpp", "hp", "con"}


@pytest.mark.parametrize("indents", [("    ", "\t"), ("  ", " \t")])
def test_a_file_that_mixes_tabs_and_spaces_is_told_so(indents):
    with pytest.raises(InputError, match="indented with a tab") as raised:
        documents("scores:\n{}str: 3\n{}dex: 2\n".format(*indents))
    assert raised.value.problems[0].line == 3
