"""A spell's line in a stat block."""

from dataclasses import replace
from string import Template
from typing import Any

from foewright.core.combat.actions import Action, Terms
from foewright.core.combat.wording import action_line, rounds_text
from foewright.core.dice import Dice
from foewright.core.words import signed
from foewright.rulesets.adnd2e.creature import Adnd2eCreature, ReadySpell
from foewright.rulesets.adnd2e.tables.casting import WHOLE_ROUND


def spell_text(monster: Adnd2eCreature, ready: ReadySpell) -> str:
    spell = ready.spell
    if spell.wording and ready.actions:
        text = Template(spell.wording).safe_substitute(_figures(ready.actions)).rstrip(".")
        sentences = [f"{text} (house ruling)" if spell.house_ruling else text]
    else:
        lines = (_line(monster.action_spelled_out(e), monster.ruleset.terms) for e in ready.actions)
        sentences = ["; or ".join(filter(None, lines)).rstrip("."), spell.summary]
    time = "1 round" if ready.casting_time >= WHOLE_ROUND else ready.casting_time
    return ". ".join(filter(None, (*sentences, f"Casting time {time}")))


def _figures(actions: tuple[Action, ...]) -> dict[str, object]:
    """What a wording can name: each figure of the first action, from the first effect with it."""
    target, effects = actions[0].target, actions[0].effects
    bonus = next((each.save_bonus for each in effects if each.save), 0)

    def first(key: str, usual: Any = "") -> Any:
        return next(filter(None, (getattr(each, key) for each in effects)), usual)

    return {
        **{key: first(key) for key in ("damage", "heal", "ongoing", "amount", "times")},
        "range": f"{target.range or 0} ft.",
        "radius": f"{target.radius}-ft.",
        "around": f"{target.radius} ft.",
        "count": target.count or 1,
        "levels": target.levels or "",
        "rounds": rounds_text(first("rounds", Dice())),
        "bonus": signed(first("bonus", 0)),
        "save": f"{first('save')} at {signed(bonus)}" if bonus else first("save"),
        "last_save_bonus": signed(min((e.save_bonus for e in actions[-1].effects), default=0)),
    }


def _line(action: Action, terms: Terms) -> str:
    """What a rule of the game's own does is left to the spell's summary."""
    action = replace(action, timing="standard", costs={}, note="")
    own = next((each for each in action.effects if each.special), None)
    if own is None:
        return action_line(action, terms)
    where = action_line(replace(action, effects=())) or "a touch"
    return f"{where}, for {rounds_text(own.rounds)}" if own.rounds else where
