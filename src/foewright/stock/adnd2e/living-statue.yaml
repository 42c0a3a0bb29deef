ruleset: adnd2e
name: Living Statue
hit_dice: 9
size: L
body: golem
ac: 3
movement: 6
attacks: [2 fists 1d10]
specials:
  - {name: resistance, against: [slashing, piercing]}
  - {name: immunity, against: [sleep, charm, hold, fear, poison]}
intelligence: non
terrain: Temples
appearing: 1-2
description: A granite doorkeeper, whose knuckles are chipped.
tactics: >-
  Pounds anyone who crosses the threshold without the word. Blades skid off it, but hammers do not.
loot: A gold tablet under its tongue, worth 300 gp.
tags: [construct, ruins, soldier]
