ruleset: adnd2e
name: Crocodile
hit_dice: 4
size: L
body: quadruped
features: [normal animal]
ac: 6
movement: 6, Sw 15
attacks: [bite 2d6]
specials: [ambush, grab]
intelligence: animal
terrain: Warm rivers
appearing: 1-6
description: Two eyes and a ripple.
tactics: Lunges at whoever stoops to drink, and holds on.
loot: A bangle worth 25 gp in its gut.
tags: [animal, water, ambusher]
