"""A fight as plain data, which is all that the page and the command line draw from."""

from foewright.core.combat.rows import NEITHER
from foewright.core.combat.tracker import Participant
from foewright.core.shapes import Json
from foewright.core.sheet import Paragraph, Sheet, line, section, sheet
from foewright.fight.actions.conditions import lasting, left_of
from foewright.fight.actions.turns import rolled_by
from foewright.fight.combatants import CombatantCache, typed_numbers
from foewright.fight.context import in_order, status_of
from foewright.fight.moves import moves_of
from foewright.fight.state import SIDES, Event, State


def state_data(cast: CombatantCache, state: State, figures: list[Participant]) -> Json:
    clock, names = state.clock, [each.name for each in figures]
    rolls = {"by": rolled_by(cast), "die": cast.combat.rules.initiative.sides}
    return {
        "stage": state.stage,
        "round": clock.round,
        "turn": None if clock.turn is None or clock.ending else names[clock.turn],
        "over": clock.ending is not None,
        "initiative": rolls | {"due": clock.turn is None and not clock.ending},
        "surprised": None if clock.surprised == NEITHER else SIDES[clock.surprised],
        "prompts": [{"text": each.text, "dice": each.dice} for each in clock.prompts],
        "combatants": [
            _combatant_data(cast, each, names) | {"acted": each.acted == clock.round}
            for each in in_order(figures, clock.first)
        ],
    }


def _combatant_data(cast: CombatantCache, who: Participant, names: list[str]) -> Json:
    play = cast.play
    return {
        "id": who.id,
        "name": who.name,
        "side": SIDES[who.side],
        "kind": who.kind,
        "status": status_of(who),
        "initiative": who.initiative,
        "tracks": [
            {
                "label": track.label,
                "now": getattr(who.body, track.field),
                "full": None if track.full is None else getattr(who.fresh, track.field),
            }
            for track in who.tracks
        ],
        "states": list(play.states(who)) if who.combatant and who.standing else [],
        "conditions": [
            {"name": each.name, "note": each.note, "lasts": lasting(each, names)}
            for each in who.conditions
        ],
        "counters": [
            {"name": c.name, "left": left_of(c, who), "most": c.most, "prices": dict(c.prices)}
            for c in (play.counters(who) if who.combatant else ())
        ],
        "attacks": [
            {"name": move.name, "detail": move.detail, "area": move.area}
            for move in moves_of(cast, who)
        ],
    }


def step_data(number: int, event: Event) -> Json:
    return {"step": number, "action": event.action, "lines": event.lines, "rolls": event.rolls}


def stat_block(cast: CombatantCache, who: Participant) -> Sheet:
    """Its creature's sheet under its own name, or else the numbers that it was given."""
    if who.member.creature:
        return who.member.creature.sheet()._replace(title=who.name)
    numbers = who.member.numbers
    filled_in = not numbers.missing() and any(getattr(numbers, n) is None for n in numbers.needed)
    note = "" if who.combatant else "Its player keeps its numbers: attacks on it are read out."
    typed = line(*typed_numbers(who).items())
    blocks = section("", typed, Paragraph(who.combatant.summary if filled_in else note))
    return sheet(who.name, "", blocks)._replace(accent=cast.ruleset.accent)
