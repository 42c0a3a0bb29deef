"""Makes one action of what an ability's clauses say, or none if something needed is missing."""

import re
from dataclasses import replace
from math import inf
from typing import Any, Literal, NamedTuple

from foewright.core.combat.actions import TOUCH, Action, Effect, Target, Timing
from foewright.core.combat.conditions import Condition
from foewright.core.combat.protections import Protection
from foewright.core.dice import Dice
from foewright.rulesets.starfinder.build.written.record import Facts
from foewright.rulesets.starfinder.build.written.vocabulary import SELF_ENDING, VICTIM
from foewright.rulesets.starfinder.tables.maneuvers import maneuver_effects
from foewright.rulesets.starfinder.tables.tags import LIVING, NONLETHAL, RESOLVE

_TIMINGS: dict[str, Timing] = {
    "standard": "standard",
    "move": "move",
    "full": "full",
    "swift": "extra",
}
_SEVERAL = r"\b(?:[Ee]ach|[Aa]ll|[Cc]reatures|targets|enemies|foes|area)\b"
_STRUCK = ("hit", "hit in melee")
#: House ruling: as from a net, a creature that can escape does so in two rounds.
_TO_ESCAPE = Dice(bonus=2)
_AIMING = {"area", "radius", "range", "count", "who"}
_USING = {"timing", "trigger", "uses", "recharge", "resolve", "at_will"}


class Written(NamedTuple):
    """An ability's words, with what they may refer to. `detail` is what its brackets say.

    `attacks` are the creature's, in lower case. Of those, `carriers` name this ability in their
    own brackets, as in `plus paralysis`.
    """

    name: str
    line: str
    detail: str
    text: str
    dc: int
    cr: int = 0
    attacks: tuple[str, ...] = ()
    melee: tuple[str, ...] = ()
    natural: tuple[str, ...] = ()
    carriers: tuple[str, ...] = ()
    #: The attacks that say only `plus poison`.
    carry_any: tuple[str, ...] = ()
    #: The attacks that say `plus grab`.
    grabs: tuple[str, ...] = ()
    telepathy: int = 0
    #: What its attacks print after their damage, such as `critical deafen`.
    printed: str = ""
    #: The names of its poisons and diseases, in lower case.
    afflictions: tuple[str, ...] = ()
    creature: str = ""
    #: The dice and the damage types of each of its `melee` attacks.
    blows: tuple[tuple[Dice | None, tuple[str, ...]], ...] = ()


class Reading(NamedTuple):
    """What was understood. An action that `follows` attacks has the effects of a hit by them.

    `unread` are the sentences with rules that were not understood, in whole or in part. An `idle`
    ability says nothing about a fight.
    """

    action: Action | None = None
    follows: tuple[str, ...] = ()
    protections: tuple[Protection, ...] = ()
    unread: tuple[str, ...] = ()
    idle: bool = False
    rules: tuple[tuple[str, int], ...] = ()
    #: The spell whose effects its action has too, and the poison or disease that it passes on.
    casts: str = ""
    exposes: str = ""
    #: The rounds of that spell, if they are not its own.
    lasts: Dice | None = None


def composed(facts: Facts, written: Written) -> Reading | None:
    values = facts.values
    if "conflict" in values:
        return None
    if "base_dc" in values:
        values.setdefault("dc", values["base_dc"] + written.cr // (2 if "half" in values else 1))
    if "reacts" in values and values.get("trigger") not in _STRUCK:
        return None
    within = values.get("within")
    if within and values.setdefault("radius", within) != within:
        values |= {"area": "burst", "range": within}  # as in `a 10-foot cloud within 60 feet`
    own_attack = tuple([each for each in written.attacks if _same(each, written.name)])
    is_carried = written.carriers and not values.keys() & {"timing", "trigger", "radius", "area"}
    if "extra" in values and values.keys() & {"only", "only_if"}:
        values.setdefault("follows", "hit")
    if written.line == "aura" and not values.keys() & {"save", "dc", "timing"}:
        values.setdefault("rounds", Dice(bonus=1))  # it lasts while they are in the aura
    if "escapes" in values and all(n.get("condition") != "entangled" for n in facts.outcomes):
        return None
    if "maneuver" in values:
        return _maneuver(facts, written)
    if own_attack or is_carried or ("follows" in values and "attack" not in values):
        read = _rider(facts, written, own_attack)
    else:
        read = _action(facts, written)
    if read and "casts" in values and not facts.outcomes:
        # A spell brings its own effects, which take the ability's printed DC and spare nobody.
        lost = {
            "its DC": values.get("dc", written.dc) != written.dc,
            "who is spared": "spares" in values,
        }
        read = read._replace(unread=(*read.unread, *(what for what in lost if lost[what])))
    if read and "blow" in values:
        read = read._replace(unread=(*read.unread, "the damage that follows a success"))
    borrowed: dict[str, Any] = {n: values[n] for n in ("casts", "exposes") if n in values}
    if "casts" in values and not facts.outcomes:
        borrowed["lasts"] = values.get("rounds")
    return read and read._replace(**borrowed)


def _action(facts: Facts, written: Written) -> Reading | None:
    values = facts.values
    effects, lost = _effects(facts, written)
    target = _target(facts, written, effects)
    if "casts" in values and not facts.outcomes and not values.keys() & _AIMING:
        if "constant" in values or (written.line == "defensive" and not values.keys() & _USING):
            return Reading()
        is_own = "helps" in values and not re.search(rf"\b(?:{VICTIM}|ally)\b", written.text)
        target = Target(who="self") if is_own else Target()  # or else the spell's own
    if not (effects or values.keys() & {"casts", "exposes"}) or target is None:
        return None
    if values.keys() & {"extra", "critical"} or (facts.outcomes and not effects):
        return None
    if "attack" in values:
        roll = Effect(attack=values["attack"], bonus=values.get("bonus"), name=written.name)
        roll = replace(roll, against=values.get("against", "kac").upper())
        if effects and effects[0].damage and not effects[0].save:
            first = effects.pop(0)
            roll = replace(roll, damage=first.damage, tags=first.tags, half_as=first.half_as)
        effects.insert(0, roll)
    effects += _leeched(effects, values)
    trigger = values.get("trigger")
    unprompted = written.line == "aura" or "constant" in values
    unprompted |= written.name.lower().endswith(("gaze", "aura"))
    if not trigger and "timing" not in values and target.area == "around" and unprompted:
        trigger = "enemy turn"
    if trigger == "enemy turn" and "timing" in values:
        return None
    if not (trigger or "timing" in values or _is_used_at_will(facts, written)):
        return None
    timing = "automatic" if trigger else _TIMINGS[values.get("timing", "standard")]
    action = Action(
        name=written.name,
        timing="reaction" if "reacts" in values else timing,
        trigger=trigger,
        target=replace(target, spares_allies=True) if trigger == "enemy turn" else target,
        effects=_once_for_each(effects, values.get("spares"), written.name),
        tags=tuple(dict.fromkeys(facts.tags)),
        provokes="provokes" in values,
        **_limits(values),
    )
    return Reading(action, unread=lost)


def _maneuver(facts: Facts, written: Written) -> Reading | None:
    """A maneuver of its own turn, on one creature within reach."""
    values = facts.values
    if (
        facts.outcomes
        or values.keys() - {"maneuver", "maneuver_bonus", "blow", "nonlethal", *_USING}
        or "trigger" in values
    ):
        return None
    effects = maneuver_effects(values["maneuver"], values["maneuver_bonus"])
    blow = _blow(values, written, margin=effects[1].margin)
    action = Action(
        name=written.name,
        timing=_TIMINGS[values.get("timing", "standard")],
        effects=effects + blow,
        **_limits(values),
    )
    return Reading(action, unread=("its damage",) if "blow" in values and not blow else ())


def _blow(values: dict[str, Any], written: Written, margin: int) -> tuple[Effect, ...]:
    """The damage of the melee attack that it names, for a maneuver that succeeds."""
    for name, (dice, types) in zip(written.melee, written.blows, strict=True):
        if dice and values.get("blow") in ("melee", name):
            tags = (*types[:1], NONLETHAL) if "nonlethal" in values else types[:1]
            return (Effect(margin=margin, damage=dice, tags=tags, half_as=types[1:2]),)
    return ()


def _limits(values: dict[str, Any]) -> dict[str, Any]:
    costs = {RESOLVE: values["resolve"]} if "resolve" in values else {}
    return {"uses": values.get("uses", 0), "recharge": values.get("recharge"), "costs": costs}


def _leeched(effects: list[Effect], values: dict[str, Any]) -> list[Effect]:
    """House ruling: what it gains from the damage that it deals is the dice's mean."""
    dice = next((each.damage for each in effects if each.damage), None)
    if "leeches" not in values or dice is None:
        return []
    gain = Dice(bonus=int(dice.mean) // (2 if "leeches_half" in values else 1))
    effect = Effect(when="wound", on_self=True)
    if values["leeches"] == "temporary hp":
        return [replace(effect, temporary_hp=gain)]
    return [replace(effect, heal=gain)]


def _same(attack: str, name: str) -> bool:
    return attack.removesuffix("s") == name.lower().removesuffix("s")


def _is_used_at_will(facts: Facts, written: Written) -> bool:
    """Using a special ability is a standard action unless it says otherwise. One that is merely
    said to harm those nearby could as well be an aura, so it must be aimed or limited."""
    aimed = facts.values.keys() & {"area", "count", "uses", "recharge", "resolve", "at_will"}
    is_offensive = written.line == "offensive" and ("casts" in facts.values or not written.text)
    return bool(aimed) or is_offensive


def _rider(facts: Facts, written: Written, own_attack: tuple[str, ...]) -> Reading | None:
    """Effects that follow a hit, and the range of an attack that the ability is named after."""
    values = facts.values
    carriers = own_attack or written.carriers or _named(values.get("carrier", ""), written)
    if values.keys() & {"uses", "recharge", "resolve", "trigger", "radius", "area", "helps"}:
        return None
    effects, lost = _effects(facts, written)
    if "leeches" in values:
        gains = _leeched(effects, values)
        effects += gains
        lost += () if gains else ("what it gains by the damage",)
    if own_attack:  # its damage is on its own line
        effects = [each for each in effects if not each.damage or "extra" in values]
    elif "timing" in values:
        return None
    if "extra" in values and any(str(each.damage) in written.printed.split() for each in effects):
        return None  # its attack's line may have those dice already
    if values.get("follows") in ("critical", "wound") and effects:
        effects = [each if each.when else replace(each, when=values["follows"]) for each in effects]
    effects = [replace(each, on_self=_is_help(each)) for each in effects]
    if "critical" in values and values["critical"] not in written.printed:
        lost += ("its critical effect",)
    target = Target()
    if own_attack:
        increment = values.get("increment", 0)
        target = Target(range=values.get("range", 10 * increment or None), increment=increment)
        if "in_line" in values and increment:
            target = Target(area="line", range=increment)
    is_borrowed = values.keys() & {"casts", "exposes"}
    if not carriers or not (effects or is_borrowed or target != Target()):
        return None
    tags = tuple(dict.fromkeys(facts.tags))
    effects = [replace(each, tags=(*each.tags, *tags)) for each in effects]
    followed = _once_for_each(effects, values.get("spares"), written.name)
    return Reading(
        Action(name=written.name, target=target, effects=followed), carriers, unread=lost
    )


def _named(words: str, written: Written) -> tuple[str, ...]:
    """The attacks that some words name: `its bite or claw attack`, `its melee attacks`."""
    if words == "grab":
        return written.grabs
    for text in (words, written.text.lower()):
        if named := [n for n in written.attacks if f" {n}" in f" {text}"]:
            return tuple(named)
        if "natural" in text:
            return written.natural
        if "melee" in text:
            return written.melee
    return written.attacks if not words or re.search(r"\battacks?$", words) else ()


def _target(facts: Facts, written: Written, effects: list[Effect]) -> Target | None:
    values = facts.values
    kinds = {_is_help(each) for each in effects if not each.on_self}
    kinds |= {"helps" in values} if "casts" in values else set()
    helps = True in kinds
    if len(kinds) > 1 or ((values.get("who") == "ally" or "kin" in values) and not helps):
        return None
    radius = values.get("radius", 0)
    radius = written.telepathy if radius == "telepathy" else radius
    who: Literal["ally", "enemy"] = "ally" if helps else "enemy"
    spares = bool(values.get("spares_allies")) and not helps
    if values.get("area") in ("cone", "line"):
        return Target(who=who, area=values["area"], range=values["range"], spares_allies=spares)
    if radius and values.get("area") == "burst":
        return Target(
            who=who, area="burst", range=values["range"], radius=radius, spares_allies=spares
        )
    if helps and "who" not in values and "own" in values:
        return None if radius else Target(who="self")
    if "count" in values and values.get("trigger") in _STRUCK:
        return None  # a reaction is aimed at the attacker
    if "count" in values:
        count = values["count"] if values["count"] > 1 else None
        return Target(who=who, range=values.get("range", radius or None), count=count)
    if helps and values.get("who") == "self":
        return Target(who="self")
    if helps and not radius and re.search(rf"\btouch(?:es|ing)? an? {VICTIM}", written.text):
        return Target(who="ally", range=TOUCH)
    if helps and not values.keys() & {"who", "casts", "kin"}:
        others = radius or re.search(rf"\b(?:{VICTIM}|ally)\b", written.text)
        return None if others else Target(who="self")
    if radius and "range" not in values:
        return Target(who=who, area="around", radius=radius, spares_allies=spares)
    if values.get("trigger") in _STRUCK:
        return Target()
    if "range" in values and "timing" in values and not re.search(_SEVERAL, written.text):
        return None if radius or helps else Target(range=values["range"])
    if "timing" in values and re.search(r"\b(?:an adjacent|touch)", written.text) and not helps:
        return Target(range=TOUCH)
    return None


def _is_help(effect: Effect) -> bool:
    own = effect.condition
    boosts = own is not None and (
        max(own.attack, own.melee_attack, own.ac, own.saves, own.damage, own.speed - 100) > 0
        or own.name in ("invisible", "concealed")
        or any(each.less > 0 or each.save > 0 for each in own.protections)
    )
    return bool(effect.heal or effect.temporary_hp or effect.remove or effect.restore or boosts)


def _effects(facts: Facts, written: Written) -> tuple[list[Effect], tuple[str, ...]]:
    """The effects, with the save on the first. What lacks a duration or a save is left out."""
    values, effects, lost = facts.values, list[Effect](), list[str]()
    for outcome in sorted(facts.outcomes, key=lambda each: ("when" in each, "damage" not in each)):
        if effect := _effect(dict(outcome), values, written):
            effects += [] if effect in effects else [effect]
        else:
            lost.append(f"how long {outcome.get('condition', 'its modifier')} lasts")
    save = values.get("save")
    if not save and effects and ("dc" in values or "on_save" in values):
        in_area = values.keys() & {"area", "radius"} and effects and effects[0].damage
        if not (in_area and (written.line != "aura" or "on_save" in values)):
            return [], ()
        save, values = "reflex", {"on_save": "half"} | values  # as for a breath weapon
    if sum(1 for each in effects if each.damage) > 1 and "plus" not in written.detail:
        return [], ()
    if "worsens" in values:
        mild, grave = values["worsens"]
        worse = _worsened(effects, mild, grave, written.name) if save else []
        effects += worse
        lost += [] if worse else ["what a second failed save does"]
    if not save or not effects:
        return effects, tuple(lost)
    halved = "on_save" in values or (bool(effects[0].damage) and not written.text)
    # `It takes 3d6 damage and must succeed at a save or be stunned` allows none against the damage.
    before = [each for each in facts.outcomes if each.get("at", inf) < values.get("must", -1)]
    unsaved = [effects.pop(0)] if before and not halved and len(effects) > 1 else []
    saved = [
        each if each.when else replace(each, on_save="half" if halved and each.damage else "none")
        for each in effects
    ]
    first = replace(saved[0], save=save, dc=values.get("dc", written.dc))
    if first.when:
        return [], ()
    if first.on_save == "none":
        first = replace(first, on_save=None)
    return [*unsaved, first, *saved[1:]], tuple(lost)


def _worsened(effects: list[Effect], first: str, worse: str, name: str) -> list[Effect]:
    """A failed save leaves a mark, and one who has the mark gets the worse condition too."""
    mild = next((n for n in effects if n.condition and n.condition.name == first), None)
    if mild is None:
        return []
    mark = Condition(name=f"worn by {name.lower()}", summary="Its next failed save is worse.")
    return [
        replace(mild, condition=Condition(name=worse), only=(mark.name,)),
        replace(mild, condition=mark, rounds=None),
    ]


def _effect(outcome: dict[str, Any], values: dict[str, Any], written: Written) -> Effect | None:
    if "rounds" in outcome and outcome.get("condition") not in SELF_ENDING:
        outcome["rounds"] = outcome["rounds"] or values.get("rounds")
    if numbers := outcome.pop("modifiers", None):
        if not outcome["rounds"]:
            return None
        outcome["condition"] = Condition(name=written.name.lower(), **numbers)
    elif isinstance(name := outcome.get("condition"), str):
        ends = values.get("save_ends") and "when" not in outcome
        if "escapes" in values and name == "entangled":
            outcome["rounds"] = _TO_ESCAPE
        if not (outcome["rounds"] or ends or name in SELF_ENDING):
            return None
        outcome["condition"] = Condition(name=name, ends_on=("save",) if ends else ())
    outcome.pop("at", None)
    if "plus_cr" in values and "damage" in outcome and not outcome["damage"].bonus:
        outcome["damage"] = outcome["damage"].plus(written.cr)
    if "margin" in values:
        outcome["margin"] = values["margin"]
    kind = LIVING if "living" in values else values.get("only") or values.get("only_if")
    only = (kind,) if kind else ()
    return Effect(**outcome, only=only, unless=(values["exempt"],) if "exempt" in values else ())


def _once_for_each(effects: list[Effect], spares: str | None, name: str) -> tuple[Effect, ...]:
    """Mark those whom it has met, or who have saved, so that it passes over them afterwards."""
    if not spares or not effects:
        return tuple(effects)
    mark = Condition(name=f"used to {name.lower()}", summary="It need not save again today.")
    marking = Effect(condition=mark, when="saved" if spares == "saved" else None)
    return (*(replace(each, unless=(*each.unless, mark.name)) for each in effects), marking)
