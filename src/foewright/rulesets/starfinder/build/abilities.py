"""Steps 2-6: every ability that a creature has, from its grafts or by choice."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from math import ceil
from typing import Any

from foewright.core.explained import Step
from foewright.core.shapes import Pick
from foewright.core.words import counted, normalize, quoted
from foewright.rulesets.starfinder.build.classes import class_options
from foewright.rulesets.starfinder.build.draft import Draft, HeldAbility, did_you_mean
from foewright.rulesets.starfinder.build.grafts import source_of
from foewright.rulesets.starfinder.catalogues.abilities import (
    ABILITIES,
    Ability,
    fill_blanks,
    is_namesake,
)
from foewright.rulesets.starfinder.catalogues.bodies import SIGNATURES
from foewright.rulesets.starfinder.catalogues.classes import ClassOption
from foewright.rulesets.starfinder.tables.terms import SAVES, at_cr

_FREE_BLINDSENSE = ("scent", "vibration")


def gather(draft: Draft) -> None:
    """Fill `draft.held` with the abilities from grafts and those in the recipe.

    If the recipe names one that a graft gives, it changes that one: `darkvision: 120` replaces the
    60 feet of the type.
    """
    granted: dict[tuple[str, str], HeldAbility] = {}
    offered: set[str] = set()
    for held in _from_grafts(draft):
        offered.update((normalize(held.name), normalize(held.group)))
        if normalize(held.name) not in draft.without and normalize(held.group) not in draft.without:
            old = granted.get(_identity(held))
            granted[_identity(held)] = _changed(draft, held, old, held) if old else held
    chosen: list[HeldAbility] = []
    for pick in draft.recipe.abilities:
        held = _held(draft, _ability(draft, pick), pick.given)
        if same := _granted_match(held, granted):
            granted[same] = _changed(draft, granted[same], granted[same], held)
        else:
            chosen.append(held)
    draft.held = [*granted.values(), *chosen]
    if draft.recipe.multiattack and not draft.has("multiattack"):
        draft.held.append(_held(draft, draft.content[ABILITIES]["multiattack"], {}))
    _count(draft)
    _check_without(draft, offered)
    for held in draft.held:
        _add_bonuses(draft, held)


def _ability(draft: Draft, pick: Pick) -> Ability:
    """The catalogue's ability, or the GM's own. An own one that deals damage is offensive."""
    known = draft.content[ABILITIES].get(pick.name)
    if known and not is_namesake(known, pick.given):
        return known
    harms = any(name in pick.given for name in ("damage", "deals", "dice"))
    deals = pick.given.get("deals", "standard") if harms else None
    own = Ability(name=pick.name, kind="own", line="offensive" if harms else "other", deals=deals)
    signature = draft.content[SIGNATURES].get(pick.name)
    if signature and signature.is_worded(pick.given.get("text", "")):
        return replace(own, **signature.fight_data())
    return own


def _held(
    draft: Draft, ability: Ability, given: Any, source: str = "", group: str = ""
) -> HeldAbility:
    arguments = Pick(ability.name, given).arguments(ability.parameters)
    for name, rows in ability.by_cr.items():
        if name not in given and (typed := at_cr(rows, draft.level)) is not None:
            arguments[name] = ability.read(name, typed)
    if ability.plus_cr and "amount" not in given:
        arguments["amount"] = (arguments.get("amount") or 0) + draft.level
    return HeldAbility(ability, given, arguments, source, group)


def _changed(draft: Draft, kept: HeldAbility, old: HeldAbility, new: HeldAbility) -> HeldAbility:
    return _held(draft, kept.ability, {**old.given, **new.given}, kept.source, kept.group)


def _granted_match(
    held: HeldAbility, granted: dict[tuple[str, str], HeldAbility]
) -> tuple[str, str] | None:
    """The granted ability that a pick changes, if any. A second Skillful stacks instead."""
    if held.ability.bonuses and held.ability.kind == "adjustment":
        return None
    if held.ability.repeatable and next(iter(held.arguments), "") not in held.given:
        return next((each for each in reversed(granted) if each[0] == normalize(held.name)), None)
    return _identity(held) if _identity(held) in granted else None


def _identity(held: HeldAbility) -> tuple[str, str]:
    """A key that two copies of one ability share.

    A repeatable ability is told apart by its first parameter: blindsense by scent is not blindsense
    by vibration.
    """
    if not held.ability.repeatable:
        return normalize(held.name), ""
    first = next(iter(held.arguments.values()), "")
    # Defenses of different amounts are all kept, and the best of them applies.
    amount = held.arguments.get("amount") if held.line in ("dr", "resistances") else ""
    return normalize(held.name), normalize(f"{first} {amount}")


def _from_grafts(draft: Draft) -> Iterator[HeldAbility]:
    grafts = draft.grafts
    replaced = {name for each in (grafts.race, *grafts.templates) if each for name in each.replaces}
    for graft in grafts.all:
        picks = [
            pick
            for pick in graft.abilities
            if (graft is grafts.adjusting or not pick.given.get("adjustment"))
            and not (pick.name in replaced and graft in grafts.subtypes)
        ]
        yield from _granted(draft, picks, source_of(graft))
    for option, given, source, group in class_options(draft):
        yield _held(draft, option, given, source, group)
        if normalize(option.name) not in draft.without:
            own = {name: given[name] for p in option.parameters if (name := p.name) in given}
            picks = [Pick(pick.name, {**pick.given, **own}) for pick in option.abilities]
            yield from _granted(draft, picks, source)


def _granted(draft: Draft, picks: Iterable[Pick], source: str) -> Iterator[HeldAbility]:
    for pick in picks:
        if pick.given.get("from", 0) <= draft.level < pick.given.get("until", draft.level + 1):
            yield _held(draft, _ability(draft, pick), pick.given, source)


def cost(held: HeldAbility, level: int) -> int:
    """How many of the array's special abilities this one uses up."""
    if held.source or held.given.get("free", held.ability.free or held.line == "weaknesses"):
        return 0
    if held.name == "blindsense" and normalize(held.arguments["sense"]) in _FREE_BLINDSENSE:
        return 0
    if held.name == "immunity":  # a pick buys one immunity, and one more for every 5 CR
        return ceil(len(held.arguments["to"]) / (1 + level // 5))
    return 1


def allowance(draft: Draft) -> int:
    """How many special abilities the GM may pick. A class's number replaces the array's."""
    class_ = draft.grafts.class_
    allowed = at_cr(class_.special_abilities, max(draft.level, 1)) if class_ else None
    if allowed is None:
        allowed = draft.row("abilities").abilities
    return allowed + sum(graft.extra_abilities for graft in draft.grafts.all)


def _count(draft: Draft) -> None:
    class_, allowed = draft.grafts.class_, allowance(draft)
    giver = f"the {class_.name} class" if class_ else f"the {draft.row('abilities').array} array"
    used = sum(cost(held, draft.level) for held in draft.held)
    draft.budget("abilities", "special abilities", used, allowed)
    if used > allowed:
        draft.warn(
            "abilities",
            f"It has {counted(used, 'special ability', 'special abilities')}, and {giver} allows "
            f"{allowed} at CR {draft.recipe.cr}. Drop {used - allowed}, raise the CR, or mark a "
            "minor one 'free: yes'.",
        )
    seen = set()
    for held in draft.held:
        if _identity(held) in seen and not held.ability.repeatable:
            draft.warn("abilities", f"It has {held.name} more than once. Drop all but one.")
        seen.add(_identity(held))


def _check_without(draft: Draft, offered: set[str]) -> None:
    if not draft.without:
        return
    grafts = draft.grafts
    for graft in grafts.all:
        offered.update(normalize(pick.name) for pick in graft.abilities)
        offered.update(normalize(spell.name) for spell in graft.spells)
        offered.update(map(normalize, (*graft.master_skills, *graft.good_skills)))
    offered.update(normalize(name) for each in grafts.templates for name in each.subtypes)
    offered.update(normalize(name) for each in grafts.specialties for name in each.powers.values())
    offered.update(normalize(each.carries) for each in grafts.specialties)
    offered.update([normalize(grafts.class_.specialty_shows)] if grafts.class_ else ())
    for name in draft.recipe.without:
        if normalize(name) not in offered:
            hint = did_you_mean(name, sorted(offered))
            draft.warn("without", f"No graft gives it {quoted(name)} to leave out.{hint}")


def _add_bonuses(draft: Draft, held: HeldAbility) -> None:
    ability = held.ability
    if not (ability.changes_numbers or held.name == "save boost"):
        return
    bonuses = dict(ability.bonuses)
    if held.name == "save boost":
        save = next((s for s in SAVES if held.arguments["to"].startswith(s)), None)
        bonuses = {save: 3} if save else {"saves": 1}
    elif ability.adds_to and held.arguments.get("amount") is not None:
        statistic = "".join(map(str, fill_blanks(ability.adds_to, held.arguments.get)))
        bonuses[statistic] = held.arguments["amount"]
    specialties = [each.name for each in draft.grafts.specialties]
    needs = ability.needs_specialty if isinstance(ability, ClassOption) else {}
    rule = held.source or "Step 6: special abilities"
    for statistic, amount in bonuses.items():
        if statistic not in needs or needs[statistic] in specialties:
            step = Step(held.label, amount, rule, house_ruling=ability.house_ruling)
            draft.add_bonus(statistic, step)
