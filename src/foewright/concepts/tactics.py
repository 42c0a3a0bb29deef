"""A creature's tactics, made from its real actions. Each sentence on one is also a priority."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from foewright.concepts.rolling import Concept
from foewright.core.chance import one_of, shuffled
from foewright.core.combat.actions import Action, Effect, Priority, Situation
from foewright.core.words import listed, normalize

#: For each situation, ways to say it. Their order is the order of the priorities.
_SENTENCES: dict[Situation, tuple[str, ...]] = {
    "first round": ("Opens with {use}{aim}.", "Leads with {use}{aim}."),
    "self below half": ("Below half health, turns to {use}.", "Saves {use} until half beaten."),
    "ally below half": ("Keeps {use} for an ally who is below half health.",),
    "no enemy in reach": ("While no foe is in reach, uses {use}{aim}.",),
    "several enemies": (
        "Against two or more foes, uses {use}{aim} at every chance.",
        "While several foes stand, puts {use} before any attack.",
    ),
    "always": ("Uses {use} whenever possible{aim}.", "Never passes up a chance to use {use}."),
}
_REACTIONS = {
    "hit": "Answers a hit with {use}.",
    "hit in melee": "Invites melee blows, and answers them with {use}.",
    "missed": "Answers a miss with {use}.",
    "enemy turn": "Crowds in to keep foes within {use}.",
    "falls": "Tries to be among foes at the end, for {use}.",
}
_AIMS = {
    "prone": "to put a foe on the ground",
    "blinded": "to blind whoever hits hardest",
    "restrained": "to hold a foe in place",
    "entangled": "to hold a foe in place",
    "webbed": "to hold a foe in place",
    "asleep": "to thin the odds",
    "confused": "to turn foes on each other",
}
_MOST_PRIORITIES = 3
_TO_THE_END = ("Fights until destroyed", "Does not know how to stop", "Never retreats")
_MINDLESS = (
    "Goes for the nearest living thing",
    "Makes for the loudest noise",
    "Fixes on the first foe to come near and ignores the rest",
)


class Tactics(NamedTuple):
    text: str
    priorities: tuple[Priority, ...]


def tactics_of(
    concept: Concept, actions: Sequence[Action], rng: Random, *, names_weapons: bool = True
) -> Tactics:
    """Without `names_weapons` it names no weapon, for a game in which rescaling swaps them."""
    body, role = concept.body, concept.role
    its = "" if body.person else "its "
    is_mindless = body.mind == 0 and not body.person
    approaches = _MINDLESS if is_mindless and not role.marks else role.approaches
    lines = [_advice(one_of(rng, approaches), concept)] if approaches else []
    plans = _plans(concept, actions, rng)
    for action, when in plans:
        aim = _aim(action)
        sentence = one_of(rng, _SENTENCES[when])
        lines.append(sentence.format(use=its + _called(action), aim=aim and f" {aim}"))
    lines += _weapons(actions, concept, bool(plans), names_weapons)
    own = {each.name for each in concept.tricks}
    for action in actions:
        if normalize(action.name) in own and action.trigger in _REACTIONS:
            lines.append(_REACTIONS[action.trigger].format(use=its + _called(action)))
    retreats = _TO_THE_END if is_mindless else role.retreats
    lines += [_advice(one_of(rng, retreats), concept)] if retreats else []
    priorities = tuple(Priority(use=action.name, when=when) for action, when in plans)
    return Tactics(" ".join(lines), priorities)


def _advice(line: str, concept: Concept) -> str:
    pronoun = f"the {concept.noun}" if concept.body.person else "it"
    return line.replace("{it}", pronoun).rstrip(".") + "."


def _called(action: Action) -> str:
    """Its name without a bracket, such as a spell's level."""
    return action.name.partition(" (")[0].lower()


def _plans(
    concept: Concept, actions: Sequence[Action], rng: Random
) -> list[tuple[Action, Situation]]:
    """When to use each of its tricks, and then its strongest other actions that have a limit."""
    tricks = {each.name: each for each in concept.tricks}
    usable = [each for each in actions if each.effects and not (each.trigger or each.requires)]
    usable = sorted(shuffled(rng, usable), key=lambda each: -_damage(each))
    usable.sort(key=lambda each: normalize(_called(each)) not in tricks)
    plans: list[tuple[Action, Situation]] = []
    for action in usable:
        trick = tricks.get(normalize(_called(action)))
        when = (trick and trick.when) or _situation(action, is_trick=bool(trick))
        # Two plans for one situation are kept only if both fit in the same turn.
        rivals = (each for each, other in plans if other == when)
        if when and not any(_is_quick(each) == _is_quick(action) for each in rivals):
            plans.append((action, when))
    plans = plans[:_MOST_PRIORITIES]
    return sorted(plans, key=lambda plan: list(_SENTENCES).index(plan[1]))


def _situation(action: Action, *, is_trick: bool) -> Situation | None:
    effects = action.effects
    if not action.is_limited or (action.is_melee and not (is_trick or action.charge)):
        return None
    if action.target.who != "enemy":
        if not any(each.heal for each in effects):
            return "first round" if is_trick else None
        return "self below half" if action.target.who == "self" else "ally below half"
    if action.charge:
        return "first round"
    if any(each.only for each in effects) or not any(each.save for each in effects):
        return "always" if is_trick else None
    if action.target.is_many and (is_trick or _damage(action)):
        return "several enemies"
    return "always" if is_trick and action.recharge else "first round"


def _is_quick(action: Action) -> bool:
    return action.timing in ("move", "extra")


def _damage(action: Action) -> float:
    return sum(each.damage.mean * each.times for each in action.effects if each.damage)


def _aim(action: Action) -> str:
    if any(each.push < 0 for each in action.effects):
        return "to draw a foe in"
    names = (normalize(each.condition.name) for each in action.effects if each.condition)
    aim = next(filter(None, map(_AIMS.get, names)), "")
    return aim.replace("a foe", "foes") if action.target.is_many else aim


def _weapons(
    actions: Sequence[Action], concept: Concept, has_plans: bool, names_weapons: bool
) -> Iterator[str]:
    """What it does in a round with nothing better to do. The simulator does this unbidden."""
    free = [each for each in actions if not (each.is_limited or each.trigger or each.charge)]
    melee, ranged = _hardest(free, "melee"), _hardest(free, "ranged")
    if not (melee or ranged):
        return
    closing, shooting = "closes to melee", "shoots"
    if names_weapons:
        its = "" if concept.body.person else "its "
        closing = f"closes with {its}{_weapon_names(melee)}" if melee else ""
        shooting = f"attacks at range with {its}{_weapon_names(ranged)}" if ranged else ""
    if melee and ranged and _damage(ranged) >= _damage(melee):
        plan = f"{shooting}, and {closing.replace('closes with', 'falls back on')} only if cornered"
    elif melee and ranged:
        plan = f"{shooting} until a foe is near, then {closing}"
    else:
        plan = closing if melee else shooting
    yield f"Otherwise {plan}." if has_plans else f"{plan[0].upper()}{plan[1:]}."


def _hardest(actions: Sequence[Action], kind: str) -> Action | None:
    of_kind = [each for each in actions if any(e.attack == kind for e in each.effects)]
    return max(of_kind, key=_damage, default=None)


def _weapon_names(action: Action) -> str:
    times: dict[str, int] = {}
    for effect in filter(_is_attack, action.effects):
        name = (effect.name or _called(action)).lower()
        times[name] = times.get(name, 0) + effect.times
    plurals = {"hoof": "hooves", "branch": "branches"}
    return listed(
        [
            plurals.get(name, f"{name}s") if count > 1 and _is_a_limb(name) else name
            for name, count in times.items()
        ]
    )


def _is_attack(effect: Effect) -> bool:
    return bool(effect.attack)


def _is_a_limb(name: str) -> bool:
    return name in (
        "claw",
        "talon",
        "fist",
        "hoof",
        "tentacle",
        "pincer",
        "vine",
        "branch",
        "blade",
    )
