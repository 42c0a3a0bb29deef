ruleset: oed
name: Giant Spider
hit_dice: 3
ehd: 3
kind: animal
ac: 7
move: 9
attacks: [{name: fangs, damage: 1d4}]
special: [poison (3), drop attack, web move]
number_appearing: 1d3
description: As wide as a cartwheel, and folded into the angle of the ceiling.
tactics: Drops on the last to pass beneath, bites, and waits for the venom.
loot: Wrapped bundles, one of which has 3d10 silver in its belt.
tags: [animal, dungeon, ambusher]
