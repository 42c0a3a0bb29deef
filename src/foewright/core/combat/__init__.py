"""What a fight is made of, as data. The `engine` package plays it.

- `actions`, `conditions` and `protections`: what a creature can do, suffer and withstand.
- `shapes`: how a game reads those from recipes, catalogues and homebrew.
- `wording`: the one line that a stat block prints for each.
- `members`: who takes part, as the GM types it, and the options of a fight.
- `fighter` and `combatant`: a member with its numbers worked out, ready for the engine.
- `protocol`: the class through which a game supplies all this.
"""
