"""A creature of an old-school game as a `monster` actor of Foundry VTT's OSE system."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import cycle
from typing import Any, NamedTuple

from foewright.core.combat.actions import Action, Effect
from foewright.core.combat.wording import action_line
from foewright.core.creature import Creature
from foewright.core.dice import Dice
from foewright.core.exporting.foundry import formula, html, item_name, numbered, safe_text
from foewright.core.plaintext import plain_text
from foewright.core.ruleset import ExportData
from foewright.core.shapes import Json

_VERSIONS = {"coreVersion": "13.351", "systemId": "ose", "systemVersion": "2.2.2"}
#: An ascending AC is this less the descending one, and an attack bonus is this less THAC0.
_ASCENDING = 19
#: The system gives movement in feet a turn, and a rate of 12 is 120 feet.
_FEET_A_POINT = 10
_SPELL_LEVELS = 6
#: Weapons of one color are used together in a round.
_PATTERNS = ("red", "green", "blue", "yellow", "purple", "orange")
_NOTE = (
    "Foundry's OSE system rolls the attacks, damage and saves. Conditions, immunities and limits "
    "on uses are text for you to apply, and the whole stat block is under Notes."
)


class OseSave(NamedTuple):
    """One of a game's saves: the system's key for it, and the roll of a d20 that makes it."""

    key: str
    target: int


class OseSpell(NamedTuple):
    name: str
    level: int
    copies: int
    summary: str


class OseNumbers(NamedTuple):
    """What the system needs of a creature besides its actions, in the system's own terms.

    `morale` is the most that holds on 2d6. `thac0` hits with an attack whose bonus is `own_bonus`.
    `saves` go by the game's names for them, and `traits` are special abilities with their rules.
    """

    thac0: int
    own_bonus: int
    hit_dice: Dice
    move: int
    movement: str
    morale: int
    saves: Mapping[str, OseSave]
    xp: int
    alignment: str
    appearing: Dice | None
    treasure: str
    traits: Mapping[str, str]
    spells: Sequence[OseSpell]


def monster_actor(
    creature: Creature[Any], actions: Sequence[Action], numbers: OseNumbers
) -> ExportData:
    name, hp, ac = safe_text(creature.name), creature["hp"], creature["ac"]
    system = {
        "hp": {"hd": formula(numbers.hit_dice), "value": hp, "max": hp},
        "ac": {"value": ac, "mod": 0},
        "aac": {"value": _ASCENDING - ac, "mod": 0},
        "thac0": {
            "value": numbers.thac0,
            "bba": _ASCENDING - numbers.thac0,
            "mod": {"missile": 0, "melee": 0},
        },
        "saves": {each.key: {"value": each.target} for each in numbers.saves.values()},
        "movement": {"base": numbers.move * _FEET_A_POINT},
        "initiative": {"value": 0, "mod": 0},
        "details": _details(creature, numbers),
        "spells": _slots(numbers.spells),
        # Without this, the system adds a weapon's bonus to hit to its damage too.
        "config": {"ignoreBonusDamage": True},
    }
    data = {
        "name": name,
        "type": "monster",
        "system": system,
        "items": numbered(list(_items(actions, numbers))),
        "prototypeToken": {"name": name, "bar1": {"attribute": "hp"}},
        "_stats": _VERSIONS,
    }
    return ExportData(data, (_NOTE,))


def _details(creature: Creature[Any], numbers: OseNumbers) -> Json:
    appearing = formula(numbers.appearing or Dice(bonus=1))
    return {
        "biography": html(plain_text(creature.sheet())),
        "alignment": safe_text(numbers.alignment),
        "xp": numbers.xp,
        "specialAbilities": len(numbers.traits),
        "treasure": {"table": "", "type": safe_text(numbers.treasure)},
        "appearing": {"d": appearing, "w": appearing},
        "morale": numbers.morale,
        "movement": safe_text(numbers.movement),
    }


def _slots(spells: Sequence[OseSpell]) -> Json:
    """The system finds a level's slots by their position, so no level from 0 up is left out."""
    slots = Counter(each.level for each in spells for _ in range(each.copies))
    levels = range(max([_SPELL_LEVELS, *slots]) + 1)
    return {"enabled": bool(spells)} | {str(level): {"max": slots[level]} for level in levels}


def _items(actions: Sequence[Action], numbers: OseNumbers) -> Iterator[Json]:
    """An action that casts a spell costs one of that spell's copies."""
    spell_names = {each.name for each in numbers.spells}
    traits = {name.lower(): text for name, text in numbers.traits.items()}
    patterns = cycle(_PATTERNS)
    for action in actions:
        if spell_names & action.costs.keys():
            continue
        text = traits.pop(action.name.lower(), "") or action_line(action)
        if attacks := _attacks(action):
            yield from _weapons(action, text, attacks, next(patterns), numbers)
        else:
            yield _ability(action.name, text, _rolls(action.effects, numbers))
    yield from (_ability(name, text, _rolls((), numbers)) for name, text in traits.items())
    for spell in numbers.spells:
        yield _spell(spell, [each for each in actions if spell.name in each.costs], numbers)


def _attacks(action: Action) -> list[list[Effect]]:
    """Each attack roll of an action, with the effects that follow its hit."""
    attacks: list[list[Effect]] = []
    for effect in action.effects:
        if effect.attack in ("melee", "ranged"):
            attacks.append([effect])
        elif attacks:
            attacks[-1].append(effect)
    return attacks


def _weapons(
    action: Action, text: str, attacks: list[list[Effect]], pattern: str, numbers: OseNumbers
) -> Iterator[Json]:
    """Attacks that roll alike are one weapon, whose counter is how many are made in a round."""
    alike: dict[object, list[list[Effect]]] = {}
    for effects in attacks:
        first = effects[0]
        key = (first.name, first.bonus, first.damage, _save(effects, numbers))
        alike.setdefault(key, []).append(effects)
    for group in alike.values():
        attack, times = group[0][0], sum(effects[0].times for effects in group)
        is_missile, far = attack.attack == "ranged", action.target.range or 0
        system = {
            "damage": formula(attack.damage or Dice()),
            "bonus": (attack.bonus or 0) - numbers.own_bonus,
            "save": _save(group[0], numbers),
            "pattern": pattern,
            "melee": not is_missile,
            "missile": is_missile,
            "range": _ranges(far, action.target.increment) if is_missile else _ranges(0, 0),
            "counter": {"value": times, "max": times},
        }
        is_routine = len(alike) > 1 or not (action.tags or action.is_limited)
        name = attack.name if is_routine else action.name
        yield _item("weapon", name or action.name, text, system)


def _ranges(far: int, increment: int) -> Json:
    short = min(increment or far // 3, far)
    return {"short": short, "medium": min(2 * short, far), "long": far}


def _ability(name: str, text: str, rolls: Json) -> Json:
    # A blank `rollType` shows the total, and calls it neither a success nor a failure.
    system = {"pattern": "transparent", "requirements": "", "rollType": "", "rollTarget": None}
    return _item("ability", name, text, system | rolls)


def _spell(spell: OseSpell, actions: list[Action], numbers: OseNumbers) -> Json:
    """`cast` is how many castings are left."""
    first = actions[0] if actions else Action()
    system = {
        "lvl": spell.level,
        "class": "",
        "duration": "",
        "range": f"{first.target.range}'" if first.target.range else "",
        "memorized": spell.copies,
        "cast": spell.copies,
    }
    text = "\n\n".join([spell.summary, *map(action_line, actions)])
    return _item("spell", spell.name, text, system | _rolls(first.effects, numbers))


def _rolls(effects: Sequence[Effect], numbers: OseNumbers) -> Json:
    """The system fails on a formula that does not start with a die."""
    amounts = (each.damage or each.heal for each in effects)
    dice = next((each for each in amounts if each and each.pools), None)
    return {"roll": formula(dice) if dice else "", "save": _save(effects, numbers)}


def _save(effects: Sequence[Effect], numbers: OseNumbers) -> str:
    saves = (numbers.saves.get(each.save or "") for each in effects)
    return next((each.key for each in saves if each), "")


def _item(kind: str, name: str, description: str, system: Json) -> Json:
    shared = {"description": html(description), "tags": []}
    return {"name": item_name(name), "type": kind, "system": shared | system}
