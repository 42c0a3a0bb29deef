"""What a random creature's description and tactics say of its class, templates and abilities."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import islice

from foewright.concepts.tactics import called
from foewright.core.combat.actions import Action
from foewright.core.entries import CatalogueEntry, data_file
from foewright.core.recipe import Prose
from foewright.core.words import listed, normalize
from foewright.rulesets.starfinder.build.draft import Draft
from foewright.rulesets.starfinder.tables import tags

_MOST_TACTICS = 2
#: The second is for a caster who has no spell that does harm.
_HINDRANCES = ("Tries {} on the most dangerous foe.", "Has {} for whoever gets too close.")
_PICK_SENTENCES = {
    "move": "Spends spare move actions on {}.",
    "standard": "Can use {} in place of an attack.",
    "need": "Holds {} back until hard pressed.",
    "reaction": "Keeps a reaction for {}.",
}


class Remark(CatalogueEntry):
    look: Prose = ""
    tactic: Prose = ""


@cache
def _remarks() -> list[Remark]:
    return data_file(__file__, "remarks.yaml")(Remark)


def looks(draft: Draft) -> list[str]:
    array = None if draft.grafts.type.uses_gear else draft.recipe.array
    names = (draft.recipe.class_ or array, *draft.recipe.templates)
    return [each.look for each in _remarks() if each.name in names and each.look]


def habits(draft: Draft, actions: Sequence[Action]) -> dict[str, str]:
    """Sentences for its tactics, by the name of what each uses."""
    held = (each for each in _remarks() if each.tactic and draft.has(each.name))
    found = {each.name: each.tactic for each in islice(held, _MOST_TACTICS)}
    return dict(_spells(actions)) | found | dict(_picks(draft, actions))


def _picks(draft: Draft, actions: Sequence[Action]) -> Iterator[tuple[str, str]]:
    """When it uses each of its class's picks, such as an envoy's improvisations."""
    picks = {normalize(each.name) for each in draft.recipe.picks or ()}
    usable = (e for e in actions if normalize(called(e)) in picks and not e.requires)
    by_name = {called(each): _occasion(each) for each in usable}
    for occasion, sentence in _PICK_SENTENCES.items():
        if names := [name for name, each in by_name.items() if each == occasion]:
            yield names[0], sentence.format(listed(names, "or"))


def _occasion(action: Action) -> str:
    is_a_remedy = action.target.who != "enemy" and action.is_limited
    return "need" if is_a_remedy and action.timing in ("move", "standard") else action.timing


def _spells(actions: Sequence[Action]) -> Iterator[tuple[str, str]]:
    """Its hardest spell and its hardest at will, if they outdo its weapons; then hindrances."""
    single = [
        each
        for each in actions
        if each.timing == "standard" and each.target.who == "enemy" and not each.target.is_many
    ]
    # A name with a bracket is a further use of a spell that has been cast.
    single = [each for each in single if not (each.requires or "(" in each.name)]
    weapons = (each for each in single if any(tags.WEAPON in e.tags for e in each.effects))
    usual = max((each.mean_damage for each in weapons), default=0)
    spells = [each for each in single if "spell" in each.tags and each.mean_damage > usual]
    spells.sort(key=lambda each: -each.mean_damage)
    if spells and spells[0].is_limited:
        whom = "a foe in reach" if spells[0].is_melee else "one foe"
        yield spells[0].name, f"Against {whom}, casts {called(spells[0])}."
    if at_will := next((each for each in spells if not each.is_limited), None):
        whom = "a foe in reach" if at_will.is_melee else "any foe in range"
        yield at_will.name, f"To save slots, casts {called(at_will)} at will on {whom}."
    harmless = (each for each in single if "spell" in each.tags and not each.mean_damage)
    hindering = (e for e in harmless if e.is_limited and any(x.condition for x in e.effects))
    for spell, sentence in zip(hindering, _HINDRANCES[: 1 if spells else 2], strict=False):
        yield spell.name, sentence.format(called(spell))
