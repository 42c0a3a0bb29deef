ruleset: adnd2e
name: Fire Elemental
hit_dice: 10
size: L
body: amorphous
ac: 4
movement: 15
attacks: [{form: fist, name: flame, damage: 2d6}]
specials:
  - {name: energy, type: fire, damage: 2d6}
  - {name: immunity, against: [fire]}
  - {name: vulnerability, against: [cold]}
  - magic to hit
intelligence: low
terrain: Forges and volcanoes
appearing: 1
description: It was called to heat a furnace, and nobody told it when to stop.
tactics: Rolls over the nearest foe, and draws back from anyone who wields cold.
loot: A puddle of gold worth 250 gp, once it cools.
tags: [elemental, desert, brute]
