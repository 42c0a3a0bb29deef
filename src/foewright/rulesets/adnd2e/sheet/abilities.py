"""The part of a stat block that says what its specials, its class and its spells do."""

from collections.abc import Iterator
from dataclasses import replace

from foewright.core.combat.actions import Action
from foewright.core.combat.wording import (
    action_line,
    action_text,
    effect_line,
    protection_line,
    rounds_text,
)
from foewright.core.sheet import Paragraph
from foewright.core.words import listed, signed
from foewright.rulesets.adnd2e.build.characters import armor_of
from foewright.rulesets.adnd2e.combat.actions import class_actions_of, power_actions
from foewright.rulesets.adnd2e.combat.qualities import regeneration_delay
from foewright.rulesets.adnd2e.creature import Adnd2eCreature, MonsterPower
from foewright.rulesets.adnd2e.tables.casting import WHOLE_ROUND
from foewright.rulesets.adnd2e.tables.poisons import POISONS
from foewright.rulesets.adnd2e.tables.terms import DamageType

#: The mark on a special that was read from words.
GUESS = "guess"
_SCORES = ("strength", "dexterity", "constitution", "wisdom")


def ability_lines(monster: Adnd2eCreature) -> Iterator[Paragraph]:
    yield from _character(monster)
    for power in monster.powers:
        mark = f" ({GUESS})" if power.is_guess else ""
        yield _paragraph(power.kind.name + mark, power_text(monster, power))
    for action in class_actions_of(monster):
        if action.effects[0].special:  # its note says what a rule of the game's own does
            action = replace(action, effects=(), target=replace(action.target, count=None))
        yield _paragraph(action.name, action_line(action))
    for ready in monster.spells:
        lines = (_spell_line(_spelled_out(monster, each)) for each in ready.actions)
        text = "; or ".join(filter(None, lines))
        time = "1 round" if ready.casting_time >= WHOLE_ROUND else ready.casting_time
        sentences = (text.rstrip("."), ready.spell.summary, f"Casting time {time}")
        yield _paragraph(ready.spell.name, ". ".join(filter(None, sentences)))


def _paragraph(lead: str, text: str) -> Paragraph:
    return Paragraph(f"{text[:1].upper()}{text[1:].rstrip('.')}.", f"{lead[:1].upper()}{lead[1:]}:")


def _spelled_out(monster: Adnd2eCreature, action: Action) -> Action:
    return replace(action, effects=tuple(map(monster.spelled_out, action.effects)))


def _spell_line(action: Action) -> str:
    """What a rule of the game's own does is left to the spell's summary."""
    action = replace(action, timing="standard", costs={}, note="")
    own = next((each for each in action.effects if each.special), None)
    if own is None:
        return action_line(action)
    where = action_line(replace(action, effects=())) or "a touch"
    return f"{where}, for {rounds_text(own.rounds)}" if own.rounds else where


def _character(monster: Adnd2eCreature) -> Iterator[Paragraph]:
    recipe = monster.recipe
    scores = {name: str(score) for name in _SCORES if (score := getattr(recipe, name))}
    if recipe.exceptional_strength and recipe.strength == 18:
        scores["strength"] += f"/{recipe.exceptional_strength % 100:02}"
    if scores:
        yield _paragraph("scores", ", ".join(f"{k[:3].title()} {v}" for k, v in scores.items()))
    armor, shield = armor_of(recipe)
    gear = [armor] if armor not in ("", "none") else []
    gear += ["shield"] if armor and shield else []
    for strike in (each for each in monster.strikes if each.weapon):
        remarks = (
            "specialist" if strike.name == recipe.specialty else "",
            "silver" if strike.silver else "",
            f"{strike.against_large} against size L and up" if strike.against_large else "",
        )
        name = f"{strike.name} +{strike.plus}" if strike.plus else strike.name
        gear.append(f"{name} ({'; '.join(filter(None, remarks))})" if any(remarks) else name)
    if gear:
        yield _paragraph("gear", ", ".join(gear))


def power_text(monster: Adnd2eCreature, power: MonsterPower) -> str:
    kind, given = power.kind, power.given
    terms = monster.ruleset.terms
    actions = (_spelled_out(monster, each) for each in power_actions(monster, power))
    parts = [action_text(each, terms).rstrip(".") for each in actions]
    for protection in power.protections:  # it goes without saying that other weapons get past
        unless = tuple(each for each in protection.unless if each not in tuple(DamageType))
        parts.append(protection_line(replace(protection, unless=unless)))
    if power.on_hit and power.strikes:
        names = listed(list(dict.fromkeys(each.name for each in power.strikes)), "or")
        parts.append(f"on a hit with its {names}: {_on_hit_text(monster, power)}")
    if power.regeneration:
        delay = regeneration_delay(monster)
        start = f", from {delay} rounds after its first wound" if delay else ""
        parts.append(f"{power.regeneration} hp a round{start}; damage from fire and acid stays")
    if given.class_ and given.class_ not in POISONS:
        parts.append(f"class {given.class_}, which takes hours")
    return "; and ".join(parts) or kind.summary


def _on_hit_text(monster: Adnd2eCreature, power: MonsterPower) -> str:
    given, first = power.given, power.on_hit[0]
    if given.class_:
        bonus = f" at {signed(given.save_bonus)}" if given.save_bonus else ""
        return f"class {given.class_}: {POISONS[given.class_]}{bonus}"
    if first.special == "drain":
        return f"drains {first.amount} of the victim's levels, with no save"
    if first.special == "rend":
        return f"{first.ongoing} more damage if two hit one victim in a round"
    if first.margin:
        return power.kind.summary[:1].lower() + power.kind.summary[1:]
    return "; ".join(effect_line(monster.spelled_out(each)) for each in power.on_hit)
