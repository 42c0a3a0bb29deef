"""The tags of Starfinder's fights, by which a protection or an effect picks out what it is for.

An effect has:

- its damage type, first. `kinetic` or `energy` is then added to it;
- what it counts as against DR and regeneration: `magic`, `silver`, `cold iron`, `good`;
- its descriptors: `mind-affecting`, `fear`, `poison`, `disease`, `death`, `visual`, `radiation`;
- if it is a spell or a spell-like ability, `spell` and its school. `magic` is then added;
- `weapon` for a weapon's or a natural attack's own damage, and `combat maneuvers` for a hold;
- `damage`, `area`, `several targets`, `melee` and `ranged`, which are added as they apply.

A condition has its name, and the word that an Immunities line uses for it: `paralysis`, `sleep`.

A creature has its type, subtypes, size and conditions, and `living` or `unliving`. It may have
`mindless`, `flying`, `darkvision`, and `good`, `evil`, `lawful` or `chaotic`. An effect's `only`
asks for these.
"""

from foewright.core.words import normalize, ordinal

KINETIC_TAG, ENERGY_TAG = "kinetic", "energy"
MAGIC, SPELL, WEAPON = "magic", "spell", "weapon"
SEVERAL_TARGETS = "several targets"
LIVING, UNLIVING, FLYING = "living", "unliving", "flying"
#: DR and resistance count for 5 less against it.
PENETRATING = "penetrating"
#: All that an evil creature does has this.
FROM_EVIL = "from evil"
NONLETHAL = "nonlethal"
CRITICAL_HITS = "critical hits"
#: The actions that a fight's options can switch off have these.
FULL_ATTACK, CHARGE, OPPORTUNITY = "full attack", "charge", "opportunity"

#: The name of the resource that an action's `costs` spends.
RESOLVE = "Resolve Points"


def slots_of(level: int) -> str:
    """The name of the resource that spells of this level share."""
    return f"{ordinal(level)}-level spells"


_SYNONYMS = {
    "ability": "ability damage",
    "stun": "stunning",
    "bleeding": "bleed",
    "blindness": "blinded",
    "confusion": "confused",
    "electric": "electricity",
    "poisons": "poison",
    "diseases": "disease",
    "enchantments": "enchantment",
    "illusions": "illusion",
    "spells": SPELL,
    "energy drain": "negative level",
    "negative levels": "negative level",
}


def tag_of(immunity: str) -> str:
    """The tag for an immunity or a vulnerability: `death effects` gives `death`."""
    words = normalize(immunity).removesuffix(" effects").removesuffix(" damage")
    return _SYNONYMS.get(words, words)


#: An attack gets past DR if it has one tag from each of these.
Bypass = tuple[tuple[str, ...], ...]


def bypass_of(words: str) -> Bypass:
    """`good or silver` is one need with two ways to meet it; `good and silver` is two needs."""
    return tuple(tuple(filter(None, n.split(" or "))) for n in normalize(words).split(" and "))
