ruleset: adnd2e
name: Vampire
hit_dice: 13
hp_per_die: 4
body: undead
armored: no
helm: no
shield: no
ac: 2
movement: 15
attacks: [bite 1d10]
specials:
  - charm
  - blood drain
  - magic to hit
  - {name: regeneration, amount: 2}
  - {name: immunity, against: [sleep, charm, hold, fear, poison]}
intelligence: high
alignment: Lawful evil
terrain: Old houses
appearing: 1
description: The portraits of the last six counts are all of the same man.
tactics: Charms the one with the magic sword, then fastens on another's throat and drinks.
loot: Jewels worth 2,000 gp, and a box of earth.
tags: [undead, town, boss, grave]
