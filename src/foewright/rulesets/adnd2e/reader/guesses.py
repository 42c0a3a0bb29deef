"""Guesses what an entry does not say: the body type and the attack forms."""

import re
from dataclasses import replace
from itertools import groupby

from foewright.core.content import Content
from foewright.core.words import normalize
from foewright.rulesets.adnd2e.catalogues import BODIES, FORMS, BodyType
from foewright.rulesets.adnd2e.recipe import Adnd2eRecipe, AttackRecipe
from foewright.rulesets.adnd2e.tables.terms import Nature, Size

_WORD = re.compile(r"[a-z]+")
_NATURES = {
    Nature.INCORPOREAL: ("ghost", "spectre", "specter", "wraith", "banshee", "phantom"),
    Nature.UNDEAD: ("undead", "skeleton", "zombie", "ghoul", "ghast", "wight", "mummy", "lich",
                    "vampire"),
    Nature.GOLEM: ("golem",),
}  # fmt: skip
_HOOFED = ("horse", "pony", "mule", "camel", "unicorn", "pegasus", "stag", "elephant", "centaur")
_BY_SIZE = {Size.LARGE: "ogre", Size.HUGE: "giant", Size.GARGANTUAN: "giant"}
#: This many identical attacks are taken for tentacles.
_MANY_LIMBS = 6
_PAIRS = ("claw", "horn", "wing")
_SINGLES = ("bite", "tail", "sting", "horn", "butt")


def _words(name: str) -> list[str]:
    """The words of a name, the main noun first: `bear` in `Cave Bear` or `Bear, Cave`."""
    phrases = [_WORD.findall(phrase) for phrase in re.split(r"[,/:(]", name.lower())]
    words = [word for phrase in phrases for word in (" ".join(phrase), *reversed(phrase))]
    return [form for word in words for form in (word, word.removesuffix("s"))]


def guess_nature(name: str) -> Nature | None:
    words = set(_words(name))
    return next((nature for nature, signs in _NATURES.items() if words.intersection(signs)), None)


def guess_body(recipe: Adnd2eRecipe, content: Content, has_class: bool) -> tuple[BodyType, str]:
    """A body type, and the reason for choosing it."""
    bodies = content[BODIES]
    modes = {rate.name for rate in recipe.movement.figures}
    upright = _BY_SIZE.get(recipe.size.size, "human")
    by_word = {normalize(word): body for body in bodies for word in body.examples}
    words = _words(recipe.name)
    if has_class:
        return bodies[upright], "as it has a class"
    if body := next((by_word[word] for word in words if word in by_word), None):
        return bodies[upright] if body.name in ("human", "ogre", "giant") else body, "from its name"
    if any(attack.form and content[FORMS][attack.form].damage for attack in recipe.attacks):
        return bodies["humanoid flyer" if "fly" in modes else upright], "from its weapon"
    if words[:1] == ["giant"]:
        return bodies[upright], "from its name"
    if modes == {"swim"}:
        return bodies["fish"], "from its movement"
    counts = sorted(attack.count for attack in recipe.attacks if attack.routine == 1)
    if counts and counts[-1] >= _MANY_LIMBS:
        return bodies["radial"], "from its many like attacks"
    if counts == [1, 2]:  # two claws and a bite
        flier = "dragon" if recipe.size.size.step >= Size.HUGE.step else "avian"
        return bodies[
            flier if "fly" in modes else "quadruped"
        ], "from its pair of attacks and a third"
    return bodies["monster"], "as nothing tells its shape"


def guess_forms(
    recipe: Adnd2eRecipe, body: BodyType, content: Content, has_class: bool
) -> tuple[AttackRecipe, ...]:
    """Give a form to each attack that has none.

    A pair of attacks gets the body type's usual paired form, such as claws. The other attacks get
    its other forms in order.
    """
    usual = [routine.split("/") for routine in body.routines]
    natural = [[n for n in forms if not content[FORMS][n].damage] for forms in usual]
    paired = [n for forms in natural for n in forms if forms.count(n) > 1]
    if "hoof" in paired and set(_words(recipe.name)).intersection(_HOOFED):
        paired.insert(0, "hoof")
    lone = [n for forms in natural for n in forms if forms.count(n) == 1]
    attacks: list[AttackRecipe] = []
    for _, routine in groupby(recipe.attacks, key=lambda attack: attack.routine):
        strikes = list(routine)
        unarmed = ["fist"] if body.equipped and len(strikes) == 1 else []
        used = {attack.form for attack in strikes}
        stinger = _stinger(strikes, recipe) if "fangs" not in body.features else None
        for attack in strikes:
            likely = (*paired, *_PAIRS) if attack.count > 1 else (*unarmed, *lone, *_SINGLES)
            if has_class:
                likely = ("weapon",)
            elif attack.count >= _MANY_LIMBS:
                likely = ("tentacle", *likely)
            elif attack is stinger:
                likely = ("sting", *likely)
            form = attack.form or next((n for n in likely if n not in used), likely[0])
            used.add(form)
            attacks.append(replace(attack, form=form))
    return tuple(attacks)


def _stinger(strikes: list[AttackRecipe], recipe: Adnd2eRecipe) -> AttackRecipe | None:
    """The attack that is probably a sting: the weakest single attack of a poisonous creature."""
    singles = [attack for attack in strikes if attack.count == 1 and not attack.form]
    if len(singles) < 2 or "poison" not in " ".join(recipe.special_attacks).lower():
        return None
    return min(singles, key=lambda attack: attack.damage.mean if attack.damage else 0)


def merged(attacks: tuple[AttackRecipe, ...]) -> tuple[AttackRecipe, ...]:
    """Join identical attacks: `1-4/1-4` becomes one attack with a count of 2."""
    runs = groupby(attacks, key=lambda attack: replace(attack, count=1))
    return tuple(replace(one, count=min(100, sum(a.count for a in run))) for one, run in runs)
