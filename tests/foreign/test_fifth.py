import json
import re

import pytest

from foewright.core.dice import Dice
from foewright.core.errors import InputError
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
    "open5e 1 in a code fence": f"```json\n{json.dumps(samples.OPEN5E_V1)}\n```\n",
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


def stalker(*lines, head="Large monstrosity, neutral evil", armor="natural armor"):
    text = samples.FIFTH_2014.replace("Large monstrosity, neutral evil", head)
    text = text.replace("natural armor", armor).partition("Amphibious")[0]
    return block_of(text + "\n".join(lines)).profile


@pytest.mark.parametrize(
    ("text", "spells"),
    [
        (
            "It is a spellcaster. Cantrips (at will): light, fire bolt 1st level (4 slots): sleep* "
            "2nd level (3 slots): web * It casts these before a fight.",
            ["light", "fire bolt", "sleep", "web"],
        ),
        (
            "It casts one of these: At Will: Light 1/Day Each: Fireball (level 4, or more), Fly",
            ["light", "fireball", "fly"],
        ),
        ("It can innately cast blur, requiring no components.", ["blur"]),
        ("While in a coven, it can cast these: At will: sleep", []),
    ],
)
def test_each_listed_spell_is_a_trait_and_the_list_is_kept(text, spells):
    profile = stalker(f"Spellcasting. {text}", "Actions", attack("Bite"))
    assert [each.name for each in profile.meaning("spells")] == spells
    assert text.replace("*", "")[:30] in " ".join(
        (*profile.unread, *(t.text for t in profile.traits))
    )


@pytest.mark.parametrize(
    ("sentence", "timing"),
    [
        ("It makes two Bite attacks and uses Glare.", "extra"),
        ("It can use its Glare. It then makes two bite attacks.", "extra"),
        ("It makes two Bite attacks or uses Glare.", "standard"),
    ],
)
def test_what_a_multiattack_also_uses_takes_no_turn(sentence, timing):
    glare = "Glare. A creature within 30 feet makes a DC 12 Wisdom saving throw or is frightened."
    profile = stalker("Actions", f"Multiattack. {sentence}", attack("Bite"), glare)
    assert [each.action.timing for each in profile.traits if each.action] == [timing]
    assert "Multiattack" not in [each.name for each in profile.traits]
    assert f"Multiattack, as printed: {sentence}" in profile.unread


@pytest.mark.parametrize(
    ("people", "trait", "class_"),
    [("any race", "Brave", "fighter"), ("any race", "Evasion", "thief"), ("orc", "Brave", None)],
)
def test_a_person_has_a_class_and_its_armor(people, trait, class_):
    lines = (f"{trait}. It is so.", "Actions", attack("Sword"))
    profile = stalker(*lines, head=f"Medium humanoid ({people}), lawful", armor="splint, shield")
    assert (profile.class_, profile.gear) == (class_, ("splint", "shield"))


def test_a_weapon_that_may_be_thrown_is_by_one_who_has_another():
    javelin = attack("Javelin", kind="Melee or Ranged")
    assert [bool(e.range) for e in stalker("Actions", javelin).attacks] == [False]
    assert [bool(e.range) for e in stalker("Actions", javelin, attack("Axe")).attacks] == [
        False,
        True,
    ]


def from_open5e(sample, **keys):
    return block_of(json.dumps(sample | keys)).profile


def test_open5es_saves_and_remarks_are_kept():
    keys = {"subtype": "shapechanger", "armor_desc": "natural armor", "hit_dice": "8d10+24"}
    (kept,) = from_open5e(samples.OPEN5E_V1, wisdom_save=3, dexterity_save=None, **keys).unread
    for words in ("(shapechanger),", "AC 14 (natural armor)", "68 (8d10+24)", "Saves wisdom 3;"):
        assert words in kept


def test_open5es_actions_are_read_in_their_printed_order():
    breath = "Each creature in a 15-foot cone takes 7 (2d6) fire damage."
    actions = [
        {"name": "Ash Breath", "desc": breath, "order_in_statblock": 1},
        {
            "name": "Breath Weapons",
            "desc": "It uses one of the following breath weapons.",
            "order_in_statblock": 0,
            "usage_limits": {"type": "RECHARGE_ON_ROLL", "param": 5},
        },
    ]
    traits = from_open5e(samples.OPEN5E_V2, actions=actions, traits=[]).traits
    assert next(each for each in traits if each.name == "Ash Breath").text.startswith(
        "(Recharge 5)"
    )


def test_open5es_forms_and_legendary_costs_are_kept():
    action = {"name": "Howl", "desc": "It howls.", "action_type": "LEGENDARY_ACTION"}
    action |= {"legendary_action_cost": 2, "limited_to_form": "Wolf Form Only"}
    texts = [each.text for each in from_open5e(samples.OPEN5E_V2, actions=[action]).traits]
    assert "Howl (Wolf Form Only; Costs 2 Actions): It howls." in texts


def test_a_row_of_open5es_database_is_refused_as_it_has_no_actions():
    fields = {"name": "It", "armor_class": 12, "hit_points": 9, "ability_score_strength": 10}
    with pytest.raises(InputError, match="actions in another file"):
        foreign_blocks(json.dumps([{"model": "api_v2.creature", "fields": fields}]))


def test_a_page_of_too_many_results_is_refused():
    with pytest.raises(InputError, match="limited to 10,000"):
        foreign_blocks(json.dumps({"results": [{"armor_class": 9, "hit_points": 1}] * 10_001}))


def test_an_open5e_trait_with_no_name_keeps_its_text():
    traits = from_open5e(samples.OPEN5E_V2, traits=[{"name": "", "desc": "It glows."}]).traits
    assert ("Unnamed", "It glows.") in [(each.name, each.text) for each in traits]
