import copy
import json
from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest

import foewright
from foewright import formats
from foewright.combat.characters import character_report, save_by_name
from foewright.core.content import BUILT_IN
from foewright.core.dice import Dice
from foewright.core.errors import InputError
from foewright.files.bestiary import EXAMPLES, Bestiary
from foewright.files.characters import change_character, combatant_of
from foewright.files.recipes import creatures_in
from foewright.rulesets.starfinder.reader.exports.formulas import evaluate
from tests.exports import HEPHAISTOS, item, modifier, npc, soldier, weapon


def read(data):
    return foewright.read(json.dumps(data))


def report(data):
    return character_report(read(data).characters[0]).data


def attacks(data):
    return {each["name"]: (each["bonus"], each["damage"]) for each in report(data)["attacks"]}


def feat(*modifiers, **system):
    return item("feat", "Knack", modifiers=list(modifiers), **system)


def test_a_foundry_characters_numbers_are_worked_out():
    assert report(soldier())["stats"] == {
        "level": 5, "hp": 39, "stamina": 45, "rp": 7, "eac": 20, "kac": 22,
        "fort": 6, "ref": 6, "will": 3, "init": 5,
    }  # fmt: skip
    assert attacks(soldier()) == {"Torch rifle": (10, "1d8+5")}


@pytest.mark.parametrize(
    ("extra", "stat", "expected"),
    [
        (feat(*(modifier("initiative", n, kind="insight") for n in (1, 3))), "init", 8),
        (feat(*(modifier("initiative", n, kind="circumstance") for n in (1, 3))), "init", 9),
        (feat(modifier("initiative", 4, enabled=False)), "init", 5),
        (feat(modifier("initiative", 4, modifierType="formula")), "init", 5),
        (feat(modifier("initiative", 4), activation={"type": "action"}), "init", 5),
        (feat(modifier("save", 1, "lowest")), "will", 4),
        (feat(modifier("save", 1, "lowest")), "fort", 6),
        (feat(modifier("ac", 8, "both", "armor")), "eac", 21),
        (feat(modifier("ac", 8, "both", "armor")), "kac", 22),
        (feat(modifier("ability-score", 2, "con")), "stamina", 50),
        (item("upgrade", "Loose", modifiers=[modifier("ac", 1, "both")]), "eac", 20),
        (item("shield", "Disc", equipped=True, proficient=True, bonus={"wielded": 1}), "eac", 21),
    ],
)
def test_modifiers_count_and_stack_as_in_foundry(extra, stat, expected):
    assert report(soldier(extra))["stats"][stat] == expected


def test_weapons_take_their_own_ability_training_and_crystal():
    melee = {"action": "mwak", "equipped": True}
    found = attacks(
        soldier(
            weapon("Pin", "1d4+@abilities.str.mod", kind="basicM", properties={"operative": True},
                   **melee),
            weapon("Pistol", "1d6", kind="smallA"),
            weapon("Solar weapon", "1d6", kind="advancedM", proficient=True, **melee),
            weapon("Dim crystal", "1d4", kind="solarian", **melee),
        )
    )  # fmt: skip
    assert (found["Pin"], found["Pistol"]) == ((10, "1d4+2"), (6, "1d6"))
    assert found["Solar weapon"] == (7, "1d6+1d4")
    assert "Dim crystal" not in found


def test_a_drone_follows_its_chassis():
    chassis = item(
        "chassis", "Crawler", levels=7, eac=10, kac=13, fort="fast", ref="slow", will="slow",
        abilityScores={"str": 14, "dex": 12, "con": "-", "wis": 10},
        abilityIncreaseStats={"first": "str", "second": "dex"},
    )  # fmt: skip
    drone = {"name": "Tick", "type": "drone", "system": {"traits": {}}, "items": [chassis]}
    assert list(report(drone)["stats"].values()) == [7, 70, 0, 0, 18, 21, 5, 4, 2, 2]


def test_a_formula_that_is_not_understood_is_listed():
    (character,) = read(soldier(feat(modifier("initiative", "__import__('os')")))).characters
    assert character.numbers.init == 5
    assert "__import__" in character.unread[0]


def test_a_hephaistos_character_keeps_its_totals_spells_and_serums():
    assert list(report(HEPHAISTOS)["stats"].values()) == [4, 28, 24, 6, 16, 17, 1, 3, 8, 2]
    assert attacks(HEPHAISTOS) == {"Spark pistol": (5, "1d6+2")}
    combatant = combatant_of(read(HEPHAISTOS).characters[0], BUILT_IN)
    assert 16 in {e.dc for a in combatant.actions if "mind thrust" in a.name for e in a.effects}
    assert ("Serum of Healing, Mk 1", 2) in [(r.name, r.most) for r in combatant.resources]


def test_what_a_hephaistos_character_has_stashed_is_not_used_up():
    grenade = HEPHAISTOS["inventory"][0] | {"name": "Spark grenade", "weaponType": "Grenade"}
    grenade["special"] = [{"name": "Explode", "additionalInfo": "10 ft."}]
    stash = [each | {"stashed": True} for each in (*HEPHAISTOS["inventory"], grenade)]
    paste = read(HEPHAISTOS | {"inventory": [*stash, grenade]})
    supplies = {
        each.name: each.most for each in combatant_of(paste.characters[0], BUILT_IN).resources
    }
    assert (supplies.get("Serum of Healing, Mk 1", 0), supplies["Spark grenade"]) == (0, 1)
    assert paste.from_export[0].guesses[0].endswith("stash: Spark pistol.")


def test_a_hephaistos_spell_of_no_class_is_listed():
    (character,) = read(HEPHAISTOS | {"additionalSpells": [{"name": "Daze"}]}).characters
    assert character.unread[0].startswith("Daze: ")


@pytest.mark.parametrize(
    ("data", "limit"),
    [
        (HEPHAISTOS | {"inventory": [{}] * 2_001}, "2,000 items"),
        (HEPHAISTOS | {"classes": [{"spells": [{}] * 2_001}]}, "as many spells"),
        (soldier() | {"items": [{}] * 2_001}, "2,000 items"),
        (soldier(feat(*[{}] * 1_001)), "1,000 modifiers"),
        ([npc(), *[{}] * 10_000], "10,000 creatures"),
    ],
    ids=["inventory", "spells", "items", "modifiers", "entries"],
)
def test_an_export_past_a_limit_is_refused(data, limit):
    with pytest.raises(InputError, match=limit):
        read(data)


def test_an_npc_has_its_stored_numbers():
    loot = weapon("Knife, survival", "1d4", "mwak", attackBonus=0, ability="str")
    (hound,) = read(npc(loot)).creatures
    keys = ("hp", "eac", "kac", "fort", "ref", "will", "init", "perception", "stealth", "rp")
    assert [hound[key] for key in keys] == [41, 15, 17, 6, 4, 1, 2, 9, 12, 0]
    for phrase in ("bite +12 (1d6+7 P plus grab)", "5/good or silver", "cold", "survival knife"):
        assert phrase in " ".join(str(hound).split())


def test_an_inline_roll_is_read_as_its_label_or_else_its_dice():
    text = "<p>It waits [[/r 1d4]]{1d4 hours} to deal [[/r 2d6]] damage.</p>"
    (hound,) = read(npc(item("feat", "Lurk (Ex)", description={"value": text}))).creatures
    assert "It waits 1d4 hours to deal 2d6 damage." in str(hound)


def test_an_npc_keeps_details_that_foundry_stores_apart():
    critical = {"effect": "Bleed", "parts": [{"formula": "1d4"}]}
    claw = weapon("Claw", "1d6", "mwak", attackBonus=12, critical=critical)
    others = item("feat", "Regeneration 5 - acid"), item("spell", "Invisibility, Greater*", level=4)
    (hound,) = read(npc(claw, *others)).creatures
    assert "critical bleed 1d4" in " ".join(str(hound).split())
    assert (hound.defenses.regeneration, hound.defenses.regeneration_stopped_by) == (5, ("acid",))
    assert hound.spells[0].entry.name == "greater invisibility"


@pytest.mark.parametrize(("cr", "hp", "rating"), [(0, 6, "1/3"), (1, 13, "1/2"), (1, 17, "1")])
def test_a_rounded_cr_is_told_by_its_hp(cr, hp, rating):
    assert read(npc(cr=cr, hp=hp)).creatures[0].rating == rating


@pytest.mark.parametrize("path", sorted((EXAMPLES / "starfinder").glob("*.yaml")))
def test_our_export_reads_back_whole_and_follows_a_change(path):
    (creature,) = creatures_in(path.read_text("utf-8"))
    actor = json.loads(formats.render([creature], "foundry").data)
    assert read(actor).creatures[0].recipe == creature.recipe
    actor["system"]["attributes"]["hp"]["max"] += 7
    changed = read(actor).creatures[0]
    assert (changed["hp"], changed["kac"]) == (creature["hp"] + 7, creature["kac"])


def test_one_bad_entry_does_not_lose_the_rest():
    paste = read([soldier(), {"name": "Hull", "type": "starship", "system": {"a": 1}}, npc()])
    assert [each.made.name for each in paste.from_export] == ["Vash", "Duct Hound"]
    assert "starship" in str(paste.problems[0])


def test_json_that_is_cut_short_says_so():
    with pytest.raises(InputError, match="cut short"):
        foewright.read(json.dumps(soldier())[:-9])


def test_importing_again_updates_and_keeps_what_the_gm_added(tmp_path):
    home = Bestiary(tmp_path)
    save_by_name(read(soldier()).characters, home)
    change_character("vash", home, lambda each: replace(each, player="Kim"))
    (saved,) = save_by_name(read(soldier(levels=6)).characters, home)
    assert (saved.id, saved.character.player, saved.character.numbers.hp) == ("vash", "Kim", 46)
    assert len(home.shelf("characters").history("vash")) == 3


@pytest.mark.parametrize(
    ("formula", "dice"),
    [
        ("(floor(@a / 2))d6 + @a[fire]", "3d6+7"),
        ("(1 - min(1, @a))d4 + 2d8", "2d8"),
        ("lookupRange(@a, 1, 5, 2, 9, 3)d(ternary(gte(@a, 7), 10, 4))", "2d10"),
        ("+2 - -3 * (1 + 1)", "8"),
        ("@a-1", "6"),
    ],
)
def test_formulas(formula, dice):
    assert evaluate(formula, {"a": 7}.get) == Dice.parse(dice)


def test_any_formula_gives_dice_or_a_message():
    words = [*"()+-*/%,d0179 .[]٣", "@a", "@b", "floor(", "min(", "lookupRange(", "999999999"]
    rng, read_count = Random(1), 0
    hard = ["(" * 400, "-" * 999, "9" * 900, "1d6" + "*999999" * 99, "99999d99999", "1" * 1001]
    for text in [*hard, *("".join(rng.choices(words, k=rng.randint(1, 9))) for _ in range(8000))]:
        with suppress(InputError):
            read_count += isinstance(evaluate(text, {"a": 7}.get), Dice)
    assert read_count > 50


def spoiled(data, rng):
    data = copy.deepcopy(data)
    for _ in range(3):
        holder = data
        while True:
            key = rng.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
            if not (isinstance(holder[key], dict | list) and holder[key] and rng.random() < 0.85):
                break
            holder = holder[key]
        holder[key] = rng.choice([None, "", "x\x1b", -3, 1e300, 10**8, [], [[]], {"a": 1}, True])
    return data


@pytest.mark.parametrize("data", [soldier(), npc(), HEPHAISTOS])
def test_any_value_anywhere_gives_a_result_or_a_message(data):
    rng, read_count = Random(2), 0
    for _ in range(60):
        with suppress(InputError):
            read_count += len(read(spoiled(data, rng)).from_export)
    assert read_count > 5


def test_endless_formula_work_is_refused():
    long = modifier("all-attacks", "+1" * 450)
    rifles = (weapon(f"Rifle {n}", "1d6") for n in range(40))
    with pytest.raises(InputError, match="limited to 200,000"):
        read(soldier(feat(*[long] * 40), *rifles))


def test_json_in_a_code_fence_is_read():
    assert foewright.read(f"```json\n{json.dumps(soldier())}\n```\n").characters[0].name == "Vash"
