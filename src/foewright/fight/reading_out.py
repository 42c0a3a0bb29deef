"""An action on a character whose player keeps its numbers: the dice are rolled and read out."""

from dataclasses import replace

from foewright.core.combat.fighter import NONE, Fighter
from foewright.core.combat.wording import effect_line
from foewright.core.dice import Dice
from foewright.engine.codes import MELEE, UNERRING, RollPurpose
from foewright.engine.hooks import special
from foewright.engine.rows import EffectRow
from foewright.fight.board import Board


def read_out(board: Board, me: Fighter, action: int, first: int, who: int) -> bool:
    """Tell one part of an action. It gives False for a mere condition, which can be applied."""
    battle, row = board.battle, board.battle.actions[action]
    rows = battle.effects[first : row.last_effect if row.many else battle.effects[first].next_part]
    if not any(each.attack or each.save != NONE or each.damages or each.heals for each in rows):
        return False
    rows = [each for each in rows if each.rounds_mask >> (battle.round & 1) & 1]
    if rows and rows[0].on_self and rows[0].special != NONE:  # such as a dragon's drawing breath
        board.step(special)(battle, me, rows.pop(0), me)
    if not rows:
        return True
    told = [
        _attack(board, me, each, who) if each.attack else _other(board, each, row.many)
        for each in rows
    ]
    weapon = board.layout.effects[first].name or board.layout.actions[action].name
    verb = "attacks" if any(each.attack for each in rows) else "on"
    board.narrator.say(
        f"{board.names[me.id]} ({weapon}) {verb} {board.names[who]}: {'; '.join(told)}."
    )
    return True


def _attack(board: Board, me: Fighter, row: EffectRow, who: int) -> str:
    effect, foe = board.layout.effects[row.id], board.battle.fighters[who]
    text, times = "needs no roll", 1
    if row.attack != UNERRING:
        bonus = row.bonus + me.attack_modifier + board.battle.modifier
        bonus += board.rules.attack_bonus(me)
        if row.attack == MELEE:
            bonus += me.melee_modifier - foe.melee_ac_modifier
        else:
            bonus -= foe.ranged_ac_modifier
        face = board.dice.die(board.rules.attack_die, RollPurpose.ATTACK)
        text, times = board.rules.read_out(effect, face, bonus, board.options)
    if row.damages:
        damage = board.dice.roll_damage(times, row.damage, me.damage_modifier, 1)
        text += f", for {damage} damage on a hit"
    rest = effect_line(
        replace(effect, attack=None, damage=None, only_in=None), board.copies.ruleset.terms
    )
    return f"{text}, and {rest}" if rest else text


def _other(board: Board, row: EffectRow, is_area: bool) -> str:
    effect = board.layout.effects[row.id]
    if row.damages:
        if row.rolled == NONE or not is_area:
            row.rolled = board.dice.roll_damage(1, row.damage, 0, 1)
        effect = replace(effect, damage=Dice(bonus=row.rolled))
    if row.heals:
        effect = replace(effect, heal=Dice(bonus=board.dice.roll(row.heal, RollPurpose.HEALING)))
    return effect_line(effect, board.copies.ruleset.terms)
