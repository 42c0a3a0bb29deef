"""A 5e creature's legendary actions, as one extra action that it takes each turn."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from foewright.core.combat.actions import Action, Effect, Target
from foewright.core.conversion.profile import ProfileTrait
from foewright.foreign.fifth.abilities import trait_of
from foewright.foreign.fifth.attacks import FifthAttack, attack_of
from foewright.foreign.fifth.blocks import FifthEntry

SECTION = "legendary actions"
_USES = re.compile(r"([1-9]) legendary action|uses: ([1-9])")
_USUAL_USES = 3
_COST = re.compile(r"([1-9]) actions")
_ONCE_A_ROUND = re.compile(r"can(?:'|no)t (?:take|use) this action again")


def legendary_traits(
    entries: Sequence[FifthEntry], attacks: Sequence[FifthAttack]
) -> Iterator[ProfileTrait]:
    """House ruling: it spends a round's uses on the option that deals most. The rest are text."""
    own = [each for each in entries if each.section == SECTION]
    stated = _USES.search(" ".join(each.text for each in own if not each.name).lower())
    uses = int(stated[1] or stated[2]) if stated else _USUAL_USES
    options = {e: action for e in own if e.name and (action := _action(e, uses, attacks, entries))}
    best = max(options, key=lambda each: options[each].mean_damage, default=None)
    if best:
        yield ProfileTrait(name=f"Legendary {best.name}", text=best.printed, action=options[best])
    if rest := [each.printed for each in own if each != best]:
        name = "Other legendary actions" if best else "Legendary actions"
        yield ProfileTrait(name=name, text=" ".join(rest))


def _action(
    entry: FifthEntry, uses: int, attacks: Sequence[FifthAttack], entries: Sequence[FifthEntry]
) -> Action | None:
    """An attack as often as the uses pay for it, or what calls for a save once."""
    words = entry.text.lower()
    named = (a for a in attacks if _is_named(a, words))
    is_attack = re.search(r"\b(?:makes?|attacks|uses)\b", words) and "saving throw" not in words
    attack = attack_of(entry) or (
        max(named, key=lambda a: a.mean, default=None) if is_attack else None
    )
    if attack and attack.damage:
        cost = _COST.search(entry.detail.lower())
        times = 1 if _ONCE_A_ROUND.search(words) else max(1, uses // int(cost[1] if cost else 1))
        blow = Effect(
            attack="ranged" if attack.range else "melee",
            damage=attack.damage,
            tags=(attack.type,) if attack.type else (),
            times=times,
        )
        return Action(timing="extra", target=Target(range=attack.range), effects=(blow,))
    used = (e for e in entries if e.section == "actions" and _uses(words, e.name))
    action = trait_of(next(used, entry)._replace(section="actions")).action
    return action and replace(action, timing="extra")


def _is_named(attack: FifthAttack, words: str) -> bool:
    names = (attack.name, attack.entry.name.lower())  # `hoof` is not the start of `hooves`
    return any(re.search(rf"\b{re.escape(name)}", words) for name in names)


def _uses(words: str, name: str) -> bool:
    return bool(name and re.search(rf"\buses (?:its )?{re.escape(name.lower())}\b", words))
