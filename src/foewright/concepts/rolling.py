"""Rolls a body, a habitat, a theme and a role that suit each other and the GM's wishes."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple, TypeVar

from foewright.concepts.catalogues import (
    BODIES,
    HABITATS,
    ROLES,
    THEMES,
    ConceptBody,
    ConceptHabitat,
    ConceptRole,
    Lines,
    Setting,
    Theme,
    Trick,
)
from foewright.concepts.dealing import dealt
from foewright.concepts.steering import Wishes
from foewright.core.chance import one_of, weighted
from foewright.core.content import Content
from foewright.core.conversion.meanings import SIZES, BodySize

T = TypeVar("T")
BodyTest = Callable[[ConceptBody], bool]

#: The usual power of each size, in Equivalent Hit Dice.
_POWERS: dict[BodySize, tuple[float, float]] = {
    "tiny": (0.4, 0.7),
    "small": (0.7, 2),
    "medium": (1, 4),
    "large": (3, 8),
    "huge": (7, 13),
    "gargantuan": (12, 18),
}
_PERSON_POWERS = (1, 7)
_MOST_FOR_A_COMMONER = 2


class Concept(NamedTuple):
    """What a random creature is to be. `tricks.with_tricks` fills in the `tricks`."""

    body: ConceptBody
    theme: Theme
    habitat: ConceptHabitat
    role: ConceptRole
    setting: Setting
    noun: str
    size: BodySize
    #: How dangerous it is, as in a profile.
    power: float
    wishes: Wishes
    tricks: tuple[Trick, ...] = ()

    def in_setting(self, usual: Lines, in_space: Lines) -> Lines:
        return in_space if self.setting == "space" and in_space else usual

    @property
    def lairs(self) -> Lines:
        """The places in its habitat that have room for it."""
        habitat, is_great = self.habitat, self.size in ("huge", "gargantuan")
        usual = self.in_setting(habitat.lairs, habitat.space_lairs)
        return habitat.great_lairs if is_great and habitat.great_lairs else usual

    @property
    def signs(self) -> Lines:
        return self.in_setting(self.habitat.signs, self.habitat.space_signs)

    @property
    def theme_looks(self) -> Lines:
        looks = self.theme.looks + (self.theme.flesh_looks if self.body.is_flesh else ())
        return tuple(each.replace("{hide}", self.body.hide) for each in looks)

    @property
    def is_marked(self) -> bool:
        """Whether one of its tricks earns it the words of its theme."""
        marks = (*self.theme.marks, self.theme.breath)
        return any(each.name in marks for each in self.tricks)


def roll_concept(
    wishes: Wishes,
    rng: Random,
    content: Content,
    *,
    power: float | None = None,
    setting: Setting = "fantasy",
    fits: Iterable[BodyTest] = (),
) -> Concept:
    """`fits` are the game's tests of a body, the most important first.

    A test that no body passes is skipped. Without a `power`, one is rolled to suit the body.
    """
    body = wishes.body or _body(wishes, power, setting, fits, rng, content)
    habitat = wishes.habitat or _habitat(body, wishes.theme, setting, rng, content)
    body = _as_asked(body, habitat, wishes)
    theme = wishes.theme or _theme(body, habitat, wishes, rng, content)
    roles = narrowed(content[ROLES].entries, lambda each: each.name in body.roles)
    size = wishes.size or _size(body, power, rng)
    if power is None:
        low, high = _PERSON_POWERS if body.person else _POWERS[size]
        high = _MOST_FOR_A_COMMONER if body.person and body.roles == ("minion",) else high
        power = max(body.least, low + (high - low) * rng.random())
    nouns = (setting == "space" and body.space_nouns) or body.nouns or (body.name,)
    is_out_of_place = body.person and setting == "space" and wishes.noun == body.name
    noun = ("" if is_out_of_place else wishes.noun) or dealt(rng, nouns)  # no archers in space
    can_shoot = theme.marks or body.armed or body.person or body.kind == "construct"
    roles = narrowed(
        roles,
        lambda each: _suits_power(each, power),
        lambda each: can_shoot or not each.shoots,
        lambda each: body.mind > 1 or not each.titles,  # no one follows an insect's orders
    )
    role = wishes.role or content[ROLES].get(wishes.calling) or one_of(rng, roles)
    return Concept(body, theme, habitat, role, setting, noun, size, power, wishes)


def roll_person(
    wishes: Wishes,
    callings: Sequence[str],
    rng: Random,
    content: Content,
    *,
    power: float | None = None,
    setting: Setting = "fantasy",
) -> Concept:
    """A concept for someone whose class gives all the abilities. `callings` suit that class."""
    if not wishes.is_for_a_person:
        wishes = wishes._replace(body=None, noun="")
    wishes = wishes._replace(person=True, size=None, tricks=())
    fits = [lambda body: body.name in callings]
    return roll_concept(wishes, rng, content, power=power, setting=setting, fits=fits)


def narrowed(choices: Sequence[T], *tests: Callable[[T], object]) -> Sequence[T]:
    """The choices that pass each test in turn. A test that none would pass is skipped."""
    for test in tests:
        choices = [each for each in choices if test(each)] or choices
    return choices


def usual_sizes(power: float) -> list[BodySize]:
    sizes = [size for size, (low, high) in _POWERS.items() if low <= power <= high]
    return sizes or [SIZES[0] if power < 1 else SIZES[-1]]


def _suits_power(role: ConceptRole, power: float) -> bool:
    """A minion is no giant, and a leader no runt."""
    if role.extra_tricks < 0:
        return power <= 4
    return not role.titles or power >= 2


def _body(
    wishes: Wishes,
    power: float | None,
    setting: Setting,
    fits: Iterable[BodyTest],
    rng: Random,
    content: Content,
) -> ConceptBody:
    theme, habitat, role = wishes.theme, wishes.habitat, wishes.role
    tests = list[BodyTest]()
    if wishes.kind or wishes.person:
        tests.append(lambda body: body.person if wishes.person else body.kind == wishes.kind)
    elif wishes.monster:
        tests.append(lambda body: not body.person)
    tests += [*fits, lambda body: body.setting in (None, setting)]
    if wishes.tricks:
        tests.append(lambda body: wishes.tricks[0].name in (*body.tricks, *body.always))
    if habitat:
        tests.append(lambda body: _lives_in(body, habitat))
    if theme:
        tests.append(lambda body: not theme.kinds or body.kind in theme.kinds)
        tests.append(lambda body: theme.name not in body.shuns)
    if role:
        tests.append(lambda body: not body.roles or role.name in body.roles)
    if theme and theme.habitats:
        tests.append(lambda body: not body.habitats or bool({*body.habitats} & {*theme.habitats}))
    if power is not None:
        tests.append(lambda body: body.least <= power)
        tests.append(lambda body: power <= _MOST_FOR_A_COMMONER or body.roles != ("minion",))
    if wishes.size:
        tests.append(lambda body: wishes.size in body.sizes)
    elif power is not None:
        sizes = {*usual_sizes(power)}
        tests.append(lambda body: not sizes.isdisjoint(body.sizes) or _outgrows_size(body, power))
    return dealt(rng, narrowed(content[BODIES].entries, *tests), lambda body: f"body {body.name}")


def _outgrows_size(body: ConceptBody, power: float) -> bool:
    """A wight can be a terror at a man's height, where a rat cannot."""
    return power >= 1 and (body.person or body.mind > 10) and "tiny" not in body.sizes


def _lives_in(body: ConceptBody, habitat: ConceptHabitat) -> bool:
    if body.habitats:
        return habitat.name in body.habitats or habitat.name not in HABITATS.built_in
    return habitat.wet == ("swim" in body.speeds)


def _habitat(
    body: ConceptBody, theme: Theme | None, setting: Setting, rng: Random, content: Content
) -> ConceptHabitat:
    habitats = narrowed(
        content[HABITATS].entries,
        lambda each: _lives_in(body, each),
        lambda each: each.setting in (None, setting),
        lambda each: "swim" in body.speeds or not each.wet,
        lambda each: body.person and each.setting,  # people are met where people live
        lambda each: theme and each.name in theme.habitats,
    )
    return dealt(rng, habitats, lambda habitat: f"habitat {habitat.name}")


def _as_asked(body: ConceptBody, habitat: ConceptHabitat, wishes: Wishes) -> ConceptBody:
    """A wolf of the sea swims, and an undead one has neither blood nor a wolf's habits."""
    if body.person:
        return body
    if habitat.wet and "swim" not in body.speeds:
        body = replace(body, speeds={**body.speeds, "swim": 30})
    if wishes.kind and wishes.kind != body.kind and wishes.kind in ("undead", "construct"):
        habit = "It has been dead a long time." if wishes.kind == "undead" else "Someone built it."
        always = (*body.always, "bloodless")
        body = replace(
            body, kind=wishes.kind, always=always, diet="", habits=(habit,), space_habits=()
        )
    return body


def _theme(
    body: ConceptBody, habitat: ConceptHabitat, wishes: Wishes, rng: Random, content: Content
) -> Theme:
    needs_magic = body.caster or body.breathes or body.kind == "elemental"
    themes = narrowed(
        content[THEMES].entries,
        lambda each: bool(each.marks) == needs_magic or not (needs_magic or body.person),
        lambda each: not each.kinds or body.kind in each.kinds,
        lambda each: each.name not in body.shuns,
        lambda each: each.breath or not body.breathes,
        lambda each: wishes.body and wishes.habitat and not each.marks,  # a swamp hag is just that
        lambda each: not each.habitats or habitat.name in each.habitats or body.person,
    )
    return themes[weighted(rng, {place: each.odds for place, each in enumerate(themes)})]


def _size(body: ConceptBody, power: float | None, rng: Random) -> BodySize:
    sizes = body.sizes or ("medium",)
    if power is None:
        return one_of(rng, narrowed(sizes, lambda each: each not in ("tiny", "gargantuan")))
    wanted = SIZES.index(one_of(rng, usual_sizes(power)))
    return min(sizes, key=lambda each: abs(SIZES.index(each) - wanted))
