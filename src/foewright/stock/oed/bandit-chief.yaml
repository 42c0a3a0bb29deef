ruleset: oed
name: Bandit Chief
hit_dice: 4
ehd: 3
kind: men
alignment: chaotic
ac: 4
move: 9
attacks: [{name: sword, damage: 1d8+1}]
special: [bravery (1)]
number_appearing: 1
description: >-
  The only one of the band with a mail shirt, and the only one who knows where the takings are
  buried.
tactics: Names a toll first. Then goes for the best-armed traveler, since the band is watching.
loot: 3d6 x 10 silver, and a map drawn to mislead.
tags: [person, forest, leader, outlaw]
