import pytest

from foewright.core.errors import InputError
from foewright.core.plaintext import plain_text
from tests.rulesets.oed.samples import assert_odds, npc, rolled, run, warnings


def folk(roll=4, **fields):
    return npc(class_=None, level=0, hit_rolls=[roll], **fields)


def advanced(creature, seed=1, **inputs):
    return run("advance", seed, npc=creature, **inputs).creatures[0]


@pytest.mark.parametrize(
    ("deed", "roll", "class_", "hp"),
    [
        ("combat", 5, "fighter", 6),
        ("larceny", 5, "thief", 5),
        ("read magic", 5, "wizard", 4),
        ("combat", 1, "fighter", 3),
        ("read magic", 3, "wizard", 3),
    ],
)
def test_graduation(deed, roll, class_, hp):
    graduate = advanced(folk(roll), xp=1000, deed=deed)
    assert (graduate.levels, graduate["hp"], graduate["xp"]) == ({class_: 1}, hp, 0)
    assert ("Read Magic" in graduate.recipe.spellbook) == (class_ == "wizard")


def test_graduation_takes_both_the_xp_and_a_deed():
    assert advanced(folk(), xp=999, deed="combat")["level"] == 0
    waiting = advanced(folk(), xp=1200)
    assert (waiting["level"], waiting["xp"]) == (0, 200)
    assert advanced(waiting, deed="combat")["level"] == 1


def test_an_elf_graduates_into_two_classes():
    elf = advanced(folk(race="elf"), xp=1000, deed="read magic", **{"class": "thief"})
    assert (elf.levels, elf["hp"]) == ({"wizard": 1, "thief": 1}, 4)


def test_later_levels_keep_low_rolls():
    veteran = advanced(npc(hit_rolls=[8]), xp=8000, hit_rolls="1,2,3", feat_rolls=9)
    assert (veteran["level"], veteran.recipe.feats[0].name) == (4, "Toughness")
    assert veteran["hp"] == 8 + 1 + 2 + 3 + 8
    rolls = [advanced(npc(), seed, xp=2000).recipe.hit_rolls[1] for seed in range(300)]
    assert_odds(rolls, dict.fromkeys(range(1, 9), 1))


def test_advancing_does_not_use_surplus_rolls():
    kept = npc(hit_rolls=[4, 8], magic_items=[{"name": "sword", "hits": [1, 2]}])
    after = advanced(kept, xp=2000, hit_rolls=1)
    assert (after["hp"], after.kit.arms()) == (5, ["sword +1"])


def test_racial_limits_hold():
    dwarf = advanced(npc(race="dwarf"), xp=1_000_000)
    assert (dwarf["level"], dwarf["xp"]) == (6, 1_000_000)


def test_xp_goes_to_one_of_two_classes():
    elf = npc(race="elf", level=2, second_class="wizard")
    assert advanced(elf, xp=2500, **{"class": "wizard"}).levels["fighter"] == 2
    after = advanced(elf, xp=5000, **{"class": "wizard"})
    assert list(after.levels.items()) == [("wizard", 3), ("fighter", 2)]
    assert (after["xp"], after["second_xp"]) == (5000, 2000)


def test_xp_for_the_lower_class_leaves_the_higher_first():
    elf = npc(race="elf", level=4, second_class="wizard")
    after = advanced(elf, xp=2500, **{"class": "wizard"})
    assert list(after.levels.items()) == [("fighter", 4), ("wizard", 2)]
    assert not after.recipe.feats


def test_the_new_recipe_is_in_the_data_and_not_on_the_sheet():
    report = run("advance", npc=folk(race="elf"), xp=4000, deed="larceny")
    assert report.data["recipe"]["class"] == "thief"
    assert "ruleset:" not in plain_text(report.sheet)


def test_generated_npcs_advance_within_the_rules():
    for each in rolled(40, level=0):
        assert not warnings(advanced(each, xp=50_000, deed="larceny"))
    for each in rolled(40, level=3):
        assert not warnings(advanced(each, xp=2_000_000))


@pytest.mark.parametrize(
    ("creature", "inputs", "field"),
    [
        (folk(race="dwarf"), {"xp": 1000, "deed": "read magic"}, "deed"),
        (folk(), {"xp": 1000, "deed": "combat", "class": "thief"}, "class"),
        (npc(), {"deed": "combat"}, "deed"),
        (npc(), {"class": "thief"}, "class"),
        (npc(class_="wizard"), {"xp": 2500, "hit_rolls": 5}, "hit_rolls"),
        (npc(), {"xp": 1, "hit_rolls": 5}, "hit_rolls"),
    ],
)
def test_bad_input_names_its_field(creature, inputs, field):
    with pytest.raises(InputError) as error:
        advanced(creature, **inputs)
    assert error.value.problems[0].path == (field,)
