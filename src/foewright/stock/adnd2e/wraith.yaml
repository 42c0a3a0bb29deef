ruleset: adnd2e
name: Wraith
hit_dice: 6
body: human
nature: incorporeal
armored: no
helm: no
shield: no
ac: 4
movement: Fl 15 (B)
attacks: [touch 1d10]
specials:
  - energy drain
  - {name: magic to hit, unless: [silver]}
  - {name: immunity, against: [sleep, charm, hold, fear, poison]}
intelligence: average
alignment: Neutral evil
terrain: Barrows
appearing: 1-2
description: A cloak with nobody in it, and a voice that asks what year it is.
tactics: Ignores common steel, and lays its hand on whoever took something from the tomb.
loot: A burial torc worth 400 gp.
tags: [undead, ruins, skirmisher, grave]
