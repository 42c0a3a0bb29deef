"""What a combatant can be told to do: each of its actions, and each weapon of a routine alone."""

from dataclasses import replace

from foewright.core.combat.actions import Action, Terms
from foewright.core.combat.fighter import STATUSES, Fighter
from foewright.core.combat.wording import action_line
from foewright.core.words import counted, listed
from foewright.engine import codes, costs, rows
from foewright.engine.action_rows import parts_of
from foewright.engine.distance import is_cut_off
from foewright.engine.layout import Kind, Layout
from foewright.fight.board import Board


class Move:
    """An action under the name that picks it. One that `repeats` is used until it cannot be."""

    def __init__(self, name: str, action: Action, row: int, repeats: bool = False) -> None:
        self.name, self.action, self.row, self.repeats = name, action, row, repeats

    def detail(self, terms: Terms) -> str:
        line = action_line(self.action, terms)
        return f"{line}; as often as it can" if self.repeats else line


def moves_of(layout: Layout, kind: Kind) -> list[Move]:
    """Single attacks come first, so that the first move is the plainest."""
    if kind.fighter.kind not in layout.notes:
        layout.notes[kind.fighter.kind] = _moves(layout, kind)
    moves: list[Move] = layout.notes[kind.fighter.kind]
    return moves


def _moves(layout: Layout, kind: Kind) -> list[Move]:
    own = [
        (n, layout.actions[n]) for n in range(kind.fighter.first_action, kind.fighter.last_action)
    ]
    singles: dict[str, Move] = {}
    others: list[Move] = []
    for row, action in own:
        parts = list(parts_of(action))
        is_routine = any(each.attack for each in action.effects) and not (
            action.is_limited or action.target.is_many or action.trigger
        )
        if is_routine and len(parts) == 1:
            singles[action.name] = Move(action.name, action, row)
        else:
            others.append(Move(action.name, action, row))
        if action.timing == "repeatable" and is_routine:
            others.append(Move(action.name, action, row, repeats=True))
    for move in others:
        action = move.action
        if action.is_limited or action.target.is_many or action.trigger or move.repeats:
            continue
        for part in parts_of(action):
            name = next((each.name for each in part if each.attack), "")
            if name and name not in singles:
                effects = tuple(replace(each, times=1, only_in=None) for each in part)
                alone = replace(action, name=name, timing="standard", effects=effects)
                singles[name] = Move(name, alone, layout.add_action(alone, kind))
    for move in others:
        if move.name in singles:
            move.name += " (all)"
    return [*singles.values(), *others]


def usual_weapon(moves: list[Move]) -> Move | None:
    """The first attack that deals damage. Damage that is typed in `by` its owner counts as this."""
    firsts = ((each, each.action.effects[0]) for each in moves)
    return next((move for move, effect in firsts if effect.attack and effect.damage), None)


def hindrance(board: Board, me: Fighter, row: int, foe: Fighter) -> str:
    """Why an action cannot be used now, to follow its user's name; or nothing, if it can."""
    action = board.battle.actions[row]
    reason = board.step(costs.can_use)(board.battle, me, action, foe)
    if reason == costs.OUT:
        return f"is out of the fight ({STATUSES[me.status]})"
    if reason in (costs.DISABLED, costs.FORBIDDEN):
        under = [
            (board.battle.conditions[e.condition], e.condition) for e in board.conditions_of(me)
        ]
        names = [
            board.layout.conditions[number].name
            for each, number in under
            if each.loses_turn >= 100 or each.flags & action.forbidden_by
        ]
        return f"cannot {'attack' if action.who == codes.ENEMY else 'do that'}: {listed(names)}"
    if reason == costs.REQUIRES:
        return f"must be {listed(board.layout.actions[row].requires, 'or')} for that"
    if reason == costs.REACTED:
        return "has used its reaction"
    if board.step(is_cut_off)(board.battle, me, foe):
        return f"cannot reach {board.names[foe.id]}, as one of them is inside another creature"
    return _shortage(board, me, action) if reason == costs.SPENT else ""


def _shortage(board: Board, me: Fighter, action: rows.ActionRow) -> str:
    for cost in board.battle.costs[action.first_cost : action.last_cost]:
        name, row = (
            board.kinds[me.id].resources[cost.resource].name,
            board.resources_of(me)[cost.resource],
        )
        if row.wait:
            return f"must wait: its {name} is ready in {counted(row.wait, 'turn')}"
        if row.left < cost.amount:
            if cost.amount == 1:
                return f"has no {name} left"
            return f"has {row.left} of the {cost.amount} {name} that this costs"
    return "cannot pay for that"
