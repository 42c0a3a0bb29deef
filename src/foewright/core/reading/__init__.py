"""What the readers of pasted stat blocks share. Each game has its own grammar in `reader/`.

`reader` says what a game's reader takes and returns. `lines` cleans a paste and finds line
numbers, `brackets` scans brackets, and `fit` makes a recipe build to the printed numbers.
"""
