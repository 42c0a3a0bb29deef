"""The fight that Equivalent Hit Dice are measured in, and the monsters as a table spells them."""

import pytest

import foewright
from foewright.core.content import BUILT_IN
from foewright.rulesets.oed.catalogues import SPELLS
from foewright.rulesets.oed.combat.yardstick import YARDSTICK
from tests.engine.samples import Bout
from tests.rulesets.oed.combat.samples import HERO

names = str.split
HEADINGS = "Monster,Number,AC,MV,HD,Lair%,Treas,Atk,Dam,Align,Type,EHD,HDD,Env,Source,Special"
OPENERS = names("""
    Charm Hypnosis Confusion PetrifyingGaze DeathGaze PoisonSpit RockHurling AcidSpit TailSpikes
    DropAttack SappingStrands WallOfFire ConeOfCold Whirlwind Stench MindBlast Fear
""")
BREATHS = [f"{each}Breath" for each in names("Fire Steam Cold Volt Acid Poison Petrifying")]
OTHERS = names("""
    Poison Paralysis Petrification Stunning FleshEating CharmTouch DeathTouch FearTouch
    EnergyDrain StrengthDrain Immolation Swallowing BloodDrain Constriction BrainConsumption
    Rending Smothering MetalEating CharmPerTen MagicToHit SilverToHit ChopImmunity
    ChopResistance MagicResistance MagicImmunity SpellReflection Regeneration Invisibility
    Detection Displacement ProtectionFromEvil DodgeGiants Phasing Blinking HitBonus SaveBonus
    Berserking SetAttackBonus JointType SlowAttacking Fearlessness BlankMind SporeCloud
    Exploding Droning ManyHeads ManyEyeFunctions SummonVermin SummonTrees Shrieking Spells
""")
OTHERS += [
    energy + guard
    for energy in ("Fire", "Cold", "Acid", "Volt")
    for guard in ("Immunity", "Resistance", "Vulnerability")
]
WITHOUT_EFFECT = names("""
    Alertness AlluringSong Beguiling Bravery Camouflage Capsizing Charge Cowardice Creation
    Darkness Deafening DimensionDoor Disease Flight GasForm Grappling Heat Hopping Illusion
    InkCloud InsanityGaze Jet KeenEars LandWeakness Leaping Light LightSensitivity Lycanthropy
    MassHypnosis MindReading PolymorphObjects Polymorphism Rotting Slowing Spawn Splitting
    Stealth Swimming Telepathy Tracking Undying Ventriloquism WeatherControl WebMove Whirlpool
""")


def row(special, name="It"):
    text = f'{HEADINGS}\n{name},1d4,5,12,6,-,-,2,1d6,N,B,-,6,D,O,"{special}"'
    (monster,) = foewright.read(text).creatures
    return monster


def forms(special, name="It"):
    return YARDSTICK.companies(row(special, name), BUILT_IN)


def used_by_round(special, rounds=2):
    """The actions of a monster that always rolls to breathe, against a man who always saves."""
    monster = {"creature": row(special)}
    man = HERO | {"level": 1, "hp": 999}
    bout, used = Bout("oed", [man], [monster], simplified=True, morale=False), []
    for _ in range(rounds):
        bout.turn("It", plays=True, recharge=7, save=[20] * 9, attack=[1] * 9)
        actions = bout.table.actions_of(bout["It"])
        used.append({name for name, at in actions.items() if bout.battle.actions[at].uses})
        for each in bout.battle.actions:
            each.uses = 0
        bout.next_round()
    return used


@pytest.mark.parametrize("number", ["", " (2)"])
def test_every_ability_is_read_as_a_table_spells_it(number):
    for name in (*OPENERS, *BREATHS, *OTHERS, *WITHOUT_EFFECT, "WoodEating"):
        (special,) = row(name + number).specials
        assert not special.entry.unplayed, name
        assert special.given == (2 if number else None), name


@pytest.mark.parametrize("name", OPENERS)
def test_an_opener_is_used_in_the_first_round_and_melee_follows(name):
    first, second = used_by_round(name)
    assert ([each.replace(" ", "") for each in first], second) == ([name.lower()], {"attack"})


@pytest.mark.parametrize("name", BREATHS)
def test_breath_waits_for_melee_and_has_three_uses(name):
    breath = {name.lower().replace("breath", " breath")}
    assert used_by_round(name, 5) == [set(), breath, breath, breath, {"attack"}]


def test_what_the_procedure_only_prints_changes_no_action():
    ((plain,),) = forms("-")
    for name in WITHOUT_EFFECT:
        ((monster,),) = forms(name)
        for part in ("actions", "protections", "conditions"):
            assert getattr(monster.combatant, part) == getattr(plain.combatant, part), name


def test_every_other_ability_changes_the_monster():
    def played(special):
        (_, _, monster), *others = max(forms(special), key=len)
        numbers = vars(monster.fighter) | {"is_special": True}
        return (
            numbers,
            monster.actions,
            monster.protections,
            monster.conditions,
            monster.traits,
            others,
        )

    plain = played("-")
    assert [each for each in OTHERS if played(f"{each} (2)") == plain] == []


def spell_levels(company):
    spells = (BUILT_IN[SPELLS].get(each.name) for each in company[0].combatant.resources)
    return [each.level for each in spells if each]


def test_a_casters_spells_are_rolled():
    found = forms("Spells (5)")
    # A level 5 wizard has four slots of level 1, for which there are only three spells.
    assert {tuple(spell_levels(each)) for each in found} == {(1, 1, 1, 2, 2, 3)}
    assert len({each[0].combatant.resources for each in found}) > 5
    assert {tuple(spell_levels(each)) for each in forms("Spells")} == {(1, 1, 2, 2, 3, 3)}


def test_a_dragons_age_gives_both_its_hit_points_and_its_spells():
    def ages(name):
        found = forms("Spells", name)
        return {
            (each[0].combatant.fighter.hit_dice.mean, len(spell_levels(each))) for each in found
        }

    assert ages("Brass Dragon") == {(6 * age, 2 * age) for age in range(1, 7)}
    assert ages("Young Brass Dragon") == {(12, 4)}


def test_those_who_answer_a_call_are_there_from_the_start():
    assert [each.number for each in forms("SummonTrees")[0]] == [1, 2]
    sizes = [len(each) for each in forms("Shrieking")]
    assert sizes.count(1) == sizes.count(2) == len(sizes) / 2


@pytest.mark.parametrize(("simplified", "lost"), [(True, 2 * 2), (False, 0)])
def test_only_in_the_simplified_fight_is_one_who_is_swallowed_still_attacked(simplified, lost):
    bout = Bout("oed", [HERO], [{"creature": row("Swallowing")}], simplified=simplified, distance=0)
    bout.use("It", "attack", "Hero", attack=[19, 1], damage=1)
    for _ in range(2):
        bout.next_round()
    had = bout["Hero"].hp
    bout.turn("It", plays=True, attack=[19, 19], damage=[2, 2])
    assert (had - bout["Hero"].hp, len(bout.conditions("Hero"))) == (lost, 1)
