"""An attack, from its roll to its harm."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated, Any

from foewright.core.combat.dice import RollPurpose, die, roll
from foewright.core.combat.members import MOST_ATTACKS
from foewright.core.combat.rows import DEAD, Outcome
from foewright.core.combat.tracker import Participant
from foewright.core.dice import Dice
from foewright.core.errors import InputError
from foewright.core.shapes import FieldInfo, Integer, ListOf
from foewright.core.words import normalize, unknown
from foewright.fight.actions.declaring import FightCommand, Keyed, Modifier, Name, Names, OtherDice
from foewright.fight.context import ActionContext, pick, status_of
from foewright.fight.moves import Move, moves_of

_VERBS = {
    Outcome.MISS: "misses",
    Outcome.STOPPED: "is fended off by",
    Outcome.HIT: "hits",
    Outcome.CRITICAL: "critically hits",
}
Totals = Annotated[tuple[int, ...], ListOf(Integer(0, 1_000_000), most=2 * MOST_ATTACKS)]


@dataclass(frozen=True, kw_only=True)
class AttackInput:
    targets: Annotated[
        Names, FieldInfo("Whom: all in an area, or else each until it falls", positional=True)
    ]
    by: Annotated[str | None, Name(), FieldInfo("Who attacks, if not the one whose turn it is")] = (
        None
    )
    with_: Annotated[str | None, FieldInfo("Which of its attacks, if not the first")] = None
    roll: Annotated[Totals, FieldInfo("The real attack die, without its bonus")] = ()
    damage: Annotated[Totals, FieldInfo("The real damage of a hit, in all, before defences")] = ()
    modifier: Annotated[Modifier, FieldInfo("Added to the attack roll")] = 0
    using: Annotated[Keyed, FieldInfo("Another weapon, as in attack=5,damage=1d8")] = field(
        default_factory=dict
    )
    dice: OtherDice = field(default_factory=dict)
    anyway: Annotated[bool, FieldInfo("Attack even if a rule forbids it now")] = False


def attack(given: AttackInput, stage: ActionContext) -> None:
    if given.by is None and stage.turn is None:
        raise InputError.at("by", "it is nobody's turn; roll initiative, or say who attacks")
    me = stage.find(given.by, "by") if given.by else stage.figures[stage.turn or 0]
    targets = targets_of(given.targets, stage)
    move = _move(given, me, stage)
    if not given.anyway and (cause := _hindrance(me, move, targets[0], stage)):
        raise InputError.at("anyway", f"{me.name} {cause}")
    take_dice({**given.dice, "attack": given.roll}, stage)
    if move.area:
        _blast(me, move.weapons[0], targets, given.damage, stage)
        return
    bonus = given.modifier + sum(each.attack for each in me.conditions)
    damages = list(given.damage)
    for number, weapon in enumerate(move.weapons):
        foe = next((each for each in targets if each.standing), None if number else targets[0])
        if foe is None or (number and not me.standing):
            break
        weapon = replace(weapon, bonus=weapon.bonus + bonus)
        if damages:
            weapon = replace(weapon, damage=Dice(bonus=damages[0]))
        stage.told_damage = damages[0] if damages else None
        if not foe.combatant:
            _call_out(me, weapon, foe, stage)
        elif number == 0 or _is_ready(me, weapon, foe, stage):
            _strike(me, weapon, foe, stage)
        if damages and stage.told_damage == 0:
            del damages[0]


def targets_of(names: tuple[str, ...], stage: ActionContext) -> list[Participant]:
    targets = {(who := stage.find(name, "targets")).id: who for name in names}
    if not targets:
        raise InputError.at("targets", "name a target")
    for who in targets.values():
        if who.body.status == DEAD or who.away == "left":
            raise InputError.at("targets", f"{who.name} is out of the fight ({status_of(who)})")
    return list(targets.values())


def take_dice(dice: Mapping[str, tuple[int, ...]], stage: ActionContext) -> None:
    known = ("attack", "damage", *stage.play.other_dice)
    for name, totals in dice.items():
        label = normalize(name).replace("defense", "defence")
        if label not in known:
            raise InputError.at("dice", unknown("roll", name, known))
        stage.dice.typed[label] += totals


def improvised(using: Mapping[str, Any], stage: ActionContext, *, offence: bool) -> Any:
    names = [each.name for each in stage.cast.weapon_fields(offence=offence)]
    known = {normalize(name): name for name in names}
    for name in using:
        if normalize(name) not in known:
            raise InputError.at("using", unknown("key", name, names))
    try:
        return stage.play.improvised(
            {known[normalize(n)]: value for n, value in using.items()}, stage
        )
    except InputError as error:
        raise error.under("using") from None


def _move(given: AttackInput, me: Participant, stage: ActionContext) -> Move:
    moves = {each.name: each for each in moves_of(stage.cast, me)}
    if moves and not given.using:
        name = given.with_ or next(iter(moves))
        return moves[name if name in moves else pick("attack", name, list(moves), "with")]
    told = {normalize(name) for name in given.using} | ({"damage"} if given.damage else set())
    if missing := [name for name in stage.play.offence if name not in told]:
        cause = f"{me.name} has no such attack on record; give its {' and '.join(missing)}"
        raise InputError.at("using", f"{cause}, or just enter the damage")
    weapon = improvised(given.using, stage, offence=True)
    return Move(weapon.name, (replace(weapon, name=given.with_ or weapon.name),))


def _hindrance(me: Participant, move: Move, foe: Participant, stage: ActionContext) -> str:
    if not me.standing:
        return f"is out of the fight ({status_of(me)})"
    if disabling := [each.name for each in me.conditions if each.disables]:
        return f"cannot attack: {disabling[0]}"
    if not me.combatant:
        return ""
    aimed_at = foe if foe.combatant else me
    blow = stage.combat.aim(move.weapons[0], aimed_at.combatant, stage.options)
    return stage.play.hindrance(me, move.weapons[0], blow, aimed_at)


def _is_ready(me: Participant, weapon: Any, foe: Participant, stage: ActionContext) -> bool:
    blow = stage.combat.aim(weapon, foe.combatant, stage.options)
    return stage.rules.ready(me.body, blow, foe.body, stage.scene_for(me))


def _strike(me: Participant, weapon: Any, foe: Participant, stage: ActionContext) -> None:
    blow = stage.combat.aim(weapon, foe.combatant, stage.options)
    # One with no numbers of its own borrows the body of a stand-in, which is then forgotten.
    striker = me if me.combatant else replace(me, body=replace(foe.fresh), combatant=foe.combatant)
    place, guard = len(stage.lines), stage.play.protection(blow, foe)
    with stage.watching(me) as mine, stage.watching(foe) as told:
        outcome = stage.play.strike(striker, weapon, blow, foe, stage.scene_for(me), stage)
    text = f"{me.name} ({weapon.name}) {_VERBS[outcome]} {foe.name}"
    stage.lines.insert(place, harmed(text, told, guard) if outcome >= Outcome.HIT else f"{text}.")
    if mine and me is not foe:
        stage.say(f"{me.name}: {', '.join(mine)}.")


def harmed(text: str, told: list[str], guard: str = "") -> str:
    return f"{text}: {', '.join(told) or 'no harm'}{f' ({guard})' if guard else ''}."


def _call_out(me: Participant, weapon: Any, foe: Participant, stage: ActionContext) -> None:
    """Against one whose player keeps its numbers, the dice are only read out."""
    face = die(stage, stage.play.attack_die, RollPurpose.ATTACK)
    damage = roll(stage, weapon.damage, RollPurpose.DAMAGE)
    stage.say(
        f"{me.name} ({weapon.name}) attacks {foe.name}: "
        f"{stage.play.read_out(weapon, face)}, for {damage} damage on a hit."
    )
    if me.combatant:
        stage.play.pay(me, weapon)


def _blast(
    me: Participant,
    weapon: Any,
    targets: list[Participant],
    told: tuple[int, ...],
    stage: ActionContext,
) -> None:
    assert stage.rules.area
    stage.told_damage = told[0] if told else None
    blow = stage.combat.aim(weapon, me.combatant, stage.options)
    damage = stage.play.unleash(me, weapon, blow, stage)
    stage.say(f"{me.name} uses its {weapon.name} for {damage} damage.")
    for foe in targets:
        if not foe.combatant:
            stage.say(f"{foe.name} is caught, and rolls its own save.")
            continue
        blow = stage.combat.aim(weapon, foe.combatant, stage.options)
        with stage.watching(foe) as changes:
            stage.rules.area.catch(blow, foe.body, damage, stage)
        stage.say(harmed(f"{foe.name} is caught", changes, stage.play.protection(blow, foe)))


ATTACK = FightCommand(
    "attack", "Roll an attack, or take real dice, and apply it", AttackInput, attack
)
