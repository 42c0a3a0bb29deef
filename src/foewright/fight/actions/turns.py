"""Initiative, turns and rounds."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Literal

from foewright.core.combat.rows import DEAD, FOES, NEITHER, PARTY, first_side
from foewright.core.combat.tracker import Participant, Prompt
from foewright.core.dice import Dice
from foewright.core.errors import InputError
from foewright.core.shapes import FieldInfo, Integer, MapOf
from foewright.fight.actions.conditions import expire
from foewright.fight.actions.declaring import FightCommand, Name
from foewright.fight.combatants import CombatantCache
from foewright.fight.context import ActionContext, initiative_bonus, pick
from foewright.fight.state import SIDES

ONGOING = "ongoing"


@dataclass(frozen=True, kw_only=True)
class InitiativeInput:
    rolls: Annotated[
        Mapping[str, int],
        MapOf(Name(), Integer(-1_000, 1_000)),
        FieldInfo("Real totals by name, or by side where sides roll: Aria=17", positional=True),
    ] = field(default_factory=dict)
    surprised: Annotated[
        Literal["party", "foes", "nobody"] | None, FieldInfo("Who loses the first round")
    ] = None


@dataclass(frozen=True, kw_only=True)
class NextTurnInput:
    to: Annotated[
        str | None, Name(), FieldInfo("Who goes now, if not the next in order", positional=True)
    ] = None


def rolled_by(cast: CombatantCache) -> str:
    """Who rolls for initiative: `each` combatant, the `sides`, or `nobody`."""
    if cast.options.initiative != "rules":
        return "nobody"
    return "sides" if cast.combat.rules.initiative.by_side else "each"


def initiative(given: InitiativeInput, stage: ActionContext) -> None:
    """While a round is under way, this only moves those who are named."""
    waiting, rollers = stage.turn is None, rolled_by(stage.cast)
    if not any(each.standing for each in stage.figures):
        raise InputError("nobody is standing; let someone join, or end the fight")
    if given.surprised and not (waiting and stage.round == 1):
        raise InputError.at("surprised", "surprise is settled as the fight begins")
    if not (waiting or given.rolls):
        raise InputError("initiative has been rolled; name those whose place is to change")
    if rollers == "each":
        _roll_each(given.rolls, stage)
    elif rollers == "sides":
        stage.first = _roll_sides(given.rolls, stage)
    elif given.rolls:
        raise InputError.at("rolls", "this encounter's options settle who acts first")
    else:
        fixed = stage.options.initiative
        coin = fixed == "coin"
        stage.first = stage.dice.roll("Coin", "1d2") - 1 if coin else SIDES.index(fixed)
    if rollers != "each":
        stage.say(("The party has the initiative.", "The foes have the initiative.")[stage.first])
    if waiting:
        if stage.round == 1:
            _surprise(given.surprised, stage)
        stage.say(f"Round {stage.round} begins.")
        _advance(stage)


def roll_for(who: Participant, stage: ActionContext) -> int:
    die = Dice.of(1, stage.rules.initiative.sides, initiative_bonus(who))
    return stage.dice.roll(f"Initiative of {who.name}", die)


def _roll_each(rolls: Mapping[str, int], stage: ActionContext) -> None:
    for name, total in rolls.items():
        who = stage.find(name, "rolls")
        who.initiative = total
        stage.say(f"{who.name} has initiative {total}.")
    for who in stage.figures:
        if who.initiative is None:
            who.initiative = roll_for(who, stage)


def _roll_sides(rolls: Mapping[str, int], stage: ActionContext) -> int:
    rule = stage.rules.initiative
    typed = {pick("side", name, list(SIDES), "rolls"): total for name, total in rolls.items()}
    while True:
        party, foes = (
            stage.dice.roll(f"Initiative of the {side}", Dice.of(1, rule.sides), typed.get(side))
            for side in SIDES
        )
        if (first := first_side(rule, party, foes)) != NEITHER:
            return first
        if len(typed) == len(SIDES):
            raise InputError.at("rolls", "that is a tie; roll again")


def _surprise(told: str | None, stage: ActionContext) -> None:
    """Two surprised sides cancel out."""
    if told:
        stage.surprised = (*SIDES, "nobody").index(told)
    elif stage.options.ambush:
        stage.surprised = 1 - SIDES.index(stage.options.ambush)
    elif chance := stage.combat.surprise(stage.options):
        party, foes = (stage.dice.roll(f"Surprise of the {s}", "1d6") <= chance for s in SIDES)
        stage.surprised = NEITHER if party == foes else PARTY if party else FOES
    if stage.surprised != NEITHER:
        stage.remind(f"Surprise: the {SIDES[stage.surprised]} cannot act in round 1.")


def next_turn(given: NextTurnInput, stage: ActionContext) -> None:
    chosen = stage.find(given.to, "to") if given.to else None
    if stage.turn is None:
        if chosen:
            raise InputError.at("to", "roll initiative first")
        initiative(InitiativeInput(), stage)
        return
    if chosen and (chosen.acted == stage.round or not chosen.standing):
        raise InputError.at("to", f"{chosen.name} has no turn left in this round")
    stage.prompts = [each for each in stage.prompts if each.dice]
    _end_turn(stage.figures[stage.turn], stage)
    if not any(each.standing for each in stage.figures):
        raise InputError("nobody is left standing; end the fight")
    if chosen:
        _begin_turn(chosen, stage)
    else:
        _advance(stage)


def _advance(stage: ActionContext) -> None:
    """Give the turn to the first who can take one. Time passes for those before it."""
    while True:
        for who in stage.order():
            if who.acted == stage.round:
                continue
            if who.standing and not (stage.round == 1 and who.side == stage.surprised):
                _begin_turn(who, stage)
                return
            _time_passes(who, stage)
            expire(stage, who, "end")
        stage.round += 1
        stage.turn = None
        if stage.rules.initiative.each_round and rolled_by(stage.cast) != "nobody":
            stage.say(f"Round {stage.round} needs new initiative.")
            return
        stage.say(f"Round {stage.round} begins.")
        if not any(each.standing for each in stage.figures):
            return


def _begin_turn(who: Participant, stage: ActionContext) -> None:
    stage.turn = who.id
    stage.say(f"It is {who.name}'s turn.")
    _time_passes(who, stage)


def _time_passes(who: Participant, stage: ActionContext) -> None:
    who.acted = stage.round
    expire(stage, who, "start")
    if who.away or who.body.status == DEAD:
        return
    if who.combatant:
        stage.play.begin_turn(who, stage)
    for each in who.conditions:
        if each.damage:
            text = f"{who.name} takes {each.damage} from {each.name}."
            stage.prompts.append(Prompt(text, ONGOING, who.id, each.damage))
        if each.disables and who.standing:
            stage.remind(f"{who.name} cannot attack: {each.name}.")


def _end_turn(who: Participant, stage: ActionContext) -> None:
    if who.combatant and who.standing:
        with stage.watching(who) as told:
            stage.rules.end_turn(who.body, stage)
        if told:
            stage.remind(f"{who.name}, as its turn ends: {', '.join(told)}.")
    expire(stage, who, "end")


INITIATIVE = FightCommand(
    "initiative",
    "Roll initiative, but for the totals given, and begin",
    InitiativeInput,
    initiative,
)
NEXT = FightCommand("next", "End this turn and begin the next", NextTurnInput, next_turn)
