"""An action, a condition or a protection in one line that is enough to run it."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from foewright.core.combat.actions import EACH_FIGHT, TOUCH, Action, Effect, Target, Terms
from foewright.core.combat.conditions import Condition
from foewright.core.combat.protections import Protection
from foewright.core.dice import Dice
from foewright.core.words import counted, listed, normalize, signed

_USUAL = Terms()
TRIGGERS = {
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
ENDINGS = {
    "damage": "hurt",
    "healing": "healed",
    "attacking": "it attacks",
    "save": "it saves on one of its turns",
    "source": "its source falls",
    "last ally": "its last ally falls",
}


def action_line(action: Action, terms: Terms = _USUAL) -> str:
    """`30-ft. cone; 6d6 fire (Reflex DC 14 half); every 1d4 rounds`."""
    parts = [*_timing(action, terms), *_whom_and_what(action, terms), *_limits(action)]
    return "; ".join(filter(None, [*parts, action.note.rstrip(".")]))


def action_text(action: Action, terms: Terms) -> str:
    """For a stat block: its line as a sentence, and then its note as another."""
    lines = (action_line(replace(action, note=""), terms), action.note)
    return " ".join(_sentence(each) for each in lines if each)


def _sentence(text: str) -> str:
    return text[0].upper() + text[1:] + ("" if text.endswith((".", "!", "?")) else ".")


def with_ongoing_told(effect: Effect) -> Effect:
    """With its damage each turn among its condition's numbers, unless a rule deals that."""
    condition = effect.condition
    if not (condition and effect.ongoing) or condition.summary or condition.special:
        return effect
    return replace(effect, condition=replace(condition, ongoing=effect.ongoing), ongoing=None)


def line_after_name(action: Action, terms: Terms = _USUAL) -> str:
    """`action_line` to follow the action's name, so `claw +8 (1d6)` is only `+8 (1d6)`."""
    return action_line(action, terms).removeprefix(f"{action.name} ")


def effect_line(effect: Effect, terms: Terms = _USUAL) -> str:
    """`claw +8 (1d6+3 slashing)`, or `staggered for 1 round (Fortitude DC 13 negates)`."""
    results = listed(list(_results(effect, terms)))
    if effect.attack:
        results = f"{_attack(effect)} ({results})" if results else _attack(effect)
    text = " ".join(filter(None, (results, _save(effect, terms))))
    return ", ".join([*_provisos(effect), _of_itself(effect) + text if effect.on_self else text])


def condition_line(condition: Condition, terms: Terms = _USUAL) -> str:
    """What it does to its bearer, from its numbers: `-2 attacks, -2 saves`."""
    saves = f"{listed(condition.only_saves)} saves" if condition.only_saves else terms.saves
    modifiers = (
        (condition.attack, terms.attacks),
        (condition.melee_attack, f"melee {terms.attacks}"),
        (condition.damage, "damage"),
    )
    parts = [f"{signed(amount)} {what}" for amount, what in modifiers if amount]
    parts += _defenses(condition, terms)
    parts += [f"{signed(condition.saves)} {saves}"] if condition.saves else []
    every = "each turn" if condition.every == 1 else f"every {condition.every} rounds"
    others = (
        (condition.loses_turn == 100, "no actions"),
        (0 < condition.loses_turn < 100, f"{condition.loses_turn}% chance to lose a turn"),
        (condition.forbids, f"no {listed(condition.forbids, 'or')}"),
        (condition.betrays == 100, "fights its own side"),
        (0 < condition.betrays < 100, f"{condition.betrays}% chance to fight its own side"),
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
        parts.append(_until(condition))
    return ", ".join(parts)


def _until(condition: Condition) -> str:
    return f"until {listed([ENDINGS[each] for each in condition.ends_on], 'or')}"


def _defenses(condition: Condition, terms: Terms) -> Iterator[str]:
    for amount, against, how in (
        (condition.ac, "", ""),
        (condition.melee_ac, " against melee", " in melee"),
        (condition.ranged_ac, " against shots", " with shots"),
    ):
        if amount and terms.ac:
            yield f"{signed(amount)} {terms.ac}{against}"
        elif amount:
            yield f"{abs(amount)} {'harder' if amount > 0 else 'easier'} to hit{how}"


def protection_line(protection: Protection) -> str:
    """`immune to fire`, or `5 less against kinetic unless silver`."""
    against = listed(protection.against, "or")
    if protection.unless:
        against += f" unless {listed(protection.unless, 'or')}"
    if protection.percent == 0:
        return f"immune to {against}"
    if protection.percent != 100 and not (protection.less or protection.save):
        return f"{protection.percent}% damage from {against}"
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


def _distance(feet: int, terms: Terms, joint: str = " ") -> str:
    return f"{feet and max(1, round(feet / terms.feet_a_unit))}{joint}{terms.unit}"


def _is_an_aura(action: Action) -> bool:
    target = action.target
    return action.trigger == "enemy turn" and bool(target.range) and not target.is_many


def _timing(action: Action, terms: Terms) -> Iterator[str]:
    if action.trigger == "turn start" and action.timing == "automatic" and action.uses == 1:
        yield "on its first turn"
    elif action.trigger:
        when = TRIGGERS[action.trigger]
        if _is_an_aura(action):
            when = (
                f"as an enemy starts its turn within {_distance(action.target.range or 0, terms)}"
            )
        yield terms.reaction.format(when=when) if action.timing == "reaction" else when
    elif action.timing == "extra":
        yield terms.extra
    elif action.timing == "full":
        yield terms.full
    elif action.timing == "move":
        yield "move action"
    if action.charge:
        yield "after moving up to twice its speed"
    if action.requires:
        yield f"while {listed(action.requires, 'or')}"


def _whom_and_what(action: Action, terms: Terms) -> tuple[str, ...]:
    effects, target = action.effects, action.target
    what = _effects(effects, terms)
    if not effects:
        return (_target(target, terms),)
    first = effects[0]
    if _is_an_aura(action):
        return (what,)
    if target.who == "self" and not (first.on_self or any(_provisos(first))):
        is_a_noun = first.condition and normalize(first.condition.name) == normalize(action.name)
        return (("it gains " if is_a_noun else _of_itself(first)) + what,)
    is_a_touch = not any(each.attack for each in effects)
    if is_a_touch and (target.count or 1) > 1 and target == Target(range=TOUCH, count=target.count):
        return (f"up to {target.count} adjacent foes", what)
    is_adjacent = is_a_touch and target == Target(range=TOUCH)
    if is_adjacent and action.trigger == "hit in melee":
        return ("the attacker", what)
    return ("one adjacent foe" if is_adjacent else _target(target, terms), what)


def _target(target: Target, terms: Terms) -> str:
    distance = "" if target.range is None else _distance(target.range, terms)
    if target.area in ("cone", "line"):
        where = f"{_distance(target.range or 0, terms, '-')} {target.area}"
        where = where if distance else target.area
    elif target.area == "burst":
        where = f"{_distance(target.radius, terms, '-')} burst"
        where += f" within {distance}" if distance else ""
    elif target.area == "around":
        whom = "allies" if target.who == "ally" else "enemies" if target.spares_allies else "all"
        where = f"{whom} within {_distance(target.radius, terms)}"
    elif target.who == "self":
        where = "itself"
    elif target.who == "ally":
        where = "allies" if target.is_many else "an ally"
        where += f" within {distance}" if distance else ""
    else:
        where = f"range {distance}" if (target.range or 0) > TOUCH else ""
    parts = [where]
    if target.increment:
        parts.append(
            f"-{target.penalty} for each {_distance(target.increment, terms)} past the first"
        )
    if (target.count or 1) > 1:
        parts.append(f"up to {target.count} targets")
    if target.levels:
        parts.append(f"{target.levels} levels in all")
    return ", ".join(filter(None, parts))


def _effects(effects: tuple[Effect, ...], terms: Terms) -> str:
    text = ""
    for effect, same in groupby(effects):
        times = len(list(same)) * effect.times
        line = ("" if times == 1 else f"{times} × ") + effect_line(effect, terms)
        if text:
            joint = ", and " if effect.on_self else " plus "
            text += ", " if effect.attack else "; " if effect.when else joint
        text += line
    return text


def _limits(action: Action) -> Iterator[str]:
    if action.uses:
        yield f"{action.uses}/{'fight' if EACH_FIGHT in action.tags else 'day'}"
    if action.recharge:
        is_each = action.recharge == Dice(bonus=1)
        yield "once a round" if is_each else f"every {rounds_text(action.recharge)}"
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
    name = effect.name or (effect.attack if bonus else f"{effect.attack} attack")
    return " ".join(filter(None, (name, bonus, against)))


def _provisos(effect: Effect) -> Iterator[str]:
    if effect.when in _WHEN:
        yield _WHEN[effect.when]
    if effect.margin:
        yield f"if it hits by {effect.margin} or more"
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


def _of_itself(effect: Effect) -> str:
    """The start of `it heals 1d6` or `it is enraged`."""
    if effect.attack or effect.damage or effect.temporary_hp:
        return "on itself, "
    return "it " if effect.heal else "it is " if effect.condition else "on itself, "


def _results(effect: Effect, terms: Terms) -> Iterator[str]:
    lasting = f" for {rounds_text(effect.rounds)}" if effect.rounds else ""
    if effect.damage:
        kinds = " ".join(effect.tags[:1])
        half = f" & {effect.half_as[0]}" if effect.half_as else ""
        yield f"{effect.damage} {kinds or 'damage'}{half}"
    if effect.heal:
        is_counted = terms.healed and not effect.heal.pools
        amount = counted(effect.heal.bonus, terms.healed) if is_counted else effect.heal
        yield f"{'restores' if effect.heals_reserve else 'heals'} {amount}"
    if effect.temporary_hp:
        yield f"{effect.temporary_hp} temporary HP"
    push = f"{'pushed' if effect.push > 0 else 'pulled'} {_distance(abs(effect.push), terms)}"
    # After `until its source falls`, a push would read as a part of that ending.
    if push_is_first := effect.push and effect.condition and effect.condition.ends_on:
        yield push
    if effect.condition:
        yield _imposed(effect.condition, effect.ongoing, lasting, terms)
    if effect.remove:
        yield f"ends {listed(effect.remove)}"
    if effect.push and not push_is_first:
        yield push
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


def _imposed(condition: Condition, ongoing: Dice | None, lasting: str, terms: Terms) -> str:
    """How long it lasts is told in one place: `asleep [no actions] for 1 round or until hurt`."""
    if lasting and condition.ends_on and not condition.summary:
        lasting += f" or {_until(condition)}"
        condition = replace(condition, ends_on=())
    own = condition.summary.rstrip(".") or condition_line(condition, terms)
    name = f"{condition.name} {ongoing or ''}".strip()
    return (f"{name} [{own}]" if own else name) + lasting


def _save(effect: Effect, terms: Terms) -> str:
    if not effect.save:
        return "(half on that save)" if effect.on_save == "half" else ""
    save = f"save against {effect.save}"
    if effect.dc is not None:
        save = terms.save.format(save=effect.save.capitalize(), dc=effect.dc)
    if effect.save_bonus:
        save += f" at {signed(effect.save_bonus)}"
    result = {"half": terms.half, "full": "partial"}.get(effect.on_save or "", "negates")
    if effect.attack and effect.damage:
        result = "partial"
    elif effect.on_save == "half" and (effect.condition or effect.push):
        result = "for half damage and no other effect"
    return f"({save} {result})"
