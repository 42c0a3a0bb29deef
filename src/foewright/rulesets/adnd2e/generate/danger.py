"""How dangerous a random monster is for its Hit Dice, estimated without a fight.

What each part is worth is a house ruling, set by least squares from simulated fights.
"""

from collections.abc import Iterable
from math import log

from foewright.concepts.catalogues import Trick
from foewright.concepts.threats import damage_of, threat_of
from foewright.core.combat.actions import Action
from foewright.rulesets.adnd2e.build.attacks import HEAD_START
from foewright.rulesets.adnd2e.catalogues import CONDITIONS
from foewright.rulesets.adnd2e.convert import usual_ac, usual_damage
from foewright.rulesets.adnd2e.creature import Adnd2eCreature
from foewright.rulesets.adnd2e.notation.hit_dice import AVERAGE_DIE
from foewright.rulesets.adnd2e.tables.terms import Nature, Size

#: What each part adds to the logarithm of its measured Hit Dice + 3: at 10 Hit Dice, and for each
#: 10 more. They differ because the party that meets a mighty monster fights it with spells.
WORTH = {
    "base": (0.083, -0.027),
    "dice": (-0.027, -0.045),
    "blow": (0.175, 0.018),
    "blast": (0.007, -0.066),
    "aura": (0.119, -0.042),
    "bleeding": (0.048, 0.029),
    "hindrance": (0.014, 0.012),
    "knockout": (0.039, -0.030),
    "rout": (0.070, -0.011),
    "regeneration": (0.170, 0.095),
    "displacement": (0.018, 0.005),
    "armor": (0.009, -0.012),
    "hit points": (0.240, -0.052),
    "easy saves": (-0.017, -0.018),
    "shot": (0.045, -0.002),
    "speed": (0.034, 0.021),
    "size": (0.002, 0.021),
    "flight": (0.021, 0.030),
    "far blast": (0.062, 0.053),
    "sparing blast": (0.034, -0.068),
    "aimed blast": (0.074, 0.009),
    "breath": (0.083, 0.033),
    "wide blast": (-0.003, 0.028),
    "poison": (-0.028, -0.007),
    "quick poison": (0.036, -0.012),
    "rend": (0.013, 0.040),
    "swallowing": (-0.060, -0.005),
    "no mind": (-0.022, -0.165),
    "undead": (0.020, 0.185),
    "weakness": (-0.007, -0.041),
    "weakness to spells": (-0.042, 0.038),
}
#: Monsters of more Hit Dice are judged as if they had so many.
MOST_MEASURED = 20
#: From so many feet, a blast catches the party's casters before the sides have closed.
_FAR = 30
#: From this radius, it catches the whole party.
_WIDE = 20


def excess(monster: Adnd2eCreature, tricks: Iterable[Trick]) -> float:
    """About how many Hit Dice more dangerous it is than its own."""
    dice, parts = min(monster.rank, MOST_MEASURED), parts_of(monster, tricks)
    tens = dice / 10 - 1
    share = sum(parts[name] * (worth + more * tens) for name, (worth, more) in WORTH.items())
    return share * (dice + HEAD_START)


def parts_of(monster: Adnd2eCreature, tricks: Iterable[Trick]) -> dict[str, float]:
    """Damage is in rounds of the usual for its Hit Dice. What it has or lacks is 1 or 0."""
    power = max(0.25, monster.rank)
    threat, usual = threat_of(monster, tricks, CONDITIONS), usual_damage(power)
    actions = monster.all_actions()
    blasts = [each for each in actions if each.target.is_many and not each.trigger]
    far = [e for e in blasts if (e.target.range or 0) + e.target.radius >= _FAR]
    specials = [each.given for each in monster.powers]

    def hardest(actions: Iterable[Action]) -> float:
        return max(map(damage_of, actions), default=0) / usual

    def has(name: str, *against: str) -> bool:
        return any(e.name == name and (not against or {*against} & {*e.against}) for e in specials)

    fastest = max((each.value for each in monster.recipe.movement.figures), default=12)
    return threat._asdict() | {
        "base": 1,
        "dice": min(power, MOST_MEASURED) / 10 - 1,
        "blow": threat.blow - log(usual),
        "armor": usual_ac(power) - monster["ac"],
        "hit points": log((monster.recipe.hp_per_die or AVERAGE_DIE) / AVERAGE_DIE),
        "easy saves": any(e.save_bonus > 0 for action in actions for e in action.effects),
        "shot": hardest(e for e in actions if e.target.range and not (e.is_limited or e in blasts)),
        "speed": log(max(1, fastest) / 12),
        "size": monster.size.step - Size.LARGE.step,
        "flight": any(each.name == "fly" for each in monster.recipe.movement.figures),
        "far blast": hardest(far),
        "sparing blast": hardest(e for e in far if e.target.spares_allies),
        "aimed blast": hardest(e for e in blasts if not e.target.area),
        "breath": has("breath weapon"),
        "wide blast": hardest(e for e in blasts if e.target.radius >= _WIDE),
        "poison": has("poison"),
        "quick poison": any(each.class_ == "D" for each in specials),
        "rend": has("rend"),
        "swallowing": has("swallowing"),
        "regeneration": sum(each.regeneration for each in monster.powers) / power,
        "no mind": has("immunity", "hold"),
        "undead": monster.anatomy.nature in (Nature.UNDEAD, Nature.INCORPOREAL),
        "weakness": has("vulnerability"),
        "weakness to spells": has("vulnerability", "fire", "lightning"),
    }
