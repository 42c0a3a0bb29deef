"""Changing one combatant mid-fight: it is built again, and the damage that it has taken stays."""

from collections.abc import Mapping
from copy import deepcopy
from dataclasses import dataclass, replace
from typing import Annotated, Any

from foewright.core.combat.members import Member
from foewright.core.combat.rows import DOWN, UP
from foewright.core.combat.tracker import Participant
from foewright.core.content import Content
from foewright.core.errors import InputError
from foewright.core.shapes import Choice, FieldInfo, Json, MapOf, Record, load, record_of
from foewright.core.words import normalize, quoted, slug
from foewright.fight.actions.conditions import left_of, set_left
from foewright.fight.actions.declaring import FightCommand, Keyed, Who
from foewright.fight.actions.harm import is_spent, lost
from foewright.fight.actions.roster import hit_dice
from foewright.fight.combatants import CombatantCache, fighter_of, typed_numbers
from foewright.fight.context import ActionContext, levels
from foewright.files.recipes import creature_from

_CHANGES_SHOWN = 12


@dataclass(frozen=True, kw_only=True)
class ChangeInput:
    who: Who
    to: Annotated[
        Keyed,
        FieldInfo("Keys of its recipe or numbers, as in end=3 or adjust.hp=5", positional=True),
    ]
    whole: Annotated[bool, FieldInfo("These are all of its keys", advanced=True)] = False


def choices_of(cast: CombatantCache, who: Participant) -> tuple[Record, Json]:
    """The shape of what it is made from, a recipe or numbers, and its own as plain data."""
    kept = cast.copies[who.kind]
    shape = record_of(cast.ruleset.recipe_type if kept["recipe"] else cast.combat.numbers_type)
    data = deepcopy(kept["recipe"] or kept["numbers"])
    return shape, {n: value for n, value in data.items() if shape.field(n)} | {"name": who.name}


def change(given: ChangeInput, stage: ActionContext) -> None:
    who = stage.find(given.who)
    shape, data = choices_of(stage.cast, who)
    if not given.to:
        raise InputError.at("to", "say what is to change, as in KEY=VALUE")
    if given.whole:
        data = dict(given.to)
    else:
        for name, value in given.to.items():
            _put(data, _path(name, shape, who), value)
    content = stage.cast.content_for(who, stage.homebrew())
    member = _member(who.member, data, content, stage.cast)
    name = (member.creature.name if member.creature else member.numbers.name) or who.name
    if any(normalize(each.name) == normalize(name) for each in stage.figures if each is not who):
        raise InputError.at("name", f"another combatant is called {quoted(name)}")
    new = _rebuilt(who, name, stage.cast.keep(member, content), stage)
    stage.figures[who.id] = new
    stage.say(f"{who.name} is changed: {', '.join(_differences(who, new)) or 'no number moves'}.")


def _path(name: str, shape: Record, who: Participant) -> list[str]:
    """Where a key belongs: `end` is among the attributes, and a bare statistic is `set`."""
    first, *rest = name.split(".")
    if field := shape.field(first):
        return [field.name, *rest]
    for field in shape.fields:
        inner = field.shape
        if isinstance(inner, Record) and (found := inner.field(first)):
            return [field.name, found.name, *rest]
        if isinstance(inner, MapOf) and isinstance(inner.key, Choice):
            names = {each: each for each in inner.key.choices} | inner.key.aliases
            if match := [
                str(to) for each, to in names.items() if normalize(each) == normalize(first)
            ]:
                return [field.name, match[0], *rest]
    creature = who.member.creature
    return ["set", slug(name)] if creature and slug(name) in creature.stats else [name]


def _put(data: Any, path: list[str], value: Any) -> None:
    """A number in the path is a place in a list, from 1."""
    name, *rest = path
    place: int | str
    if isinstance(data, list):
        if name not in map(str, range(1, len(data) + 1)):
            raise InputError.at("to", f"{quoted(name)} is not a place from 1 to {len(data)}")
        place = int(name) - 1
    else:
        place = next((each for each in data if normalize(each) == normalize(name)), name)
        data.setdefault(place, {})
    if rest:
        if not isinstance(data[place], dict | list):
            raise InputError.at("to", f"{quoted(name)} has no parts; give it anew")
        _put(data[place], rest, value)
    elif isinstance(value, Mapping) and isinstance(data[place], dict):
        for inner, each in value.items():
            _put(data[place], [str(inner)], each)
    else:
        data[place] = value


def _member(old: Member[Any], data: Json, content: Content, cast: CombatantCache) -> Member[Any]:
    if old.creature:
        return replace(old, creature=creature_from(data | {"ruleset": cast.ruleset.id}, content))
    return Member(load(cast.combat.numbers_type, data))


def _rebuilt(who: Participant, name: str, kind: str, stage: ActionContext) -> Participant:
    """Rolled hit points keep their luck: they move by as much as the average does."""
    combatant = stage.cast.kind(kind, who.side).combatant
    old_dice, dice = hit_dice(who.combatant), hit_dice(combatant)
    luck = who.hit_points - old_dice.mean if old_dice.pools else 0
    rolled = min(max(round(dice.mean + luck), dice.lowest), dice.highest) if dice.pools else 0
    fighter = fighter_of(who)
    gone = {t.field for t in who.tracks} - {t.field for t in combatant.tracks} if combatant else ()
    marks = {
        n: by for n, by in fighter.marks.items() if (combatant or n == "status") and n not in gone
    }
    new = stage.cast.figure(
        who.id, fighter._replace(name=name, kind=kind, hit_points=rolled, marks=marks)
    )
    if combatant and who.combatant:
        _keep_spending(who, new, stage)
    if who.body.status == UP and (is_spent(new) > is_spent(who) or min([0, *levels(new)]) < 0):
        # It has lost more than it now has, so the game's rules deal the same loss again.
        harm = sum(lost(new, track) for track in new.tracks)
        for track in new.tracks:
            setattr(new.body, track.field, getattr(new.fresh, track.field))
        stage.play.lose(new, harm, stage)
    elif who.body.status == DOWN and is_spent(who) and not is_spent(new):
        new.body.status = UP
    elif who.body.status != UP:  # the fallen sink no further
        floor = min([0, *levels(who)])
        for track, level in zip(new.tracks, levels(new), strict=True):
            setattr(new.body, track.field, max(level, floor))
    return new


def _keep_spending(old: Participant, new: Participant, stage: ActionContext) -> None:
    spent = {each.name: each.most - left_of(each, old) for each in stage.play.counters(old)}
    for each in stage.play.counters(new):
        set_left(each, new, max(0, each.most - spent.get(each.name, 0)))


def _differences(old: Participant, new: Participant) -> list[str]:
    told = [f"now {new.name}"] if new.name != old.name else []
    was, now = _numbers(old), _numbers(new)
    told += [f"{n} {was.get(n, 'none')} → {text}" for n, text in now.items() if was.get(n) != text]
    more = len(told) - _CHANGES_SHOWN
    return [*told[:_CHANGES_SHOWN], f"and {more} more"] if more > 0 else told


def _numbers(who: Participant) -> dict[str, str]:
    if who.member.creature:
        return {stat.label: stat.text for stat in who.member.creature.stats.values()}
    return typed_numbers(who)


CHANGE = FightCommand("change", "Change a combatant's attribute or equipment", ChangeInput, change)
