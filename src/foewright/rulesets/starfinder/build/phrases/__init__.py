"""What a recipe says in a stat block's short phrases, read once into data.

The block prints `plus grab`, `critical burn 1d4` or `+2 vs. fear` as it was typed, and fights have
only what is read here. `StarfinderCreature.phrases` keeps the result.

- `attacks` and `riders`: what an attack's brackets say.
- `named`: the catalogue entries that plain phrases name.
- `save_notes`: conditional bonuses to saves.
- `parameters`: an ability's `recharge`, `uses` and the like.
"""
