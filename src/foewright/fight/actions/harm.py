"""Damage and healing that are typed in, and the GM's word on who is in the fight."""

from dataclasses import dataclass, field
from typing import Annotated, Any, Literal

from foewright.core.combat.dice import RollPurpose
from foewright.core.combat.protocol import Track
from foewright.core.combat.rows import UP
from foewright.core.combat.tracker import Participant
from foewright.core.dice import Dice
from foewright.core.errors import InputError
from foewright.core.shapes import FieldInfo
from foewright.fight.actions.attacks import harmed, improvised, take_dice, targets_of
from foewright.fight.actions.declaring import FightCommand, Keyed, Name, Names, OtherDice, Who
from foewright.fight.context import STATUSES, ActionContext, pick
from foewright.fight.moves import moves_of

Total = Annotated[Dice, FieldInfo("A number, or dice to roll", positional=True)]


@dataclass(frozen=True, kw_only=True)
class DamageInput:
    amount: Total
    targets: Annotated[Names, FieldInfo("Who takes it", positional=True)]
    using: Annotated[Keyed, FieldInfo("What deals it, as in type=fire")] = field(
        default_factory=dict
    )
    by: Annotated[str | None, Name(), FieldInfo("Whose usual weapon deals it")] = None
    critical: Annotated[bool, FieldInfo("Roll what else a critical hit does")] = False
    area: Annotated[bool, FieldInfo("It strikes an area, which matters to a swarm")] = False
    direct: Annotated[bool, FieldInfo("No defence lessens it")] = False
    dice: OtherDice = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class HealInput:
    amount: Total
    targets: Annotated[Names, FieldInfo("Who is healed", positional=True)]
    track: Annotated[str | None, FieldInfo("What is restored, if not the gravest loss")] = None


@dataclass(frozen=True, kw_only=True)
class MarkInput:
    who: Who
    status: Annotated[
        Literal["up", "down", "dead", "fled", "surrendered"],
        FieldInfo("up, down, dead, fled or surrendered", positional=True),
    ]


def damage(given: DamageInput, stage: ActionContext) -> None:
    targets = [_with_numbers(each) for each in targets_of(given.targets, stage)]
    weapon = _weapon(given, stage)
    if given.area:
        weapon = stage.play.spread(weapon)
    if given.critical and not stage.play.injures:
        raise InputError.at("critical", "in this game, give a critical hit's whole damage")
    take_dice(given.dice, stage)
    amount = _total(given.amount, RollPurpose.DAMAGE.label, stage)
    for who in targets:
        blow = stage.combat.aim(weapon, who.combatant, stage.options)
        place, guard = len(stage.lines), "" if given.direct else stage.play.protection(blow, who)
        with stage.watching(who) as told:
            if given.direct:
                stage.play.lose(who, amount, stage)
            else:
                stage.play.harm(weapon, blow, who, amount, stage)
            if given.critical:
                stage.play.injure(weapon, who, stage)
        stage.lines.insert(place, harmed(f"{who.name} takes {amount}", told, guard))


def _weapon(given: DamageInput, stage: ActionContext) -> Any:
    moves = moves_of(stage.cast, stage.find(given.by, "by")) if given.by else []
    if moves and not given.using:
        return moves[0].weapons[0]
    return improvised(given.using, stage, offence=False)


def heal(given: HealInput, stage: ActionContext) -> None:
    targets = [_with_numbers(stage.find(name, "targets")) for name in given.targets]
    if not targets:
        raise InputError.at("targets", "name a target")
    amount = _total(given.amount, "Healing", stage)
    for who in targets:
        tracks = {each.label: each for each in who.tracks}
        track = next((each for each in reversed(who.tracks) if lost(who, each)), who.tracks[-1])
        if given.track:
            track = tracks[pick("track", given.track, list(tracks), "track")]
        with stage.watching(who) as told:
            _restore(who, track, min(amount, lost(who, track)))
            if amount and track is who.tracks[-1] and not is_spent(who):
                who.body.status = UP
        stage.say(f"{who.name} heals {amount}: {', '.join(told) or 'no change'}.")
        stage.play.healed(who, amount, stage)


def mark(given: MarkInput, stage: ActionContext) -> None:
    """One that is put back on its feet has at least a point left."""
    who = stage.find(given.who)
    who.away = "" if given.status in STATUSES else given.status
    if not who.away:
        who.body.status = STATUSES.index(given.status)
    if given.status == "up" and is_spent(who):
        last = who.tracks[-1]
        _restore(who, last, 1 - getattr(who.body, last.field))
    stage.say(f"{who.name} {'has' if who.away else 'is'} {given.status}.")


def lost(who: Participant, track: Track) -> int:
    now: int = getattr(who.body, track.field)
    return now if track.full is None else getattr(who.fresh, track.field) - now


def is_spent(who: Participant) -> bool:
    """Whether nothing is left of the track that keeps it standing."""
    return any(t.full is not None and getattr(who.body, t.field) <= 0 for t in who.tracks[-1:])


def _restore(who: Participant, track: Track, amount: int) -> None:
    change = -amount if track.full is None else amount
    setattr(who.body, track.field, getattr(who.body, track.field) + change)


def _total(dice: Dice, label: str, stage: ActionContext) -> int:
    if dice.highest < 0:
        raise InputError.at("amount", "this cannot be less than 0")
    return max(0, stage.dice.roll(label, dice) if dice.pools else dice.bonus)


def _with_numbers(who: Participant) -> Participant:
    if not who.combatant:
        cause = f"{who.name} has no numbers here; give it some with 'change', or 'mark' it down"
        raise InputError.at("targets", cause)
    return who


DAMAGE = FightCommand("damage", "Apply damage through the target's defences", DamageInput, damage)
HEAL = FightCommand("heal", "Restore what was lost", HealInput, heal)
MARK = FightCommand("mark", "Say that a combatant is up, down, dead or gone", MarkInput, mark)
