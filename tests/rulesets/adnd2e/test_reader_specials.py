"""Special Attacks and Special Defenses as entries word them, and what each is played as."""

import pytest

from foewright.core.content import BUILT_IN
from foewright.rulesets.adnd2e.build.specials import readings_of
from foewright.rulesets.adnd2e.notation.specials import written
from tests.rulesets.adnd2e.samples import monster

ATTACKS = {
    "Paralysis 1d6+2 rounds": "paralysis (1d6+2 rounds)",
    "Paralyzation": "paralysis",
    "Paralyzes for 2d6 turns": "paralysis (70 rounds)",
    "Paralysis (elves immune)": "paralysis",
    "Petrifying gaze 30 ft": "petrification (gaze; 30 feet)",
    "Breath turns to stone (60' cone, 4 a day)": "petrification (breath; 60 feet; cone; 4/day)",
    "Touch turns flesh to stone": "petrification",
    "Level drain": "energy drain",
    "Drains 2 levels": "energy drain 2",
    "Drains one level per hit": "energy drain",
    "Energy drain (two levels)": "energy drain 2",
    "Breath weapon (2d10+1 fire, 90 ft cone)": "breath weapon (2d10+1 damage; fire; 90 feet; cone)",
    "Breathes fire 3d8": "breath weapon (3d8 damage; fire)",
    "Breath every third round": "breath weapon (every 3 rounds)",
    "Poison breath": "poison (breath)",
    "Poisonous gas breath (3d6)": "poison (breath; 3d6 damage)",
    "Paralyzing breath": "paralysis (breath)",
    "Sleep breath": "",
    "Swallows whole": "swallowing",
    "Swallow on a hit by 4 or more": "swallowing",
    "Constriction 2d4": "constriction (2d4 damage)",
    "Hug 2d8 a round": "constriction (2d8 damage)",
    "Squeeze": "constriction",
    "Poison (type E)": "poison (class E)",
    "Type F poison": "poison (class F)",
    "Poison (save at +2)": "poison (save at +2)",
    "Poison (+2 to save)": "poison (save at +2)",
    "Poison (-1 save)": "poison (save at -1)",
    "Poisonous bite": "poison (bite)",
    "Paralytic poison": "paralysis",
    "Weak poison": "weak poison",
    "Drain blood": "blood drain",
    "Sucks blood (1d4)": "blood drain (1d4 damage)",
    "Hurls boulders (2d10)": "missiles (2d10 damage)",
    "Rock throwing": "missiles",
    "Tail spikes": "missiles",
    "Acid spray": "missiles (acid)",
    "Spits acid (4d8)": "missiles (4d8 damage; acid)",
    "Acidic": "acid damage",
    "Tongue grab": "grab",
    "Charm person": "charm",
    "Charge": "charge",
    "Rear claws 2-5 each": "rend (1d4+1 damage)",
    "Surprise": "ambush",
    "Death gaze": "deadly touch (gaze)",
    "Gaze kills": "deadly touch (gaze)",
    "Strength drain": "weakness",
    "Fear, disease": "fear + disease",
    "Poison and paralysis": "poison + paralysis",
    "Constriction & poison": "constriction + poison",
    "Poison/constriction": "poison + constriction",
    "Breath weapon and spells": "breath weapon + ?",
    "Huge jaws": "",
    "Triple damage from behind": "",
    "Fearless": "",
    "Firearms": "",
    "Webbed feet": "",
    "Magic missile": "",
    "Fireball 3/day": "",
    "Lightning bolt": "",
    "Control rats": "",
    "See below": "",
    "Immunity (cold, fire, normal weapons)": "immune to cold and fire + +1 weapon to hit",
}
DEFENSES = {
    "Regenerates 3 hp a round": "regeneration 3",
    "Regenerate (1 hp/round)": "regeneration 1",
    "Regenerates 1 hp per turn": "",
    "Regeneration after 3 rounds": "regeneration (after 3 rounds)",
    "+1 or better weapon to hit": "+1 weapon to hit",
    "Hit only by +2 or better weapons": "+2 weapon to hit",
    "Silver or magical weapons to hit": "silver or +1 weapon to hit",
    "Struck only by magic weapons": "+1 weapon to hit",
    "Needs +3 weapon": "+3 weapon to hit",
    "Immune to non-magical weapons": "+1 weapon to hit",
    "Immune to weapons of less than +2": "+2 weapon to hit",
    "Fire immunity": "immune to fire",
    "Immunity to magic": "immune to spell",
    "Immune to fire, cold, and poison": "immune to fire, cold and poison",
    "Immune to sleep and charm spells": "immune to sleep and charm",
    "Immune to mind-affecting spells": "immune to mind-affecting spells",
    "Immune to magical fire": "immune to fire",
    "Impervious to electricity": "immune to lightning",
    "Half damage from edged weapons": "half damage from slashing",
    "Takes half damage from cold": "half damage from cold",
    "Resistant to fire": "half damage from fire",
    "90% resistant to sleep and charm": "",
    "Double damage from fire": "vulnerability to fire",
    "Invisibility": "invisibility",
    "Detects invisible": "",
    "Sees invisible creatures": "",
    "Camouflage": "camouflage",
    "Never surprised": "",
    "Save at +2 or better": "",
    "Spell immunities": "",
    "Half damage from non-magical weapons": "",
}


def played(**phrases):
    """With a `?` for each phrase that is left out beside one that is played."""
    recipe = monster(attacks=["bite 1d6"], **phrases).recipe
    read, unread = readings_of(recipe, BUILT_IN)
    return " + ".join([written(each) for _, each in read] + ["?" for _ in unread if read])


@pytest.mark.parametrize("phrase", ATTACKS)
def test_a_special_attack(phrase):
    assert played(special_attacks=[phrase]) == ATTACKS[phrase]


@pytest.mark.parametrize("phrase", DEFENSES)
def test_a_special_defense(phrase):
    assert played(special_defenses=[phrase]) == DEFENSES[phrase]
