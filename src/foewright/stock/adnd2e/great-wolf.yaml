ruleset: adnd2e
name: Great Wolf
hit_dice: 4
size: L
body: quadruped
ac: 6
movement: 15
attacks: [bite 2d6]
specials: [sweep]
intelligence: semi
terrain: Forests and moors
appearing: 1-2
description: Big enough to look a rider in the eye, and clever enough to lift a latch.
tactics: Knocks down whoever gives the orders, and stands over them.
loot: A bounty of 50 gp.
tags: [animal, forest, leader, pack]
