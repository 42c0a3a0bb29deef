ruleset: adnd2e
name: Ghoul
hit_dice: 3
body: undead
armored: no
helm: no
shield: no
ac: 8
movement: 9
attacks: [bite 1d6, 2 claws 1d2]
specials:
  - {name: paralysis, with: bite, rounds: 1d3}
  - {name: immunity, against: [sleep, charm, hold, fear, poison]}
intelligence: low
alignment: Chaotic evil
terrain: Graveyards
appearing: 2-8
description: It ate the dead in a famine, and found that it could not stop.
tactics: Bites until one victim stiffens, then drags that one toward its tunnel.
loot: Gold teeth in a jar, worth 4d6 gp.
tags: [undead, ruins, ambusher, grave]
