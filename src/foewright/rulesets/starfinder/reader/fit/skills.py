"""Makes each printed skill a master or a good skill, whichever bonus it is nearer to."""

from collections import Counter
from dataclasses import replace
from typing import Literal

from foewright.core.errors import InputError
from foewright.core.explained import total
from foewright.core.shapes import Pick
from foewright.core.words import signed
from foewright.rulesets.starfinder.build.draft import Draft
from foewright.rulesets.starfinder.reader.printed import PrintedBlock
from foewright.rulesets.starfinder.recipe import StarfinderRecipe
from foewright.rulesets.starfinder.tables.terms import parse_skill, stat_key

_RANKS = ("master", "good")


def with_skills(recipe: StarfinderRecipe, block: PrintedBlock, draft: Draft) -> StarfinderRecipe:
    printed, row, bonus = _printed(block), draft.row(), total(draft.bonuses["skills"])
    above = Counter(
        min((value - bonus - rank for rank in (row.master, row.good)), key=abs)
        for value in printed.values()
    )
    skillful = above[1] >= max(above.total() - 1, 2)
    middle = (row.master + row.good) / 2 + bonus + (1 if skillful else 0)
    ranks = {skill: "master" if value > middle else "good" for skill, value in printed.items()}
    given = {
        skill: rank
        for rank in reversed(_RANKS)
        for graft in draft.grafts.all
        for skill in getattr(graft, f"{rank}_skills")
    }
    dropped = [s for s, rank in given.items() if ranks.get(s) not in (rank, "master")]
    perception: Literal["master", "wisdom"] | None = None
    if ranks.pop("Perception", "") == "master":
        perception = None if given.get("Perception") == "master" else "master"
    elif printed.get("Perception") == draft.modifier("wis") < row.good:
        perception = "wisdom"
    master, good = (
        tuple([s for s in ranks if ranks[s] == rank and given.get(s) != rank]) for rank in _RANKS
    )
    extra = [Pick("skillful")] if skillful else []
    return replace(
        recipe,
        master_skills=master,
        good_skills=good,
        perception=perception,
        without=(*recipe.without, *dropped),
        abilities=(*recipe.abilities, *extra),
    )


def _printed(block: PrintedBlock) -> dict[str, float]:
    """The skills by name. Each is also entered among the block's numbers."""
    numbers = block.numbers
    printed = {"Perception": numbers["perception"]} if "perception" in numbers else {}
    for typed, value, remark in block.skills:
        try:
            skill = parse_skill(typed)
        except InputError:
            skill = ""
        name = stat_key(skill)
        if not skill or numbers.setdefault(name, value) != value:
            words = f"{typed} {signed(value)} ({remark})".removesuffix(" ()")
            block.keep_unread(block.places["skills"], f"Skills ... {words}")
            continue
        printed[skill] = value
        if remark:
            block.remarks[name] = remark
    return printed
