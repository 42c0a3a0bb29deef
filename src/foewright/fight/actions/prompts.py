"""Answering a step that has been waiting for the GM, and checking morale at will."""

from typing import Annotated, Literal

from foewright.core.combat.fighter import DOWN, UP, Fighter, Losses
from foewright.core.dice import Dice
from foewright.core.errors import InputError
from foewright.core.frozen import Frozen
from foewright.core.shapes import FieldInfo, Integer
from foewright.engine.codes import Event, RollPurpose
from foewright.engine.damage import lose_health
from foewright.engine.hooks import due_rule
from foewright.engine.morale import can_waver, check_morale
from foewright.engine.ongoing import save_again, suffer
from foewright.engine.sides import settle
from foewright.fight import prompting
from foewright.fight.actions.declaring import FightCommand, Modifier, Names, targets_of
from foewright.fight.context import ActionContext
from foewright.fight.state import SIDES, Prompt

RealRoll = Annotated[int | None, FieldInfo("The total of your own dice")]


class AnswerInput(Frozen):
    number: Annotated[
        int | None, Integer(1), FieldInfo("Which, if not the first that waits", positional=True)
    ] = None
    roll: RealRoll = None
    skip: Annotated[bool, FieldInfo("Dismiss it, and roll nothing")] = False
    targets: Annotated[Names, FieldInfo("Who is caught by a reaction or an aura")] = ()


class MoraleInput(Frozen):
    side: Annotated[Literal["party", "foes"], FieldInfo("Who checks", positional=True)] = "foes"
    roll: RealRoll = None
    modifier: Annotated[Modifier, FieldInfo("In their favor, or against them if below 0")] = 0


def morale(given: MoraleInput, context: ActionContext) -> None:
    if not context.combat.morale_dice.pools:
        raise InputError(f"{context.copies.ruleset.title} has no morale checks")
    side = SIDES.index(given.side)
    losses = context.losses(side)
    for prompt in tuple(context.prompts):
        if (prompt.rule, prompt.facts[:1]) == (prompting.MORALE, (side,)):
            losses = _losses(prompt)
            context.prompts.remove(prompt)
    context.real.next = given.roll
    _check_morale(side, losses, given.modifier, context)


def answer(given: AnswerInput, context: ActionContext) -> None:
    waiting = (number for number, each in enumerate(context.prompts, 1) if each.rule)
    number = given.number or next(waiting, 1)
    if number > len(context.prompts):
        raise InputError(f"there is no prompt {number}" if context.prompts else "nothing is due")
    prompt = context.prompts.pop(number - 1)
    if given.skip or not prompt.rule:
        context.say(f"{'Skipped' if prompt.rule else 'Noted'}: {prompt.text}")
        return
    context.real.next = given.roll
    if prompt.who is None:
        _check_morale(prompt.facts[0], _losses(prompt), 0, context)
        return
    battle, who = context.battle, context.battle.fighters[prompt.who]
    context.tell(Event.AIMS, who.id, 0, 0)
    place = prompting.condition_place(prompt, context)
    if prompt.rule == prompting.ACTION:
        _react(prompt, given, context)
    elif prompt.rule == prompting.RULE:
        was_down = who.status == DOWN
        context.step(due_rule)(battle, who, prompt.facts[0])
        context.step(settle)(battle, who)
        if was_down and who.status == UP and battle.turn == who.id:
            who.may_act = who.may_move = who.may_extra = True
        told = ", ".join(context.narrator.changes(who))
        context.say(f"{context.names[who.id]}: {told or 'no worse'}.")
    elif place is not None and context.has_numbers(who):
        context.step(save_again if prompt.rule == prompting.SAVE else suffer)(battle, who, place)
    else:  # a prompt of format 1 that no condition stands behind
        amount = max(0, context.dice.roll(Dice.parse(prompt.dice), RollPurpose.DAMAGE))
        if context.has_numbers(who):
            context.step(lose_health)(battle, who, who, amount)
        context.say(context.narrator.harmed(f"{context.names[who.id]} loses {amount}", who))


def roll_what_is_due(me: Fighter, context: ActionContext) -> None:
    """Answer each prompt that could keep it from acting, as a gaze, burning or morale could."""

    def befalls_me(prompt: Prompt) -> bool:
        if prompt.rule == prompting.MORALE:
            return prompt.facts[0] == me.side and can_waver(me)
        whom = prompt.facts[0] if prompt.rule == prompting.ACTION else prompt.who
        return bool(prompt.rule) and whom == me.id and prompting.is_still_due(prompt, context)

    while me.status == UP and (due := next(filter(befalls_me, context.prompts), None)):
        answer(AnswerInput(number=context.prompts.index(due) + 1), context)


def _react(prompt: Prompt, given: AnswerInput, context: ActionContext) -> None:
    battle = context.battle
    me, aim = battle.fighters[prompt.who or 0], battle.fighters[prompt.facts[0]]
    if (index := context.actions_of(me).get(prompt.about)) is None:
        raise InputError(f"{context.names[me.id]} no longer has {prompt.about}; skip this")
    targets = prompting.caught_by(prompt, context)
    if given.targets:
        targets = targets_of(given.targets, context)
    # The action's first roll may be another, such as for its recharge.
    context.real.next = None
    context.real.typed[prompting.purpose_of(context.layout.actions[index])] = [given.roll]
    battle.reacting = True
    context.use(me, index, targets or [aim])


def _check_morale(side: int, losses: Losses, modifier: int, context: ActionContext) -> None:
    if not prompting.waverers(context, side):
        raise InputError.at("side", f"nobody of the {SIDES[side]} is there to check morale")
    context.step(check_morale)(context.battle, side, losses, modifier)


def _losses(prompt: Prompt) -> Losses:
    _, size, before, standing, leader_fell = prompt.facts
    return Losses(size, before, standing, bool(leader_fell))


ANSWER = FightCommand("answer", "Roll for a rule that is due, or skip it", AnswerInput, answer)
MORALE = FightCommand("morale", "Check a side's morale now", MoraleInput, morale)
