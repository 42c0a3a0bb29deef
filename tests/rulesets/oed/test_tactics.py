from foewright.rulesets.oed.generate.tactics import plan_of
from tests.rulesets.oed.samples import npc, rolled


def wizard(*spells, **fields):
    return npc(class_="wizard", level=7, memorized=list(spells), **fields)


def priorities(creature):
    return [(each.use, each.when) for each in plan_of(creature).priorities]


def test_sleep_is_for_a_group_and_magic_missile_for_one_foe():
    caster = wizard("Magic Missile", "Sleep", "Light")
    assert priorities(caster) == [("Sleep", "several enemies"), ("Magic Missile", "always")]
    assert plan_of(caster).text.startswith("Against a group, casts Sleep. After that")


def test_a_wizard_with_only_sleep_casts_it_on_a_lone_foe_too():
    assert priorities(wizard("Sleep")) == [("Sleep", "always")]


def test_the_highest_spells_come_first_wherever_they_are_kept():
    wand = {"name": "wand", "powers": ["Ice Storm"], "charges": 5}
    caster = wizard("Sleep", "Magic Missile", "Fireball", "Hold Person", magic_items=[wand])
    used = [name for name, _ in priorities(caster)]
    assert used == ["wand of Ice Storm", "Fireball", "Hold Person", "Magic Missile"]


def test_a_ward_opens_a_fight_only_for_one_with_no_attack_spell():
    assert priorities(wizard("Shield", "Dispel Magic")) == [("Shield", "first round")]
    assert priorities(wizard("Shield", "Web")) == [("Web", "always")]


def test_a_thief_backstabs_and_drinks_a_potion_when_hurt():
    thief = npc(class_="thief", weapons=["sword"], magic_items=["potion of healing"])
    assert "Backstabs" in plan_of(thief).text
    assert priorities(thief) == [("potion of healing", "self below half")]


def test_a_new_wizards_tactics_are_its_priorities():
    for caster in rolled(20, level=9, **{"class": "wizard"}):
        assert caster.recipe.priorities and not caster.stale_priorities()
        assert all(each.use in caster.recipe.tactics for each in caster.recipe.priorities)


def test_no_spell_that_takes_concentration_comes_before_the_attack_spells():
    assert "Phantasmal Force" not in plan_of(wizard("Phantasmal Force", "Sleep")).text


def test_a_halfling_who_shoots_better_than_it_strikes_is_no_bruiser():
    fighters = rolled(60, level=1, race="halfling", **{"class": "fighter"})
    archers = [f for f in fighters if max(s.bonus for s in f.strikes) > f.strikes[0].bonus + 1]
    assert archers and not any("bruiser" in each.recipe.tags for each in archers)
