"""Builds an NPC's numbers from its recipe."""

from collections.abc import Collection, Mapping, Sequence
from operator import attrgetter

from foewright.core import limits
from foewright.core.content import Content
from foewright.core.errors import InputError
from foewright.core.explained import Ledger, Step, at_most
from foewright.core.words import quoted, unknown
from foewright.rulesets.oed import RULESET
from foewright.rulesets.oed.build.attacks import as_attack, attack_weapons, strikes_of
from foewright.rulesets.oed.build.findings import review
from foewright.rulesets.oed.build.hit_points import hit_point_steps
from foewright.rulesets.oed.build.ledger import NpcLedger, RosterLedger
from foewright.rulesets.oed.build.monsters import build_monster
from foewright.rulesets.oed.catalogues import FEATS, SPELLS, WEAPONS, Feat, Spell
from foewright.rulesets.oed.creature import NpcOutline, OedCreature
from foewright.rulesets.oed.creature.equipment import (
    Inventory,
    in_stone,
    inventory_of,
    needs_both_hands,
)
from foewright.rulesets.oed.creature.monster import OedMonster
from foewright.rulesets.oed.recipe import MONSTER_KEYS, OedRecipe
from foewright.rulesets.oed.tables import (
    ABILITIES,
    AVERAGE_SCORE,
    CLASSES,
    FOLK_XP,
    RACES,
    SAVES,
    STONE,
    UNARMORED,
    CharacterRace,
    backstab_multiplier,
    modifier,
)

_UNARMORED = Step("Unarmored", UNARMORED, "Armor")
_SHIELD = Step("Shield", -1, "Armor")
#: House ruling: the rules do not list the weapons that take both hands.
_IDLE_SHIELD = Step("Shield, with no hand free", -1, "Armor", applied=False, house_ruling=True)
_BASE_MOVE = Step("Base move", 12, "Races")
#: Encumbrance rows: the heaviest load in thirds of Strength, that in words, and the change to move.
_LOADS = ((1, "a third of", 0), (2, "two thirds of", -3), (3, "all of", -6), (6, "twice", -9))
_WEAPON_TYPES = ("axe", "club", "missile")
_OF_FEATS = ("str", "hp", "save_death", "save_mental")
_ROSTER_LEDGER = RosterLedger()
_MONSTER_VALUES = attrgetter(*MONSTER_KEYS)
_NO_MONSTER = _MONSTER_VALUES(OedRecipe)

Steps = tuple[Step, ...]
Levels = tuple[tuple[str, int], ...]


def build(recipe: OedRecipe, content: Content) -> OedCreature | OedMonster:
    if recipe.hit_dice:
        return build_monster(recipe, recipe.hit_dice, content)
    return build_npc(recipe, content)


def build_npc(recipe: OedRecipe, content: Content) -> OedCreature:
    _check_keys(recipe)
    _check_classes(recipe)
    ledger, race = NpcLedger(recipe.adjust, recipe.set_), RACES[recipe.race]
    outline, gains = _outline(recipe, ledger, content)
    level, levels, kit = outline.level, outline.levels, outline.kit
    strength, _, wisdom, dexterity, *_ = outline.scores
    protection = (gains.get("save", ()), gains.get("save_death", ()), gains.get("save_mental", ()))
    ledger.shared(_saves_and_morale, level, race.name, modifier(wisdom), *protection)
    if "thief" in levels:
        ledger.shared(_thief_skills, levels["thief"], modifier(dexterity))

    memorized = _spells(recipe.memorized, content)
    findings, budgets = review(recipe, levels, kit, strength, outline.hp, memorized)
    return OedCreature(
        ruleset=RULESET,
        recipe=recipe,
        rating=str(level),
        rank=level,
        stats=ledger.close(),
        facts=_facts(recipe, levels),
        attacks=tuple(map(as_attack, outline.strikes)),
        findings=findings,
        budgets=budgets,
        race=race,
        levels=levels,
        kit=kit,
        strikes=outline.strikes,
        feats=outline.feats,
        spellbook=_spells(dict.fromkeys(recipe.spellbook), content),
        memorized=memorized,
        content=content,
    )


def outline_of_new(recipe: OedRecipe, content: Content) -> NpcOutline:
    """Only what a roster prints, for an NPC just rolled, which has no overrides or mistakes."""
    return _outline(recipe, _ROSTER_LEDGER, content, most_weapons=1)[0]


def _outline(
    recipe: OedRecipe, ledger: NpcLedger, content: Content, most_weapons: int | None = None
) -> tuple[NpcOutline, dict[str, Steps]]:
    """The first part of a build, and the steps that feats and items add to the rest."""
    race, level = RACES[recipe.race], ledger.shared(_level, recipe.level)
    if not 0 <= level <= limits.LEVEL:
        how = "set" if "level" in recipe.set_ else "adjust"
        raise InputError.at((how, "level"), f"a level is from 0 to {limits.LEVEL}")
    levels = recipe.levels(level)
    classes = tuple(levels.items())
    ledger.shared(_experience, classes, recipe.xp, recipe.second_xp)
    kit = inventory_of(recipe, level, content)
    feats = [content[FEATS][pick.name] for pick in recipe.feats]
    gains = _feat_and_item_steps(feats, kit, levels.get("fighter", level))
    given, points = recipe.scores, recipe.points
    scores = [
        ledger.shared(_score, each, given.get(each), points.count(each), gains.get(each, ()))
        for each in ABILITIES
    ]
    strength, _, _, dexterity, constitution, _ = map(modifier, scores)

    dice = hit_point_steps(recipe, levels, constitution)
    hp = ledger.whole("hp", "Hit points", *dice, *gains.get("hp", ()))
    worn = (kit.armor.name, kit.armor.ac, kit.armor_plus)
    ac = ledger.shared(_armor, *worn, _shield_steps(kit, race), dexterity, gains.get("ac", ()))
    move = ledger.shared(_move, kit.load, scores[0])
    attack = ledger.shared(_attack, classes)
    chosen = _specialties(recipe, feats, kit, content) if feats else []
    weapons = attack_weapons(recipe, kit, content)[:most_weapons]
    strikes = strikes_of(ledger, weapons, race, attack, strength, dexterity, chosen, content)
    named = tuple([(f"{f.name} ({weapon})" if weapon else f.name, f) for f, weapon in chosen])
    return NpcOutline(
        level, levels, kit, named, tuple(scores), hp, ac, move, attack, strikes
    ), gains


def _check_keys(recipe: OedRecipe) -> None:
    if _MONSTER_VALUES(recipe) != _NO_MONSTER:
        key = next(key for key in MONSTER_KEYS if getattr(recipe, key) != getattr(OedRecipe, key))
        raise InputError.at(key, f"only a monster has the key {quoted(key)}; {MONSTER_KEYS[key]}")
    for place, attack in enumerate(recipe.attacks):
        if attack.damage is None or attack.count != 1:
            cause = "an NPC's attack needs its 'damage', and only a monster's has a 'count'"
            raise InputError.at(("attacks", place), cause)


def _check_classes(recipe: OedRecipe) -> None:
    if not recipe.second_class or not recipe.level:
        return
    if recipe.second_class == (recipe.class_ or "fighter"):
        raise InputError.at("second_class", f"it is a {recipe.second_class} already")
    if recipe.second_level > recipe.level:
        cause = f"this is above its level of {recipe.level}; give the higher class as 'class'"
        raise InputError.at("second_level", cause)


def _feat_and_item_steps(
    feats: Sequence[Feat], kit: Inventory, fighter_level: int
) -> dict[str, Steps]:
    """The steps that feats and magic items add, by statistic key."""
    gains: dict[str, Steps] = {}
    for feat in feats:
        hp = feat.hp_a_level * fighter_level
        if any(amounts := (feat.strength, hp, feat.save_death, feat.save_mental)):
            _add(gains, _OF_FEATS, amounts, feat.name, "Feats", False)
    for item in kit.magic:
        if (entry := item.entry) and item.plus:
            protection = (-entry.ac * item.plus, entry.saves * item.plus)
            label = item.name.capitalize()
            _add(gains, ("ac", "save"), protection, label, "Magic items", entry.house_ruling)
    return gains


def _add(
    gains: dict[str, Steps],
    stats: Sequence[str],
    amounts: Sequence[int],
    label: str,
    rule: str,
    is_a_ruling: bool,
) -> None:
    for stat, amount in zip(stats, amounts, strict=True):
        if amount:
            gains[stat] = (*gains.get(stat, ()), Step(label, amount, rule, True, is_a_ruling))


def _level(ledger: Ledger, level: int) -> int:
    return ledger.whole("level", "Level", Step("Level", level))


def _experience(ledger: Ledger, classes: Levels, xp: int | None, second_xp: int | None) -> None:
    least = [
        Step(f"Least for {name} {level}", CLASSES[name].xp_for(level), "Classes")
        for name, level in classes
    ] or [Step("Level 0", FOLK_XP, "Normal folk")]
    ledger.whole("xp", "XP", least[0] if xp is None else Step("Earned", xp))
    if len(least) > 1:
        earned = least[1] if second_xp is None else Step("Earned", second_xp)
        ledger.whole("second_xp", "XP in the second class", earned)


def _score(ledger: Ledger, ability: str, score: int | None, points: int, feats: Steps) -> int:
    rule = "Ability scores"
    if score is None:
        steps = [Step("Not given, so average", AVERAGE_SCORE, rule, house_ruling=True)]
    elif points:
        steps = [Step("Rolled", score - points, rule), Step("Level points", points, rule)]
    else:
        steps = [Step("Score", score, rule)]
    return ledger.whole(ability, ability.title(), *steps, *feats)


def _armor(
    ledger: Ledger, suit: str, suit_ac: int, plus: int, shield: Steps, dexterity: int, items: Steps
) -> int:
    steps = [_UNARMORED]
    if suit_ac != UNARMORED:
        steps.append(Step(suit.capitalize(), suit_ac - UNARMORED, "Armor"))
    if plus:
        steps.append(Step("Magic armor", -plus, "Magic items"))
    steps += shield
    if dexterity:
        steps.append(Step("Dexterity", -dexterity, "Ability scores"))
    return ledger.whole("ac", "Armor class", *steps, *items)


def _shield_steps(kit: Inventory, race: CharacterRace) -> Steps:
    if not kit.shield:
        return ()
    free = not (kit.weapons and needs_both_hands(kit.weapons[0][0], race))
    shield = _SHIELD if free else _IDLE_SHIELD
    if kit.shield_plus:
        return (shield, Step("Magic shield", -kit.shield_plus, "Magic items", free))
    return (shield,)


def _move(ledger: Ledger, load: int, strength: int) -> int:
    weight, inches = "over twice", -_BASE_MOVE.value
    for thirds, share, change in _LOADS:
        if 3 * load <= thirds * strength * STONE:
            weight, inches = f"within {share}", change
            break
    label = f"Load of {in_stone(load)} stone, {weight} its Strength"
    return ledger.whole("move", "Move", _BASE_MOVE, Step(label, inches, "Encumbrance"))


def _attack(ledger: Ledger, classes: Levels) -> int:
    """Enter the attack bonus. An NPC with two classes uses the higher bonus."""
    steps = [
        Step(f"{name.title()} {level}", CLASSES[name].attack(level), "Classes")
        for name, level in classes
    ] or [Step("Level 0", 0, "Normal folk")]
    best = max(steps, key=lambda step: step.value)
    steps = [step._replace(applied=step is best) for step in steps]
    return ledger.whole("attack", "Attack bonus", *steps, bonus=True)


def _specialties(
    recipe: OedRecipe, feats: Sequence[Feat], kit: Inventory, content: Content
) -> list[tuple[Feat, str]]:
    """Each feat, with the weapon or weapon type that it improves, or "" if it improves none."""
    chosen = []
    for position, (pick, feat) in enumerate(zip(recipe.feats, feats, strict=True)):
        usual = kit.weapons[0][0].name if kit.weapons else ""
        weapon = pick.given.get("weapon", usual) if feat.weapon_bonus else ""
        if weapon and weapon not in content[WEAPONS] and weapon.lower() not in _WEAPON_TYPES:
            names = (*(each.name for each in content[WEAPONS]), *_WEAPON_TYPES)
            raise InputError.at(("feats", position), unknown("weapon", weapon, names))
        chosen.append((feat, weapon))
    return chosen


def _saves_and_morale(
    ledger: Ledger,
    level: int,
    race: str,
    wisdom: int,
    protection: Steps,
    death: Steps,
    mental: Steps,
) -> None:
    def enter(stat: str, label: str, *steps: Step) -> Step:
        return Step(label, ledger.whole(stat, label, *steps, bonus=True), rule)

    rule = "Saving throws"
    base = enter("save", "Save bonus", Step("Level", level, rule), *protection)
    extra = {"death": death}
    if against_magic := RACES[race].magic_save:
        # The rules say "against magic", and leave open which of the five saves that means.
        racial = Step(f"{race.title()}, against magic", against_magic, "Races", house_ruling=True)
        extra["spells"] = extra["wands"] = (racial,)
    saves = {}
    for kind, bonus in SAVES.items():
        steps = (base, Step(kind.title(), bonus, rule), *extra.get(kind, ()))
        saves[kind] = enter(f"save_{kind}", f"Save against {kind}", *steps)
    wise = Step("Wisdom", wisdom, "Ability scores")
    enter("save_mental", "Save against mental spells", saves["spells"], wise, *mental)
    enter("morale", "Morale", Step("Level, if the Judge adds it", level, "Morale"))


def _thief_skills(ledger: Ledger, level: int, dexterity: int) -> None:
    rule = "Thieves"
    training = Step("Thief level", level, rule), Step("Dexterity", dexterity, rule)
    ledger.whole("thief_skills", "Thief skills", *training, bonus=True)
    practice = Step("Every fourth thief level", level // 4, rule)
    ledger.whole(
        "backstab", "Backstab multiplier", Step("Thief", backstab_multiplier(0), rule), practice
    )
    chances = at_most(6, Step("Anyone", 2, rule), Step("Thief", 1, rule), practice, rule=rule)
    ledger.whole("climb", "Chances in 6 to climb or listen", *chances)


def _spells(names: Collection[str], content: Content) -> tuple[Spell, ...]:
    """Look up spells by name. With no names, the spell catalogue is not even loaded."""
    return tuple(map(content[SPELLS].__getitem__, names)) if names else ()


def _facts(recipe: OedRecipe, levels: Mapping[str, int]) -> dict[str, str]:
    facts = {
        "race": recipe.race,
        "class": "/".join(levels) or "normal folk",
        "alignment": recipe.alignment,
        "public_alignment": recipe.claimed_alignment,
        "trade": recipe.trade,
        "personality": recipe.personality,
        "next_of_kin": recipe.next_of_kin,
        "share": recipe.share,
    }
    return {name: fact for name, fact in facts.items() if fact}
