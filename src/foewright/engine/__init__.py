"""The one fight engine. The simulator compiles its steps, and the tracker runs them as they are.

The steps, from the top down:

- `turns`: initiative, rounds and turns. `morale`: when a side checks, and what comes of it.
- `choosing`, `scores` and `targets`: what a creature does when no GM chooses for it.
- `effects`: carrying out an action. `costs`: whether it can be used, and what it spends.
- `damage`, `conditions`, `triggers`, `distance` and `sides`: what those effects change.

They work on the records of `rows`, which `layout` makes from combatants. They keep to numbers
(`codes` names them) and those records, since Numba must compile them. `binding` copies them for one
game and one driver: a game replaces the functions of `hooks`, and the simulator those of `access`.
`table` is the driver that runs them uncompiled, and `narration` puts its events into words.
"""
