"""How dangerous a random monster is for its Hit Dice, estimated without a fight."""

from math import log

from foewright.concepts.rolling import Concept
from foewright.concepts.threats import Threat, threat_of
from foewright.rulesets.adnd2e.catalogues import CONDITIONS
from foewright.rulesets.adnd2e.convert import usual_ac, usual_damage
from foewright.rulesets.adnd2e.creature import Adnd2eCreature
from foewright.rulesets.adnd2e.notation.hit_dice import AVERAGE_DIE

#: What each part adds to the logarithm of its measured Hit Dice + 1.
WORTH = Threat(
    blow=0.22, blast=0.14, aura=0.18, bleeding=0.08, hindrance=0.02, knockout=0.03, rout=0.11,
    regeneration=0.03, displacement=0.02,
)  # fmt: skip
_A_POINT_OF_AC, _A_POINT_OF_WORTH, _HIT_POINTS = 0.015, 0.007, 0.32
#: Monsters of more Hit Dice are judged as if they had so many.
_MOST_MEASURED = 13


def excess(concept: Concept, monster: Adnd2eCreature) -> float:
    """The logarithm of how much more dangerous it is than its Hit Dice."""
    power, threat = concept.power, threat_of(monster, concept.tricks, CONDITIONS)
    dice = log(1 + min(power, _MOST_MEASURED))
    usual = 0.4 - 0.229 * dice + 0.032 * dice**2 - WORTH.blow * log(usual_damage(power))
    usual += _A_POINT_OF_WORTH * sum(each.worth for each in concept.tricks)
    usual += _HIT_POINTS * log((monster.recipe.hp_per_die or AVERAGE_DIE) / AVERAGE_DIE)
    return usual + threat.times(WORTH) + _A_POINT_OF_AC * (usual_ac(power) - monster["ac"])
