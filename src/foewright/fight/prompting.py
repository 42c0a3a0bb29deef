"""Steps that the table holds back until the GM answers: morale, ongoing damage, a death save."""

from dataclasses import replace

from foewright.core.combat.actions import Action
from foewright.core.combat.fighter import DOWN, PARTY, Fighter
from foewright.core.combat.wording import action_line
from foewright.engine.codes import ENEMY_TURN, Due, RollPurpose
from foewright.engine.conditions import place_of
from foewright.engine.dice import TableDice
from foewright.engine.morale import can_waver
from foewright.engine.targets import gather_targets
from foewright.fight.board import Board
from foewright.fight.state import Prompt

MORALE, ONGOING, SAVE, ACTION, RULE = (each.name.lower() for each in Due)


def waits(board: Board, due: Due, who: int, first: int, second: int) -> bool:
    """Add a prompt for a step of the engine, unless it can simply be run now."""
    if due != Due.MORALE and not board.has_numbers(board.battle.fighters[who]):
        if due in (Due.ONGOING, Due.SAVE):  # only its player can settle these
            board.narrator.remind(_about_condition(board, due, who, first).text)
        return due != Due.ACTION
    if not board.options.prompts:
        return False
    if due == Due.MORALE:
        prompt = _about_morale(board, who, first, bool(second))
        board.prompts[:] = [p for p in board.prompts if (p.rule, p.facts[:1]) != (MORALE, (who,))]
    elif due == Due.ACTION:
        prompt = _about_action(board, who, first, second)
    elif due == Due.RULE:
        dice = board.dice
        is_typed = isinstance(dice, TableDice) and dice.has_typed(RollPurpose.SAVE)
        if is_typed or board.battle.fighters[who].side != PARTY:
            return False
        text, rolled = board.rules.due_rule(board.names[who], first)
        prompt = Prompt(text, RULE, who, rolled, (first, second) if second else (first,))
    else:
        prompt = _about_condition(board, due, who, first)
        if "d" not in prompt.dice:
            return False
    if prompt not in board.prompts or due == Due.ONGOING:
        board.prompts.append(prompt)
    return True


def condition_place(prompt: Prompt, board: Board) -> int | None:
    """Where the condition that a prompt is about is among its bearer's, if it still is."""
    conditions = board.conditions_of(board.battle.fighters[prompt.who or 0])
    names = [board.layout.conditions[each.condition].name for each in conditions]
    return names.index(prompt.about) if prompt.about in names else None


def caught_by(prompt: Prompt, board: Board) -> list[Fighter] | None:
    """Those in the area of a reaction that waits, or `None` if the prompt is for no area."""
    if prompt.rule != ACTION:
        return None
    battle = board.battle
    me, aim = battle.fighters[prompt.who or 0], battle.fighters[prompt.facts[0]]
    index = board.actions_of(me).get(prompt.about)
    if index is None or not (row := battle.actions[index]).many or row.trigger == ENEMY_TURN:
        return None
    board.step(gather_targets)(battle, me, row, aim)
    return [battle.fighters[battle.targets[n].value] for n in range(battle.target_count)]


def purpose_of(action: Action) -> RollPurpose:
    """Which of a waiting action's rolls its prompt offers a real die for."""
    effect = action.effects[0]
    if "morale" in action.tags:
        return RollPurpose.MORALE
    if effect.attack in ("melee", "ranged"):
        return RollPurpose.ATTACK
    if effect.save:
        return RollPurpose.SAVE
    return RollPurpose.DAMAGE if effect.damage else RollPurpose.HEALING


def waverers(board: Board, side: int) -> list[Fighter]:
    """Those whom a side's morale check decides for."""
    return [e for e in board.battle.fighters if e.side == side and e.listed and can_waver(e)]


def is_still_due(prompt: Prompt, board: Board) -> bool:
    if prompt.rule == MORALE:
        return bool(waverers(board, prompt.facts[0]))
    if prompt.who is None:
        return True
    who = board.battle.fighters[prompt.who]
    if prompt.rule == ACTION:
        return bool(board.battle.fighters[prompt.facts[0]].status <= DOWN)
    if prompt.rule == RULE and not prompt.dice:  # a choice, which passes with its turn
        return bool(board.battle.turn == who.id and who.status <= DOWN)
    if prompt.rule == RULE and len(prompt.facts) == 1:
        return bool(who.status == DOWN)
    return who.status <= DOWN and (not prompt.about or condition_place(prompt, board) is not None)


def _about_morale(board: Board, side: int, before: int, leader_fell: bool) -> Prompt:
    row = board.battle.sides[side]
    who = "The party's NPCs" if side == PARTY else "The foes"
    why = f"{row.size - row.standing} of {row.size} lost"
    if leader_fell:
        why += ", the leader among them"
    facts = (side, row.size, before, row.standing, int(leader_fell))
    return Prompt(f"{who} check morale: {why}.", MORALE, None, str(board.combat.morale_dice), facts)


def _about_action(board: Board, who: int, index: int, target: int) -> Prompt:
    action, names = board.layout.actions[index], board.names
    effect = action.effects[0]
    sides = {RollPurpose.ATTACK: board.rules.attack_die, RollPurpose.SAVE: board.rules.save_die}
    purpose = purpose_of(action)
    dice = f"1d{sides[purpose]}" if purpose in sides else str(effect.damage or effect.heal or "")
    # Its moment has come, so the line leaves out when and how often it is used.
    told = action_line(
        replace(action, timing="standard", trigger=None, uses=0), board.copies.ruleset.terms
    )
    if purpose == RollPurpose.MORALE:
        dice = str(board.combat.morale_dice)
        told = action_line(
            Action(target=action.target, note="a morale check"), board.copies.ruleset.terms
        )
    text = f"{names[who]}'s {action.name}, if it reaches {names[target]}: {told.rstrip('.')}."
    return Prompt(text, ACTION, who, dice, (target,), action.name)


def _about_condition(board: Board, due: Due, who: int, number: int) -> Prompt:
    fighter, condition = board.battle.fighters[who], board.layout.conditions[number]
    active = board.conditions_of(fighter)[place_of(board.battle, fighter, number)]
    name = board.names[who]
    if due == Due.SAVE:
        save = board.combat.saves[active.save].capitalize()
        against = f"{save} DC {active.dc}" if active.dc else save
        text = f"{name} saves against {condition.name} ({against})."
        return Prompt(text, SAVE, who, f"1d{board.rules.save_die}", about=condition.name)
    if condition.special:
        dice = board.rules.special_dice(condition)
        return Prompt(f"{name} has {condition.name}.", ONGOING, who, dice, about=condition.name)
    times = f"{active.stacks} × " if active.stacks > 1 else ""
    text = f"{name} takes {times}{active.ongoing} from {condition.name}."
    return Prompt(text, ONGOING, who, str(active.ongoing), about=condition.name)
