"""A rolled group, and how it is printed."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from foewright.core.creature import Creature
from foewright.core.procedure import Report
from foewright.core.ruleset import Ruleset
from foewright.core.shapes import Json
from foewright.core.sheet import Paragraph, Table, section, sheet
from foewright.core.words import DASH
from foewright.files.extending import ancestors, file_data
from foewright.files.recipes import EXTENDS
from foewright.formats.data import creature_data


@dataclass(frozen=True)
class GroupRank:
    """One kind of creature in a group. `count` is 0 if none is in its encounter."""

    title: str
    creature: Creature[Any]
    count: int
    place: str = ""


class RolledGroup(NamedTuple):
    """The first of `ranks` is the leader. `notes` are paragraphs for the GM, by their leads."""

    name: str
    kind: str
    notes: dict[str, str]
    ranks: tuple[GroupRank, ...]

    @property
    def ruleset(self) -> Ruleset[Any, Any]:
        return self.ranks[0].creature.ruleset

    @property
    def creatures(self) -> list[Creature[Any]]:
        return [rank.creature for rank in self.ranks]

    @property
    def description(self) -> str:
        return "\n".join(f"{lead}: {text}" for lead, text in self.notes.items())

    def recipes(self) -> list[Json]:
        """The recipes for one file, in which each variant follows its base and extends it."""
        ordered = sorted(self.creatures, key=lambda creature: len(ancestors(creature)))
        return [file_data(c) | ({EXTENDS: c.base.name} if c.base else {}) for c in ordered]

    def report(self) -> Report:
        in_lair = any(rank.place for rank in self.ranks)
        rows = tuple(
            (
                str(rank.count or DASH),
                rank.creature.name,
                f"{rank.creature.rating_name} {rank.creature.rating}",
                rank.place or rank.title,
            )
            for rank in self.ranks
        )
        table = Table(("No.", "Who", "Rating", "Where" if in_lair else "Rank"), rows, "r")
        notes = (Paragraph(text, lead) for lead, text in self.notes.items())
        page = sheet(self.name, self.kind, section("", *notes), section("Members", table))
        ranks = [
            {"title": rank.title, "count": rank.count, "place": rank.place}
            | creature_data(rank.creature)
            for rank in self.ranks
        ]
        data = {
            "ruleset": self.ruleset.id,
            "name": self.name,
            "kind": self.kind,
            "description": self.description,
            "ranks": ranks,
        }
        page = page._replace(accent=self.ruleset.accent, introduces=True)
        return Report(page, data, tuple(self.creatures))
