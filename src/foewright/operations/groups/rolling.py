"""Rolls a group: a plan and one concept for all its ranks, and then its name and notes."""

from random import Random
from typing import Any

from foewright.concepts.catalogues import BODIES, THEMES, ConceptBody
from foewright.concepts.rolling import BodyTest, Concept, narrowed, roll_concept
from foewright.concepts.steering import Steering, Wishes, read_wishes
from foewright.core.chance import chance, one_of
from foewright.core.content import Content
from foewright.core.creature import Creature
from foewright.core.errors import InputError
from foewright.core.ruleset import Ruleset
from foewright.core.words import listed, normalize, plain_fractions, quoted
from foewright.operations.groups.group import GroupRank, RolledGroup
from foewright.operations.groups.options import KINDS, GroupOptions
from foewright.operations.groups.plans import Plan, plans, plans_for
from foewright.operations.groups.ranks import RankRoller, whole_ratings

_USUAL_RATINGS = ("4", "5", "6", "7", "8")
_COLORS = "Red Black Gray White Brass Broken Crooked Last Hollow Blue Silent Ninth Tin Low Sunken"
_SIGNS = "Lantern Key Hand Bell Wheel Ladder Crown Knot Tooth Door Moth Nail Coin Mask Star Anvil"
_IN_WORDS = {"faction": "a faction", "pack": "a pack", "lair": "a lair", "rivals": "rivals"}


def roll_group(
    game: Ruleset[Any, Any], options: GroupOptions, rng: Random, content: Content
) -> RolledGroup:
    here = [plan for plan in plans() if plan.setting in (None, game.setting)]
    wanted, words = _plans_asked_for(options, here)
    given = {key: getattr(options, key) for key in ("theme", "habitat", "body", "tags")}
    wishes = read_wishes(Steering(words=words, **given), None, content)
    wanted = _for_wishes(wanted, here, wishes, content)
    concept = _concept(game, wanted, wishes, _power(game, options, rng), rng, content)
    plan = one_of(rng, plans_for(concept.body, wanted))
    sign = f"{one_of(rng, _COLORS.split())} {one_of(rng, _SIGNS.split())}"
    roller = RankRoller(game, plan, concept, options, sign, rng, content)
    made = roller.creatures()
    ranks = tuple(
        GroupRank(rank.title, made[rank.title], rank.count.roll(rng).total, rank.place)
        for rank in plan.ranks
        if rank.title in made
    )
    blanks = {"sign": sign, "stem": roller.stem, "group": concept.body.group.title()}
    name = options.name or one_of(rng, plan.names).format_map(blanks)
    return RolledGroup(name, plan.kind, _notes(plan, concept, made, rng), ranks)


def _plans_asked_for(options: GroupOptions, here: list[Plan]) -> tuple[list[Plan], str]:
    """The plans that the kind and the words ask for, and the rest of the words."""
    words = normalize(options.words or "").replace(",", " ").split()
    named = [plan for plan in plans() if {plan.name, *plan.aliases} & {*words}]
    if absent := [plan.name for plan in named if plan not in here]:
        raise InputError.at("words", f"{quoted(absent[0])} is a sort of group of another game")
    kinds = [kind for kind in KINDS if kind in words] or [plan.kind for plan in named]
    allowed = [plan for plan in here if plan.kind in ([options.kind] if options.kind else kinds)]
    taken = {*KINDS, *(word for plan in named for word in (plan.name, *plan.aliases))}
    rest = " ".join(word for word in words if word not in taken)
    return [plan for plan in named if plan in allowed] or allowed or here, rest


def _for_wishes(
    wanted: list[Plan], here: list[Plan], wishes: Wishes, content: Content
) -> list[Plan]:
    """The plans that the wished body can fill. A goblin gang takes another faction's plan."""
    bodies = [each for each in content[BODIES] if _is_wished(each, wishes)]
    kinds = {plan.kind for plan in wanted}
    for among in (wanted, [plan for plan in here if plan.kind in kinds]):
        if fitting := [plan for plan in among if any(map(plan.is_for, bodies))]:
            return fitting
    others = {_IN_WORDS[plan.kind]: 0 for plan in here if any(map(plan.is_for, bodies))}
    kind = wishes.kind or ("person" if wishes.person else "monster")
    what = quoted(wishes.noun or (wishes.body.name if wishes.body else kind))
    asked = listed([_IN_WORDS[each] for each in KINDS if each in kinds], "or")
    advice = f"; ask for {listed(list(others), 'or')}" if others else ""
    raise InputError.at("kind", f"{what} cannot be made into {asked}{advice}")


def _is_wished(body: ConceptBody, wishes: Wishes) -> bool:
    if wishes.body:
        return body.name == wishes.body.name
    if wishes.monster and body.person:
        return False
    return body.person if wishes.person else wishes.kind in (None, body.kind)


def _power(game: Ruleset[Any, Any], options: GroupOptions, rng: Random) -> float:
    """The leader's rating, as a number."""
    ratings, rating = whole_ratings(game), options.rating or one_of(rng, _USUAL_RATINGS)
    if (power := ratings.get(plain_fractions(rating).strip())) is None:
        lowest, *_, highest = ratings
        cause = f"a leader's {game.rating_name} goes from {lowest} to {highest}"
        raise InputError.at("rating", f"{cause}, and cannot be {quoted(rating)}")
    return power


def _concept(
    game: Ruleset[Any, Any],
    wanted: list[Plan],
    wishes: Wishes,
    power: float,
    rng: Random,
    content: Content,
) -> Concept:
    """Each kind of group is as likely as another, and a faction is as often of people as not."""
    if wishes.size or (wishes.habitat and wishes.habitat.wet):
        wanted = list(narrowed(wanted, lambda plan: not plan.is_of_people))
    kind = one_of(rng, dict.fromkeys(plan.kind for plan in wanted))
    of_people = chance(rng, 0.5)
    among = list(narrowed(wanted, lambda p: p.kind == kind, lambda p: p.is_of_people == of_people))
    fits: list[BodyTest] = [
        lambda body: bool(plans_for(body, among)),
        lambda body: any(plan in among for plan in plans_for(body, plans())),
    ]
    # The body has to suit the common ranks as well as the leader.
    usual = power if kind == "lair" else 0.6 * power
    concept = roll_concept(
        wishes._replace(role=None), rng, content, power=usual, setting=game.setting, fits=fits
    )
    if concept.body.person and kind == "faction" and not wishes.theme:
        themes = narrowed(
            content[THEMES].entries,
            lambda each: each.emblems,
            lambda each: not each.kinds or "humanoid" in each.kinds,
            lambda each: not each.habitats or concept.habitat.name in each.habitats,
        )
        concept = concept._replace(theme=one_of(rng, themes))
    return concept._replace(power=power, wishes=wishes)


def _notes(
    plan: Plan, concept: Concept, made: dict[str, Creature[Any]], rng: Random
) -> dict[str, str]:
    """What the GM reads before the stat blocks. No note speaks of a rank that was left out."""
    who = {}
    for rank in plan.ranks:
        if creature := made.get(rank.title):
            who[rank.title] = creature.name if rank.named or rank.other else rank.title.lower()
    absent = [f"{{{rank.title}}}" for rank in plan.ranks if rank.title not in made]

    def any_of(lines: tuple[str, ...]) -> str:
        true = [line for line in lines if not any(title in line for title in absent)]
        return one_of(rng, true).format_map(who) if true else ""

    def sentence(phrases: tuple[str, ...]) -> str:
        phrase = one_of(rng, phrases) if phrases else ""
        return phrase and f"{phrase[0].upper()}{phrase[1:]}."

    habitat, is_wild = concept.habitat, not plan.is_of_people
    # A plan's own places are built anywhere, so they have a terrain only if one was asked for.
    has_terrain = concept.wishes.habitat or not plan.places
    terrain = f" ({(habitat.summary or habitat.name).lower()})" if has_terrain else ""
    places = () if plan.kind == "rivals" else plan.places or concept.lairs
    has_finds = plan.kind == "lair" and concept.setting != "space"
    notes = {
        "Where": sentence(tuple(place + terrain for place in places)),
        "First sign": sentence(concept.signs) if is_wild else "",
        "Hook": any_of(plan.hooks),
        "Tactics": any_of(plan.tactics),
        "Weak point": any_of(plan.weak_points),
        "Find": sentence(habitat.finds) if has_finds else "",
    }
    return {lead: text for lead, text in notes.items() if text}
