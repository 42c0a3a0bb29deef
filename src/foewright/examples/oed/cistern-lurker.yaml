ruleset: oed
name: Cistern Lurker
hit_dice: 5+1
kind: beast
ac: 6
move: 6
attacks:
  - {name: arm, count: 2, damage: 1d6}
special: [camouflage, constriction, swimming (12)]
number_appearing: 1d2
lair: 90
treasure: C
environment: dungeon
description: >-
  A gray, boneless thing that lies flat on the floor of a flooded room. It looks like silt until
  the silt takes hold of an ankle.
tactics: Waits for a wader, wraps both arms around it, and ignores everyone else until it stops moving.
loot: A drift of buckles and coins in the deepest corner, and a key on a rotted cord.
tags: [dungeon, water, ambush]
