"""An sfrpg NPC's items, as the attacks, abilities, spells and gear of a stat block."""

import re
from collections.abc import Iterator
from html import unescape

from foewright.core.content import Content
from foewright.core.reading.json_node import Node
from foewright.core.unconfirmed import MARK
from foewright.core.words import one_line, printable
from foewright.rulesets.starfinder.catalogues.abilities import ABILITIES
from foewright.rulesets.starfinder.catalogues.classes import CLASS_OPTIONS, CLASSES, SPECIALTIES
from foewright.rulesets.starfinder.catalogues.equipment import WEAPONS
from foewright.rulesets.starfinder.reader.attacks import PrintedAttack, find_damage
from foewright.rulesets.starfinder.reader.exports.characters import plain_name
from foewright.rulesets.starfinder.reader.exports.foundry_actor import (
    Actor,
    OwnedItem,
    damage_parts,
    damage_types,
)
from foewright.rulesets.starfinder.reader.paragraphs import PrintedAbility
from foewright.rulesets.starfinder.reader.spells import PrintedSpell, SpellList
from foewright.rulesets.starfinder.tables.terms import damage_letters

_MULTIATTACK = re.compile(r"\[multi ?(?:atk|attack)\] ?", re.IGNORECASE)
_TIMES = re.compile(r"^([1-9][0-9]?) (?=[A-Za-z])| [×x]([1-9][0-9]?)$")
_NATURE = re.compile(r" ?\((Ex|Su|Sp)(?: or (?:Ex|Su))?\)", re.IGNORECASE)
_PLUS = re.compile(r" ?\((plus [^()]{1,200})\)", re.IGNORECASE)
_DETAIL = re.compile(r"[(\[]([^()\[\]]{0,200}[0-9][^()\[\]]{0,200})[)\]]")
_LINK = re.compile(r"@\w{1,20}\[[^\[\]]{0,300}\](?:\{([^{}]{0,200})\})?")
_ROLL = re.compile(r"\[\[(?:/\w{1,10} )?([^\[\]]{0,100})\]\](?:\{([^{}]{0,200})\})?")
_PLAIN_DICE = re.compile(r"[1-9][0-9]?(?:d[1-9][0-9]?)?")
_BREAK = re.compile(r"</p>|<br ?/?>|</li>|</h[1-6]>", re.IGNORECASE)
#: Foundry shows such a section to the GM alone.
_SECRET = re.compile(r'<section[^<>]{0,200}class="secret"[^<>]*>(.*?)(?:</section>|\Z)', re.DOTALL)
_TAG = re.compile(r"<[^<>]*>")
_USES = re.compile(r"([0-9]{1,2}) ?/ ?(day|week|month|year|hour)|at will|constant", re.IGNORECASE)
_DC = re.compile(r"\bDC ([0-9]{1,2})\b")
_SPELL_LEVEL = re.compile(r"\b([1-6])(?:st|nd|rd|th)[ -]level", re.IGNORECASE)
_LINES = ("senses", "aura", "defensive", "weaknesses", "offensive")
_GEAR = (
    *("equipment", "shield", "goods", "consumable", "technological", "hybrid", "magic"),
    *("upgrade", "fusion", "ammunition", "weaponAccessory"),
)


def text_of(html: Node) -> str:
    """A description as plain paragraphs, with its links as their words and its secrets marked."""
    text = _LINK.sub(r"\1", html.raw if isinstance(html.raw, str) else "")
    text = _ROLL.sub(lambda roll: roll[2] or roll[1], text)
    paragraphs = []
    for place, part in enumerate(_SECRET.split(text)):
        lines = printable(unescape(_TAG.sub("", _BREAK.sub("\n", part)))).splitlines()
        found = [line for line in map(one_line, lines) if line not in ("", "Description")]
        paragraphs += [f"{MARK} {each}" for each in found] if place % 2 else found
    return "\n".join(paragraphs)


def _is_loot(item: OwnedItem) -> bool:
    """A weapon as it comes from the compendium, which the NPC carries beside its real attacks."""
    return not item.system["attackBonus"].whole() and bool(item.system["ability"])


def attacks(actor: Actor) -> Iterator[tuple[str, PrintedAttack]]:
    for item in actor.of_kind("weapon"):
        if _is_loot(item):
            continue
        kind = item.system["actionType"].text
        is_melee = kind == "mwak" or (kind != "rwak" and "M" in item.system["weaponType"].text)
        label = "melee" if is_melee else "ranged"
        yield "multiattack" if _MULTIATTACK.search(item.name) else label, _attack(actor, item)
        if item.system["ability"]:
            actor.guesses.append(f"{item.name} keeps its stored bonus; Foundry adds an ability's.")


def _attack(actor: Actor, item: OwnedItem) -> PrintedAttack:
    system, name = item.system, _MULTIATTACK.sub("", item.name)
    # Further damage that the name mentions, as in `Bite (plus 1d8 A)`, may be in its formulas too.
    formulas = [each["formula"].text for each in damage_parts(item)]
    is_rolled = sum(each.count("d") for each in formulas if "@" not in each) > 1
    riders = [
        each if find_damage(each) else each.lower()
        for each in _PLUS.findall(name)
        if not (is_rolled and find_damage(each))
    ]
    times = _TIMES.search(name)
    name = _model_first(plain_name(_TIMES.sub("", name))) or "attack"
    dealt = []
    for part in damage_parts(item):
        has_dice = part["formula"].text.strip("-—")
        if has_dice and (dice := actor.dice(part["formula"], item.name, item)):
            dealt.append(f"{dice} {damage_letters(tuple(damage_types(part)))}".strip())
    if (notes := system["damageNotes"].text).startswith("plus "):
        riders.append(notes)
    effect = " ".join([" plus ".join(dealt), *riders]).strip()
    if item.has("explode"):
        dc = actor.dice(system["save.dc"], item.name, item)
        has_radius = system["area.value"].whole()
        parts = (has_radius and f"{has_radius} ft.", effect, dc and f"DC {dc}")
        effect = f"explode [{', '.join(str(each) for each in parts if each)}]"
    elif critical := _critical(item):
        effect += f"; critical {critical}"
    bonus = None if system["attackBonus"].number is None else system["attackBonus"].whole()
    count = int(times[1] or times[2]) if times else 1
    return PrintedAttack(name, count, bonus, effect, find_damage(effect))


def _critical(item: OwnedItem) -> str:
    """Its dice may be an inline roll, or be kept apart from the name of the effect."""
    words = _ROLL.sub(r"\1", item.system["critical.effect"].text).lower().replace("dc ", "DC ")
    formulas = (each["formula"].text for each in item.system["critical.parts"])
    dice = next(filter(_PLAIN_DICE.fullmatch, formulas), "")
    return f"{words} {dice}".strip() if words.isalpha() else words


def _model_first(name: str) -> str:
    """`laser pistol, azimuth` is `azimuth laser pistol`."""
    family, _, model = name.partition(", ")
    words = f"{model.replace(',', '')} {family}".split()
    return " ".join(word if word.isupper() else word.lower() for word in words)


def _line_of(item: OwnedItem, content: Content) -> str | None:
    """The line of a stat block for an ability that the rules here know, or else None."""
    name = re.sub(r" [0-9].*", "", plain_name(item.name))
    entry = content[ABILITIES].get(name) or content[CLASS_OPTIONS].get(name)
    if entry:
        return entry.line if entry.line in _LINES else "other"
    return "other" if name in content[SPECIALTIES] else None


def features(actor: Actor, content: Content) -> Iterator[tuple[str, str]]:
    for item in actor.of_kind("feat"):
        line = _line_of(item, content)
        if item.system["details.category"].text == "feat" and "(Combat)" in item.name:
            line = "feats"
        if line or not item.system["description.value"]:
            details = ", ".join(_DETAIL.findall(item.name))
            # `regeneration 5 - acid` has its detail after a dash.
            name, _, after = plain_name(item.name).partition(" - ")
            details = details or after
            if not details and (specialty := content[SPECIALTIES].get(name)):
                heading = content[CLASSES][specialty.class_].specialty_shows
                name, details = (heading, name) if heading else (name, "")
            yield line or "other", f"{name} ({details})" if details else name
    for item in actor.items:
        is_carried = item.kind == "weapon" and (_is_loot(item) or item.name in content[WEAPONS])
        if item.kind in _GEAR or is_carried:
            count, name = item.system["quantity"].whole(1), _model_first(item.name)
            yield "gear", f"{name} ({count})" if count > 1 else name
        elif item.kind == "augmentation":
            yield "augmentations", _model_first(item.name)
        elif item.kind not in ("weapon", "feat", "spell", "container"):
            actor.unread.append(f"The {item.kind or 'item'} {item.name}")


def written_abilities(actor: Actor, content: Content) -> list[PrintedAbility]:
    """Its own abilities, whose text says what they do."""
    found = {}
    for item in actor.of_kind("feat"):
        text = text_of(item.system["description.value"])
        if text and not _line_of(item, content) and "(Combat)" not in item.name:
            stated = _NATURE.search(item.name)
            nature = stated[1] if stated else item.system["details.specialAbilityType"].text
            name = plain_name(item.name).title().replace("'S", "'s") or item.name
            found[name] = PrintedAbility(0, name, nature.title(), text)
    return list(found.values())


def spell_lists(actor: Actor) -> list[SpellList]:
    known, innate = [], []
    for item in actor.of_kind("spell"):
        system, name = item.system, plain_name(item.name.replace("*", "")) or item.name
        stated_dc, stated_level = _DC.search(item.name), _SPELL_LEVEL.search(item.name)
        dc = int(stated_dc[1]) if stated_dc else system["save.dc"].whole() or None
        level = int(stated_level[1]) if stated_level else min(max(system["level"].whole(), 0), 9)
        mode, stated = system["preparation.mode"].text, _USES.search(item.name)
        slots = actor.system[f"spells.spell{level}.max"].whole()
        if stated:
            uses = stated[0].lower().replace(" /", "/").replace("/ ", "/")
        elif mode == "innate":
            daily = system["uses.max"].whole()
            uses = f"{daily}/{system['uses.per'].text or 'day'}" if daily else "at will"
        else:
            uses = "at will" if mode == "always" or not slots else f"{slots}/day"
        if stated or mode == "innate":
            innate.append(
                PrintedSpell(name, None, uses, stated_level[0].lower() if stated_level else "", dc)
            )
        else:
            known.append(PrintedSpell(name, level, uses, "", dc))
    level = actor.system["details.cl"].whole() or actor.system["details.cl.value"].whole()
    detail = f"CL {level}" if level else ""
    known.sort(key=lambda each: -(each.level or 0))
    lists = (("Spell-Like Abilities", innate), ("Spells Known", known))
    return [SpellList(title, detail, tuple(spells)) for title, spells in lists if spells]
