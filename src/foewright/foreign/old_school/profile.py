"""An old-school stat block as a profile. It keeps its own AC, Hit Dice and attacks besides."""

import re
from collections.abc import Sequence
from dataclasses import replace
from math import sqrt

from foewright.core import limits
from foewright.core.conversion.meanings import POINT_OF_A_D20, CreatureKind, Meaning
from foewright.core.conversion.profile import OldSchoolNumbers, Profile, ProfileAttack, ProfileTrait
from foewright.core.dice import Dice
from foewright.core.errors import InputError
from foewright.core.recipe import Recipe
from foewright.core.words import quoted
from foewright.foreign.block import ForeignBlock, ratio
from foewright.foreign.markup import STAR
from foewright.foreign.old_school import abilities, body
from foewright.foreign.old_school.attacks import OldSchoolAttack, attacks_of
from foewright.foreign.old_school.blocks import OldSchoolBlock
from foewright.foreign.vocabulary import meaning_of, singular

BASIC_FANTASY, OSRIC, ANY_GAME = "Basic Fantasy", "OSRIC", "an old-school game"
_NUMBER = re.compile(r"[-+]?[0-9]{1,3}\b")
_HIT_DICE = re.compile(
    r"(?P<points>[0-9]{1,2}(?:[-d][0-9])? ?(?:hp|hit points?)\b|1d[1-4]\b)|(?P<part>1/[248])"
    r"|(?P<dice>[0-9]{1,3})(?:d8)?(?: ?(?P<plus>\+ ?[0-9]{1,2}|(?<=\b1)-[12]\b|- ?1\b))?",
    re.IGNORECASE,
)
_RANGED = re.compile(r"bow\b|sling|rock|boulder|javelin|dart|thrown|hurl|spit|spike|bolt|arrow")
_BOULDERS = re.compile(r"(?:hurl|throw)\w* (?:rock|boulder)|(?:rock|boulder) (?:hurl|throw)")
_WEAPON = re.compile(r"weapon|sword|spear|dagger|axe|club|mace|bow\b")
#: What stands among the attacks but rolls no attack.
_NOT_ROLLED = re.compile(r"breath|gaze|spell|magic|spray|song|wail|shriek|special|see below")
_ALIGNMENTS = {"l": "lawful", "n": "neutral", "c": "chaotic", "g": "good", "e": "evil"}
#: Abilities for which B/X gives an asterisk, in games that print none.
_DANGEROUS: tuple[Meaning, ...] = (
    *("poison", "paralysis", "petrification", "petrifying gaze", "death gaze", "energy drain"),
    *("breath weapon", "regeneration", "spells", "charm", "swallow", "magic to hit"),
)
#: What each such ability adds to a monster's power, and the most that count. A house ruling.
_WORTH_OF_ABILITY, _MOST_ABILITIES = 0.3, 4
#: Poor armor and light blows leave it at least this share of its Hit Dice.
_WEAKEST = 0.7
_KEPT_AS_TEXT = (
    *("thac0", "save", "xp", "challenge", "appearing", "lair", "habitat", "frequency", "psionics"),
)
_USUAL_DAMAGE, _USUAL_RANGE = Dice.of(1, 6), 60


def game_of(block: OldSchoolBlock) -> str:
    """Each game is known by a label or a notation of its own."""
    values, save = block.values, block.values.get("save", "")
    armor = values.get("ac", "")
    number = _NUMBER.match(armor)
    if "challenge" in values:
        return "Swords & Wizardry"
    if re.match(r"D ?[0-9]+,? W ?[0-9]", save):
        return "Old-School Essentials"
    if number and int(number[0]) > 10 and "[" not in armor:
        return BASIC_FANTASY
    if "frequency" in values and ("[" in armor or "ft" in values.get("move", "")):
        return OSRIC
    if "[" in armor or "aac" in values:
        return "Swords & Wizardry" if save.isdigit() else "Old-School Essentials"
    if re.match(r"[A-Z]{1,2} ?[0-9]|Fighter|Normal|Cleric|Thief|Magic|Dwarf|Elf|Halfling", save):
        return "B/X"
    return ANY_GAME


def read_old_school(block: OldSchoolBlock) -> ForeignBlock:
    values, game, guesses = block.values, game_of(block), list[str]()
    if len(block.abilities) > limits.ACTIONS:
        raise InputError(f"a stat block is limited to {limits.ACTIONS} abilities")
    hit_dice, level = _hit_dice(values["hd"], guesses)
    ac = _descending_ac(values, guesses)
    printed = attacks_of(values.get("attacks", ""), values.get("damage", ""))
    attacks, traits = _attacks(printed, level, guesses)
    traits += abilities.listed_traits(block, level)
    for trait in list(abilities.traits_in_prose(block.prose, traits)):
        guesses.append(f"{trait.name} is taken from the text after its numbers")
        traits.append(trait)
    kind = _kind(block, attacks, level)
    _add_boulders(attacks, traits, guesses)
    size = body.printed_size(values.get("size", "")) or body.likely_size(level, kind)
    if "size" not in values or "type" not in values:
        guesses.append(f"it is taken for a {size} {kind}, which the block does not say in full")
    kept = [f"{block.labels[key]} {values[key]}" for key in _kept_keys(values)]
    morale, mind, hp = (_number(values.get(key, "")) for key in ("morale", "intelligence", "hp"))
    other_ways = (f"{key} {values[key]}" for key in ("flying", "swimming") if key in values)
    move = ", ".join([values.get("move", ""), *other_ways])
    treasure = values.get("treasure", "")
    profile = Profile(
        name=block.name or Recipe.name,
        power=level,
        size=size,
        kind=kind,
        old_school=OldSchoolNumbers(
            hit_dice, ac, morale if morale and 2 <= morale <= 12 else None, hp or None
        ),
        speeds=body.speeds_of(move, game == BASIC_FANTASY, game == OSRIC) or {"walk": 30},
        attacks=tuple(attacks),
        traits=abilities.merged(traits),
        intelligence=mind,
        alignment=_alignment(values.get("alignment", "")),
        description=block.description,
        loot="" if treasure.lower() in ("", "none", "nil") else f"Treasure type {treasure}",
        unread=(f"In {game}: {'; '.join(kept)}".replace(STAR, "*"),) if kept else (),
    )
    profile = _against_plain(profile, ac, values["hd"].count(STAR))
    found = ForeignBlock(game, block.first, block.last, profile, tuple(block.unread))
    return found._replace(guesses=tuple(guesses))


def _kept_keys(values: dict[str, str]) -> list[str]:
    """The values that no game of ours takes, and those of which only a part may have been read."""
    doubtful = {"ac", "hd", "hp", "attacks", "damage", "move", "morale", "intelligence"}
    doubtful |= {"size", "type", "alignment", "aac", "flying", "swimming"}
    plain = re.compile(rf"[-+/0-9{STAR}]*(?: ?\[[0-9]+\]| \([0-9]+ ?hp\))?", re.IGNORECASE)
    return [
        key
        for key, value in values.items()
        if value and (key in _KEPT_AS_TEXT or (key in doubtful and not plain.fullmatch(value)))
    ]


def _against_plain(profile: Profile, ac: int, stars: int) -> Profile:
    """Its Hit Dice, raised or lowered by its armor, its damage and its special abilities.

    A fight's outcome goes by how long a creature lasts times how hard it hits. Both grow with
    Hit Dice, so twice the damage is worth the square root of 2.
    """
    level = profile.power
    defense = ratio(POINT_OF_A_D20 ** (max(2, 7 - level / 3) - ac))
    damage = ratio(profile.round_damage, 3 + 1.1 * level)
    special = min(_MOST_ABILITIES, stars or len({t.means for t in profile.meaning(*_DANGEROUS)}))
    hits = max(damage, 1.0) if special else damage
    power = level * max(_WEAKEST, sqrt(defense * hits)) * (1 + _WORTH_OF_ABILITY * special)
    if not (profile.attacks or special):  # a pack animal is no threat, however large
        power = min(power, 0.5)
    return replace(
        profile,
        power=round(max(power, 0.25), 2),
        toughness=ratio(level, power),
        defense=defense,
        damage=ratio(profile.round_damage, 3 + 1.1 * power),
    )


def _number(text: str) -> int | None:
    number = re.search(r"[0-9]{1,3}", text)
    return int(number[0]) if number else None


def _hit_dice(text: str, guesses: list[str]) -> tuple[str, float]:
    """Hit Dice as our games write them, and as a number in which 4 hit points are about a die."""
    if not (found := _HIT_DICE.match(text)):
        raise InputError(f"{quoted(text)} cannot be read as Hit Dice, such as 4+1 or 1/2")
    if found["points"] or found["part"] or not int(found["dice"]):
        return "1/2", 0.5
    if int(found["dice"]) > limits.LEVEL:
        raise InputError(f"Hit Dice are limited to {limits.LEVEL}")
    plus = (found["plus"] or "").replace(" ", "")
    hit_dice = f"{int(found['dice'])}{plus}"
    if re.match(rf"{STAR}* ?(?:to |or |[-/,])? ?[0-9]", text[found.end() :]):
        guesses.append(f"it has a choice of Hit Dice, and the first is taken: {hit_dice}")
    return hit_dice, max(0.5, int(found["dice"]) + int(plus or 0) / 4.5)


def _descending_ac(values: dict[str, str], guesses: list[str]) -> int:
    """No descending AC is above 10. Unarmored is 9: 11 in Basic Fantasy, and 10 in the others."""
    text = values.get("ac") or values.get("aac", "")
    if not (found := _NUMBER.search(text)):
        guesses.append(f"its AC is {quoted(text)}, so it is given that of no armor, 9")
        return 9
    ac = int(found[0])
    if ac > 10 and (other := re.search(r"\[(-?[0-9])\]", text)):
        ac = int(other[1])
    elif "ac" not in values or (ac > 10 and "challenge" in values):
        ac = 19 - ac
    elif ac > 10:
        if not re.match(r"[A-Z]", values.get("save", "")):
            guesses.append(f"AC {ac} is taken to ascend from 11, as in Basic Fantasy")
        ac = 20 - ac
    if ac < -10:
        guesses.append(f"AC {ac} is taken as -10, the best that our games have")
    return max(ac, -10)


def _attacks(
    printed: Sequence[OldSchoolAttack], level: float, guesses: list[str]
) -> tuple[list[ProfileAttack], list[ProfileTrait]]:
    """The attacks that are rolled, and as traits their effects and those that are not."""
    attacks, traits = [], []
    for attack in printed:
        name, effect, damage = singular(attack.name), attack.effect, attack.damage
        if _NOT_ROLLED.search(name) and (not damage or "breath" in name):
            text = f"{damage or ''} {effect}".strip()
            title = f"{effect} {name}" if "gaze" in name and meaning_of(effect) else name
            traits.append(abilities.named_trait(title, text, level))
            continue
        if not name:
            is_name = effect.isalpha() and not meaning_of(effect) and effect != "special"
            name, effect = (singular(effect), "") if is_name else ("attack", effect)
        if not (damage or effect):
            damage = _USUAL_DAMAGE
            guesses.append(f"its {name} has no damage, and is given {damage}")
        attacks.append(
            ProfileAttack(
                name=name,
                damage=damage,
                count=attack.count,
                routine=attack.routine,
                range=_USUAL_RANGE if _RANGED.search(name) else None,
            )
        )
        if effect:
            traits.append(ProfileTrait(name=effect, means=meaning_of(effect), attack=name))
    return attacks, traits


def _add_boulders(
    attacks: list[ProfileAttack], traits: list[ProfileTrait], guesses: list[str]
) -> None:
    """A giant may have its boulders among its abilities, and not among its attacks."""
    trait = next((each for each in traits if _BOULDERS.search(each.name.lower())), None)
    if trait and attacks and not any(each.range for each in attacks):
        damage, routine = attacks[0].damage, 1 + max(each.routine for each in attacks)
        attacks.append(
            ProfileAttack(name="boulder", damage=damage, routine=routine, range=_USUAL_RANGE)
        )
        guesses.append(f"its boulders are given the damage of its {attacks[0].name}")
        if not trait.text:
            traits.remove(trait)


def _kind(block: OldSchoolBlock, attacks: Sequence[ProfileAttack], level: float) -> CreatureKind:
    if any(name.lower() == "undead" for name, _ in block.abilities):
        return "undead"
    if kind := body.kind_of(block.values.get("type", "")) or body.kind_of(block.name):
        return kind
    if attacks and _WEAPON.search(attacks[0].name):
        return "humanoid" if level < 4 else "giant"
    return "monster"


def _alignment(text: str) -> str:
    """`CE`, `Chaos` or `Chaotic` in a profile's words."""
    words = text.lower().replace("chaos", "chaotic").split()
    if len(words) == 1 and len(words[0]) <= 2:
        words = [_ALIGNMENTS.get(letter, "") for letter in words[0]]
    words = ["lawful" if word == "law" else word.removesuffix("ity") for word in words]
    return " ".join(word for word in words[:2] if word in _ALIGNMENTS.values())
