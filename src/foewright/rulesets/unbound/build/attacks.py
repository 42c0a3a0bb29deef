"""Attacks, other actions, and the target numbers of the defense rolls that they call for."""

import re
from dataclasses import replace

from foewright.core.combat.actions import Effect
from foewright.core.creature import note
from foewright.core.dice import Dice
from foewright.core.errors import InputError
from foewright.core.explained import Step, at_least
from foewright.core.words import heading, quoted, signed
from foewright.rulesets.unbound.build.draft import Draft
from foewright.rulesets.unbound.build.skills import COMBAT, SkillSet
from foewright.rulesets.unbound.catalogues import WEAPONS, Weapon
from foewright.rulesets.unbound.creature import CreatureAction, Strike
from foewright.rulesets.unbound.recipe import TRAINED, AttackRecipe, EntryRecipe
from foewright.rulesets.unbound.tables import ATTACK_COST, DEFENSE_SKILLS, SAVES, Attribute

_NO_WEAPON = Weapon(name="")
_REACH = 5


def target_steps(
    draft: Draft, skills: SkillSet, attribute: Attribute | None, skill: str = ""
) -> tuple[Step, ...]:
    """The steps of the number that others roll against: 8 + a skill bonus + an attribute.

    The rules do not say which attribute. Strength, or a caster's Cunning, is a house ruling.
    """
    rule = "Target number"
    chosen = attribute or draft.recipe.target_attribute
    usual = Attribute.CUN if draft.caster else Attribute.STR
    return (
        Step("Base", 8, rule),
        skills.step(skill or COMBAT, rule, TRAINED),
        draft.step(chosen or usual, rule)._replace(house_ruling=chosen is None),
        *draft.bonuses("target_number"),
    )


def action(draft: Draft, skills: SkillSet, given: EntryRecipe, skill: str = "") -> CreatureAction:
    stem, target = draft.stem(given.name), None
    effects = _with_defense_roll(given)
    rolled = [SAVES[each.save] for each in effects if each.save and each.dc is None]
    defense = given.defense or next((defense_roll(each) for each in rolled), "")
    if defense or given.target_attribute:
        steps = target_steps(draft, skills, given.target_attribute, skill)
        target = draft.ledger.whole(f"{stem}_target", f"{heading(given.name)} target", *steps)
    filled = (replace(e, dc=target) if e.save and e.dc is None else e for e in effects)
    effects = tuple(each.at_level(draft.level) for each in filled)
    return CreatureAction(given.name, stem, given.text, given.cost, defense, target, effects)


def defense_roll(attribute: Attribute) -> str:
    """Its name in a stat block, such as `Body (Endurance)`."""
    return f"{DEFENSE_SKILLS[attribute]} ({attribute.label})"


def _with_defense_roll(given: EntryRecipe) -> tuple[Effect, ...]:
    """If no effect has a `save`, the roll that `defense` names resists all but the attacks."""
    effects = list(given.effects)
    resisted = [place for place, each in enumerate(effects) if not (each.attack or each.on_self)]
    if not given.defense or any(each.save for each in effects):
        return given.effects
    for place in resisted:
        save = _save_in(given.defense) if place == resisted[0] else None
        effects[place] = replace(
            effects[place], save=save, on_save=effects[place].on_save or "none"
        )
    return tuple(effects)


def _save_in(defense: str) -> str:
    """The attribute that a GM's `Body (Endurance)` names, or else the first of its skill."""
    words = re.findall(r"[a-z]+", defense.lower())
    named = [save for save, short in SAVES.items() if save in words or short in words]
    named += [save for save, short in SAVES.items() if DEFENSE_SKILLS[short].lower() in words]
    if not named:
        cause = f"the defense roll {quoted(defense)} needs its attribute, as in Body (Endurance)"
        raise InputError(cause)
    return named[0]


def strike(draft: Draft, skills: SkillSet, given: AttackRecipe) -> Strike:
    weapon = draft.content[WEAPONS].get(given.weapon or given.name) or _NO_WEAPON
    act = action(draft, skills, given, given.skill)
    attribute = draft.step(given.attribute or weapon.attribute or Attribute.DEX, "Attacks")
    if weapon.attribute and not given.attribute:
        attribute = attribute._replace(house_ruling=weapon.house_ruling)
    bonus = draft.ledger.whole(
        f"{act.key}_attack",
        f"{heading(act.name)} to hit",
        attribute,
        skills.step(given.skill or COMBAT, "Attacks", TRAINED),
        *draft.bonuses("attack"),
        bonus=True,
    )
    damage = _damage(draft, act, given, weapon)
    cost, frenzy_cost = _costs(draft, act, weapon)
    reach = next(each for each in (given.reach, weapon.reach, _REACH) if each is not None)
    range_ = given.range or (weapon.range if given.reach is None else None)
    return Strike(act, bonus, damage, given.type or weapon.type, cost, frenzy_cost, reach, range_)


def _damage(draft: Draft, act: CreatureAction, given: AttackRecipe, weapon: Weapon) -> Dice | None:
    dice = given.damage or weapon.damage or Dice.of(1, draft.size.die)
    if dice == Dice():
        return None
    if given.damage:
        source, house = "chosen", False
    elif weapon.damage:
        source, house = weapon.name, weapon.house_ruling
    else:
        source, house = f"the die of a {draft.size.label} creature", True
        if draft.role and weapon is _NO_WEAPON:
            cause = f"{act.name} is not a listed weapon, so it deals {dice}; give it its damage"
            draft.findings.append(note(cause, "attacks"))
    steps = [Step(f"{dice} ({source})", dice.bonus, "Damage", house_ruling=house)]
    if dice.pools:  # Strength is added to dice, but not to a flat amount
        steps.append(draft.step(Attribute.STR, "Damage"))
        if given.damage and dice.bonus and (strength := draft.attributes[Attribute.STR]):
            cause = f"Strength {signed(strength)} is added to the {dice} given for {act.name}"
            draft.findings.append(note(cause, "attacks"))
    label = f"{heading(act.name)} damage{' bonus' if dice.pools else ''}"
    steps += draft.bonuses("damage")
    bonus = draft.ledger.whole(f"{act.key}_damage", label, *steps, bonus=bool(dice.pools))
    return Dice(dice.pools, bonus)


def _costs(draft: Draft, act: CreatureAction, weapon: Weapon) -> tuple[int, int]:
    def enter(suffix: str, label: str, *steps: Step) -> int:
        floored = at_least(1, *steps, rule="Attacks", house=True)
        return draft.ledger.whole(f"{act.key}_{suffix}", f"{heading(act.name)} {label}", *floored)

    if act.cost is not None:
        base = Step("Chosen", act.cost)
    elif weapon.cost is not None:
        base = Step(weapon.name, weapon.cost, "Weapons", house_ruling=weapon.house_ruling)
    else:
        base = Step("Assumed: no cost is published", ATTACK_COST, "Attacks", house_ruling=True)
    cost = enter("cost", "cost", base, *draft.bonuses("attack_cost"))
    if not (frenzy := draft.bonuses("frenzy_cost")):
        return cost, cost
    return cost, enter("cost_frenzied", "cost in a frenzy", Step("Usual cost", cost), *frenzy)
