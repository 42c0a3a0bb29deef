"""Rules that are due: noticing a morale check, and answering any prompt."""

from dataclasses import dataclass
from typing import Annotated, Literal

from foewright.core.combat.rows import DEAD, FOES, PARTY, Losses, MoraleResult
from foewright.core.combat.tracker import Participant, Prompt
from foewright.core.errors import InputError
from foewright.core.shapes import FieldInfo, Integer
from foewright.core.words import counted, listed
from foewright.fight.actions.attacks import harmed
from foewright.fight.actions.declaring import FightCommand, Modifier
from foewright.fight.actions.turns import ONGOING
from foewright.fight.context import ActionContext
from foewright.fight.state import SIDES

_MORALE = "morale"
RealRoll = Annotated[int | None, FieldInfo("The total of your own dice")]


@dataclass(frozen=True, kw_only=True)
class AnswerInput:
    number: Annotated[
        int | None,
        Integer(1),
        FieldInfo("Which, if not the first that needs dice", positional=True),
    ] = None
    roll: RealRoll = None
    skip: Annotated[bool, FieldInfo("Dismiss it, and roll nothing")] = False


@dataclass(frozen=True, kw_only=True)
class MoraleInput:
    side: Annotated[Literal["party", "foes"], FieldInfo("Who checks", positional=True)] = "foes"
    roll: RealRoll = None
    modifier: Annotated[Modifier, FieldInfo("In their favour, or against them if below 0")] = 0


def notice_losses(stage: ActionContext, stood: set[int]) -> None:
    """Prompt for what follows from the fall of any of those who `stood` before an action."""
    for side in (PARTY, FOES):
        members = stage.side(side)
        fallen = [each for each in members if each.id in stood and not each.standing]
        if not fallen:
            continue
        standing = sum(each.standing for each in members)
        if not standing:
            stage.remind(("Nobody in the party is standing.", "No foe is left standing.")[side])
        leader_fell = _leader(members) in fallen
        losses = Losses(len(members), standing + len(fallen), standing, leader_fell)
        checks = stage.combat.checks_morale(stage.options) and side not in stage.steady
        if checks and stage.rules.morale and stage.rules.morale.due(losses):
            _prompt_morale(side, losses, stage)
    stage.prompts = [each for each in stage.prompts if _still_due(each, stage)]


def _prompt_morale(side: int, losses: Losses, stage: ActionContext) -> None:
    if not _wavering(side, stage):
        return
    who = ("The party's NPCs", "The foes")[side]
    why = f"{losses.size - losses.standing} of {losses.size} lost"
    why += ", the leader among them" * losses.leader_fell
    text = f"{who} check morale: {why}."
    others = [p for p in stage.prompts if (p.rule, p.facts[:1]) != (_MORALE, (side,))]
    due = Prompt(text, _MORALE, None, stage.play.morale_dice, (side, *map(int, losses)))
    stage.prompts = [*others, due]


def _still_due(prompt: Prompt, stage: ActionContext) -> bool:
    if prompt.rule == _MORALE:
        return bool(_wavering(prompt.facts[0], stage))
    who = None if prompt.who is None else stage.figures[prompt.who]
    return not (who and (who.away or who.body.status == DEAD))


def _leader(members: list[Participant]) -> Participant | None:
    """The one of the highest rank, if there is just one."""
    ranked = [each for each in members if each.combatant]
    top = max((each.combatant.rank for each in ranked), default=0)
    highest = [each for each in ranked if each.combatant.rank == top]
    return highest[0] if len(highest) == 1 else None


def _wavering(side: int, stage: ActionContext) -> list[Participant]:
    """Those whom a check decides for. In the party, a member given by numbers is a player's."""
    return [
        each
        for each in stage.side(side)
        if each.standing and each.combatant and (side == FOES or each.member.creature)
        if not stage.play.fearless(each)
    ]


def _check(
    side: int, losses: Losses, roll: int | None, modifier: int, stage: ActionContext
) -> None:
    wavering = _wavering(side, stage)
    if not wavering:
        raise InputError.at("side", f"nobody of the {SIDES[side]} is there to check morale")
    total = stage.dice.roll("Morale", stage.play.morale_dice, roll)
    leader = max(wavering, key=lambda each: each.combatant.rank)
    nerve, working, away = stage.play.morale(leader, losses, total, modifier)
    stage.say(f"Morale: {working}.")
    if nerve == MoraleResult.UNSHAKABLE:
        stage.steady = (*stage.steady, side)
    elif nerve == MoraleResult.BREAKS:
        for each in wavering:
            each.away = away
        names = [each.name for each in wavering]
        stage.say(f"{counted(len(names), 'combatant') if names[4:] else listed(names)} {away}.")


def morale(given: MoraleInput, stage: ActionContext) -> None:
    if not stage.play.morale_dice:
        raise InputError(f"{stage.cast.ruleset.title} has no morale checks")
    side = SIDES.index(given.side)
    members = stage.side(side)
    standing = sum(each.standing for each in members)
    losses = Losses(len(members), standing, standing, False)
    for prompt in tuple(stage.prompts):
        if (prompt.rule, prompt.facts[:1]) == (_MORALE, (side,)):
            losses = _losses(prompt)
            stage.prompts.remove(prompt)
    _check(side, losses, given.roll, given.modifier, stage)


def answer(given: AnswerInput, stage: ActionContext) -> None:
    waiting = (n for n, each in enumerate(stage.prompts, 1) if each.dice)
    number = given.number or next(waiting, 1)
    if number > len(stage.prompts):
        raise InputError(f"there is no prompt {number}" if stage.prompts else "nothing is due")
    prompt = stage.prompts.pop(number - 1)
    if given.skip or not prompt.dice:
        stage.say(f"{'Skipped' if prompt.dice else 'Noted'}: {prompt.text}")
    elif prompt.who is None:
        _check(prompt.facts[0], _losses(prompt), given.roll, 0, stage)
    else:
        _suffer(prompt, stage.figures[prompt.who], given.roll, stage)


def _suffer(prompt: Prompt, who: Participant, roll: int | None, stage: ActionContext) -> None:
    if prompt.rule == ONGOING:
        amount = max(0, stage.dice.roll("Damage", prompt.dice, roll))
    else:
        amount = stage.play.loss(prompt, who, roll, stage)
    if not who.combatant:
        stage.say(f"{who.name} loses {amount}.")
        return
    with stage.watching(who) as told:
        stage.play.lose(who, amount, stage)
    stage.say(harmed(f"{who.name} loses {amount}", told))


def _losses(prompt: Prompt) -> Losses:
    _, size, before, standing, leader_fell = prompt.facts
    return Losses(size, before, standing, bool(leader_fell))


ANSWER = FightCommand("answer", "Roll for a rule that is due, or skip it", AnswerInput, answer)
MORALE = FightCommand("morale", "Check a side's morale now", MoraleInput, morale)
