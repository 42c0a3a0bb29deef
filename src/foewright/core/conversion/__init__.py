"""What converting between games shares: the neutral profile, and its words.

A game takes part through its `convert` module, which has two functions:

    def to_profile(creature, content) -> Profile
    def from_profile(profile, content) -> Converted[Recipe]

Neither rolls dice or simulates. `combat/converting.py` measures the result, and asks again with
a stronger or weaker profile until it is as dangerous as the original.
"""
