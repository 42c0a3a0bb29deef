"""An action as the paragraph of a special ability, in whole sentences."""

from collections.abc import Iterator

from foewright.core.combat.actions import TOUCH, Action, Effect, Target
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


def paragraph(action: Action, attack: str, prints_damage: bool) -> str:
    """`attack` is the one that it follows. With `prints_damage`, its dice are left as a blank."""
    whom = f"a creature that its {attack} hits" if attack else _whom(action)
    results = [r for each in action.effects for r in _results(each, prints_damage)]
    parts = [*([] if attack else _when(action)), f"{whom} {listed(results)}{_save(action)}."]
    text = ", ".join(parts)
    healing = [f" It regains {e.heal} Hit Points." for e in action.effects if e.heal and e.on_self]
    return text[0].upper() + text[1:] + "".join(healing)


def _when(action: Action) -> Iterator[str]:
    when = _TRIGGERS.get(action.trigger or "") or _TIMINGS.get(action.timing, "")
    if action.recharge:
        when = f"every {rounds_text(action.recharge)} {when}"
    elif action.uses and action.timing != "automatic":
        when = f"{'once' if action.uses == 1 else f'{action.uses} times'} a day {when}"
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
        return f"each {noun} in a {target.radius}-foot burst within {target.range} feet"
    if target.area:
        return f"each {noun} in a {target.range}-foot {target.area}"
    if (target.count or 1) > 1:
        return f"each of {target.count} creatures within {target.range} feet"
    is_near = (target.range or 0) <= TOUCH
    return f"one adjacent {noun}" if is_near else f"one {noun} within {target.range} feet"


def _results(effect: Effect, prints_damage: bool) -> Iterator[str]:
    damage = "{damage}" if prints_damage else " ".join((str(effect.damage), *effect.tags[:1]))
    if effect.attack:
        yield f"is attacked at its {effect.attack} bonus for {damage} damage"
    elif effect.damage:
        yield f"takes {damage} damage" + (
            f" if the hit was by {effect.margin} or more" if effect.margin else ""
        )
    if effect.heal and not effect.on_self:
        yield f"regains {effect.heal} Hit Points"
    if effect.push:
        yield f"is {'pushed' if effect.push > 0 else 'pulled'} {abs(effect.push)} feet"
    if condition := effect.condition:
        ongoing = f"{effect.ongoing} damage each turn" if effect.ongoing else ""
        does = ", ".join(filter(None, (ongoing, condition_line(condition, RULESET.terms))))
        lasting = f" for {rounds_text(effect.rounds)}" if effect.rounds else ""
        state = f"is {condition.name}" + (f" ({does})" if does else "") + lasting
        yield "is knocked prone" if condition.name == "prone" else state


def _save(action: Action) -> str:
    effect = next((each for each in action.effects if each.save), None)
    if effect is None or not effect.save:
        return ""
    result = "negates"
    if effect.on_save == "half":
        result = "for half damage only" if effect.condition or effect.push else "half"
    elif action.effects[0].attack:
        result = "for damage only"
    return f" ({effect.save.title()} DC {{dc}} {result})"
