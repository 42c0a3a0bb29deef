"""Initiative, turns and rounds at the table, and playing a turn as the simulator would."""

from collections.abc import Mapping
from dataclasses import field
from typing import Annotated, Literal

from foewright.core.combat.fighter import DOWN, NEITHER, NONE, PARTY, UP, Fighter
from foewright.core.errors import InputError
from foewright.core.frozen import Frozen
from foewright.core.shapes import FieldInfo, Integer, MapOf
from foewright.engine import turns
from foewright.engine.codes import Event, RollPurpose
from foewright.engine.distance import move_toward, nearest_enemy
from foewright.engine.initiative import first_side, roll_initiative, roll_surprise
from foewright.fight.actions.declaring import FightCommand, Name, Who
from foewright.fight.actions.prompts import roll_what_is_due
from foewright.fight.board import Board
from foewright.fight.context import ActionContext, pick
from foewright.fight.prompting import RULE
from foewright.fight.state import SIDES


class InitiativeInput(Frozen):
    rolls: Annotated[
        Mapping[str, int],
        MapOf(Name(), Integer(-1_000, 1_000)),
        FieldInfo("Real totals by name, or by side where sides roll: Aria=17", positional=True),
    ] = field(default_factory=dict)
    surprised: Annotated[
        Literal["party", "foes", "nobody"] | None, FieldInfo("Who loses the first round")
    ] = None


class NextTurnInput(Frozen):
    to: Annotated[
        str | None, Name(), FieldInfo("Who goes now, if not the next in order", positional=True)
    ] = None


class PlayInput(Frozen):
    stay: Annotated[bool, FieldInfo("Do not pass the turn afterwards")] = False


class MoveInput(Frozen):
    who: Who
    feet: Annotated[
        int, Integer(-10_000, 10_000), FieldInfo("Toward the nearest enemy, or away if below 0")
    ]


def rolled_by(board: Board) -> str:
    """Who rolls for initiative: `each` combatant, the `sides`, or `nobody`."""
    if board.options.initiative != "rules":
        return "nobody"
    return "sides" if board.combat.initiative.by_side else "each"


def initiative(given: InitiativeInput, context: ActionContext) -> None:
    """While a round is under way, this only moves those who are named."""
    battle, rollers = context.battle, rolled_by(context)
    is_waiting = battle.turn == NONE
    if not _anyone_up(context):
        raise InputError("nobody is standing; let someone join, or end the fight")
    if given.surprised and not (is_waiting and battle.round == 1):
        raise InputError.at("surprised", "surprise is settled as the fight begins")
    if not (is_waiting or given.rolls):
        raise InputError("initiative has been rolled; name those whose place is to change")
    if rollers == "each":
        _take_totals(given.rolls, context)
    elif rollers == "sides":
        _take_side_rolls(given.rolls, context)
    elif given.rolls:
        raise InputError.at("rolls", "this encounter's options settle who acts first")
    context.step(roll_initiative)(battle)
    if battle.first != NEITHER:
        has = "The party has" if battle.first == PARTY else "The foes have"
        context.say(f"{has} the initiative.")
    if is_waiting:
        if battle.round == 1:
            _surprise(given.surprised, context)
            context.say("Round 1 begins.")
        _advance(context)


def _take_totals(rolls: Mapping[str, int], context: ActionContext) -> None:
    for name, total in rolls.items():
        who = context.find(name, "rolls")
        who.initiative_total, who.has_initiative = total, True
        context.say(f"{context.names[who.id]} has initiative {total}.")


def _take_side_rolls(rolls: Mapping[str, int], context: ActionContext) -> None:
    typed = {pick("side", name, list(SIDES), "rolls"): total for name, total in rolls.items()}
    may_tie = context.battle.adds_delays or len(typed) < len(SIDES)
    if not may_tie and first_side(context.battle, typed["party"], typed["foes"]) == NEITHER:
        raise InputError.at("rolls", "that is a tie; roll again")
    # A side's real die stands however often the other side must roll again after a tie.
    context.real.typed[RollPurpose.INITIATIVE] = [typed.get(side) for side in SIDES] * 100


def _surprise(told: str | None, context: ActionContext) -> None:
    battle = context.battle
    if told:
        battle.surprised = (*SIDES, "nobody").index(told)
    else:
        context.step(roll_surprise)(battle)
    if battle.surprised != NEITHER:
        context.narrator.remind(f"Surprise: the {SIDES[battle.surprised]} cannot act in round 1.")


def next_turn(given: NextTurnInput, context: ActionContext) -> None:
    chosen, me = context.find(given.to, "to") if given.to else None, context.whose_turn()
    if me is None:
        if chosen:
            raise InputError.at("to", "roll initiative first")
        initiative(InitiativeInput(), context)
        return
    if chosen and (context.saved[chosen.id].acted == context.battle.round or chosen.status != UP):
        raise InputError.at("to", f"{context.names[chosen.id]} has no turn left in this round")
    context.prompts = [each for each in context.prompts if each.rule]
    _end_turn(me, context)
    if not _anyone_up(context):
        raise InputError("nobody is left standing; end the fight")
    if not (chosen and _begin_turn(chosen, context)):
        _advance(context)


def play(given: PlayInput, context: ActionContext) -> None:
    if (me := context.whose_turn()) is None:
        raise InputError("it is nobody's turn; roll initiative first")
    name = context.names[me.id]
    if not context.has_numbers(me):
        raise InputError(
            f"{name} has no numbers here, so its turn is its player's; 'next' passes it"
        )
    roll_what_is_due(me, context)
    context.step(turns.carry_on)(context.battle, me, True)
    if not context.narrator.lines:
        context.say(f"{name} does nothing.")
    if not given.stay and not context.step(turns.is_over)(context.battle):
        next_turn(NextTurnInput(), context)


def move(given: MoveInput, context: ActionContext) -> None:
    if not context.battle.positions:
        raise InputError("this fight keeps no positions; give its encounter the option 'distance'")
    who = context.find(given.who)
    nearest = context.step(nearest_enemy)(context.battle, who)
    if not given.feet or nearest is who:
        raise InputError.at("feet", "give a distance" if nearest is not who else "it has no enemy")
    context.step(move_toward)(context.battle, who, nearest, given.feet)


def _anyone_up(context: ActionContext) -> bool:
    return any(each.status == UP for each in context.battle.fighters)


def _advance(context: ActionContext) -> None:
    """Give the turn to the first who can take one. Time passes for those before it."""
    battle = context.battle
    while True:
        for who in context.order():
            if context.saved[who.id].acted < battle.round and _begin_turn(who, context):
                return
        context.step(turns.begin_round)(battle)
        battle.turn = NONE
        if battle.each_round and rolled_by(context) != "nobody":
            context.say(f"Round {battle.round} needs new initiative.")
            return
        if not _anyone_up(context):
            return


def _begin_turn(who: Fighter, context: ActionContext) -> bool:
    """Whether the turn stays with it. One that is down or surprised is passed over.

    One that is down keeps its turn if its player has a choice to make, such as to get up.
    """
    battle, step = context.battle, context.step
    context.saved[who.id] = context.saved[who.id]._replace(acted=battle.round)
    could_act = step(turns.can_take_turn)(battle, who)
    if could_act:
        context.tell(Event.TURN, who.id, 0, 0)
    step(turns.begin_turn)(battle, who)
    step(turns.carry_on)(battle, who, False)
    if not (step(turns.can_take_turn)(battle, who) or _has_choice(who, context)):
        _end_turn(who, context)
        return False
    if not could_act:
        context.tell(Event.TURN, who.id, 0, 0)
    return True


def _has_choice(who: Fighter, context: ActionContext) -> bool:
    """A rule with no dice to roll is asked about only because it is the player's to choose."""
    asked = (each for each in context.prompts if (each.rule, each.who) == (RULE, who.id))
    return who.status == DOWN and any(not each.dice for each in asked)


def _end_turn(who: Fighter, context: ActionContext) -> None:
    for step in (turns.close_turn, turns.end_turn):
        context.step(step)(context.battle, who)
        context.step(turns.carry_on)(context.battle, who, False)


INITIATIVE = FightCommand(
    "initiative",
    "Roll initiative, but for the totals given, and begin",
    InitiativeInput,
    initiative,
)
NEXT = FightCommand("next", "End this turn and begin the next", NextTurnInput, next_turn)
PLAY = FightCommand("play", "Play this turn as the simulator would, and pass it", PlayInput, play)
MOVE = FightCommand("move", "Move a combatant, in a fight that keeps positions", MoveInput, move)
