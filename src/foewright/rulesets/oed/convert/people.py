"""A profile with a class, as an NPC."""

import re

from foewright.core.content import Content
from foewright.core.conversion.dialect import GameDialect
from foewright.core.conversion.drafting import between
from foewright.core.conversion.people import Carried, CharacterDrafter
from foewright.core.conversion.profile import Profile
from foewright.core.reading.brackets import name_and_detail, split_items
from foewright.core.shapes import Json
from foewright.rulesets.oed.catalogues import ARMOR, FEATS, MAGIC_ITEMS, SPELLS, WEAPONS
from foewright.rulesets.oed.creature.equipment import may_use
from foewright.rulesets.oed.tables import LEVELS_PER_FEAT, RACES, spells_per_day, usual_spells

#: The game has no priests, so those are monsters.
CLASS_OF = dict.fromkeys(("fighter", "paladin", "ranger"), "fighter")
CLASS_OF |= {"thief": "thief", "bard": "thief", "wizard": "wizard"}
_ARMOR = {"light": "leather", "medium": "chain", "heavy": "plate"}
_COUNTED = re.compile(r"([0-9]{1,3}) (charge|dose)s?")
_MOST_ITEMS = 30


def npc_draft(
    profile: Profile, dialect: GameDialect, content: Content
) -> tuple[CharacterDrafter, Json]:
    """The recipe's keys for its class, gear and abilities."""
    draft = CharacterDrafter(profile, dialect, content, content[WEAPONS])
    class_name, level = CLASS_OF[profile.class_ or ""], draft.level
    race = RACES.get(profile.race)
    if not race or race.name == "elf" or race.restriction(class_name, level, False):
        race = RACES["human"]  # an elf would need a second class
        draft.keep_parts("race")
    if profile.size != ("small" if race.small else "medium"):
        draft.keep_parts("size")
    if profile.class_ != class_name:
        draft.keep_parts("class_")
    draft.became(profile.class_ or "", f"a level {level} {class_name}")
    scores = {"str": 10 if class_name == "wizard" else draft.strength}
    scores |= {"dex": draft.fitness, "con": draft.fitness}
    scores["int"] = between(3, profile.intelligence or (14 if class_name == "wizard" else 10), 18)
    data: Json = {"race": race.name, "class": class_name, "level": level, "scores": scores}
    data |= {key: [] for key in ("weapons", "attacks", "magic_items", "feats")}
    _add_armor(draft, data)
    slots = spells_per_day(level if class_name == "wizard" else 0)
    spells = draft.memorized(content[SPELLS], lambda each: each.level, slots, usual_spells(level))
    data |= {"memorized": spells, "spellbook": spells}
    _add_traits(draft, data)
    for attack in draft.attacks:
        weapon, plus = content[WEAPONS].get(attack.name), draft.take_weapon(attack.name)
        if weapon and may_use(weapon, race, [class_name]):
            data["weapons"].append(weapon.name)
            data["magic_items"] += [{"name": weapon.name, "plus": plus}] if plus else []
        elif attack.range:
            draft.add_attacks([attack])
        else:
            data["attacks"].append({"name": attack.name, "damage": str(draft.attack_dice(attack))})
    _add_pack(draft, data)
    return draft, data


def _add_armor(draft: CharacterDrafter, data: Json) -> None:
    """What its class may not wear stays in its pack."""

    def suit_for(item: Carried) -> str | None:
        suit = draft.content[ARMOR].get(_ARMOR.get(item.armor_weight or "", item.name))
        return suit.name if suit and data["class"] in suit.users else None

    if armor := draft.take(suit_for):
        data["armor"] = suit_for(armor)
        draft.became(armor.text, f"{data['armor']} armor")
        data["magic_items"] += [{"name": "armor", "plus": armor.plus}] if armor.plus else []
    if data["class"] == "fighter" and (shield := draft.take(lambda each: each.name == "shield")):
        data["shield"] = True
        data["magic_items"] += [{"name": "shield", "plus": shield.plus}] if shield.plus else []
    data["helmet"] = bool(draft.take(lambda each: each.name in ("helm", "helmet")))


def _add_traits(draft: CharacterDrafter, data: Json) -> None:
    earned = data["level"] // LEVELS_PER_FEAT if data["class"] == "fighter" else 0
    for trait in draft.profile.traits:
        feat = draft.content[FEATS].get(trait.name)
        is_free = len(data["feats"]) < earned and feat and feat.name not in data["feats"]
        if feat and is_free and not feat.parameters:
            data["feats"].append(feat.name)
            draft.became(trait.name, "the feat")
        elif not draft.play(trait):
            draft.keep_text(trait)
            draft.became(trait.name, "")


def _add_pack(draft: CharacterDrafter, data: Json) -> None:
    """A listed magic item works, as in `wand (Fireball, 14 charges)`. The rest is carried."""
    data["gear"] = []
    for item in draft.pack[:_MOST_ITEMS]:
        name, detail = name_and_detail(item.name)
        if name not in draft.content[MAGIC_ITEMS]:
            data["gear"].append(item.text)
            continue
        powers = [each for each in split_items(detail) if each in draft.content[SPELLS]]
        numbers = {f"{noun}s": int(number) for number, noun in _COUNTED.findall(detail)}
        data["magic_items"].append({"name": name, "plus": item.plus, "powers": powers} | numbers)
    draft.keep("gear", "; ".join(each.text for each in draft.pack[_MOST_ITEMS:]))
