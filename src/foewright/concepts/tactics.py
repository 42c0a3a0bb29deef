"""A creature's tactics, made from its real actions. Each sentence on one is also a priority."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from random import Random
from typing import NamedTuple

from foewright.concepts.dealing import any_line
from foewright.concepts.rolling import Concept
from foewright.core.chance import one_of, shuffled
from foewright.core.combat.actions import Action, Priority, Situation
from foewright.core.words import listed, normalize

#: For each situation, ways to say it. Their order is the order of the priorities.
_SENTENCES: dict[Situation, tuple[str, ...]] = {
    "first round": ("Opens with {use}{aim}.", "Leads with {use}{aim}."),
    "self below half": (
        "Below half health, resorts to {use}.",
        "Saves {use} until below half health.",
    ),
    "ally below half": ("Keeps {use} for an ally who is below half health.",),
    "no enemy in reach": ("While no foe is in reach, uses {use}{aim}.",),
    "several enemies": (
        "Uses {use} whenever two or more foes can be caught{comma}{aim}.",
        "Against a group, favors {use}{comma}{aim}.",
    ),
    "always": ("Uses {use} at every chance{comma}{aim}.", "Favors {use}{aim}."),
}
#: The same, for what has no mind to wait or to aim with.
_BY_INSTINCT: dict[Situation, tuple[str, ...]] = {
    "self below half": ("Falling below half health sets off {use}.",),
    "several enemies": ("Uses {use} whenever two or more foes are near enough.",),
    "always": ("Uses {use} whenever it can.",),
    "first round": ("Starts with {use}.",),
}
#: The same, for what can be used only once or twice.
_SPARINGLY: dict[Situation, tuple[str, ...]] = {
    "several enemies": ("Saves {use} until two or more foes can be caught{comma}{aim}.",),
    "always": ("Follows with {use}{aim}.",),
}
_REACTIONS = {
    "hit": "Answers a hit with {use}.",
    "hit in melee": "Answers melee blows with {use}.",
    "missed": "Answers a miss with {use}.",
    "enemy turn": "Lets {use} wear down whoever stays close.",
    "falls": "Killing it at close quarters sets off {use}.",
}
_AIMS = {
    "prone": "to put a foe on the ground",
    "blinded": "to blind a foe",
    "restrained": "to hold a foe in place",
    "entangled": "to hold a foe in place",
    "webbed": "to hold a foe in place",
    "asleep": "to thin the odds",
    "confused": "to turn foes on each other",
}
_LIMBS = {
    name: f"{name}s" for name in ["claw", "talon", "fist", "tentacle", "pincer", "vine", "blade"]
}
_LIMBS |= {"hoof": "hooves", "branch": "branches"}
_SMALL_WORDS = ("the", "of", "for", "to", "from", "and")
_MOST_PRIORITIES = 4
#: So many uses are ammunition, and last a whole fight.
_A_QUIVER = 10
#: What works only on these still works on most of a party.
_PEOPLE = frozenset(("person", "living"))
_TO_THE_END = (
    "Fights until destroyed",
    "Never retreats",
    "Never flees, but forgets a foe who gets well away",
    "Fights to the end, but is easily led away",
    "Keeps on until nothing near it moves",
    "Takes no notice of its wounds",
)
_MINDLESS = (
    "Goes for the nearest living thing",
    "Makes for the loudest noise",
    "Turns on whoever touched it last",
    "Heads for the largest knot of foes by the straightest way",
    "Fixes on the first foe to come near and ignores the rest",
)
_KEEPING_BACK = ("Keeps someone sturdier in front", "Stays near the way out")


class Tactics(NamedTuple):
    text: str
    priorities: tuple[Priority, ...]


def tactics_of(
    concept: Concept,
    actions: Sequence[Action],
    rng: Random,
    *,
    names_weapons: bool = True,
    habits: Mapping[str, str] | None = None,
    plan: Tactics | None = None,
) -> Tactics:
    """Without `names_weapons` it names no weapon, for a game in which rescaling swaps them.

    `habits` are the game's own sentences, by the name of what each uses. Its own `plan` takes the
    place of the one that would be made from the actions.
    """
    approaches, retreats = _advice(concept)
    if not fights_as_its_role(concept, actions):
        approaches = _MINDLESS if concept.body.is_mindless else _KEEPING_BACK
    lines = [_any(approaches, rng)]
    lines += [plan.text] if plan else []
    plans = [] if plan else _plans(concept, actions, rng)
    # What can be used only once is not used "at every chance", so it has a sentence of its own.
    for (when, _), group in groupby(plans, lambda p: (p[1], p[1] == "always" and _is_scarce(p[0]))):
        lines.append(_sentence([action for action, _ in group], when, concept, rng))
    planned = {normalize(called(action)) for action, _ in plans}
    lines += [line for name, line in (habits or {}).items() if normalize(name) not in planned]
    is_a_fallback = any(not _is_quick(action) for action, _ in plans)
    is_a_fallback |= bool(plan and plan.priorities)
    lines += _weapons(actions, concept, is_a_fallback, names_weapons)
    own = {each.name for each in concept.tricks}
    for trigger, sentence in _REACTIONS.items():
        names = [called(e) for e in actions if e.trigger == trigger and normalize(e.name) in own]
        lines += [sentence.format(use=listed(names))] if names else []
    endings = [each.ending for each in concept.tricks if each.ending]
    lines.append(_any(endings or retreats, rng))
    priorities = tuple(Priority(use=action.name, when=when) for action, when in plans)
    return Tactics(" ".join(filter(None, lines)), plan.priorities if plan else priorities)


def fights_as_its_role(concept: Concept, actions: Sequence[Action]) -> bool:
    """A class or a roll for weapons may leave a shooter no shot, or a bruiser a better bow."""
    melee, ranged = _weapon(actions, "melee", concept), _weapon(actions, "ranged", concept)
    if concept.role.shoots:
        return ranged is not None
    is_a_shot = ranged and (not melee or _prefers_range(melee, ranged, concept))
    return not (concept.role.closes and is_a_shot)


def _sentence(actions: list[Action], when: Situation, concept: Concept, rng: Random) -> str:
    """Of two actions that cannot share a turn, the first is preferred."""
    first, *others = actions
    if not others:
        use, aim = called(first), _aim(first)
    else:
        is_a_choice = len({_part_of_turn(each) for each in actions}) < len(actions)
        use, aim = listed([called(each) for each in actions], "or" if is_a_choice else "and"), ""
    is_scarce = all(map(_is_scarce, actions))
    wording = _BY_INSTINCT if concept.body.is_mindless else _SPARINGLY if is_scarce else {}
    sentences = wording.get(when) or _SENTENCES[when]
    return one_of(rng, sentences).format(use=use, aim=aim and f" {aim}", comma=aim and ",")


def _advice(concept: Concept) -> tuple[Sequence[str], Sequence[str]]:
    """The ways to start a fight, and to end one, that its role and its mind allow."""
    body, role = concept.body, concept.role
    if body.is_mindless:
        return role.instincts or _MINDLESS, _TO_THE_END
    if body.kind == "construct":  # it follows orders, and neither fears nor bargains
        return role.instincts or role.approaches, _TO_THE_END
    if body.thinks:
        return role.schemes or role.approaches, role.escapes or role.retreats
    return role.approaches, role.retreats


def _any(lines: Sequence[str], rng: Random) -> str:
    return any_line(lines, rng).rstrip(".") + "." if lines else ""


def called(action: Action) -> str:
    """Its name as a title, without a bracket such as a spell's level."""
    words = action.name.partition(" (")[0].split()
    return " ".join(each if each in _SMALL_WORDS else each[0].upper() + each[1:] for each in words)


def _plans(
    concept: Concept, actions: Sequence[Action], rng: Random
) -> list[tuple[Action, Situation]]:
    """When to use each of its tricks, and then its strongest other actions that have a limit."""
    tricks = {each.name: each for each in concept.tricks}
    usable = [each for each in actions if each.effects and not (each.trigger or each.requires)]
    if not _weapon(actions, "melee", concept):
        usable = [each for each in usable if not each.charge]
    usable = sorted(shuffled(rng, usable), key=lambda each: -each.mean_damage)
    usable.sort(key=lambda each: normalize(called(each)) not in tricks)
    hardest = max((each.mean_damage for each in usable if each.timing == "standard"), default=0)
    plans: list[tuple[Action, Situation]] = []
    for action in usable:
        trick = tricks.get(normalize(called(action)))
        when = (trick and trick.when) or _situation(action, is_trick=bool(trick))
        if when == "several enemies" and not trick and 2 * action.mean_damage < hardest:
            continue  # even on two foes, it would waste the turn
        # Two openings must fit in the same turn. If they do not, the second can wait.
        openings = (each for each, other in plans if other == when == "first round")
        if any(_part_of_turn(each) == _part_of_turn(action) for each in openings):
            when = "always" if trick and not action.charge else None
        if when:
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
    is_narrow = any(not _PEOPLE.issuperset(each.only) for each in effects)
    if is_narrow or not any(each.save for each in effects):
        return "always" if is_trick else None
    if action.target.is_many and (action.mean_damage or (is_trick and action.target.area)):
        return "several enemies"
    return "always" if is_trick and action.recharge else "first round"


def _part_of_turn(action: Action) -> str:
    return action.timing if _is_quick(action) else "standard"


def _is_scarce(action: Action) -> bool:
    return bool(action.uses and not action.recharge)


def _is_quick(action: Action) -> bool:
    return action.timing in ("move", "extra")


def _aim(action: Action) -> str:
    names = (normalize(each.condition.name) for each in action.effects if each.condition)
    aim = next(filter(None, map(_AIMS.get, names)), "")
    aim = "to draw a foe in" if any(each.push < 0 for each in action.effects) else aim
    return aim.replace("a foe", "foes") if action.target.is_many else aim


def _weapons(
    actions: Sequence[Action], concept: Concept, is_a_fallback: bool, names_weapons: bool
) -> Iterator[str]:
    """What it does in a round with nothing better to do. The simulator does this unbidden."""
    melee, ranged = _weapon(actions, "melee", concept), _weapon(actions, "ranged", concept)
    if not (melee or ranged):
        return
    striking, shooting = "fights in melee", "shoots"
    if names_weapons:
        its = "the " if concept.body.person else "its "
        striking = f"strikes with {its}{_weapon_names(melee, concept)}" if melee else ""
        shooting = f"attacks at range with {its}{_weapon_names(ranged, concept)}" if ranged else ""
    if melee and ranged and _prefers_range(melee, ranged, concept):
        is_a_last_resort = melee.mean_damage < ranged.mean_damage and not _has_a_rider(melee)
        is_shy = is_a_last_resort and not concept.body.is_mindless
        plan = (
            f"{shooting}, and {striking} {'only if cornered' if is_shy else 'once a foe closes in'}"
        )
    elif melee and not ranged and concept.body.caster and is_a_fallback:
        plan = f"keeps back, and {striking} when nothing better is left"
    elif melee and not ranged and concept.body.caster and any(e.costs for e in actions):
        plan = f"casts from well back, and {striking} when no spell is left"
    elif melee and ranged:
        plan = f"{striking}, and {shooting} while no foe is near"
    else:
        plan = striking if melee else shooting
    yield f"Otherwise {plan}." if is_a_fallback else f"{plan[0].upper()}{plan[1:]}."


def _prefers_range(melee: Action, ranged: Action, concept: Concept) -> bool:
    """A clearly better aim settles it, and otherwise the damage does."""
    if concept.role.shoots or concept.body.caster:
        return True
    edge = (ranged.effects[0].bonus or 0) - (melee.effects[0].bonus or 0)
    return edge > 0 if abs(edge) > 1 else ranged.mean_damage >= melee.mean_damage


def _weapon(actions: Sequence[Action], kind: str, concept: Concept) -> Action | None:
    """Its everyday attack of a kind: no spell, but one that a trick follows, or the hardest."""

    def is_everyday(action: Action) -> bool:
        if action.is_limited and not (kind == "ranged" and action.uses >= _A_QUIVER):
            return False
        is_special = action.trigger or action.charge or action.requires or not action.mean_damage
        return not (is_special or normalize(action.name).startswith("backstab"))

    of_kind = (each for each in actions if any(e.attack == kind for e in each.effects))
    return max(
        filter(is_everyday, of_kind),
        key=lambda each: (
            "spell" not in each.tags,
            bool(concept.tricks) and _has_a_rider(each),
            each.mean_damage,
        ),
        default=None,
    )


def _has_a_rider(action: Action) -> bool:
    return any((e.save or e.condition) and e.when != "critical" for e in action.effects)


def _is_a_trick(action: Action, concept: Concept) -> bool:
    return any(each.name == normalize(called(action)) for each in concept.tricks)


def _weapon_names(action: Action, concept: Concept) -> str:
    """`claws and bite`, or `bite (Hamstring)` where a trick is an attack of its own."""
    times: dict[str, int] = {}
    for effect in (each for each in action.effects if each.attack):
        name = (effect.name or called(action)).lower().partition(" +")[0]
        name = "gore attack" if name == "gore" else name  # `its gore` would be its blood
        times[name] = times.get(name, 0) + effect.times
    names = listed([_LIMBS.get(name, name) if count > 1 else name for name, count in times.items()])
    return f"{names} ({called(action)})" if _is_a_trick(action, concept) else names
