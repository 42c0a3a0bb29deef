"""An action, a condition or a protection in one line that is enough to run it."""

from collections.abc import Iterator
from itertools import groupby

from foewright.core.combat.actions import EACH_FIGHT, TOUCH, Action, Effect, Target
from foewright.core.combat.conditions import Condition
from foewright.core.combat.protections import Protection
from foewright.core.dice import Dice
from foewright.core.words import counted, listed, normalize, signed

_TIMINGS = {
    "full": "full action",
    "move": "move action",
    "extra": "besides its other actions",
}
_TRIGGERS = {
    "turn start": "as its turn starts",
    "turn end": "as its turn ends",
    "enemy turn": "as an enemy in range starts its turn",
    "hit": "when it is hit",
    "hit in melee": "when it is hit in melee",
    "missed": "when an attack misses it",
    "provoked": "when an enemy in reach shoots or casts",
    "falls": "when it falls",
}
_WHEN = {
    "miss": "on a miss",
    "critical": "on a critical hit",
    "wound": "if that wounds",
    "saved": "on a save",
}
_ENDINGS = {
    "damage": "damage",
    "healing": "healing",
    "attacking": "its own attack",
    "save": "a save each turn",
    "source": "the fall of its source",
    "last ally": "the fall of its last ally",
}


def action_line(action: Action) -> str:
    """`30-ft. cone; 6d6 fire (Reflex DC 14 half); every 1d4 rounds`."""
    parts = [*_timing(action), _target(action.target), _effects(action.effects), *_limits(action)]
    return "; ".join(filter(None, [*parts, action.note.rstrip(".")]))


def line_after_name(action: Action) -> str:
    """`action_line` to follow the action's name, so `claw +8 (1d6)` is only `+8 (1d6)`."""
    return action_line(action).removeprefix(f"{action.name} ")


def effect_line(effect: Effect) -> str:
    """`claw +8 (1d6+3 slashing)`, or `staggered for 1 round (Fortitude DC 13 negates)`."""
    results = listed(list(_results(effect)))
    if effect.attack:
        results = f"{_attack(effect)} ({results})" if results else _attack(effect)
    text = " ".join(filter(None, (results, _save(effect))))
    return ", ".join([*_provisos(effect), text])


def condition_line(condition: Condition) -> str:
    """What it does to its bearer, from its numbers: `-2 attacks, -2 saves`."""
    saves = f"{listed(condition.only_saves)} saves" if condition.only_saves else "saves"
    modifiers = (
        (condition.attack, "attacks"),
        (condition.melee_attack, "melee attacks"),
        (condition.damage, "damage"),
        (condition.ac, "AC"),
        (condition.melee_ac, "AC against melee"),
        (condition.ranged_ac, "AC against shots"),
        (condition.saves, saves),
    )
    parts = [f"{signed(amount)} {what}" for amount, what in modifiers if amount]
    every = "each turn" if condition.every == 1 else f"every {condition.every} rounds"
    others = (
        (condition.loses_turn == 100, "no actions"),
        (0 < condition.loses_turn < 100, f"loses {condition.loses_turn}% of its turns"),
        (condition.forbids, f"no {listed(condition.forbids, 'or')}"),
        (condition.betrays == 100, "fights its own side"),
        (0 < condition.betrays < 100, f"fights its own side in {condition.betrays}% of turns"),
        (condition.speed != 100, f"{condition.speed}% speed"),
        (condition.misses, f"{condition.misses}% of its attacks miss"),
        (condition.concealed, f"{condition.concealed}% of attacks on it miss"),
        (condition.extra_attacks, counted(condition.extra_attacks, "extra attack")),
        (condition.ongoing, f"{condition.ongoing} damage {every}"),
        (condition.heals, f"heals {condition.heals} each turn"),
        (condition.mobile, "may move as well as take a full action"),
        (condition.inside, "can attack only what holds it, and is out of reach"),
        (condition.helpless, "helpless"),
        (condition.flees, "flees"),
        (condition.defeats, "out of the fight"),
        (condition.kills, "dies"),
        (condition.worsens_to, f"worsens to {condition.worsens_to}"),
    )
    parts += [text for applies, text in others if applies]
    parts += map(protection_line, condition.protections)
    if condition.ends_on:
        parts.append(f"ended by {listed([_ENDINGS[each] for each in condition.ends_on], 'or')}")
    return ", ".join(parts)


def protection_line(protection: Protection) -> str:
    """`immune to fire`, or `5 less from kinetic unless silver`."""
    against = listed(protection.against, "or")
    if protection.unless:
        against += f" unless {listed(protection.unless, 'or')}"
    if protection.percent == 0:
        return f"immune to {against}"
    changes = []
    if protection.percent != 100:
        changes.append(f"{protection.percent}% damage")
    if protection.less:
        changes.append(f"{protection.less} less")
    if protection.save:
        changes.append(f"{signed(protection.save)} to saves")
    return f"{listed(changes)} against {against}"


def rounds_text(rounds: Dice) -> str:
    return f"{rounds} rounds" if rounds.pools else counted(rounds.bonus, "round")


def _timing(action: Action) -> Iterator[str]:
    if action.trigger:
        reaction = "reaction " if action.timing == "reaction" else ""
        yield reaction + _TRIGGERS[action.trigger]
    elif action.timing in _TIMINGS:
        yield _TIMINGS[action.timing]
    if action.charge:
        yield "after moving up to twice its speed"
    if action.requires:
        yield f"while {listed(action.requires, 'or')}"


def _target(target: Target) -> str:
    distance = "" if target.range is None else f"{target.range} ft."
    if target.area in ("cone", "line"):
        where = f"{target.range}-ft. {target.area}" if distance else target.area
    elif target.area == "burst":
        where = f"{target.radius}-ft. burst" + (f" within {distance}" if distance else "")
    elif target.area == "around":
        whom = "allies" if target.who == "ally" else "enemies" if target.spares_allies else "all"
        where = f"{whom} within {target.radius} ft."
    elif target.who == "self":
        where = "itself"
    elif target.who == "ally":
        where = "allies" if target.is_many else "an ally"
        where += f" within {distance}" if distance else ""
    else:
        where = f"range {distance}" if (target.range or 0) > TOUCH else ""
    parts = [where]
    if target.increment:
        parts.append(f"-{target.penalty} for each {target.increment} ft. past the first")
    if (target.count or 1) > 1:
        parts.append(f"up to {target.count} targets")
    if target.levels:
        parts.append(f"{target.levels} levels in all")
    return ", ".join(filter(None, parts))


def _effects(effects: tuple[Effect, ...]) -> str:
    text = ""
    for effect, same in groupby(effects):
        times = len(list(same)) * effect.times
        line = effect_line(effect) if times == 1 else f"{times} × {effect_line(effect)}"
        if text:
            text += ", " if effect.attack else " plus " if not effect.when else "; "
        text += line
    return text


def _limits(action: Action) -> Iterator[str]:
    if action.uses:
        yield f"{action.uses}/{'fight' if EACH_FIGHT in action.tags else 'day'}"
    if action.recharge:
        yield f"every {rounds_text(action.recharge)}"
    if action.costs:
        yield "costs " + listed([_cost(action, name) for name in action.costs])


def counts_uses_of(action: Action, resource: str) -> bool:
    """Whether the action is named after the resource, as `hold person (one)` is."""
    return f" {normalize(resource)} " in f" {normalize(action.name)} "


def _cost(action: Action, resource: str) -> str:
    """`4 Action Points`, or `1 of its uses`."""
    amount = action.costs[resource]
    if counts_uses_of(action, resource):
        return f"{amount} of its uses"
    return f"1 of its {resource}" if amount == 1 else f"{amount} {resource}"


def _attack(effect: Effect) -> str:
    if effect.attack == "automatic":
        return f"{effect.name}, which never misses" if effect.name else "automatic hit"
    bonus = "" if effect.bonus is None else signed(effect.bonus)
    against = f"against {effect.against}" if effect.against else ""
    return " ".join(filter(None, (effect.name or effect.attack, bonus, against)))


def _provisos(effect: Effect) -> Iterator[str]:
    if effect.when in _WHEN:
        yield _WHEN[effect.when]
    if effect.margin:
        yield f"if it hits by {effect.margin}"
    if effect.chance < 100:
        yield f"{effect.chance}% of the time"
    if effect.only_in:
        yield f"in {effect.only_in}"
    if effect.only:
        yield f"if {listed(effect.only, 'or')}"
    if effect.unless:
        yield f"unless {listed(effect.unless, 'or')}"
    if effect.up_to_level is not None:
        yield f"up to level {effect.up_to_level}"
    if effect.on_self:
        yield "on itself"


def _results(effect: Effect) -> Iterator[str]:
    lasting = f" for {rounds_text(effect.rounds)}" if effect.rounds else ""
    if effect.damage:
        kinds = " ".join(effect.tags[:1])
        half = f" & {effect.half_as[0]}" if effect.half_as else ""
        yield f"{effect.damage} {kinds or 'damage'}{half}"
    if effect.heal:
        yield f"{'restores' if effect.heals_reserve else 'heals'} {effect.heal}"
    if effect.temporary_hp:
        yield f"{effect.temporary_hp} temporary HP"
    if effect.condition:
        own = effect.condition.summary.rstrip(".") or condition_line(effect.condition)
        name = f"{effect.condition.name} {effect.ongoing or ''}".strip()
        yield (f"{name} [{own}]" if own else name) + lasting
    if effect.remove:
        yield f"ends {listed(effect.remove)}"
    if effect.push:
        yield f"{'pushed' if effect.push > 0 else 'pulled'} {abs(effect.push)} ft."
    if effect.kills:
        yield "death"
    if effect.summon:
        count, name = effect.summon.get("count", 1), effect.summon.get("name", "ally")
        yield f"summons {count} × {name}{lasting}"
    if effect.restore:
        yield f"regains {effect.amount} of {effect.restore}"
    # `possessed` already says what the rule `possess` does.
    is_told = effect.condition and effect.condition.name.startswith(effect.special)
    if effect.special and (effect.amount or not is_told):
        dice = None if effect.condition else effect.ongoing
        yield f"{effect.special} {effect.amount or dice or ''}".strip()


def _save(effect: Effect) -> str:
    if not effect.save:
        return "(half on that save)" if effect.on_save == "half" else ""
    save = effect.save.capitalize()
    save = f"save against {effect.save}" if effect.dc is None else f"{save} DC {effect.dc}"
    if effect.save_bonus:
        save += f" at {signed(effect.save_bonus)}"
    result = {"half": "half", "full": "partial"}.get(effect.on_save or "", "negates")
    if effect.attack and effect.damage:
        result = "partial"
    return f"({save} {result})"
