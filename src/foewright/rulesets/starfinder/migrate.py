"""Rewrites a format 1 recipe so that today's rules give the numbers that it had."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from foewright.core.content import Catalogue, Content
from foewright.core.documents import documents
from foewright.core.shapes import Json, Pick, record_of
from foewright.core.words import normalize
from foewright.rulesets.starfinder import RULESET
from foewright.rulesets.starfinder.build import Outline, magic, outline
from foewright.rulesets.starfinder.build.equipment import brute_model
from foewright.rulesets.starfinder.build.statistics import default_order, lacking, top_modifiers
from foewright.rulesets.starfinder.catalogues.abilities import ABILITIES
from foewright.rulesets.starfinder.catalogues.equipment import NATURAL_ATTACKS
from foewright.rulesets.starfinder.catalogues.spells import SPELLS, SpellChoice, spell_named
from foewright.rulesets.starfinder.recipe import AttackChoice, StarfinderRecipe

_HEADER = ("format", "ruleset")
#: Format 1 printed a DC for these, although they allow no save.
_SPELLS_WITH_A_DC = (
    "gravitational singularity",
    "telepathic jaunt",
    "transfer charge",
    "wall of fire",
)
#: Format 1 printed these grenades with no radius, and every flash grenade with one duration.
_FLASH = "explode [blinded 1d4 rounds, DC {dc}]"
_GRENADES_WITHOUT_A_RADIUS = {
    "flash grenade II": _FLASH,
    "flash grenade III": _FLASH,
    "flash grenade IV": _FLASH,
    "smoke grenade": "explode [smoke cloud 1 minute, DC {dc}]",
}


@cache
def _format_1_names() -> dict[str, list[str]]:
    path = Path(__file__).with_name("data") / "format_1_names.yaml"
    names: dict[str, list[str]] = documents(path.read_text(encoding="utf-8"))[0].data
    return names


def _is_later(name: str, entry: Any, catalogue: Catalogue[Any], content: Content) -> bool:
    """Whether a name that meant nothing in format 1 now finds a built-in entry."""
    is_built_in = entry is not None and not content.is_homebrew(catalogue, entry)
    return is_built_in and normalize(name) not in _format_1_names()[catalogue.topic]


def with_own_entries(data: Json, content: Content) -> Json:
    """Spell out each ability, attack and spell that the GM wrote before a catalogue had it."""
    marks = {
        "abilities": _own_ability,
        "attacks": _own_attack,
        "spells": _own_spell,
        "innate spells": _own_spell,
    }
    marked = dict(data)
    for key, typed in data.items():
        if mark := marks.get(normalize(str(key))):
            items = _items(typed)
            spelled_out = [mark(each, content) for each in items]
            marked[key] = typed if spelled_out == items else spelled_out
    return marked


def _items(typed: Any) -> list[Any]:
    if isinstance(typed, str):
        return [each.strip() for each in typed.split(",")]
    return typed if isinstance(typed, list) else [typed]


def _fields(item: Any) -> Json:
    """The keys of a list's item, which may be only a name."""
    if isinstance(item, Mapping):
        return {normalize(str(key)): value for key, value in item.items()}
    return {"name": item}


def _own_ability(pick: Any, content: Content) -> Any:
    given = _fields(pick)
    name = given.pop("name", None)
    if name is None and len(given) == 1:
        ((name, typed),) = pick.items()
        given = _fields(typed)
    name = str(name)
    is_later = _is_later(name, content[ABILITIES].get(name), ABILITIES, content)
    return {name: given | {"own": True}} if is_later and given.keys() & {"text", "line"} else pick


def _own_attack(attack: Any, content: Content) -> Any:
    """An unknown attack was bludgeoning, unless it had an `effect`."""
    given = _fields(attack)
    name = str(given.get("name"))
    if _is_later(name, content[NATURAL_ATTACKS].get(name), NATURAL_ATTACKS, content):
        return given | {"type": given.get("type", [] if "effect" in given else "bludgeoning")}
    return attack


def _own_spell(choice: Any, content: Content) -> Any:
    """An unknown spell had a DC."""
    given = _fields(choice)
    name = str(given.get("name"))
    spell, _ = spell_named(name, content[SPELLS])
    if spell and not spell.save and _is_later(name, spell, SPELLS, content):
        return given | {"dc": given.get("dc", True)}
    return choice


def from_format_1(data: Json, content: Content) -> Json:
    """The same recipe, saying outright what format 1 took for granted. Raises `InputError` if
    the data is not a valid recipe."""
    header = {name: value for name, value in data.items() if normalize(name) in _HEADER}
    keys = {name: value for name, value in data.items() if name not in header}
    old = record_of(StarfinderRecipe).checked(keys, content)
    new = _with_spell_dcs(old, content)
    rewrites = (_with_top_modifiers, _with_own_weapon_dice, _with_subtype_traits)
    for rewrite in (*rewrites, _without_spell_bonuses, _without_grenade_riders):
        new = rewrite(outline(new, content))
    if new == old:
        return dict(data)
    saved = RULESET.recipe_data(new)
    return header | {name: value for name, value in saved.items() if name not in _HEADER}


def _with_spell_dcs(recipe: StarfinderRecipe, content: Content) -> StarfinderRecipe:
    """Ask for each DC that format 1 printed unasked."""

    def with_dc(choice: SpellChoice) -> SpellChoice:
        spell = content[SPELLS].get(choice.name)
        if spell is None or choice.dc is not None or content.is_homebrew(SPELLS, spell):
            return choice
        return replace(choice, dc=True) if spell.name in _SPELLS_WITH_A_DC else choice

    spells = recipe.spells and tuple(map(with_dc, recipe.spells))
    return replace(recipe, spells=spells, innate_spells=tuple(map(with_dc, recipe.innate_spells)))


def _with_top_modifiers(outlined: Outline) -> StarfinderRecipe:
    """In format 1, every value in `modifiers` that reached the array's third came first."""
    draft, focus = outlined.draft, outlined.focus
    recipe, lowest = draft.recipe, max(draft.row().third, 1)
    typed = sorted(recipe.modifiers, key=lambda score: -recipe.modifiers[score])
    high = [score for score in typed if recipe.modifiers[score] >= lowest]
    others = [score for score in default_order(draft, focus) if score not in typed]
    order = dict.fromkeys((*recipe.top_modifiers, *high, *others))
    top = [score for score in order if score not in lacking(draft)][:3]
    if top == top_modifiers(draft, focus)[: len(top)]:
        return recipe
    return replace(recipe, top_modifiers=tuple(top))


def _with_own_weapon_dice(outlined: Outline) -> StarfinderRecipe:
    """In format 1, Brute left a weapon's dice as they were."""
    draft, recipe = outlined.draft, outlined.draft.recipe
    brute = draft.has("brute")
    if brute is None or "weapon_dice" not in brute.arguments:
        return recipe
    if not any(brute_model(draft, each) for each in outlined.attacks) and not recipe.multiattack:
        return recipe
    picks = list(recipe.abilities)
    if all(pick.name != "brute" for pick in picks):
        picks.append(Pick("brute"))
    own = {"weapon_dice": "own"}
    abilities = [Pick(p.name, {**p.given, **own}) if p.name == "brute" else p for p in picks]
    return replace(recipe, abilities=tuple(abilities))


def _with_subtype_traits(outlined: Outline) -> StarfinderRecipe:
    """In format 1, a template replaced no trait of a subtype: cthonic kept earth's blindsense."""
    draft, recipe = outlined.draft, outlined.draft.recipe
    replaced = {name for template in draft.grafts.templates for name in template.replaces}
    replaced -= {*draft.without, *(draft.grafts.race.replaces if draft.grafts.race else ())}
    kept: dict[str, Pick] = {}
    for pick in (pick for subtype in draft.grafts.subtypes for pick in subtype.abilities):
        if pick.name in replaced and (pick.given or pick.name not in kept):
            kept[pick.name] = pick
    for held in draft.held:
        if held.arguments.get("sense") == "vibration":
            kept.pop(held.name, None)
    return replace(recipe, abilities=(*recipe.abilities, *kept.values()))


def _without_spell_bonuses(outlined: Outline) -> StarfinderRecipe:
    """In format 1, a list of spells printed only its caster level, unless its heading had more."""
    draft, recipe = outlined.draft, outlined.draft.recipe
    choices = (*(recipe.spells or ()), *recipe.innate_spells)
    entries = (spell_named(each.name, draft.content[SPELLS])[0] for each in choices)
    if not any(each and each.attack_kind() for each in entries):
        return recipe

    def with_heading(choice: SpellChoice, style: str) -> SpellChoice:
        heading = choice.heading or magic.usual_heading(draft, style)
        return replace(choice, heading=heading if " (" in heading else f"{heading} (CL {{cl}})")

    spells = recipe.spells and tuple(with_heading(s, magic.casting(draft)) for s in recipe.spells)
    innate = tuple(with_heading(each, "spell-like") for each in recipe.innate_spells)
    return replace(recipe, spells=spells, innate_spells=innate)


def _without_grenade_riders(outlined: Outline) -> StarfinderRecipe:
    """In format 1, a grenade that dealt damage printed nothing else that it did."""
    recipe = outlined.draft.recipe
    grenades = {each.name: each.weapon for each in outlined.attacks if each.explodes}

    def as_printed(attack: AttackChoice) -> AttackChoice:
        grenade = grenades.get(attack.name)
        if grenade is None or attack.effect:
            return attack
        if grenade.dice and grenade.effect:
            return replace(attack, effect=f"explode [{grenade.radius} ft., {{damage}}, DC {{dc}}]")
        return replace(attack, effect=_GRENADES_WITHOUT_A_RADIUS.get(grenade.name, ""))

    return replace(recipe, attacks=recipe.attacks and tuple(map(as_printed, recipe.attacks)))
