import json
import re

import pytest

from foewright.core.dice import Dice
from foewright.foreign.paste import foreign_blocks
from tests.foreign import corpus, samples

LAYOUTS = {
    "2014": samples.FIFTH_2014,
    "2024": samples.FIFTH_2024,
    "wrapped": corpus.wrapped(samples.FIFTH_2014),
    "web page": re.sub(
        r"(?m)^(Armor Class|Hit Points|Speed|Senses|Challenge) ", r"\1\n", samples.FIFTH_2014
    ),
    "homebrewery": samples.HOMEBREWERY,
    "old homebrewery": samples.OLD_HOMEBREWERY,
    "open5e 1": json.dumps(samples.OPEN5E_V1, indent=2),
    "open5e 2": json.dumps({"count": 1, "results": [samples.OPEN5E_V2]}),
}


def block_of(text):
    (block,) = foreign_blocks(text)
    return block


def with_actions(*actions):
    head = samples.FIFTH_2014.partition("Damage Resistances")[0]
    return block_of(f"{head}Challenge 4\nActions\n" + "\n".join(actions)).profile


def attack(name, rider="", kind="Melee"):
    return f"{name}. {kind} Weapon Attack: +4 to hit. Hit: 5 (1d6 + 2) slashing damage{rider}."


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_gives_the_same_creature(layout):
    block = block_of(LAYOUTS[layout])
    stalker = block.profile
    assert (block.game, block.unread, block.guesses) == ("D&D 5e", (), ())
    assert (stalker.name, stalker.size, stalker.kind) == ("Marsh Stalker", "large", "monster")
    assert stalker.power == pytest.approx(3.86 * 4**0.6, abs=0.01)
    assert (stalker.speeds, stalker.intelligence) == ({"walk": 30, "swim": 40}, 5)
    assert (stalker.senses, stalker.languages) == (("darkvision 60 ft.",), ())
    assert stalker.alignment == "neutral evil"
    attacks = [(a.routine, a.count, a.name, str(a.damage), a.type) for a in stalker.attacks]
    assert attacks == [(1, 1, "bite", "2d8+4", "piercing"), (1, 2, "claw", "1d6+4", "slashing")]

    amphibious, mud, paralysis, breath, immunity, resistance = stalker.traits
    assert (amphibious.means, mud.means) == ("amphibious", None)
    assert mud.text == "Mud costs the stalker no extra movement."
    (held,) = paralysis.action.effects
    assert (paralysis.attack, held.save, held.condition.name) == ("bite", "fortitude", "paralyzed")
    assert held.rounds == Dice(bonus=10)
    (acid,) = breath.action.effects
    assert (acid.save, str(acid.damage), acid.on_save) == ("reflex", "4d8", "half")
    assert (breath.action.target.area, breath.action.target.range) == ("line", 30)
    assert (breath.tags, str(breath.action.recharge)) == (("acid",), "1d4")
    assert (immunity.tags, resistance.tags) == (("poison",), ("cold",))


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        ("It makes two melee attacks.", [(1, 2, "axe"), (2, 1, "bow")]),
        ("It makes three attacks, using Axe or Bow.", [(1, 3, "axe"), (2, 3, "bow")]),
        ("It can use its Roar. It then makes two axe attacks.", [(1, 2, "axe"), (2, 1, "bow")]),
        (
            "It makes two Axe attacks, or it makes three Bow attacks.",
            [(1, 2, "axe"), (2, 3, "bow")],
        ),
    ],
)
def test_multiattack_makes_routines(sentence, expected):
    made = with_actions(f"Multiattack. {sentence}", attack("Axe"), attack("Bow", kind="Ranged"))
    assert [(each.routine, each.count, each.name) for each in made.attacks] == expected


@pytest.mark.parametrize(
    ("rider", "meanings"),
    [
        (" plus 3 (1d6) fire damage", ["extra damage"]),
        (", and the target is grappled (escape DC 12)", ["grab"]),
        (". It must succeed on a DC 11 Strength saving throw or be knocked prone", ["knockdown"]),
        (". Its hit point maximum is reduced by as much", ["energy drain"]),
        (". If this damage reduces the target to 0 hit points, it is paralyzed", [None]),
        (", or 6 (1d8 + 2) slashing damage if used with two hands", []),
    ],
)
def test_what_follows_a_hit_has_its_meaning(rider, meanings):
    assert [each.means for each in with_actions(attack("Axe", rider)).traits] == meanings


def test_a_missing_challenge_is_a_marked_guess():
    block = block_of(samples.FIFTH_2014.replace("Challenge 4 (1,100 XP)\n", ""))
    assert block.guesses == ("it has no challenge rating, so its hit points make it CR 3.5",)
    assert len(block.profile.attacks) == 2


def test_attacks_need_no_heading():
    attacks = block_of(samples.FIFTH_2014.replace("Actions\n", "")).profile.attacks
    assert [(each.count, each.name) for each in attacks] == [(1, "bite"), (2, "claw")]


def test_the_gms_prose_is_no_part_of_the_last_ability():
    block = block_of(f"{samples.FIFTH_2014}\nThe mayor secretly feeds it.\n")
    assert block.last == samples.FIFTH_2014.count("\n")
    assert "mayor" not in repr(block.profile)


@pytest.mark.parametrize("form", corpus.FORMS)
def test_published_blocks_are_read_with_their_values(form):
    count, wrong = corpus.misread("5e", form)
    assert count > 100
    assert len(wrong) <= 0.02 * count, wrong
