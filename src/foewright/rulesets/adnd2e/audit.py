"""Likely reasons why a printed number differs from the tables."""

from foewright.core.content import Content
from foewright.core.explained import total
from foewright.core.ruleset import AuditNotes
from foewright.core.words import counted, format_number
from foewright.rulesets.adnd2e.build.experience import dice_worth, xp_for
from foewright.rulesets.adnd2e.creature import Adnd2eCreature
from foewright.rulesets.adnd2e.notation.hit_dice import hit_dice
from foewright.rulesets.adnd2e.tables import by_hit_dice


def audit(monster: Adnd2eCreature, content: Content) -> AuditNotes:
    reasons = {"thac0": _thac0, "hp": _hit_points, "xp": _experience, "morale": _morale}
    off = (key for key in reasons if monster.stats[key].value != monster.stats[key].by_rules)
    return AuditNotes({key: reasons[key](monster) for key in off})


def _thac0(monster: Adnd2eCreature) -> str:
    thac0 = monster["thac0"]
    alike = [str(n) for n in range(1, 17) if total(by_hit_dice.thac0(hit_dice(str(n)))) == thac0]
    if not alike:
        return (
            f"THAC0 {thac0} is not on the table; it may include a bonus for strength or a weapon."
        )
    return f"THAC0 {thac0} is that of {' or '.join(alike)} Hit Dice."


def _hit_points(monster: Adnd2eCreature) -> str:
    points, hp = monster.hit_dice.points, monster["hp"]
    can = "can" if points.lowest <= hp <= points.highest else "cannot"
    return f"{points} {can} roll {hp}; the rules' figure is the average."


def _experience(monster: Adnd2eCreature) -> str:
    xp = monster["xp"]
    dice = dice_worth(xp)
    more = dice - monster["xp_hit_dice"]
    about = "" if xp_for(dice) == xp else "about "
    worth = f"{format_number(xp)} XP is {about}{dice} adjusted Hit Dice"
    if more > 0:
        return f"{worth}: special abilities worth {counted(more, 'die', 'dice')} may be unlisted."
    return f"{worth}; its abilities add up to {monster['xp_hit_dice']}."


def _morale(monster: Adnd2eCreature) -> str:
    return "The table of morale is only a starting point; entries rate each monster on its own."
