"""A fight as plain data, which is all that the page and the command line draw from."""

from foewright.core.combat.actions import Action
from foewright.core.combat.fighter import ABSENT, DOWN, NEITHER, NONE, STATUSES, Fighter
from foewright.core.combat.wording import condition_line, counts_uses_of, line_after_name
from foewright.core.glossary import annotated_sheet
from foewright.core.shapes import Json
from foewright.core.sheet import Paragraph, Sheet, line, section, sheet
from foewright.core.words import counted, normalize
from foewright.engine.action_rows import parts_of
from foewright.fight.actions.conditions import lasting
from foewright.fight.actions.turns import rolled_by
from foewright.fight.board import Board
from foewright.fight.copies import typed_numbers
from foewright.fight.moves import Move, hindrance, moves_of, usual_weapon
from foewright.fight.prompting import caught_by
from foewright.fight.state import SIDES, LogEntry, Prompt, State


def state_data(board: Board, state: State, moves: bool) -> Json:
    clock = state.clock
    order = board.order() if state.has_begun else board.battle.fighters
    rolls = {"by": rolled_by(board), "die": board.combat.initiative.sides}
    return {
        "stage": state.stage,
        "round": clock.round,
        "turn": None if clock.turn is None or clock.ending else board.names[clock.turn],
        "over": clock.ending is not None,
        "initiative": rolls | {"due": clock.turn is None and not clock.ending},
        "surprised": None if clock.surprised == NEITHER else SIDES[clock.surprised],
        "prompts": [_prompt_data(board, each) for each in clock.prompts],
        "combatants": [
            _combatant_data(board, each) | (_moves_data(board, each) if moves else {})
            for each in order
            if each.status != ABSENT
        ],
    }


def _prompt_data(board: Board, prompt: Prompt) -> Json:
    """`caught` names those whom a reaction or an aura would affect, if it is for many."""
    caught = caught_by(prompt, board)
    return {
        "text": prompt.text,
        "dice": prompt.dice,
        "waits": bool(prompt.rule),
        "caught": None if caught is None else [board.names[each.id] for each in caught],
    }


def _combatant_data(board: Board, who: Fighter) -> Json:
    saved, kind = board.saved[who.id], board.kinds[who.id]
    fresh = board.copies.fresh(saved)
    # A player keeps these numbers, so a counter that is named after one holds only a stand-in.
    missing = [] if board.has_numbers(who) else board.copies.member(saved).numbers.missing()
    unknown = [normalize(each) for each in missing]
    return {
        "id": who.id,
        "name": saved.name,
        "side": SIDES[who.side],
        "kind": saved.kind if saved.summoner == NONE else f"{saved.kind}-{saved.summoning}",
        "status": STATUSES[who.status],
        "initiative": saved.initiative,
        "acted": saved.acted == board.battle.round,
        "position": who.position if board.battle.positions else None,
        "tracks": [
            {
                "label": track.label,
                "now": getattr(who, track.field),
                "full": None if track.full is None else fresh[track.field],
            }
            for track in kind.combatant.tracks
        ],
        "states": _states(board, who),
        "conditions": [
            {
                "name": (condition := board.layout.conditions[each.condition]).name,
                "note": condition.summary or condition_line(condition, board.copies.ruleset.terms),
                "lasts": lasting(each, board.names),
                "stacks": each.stacks,
            }
            for each in board.conditions_of(who)
        ],
        "counters": [
            {
                "name": each.name,
                "left": row.left,
                "most": row.most,
                "prices": _prices(board, who, each.name),
            }
            for each, row in zip(kind.resources, board.resources_of(who), strict=True)
            if normalize(each.name) not in unknown
        ],
        "unmodelled": list(kind.combatant.unmodelled),
    }


def _states(board: Board, who: Fighter) -> list[str]:
    is_there = who.listed or who.status == DOWN
    states = list(board.rules.states(who)) if is_there and board.has_numbers(who) else []
    if who.temporary_hp:
        states.append(f"{who.temporary_hp} temporary HP")
    for each, row in zip(board.kinds[who.id].resources, board.resources_of(who), strict=True):
        if row.wait:
            states.append(f"{each.name} ready in {counted(row.wait, 'turn')}")
    return states


def _prices(board: Board, who: Fighter, resource: str) -> dict[str, int]:
    """What its actions cost that the engine does not play, so that the GM can count them."""
    actions = board.kinds[who.id].combatant.actions
    return {a.name: a.costs[resource] for a in actions if resource in a.costs and not a.effects}


def _moves_data(board: Board, who: Fighter) -> Json:
    moves = moves_of(board.layout, board.kinds[who.id])
    return {
        "attacks": [_move_data(board, who, move) for move in moves],
        "weapon": weapon.name if (weapon := usual_weapon(moves)) else None,
    }


def _move_data(board: Board, who: Fighter, move: Move) -> Json:
    """`area` is true if it affects all its targets. The rest says which real dice it can take."""
    action = move.action
    effects = [each for part in parts_of(action) for each in part]
    return {
        "name": move.name,
        "detail": move.detail(board.copies.ruleset.terms),
        "group": _group(move.action),
        "left": _uses_left(board, who, move),
        "area": action.target.is_many,
        "target": action.target.who,
        "timing": action.timing,
        "attack_rolls": sum(1 for each in effects if each.attack in ("melee", "ranged")),
        "repeats": move.repeats,
        "damages": any(each.damage for each in effects),
        "heals": any(each.heal for each in effects),
        "save": next((each.save for each in effects if each.save), None),
        "why_not": hindrance(board, who, move.row, who),
    }


def _group(action: Action) -> str:
    """The heading that it is listed under. Spells that share slots are under those slots' name."""
    shared = [name for name in action.costs if not counts_uses_of(action, name)]
    if action.trigger:
        return "Reactions"
    if "spell" in action.tags:
        return shared[0] if shared else "Spells"
    return "Attacks" if any(each.attack for each in action.effects) else "Abilities"


def _uses_left(board: Board, who: Fighter, move: Move) -> int | None:
    if not move.action.is_limited:
        return None
    row, resources = board.battle.actions[move.row], board.resources_of(who)
    costs = board.battle.costs[row.first_cost : row.last_cost]
    # What comes back each turn, as Action Points do, limits this turn and not the uses left.
    lasting = (e for e in costs if board.kinds[who.id].resources[e.resource].refills != "turn")
    return min((resources[e.resource].left // e.amount for e in lasting if e.amount), default=None)


def step_data(number: int, entry: LogEntry) -> Json:
    return {"step": number, "action": entry.action, "lines": entry.lines, "rolls": entry.rolls}


def stat_block(board: Board, who: Fighter) -> Sheet:
    """Its creature's sheet under its own name, or else the numbers that it was given."""
    saved, combatant = board.saved[who.id], board.kinds[who.id].combatant
    member = board.copies.member(saved)
    if member.creature:
        return annotated_sheet(member.creature)._replace(title=saved.name)
    note = "Its player keeps its numbers: attacks on it are read out."
    if board.has_numbers(who):
        note = combatant.summary if member.is_typical or member.is_typical_at_table else ""
    actions = (
        Paragraph(line_after_name(each, board.copies.ruleset.terms), f"{each.name}:")
        for each in combatant.actions
    )
    blocks = section("", line(*typed_numbers(member).items()), Paragraph(note))
    page = sheet(saved.name, "", blocks, section("Actions", *actions))
    return page._replace(accent=board.copies.ruleset.accent)
