"""Attacks, abilities and gear as items of the sfrpg system."""

from collections.abc import Iterator, Mapping
from itertools import chain

from foewright.core.combat.actions import Action, Effect
from foewright.core.combat.wording import action_line
from foewright.core.exporting.foundry import safe_text
from foewright.core.shapes import Json
from foewright.core.sheet import plain
from foewright.core.words import normalize
from foewright.rulesets.starfinder import RULESET
from foewright.rulesets.starfinder.build.phrases.attacks import ReadAttack
from foewright.rulesets.starfinder.combat.actions import actions_of
from foewright.rulesets.starfinder.combat.attacks import attack_action
from foewright.rulesets.starfinder.combat.blanks import Filler, with_numbers
from foewright.rulesets.starfinder.creature import Feature, StarfinderCreature, Strike
from foewright.rulesets.starfinder.export.foundry import rolls
from foewright.rulesets.starfinder.export.foundry.terms import (
    WEAPON_TYPES,
    item,
)

#: The lines of a stat block that go in the actor's own fields, and so need no item.
_ACTOR_LINES = ("senses", "dr", "immunities", "resistances", "sr", "speed", "languages", "none")


def weapons(creature: StarfinderCreature) -> Iterator[Json]:
    for attack in creature.phrases.attacks:
        yield _weapon(creature, attack, attack.strike.name)
    for attack in chain(*creature.phrases.routines):
        strike = attack.strike
        # The system has no multiattack; this is how its own creatures mark one.
        times = f" ×{strike.count}" if strike.count > 1 else ""
        yield _weapon(creature, attack, f"[MultiATK] {strike.name}{times}")


def _weapon(creature: StarfinderCreature, attack: ReadAttack, name: str) -> Json:
    strike = attack.strike
    weapon, melee = strike.weapon, strike.kind == "melee"
    action = attack_action(creature, attack, []) or Action()
    on_hit = [each for each in action.effects if each.when != "critical"]
    usual_type = "basicM" if melee else "special"
    system: Json = {
        "actionType": "other" if strike.bonus is None else "mwak" if melee else "rwak",
        "actionTarget": "other" if strike.area or action.target.area == "burst" else strike.against,
        "attackBonus": strike.bonus,
        # Without these three, Foundry adds Strength again, takes -4 and hides the attack button.
        "ability": "",
        "proficient": True,
        "equipped": True,
        "weaponType": WEAPON_TYPES[weapon.category] if weapon else usual_type,
        "damage": rolls.damage_of(on_hit),
        "damageNotes": safe_text(strike.plus and f"plus {strike.plus}"),
        "critical": {"effect": safe_text(_critical(strike, action)), "parts": []},
        **rolls.save_of(on_hit),
    }
    if weapon and weapon.range:
        system["range"] = {"units": "ft", "value": str(weapon.range)}
    return item("weapon", name, plain(strike.shown), system)


def _critical(strike: Strike, action: Action) -> str:
    """Its critical effect, with the DC of any save against it."""
    dc = next((each.dc for each in action.effects if each.when == "critical" and each.dc), None)
    if dc is None or f"DC {dc}" in strike.critical or not strike.critical:
        return strike.critical
    return f"{strike.critical} (DC {dc})"


def feats(creature: StarfinderCreature) -> Iterator[Json]:
    recipe = creature.recipe
    actions = {normalize(each.name): each for each in actions_of(creature)}
    for written in creature.written:
        if written.action:
            actions.setdefault(normalize(written.name), with_numbers(written.action, creature))
    for feature in creature.features:
        if feature.text or feature.line not in _ACTOR_LINES:
            yield _feat(feature, _action_of(creature, feature, actions))
    typed = (*recipe.auras, *recipe.defensive_abilities, *recipe.weaknesses)
    for phrase in (*typed, *recipe.offensive_abilities, *recipe.other_abilities):
        named = (a for name, a in actions.items() if f"{normalize(phrase)} ".startswith(f"{name} "))
        system = {"details": {"category": "universalCreatureRule"}}
        line = trait.summary if (trait := creature.species_traits.get(phrase)) else ""
        yield item("feat", phrase, line, system | rolls.of_ability(next(named, Action())))
    listed = {normalize(each.name) for each in creature.features}
    for own in recipe.actions:
        if normalize(own.name) not in listed and (action := actions.get(normalize(own.name))):
            system = {"details": {"category": "universalCreatureRule"}}
            yield item(
                "feat",
                own.name,
                action_line(action, RULESET.terms),
                system | rolls.of_ability(action),
            )
    for phrase in recipe.feats:
        yield item("feat", phrase, "", {"details": {"category": "feat"}})


def _action_of(
    creature: StarfinderCreature, feature: Feature, actions: Mapping[str, Action]
) -> Action:
    """What a fight plays for the ability, or else the damage and save that its recipe states."""
    if feature.entry.rider and feature.damage:  # the attack that it follows has its own item
        return Action(effects=(Effect(damage=feature.damage, tags=feature.types),))
    if normalize(feature.name) in actions:
        return actions[normalize(feature.name)]
    if feature.entry.actions:
        return Filler(creature, feature).actions()[0]
    if feature.entry.on_hit:
        return Action(effects=Filler(creature, feature).on_hit())
    stated = Effect(
        damage=feature.damage,
        tags=feature.types,
        save=feature.save.lower() or None,
        dc=feature.dc,
        on_save="half" if feature.damage and feature.save == "Reflex" else None,
    )
    return Action(effects=(stated,))


def _feat(feature: Feature, action: Action) -> Json:
    shown, text = plain(feature.shown), plain(feature.text) or feature.entry.summary
    category = "feat" if feature.line == "feats" else "universalCreatureRule"
    system: Json = {
        "details": {
            "category": "classFeature" if feature.group else category,
            "specialAbilityType": "" if category == "feat" else feature.nature.lower(),
        },
        **rolls.of_ability(action),
    }
    in_brief = "" if shown == feature.name else shown
    return item("feat", feature.name, "\n\n".join(filter(None, (in_brief, text))), system)


def goods(creature: StarfinderCreature) -> Iterator[Json]:
    """What it carries besides its weapons."""
    wielded = [strike.weapon.name for strike in creature.strikes if strike.weapon]
    for name in (*creature.gear, *creature.recipe.augmentations):
        if name not in wielded:
            yield item("goods", name, "", {})
