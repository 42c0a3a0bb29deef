"""For rescaling: finds the graft or adjustment ability behind numbers that a recipe spells out.

A stat block does not print its dragon graft, Brute or Secondary Magic, so an imported recipe has
only their results at one CR. Naming them lets the rules give what is due at another.
"""

from dataclasses import replace

from foewright.core.content import Content
from foewright.core.shapes import Pick
from foewright.core.words import normalize
from foewright.rulesets.starfinder.build import build, magic, outline
from foewright.rulesets.starfinder.build.draft import Draft
from foewright.rulesets.starfinder.catalogues.grafts import TEMPLATES, Template
from foewright.rulesets.starfinder.creature import Feature, StarfinderCreature
from foewright.rulesets.starfinder.recipe import AttackChoice, StarfinderRecipe
from foewright.rulesets.starfinder.tables.arrays import spell_tiers
from foewright.rulesets.starfinder.tables.terms import stat_key

#: The parameters that a graft changes with the CR.
_GROWING = ("range", "dice", "amount")
_TELLING_RANGES = ("breath weapon", "darkvision")


def recognized(recipe: StarfinderRecipe, content: Content) -> tuple[StarfinderRecipe, list[str]]:
    """The recipe with what lies behind its numbers named, and the names that were found."""
    found = []
    if grafted := _with_dragon_graft(recipe, content):
        recipe = grafted
        found.append(f"the {recipe.templates[-1]} graft")
    if caster := _with_secondary_magic(recipe, content):
        recipe = caster
        found.append("Secondary Magic")
    if brute := _with_brute(recipe, content):
        recipe = brute
        found.append("Brute")
    return recipe, found


def _with_dragon_graft(recipe: StarfinderRecipe, content: Content) -> StarfinderRecipe | None:
    """A dragon has a graft if it has the graft's subtypes, the dice, energy and shape of its
    breath, and the range of either its breath or its darkvision."""
    if not any(p.name == "breath weapon" and "range" in p.given for p in recipe.abilities):
        return None
    if any(content[TEMPLATES][name].needs_type for name in recipe.templates):
        return None
    creature = build(recipe, content)
    for template in content[TEMPLATES]:
        if template.needs_type == creature.type and {*template.subtypes} <= {*creature.subtypes}:
            plain = StarfinderRecipe(cr=recipe.cr, templates=(template.name,))
            model = build(plain, content)
            same_range = any(_range(model, n) == _range(creature, n) for n in _TELLING_RANGES)
            if _breath(model) and _breath(model) == _breath(creature) and same_range:
                return _grafted(creature, template, model, content)
    return None


def _range(creature: StarfinderCreature, ability: str) -> int | None:
    feature = creature.feature(ability)
    return feature.arguments.get("range") if feature else None


def _breath(creature: StarfinderCreature) -> tuple[object, ...]:
    breath = creature.feature("breath weapon")
    if breath is None:
        return ()
    return breath.damage, breath.types, breath.arguments.get("shape")


def _grafted(
    creature: StarfinderCreature, template: Template, model: StarfinderCreature, content: Content
) -> StarfinderRecipe:
    """The recipe with the template, less the numbers that the template now gives it."""
    recipe = creature.recipe
    granted = {each.name: each for each in model.features}  # of several DRs, the last is the best
    picks = [_less_granted(_unwrapped(pick, granted), granted) for pick in recipe.abilities]
    abilities = [
        pick
        for pick in picks
        # A DR of the graft's amount would otherwise be a second DR, at any CR.
        if pick.name not in granted or pick.given.keys() - {"bypass"}
    ]
    has = {each.name for each in creature.features} | {pick.name for pick in picks}
    has.update(creature.speeds)
    if recipe.innate_spells or recipe.spells:
        has.add("secondary magic")
    grafted = replace(
        recipe, templates=(*recipe.templates, template.name), abilities=tuple(abilities)
    )
    lacking = [
        pick.name
        for pick in template.abilities
        if pick.name in granted and pick.name not in (*has, "immunity")
    ]
    grafted = replace(grafted, without=tuple(dict.fromkeys((*recipe.without, *lacking))))
    if recipe.spells is None and magic.allowance(outline(grafted, content).draft):
        return replace(grafted, spells=())  # it has its own in `innate_spells`
    return grafted


def _unwrapped(pick: Pick, granted: dict[str, Feature]) -> Pick:
    """`aura: frightful presence` is the ability of that name."""
    if pick.name != "aura" or pick.given.get("effect") not in granted:
        return pick
    kept = {name: value for name, value in pick.given.items() if name in ("range", "text")}
    return Pick(pick.given["effect"], kept)


def _less_granted(pick: Pick, granted: dict[str, Feature]) -> Pick:
    """The pick without the growing parameters in which it agrees with the graft."""
    if (feature := granted.get(pick.name)) is None:
        return pick
    usual = {**feature.arguments, "dice": feature.damage}
    given = {n: v for n, v in pick.given.items() if n not in _GROWING or v != usual.get(n)}
    if "range" in given and "growth" in usual:  # a range of its own has the growth in it already
        given.setdefault("growth", 0)
    if "amount" in given or given.get("bypass", usual.get("bypass")) != usual.get("bypass"):
        return pick
    return Pick(pick.name, given)


def _with_secondary_magic(recipe: StarfinderRecipe, content: Content) -> StarfinderRecipe | None:
    """Its spell-like abilities are Table 7's 1/day spells, or one spell of each frequency."""
    if recipe.spells or not recipe.innate_spells or recipe.casting == "spellcaster":
        return None
    draft = outline(recipe, content).draft
    if draft.grafts.array == "spellcaster" or magic.spell_list(draft):
        return None
    racial = {spell.name for graft in draft.grafts.all for spell in graft.spells}
    by_tier = [
        [
            spell
            for spell in recipe.innate_spells
            if spell.name not in racial
            and (magic.level_of(draft, spell), spell.uses) == (tier.level, tier.innate_uses)
        ]
        for tier in spell_tiers(recipe.cr)
    ]
    if all(len(spells) == 1 for spells in by_tier):
        spells, pick = (
            [each[0] for each in by_tier],
            Pick("secondary magic", {"spells": "one of each"}),
        )
    elif len(by_tier[0]) == spell_tiers(recipe.cr)[0].spells:
        spells, pick = by_tier[0], Pick("secondary magic")
    else:
        return None
    if (held := draft.has(pick.name)) is None:
        recipe = _with_pick(recipe, pick, draft)
    elif not held.source or recipe.spells is None:
        return None
    elif pick.given:
        recipe = replace(recipe, abilities=(*recipe.abilities, pick))
    others = [spell for spell in recipe.innate_spells if spell not in spells]
    return replace(recipe, spells=tuple(spells), innate_spells=tuple(others))


def _with_brute(recipe: StarfinderRecipe, content: Content) -> StarfinderRecipe | None:
    """It has Brute if, in place of a main attack's own numbers, that gives the same attacks."""
    adjusted = [
        each
        for each in recipe.attacks or ()
        if recipe.adjust.get(f"{stat_key(each.name)}_damage", 0) >= 2
    ]
    if not adjusted or (draft := outline(recipe, content).draft).has("brute"):
        return None
    creature = build(recipe, content)
    for main in adjusted:
        kind = next((each.kind for each in creature.strikes if each.name == main.name), None)
        stem = stat_key(main.name)
        lessened = (f"{stem}_damage", f"{stem}_multiattack_damage")
        adjust = {n: by - 2 if n in lessened else by for n, by in recipe.adjust.items()}
        candidate = replace(
            _with_pick(recipe, Pick("brute"), draft),
            focus=kind,
            attacks=tuple([_plain(each, main) for each in recipe.attacks or ()]),
            multiattack=tuple([_plain(each, main) for each in recipe.multiattack]),
            adjust={name: by for name, by in adjust.items() if by},
        )
        if _same_attacks(build(candidate, content), creature):
            return candidate
    return None


def _plain(attack: AttackChoice, main: AttackChoice) -> AttackChoice:
    """The main attack without the bonus and dice that Brute would give it."""
    if normalize(attack.name) != normalize(main.name):
        return attack
    weapon = "" if attack.weapon == "none" and attack.dice else attack.weapon
    return replace(attack, bonus=None, dice=None, weapon=weapon)


def _same_attacks(brute: StarfinderCreature, printed: StarfinderCreature) -> bool:
    """A weapon's dice are not compared, since they may be those of any stronger model."""
    for a, b in zip(
        (*brute.strikes, *brute.multiattack), (*printed.strikes, *printed.multiattack), strict=True
    ):
        same_damage = a.damage == b.damage
        if a.weapon and a.damage and b.damage:
            same_damage = a.damage.bonus == b.damage.bonus
        if not same_damage or (a.name, a.bonus, a.types) != (b.name, b.bonus, b.types):
            return False
    return True


def _with_pick(recipe: StarfinderRecipe, pick: Pick, draft: Draft) -> StarfinderRecipe:
    """The recipe with one more ability, which is marked free if the array has no room for it."""
    budget = next(each for each in draft.budgets if each.field == "abilities")
    if budget.used >= budget.allowed:
        pick = Pick(pick.name, {**pick.given, "free": True})
    return replace(recipe, abilities=(*recipe.abilities, pick))
