"""A 5e creature's traits, saves, riders and defenses, as the traits of a profile."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace

from foewright.core.combat.actions import Action, Effect, Target
from foewright.core.combat.conditions import Condition
from foewright.core.conversion.meanings import Meaning
from foewright.core.conversion.profile import ProfileTrait
from foewright.core.dice import Dice
from foewright.foreign.fifth.attacks import DAMAGE, FifthAttack, dice_of
from foewright.foreign.fifth.blocks import FifthEntry
from foewright.foreign.vocabulary import first_found, meaning_of, tags_in

_SAVE = re.compile(r"\b(str|dex|con|int|wis|cha)[a-z]* sav(?:ing throw|e)\b(?!s)")
_SAVES = {"str": "fortitude", "con": "fortitude", "dex": "reflex"}
#: Each condition with the meaning of a hit that gives it, the worst first.
_CONDITIONS: Mapping[str, Meaning | None] = {
    "petrified": "petrification",
    "paralyzed": "paralysis",
    "stunned": "stun",
    "charmed": "charm",
    "frightened": "fear",
    "poisoned": "poison",
    "unconscious": None,
    "grappled": "grab",
    "restrained": "web",
    "blinded": None,
    "prone": "knockdown",
}
_CONDITION = re.compile(
    r"(?<!if it )(?<!if the target )\b(?:be|is|becomes?|falls?|ha(?:s|ve) the|knocked|being)"
    rf"(?: magically| also| instantly)? ({'|'.join(_CONDITIONS)})\b"
)
#: What a failed save may do that 5e has no condition for.
_UNNAMED_CONDITIONS = (
    ("slowed", re.compile(r"speed is halved")),
    ("weakened", re.compile(r"disadvantage on strength-based")),
)
_PUSH = re.compile(r"\bpushed (?:up to )?([0-9]{1,3}) f")
_SHAPE = re.compile(r"([0-9]{1,3})[- ]+f(?:oo)?t\.?(?:-long,? [0-9]+-foot-wide)? (cone|line)")
_RADIUS = re.compile(r"([0-9]{1,3})-foot[- ](?:radius|emanation|cube)")
_WITHIN = re.compile(r"within ([0-9]{1,3}) f")
_MANY = re.compile(r"\b(?:each|any|every|all) (?:[\w-]+ ){0,2}(?:creature|humanoid|enem)")
_RECHARGE = re.compile(r"recharge ([2-6])")
#: The rounds that a recharge takes, as dice with about the same mean.
_RECHARGE_ROUNDS = {2: "1", 3: "1d2", 4: "1d3", 5: "1d4", 6: "1d10"}
_USES = re.compile(r"([0-9]{1,2})/day")
_REGAINS = re.compile(r"regains ([0-9]{1,3}) hit points")
#: What the words of a rider mean, where they say more than its condition does.
_RIDERS: tuple[tuple[Meaning, re.Pattern[str]], ...] = (
    ("swallow", re.compile(r"swallowed")),
    ("disease", re.compile(r"disease|lycanthropy|\bcursed")),
    ("blood drain", re.compile(r"blood loss|attaches to")),
    ("energy drain", re.compile(r"hit point maximum (?:is reduced|decreases)")),
    ("weakness", re.compile(r"strength score")),
    ("charge", re.compile(r"moved [0-9]+\+? f")),
)
_AT_NO_HIT_POINTS = re.compile(r"if th[\w ]{1,20} reduces the target to 0")
_TWO_HANDS = re.compile(r"or [^.]{1,60} (?:with two hands|at range)[^.]{0,40}\.?$")
#: Their saves and conditions say too little of these, so they are played as their meanings are.
_PLAYED_AS_USUAL = ("spells", "charge", "pounce", "swallow", "possession")
#: These follow a hit, so an action that is merely named so, such as Stunning Screech, is not one.
_OF_A_HIT = ("rend", "poison", "grab", "stun", "slow", "paralysis", "petrification", "disease")


def trait_of(entry: FifthEntry) -> ProfileTrait:
    """An entry that is no attack roll. One that calls for a save gets an action."""
    words = entry.text.lower()
    means, effect = meaning_of(entry.name), _effect(words)
    action = None
    if effect and effect.save and means not in _PLAYED_AS_USUAL:
        action = _action(entry, effect)
    condition = effect.condition.name if effect and effect.condition else ""
    if action and means is None and condition in ("charmed", "frightened"):
        means = _CONDITIONS[condition]
    if means in _OF_A_HIT or (means == "immunity" and not tags_in(words)):
        means = None
    if means == "spells" and (words.startswith("while ") or "cast" not in words):
        means = None
    if means == "breath weapon" and effect is None:
        means = None
    damage, tags = (effect.damage, effect.tags) if effect else (None, ())
    if means == "regeneration" and (regains := _REGAINS.search(words)):
        damage, tags = Dice(bonus=int(regains[1])), tags_in(words)
    if means == "immunity":
        tags = tags_in(words)
    text = f"({entry.detail}) {entry.text}" if entry.detail else entry.text
    return ProfileTrait(
        name=entry.name, means=means, text=text, tags=tags, damage=damage, action=action
    )


def riders_of(attack: FifthAttack) -> Iterator[ProfileTrait]:
    """What else a hit does: more damage of another type, and then a save or a condition."""
    text = attack.rider
    if text.startswith("plus ") and (extra := DAMAGE.match(text, len("plus "))):
        tags = tags_in(extra["type"] or "")
        kind = (extra["type"] or "").lower()
        yield ProfileTrait(
            name=f"{'heavy' if kind in attack.name else kind} {attack.name}",
            means="extra damage",
            attack=attack.name,
            tags=tags,
            damage=dice_of(extra),
        )
        text = text[extra.end() :].lstrip(" ,.")
    if _TWO_HANDS.match(text):
        text = ""
    if not (text or attack.entry.detail):
        return
    words = _AT_NO_HIT_POINTS.split(text.lower(), maxsplit=1)[0]
    effect = None if words.startswith("or ") else _effect(words)
    means = first_found(_RIDERS, words) or _meaning_of_effect(effect)
    if means == "grab" and "constrict" in attack.name:
        means = "constrict"
    text = text.removeprefix("and ")
    text = text[:1].upper() + text[1:]
    played = effect and means not in ("charge", "swallow", "blood drain")
    yield ProfileTrait(
        name=means or f"{attack.name} hit",
        means=means,
        text=f"({attack.entry.detail}) {text}".strip() if attack.entry.detail else text,
        attack=attack.name,
        tags=effect.tags if effect else (),
        damage=effect.damage if effect else None,
        action=Action(effects=(effect,)) if effect and played else None,
    )


def _meaning_of_effect(effect: Effect | None) -> Meaning | None:
    if effect is None:
        return None
    if "poison" in effect.tags:
        return "poison"
    means = _CONDITIONS.get(effect.condition.name) if effect.condition else None
    # To be poisoned with no save is a passing penalty, and not what other games call poison.
    return None if means == "poison" and not effect.save else means


def _effect(words: str) -> Effect | None:
    """The save, damage and worst condition that a lowercase text speaks of."""
    save = _SAVE.search(words)
    damage = DAMAGE.search(words, save.start() if save else 0) or DAMAGE.search(words)
    given = set(_CONDITION.findall(words))
    name = next((each for each in _CONDITIONS if each in given), None)
    if save and not name:
        name = first_found(_UNNAMED_CONDITIONS, words)
    push = _PUSH.search(words) if save else None
    if not (damage or name or push):
        return None
    dice = dice_of(damage) if damage else None
    ongoing = None
    if name and damage and words.startswith(" at the start of each", damage.end()):
        dice, ongoing = None, dice
    condition = Condition(name=name) if name else None
    if condition and re.search(r"repeats? the sav", words) and name != "petrified":
        condition = replace(condition, ends_on=("save",))
    return Effect(
        save=_SAVES.get(save[1], "will") if save else None,
        damage=dice,
        on_save="half" if save and dice and re.search(r"half (?:as much|damage)", words) else None,
        tags=tags_in(damage["type"] or "") if damage else (),
        condition=condition,
        rounds=_rounds(words, name),
        ongoing=ongoing,
        push=int(push[1]) if push else 0,
    )


def _rounds(words: str, condition: str | None) -> Dice | None:
    if condition in (None, "petrified", "grappled"):
        return None
    if condition == "prone":  # until it stands up
        return Dice(bonus=1)
    if "1 minute" in words:
        return Dice(bonus=10)
    return Dice(bonus=1) if re.search(r"until the (?:start|end) of", words) else None


def _action(entry: FifthEntry, effect: Effect) -> Action | None:
    """None for a trait or a reaction, unless it is an aura or goes off as the creature dies."""
    words, detail = entry.text.lower(), entry.detail.lower()
    recharge, uses = _RECHARGE.search(detail), _USES.search(detail)
    action = Action(
        name=entry.name,
        target=_target(words),
        effects=(effect,),
        recharge=Dice.parse(_RECHARGE_ROUNDS[int(recharge[1])]) if recharge else None,
        uses=int(uses[1]) if uses else int("rest" in detail),
    )
    if entry.section == "actions":
        return action
    if entry.section == "bonus actions":
        return replace(action, timing="extra")
    if re.search(r"when (?:it|the [\w ]{1,30}) dies", words):
        return replace(action, timing="automatic", trigger="falls")
    if "starts its turn" in words:
        return replace(action, timing="automatic", trigger="enemy turn")
    return None


def _target(words: str) -> Target:
    within = _WITHIN.search(words)
    feet = int(within[1]) if within else None
    if shape := _SHAPE.search(words):
        return Target(area="cone" if shape[2] == "cone" else "line", range=int(shape[1]))
    if radius := _RADIUS.search(words):
        if "point" in words and feet:
            return Target(area="burst", range=feet, radius=int(radius[1]))
        return Target(area="around", radius=int(radius[1]))
    if _MANY.search(words):
        return Target(area="around", radius=feet or 5, spares_allies="choice" in words)
    return Target(range=feet or 5)
