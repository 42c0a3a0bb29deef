"""A player character's numbers and sheet, the list of saved ones, and leveling up."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from typing import Any

from foewright.combat.party import wear_words
from foewright.core import limits
from foewright.core.combat.character import Character
from foewright.core.combat.combatant import Combatant
from foewright.core.combat.fighter import Fighter
from foewright.core.combat.members import ClassedNumbers, Numbers
from foewright.core.combat.protocol import combat_of
from foewright.core.combat.wording import action_line, protection_line
from foewright.core.content import BUILT_IN, Content
from foewright.core.dice import Dice
from foewright.core.errors import InputError
from foewright.core.explained import Step
from foewright.core.procedure import Report
from foewright.core.shapes import Json, record_of
from foewright.core.sheet import Paragraph, Sheet, Table, line, section, sheet
from foewright.core.words import listed, normalize, quoted, signed
from foewright.files.bestiary import Bestiary
from foewright.files.characters import (
    SavedCharacter,
    character_data,
    combatant_of,
    open_character,
    save_character,
)
from foewright.files.party_log import Faring, PartyLog, character_key

#: No import gives these keys, so importing again keeps them.
_GMS_OWN = ("actions", "resources", "priorities", "stands")


def character_report(character: Character, content: Content = BUILT_IN) -> Report:
    """Its `data` has the keys of a creature's JSON. `recipe` is what is saved of it."""
    given = character.numbers
    numbers = combat_of(character.ruleset).filled_in(given, content)
    combatant = combatant_of(character, content)
    stats = {key: _number(getattr(numbers, key)) for key in numbers.stats}
    findings = []
    if combatant is None:
        needs = listed([quoted(name) for name in given.missing()])
        findings.append(f"Its player keeps its numbers. For odds it needs {needs}")
    elif combatant.unmodelled:
        findings.append(f"Fights do not play {listed(combatant.unmodelled)}")
    data = {
        "ruleset": character.ruleset.id,
        "name": character.name,
        "character": True,
        "player": character.player,
        "recipe": character_data(character),
        "stats": stats,
        "attacks": _attacks(numbers, given, combatant),
        "actions": [
            {"name": each.name, "text": action_line(each, character.ruleset.terms)}
            for each in (combatant.actions if combatant else given.actions)
        ],
        "explanations": {
            key: [_step(value, getattr(given, key) is None).data()]
            for key, value in stats.items()
            if value is not None
        },
        "findings": [{"level": "note", "message": each, "field": ""} for each in findings],
    }
    return Report(_sheet(character, combatant, data), data)


def _number(value: Dice | int | None) -> int | None:
    """Hit dice count as their mean."""
    return int(value.mean) if isinstance(value, Dice) else value


def _step(value: int, is_typical: bool) -> Step:
    if is_typical:
        return Step("typical of its class and level", value, house_ruling=True)
    return Step("as given", value, "set")


def _attacks(numbers: Any, given: Any, combatant: Combatant[Fighter] | None) -> list[Json]:
    found = [(each.name, each.attack, each.damage) for each in numbers.weapons]
    if given.damage or (numbers.damage and not found):
        found.insert(0, ("attack", numbers.attack, numbers.damage))
    if combatant and not (given.damage or numbers.weapons):  # its class arms it, and may add damage
        effects = (effect for each in combatant.actions[:1] for effect in each.effects)
        found = [(each.name, None, each.damage) for each in effects if each.attack][:1] or found
    return [
        {
            "name": name,
            "bonus": numbers.attack if bonus is None else bonus,
            "damage": str(damage or ""),
        }
        for name, bonus, damage in found
    ]


def faring_words(saved: SavedCharacter, bestiary: Bestiary) -> str:
    """What fights have left it, as in `HP 7 of 12; 400 XP`. It is empty if they left nothing."""
    faring = PartyLog(bestiary.home).farings().get(character_key(saved.id), Faring())
    words = list(wear_words(faring.wear, combatant_of(saved.character, bestiary.content)))
    if faring.xp:
        words.append(f"{faring.xp:,} XP")
    if faring.treasure:
        words.append(f"{faring.treasure:,} in treasure")
    return "; ".join(words)


def describe(character: Character) -> str:
    """As in `Soldier 4, played by Sam`."""
    numbers = character.numbers
    class_ = numbers.class_ if isinstance(numbers, ClassedNumbers) else None
    kind = class_ or ("" if numbers.level is None else "level")
    rank = f"{kind.title()} {'' if numbers.level is None else numbers.level}".strip()
    return ", ".join(filter(None, (rank, character.player and f"played by {character.player}")))


def _sheet(character: Character, combatant: Combatant[Fighter] | None, data: Json) -> Sheet:
    labels = {each.name: each.label for each in record_of(type(character.numbers)).fields}
    shown = {key: value for key, value in data["stats"].items() if value is not None}
    stats = [
        (labels[key], signed(value) if key in character.numbers.bonuses else str(value))
        for key, value in shown.items()
        if key != "level"
    ]
    supplies = [f"{r.name} ({r.most})" for r in combatant.resources] if combatant else []
    protections = map(protection_line, combatant.protections if combatant else ())
    weapons = (
        f"{each['name']} {signed(each['bonus'] or 0)} ({each['damage'] or 'no damage'})"
        for each in data["attacks"]
    )
    return sheet(
        character.name,
        describe(character),
        section(
            "",
            line(*stats),
            line(("Attacks", "; ".join(weapons))),
            line(("Protections", "; ".join(protections))),
            line(("Spends", "; ".join(supplies))),
        ),
        section(
            "Actions", *(Paragraph(each["text"], f"{each['name']}:") for each in data["actions"])
        ),
        section(
            "Notes",
            Paragraph(character.notes),
            *(Paragraph(f"{each['message']}.") for each in data["findings"]),
            *(Paragraph(each, "Not understood") for each in character.unread),
        ),
    )._replace(accent=character.ruleset.accent)


def leveled_up(character: Character, content: Content = BUILT_IN) -> Character:
    """One level higher. House ruling: a number that was given rises as a typical one does.

    Armor and weapons' dice stay, since they come from gear.
    """
    numbers: Any = character.numbers
    if numbers.level is None:
        raise InputError(f"{character.name} has no level to raise")
    if numbers.level >= limits.LEVEL:
        raise InputError(f"levels are limited to {limits.LEVEL}")
    before, after = (_typical(character, numbers.level + step, content) for step in (0, 1))

    def raised(key: str, value: Dice | int | None) -> Dice | int | None:
        old, new = _number(getattr(before, key)), _number(getattr(after, key))
        if value is None or old is None or new is None:
            return value
        return value.plus(new - old) if isinstance(value, Dice) else value + new - old

    changes: Json = {key: raised(key, getattr(numbers, key)) for key in numbers.grows}
    weapons = tuple(replace(each, attack=raised("attack", each.attack)) for each in numbers.weapons)
    numbers = replace(numbers, weapons=weapons, **changes)
    return replace(character, numbers=numbers.one_level_up())


def _typical(character: Character, level: int, content: Content) -> Numbers:
    numbers = character.numbers.of_its_kind(level)
    typical: Numbers = combat_of(character.ruleset).filled_in(numbers, content)
    return typical


def saved_characters(bestiary: Bestiary) -> list[SavedCharacter]:
    """Those that can be opened. `character_listing` reports the others."""
    found = []
    for id in bestiary.shelf("characters").files():
        with suppress(InputError):
            found.append(open_character(id, bestiary))
    return found


def save_by_name(characters: Iterable[Character], bestiary: Bestiary) -> list[SavedCharacter]:
    """Save each as a new version of the saved one that it is, or else as a new character.

    It is the one that was imported from the same actor, or else one of its game and name.
    """
    characters = list(characters)
    for each in characters:
        combatant_of(each, bestiary.content)
    saved = []
    with bestiary.shelf("characters").all_or_none():
        unclaimed = saved_characters(bestiary)
        for character in characters:
            if earlier := _earlier_version(character, unclaimed):
                unclaimed.remove(earlier)
                updated = _updated(earlier.character, character, bestiary.content)
                id, revision = save_character(updated, bestiary, earlier.id, earlier.revision)
            else:
                updated, (id, revision) = character, save_character(character, bestiary)
            saved.append(SavedCharacter(id, revision, updated))
    return saved


def _earlier_version(character: Character, saved: list[SavedCharacter]) -> SavedCharacter | None:
    saved = [each for each in saved if each.character.ruleset is character.ruleset]
    source, name = character.imported_as, normalize(character.name)
    same = [each for each in saved if source and each.character.imported_as == source]
    same += [each for each in saved if normalize(each.character.name) == name]
    return same[0] if same else None


def _updated(old: Character, new: Character, content: Content) -> Character:
    """The new one, with what its file cannot know: what the GM added here."""
    if not new.imported_as:
        return new
    own = {key: getattr(old.numbers, key) for key in _GMS_OWN if getattr(old.numbers, key)}
    new = replace(
        new,
        player=old.player or new.player,
        notes=old.notes or new.notes,
        numbers=replace(new.numbers, **own),
    )
    try:
        combatant_of(new, content)
    except InputError as error:
        cause = f"{error.problems[0]}; change that in the saved character, then import it again"
        raise InputError(cause) from None
    return new


def character_listing(bestiary: Bestiary) -> Report:
    """Every saved character. One that cannot be opened has its first `problem`."""
    entries = []
    for id in bestiary.shelf("characters").files():
        entry = {"id": id, "name": id, "ruleset": "", "line": "", "problem": None}
        try:
            character = open_character(id, bestiary).character
        except InputError as error:
            entry["problem"] = str(error.problems[0])
        else:
            game = character.ruleset.id
            entry |= {"name": character.name, "ruleset": game, "line": describe(character)}
        entries.append(entry)
    rows = tuple(
        (e["id"] or "", e["name"] or "", e["ruleset"] or "", e["problem"] or e["line"] or "")
        for e in entries
    )
    hint = Paragraph("None yet: 'foewright character FILE --save' adds one.")
    shown = section("", Table(("Id", "Name", "Game", ""), rows) if rows else hint)
    return Report(sheet("Characters", "", shown), {"characters": entries})
