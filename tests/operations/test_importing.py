"""A paste loses no text, leaks no prose to players, and may mix games."""

import json
import re
import textwrap
from importlib.resources import files

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import foewright
from benchmarks import reader
from foewright.core.errors import InputError
from foewright.formats import FORMATS
from foewright.operations.importing import read
from tests.foreign.samples import OPEN5E_V1
from tests.reference import reference
from tests.rulesets.starfinder.reader.pastes import ADEPT, STALKER, numbers
from tests.rulesets.unbound.test_reader import MOTH

GAMES = ("starfinder", "unbound", "oed", "adnd2e")
#: Blocks that end with an ability, a list, an attack and a description.
BLOCKS = [
    STALKER,
    ADEPT,
    STALKER.partition("\nOther Abilities")[0].replace("; telepathy 60 ft.", ""),
    STALKER + "\nDESCRIPTION\nA pale thing with too many elbows.",
    MOTH,
    MOTH.partition("Reactions")[0],
    MOTH + "\nDESCRIPTION\nA moth as bright as a candle.",
]
PROSE = [
    "Secretly it works for Zorvath.",
    "It was hatched by Zorvath, who wants it back.",
    "A DC 20 Culture check reveals that Zorvath owns it.",
    "GM note: Zorvath arrives after 2 rounds.",
    "Works for old Zorvath",
    "If the PCs bribe it, it attacks Zorvath for 1d4 rounds.",
]


def examples(game):
    folder = files("foewright") / "examples" / game
    return [foewright.build(path) for path in sorted(folder.iterdir())[:3]]


def words(text):
    return set(re.findall(r"[a-z]{3,}|[0-9]+", text.lower()))


def tight(text):
    return re.sub(r"\n+", "\n", text)


def column(text):
    return "\n".join(textwrap.fill(line, 60) for line in tight(text).splitlines())


@pytest.mark.parametrize("layout", [str, tight, column])
@pytest.mark.parametrize("gap", ["\n", "\n\n"])
@pytest.mark.parametrize("block", range(len(BLOCKS)))
def test_prose_after_a_block_is_kept_and_stays_off_the_handout(block, gap, layout):
    for prose in PROSE:
        (one,) = read(layout(BLOCKS[block].strip() + gap + prose)).creatures
        assert prose in " ".join(" ".join(one.recipe.unread).split())
        assert "Zorvath" not in foewright.export(one, "text", players=True).data


@settings(max_examples=100, derandomize=True, deadline=None)
@given(
    st.sampled_from(BLOCKS),
    st.integers(0, 40).filter(lambda place: place not in (1, 2)),
    st.sampled_from(PROSE),
)
def test_prose_on_any_line_is_kept_and_stays_off_the_handout(block, place, prose):
    lines = block.replace("WIL\n", "WIL\0").replace("TION\n", "TION\0").split("\n")
    lines.insert(place, prose)
    (one,) = read("\n".join(lines).replace("\0", "\n")).creatures
    assert words(prose) <= words(str(one))
    assert "Zorvath" not in foewright.export(one, "text", players=True).data


def test_later_paragraphs_that_name_the_ability_are_part_of_it():
    more = "Creatures that fail by 5 drop what they hold.\nIt can rattle once every 3 rounds."
    (one,) = read(tight(STALKER + more)).creatures
    assert words(more) <= words(str(one))
    assert not one.recipe.unread


@pytest.mark.parametrize("form", ["plain", "PDF-wrapped"])
def test_every_word_of_a_published_block_is_accounted_for(form):
    for sample in reader.published(reference("corpus/starfinder-blocks.jsonl")):
        (one,) = read(reader.FORMS[form](sample.text)).imported
        kept = words(f"{one.creature} {' '.join(one.guesses)}")
        lost = words(reader.plain(sample.text)) - kept - REWORDED
        assert not lost, one.creature.name


#: Headings with nothing under them, and words that foewright prints in another form.
REWORDED = {"ecology", "about", "special", "size", "attack", "immune"}
REWORDED |= {"boost", "style", "improvisation"}


@pytest.mark.parametrize("fence", ["~~~", "```", "```text"])
def test_a_code_fence_is_no_part_of_a_block(fence):
    paste = read(f"{fence}\n{ADEPT}{fence[:3]}\n")
    assert paste.creatures[0].recipe == read(ADEPT).creatures[0].recipe


@settings(max_examples=15, derandomize=True, deadline=None)
@given(
    st.lists(st.tuples(st.sampled_from(GAMES), st.integers(0, 30)), min_size=2, max_size=5),
    st.sampled_from(["text", "markdown"]),
)
def test_blocks_of_several_games_read_as_each_does_alone(picks, format_):
    made = [foewright.generate(game, seed=seed) for game, seed in picks]
    texts = [foewright.export(each, format_).data for each in made]
    alone = [
        read(text, game).creatures[0].recipe for text, (game, _) in zip(texts, picks, strict=True)
    ]
    assert [each.recipe for each in read("\n\n".join(texts)).creatures] == alone


def test_a_hint_goes_to_the_game_that_takes_it():
    creeper, moth = read(f"{STALKER}\n{MOTH}", hints={"level": 4}).creatures
    assert (creeper.rating, moth.rating) == ("5", "4")


REFUSED_AS = {
    "json": "JSON export",
    "yaml": "a recipe",
    "html": "HTML",
    "homebrewery": "Homebrewery",
    "csv": "CSV",
    "obsidian": "Obsidian",
    "improved-initiative": "Improved Initiative",
}


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("format_", sorted(FORMATS.keys() - {"pdf"}))
def test_our_own_exports_are_read_rightly_or_refused_by_name(game, format_):
    if format_ == "foundry" and game == "unbound":
        pytest.skip("Unbound Legends has no Foundry export")
    for made in examples(game):
        text = foewright.export(made, format_).data
        refusal = REFUSED_AS.get(format_)
        if format_ == "roster" and game in ("starfinder", "unbound"):
            refusal = "roster"
        if format_ == "foundry" and game != "starfinder":
            refusal = "other than a whole sfrpg actor"
        if refusal:
            with pytest.raises(InputError, match=refusal):
                read(text)
            continue
        (back,) = read(text).creatures
        assert (back.name, back.ruleset, back.rating) == (made.name, made.ruleset, made.rating)
        if format_ != "roster":
            assert numbers(back) == numbers(made)


def test_rtf_and_other_json_are_refused_by_name():
    rtf = "{\\rtf1\\ansi\n\\pard " + STALKER.replace("\n", "\\\n") + "}"
    with pytest.raises(InputError, match=r"RTF.*plain text"):
        read(rtf)
    with pytest.raises(InputError, match="JSON"):
        read(json.dumps({"text": STALKER}))


STORIES = [
    "The mayor keeps this creature under Zorvath's mill and attacks anyone who asks.",
    "Plot: Zorvath sent this creature.",
    "Loot: Zorvath's ring, +1 bonus",
    "It attacks only for Zorvath.",
]


@pytest.mark.parametrize("layout", [str, tight, column])
@pytest.mark.parametrize("after", ["", "\nSlick Hide (Ex) It has a +4 bonus against grapples."])
@pytest.mark.parametrize("story", STORIES)
def test_a_story_that_uses_the_words_of_a_fight_stays_off_the_handout(story, after, layout):
    (one,) = read(layout(f"{STALKER.strip()}\n{story}{after}")).creatures
    assert "Zorvath" in " ".join(one.recipe.unread)
    assert "Zorvath" not in foewright.export(one, "text", players=True).data


LURKER = "Lurker: AC 6, HD 2, THAC0 19, Dmg 1d8, SA poison, gaze"


@pytest.mark.parametrize(
    ("block", "entry", "remark"),
    [
        (STALKER, "Languages Aklo", ". It talks to Zorvath."),
        (STALKER, "water breathing", ", and it belongs to Zorvath"),
        (STALKER, "Will +6; +2 vs. poison", "\nIt fears Zorvath."),
        (LURKER, "gaze", ", works for Zorvath"),
        (LURKER, "gaze", ", and it is Zorvath's son, ML 12"),
    ],
)
def test_a_remark_inside_a_list_stays_off_the_handout(block, entry, remark):
    (one,) = read(block.replace(entry, entry + remark)).creatures
    handout = foewright.export(one, "text", players=True).data
    assert "Zorvath" in " ".join(one.recipe.unread)
    assert "Zorvath" not in handout
    assert entry in handout


@pytest.mark.parametrize("line", ["Pet of Zorvath", "(a pet of old Zorvath)"])
def test_a_line_under_an_unbound_name_does_not_replace_it(line):
    made = foewright.generate("unbound", seed=1)
    (one,) = read(str(made).replace("\n", f"\n{line}\n", 1)).creatures
    assert (one.name, one.rating, one.recipe.unread) == (made.name, made.rating, (line,))


def test_damage_is_read_with_no_space_after_its_label():
    (one,) = read("Gnolls (3) AC5 HD2 hp 9 MV9 #AT1 D2-8 ML11", "adnd2e").creatures
    assert [str(attack.damage) for attack in one.attacks] == ["2d4"]


@pytest.mark.parametrize(
    ("heading", "bold"), [("[size=5][b]{}[/b][/size]", r"[b]\1[/b]"), ("== {} ==", r"'''\1'''")]
)
def test_a_forums_or_a_wikis_markup_is_no_part_of_a_block(heading, bold):
    top, rest = STALKER.strip().split("\n", 1)
    marked = heading.format(top) + "\n" + re.sub(r"\b(HP|EAC|Melee)\b", bold, rest)
    assert read(marked).creatures[0].recipe == read(STALKER).creatures[0].recipe


def test_latex_is_refused_by_name():
    with pytest.raises(InputError, match="this is LaTeX"):
        read("\\begin{document}\n" + STALKER)


def test_an_accent_typed_as_two_characters_reads_as_one():
    line = "Fe\u0301e Hound: AC 6, MV 18, HD 3, hp 10, Atk 1 bite (1d8)."
    assert read(line).creatures[0].name == "F\u00e9e Hound"


@pytest.mark.parametrize(
    ("head", "row"),
    [
        ("Monster,AC,HD\n", "Rat,9,1\n"),
        ("", "Rat: AC 9, MV 9, HD 1, hp 2, Atk 1 bite (1d3).\n"),
        ("", "Rat\nArmour Class 9 [10]\nHit Dice 1\nMorale 5\n\n"),
    ],
    ids=["table", "one line", "old school"],
)
def test_one_block_too_many_is_refused(head, row):
    with pytest.raises(InputError, match="limited to 10,000 stat blocks"):
        read(head + row * 10_001)


ORC = "Orc: AC 6, MV 9, HD 1, Atk 1 (1d6)."


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        (ORC + " Stealth," * 12_000, "line is limited to 100,000 characters"),
        (ORC + "\n\nIt bites hard, and then it bites again." * 60_000, "2,000,000 characters"),
        (f"{ORC}\n" * 10_001, "10,000 stat blocks"),
        ("Orc\n**Armor Class** 13\nHit Points 15\n" * 10_001, "10,000 stat blocks"),
    ],
    ids=["line", "block", "one-liners", "blocks"],
)
def test_a_paste_past_a_limit_is_refused_before_any_reader_runs(text, limit, monkeypatch):
    monkeypatch.delattr("foewright.operations.importing.plain_lines")
    monkeypatch.delattr("foewright.operations.foreign_pastes.blocks_in")
    with pytest.raises(InputError, match=limit):
        read(text, to="oed")


def test_json_may_be_one_long_line_but_not_one_vast_monster():
    monster = OPEN5E_V1 | {"unused": "x" * 60_000}
    assert len(read(json.dumps([monster] * 2), to="oed").creatures) == 2
    with pytest.raises(InputError, match="2,000,000 characters"):
        read(json.dumps(monster | {"unused": "x" * 2_000_000}), to="oed")


@pytest.mark.parametrize(
    "above",
    [
        "They wait in the cellar of the inn, and attack anyone who enters. Old Mill",
        "Ogre: AC 5, MV 9, HD 4, Atk 1 (1d6). Big Tom",
        "Wandering Monsters",
    ],
)
def test_capitalized_words_above_a_monster_do_not_change_its_game(above):
    orc = read(f"{above}\n{ORC}").creatures[-1]
    assert (orc.ruleset.id, orc.name) == ("oed", "Orc")
    wrapped = read(f"{above}\n{ORC}".replace("HD 1,", "HD 1,\n")).creatures[-1]
    assert wrapped.ruleset.id == "oed"


@pytest.mark.parametrize(("rate", "attacks"), [("3/2", (1, 2)), ("5/2", (2, 3))])
def test_attacks_in_two_rounds_are_played_and_printed(rate, attacks):
    (found,) = read(f"Knight: AC 2; MV 9; HD 7; THAC0 14; #AT {rate}; Dmg 1-8").imported
    assert found.unread == ()
    blows = found.creature.all_actions()[0].effects
    assert (sum(not each.only_in for each in blows), len(blows)) == attacks
    (again,) = read(foewright.export([found.creature], "text").data).creatures
    assert [each.in_two_rounds for each in again.strikes] == [sum(attacks)]


@pytest.mark.parametrize("words", ["confusing gaze", "Gaze causes confusion", "confusion (gaze)"])
def test_a_confusing_gaze_is_played(words):
    (hulk,) = read(f"Hulk: AC 2; MV 6; HD 8; THAC0 13; #AT 1; Dmg 1-10; SA {words}").creatures
    (gaze,) = [each for each in hulk.all_actions() if each.trigger == "enemy turn"]
    assert [(each.save, each.condition.name) for each in gaze.effects] == [("spell", "confused")]
