"""Steps 1-5. At CR 5 a combatant has EAC 17, KAC 19, saves +7/+7/+4, 70 HP and attacks +14/+11."""

import pytest

from foewright.core.errors import InputError
from foewright.rulesets.starfinder.catalogues.classes import CLASSES, SPECIALTIES
from foewright.rulesets.starfinder.catalogues.grafts import RACES, TEMPLATES
from foewright.rulesets.starfinder.tables.terms import CRS
from tests.rulesets.starfinder.samples import line, make, notes, numbers, warnings

SAVES = "fort ref will"


@pytest.mark.parametrize(
    ("type_", "saves", "attack", "con_int"),
    [
        ("aberration", (7, 7, 6), 14, (2, 0)),
        ("animal", (9, 9, 4), 14, (2, -4)),
        ("construct", (5, 5, 2), 15, (None, 0)),
        ("dragon", (9, 9, 6), 15, (2, 0)),
        ("fey", (9, 9, 4), 13, (2, 0)),
        ("humanoid", (7, 7, 6), 14, (2, 0)),
        ("magical beast", (9, 9, 4), 15, (2, 0)),
        ("monstrous humanoid", (7, 9, 6), 15, (2, 0)),
        ("ooze", (9, 5, 2), 14, (2, None)),
        ("outsider", (7, 7, 6), 15, (2, 0)),
        ("plant", (9, 7, 4), 14, (2, 0)),
        ("undead", (7, 7, 6), 14, (None, 0)),
        ("vermin", (9, 7, 4), 14, (2, None)),
    ],
)
def test_type(type_, saves, attack, con_int):
    creature = make(type=type_)
    assert (numbers(creature, SAVES), creature.attacks[0].bonus) == (saves, attack)
    assert numbers(creature, "con int") == con_int
    assert numbers(make(type=type_, adjustments="none"), SAVES) == (7, 7, 4)


def test_borrowing_and_swapping():
    creature = make(borrow={"hp": "expert"}, swap_saves=["fort", "will"])
    assert numbers(creature, "hp fort ref will") == (65, 4, 7, 9)


def test_an_ability_that_is_a_dash_gets_no_top_modifier():
    assert line(make(type="undead"), "Str") == "+5; Dex +3; Con —; Int +0; Wis +2; Cha +0"


def test_what_depends_on_an_overridden_number_follows_it():
    creature = make(set={"str": 1}, adjust={"dex": 2})
    assert (creature["init"], creature.attacks[0].damage) == (5, "1d6+6")


def test_the_choice_of_save_is_noted_when_it_is_not_made():
    assert "went to Will" in notes(make(race="human"))[0]
    chosen = make(race="human", save_bonus="Reflex")
    assert (numbers(chosen, SAVES), notes(chosen)) == ((7, 9, 4), [])


def test_class_or_type_adjustments_never_both():
    keys = {"type": "dragon", "class_": "soldier"}
    by_class = make(**keys)
    assert numbers(by_class, SAVES) == (7, 5, 6)
    assert [(s.label, s.applied) for s in by_class.stats["fort"].steps][1] == ("Dragon type", False)
    assert numbers(make(**keys, adjustments="type"), SAVES) == (9, 9, 6)


@pytest.mark.parametrize(
    ("class_", "saves", "best"),
    [
        ("envoy", (4, 6, 8), "cha"),
        ("mechanic", (6, 6, 6), "int"),
        ("mystic", (4, 4, 8), "wis"),
        ("operative", (4, 7, 8), "dex"),
        ("solarian", (7, 5, 6), "str"),
        ("soldier", (7, 5, 6), "str"),
        ("technomancer", (4, 4, 8), "int"),
        ("witchwarper", (4, 6, 6), "cha"),
    ],
)
def test_class(class_, saves, best):
    creature = make(class_=class_)
    assert (numbers(creature, SAVES), creature[best]) == (saves, 5)
    assert creature.species == f"Human {class_}"


def test_every_class_is_complete_at_every_cr():
    choices = [{"class_": each.name} for each in CLASSES.built_in]
    choices += [{"class_": s.class_, "specialty": s.name} for s in SPECIALTIES.built_in]
    for position, keys in enumerate(choices):
        for cr in CRS if "specialty" not in keys else CRS[position % 5 :: 5]:
            creature = make(cr, **keys)
            assert warnings(creature) == [], (cr, keys)
            assert creature.armor and {s.kind for s in creature.strikes} == {"melee", "ranged"}
            for budget in creature.budgets:
                assert budget.used == budget.allowed or budget.field not in ("picks", "spells")


def test_operative():
    creature = make(9, class_="operative", specialty="spy")
    assert numbers(creature, "init speed bluff disguise") == (6 + 3, 50, 23, 23)
    assert "trick attack +5d8, triple attack" in line(creature, "Offensive Abilities")
    assert make(9, class_="operative", adjustments="none")["init"] == 6


def test_soldier_styles_and_boosts():
    creature = make(13, class_="soldier", style=["guard", "blitz"], picks=["armored advantage"])
    assert numbers(creature, "kac dr init speed") == (30, 3, 6 + 4, 40)
    assert creature.feature("charge attack") and not creature.feature("keep fighting")
    assert make(class_="soldier", focus="ranged")["dex"] == 5


def test_solarian_manifestations():
    assert line(make(10, class_="solarian"), "Melee") == "solar weapon +22 (2d10+18 S)"
    armored = make(10, class_="solarian", specialty="solar armor")
    assert numbers(armored, "eac kac fire_resistance") == (24, 26, 10)


def test_picks_are_checked():
    found = warnings(make(2, class_="operative", picks=["stalwart", "nightvision", "flare"]))
    assert [each.split(".")[0] for each in found] == [
        "'stalwart' needs CR 6",
        "The operative class does not pick 'flare'",
        "It has 2 exploits, and its class gives 1 at this CR",
    ]
    with pytest.raises(InputError, match="needs 'class: mystic'"):
        make(class_="soldier", specialty="healer")


def test_a_race_gets_more_than_its_relatives():
    ysoki, relative = (make(type="humanoid", subtypes="ysoki", race=r) for r in (None, "none"))
    assert numbers(ysoki, "engineering stealth survival") == (16, 16, 11)
    assert line(ysoki, "Other Abilities") == "cheek pouches, moxie"
    assert relative.feature("darkvision") and not relative.feature("moxie")


def test_drow_have_darkvision_in_place_of_low_light_vision():
    drow = make(race="drow")
    assert line(drow, "Init") == "+3; Senses darkvision 60 ft.; Perception +16"
    assert "At will—dancing lights, detect magic" in str(drow)
    assert drow.subtypes == make(type="humanoid", subtypes="drow").subtypes == ("elf",)


def test_a_human_gets_one_more_ability_and_good_skill():
    allowed = {each.field: each.allowed for each in make(race="human").budgets}
    assert (allowed["abilities"], allowed["good_skills"]) == (3, 3)


def test_every_race_builds_without_a_warning():
    assert [r.name for r in RACES.built_in if warnings(make(race=r.name))] == []


def test_an_unknown_subtype_is_a_label():
    assert notes(make(subtypes="aquatik")) == ["'aquatik' is only a label. Did you mean 'aquatic'?"]
    assert make(subtypes="starspawn").findings == ()


def test_traits_can_be_changed_or_left_out():
    creature = make(abilities=[{"darkvision": 120}], subtypes="aquatic", without="swim")
    assert "darkvision 120 ft.;" in line(creature, "Init") and line(creature, "Speed") == "30 ft."
    assert "Did you mean 'darkvision'" in warnings(make(without="darkvison"))[0]


def test_a_swarm():
    small, large = (make(cr, type="vermin", subtypes="swarm") for cr in (2, 9))
    assert line(small, "Melee") == "swarm attack (1d4+6 P)"
    assert line(large, "Melee") == "swarm attack (1d10+15 P)"
    assert line(small, "Space") == "10 ft.; Reach 0 ft."


@pytest.mark.parametrize(
    ("keys", "advice"),
    [
        ({"type": "construct"}, "magical or technological"),
        ({"type": "humanoid"}, "race's subtype"),
        ({"type": "animal", "modifiers": {"int": 1}}, "-4 or -5"),
        ({"class_": "mystic", "array": "expert"}, "spellcaster array"),
        ({"cr": 2, "templates": "two-headed"}, "CR 3 or higher"),
        ({"type": "fey", "templates": "red dragon"}, "the dragon type"),
        ({"adjust": {"kac": 5}}, "KAC 24 is 5 above"),
        ({"set": {"hp": 200}}, "HP 200 is 130 above"),
    ],
)
def test_what_the_rules_discourage_builds_with_a_warning(keys, advice):
    (found,) = warnings(make(**keys))
    assert advice in found


def test_every_template_builds_without_a_warning():
    simple, dragons, elementals, undead, symbiends, drones = 16, 5, 4, 13, 3, 3
    published = simple + dragons + elementals + undead + symbiends + drones
    assert len(TEMPLATES.built_in) == published + len(["summoned", "shadow creature"])
    for template in TEMPLATES.built_in:
        for cr in (template.min_cr, 12, 25):
            assert warnings(make(cr, templates=template.name)) == [], template.name


def test_planar_templates():
    assert line(make(14, templates="celestial"), "DR") == "4/evil"
    assert line(make(3, templates="astral"), "DR") == "1/—"
    tough = make(14, templates="fiendish", abilities=["damage reduction"])
    assert (line(tough, "DR"), tough.alignment) == ("10/—; Resistances fire 9", "NE")


def test_templates_change_the_body():
    def animal(template, **keys):
        return make(type="animal", templates=template, **keys)

    assert line(animal("giant", size="large"), "Space") == "15 ft.; Reach 10 ft."
    assert line(animal("miniature", size="small"), "Space") == "2-1/2 ft.; Reach 0 ft."
    assert line(animal("fiery"), "Melee") == "bite +14 (1d6+10 P & F)"
    assert line(animal("aqueous", attacks="claw"), "Melee") == "claw +14 (1d6+10 P)"
    assert animal("aerial", speeds={"swim": 80})["fly"] == 80
    assert line(animal("two-headed"), "Multiattack") == "2 bites +11 (1d6+10 P)"
    assert animal("cybernetic").strikes[1].weapon.category == "longarm"


def test_a_dragon_grows_with_its_cr():
    young, old = (make(cr, templates="blue dragon") for cr in (5, 15))
    assert "50-ft. line, 6d8 E, Reflex DC 13 half" in str(young)
    assert (young.defenses.dr, young.defenses.sr, line(young, "Aura")) == (0, 0, None)
    assert (old.defenses.dr, old.defenses.sr) == (15, 26)
    assert line(old, "Aura") == "frightful presence (210 ft., DC 21)"
    assert "100-ft. cone, 16d8 E" in str(
        make(15, templates="blue dragon", abilities=[{"breath weapon": {"shape": "cone"}}])
    )
