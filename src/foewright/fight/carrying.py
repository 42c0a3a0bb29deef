"""The line-up, with what the party brings from earlier fights, and what it takes away."""

from foewright.combat.encounter import Encounter
from foewright.combat.party import Companion, companions, starting_wear, wear_words
from foewright.core.combat.fighter import DEAD, DOWN, LEFT, PARTY, UP, Fighter
from foewright.core.combat.wear import Wear, outlasts_fight, resting_of
from foewright.core.errors import InputError
from foewright.core.shapes import Json
from foewright.engine.codes import ENDLESS
from foewright.engine.conditions import impose
from foewright.engine.hooks import set_wounds, wounds_of
from foewright.engine.sides import settle
from foewright.fight.actions.roster import add_member, add_summons
from foewright.fight.board import Board
from foewright.fight.context import ActionContext
from foewright.fight.state import SIDES
from foewright.files.party_log import change_between


def line_up(encounter: Encounter, context: ActionContext) -> None:
    """The start of a fight. The party is as its earlier fights left it, and without its dead."""
    party_of = companions(encounter)
    for side, (name, members) in enumerate(
        zip(SIDES, (encounter.party, encounter.foes), strict=True)
    ):
        for place, member in enumerate(members):
            own = party_of[place] if side == PARTY else []
            if own and not context.options.fresh and all(e.faring.wear.status == DEAD for e in own):
                continue
            try:
                for who, companion in zip(add_member(member, side, context), own, strict=False):
                    if companion.key:
                        _bring(companion, who, context)
            except InputError as error:
                raise error.under(name, place) from None
    for who in list(context.battle.fighters):
        add_summons(who, context)
    context.count_sides()
    party, foes = (side.size for side in context.battle.sides)
    context.say(f"The sides line up, {party} against {foes}.")


def _bring(companion: Companion, who: Fighter, context: ActionContext) -> None:
    """Give a fresh fighter what its earlier fights left it. One who is dead takes no part."""
    battle, combatant = context.battle, context.kinds[who.id].combatant
    saved = context.saved[who.id] = context.saved[who.id]._replace(key=companion.key)
    if context.options.fresh:
        return
    wear = starting_wear(companion.faring.wear, combatant)
    if saved.hit_points and wear.full:
        context.saved[who.id] = saved._replace(hit_points=wear.full)
    who.status = wear.status
    if combatant.tracks:
        context.step(set_wounds)(who, wear.full, wear.lost, wear.reserve_lost)
    if wear.status == DEAD:
        who.status = LEFT
    context.step(settle)(battle, who)
    for each, row in zip(context.kinds[who.id].resources, context.resources_of(who), strict=True):
        row.left = max(0, row.most - wear.spent.get(each.name, 0))
    context.narrator.look(who)
    content = context.homebrew()
    for name, stacks in wear.injuries.items():
        number = context.copies.listed_condition(content[context.combat.conditions][name], content)
        for _ in range(stacks):
            context.step(impose)(battle, who, number, ENDLESS)
    if words := "; ".join(wear_words(wear, combatant if combatant.tracks else None)):
        context.say(f"{saved.name} comes from earlier fights: {words}.")


def changes_to_party(start: Board, end: Board, shares: list[Json]) -> dict[str, Json]:
    """What the fight did to each saved member of the party, by its key in the party log."""
    won = {each["name"]: each for each in shares}
    changes = {}
    for who in start.battle.fighters:
        saved = start.saved[who.id]
        if not saved.key or who.status == LEFT:
            continue
        after = _wear_of(end, end.battle.fighters[who.id])
        share = won.get(end.names[who.id], {})
        more = {
            "fresh": start.options.fresh,
            "full": after.full,
            "xp": share.get("xp"),
            "treasure": share.get("treasure"),
        }
        change = change_between(_wear_of(start, who), after)
        changes[saved.key] = change | {name: value for name, value in more.items() if value}
    return changes


def _wear_of(board: Board, who: Fighter) -> Wear:
    """One that fled or left is on its feet, unless it was carried off with no hit points."""
    full, lost, reserve_lost = board.step(wounds_of)(who) if board.has_numbers(who) else (0, 0, 0)
    tracks = board.kinds[who.id].combatant.tracks
    if tracks and tracks[-1].full and not tracks[-1].full.pools:
        # Its next fight starts from this number again, so what was drained counts as a wound.
        full, lost = tracks[-1].full.bonus, lost + tracks[-1].full.bonus - full
    status = who.status
    if status > DEAD:
        status = DOWN if full and lost >= full else UP
    resources = zip(board.kinds[who.id].resources, board.resources_of(who), strict=True)
    lasting = resting_of(board.copies.ruleset).injuries
    conditions = ((board.layout.conditions[e.condition].name, e) for e in board.conditions_of(who))
    return Wear(
        status=status,
        full=full,
        lost=lost,
        reserve_lost=reserve_lost,
        spent={each.name: row.most - row.left for each, row in resources if outlasts_fight(each)},
        injuries={
            n: each.stacks for n, each in conditions if n in lasting and each.until == ENDLESS
        },
    )
