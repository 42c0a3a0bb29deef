"""What the players may see of a fight, and the links by which they see it."""

import json
import re
import secrets
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Annotated, Literal

from foewright.core.combat.fighter import ABSENT, DEAD, FOES, LEFT, NONE, STATUSES, UP, Fighter
from foewright.core.errors import InputError, Problem
from foewright.core.frozen import Frozen
from foewright.core.shapes import FieldInfo, Json
from foewright.fight.actions.declaring import Who
from foewright.fight.board import Board
from foewright.fight.context import pick
from foewright.fight.fight import Fight
from foewright.fight.folder import Fights
from foewright.fight.state import SIDES
from foewright.files.disk import write_whole

#: House ruling: the words for having more than this share of its health left.
_WOUNDS = ((1 / 2, "hurt"), (1 / 4, "badly hurt"))
_NUMBER = re.compile(r" \d+$")


class HideInput(Frozen):
    who: Who
    called: Annotated[str, FieldInfo("What the players see it called")] = "Unknown foe"
    unseen: Annotated[bool, FieldInfo("Leave it off the players' list altogether")] = False


class RevealInput(Frozen):
    who: Who
    only: Annotated[
        Literal["name", "presence"] | None,
        FieldInfo("Only its true name, or only that it is there"),
    ] = None


@dataclass(kw_only=True)
class Screen:
    """One fight's link and secrets. They are not in its log, so that no undo gives a name away.

    `aliases` are by a name without its number, and so cover all of that name, even latecomers.
    """

    id: str
    token: str = field(default_factory=lambda: secrets.token_urlsafe(16))
    aliases: dict[str, str] = field(default_factory=dict)
    unseen: list[str] = field(default_factory=list)


class Screens:
    """The screens of a bestiary's fights, by `Fight.key`."""

    def __init__(self, fights: Fights) -> None:
        self.fights, self.path = fights, fights.folder / ".players.json"

    def of(self, fight: Fight) -> Screen:
        with self._editing(fight) as screen:
            return screen

    def renew_link(self, fight: Fight) -> None:
        """The old link opens nothing any more."""
        with self._editing(fight) as screen:
            screen.token = Screen(id=fight.id).token

    def hide(self, fight: Fight, given: HideInput) -> None:
        names = _names_meant(fight, given.who)
        with self._editing(fight) as screen:
            if given.unseen:
                screen.unseen = sorted({*screen.unseen, *names})
            else:
                screen.aliases[stem_of(names[0])] = given.called or HideInput.called

    def reveal(self, fight: Fight, given: RevealInput) -> None:
        names = _names_meant(fight, given.who)
        with self._editing(fight) as screen:
            if given.only != "name":
                screen.unseen = [each for each in screen.unseen if each not in names]
            if given.only != "presence":
                screen.aliases.pop(stem_of(names[0]), None)

    def view(self, token: str) -> Json | None:
        """All that a link shows, or None if it is no fight's link."""
        for key, screen in self._read().items():
            if secrets.compare_digest(screen.token.encode(), token.encode(errors="replace")):
                fight = self.fights.open(screen.id)
                return players_view(fight, screen) if fight.key == key else None
        return None

    def _read(self) -> dict[str, Screen]:
        if not self.path.exists():
            return {}
        try:
            return {key: Screen(**e) for key, e in json.loads(self.path.read_bytes()).items()}
        except (ValueError, TypeError, AttributeError):
            cause = "it is damaged; delete it, and then hide any names and give out links again"
            raise InputError(Problem(cause, (), str(self.path))) from None

    @contextmanager
    def _editing(self, fight: Fight) -> Iterator[Screen]:
        from filelock import FileLock

        with FileLock(self.path.with_name(".players.lock")):
            screens = self._read()
            before = _encoded(screens)
            screen = screens.setdefault(fight.key, Screen(id=fight.id))
            screen.id = fight.id
            yield screen
            if _encoded(screens) != before:
                write_whole(self.path, _encoded(screens))


def _encoded(screens: Mapping[str, Screen]) -> bytes:
    return json.dumps({key: vars(each) for key, each in screens.items()}).encode()


def stem_of(name: str) -> str:
    """`Orc 2` without its number."""
    return _NUMBER.sub("", name)


def _names_meant(fight: Fight, typed: str) -> list[str]:
    """`Orc` stands for all the orcs, and `Orc 2` for one."""
    board = fight.board()
    names = [board.names[each.id] for each in board.present()]
    if typed in names or _NUMBER.search(typed):
        return [pick("combatant", typed, names, "who")]
    stem = pick("combatant", typed, list(dict.fromkeys(map(stem_of, names))), "who")
    return [name for name in names if stem_of(name) == stem]


def players_view(fight: Fight, screen: Screen) -> Json:
    """It is built from nothing, a key at a time, so that no new secret can slip into it.

    Even the fight's name is left out, since it is usually made of the foes' names.
    """
    board = fight.board()
    state = board.state()
    order = board.order() if state.has_begun else board.battle.fighters
    seen = (
        e
        for e in order
        if e.status not in (ABSENT, LEFT) and board.names[e.id] not in screen.unseen
    )
    return {
        "stage": state.stage,
        "combatants": [
            {
                "name": _shown_name(board, who, screen),
                "side": SIDES[who.side],
                "acting": who.id == state.clock.turn and not state.clock.ending,
                "state": _state(board, who),
                "conditions": _conditions(board, who),
            }
            for who in seen
        ],
    }


def _shown_name(board: Board, who: Fighter, screen: Screen) -> str:
    """A summoned creature is named for its summoner, who may be the secret."""
    name: str = board.names[who.id]
    if alias := screen.aliases.get(stem_of(name)):
        return alias + name.removeprefix(stem_of(name))
    if who.summoner == NONE:
        return name
    summoner: str = board.names[who.summoner]
    if not name.startswith(f"{summoner}'s "):
        return "Summoned creature"
    own = name.removeprefix(f"{summoner}'s ")
    if summoner in screen.unseen:
        return own
    return f"{_shown_name(board, board.battle.fighters[who.summoner], screen)}'s {own}"


def _state(board: Board, who: Fighter) -> str:
    """A fallen foe is only `down`, since whether it may rise again is the GM's to know."""
    if who.status != UP:
        return "down" if who.status == DEAD and who.side == FOES else STATUSES[who.status]
    tracks, fresh = board.kinds[who.id].combatant.tracks, board.copies.fresh(board.saved[who.id])
    if not tracks:
        return ""
    if tracks[-1].full is None:
        return "hurt" if getattr(who, tracks[-1].field) else "unhurt"
    left = sum(getattr(who, each.field) for each in tracks)
    share = left / max(1, sum(fresh[each.field] for each in tracks))
    if share >= 1:
        return "unhurt"
    return next((words for least, words in _WOUNDS if share > least), "barely standing")


def _conditions(board: Board, who: Fighter) -> list[str]:
    """Those that it always has are among its abilities, which are not shown."""
    own = board.kinds[who.id].combatant.conditions
    conditions = (board.layout.conditions[each.condition] for each in board.conditions_of(who))
    return [each.name for each in conditions if each not in own]
