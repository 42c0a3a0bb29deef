"""Builds a monster's numbers from its recipe."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from foewright.core.content import Content
from foewright.core.creature import Attack, Finding, note, warning
from foewright.core.dice import Dice
from foewright.core.explained import Ledger, Step, at_least
from foewright.core.shapes import dump
from foewright.core.words import listed, quoted, slug
from foewright.rulesets.oed import RULESET
from foewright.rulesets.oed.catalogues import SPECIAL_ABILITIES, SPELLS
from foewright.rulesets.oed.creature.monster import (
    MonsterAttack,
    OedMonster,
    Special,
    added,
    class_and_level,
    has_trait,
    specials_of,
)
from foewright.rulesets.oed.notation import MONSTER_DIE, HitDice
from foewright.rulesets.oed.recipe import NPC_KEYS, AttackRecipe, OedRecipe
from foewright.rulesets.oed.tables import (
    DRAGON_HP_A_HIT_DIE,
    SAVES,
    UNARMORED,
    XP_A_HIT_DIE,
    usual_spells,
)

_RULE = "Monsters"
_USUAL_MOVE = 12


def build_monster(recipe: OedRecipe, hit_dice: HitDice, content: Content) -> OedMonster:
    ledger, kind = Ledger(recipe.adjust, recipe.set_), recipe.kind or "beast"
    specials = _with_class(specials_of(recipe.special, kind, content), recipe, hit_dice, content)
    ledger.whole("ac", "Armor class", _given_or("Armor class", recipe.ac, UNARMORED))
    ledger.whole("move", "Move", _given_or("Move", recipe.move, _USUAL_MOVE))
    hp, hp_dice = _hit_points(ledger, recipe, hit_dice, specials)
    prowess = _prowess(hit_dice, kind, hp, specials)
    to_hit = (*prowess, *_bonuses(specials, "attack"))
    for each in specials:
        if each.entry.n_is == "fixed attack":
            overruled = (step._replace(applied=False) for step in to_hit)
            to_hit = (*overruled, _step(each, each.n))
    attack = ledger.whole("attack", "Attack bonus", *to_hit, bonus=True)
    routine = tuple(_routine(ledger, recipe, hit_dice, specials))
    save = ledger.whole("save", "Save bonus", *prowess, *_bonuses(specials, "saves"), bonus=True)
    for name, bonus in SAVES.items():
        steps = (
            Step("Save bonus", save, "Saving throws"),
            Step(name.title(), bonus, "Saving throws"),
        )
        ledger.whole(f"save_{name}", f"Save against {name}", *steps, bonus=True)
    morale = [Step("Hit Dice, if the Judge adds them", hit_dice.number, "Morale")]
    if recipe.morale:
        morale.append(Step("Its own modifier", recipe.morale, "Morale"))
    ledger.whole("morale", "Morale", *morale, *_bonuses(specials, "morale"), bonus=True)
    _worth(ledger, recipe, hit_dice)
    spells = recipe.memorized or usual_spells(added(specials, "wizard level"))
    return OedMonster(
        ruleset=RULESET,
        recipe=recipe,
        rating=str(hit_dice),
        rank=hit_dice.rank,
        stats=ledger.close(),
        facts=_facts(recipe, kind),
        attacks=tuple(Attack(a.name, attack, str(a.damage), {"count": a.times}) for a in routine),
        findings=tuple(_findings(recipe, hp)),
        hit_dice=hit_dice,
        kind=kind,
        hp_dice=hp_dice,
        routine=routine,
        specials=specials,
        memorized=tuple(content[SPELLS][name] for name in spells),
        content=content,
    )


def _with_class(
    specials: tuple[Special, ...], recipe: OedRecipe, hit_dice: HitDice, content: Content
) -> tuple[Special, ...]:
    """One that stands for a wizard has that wizard's spells, unless it lists its own."""
    if not has_trait(specials, "classed") or added(specials, "wizard level"):
        return specials
    class_name, level = class_and_level(recipe.name, hit_dice.number)
    if class_name != "wizard":
        return specials
    return (*specials, Special(content[SPECIAL_ABILITIES]["spells"], level))


def _given_or(label: str, given: int | None, usual: int) -> Step:
    if given is None:
        return Step("Not given, so that of an unarmored man", usual, _RULE, house_ruling=True)
    return Step(label, given, _RULE)


def _step(special: Special, amount: int) -> Step:
    return Step(str(special), amount, "Special abilities", house_ruling=special.entry.house_ruling)


def _bonuses(specials: Sequence[Special], number: str) -> list[Step]:
    return [_step(each, each.adds(number)) for each in specials if each.adds(number)]


def _hit_points(
    ledger: Ledger, recipe: OedRecipe, hit_dice: HitDice, specials: Sequence[Special]
) -> tuple[int, Dice]:
    """Its usual hit points, and the dice that each fight rolls for them."""
    number, dice = max(1, hit_dice.number), hit_dice.dice
    if recipe.hp is not None:
        label, dice = "Hit points", Dice(bonus=recipe.hp)
    elif has_trait(specials, "many heads"):
        label, dice = f"{MONSTER_DIE} for each head", Dice(bonus=MONSTER_DIE * number)
    elif recipe.kind == "dragon" and recipe.age:
        label, dice = f"Hit Dice × age {recipe.age}", Dice(bonus=number * recipe.age)
    elif recipe.kind == "dragon":
        label, dice = "Hit Dice × the average age", Dice.of(1, MONSTER_DIE).times(number)
    else:
        label = f"Average of {dice}"
    is_ruling = recipe.hp is None and dice != hit_dice.dice
    usual = Step(label, int(dice.mean), _RULE, house_ruling=is_ruling)
    hp = ledger.whole("hp", "Hit points", *at_least(1, usual, rule=_RULE))
    if "hp" in recipe.set_ or not dice.pools:
        return hp, Dice(bonus=hp)
    return hp, dice.plus(hp - max(1, int(dice.mean)))


def _prowess(hit_dice: HitDice, kind: str, hp: int, specials: Sequence[Special]) -> list[Step]:
    """The Hit Dice that it attacks and saves with."""
    if kind == "dragon":
        steps = [Step("A third of a dragon's hit points", hp // DRAGON_HP_A_HIT_DIE, _RULE)]
    else:
        steps = [Step("Hit Dice", hit_dice.number, _RULE)]
    full = int(steps[0].value)
    lesser = (each for each in specials if each.entry.fights_at != 100)
    return steps + [_step(each, full * each.entry.fights_at // 100 - full) for each in lesser]


def _routine(
    ledger: Ledger, recipe: OedRecipe, hit_dice: HitDice, specials: Sequence[Special]
) -> Iterator[MonsterAttack]:
    """With no attacks given it has one, or one for each head, for a d6."""
    heads = max(1, hit_dice.number) if has_trait(specials, "many heads") else 1
    is_giant = recipe.kind == "giant"
    keys: list[str] = []
    for attack in recipe.attacks or (AttackRecipe(count=heads),):
        dice = attack.damage or recipe.damage
        steps = [Step("Listed damage", dice.bonus if dice else 0, _RULE)]
        if dice is None and is_giant:
            steps = [Step("A giant's Strength, half its Hit Dice", hit_dice.number // 2, _RULE)]
        dice = dice or Dice.of(1, 10 if is_giant else MONSTER_DIE)
        name = attack.name
        if slug(name) in keys:
            name = f"{name} {len(keys) + 1}"
        keys.append(slug(name))
        key = f"{slug(name)}_damage"
        bonus = ledger.whole(key, f"{name.capitalize()} damage bonus", *steps, bonus=True)
        yield MonsterAttack(name, key, attack.count, dice._replace(bonus=bonus))


def _worth(ledger: Ledger, recipe: OedRecipe, hit_dice: HitDice) -> None:
    label = "Equivalent Hit Dice"
    ehd: float | None
    if recipe.ehd is None:
        ehd = ledger.absent("ehd", label, Step("Not rated", 0, _RULE))
    else:
        ehd = ledger.measure("ehd", label, Step(label, recipe.ehd, _RULE))
    if ehd is None:
        xp = XP_A_HIT_DIE * max(1, hit_dice.number)
        step = Step(f"{XP_A_HIT_DIE} × Hit Dice, for want of EHD", xp, "Rewards", house_ruling=True)
    else:
        step = Step(f"{XP_A_HIT_DIE} × EHD", round(XP_A_HIT_DIE * ehd), "Rewards")
    ledger.whole("xp", "XP", step)


def _facts(recipe: OedRecipe, kind: str) -> dict[str, str]:
    facts = {
        "hit_dice": str(recipe.hit_dice),
        "kind": kind,
        "alignment": recipe.alignment,
        "number_appearing": str(recipe.number_appearing or ""),
        "treasure": recipe.treasure,
        "environment": recipe.environment or "",
    }
    return {name: fact for name, fact in facts.items() if fact}


def _findings(recipe: OedRecipe, hp: int) -> Iterator[Finding]:
    if unused := [key for key in dump(replace(recipe, actions=())) if key in NPC_KEYS]:
        keys = listed([quoted(key) for key in unused])
        yield warning(f"With Hit Dice it is a monster, which has no use for {keys}.", unused[0])
    if recipe.ac is None and "ac" not in recipe.set_:
        yield note(f"It has no 'ac', so it is unarmored: AC {UNARMORED}.", "ac")
    if recipe.age and recipe.kind != "dragon":
        yield note("Only a dragon's age counts.", "age")
    if hp < 1:
        yield warning("With no hit points it is down before the fight starts.", "adjust")
