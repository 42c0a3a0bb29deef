import json
import re
import textwrap
from dataclasses import replace
from importlib.resources import files
from itertools import islice
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import foewright
from foewright.core.content import BUILT_IN
from foewright.core.errors import InputError
from foewright.files.recipes import creatures_in
from foewright.operations.importing import read
from foewright.rulesets.adnd2e import RULESET
from tests.reference import reference
from tests.rulesets.adnd2e.samples import adult_copper, beholder, bulette, monster, numbers

ENTRY = """\
Marsh Render
CLIMATE/TERRAIN: Swamps
INTELLIGENCE: Low (5-7)
ALIGNMENT: Chaotic evil
NO. APPEARING: 1-4
ARMOR CLASS: –1
MOVEMENT: 12, Sw 24
HIT DICE: 6+3
THAC0: 12
NO. OF ATTACKS: 3
DAMAGE/ATTACK: 2-5/2-5/3-18
SPECIAL ATTACKS: Poison, rend
SPECIAL DEFENSES: Nil
MAGIC RESISTANCE: Nil
SIZE: L (9' tall)
MORALE: Elite (13-14)
XP VALUE: 1,400
"""
LABELS = {
    "intelligence": "Intelligence",
    "armor_class": "Armor Class",
    "movement": "Movement",
    "hit_dice": "Hit Dice",
    "thac0": "THAC0",
    "attacks": "No. of Attacks",
    "damage": "Damage/Attack",
    "size": "Size",
    "morale": "Morale",
    "xp": "XP Value",
}
LINE = re.compile(r"^(.+?): (.+)$", re.MULTILINE)


def one(text, **hints):
    (imported,) = read(text, "adnd2e", hints).imported
    return imported


def attacks(creature):
    return [(s.routine, s.count, str(s.damage), s.form) for s in creature.strikes]


def test_an_entry_builds_to_its_numbers():
    paste = read(ENTRY, hints={"body": "troll", "forms": "claw,claw,bite"})
    ((creature, first, last, unread, guesses, _),) = paste.imported
    keys = ("ac", "thac0", "morale", "xp", "ac_ignoring_armor")
    assert [creature[key] for key in keys] == [-1, 12, 13, 1400, 7]
    assert attacks(creature) == [(1, 2, "1d4+1", "claw"), (1, 1, "3d6", "bite")]
    assert (creature.name, creature.strikes[0].size) == ("Marsh Render", "L")
    assert (first, last, unread, paste.outside) == (1, 17, (), ())
    assert (len(guesses), [each.field for each in creature.findings]) == (2, ["specials"])


@pytest.mark.parametrize(
    "text",
    [
        ENTRY.lower(),
        LINE.sub(r"**\1:** \2\n", ENTRY),
        LINE.sub(r"- **\1**: \2", ENTRY),
        LINE.sub(r"| \1 | \2 |", ENTRY).replace("Render\n", "Render\n| | |\n|---|---|\n"),
        LINE.sub(r"\1\t\2", ENTRY),
        LINE.sub(r"\1:\n\2", ENTRY),
        *(
            "Marsh Render\n" + textwrap.fill(ENTRY[13:], width, break_long_words=False)
            for width in (9, 23, 70, 999)
        ),
    ],
)
def test_layout_makes_no_difference(text):
    imported = one(text)
    assert numbers(imported.creature) == numbers(one(ENTRY).creature)
    assert (imported.creature.name.title(), imported.unread) == ("Marsh Render", ())


def test_a_name_may_start_with_a_label():
    assert one(ENTRY.replace("Marsh Render", "Treasure Hunter")).creature.name == "Treasure Hunter"


def test_guesses_are_marked_on_the_creature():
    imported = one(ENTRY)
    assert len(imported.guesses) == 4
    assert [f.field for f in imported.creature.findings] == ["body", "attacks", "specials"]
    assert "Guessed: body, attacks" in str(imported.creature)


def test_a_name_suggests_a_body():
    def guessed(name):
        facts = one(ENTRY.replace("Marsh Render", name)).creature.facts
        return facts["body"], facts["nature"]

    assert guessed("Spider, Wolf") == guessed("Wolf Spider") == ("spider", "living")
    assert guessed("Zombie Bear") == ("quadruped", "undead")


def test_several_entries_among_prose():
    second = ENTRY.replace("Marsh Render", "Bog Render").replace("6+3", "9")
    paste = read(f"They hunt at night.\nSize: varies.\n\n{ENTRY}They smell.\n\n{second}{ENTRY}")
    assert [(c.name, c.rating) for c in paste.creatures] == [
        ("Marsh Render", "6+3"),
        ("Bog Render", "9"),
        ("Marsh Render", "6+3"),
    ]
    assert [line.number for line in paste.outside] == [1, 2, 21]


def test_what_is_not_understood_is_kept():
    text = ENTRY.replace("THAC0: 12", "THAC0: Varies\nFavorite Food: eels")
    imported = one(text)
    assert imported.unread == ((9, "THAC0: Varies"), (10, "Favorite Food: eels"))
    assert imported.creature.recipe.unread == ("THAC0: Varies", "Favorite Food: eels")
    assert imported.creature["thac0"] == 13


@pytest.mark.parametrize(
    ("damage", "expected"),
    [
        ("1- 8/1-8//2-12", [(1, 2, "1d8", "claw"), (1, 1, "2d6", "bite")]),
        ("1-4(x4)", [(1, 4, "1d4", "claw")]),
        ("2-8 (tail)/6 x 1-6", [(1, 1, "2d4", "tail"), (1, 6, "1d6", "tentacle")]),
        ("1-10 or by weapon (2-12 +7)", [(1, 1, "1d10", "bite"), (2, 1, "2d6+7", "weapon")]),
        ("1-6 (or by weapon +6)", [(1, 1, "1d6", "bite"), (2, 1, "1d8+6", "weapon")]),
        ("1-10 (weapon) +7 (Str bonus)", [(1, 1, "1d10+7", "weapon")]),
        ("5 HD: 1-4 6-7 HD: 2-8", [(1, 1, "2d4", "bite")]),
        ("1-2/1 (claws/bite)", [(1, 1, "1d2", "claw"), (1, 1, "1", "bite")]),
        ("1-6+1-4", [(1, 1, "1d6", "bite")]),
        ("Age 10-40 years", []),
    ],
)
def test_damage_lines(damage, expected):
    text = ENTRY.replace("2-5/2-5/3-18", damage).replace("NO. OF ATTACKS: 3\n", "")
    assert attacks(one(text, body="monster").creature) == expected


def test_forms_that_do_not_fit_are_refused():
    with pytest.raises(InputError, match=r"4 forms cannot be matched .*1d4\+1/1d4\+1/3d6"):
        one(ENTRY, forms="claw,claw,bite,tail")


def test_an_entry_without_a_number_names_the_field():
    with pytest.raises(InputError, match="line 8: hit_dice: Marsh Render: cannot read 'Varies'"):
        one(ENTRY.replace("6+3", "Varies"))


def own_creatures():
    yield from (bulette(), beholder(), adult_copper())
    yield monster(ac=-2, adjust={"save_wand": -2, "dex_adjustment": -1, "thac0": 1})
    yield monster(attacks=[{"form": "claw", "name": "Hook", "size": "H", "type": "P", "bonus": -2}])
    for path in (files("foewright") / "examples" / "adnd2e").iterdir():
        yield from creatures_in(path.read_text())
    for seed in range(60):
        recipe = RULESET.generate(RULESET.options_type(), Random(seed), BUILT_IN)
        without = {"actions": (), "protections": (), "special_attacks": (), "special_defenses": ()}
        yield RULESET.build(replace(recipe, priorities=(), **without), BUILT_IN)


@pytest.mark.parametrize("format_", ["text", "markdown"])
def test_our_own_lines_of_actions_are_kept_unread_and_the_notes_below_are_read(format_):
    howl = {"name": "howl", "effects": [{"damage": "2d6"}]}
    original = monster(actions=[howl], tactics="It howls first.")
    copy = one(foewright.export(original, format_).data).creature.recipe
    assert (copy.unread, copy.tactics) == (("Howl: 2d6 damage.",), "It howls first.")


def test_our_own_text_reads_back():
    originals = list(own_creatures())
    paste = read("\n\n".join(map(str, originals)))
    assert paste.outside == ()
    for original, (copy, _, _, unread, guesses, _) in zip(originals, paste.imported, strict=True):
        assert numbers(copy) == numbers(original)
        assert (copy.name, copy.recipe.tactics, guesses) == (
            original.name,
            original.recipe.tactics,
            (),
        )
        assert (unread, copy.recipe.relocations) == ((), original.recipe.relocations)


def test_a_roster_line_reads_back():
    originals = list(own_creatures())
    copies = read("\n".join(map(RULESET.roster_line, originals)), "adnd2e").creatures
    keys = ("ac", "hp", "thac0", "morale", "xp")
    for original, copy in zip(originals, copies, strict=True):
        assert [copy.name, *(copy[k] for k in keys)] == [
            original.name,
            *(original[k] for k in keys),
        ]


@given(
    st.lists(
        st.tuples(st.integers(0, len(ENTRY)), st.text("0129-+/x():;,d \nHD", max_size=5)),
        max_size=8,
    )
)
def test_a_damaged_entry_gives_a_result_or_our_error(edits):
    text = ENTRY
    for position, typed in edits:
        text = text[:position] + typed + text[position + 1 :]
    try:
        assert all(map(str, read(text, "adnd2e").creatures))
    except InputError as error:
        assert re.search("Marsh|Render|line [0-9]|no AD&D", str(error))


def test_published_entries():
    records = map(json.loads, reference("corpus/adnd2e-monsters.jsonl").splitlines())
    complete = [r for r in records if None not in r.values() and not r.get("misaligned")]
    wanted = [r for r in complete if re.search("[0-9]", r["armor_class"])]
    imported = 0
    for record in wanted:
        lines = (f"{label}: {record[key]}" for key, label in LABELS.items())
        try:
            creature = one("\n".join((record["name"], *lines))).creature
        except InputError as error:
            assert error.problems[0].path in (("hit_dice",), ("ac",))
            continue
        imported += 1
        assert numbers(one(str(creature)).creature) == numbers(creature), record
        for key, stat in (("armor_class", "ac"), ("thac0", "thac0"), ("xp", "xp")):
            if re.fullmatch("-?[0-9]+(,[0-9]{3})*", record[key]):
                assert creature[stat] == int(record[key].replace(",", "")), record
    assert imported >= 0.95 * len(wanted) > 200


@pytest.mark.parametrize("forms", ["claw,claw,bite", ["claw,claw,bite"], "claw/claw/bite"])
def test_forms_in_one_text(forms):
    assert [s.form for s in one(ENTRY, forms=forms).creature.strikes] == ["claw", "bite"]


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
def test_the_text_below_an_entry_is_kept_and_stays_off_the_handout(gap):
    paragraphs = (
        "It is a shaggy brute.",
        "Combat: It drowns its prey.",
        "It flees from fire.",
        "Habitat/Society: It nests in reeds.",
    )
    entry = ENTRY.replace("ALIGNMENT", "TREASURE: Q, in a stump\nALIGNMENT")
    entry = entry.replace("rend\n", "rend\nThe baron secretly feeds it.\n")
    first, second = read(entry.strip() + gap + gap.join((*paragraphs, ENTRY))).creatures
    assert first.recipe.tactics == f"It drowns its prey.{gap}It flees from fire."
    assert (second.recipe.tactics, second.recipe.unread) == ("", ())
    handout = str(first.for_players(BUILT_IN))
    for word in ("shaggy", "drowns", "reeds", "stump", "baron"):
        assert word in str(first)
        assert word not in handout


@pytest.mark.parametrize("format_", ["text", "markdown"])
def test_our_own_exports_read_back(format_):
    for original in islice(own_creatures(), 14):
        copy = one(foewright.export(original, format_).data)
        assert (str(copy.creature), copy.unread) == (str(original), ())


@pytest.mark.parametrize("filler", ["\t", "|", " | ", "-|", "(", "; ", "AC 5 ", "\nHD 1"])
def test_a_long_run_of_anything_does_not_hide_an_entry(filler):
    text = f"{ENTRY}\n{filler * 5_000}x"
    assert read(text, "adnd2e").creatures[0]["ac"] == -1


def test_an_attack_is_printed_by_its_name_and_read_back_with_its_form():
    attacks = [
        {"form": "horn", "name": "gore", "damage": "1d8"},
        {"form": "claw", "name": "scythe", "count": 2, "damage": "1d4", "bonus": 1},
    ]
    built = monster(attacks=attacks)
    assert "Damage/Attack: 1d8 (gore)/2 x 1d4 (scythe, as claw, +1 to hit)\n" in str(built)
    (back,) = foewright.read(str(built)).creatures
    assert (back.strikes, back.recipe.unread) == (built.strikes, ())
