"""What universal rules, traits, feats and signature abilities do in a fight."""

from dataclasses import replace

import pytest

import foewright
from foewright.core.content import BUILT_IN
from foewright.core.errors import InputError
from foewright.core.shapes import Pick, dump
from foewright.engine import turns
from foewright.rulesets.starfinder import RULESET
from foewright.rulesets.starfinder.catalogues.abilities import ABILITIES, Ability
from foewright.rulesets.starfinder.catalogues.bodies import SIGNATURES
from foewright.rulesets.starfinder.combat.actions import repertoire_of
from tests.rulesets.starfinder.combat.samples import alien, bout, hero, lost
from tests.rulesets.starfinder.samples import make, warnings


def signature(name):
    """A foe that has it as the generator writes it into a recipe."""
    entry = SIGNATURES.built_in[name]
    attack = entry.follows[0] if entry.follows else "bite"
    given = {"text": entry.text.replace("{attack}", attack), "save": entry.save, "line": entry.line}
    given |= {"dice": "1d8", "damage": "fire"} if entry.deals else {}
    attacks = [{"name": attack, "damage": 1, "plus": name if entry.follows else ""}]
    return alien({name: {key: value for key, value in given.items() if value}}, attacks=attacks)


def named(creature):
    return {each.name: each for each in creature.all_actions()}


@pytest.mark.parametrize(
    ("d20", "conditions"), [(8, []), (9, ["grappled"]), (18, ["grappled", "pinned"])]
)
def test_grab_holds_at_kac_plus_4_and_pins_at_plus_13(d20, conditions):
    fight = bout(hero(), alien("grab"))
    fight.use("Alien", "bite", "Hero", attack=d20)
    assert fight.conditions("Hero") == conditions


def test_a_swallowed_victim_is_digested_until_a_quarter_of_the_hit_points_are_cut():
    fight = bout(hero(type="fire"), alien({"swallow whole": {"dice": "1d8"}}, size="Large"))
    fight.use("Alien", "bite", "Hero", attack=9, damage=1)
    fight.use("Alien", "swallow whole", "Hero", attack=7, damage=2)  # grappled is -2 AC
    fight.turn("Hero", damage=8)
    assert lost(fight) == 1 + 2 + 8
    fight.use("Hero", "attack", "Alien", attack=19, damage=12)
    fight.next_round()
    fight.turn("Hero")
    assert "swallowed" not in fight.conditions("Hero")


@pytest.mark.parametrize(
    ("ability", "size", "save", "harm", "conditions"),
    [
        ("breath weapon", "Medium", 12, 8, []),
        ("breath weapon", "Medium", 13, 4, []),
        ("trample", "Large", 13, 4, []),
        ("trample", "Medium", 2, 0, []),
        ("crush", "Gargantuan", 2, 8, ["prone", "pinned"]),
        ("crush", "Gargantuan", 20, 4, []),
        ("crush", "Huge", 2, 0, []),
        ("engulf", "Large", 12, 0, ["pinned"]),
        ("whirlwind", "Large", [12, 12], 8, ["grappled"]),
        ("vortex", "Large", [13, 13], 0, []),
    ],
)
def test_abilities_that_deal_their_own_damage(ability, size, save, harm, conditions):
    fight = bout(hero(), alien({ability: {"dice": "1d8"}}, size=size))
    fight.use("Alien", ability, "Hero", damage=8, save=save)
    assert (lost(fight), fight.conditions("Hero")) == (harm, conditions)


@pytest.mark.parametrize(
    ("ability", "condition"),
    [
        ("frightful presence", "shaken"),
        ("alien presence", "sickened"),
        ("aura of menace", "menaced"),
        ({"gaze": {"condition": "paralyzed"}}, "paralyzed"),
        ({"aura": {"effect": "stench", "save": "Will", "condition": "sickened"}}, "sickened"),
    ],
)
def test_auras_and_gazes_meet_an_enemy_as_its_turn_starts(ability, condition):
    for save in (12, 13):
        fight = bout(hero(), alien(ability))
        fight.turn("Hero", save=save)
        assert any(f"Hero: {condition} for" in line for line in fight.lines) == (save == 12)


def test_one_save_against_a_presence_lasts_the_day():
    fight = bout(hero(), alien("frightful presence"))
    fight.turn("Hero", save=20)
    fight.next_round()
    fight.turn("Hero", save=2)
    assert "shaken" not in fight.conditions("Hero")


def test_energy_drain_takes_five_of_each_and_gives_five():
    fight = bout(hero(), alien({"energy drain": {"levels": 2}}))
    fight.use("Alien", "bite", "Hero", attack=10, damage=1)
    victim = fight["Hero"]
    assert (victim.stamina, victim.hp, victim.attack_modifier) == (9, 30, -2)
    assert fight["Alien"].temporary_hp == 10


def test_a_swarm_hits_without_a_roll_and_distracts():
    fight = bout(hero(), alien(subtypes=["swarm"], attacks=[]))
    fight.use("Alien", "swarm attack", "Hero", save=12)
    assert set(fight.conditions("Hero")) == {"nauseated", "in a swarm"}


def test_attach_a_swarm_and_a_gaze_have_their_numbers_on_the_block():
    starer = make(9, abilities=["gaze", "attach"], attacks=["bite"])
    assert "DC 23 Strength check" in str(starer).replace("\n", " ")
    assert warnings(starer) == [
        "Its gaze has no effect. Give it a 'condition', 'dice' or a 'text'."
    ]
    assert repertoire_of(starer).unmodelled == ["gaze"]
    swarm = " ".join(str(make(5, type="vermin", subtypes=["swarm"])).split())
    assert "(DC 20 + the spell's level)" in swarm and "DC 20 Will save" in swarm


@pytest.mark.parametrize(
    ("name", "action", "condition"),
    [
        ("numbing venom", "sting", "sickened"),
        ("hamstring", "bite", "hamstrung"),
        ("toss", "gore", "prone"),
        ("clinging film", "pseudopod", "entangled"),
        ("grave chill", "slam", "fatigued"),
        ("into the seams", "bite", "off-target"),
        ("snare line", "snare line", "entangled"),
        ("rattling cry", "rattling cry", "shaken"),
        ("choking spores", "choking spores", "nauseated"),
        ("battery leech", "battery leech", "reloading"),
        ("luring light", "luring light", "lured"),
        ("borrowed voice", "borrowed voice", "off-target"),
        ("edict", "edict", "staggered"),
        ("tremor", "tremor", "prone"),
    ],
)
def test_a_signature_ability_works_unless_saved_against(name, action, condition):
    for save, conditions in ((12, [condition]), (13, [])):
        fight = bout(hero(), signature(name))
        fight.use("Alien", action, "Hero", attack=15, save=save, chance=1)
        assert fight.conditions("Hero") == conditions


@pytest.mark.parametrize(("name", "damage"), [("death burst", 60), ("backlash hide", 1)])
def test_signature_abilities_that_answer_a_blow(name, damage):
    fight = bout(hero(type="fire", range=5, damage=damage), signature(name))
    fight.use("Hero", "attack", "Alien", attack=15, save=2, damage=7)
    assert lost(fight) == 7


@pytest.mark.parametrize(("trait", "needed"), [("fearless", 11), ("cold-blooded", 13)])
def test_a_bonus_against_fear_helps_only_against_fear(trait, needed):
    scare = {"name": "scare", "effects": [{"save": "will", "dc": 13, "condition": "shaken"}]}
    for save in (needed - 1, needed):
        fight = bout(hero(actions=[scare]), alien(trait, fixed={"will": 0}))
        fight.use("Hero", "scare", "Alien", save=save)
        assert fight.conditions("Alien") == ([] if save == needed else ["shaken"])


@pytest.mark.parametrize(("trait", "d20"), [("communalism", 2), ("eternal hope", 1)])
def test_a_daily_second_roll_is_used_once(trait, d20):
    fight = bout(hero(), alien(trait))
    for _ in range(2):
        fight.use("Alien", "bite", "Hero", attack=[d20, 15], damage=3)
    assert lost(fight) == 3


@pytest.mark.parametrize(
    ("ability", "action", "to_hit"),
    [
        ({"multiattack": 4}, "multiattack", [-6] * 4),
        ("pounce", "pounce, full attack (claw)", [-6] * 2),
        ("ferocious charge", "charge", [0]),
        ("Deadly Aim", "deadly aim, claw", [-2]),
        ("Lunge", "lunge", [0]),
    ],
)
def test_other_ways_to_attack(ability, action, to_hit):
    beast = make(8, abilities=[ability], attacks=["claw"])
    rolled = [each for each in named(beast)[action].effects if each.attack]
    bonuses = [each.bonus - beast["claw_attack"] for each in rolled for _ in range(each.times)]
    assert bonuses == to_hit


def test_weapon_properties_change_the_targets():
    actions = named(make(3, attacks=["scattergun", "flame rifle", "autotarget rifle"]))
    areas = [each.target.area for each in actions.values() if each.target.area]
    assert areas == ["cone", "line", "cone"]


def test_every_ability_fills_its_blanks():
    for ability in ABILITIES.built_in:
        needed = {p.name: (*p.choices, "Stealth")[0] for p in ability.parameters if p.required}
        foe = alien({ability.name: needed}, size="Gargantuan")
        assert bout(hero(), foe)["Alien"].hp > 0, ability.name


def test_homebrew_fills_its_blanks_and_a_mistake_names_the_ability():
    def built(dice):
        spit = {"target": {"range": "{reach}"}, "effects": [{"damage": dice, "save": "ref"}]}
        content = BUILT_IN.adding(ABILITIES, [Ability(name="spit", actions=(spit,))])
        recipe = replace(make(4).recipe, abilities=(Pick("spit", {}),))
        creature = RULESET.build(recipe, content)
        return named(creature)["spit"].effects[0]

    assert (str(built("{cr}d6").damage), built("{cr}d6").dc) == ("4d6", 13)
    with pytest.raises(InputError, match=r"the ability 'spit'.*blank"):
        built("{nonsense}d6")


@pytest.mark.parametrize("seed", range(10))
def test_a_generated_creature_fights_to_the_end(seed):
    foe = {"creature": dump(foewright.generate("starfinder", seed=seed, cr=4).recipe)}
    fight = bout(hero(count=3, rp=4, range=60), foe, distance=60)
    fight.table.step(turns.play_fight)(fight.battle)
    assert any(each.taken for each in fight.battle.fighters)


@pytest.mark.parametrize(
    ("ability", "percentile", "harm"),
    [("Blind-Fight", 26, 3), ("Blind-Fight", 25, 0), ("blindsight", 1, 3)],
)
def test_some_see_through_concealment(ability, percentile, harm):
    vanish = {"name": "vanish", "target": "self", "effects": [{"condition": "invisible"}]}
    fight = bout(hero(actions=[vanish]), alien(ability))
    fight.use("Hero", "vanish", "Hero")
    fight.use("Alien", "bite", "Hero", chance=percentile, attack=15, damage=3)
    assert lost(fight) == harm


@pytest.mark.parametrize(("feats", "harm"), [((), 1), (("Mobility",), 0)])
def test_closing_on_a_longer_reach_provokes_and_mobility_helps(feats, harm):
    pike = hero(range=10, type="fire", damage=1)
    fight = bout(pike, alien(*feats), distance=30)
    fight.turn("Alien", plays=True, attack=[10, 2])  # 15 reaches EAC 12, and not 16
    assert lost(fight, "Alien") == harm


def test_penetrating_attack_ignores_five_of_dr():
    fight = bout(hero(dr=7), alien("Penetrating Attack"))
    fight.use("Alien", "bite", "Hero", attack=15, damage=6)
    assert lost(fight) == 4


def test_a_summoned_ally_has_its_summoners_hit_points():
    fight = bout(hero(), alien("summon allies"))
    fight.use("Alien", "summon allies", "Alien", chance=35)
    assert (fight["Alien's ally"].listed, fight["Alien's ally"].hp) == (True, 50)


def test_healing_channel_costs_a_resolve_point():
    fight = bout(hero(type="fire", damage=30), alien("healing channel"))
    fight.use("Hero", "attack", "Alien", attack=15)
    fight.use("Alien", "healing channel (self)", "Alien", healing=12)
    resolve = fight.battle.resources[fight["Alien"].first_resource]
    assert (lost(fight, "Alien"), resolve.left) == (18, 2)
