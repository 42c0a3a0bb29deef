ruleset: adnd2e
name: Wolf
hit_dice: 2
size: M
body: quadruped
features: [normal animal]
ac: 8
movement: 15
attacks: [bite 1d6]
specials: [sweep]
intelligence: animal
terrain: Forests and moors
appearing: 3-10
description: First a howl behind, then one on either side.
tactics: One drags a straggler off its feet, and the others pile on.
loot: A pelt worth 2 gp.
tags: [animal, forest, skirmisher, pack]
