"""The part of a stat block that says what its specials, its class and its spells do."""

from collections.abc import Iterator
from dataclasses import replace

from foewright.core.combat.actions import Action
from foewright.core.combat.wording import (
    action_text,
    effect_line,
    protection_line,
)
from foewright.core.sheet import Paragraph
from foewright.core.words import listed, signed
from foewright.rulesets.adnd2e.build.characters import armor_of
from foewright.rulesets.adnd2e.combat.actions import class_actions_of, power_actions
from foewright.rulesets.adnd2e.combat.qualities import regeneration_delay
from foewright.rulesets.adnd2e.creature import Adnd2eCreature, MonsterPower
from foewright.rulesets.adnd2e.notation.specials import name_of
from foewright.rulesets.adnd2e.sheet.spells import spell_text
from foewright.rulesets.adnd2e.tables.poisons import POISONS
from foewright.rulesets.adnd2e.tables.terms import DamageType

#: The mark on a special that was read from words.
GUESS = "guess"
_FROM_INSIDE = "From inside it is AC 9, and the victim's blows deal 1 less each round"
_SCORES = ("strength", "dexterity", "constitution", "wisdom")


def ability_lines(monster: Adnd2eCreature) -> Iterator[Paragraph]:
    yield from _character(monster)
    for power in monster.powers:
        mark = f" ({GUESS})" if power.is_guess else ""
        yield _paragraph(name_of(power.given) + mark, power_text(monster, power))
    for action in class_actions_of(monster):
        if action.effects[0].special:  # its note says what a rule of the game's own does
            action = replace(action, effects=(), target=replace(action.target, count=None))
        yield _paragraph(action.name, action_text(action, monster.ruleset.terms))
    for ready in monster.spells:
        yield _paragraph(ready.spell.name, spell_text(monster, ready))


def _paragraph(lead: str, text: str) -> Paragraph:
    return Paragraph(f"{text[:1].upper()}{text[1:].rstrip('.')}.", f"{lead[:1].upper()}{lead[1:]}:")


def _uncapitalized(text: str) -> str:
    return text[:1].lower() + text[1:]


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
    if kind.name == "magic to hit" and not given.against and {*given.unless} <= {"silver"}:
        silver = "of silver, or " if given.unless else ""
        return f"a weapon must be {silver}+{given.amount or 1} or better to hurt it"
    if kind.name == "immunity" and given.against and not given.unless:
        return f"it is not affected by {listed(given.against, 'or')}"
    if given.with_ == "gaze" and len(power.actions) == 2 and not kind.action:
        return _gaze_text(monster, power.actions[1])
    terms = monster.ruleset.terms
    actions = (_as_printed(monster, each) for each in power_actions(monster, power))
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


def _gaze_text(monster: Adnd2eCreature, gaze: Action) -> str:
    first, *others = monster.action_spelled_out(gaze).effects
    effects = (replace(first, chance=100), *others)
    result = "; ".join(effect_line(each, monster.ruleset.terms) for each in effects)
    return (
        f"the first foe to face it within {gaze.target.range} ft. meets its gaze. After that, each "
        f"foe so near does in {first.chance}% of rounds. The result: {result}"
    )


def _as_printed(monster: Adnd2eCreature, action: Action) -> Action:
    """The tag `breath` is for defenses to ask about, and is no type of damage."""
    effects = (replace(e, tags=tuple(t for t in e.tags if t != "breath")) for e in action.effects)
    return monster.action_spelled_out(replace(action, effects=tuple(effects)))


def _on_hit_text(monster: Adnd2eCreature, power: MonsterPower) -> str:
    given, first = power.given, power.on_hit[0]
    if given.class_:
        bonus = f" at {signed(given.save_bonus)}" if given.save_bonus else ""
        return f"class {given.class_}: {POISONS[given.class_]}{bonus}"
    if first.special == "drain":
        return f"drains {first.amount} of the victim's levels, with no save"
    if first.special == "rend":
        return f"{first.ongoing} more damage if two hit one victim in a round"
    if first.condition and first.condition.name == "constricted":
        escape = "until the victim breaks free on 1-5 on a d20"
        return f"it holds on and crushes for {first.ongoing} damage each round, {escape}"
    if power.kind.name == "blood drain":
        return f"it drinks {first.ongoing} hp each round from a living victim, until it is killed"
    if first.condition and first.condition.name == "swallowed" and first.margin:
        return f"{_uncapitalized(power.kind.summary)}. {_FROM_INSIDE}"
    if first.margin:
        condition = monster.spelled_out(first).condition
        told = f" [{condition.summary}]" if condition and condition.summary else ""
        return _uncapitalized(power.kind.summary) + told
    return "; ".join(
        effect_line(monster.spelled_out(each), monster.ruleset.terms) for each in power.on_hit
    )
