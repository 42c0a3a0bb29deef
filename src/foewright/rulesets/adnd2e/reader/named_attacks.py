"""Attacks that are listed by name: `2 x claw (1d4), bite (1d8 + poison) or spear +1 (1d6)`."""

import re

from foewright.core.content import Content
from foewright.core.errors import InputError
from foewright.rulesets.adnd2e.catalogues import FORMS
from foewright.rulesets.adnd2e.notation.damage import leading_damage
from foewright.rulesets.adnd2e.notation.text import clean_text, split_list
from foewright.rulesets.adnd2e.recipe import MOST_ROUTINES, AttackRecipe

_OR = re.compile(r",? or ", re.IGNORECASE)
_AND = re.compile(r",|/| and ", re.IGNORECASE)
_ATTACK = re.compile(
    r"""(?:(?P<count>[1-9][0-9]?)\ ?(?:x\ |\ )(?:x\ )?)?
        (?P<name>[a-z][a-z'\ -]*?)
        (?:\ x\ ?(?P<times>[1-9][0-9]?))?
        (?:\ ?(?P<bonus>[+-]1?[0-9]))?
        (?:\ ?\((?P<bracketed>.*)\) | :?\ (?P<damage>d?[0-9].*))?""",
    re.IGNORECASE | re.VERBOSE,
)


def named_attacks(typed: str, content: Content) -> tuple[AttackRecipe, ...] | None:
    """`None` unless all of the text is understood. An unknown name leaves `form` empty."""
    text = clean_text(typed).replace("[", "").replace("]", "")
    routines = split_list(text, _OR)
    attacks = []
    for routine, alternative in enumerate(routines[:MOST_ROUTINES], 1):
        for phrase in split_list(alternative, _AND):
            if (attack := _attack(phrase, routine, content)) is None:
                return None
            attacks.append(attack)
    return tuple(attacks) if len(routines) <= MOST_ROUTINES else None


def _attack(phrase: str, routine: int, content: Content) -> AttackRecipe | None:
    if (match := _ATTACK.fullmatch(phrase)) is None:
        return None
    name, details = match["name"].strip().lower(), match["bracketed"] or match["damage"] or ""
    try:
        damage, note = leading_damage(details) or (None, details)
    except InputError:
        return None
    forms, noun = content[FORMS], name.rpartition(" ")[2]
    exact = forms.get(name) or forms.get(name.removesuffix("s"))
    form = exact or forms.get(noun) or forms.get(noun.removesuffix("s"))
    if form is None and damage is None:
        return None
    return AttackRecipe(
        form=form.name if form else "",
        name="" if exact else name,
        count=int(match["count"] or match["times"] or 1),
        damage=damage,
        bonus=int(match["bonus"] or 0),
        routine=routine,
        note=note.strip(" +,").removeprefix("each").strip(" +,"),
    )
