ruleset: adnd2e
name: Bear
hit_dice: 6
size: L
body: quadruped
features: [normal animal]
ac: 7
movement: 15
attacks: [2 claws 1d6, bite 1d8]
specials: [rend]
intelligence: animal
terrain: Forests and caves
appearing: 1-2
description: Just out of its winter sleep, and it can smell the rations.
tactics: Puts both paws on one foe and tears. It lets go of anyone who plays dead.
loot: A hide worth 15 gp.
tags: [animal, forest, brute]
