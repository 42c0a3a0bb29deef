"""An action as the paragraph of a special ability, in whole sentences.

Its dice and its DC are left as the blanks `{damage}` and `{dc}`, so that they follow the CR.
"""

from collections.abc import Iterator
from dataclasses import replace

from foewright.core.combat.actions import TOUCH, Action, Effect, Target
from foewright.core.combat.conditions import Condition
from foewright.core.combat.wording import condition_line, rounds_text
from foewright.core.words import listed
from foewright.rulesets.starfinder import RULESET

_TIMINGS = {
    "standard": "as a standard action",
    "full": "as a full action",
    "move": "as a move action",
    "extra": "as a swift action",
}
_TRIGGERS = {
    "hit": "as a reaction when it is hit",
    "hit in melee": "when it is hit in melee",
    "missed": "as a reaction when an attack misses it",
    "falls": "when it drops to 0 Hit Points",
    "turn start": "as a fight begins",
}
_ENDINGS = {
    "damage": "hurt",
    "healing": "healed",
    "attacking": "it attacks",
    "save": "it succeeds at a new save on one of its turns",
    "source": "the attacker drops to 0 Hit Points",
    "last ally": "its last ally falls",
}
#: The game's descriptor for each of these tags. Poison is one, and is no type of damage.
_DESCRIPTORS = {
    "poison": "poison",
    "mind-affecting": "mind-affecting",
    "fear": "mind-affecting fear",
    "sleep": "mind-affecting sleep",
}


def paragraph(action: Action, attack: str) -> str:
    """`attack` is the one that it follows."""
    results = listed([result for each in action.effects for result in _results(each)])
    if attack:
        parts = [f"a creature that its {attack} hits {results}"]
    elif kind := action.effects[0].attack:
        roll = f"it makes a {kind} attack against the KAC of {_whom(action)}"
        parts = [*_when(action), f"{roll}. On a hit, the target {results}"]
    else:
        parts = [*_when(action), f"{_whom(action)} {results}"]
    text = f"{', '.join(parts)}{_save(action)}."
    return " ".join((text[0].upper() + text[1:], *_afterword(action)))


def _afterword(action: Action) -> Iterator[str]:
    if any(each.heal and each.on_self for each in action.effects):
        yield "It then regains {damage} Hit Points."
    tags = (tag for each in action.effects for tag in each.tags)
    if descriptor := next(filter(None, map(_DESCRIPTORS.get, tags)), None):
        yield f"This is a {descriptor} effect."


def _when(action: Action) -> Iterator[str]:
    when = _TRIGGERS.get(action.trigger or "") or _TIMINGS.get(action.timing, "")
    if action.recharge:
        when = f"once every {rounds_text(action.recharge)} {when}"
    elif action.uses and action.timing != "automatic":
        when = f"{'once' if action.uses == 1 else f'{action.uses} times'} per day {when}"
    if when:
        yield when


def _whom(action: Action) -> str:
    target = action.target
    if action.trigger == "enemy turn":
        return f"an enemy that starts its turn within {target.range} feet"
    if action.trigger in ("hit in melee", "missed"):
        return "an adjacent attacker"
    return "it" if target.who == "self" else _targets(target)


def _targets(target: Target) -> str:
    noun = "ally" if target.who == "ally" else "enemy" if target.spares_allies else "creature"
    if target.area == "around":
        return f"each {noun} within {target.radius} feet"
    if target.area == "burst":
        return f"each {noun} in a {target.radius}-foot-radius burst within {target.range} feet"
    if target.area:
        return f"each {noun} in a {target.range}-foot {target.area}"
    if (target.count or 1) > 1:
        return f"each of up to {target.count} creatures within {target.range} feet"
    is_near = (target.range or 0) <= TOUCH
    return f"one adjacent {noun}" if is_near else f"one {noun} within {target.range} feet"


def _results(effect: Effect) -> Iterator[str]:
    if effect.damage:
        proviso = f" if the attack beat its AC by {effect.margin} or more" if effect.margin else ""
        yield f"takes {{damage}} damage{proviso}"
    if effect.heal and not effect.on_self:
        yield "regains {damage} Hit Points"
    if effect.push:
        way = "pushed back" if effect.push > 0 else "pulled"
        yield f"is {way} {abs(effect.push)} feet" + (" closer" if effect.push < 0 else "")
    if effect.condition:
        yield _state(effect.condition, effect)


def _state(condition: Condition, effect: Effect) -> str:
    if condition.name == "prone":
        return "is knocked prone"
    does = condition_line(replace(condition, ends_on=()), RULESET.terms)
    ends = [f"for {rounds_text(effect.rounds)}"] if effect.rounds else []
    ends += [f"until {_ENDINGS[each]}" for each in condition.ends_on]
    state = f"is {condition.name}" + (f" ({does})" if does else "")
    state += f" {' or '.join(ends)}" if ends else ""
    if effect.ongoing:
        state += ", taking {damage} damage at the start of each of its turns"
    return state


def _save(action: Action) -> str:
    effect = next((each for each in action.effects if each.save), None)
    if effect is None or not effect.save:
        return ""
    result = "negates"
    if effect.on_save == "half":
        has_more = effect.condition or effect.push
        result = "halves the damage and negates the rest" if has_more else "half"
    elif action.effects[0].attack:
        result = "negates all but the damage"
    return f" ({effect.save.title()} DC {{dc}} {result})"
