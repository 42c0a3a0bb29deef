"""Changing one combatant mid-fight: it is built again, and the damage that it has taken stays."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Annotated, Any

from foewright.core.combat.combatant import Track
from foewright.core.combat.fighter import DOWN, NONE, UP, Fighter
from foewright.core.combat.members import Member
from foewright.core.dice import Dice
from foewright.core.errors import InputError
from foewright.core.frozen import Frozen
from foewright.core.shapes import Choice, FieldInfo, Json, MapOf, Record, dump, load, record_of
from foewright.core.words import normalize, quoted, slug
from foewright.engine.damage import lose_health
from foewright.engine.sides import settle
from foewright.fight.actions.declaring import FightCommand, Keyed, Who
from foewright.fight.actions.harm import is_spent
from foewright.fight.actions.roster import add_summons
from foewright.fight.board import Board
from foewright.fight.context import ActionContext
from foewright.fight.copies import typed_numbers
from foewright.fight.state import SavedFighter, State
from foewright.files.recipes import creature_from

_CHANGES_SHOWN = 12


class ChangeInput(Frozen):
    who: Who
    to: Annotated[
        Keyed,
        FieldInfo("Keys of its recipe or numbers, as in end=3 or adjust.hp=5", positional=True),
    ]
    whole: Annotated[bool, FieldInfo("These are all of its keys", advanced=True)] = False


def choices_of(board: Board, who: Fighter) -> tuple[Record, Json]:
    """The shape of what it is made from, a recipe or numbers, and its own as plain data."""
    saved = board.saved[who.id]
    member = board.copies.member(saved)
    source = member.creature.recipe if member.creature else replace(member.numbers, count=1)
    return record_of(type(source)), dump(source) | {"name": saved.name}


def change(given: ChangeInput, context: ActionContext) -> None:
    who, copies = context.find(given.who), context.copies
    old = context.save(who)
    if not given.to:
        raise InputError.at("to", "say what is to change, as in KEY=VALUE")
    if old.summoner != NONE:
        raise InputError.at("who", f"{old.name} is summoned; let it leave, and another join")
    before, (shape, data) = copies.member(old), choices_of(context, who)
    if given.whole:
        data = dict(given.to)
    else:
        for name, value in given.to.items():
            is_set = slug(name) in _set_tracks(who, data, context) and str(value).isdecimal()
            _put(data, ["set", slug(name)] if is_set else _path(name, shape, before), value)
    content = copies.content_for(old, context.homebrew())
    if before.creature:
        after = replace(
            before, creature=creature_from(data | {"ruleset": copies.ruleset.id}, content)
        )
    else:
        after = Member(load(context.combat.numbers_type, data, content))
    name = (after.creature.name if after.creature else after.numbers.name) or old.name
    if normalize(name) in (normalize(each) for each in context.names if each != old.name):
        raise InputError.at("name", f"another combatant is called {quoted(name)}")
    _rebuild(who, old._replace(name=name, kind=copies.keep(after, who.side, content)), context)
    told = [f"now {name}"] if name != old.name else []
    told += _differences(before, after)
    context.say(f"{old.name} is changed: {', '.join(told) or 'no number moves'}.")


def _set_tracks(who: Fighter, recipe: Json, board: Board) -> set[str]:
    """The tracks that a bare number sets. A recipe's own key `hp` is only for some creatures."""
    creature = board.copies.member(board.saved[who.id]).creature
    tracks = {each.field for each in board.kinds[who.id].combatant.tracks}
    return (tracks & creature.stats.keys()) - recipe.keys() if creature else set()


def _path(name: str, shape: Record, member: Member[Any]) -> list[str]:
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
    creature = member.creature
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


def _rebuild(who: Fighter, new: SavedFighter, context: ActionContext) -> None:
    """Rolled hit points keep their luck: they move by as much as the average does."""
    old_tracks, tracks = (
        context.kinds[who.id].combatant.tracks,
        context.copies.kind(new).combatant.tracks,
    )
    old_dice, dice = _hit_dice(old_tracks), _hit_dice(tracks)
    luck = new.hit_points - old_dice.mean if old_dice.pools else 0
    rolled = min(max(round(dice.mean + luck), dice.lowest), dice.highest) if dice.pools else 0
    gone = {each.field for each in old_tracks} ^ {each.field for each in tracks}
    marks = {name: by for name, by in new.marks.items() if name not in gone}
    clock, fighters = context.state()
    new = new._replace(hit_points=rolled, marks=marks)
    context.set_out(State(clock, (*fighters[: who.id], new, *fighters[who.id + 1 :])))
    now = context.battle.fighters[who.id]
    add_summons(now, context)
    levels = [getattr(now, each.field) for each in tracks]
    was_spent, fresh = is_spent(who, old_tracks), context.copies.fresh(new)
    if who.status == UP and (is_spent(now, tracks) > was_spent or min([0, *levels]) < 0):
        # It has lost more than it now has, so the game's rules deal the same loss again.
        lost = sum(
            abs(fresh[each.field] - level) for each, level in zip(tracks, levels, strict=True)
        )
        vars(now).update({each.field: fresh[each.field] for each in tracks})
        context.step(lose_health)(context.battle, now, now, lost)
    elif who.status == DOWN and was_spent and not is_spent(now, tracks):
        now.status = UP
    elif who.status != UP:  # the fallen sink no further
        floor = min([0, *(getattr(who, each.field) for each in old_tracks)])
        vars(now).update(
            {t.field: max(level, floor) for t, level in zip(tracks, levels, strict=True)}
        )
    context.step(settle)(context.battle, now)
    context.narrator.look(now)


def _hit_dice(tracks: tuple[Track, ...]) -> Dice:
    return (tracks[-1].full if tracks else None) or Dice()


def _differences(old: Member[Any], new: Member[Any]) -> list[str]:
    was, now = _numbers(old), _numbers(new)
    told = [f"{n} {was.get(n, 'none')} → {text}" for n, text in now.items() if was.get(n) != text]
    more = len(told) - _CHANGES_SHOWN
    return [*told[:_CHANGES_SHOWN], f"and {more} more"] if more > 0 else told


def _numbers(member: Member[Any]) -> dict[str, str]:
    if member.creature:
        return {stat.label: stat.text for stat in member.creature.stats.values()}
    return typed_numbers(replace(member, numbers=replace(member.numbers, name="")))


CHANGE = FightCommand("change", "Change a combatant's attribute or equipment", ChangeInput, change)
