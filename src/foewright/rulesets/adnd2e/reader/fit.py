"""Makes a recipe from what a block says, and guesses what the block leaves out."""

from dataclasses import replace

from foewright.core.content import Content
from foewright.core.reading.fit import with_printed_numbers
from foewright.core.words import listed
from foewright.rulesets import adnd2e
from foewright.rulesets.adnd2e.catalogues import BODIES, FORMS
from foewright.rulesets.adnd2e.creature import Adnd2eCreature
from foewright.rulesets.adnd2e.notation import figures
from foewright.rulesets.adnd2e.notation.printed import THAC0
from foewright.rulesets.adnd2e.reader import guesses, own_output
from foewright.rulesets.adnd2e.reader.hints import ReaderHints, with_forms
from foewright.rulesets.adnd2e.reader.printed import PrintedBlock
from foewright.rulesets.adnd2e.reader.specials import with_specials, with_spells
from foewright.rulesets.adnd2e.recipe import Adnd2eRecipe, Guess
from foewright.rulesets.adnd2e.tables.by_hit_dice import SAVES, usual_size

_MOST_ATTACKS = 100
_UNTRAINED_THAC0 = 20


def fitted(printed: PrintedBlock, hints: ReaderHints, content: Content) -> Adnd2eRecipe:
    """A recipe that builds to the printed numbers. Each guess is added to `printed.guesses`."""
    recipe = _with_size_and_movement(printed, hints)
    attacks = with_forms(printed.attacks, hints.forms) if hints.forms else printed.attacks
    recipe = replace(recipe, attacks=guesses.merged(attacks)[:_MOST_ATTACKS])
    recipe = _with_thac0_from_bonus(recipe, printed)
    recipe = own_output.with_anatomy(recipe, printed.own_lines, printed.unread, content)
    recipe = _with_body(recipe, printed, hints, content)
    recipe = _with_guessed_forms(recipe, printed, content)
    recipe = with_specials(with_spells(recipe, printed, content), printed, hints, content)
    guessed = dict.fromkeys((*recipe.guessed, *(guess for guess, _ in printed.guesses)))
    return _with_saves_and_armor(replace(recipe, guessed=tuple(guessed)), printed, content)


def _with_size_and_movement(printed: PrintedBlock, hints: ReaderHints) -> Adnd2eRecipe:
    fields = dict(printed.fields)
    if hints.size:
        fields["size"] = hints.size
    elif "size" not in fields and printed.has_class:
        fields["size"] = figures.listed_size("M")
        printed.guesses.append((Guess.SIZE, "size M, as it has a class"))
    elif "size" not in fields:
        fields["size"] = figures.listed_size(usual_size(fields["hit_dice"]))
        printed.guesses.append((Guess.SIZE, f"size {fields['size']}, from its Hit Dice"))
    if "movement" not in fields:
        fields["movement"] = figures.movement("Nil")
        printed.guesses.append((Guess.MOVEMENT, "no movement rate, as none could be read"))
    return Adnd2eRecipe(**fields, body="")


def _with_thac0_from_bonus(recipe: Adnd2eRecipe, printed: PrintedBlock) -> Adnd2eRecipe:
    """In a block with no THAC0, `HD 1, Atk spear +1` gives the whole attack bonus: THAC0 19.

    A bonus below the Hit Dice is taken for the weapon's own, and adds to the table's THAC0.
    """
    bonus = min((attack.bonus for attack in recipe.attacks), default=0)
    if recipe.thac0 or bonus < max(1, recipe.hit_dice.count):
        return recipe
    thac0 = _UNTRAINED_THAC0 - bonus
    printed.guesses.append((Guess.THAC0, f"THAC0 {thac0}, from its attack bonus of +{bonus}"))
    attacks = tuple(replace(attack, bonus=attack.bonus - bonus) for attack in recipe.attacks)
    return replace(recipe, thac0=THAC0.parse(str(thac0)), attacks=attacks)


def _with_body(
    recipe: Adnd2eRecipe, printed: PrintedBlock, hints: ReaderHints, content: Content
) -> Adnd2eRecipe:
    nature = hints.nature or recipe.nature
    if not (nature or recipe.body) and (nature := guesses.guess_nature(recipe.name)):
        printed.guesses.append((Guess.BODY, f"nature {nature}, from its name"))
    body = hints.body or recipe.body
    if not body:
        guess, reason = guesses.guess_body(recipe, content, printed.has_class)
        body = guess.name
        printed.guesses.append((Guess.BODY, f"body type {body}, {reason} (or give the body)"))
    return replace(recipe, body=body, nature=nature)


def _with_guessed_forms(
    recipe: Adnd2eRecipe, printed: PrintedBlock, content: Content
) -> Adnd2eRecipe:
    body = content[BODIES][recipe.body]
    attacks = guesses.guess_forms(recipe, body, content, printed.has_class)
    for form in dict.fromkeys(attack.form for attack in attacks if attack.damage is None):
        damage = content[FORMS][form].damage or "damage by its size"
        printed.guesses.append((Guess.ATTACKS, f"{damage} for a {form} whose damage is not given"))
    pairs = zip(recipe.attacks, attacks, strict=True)
    if named := [f"{new.damage} is a {new.form}" for old, new in pairs if not old.form]:
        printed.guesses.append((Guess.ATTACKS, f"{listed(named)} (or give the forms)"))
    return replace(recipe, attacks=attacks)


def _with_saves_and_armor(
    recipe: Adnd2eRecipe, printed: PrintedBlock, content: Content
) -> Adnd2eRecipe:
    """A recipe has no keys for saves or for AC ignoring armor, so these become adjustments."""

    def build(each: Adnd2eRecipe) -> Adnd2eCreature:
        return adnd2e.RULESET.build(each, content)

    numbers: dict[str, float] = {}
    if printed.saves:
        numbers = {f"save_{name}": save for name, save in zip(SAVES, printed.saves, strict=True)}
    if line := printed.own_lines.get("ac_ignoring_armor"):
        armor = own_output.armor_numbers(line.text, build(recipe))
        numbers |= armor
        if not armor:
            printed.unread.append(line.pasted)
    return with_printed_numbers(recipe, numbers, build) if numbers else recipe
