"""Each ability and drawback in a Semiautomagic fight, with the dice typed in."""

from random import Random

import pytest

from foewright import combat
from foewright.core.combat.fighter import DEAD, DOWN, UP
from foewright.core.combat.members import Member
from foewright.core.content import BUILT_IN
from foewright.engine.conditions import end_conditions
from foewright.rulesets.semiautomagic import RULESET
from foewright.rulesets.semiautomagic.catalogues import EFFECTS
from foewright.rulesets.semiautomagic.combat.encounters import COMBAT
from foewright.rulesets.semiautomagic.combat.exposure import is_played
from foewright.rulesets.semiautomagic.combat.rules import POSSESSED
from tests.combat.samples import encounter, near, odds
from tests.engine.samples import Bout

KNIGHT = {"name": "Knight", "toughness": 11, "will": 7, "attack": 2, "damage": "1d20"}


def monster(*abilities, **more):
    """It has Toughness 9, Will 9 and Target 4, and strikes at +0 for 1d4."""
    return {"creature": {"name": "It", "level": 4, "abilities": abilities, **more}}


def weak(source, effect, *abilities, **more):
    drawback = {"vulnerability": {"source": source, "effects": [effect], **more}}
    return monster(*abilities, drawbacks=[drawback])


def bout(foe, knight=(), **options):
    party = [KNIGHT | dict(knight), KNIGHT | {"name": "Squire"}]
    return Bout("semiautomagic", party, [foe], **{"defences": 0} | options)


def hit(fight, damage, by="Knight"):
    (attack,) = fight.table.actions_of(fight[by])
    fight.use(by, attack, "It", attack=6, damage=damage)
    return fight["It"].wounds, fight["It"].status


STAKE = {"invulnerable": ["piercing", "wood", "heart"]}


@pytest.mark.parametrize(
    ("ability", "weapon", "damage", "result"),
    [
        ("summonable", {}, 2, (0, UP)),
        ("summonable", {}, 3, (1, UP)),
        ("summonable", {}, 9, (1, DOWN)),
        ({"immune": "heat"}, {"type": "Fire"}, 20, (0, UP)),
        ({"invulnerable": "iron"}, {"material": "cold iron"}, 9, (1, DOWN)),
        ({"invulnerable": "cold iron"}, {"material": "iron"}, 9, (1, UP)),
        ({"invulnerable": "cold iron"}, {"material": "iron"}, 8, (0, UP)),
        (STAKE, {"type": "piercing", "material": "wood"}, 9, (1, UP)),
        (STAKE, {"type": "piercing", "material": "wood", "location": "heart"}, 9, (1, DOWN)),
        ({"invulnerable": {"unique": "a king's sword"}}, {"unique": True}, 9, (1, DOWN)),
        ({"invulnerable": "magic"}, {"artifact": True}, 9, (1, UP)),
        ({"tough": 2}, {}, 10, (1, UP)),
        ("large", {}, 3, (0, UP)),
        ("large", {}, 9, (1, UP)),
        ("large", {}, 10, (1, DOWN)),
        ({"ability boost": "end"}, {}, 9, (1, UP)),
        ({"ability boost": "end"}, {}, 10, (1, DOWN)),
    ],
)
def test_what_a_hit_does(ability, weapon, damage, result):
    assert hit(bout(monster(ability), weapon), damage) == result


@pytest.mark.parametrize("drawback", ["small", {"ability drain": "end"}])
@pytest.mark.parametrize(("damage", "result"), [(1, (0, UP)), (2, (1, UP)), (8, (1, DOWN))])
def test_a_drawback_that_takes_1_off_toughness(drawback, damage, result):
    assert hit(bout(monster(drawbacks=[drawback])), damage) == result


def test_a_further_natural_weapon_deals_a_d6_and_a_damage_increase_the_next_die():
    horns = {"additional natural weapon": "horn"}
    for abilities, most in (([horns], 6), ([horns, {"damage increase": {"weapon": "horn"}}], 8)):
        fight = bout(monster(*abilities))
        fight.use("It", "horn", "Knight", attack=6, damage=most)
        assert fight["Knight"].wounds == 1
        with pytest.raises(Exception, match=f"to {most}, not"):
            fight.use("It", "horn", "Knight", attack=6, damage=most + 1)


def test_a_cats_damage_below_zero_can_wound_a_cat():
    cat = monster(scale=-1, drawbacks=["small"])  # Minimum Toughness -1, and 1d4-3
    fight = Bout("semiautomagic", [cat | {"name": "Tom"}], [cat], defences=0)
    fight.use("Tom", "strike", "It", attack=6, damage=-2)
    fight.use("Tom", "strike", "It", attack=6, damage=-1)
    assert (fight["It"].wounds, fight["It"].temporary_hp) == (1, 0)


@pytest.mark.parametrize(("d6", "wounds"), [(3, 1), (4, 0)])
def test_the_dc_to_defend_leaves_scale_out(d6, wounds):
    fight = bout(monster(scale=1), defences=1)
    fight.use("It", "strike", "Knight", attack=6, defense=d6, damage=5)
    assert fight["Knight"].wounds == wounds


@pytest.mark.parametrize(
    ("poison", "damage", "conditions"),
    [
        ("poison", 4, []),
        ("poison", 5, ["poisoned"]),
        ({"poison": {"condition": "stunned", "rounds": 2}}, 5, ["Stunned"]),
    ],
)
def test_poison_needs_a_wound(poison, damage, conditions):
    fight = bout(monster(poison, "damage increase"))
    fight.use("It", "strike", "Knight", attack=6, damage=damage)
    assert fight.conditions("Knight") == conditions


def test_dominate_wears_will_down_and_then_turns_its_victim():
    fight = bout(monster("dominate", skills={"charisma": 2}))  # +1 against Will 7
    fight.use("It", "dominate", "Knight", attack=6)
    assert fight.conditions("Knight") == ["morale penalty"]
    fight.use("It", "dominate", "Knight", attack=6)
    fight.turn("Knight", plays=True, attack=6, damage=20)
    assert (fight["Squire"].status, fight.battle.sides[0].standing) == (DOWN, 0)


def test_dominate_is_a_minor_action_and_ends_when_its_master_falls():
    fight = bout(monster("dominate", skills={"charisma": 8}), targeting="focus")
    fight.turn("It", plays=True, attack=[6, 1])
    assert [each.split()[1] for each in fight.lines if each.startswith("It (")] == [
        "(gaze)",
        "(strike)",
    ]
    victim, other = sorted(("Knight", "Squire"), key=lambda name: fight[name].listed)
    hit(fight, 20, other)
    fight.turn(victim)
    assert fight.conditions(victim) == []


def possessed():
    fight = bout(monster({"possession": 3}))
    fight.use("It", "possess", "Knight", attack=3)
    assert fight.conditions("Knight") == []
    fight.use("It", "possess", "Knight", attack=4)  # a tie succeeds
    return fight


def test_a_possessor_has_its_hosts_toughness_and_outlives_it_stunned():
    fight = possessed()
    assert hit(fight, 4, "Squire") == (0, UP)
    assert hit(fight, 11, "Squire") == (1, UP)
    assert (fight["Knight"].status, fight.conditions("It")) == (DOWN, ["hostless", "Stunned"])
    for _ in range(2):  # the rest of this round, and the next up to the blow's place in it
        fight.turn("Squire")
        fight.turn("It")
        fight.next_round()
    assert fight.conditions("It") == ["hostless"]


@pytest.mark.parametrize(("own", "speed"), [(5, 30), (50, 50)])
def test_a_possessor_has_the_higher_of_the_two_speeds(own, speed):
    fight = bout(monster({"possession": 3}))
    fight["It"].own_speed, fight["Knight"].speed = own, 30
    fight.use("It", "possess", "Knight", attack=4)
    assert fight["It"].speed == speed


def test_an_exorcised_possessor_has_its_own_toughness_again():
    fight = possessed()
    fight.table.step(end_conditions)(fight.battle, fight["Knight"], 0, POSSESSED)
    fight.turn("It")
    assert (hit(fight, 9), fight["Knight"].status) == ((1, DOWN), UP)


def test_a_possessor_has_the_scale_of_a_larger_host():
    horse = monster(scale=1, set={"will": 5}) | {"name": "Horse"}
    fight = Bout("semiautomagic", [horse, KNIGHT], [monster({"possession": 3})], defences=0)
    fight.use("It", "possess", "Horse", attack=6)
    fight.use("It", "strike", "Knight", attack=4, damage=4)  # -1 to hit
    fight.use("It", "strike", "Knight", attack=5, damage=2)  # +3 damage
    assert fight["Knight"].wounds == 1


def test_the_odds_of_possession_are_exact():
    # It succeeds on 4 to 6, and has two tries against a knight who cannot hurt it.
    options = {"max_rounds": 2, "stalemate": "party"}
    found = odds("semiautomagic", [KNIGHT | {"damage": 1}], [monster({"possession": 3})], **options)
    assert found["party_wins"] == near(1 / 4)


@pytest.mark.parametrize(("material", "conditions"), [("cold iron", ["Staggered"]), ("wood", [])])
def test_a_blow_with_a_source_of_pain_staggers(material, conditions):
    fight = bout(weak("iron", "pain"), {"material": material})
    hit(fight, 1)
    assert fight.conditions("It") == conditions


def test_exposure_kills_stuns_and_blinds():
    def exposed(effect):
        return bout(weak("sunlight", effect), exposed=["Sunlight"])["It"]

    assert bout(weak("sunlight", "death"))["It"].status == UP
    assert exposed("death").status == DEAD
    assert (exposed("pain").loses_turn, exposed("blinded").attack_modifier) == (100, -2)
    assert (exposed("deafened").conditions, exposed("deafened").attack_modifier) == (1, 0)


@pytest.mark.parametrize(
    ("foe", "wounds"),
    [
        (weak("salt", "radioactive", "regeneration"), 0),
        (weak("salt", "can't heal", "regeneration"), 1),
        (weak("salt", "ability countered", "regeneration", counters="regeneration"), 1),
    ],
)
def test_exposure_can_stop_regeneration(foe, wounds):
    fight = bout(foe, exposed=["salt"])
    hit(fight, 3)
    fight.turn("It")
    assert fight["It"].wounds == wounds


@pytest.mark.parametrize("ability", [{"invulnerable": "silver"}, {"immune": "cold"}, {"tough": 3}])
def test_exposure_counters_an_ability(ability):
    foe = weak("salt", "ability countered", ability, counters=next(iter(ability)))
    assert hit(bout(foe, {"type": "cold"}), 9)[1] == UP
    assert hit(bout(foe, {"type": "cold"}, exposed=["salt"]), 9)[1] == DOWN


@pytest.mark.parametrize(("score", "wounds"), [("end", 1), ("spi", 0), ("str", 0)])
def test_an_extremely_common_source_drains_a_score_each_round(score, wounds):
    fight = bout(weak("air", "ability drain", score=score))
    statuses = []
    for _ in range(3):
        fight.turn("It")
        fight.next_round()
        statuses.append(fight["It"].status)
        if len(statuses) == 1:
            assert hit(fight, 2)[0] == wounds
    assert statuses == [UP, UP, DOWN]


def test_an_action_of_your_own_calls_for_a_reflex_roll():
    breath = {"name": "breath", "effects": [{"save": "reflex", "damage": "2d6", "tags": ["fire"]}]}
    fight = bout(monster(actions=[breath]), {"defence": 1})
    fight.use("It", "breath", "Knight", save=3, damage=12)
    fight.use("It", "breath", "Squire", save=3, damage=12)
    assert (fight["Knight"].status, fight["Squire"].status) == (UP, DOWN)


def test_speed_and_reach_are_in_its_own_squares():
    fight = bout(monster("fast", {"reach increase": 2}, scale=1))
    # Three moves of 2.5 squares of 2 m, and a reach of two such squares.
    assert (fight["It"].speed, fight["It"].preferred_range) == (49, 13)
    # Three moves of 1.5 squares of 1 m.
    assert bout(monster(drawbacks=["slow"]))["It"].speed == 15


def unmodelled(creature):
    member = Member(COMBAT.numbers_type(), creature)
    return COMBAT.combatant(member, 1, COMBAT.options_type(), BUILT_IN).unmodelled


def test_what_is_only_words_is_not_modelled():
    foe = monster({"poison": {"effect": "It rots."}}, {"Chill": {"cost": 1, "text": "Brr."}})
    (member,) = encounter("semiautomagic", [KNIGHT], [foe]).foes
    assert unmodelled(member.creature) == ("the effect of Poison (strike)", "Chill")


def test_every_effect_is_played_or_too_slow_for_fights():
    assert [e.name for e in BUILT_IN[EFFECTS] if not (is_played(e) or e.not_for_fights)] == []


def test_generated_monsters_are_played_whole():
    recipes = (RULESET.generate(RULESET.options_type(), Random(n), BUILT_IN) for n in range(200))
    assert {unmodelled(RULESET.build(each, BUILT_IN)) for each in recipes} == {()}


def test_a_typical_character():
    (line,) = combat.budget(encounter("semiautomagic", [{"level": 3}])).data["party"]
    assert line["numbers"] == "Toughness 11/5, Target 4, defence +3, attack +3 (1d8+1)"
