"""An action's attack, damage and save as the fields of an sfrpg item."""

from collections.abc import Sequence

from foewright.core.combat.actions import Action, Effect
from foewright.core.shapes import Json
from foewright.rulesets.starfinder.export.foundry.terms import SAVES, damage, save


def damage_of(effects: Sequence[Effect]) -> Json:
    """One part for each effect that deals damage. Damage each turn counts if it is all there is."""
    dealt = [(each.damage, (*each.tags, *each.half_as)) for each in effects if each.damage]
    held = [
        (each.ongoing, each.condition.damage_tags)
        for each in effects
        if each.ongoing and each.condition and each.condition.damage_tags
    ]
    parts = [damage(dice, tags)["parts"][0] for dice, tags in dealt or held]
    return {"parts": [part | {"isPrimarySection": not n} for n, part in enumerate(parts)]}


def save_of(effects: Sequence[Effect]) -> Json:
    """The first save, since an item has room for one."""
    for effect in effects:
        if effect.save and effect.dc is not None:
            outcomes = {"half": "half", "full": "partial"} if effect.damage else {}
            outcome = outcomes.get(effect.on_save or "", "negate")
            return {"save": save(SAVES[effect.save.capitalize()], effect.dc, outcome)}
    return {}


def of_ability(action: Action) -> Json:
    """Nothing, if the action rolls nothing."""
    system = save_of(action.effects)
    if (dealt := damage_of(action.effects))["parts"]:
        system["damage"] = dealt
    attack = next((each for each in action.effects if each.bonus is not None), None)
    if attack:
        system |= {
            "actionType": "mwak" if attack.attack == "melee" else "rwak",
            "actionTarget": attack.against.lower() or "kac",
            "attackBonus": attack.bonus,
        }
    if system:
        system.setdefault("actionType", "save" if "save" in system else "other")
        # Without an activation, the sheet lists it as passive and offers no roll.
        system["activation"] = {"type": "special"}
    return system
