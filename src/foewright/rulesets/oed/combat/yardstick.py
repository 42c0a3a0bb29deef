"""Equivalent Hit Dice: the characters and the rules of the game's published procedure."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from math import log
from random import Random
from typing import Any

from foewright.core.combat.actions import Action
from foewright.core.combat.combatant import Summoning
from foewright.core.combat.fighter import FOES, PARTY
from foewright.core.combat.members import Member, given
from foewright.core.combat.yardstick import Dial, LevelScale, Recruit, half_a_blow, half_of
from foewright.core.content import BUILT_IN, Content
from foewright.core.creature import Creature
from foewright.core.dice import Dice, die
from foewright.rulesets.oed.build import build
from foewright.rulesets.oed.combat.combatants import OedCombatant
from foewright.rulesets.oed.combat.encounters import COMBAT
from foewright.rulesets.oed.combat.numbers import OedFightOptions, OedNumbers
from foewright.rulesets.oed.creature.monster import OedMonster, added
from foewright.rulesets.oed.notation import MONSTER_DIE
from foewright.rulesets.oed.recipe import OedRecipe
from foewright.rulesets.oed.tables import CLASSES, UNARMORED, modifier, spells_per_day

OPTIONS = OedFightOptions(
    simplified=True,
    initiative="coin",
    distance=0,
    max_attackers=6,
    max_rounds=1 + 20,  # the opening round, and then melee
    conserve=0,
    surprise=False,
    criticals=False,
    morale=False,
    sweep=False,
    death_saves=False,
)
_LEVELS = range(1, 13)
#: Parties are drawn from this many characters of each level, of whom every fourth is a wizard.
_RECRUITS, _WIZARD_EVERY = 128, 4
_CHAIN_AND_SHIELD = 4
_PLUS_A_LEVEL, _MOST_PLUS = 0.15, 5
#: The spells that a wizard's slots are filled from, by spell level.
_SPELLS = (
    ("Charm Person", "Magic Missile", "Sleep"),
    ("Darkness", "Phantasmal Force", "Web"),
    ("Dispel Magic", "Fireball", "Lightning Bolt", "Hold Person", "Suggestion"),
    ("Charm Monster", "Confusion", "Fear", "Ice Storm", "Polymorph Other"),
    ("Cloudkill", "Conjure Elemental", "Feeblemind", "Hold Monster"),
    ("Death Spell", "Disintegrate"),
)
#: How likely such a spell is to be picked, beside any other.
_RARE_SPELLS = {"Dispel Magic": 2 / 3}
_SPELLS_A_LEVEL, _USUAL_SPELL_LEVELS = 2, 3
#: A monster for which something is rolled before a fight is met in this many forms.
_FORMS = 24


@cache
def _recruits() -> list[list[Recruit]]:
    """They are rolled from a fixed seed, so that every rating has the same yardstick."""
    rng = Random(0)
    wizards = _RECRUITS // _WIZARD_EVERY
    return [
        [
            *(_fighter(level, plus, rng) for plus in _pluses(level, _RECRUITS - wizards)),
            *(_wizard(level, rng) for _ in range(wizards)),
        ]
        for level in _LEVELS
    ]


def _pluses(level: int, fighters: int) -> list[int]:
    """Each level has a chance to add a plus to a sword. The fighters get them in just those odds,
    since one magic sword more or less decides a fight with a monster that needs one."""
    odds = [1.0]
    for _ in range(level):
        odds = [
            same * (1 - _PLUS_A_LEVEL) + fewer * _PLUS_A_LEVEL
            for same, fewer in zip((*odds, 0), (0, *odds), strict=True)
        ]
    pluses: list[int] = []
    for plus in range(len(odds)):
        pluses += [min(plus, _MOST_PLUS)] * (round(sum(odds[: plus + 1]) * fighters) - len(pluses))
    return pluses


def _fighter(level: int, plus: int, rng: Random) -> Recruit:
    strength = _score(rng)
    numbers = _body("fighter", level, _CHAIN_AND_SHIELD, rng) | {"strength": strength}
    return Recruit(_swordsman(level, modifier(strength), plus), numbers, {})


def _wizard(level: int, rng: Random) -> Recruit:
    spells = _rolled_spells(spells_per_day(level), rng)
    return Recruit(_caster(level), _body("wizard", level, UNARMORED, rng), dict.fromkeys(spells, 1))


def _rolled_spells(slots: Sequence[int], rng: Random) -> tuple[str, ...]:
    """The slots of each spell level are filled at random, with no spell twice."""

    def lot(name: str) -> float:
        return -log(1 - rng.random()) / _RARE_SPELLS.get(name, 1)

    by_level = zip(_SPELLS, slots, strict=False)
    return tuple(name for names, count in by_level for name in sorted(names, key=lot)[:count])


def _score(rng: Random) -> int:
    return die(rng, 6) + die(rng, 6) + die(rng, 6)


def _body(class_name: str, level: int, armor: int, rng: Random) -> dict[str, Any]:
    """Its first hit die is a d6, scaled to its class's."""
    class_, constitution = CLASSES[class_name], modifier(_score(rng))
    dice = min(level, class_.name_level)
    rolls = [round(die(rng, 6) * class_.hit_die / 6)]
    rolls += (die(rng, class_.hit_die) for _ in range(dice - 1))
    hp = sum(max(1, each + constitution) for each in rolls) + (level - dice) * class_.hp_after
    ac = armor - modifier(_score(rng))
    return {"hit_dice": Dice(bonus=hp), "ac": ac, "intelligence": _score(rng)}


@cache
def _swordsman(level: int, strength: int, plus: int) -> OedCombatant:
    """The sword's plus is not in the numbers of its dagger and its torch."""
    numbers = OedNumbers(class_="fighter", level=level, ac=_CHAIN_AND_SHIELD, plus=plus)
    typical = COMBAT.combatant(Member(numbers), PARTY, OPTIONS, BUILT_IN)
    actions: list[Action] = []
    for action in typical.actions:
        (blow,) = action.effects
        more = strength + (0 if actions else plus)
        damage = blow.damage._replace(bonus=more) if blow.damage else None
        actions.append(replace(action, effects=(replace(blow, bonus=level + more, damage=damage),)))
    return replace(typical, actions=tuple(actions))


@cache
def _caster(level: int) -> OedCombatant:
    """It has every spell that it could have, and average Strength."""
    slots = zip(_SPELLS, spells_per_day(level), strict=False)
    spells = tuple(name for names, count in slots if count for name in names)
    numbers = OedNumbers(class_="wizard", level=level, plus=0, spells=spells)
    return COMBAT.combatant(Member(numbers), PARTY, OPTIONS, BUILT_IN)


def _companies(creature: Creature[Any], content: Content) -> list[list[Summoning]]:
    """Its spells, and who answers its call, are rolled from a fixed seed for each form."""
    monster, rng = _foe(creature, content), Random(0)
    rolls_spells = isinstance(creature, OedMonster) and bool(
        creature.memorized and not creature.recipe.memorized
    )
    chances = (each.chance for action in monster.actions for each in action.effects if each.summon)
    forms = _FORMS if rolls_spells or min(chances, default=100) < 100 else 1
    companies = []
    for form, lot in enumerate(sorted(range(forms), key=lambda _: rng.random())):
        if rolls_spells:
            monster = _foe(build(_with_spells(creature, form, rng), content), content)
        companies.append(_company(monster, 100 * lot / forms))
    return companies


def _foe(creature: Creature[Any], content: Content) -> OedCombatant:
    """As one of several, a monster rolls its hit points."""
    return COMBAT.combatant(Member(OedNumbers(count=2), creature), FOES, OPTIONS, content)


def _with_spells(monster: Any, form: int, rng: Random) -> OedRecipe:
    """`Spells (5)` has a level 5 wizard's slots. `Spells` has two of each level, up to a dragon's
    age. House ruling: any other monster has them up to the third level."""
    recipe: OedRecipe = monster.recipe
    slots = (_SPELLS_A_LEVEL,) * _USUAL_SPELL_LEVELS
    if any(each.given for each in monster.specials if each.adds("wizard level")):
        slots = spells_per_day(added(monster.specials, "wizard level"))
    elif monster.kind == "dragon":
        recipe = replace(recipe, age=recipe.age or form % MONSTER_DIE + 1)
        slots = (_SPELLS_A_LEVEL,) * given(recipe.age)
    return replace(recipe, memorized=_rolled_spells(slots, rng))


def _company(monster: OedCombatant, lot: float) -> list[Summoning]:
    """Those that answer its call are there from the start, and fight on if it falls. They answer
    if their percent chance is above the `lot`."""
    summonings = iter(monster.summons)
    actions: list[Action] = []
    later: list[Summoning] = []
    present: list[Summoning] = []
    for action in monster.actions:
        called = [(next(summonings), each.chance) for each in action.effects if each.summon]
        if action.trigger == "turn start" and len(called) == len(action.effects) > 0:
            present += (each for each, chance in called if chance > lot)
        else:
            actions.append(action)
            later += (each for each, _ in called)
    return [
        Summoning("", 1, replace(monster, actions=tuple(actions), summons=tuple(later))),
        *present,
    ]


def _stated(creature: Creature[Any]) -> float | None:
    return creature.stats["ehd"].value if "ehd" in creature.stats else None


def _is_monster(creature: Creature[Any]) -> bool:
    return isinstance(creature, OedMonster)


YARDSTICK = LevelScale(
    name="EHD",
    recruits=_recruits,
    options=OPTIONS,
    parts={"memorized": "Spells", "magic_items": "", "special": ""},
    dials=(
        Dial("Hit points", ("hp",), half_of("hp")),
        Dial("Damage", ("*_damage",), half_a_blow),
        Dial("Armor class", ("ac",), lambda _: -4),
        Dial("Attack bonus", ("attack",), lambda _: 4),
    ),
    companies=_companies,
    stated=_stated,
    key="ehd",
    takes_key=_is_monster,
)
