"""How a random NPC uses its spells, wands, scrolls, potions and backstab in a fight."""

from collections.abc import Iterator, Sequence
from operator import itemgetter

from foewright.concepts.tactics import Tactics
from foewright.core.combat.actions import Action, Priority, Situation
from foewright.core.content import Content
from foewright.rulesets.oed.catalogues import MAGIC_ITEMS, SPELLS, Spell
from foewright.rulesets.oed.creature import OedCreature

#: The most spells that are named for one situation.
_MOST_NAMED = 2
_BACKSTAB = "Backstabs a foe who is caught unaware."


def plan_of(npc: OedCreature) -> Tactics:
    """Its best spells for a group are kept for one, and its best for a single foe come next."""
    lines, priorities = list[str](), list[Priority]()
    for sentence, when, actions in _steps(npc):
        if actions:
            lines.append(sentence.format(", then ".join(map(_used, actions))))
            priorities += (Priority(use=each.name, when=when) for each in actions if when)
    if "thief" in npc.levels and not all(each.missile for each in npc.strikes):
        lines.append(_BACKSTAB)
    return Tactics(" ".join(lines), tuple(priorities))


def _steps(npc: OedCreature) -> Iterator[tuple[str, Situation | None, Sequence[Action]]]:
    """Each sentence, when it holds, and what it names. Fights do not play one with no time."""
    actions = npc.all_actions()
    spells = _best_first(actions, npc.content)
    # Dispel Magic and Feeblemind work on too few foes to plan on.
    attacks = [
        each
        for each in spells
        if each.target.who == "enemy" and all({*e.only} <= {"person"} for e in each.effects)
    ]
    wards = [each for each in spells if each.target.who != "enemy" and _is_a_help(each)]
    cures = [each for each in actions if any(effect.heal for effect in each.effects)]
    for_groups = [each for each in attacks if each.target.is_many][:_MOST_NAMED]
    for_one = [each for each in attacks if not each.target.is_many][:_MOST_NAMED]
    if attacks or not npc.memorized:
        yield "Given warning of a fight, {} beforehand.", None, wards[:1]
    else:
        yield "In the first round, {}.", "first round", wards[:1]
    yield "Below half health, {}.", "self below half", cures[:1]
    if for_groups and for_one:
        yield "Against a group, {}.", "several enemies", for_groups
        yield "After that, or against one foe, {}.", "always", for_one
    else:
        yield "At the first chance, {}.", "always", for_groups or for_one


def _best_first(actions: Sequence[Action], content: Content) -> list[Action]:
    """Those that cast a spell: attack spells, then the highest, then the most damaging."""
    ranked = [
        ((spell.use == "attack", spell.level, _damage(action)), action)
        for action in actions
        if (spell := _spell_of(action, content))
    ]
    return [action for _, action in sorted(ranked, key=itemgetter(0), reverse=True)]


def _spell_of(action: Action, content: Content) -> Spell | None:
    if item := content[MAGIC_ITEMS].get(action.name):
        return content[SPELLS].get(item.works_as)
    return content[SPELLS].get(action.name.removeprefix("wand of ").removeprefix("scroll of "))


def _damage(action: Action) -> float:
    return sum(each.damage.mean for each in action.effects if each.damage)


def _is_a_help(action: Action) -> bool:
    """Whether it is of use in any fight, and leaves its caster able to cast."""
    first, conditions = action.effects[0], (each.condition for each in action.effects)
    if any(each and (each.forbids or each.name == "concentrating") for each in conditions):
        return False
    return bool(first.summon or first.condition) and not (first.only or "detects" in action.tags)


def _used(action: Action) -> str:
    return f"casts {action.name}" if "spell" in action.tags else f"uses the {action.name}"
