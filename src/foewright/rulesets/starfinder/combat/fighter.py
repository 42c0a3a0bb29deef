"""A Starfinder creature in a fight, and the numbers by which the rules name things."""

from foewright.core.combat.fighter import Fighter
from foewright.engine.codes import game_tags

#: The tags that the rules ask about.
TAGS = (
    *("against eac", "opportunity", "penetrating", "prone", "burning", "corroding", "frostbitten"),
    *("in a swarm", "in darkness", "marked", "darkvision", "goblinoid", "orc", "giant"),
    "nonlethal",
    "mirror images",
    "flat-footed",
    "tricked",
)
(
    AGAINST_EAC,
    OPPORTUNITY,
    PENETRATING,
    IS_PRONE,
    IS_BURNING,
    IS_CORRODING,
    IS_FROSTBITTEN,
    IS_IN_A_SWARM,
    IS_IN_DARKNESS,
    IS_MARKED,
    HAS_DARKVISION,
    IS_GOBLINOID,
    IS_ORC,
    IS_GIANT,
    NONLETHAL,
    HAS_IMAGES,
    IS_FLAT_FOOTED,
    IS_TRICKED,
) = game_tags(len(TAGS))

#: The conditions that the rules impose themselves.
RULE_CONDITIONS = (
    *("standing up", "bleeding wound", "lost eye", "maimed leg", "lost hand", "wounded vitals"),
    *("stunned", "tricked", "negative level", "breaking free", "unconscious"),
)
(
    STANDING_UP,
    BLEEDING_WOUND,
    LOST_EYE,
    MAIMED_LEG,
    LOST_HAND,
    WOUNDED_VITALS,
    STUNNED,
    TRICKED,
    NEGATIVE_LEVEL,
    BREAKING_FREE,
    UNCONSCIOUS,
) = range(11)

#: The places in `catalogues.conditions.SAVES`.
FORTITUDE, REFLEX, WILL = range(3)
#: The rules that wait for the GM at the table.
STABILIZE, STAY_IN_THE_FIGHT, STAND_UP = range(3)
#: What the rules tell about a fighter.
STABILIZES, LOSES_RESOLVE, STAYS_IN_THE_FIGHT, NOT_REGENERATING, IS_STABLE, IMAGES_LEFT = range(6)


class StarfinderFighter(Fighter):
    max_hp: int
    max_stamina: int = 0
    eac: int
    kac: int
    fortitude: int = 0
    reflex: int = 0
    will: int = 0
    #: A character at 0 HP is dying, and not dead.
    character: bool = False
    #: If it has any, Resolve Points are its first resource.
    max_resolve: int = 0
    #: Whether the rules for dying spend those.
    tracks_dying: bool = False
    reach: int = 5
    #: For escaping a pin.
    acrobatics: int = 0
    fast_healing: int = 0
    #: If it regenerates, what stops that is the `unless` of its first protection.
    regeneration: int = 0
    #: Whether a natural 20 against it can be a critical hit.
    takes_criticals: bool = True

    # `catalogues.abilities.FIGHTER_RULES` fill these in by name.
    amorphous: int = 0
    ferocity: int = 0
    evasion: int = 0
    swarm: int = 0
    #: Added to its AC against attacks of opportunity for moving, shooting and casting.
    moving_ac: int = 0
    shooting_ac: int = 0
    casting_ac: int = 0
    parting_shot: int = 0
    dive_for_cover: int = 0
    #: Within this many feet, nothing is concealed from it.
    blindsight: int = 0
    blind_fight: int = 0
    still_concealment: int = 0
    phase: int = 0
    traditional_enemies: int = 0
    air_mastery: int = 0
    earth_mastery: int = 0
    #: How often a day it rolls twice, and how often it rolls a 1 again.
    second_rolls: int = 0
    hopes: int = 0
    #: How often a day it rolls a failed save again: any save, or one of a kind.
    save_rerolls: int = 0
    fortitude_rerolls: int = 0
    reflex_rerolls: int = 0
    will_rerolls: int = 0
    reroll_bonus: int = 0
    maneuver_ac: int = 0
    step_up_and_strike: int = 0
    #: The percent of shots at it that miss outright.
    shot_concealment: int = 0
    #: For a Resolve Point, it rolls a failed attack or save again, or adds this much to one.
    resolve_rolls: int = 0
    resolve_bonus: int = 0

    hp: int = 0
    stamina: int = 0
    #: Whether its regeneration is stopped for its next turn.
    suppressed: bool = False
    stable: bool = False
    #: The rounds in which it last fell on its own turn, stabilized, and was hurt at 0 HP.
    fell_in: int = 0
    stable_in: int = 0
    hurt_dying_in: int = 0
    #: How many saves it has made against the burning that is on it.
    burning_saves: int = 0
    #: How many doubles its `mirror image` has left.
    images: int = 0
    second_rolls_left: int = 0
    hopes_left: int = 0
    saves_rerolled: int = 0
    #: Where it was as its last turn began.
    stood_at: int = 0
    dived: bool = False
    #: Added to its AC against the attacks of opportunity that it has just provoked.
    opportunity_ac: int = 0
