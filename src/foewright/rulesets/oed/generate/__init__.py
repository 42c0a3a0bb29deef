"""Rolling up an NPC, or a monster."""

from dataclasses import replace
from functools import cache
from random import Random

from foewright.concepts.catalogues import Theme
from foewright.concepts.dealing import in_the_same_batch
from foewright.concepts.steering import Wishes, rating_among, read_wishes
from foewright.core.chance import one_of
from foewright.core.content import Content
from foewright.core.dice import die
from foewright.core.errors import InputError
from foewright.core.shapes import dump
from foewright.core.words import quoted
from foewright.rulesets.oed import RULESET
from foewright.rulesets.oed.build import build, build_npc, outline_of_new
from foewright.rulesets.oed.catalogues import FEATS
from foewright.rulesets.oed.generate import people, rolls, spellbooks
from foewright.rulesets.oed.generate.equipment import (
    equipment_choices,
    folk_outfit,
    outfit,
    suited_to_feats,
)
from foewright.rulesets.oed.generate.magic_items import roll_magic
from foewright.rulesets.oed.generate.people import CALLINGS
from foewright.rulesets.oed.notation import HIT_DICE
from foewright.rulesets.oed.options import GeneratorOptions
from foewright.rulesets.oed.recipe import NPC_KEYS, OedRecipe
from foewright.rulesets.oed.sheet import roster_line
from foewright.rulesets.oed.sheet.roster import npc_line
from foewright.rulesets.oed.tables import (
    ABILITIES,
    ALIGNMENT_DIE,
    CLASS_DIE,
    CLASSES,
    FOLK_DIE,
    LEVEL_DIE,
    LEVELS_PER_FEAT,
    RACE_DIE,
    RACES,
    score_points,
)

#: A Chaotic NPC claims to be Lawful as often as an honest NPC is, so the claim reveals nothing.
_PUBLIC_ALIGNMENTS = tuple(face for face in ALIGNMENT_DIE if face != "chaotic")
#: Each race gets this many results. It divides evenly by the 5 or 6 faces of the class die.
_RESULTS_PER_RACE = 30


def generate(options: GeneratorOptions, rng: Random, content: Content) -> OedRecipe:
    # A name alone makes no monster, since an NPC may be called Frost or Wolf.
    wishes = read_wishes(options, None, content)
    if _is_for_a_monster(options, wishes):
        return _monster(options, rng, content)
    from foewright.rulesets.oed.generate.telling import with_words

    recipe, seed_of_words = _npc(options, wishes, rng, content)
    return with_words(build_npc(recipe, content), wishes, in_the_same_batch(rng, seed_of_words))


def roster_lines(options: GeneratorOptions, count: int, rng: Random, content: Content) -> list[str]:
    """The lines of what `generate` would roll, without the work that they do not show."""
    wishes = read_wishes(options, None, content)
    if _is_for_a_monster(options, wishes):
        monsters = (build(_monster(options, rng, content), content) for _ in range(count))
        return list(map(roster_line, monsters))
    # Doing one thing for all of them before the next is a tenth quicker.
    recipes = [_npc(options, wishes, rng, content)[0] for _ in range(count)]
    outlines = [outline_of_new(each, content) for each in recipes]
    return list(map(npc_line, recipes, outlines))


def _is_for_a_monster(options: GeneratorOptions, wishes: Wishes) -> bool:
    is_wished = wishes.is_for_a_monster and not _npc_keys(options)
    return bool(options.hit_dice or options.kind or is_wished)


def _monster(options: GeneratorOptions, rng: Random, content: Content) -> OedRecipe:
    from foewright.rulesets.oed.generate.monsters import generate_monster

    rating = rating_among(options, RULESET.ratings, rng)
    _check_monster(options)
    if rating and not options.hit_dice:
        options = replace(options, hit_dice=HIT_DICE.parse("1/2" if rating == "0" else rating))
    return generate_monster(options, read_wishes(options, options.name, content), rng, content)


def _npc(
    options: GeneratorOptions, wishes: Wishes, rng: Random, content: Content
) -> tuple[OedRecipe, int]:
    """With a seed for its words, so that a seed gives the same NPCs with or without them."""
    rating = rating_among(options, RULESET.ratings, rng)
    if rating and options.level is None:
        options = replace(options, level=int(rating))
    if wishes.body and not options.class_ and options.level != 0:
        classes = (name for name, its in CALLINGS.items() if wishes.body.name in its)
        options = replace(options, class_=next(classes, None))
    shoots = (
        wishes.role.shoots if wishes.role else bool(wishes.body and wishes.body.name == "archer")
    )
    return roll_npc(options, rng, content, shoots=shoots, theme=wishes.theme), rng.getrandbits(64)


def roll_npc(
    options: GeneratorOptions,
    rng: Random,
    content: Content,
    *,
    shoots: bool = False,
    theme: Theme | None = None,
) -> OedRecipe:
    """An NPC by the game's own tables, with no description or tactics.

    One who `shoots` has a missile weapon if its class allows one. A wizard favors the `theme`.
    """
    level = one_of(rng, LEVEL_DIE) if options.level is None else options.level
    rolled, public = one_of(rng, ALIGNMENT_DIE), one_of(rng, _PUBLIC_ALIGNMENTS)
    alignment = options.alignment or rolled
    if level:
        race, levels = _race_and_levels(rng, level, options)
    else:
        race, levels = options.race or one_of(rng, RACE_DIE), {}
    scores = {ability: rolls.three_d6(rng) for ability in ABILITIES}
    classes = tuple(levels)
    first = classes[0] if classes else None
    second = classes[1] if len(classes) > 1 else None
    count = score_points(level)
    points = rolls.starting_points(rng, scores, CLASSES[first], count) if first else []
    if options.scores:
        scores |= options.scores
        points = [point for point in points if point not in options.scores]
    person = people.person(rng, race, options.name, scores, content)

    choices = equipment_choices(race, classes, scores["str"], content)
    earned = levels.get("fighter", 0) // LEVELS_PER_FEAT
    feats = rolls.some_feats(rng, content[FEATS], earned) if earned else []
    if shoots or feats:
        choices = suited_to_feats(choices, feats, shoots)
    if first:
        hit_rolls = rolls.starting_hit_rolls(rng, CLASSES[first], level)
        magic = roll_magic(rng, range(1, level + 1), first, choices.weapons, content)
        kit = outfit(rng, choices, race, classes, level, scores["str"], magic, content)
    else:
        hit_rolls, magic, kit = (die(rng, FOLK_DIE),), (), folk_outfit(rng, choices, content)
    wizard = levels.get("wizard", 0)
    book: spellbooks.Book = []
    if wizard:
        sizes = spellbooks.book_sizes(wizard, scores["int"], content)
        book = spellbooks.begun(theme.spells, sizes, content) if theme else book
        book = spellbooks.filled(rng, book, sizes, content)
    return OedRecipe(
        name=person.name,
        race=race,
        class_=first or options.class_,
        level=level,
        second_class=second,
        second_level=levels[second] if second else 1,
        alignment=alignment,
        public_alignment=public if alignment == "chaotic" else None,
        optional_wizards=options.optional_wizards,
        scores=scores,
        hit_rolls=hit_rolls,
        second_hit_rolls=(
            rolls.starting_hit_rolls(rng, CLASSES[second], levels[second]) if second else ()
        ),
        points=tuple(points),
        feats=tuple([rolls.pick_of(each, kit.weapons) for each in feats]),
        spellbook=spellbooks.flat(book) if wizard else (),
        memorized=spellbooks.memorized_spells(book, wizard) if wizard else (),
        armor=kit.armor,
        shield=kit.shield,
        helmet=kit.helmet,
        weapons=kit.weapons,
        gear=kit.gear,
        silver=kit.silver,
        magic_items=magic,
        trade="" if level else people.trade(rng, content),
        personality=options.personality or person.personality,
        next_of_kin=person.next_of_kin,
    )


def _check_monster(options: GeneratorOptions) -> None:
    for key in _npc_keys(options):
        raise InputError.at(key, f"{quoted(key)} is for NPCs; Hit Dice or a kind make a monster")


def _npc_keys(options: GeneratorOptions) -> list[str]:
    return [key for key in dump(options) if key in NPC_KEYS]


def _race_and_levels(
    rng: Random, level: int, options: GeneratorOptions
) -> tuple[str, dict[str, int]]:
    """A race, and a level in each class, the highest first."""
    chances = _race_and_class_results(level, options.race, options.class_, options.optional_wizards)
    race, first, second = one_of(rng, chances)
    if second is None:
        return race, {first: level}
    # House ruling: an elf's other class is of any level up to the first's.
    return race, {first: level, second: die(rng, min(level, RACES[race].limit(second)))}


@cache
def _race_and_class_results(
    level: int, race_name: str | None, class_name: str | None, optional_wizards: bool
) -> list[tuple[str, str, str | None]]:
    """Equally likely (race, class, second class) results, among those that can reach the level."""
    chances: list[tuple[str, str, str | None]] = []
    for race in (RACES[name] for name in ((race_name,) if race_name else RACE_DIE)):
        limit = {name: race.limit(name, optional_wizards) for name in CLASSES}
        # A 6 is rolled again for an elf, who is a wizard anyway, and for those who cannot be one.
        faces = [f for f in CLASS_DIE if f != "wizard" or (limit[f] and race.name != "elf")]
        if class_name and not (race.name == "elf" and class_name == "wizard"):
            faces = [class_name]
        for face in faces:
            first, second = face, "wizard" if race.name == "elf" else None
            if second and (class_name == "wizard" or (not class_name and limit[face] < level)):
                first, second = second, first
            if limit[first] >= level:
                chances += [(race.name, first, second)] * (_RESULTS_PER_RACE // len(faces))
    if not chances and race_name and class_name:  # otherwise a human or a thief can reach it
        race = RACES[race_name]
        field = "level" if race.limit(class_name, optional_wizards) else "class"
        raise InputError.at(field, race.restriction(class_name, level, optional_wizards))
    return chances
