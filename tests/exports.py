"""Small exports of other programs, written by hand in their formats."""


def modifier(effect, amount, affects="", kind="untyped", **more):
    return {
        "name": f"{effect} bonus",
        "effectType": effect,
        "modifier": str(amount),
        "valueAffected": affects,
        "type": kind,
        "modifierType": "constant",
        "enabled": True,
    } | more


def item(kind, name, **system):
    return {"_id": name, "type": kind, "name": name, "system": system}


def weapon(name, formula, action="rwak", kind="longA", types=("fire",), **system):
    part = {"formula": formula, "types": dict.fromkeys(types, True)}
    return item(
        "weapon", name, actionType=action, weaponType=kind, damage={"parts": [part]}, **system
    )


def soldier(*more, levels=5):
    """At level 5: Str 14, Dex 16 + 2 + 1 + 1 = 20, Con 12 + 2 = 14, Wis 8."""
    scores = {"str": 14, "dex": 16, "con": 12, "int": 10, "wis": 8, "cha": 10}
    training = {"weapon": {"larms": True, "bmelee": True}, "armor": {"hvy": True}}
    specialization = modifier(
        "weapon-damage", "@details.level.value", "longA", "weapon-specialization"
    )
    items = [
        item("class", "Soldier", levels=levels, bab="full", fort="fast", ref="slow", will="fast",
             hp={"value": 7}, sp={"value": 7}, kas="dex", proficiencies=training),
        item("race", "Tester", hp={"value": 4}, abilityMods={"parts": [[2, "dex"]]}),
        item("theme", "Drifter", abilityMod={"ability": "dex", "mod": 1}),
        item("asi", "Level 5", abilities={"dex": True, "con": True}),
        item("equipment", "Plate", equipped=True,
             armor={"type": "heavy", "eac": 7, "kac": 9, "dex": 3}),
        item("feat", "Weapon Specialization", modifiers=[specialization]),
        weapon("Torch rifle", "1d8", equipped=True, range={"value": 80}),
        *more,
    ]  # fmt: skip
    system = {
        "abilities": {name: {"base": score} for name, score in scores.items()},
        "attributes": {"hp": {"max": 10}, "sp": {"max": 10}},
    }
    return {"name": "Vash", "type": "character", "system": system, "items": items}


def npc(*items, cr=3, hp=41):
    bases = {"eac": 15, "kac": 17, "fort": 6, "reflex": 4, "will": 1}
    attributes = {name: {"base": value} for name, value in bases.items()}
    attributes |= {"hp": {"max": hp}, "init": {"value": 2}, "rp": {"max": 10, "value": 0}}
    system = {
        "abilities": {name: {"base": 1} for name in ("str", "dex", "con", "int", "wis", "cha")},
        "attributes": attributes,
        "details": {"cr": cr, "type": "Animal", "alignment": "N"},
        "traits": {"size": "large", "di": {"value": ["cold"]}},
        "skills": {"per": {"ranks": 9}, "ste": {"ranks": 12, "enabled": True}},
        "modifiers": [modifier("damage-reduction", 5, "custom", customValue="good || silver")],
    }
    bite = weapon("Bite (plus Grab)", "1d6 +7", "mwak", "basicM", ["piercing"], attackBonus=12)
    return {"name": "Duct Hound", "type": "npc2", "system": system, "items": [bite, *items]}


HEPHAISTOS = {
    "type": "character",
    "version": {"major": 1, "minor": 8},
    "name": "Oru",
    "classes": [
        {
            "name": "Mystic",
            "levels": 4,
            "keyAbility": "Wisdom",
            "spellsPerDay": [-1, 4, 3, 0, 0, 0, 0],
            "spells": [{"name": "Mind Thrust", "level": [{"class": "Mystic", "level": 2}]}],
        }
    ],
    "abilityScores": {"wisdom": {"total": 19}},
    "vitals": {"health": {"max": 28}, "stamina": {"max": 24}, "resolve": {"max": 6}},
    "armorClass": {"eac": {"total": 16}, "kac": {"total": 17}},
    "saves": {"fortitude": {"total": 1}, "reflex": {"total": 3}, "will": {"total": 8}},
    "initiative": {"total": 2},
    "inventory": [
        {
            "type": "Weapon",
            "name": "Spark pistol",
            "weaponType": "Small Arm",
            "toHit": 5,
            "range": 50,
            "damage": {"dice": {"count": 1, "sides": 6}, "damage": ["E"]},
            "damageBonus": 2,
        },
        {"type": "Item", "name": "Serum of Healing, Mk 1", "quantity": 2},
    ],
}
