"""Step 7: master and good skills."""

from collections.abc import Iterable

from foewright.core.explained import Step
from foewright.core.words import counted, normalize
from foewright.rulesets.starfinder.build.draft import Draft
from foewright.rulesets.starfinder.catalogues.classes import ClassGraft, Specialty
from foewright.rulesets.starfinder.tables.terms import SCORES, SIZES, SKILLS, stat_key

#: What a creature can be good at without learning or tools.
NATURAL_SKILLS = ("Athletics", "Acrobatics", "Stealth", "Survival", "Intimidate")
_TECHNICAL_SKILLS = ("Computers", "Engineering", "Piloting")
_SPECIALIST_SKILLS = ("Disguise", "Medicine", "Sleight of Hand")
_RULE = "Step 7: skills"
_KEYS = {skill: stat_key(skill) for skill in SKILLS}


def suited_skills(draft: Draft, skills: Iterable[str] = SKILLS) -> list[str]:
    """The skills that suit the creature, best first.

    They go by its highest modifiers, two skills of each ability at a time.
    """
    if draft.modifiers["int"] is None:
        return []
    seen = dict.fromkeys(SCORES, 0)
    weights = {}
    for skill in (each for each in skills if _can_learn(draft, each)):
        score = SKILLS[skill]
        modifier = draft.modifier(score)
        unlearned = modifier <= 0 and skill not in NATURAL_SKILLS
        weights[skill] = (modifier <= 0, unlearned, seen[score] // 2, -modifier, seen[score])
        seen[score] += 1
    first = ["Mysticism"] if draft.grafts.array == "spellcaster" and "Mysticism" in weights else []
    return list(dict.fromkeys((*first, *sorted(weights, key=weights.__getitem__))))


def _can_learn(draft: Draft, skill: str) -> bool:
    grafts = draft.grafts
    person = bool(grafts.class_) or grafts.type.uses_gear
    if skill == "Stealth":
        return SIZES[grafts.size] <= SIZES["Large"] or draft.bestial
    if skill in NATURAL_SKILLS:
        return True
    if skill in ("Perception", "Profession") or (draft.modifier("int") < 0 and not person):
        return False
    if skill == "Mysticism":
        return grafts.array == "spellcaster" or draft.has("secondary magic") is not None
    if skill in _TECHNICAL_SKILLS:
        return person or any(each.name == "technological" for each in grafts.subtypes)
    return (person and grafts.array != "combatant") or skill not in _SPECIALIST_SKILLS


def _from_grafts(draft: Draft) -> tuple[dict[str, str], set[str]]:
    """The ranks that grafts give, and which of those skills come out of the array's counts."""
    ranks: dict[str, str] = {}
    paid: set[str] = set()
    for rank in ("good", "master"):
        for graft in draft.grafts.all:
            given = [
                s for s in getattr(graft, f"{rank}_skills") if normalize(s) not in draft.without
            ]
            ranks |= dict.fromkeys(given, rank)
            if isinstance(graft, ClassGraft | Specialty):
                paid.update(given)
    return ranks, paid


def chosen_skills(draft: Draft, suited: list[str]) -> tuple[dict[str, str], dict[str, list[str]]]:
    """Every skill's rank, and the skills of each rank that were the GM's to choose."""
    recipe, grafts, row = draft.recipe, draft.grafts, draft.row("skills")
    ranks, paid = _from_grafts(draft)
    if recipe.perception == "master":
        ranks["Perception"] = "master"
        paid.add("Perception")
    allowed = {
        "master": row.master_count,
        "good": row.good_count + sum(graft.extra_good_skills for graft in grafts.all),
    }
    typed = {"master": recipe.master_skills, "good": recipe.good_skills}
    reserved = {*(recipe.master_skills or ()), *(recipe.good_skills or ())}
    chosen = {}
    for rank, names in typed.items():
        if rank == "good" and "Perception" in paid and ranks["Perception"] == "master":
            allowed[rank] += 1  # mastering Perception frees its good skill for another
        if names is None:
            spent = sum(ranks[skill] == rank for skill in paid)
            wanted = grafts.class_.one_master_of[:1] if grafts.class_ and rank == "master" else ()
            spare = (
                s for s in recipe.skills or dict.fromkeys((*wanted, *suited)) if s not in reserved
            )
            open_ = [skill for skill in spare if ranks.get(skill) not in ("master", rank)]
            takes_the_rest = recipe.skills and rank == "good"
            names = tuple(open_ if takes_the_rest else open_[: max(allowed[rank] - spent, 0)])
        chosen[rank] = list(names)
        for skill in names:
            if ranks.get(skill) not in ("master", rank):
                ranks[skill] = rank
                if (skill, rank) != ("Perception", "good"):  # which every creature has for nothing
                    paid.add(skill)
        _count(draft, rank, sum(ranks[skill] == rank for skill in paid), allowed[rank])
    if recipe.perception == "wisdom":
        ranks.pop("Perception", None)
    else:
        ranks.setdefault("Perception", "good")
    return ranks, chosen


def _count(draft: Draft, rank: str, used: int, allowed: int) -> None:
    field = f"{rank}_skills"
    draft.budget(field, f"{rank} skills", used, allowed)
    unskilled = draft.bestial or draft.grafts.type.name == "ooze"
    if used > allowed + 2 or (used < allowed - 2 and not (unskilled or draft.recipe.skills)):
        draft.warn(
            field,
            f"It has {counted(used, rank + ' skill')}, and its array suggests {allowed}. "
            "Stay within two of that.",
        )


def enter_skills(draft: Draft) -> dict[str, str]:
    """Enter every skill, and return the statistic key of each one that is printed."""
    ranks, _ = chosen_skills(draft, suited_skills(draft))
    row = draft.row("skills")
    bonuses = {}
    for rank, value in (("master", row.master), ("good", row.good)):
        step = Step(row.label, value, row.main_table)
        label = f"{rank.capitalize()} skills"
        bonuses[rank] = draft.number(
            f"{rank}_skill", label, step, groups=["skills"], bonus=True
        ).value
    printed = {}
    untrained = {
        score: Step(label, draft.modifier(score), _RULE) for score, label in SCORES.items()
    }
    changed = {*draft.recipe.adjust, *draft.recipe.set_, *draft.recipe.remarks, *draft.bonuses}
    for skill in sorted({*SKILLS, *ranks}):
        steps = [untrained[SKILLS.get(skill) or SKILLS["Profession"]]]
        if skill.startswith("Profession"):  # which may go by Int, Wis or Cha
            steps = [steps[0]._replace(house_ruling=True)]
        if rank := ranks.get(skill, ""):
            trained = Step(f"{rank.capitalize()} skill", bonuses[rank], _RULE)
            higher = steps[0].value > trained.value
            steps = [trained._replace(applied=False), *steps] if higher else [trained]
        name = _KEYS.get(skill) or stat_key(skill)
        number = draft.number(name, skill, *steps, bonus=True)
        if skill != "Perception" and (rank or name in changed):
            printed[skill] = number.stat
    return printed
