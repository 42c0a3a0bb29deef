"""For rescaling: the class picks and spells of the new CR."""

from collections import Counter
from dataclasses import replace

from foewright.core.shapes import Pick
from foewright.core.words import normalize
from foewright.rulesets.starfinder.build import magic
from foewright.rulesets.starfinder.build.classes import fill_picks, plain_options
from foewright.rulesets.starfinder.build.draft import Draft
from foewright.rulesets.starfinder.catalogues.classes import CLASS_OPTIONS
from foewright.rulesets.starfinder.catalogues.spells import SPELLS, SpellChoice
from foewright.rulesets.starfinder.tables.terms import whole_cr


def picks(old: Draft, cr: str) -> tuple[Pick, ...] | None:
    """The new CR's class picks. An old pick stays wherever it is of the level called for."""
    class_, chosen = old.grafts.class_, old.recipe.picks
    if class_ is None or chosen is None:
        return chosen
    options = old.content[CLASS_OPTIONS]
    had = {pick.name: pick for pick in chosen}
    known = [options[name] for name in had if name in options]
    filled = fill_picks(class_, whole_cr(cr), [*known, *plain_options(options)])
    kinds = {table.kind for table in class_.picks}
    own = [p for p in chosen if p.name not in options or options[p.name].kind not in kinds]
    # It keeps as many more or fewer than its class gives as it had before.
    spare = len(known) - sum(len(table.slots(max(old.level, 1))) for table in class_.picks)
    names = [pick.name for pick in filled]
    names += [each.name for each in known if each.level <= max(whole_cr(cr), 1)]
    count = max(len(filled) + spare - sum(pick.name in options for pick in own), 0)
    kept = [had.get(name) or Pick(name) for name in dict.fromkeys(names)]
    return (*[pick for pick in kept if pick not in own][:count], *own)


def spells(old: Draft, new: Draft) -> tuple[SpellChoice, ...] | None:
    """The new CR's spells: those it had that still fit, and then others of the same schools."""
    before, after, chosen = magic.allowance(old), magic.allowance(new), old.recipe.spells
    if chosen is None or before == after or not after:
        return chosen if after or not before else None
    catalogue, style = old.content[SPELLS], magic.casting(old)
    tiers, now = {tier.level: tier for tier in before}, {tier.rank: tier.level for tier in after}
    used: Counter[str] = Counter()
    kept, staying = [], []
    for choice in chosen:
        level = magic.level_of(old, choice)
        tier = tiers.get(level)
        if tier is None or normalize(choice.uses) not in ("", tier.uses(style)):
            staying.append(choice)
            continue
        used[tier.rank] += 1
        spell, target = catalogue.get(choice.name), now.get(tier.rank, level)
        if spell is None or target in spell.levels(magic.spell_list(old)):
            level = target  # a spell of several levels, or the GM's own, rises with its tier
        kept.append(replace(choice, level=level, uses=""))
    short = {tier.rank: tier.spells - used[tier.rank] for tier in before}
    wanted = [t._replace(spells=max(t.spells - short.get(t.rank, 0), 0)) for t in after]
    schools = {catalogue[each.name].school for each in kept if each.name in catalogue}
    others = (each for each in catalogue if all(each.name != s.name for s in staying))
    order = sorted(others, key=lambda spell: (not spell.staple, spell.school not in schools))
    filled = magic.fill_spells(new, wanted, order, kept)
    heading = kept[0].heading if kept else ""
    had = {each.name for each in kept}
    return (*[s if s.name in had else replace(s, heading=heading) for s in filled], *staying)
