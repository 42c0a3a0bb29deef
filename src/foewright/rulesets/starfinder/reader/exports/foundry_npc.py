"""An sfrpg NPC. Foundry stores the totals of its stat block, so it is fitted as a pasted one is."""

import json
import re
from base64 import b64decode
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from copy import deepcopy
from dataclasses import replace
from html import unescape

from foewright.core.content import Content
from foewright.core.errors import InputError
from foewright.core.reading.json_node import Node
from foewright.core.reading.reader import ReadExport
from foewright.core.shapes import Json, load
from foewright.core.words import normalize, printable
from foewright.rulesets.starfinder import RULESET
from foewright.rulesets.starfinder.export.foundry import actor as exported
from foewright.rulesets.starfinder.export.foundry.terms import (
    CONDITIONS,
    MOVEMENT,
    SAVES,
    SKILL_KEYS,
)
from foewright.rulesets.starfinder.reader.exports import foundry_npc_items as items
from foewright.rulesets.starfinder.reader.exports.foundry_actor import Actor
from foewright.rulesets.starfinder.reader.fit import fit_recipe
from foewright.rulesets.starfinder.reader.printed import PrintedBlock, printed_entries
from foewright.rulesets.starfinder.recipe import StarfinderRecipe
from foewright.rulesets.starfinder.tables.terms import SCORES

#: A creature of CR 1/2 has at most so many HP, and one of CR 1 has more.
_MOST_HP_AT_HALF = 13
_UNSET_RP = (10, 0)
_SKILLS = {key: name for name, key in SKILL_KEYS.items()}
_IMMUNITIES = {key: name for name, key in CONDITIONS.items()}
_FLIGHT = {-1: "clumsy", 0: "average", 1: "perfect"}
_MIGRATION_NOTE = re.compile(r"original base:[^;]*;? ?|original special: ?")


def read(document: Node, content: Content) -> ReadExport:
    actor = Actor(document)
    block = _block(actor, content)
    if recipe := _own_recipe(document, block, content):
        return ReadExport(recipe)
    if document["flags.foewright.recipe"]:
        block.guesses.append("It was changed in Foundry, so it is read from its numbers there.")
    fitted = _fitted(block, content)
    unread = tuple(dict.fromkeys((*fitted.unread, *actor.unread)))
    recipe = RULESET.recipe_data(replace(fitted, unread=unread, imported=True))
    return ReadExport(recipe, False, unread, (*actor.guesses, *block.guesses))


def _fitted(block: PrintedBlock, content: Content) -> StarfinderRecipe:
    """If the rules refuse its abilities or spells, it keeps its numbers and has those as text."""
    plain = deepcopy(block)
    try:
        return fit_recipe(block, content)
    except InputError as error:
        texts = [f"Its abilities and spells are kept as text, because {error.problems[0]}"]
    texts += (f"{each.name}: {each.text}" for each in plain.abilities)
    texts += (f"{s.name} ({s.uses})" for each in plain.spell_lists for s in each.spells)
    texts += (phrase for phrases in plain.phrases.values() for phrase in phrases)
    plain.abilities, plain.spell_lists, plain.phrases = [], [], defaultdict(list)
    plain.keep_unread(0, "; ".join(texts))
    block.guesses = plain.guesses
    return fit_recipe(plain, content)


def _own_recipe(document: Node, block: PrintedBlock, content: Content) -> Json | None:
    """The recipe that foewright exported with it, if that still gives this very actor."""
    with suppress(InputError, TypeError, ValueError, RecursionError):
        recipe: Json = dict(json.loads(b64decode(document["flags.foewright.recipe"].raw)))
        choices = {
            k: v for k, v in recipe.items() if k not in ("format", "ruleset", "kept_numbers")
        }
        creature = RULESET.build(load(RULESET.recipe_type, choices, content), content)
        if _block(Actor(Node(exported(creature).data)), content) == block:
            return recipe
    return None


def _block(actor: Actor, content: Content) -> PrintedBlock:
    system = actor.system
    numbers = _numbers(actor)
    actor.known |= {f"abilities.{each}.mod": numbers.get(each, 0) for each in SCORES}
    cr = _cr(actor, numbers.get("hp"))
    for name in ("abilityDC", "baseSpellDC"):
        actor.known[f"attributes.{name}.value"] = system["attributes"][name]["base"].whole()
    actor.known["details.level.value"] = system["details.cr"].number or 0
    joined = defaultdict(list)
    entries = (*_traits(actor), *items.features(actor, content))
    for label, value in entries:
        if value:
            joined[label].append(value)
    block = printed_entries((label, ", ".join(values)) for label, values in joined.items())
    for label, attack in items.attacks(actor):
        block.attacks[label].append(attack)
    block.header = block.header._replace(name=actor.name, cr=cr)
    block.places = defaultdict(int)
    block.numbers |= numbers
    block.skills = list(_skills(actor))
    block.abilities = items.written_abilities(actor, content)
    block.spell_lists = items.spell_lists(actor)
    block.texts["description"] = items.text_of(system["details.biography.value"])
    if notes := items.text_of(system["details.biography.gmNotes"]):
        actor.unread.append(f"GM notes: {notes}")
    return block


def _stored(field: Node) -> int | None:
    """The old `npc` type has a total under another key than `base`."""
    keys = (key for key in ("base", "bonus", "mod", "value") if field[key].number is not None)
    return next((field[key].whole() for key in keys), None)


def _own_bonus(actor: Actor, effect: str, *affected: str) -> int:
    """Only the actor's own modifiers are added. A stat block's totals count its items' already."""
    return actor.stacked(m for m in actor.having(effect, *affected) if not m.item).bonus


def _numbers(actor: Actor) -> dict[str, float]:
    attributes = actor.system["attributes"]
    stored = {each: _stored(actor.system["abilities"][each]) for each in SCORES}
    for ac in ("eac", "kac"):
        if (value := _stored(attributes[ac])) is not None:
            stored[ac] = value + _own_bonus(actor, "ac", ac, "both")
    for name, key in zip(("fort", "ref", "will"), SAVES.values(), strict=True):
        if (value := _stored(attributes[key])) is not None:
            stored[name] = value + _own_bonus(actor, "save", key) + _own_bonus(actor, "saves")
    stored["init"] = attributes["init.value"].whole() + _own_bonus(actor, "initiative")
    stored["perception"] = _skill(actor, "per")
    stored["hp"] = attributes["hp.max"].whole() or None
    resolve = attributes["rp.max"].whole(), attributes["rp.value"].whole()
    stored["rp"] = resolve[0] if resolve[0] and resolve != _UNSET_RP else None
    stored["ability_dc"] = attributes["abilityDC.base"].whole() or None
    return {name: value for name, value in stored.items() if value is not None}


def _cr(actor: Actor, hp: float | None) -> str:
    """Foundry rounds a CR, so that 1/3 is stored as 0 and 1/2 as 1."""
    stored = actor.system["details.cr"]
    if stored.number is None:
        return stored.text if stored.text in ("1/3", "1/2") else ""
    if stored.number == 1 and hp is not None and hp <= _MOST_HP_AT_HALF:
        actor.guesses.append("Foundry rounds CR 1/2 to 1, and its HP are those of CR 1/2.")
        return "1/2"
    if stored.number < 1:
        return "1/2" if stored.number > 0.4 else "1/3"
    return str(stored.whole())


def _skill(actor: Actor, key: str) -> int:
    skill = actor.system["skills"][key]
    return skill["ranks"].whole(skill["mod"].whole()) + _own_bonus(actor, "skill", key)


def _skills(actor: Actor) -> Iterator[tuple[str, int, str]]:
    for key, skill in actor.system["skills"].pairs():
        trade = skill["subname"].text
        name = _SKILLS.get(key) or (f"Profession ({trade})" if trade else "Profession")
        if key != "per" and (skill["enabled"] or skill["ranks"].whole()):
            yield name, _skill(actor, key), ""


def _listed(trait: Node) -> list[str]:
    custom = re.split(r"[;,] ?", trait["custom"].text)
    return [each for each in (*(each.text for each in trait["value"]), *custom) if each]


def _traits(actor: Actor) -> Iterator[tuple[str, str]]:
    """Each as a stat block's label and what follows it."""
    details, traits = actor.system["details"], actor.system["traits"]
    type_, _, in_brackets = details["type"].text.lower().partition("(")
    subtypes = details["subtype"].text.lower() or in_brackets.rstrip(") ")
    kind = f"{details['alignment'].text} {traits['size'].text.title()} {type_.strip()}".strip()
    kind += f" ({subtypes})" if subtypes else ""
    yield "head", f"{details['raceAndGrafts'].text} {kind}".strip()
    yield "senses", traits["senses"].text.replace(";", ",")
    yield "aura", details["aura"].text
    for amount, bypass in sorted(actor.damage_reductions(), reverse=True)[:1]:
        yield "dr", f"{amount}/{bypass or '—'}"
    yield "sr", str(traits["sr"].whole() or "")
    for energy, amount in actor.resistances().items():
        yield "resistances", f"{energy} {amount}"
    immunities = [*_listed(traits["di"]), *(_IMMUNITIES.get(n, n) for n in _listed(traits["ci"]))]
    for name in dict.fromkeys(each.lower() for each in immunities):
        yield "immunities", name
    for name in _listed(traits["dv"]):
        is_type = normalize(name) in (each.text for each in traits["dv.value"])
        yield "weaknesses", f"vulnerable to {name}" if is_type else name.lower()
    yield "speed", _speeds(actor.system["attributes.speed"])
    for name in ("space", "reach"):
        if (feet := actor.system["attributes"][name]).number != 0:
            yield name, feet.text
    languages = (each[:1].upper() + each[1:] for each in _listed(traits["languages"]))
    yield "languages", ", ".join(languages)
    for name in ("environment", "organization"):
        yield name, printable(unescape(details[name].text))


def _speeds(stored: Node) -> str:
    speeds = []
    special = _MIGRATION_NOTE.sub("", stored["special"].text)
    nature = "Su" if re.search(r"\bSu\b", special) else "Ex"
    for mode, key in MOVEMENT.items():
        if feet := stored[key]["base"].whole():
            grade = _FLIGHT.get(stored[key]["baseManeuverability"].whole(), "average")
            speed = f"{'' if mode == 'speed' else mode} {feet} ft.".strip()
            speeds.append(f"{speed} ({nature}, {grade})" if mode == "fly" else speed)
    for phrase in re.split(r"[;,] (?![^()]{0,60}\))", special or stored["value"].text):
        mode = phrase.partition(" ")[0].lower()
        is_stored = (mode.isdigit() and speeds) or stored[MOVEMENT.get(mode, "-")]["base"].whole()
        if mode.isalnum() and mode not in ("su", "ex") and not is_stored:
            speeds.append(phrase)
    return ", ".join(speeds)
