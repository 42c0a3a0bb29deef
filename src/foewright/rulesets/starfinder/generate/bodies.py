"""A concept's body in the game's terms: its type, subtypes, sizes, speeds and attacks."""

from foewright.concepts.catalogues import BODIES, HABITATS, BodyAttack, ConceptBody, ConceptHabitat
from foewright.concepts.rolling import Concept
from foewright.core.content import Content
from foewright.core.conversion.meanings import SIZES
from foewright.core.shapes import Pick
from foewright.rulesets.starfinder.catalogues import bodies
from foewright.rulesets.starfinder.catalogues.bodies import BodyPlan

#: The subtypes that a body has if it always has these tricks.
_SUBTYPES = {"swarm": "swarm", "water breathing": "aquatic", "ghostly": "incorporeal"}
_OWN_NAMES = {"fist": "slam", "beak": "bite", "horn": "gore", "branch": "slam", "club": "slam"}
_OWN_NAMES |= dict.fromkeys(("spear", "battle axe", "blade", "thorn"), "claw")
_OWN_NAMES |= {"touch": "chilling touch"}


def types_of(body: ConceptBody) -> tuple[str, ...]:
    """The types that a body can have, the usual one first."""
    if body.person:
        return ("humanoid",)
    if body.kind == "animal":
        return ("animal", "magical beast")
    if body.kind in ("monster", "giant", "humanoid"):
        return ("monstrous humanoid" if body.upright else "magical beast",)
    return ("outsider" if body.kind == "elemental" else body.kind,)


def subtypes_of(body: ConceptBody) -> tuple[str, ...]:
    subtypes = [_SUBTYPES[name] for name in body.always if name in _SUBTYPES]
    if body.kind == "construct":
        subtypes.append("technological" if body.setting == "space" else "magical")
    if body.kind == "elemental":
        subtypes.append("elemental")
    return tuple(subtypes)


def plan_of(concept: Concept) -> BodyPlan:
    body = concept.body
    is_swarm = "swarm" in body.always
    hovers = "fly" in body.speeds and "walk" not in body.speeds
    needs_mindless = body.is_mindless and body.kind not in ("ooze", "vermin")  # their types give it
    melee = (_OWN_NAMES.get(each.name, each.name) for each in body.attacks if not each.range)
    return BodyPlan(
        name=body.name,
        types=types_of(body),
        subtypes=subtypes_of(body),
        attacks=tuple(dict.fromkeys(melee)),
        subtle=body.thinks,
        armed=body.armed and not concept.role.shoots and body.mind >= 10,
        sizes=("Fine" if is_swarm else concept.size.title(),),
        shape="tall" if body.upright else "long",
        speed=body.speeds.get("walk", 0),
        speeds={mode: feet for mode, feet in body.speeds.items() if mode != "walk"},
        abilities=(Pick("mindless"),) if needs_mindless else (),
        flight="Su, perfect" if hovers else "",
    )


def body_of(plan: BodyPlan, content: Content) -> ConceptBody:
    """The body that a template's plan names, or one made for a homebrew plan."""
    if plan.concept:
        return content[BODIES][plan.concept]
    return ConceptBody(
        name=plan.name,
        nouns=(plan.name, *plan.aliases),
        sizes=tuple(each for each in SIZES if each.title() in plan.sizes),
        mind=10 if plan.subtle else 2,
        attacks=tuple(BodyAttack(name=name) for name in plan.attacks),
        habits=(plan.summary,) if plan.summary else (),
    )


def with_own_habitats(content: Content) -> Content:
    """The content with the game's homebrew habitats among those of concepts."""
    own = [
        ConceptHabitat(
            name=each.name,
            summary=each.name,
            setting="space",
            wet=each.submerged,
            epithets=each.epithets,
        )
        for each in content[bodies.HABITATS]
    ]
    return content.adding(HABITATS, own) if own else content
