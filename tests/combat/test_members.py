"""What a member of an encounter is taken to be."""

from random import Random

import pytest

import foewright
from foewright import combat, rulesets
from foewright.combat.lookup import find_without_bestiary
from foewright.combat.members import MemberOf
from foewright.core.errors import InputError
from foewright.core.plaintext import plain_text
from foewright.core.shapes import Validation
from foewright.files.recipes import creature_from
from foewright.rulesets.starfinder.combat.numbers import StarfinderNumbers
from tests.combat.samples import GAMES, encounter, ordinary

DRONE = {"name": "Drone", "cr": 2, "type": "construct", "count": 3}
MAUD = {"name": "Maud", "class": "fighter", "level": 2, "armor": "chain", "weapons": "sword"}


@pytest.mark.parametrize("side", ["party", "foes"])
@pytest.mark.parametrize(
    ("game", "member", "is_creature"),
    [
        ("starfinder", DRONE, True),
        ("starfinder", {"name": "Pet", "cr": 1, "attacks": ["bite"]}, True),
        ("starfinder", {"name": "Mim", "cr": 5, "class": "mystic", "array": "spellcaster"}, True),
        ("starfinder", {"creature": {"name": "Drone", "cr": 2}}, True),
        ("starfinder", {"ruleset": "starfinder", "name": "Drone", "cr": 2}, True),
        ("starfinder", {"name": "Drone", "cr": 2}, False),
        ("starfinder", {"class": "soldier", "level": 5}, False),
        ("starfinder", {"name": "Drone", "cr": 2, "type": "fire", "attack": 8}, False),
        ("oed", MAUD, True),
        ("oed", {"class": "thief", "level": 3}, False),
        ("oed", {"name": "Orc", "level": 1, "ac": 6}, False),
        ("unbound", {"name": "Wolf", "level": 1, "type": "beast"}, True),
        ("unbound", {"name": "Goblin", "level": 1, "size": "small"}, False),
        ("semiautomagic", {"name": "Wight", "level": 2, "abilities": ["regeneration"]}, True),
        ("adnd2e", {"name": "Brute", "hit_dice": 6, "ac": 4}, True),
        ("adnd2e", {"name": "Brute", "ac": 4, "hp": 20}, False),
    ],
)
def test_a_member_is_the_same_thing_on_either_side_and_once_saved(game, member, is_creature, side):
    loaded = combat.load_encounter({"ruleset": game, side: [member]})
    again = combat.load_encounter(loaded.data())
    for each in (loaded, again):
        assert (getattr(each, side)[0].creature is not None) == is_creature


@pytest.mark.parametrize("game", GAMES)
def test_a_foe_with_only_a_name_and_a_level_has_a_budget_but_cannot_fight(game):
    rating = "cr" if game == "starfinder" else "level"
    fight = encounter(game, ordinary(game).party, [{"name": "Ogre", rating: 3}])
    (foe,) = combat.budget(fight).data["foes"]
    assert (foe["rating"], foe["given_as"], foe["numbers"]) == ("3", "numbers", "")
    with pytest.raises(InputError, match=r"foes.1: Ogre needs .* to fight; or, to build it"):
        combat.simulate(fight)


def test_notes_do_not_make_a_creature_of_a_name_and_a_level():
    with pytest.raises(InputError, match="'description' belongs to a recipe"):
        encounter("oed", [{"level": 1}], [{"name": "Ogre", "level": 4, "description": "Big"}])


@pytest.mark.parametrize("side", ["party", "foes"])
@pytest.mark.parametrize("more", [{"race": "human"}, {"gear": ["rope"]}, {"alignment": "CG"}])
def test_a_starfinder_character_never_becomes_an_npc(side, more):
    mim = {"name": "Mim", "class": "technomancer", "level": 5, **more}
    with pytest.raises(InputError, match=f"{side}.1.{next(iter(more))}: .* belongs to a recipe"):
        combat.load_encounter({"ruleset": "starfinder", side: [mim]})


class CasterNumbers(StarfinderNumbers):
    spells: tuple[str, ...] = ()


@pytest.mark.parametrize("in_party", [True, False])
@pytest.mark.parametrize(
    ("member", "is_creature"),
    [({"class": "technomancer", "level": 5}, False), ({"cr": 5}, True)],
)
def test_spells_go_with_a_character_or_with_a_recipe(in_party, member, is_creature):
    shape = MemberOf(rulesets.ruleset("starfinder"), CasterNumbers, in_party=in_party)
    validation = Validation(find_creature=find_without_bestiary)
    loaded = validation.value(shape, {"name": "Mim", "spells": ["magic missile"], **member}, ())
    assert validation.problems == []
    assert (loaded.creature is not None) == is_creature


@pytest.mark.parametrize("hireling", ["maud", "Maud", {"creature": "MAUD", "name": "Ma"}, MAUD])
def test_the_partys_own_hireling_is_not_suggested(hireling):
    bestiary = foewright.Bestiary()
    bestiary.save(creature_from({"ruleset": "oed", **MAUD}))
    party = [{"class": "fighter", "level": 3, "count": 3}, hireling]
    start = combat.load_encounter({"ruleset": "oed", "party": party}, bestiary)
    with pytest.raises(InputError, match="no oed creature fits"):
        combat.suggest(start, rng=Random(1), bestiary=bestiary, source="bestiary")


def test_a_foe_given_by_numbers_has_a_stat_block():
    bandit = {"name": "Bandit", "level": 1, "ac": 6, "hp": "1d6", "attack": 1, "damage": "1d6"}
    foes = [bandit, {"class": "thief", "level": 2}, {"name": "Ogre", "level": 4}]
    _, *blocks = combat.evening_sheets(encounter("oed", [{"level": 1}], foes), Random(1))
    assert [block.title for block in blocks] == ["Bandit", "Thief"]
    assert "AC 6; HP 1d6; Attack +1; Damage 1d6" in plain_text(blocks[0])
    assert "AC 6" in plain_text(blocks[1])


def test_a_foe_to_balance_is_picked_by_position_when_names_repeat():
    guard = {"name": "Guard", "level": 1, "ac": 6, "hp": 4, "attack": 1, "damage": "1d6"}
    fight = encounter("oed", [{"class": "fighter", "level": 3, "count": 4}], [guard, guard])
    first, second = combat.balance(fight, foe="2", fights=200, seed=1).data["encounter"]["foes"]
    assert "count" not in first and second["count"] > 1
    with pytest.raises(InputError, match="2 foes are called 'guard'; give its position, 1 or 2"):
        combat.balance(fight, foe="guard")
    with pytest.raises(InputError, match="no foe at position '3'"):
        combat.balance(fight, foe="3")


@pytest.mark.parametrize("game", ["oed", "adnd2e"])
def test_lone_hit_dice_are_a_level_and_build_no_creature(game):
    fight = encounter(game, ordinary(game).party, [{"name": "Ogre", "hit_dice": 3, "count": 2}])
    (foe,) = combat.budget(fight).data["foes"]
    assert (foe["rating"], foe["given_as"], foe["count"]) == ("3", "numbers", 2)
    with pytest.raises(InputError, match="'hit_dice' belongs to a recipe"):
        encounter(game, ordinary(game).party, [{"name": "Ogre", "hit_dice": "4+1"}])


def foes_of(*typed):
    fight = combat.load_encounter({"ruleset": "oed", "foes": list(typed)}, foewright.Bestiary())
    return [(each.name, each.count) for each in fight.foes]


@pytest.mark.parametrize("typed", ["4 wolves", "4 Wolf", "4x wolf", "4 × wolf", "Wolf x4"])
def test_a_name_may_be_typed_with_its_count(typed):
    assert foes_of(typed, "2 HARPIES", "12 orcs") == [("Wolf", 4), ("Harpy", 2), ("Orc", 12)]


def test_a_name_that_starts_with_a_number_is_still_a_name():
    foewright.Bestiary().save(foewright.build("{ruleset: oed, name: 3 Wolves, hit_dice: 2}"))
    assert foes_of("3 Wolves") == [("3 Wolves", 1)]


@pytest.mark.parametrize(("typed", "cause"), [("4 wolfes x", "4 wolfes x"), ("0 wolves", "count")])
def test_a_count_that_cannot_be_used_is_refused(typed, cause):
    with pytest.raises(InputError, match=cause):
        foes_of(typed)


def test_a_member_who_can_do_nothing_is_named_beside_the_odds():
    witch = {"creature": {"name": "Sallow", "class": "wizard", "level": 5}}
    fight = {"ruleset": "oed", "party": [{"class": "fighter", "level": 3}], "foes": [witch]}
    report = combat.simulate(combat.load_encounter(fight), fights=100, seed=1)
    assert report.data["caveat"].startswith("Sallow has no attack")


@pytest.mark.parametrize("game", rulesets.IDS)
@pytest.mark.parametrize("key", ["size", "number"])
def test_another_word_for_count_is_pointed_to_it(game, key):
    with pytest.raises(InputError, match=f"party.1.{key}: for several of them, write 'count: 4'$"):
        combat.load_encounter({"ruleset": game, "party": {"level": 4, key: 4}})


def test_a_recipes_own_size_is_not_taken_for_a_count():
    foe = {"name": "Hulk", "level": 4, "size": 2}
    (member,) = combat.load_encounter({"ruleset": "semiautomagic", "foes": [foe]}).foes
    assert (member.count, member.creature.recipe.scale) == (1, 2)


def test_balancing_and_suggesting_say_what_took_no_part():
    witch = {"creature": {"name": "Sallow", "class": "wizard", "level": 5}}
    hexer = {"name": "Hexer", "level": 1, "ac": 6, "hp": 4, "attack": 1, "damage": "1d6"}
    hexer["actions"] = [{"name": "evil eye", "note": "The GM decides."}]
    fight = encounter("oed", [{"class": "fighter", "level": 3}, witch], [hexer])
    balanced = plain_text(combat.balance(fight, fights=100, seed=1).sheet).split("PARTY WINS")[0]
    for said in (" ".join(balanced.split()), combat.suggest(fight, "50%", rng=Random(1)).note):
        assert "Sallow has no attack" in said
        assert "Left out, and could change this: evil eye" in said


@pytest.mark.parametrize("game", ["unbound", "semiautomagic"])
def test_a_class_in_a_game_that_has_none_is_explained(game):
    with pytest.raises(InputError, match="typical characters have no class"):
        combat.load_encounter({"ruleset": game, "party": [{"class": "mage", "level": 4}]})


def test_a_counted_name_builds_its_creature_once():
    found = []

    def find(name, game):
        creature = find_without_bestiary(name, game)
        found.append(creature.name)
        return creature

    (wolves,) = combat.load_encounter(
        {"ruleset": "oed", "foes": "4 wolves"}, find_creature=find
    ).foes
    assert (wolves.count, found) == (4, [wolves.name])


def test_odds_print_the_assumptions_of_this_fight_and_count_the_usual_ones():
    fight = encounter("oed", [{"class": "fighter", "level": 3}], ["2 wolves"])
    fight = fight.with_options({"max_rounds": 7, "surprise": "off"})
    short, full = (combat.simulate(fight, 10, seed=1, read=read) for read in (False, True))
    *shown, rest = (block.text for block in short.sheet.sections[-1].blocks)
    starts = ["Numbers that", "There are no", "Each attack", "After round 7", "The foes check"]
    assert len(shown) == 6 and all(map(str.startswith, shown, [*starts, "Switched off: surprise"]))
    assert rest.startswith(f"{len(short.data['assumptions']) - 6} more")
    assert [block.text for block in full.sheet.sections[-1].blocks] == full.data["assumptions"]
