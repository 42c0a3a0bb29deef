"""The description, tactics and loot of a random NPC."""

from random import Random

from foewright.concepts.catalogues import BODIES, ROLES
from foewright.concepts.rolling import roll_person
from foewright.concepts.steering import Wishes
from foewright.concepts.tactics import fights_as_its_role
from foewright.concepts.telling import told
from foewright.rulesets.oed.creature import OedCreature
from foewright.rulesets.oed.generate.people import CALLINGS
from foewright.rulesets.oed.generate.tactics import plan_of
from foewright.rulesets.oed.recipe import OedRecipe

_ARCHERS_DEXTERITY = 11


def with_words(npc: OedCreature, wishes: Wishes, rng: Random) -> OedRecipe:
    recipe, content = npc.recipe, npc.content
    concept = roll_person(wishes, _callings(npc), rng, content, power=recipe.level)
    if recipe.trade and not wishes.body:
        concept = concept._replace(noun=recipe.trade, body=content[BODIES]["commoner"])
    # A halfling who shoots better than it strikes is an archer, and not a timid bruiser.
    if concept.role.closes and not (wishes.role or fights_as_its_role(concept, npc.all_actions())):
        concept = concept._replace(role=content[ROLES]["shooter"])
    return told(concept, npc, recipe.name, rng, has_manner=True, plan=plan_of(npc))


def _callings(npc: OedCreature) -> list[str]:
    """Those of its class that its gear and its public alignment bear out."""
    recipe = npc.recipe
    ruled_out = ["priest"]  # the game has none, so only a GM's word makes one
    shoots = any(each.missile for each in npc.strikes) and recipe.armor != "plate"
    ruled_out += [] if shoots and recipe.scores["dex"] >= _ARCHERS_DEXTERITY else ["archer"]
    ruled_out += ["raider", "cultist"] if recipe.claimed_alignment == "lawful" else []
    return [each for each in CALLINGS.get(recipe.class_ or "", ()) if each not in ruled_out]
