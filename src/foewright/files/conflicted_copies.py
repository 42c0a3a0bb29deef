"""The copies that a sync tool makes of a file that was changed on two machines."""

import re
from collections.abc import Collection

from foewright.core.errors import Problem

_MARK = re.compile(
    r"""\ ?[(\[][^()\[\]]*conflict[^()\[\]]*[)\]]  # Dropbox, Nextcloud: (conflicted copy ...)
      | [._](?:sync-)?conflict-?[0-9][\w-]*        # Syncthing, ownCloud: .sync-conflict-20270104-1
      | -(?-i:(?:DESKTOP|LAPTOP)-[A-Z0-9]{7,8})    # OneDrive adds the computer's name
    """,
    re.IGNORECASE | re.VERBOSE,
)


def original_of(name: str, names: Collection[str]) -> str | None:
    """The one of `names` that `name` is a conflicted copy of. A copy left alone is no copy."""
    original = _MARK.sub("", name)
    return original if original != name and original in names else None


def copy_problem(copy: str, original: str) -> Problem:
    cause = f"this is a sync tool's conflicted copy of {original}, and is not used"
    return Problem(f"{cause}; take what you want from it, and delete it", (), copy)
