"""Running a fight at the table.

A command runs the engine's steps on a working copy of the fight, and what that changed becomes an
entry of the log. The log holds results, so reading it back rolls no dice and applies no rule.
"""

from foewright.fight.fight import Fight
from foewright.fight.folder import Fights

__all__ = ["Fight", "Fights"]
