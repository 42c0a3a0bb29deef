"""A profile with a class, as a character."""

from foewright.core.conversion.people import Carried, CharacterDrafter
from foewright.core.conversion.profile import ProfileAttack
from foewright.core.shapes import Json
from foewright.rulesets.adnd2e.catalogues import FORMS, SPELLS, WEAPONS
from foewright.rulesets.adnd2e.tables.casting import USUAL_SPELLS, spell_slots
from foewright.rulesets.adnd2e.tables.classes import ARMOR, CLASSES
from foewright.rulesets.adnd2e.tables.terms import DamageType

_ARMOR = {"light": "leather", "medium": "chain mail", "heavy": "plate mail"}
_MOST_WEAPONS = 10


def character_data(draft: CharacterDrafter) -> tuple[Json, list[ProfileAttack]]:
    """The recipe's keys for its class and gear, and the attacks that are no weapon of its class."""
    name = str(draft.profile.class_).replace("wizard", "mage")
    usual, level = CLASSES[name], draft.level
    draft.became(draft.profile.class_ or "", f"a level {level} {name}")
    data: Json = {"class": name, "hit_dice": level, "armor": _armor(draft, name), "weapons": []}
    data["shield"] = bool(usual.shield and draft.take(lambda each: each.name == "shield"))
    data["helm"] = bool(draft.take(lambda each: each.name in ("helm", "helmet"))) or None
    data["strength"] = None if name == "mage" else draft.strength
    data |= {"dexterity": draft.fitness, "constitution": draft.fitness}
    others = []
    for attack in draft.attacks:
        if _may_use(draft, name, attack.name) and len(data["weapons"]) < _MOST_WEAPONS:
            data["weapons"].append({"name": attack.name, "plus": draft.take_weapon(attack.name)})
        else:
            others.append(attack)
    if name == "fighter" and data["weapons"]:
        data["specialty"] = data["weapons"][0]["name"]
    slots = spell_slots(usual.slots, level) if usual.slots else []
    spells = [each for row in USUAL_SPELLS[usual.spells] for each in row]
    data["spells"] = draft.memorized(
        draft.content[SPELLS],
        lambda each: each.wizard if usual.spells == "wizard" else each.priest,
        slots,
        spells,
    )
    draft.keep("gear", "; ".join(each.text for each in draft.pack))
    draft.keep_parts("race")
    draft.keep_round("the attacks of its class")
    return data, others


def _armor(draft: CharacterDrafter, class_name: str) -> str:
    """The suit of that name, or else of that weight. One that its class may not wear is carried."""

    def suit_for(item: Carried) -> str | None:
        names = (item.name.removesuffix(" armor"), _ARMOR.get(item.armor_weight or ""))
        best = ARMOR["none"] if class_name == "bard" else CLASSES[class_name].best_armor
        return next((each for each in names if each in ARMOR and ARMOR[each] >= best), None)

    item = draft.take(suit_for)
    suit = (item and suit_for(item)) or "none"
    if item:
        draft.became(item.text, suit)
    return suit


def _may_use(draft: CharacterDrafter, class_name: str, name: str) -> bool:
    weapon, allowed = draft.content[WEAPONS].get(name), CLASSES[class_name].only_weapons
    if not weapon or (allowed and weapon.name not in allowed):
        return False
    is_blunt = draft.content[FORMS][weapon.form].type is DamageType.BLUDGEONING
    return is_blunt or class_name != "cleric"
